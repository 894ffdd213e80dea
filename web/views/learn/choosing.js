// Choosing a lesson and its strategy, and the board that comes with each.

import { html, nothing } from "lit-html";
import { button, flag, toggle } from "../../ui/controls.js";
import { editing } from "../../ui/editing.js";
import { keepingInSight } from "../../ui/in-sight.js";
import { perform } from "../../ui/notices.js";
import { redrawNow } from "../../ui/redraw.js";
import { t } from "../../words.js";
import { Editor } from "../editor/index.js";
import { legsOf, questionOf, sidesOf } from "../terrain.js";
import { ASKS, store } from "./state.js";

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

/** Fetch the classic example of the lesson in `state`.
 * @param {State} state @param {(example: State) => void} use */
const exampleFor = ({ lesson, greedy }, use) =>
  editing(
    perform("lessons.example", { lesson, greedy }, (example) =>
      use({ holes: "", pieces: "", ...legsOf(example.board), ...example }),
    ),
  );

/** Apply `patch`, and set up the classic example of the lesson that it leads to, as one edit.
 * @param {State} patch */
export function withExample(patch) {
  const before = store.state;
  store.edit(patch);
  const patched = store.state;
  return exampleFor(patched, (example) => {
    if (store.state !== patched) return; // the user has gone on meanwhile
    if (patched !== before) store.undo();
    store.edit({ ...patch, ...example, tours: "1" });
  });
}

/** The state in which a new lesson still has the last one's board, until Python gives its example.
 * @type {State?} */
let awaitingExample = null;
export const isAwaitingExample = () => store.state === awaitingExample;

/** @param {string} lesson */
function chooseLesson(lesson) {
  const { state } = store;
  const [left, entered] = [ASKS[state.lesson], ASKS[lesson]];
  if (left === entered) return store.set({ lesson });
  const leftBoard = isAwaitingExample() ? "" : String(new URLSearchParams(questionOf(state, "to")));
  const patch = { lesson, [`${left}Board`]: leftBoard, tours: "1", study: "" };
  const board = Object.fromEntries(new URLSearchParams(state[`${entered}Board`]));
  if (board.board && store.accepts(board)) store.edit({ ...board, ...patch });
  else {
    withExample(patch);
    awaitingExample = store.state;
  }
}

/** The board that the last choice of a strategy replaced, and the state that it led to.
 * @type {{board: State, state: State}?} */
let replaced = null;

/** Plain backtracking has a smaller example, which replaces the other one but never the user's own board.
 * @param {State} strategy */
function chooseStrategy(strategy) {
  const before = store.state;
  store.set({ ...strategy, tours: "1" });
  const switched = store.state;
  if (strategy.greedy === before.greedy) return;
  exampleFor(before, async (example) => {
    const keys = ["board", "from", "holes", "pieces"];
    if (keys.some((key) => example[key] !== before[key]) || store.state !== switched) return;
    store.set({ greedy: before.greedy, table: before.table });
    await withExample(strategy);
    replaced = { board: { board: before.board, from: before.from }, state: store.state };
    redrawNow();
  });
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
  const before = replaced?.state === state && replaced.board;
  if (!before || before.board === state.board) return nothing;
  const [old, now] = [before, state].map((each) => sidesOf(each).join("×"));
  const reason = t(state.greedy === "0" ? "board_made_smaller" : "board_made_larger", { old, now });
  return html`<p class="row remark" role="status">${reason}
    ${button(t("keep_board", { old }), () => editor.edit(before))}</p>`;
}
