// Zoom for a board that is drawn as SVG: the drawing grows, and the surface around it scrolls.

import { html } from "lit-html";
import { upTo } from "./ground.js";

const READABLE = 34; // pixels a square
const ROOMY = 64;
const ALWAYS_READABLE = 10; // squares a side: the xiangqi board fits any phone

/** The axes of a magnified board, which stay at the surface's edges as it scrolls.
 * @param {import("./scene.js").Scene} scene */
export function rulers({ rows, cols, rises, labels }) {
  /** @param {string} name */
  const notch = (name) => html`<span>${name}</span>`;
  const rowNames = upTo(rows).map((y) => labels.row(rises ? rows - 1 - y : y));
  return html`<div class="ruler of-rows" aria-hidden="true">${rowNames.map(notch)}</div>
    <div class="ruler of-cols" aria-hidden="true">${upTo(cols).map(labels.col).map(notch)}</div>`;
}

export class Magnifier {
  /** 1 when the whole board is in view. */
  factor = 1;
  /** Pixels a square when the whole board is in view. */
  #fit = Infinity;
  #element;

  /** @param {HTMLElement} element holds the surface, which holds the drawing */
  constructor(element) {
    this.#element = element;
  }

  get #drawing() {
    return /** @type {SVGSVGElement} */ (this.#element.querySelector("svg"));
  }

  get #surface() {
    return /** @type {HTMLElement} */ (this.#drawing.parentElement);
  }

  /** @param {import("./scene.js").Scene} scene */
  isNeeded({ rows, cols }) {
    return this.factor > 1 || (Math.max(rows, cols) > ALWAYS_READABLE && this.#fit < READABLE);
  }

  /** Measure the drawing, and return whether its size has changed. */
  measure() {
    const before = this.#fit;
    if (this.factor === 1) this.#fit = 100 * (this.#drawing.getScreenCTM()?.a ?? Infinity);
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
    for (const [name, units] of Object.entries(lengths))
      this.#element.style.setProperty(`--${name}`, `${(units / 100) * this.#fit * this.factor}px`);
  }

  reset() {
    this.factor = 1;
    this.#element.classList.remove("is-magnified");
  }

  /** Zoom, keeping the board's point `fixed` where it is. A factor of 0 shows the whole board.
   * @param {number} factor @param {{x: number, y: number}} [fixed] */
  zoom(factor, fixed) {
    const drawing = this.#drawing;
    const toScreen = () => /** @type {DOMMatrix} */ (drawing.getScreenCTM());
    const { x, y, width, height } = this.#surface.getBoundingClientRect();
    const kept = fixed
      ? new DOMPoint(100 * fixed.x - 50, 100 * fixed.y - 50)
      : new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toScreen().inverse());
    const before = kept.matrixTransform(toScreen());
    this.factor = Math.max(1, Math.min(this.factor * factor, ROOMY / this.#fit));
    this.#layOut();
    this.#element.classList.toggle("is-magnified", this.factor > 1);
    const after = kept.matrixTransform(toScreen());
    this.pan(before.x - after.x, before.y - after.y);
  }

  /** @param {number} dx @param {number} dy in pixels */
  pan(dx, dy) {
    this.#surface.scrollBy(-dx, -dy);
  }

  revealCursor() {
    if (this.factor > 1)
      this.#drawing
        .querySelector(".cursor")
        ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
