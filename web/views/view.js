// What the shell expects of a view. Its script and words are fetched when it is first needed, and only its
// store exists before that.

import { Lazy } from "../ui/lazy.js";
import { caution } from "../ui/query.js";
import { EMPTY_SCENE } from "./terrain.js";

/**
 * @typedef {object} Screen
 * @property {string} [layout] becomes `data-layout` of `<main>`, for the view's styles
 * @property {Markup} [first] what comes before the board, in a view that lays itself out
 * @property {Scene} scene
 * @property {import("../board/board.js").Handlers} [handlers]
 * @property {Markup} [under] what belongs right below the board, such as a player
 * @property {Markup} panel the answer, then the controls that change the question
 * @property {Markup} [more] rarely used controls
 *
 * @typedef {Partial<Record<Reply<"pastes.kinds">[number], (text: string, fileName?: string) => void>>} Takers
 * @typedef {Partial<LazyView> & Pick<LazyView, "render">} View what a view's module exports
 */

/** How many characters of a paste Python needs to tell its kind. */
export const ENOUGH_TO_TELL = 20_000;

/** The members are defaults. Those that the module's `view` has replace them once it has loaded. */
export class LazyView {
  /** @type {State?} the address that was opened before the view had loaded */
  #arrival = null;

  /** @param {Store} store @param {() => Promise<{view: View}>} fetch
   * @param {string} [parent] the view whose tab stands for this one too */
  constructor(store, fetch, parent) {
    this.store = store;
    this.parent = parent;
    this.module = new Lazy(async () => this.#install((await fetch()).view));
  }

  /** @param {View} view */
  #install(view) {
    Object.defineProperties(this, Object.getOwnPropertyDescriptors(view));
    if (!this.#arrival) return;
    this.arrive(this.#arrival);
    if (caution.level === "try" && this.isHuge()) caution.level = "wait";
  }

  /** Called when an address is opened. @param {State} values with the address-only fields too */
  arrive(values) {
    this.#arrival = values;
  }

  /** What a link holds besides the state, such as the displayed tour. @returns {State} */
  get shared() {
    const given = Object.entries(this.#arrival ?? {});
    return Object.fromEntries(given.filter(([key]) => this.store.fields[key].isAddressOnly));
  }

  /** Called before each render, to update what the view keeps beside its state. @type {() => void} */
  follow = () => {};
  /** Returns what the view does now with each kind of text pasted outside a box. @type {() => Takers} */
  takes = () => ({});
  /** Returns true if the view takes dropped files itself, and not as text. @type {(files: DataTransfer) => boolean} */
  drop = () => false;
  /** Handles a key that no control took, and returns true if it was used. @type {(key: string) => boolean} */
  press = () => false;
  undo = () => this.store.undo();
  /** Whether the state asks for so much work that a link must wait for a click. */
  isHuge = () => false;

  /** Asks the view's queries and returns its screen. It changes nothing. @type {() => Screen} */
  render = () => ({ scene: EMPTY_SCENE, panel: this.module.placeholder() });
}
