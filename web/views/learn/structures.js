// The live data structure of a lesson, under the names that the listing gives it.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { currentPalette } from "../../board/palette.js";
import { keepingInSight } from "../../ui/in-sight.js";
import { t } from "../../words.js";

/** @typedef {import("../../board/scene.js").Scene} Scene */

const NAMES = { stack: "stack", calls: "", open: "open_list", table: "f", matrix: "d" };
const AT_AN_END = { narrow: 4, wide: 10 }; // slots of a queue that are shown
const MATRIX_PIXELS = 720;
const MOST_NUMBERED = 30;
const FARTHEST_COLOURED = 8;

/** @param {string} kind its class @param {string[]} heads @param {Markup[]} lines */
const tableOf = (kind, heads, lines) =>
  html`<table class=${kind}>
    <thead><tr><td></td>${heads.map((head) => html`<th>${head}</th>`)}</tr></thead><tbody>${lines}</tbody>
  </table>`;

/** Returns a stack or a list. @param {Bridge.Records} records */
function recordsOf({ heads, rows, current }) {
  /** @param {(string | number)[]} row @param {number} at */
  const line = ([label, ...values], at) =>
    html`<tr class=${at === current ? "top" : nothing} data-sight=${at === current ? "vital" : nothing}>
      <th scope="row">${label}</th>${values.map((value) => html`<td>${value === "" ? "–" : value}</td>`)}
    </tr>`;
  return tableOf("frames", heads, rows.map(line));
}

/** @param {Bridge.Records} counts @param {Bridge.Frame} frame @param {Scene} scene */
function pawnTableOf({ heads, rows }, { here, pair }, { cols, rises }) {
  /** @param {string | number} count @param {number} place */
  const cell = (count, place) => {
    if (place === here) return html`<td class="top" data-sight="vital">${count}</td>`;
    if (pair.includes(place)) return html`<td class="filled" data-sight>${count}</td>`;
    return html`<td>${count}</td>`;
  };
  /** @param {(string | number)[]} values @param {number} row */
  const line = ([label, ...counts], row) =>
    html`<tr><th scope="row">${label}</th>${counts.map((count, col) => cell(count, row * cols + col))}</tr>`;
  return tableOf("frames counts", heads, rises ? rows.map(line).reverse() : rows.map(line));
}

/** @param {Bridge.Queue} queue */
function queueOf({ ends, size, slots }) {
  /** @param {number[]} slot */
  const cell = ([index, row, col, step]) => {
    const pointers = ["front", "rear"].filter((end) => ends[end] === index).join(" ");
    const content = row === undefined ? "" : html`(${row},${col})<sub>${step}</sub>`;
    const sight = index === ends.front ? "vital" : "";
    // Everything happens at the two ends, so the middle of a long queue is left out.
    const afterFront = (index - ends.front + size) % size;
    const depth = Math.min(afterFront, ((ends.rear - index + size) % size) - 1);
    /** @param {number} shown @param {string} when */
    const ellipsis = (shown, when) =>
      content && depth >= shown && afterFront === shown ? html`<li class=${when}>…</li>` : nothing;
    if (content && depth >= AT_AN_END.wide) return ellipsis(AT_AN_END.wide, "when-wide");
    return html`${ellipsis(AT_AN_END.narrow, "when-narrow")}
      <li class="${content ? "filled" : ""} ${pointers ? "pointed" : ""} ${depth < AT_AN_END.narrow ? "" : "when-wide"}"
        data-sight=${pointers ? sight : nothing}><small>${pointers || index}</small>${content}</li>`;
  };
  return html`<ol class="slots">${slots.map(cell)}</ol>`;
}

/** Floyd's matrix is too large for a table, so it is painted. @param {Bridge.Matrix} matrix */
function matrixOf(matrix) {
  const paint = () =>
    ref((canvas) => canvas instanceof HTMLCanvasElement && paintMatrix(canvas, matrix));
  const label = t("matrix_label", { side: matrix.side, n: matrix.improved.length });
  return html`<canvas class="matrix" role="img" aria-label=${label} ${guard([matrix, currentPalette()], paint)}>
    </canvas><p class="hint">${t("matrix_hint")}</p>`;
}

/** @param {HTMLCanvasElement} canvas @param {Bridge.Matrix} matrix */
function paintMatrix(canvas, { side, middle, table, improved }) {
  const cell = Math.floor(MATRIX_PIXELS / side);
  canvas.width = canvas.height = cell * side;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { css } = currentPalette();
  const [accent, ink, paper] = [css("accent"), css("ink"), css("card")];
  const heats = Array.from({ length: FARTHEST_COLOURED }, (_, level) => css(`heat-${level}`));
  const colours = [paper, ...heats];
  const isImproved = new Set(improved);
  pen.font = `${0.6 * cell}px system-ui`;
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  table.forEach((moves, at) => {
    const [x, y] = [(at % side) * cell, Math.floor(at / side) * cell];
    pen.fillStyle = isImproved.has(at) ? accent : colours[Math.min(moves + 1, FARTHEST_COLOURED)];
    pen.fillRect(x, y, cell, cell);
    if (side > MOST_NUMBERED) return;
    pen.fillStyle = isImproved.has(at) ? paper : ink;
    pen.fillText(moves < 0 ? "∞" : String(moves), x + cell / 2, y + cell / 2);
  });
  Object.assign(pen, { strokeStyle: ink, lineWidth: 2 });
  pen.strokeRect(middle * cell, 0, cell, side * cell);
  pen.strokeRect(0, middle * cell, side * cell, cell);
}

/** @param {Bridge.Frame} frame @param {Scene} scene */
function pictureOf(frame, scene) {
  const { structure } = frame;
  if (structure.kind === "queue") return queueOf(structure);
  if (structure.kind === "matrix") return matrixOf(structure);
  return structure.kind === "table" ? pawnTableOf(structure, frame, scene) : recordsOf(structure);
}

/** @param {Bridge.Frame} frame @param {Scene} scene */
export function structureOf(frame, scene) {
  const { structure } = frame;
  const name = structure.kind === "queue" ? `queue[${structure.size}]` : NAMES[structure.kind];
  return html`<figure class="structure" data-testid="structure">
    <figcaption>${t(`structure_${structure.kind}`)} <code>${name}</code></figcaption>
    <div class="scroller" tabindex="0" ${keepingInSight(frame)}>${pictureOf(frame, scene)}</div>
  </figure>`;
}
