// Draws any scene, and reports the squares that are picked or dragged. It knows no view.

import { html, nothing, render } from "lit-html";
import { t } from "../words.js";
import { drawLarge } from "./canvas-board.js";
import { dangerText, pieceName } from "./game-marks.js";
import { Magnifier, rulers } from "./magnifier.js";
import { cellOf, placeAt } from "./scene.js";
import { numberMore } from "./squares-image.js";
import { svgBoard } from "./svg-board.js";
import { Viewport } from "./viewport.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {{over: (place: number) => void, drop: () => void}} Drag
 * @typedef {{pick?: (place: number) => void, grab?: (place: number) => Drag?, held?: number?}} Hands
 *   `grab` is asked when a press begins, and returns what dragging from there does, if anything.
 *   `held` is the place of the piece that has been picked up.
 */

const LARGEST_SVG = { side: 32, area: 400 }; // in squares: beyond, a frame takes too long
const SLOP = 6; // pixels that a press may wander and still be a click
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  element = document.createElement("div");
  viewport = new Viewport(document.createElement("canvas"));
  #magnifier = new Magnifier(this.element);
  /** @type {Scene} */
  scene = /** @type {any} */ (null);
  /** @type {Hands} */
  #hands = {};
  /** @type {number?} the keyboard's square */
  #cursor = null;
  /** @type {number?} the square that the caption names */
  #pointed = null;
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();
  /** @type {{x: number, y: number, place: number?, hasMoved: boolean, drag: Drag?}?} */
  #press = null;
  #frame = 0;

  constructor() {
    this.element.className = "board";
    new ResizeObserver(() => this.scene && this.#paintSoon()).observe(this.element);
  }

  get isLarge() {
    const { rows, cols } = this.scene;
    return Math.max(rows, cols) > LARGEST_SVG.side || rows * cols > LARGEST_SVG.area;
  }

  get #canZoom() {
    return this.isLarge || this.#magnifier.isNeeded(this.scene);
  }

  /** Whether a drag moves the board, and not the page. */
  get #canPan() {
    return this.isLarge || this.#magnifier.factor > 1;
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
    const { scene, isLarge } = this;
    /** @param {string} sign @param {number} factor @param {Key} label */
    const zoom = (sign, factor, label) =>
      html`<button type="button" aria-label=${t(label)} title=${t(label)}
        @click=${() => this.#zoom(factor)}>${sign}</button>`;
    const zooms = [
      zoom("−", 0.5, "zoom_out"),
      zoom("+", 2, "zoom_in"),
      zoom(t("fit"), 0, "zoom_fit"),
    ];
    render(
      html`<div class="surface ${this.#hands.pick ? "is-live" : ""}" tabindex="0" role="application"
          aria-label=${t("board_label", { rows: scene.rows, cols: scene.cols })}
          @pointerdown=${this.#onDown} @pointermove=${this.#onMove} @pointerup=${this.#onUp}
          @pointercancel=${this.#onUp} @pointerleave=${() => this.#point(this.#cursor)}
          @keydown=${this.#onKey} @blur=${() => this.#moveCursor(null)}
          @wheel=${this.#onWheel} @touchstart=${this.#onTouch}>
          ${isLarge ? this.viewport.canvas : svgBoard(scene, this.#cursor, this.#pointed)}
          ${!isLarge && this.#canZoom ? rulers(scene) : nothing}
        </div>
        <div class="caption">
          <span aria-live=${this.#cursor === null ? "off" : "polite"} data-testid="pointed">${this.#caption()}</span>
          ${this.#canZoom ? zooms : nothing}
        </div>`,
      this.element,
    );
  }

  #paintSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (!this.element.clientWidth) return;
      if (!this.isLarge) return this.#magnifier.measure() && this.#render();
      if (numberMore(this.scene)) this.#paintSoon();
      this.viewport.follow(this.scene);
      drawLarge(this.viewport, this.scene, this.#cursor);
    });
  }

  #caption() {
    const { scene } = this;
    const place = this.#pointed;
    if (place === null) return "";
    const letter = scene.pieces?.get(place);
    const number = scene.cells?.[place] ?? -1;
    const facts = [
      scene.labels.name(Math.floor(place / scene.cols), place % scene.cols),
      place === scene.horse && t("horse"),
      place === scene.held && t("picked_up"),
      place === scene.goal && t("goal"),
      letter &&
        place !== scene.horse &&
        (scene.kind === "custom" ? t("piece") : pieceName(scene, letter)),
      Array.prototype.includes.call(scene.holes ?? [], place) && t("hole"),
      number >= 0 && (scene.isMap ? t("moves", { n: number }) : (scene.cellText ?? String)(number)),
      scene.marks?.get(place)?.kind === "next" && t("can_move_here"),
      scene.game?.posts?.find(([post]) => post === place)?.[1],
      dangerText(scene, place),
    ];
    return facts.filter(Boolean).join(" · ");
  }

  /** The board's point, in squares, under a point of the window. @param {{clientX: number, clientY: number}} event */
  #pointOf({ clientX, clientY }) {
    if (this.isLarge) return this.viewport.pointAt(this.scene, clientX, clientY);
    const toBoard = this.element.querySelector("svg")?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    return { x: x / 100 + 0.5, y: y / 100 + 0.5 };
  }

  /** @param {{clientX: number, clientY: number}} event */
  #placeOf(event) {
    if (document.elementFromPoint(event.clientX, event.clientY)?.closest(".ruler")) return null;
    const { x, y } = this.#pointOf(event);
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
    if (place !== null && this.isLarge) this.viewport.reveal(this.scene, place);
    this.show(this.scene, this.#hands);
    if (!this.isLarge) this.#magnifier.revealCursor();
  }

  /** @param {number} factor @param {{x: number, y: number}} [fixed] */
  #zoom(factor, fixed) {
    if (this.isLarge) this.viewport.zoom(this.scene, factor, fixed);
    else this.#magnifier.zoom(factor, fixed);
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
      if (!this.isLarge) return; // an SVG board scrolls, as the page around it does
      event.preventDefault();
      this.#zoom(2 ** (-Math.sign(event.deltaY) / 3), this.#pointOf(event));
    },
  };

  /** @param {PointerEvent} event */
  #onMove = (event) => {
    const { clientX: x, clientY: y } = event;
    const press = this.#press;
    const before = this.#pointers.get(event.pointerId);
    if (press) press.hasMoved ||= Math.hypot(x - press.x, y - press.y) > SLOP;
    if (before && this.#canPan && !press?.drag) this.#slide(before, x, y);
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
    const [dx, dy] = [(x - before.x) / share, (y - before.y) / share];
    if (this.isLarge) this.viewport.pan(this.scene, dx, dy);
    else this.#magnifier.pan(dx, dy);
    if (!other) return this.#paintSoon();
    const gapBefore = Math.hypot(before.x - other.x, before.y - other.y) || 1;
    const middle = this.#pointOf({ clientX: (x + other.x) / 2, clientY: (y + other.y) / 2 });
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
    const here = this.#cursor ?? scene.horse ?? 0;
    const arrow = ARROWS[/** @type {keyof typeof ARROWS} */ (event.key)];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const { x, y } = cellOf(scene, here);
      const [dx, dy] = arrow.map((sign) => sign * (event.shiftKey ? 10 : 1));
      const to = placeAt(
        scene,
        Math.max(0, Math.min(x + dx, scene.cols - 1)),
        Math.max(0, Math.min(y + dy, scene.rows - 1)),
      );
      this.#moveCursor(to);
    } else if ((event.key === "Enter" || event.key === " ") && this.#cursor !== null)
      this.#hands.pick?.(here);
    else if (this.#canZoom && "+=-".includes(event.key)) this.#zoom(event.key === "-" ? 0.5 : 2);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
}

/** The one board that all views draw on. */
export const board = new Board();
