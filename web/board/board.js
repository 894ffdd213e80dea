// Draws any scene, and reports the squares that are picked or dragged. It knows no view.

import { html, nothing, render } from "lit-html";
import { t } from "../words.js";
import { drawLarge } from "./canvas-board.js";
import { captionOf } from "./caption.js";
import { Magnifier, rulers } from "./magnifier.js";
import { cellOf, placeAt } from "./scene.js";
import { numberMore } from "./squares-image.js";
import { svgBoard } from "./svg-board.js";
import { Viewport } from "./viewport.js";

/** @import { Cell, Scene } from "./scene.js" */
/**
 * @typedef {{over: (place: number) => void, drop: () => void}} Drag
 * @typedef {{pick?: (place: number) => void, grab?: (place: number) => Drag?, held?: number?}} Hands
 *   `grab` is asked when a press begins, and returns what dragging from there does, if anything.
 *   `held` is the place of the piece that has been picked up.
 */

const LARGEST_SVG = { side: 32, area: 400 }; // in squares: beyond, a frame takes too long
const SLOP = 6; // pixels that a press may wander and still be a click
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

class Board {
  element = document.createElement("div");
  /** @type {Scene} */
  scene = /** @type {any} */ (null);
  #viewport = new Viewport(this);
  #magnifier = new Magnifier(this);
  /** @type {Hands} */
  #hands = {};
  /** @type {number?} the keyboard's square */
  #cursor = null;
  /** @type {number?} the square that the caption names */
  #pointed = null;
  /** @type {Map<number, {x: number, y: number}>} where each pointer that is down was last seen */
  #pointers = new Map();
  /** @type {{x: number, y: number, place: number?, hasMoved: boolean, drag: Drag?}?} */
  #press = null;
  #frame = 0;

  constructor() {
    this.element.className = "board";
    new ResizeObserver(() => this.scene && this.#paintSoon()).observe(this.element);
  }

  get #isLarge() {
    const { rows, cols } = this.scene;
    return Math.max(rows, cols) > LARGEST_SVG.side || rows * cols > LARGEST_SVG.area;
  }

