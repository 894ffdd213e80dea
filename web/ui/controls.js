// The small controls that every view is made of.

import { html, nothing } from "lit-html";
import { engine } from "../engine/client.js";
import { say, t } from "../words.js";
import { caution } from "./query.js";
import { redrawNow } from "./redraw.js";

/** @param {Event} event */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** Returns a listener that hands a field's value to `set`. @param {(value: string) => void} set */
export const withValue = (set) => (/** @type {Event} */ event) => set(fieldOf(event).value);

/** @param {Markup} content @param {() => void} action
 * @param {{label?: string, kind?: "primary" | "quiet", disabled?: boolean, testId?: string}} [options] */
export const button = (content, action, { label, kind, disabled, testId } = {}) =>
  html`<button type="button" class=${kind ?? nothing} aria-label=${label ?? nothing} title=${label ?? nothing}
    data-testid=${testId ?? nothing} ?disabled=${disabled} @click=${() => action()}>${content}</button>`;

/** Returns a remark with a button that acts on it. @param {Key} key @param {Markup} action */
export const offer = (key, action) => html`<p class="row remark">${t(key)} ${action}</p>`;

/** @param {Store} store */
export const undoButtons = (store) => [
  button(t("undo"), () => store.undo(), { kind: "quiet", disabled: !store.edits.done.length }),
  store.edits.undone.length ? button(t("redo"), () => store.redo(), { kind: "quiet" }) : nothing,
];

/** Offers the previous problem's text when this problem has none. It may have been pasted under the wrong one.
 * @param {Store} store @param {"program" | "input"} kind */
export function leftBehind(store, kind) {
  const { fields, extras = [] } = store.works[kind];
  const last = store.stateOf(store.slots, store.lastProblem);
  if (!store.lastProblem || store.state[fields[0]] || !last[fields[0]]) return nothing;
  const bring = () =>
    store.edit(Object.fromEntries([...fields, ...extras].map((key) => [key, last[key]])));
  return offer(`${kind}_left`, button(t("copy_here"), bring));
}

/** The folds that are open. @type {Set<Key>} */
export const unfolded = new Set();

/** Returns a collapsible section. Its content is rendered, and so calls Python, only while it is open.
 * @param {Key} key @param {() => Markup} content */
export function fold(key, content) {
  const isOpen = unfolded.has(key);
  /** @param {Event} event */
  const flip = (event) => {
    event.preventDefault();
    if (!unfolded.delete(key)) unfolded.add(key);
    if (caution.level === "try") caution.level = "none"; // the user asked for this work, not a link
    redrawNow();
  };
  return html`<details ?open=${isOpen}><summary @click=${flip}>${t(key)}</summary>
    ${isOpen ? html`<div class="stack">${content()}</div>` : nothing}</details>`;
}

/** Returns folds of one kind, side by side under their name. Each opens beneath its line.
 * @param {Key} key @param {Markup[]} members */
export const foldGroup = (key, ...members) =>
  html`<div class="folds" role="group" aria-label=${t(key)}>
    <p class="label" aria-hidden="true">${t(key)}</p>${members}</div>`;

/** @param {number?} fraction */
export const progressBar = (fraction) =>
  html`<progress aria-label=${t("progress")} value=${fraction ?? nothing}></progress>`;

/** @param {import("../engine/client.js").Failure} error */
export const failureText = (error) =>
  error.text
    ? say(error.text)
    : html`${t("bug")} <code>${error.detail?.trim().split("\n").pop()}</code>`;

/** Returns what is shown while a query has no answer: progress, an error, or a way to go on.
 * @param {import("./query.js").AnyQuery} query */
export function pending(query) {
  const { status, error } = query;
  if (error)
    return html`<p class=${error.kind === "undecided" ? "remark" : "error"} role="alert">${failureText(error)}</p>`;
  if (status === "held") return offer("held", button(t("go_on"), query.run, { kind: "primary" }));
  if (status === "cancelled") return offer("cancelled", button(t("retry"), query.run));
  if (status !== "working") return nothing;
  if (engine.status !== "ready") return hint(t("waiting_for_python"));
  if (!query.isSlow) return nothing;
  return html`<p class="row">${progressBar(query.progress)} ${button(t("cancel"), query.cancel)}</p>`;
}

/** Returns a count, with its digits grouped, or in a box of its own if it has very many.
 * @param {string} digits */
export const bigNumber = (digits) =>
  digits.length <= 24
    ? digits.replace(/\B(?=(\d{3})+$)/g, ",")
    : html`<span class="digits" tabindex="0">${digits}</span>`;

/** Returns `text` with its `backticked` parts set as code. @param {string} text */
export const withCode = (text) =>
  text.split("`").map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));

/** Returns a box for a program's input or output.
 * @param {string} label @param {Markup} text @param {Markup} [directive] for the box, such as `keepingInSight` */
export const listing = (label, text, directive) =>
  html`<figure class="listing"><figcaption>${label}</figcaption><pre tabindex="0" ${directive}>${text}</pre></figure>`;

/** Returns a verdict, in green or in red. @param {boolean} isGood @param {Markup} text */
export const ruling = (isGood, text) =>
  html`<p class="verdict ${isGood ? "good" : "bad"}">${text}</p>`;

/** Returns a line of small print. @param {Markup} text */
export const hint = (text) => html`<p class="hint">${text}</p>`;

/** Returns a highlighted note. @param {Markup} text */
export const remark = (text) => html`<p class="remark">${text}</p>`;
