// Keeps one view's store and the browser's storage in step.
//
// Text, such as a program, is the same in every tab. Settings, such as the board and the problem,
// are each tab's own, and storage has those of the tab that changed last. Whatever one tab
// overwrites of another's goes into History.

import { recall, remember } from "./web-storage.js";
import { isEmpty, isLost, lostItems, only } from "./work.js";

let hasAskedToPersist = false;

/** @param {string} view @param {Store} store @param {import("./storage.js").Records} records */
export function savingOf(view, store, records) {
  const settingsBeforeReload = history.state && recall(`settings.${view}`);
  let hasSettings = Boolean(settingsBeforeReload);
  store.load(store.slotsOf(settingsBeforeReload || {}));
  /** The slots as this tab last read or wrote them. */
  let known = store.slots;
  /** The slots that this tab was the last to write. @type {Set<string>} */
  const written = new Set();

  /** Writes what the user has changed. Until storage has been read, that waits for `load`. */
  function save() {
    const settings = only(store.state, (key) => store.isSetting(key));
    hasSettings = true;
    remember(`settings.${view}`, settings);
    if (!records.isRead) return;
    // A browser may clear storage when its disk fills. Firefox asks the user, so this waits for a text.
    const hasText = Object.keys(store.slots).some((slot) => slot.includes("@"));
    if (hasText && !hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    hasAskedToPersist ||= hasText;
    const stored = records.under(`${view}/`);
    const own = { ...store.changesTo(known, store.slots), ...settings };
    const overwritten = lostItems(store, stored, { ...stored, ...own });
    store.onLoss(overwritten.filter((item) => isLost(store, item, known)));
    const changes = store.changesTo(stored, own);
    records.put(changes, `${view}/`);
    for (const slot of Object.keys(changes)) written.add(slot);
    known = store.slots;
  }

  /** Shows what other tabs have written. */
  function load() {
    if (!records.isRead) return;
    if (known !== store.slots) save();
    const changes = store.changesTo(store.slots, records.under(`${view}/`));
    const news = only(changes, (slot) => !(hasSettings && store.isSetting(slot)));
    hasSettings = true;
    // The other tab may have written at the same moment as this one, without seeing what it replaced.
    const replaced = only(news, (slot) => written.delete(slot));
    store.onLoss(lostItems(store, store.slots, { ...store.slots, ...replaced }));
    if (!isEmpty(news)) store.load(news);
    known = store.slots;
  }

  return { save, load };
}
