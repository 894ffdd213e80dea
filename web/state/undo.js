// Undo and Redo. An edit knows only the slots that it changed, so taking it back leaves the rest.

import { isEmpty, only } from "./work.js";

/** @typedef {{before: State, after: State}} Edit */

const MOST_EDITS = 100;

export class Edits {
  /** @type {Edit[]} */
  done = [];
  /** @type {Edit[]} */
  undone = [];

  /** @param {(slot: string) => string} read gives a slot's present value */
  constructor(read) {
    this.read = read;
  }

  /** @param {State} patch */
  record(patch) {
    this.done = [...this.done.slice(1 - MOST_EDITS), this.#editTo(patch)];
    this.undone = [];
  }

  /** Returns the slots of `edit` that have changed since it was made, with its values. @param {Edit} edit */
  changedSince = (edit) => only(edit.after, (slot, value) => this.read(slot) !== value);

  /** Returns the patch that takes back the last edit. If its slots have changed since, by typing or in
   * another tab, that is taken back first, as a step of its own. @returns {State} */
  undo() {
    const last = this.done.at(-1);
    if (!last) return {};
    const changed = this.changedSince(last);
    const patch = isEmpty(changed) ? last.before : changed;
    if (isEmpty(changed)) this.done.pop();
    this.undone.push({ before: patch, after: this.#editTo(patch).before });
    return patch;
  }

  /** @returns {State} */
  redo() {
    const patch = this.undone.pop()?.after;
    if (patch) this.done.push(this.#editTo(patch));
    return patch ?? {};
  }

  /** @param {State} after @returns {Edit} */
  #editTo(after) {
    const before = Object.keys(after).map((slot) => [slot, this.read(slot)]);
    return { before: Object.fromEntries(before), after };
  }
}

/** Returns the last `edits` that fit in `room` characters. @param {Edit[]} edits @param {number} room */
export function lastWithin(edits, room) {
  let size = 0;
  const tooFar = edits.findLastIndex(({ before, after }) => {
    for (const text of [before, after].flatMap(Object.values)) size += text.length;
    return size > room;
  });
  return edits.slice(tooFar + 1);
}
