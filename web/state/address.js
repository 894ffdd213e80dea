// A view's state as the fragment of a link, `#/judge?v=1&problem=pta`, and in the address bar.
// docs/page.md lists the keys.

export const LINK_VERSION = 1;
const LONGEST_VALUE = 12_000; // encoded, so that a link survives a chat program
// A program often names its author, so it stays out of links, whichever box it was pasted into.
const PROGRAM =
  /#\s*include|\b(main|print|printf|println|input|scanf)\s*\(|\b(import|def|class)\s+\w/;
// Safari allows a hundred changes of address in thirty seconds.
const BURST = 25;
const MS_A_CHANGE = 400;

/**
 * What the browser's history keeps with an address that this page wrote. Any other address is a link.
 * @typedef {object} AddressEntry
 * @property {string} hash
 * @property {"none" | "try" | "wait"} caution
 * @property {Record<string, string>} [visits] an id for the link that was last opened in each view
 * @property {State} [values] the view's state, with its private fields only if `isUnsaved`
 * @property {boolean} [isUnsaved] storage was failing
 */

/** @param {string} text */
const encoded = (text) =>
  new URLSearchParams({ _: text }).toString().slice(2).replaceAll("%2C", ",");

/** A custom format is JSON, and its statement may well mention `print()`. @param {string} text */
const isProgram = (text) => PROGRAM.test(text) && !/^\s*\{\s*"/.test(text);

/** Returns the fragment for a state, and the keys of what it leaves out: long text and programs.
 * @param {string} view @param {Store} store @param {State} state */
export function writeLink(view, store, state) {
  const pairs = [];
  const leftOut = [];
  for (const [key, field] of Object.entries(store.fields)) {
    if (field.isPrivate || field.isRetired || state[key] === field.initial) continue;
    const value = state[key].length > LONGEST_VALUE ? state[key] : encoded(state[key]);
    if (value.length > LONGEST_VALUE || isProgram(state[key])) leftOut.push(key);
    else pairs.push(`${key}=${value}`);
  }
  return { hash: `#/${view}?${[`v=${LINK_VERSION}`, ...pairs].join("&")}`, leftOut };
}

/** Returns what a fragment says. A link without a version is version 1. @param {string} hash */
export function readLink(hash) {
  const [, view = "", query = ""] = /^#\/([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const { v, lang, ...values } = Object.fromEntries(new URLSearchParams(query));
  const isWhole =
    !/%(?![0-9a-f]{2})/i.test(query) && !Object.values(values).join().includes("\ufffd");
  const isBare = !v && !Object.keys(values).length;
  return { view, lang, values, isWhole, isBare, version: Number(v ?? 1) };
}

export class Address {
  /** While a link that could not be opened is in the bar, it is left as it is. */
  isHeld = false;
  /** Each change takes MS_A_CHANGE of an allowance, which is used up to this time. */
  #usedUntil = -Infinity;
  #timer = 0;
  #written = "";
  #entry;

  /** @param {() => AddressEntry} entry returns the entry for the present state */
  constructor(entry) {
    this.#entry = entry;
  }

  /** Updates the address: at once, unless it has been changing very fast. */
  update() {
    if (this.isHeld || this.#timer || JSON.stringify(this.#entry()) === this.#written) return;
    const now = performance.now();
    this.#usedUntil = Math.max(this.#usedUntil, now - BURST * MS_A_CHANGE) + MS_A_CHANGE;
    if (this.#usedUntil <= now) return this.write("replaceState");
    this.#timer = window.setTimeout(() => {
      this.#timer = 0;
      this.write("replaceState");
    }, MS_A_CHANGE);
  }

  /** @param {"pushState" | "replaceState"} how */
  write(how) {
    if (this.isHeld) return;
    const entry = this.#entry();
    this.#written = JSON.stringify(entry);
    history[how](entry, "", entry.hash);
  }
}
