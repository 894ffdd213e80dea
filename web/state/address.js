// The address bar and the browser's history.

// Safari allows a hundred changes of address in thirty seconds.
const BURST = 25;
const MS_A_CHANGE = 400;

/**
 * What the history keeps with an address that this page wrote. Any other address is a link.
 * @typedef {object} Entry
 * @property {string} hash
 * @property {"none" | "try" | "wait"} caution
 * @property {Record<string, string>} [visits] an id for the link that was last opened in each view
 * @property {State} [values] the view's state, with its private fields only if `isUnsaved`
 * @property {boolean} [isUnsaved] storage was failing
 */

export class Address {
  /** While a link that could not be opened is in the bar, it is left as it is. */
  isHeld = false;
  #allowance = { at: -Infinity, timer: 0 };
  #written = "";
  #entry;

  /** @param {() => Entry} entry returns the entry for the present state */
  constructor(entry) {
    this.#entry = entry;
  }

  /** Update the address: at once, unless it has been changing very fast. */
  update() {
    const allowance = this.#allowance;
    if (this.isHeld || allowance.timer || JSON.stringify(this.#entry()) === this.#written) return;
    allowance.at = Math.max(allowance.at, performance.now() - BURST * MS_A_CHANGE) + MS_A_CHANGE;
    if (allowance.at <= performance.now()) return this.write("replaceState");
    allowance.timer = window.setTimeout(() => {
      allowance.timer = 0;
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
