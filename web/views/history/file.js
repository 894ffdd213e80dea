// All of the user's work as one file, to be opened on another device.

import { HISTORY } from "../../state/storage.js";
import { isEmpty, isHistoryEntry, only } from "../../state/work.js";
import { session } from "../index.js";

const [FORMAT, VERSION] = ["horsepath-work", 1];
const { views, records } = session;

export function workFile() {
  /** @type {Record<string, State>} */
  const slots = {};
  for (const [name, { store }] of Object.entries(views))
    slots[name] = store.changesTo({}, store.slots);
  const file = { format: FORMAT, version: VERSION, views: slots, history: records.under(HISTORY) };
  return new Blob([JSON.stringify(file)]);
}

/** Adds the work in a file to this browser's, and returns the message that says how it went. What it
 * replaces goes into History. A file with any damage changes nothing.
 * @param {string} text @returns {Key} */
export function openWorkFile(text) {
  /** @type {{format: string, version: number, views: Record<string, State>, history: Record<string, unknown>}} */
  let file;
  try {
    file = JSON.parse(text);
    if (file.format === FORMAT && file.version > VERSION) return "file_newer";
    const isValid =
      file.format === FORMAT &&
      Object.entries(file.views).every(([name, slots]) => views[name].store.accepts(slots)) &&
      Object.values(file.history).every(isHistoryEntry);
    if (!isValid) return "file_damaged";
  } catch {
    return "file_damaged";
  }
  records.put(file.history, HISTORY);
  for (const [name, slots] of Object.entries(file.views)) {
    const { store } = views[name];
    // A board is taken whole, so the settings that the file leaves out return to their defaults.
    const settings = only(store.initial, (key) => store.isSetting(key));
    if (!isEmpty(slots)) store.replace({ ...settings, ...slots });
  }
  return "file_opened";
}
