// The Tour view's state.

import { Store } from "../../state/store.js";
import { FLAG, questionOf, SQUARE, TERRAIN_FIELDS, terrainWorks } from "../terrain.js";

/** @type {import("../terrain.js").Fields} */
const FIELDS = {
  ...TERRAIN_FIELDS,
  end: { initial: "", pattern: SQUARE },
  closed: { initial: "0", pattern: /^(0|1|never)$/ },
  mode: { initial: "find", pattern: /^(find|play|check)$/ },
  seed: { initial: "0", pattern: /^\d{1,9}$/ },
  nth: { initial: "0", pattern: /^\d{1,6}$/ },
  moves: { initial: "" },
  played: { initial: "" },
  hints: { initial: "0", pattern: FLAG },
  show: { initial: "both", pattern: /^(both|line|numbers)$/ },
  starts: { initial: "0", pattern: FLAG },
  mine: { initial: "", isKept: true },
  anyStart: { initial: "0", pattern: FLAG },
};

export const store = new Store(FIELDS, {
  ...terrainWorks(FIELDS, "end", "played"),
  tour: { fields: ["mine"], shownBy: { mode: "check" } },
});

/** @param {State} state @param {string[]} more */
export const tourQuestion = (state, ...more) => questionOf(state, "end", "closed", ...more);

/**
 * What one of the view's modes shows.
 * @typedef {{scene?: Partial<Scene>, answer: Markup, isBusy: boolean,
 *   handlers?: import("../../board/board.js").Handlers, under?: Markup, controls?: Markup, exported?: State?,
 *   isBoardFixed?: boolean}} Mode
 */
