// A part of the page that is fetched when it is first needed.

import { html } from "lit-html";
import { offline } from "../offline/updates.js";
import { t } from "../words.js";
import { button, progressBar } from "./controls.js";
import { notify } from "./notices.js";
import { redrawNow } from "./redraw.js";

const failureKey = () => (offline.isOutdated ? "updated_elsewhere" : "part_not_loaded");

/** A browser remembers that a module could not be fetched, so only a reload tries again. */
const retry = () => location.reload();

/** @template T */
export class Lazy {
  /** Undefined until it has been fetched, and null if that failed. @type {T | null | undefined} */
  value;
  /** @type {Promise<void> | undefined} */
  #loading;
  #fetch;

  /** @param {() => Promise<T>} fetch */
  constructor(fetch) {
    this.#fetch = async () => {
      this.value = await fetch().catch(() => null);
      redrawNow();
    };
  }

  async load() {
    this.#loading ??= this.#fetch();
    await this.#loading;
    return this.value;
  }

  /** Like `load`, for something that the user has asked for: a failure gets a notice. */
  async demand() {
    if (!(await this.load())) notify(failureKey(), { actions: [["retry", retry]] });
    return this.value;
  }

  /** Starts fetching it, and returns what stands in its place: progress, or the failure. */
  placeholder() {
    this.load();
    if (this.value !== null) return progressBar(null);
    return html`<p class="row error" role="alert">${t(failureKey())} ${button(t("retry"), retry)}</p>`;
  }
}
