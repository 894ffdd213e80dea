// Keeps the views' state, the address bar and storage in step.

import { dismiss, notify } from "../ui/notices.js";
import { caution } from "../ui/query.js";
import { redrawNow } from "../ui/redraw.js";
import { Address } from "./address.js";
import { Drafts } from "./drafts.js";
import { LINK_VERSION, readLink, writeLink } from "./link.js";
import { preferences } from "./preferences.js";
import { isSound, migrate } from "./record-format.js";
import { Records } from "./storage.js";
import { recall, remember } from "./tab-memory.js";
import { Edits } from "./undo.js";

/** @typedef {import("../views/lazy.js").LazyView} View */

const MOST_WAITED_MS = 3000; // for storage, before the page opens without it
const UNDO_REMEMBERED = 200_000; // characters, for each draft
const LONGEST_IN_HISTORY = 200_000;

/** @param {State} values @param {(key: string, value: string) => unknown} isWanted */
const only = (values, isWanted) =>
  Object.fromEntries(Object.entries(values).filter(([key, value]) => isWanted(key, value)));

export class Session {
  current = "moves";
  address = new Address(() => this.#entry());
  #records = new Records((key, value) =>
    isSound(this.views[key.split(/[/:]/)[0]]?.store, key, value),
  );
  /** @type {Record<string, Drafts>} */
  #drafts = {};
  /** @type {Set<string>} the troubles with storage that the user has been told of */
  #told = new Set();

  /** @param {Record<string, View>} views */
  constructor(views) {
    this.views = views;
    for (const [name, { store }] of Object.entries(views)) {
      this.#drafts[name] = new Drafts(name, store, this.#records);
      store.onChange = (patch) => {
        caution.level = "none";
        this.address.isHeld = false;
        this.#drafts[name].keep(patch);
      };
      store.open = (values) => {
        this.go(name);
        this.#drafts[name].visit(values, values);
        redrawNow();
      };
    }
  }

  get view() {
    return this.views[this.current];
  }

  /** Another draft of this view that the user can have. */
  get offer() {
    return this.#drafts[this.current].offer;
  }

  async open() {
    this.#recallEdits();
    this.#records.onChange = () => this.#learn();
    const impatience = new Promise((resume) => setTimeout(resume, MOST_WAITED_MS));
    await Promise.race([this.#records.refresh(), impatience]);
    this.#learn();
    this.#follow(true);
    addEventListener("popstate", () => this.#follow(false));
    addEventListener("pagehide", () => this.#rememberEdits());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#rememberEdits() : this.#records.refresh(),
    );
  }

  /** @param {string} name */
  go(name) {
    if (name === this.current) return;
    this.address.write("replaceState"); // Back must find the entry as it was left
    this.current = name;
    this.address.isHeld = false;
    this.address.write("pushState");
    redrawNow();
  }

  /** The link to the view as it is, and the keys of what it leaves out. */
  link() {
    const { store, shared } = this.view;
    return writeLink(this.current, store, { ...store.state, ...shared });
  }

  /** Resolves when everything has been written. */
  saved() {
    return this.#records.save();
  }

  /** @returns {import("./address.js").Entry} */
  #entry() {
    const { shownId, visited } = this.#drafts[this.current];
    const isUnsaved = this.#records.isFailing && !visited;
    const values = isUnsaved ? this.view.store.state : visited?.values;
    return {
      hash: this.link().hash,
      caution: caution.level,
      draft: shownId,
      values: values && only(values, (_, value) => value.length <= LONGEST_IN_HISTORY),
      given: visited?.given,
      isUnsaved,
    };
  }

  /** Show what the address says. @param {boolean} isLoading */
  #follow(isLoading) {
    const link = readLink(location.hash);
    const isKnown = Object.hasOwn(this.views, link.view);
    if (isKnown) this.current = link.view;
    if (link.lang) preferences.borrow(link.lang);
    const { store } = this.view;
    // Keys that mean nothing here, such as those a chat program adds, are passed over.
    const values = only(
      link.values,
      (key) => Object.hasOwn(store.fields, key) && !store.fields[key].isPrivate,
    );
    const isSound = link.version === LINK_VERSION && link.isWhole && store.accepts(values);
    this.address.isHeld = !isSound || (!isKnown && link.view !== "");
    if (this.address.isHeld) notify(link.version > LINK_VERSION ? "link_newer" : "link_damaged");
    else if (history.state || !link.isBare) this.#arrive(values, history.state, isLoading);
    this.address.write("replaceState");
    redrawNow();
  }

  /** @param {State} linked @param {import("./address.js").Entry?} entry @param {boolean} isLoading */
  #arrive(linked, entry, isLoading) {
    const [{ view }, drafts] = [this, this.#drafts[this.current]];
    const values = only(linked, (key) => !view.store.fields[key].isPassing);
    const id = entry?.draft ?? "";
    if (!entry) drafts.visit(values, values);
    else if (entry.isUnsaved && isLoading) drafts.visit(entry.values ?? values);
    else if (id === drafts.shownId && !isLoading) return;
    else drafts.returnTo(id, { id, values: entry.values ?? values, given: entry.given });
    view.arrive({ ...view.store.initial, ...linked });
    caution.level = entry?.caution ?? (view.isHuge() ? "wait" : "try");
  }

  #learn() {
    const records = this.#records;
    for (const name of Object.keys(this.views)) migrate(name, this.views, records);
    for (const drafts of Object.values(this.#drafts)) drafts.learn();
    for (const fault of /** @type {const} */ (["stored_newer", "stored_damaged"])) {
      const overwrite = () => records.overwriteFaults();
      this.#tell(fault, [...records.faults.values()].includes(fault), [
        ["overwrite_stored", overwrite],
      ]);
    }
    this.#tell("storage_denied", records.isFailing, []);
    redrawNow();
  }

  /** Tell of a trouble once, and take that back when it ends.
   * @param {import("../locales/index.js").Key} trouble @param {boolean} isPresent
   * @param {import("../ui/notices.js").Notice["actions"]} actions */
  #tell(trouble, isPresent, actions) {
    if (!isPresent && this.#told.delete(trouble)) dismiss(trouble);
    if (!isPresent || this.#told.has(trouble)) return;
    this.#told.add(trouble);
    notify(trouble, { actions });
  }

  #rememberEdits() {
    for (const [name, { edits }] of Object.entries(this.#drafts)) {
      const nearest = [...edits].map(([id, each]) => ({ id, ...each.nearest(UNDO_REMEMBERED) }));
      remember(
        `edits.${name}`,
        nearest.filter(({ done, undone }) => done.length || undone.length),
      );
    }
  }

  #recallEdits() {
    for (const [name, { edits }] of Object.entries(this.#drafts))
      for (const { id, done, undone } of recall(`edits.${name}`) ?? [])
        edits.set(id, new Edits(done, undone));
  }
}
