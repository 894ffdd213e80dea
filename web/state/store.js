// One view's state. A view reads `state`, and calls `set` or `edit`; saving, links, other tabs and
// Undo follow from that.

import { redrawNow } from "../ui/redraw.js";
import { changesTo, Edits } from "./undo.js";

/**
 * @typedef {object} Field
 * @property {string} initial is left out of links, so it can never change
 * @property {RegExp} [pattern] what a link or a record may hold
 * @property {boolean} [isPrivate] it never travels in a link
 * @property {boolean} [isRetired] links no longer carry it, but an old link that does still opens
 * @property {boolean | ((link: State) => boolean)} [isKept] the user's own value stays when a link
 *   does not give one. A private field is kept unless this says otherwise.
 * @property {boolean} [isPassing] only the address holds it: see `shared` and `arrive` in View
 * @property {string} [formerlyOf] the view whose field of this name the first release stored it in
 */

export class Store {
  /** @type {State} */
  state;
  edits = new Edits();
  /** @type {(patch: State) => void} */
  onChange = () => {};
  /** Go to this view and show `values` as a link would, but private ones too: work that they
   * displace is offered back. @type {(values: State) => void} */
  open = () => {};

  /** @param {Record<string, Field>} fields */
  constructor(fields) {
    this.fields = fields;
    this.initial = Object.fromEntries(
      Object.entries(fields).map(([key, field]) => [key, field.initial]),
    );
    this.state = this.initial;
  }

  get canUndo() {
    return this.edits.done.length > 0;
  }

  get canRedo() {
    return this.edits.undone.length > 0;
  }

  /** For typing, and for choices that replace nothing. @param {State} patch */
  set(patch) {
    const changes = changesTo(this.state, patch);
    if (!Object.keys(changes).length) return;
    this.state = { ...this.state, ...changes };
    this.onChange(changes);
    redrawNow();
  }

  /** For whatever replaces something of the user's: like `set`, but it can be undone.
   * @param {State} patch */
  edit(patch) {
    const changes = changesTo(this.state, patch);
    if (Object.keys(changes).length) this.edits.record(this.state, changes);
    this.set(changes);
  }

  undo() {
    this.set(this.edits.undo(this.state));
  }

  redo() {
    this.set(this.edits.redo(this.state));
    redrawNow();
  }

  /** The initial value of each field that is not kept through this link. @param {State} link */
  blankFor(link) {
    const reset = Object.entries(this.fields).filter(([, { isPrivate, isKept = isPrivate }]) =>
      typeof isKept === "function" ? !isKept(link) : !isKept,
    );
    return Object.fromEntries(reset.map(([key, field]) => [key, field.initial]));
  }

  /** Whether `values` are all text of the right form. A key that is no field may hold any.
   * @param {Record<string, unknown>} values */
  accepts(values) {
    return Object.entries(values).every(
      ([key, value]) =>
        typeof value === "string" &&
        (value === this.initial[key] || (this.fields[key]?.pattern?.test(value) ?? true)),
    );
  }
}
