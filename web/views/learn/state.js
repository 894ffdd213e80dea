// The Learn view's state, which its parts share.

import { Store } from "../../state/store.js";
import { editing } from "../../ui/editing.js";
import { perform } from "../../ui/notices.js";
import { redrawNow } from "../../ui/redraw.js";
import { FLAG, legsOf, questionOf, SQUARE, TERRAIN_FIELDS, terrainWorks } from "../terrain.js";

/** What each lesson asks. Lessons that ask the same share a board.
 * @type {Record<string, "distance" | "tour" | "tours" | "routes">} */
export const ASKS = {
  bfs: "distance",
  "dfs-bound": "distance",
  "dfs-relax": "distance",
  floyd: "distance",
  "a-star": "distance",
  warnsdorff: "tour",
  "count-tours": "tours",
  pawn: "routes",
};

/** Whether the lesson visits every square, and so has no goal. @param {State} state */
export const isTouring = ({ lesson }) => ASKS[lesson] === "tour" || ASKS[lesson] === "tours";

/** @type {Record<string, import("../../state/store.js").Field>} */
const FIELDS = {
  lesson: { initial: "bfs", pattern: new RegExp(`^(${Object.keys(ASKS).join("|")})$`) },
  ...TERRAIN_FIELDS,
  to: { initial: "5,2", pattern: SQUARE },
  order: { initial: "" },
  marks: { initial: "1", pattern: FLAG },
  greedy: { initial: "1", pattern: FLAG },
  table: { initial: "0", pattern: FLAG },
  backtracks: { initial: "1", pattern: FLAG },
  tours: { initial: "1", pattern: /^[1-9]\d{0,5}$/ },
  step: { initial: "0", pattern: /^\d{1,12}$/, isAddressOnly: true },
  arrays: { initial: "", isKept: true, isRetired: true }, // a link needs only their `order`
  first: { initial: "row", pattern: /^(row|col)$/ },
  listing: { initial: "c", pattern: /^(c|python)$/, isKept: true },
  study: { initial: "", pattern: /^(strategies|orders)$/ },
  limit: { initial: "10000", pattern: /^10{3,7}$/ },
  // Which of the two a phone shows under the board.
  pane: { initial: "listing", pattern: /^(listing|structure)$/, isPrivate: true },
  // The board that each kind of lesson was left with, written as in a link.
  ...Object.fromEntries(
    Object.values(ASKS).map((kind) => [`${kind}Board`, { initial: "", isPrivate: true }]),
  ),
};

export const store = new Store(FIELDS, {
  ...terrainWorks(FIELDS, "to", "order"),
  arrays: { fields: ["arrays"], fold: "move_order" },
});

/** Everything that makes one run. @param {State} state */
export const runOf = (state) =>
  questionOf(state, "lesson", "to", "order", "marks", "greedy", "table", "backtracks", "tours");

/** The classic example of the lesson in `state`. @param {State} state @param {(example: State) => void} use */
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
export function chooseLesson(lesson) {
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
export const boardBeforeStrategy = () => (replaced?.state === store.state ? replaced.board : null);

/** Plain backtracking has a smaller example, but a board of the user's own stays.
 * @param {{greedy: string, table: string}} strategy */
export function chooseStrategy(strategy) {
  const before = store.state;
  store.set({ ...strategy, tours: "1" });
  const switched = store.state;
  if (strategy.greedy === before.greedy) return;
  exampleFor(before, async (example) => {
    const isExample = ["board", "from", "holes", "pieces"].every(
      (key) => example[key] === before[key],
    );
    if (!isExample || store.state !== switched) return;
    store.set({ greedy: before.greedy, table: before.table });
    await withExample(strategy);
    replaced = { board: { board: before.board, from: before.from }, state: store.state };
    redrawNow();
  });
}
