// The parts of the views' forms. Most show one field of a store, and set it when they are used.

import { html } from "lit-html";
import { Store } from "../state/store.js";
import { segments, select, textField } from "./controls.js";
import { textBox } from "./text-box.js";

/** Returns a store for choices that are neither saved nor linked. @param {State} initials */
export const unsavedStore = (initials) =>
  new Store(
    Object.fromEntries(Object.keys(initials).map((key) => [key, { initial: initials[key] }])),
  );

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
