// What Practice shows: the task, what is said of each move, and the choice of a drill.

import { html, nothing } from "lit-html";
import { marking } from "../../board/scene.js";
import { button, fold, hint, pending, remark, ruling, select, toggle } from "../../ui/controls.js";
import { Query } from "../../ui/query.js";
import { redrawNow } from "../../ui/redraw.js";
import { TypedField } from "../../ui/typed-field.js";
import { say, t } from "../../words.js";
import { swatch } from "../pictures.js";
import { sceneOf, squareOf } from "../terrain.js";
import { askTurn, begin, handling, slip, takeBack, takeHint } from "./play.js";
import {
  bestResults,
  freshRun,
  isSolved,
  MARKS,
  nextOpen,
  resultOf,
  runOf,
  TASKS,
  withRun,
} from "./records.js";
import { readsChinese, rulesOf, sceneOfTask, sentences, squaresOf } from "./scene.js";
import { printSheets } from "./sheets.js";
import { EMPTY_BOARD, store } from "./state.js";

/** @typedef {import("./records.js").Run} Run */

const FRESH_SEEDS = 9999; // few enough digits for a blackboard

const levels = new Query("practice.levels");
const seedField = new TypedField();
let printsAnswers = true;

/** @param {string} level */
function levelName(level) {
  const title = levels.ask({}).value?.[Number(level) - 1];
  return title ? `${level} · ${say(title)}` : level;
}

/** @param {number} seconds */
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

const newSet = () => store.set({ seed: String(1 + Math.floor(Math.random() * FRESH_SEEDS)) });

/** @param {Bridge.Turn} turn @param {Run} run @returns {Pick<import("../view.js").Screen, "scene" | "hands">} */
function stage(turn, run) {
  const here = turn.route[turn.route.length - 1];
  const { horse, hands } = handling(here);
  const scene = sceneOfTask(turn, turn.route);
  const hints = turn.hints.slice(0, run.hints);
  const latest = hints.at(-1);
  const slipped = slip();
  const marks = marking(latest && latest.kind !== "attacked" ? latest.points : [], "better");
  if (slipped && slipped.code !== "slip_leg") marks.set(slipped.target, { kind: "fault" });
  const isTried = slipped && slipped.kind !== "barred";
  return {
    hands: turn.isSolved ? {} : hands,
    scene: {
      ...{ ...scene, horse, marks },
      barred: slipped?.code === "slip_leg" ? [[here, slipped.target, slipped.pieces[0]]] : [],
      stray: isTried
        ? [here, slipped.target].map((place) => squareOf(EMPTY_BOARD, place).split(",").map(Number))
        : [],
      game: {
        ...scene.game,
        dangers: turn.dangers,
        isSecret: hints[0]?.kind !== "attacked",
        explained: slipped?.kind === "unsafe" ? slipped.target : null,
        culprits: slipped?.pieces,
      },
    },
  };
}

/** @param {Run} run */
function taskButtons({ task, marks }) {
  /** @param {string} mark @param {number} at */
  const each = (mark, at) => {
    const standing = mark === MARKS.clean ? "clean" : isSolved(mark) ? "helped" : "open";
    return html`<button type="button" class=${standing} aria-label=${t(`task_${standing}`, { n: at + 1 })}
      aria-current=${at + 1 === task ? "step" : nothing} @click=${() => begin(at + 1)}>${at + 1}</button>`;
  };
  return html`<div class="task-buttons" role="group" aria-label=${t("tasks")}>${[...marks].map(each)}</div>`;
}

/** @param {import("./records.js").Result} result */
function finish({ level, seed, clean, seconds }) {
  const best = bestResults(store.state).find((each) => each.level === level);
  const isBest = best?.seed === seed && best.clean === clean && best.seconds === seconds;
  const harder = String(Number(level) + 1);
  const goOn = () => store.set({ level: harder });
  const score = t("finished", { clean, tasks: TASKS, time: clock(seconds) });
  return html`${remark(sentences(score, isBest ? t("your_best") : null))}
    <div class="row">${button(t("another_set"), newSet, { kind: "primary" })}
      ${store.accepts({ level: harder }) ? button(t("next_level"), goOn) : nothing}</div>`;
}

/** The task in Moves, with all its answers. @param {Bridge.Turn} turn */
function inMoves({ pieces, start, aim, goals }) {
  /** @type {State} */
  const goal = aim ? { aim } : { to: squareOf(EMPTY_BOARD, goals[0]) };
  const notation = readsChinese() ? "chinese" : "squares";
  const link = new URLSearchParams({ v: "1", pieces, from: start, safe: "1", notation, ...goal });
  return html`<a href="#/moves?${link}">${t("study_in_moves")}</a>`;
}

