// Connects the views' stores to storage, History, the address bar and the Back button.

import { dismiss, notify } from "../ui/notices.js";
import { caution } from "../ui/query.js";
import { redrawNow } from "../ui/redraw.js";
import { Address, LINK_VERSION, readLink, writeLink } from "./address.js";
import { isValid, migrate, migrateUndo } from "./migration.js";
import { preferences } from "./preferences.js";
import { savingOf } from "./saving.js";
import { HISTORY, Records } from "./storage.js";
import { lastWithin } from "./undo.js";
import { recall, remember } from "./web-storage.js";
import { isEmpty, only } from "./work.js";

/** @import { LazyView } from "../views/view.js" */
/** @import { AddressEntry } from "./address.js" */

const MOST_WAITED_MS = 3000; // for storage, before the page opens without it
const MOST_REMEMBERED = 200_000; // characters of Undo, or of one value, that a tab keeps by itself

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Session {
  current = "moves";
  address = new Address(() => this.#entry());
  records = new Records((key, value) => isValid(this.views, key, value));
  /** @type {Record<string, ReturnType<typeof savingOf>>} */
  #savings = {};
  /** An id for the link that was last opened in each view. @type {Record<string, string>} */
  #visits = history.state?.visits ?? {};
  /** The edit that each view's last link made. Back undoes it, unless the user has changed the same slots.
   * @type {Record<string, import("./undo.js").Edit | undefined>} */
  #linked = {};
  /** @type {Set<Key>} the failures of storage that the user has been told of */
  #told = new Set();
  #isMigrated = false;

  /** @param {Record<string, LazyView>} views */
  constructor(views) {
    this.views = views;
    for (const [name, { store }] of Object.entries(views)) {
      const { passing, ...edits } = (history.state && recall(name)) ?? {};
      Object.assign(store.edits, edits);
      views[name].arrive({ ...store.initial, ...passing });
      this.#savings[name] = savingOf(name, store, this.records);
      store.onLoss = (items) => items.map((item) => this.#archive(name, item));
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
    const timeout = new Promise((resume) => setTimeout(resume, MOST_WAITED_MS));
    await Promise.race([this.records.refresh(), timeout]);
    this.#follow(true);
    addEventListener("popstate", () => this.#follow(false));
    addEventListener("pagehide", () => this.#rememberTab());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#rememberTab() : this.records.refresh(),
    );
  }

  /** Shows a view, as a new step for the Back button. @param {string} name @param {() => void} [change] */
  go(name, change) {
    if (name === this.current && !change) return;
    this.address.write("replaceState"); // Back must find the entry as it was left
    this.current = name;
    this.address.isHeld = false;
    change?.();
    this.address.write("pushState");
    redrawNow();
  }

  /** Returns the link to the view as it is, and the keys of what it leaves out. */
  link() {
    const { store, shared } = this.view;
    return writeLink(this.current, store, { ...store.state, ...shared });
  }

  /** Adds an item to History. One that this tab knows to be there already moves to the top.
   * @param {string} view @param {import("./work.js").WorkItem} item */
  #archive(view, item) {
    const same = Object.entries(this.records.under(HISTORY)).find(
      ([, entry]) =>
        entry.view === view &&
        entry.problem === item.problem &&
        Object.entries(item.values).every(([key, value]) => entry.values[key] === value),
    );
    this.records.put({ [same?.[0] ?? newId()]: { ...item, view, at: Date.now() } }, HISTORY);
  }

  /** @returns {AddressEntry} */
  #entry() {
    const { fields, state } = this.view.store;
    const isUnsaved = this.records.isFailing;
    const short = only(state, (_, value) => value.length <= MOST_REMEMBERED);
    const values = only(short, (key) => isUnsaved || !fields[key].isPrivate);
    const { hash } = this.link();
    return { hash, caution: caution.level, visits: this.#visits, values, isUnsaved };
  }

  /** Shows what the address says. @param {boolean} isLoading */
  #follow(isLoading) {
    const link = readLink(location.hash);
    const isKnown = Object.hasOwn(this.views, link.view);
    if (isKnown) this.current = link.view;
    if (link.lang) preferences.useLinkLanguage(link.lang);
    const { view } = this;
    const { fields, initial } = view.store;
    // Keys that mean nothing here, such as those a chat program adds, are passed over.
    const values = only(link.values, (key) => Object.hasOwn(fields, key) && !fields[key].isPrivate);
    const isIntact = link.version === LINK_VERSION && link.isWhole && view.store.accepts(values);
    /** @type {AddressEntry?} */
    const entry = history.state;
    const visit = this.#visits[this.current];
    this.address.isHeld = !isIntact || (!isKnown && link.view !== "");
    if (this.address.isHeld) notify(link.version > LINK_VERSION ? "link_newer" : "link_damaged");
    else if (entry || !link.isBare) {
      const stored = only(values, (key) => !fields[key].isAddressOnly);
      if (entry) this.#returnTo(entry, isLoading);
      else this.#visit(() => view.store.showLink(stored));
      if (isLoading || visit !== this.#visits[this.current]) view.arrive({ ...initial, ...values });
      caution.level = entry?.caution ?? (view.isHuge() ? "wait" : "try");
    }
    this.address.write("replaceState");
    redrawNow();
  }

  /** Makes the change that a link asks for in the view on show. @param {() => void} change */
  #visit(change) {
    const { store } = this.view;
    const before = store.edits.done.at(-1);
    change();
    store.onChange(); // the tab keeps these settings, also if it had them already
    this.#linked[this.current] = store.edits.done.slice(-1).find((edit) => edit !== before);
    this.#visits = { ...this.#visits, [this.current]: newId() };
  }

  /** Back, Forward or a reload. Only links are taken back; moving between views changes nothing.
   * @param {AddressEntry} entry @param {boolean} isLoading */
  #returnTo({ visits = {}, values = {}, isUnsaved }, isLoading) {
    if (isLoading && isUnsaved) this.view.store.restore(values);
    for (const [name, { store }] of Object.entries(this.views)) {
      if (visits[name] === this.#visits[name]) continue;
      const last = store.edits.done.at(-1);
      if (last && last === this.#linked[name] && isEmpty(store.edits.changedSince(last)))
        store.undo();
      if (name === this.current)
        store.restore(only(values, (key) => !store.fields[key]?.isPrivate));
    }
    this.#visits = visits;
  }

  /** Shows what storage holds, and says if it has failed. */
  #load() {
    const { records } = this;
    const isFirst = records.isRead && !this.#isMigrated;
    this.#isMigrated = records.isRead;
    if (isFirst) migrate(this.views, records);
    for (const [name, { store }] of Object.entries(this.views)) {
      this.#savings[name].load();
      if (isFirst) migrateUndo(name, store);
    }
    /** @type {Set<Key>} */
    const failures = new Set(records.faults.values());
    if (records.isFailing) failures.add("storage_denied");
    for (const old of this.#told) if (!failures.has(old)) dismiss(old);
    const overwrite = () => records.overwriteFaults();
    for (const each of failures) {
      if (this.#told.has(each)) continue;
      notify(each, { actions: each === "storage_denied" ? [] : [["overwrite_stored", overwrite]] });
    }
    this.#told = failures;
    redrawNow();
  }

  /** Keeps Undo, and what only the address holds, through a reload. `passing` is a stored name. */
  #rememberTab() {
    for (const [name, { store, shared = {} }] of Object.entries(this.views)) {
      const passing = only(shared, (key) => store.fields[key].isAddressOnly);
      const done = lastWithin(store.edits.done, MOST_REMEMBERED);
      remember(name, { passing, done, undone: lastWithin(store.edits.undone, MOST_REMEMBERED) });
    }
  }
}
