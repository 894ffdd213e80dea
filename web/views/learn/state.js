// The Learn view's state.

import { Store } from "../../state/store.js";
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

/** Returns the fields that set up the lesson's classic example. @param {State} state @returns {State} */
export function exampleOf({ lesson, greedy }) {
  const grid = { from: "0,0", to: "0,0", row0: "top" };
  /** @type {Record<string, State>} */
  const examples = {
    "dfs-bound": { board: "xiangqi", from: "2,2", to: "5,2" },
    warnsdorff: { ...grid, board: greedy === "0" ? "5x5" : "8x8", names: "1" },
    "count-tours": { ...grid, board: "5x4" },
    pawn: { ...grid, board: "7x7", from: "3,3", to: "6,6" },
  };
  const example = examples[lesson] ?? { board: "chess", from: "0,0", to: "7,7" };
  const usual = { holes: "", pieces: "", row0: "bottom", names: "0", tours: "1" };
  return { ...usual, ...legsOf(example.board), ...example };
}

/** Whether the lesson visits every square, and so has no goal. @param {State} state */
export const isTouring = ({ lesson }) => ASKS[lesson] === "tour" || ASKS[lesson] === "tours";

/** @param {State} state */
export const isStudying = (state) => state.lesson === "warnsdorff" && state.study !== "";

/** @type {import("../terrain.js").Fields} */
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

/** Returns the fields that define one run. @param {State} state */
export const runOf = (state) =>
  questionOf(state, "lesson", "to", "order", "marks", "greedy", "table", "backtracks", "tours");
