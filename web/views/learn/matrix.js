// Floyd's matrix, which is too large for a table, as a picture.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { currentPalette } from "../../board/palette.js";
import { t } from "../../words.js";

const MATRIX_PIXELS = 720;
const MOST_NUMBERED = 30;
const FARTHEST_COLOURED = 8;

/** @param {Bridge.Matrix} matrix */
export function matrixOf(matrix) {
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
  const colours = [
    css("card"),
    ...Array.from({ length: FARTHEST_COLOURED }, (_, level) => css(`heat-${level}`)),
  ];
  const [accent, ink, paper] = [css("accent"), css("ink"), css("card")];
  const isImproved = new Set(improved);
  Object.assign(pen, {
    font: `${0.6 * cell}px system-ui`,
    textAlign: "center",
    textBaseline: "middle",
  });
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