/** What is said, and what can be done next. @param {Bridge.Turn} turn @param {Run} run */
function coach(turn, run) {
  const [slipped, next, result] = [slip(), nextOpen(run), resultOf(run)];
  const given = turn.hints[run.hints - 1];
  const left = turn.moves - turn.chinese.length;
  const played = readsChinese() ? turn.chinese.join(" ") : squaresOf(sceneOfTask(turn, turn.route));
  const said = turn.isSolved
    ? ruling(true, sentences(t("solved"), turn.arrival && say(turn.arrival)))
    : slipped
      ? ruling(false, say(slipped.note))
      : given
        ? remark(say(given.note))
        : turn.chinese.length
          ? ruling(true, t("so_far", { n: left }))
          : hint(t("how_to_move"));
  const actions = turn.isSolved
    ? [
        next ? button(t("next_task"), () => begin(next), { kind: "primary" }) : nothing,
        inMoves(turn),
      ]
    : [
        button(t(run.hints ? "another_hint" : "hint"), takeHint, {
          disabled: run.hints >= turn.hints.length,
        }),
        turn.chinese.length
          ? [
              button(t("undo"), takeBack, { kind: "quiet" }),
              button(t("back_to_start"), () => begin(run.task), { kind: "quiet" }),
            ]
          : nothing,
      ];
  return html`<div class="said" aria-live="polite"><p class="headline">${say(turn.question)}</p>${said}
      ${turn.chinese.length ? html`<p class="route-text">${played}</p>` : nothing}</div>
    <div class="row task-actions">${actions}</div>${result ? finish(result) : nothing}`;
}

/** @param {State} state */
function choice(state) {
  /** @type {import("../../ui/controls.js").Choices} */
  const choices = [..."12345"].map((level) => [level, levelName(level)]);
  const seed = seedField.render({
    label: t("set_number"),
    value: state.seed,
    call: "practice.seed",
    args: (text) => ({ text }),
    accept: (read) => store.set({ seed: read }),
  });
  const isBegun = runOf(state).marks !== freshRun(state).marks;
  const again = () => store.edit({ runs: withRun(store.state, freshRun(store.state)).runs });
  return html`<div class="row fields drill">
      ${select(t("level"), state.level, choices, (level) => store.set({ level }))}
      ${seed}${button(t("new_set"), newSet)}</div>${seedField.complaint()}
    ${hint(rulesOf(state.level))}${hint(t("share_hint"))}
    <div class="row spread"><a class="back" href="#/moves">${t("to_moves")}</a>
      ${isBegun ? button(t("start_again"), again, { kind: "quiet" }) : nothing}
    </div>`;
}

/** @param {State} state */
function printing({ level, seed }) {
  const title = t("sheet_title", { level: levelName(level), seed });
  /** @param {boolean} isOn */
  const choose = (isOn) => {
    printsAnswers = isOn;
    redrawNow();
  };
  return html`<div class="row printing">
    ${button(t("print_now"), () => printSheets({ level, seed }, title, printsAnswers))}
    ${toggle(t("with_answers"), printsAnswers, choose)}</div>`;
}

/** @param {State} state */
function bests(state) {
  const results = bestResults(state).sort((a, b) => a.level.localeCompare(b.level));
  return html`${hint(t(results.length ? "best_hint" : "no_results"))}
    <dl class="facts">${results.map(
      ({ level, seed, clean, seconds }) =>
        html`<dt>${levelName(level)}</dt><dd>${t("result", { clean, tasks: TASKS, time: clock(seconds), seed })}</dd>`,
    )}</dl>`;
}

/** @returns {import("../view.js").Screen} */
export function screen() {
  const { state } = store;
  const [run, query] = [runOf(state), askTurn()];
  const turn = query.shown;
  const isShaded = turn?.hints[0]?.kind === "attacked" && run.hints > 0;
  return {
    ...(turn
      ? stage(turn, run)
      : { scene: { ...sceneOf(EMPTY_BOARD), namesFiles: readsChinese() } }),
    under: isShaded ? html`<p class="legend">${swatch("danger", "", t("not_safe"))}</p>` : nothing,
    panel: html`<div class="answer" data-testid="task" aria-busy=${query.status === "working"}>
        ${turn ? coach(turn, run) : pending(query)}</div>
      ${taskButtons(run)}${choice(state)}`,
    more: html`${printing(state)}${fold("best_results", () => bests(state))}`,
  };
}
