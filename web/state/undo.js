// Undo and Redo. An edit knows only the slots that it changed, so taking it back leaves the rest.

import { only } from "./work.js";

/**
 * @typedef {{before: State, after: State}} Edit
 * @typedef {(slot: string) => string} Read gives a slot's present value
 */

const MOST_EDITS = 100;

/** The present values of the slots in `patch`. @param {Read} read @param {State} patch */
const valuesFor = (read, patch) =>
  Object.fromEntries(Object.keys(patch).map((slot) => [slot, read(slot)]));

export class Edits {
  /** @param {Edit[]} [done] @param {Edit[]} [undone] */
  constructor(done = [], undone = []) {
    this.done = done;
    this.undone = undone;
  }

  /** @param {Read} read @param {State} patch */
  record(read, patch) {
    this.done = [
      ...this.done.slice(1 - MOST_EDITS),
      { before: valuesFor(read, patch), after: patch },
    ];
    this.undone = [];
  }

  /** The patch that takes back the last edit. If its slots have changed since, by typing or in
   * another tab, that is taken back first, as a step of its own.
   * @param {Read} read @returns {State} */
  undo(read) {
    const last = this.done.at(-1);
    if (!last) return {};
    const drift = only(last.after, (slot, value) => read(slot) !== value);
    const patch = Object.keys(drift).length ? drift : last.before;
    if (patch !== drift) this.done.pop();
    this.undone.push({ before: patch, after: valuesFor(read, patch) });
    return patch;
  }

  /** @param {Read} read @returns {State} */
  redo(read) {
    const after = this.undone.pop()?.after;
    if (after) this.done.push({ before: valuesFor(read, after), after });
    return after ?? {};
  }

  /** The nearest edits that have at most `room` characters, each way. @param {number} room */
  nearest(room) {
    /** @param {Edit[]} edits */
    const fitting = (edits) => {
      let size = 0;
      const tooFar = edits.findLastIndex(({ before, after }) => {
        for (const text of [before, after].flatMap(Object.values)) size += text.length;
        return size > room;
      });
      return edits.slice(tooFar + 1);
    };
    return new Edits(fitting(this.done), fitting(this.undone));
  }
}
