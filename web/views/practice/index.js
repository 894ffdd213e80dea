// The Practice view, under the Moves tab: the task, the feedback on each move, and the choice of a drill.

import { html, nothing } from "lit-html";
import movesWords from "#words/moves.json";
import practiceWords from "#words/practice.json";
import { marking } from "../../board/scene.js";
import { button, fold, hint, pending, remark, ruling } from "../../ui/controls.js";
import { flag, select, unsavedStore } from "../../ui/fields.js";
import { Query } from "../../ui/query.js";
import { TypedField } from "../../ui/typed-field.js";
import { addWords, say, sentences, t } from "../../words.js";
import { keyRow, swatch } from "../legend.js";
import { sceneOf } from "../terrain.js";
import { askTurn, begin, handling, press, takeBack, takeHint, wrongMove } from "./play.js";
import * as records from "./records.js";
import { printSheets, readsChinese, routeText, rulesOf, sceneOfTask } from "./sheets.js";
import { EMPTY_BOARD, placesOf, store } from "./state.js";

addWords(movesWords, practiceWords);

/** @typedef {records.Run} Run */

const FRESH_SEEDS = 9999; // few enough digits for a blackboard

const levels = new Query("practice.levels");
const seedField = new TypedField();
const sheetOptions = unsavedStore({ answers: "1" });

/** @param {string} level */
function levelName(level) {
  const title = levels.ask({}).value?.[Number(level) - 1];
  return title ? `${level} · ${say(title)}` : level;
}

/** @param {number} seconds */
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

const newSet = () => store.set({ seed: String(1 + Math.floor(Math.random() * FRESH_SEEDS)) });

/** Whether the hint that shades the unsafe points has been given. @param {Bridge.Turn} turn @param {Run} run */
const showsDangers = (turn, run) => run.hints > 0 && turn.hints[0]?.kind === "attacked";

/** @param {Bridge.Turn} turn @param {Run} run @returns {Pick<import("../view.js").Screen, "scene" | "handlers">} */
function stage(turn, run) {
  const route = placesOf(turn.route);
  const here = route[route.length - 1];
  const { horse, handlers } = handling(here);
  const scene = sceneOfTask(turn);
  const latest = turn.hints.slice(0, run.hints).at(-1);
  const pointedAt = latest && latest.kind !== "attacked" ? latest.points : [];
  const marks = marking(placesOf(pointedAt), "better");
  const game = { ...scene.game, dangers: turn.dangers, isSecret: !showsDangers(turn, run) };
  const wrong = wrongMove();
  if (wrong) {
    const [{ kind, target }, culprits] = [wrong, placesOf(wrong.pieces)];
    const leg = kind === "barred" ? culprits.find((place) => place !== target) : undefined;
    if (leg === undefined) marks.set(target, { kind: "fault" });
    else scene.barred = [[here, target, leg]];
    if (kind !== "barred") scene.stray = [here, target].map((at) => [Math.floor(at / 9), at % 9]);
    Object.assign(game, { explained: kind === "unsafe" ? target : null, culprits });
  }
  return {
    handlers: turn.movesLeft ? handlers : {},
    scene: { ...scene, route, horse, marks, game },
  };
}

/** @param {Run} run */
function taskButtons({ task, marks }) {
  const buttons = [...marks].map((mark, at) => {
    const solved = mark === records.MARKS.clean ? "clean" : "helped";
    const standing = records.isSolved(mark) ? solved : "open";
    return html`<button type="button" class=${standing} aria-label=${t(`task_${standing}`, { n: at + 1 })}
      aria-current=${at + 1 === task ? "step" : nothing} @click=${() => begin(at + 1)}>${at + 1}</button>`;
  });
  return html`<div class="task-buttons" role="group" aria-label=${t("tasks")}>${buttons}</div>`;
}

/** @param {records.Result} result */
function finish({ level, seed, clean, seconds }) {
  const best = records.bestResults(store.state).find((each) => each.level === level);
  const isBest = best?.seed === seed && best.clean === clean && best.seconds === seconds;
  const harder = String(Number(level) + 1);
  const goOn = () => store.set({ level: harder });
  const score = t("finished", { clean, tasks: records.TASKS, time: clock(seconds) });
  return html`${remark(sentences(score, isBest ? t("your_best") : null))}
    <div class="row">${button(t("new_set"), newSet, { kind: "primary" })}
      ${store.accepts({ level: harder }) ? button(t("next_level"), goOn) : nothing}</div>`;
}

