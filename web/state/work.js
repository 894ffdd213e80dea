// A view's "work" is what the user types or places there, as opposed to its settings. This file
// says which items of work a change would lose, so that they can go into History first.

/**
 * @typedef {object} WorkKind A kind of work, such as the program.
 * @property {string[]} fields what the user typed or placed
 * @property {string[]} [extras] fields that go with it, such as the name of the program's file
 * @property {boolean} [isPerProblem] each problem has its own
 * @property {(before: State, after: State) => boolean} [isLostByEdit] for work that is built up by
 *   many small edits, which need not each be kept
 * @property {(values: State) => string} [preview] for History, if the first field is not readable
 * @property {State} [shownBy] the settings that bring it on screen
 * @property {Key} [fold] the fold that it is in
 *
 * @typedef {{kind: string, problem: string, values: State}} WorkItem One program, one board, and so on.
 * @typedef {WorkItem & {view: string, at: number}} HistoryEntry `at` is in ms since 1970
 * @typedef {"typing" | "edit" | "replacement"} Change
 */

/** What is set when another problem is chosen, since each has its own coordinates. */
export const OWN_COORDINATES = { base: "", swap: "0", row0: "" };

/** @param {State} state @param {(key: string, value: string) => unknown} isWanted @returns {State} */
export const only = (state, isWanted) =>
  Object.fromEntries(Object.entries(state).filter(([key, value]) => isWanted(key, value)));

/** @param {any} entry */
export const isHistoryEntry = ({ view, kind, problem, at, values }) =>
  Number.isFinite(at) &&
  [view, kind, problem, ...Object.values(values)].every((text) => typeof text === "string");

/** @param {object} record */
export const isEmpty = (record) => Object.keys(record).length === 0;

/** Returns the fields of `work` that hold something.
 * @param {Store} store @param {WorkKind} work @param {State} state */
const filledFields = (store, work, state) =>
  work.fields.filter((key) => state[key] !== store.initial[key] && /\S/.test(state[key]));

/** Returns the work in `slots`, for all problems. @param {Store} store @param {State} slots @returns {WorkItem[]} */
export function itemsIn(store, slots) {
  const problems = new Set(Object.keys(slots).map((slot) => slot.replace(/^[^@]*@?/, "")));
  return [...problems.add("")].flatMap((problem) => {
    const state = store.stateOf(slots, problem);
    return Object.entries(store.works).flatMap(([kind, work]) => {
      const isThere = (work.isPerProblem || !problem) && filledFields(store, work, state).length;
      const values = only(state, (key) => work.fields.includes(key) || work.extras?.includes(key));
      return isThere ? [{ kind, problem, values }] : [];
    });
  });
}

/** Whether `slots` no longer have `item`, under its problem or on screen. Typing loses it only by
 * removing most of it at once.
 * @param {Store} store @param {WorkItem} item @param {State} slots @param {Change} [change] */
export function isLost(store, { kind, problem, values }, slots, change = "replacement") {
  const work = store.works[kind];
  return [store.stateOf(slots, problem), store.stateOf(slots)].every((after) => {
    const changed = filledFields(store, work, values).filter((key) => values[key] !== after[key]);
    if (!changed.length || change === "replacement") return changed.length > 0;
    if (change === "edit") return work.isLostByEdit?.(values, after) ?? true;
    const isMostlyGone = changed.some((key) => values[key].length > 2 * after[key].length + 2);
    return isMostlyGone && !work.isLostByEdit;
  });
}

/** @param {Store} store @param {State} before @param {State} after @param {Change} [change] */
export const lostItems = (store, before, after, change) =>
  itemsIn(store, before).filter((item) => isLost(store, item, after, change));
