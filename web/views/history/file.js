// All of the user's work as one file, to be opened on another device.

import { isEntry } from "../../state/history.js";
import { HISTORY } from "../../state/storage.js";
import { only } from "../../state/work.js";

/** @typedef {import("../../state/session.js").Session} Session */

const [FORMAT, VERSION] = ["horsepath-work", 1];

/** @param {Session} session */
export function workFile({ views, records }) {
  const slots = Object.entries(views).map(([name, { store }]) => [
    name,
    store.changesTo({}, store.slots),
  ]);
  const content = {
    views: Object.fromEntries(slots),
    history: records.under(HISTORY),
  };
  return new Blob([JSON.stringify({ format: FORMAT, version: VERSION, ...content })]);
}

/** Add the work in a file to this browser's. What it replaces goes into History. A file that is
 * not sound throughout changes nothing.
 * @param {Session} session @param {string} text @returns {"file_opened" | "file_newer" | "file_damaged"} */
export function openWorkFile({ views, records }, text) {
  /** @type {{format: string, version: number, views: Record<string, State>,
   *   history: Record<string, import("../../state/history.js").Entry>}} */
  let file;
  try {
    file = JSON.parse(text);
    if (file.format === FORMAT && file.version > VERSION) return "file_newer";
    const isSound =
      file.format === FORMAT &&
      Object.entries(file.views).every(([name, slots]) => views[name].store.accepts(slots)) &&
      Object.values(file.history).every(isEntry);
    if (!isSound) return "file_damaged";
  } catch {
    return "file_damaged";
  }
  records.put(file.history, HISTORY);
  for (const [name, slots] of Object.entries(file.views)) {
    const { store } = views[name];
    // A board is taken whole, so the settings that the file leaves out return to their defaults.
    const settings = only(store.initial, (key) => store.isSetting(key));
    if (Object.keys(slots).length) store.replace({ ...settings, ...slots });
  }
  return "file_opened";
}
