// The live data structure of a lesson, under the names that the listing gives it.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { themeColour } from "../../board/squares-image.js";
import { keepingInSight } from "../../ui/in-sight.js";
import { t } from "../../words.js";

const AT_AN_END = { narrow: 4, wide: 10 }; // slots of a queue that are shown
const MATRIX_PIXELS = 720;
const MOST_NUMBERED = 30;
const FARTHEST_COLOURED = 8;

/** Returns a table whose `rows` each begin with a heading. The row `current` is highlighted.
 * @param {Markup[]} heads @param {Markup[][]} rows @param {number?} [current] */
export function tableOf(heads, rows, current) {
  /** @param {Markup[]} row @param {number} at */
  const line = ([label, ...values], at) =>
    html`<tr class=${at === current ? "top" : nothing} data-sight=${at === current ? "vital" : nothing}>
      <th scope="row">${label}</th>${values.map((value) => html`<td>${value}</td>`)}</tr>`;
  return html`<table><thead><tr>${heads.map((head) => (head ? html`<th>${head}</th>` : html`<td></td>`))}</tr></thead>
    <tbody>${rows.map(line)}</tbody></table>`;
}

/** @param {Bridge.Records} counts @param {Bridge.Frame} frame @param {Scene} scene */
function pawnTableOf({ heads, rows }, { here, pair }, { cols, rises }) {
  /** @param {string | number} count @param {number} place */
  const cell = (count, place) => {
    if (place === here) return html`<div class="top" data-sight="vital">${count}</div>`;
    return pair.includes(place) ? html`<div class="filled" data-sight>${count}</div>` : count;
  };
  /** @param {(string | number)[]} values @param {number} row */
  const line = (values, row) => values.map((n, at) => (at ? cell(n, row * cols + at - 1) : n));
  return tableOf(heads, rises ? rows.map(line).reverse() : rows.map(line));
}

/** @param {Bridge.ShownQueue} queue */
function queueOf({ front, rear, size, slots }) {
  const items = slots.map(([index, row, col, step]) => {
    const pointers = `${index === front ? "front" : ""} ${index === rear ? "rear" : ""}`.trim();
    const content = row === undefined ? "" : html`(${row},${col})<sub>${step}</sub>`;
    const sight = index === front ? "vital" : "";
    // Everything happens at the two ends, so the middle of a long queue is left out.
    const afterFront = (index - front + size) % size;
    const depth = Math.min(afterFront, ((rear - index + size) % size) - 1);
    /** @param {number} shown @param {string} when */
    const ellipsis = (shown, when) =>
      content && depth >= shown && afterFront === shown ? html`<li class=${when}>…</li>` : nothing;
    if (content && depth >= AT_AN_END.wide) return ellipsis(AT_AN_END.wide, "when-wide");
    return html`${ellipsis(AT_AN_END.narrow, "when-narrow")}
      <li class="${content ? "filled" : ""} ${pointers ? "pointed" : ""} ${depth < AT_AN_END.narrow ? "" : "when-wide"}"
        data-sight=${pointers ? sight : nothing}><small>${pointers || index}</small>${content}</li>`;
  });
  return html`<ol class="slots">${items}</ol>`;
}

/** Floyd's matrix is too large for a table, so it is painted. @param {Bridge.Matrix} matrix */
function matrixOf(matrix) {
  const paint = () =>
    ref((canvas) => canvas instanceof HTMLCanvasElement && paintMatrix(canvas, matrix));
  const label = t("matrix_label", { side: matrix.side, n: matrix.improved.length });
  return html`<canvas class="matrix" role="img" aria-label=${label} ${guard([matrix, themeColour("ink")], paint)}>
    </canvas><p class="hint">${t("matrix_hint")}</p>`;
}

/** @param {HTMLCanvasElement} canvas @param {Bridge.Matrix} matrix */
function paintMatrix(canvas, { side, middle, table, improved }) {
  const cell = Math.floor(MATRIX_PIXELS / side);
  canvas.width = canvas.height = cell * side;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [accent, ink, paper] = ["accent", "ink", "card"].map(themeColour);
  const heats = Array.from({ length: FARTHEST_COLOURED }, (_, at) => themeColour(`heat-${at}`));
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

/** Returns the structure's name in the listing, and its picture. @param {Bridge.Frame} frame @param {Scene} scene */
function drawn(frame, scene) {
  const { structure } = frame;
  if (structure.kind === "queue") return [`queue[${structure.size}]`, queueOf(structure)];
  if (structure.kind === "matrix") return ["d", matrixOf(structure)];
  if (structure.kind === "table") return ["f", pawnTableOf(structure, frame, scene)];
  const { kind, heads, rows, current } = structure;
  return [{ stack: "stack", calls: "", open: "open_list" }[kind], tableOf(heads, rows, current)];
}

/** @param {Bridge.Frame} frame @param {Scene} scene */
export function structureOf(frame, scene) {
  const [name, picture] = drawn(frame, scene);
  return html`<figure class="structure" data-testid="structure">
    <figcaption>${t(`structure_${frame.structure.kind}`)} <code>${name}</code></figcaption>
    <div class="scroller frames" tabindex="0" ${keepingInSight(frame)}>${picture}</div>
  </figure>`;
}
