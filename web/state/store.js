// One view's state, with undo.

import { redrawNow } from "../ui/redraw.js";

/**
 * A field's `initial` value is left out of links, so it can never change. `pattern` is what a
 * link may hold. `isWork` marks what the user would be sorry to lose; `isPrivate` never travels in
 * a link; and `isKept` survives a link that does not mention it.
 * @typedef {{initial: string, pattern?: RegExp, isWork?: boolean, isPrivate?: boolean,
 *   isKept?: boolean}} Field
 */

const MOST_UNDONE = 100;

export class Store {
  /** @type {State} */
  state;
  /** @type {State[]} */
  #past = [];
  onChange = () => {};

  /** @param {Record<string, Field>} fields */
  constructor(fields) {
    this.fields = fields;
    this.initial = Object.fromEntries(
      Object.entries(fields).map(([key, field]) => [key, field.initial]),
    );
    this.state = this.initial;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** @param {State} patch */
  set(patch) {
    if (Object.keys(patch).every((key) => this.state[key] === patch[key])) return;
    this.state = { ...this.state, ...patch };
    this.onChange();
    redrawNow();
  }

  /** Like `set`, but it can be undone. @param {State} patch */
  edit(patch) {
    const before = this.state;
    this.set(patch);
    if (this.state !== before) this.#past = [...this.#past.slice(1 - MOST_UNDONE), before];
  }

  undo() {
    this.set(this.#past.pop() ?? {});
  }

  /** Whether `values` are all known fields of the right form. @param {Record<string, unknown>} values */
  accepts(values) {
    return Object.entries(values).every(
      ([key, value]) =>
        typeof value === "string" &&
        Object.hasOwn(this.fields, key) &&
        (value === this.initial[key] || (this.fields[key].pattern?.test(value) ?? true)),
    );
  }
}
