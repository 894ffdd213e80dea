// "‹ route 3 of 108 ›", for numbers of any length.

import { html, nothing } from "lit-html";
import { t } from "../words.js";
import { bigNumber, button, fieldOf } from "./controls.js";
import { icon } from "./icons.js";

/** @param {string} label @param {string} number from 1 @param {string?} total null if it is not known
 * @param {(number: string) => void} set */
export function stepper(label, number, total, set) {
  /** @param {bigint} wanted */
  const go = (wanted) => {
    const capped = total !== null && wanted > BigInt(total) ? BigInt(total) : wanted;
    set(String(capped < 1n ? 1n : capped));
  };
  /** @param {Event} event */
  const onChange = (event) => {
    const digits = fieldOf(event).value.normalize("NFKC").replace(/[\s,]/g, "");
    fieldOf(event).value = number; // until the new one is shown
    if (/^\d+$/.test(digits)) go(BigInt(digits));
  };
  const isLong = total !== null && total.length > 12;
  /** @param {string} digits */
  const outOf = (digits) => html`<span>${t("of")} ${bigNumber(digits)}</span>`;
  return html`<div class="stepper row tight" role="group" aria-label=${label}>
    ${button(icon("back"), () => go(BigInt(number) - 1n), { label: t("previous"), disabled: number === "1" })}
    <label>${label} <input type="text" inputmode="numeric" size=${Math.min(12, Math.max(2, (total ?? number).length))}
      .value=${number} @change=${onChange} /></label>
    ${total === null || isLong ? nothing : outOf(total)}
    ${button(icon("forward"), () => go(BigInt(number) + 1n), { label: t("next"), disabled: number === total })}
    ${isLong ? outOf(total) : nothing}
  </div>`;
}
