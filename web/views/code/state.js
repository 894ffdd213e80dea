// The Code view's state, which its parts share.

import { Store } from "../../state/store.js";
import { OWN_COORDINATES } from "../../state/work.js";
import { t } from "../../words.js";
import { FORMAT_WORK, store as judge, PROBLEM_FIELDS, problemOf } from "../judge/state.js";
import { FLAG } from "../terrain.js";

/** @type {Record<string, import("../../state/store.js").Field>} */
const FIELDS = {
  mode: { initial: "program", pattern: /^(program|hand|class)$/ },
  ...PROBLEM_FIELDS,
  input: { initial: "" },
  output: { initial: "", isPrivate: true },
  code: { initial: "", isPrivate: true },
  // The user's choice of language. If it is empty, Python guesses from the text and the file's name.
  language: { initial: "", pattern: /^(c|cpp|java|python)$/, isPrivate: true },
  file: { initial: "", isPrivate: true },
  isListing: { initial: "0", pattern: FLAG, isPrivate: true }, // the program came from a lesson
  marked: { initial: "", isPrivate: true }, // see class/record.js
  fixes: { initial: "0", pattern: FLAG, isPrivate: true }, // whether printed feedback shows fixes
};

/** Returns the number of a class's files, and their names. @param {State} state */
function classPreview({ marked }) {
  const files = marked.matchAll(/"file":"((?:[^"\\]|\\.)*)"/g);
  const names = new Set(Array.from(files, ([, name]) => name));
  return `${t("n_files", { n: names.size })}\n${[...names].join("  ")}`;
}

/** @type {Record<string, import("../../state/work.js").WorkKind>} */
const WORKS = {
  program: {
    fields: ["code"],
    extras: ["language", "file", "isListing"],
    isPerProblem: true,
    shownBy: { mode: "program" },
  },
  input: { fields: ["input"], isPerProblem: true },
  output: { fields: ["output"], isPerProblem: true, shownBy: { mode: "hand" } },
  class: {
    fields: ["marked"],
    isPerProblem: true,
    shownBy: { mode: "class" },
    preview: classPreview,
  },
  format: FORMAT_WORK,
};

export const store = new Store(FIELDS, WORKS, (state) => state.isListing === "1");

// Judge and Code have one custom format between them.
store.watchers.format = (format) => judge.set({ format });
judge.watchers.format = (format) => store.set({ format });

/** Returns the fields for a program unrelated to the last one. @param {string} code @param {string} [file] */
export const anotherProgram = (code, file = "") => ({ code, file, language: "", isListing: "0" });

/** Whether row 0 is drawn at the bottom. @param {boolean} usually applies unless the user has chosen */
export const rises = (usually) => (store.state.row0 ? store.state.row0 === "bottom" : usually);

/** Returns the problem as Python needs it. Its `problem` is empty until one is chosen. */
export const chosenProblem = () => problemOf(store.state, store.state.problem);

/** @param {string} problem */
export const choose = (problem) => store.edit({ problem, ...OWN_COORDINATES });

/** Goes to the Code view with a lesson's program, which solves no judge's problem.
 * @param {{source: string, language: string, input: string}} program */
export const openInCode = ({ source, language, input }) =>
  store.open({ ...anotherProgram(source), language, input, isListing: "1", problem: "" });

/** Goes to the Code view with `problem`, or with its own if that is empty.
 * @param {State} problem @param {State} [more] */
export const openWithProblem = (problem, more) =>
  store.open({ ...(problem.problem ? problem : { problem: store.state.problem }), ...more });

/**
 * @typedef {object} Parts What a mode shows.
 * @property {"wide" | "with-bar"} [layout] "wide" gives the place of the board to `work`; "with-bar" has a `top`
 * @property {Markup} [actions] the buttons beside the problem
 * @property {Markup} [top] a line of its own below those
 * @property {Markup} work the boxes for what the user types or opens
 * @property {Markup} answer
 * @property {Bridge.LabelledDrawing?} [drawing]
 * @property {Scene} [scene] instead of a drawing
 * @property {Markup} [under] below the board
 * @property {Command} [command]
 *
 * @typedef {{verb: "stress" | "mark", rest: string}} Command `horsepath VERB PROBLEM REST`
 *
 * @typedef {object} Mode Running a program here, checking its output by hand, or marking a class.
 * @property {(description: Bridge.Description?) => Parts} render
 * @property {import("../view.js").Takers} [takes] what it does with each kind of text pasted outside a box
 * @property {() => void} [follow]
 * @property {(key: string) => boolean} [press]
 */
