// A class as it is stored: one field of the view's state, so that it is replaced and restored whole.

import { store } from "../state.js";

/**
 * @typedef {Bridge.Submission & {result: Bridge.MarkResult?, earlier?: Paper[]}} Paper One student's work, its
 *   result once it is marked, and its earlier attempts
 *
 * @typedef {object} Class
 * @property {string} id
 * @property {State?} problem what the results are for, as Python needs it
 * @property {Paper[]} papers
 * @property {string} exported which problem of a judge's export they are for, if any
 * @property {string[]} passedOver the names of the files that are in no paper
 * @property {Words?} [remark] how many files were passed over, in a class of version 1
 */

const [FORMAT, VERSION] = ["horsepath-class", 2];
const ARRAYS = new Set(["holes", "pieces", "route", "cells", "horses", "marked"]);

/** @type {{text: string, value: Class?}} */
let last = { text: "", value: null };

/** Version 1 had a paper for each file, and warnings only in its finding. @param {Class} old @returns {Class} */
function fromVersion1(old) {
  const papers = old.papers.map(({ file, code, result }) => {
    if (result) result.row.warnings = result.finding?.warnings ?? [];
    const student = file.replace(/\.\w+$/, "");
    return { student, file, code, attempts: 1, others: [], groups: [], notes: [], result };
  });
  return { ...old, papers, exported: "", passedOver: [] };
}

/** @param {string} text @returns {Class?} */
export function readClass(text) {
  try {
    const { format, version, ...value } = JSON.parse(text, (key, each) =>
      ARRAYS.has(key) && Array.isArray(each) ? Int32Array.from(each) : each,
    );
    if (format !== FORMAT || !Array.isArray(value.papers)) return null;
    return version === VERSION ? value : version === 1 ? fromVersion1(value) : null;
  } catch {
    return null;
  }
}

/** Returns null if there is none, or it cannot be read. */
export function storedClass() {
  const text = store.state.marked;
  if (text !== last.text) last = { text, value: readClass(text) };
  return last.value;
}

/** Returns the change of state that stores `value`. @param {Class} value */
export function stateWith(value) {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, ...value }, (key, each) =>
    ARRAYS.has(key) && each ? Array.from(each) : each,
  );
  last = { text, value };
  return { marked: text };
}

/** Returns `papers` as JSON for Python, which has no use for their findings. @param {Paper[]} papers */
export const forPython = (papers) =>
  JSON.stringify(papers, (key, each) =>
    key === "finding" || key === "earlier" ? undefined : each,
  );
