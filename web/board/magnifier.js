// Pans and zooms a board that is drawn as SVG: the drawing grows, and the surface around it scrolls.

import { html } from "lit-html";
import { axisNames } from "./ground.js";

/** @import { Cell, Scene } from "./scene.js" */

const READABLE = 34; // pixels a square
const LARGEST = 64;
const ALWAYS_READABLE = 10; // squares a side: the xiangqi board fits any phone

/** The axes of a magnified board, which stay at the surface's edges as it scrolls. @param {Scene} scene */
export function rulers(scene) {
  const [rows, cols] = axisNames(scene).map((names) =>
    names.map((name) => html`<span>${name}</span>`),
  );
  return html`<div class="ruler of-rows" aria-hidden="true">${rows}</div>
    <div class="ruler of-cols" aria-hidden="true">${cols}</div>`;
}

export class Magnifier {
  /** 1 when the whole board is in view. */
  #factor = 1;
  /** Pixels a square when the whole board is in view. */
  #fit = Infinity;

  /** @param {{scene: Scene, element: HTMLElement}} board its element holds the surface, which holds the drawing */
  constructor(board) {
    this.board = board;
  }

  get #drawing() {
    return /** @type {SVGSVGElement} */ (this.board.element.querySelector("svg"));
  }

  get #surface() {
    return /** @type {HTMLElement} */ (this.#drawing.parentElement);
  }

  get #toScreen() {
    return this.#drawing.getScreenCTM() ?? new DOMMatrix();
  }

  get canPan() {
    return this.#factor > 1;
  }

  get canZoom() {
    const { rows, cols } = this.board.scene;
    return this.canPan || (Math.max(rows, cols) > ALWAYS_READABLE && this.#fit < READABLE);
  }

  /** Measure the drawing, and return whether its size has changed. */
  measure() {
    const before = this.#fit;
    if (this.#factor === 1) this.#fit = 100 * this.#toScreen.a;
    else this.#layOut(); // what is written beside the board may have changed its box
    return this.#fit !== before;
  }

  /** Tell the styles the drawing's width, a square's, and where the first square begins. */
  #layOut() {
    const { x, y, width } = this.#drawing.viewBox.baseVal;
    const lengths = {
      magnified: width,
      square: 100,
      "before-cols": -50 - x,
      "before-rows": -50 - y,
    };
    const scale = (this.#fit * this.#factor) / 100;
    for (const [name, units] of Object.entries(lengths))
      this.board.element.style.setProperty(`--${name}`, `${units * scale}px`);
    this.board.element.classList.toggle("is-magnified", this.canPan);
  }

  reset() {
    this.#factor = 1;
    this.board.element.classList.remove("is-magnified");
  }

  /** The board's point, in squares, under a point of the window. @param {number} clientX @param {number} clientY */
  pointAt(clientX, clientY) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#toScreen.inverse());
    return { x: x / 100 + 0.5, y: y / 100 + 0.5 };
  }

  /** Zoom, keeping `fixed` where it is. A factor of 0 shows the whole board.
   * @param {number} factor @param {Cell} [fixed] */
  zoom(factor, fixed) {
    const box = this.#surface.getBoundingClientRect();
    const { x, y } = fixed ?? this.pointAt(box.x + box.width / 2, box.y + box.height / 2);
    const kept = new DOMPoint(100 * x - 50, 100 * y - 50);
    const before = kept.matrixTransform(this.#toScreen);
    this.#factor = Math.max(1, Math.min(this.#factor * factor, LARGEST / this.#fit));
    this.#layOut();
    const after = kept.matrixTransform(this.#toScreen);
    this.pan(before.x - after.x, before.y - after.y);
  }

  /** @param {number} dx @param {number} dy in pixels */
  pan(dx, dy) {
    this.#surface.scrollBy(-dx, -dy);
  }

  /** Scroll to the keyboard's square, once it has been drawn. */
  reveal() {
    const cursor = this.#drawing.querySelector(".cursor");
    if (this.canPan) cursor?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
