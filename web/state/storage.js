// Versioned records in IndexedDB, as a map that is the same in every tab.
//
// A change is in the map at once, and is written until that succeeds. A record that is damaged, or
// from a newer release, is left alone.

import { openDB } from "idb";
import { withBlobs, withoutBlobs } from "./long-text.js";

/** @typedef {import("idb").IDBPDatabase} Database */
/** @typedef {"stored_newer" | "stored_damaged"} Fault */

/** Records with this prefix are History's. They may be many, and are read only on request. */
export const HISTORY = "history:";
const VERSION = 1;
const PATIENCE_MS = 3000; // for a connection, and before another try after a failure

export class Records {
  /** Whether the map has what was stored. Until it does, only new keys may be put. */
  isRead = false;
  isFailing = false;
  /** @type {Map<string, Fault>} the records that could not be read */
  faults = new Map();
  /** Called when records have been read, and when storage fails or recovers. */
  onChange = () => {};

  /** A record that was removed is undefined. @type {Record<string, unknown>} */
  #values = {};
  /** @type {Set<string>} */
  #unsaved = new Set();
  /** @type {Database?} */
  #database = null;
  #otherTabs = new BroadcastChannel("horsepath");
  /** @type {Promise<unknown>} */
  #reading = Promise.resolve();
  /** @type {Set<string>} what has been put since the present read began */
  #fresher = new Set();
  #retryTimer = 0;
  #isValid;

  /** @param {(key: string, value: any) => boolean} isValid throwing counts as false */
  constructor(isValid) {
    this.#isValid = isValid;
    this.#otherTabs.onmessage = ({ data: keys }) => this.#read(this.isRead ? keys : undefined);
  }

  /** Returns the records whose keys begin with `prefix`, by the rest of their keys.
   * @param {string} prefix @returns {Record<string, any>} */
  under(prefix) {
    const keys = Object.keys(this.#values).filter((key) => key.startsWith(prefix));
    const present = keys.filter((key) => this.#values[key] !== undefined);
    return Object.fromEntries(present.map((key) => [key.slice(prefix.length), this.#values[key]]));
  }

  /** Changes these records together; `undefined` removes one. @param {Record<string, unknown>} changes */
  put(changes, prefix = "") {
    for (const [key, value] of Object.entries(changes)) {
      this.#values[prefix + key] = value;
      this.#unsaved.add(prefix + key);
      this.#fresher.add(prefix + key);
    }
    if (Object.keys(changes).length) this.save();
  }

  /** @param {string[]} keys */
  remove(keys, prefix = "") {
    this.put(Object.fromEntries(keys.map((key) => [key, undefined])), prefix);
  }

  /** Reads every record again. A tab that was asleep may have missed other tabs' messages. */
  async refresh(withHistory = false) {
    await this.#read(undefined, withHistory);
    await this.save();
  }

  /** Overwrites the records that could not be read. Only the user may ask for this. */
  overwriteFaults() {
    for (const key of this.faults.keys()) this.#unsaved.add(key);
    this.faults.clear();
    this.save();
  }

  /** Writes what has changed. It waits for no earlier write: the page may be about to close. */
  async save() {
    const keys = this.#due();
    if (!keys.length) return;
    const batch = Object.fromEntries(keys.map((key) => [key, this.#values[key]]));
    const stillCurrent = () => keys.filter((key) => this.#values[key] === batch[key]);
    const packed = await withBlobs(batch);
    await this.#attempt(async (database) => {
      const transaction = database.transaction("records", "readwrite");
      const { store, done } = transaction;
      const writes = stillCurrent().map(async (key) =>
        packed[key] === undefined
          ? store.delete(key)
          : store.put({ version: VERSION, value: packed[key] }, key),
      );
      transaction.commit();
      await Promise.all([done, ...writes]);
      for (const key of stillCurrent()) this.#unsaved.delete(key);
      this.#otherTabs.postMessage(keys);
    });
  }

  /** The keys that wait to be written. */
  #due = () => [...this.#unsaved].filter((key) => !this.faults.has(key));

  /** @param {string[]} [keys] all, if left out */
  #read(keys, withHistory = false) {
    /** @param {Database} database */
    const read = async (database) => {
      this.#fresher = new Set(this.#unsaved);
      const stored = keys ? [] : (await database.getAllKeys("records")).map(String);
      const all = new Set([...Object.keys(this.#values), ...stored]);
      const wanted = keys ?? [...all].filter((key) => withHistory || !key.startsWith(HISTORY));
      const { store, done } = database.transaction("records");
      const opening = wanted.map(async (key) => this.#opened(key, await store.get(key)));
      const [, ...found] = await Promise.all([done, ...opening]);
      for (const { key, value, fault } of found) {
        if (fault) this.faults.set(key, fault);
        else this.faults.delete(key);
        if (!fault && !this.#fresher.has(key)) this.#values[key] = value;
      }
      this.isRead = true;
    };
    this.#reading = this.#reading.then(() => this.#attempt(read)).then(() => this.onChange());
    return this.#reading;
  }

  /** @param {string} key @param {any} record
   * @returns {Promise<{key: string, value?: unknown, fault?: Fault}>} */
  async #opened(key, record) {
    if (record === undefined) return { key };
    if (record?.version > VERSION) return { key, fault: "stored_newer" };
    try {
      const value = await withoutBlobs(record.value);
      if (record.version === VERSION && this.#isValid(key, value)) return { key, value };
    } catch {
      // The record does not have the expected shape.
    }
    return { key, fault: "stored_damaged" };
  }

  /** Does `work`, on a new connection if the old one has closed, which iOS does to a background tab.
   * If that fails too, all is tried again later.
   * @param {(database: Database) => Promise<void>} work */
  async #attempt(work) {
    const wasFailing = this.isFailing;
    const once = async () => work(this.#database ?? (await this.#connect()));
    try {
      await once().catch(() => {
        this.#disconnect();
        return once();
      });
      // Reading works on a full disk, so storage is failing until everything has been written.
      this.isFailing &&= this.#due().length > 0;
    } catch {
      this.isFailing = true;
      clearTimeout(this.#retryTimer);
      this.#retryTimer = window.setTimeout(() => this.refresh(), PATIENCE_MS);
    }
    if (this.isFailing !== wasFailing) this.onChange();
  }

  /** A connection that opens after the timeout is kept for the next attempt. @returns {Promise<Database>} */
  #connect() {
    return new Promise((resolve, reject) => {
      openDB("horsepath", undefined, {
        upgrade: (database) => database.createObjectStore("records"),
        blocking: () => this.#disconnect(),
      }).then((database) => {
        if (this.#database) database.close();
        this.#database ??= database;
        resolve(this.#database);
      }, reject);
      setTimeout(reject, PATIENCE_MS);
    });
  }

  #disconnect() {
    this.#database?.close();
    this.#database = null;
  }
}
