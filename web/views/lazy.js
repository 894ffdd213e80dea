// A view whose script and words are fetched when it is first wanted. Only its state is there before.

import { html, nothing } from "lit-html";
import { loadingTrouble } from "../offline/updates.js";
import { button, progressBar } from "../ui/controls.js";
import { caution } from "../ui/query.js";
import { redrawNow } from "../ui/redraw.js";
import { t } from "../words.js";
import { EMPTY_SCENE } from "./terrain.js";

/** @typedef {import("./view.js").View} View */

/** @implements {View} */
export class LazyView {
  /** @type {Omit<View, "store">?} */
  #view = null;
  /** @type {Promise<void>?} */
  #loading = null;
  #hasFailed = false;
  /** @type {State?} the address that was opened meanwhile */
  #arrival = null;
  #fetch;

  /** @param {import("../state/store.js").Store} store
   * @param {() => Promise<{view: Omit<View, "store">}>} fetch
   * @param {string} [parent] the view whose tab stands for this one too */
  constructor(store, fetch, parent) {
    this.store = store;
    this.parent = parent;
    this.#fetch = fetch;
  }

  load() {
    this.#loading ??= this.#fetch()
      .then(
        ({ view }) => {
          this.#view = view;
          if (!this.#arrival) return;
          view.arrive?.(this.#arrival);
          if (caution.level === "try" && view.isHuge?.()) caution.level = "wait";
        },
        () => {
          this.#hasFailed = true;
        },
      )
      .then(redrawNow);
    return this.#loading;
  }

  /** @param {State} values */
  arrive(values) {
    if (this.#view) this.#view.arrive?.(values);
    else this.#arrival = values;
  }

  /** Until the view has loaded, the address keeps the address-only fields that it was opened with. */
  get shared() {
    if (this.#view) return this.#view.shared;
    const given = Object.entries(this.#arrival ?? {});
    return Object.fromEntries(given.filter(([key]) => this.store.fields[key].isAddressOnly));
  }

  follow() {
    this.load();
    this.#view?.follow?.();
  }

  takes = () => this.#view?.takes?.() ?? {};
  undo = () => (this.#view?.undo ? this.#view.undo() : this.store.undo());
  isHuge = () => this.#view?.isHuge?.() ?? false;
  /** @param {string} key */
  press = (key) => this.#view?.press?.(key) ?? false;
  /** @param {DataTransfer} files */
  drop = (files) => this.#view?.drop?.(files) ?? false;

  render() {
    return this.#view?.render() ?? { scene: EMPTY_SCENE, panel: this.#waiting(), more: nothing };
  }

  /** A browser remembers that a module could not be fetched, until the page is loaded again. */
  #waiting() {
    if (!this.#hasFailed) return progressBar(null);
    return html`<p class="row error" role="alert">
      ${t(loadingTrouble())} ${button(t("retry"), () => location.reload())}
    </p>`;
  }
}
