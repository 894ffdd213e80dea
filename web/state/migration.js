// What a valid record looks like, and how the records of earlier releases become today's.
//
// Version 1 had one record for a view, `{state, shelf}`, and kept the program in Judge's.
// Version 2 had one record for a field, whatever the problem, and `VIEW:aside:ID` for a draft.

import { HISTORY } from "./storage.js";
import { recall, remember } from "./web-storage.js";
import { isHistoryEntry, itemsIn, lostItems, only } from "./work.js";

/** @param {Record<string, {store: Store}>} views @param {string} key @param {any} value */
export function isValid(views, key, value) {
  if (key.startsWith(HISTORY)) return isHistoryEntry(value);
  const store = views[key.split(/[/:]/)[0]]?.store;
  if (!store) return true; // it belongs to a view of a later release
  if (/^\w+\//.test(key)) return store.accepts({ [key.replace(/^\w+\//, "")]: value });
  if (key.includes(":")) return store.accepts(value.values ?? value.given);
  return [value.state, ...value.shelf].every((state) => store.accepts(state));
}

/** @param {Record<string, {store: Store}>} views @param {import("./storage.js").Records} records */
export function migrate(views, records) {
  const version1 = records.under("");
  for (const [view, { store }] of Object.entries(views)) {
    /** @param {State} state */
    const slotsOf = (state) => store.slotsOf(state, state.problem ?? "");
    /** @param {State} state */
    const isOwn = (state) => view !== "code" || state.code || state.output;
    const { state = {}, shelf = [] } = version1[view === "code" ? "judge" : view] ?? {};
    const [stored, drafts] = [records.under(`${view}/`), records.under(`${view}:`)];
    const unplaced = only(stored, (key) => store.perProblem.includes(key));
    // Slots are already taken if a tab of an old release has written since the first migration.
    const first = slotsOf(isOwn(state) ? state : {});
    const second = store.slotsOf(unplaced, stored.problem ?? "");
    const slots = { ...first, ...stored, ...second };
    store.onLoss([first, stored].flatMap((each) => lostItems(store, each, slots)));
    records.put(store.changesTo(stored, slots), `${view}/`);
    const aside = [...shelf.filter(isOwn), ...Object.values(drafts).map(({ values }) => values)];
    for (const old of aside) store.onLoss(itemsIn(store, slotsOf(old ?? {})));
    records.remove(Object.keys(unplaced), `${view}/`);
    records.remove(Object.keys(drafts), `${view}:`);
  }
  records.remove(Object.keys(views).filter((view) => view in version1));

  // Code had a copy of Judge's custom format, which could be out of date. Now the two are one.
  const [latest, copy] = ["judge/", "code/"].map((view) => records.under(view).format ?? "");
  if (latest === copy) return;
  views.code.store.onLoss(latest ? itemsIn(views.code.store, { format: copy }) : []);
  records.put({ "judge/format": latest || copy, "code/format": latest || copy });
}

/** Version 2 kept Undo by field, for each draft, and it could hold the only copy of a text.
 * @param {string} view @param {Store} store */
export function migrateUndo(view, store) {
  /** @param {import("./undo.js").Edit} edit */
  const bySlot = ({ before, after }) => ({
    before: store.slotsOf(before),
    after: store.slotsOf(after),
  });
  for (const { done, undone } of recall(`edits.${view}`) ?? []) {
    Object.assign(store.edits, { done: done.map(bySlot), undone: undone.map(bySlot) });
    const replaced = store.edits.done.flatMap(({ before }) => itemsIn(store, before));
    store.onLoss(replaced.filter(({ kind }) => kind !== "board"));
  }
  remember(`edits.${view}`, undefined);
}
