// Practice's state. A link has the level and the seed; how far the user has got stays on the device.

import { Store } from "../../state/store.js";
import { TERRAIN_FIELDS } from "../terrain.js";
import { isSolved, runsOf, TASKS } from "./records.js";

/** Returns the field for a stored list: "v1", then each entry after a semicolon. @param {RegExp} entry */
const listOf = (entry) => ({
  initial: "v1",
  pattern: new RegExp(`^v1(;${entry.source})*$`),
  isPrivate: true,
});

export const store = new Store(
  {
    level: { initial: "1", pattern: /^[1-5]$/ },
    seed: { initial: "1", pattern: /^(0|[1-9]\d{0,8})$/ },
    // records.js says what the parts are.
    runs: listOf(/[1-5]:\d{1,9}:([1-9]|10):[-!hc]{10}:\d+:\d:[\d,_]*/),
    best: listOf(/[1-5]:\d{1,9}:(\d|10):\d+/),
  },
  {
    progress: { fields: ["runs", "best"], isLostByEdit: () => true, preview: progressPreview },
  },
);

/** Returns a line for each run, with its level, its set and how many tasks are solved. @param {State} state */
function progressPreview(state) {
  /** @param {import("./records.js").Run} run */
  const line = ({ level, seed, marks }) =>
    `${level} · #${seed}  ${[...marks].filter(isSolved).length} / ${TASKS}`;
  return runsOf(state).map(line).join("\n");
}

/** @type {State} */
export const EMPTY_BOARD = { ...new Store(TERRAIN_FIELDS).initial, from: "" };

/** @param {number[][]} squares each as [row, col] */
export const placesOf = (squares) => squares.map(([row, col]) => 9 * row + col);
