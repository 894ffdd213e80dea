// The live data structure of a lesson, under the names that the listing gives it.

import { html, nothing } from "lit-html";
import { keepingInSight } from "../../ui/in-sight.js";
import { t } from "../../words.js";
import { matrixOf } from "./matrix.js";

/** @typedef {import("../../board/scene.js").Scene} Scene */

const AT_AN_END = { narrow: 4, wide: 10 }; // slots of a queue that are shown

/** @param {number} place @param {Scene} scene */
const squareAt = (place, { cols }) => [Math.floor(place / cols), place % cols];

/** Rows of values, of which the one at `chosen` is lit.
 * @param {string[]} heads @param {(string | number)[][]} rows @param {number?} chosen */
function recordsOf(heads, rows, chosen) {
  /** @param {(string | number)[]} row @param {number} at */
  const line = ([index, ...values], at) =>
    html`<tr class=${at === chosen ? "top" : nothing} data-sight=${at === chosen ? "vital" : nothing}>
      <th scope="row">${index}</th>${values.map((value) => html`<td>${value === "" ? "–" : value}</td>`)}
    </tr>`;
  return html`<table class="frames">
    <thead><tr><td></td>${heads.map((head) => html`<th>${head}</th>`)}</tr></thead>
    <tbody>${rows.map(line)}</tbody>
  </table>`;
}

/** @param {Bridge.Stack} stack @param {Scene} scene */
function stackOf({ isOfCalls, top, fields, frames }, scene) {
  const rows = [...frames].reverse().map(([place, values], depth) => {
    const index = isOfCalls ? "dfs" : `${depth ? "" : "top→"}${top - depth}`;
    return [index, ...squareAt(place, scene), ...values];
  });
  return recordsOf(["r", "c", ...fields], rows, 0);
}

/** @param {Bridge.OpenList} list @param {Scene} scene */
function openListOf({ entries, best }, scene) {
  const rows = entries.map(([place, ...rating], at) => [at, ...squareAt(place, scene), ...rating]);
  return recordsOf(["r", "c", "g", "h", "f"], rows, best);
}

/** @param {Bridge.Queue} queue @param {Scene} scene */
function queueOf({ front, rear, size, slots }, scene) {
  /** @param {number[]} slot */
  const cell = ([index, place, step]) => {
    const pointers = [index === front && "front", index === rear && "rear"]
      .filter(Boolean)
      .join(" ");
    const content =
      place === undefined ? "" : html`(${squareAt(place, scene).join()})<sub>${step}</sub>`;
    const sight = index === front ? "vital" : pointers ? "" : nothing;
    // Everything happens at the two ends, so the middle of a long queue is left out.
    const [afterFront, beforeRear] = [(index - front + size) % size, (rear - index + size) % size];
    const depth = Math.min(afterFront, beforeRear - 1);
    /** @param {number} shown @param {string} when */
    const ellipsis = (shown, when) =>
      content && depth >= shown && afterFront === shown ? html`<li class=${when}>…</li>` : nothing;
    if (content && depth >= AT_AN_END.wide) return ellipsis(AT_AN_END.wide, "when-wide");
    return html`${ellipsis(AT_AN_END.narrow, "when-narrow")}
      <li class="${content ? "filled" : ""} ${pointers ? "pointed" : ""} ${depth < AT_AN_END.narrow ? "" : "when-wide"}"
        data-sight=${sight}><small>${pointers || index}</small>${content}</li>`;
  };
  return html`<ol class="slots">${slots.map(cell)}</ol>`;
}

/** @param {Bridge.Table} table @param {Bridge.Frame} frame @param {Scene} scene */
function tableOf({ rows }, { here, pair }, { cols, rises }) {
  /** @param {string} count @param {number} place */
  const cell = (count, place) => {
    const kind = place === here ? "top" : pair.includes(place) ? "filled" : null;
    const sight = place === here ? "vital" : kind ? "" : nothing;
    return html`<td class=${kind ?? nothing} data-sight=${sight}>${count}</td>`;
  };
  const lines = rows.map(
    (counts, row) =>
      html`<tr><th scope="row">${row}</th>${counts.map((count, col) => cell(count, row * cols + col))}</tr>`,
  );
  return html`<table class="frames counts">
    <thead><tr><td></td>${rows[0].map((_, col) => html`<th>${col}</th>`)}</tr></thead>
    <tbody>${rises ? lines.reverse() : lines}</tbody>
  </table>`;
}

/** What kind of thing the structure is. @param {Bridge.Frame["structure"]} structure */
export const structureName = (structure) =>
  t(
    structure.kind === "stack" && structure.isOfCalls
      ? "structure_calls"
      : `structure_${structure.kind}`,
  );

/** A structure's name in the listing, and its picture. @param {Bridge.Frame} frame @param {Scene} scene */
function partsOf(frame, scene) {
  const { structure } = frame;
  switch (structure.kind) {
    case "stack":
      return [structure.isOfCalls ? "" : "stack", stackOf(structure, scene)];
    case "queue":
      return [`queue[${structure.size}]`, queueOf(structure, scene)];
    case "open":
      return ["open_list", openListOf(structure, scene)];
    case "table":
      return ["f", tableOf(structure, frame, scene)];
    case "matrix":
      return ["d", matrixOf(structure)];
  }
}

/** @param {Bridge.Frame} frame @param {Scene} scene */
export function structureOf(frame, scene) {
  const [name, picture] = partsOf(frame, scene);
  return html`<figure class="structure" data-testid="structure">
    <figcaption>${structureName(frame.structure)} <code>${name}</code></figcaption>
    <div class="scroller" tabindex="0" ${keepingInSight(frame)}>${picture}</div>
  </figure>`;
}
