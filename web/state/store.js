// One view's state. A view reads `state`, and calls `set` or `edit`; History, Undo, saving, links
// and other tabs follow from that.
//
// Values live in "slots". Most fields have one, named as the field is. A field of per-problem work
// has one for each problem, such as "code@pta", and `state` shows that of the chosen problem.

import { isReplacing } from "../ui/editing.js";
import { redrawNow } from "../ui/redraw.js";
import { Edits } from "./undo.js";
import { isEmpty, itemsIn, lostItems, only } from "./work.js";

/**
 * @typedef {object} Field
 * @property {string} initial is left out of links, so it can never change
 * @property {RegExp} [pattern] what a link or a record may hold
 * @property {boolean} [isPrivate] it never travels in a link
 * @property {boolean} [isRetired] links no longer carry it, but an old link that does still opens
 * @property {boolean | ((link: State) => boolean)} [isKept] the user's own value stays when a link
 *   does not give one. Private fields and text are kept unless this says otherwise.
 * @property {boolean} [isAddressOnly] only the address holds it: see `shared` and `arrive` in View
 */

/** @param {string} slot */
const fieldOfSlot = (slot) => slot.split("@")[0];

export class Store {
  /** A slot that is missing has its initial value. @type {State} */
  slots = {};
  edits = new Edits((slot) => this.slots[slot] ?? this.initial[fieldOfSlot(slot)]);
  /** The problem that was chosen before this one. */
  lastProblem = "";
  onChange = () => {};
  /** Called before these are replaced. @type {(items: import("./work.js").WorkItem[]) => void} */
  onLoss = () => {};
  /** Goes to this view and makes a change there, as a step that Back takes back.
   * @type {(change: () => void) => void} */
  navigate = () => {};
  /** Called with its new value when this tab changes a field. @type {Record<string, (value: string) => void>} */
  watchers = {};

  /** @param {Record<string, Field>} fields
   * @param {Record<string, import("./work.js").WorkKind>} [works] by kind; each has the words `work_KIND`
   * @param {(state: State) => boolean} [isExample] whether the work on screen is the page's own example,
   *   which must not replace the user's */
  constructor(fields, works = {}, isExample = () => false) {
    this.fields = fields;
    this.works = works;
    this.isExample = isExample;
    this.perProblem = Object.values(works).flatMap((work) =>
      work.isPerProblem ? [...work.fields, ...(work.extras ?? [])] : [],
    );
    /** @type {State} */
    this.initial = Object.fromEntries(Object.keys(fields).map((key) => [key, fields[key].initial]));
    this.state = this.initial;
  }

  /** For typing, and for choices that replace nothing. @param {State} patch */
  set(patch) {
    this.#write(this.#carrying(patch), isReplacing ? "replacement" : "typing");
  }