/** Returns a link to the task in Moves, which shows all its answers. @param {Bridge.Turn} turn */
function inMoves({ pieces, route, goal }) {
  const ends = { from: String(route[0]), [Array.isArray(goal) ? "to" : "aim"]: String(goal) };
  const notation = readsChinese() ? "chinese" : "squares";
  const link = new URLSearchParams({ v: "1", pieces, ...ends, safe: "1", notation });
  return html`<a href="#/moves?${link}">${t("study_in_moves")}</a>`;
}

/** @param {Bridge.Turn} turn @param {Run} run */
function feedback(turn, run) {
  const [wrong, given] = [wrongMove(), turn.hints[run.hints - 1]];
  if (!turn.movesLeft)
    return ruling(true, sentences(t("solved"), turn.arrival && say(turn.arrival)));
  if (wrong) return ruling(false, say(wrong.note));
  if (given) return remark(say(given.note));
  if (!turn.chinese.length) return hint(t("how_to_move"));
  return ruling(true, t("so_far", { n: turn.movesLeft }));
}

/** @param {Bridge.Turn} turn @param {Run} run */
function actions(turn, run) {
  const next = records.nextOpen(run);
  if (!turn.movesLeft)
    return [next && button(t("next_task"), () => begin(next), { kind: "primary" }), inMoves(turn)];
  const disabled = run.hints >= turn.hints.length;
  const askHint = button(t(run.hints ? "another_hint" : "hint"), takeHint, { disabled });
  const undo = button(t("undo"), takeBack, { kind: "quiet" });
  const restart = button(t("back_to_start"), () => begin(run.task), { kind: "quiet" });
  return turn.chinese.length ? [askHint, undo, restart] : [askHint];
}

/** @param {Bridge.Turn} turn @param {Run} run */
function taskPanel(turn, run) {
  const result = records.resultOf(run);
  return html`<div class="stack said" aria-live="polite">
      <p class="headline">${say(turn.question)}</p>${feedback(turn, run)}
      ${turn.chinese.length ? html`<p class="route-text">${routeText(turn)}</p>` : nothing}</div>
    <div class="row task-actions">${actions(turn, run)}</div>${result && finish(result)}`;
}

/** @param {State} state */
function choice(state) {
  const choices = [..."12345"].map((level) => [level, levelName(level)]);
  const seed = seedField.render({
    label: t("set_number"),
    value: state.seed,
    call: "practice.seed",
    args: (text) => ({ text }),
    accept: (read) => store.set({ seed: read }),
  });
  const isBegun = records.runOf(state).marks !== records.freshRun(state).marks;
  const again = () =>
    store.edit({ runs: records.withRun(store.state, records.freshRun(store.state)).runs });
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
  const answers = flag(t("with_answers"), sheetOptions, "answers");
  const print = () => printSheets({ level, seed }, title, sheetOptions.state.answers === "1");
  return html`<div class="row printing">${button(t("print_now"), print)}${answers}</div>`;
}

function bests() {
  const results = records.bestResults(store.state).sort((a, b) => a.level.localeCompare(b.level));
  const lines = results.map(({ level, seed, clean, seconds }) => {
    const score = t("result", { clean, tasks: records.TASKS, time: clock(seconds), seed });
    return html`<dt>${levelName(level)}</dt><dd>${score}</dd>`;
  });
  return html`${hint(t("best_hint"))}<dl class="facts">${lines}</dl>`;
}

/** @type {import("../view.js").View} */
export const view = {
  undo: takeBack,
  press: (key) => press(key.toLowerCase()),
  render() {
    const { state } = store;
    const [run, query] = [records.runOf(state), askTurn()];
    const turn = query.shown;
    const empty = { scene: { ...sceneOf(EMPTY_BOARD), namesFiles: readsChinese() } };
    return {
      ...(turn ? stage(turn, run) : empty),
      under:
        turn && showsDangers(turn, run) ? keyRow(swatch("danger", "", t("not_safe"))) : nothing,
      panel: html`<div class="answer" data-testid="task" aria-busy=${query.status === "working"}>
          ${turn ? taskPanel(turn, run) : pending(query)}</div>
        ${taskButtons(run)}${choice(state)}`,
      more: html`${printing(state)}${fold("best_results", bests)}`,
    };
  },
};
