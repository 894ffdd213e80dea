// An action uses what is on screen. Python reads some edits, such as a typed size or an opened file,
// before they reach the state, and so a click that comes meanwhile waits for them.

import { redrawNow, redrawSoon } from "./redraw.js";

/** @type {Set<unknown>} */
const unfinished = new Set();
/** @type {(() => void)[]} */
const waiting = [];

/** Whether Python is still reading an edit. */
export const isEditing = () => unfinished.size > 0;

export let isReplacing = false;

/** Calls `action`, and has a store treat each `set` in it as a replacement, not as typing. Text boxes
 * need this, since they are given one function for both. Within a replacement, all is a replacement.
 * @param {() => void} action */
export function replacing(action, isReplacement = true) {
  const wasReplacing = isReplacing;
  isReplacing ||= isReplacement;
  try {
    action();
  } finally {
    isReplacing = wasReplacing;
  }
}

/** Actions wait from now until the function that this returns is called. */
export function beginEdit() {
  const finish = () => {
    if (unfinished.delete(finish)) setTimeout(resume); // after the page has been drawn anew
  };
  unfinished.add(finish);
  redrawSoon();
  return finish;
}

/** Actions wait until `work` has settled. @template T @param {Promise<T>} work */
export const editing = (work) => work.finally(beginEdit());

/** @param {() => void} action */
export function afterEdits(action) {
  if (isEditing() || waiting.length) waiting.push(action);
  else action();
}

let isResuming = false;

function resume() {
  redrawNow();
  if (isEditing() || !waiting.length) return;
  isResuming = true;
  waiting.shift()?.();
  isResuming = false;
  setTimeout(resume);
}

/** For the capture phase of a click. The button is clicked again later, by when it has been given
 * the handler of the new state. @param {MouseEvent} event */
export function holdClick(event) {
  const control =
    event.target instanceof Element && event.target.closest("main button, .share button");
  if (!(control instanceof HTMLElement) || isResuming) return;
  // On a phone a tap leaves the focus in the field, which then does not report its text.
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.type === "text") field.blur();
  if (!isEditing() && !waiting.length) return;
  event.stopImmediatePropagation();
  // By then the same element may have become another button, such as Try again for Cancel.
  const label = control.textContent;
  waiting.push(() => control.textContent === label && control.click());
}