  /** Whichever of the two pans and zooms this board. */
  get #camera() {
    return this.#isLarge ? this.#viewport : this.#magnifier;
  }

  /** @param {Scene} scene @param {Hands} [hands] */
  show(scene, hands = {}) {
    if (scene.rows !== this.scene?.rows || scene.cols !== this.scene?.cols) {
      this.#cursor = this.#pointed = null;
      this.#magnifier.reset();
    }
    this.scene = { ...scene, held: hands.held };
    this.#hands = hands;
    this.#render();
    this.#paintSoon();
    return this.element;
  }

  #render() {
    const { scene } = this;
    const { canZoom } = this.#camera;
    /** @param {string} sign @param {number} factor @param {Key} label */
    const zoom = (sign, factor, label) =>
      html`<button type="button" aria-label=${t(label)} title=${t(label)}
        @click=${() => this.#zoom(factor)}>${sign}</button>`;
    const zooms = html`${zoom("−", 0.5, "zoom_out")}${zoom("+", 2, "zoom_in")}${zoom(t("fit"), 0, "zoom_fit")}`;
    const drawing = this.#isLarge
      ? this.#viewport.canvas
      : [svgBoard(scene, this.#cursor, this.#pointed), canZoom ? rulers(scene) : nothing];
    const caption = this.#pointed === null ? "" : captionOf(scene, this.#pointed);
    render(
      html`<div class="surface ${this.#hands.pick ? "is-live" : ""}" tabindex="0" role="application"
          aria-label=${t("board_label", { rows: scene.rows, cols: scene.cols })}
          @pointerdown=${this.#onDown} @pointermove=${this.#onMove} @pointerup=${this.#onUp}
          @pointercancel=${this.#onUp} @pointerleave=${() => this.#point(this.#cursor)}
          @keydown=${this.#onKey} @blur=${() => this.#moveCursor(null)}
          @wheel=${this.#onWheel} @touchstart=${this.#onTouch}>${drawing}</div>
        <div class="caption row">
          <span aria-live=${this.#cursor === null ? "off" : "polite"} data-testid="pointed">${caption}</span>
          ${canZoom ? zooms : nothing}
        </div>`,
      this.element,
    );
  }

  #paintSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (!this.element.clientWidth) return;
      if (!this.#isLarge) return this.#magnifier.measure() && this.#render();
      if (numberMore(this.scene)) this.#paintSoon();
      this.#viewport.follow();
      drawLarge(this.#viewport.canvas, this.#viewport.frame(), this.scene, this.#cursor);
    });
  }

  /** @param {MouseEvent} event */
  #placeOf({ clientX, clientY }) {
    if (document.elementFromPoint(clientX, clientY)?.closest(".ruler")) return null;
    const { x, y } = this.#camera.pointAt(clientX, clientY);
    return placeAt(this.scene, Math.floor(x), Math.floor(y));
  }

  /** @param {number?} place */
  #point(place) {
    if (place === this.#pointed) return;
    this.#pointed = place;
    this.#render();
  }

  /** @param {number?} place */
  #moveCursor(place) {
    this.#cursor = this.#pointed = place;
    this.#render();
    if (place !== null) this.#camera.reveal(place);
    this.#paintSoon();
  }

  /** @param {number} factor @param {Cell} [fixed] */
  #zoom(factor, fixed) {
    this.#camera.zoom(factor, fixed);
    this.#paintSoon();
  }

  /** @param {PointerEvent} event */
  #onDown = (event) => {
    if (event.button) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    const { clientX: x, clientY: y } = event;
    const place = this.#placeOf(event);
    this.#pointers.set(event.pointerId, { x, y });
    this.#release();
    const drag = place === null ? null : (this.#hands.grab?.(place) ?? null);
    this.#press = this.#pointers.size === 1 ? { x, y, place, drag, hasMoved: false } : null;
    this.#point(place);
  };

  /** A finger that lands on a piece drags it; anywhere else it scrolls the page. */
  #onTouch = {
    passive: false,
    handleEvent: (/** @type {TouchEvent} */ event) => this.#press?.drag && event.preventDefault(),
  };

  #onWheel = {
    passive: false,
    handleEvent: (/** @type {WheelEvent} */ event) => {
      if (!this.#isLarge) return; // an SVG board scrolls, as the page around it does
      event.preventDefault();
      const pointer = this.#camera.pointAt(event.clientX, event.clientY);
      this.#zoom(2 ** (-Math.sign(event.deltaY) / 3), pointer);
    },
  };

  /** @param {PointerEvent} event */
  #onMove = (event) => {
    const { clientX: x, clientY: y } = event;
    const press = this.#press;
    const before = this.#pointers.get(event.pointerId);
    if (press) press.hasMoved ||= Math.hypot(x - press.x, y - press.y) > SLOP;
    if (before && this.#camera.canPan && !press?.drag) this.#slide(before, x, y);
    if (before) Object.assign(before, { x, y });
    const place = this.#placeOf(event);
    if (press?.drag && place !== null && place !== this.#pointed) {
      press.hasMoved = true;
      press.drag.over(place);
    }
    this.#point(place);
  };

  /** One pointer pans; two also zoom. @param {{x: number, y: number}} before @param {number} x @param {number} y */
  #slide(before, x, y) {
    const other = [...this.#pointers.values()].find((each) => each !== before);
    const share = other ? 2 : 1;
    this.#camera.pan((x - before.x) / share, (y - before.y) / share);
    if (!other) return this.#paintSoon();
    const gapBefore = Math.hypot(before.x - other.x, before.y - other.y) || 1;
    const middle = this.#camera.pointAt((x + other.x) / 2, (y + other.y) / 2);
    this.#zoom(Math.hypot(x - other.x, y - other.y) / gapBefore, middle);
  }

  /** End the press, and with it any drag. */
  #release() {
    if (this.#press?.hasMoved) this.#press.drag?.drop();
    this.#press = null;
  }

  /** @param {PointerEvent} event */
  #onUp = (event) => {
    const press = this.#press;
    this.#pointers.delete(event.pointerId);
    this.#release();
    if (event.type === "pointerup" && press && !press.hasMoved && press.place !== null)
      this.#hands.pick?.(press.place);
  };

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const { scene } = this;
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) {
      const from = cellOf(scene, this.#cursor ?? scene.horse ?? 0);
      const [dx, dy] = ARROWS[key].map((sign) => sign * (event.shiftKey ? 10 : 1));
      const x = Math.max(0, Math.min(from.x + dx, scene.cols - 1));
      const y = Math.max(0, Math.min(from.y + dy, scene.rows - 1));
      this.#moveCursor(placeAt(scene, x, y));
    } else if ((key === "Enter" || key === " ") && this.#cursor !== null)
      this.#hands.pick?.(this.#cursor);
    else if (this.#camera.canZoom && "+=-".includes(key)) this.#zoom(key === "-" ? 0.5 : 2);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
}

/** The one board that all views draw on. */
export const board = new Board();
