// The key to the colours on the board.

import { html } from "lit-html";

/** @param {Markup[]} swatches */
export const keyRow = (...swatches) => html`<p class="legend row centred">${swatches}</p>`;

/** Returns a key with a ramp of colours. @param {string} least @param {string} most @param {Markup[]} more */
export const legend = (least, most, ...more) =>
  keyRow(html`<span>${least}<i class="ramp" aria-hidden="true"></i>${most}</span>`, ...more);

/** @param {string} kind @param {string} sign @param {string} text */
export const swatch = (kind, sign, text) =>
  html`<span><i class="swatch ${kind}" .style=${`--colour: var(--${kind})`}
    aria-hidden="true">${sign}</i>${text}</span>`;
