// A search for a fix takes several times as long as marking, so it waits until a paper is opened or
// printed. What it finds is not stored, and changes no mark.

import { html, nothing } from "lit-html";
import { button, hint, pending } from "../../../ui/controls.js";
import { Query } from "../../../ui/query.js";
import { t } from "../../../words.js";
import { downloading, loadingFailed, progress } from "../compiler.js";
import { Machine } from "../job.js";

/** @import { Paper } from "./record.js" */

const FIXABLE = ["wrong", "layout", "crash", "timeout", "runaway"];

/** What the search found for each result, with or without a fix. @type {WeakMap<Bridge.MarkResult, Bridge.Finding?>} */
const found = new WeakMap();
/** The result whose fix is being looked for. @type {Bridge.MarkResult?} */
let sought = null;

const machine = new Machine();
const search = new Query("marking.mark", {
  isBounded: true,
  onAsk: (question) => machine.answer(question),
  onAnswer: ({ finding }) => sought && machine.trouble === null && found.set(sought, finding),
});

/** Returns whether a fix has yet to be looked for. @param {Paper} paper */
export const awaitsSearch = ({ result }) =>
  result !== null && FIXABLE.includes(result.row.verdict) && !found.has(result);

/** Returns `paper` with what a fix has shown, if one has been found: its causes, and perhaps the fix itself.
 * @param {Paper} paper @returns {Paper} */
export function withFix(paper, showsFix = true) {
  const { result } = paper;
  const finding = result && found.get(result);
  if (!result || !finding?.fix) return paper;
  return {
    ...paper,
    result: { ...result, finding: showsFix ? finding : { ...finding, fix: null } },
  };
}

function retry() {
  machine.trouble = null;
  search.run();
}

/** Looks for the fix of `paper` for as long as it is rendered, and shows how that goes.
 * @param {Paper} paper @param {State?} problem @param {string} text @param {() => void} [cancel] */
export function searchFor(paper, problem, text, cancel = search.cancel) {
  const { file, code, result } = paper;
  if (result && found.has(result) && !found.get(result)?.fix) return hint(t("no_fix"));
  if (!awaitsSearch(paper)) return nothing;
  if (sought !== result) {
    search.forget();
    [sought, machine.trouble] = [result, null];
  }
  search.ask({ ...problem, file, code: code ?? "", fixes: "1" });
  if (search.status === "working")
    return downloading(cancel) ?? progress(text, search.progress, cancel);
  if (machine.trouble !== null) return loadingFailed(machine.trouble, retry);
  return html`${pending(search)}${search.error ? button(t("retry"), retry) : nothing}`;
}
