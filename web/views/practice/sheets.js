// A drill on paper: its ten tasks, and on a page of their own the answers.

import { html, nothing } from "lit-html";
import { svgBoard } from "../../board/svg-board.js";
import { perform } from "../../ui/notices.js";
import { printAlone } from "../../ui/printing.js";
import { say, t } from "../../words.js";
import { readsChinese, rulesOf, sceneOfTask, sentences, squaresOf } from "./scene.js";

const TASKS_A_PAGE = 6;

/** @param {Bridge.Answered} task @param {number} at */
const set = (task, at) =>
  html`<figure><figcaption><b>${at + 1}.</b> ${say(task.question)}</figcaption>
    ${svgBoard(sceneOfTask(task), null)}<p class="blank"></p></figure>`;

/** @param {Bridge.Answered} task @param {number} at */
function answered(task, at) {
  const scene = sceneOfTask(task, task.route);
  const routes = t(task.count > 1 ? "best_routes" : "only_route", { n: task.count });
  return html`<figure>${svgBoard({ ...scene, goal: null, game: {} }, null)}
    <figcaption><p><b>${at + 1}.</b> ${readsChinese() ? task.chinese.join(" ") : squaresOf(scene)}</p>
      <p>${sentences(task.arrival && say(task.arrival), routes)}</p>
    </figcaption></figure>`;
}

/** @param {Bridge.Answered[]} tasks @param {string} level @param {string} title @param {boolean} hasAnswers */
function pages(tasks, level, title, hasAnswers) {
  const figures = tasks.map(set);
  const answers = html`<section class="answers"><h2>${t("answers")} · ${title}</h2>${tasks.map(answered)}</section>`;
  return html`${[figures.slice(0, TASKS_A_PAGE), figures.slice(TASKS_A_PAGE)].map(
    (some) => html`<section class="tasks"><h2>${title}<span>${t("name_line")}</span></h2>
      <p class="rules">${sentences(rulesOf(level), t("sheet_key"))}</p>${some}</section>`,
  )}
  ${hasAnswers ? answers : nothing}`;
}

/** @param {{level: string, seed: string}} drill @param {string} title @param {boolean} hasAnswers */
export const printSheets = (drill, title, hasAnswers) =>
  perform("practice.sheet", drill, (tasks) =>
    printAlone("sheets", pages(tasks, drill.level, title, hasAnswers)),
  );
