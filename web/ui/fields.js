// The parts of the views' forms. Those that take a store show one of its fields, and set it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Store } from "../state/store.js";
import { fieldOf, withValue } from "./controls.js";
import { textBox } from "./text-box.js";

/** @typedef {string[][]} Choices Each is a value and its label. */

/** Returns a store for choices that are neither saved nor linked. @param {State} initials */
export const unsavedStore = (initials) =>
  new Store(
    Object.fromEntries(Object.keys(initials).map((key) => [key, { initial: initials[key] }])),
  );

/** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => void} set */
export const toggle = (label, isOn, set) =>
  html`<label class="toggle"><input type="checkbox" .checked=${live(isOn)}
    @change=${(/** @type {Event} */ event) => set(fieldOf(event).checked)} />${label}</label>`;

/** Returns a toggle for a field of the state that is "1" or "0".
 * @param {string} label @param {Store} store @param {string} key @param {State} [alsoSet] */
export const flag = (label, store, key, alsoSet) =>
  toggle(label, store.state[key] === "1", (isOn) =>
    store.set({ [key]: isOn ? "1" : "0", ...alsoSet }),
  );

/** @param {string} label @param {string} value @param {Choices} choices @param {(value: string) => void} set */
export const select = (label, value, choices, set) =>
  html`<label class="field"><span>${label}</span>
    <select aria-label=${label} @change=${withValue(set)}>
      ${choices.map(([each, text]) => html`<option value=${each} .selected=${live(each === value)}>${text}</option>`)}
    </select></label>`;

/** Returns a row of radio buttons.
 * @param {string} label @param {string} value @param {Choices} choices @param {(value: string) => void} set */
export function segments(label, value, choices, set) {
  const buttons = choices.map(
    ([each, text]) => html`<label><input type="radio" name=${label} .checked=${live(each === value)}
      @change=${() => set(each)} /><span>${text}</span></label>`,
  );
  return html`<div class="segments" role="radiogroup" aria-label=${label}>${buttons}</div>`;
}

/** @param {string} label @param {string} value @param {(value: string) => void} set
 * @param {{placeholder?: string, type?: string}} [options] */
export const textField = (label, value, set, { placeholder, type } = {}) =>
  html`<label class="field"><span>${label}</span><input type=${type ?? "text"} autocomplete="off" autocapitalize="off"
    spellcheck="false" placeholder=${placeholder ?? nothing} .value=${value} @input=${withValue(set)} /></label>`;

/** @param {Store} store @param {string} key */
const setter = (store, key) => (/** @type {string} */ value) => store.set({ [key]: value });

/** @param {string} label @param {Store} store @param {string} key @param {State} choices each value's label */
export const selectFor = (label, store, key, choices) =>
  select(label, store.state[key], Object.entries(choices), setter(store, key));

/** @param {string} label @param {Store} store @param {string} key @param {State} choices each value's label */
export const segmentsFor = (label, store, key, choices) =>
  segments(label, store.state[key], Object.entries(choices), setter(store, key));

/** @param {string} label @param {Store} store @param {string} key @param {string} placeholder */
export const textFieldFor = (label, store, key, placeholder) =>
  textField(label, store.state[key], setter(store, key), { placeholder });

/** @param {string} label @param {Store} store @param {string} key
 * @param {Partial<Parameters<typeof textBox>[0]>} options */
export const textBoxFor = (label, store, key, options) =>
  textBox({ label, text: store.state[key], set: setter(store, key), ...options });

/** Returns the line above a box, with its label and its buttons. @param {string} label @param {Markup[]} buttons */
export const labelRow = (label, ...buttons) =>
  html`<div class="row spread"><span class="label">${label}</span><div class="row">${buttons}</div></div>`;

/** Returns a button for choosing several files, or a folder.
 * @param {string} label @param {string} testId @param {(files: File[]) => void} use */
export function filesButton(label, testId, use, isFolder = false) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const choose = ({ currentTarget: field }) => {
    if (field.files?.length) use([...field.files]);
    field.value = ""; // so that the same file can be opened again, once it is fixed
  };
  return html`<label class="file-button">${label}<input type="file" multiple
    ?webkitdirectory=${isFolder} data-testid=${testId} @change=${choose} /></label>`;
}