  /** For whatever replaces something: the old value goes into History, and Undo brings it back.
   * @param {State} patch */
  edit(patch) {
    this.replace(this.#carrying(patch), "edit");
  }

  /** Shows `values` as one edit, with every setting that they leave out at its initial value.
   * @param {State} values */
  showLink(values) {
    const reset = only(this.initial, (key) => {
      const { isKept = !this.isSetting(key) } = this.fields[key];
      return typeof isKept === "function" ? !isKept(values) : !isKept;
    });
    this.replace(this.#carrying({ ...reset, ...values }));
  }

  /** Goes to this view and shows `values` as a link would, private ones too. @param {State} values */
  open(values) {
    this.navigate(() => this.showLink(values));
  }

  /** Like `edit`, but no work moves between problems. @param {State} patch */
  restore(patch) {
    this.replace(this.slotsOf(patch));
  }

  /** Changes `slots` as one edit. @param {State} slots @param {import("./work.js").Change} [change] */
  replace(slots, change = "replacement") {
    const changes = this.changesTo(this.slots, slots);
    if (isEmpty(changes)) return;
    // With the problem in the edit, Undo never changes work that is out of sight.
    const problem = "problem" in this.fields && { problem: this.state.problem };
    this.edits.record({ ...problem, ...changes });
    this.#write(changes, change);
  }

  undo() {
    this.#write(this.edits.undo(), "edit");
  }

  redo() {
    this.#write(this.edits.redo(), "edit");
  }

  /** The chosen problem turns out to have another name, under which its work belongs.
   * @param {string} problem */
  renameProblem(problem) {
    if (this.state.problem && this.state.problem !== problem)
      this.#write({ ...this.#movedTo(problem), problem }, "replacement");
  }

  /** Takes in values that are already saved. @param {State} slots */
  load(slots) {
    this.slots = { ...this.slots, ...slots };
    this.state = this.stateOf(this.slots);
  }

  /** Whether each tab has its own value of this field, as it has of the board and the problem.
   * @param {string} key a field or a slot */
  isSetting(key) {
    const { board, ...texts } = this.works;
    const isText = Object.values(texts).some((work) => work.fields.includes(key));
    return key in this.fields && !this.fields[key].isPrivate && !isText;
  }

  /** Whether `values` are all text of the right form. A key that is no field may hold any.
   * @param {Record<string, unknown>} values by field or by slot */
  accepts(values) {
    return Object.entries(values).every(([slot, value]) => {
      const { initial, pattern = /^/ } = this.fields[fieldOfSlot(slot)] ?? {};
      return typeof value === "string" && (value === initial || pattern.test(value));
    });
  }

  /** @param {State} slots @returns {State} */
  stateOf(slots, problem = slots.problem ?? "") {
    const state = { ...this.initial };
    for (const key in state) state[key] = slots[this.#slot(key, problem)] ?? state[key];
    return state;
  }

  /** @param {State} patch by field; keys that are no fields are dropped @returns {State} */
  slotsOf(patch, problem = patch.problem ?? this.state.problem) {
    const known = Object.entries(patch).filter(([key]) => Object.hasOwn(this.fields, key));
    return Object.fromEntries(known.map(([key, value]) => [this.#slot(key, problem), value]));
  }

  /** Returns the part of `patch` that would change `slots`. @param {State} slots @param {State} patch */
  changesTo(slots, patch) {
    return only(patch, (slot, value) => value !== (slots[slot] ?? this.initial[fieldOfSlot(slot)]));
  }

  /** @param {string} key @param {string} problem */
  #slot(key, problem) {
    return this.perProblem.includes(key) ? `${key}@${problem}` : key;
  }

  /** Returns the slots of `patch`. If it chooses a problem where none was, the work on screen goes along.
   * @param {State} patch */
  #carrying(patch) {
    const { problem } = patch;
    const hasWork = () => itemsIn(this, this.slots).some((item) => item.problem === problem);
    const carries = problem && !this.state.problem && !(this.isExample(this.state) && hasWork());
    return { ...(carries && this.#movedTo(problem)), ...this.slotsOf(patch) };
  }

  /** Returns the changes that move the chosen problem's work to another. @param {string} target */
  #movedTo(target) {
    const items = itemsIn(this, this.slots).filter((item) => item.problem === this.state.problem);
    const values = Object.assign({}, ...items.map((item) => item.values));
    const moved = only(values, (key) => this.perProblem.includes(key));
    const emptied = only(this.initial, (key) => key in moved);
    return { ...this.slotsOf(emptied), ...this.slotsOf(moved, target) };
  }

  /** @param {State} slots @param {import("./work.js").Change} change */
  #write(slots, change) {
    redrawNow();
    const changes = this.changesTo(this.slots, slots);
    if (isEmpty(changes)) return;
    const isChoice = "problem" in changes && change === "typing"; // it may carry work over other work
    const after = { ...this.slots, ...changes };
    this.onLoss(lostItems(this, this.slots, after, isChoice ? "edit" : change));
    if ("problem" in changes) this.lastProblem = this.state.problem;
    this.load(changes);
    this.onChange();
    for (const [slot, value] of Object.entries(changes)) this.watchers[slot]?.(value);
  }
}
