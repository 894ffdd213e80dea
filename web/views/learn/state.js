// The Learn view's state, which its parts share.

import { Store } from "../../state/store.js";
import { perform } from "../../ui/notices.js";
import { Editor } from "../editor/index.js";
import { FLAG, questionOf, SQUARE, TERRAIN_FIELDS } from "../terrain.js";

export const LESSONS = /** @type {const} */ ([
  "bfs",
  "dfs-bound",
  "dfs-relax",
  "floyd",
  "warnsdorff",
]);

export const store = new Store({
  lesson: { initial: "bfs", pattern: new RegExp(`^(${LESSONS.join("|")})$`) },
  ...TERRAIN_FIELDS,
  to: { initial: "5,2", pattern: SQUARE },
  order: { initial: "" },
  marks: { initial: "1", pattern: FLAG },
  greedy: { initial: "1", pattern: FLAG },
  backtracks: { initial: "1", pattern: FLAG },
  tours: { initial: "1", pattern: /^[1-9]\d{0,5}$/ },
  step: { initial: "0", pattern: /^\d{1,12}$/ },
  arrays: { initial: "", isWork: true, isKept: true },
  first: { initial: "row", pattern: /^(row|col)$/ },
});

export const editor = new Editor(store, {
  goalKey: "to",
  tool: "goal",
  resets: { tours: "1" },
  keepsLook: () => store.state.lesson === "warnsdorff", // a lab's grid keeps its way up
});

/** Everything that makes one run. @param {State} state */
export const runOf = (state) =>
  questionOf(state, "lesson", "to", "order", "marks", "greedy", "backtracks", "tours");

/** Apply `patch`, and set up the classic example of the lesson that it leads to. @param {State} patch */
export function withExample(patch) {
  store.edit(patch);
  const { lesson, greedy } = store.state;
  perform("lessons.example", { lesson, greedy }, (example) =>
    store.set({ holes: "", pieces: "", tours: "1", ...example }),
  );
}
