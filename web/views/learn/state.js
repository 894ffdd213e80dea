// The Learn view's state.

import { Store } from "../../state/store.js";
import { FLAG, questionOf, SQUARE, TERRAIN_FIELDS, terrainWorks } from "../terrain.js";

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
