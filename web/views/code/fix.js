// A tested fix, as a diff.

import { html, nothing } from "lit-html";
import { listing, withCode } from "../../ui/controls.js";
import { say, t } from "../../words.js";

/** Returns how many characters two texts share at their start, and how many more at their end.
 * @param {string | string[]} old @param {string | string[]} now */
export function commonEnds(old, now) {
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return { head, tail };
}

/** Returns one change, without its common indentation, and with the part that differs marked.
 * @param {Bridge.Change} change */
function hunk({ line, place, before, after }) {
  const lines = `${before}\n${after}`.split("\n").filter((each) => each.trim());
  const indent = Math.min(...lines.map((each) => each.search(/\S/)));
  const indentation = new RegExp(`^[ \\t]{${indent}}`, "gm");
  const [old, now] = [before, after].map((text) => [...text.replace(indentation, "")]);
  const { head, tail } = commonEnds(old, now);
  /** @param {string[]} text */
  const marked = (text) => {
    const end = text.length - tail;
    const middle = text.slice(head, end).join("");
    const differing = middle && old.length && now.length ? html`<mark>${middle}</mark>` : middle;
    return [text.slice(0, head).join(""), differing, text.slice(end).join("")];
  };
  return html`<li><small>${place || t("line_n", { n: line })}</small>
    ${old.length ? html`<del aria-label=${t("line_removed")}>${marked(old)}</del>` : nothing}
    ${now.length ? html`<ins aria-label=${t("line_added")}>${marked(now)}</ins>` : nothing}</li>`;
}

/** @param {Bridge.Fix} fix */
export const diffOf = ({ changes, note, stillFails }) =>
  html`<ul class="diff stack tight" data-testid="code-diff">${changes.map(hunk)}</ul>
    <p>${withCode(say(note))}</p>${stillFails ? listing(t("still_fails"), stillFails) : nothing}`;
