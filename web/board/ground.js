// The empty board as SVG, with its axes. A square is 100 units.

import { nothing, svg } from "lit-html";
import { GLYPHS } from "./glyphs.js";
import { flipRow } from "./scene.js";

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, at) => at);

/** @param {string} character @param {number} scale @param {number} [x] @param {number} [y] */
export const glyph = (character, scale, x = 0, y = 0) =>
  svg`<path class="glyph" transform="translate(${x} ${y}) scale(${scale})" d=${GLYPHS[character]} />`;

const RANKS = range(10).map((y) => `M0 ${100 * y}h800`);
const FILES = range(9).map((x) => (x % 8 ? `M${100 * x} 0v400m0 100v400` : `M${100 * x} 0v900`));
const PALACES = [0, 700].map((y) => `M300 ${y}l200 200m0 -200l-200 200`);
// The cannons' and the soldiers' points have a small angle in each corner that is on the board.
const CORNERS = range(10).flatMap((y) => {
  const files = { 2: [1, 7], 3: [0, 2, 4, 6, 8] }[Math.min(y, 9 - y)] ?? [];
  /** @param {number} x @param {number} dx */
  const side = (x, dx) =>
    [-1, 1].map((dy) => `M${100 * x + 22 * dx} ${100 * y + 8 * dy}h${-14 * dx}v${14 * dy}`);
  return files.flatMap((x) => [...(x > 0 ? side(x, -1) : []), ...(x < 8 ? side(x, 1) : [])]);
});

const XIANGQI = svg`
  <g fill="none" stroke="var(--wood-line)">
    <rect x="-11" y="-11" width="822" height="922" stroke-width="5" />
    <path d=${[...RANKS, ...FILES, ...PALACES, ...CORNERS].join("")} stroke-width="2" /></g>
  <g fill="var(--wood-line)" opacity="0.55">
    ${[..."楚河漢界"].map((character, at) => glyph(character, 0.3, [150, 250, 550, 650][at], 450))}</g>`;

// From the left of the board. Each player counts from their own right, and Red sits at row 0.
const [RED_FILES, BLACK_FILES] = ["九八七六五四三二一", "123456789"];
const FILE_ROOM = 46;

/** @param {Scene} scene */
function fileNumerals({ rises }) {
  /** @param {string} names @param {string} side @param {boolean} isBelow */
  const line = (names, side, isBelow) =>
    svg`<g class="files ${side}" fill="var(--${side === "red" ? "accent" : "ink"})" font-size="32" text-anchor="middle">
      ${[...names].map((name, x) => svg`<text x=${100 * x} y=${isBelow ? 986 : -86} dy=".35em">${name}</text>`)}</g>`;
  return [line(RED_FILES, "red", rises), line(BLACK_FILES, "black", !rises)];
}

/** @param {Scene} scene */
function chequered({ rows, cols, rises }) {
  const squares = range(rows * cols)
    .map((at) => [at % cols, Math.floor(at / cols)])
    .filter(([x, y]) => (x + (rises ? rows - y : y)) % 2) // a1 is dark
    .map(([x, y]) => `M${100 * x - 50} ${100 * y - 50}h100v100h-100z`);
  return svg`
    <rect fill="var(--light-square)" x="-50" y="-50" width=${100 * cols} height=${100 * rows} />
    <path fill="var(--dark-square)" d=${squares.join("")} />`;
}

/** Returns the board with its axes, and how far they reach along x and y. @param {Scene} scene */
export function ground(scene) {
  const { rows, cols, labels, namesFiles } = scene;
  const [rowAxis, colAxis] = labels.axes;
  const size = Math.max(26, Math.min(2.2 * Math.max(rows, cols), 70));
  const rowNames = range(rows).map((y) => labels.row(flipRow(scene, y)));
  const colNames = range(cols).map(labels.col);
  /** @param {string[]} names */
  const widthOf = (names) => 0.6 * size * Math.max(...names.map((name) => name.length));
  const isTurned = widthOf(colNames) > 92;
  const left = 80 + Math.max(widthOf(rowNames), 0.75 * size * rowAxis.length);
  const axisRoom = rowAxis ? size + 8 : 0;
  const top = 62 + (namesFiles ? FILE_ROOM : axisRoom);
  const right = 62 + (rowAxis ? size * (0.5 + 0.5 * colAxis.length) : 0);
  const bottom = 100 * rows - 30 + (namesFiles ? FILE_ROOM : 0);
  const labelRoom = 8 + (isTurned ? widthOf(colNames) : size);
  /** @param {string} name @param {number} y */
  const rowLabel = (name, y) =>
    svg`<text x="-72" y=${100 * y} dy=".35em" text-anchor="end">${name}</text>`;
  /** @param {string} name @param {number} x */
  const colLabel = (name, x) =>
    isTurned
      ? svg`<text transform="translate(${100 * x} ${bottom}) rotate(-90)" dy=".35em" text-anchor="end">${name}</text>`
      : svg`<text x=${100 * x} y=${bottom} dy=".8em" text-anchor="middle">${name}</text>`;
  const axes = svg`<g fill="var(--accent)"><text x="-72" y="-56" text-anchor="end">${rowAxis}</text>
    <text x=${100 * cols - 44} y=${bottom} dy=".8em">${colAxis}</text></g>`;
  const markup = svg`
    <rect class="wood" x="-58" y="-58" width=${100 * cols + 16} height=${100 * rows + 16} rx="12"
      fill="var(--wood)" stroke="var(--edge)" stroke-width="1.5" />
    ${scene.kind === "xiangqi" ? XIANGQI : chequered(scene)}${namesFiles ? fileNumerals(scene) : nothing}
    <g class="axes" fill="var(--faint)" font-size=${size}>
      ${rowNames.map(rowLabel)}${colNames.map(colLabel)}${rowAxis ? axes : nothing}
    </g>`;
  return { markup, xs: [-left, 100 * cols - 100 + right], ys: [-top, bottom + labelRoom] };
}
