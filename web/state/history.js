// History: every piece of work that something has replaced. Only the user deletes from it.

import { HISTORY } from "./storage.js";

/** @typedef {import("./work.js").WorkItem & {view: string, at: number}} Entry `at` is in ms since 1970 */

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {any} entry */
export const isEntry = ({ view, kind, problem, at, values }) =>
  Number.isFinite(at) &&
  [view, kind, problem, ...Object.values(values)].every((text) => typeof text === "string");

/** Add pieces to History. One that this tab knows to be there already moves to the top.
 * @param {import("./storage.js").Records} records @param {string} view
 * @param {import("./work.js").WorkItem[]} pieces */
export function archive(records, view, pieces) {
  for (const piece of pieces) {
    /** @param {[string, Entry]} item */
    const isSame = ([, entry]) =>
      entry.view === view &&
      entry.problem === piece.problem &&
      Object.entries(piece.values).every(([key, value]) => entry.values[key] === value);
    const id = Object.entries(records.under(HISTORY)).find(isSame)?.[0] ?? newId();
    records.put({ [id]: { ...piece, view, at: Date.now() } }, HISTORY);
  }
}
