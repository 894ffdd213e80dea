// Choosing a lesson, its strategy and its order of the moves, and the board that comes with them.

import { html, nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { flag, select, toggle } from "../../ui/fields.js";
import { keepingInSight } from "../../ui/in-sight.js";
import { t } from "../../words.js";
import { Editor } from "../editor/index.js";
import { questionOf, sidesOf } from "../terrain.js";
import { ASKS, exampleOf, isStudying, store } from "./state.js";

const PRESETS = ["clockwise", "lab", "course", "sorted", "bfs", "dfs-bound", "dfs-relax"];

/** The switches of the lesson "warnsdorff" for each strategy. @type {Record<string, State>} */
export const STRATEGIES = {
  plain: { greedy: "0", table: "0" },
  table: { greedy: "1", table: "1" },
  warnsdorff: { greedy: "1", table: "0" },
};

/** @param {State} state */
export function strategyOf({ greedy, table }) {
  if (greedy === "0") return "plain";
  return table === "1" ? "table" : "warnsdorff";
}

export const editor = new Editor(store, {
  goalKey: "to",
  tool: "goal",
  resets: { tours: "1" },
  keepsLook: () => ASKS[store.state.lesson] !== "distance", // a printed grid keeps its way up
});

/** Each kind of lesson gets back the board that it was left with, or else its example. @param {string} lesson */
function chooseLesson(lesson) {
  const { state } = store;
  const [left, entered] = [ASKS[state.lesson], ASKS[lesson]];
  if (left === entered) return store.set({ lesson });
  const kept = Object.fromEntries(new URLSearchParams(state[`${entered}Board`]));
  const board = kept.board && store.accepts(kept) ? kept : exampleOf({ ...state, lesson });
  const leftBoard = String(new URLSearchParams(questionOf(state, "to")));
  store.edit({ ...board, lesson, [`${left}Board`]: leftBoard, tours: "1", study: "" });
}

/** The states around the last choice of a strategy that changed the board. @type {{before: State, after: State}?} */
let resized = null;

/** Plain backtracking has a smaller example, which replaces the other one but never the user's own board.
 * @param {State} strategy */
function chooseStrategy(strategy) {
  const [before, example] = [store.state, exampleOf(store.state)];
  const isOwn = ["board", "from", "holes", "pieces"].some((key) => example[key] !== before[key]);
  if (isOwn || strategy.greedy === before.greedy) return store.set({ ...strategy, tours: "1" });
  store.edit({ ...strategy, ...exampleOf({ ...before, ...strategy }) });
  resized = { before, after: store.state };
}

/** After a click on a radio button or checkbox, give up its focus, so that the arrows and Space reach the player.
 * @param {MouseEvent} event */
export function releaseKeys({ detail, target }) {
  if (detail && target instanceof HTMLInputElement && /radio|checkbox/.test(target.type))
    target.blur();
}

/** @param {State} state */
export function syllabus({ lesson }) {
  /** @param {string} name */
  const choice = (name) =>
    html`<label data-sight=${name === lesson ? "" : nothing}><input type="radio" name="lesson"
      .checked=${name === lesson} @change=${() => chooseLesson(name)}
      /><span>${t(/** @type {Key} */ (name))}</span></label>`;
  return html`<div class="segments syllabus" role="radiogroup" aria-label=${t("lesson")}
    @click=${releaseKeys} ${keepingInSight(lesson)}>${Object.keys(ASKS).map(choice)}</div>`;
}

/** @param {State} state @param {string} label */
export function presetChoice(state, label) {
  const presets = Object.entries({ "": t(isStudying(state) ? "order_assigned" : "order_usual") });
  for (const name of PRESETS) presets.push([name, t(/** @type {Key} */ (`order_${name}`))]);
  if (!presets.some(([name]) => name === state.order)) presets.push([state.order, t("order_own")]);
  return select(label, state.order, presets, (order) => editor.edit({ order }));
}

/** @param {State} state */
export function switches(state) {
  if (state.lesson === "bfs") return flag(t("mark_when_queued"), store, "marks");
  if (state.lesson !== "warnsdorff") return nothing;
  /** @param {"plain" | "table"} name */
  const strategy = (name) =>
    toggle(t(`strategy_${name}`), strategyOf(state) === name, (isOn) =>
      chooseStrategy(STRATEGIES[isOn ? name : "warnsdorff"]),
    );
  /** @param {boolean} isOn */
  const setNever = (isOn) => store.set({ backtracks: isOn ? "0" : "1", tours: "1" });
  return html`${strategy("plain")}${strategy("table")}
    ${toggle(t("never_backtrack"), state.backtracks === "0", setNever)}
    ${button(t("which_least"), () => store.set({ study: "strategies" }))}${boardChange(state)}`;
}

/** Returns a remark if the choice of a strategy has changed the board. @param {State} state */
function boardChange(state) {
  if (resized?.after !== state) return nothing;
  const { before } = resized;
  const [old, now] = [before, state].map((each) => sidesOf(each).join("×"));
  const reason = t(state.greedy === "0" ? "board_made_smaller" : "board_made_larger", { old, now });
  return html`<p class="row remark" role="status">${reason}
    ${button(t("keep_board", { old }), () => editor.edit({ board: before.board }))}</p>`;
}
