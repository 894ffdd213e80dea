// Which part of a board is in view, and how large. It pans and zooms an SVG and a canvas alike.

import { html } from "lit-html";
import { cellOf, flipRow, isLarge } from "./scene.js";

/** @import { Cell } from "./scene.js" */
/**
 * @typedef {object} Frame What is in view.
 * @property {Scene} scene
 * @property {number} left the board's point at the top left corner, in squares
 * @property {number} top
 * @property {number} width in squares
 * @property {number} height
 * @property {number} scale pixels a square
 */

const SCALES = { strip: 24, playable: 28, readable: 34, largest: 64 }; // pixels a square
const ALWAYS_READABLE = 10; // squares a side: the xiangqi board fits any phone
const PADDING = 10; // pixels around a board on a canvas, so that a ring on its edge is whole
const BORDER = 2; // squares around it, if something is drawn outside it
const REACH = 3; // squares that are shown around a followed one

export class Viewport {
  /** The board's point at the centre of the view, in squares. */
  #centre = { x: 0, y: 0 };
  /** Pixels a square, or 0 to show the whole board. */
  #scale = 0;
  /** Pixels a square when the whole board was last shown, or 0 if it has not been. */
  #fit = 0;
  /** The scene that was last laid out. @type {Scene | undefined} */
  #lastScene;
  #board;

  /** @param {{scene: Scene, element: HTMLElement}} board */
  constructor(board) {
    this.#board = board;
  }

  get #surface() {
    return /** @type {HTMLElement} */ (this.#board.element.querySelector(".surface"));
  }

  get canPan() {
    return this.#scale > 0 || isLarge(this.#board.scene);
  }

  get canZoom() {
    const { rows, cols } = this.#board.scene;
    const isSmallPrint = this.#fit > 0 && this.#fit < SCALES.readable;
    return this.canPan || (isSmallPrint && Math.max(rows, cols) > ALWAYS_READABLE);
  }

