// A task as a picture and as text, and a whole drill on paper with an optional page of answers.

import { html } from "lit-html";
import { svgBoard } from "../../board/svg-board.js";
import { preferences } from "../../state/preferences.js";
import { perform } from "../../ui/notices.js";
import { printAlone } from "../../ui/printing.js";
import { say, sentences, t } from "../../words.js";
import { sceneOf } from "../terrain.js";
import { EMPTY_BOARD, placesOf } from "./state.js";

const TASKS_A_PAGE = 6;
const LAST_PEACEFUL_LEVEL = 2; // up to here no enemy is on the board

/** Whether moves are written as 马八进七, with each player's numerals on the files. */
export const readsChinese = () => preferences.lang === "zh";

/** @param {string} level */
export const rulesOf = (level) => t(Number(level) > LAST_PEACEFUL_LEVEL ? "rules" : "first_rules");

/** Returns the task as it is set, without the moves that have been played.
 * @param {Bridge.Turn} turn @returns {Scene} */
export function sceneOfTask({ pieces, route, marked }) {
  const scene = sceneOf({ ...EMPTY_BOARD, pieces, from: String(route[0]) });
  const [goal, ...goals] = placesOf(marked);
  return { ...scene, goal, namesFiles: readsChinese(), game: { goals } };
}

/** @param {Bridge.Turn} turn */
export function routeText({ chinese, route }) {
  return readsChinese() ? chinese.join(" ") : route.map((square) => `(${square})`).join(" → ");
}

/** @param {Bridge.Turn} task @param {number} at */
const question = (task, at) =>
  html`<figure><figcaption><b>${at + 1}.</b> ${say(task.question)}</figcaption>
    ${svgBoard(sceneOfTask(task), null)}<p class="blank"></p></figure>`;

/** @param {Bridge.Turn} task @param {number} at */
function answered(task, at) {
  const scene = { ...sceneOfTask(task), route: placesOf(task.route), goal: null, game: {} };
  const routes = t(task.routeCount > 1 ? "best_routes" : "only_route", { n: task.routeCount });
  return html`<figure>${svgBoard(scene, null)}<figcaption><p><b>${at + 1}.</b> ${routeText(task)}</p>
    <p>${sentences(task.arrival && say(task.arrival), routes)}</p></figcaption></figure>`;
}

/** @param {{level: string, seed: string}} drill @param {string} title @param {boolean} hasAnswers */
export function printSheets(drill, title, hasAnswers) {
  /** @param {Markup[]} figures */
  const page = (figures) =>
    html`<section class="tasks"><h2>${title}<span>${t("name_line")}</span></h2>
      <p class="rules">${sentences(rulesOf(drill.level), t("sheet_key"))}</p>${figures}</section>`;
  perform("practice.sheet", drill, (tasks) => {
    const figures = tasks.map(question);
    const pages = [figures.slice(0, TASKS_A_PAGE), figures.slice(TASKS_A_PAGE)].map(page);
    const answers = html`<section class="answers"><h2>${t("answers")} · ${title}</h2>${tasks.map(answered)}</section>`;
    printAlone("sheets", hasAnswers ? [...pages, answers] : pages);
  });
}
