// Connects the views' stores to storage, History, the address bar and the Back button.

import { dismiss, notify } from "../ui/notices.js";
import { caution } from "../ui/query.js";
import { redrawNow } from "../ui/redraw.js";
import { Address } from "./address.js";
import { archive, newId } from "./history.js";
import { LINK_VERSION, readLink, writeLink } from "./link.js";
import { isSound, migrate, migrateUndo } from "./migration.js";
import { preferences } from "./preferences.js";
import { savingOf } from "./saving.js";
import { Records } from "./storage.js";
import { recall, remember } from "./tab-memory.js";
import { Edits } from "./undo.js";
import { only } from "./work.js";

/** @typedef {import("../views/lazy.js").LazyView} View */

const MOST_WAITED_MS = 3000; // for storage, before the page opens without it
const MOST_REMEMBERED = 200_000; // characters of Undo, or of one value, that a tab keeps by itself

export class Session {
  current = "moves";
  address = new Address(() => this.#entry());
  records = new Records((key, value) =>
    isSound(this.views[key.split(/[/:]/)[0]]?.store, key, value),
  );
  /** @type {Record<string, ReturnType<typeof savingOf>>} */
  #savings = {};
  /** An id for the link that was last opened in each view. @type {Record<string, string>} */
  #visits = history.state?.visits ?? {};
  /** Each view's slots just after its last link. While they stand, Back undoes that link.
   * @type {Record<string, State>} */
  #linked = {};
  /** @type {Set<string>} the troubles with storage that the user has been told of */
  #told = new Set();
  #isMigrated = false;

  /** @param {Record<string, View>} views */
  constructor(views) {
    this.views = views;
    for (const [name, { store }] of Object.entries(views)) {
      const { passing, done, undone } = (history.state && recall(name)) ?? {};
      store.edits = new Edits(done, undone);
      views[name].arrive({ ...store.initial, ...passing });
      this.#savings[name] = savingOf(name, store, this.records);
      store.onLoss = (pieces) => archive(this.records, name, pieces);
      store.onChange = () => {
        caution.level = "none";
        this.address.isHeld = false;
        this.#savings[name].save();
      };
      store.navigate = (change) => this.go(name, () => this.#visit(change));
    }
  }

  get view() {
    return this.views[this.current];
  }

  async open() {
    this.records.onChange = () => this.#load();
    const impatience = new Promise((resume) => setTimeout(resume, MOST_WAITED_MS));
    await Promise.race([this.records.refresh(), impatience]);
    this.#follow(true);
    addEventListener("popstate", () => this.#follow(false));
    addEventListener("pagehide", () => this.#rememberTab());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#rememberTab() : this.records.refresh(),
    );
  }

  /** Show a view, as a new step for the Back button. @param {string} name @param {() => void} [change] */
  go(name, change) {
    if (name === this.current && !change) return;
    this.address.write("replaceState"); // Back must find the entry as it was left
    this.current = name;
    this.address.isHeld = false;
    change?.();
    this.address.write("pushState");
    redrawNow();
  }

  /** The link to the view as it is, and the keys of what it leaves out. */
  link() {
    const { store, shared } = this.view;
    return writeLink(this.current, store, { ...store.state, ...shared });
  }

  /** @returns {import("./address.js").Entry} */
  #entry() {
    const { fields, state } = this.view.store;
    const isUnsaved = this.records.isFailing;
    return {
      hash: this.link().hash,
      caution: caution.level,
      visits: this.#visits,
      values: only(
        state,
        (key, value) => value.length <= MOST_REMEMBERED && (isUnsaved || !fields[key].isPrivate),
      ),
      isUnsaved,
    };
  }

  /** Show what the address says. @param {boolean} isLoading */
  #follow(isLoading) {
    const link = readLink(location.hash);
    const isKnown = Object.hasOwn(this.views, link.view);
    if (isKnown) this.current = link.view;
    if (link.lang) preferences.useLinkLanguage(link.lang);
    const { view } = this;
    const { fields, initial } = view.store;
    // Keys that mean nothing here, such as those a chat program adds, are passed over.
    const values = only(link.values, (key) => Object.hasOwn(fields, key) && !fields[key].isPrivate);
    const isSound = link.version === LINK_VERSION && link.isWhole && view.store.accepts(values);
    /** @type {import("./address.js").Entry?} */
    const entry = history.state;
    const visit = this.#visits[this.current];
    this.address.isHeld = !isSound || (!isKnown && link.view !== "");
    if (this.address.isHeld) notify(link.version > LINK_VERSION ? "link_newer" : "link_damaged");
    else if (entry || !link.isBare) {
      if (entry) this.#returnTo(entry, isLoading);
      else
        this.#visit(() => view.store.showLink(only(values, (key) => !fields[key].isAddressOnly)));
      if (isLoading || visit !== this.#visits[this.current]) view.arrive({ ...initial, ...values });
      caution.level = entry?.caution ?? (view.isHuge() ? "wait" : "try");
    }
    this.address.write("replaceState");
    redrawNow();
  }

  /** Make the change that a link asks for in the view on show. @param {() => void} change */
  #visit(change) {
    const { store } = this.view;
    const before = store.slots;
    change();
    store.onChange(); // the tab keeps these settings, also if it had them already
    this.#linked[this.current] = store.slots === before ? {} : store.slots;
    this.#visits = { ...this.#visits, [this.current]: newId() };
  }

  /** Back, Forward or a reload. Only links are taken back; moving between views changes nothing.
   * @param {import("./address.js").Entry} entry @param {boolean} isLoading */
  #returnTo({ visits = {}, values = {}, isUnsaved }, isLoading) {
    if (isLoading && isUnsaved) this.view.store.restore(values);
    for (const [name, { store }] of Object.entries(this.views)) {
      if (visits[name] === this.#visits[name]) continue;
      if (this.#linked[name] === store.slots) store.undo();
      if (name === this.current)
        store.restore(only(values, (key) => !store.fields[key]?.isPrivate));
    }
    this.#visits = visits;
  }

  #load() {
    const { records } = this;
    const isFirst = records.isRead && !this.#isMigrated;
    this.#isMigrated = records.isRead;
    if (isFirst) migrate(this.views, records);
    for (const [name, { store }] of Object.entries(this.views)) {
      this.#savings[name].load();
      if (isFirst) migrateUndo(name, store);
    }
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
   * @param {Key} trouble @param {boolean} isPresent
   * @param {import("../ui/notices.js").Notice["actions"]} actions */
  #tell(trouble, isPresent, actions) {
    if (!isPresent && this.#told.delete(trouble)) dismiss(trouble);
    if (!isPresent || this.#told.has(trouble)) return;
    this.#told.add(trouble);
    notify(trouble, { actions });
  }

  #rememberTab() {
    for (const [name, { store, shared = {} }] of Object.entries(this.views)) {
      const passing = only(shared, (key) => store.fields[key].isAddressOnly);
      remember(name, { passing, ...store.edits.nearest(MOST_REMEMBERED) });
    }
  }
}
