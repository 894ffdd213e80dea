// Which part of the class the teacher is looking at: the table, one group in it, or a student's paper.

import { redrawNow } from "../../../ui/redraw.js";

/**
 * @typedef {object} Desk
 * @property {string} [id] the class that `group`, `opened` and `toPrint` refer to
 * @property {string} group the kinds of the chosen group, if there is one
 * @property {number?} opened the place of the paper on show
 * @property {number[]?} toPrint the places of the papers that are printed once their fixes are found
 * @property {{entries: import("./offer.js").Entry[], problems: Record<string, number>}?} unchosen a judge's
 *   export that waits for the teacher to choose one of its problems
 */

/** @type {Desk} */
export const desk = { group: "", opened: null, toPrint: null, unchosen: null };

/** @param {Partial<Desk>} changes */
export function setDesk(changes) {
  Object.assign(desk, changes);
  redrawNow();
}

/** The places of the papers in the chosen group, or of all. @param {import("./record.js").Paper[]} papers */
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
  const focus = () => /** @type {HTMLElement?} */ (document.querySelector(next))?.focus();
  if (place === null || last === null) queueMicrotask(focus); // once the page has been redrawn
  // The table may have been scrolled far down, and a paper is read from its top.
  if (place !== null) scrollTo(0, 0);
}

/** @param {string} key */
export function press(key) {
  if (key !== "Escape" || desk.opened === null) return false;
  open(null);
  return true;
}
