// Keeps the views' state, the address bar and storage in step.
//
// An address that this page wrote is marked in `history.state`; coming back to one is a reload or
// the Back button. Any other address is a link, which must not cost the user their own work.

import { dismiss, notify } from "../ui/notices.js";
import { caution } from "../ui/query.js";
import { redrawNow } from "../ui/redraw.js";
import { LINK_VERSION, readLink, writeLink } from "./link.js";
import { withBlobs, withoutBlobs } from "./long-text.js";
import { preferences } from "./preferences.js";
import { load, releaseAll, save } from "./storage.js";

/** @typedef {import("../views/view.js").View} View */

// Safari allows a hundred changes of address in thirty seconds.
const BURST = 25;
const MS_A_CHANGE = 400;

export class Session {
  current = "moves";
  /** @type {Record<string, State[]>} drafts that links have displaced, by view */
  #shelves = {};
  /** @type {Promise<unknown>} */
  #saving = Promise.resolve();
  /** @type {Set<string>} */
  #unsaved = new Set();
  #allowance = { at: 0, timer: 0 };
  #isAddressHeld = false;
  #written = "";

  /** @param {Record<string, View>} views */
  constructor(views) {
    this.views = views;
  }

  get view() {
    return this.views[this.current];
  }

  async open() {
    await Promise.all(Object.keys(this.views).map((name) => this.#restore(name)));
    this.#follow(true);
    for (const [name, { store }] of Object.entries(this.views)) {
      store.onChange = () => {
        caution.level = "none";
        this.#isAddressHeld = false;
        this.#save(name);
        this.publish();
      };
    }
    addEventListener("popstate", () => this.#follow(false));
  }

  /** @param {string} name */
  go(name) {
    if (name === this.current) return;
    this.current = name;
    this.#isAddressHeld = false;
    this.#writeAddress("pushState");
    this.#offerShelf();
    redrawNow();
  }

  /** The link to the view as it is, and whether anything was too long to go in. */
  link() {
    const { store, shared } = this.view;
    return writeLink(this.current, store, { ...store.state, ...shared });
  }

  /** Bring the address up to date: at once, unless it has been changing very fast. */
  publish() {
    const allowance = this.#allowance;
    if (this.#isAddressHeld || allowance.timer || JSON.stringify(this.#entry()) === this.#written)
      return;
    allowance.at = Math.max(allowance.at, performance.now() - BURST * MS_A_CHANGE) + MS_A_CHANGE;
    if (allowance.at <= performance.now()) return this.#writeAddress("replaceState");
    allowance.timer = window.setTimeout(() => {
      allowance.timer = 0;
      if (!this.#isAddressHeld) this.#writeAddress("replaceState");
    }, MS_A_CHANGE);
  }

  /** Resolves when everything is in storage. */
  saved() {
    return this.#saving;
  }

  /** @param {"pushState" | "replaceState"} how */
  #writeAddress(how) {
    const entry = this.#entry();
    this.#written = JSON.stringify(entry);
    history[how](entry, "", entry.hash);
  }

  /** What the browser's history keeps of this moment. */
  #entry() {
    return { ...this.link(), caution: caution.level };
  }

  /** @param {string} name */
  async #restore(name) {
    const { store } = this.views[name];
    /** @param {any} record */
    const read = async (record) => {
      const [state, ...shelf] = await Promise.all(
        [record.state, ...record.shelf].map(withoutBlobs),
      );
      return [state, ...shelf].every((each) => store.accepts(each)) ? { state, shelf } : null;
    };
    const { value, trouble } = await load(name, read);
    store.state = { ...store.initial, ...value?.state };
    this.#shelves[name] = value?.shelf ?? [];
    if (trouble)
      notify(trouble, {
        actions: trouble === "storage_denied" ? [] : [["overwrite_stored", releaseAll]],
      });
  }

  /** @param {string} name */
  #save(name) {
    if (this.#unsaved.has(name)) return;
    this.#unsaved.add(name);
    this.#saving = this.#saving.then(async () => {
      this.#unsaved.delete(name);
      const states = [this.views[name].store.state, ...this.#shelves[name]];
      const [state, ...shelf] = await Promise.all(states.map(withBlobs));
      if (!(await save(name, { state, shelf }))) notify("storage_denied", { once: true });
    });
  }

  /** Show what the address says. @param {boolean} isLoading */
  #follow(isLoading) {
    const link = readLink(location.hash);
    const isKnown = Object.hasOwn(this.views, link.view);
    if (isKnown) this.current = link.view;
    if (link.lang) preferences.choose({ lang: link.lang });
    const { store } = this.view;
    // Keys that mean nothing here, such as those a chat program adds, are passed over.
    const values = Object.fromEntries(
      Object.entries(link.values).filter(
        ([key]) => Object.hasOwn(store.fields, key) && !store.fields[key].isPrivate,
      ),
    );
    const isSound = link.version === LINK_VERSION && link.isWhole && store.accepts(values);
    this.#isAddressHeld = !isSound || (!isKnown && link.view !== "");
    if (this.#isAddressHeld) notify(link.version > LINK_VERSION ? "link_newer" : "link_damaged");
    else if (history.state ? isLoading : !link.isBare) this.#apply(values, history.state);
    if (!this.#isAddressHeld) this.#writeAddress("replaceState");
    this.#offerShelf();
    redrawNow();
  }

  /** @param {State} values @param {{tooLong: string[], caution: typeof caution.level}?} own */
  #apply(values, own) {
    const { store } = this.view;
    const before = store.state;
    const fields = Object.entries(store.fields);
    const kept = fields.filter(
      ([key, field]) => field.isPrivate || (own ? own.tooLong.includes(key) : field.isKept),
    );
    store.state = {
      ...store.initial,
      ...Object.fromEntries(kept.map(([key]) => [key, before[key]])),
      ...values,
    };
    caution.level = own?.caution ?? (this.view.isHuge?.() ? "wait" : "try");
    if (own) return;
    const isLost = fields.some(
      ([key, field]) =>
        field.isWork && before[key] !== field.initial && before[key] !== store.state[key],
    );
    if (isLost) this.#shelves[this.current].push(before);
    this.#save(this.current);
  }

  #offerShelf() {
    const name = this.current;
    const shelf = this.#shelves[name];
    if (!shelf.length) return dismiss("draft_shelved");
    /** @param {boolean} isRestored */
    const settle = (isRestored) => () => {
      const { store } = this.views[name];
      const draft = shelf.pop();
      if (isRestored) store.edit({ ...store.initial, ...draft });
      this.#save(name);
      queueMicrotask(() => this.#offerShelf());
    };
    notify("draft_shelved", {
      actions: [
        ["restore_draft", settle(true)],
        ["discard_draft", settle(false)],
      ],
    });
  }
}
