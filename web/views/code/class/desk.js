// What the teacher is doing with the stored class: marking it, and looking at a group or at a student's paper.

import { engine } from "../../../engine/client.js";
import { download } from "../../../runners/clang/download.js";
import { redrawNow, redrawSoon } from "../../../ui/redraw.js";
import { problemOf } from "../../judge/state.js";
import { Machine } from "../machine.js";
import { store } from "../state.js";
import { gather } from "./files.js";
import { accepted } from "./offer.js";
import { scrollTo } from "./paper.js";
import { forPython, newId, stateWith, storedClass } from "./record.js";

/**
 * @typedef {import("./files.js").Entry} Entry
 * @typedef {import("./record.js").Class} Class
 *
 * @typedef {object} Desk
 * @property {Marking?} marking
 * @property {string} [id] the class that `group`, `opened` and `toPrint` refer to
 * @property {string} group the kinds of the chosen group, if there is one
 * @property {number?} opened the place of the paper on show
 * @property {number[]?} toPrint the places of the papers that are printed once their fixes are found
 * @property {{entries: Entry[], problems: Bridge.ExportedProblem[]}?} undecided a judge's export
 *   that waits for the teacher to choose one of its problems
 */

/** @type {Desk} */
export const desk = { marking: null, group: "", opened: null, toPrint: null, undecided: null };

export const chosenProblem = () =>
  store.state.problem ? problemOf(store.state, store.state.problem) : null;

/** Marks the waiting papers in turn, and stores each result. It goes on while other views are shown. */
class Marking {
  machine = new Machine();
  /** The place of the paper that is being marked; null once marking has ended. @type {number?} */
  at = null;
  #cancel = () => {};

  /** @param {string} id of the class. Undo, or another tab, may put another class in its place. */
  constructor(id) {
    this.id = id;
    this.#markNext();
  }

  stop = () => {
    this.#cancel();
    this.at = null;
    redrawSoon();
  };

  /** @param {string} [trouble] why the last try at the same paper failed */
  #markNext(trouble = "") {
    const marked = storedClass();
    const at = marked?.papers.findIndex(({ result }) => !result) ?? -1;
    if (marked?.id !== this.id || at < 0) return this.stop();
    const { file, code } = marked.papers[at];
    const args = { ...marked.problem, file, code: code ?? "", trouble };
    const job = engine.call("marking.mark", args, { onAsk: (each) => this.machine.answer(each) });
    this.#cancel = job.cancel;
    this.at = at;
    job.then(
      (result) => this.#keep(at, result),
      (error) => (trouble ? this.stop() : this.#markNext(error.detail || error.code)),
    );
  }

  /** If the compiler could not be fetched, the paper goes on waiting.
   * @param {number} at @param {Bridge.Result} result */
  #keep(at, result) {
    const marked = storedClass();
    if (marked?.id !== this.id || this.machine.trouble !== null) return this.stop();
    const papers = [...marked.papers];
    papers[at] = { ...papers[at], result };
    store.set(stateWith({ ...marked, papers }));
    this.#markNext();
    redrawNow();
  }
}

/** Mark the papers that wait. @param {string} id */
export function markWaiting(id) {
  desk.marking?.stop();
  setDesk({ marking: new Marking(id) });
}

/** Store a class, and mark the papers that wait if it has a problem. @param {Omit<Class, "id">} marked */
function begin(marked) {
  const id = newId();
  store.edit(stateWith({ ...marked, id }));
  if (marked.problem) markWaiting(id);
}

/** Mark every program again, for the problem that is chosen. @param {Class} marked */
export function markAgain(marked) {
  const papers = marked.papers.map((paper) =>
    paper.code === null ? paper : { ...paper, result: null },
  );
  begin({ ...marked, papers, problem: chosenProblem() });
}

/** Returns `paper` with `old` as an earlier attempt. An unchanged program keeps its result.
 * @param {import("./record.js").Paper | undefined} old @param {Bridge.Paper} paper */
function withHistory(old, paper) {
  if (!old) return paper;
  const { earlier = [], ...last } = old;
  return old.code === paper.code && old.file === paper.file
    ? { ...paper, result: old.result, earlier }
    : { ...paper, earlier: [...earlier, last] };
}

/** Add files to the class, or begin one with them.
 * @param {Entry[]} entries @param {string} [chosen] which problem of a judge's export to mark */
export function take(entries, chosen) {
  const before = storedClass();
  const args = {
    known: forPython(before?.papers ?? []),
    exported: chosen ?? before?.exported ?? "",
  };
  gather(entries, args, ({ problems, problem, papers, passedOver }) => {
    const old = storedClass();
    if (old?.id !== before?.id) return take(entries, chosen);
    desk.undecided = problem === null ? { entries, problems } : null;
    if (problem === null) return open(null);
    const known = old?.papers ?? [];
    const all = papers.map((paper, at) => (paper ? withHistory(known[at], paper) : known[at]));
    begin({
      ...old,
      problem: old ? old.problem : chosenProblem(),
      papers: all,
      exported: problem || args.exported,
      passedOver: [...new Set([...(old?.passedOver ?? []), ...passedOver])],
    });
  });
}

export function follow() {
  if (accepted.length) take(accepted.splice(0));
  const id = storedClass()?.id;
  if (desk.id !== id) Object.assign(desk, { id, group: "", opened: null, toPrint: null });
  if (desk.marking && desk.marking.id !== id) {
    desk.marking.stop();
    desk.marking = null;
  }
  if (download.isKept === null) download.look();
}

/** @param {Partial<Desk>} changes */
export function setDesk(changes) {
  Object.assign(desk, changes);
  redrawNow();
}

/** The places of the papers in the group that is chosen, or of all. @param {Bridge.Paper[]} papers */
export const placesIn = (papers) =>
  [...papers.keys()].filter(
    (place) => !desk.group || papers[place].result?.row.kinds.join(" ") === desk.group,
  );

/** How many steps of the browser's history lie between the table and what is on show. */
let steps = 0;

/** A paper looks like a page of its own, so Back must lead to the class and not out of the view. */
function closeOnBack() {
  if (steps) return;
  steps = 1;
  history.pushState(history.state, "");
  const back = () => {
    if (--steps) return;
    removeEventListener("popstate", back);
    if (desk.opened !== null) open(null);
  };
  addEventListener("popstate", back);
}

/** Notes that the paper is left for the editor, from which Back returns to it. */
export const leaveForEditor = () => steps++;

/** Shows a paper, or the table. The focus goes along, and returns to its row. @param {number?} place */
export function open(place) {
  const last = desk.opened;
  if (place !== null) closeOnBack();
  setDesk({ opened: place });
  const next = place === null ? `[data-place="${last}"] button` : ".paper-bar h2";
  if (place === null || last === null)
    /** @type {HTMLElement?} */ (document.querySelector(next))?.focus();
  if (place === null) return;
  const result = storedClass()?.papers[place].result;
  scrollTo(result?.row.line ?? result?.finding?.causes[0]?.line ?? 1);
  // The table may have been scrolled far down, and a paper is read from its top.
  window.scrollTo(0, 0);
}

/** @param {string} key */
export function press(key) {
  if (key !== "Escape" || desk.opened === null) return false;
  open(null);
  return true;
}