  /** Returns the box around all that is drawn, in squares. */
  #extent() {
    const box = this.#surface.querySelector("svg")?.viewBox.baseVal;
    if (box)
      return new DOMRect(box.x / 100 + 0.5, box.y / 100 + 0.5, box.width / 100, box.height / 100);
    const { rows, cols, outside } = this.#board.scene;
    const border = outside?.length ? BORDER : 0;
    return new DOMRect(-border, -border, cols + 2 * border, rows + 2 * border);
  }

  /** Measures the view, and keeps it on the board. @returns {Frame} */
  #frame() {
    const { scene } = this.#board;
    const [box, extent] = [this.#surface.getBoundingClientRect(), this.#extent()];
    const padding = isLarge(scene) ? 2 * PADDING : 0;
    const [across, down] = [box.width - padding, box.height - padding];
    if (!this.#scale) this.#fit = Math.min(across / extent.width, down / extent.height);
    const scale = this.#scale || this.#fit;
    const x = clamped(this.#centre.x, extent.left, extent.right, across / scale);
    const y = clamped(this.#centre.y, extent.top, extent.bottom, down / scale);
    this.#centre = { x, y };
    const [width, height] = [box.width / scale, box.height / scale];
    return { scene, scale, width, height, left: x - width / 2, top: y - height / 2 };
  }

  /** Makes room for the rulers, sizes and shifts an SVG, and returns what is then in view. */
  layOut() {
    const { element, scene } = this.#board;
    const extent = this.#extent();
    element.classList.toggle("has-rulers", this.canPan);
    element.style.setProperty("--ruler", `${labelWidth(scene.labels.row(scene.rows - 1))}px`);
    element.style.setProperty("--zoomed", `${extent.width * this.#scale}px`);
    if (isLarge(scene)) this.#follow();
    const frame = this.#frame();
    const [x, y] = [extent.x - frame.left, extent.y - frame.top].map((gap) => gap * frame.scale);
    element.style.setProperty("--shift", `${x}px ${y}px`);
    return frame;
  }

  /** Zooms in on a long strip, which would fit only as a hairline, or on the scene's followed place.
   * After that, keep the place in view. */
  #follow() {
    const { scene, scale } = this.#frame();
    const before = this.#lastScene;
    if (!before && Math.min(scene.rows, scene.cols) * scale < SCALES.strip) {
      this.#scale = SCALES.strip;
      this.#centre = { x: 0, y: 0 };
    }
    this.#lastScene = scene;
    if (scene.followed === undefined || scene.followed === before?.followed) return;
    const isTooSmall = before?.followed === undefined && scale < SCALES.playable;
    if (isTooSmall) this.#scale = SCALES.playable;
    this.reveal(scene.followed, isTooSmall ? Infinity : REACH);
  }

  /** Returns the board's point, in squares, under a point of the window. @param {Cell} point */
  pointAt({ x, y }) {
    const { left, top, scale } = this.#frame();
    const box = this.#surface.getBoundingClientRect();
    return { x: left + (x - box.x) / scale, y: top + (y - box.y) / scale };
  }

  /** @param {number} dx @param {number} dy in pixels */
  pan(dx, dy) {
    const { scale } = this.#frame();
    this.#centre.x -= dx / scale;
    this.#centre.y -= dy / scale;
  }

  /** Zooms, keeping the board's point `fixed` where it is. A factor of 0 shows the whole board.
   * @param {number} factor @param {Cell} [fixed] */
  zoom(factor, fixed = this.#centre) {
    const { scale } = this.#frame();
    const wanted = Math.min(scale * factor, SCALES.largest);
    this.#scale = wanted > this.#fit ? wanted : 0;
    const share = 1 - scale / Math.max(wanted, this.#fit);
    this.#centre.x += (fixed.x - this.#centre.x) * share;
    this.#centre.y += (fixed.y - this.#centre.y) * share;
  }

  /** Centres on a place, unless it is in view with `around` squares on each side. @param {number} place */
  reveal(place, around = 0) {
    const { scene, left, top, width, height } = this.#frame();
    const { x, y } = cellOf(scene, place);
    if (x - around < left || x + around + 1 > left + width) this.#centre.x = x + 0.5;
    if (y - around < top || y + around + 1 > top + height) this.#centre.y = y + 0.5;
  }
}

/** Returns the nearest centre from which a view of `length` stays between `start` and `end`.
 * @param {number} centre @param {number} start @param {number} end @param {number} length */
function clamped(centre, start, end, length) {
  const half = Math.min(length, end - start) / 2;
  return Math.max(start + half, Math.min(centre, end - half));
}

/** Returns the pixels that a ruler needs for a label. @param {string} label */
const labelWidth = (label) => 10 + 7 * label.length;

/** Returns the cells that are at least partly in view, from (x0, y0) up to (x1, y1). @param {Frame} frame */
export const regionOf = ({ scene, left, top, width, height }) => ({
  x0: Math.max(0, Math.floor(left)),
  y0: Math.max(0, Math.floor(top)),
  x1: Math.min(scene.cols, Math.ceil(left + width)),
  y1: Math.min(scene.rows, Math.ceil(top + height)),
});

/** Returns the pixel at the middle of a cell. @param {Frame} frame @param {Cell} cell */
export const pixelOf = ({ left, top, scale }, { x, y }) => ({
  x: (x + 0.5 - left) * scale,
  y: (y + 0.5 - top) * scale,
});

/** Returns the names of the rows and the columns in view, beside the board or at the view's edge.
 * @param {Frame} frame */
export function rulers(frame) {
  const { scene, left, top, width, height, scale } = frame;
  const { labels, rows, cols } = scene;
  /** Returns the round indexes that are at least `room` pixels apart, of the squares whose middle is in view.
   * @param {number} start @param {number} length @param {number} count @param {number} room */
  function ticks(start, length, count, room) {
    const power = 10 ** Math.max(0, Math.floor(Math.log10(room / scale)));
    const step = ([1, 2, 5].find((digit) => digit * power * scale >= room) ?? 10) * power;
    const first = Math.ceil(Math.max(0, start - 0.5) / step) * step;
    const end = Math.min(count, start + length - 0.5);
    return Array.from({ length: Math.ceil((end - first) / step) }, (_, at) => first + at * step);
  }
  /** @param {string} name @param {number} x @param {number} y */
  function label(name, x, y) {
    const pixel = pixelOf(frame, { x, y });
    return html`<span .style=${`left: ${pixel.x}px; top: ${pixel.y}px`}>${name}</span>`;
  }
  const edge = { x: Math.max(0, left) - 0.5, y: Math.min(rows, top + height) - 0.5 };
  const down = ticks(scene.rises ? rows - top - height : top, height, rows, 24);
  const across = ticks(left, width, cols, labelWidth(labels.col(cols - 1)) + 6);
  return html`<div class="ruler of-rows" aria-hidden="true">
      ${down.map((row) => label(labels.row(row), edge.x, flipRow(scene, row)))}</div>
    <div class="ruler of-cols" aria-hidden="true">${across.map((col) => label(labels.col(col), col, edge.y))}</div>`;
}
