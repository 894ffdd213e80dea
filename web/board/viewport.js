// Pans and zooms a board that is drawn on a canvas. `Magnifier` has the same methods for SVG.

import { cellOf } from "./scene.js";

/** @import { Cell, Scene } from "./scene.js" */
/** @typedef {ReturnType<Viewport["frame"]>} Frame */

export const MARGIN = { left: 46, bottom: 24, top: 10, right: 10 };
const LARGEST_SCALE = 64; // pixels a square
const PLAYABLE_SCALE = 28;
const STRIP_SCALE = 24;
const BORDER = 2; // squares around a board that has something outside it
const REACH = 3; // squares around a followed one

export class Viewport {
  canvas = document.createElement("canvas");
  canZoom = true;
  canPan = true;
  /** The board's point at the centre of the view, in squares. */
  #centre = { x: 0, y: 0 };
  /** Pixels a square, or 0 to fit the whole board. */
  #scale = 0;
  #size = "";
  /** @type {number | undefined} */
  #followed;

  /** @param {{scene: Scene}} board */
  constructor(board) {
    this.board = board;
  }

  /** Keep the view on the board, and return its size in pixels, its corner in squares, and the cells in it. */
  frame() {
    const { rows, cols, outside } = this.board.scene;
    const border = outside?.length ? BORDER : 0;
    const width = Math.max(1, this.canvas.clientWidth - MARGIN.left - MARGIN.right);
    const height = Math.max(1, this.canvas.clientHeight - MARGIN.top - MARGIN.bottom);
    const fit = Math.min(width / (cols + 2 * border), height / (rows + 2 * border));
    if (this.#size !== `${rows}x${cols}`) {
      this.#size = `${rows}x${cols}`;
      this.#centre = { x: 0, y: 0 };
      // A long strip would fit only as a hairline, so it opens with its short side visible.
      this.#scale = Math.min(rows, cols) * fit < STRIP_SCALE ? STRIP_SCALE : 0;
      this.#followed = undefined;
    }
    const scale = Math.max(fit, this.#scale);
    /** @param {number} centre @param {number} squares @param {number} pixels */
    const clamp = (centre, squares, pixels) => {
      const half = Math.min(pixels / scale, squares + 2 * border) / 2;
      return Math.max(half - border, Math.min(centre, squares + border - half));
    };
    const [x, y] = [clamp(this.#centre.x, cols, width), clamp(this.#centre.y, rows, height)];
    this.#centre = { x, y };
    this.#scale = scale > fit ? scale : 0;
    const [left, top] = [x - width / 2 / scale, y - height / 2 / scale];
    const seen = {
      x0: Math.max(0, Math.floor(left)),
      y0: Math.max(0, Math.floor(top)),
      x1: Math.min(cols, Math.ceil(left + width / scale)),
      y1: Math.min(rows, Math.ceil(top + height / scale)),
    };
    return { width, height, scale, left, top, seen };
  }

  /** The board's point, in squares, under a point of the window. @param {number} x @param {number} y */
  pointAt(x, y) {
    const { left, top, scale } = this.frame();
    const box = this.canvas.getBoundingClientRect();
    return {
      x: left + (x - box.left - MARGIN.left) / scale,
      y: top + (y - box.top - MARGIN.top) / scale,
    };
  }

  /** @param {number} dx @param {number} dy in pixels */
  pan(dx, dy) {
    const { scale } = this.frame();
    this.#centre.x -= dx / scale;
    this.#centre.y -= dy / scale;
  }

  /** Zoom, keeping `fixed` where it is. A factor of 0 shows the whole board.
   * @param {number} factor @param {Cell} [fixed] */
  zoom(factor, fixed) {
    const { scale } = this.frame();
    this.#scale = Math.min(scale * factor, LARGEST_SCALE);
    if (!fixed || !factor) return;
    const share = 1 - scale / this.#scale;
    this.#centre.x += (fixed.x - this.#centre.x) * share;
    this.#centre.y += (fixed.y - this.#centre.y) * share;
  }

  /** Zoom in on the scene's followed place when there first is one, and then keep it in view. */
  follow() {
    const { scale } = this.frame();
    const [before, place] = [this.#followed, this.board.scene.followed];
    this.#followed = place;
    if (place === undefined || place === before) return;
    if (before === undefined && scale < PLAYABLE_SCALE) {
      this.#centre = cellOf(this.board.scene, place);
      this.#scale = PLAYABLE_SCALE;
    }
    this.reveal(place, REACH);
  }

  /** @param {number} place @param {number} [around] squares to show as well */
  reveal(place, around = 0) {
    const { left, top, width, height, scale } = this.frame();
    const { x, y } = cellOf(this.board.scene, place);
    if (x - around < left || x + around + 1 > left + width / scale) this.#centre.x = x + 0.5;
    if (y - around < top || y + around + 1 > top + height / scale) this.#centre.y = y + 0.5;
  }
}
