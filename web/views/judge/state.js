// The Judge view's state, which its parts share.

import { Store } from "../../state/store.js";
import { OWN_COORDINATES, only } from "../../state/work.js";
import { unfolded } from "../../ui/controls.js";
import { FLAG, isRewritten } from "../terrain.js";

/** The fields that say which problem is meant, here and in the Code view. @type {import("../terrain.js").Fields} */
export const PROBLEM_FIELDS = {
  problem: { initial: "" },
  base: { initial: "", pattern: FLAG },
  swap: { initial: "0", pattern: FLAG },
  row0: { initial: "", pattern: /^(top|bottom)$/ },
  // A link to a custom problem replaces the stored format even if it gives none, which means the default one.
  format: { initial: "", isKept: (link) => link.problem !== "custom" },
};

/** @type {import("../../state/work.js").WorkKind} */
export const FORMAT_WORK = {
  fields: ["format"],
  isLostByEdit: (before, after) => isRewritten(before.format, after.format, ","),
  shownBy: { problem: "custom" },
};

export const store = new Store(
  {
    ...PROBLEM_FIELDS,
    input: { initial: "" },
    expected: { initial: "" },
    case: { initial: "1", pattern: /^[1-9]\d{0,8}$/ },
    // The homework. A link may reach the class, who could make the tests from their seed.
    target: { initial: "hustoj", pattern: /^(hustoj|hydro|qduoj|icpc)$/, isPrivate: true },
    sheet: { initial: "", pattern: /^(en|zh)$/, isPrivate: true },
    tests: { initial: "", isPrivate: true },
    seed: { initial: "", isPrivate: true },
    seconds: { initial: "", isPrivate: true },
    megabytes: { initial: "", isPrivate: true },
    title: { initial: "", isPrivate: true },
    intro: { initial: "", isPrivate: true },
    writtenFor: { initial: "", isPrivate: true }, // the problem of `title` and `intro`
    solution: { initial: "0", pattern: FLAG, isPrivate: true },
  },
  {
    input: { fields: ["input"], isPerProblem: true },
    sample: { fields: ["expected"], isPerProblem: true, fold: "from_example" },
    format: FORMAT_WORK,
    homework: { fields: ["title", "intro"], extras: ["writtenFor"], fold: "set_homework" },
  },
);

/** Sets an input that the user did not type, so that Undo restores what they typed.
 * @param {string} input @param {State} [more] */
export const replaceInput = (input, more) => store.edit({ input, case: "1", ...more });

/** @param {string} problem */
export function choose(problem) {
  if (problem === "custom") unfolded.add("custom_format");
  store.set({ problem, ...OWN_COORDINATES, case: "1" });
}

/** Makes `format` the problem, and resets the coordinate switches. @param {string} format */
export function useFormat(format) {
  // The format is made for the input on screen, which therefore stays.
  const texts = only(store.state, (key, text) => text && ["input", "expected"].includes(key));
  store.edit({ ...texts, problem: "custom", format, base: "", swap: "0" });
}

/** What Python needs to know of the problem `key`. @param {State} state @param {string} key @returns {State} */
export const problemOf = ({ base, swap, format }, key) => ({
  problem: key,
  base,
  swap,
  format: key === "custom" ? format : "",
});
