// Draws any scene, and reports the squares that are picked or dragged. It knows no view.

import { html, nothing, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button } from "../ui/controls.js";
import { batched } from "../ui/redraw.js";
import { t } from "../words.js";
import { drawLarge } from "./canvas-board.js";
import { captionOf } from "./caption.js";
import { cellOf, isLarge, placeAt } from "./scene.js";
import { numberMore } from "./squares-image.js";
import { svgBoard } from "./svg-board.js";
import { rulers, Viewport } from "./viewport.js";

/** @import { Cell } from "./scene.js" */
/**
 * @typedef {{over: (place: number) => void, drop: () => void}} Drag
 * @typedef {object} Handlers What the pointer and the keyboard do on the board.
 * @property {(place: number) => void} [pick] for a click, or Enter
 * @property {(place: number) => Drag?} [grab] returns what dragging from there does, if anything
 * @property {number?} [held] the place of the piece that has been picked up
 */

const SLOP = 6; // pixels that a press may wander and still be a click
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Cell} a @param {Cell} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

class Board {
  element = document.createElement("div");
  /** @type {Scene} */
  scene = /** @type {any} */ (null);
  #canvas = document.createElement("canvas");
  #viewport = new Viewport(this);
  /** @type {Markup} */
  #rulers = nothing;
  /** @type {Handlers} */
  #handlers = {};
  /** @type {number?} the keyboard's square */
  #cursor = null;
  /** @type {number?} the square that the caption names */
  #pointed = null;
  /** @type {Map<number, PointerEvent>} the last event of each pointer that is down */
  #pointers = new Map();
  /** @type {{start: Cell, place: number?, hasMoved: boolean, drag?: Drag?}?} */
  #press = null;
  #paintSoon = batched(requestAnimationFrame, () => this.#paint());

  constructor() {
    new ResizeObserver(this.#paintSoon).observe(this.element);
  }

  /** Brings the board up to date, and returns its element. @param {Scene} scene @param {Handlers} [handlers] */
  show(scene, handlers = {}) {
    if (scene.rows !== this.scene?.rows || scene.cols !== this.scene?.cols) {
      this.#cursor = this.#pointed = null;
      this.#viewport = new Viewport(this);
    }
    this.scene = { ...scene, held: handlers.held };
    this.#handlers = handlers;
    this.#render();
    this.#paintSoon();
    return this.element;
  }

  #render() {
    const [scene, cursor, pointed] = [this.scene, this.#cursor, this.#pointed];
    const drawing = () => (isLarge(scene) ? this.#canvas : svgBoard(scene, cursor, pointed));
    const zooms = [
      button("−", () => this.#zoom(0.5), { label: t("zoom_out") }),
      button("+", () => this.#zoom(2), { label: t("zoom_in") }),
      button(t("fit"), () => this.#zoom(0), { label: t("zoom_fit") }),
    ];
    const caption = pointed === null ? "" : captionOf(scene, pointed);
    const markup = html`${this.#rulers}
      <div class="surface ${this.#handlers.pick ? "is-live" : ""}" tabindex="0" role="application"
        aria-label=${t("board_label", { rows: scene.rows, cols: scene.cols })}
        @pointerdown=${this.#onDown} @pointermove=${this.#onMove} @pointerup=${this.#onUp}
        @pointercancel=${this.#onUp} @pointerleave=${() => this.#point(this.#cursor)}
        @keydown=${this.#onKey} @blur=${() => this.#moveCursor(null)}
        @wheel=${this.#onWheel} @touchstart=${this.#onTouch}>${guard([scene, cursor, pointed], drawing)}</div>
      <div class="caption row">
        <span aria-live=${cursor === null ? "off" : "polite"} data-testid="pointed">${caption}</span>
        ${this.#viewport.canZoom ? zooms : nothing}
      </div>`;
    render(markup, this.element);
  }

  /** Draws what depends on the board's size on the screen. */
  #paint() {
    if (!this.element.clientWidth) return;
    const frame = this.#viewport.layOut();
    this.#rulers = this.#viewport.canPan ? rulers(frame) : nothing;
    this.#render();
    if (!isLarge(this.scene)) return;
    if (numberMore(this.scene)) this.#paintSoon();
    drawLarge(this.#canvas, frame, Math.min(devicePixelRatio, 2), this.#cursor);
  }

  /** @param {number} factor */
  #zoom(factor) {
    this.#viewport.zoom(factor);
    this.#paint();
  }

  /** @param {PointerEvent} event */
  #placeOf(event) {
    const { x, y } = this.#viewport.pointAt(event);
    return placeAt(this.scene, Math.floor(x), Math.floor(y));
  }

  /** @param {number?} place */
  #point(place) {
    this.#pointed = place;
    this.#render();
  }

  /** @param {number?} place */
  #moveCursor(place) {
    this.#cursor = this.#pointed = place;
    if (place !== null) this.#viewport.reveal(place);
    this.#paint();
  }

  /** @param {PointerEvent} event */
  #onDown = (event) => {
    if (event.button) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    const place = this.#placeOf(event);
    this.#pointers.set(event.pointerId, event);
    this.#release();
    const drag = place === null ? null : this.#handlers.grab?.(place);
    if (this.#pointers.size === 1) this.#press = { start: event, place, drag, hasMoved: false };
    this.#point(place);
  };

  /** A finger that lands on a piece drags it; anywhere else it scrolls the page. @param {TouchEvent} event */
  #onTouch = (event) => this.#press?.drag && event.preventDefault();

  /** The wheel zooms a board that pans; over any other it scrolls the page. @param {WheelEvent} event */
  #onWheel = (event) => {
    if (!this.#viewport.canPan) return;
    event.preventDefault();
    this.#viewport.zoom(2 ** (-Math.sign(event.deltaY) / 3), this.#viewport.pointAt(event));
    this.#paintSoon();
  };

  /** @param {PointerEvent} event */
  #onMove = (event) => {
    const press = this.#press;
    const before = this.#pointers.get(event.pointerId);
    if (press) press.hasMoved ||= distance(event, press.start) > SLOP;
    if (before && this.#viewport.canPan && !press?.drag) this.#slide(before, event);
    if (before) this.#pointers.set(event.pointerId, event);
    const place = this.#placeOf(event);
    if (press?.drag && place !== null && place !== this.#pointed) {
      press.hasMoved = true;
      press.drag.over(place);
    }
    this.#point(place);
  };

  /** One pointer pans; two also zoom. @param {Cell} from @param {Cell} to */
  #slide(from, to) {
    const other = [...this.#pointers.values()].find((each) => each !== from);
    const share = other ? 2 : 1;
    this.#viewport.pan((to.x - from.x) / share, (to.y - from.y) / share);
    this.#paintSoon();
    if (!other) return;
    const middle = this.#viewport.pointAt({ x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
    this.#viewport.zoom(distance(to, other) / (distance(from, other) || 1), middle);
  }

  /** Ends the press, and with it any drag. */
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
      this.#handlers.pick?.(press.place);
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
      this.#handlers.pick?.(this.#cursor);
    else if (this.#viewport.canZoom && "+=-".includes(key)) this.#zoom(key === "-" ? 0.5 : 2);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
}

/** The one board that all views draw on. */
export const board = new Board();
