// A large board on a canvas. The cost of a frame depends on its pixels, not on the board's size.
// The functions that return the route, the numbers and the rings also serve its export as SVG.

import { GLYPHS } from "./glyphs.js";
import { cellOf, outsideCells, placeAt, throughLeg } from "./scene.js";
import { numberingOf, squaresImage, themeColour } from "./squares-image.js";
import { pixelOf, regionOf } from "./viewport.js";

/** @import { Cell } from "./scene.js" */
/** @import { Frame } from "./viewport.js" */
/** @typedef {{cell: Cell, colour: string, text?: string, isHorse?: boolean, isHeld?: boolean}} Ring */

const LINES_FROM = 7; // pixels a square
const NUMBERS_FROM = 20;
const SMALLEST_FONT = 7.5; // pixels
const SHORT_ROUTE = 5000;
const MOST_HORSES = 2000;

/** Returns how many squares of the route are drawn. @param {Scene} scene */
export const drawnLength = ({ route = [], upTo = Infinity }) => Math.min(route.length, upTo);

/** Yields the places in view, and those up to `margin` squares outside it. @param {Frame} frame */
function* placesIn(frame, margin = 0) {
  const { x0, y0, x1, y1 } = regionOf(frame);
  for (let y = y0 - margin; y < y1 + margin; y++) {
    for (let x = x0 - margin; x < x1 + margin; x++) {
      const place = placeAt(frame.scene, x, y);
      if (place !== null) yield place;
    }
  }
}

/** Returns the route as SVG path data. From afar a tour has no line, and a long route skips moves.
 * @param {Frame} frame @param {boolean} isNear */
export function routePath(frame, isNear) {
  const { scene } = frame;
  const { route = [], isTour } = scene;
  const length = drawnLength(scene);
  if (length < 2 || scene.show === "numbers" || (isTour && !isNear)) return "";
  /** Returns the line between two positions in the route. @param {number} from @param {number} to */
  function line(from, to) {
    const [start, end] = [cellOf(scene, route[from]), cellOf(scene, route[to])];
    const cells = isNear && !isTour ? throughLeg(start, end) : [start, end];
    return `M${cells.map((cell) => Object.values(pixelOf(frame, cell))).join("L")}`;
  }
  let path = scene.isClosed && length === route.length && isNear ? line(length - 1, 0) : "";
  if (isNear && length > SHORT_ROUTE) {
    const { visits } = numberingOf(scene);
    for (const place of placesIn(frame, 2))
      if (visits[place] && visits[place] < length) path += line(visits[place] - 1, visits[place]);
  } else {
    const skip = Math.ceil(length / SHORT_ROUTE);
    for (let at = 0; at < length - 1; at += skip) path += line(at, Math.min(at + skip, length - 1));
  }
  return path;
}

/** Returns the font size of the numbers, in pixels. @param {Frame} frame */
export const fontSize = ({ scene: { cells, most, route }, scale }) =>
  scale * Math.min(0.42, 1.5 / String(cells ? most : route?.length).length);

/** Yields the numbers in view. A halo sets one off from the line under it. @param {Frame} frame */
export function* numbersIn(frame) {
  const { scene } = frame;
  const { cells, route, cellText = String, first = 0, upTo = Infinity } = scene;
  const visits = !cells && route?.length && scene.show !== "line" ? numberingOf(scene).visits : [];
  for (const place of placesIn(frame)) {
    const isVisited = visits[place] > 0 && visits[place] <= upTo;
    const number = isVisited ? visits[place] - 1 + first : (cells?.[place] ?? -1);
    const hasHalo = isVisited || (scene.isMap && number === scene.most);
    if (number >= 0)
      yield { ...pixelOf(frame, cellOf(scene, place)), text: cellText(number), hasHalo };
  }
}

/** Returns the rings that stand for the marks, the goal and the horses, the lowest first.
 * @param {Scene} scene @param {number?} [cursor] @returns {Ring[]} */
export function ringsOf(scene, cursor) {
  /** @param {number | null | undefined} place @param {string} colour @param {Partial<Ring>} [face] */
  const ring = (place, colour, face) =>
    place == null
      ? []
      : { cell: cellOf(scene, place), colour, isHeld: place === scene.held, ...face };
  const horses = [scene.horse, ...Array.from(scene.horses ?? []).slice(0, MOST_HORSES)];
  return [
    ...Array.from(scene.marks ?? [], ([place, { kind, text }]) =>
      ring(place, kind === "fault" || kind === "next" ? "accent" : "ink", { text }),
    ),
    ...outsideCells(scene)
      .filter(({ text, mark }) => text || mark)
      .map((cell) => ({ cell, colour: cell.mark === "ring" ? "ink" : "accent", text: cell.text })),
    ...Array.from(scene.barred ?? [], ([, , piece]) => ring(piece, "accent")),
    ...Array.from(scene.farthest ?? [], (place) => ring(place, "ink")),
    ring(scene.goal, "accent"),
    ...horses.map((place) => ring(place, "accent", { isHorse: true })),
    ring(scene.held, "focus"),
    ring(cursor, "focus"),
  ].flat();
}

/** @param {HTMLCanvasElement} canvas @param {Frame} frame
 * @param {number} ratio the canvas's pixels for each of the frame's @param {number?} [cursor] */
export function drawLarge(canvas, frame, ratio, cursor) {
  const { scene, left, top, scale } = frame;
  canvas.width = Math.max(1, frame.width * scale * ratio);
  canvas.height = Math.max(1, frame.height * scale * ratio);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  pen.imageSmoothingEnabled = false;
  pen.fillStyle = themeColour("paper");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(ratio, ratio);

  const { x0, y0, x1, y1 } = regionOf(frame);
  const [width, height] = [(x1 - x0) * scale, (y1 - y0) * scale];
  pen.drawImage(squaresImage(frame), (x0 - left) * scale, (y0 - top) * scale, width, height);
  pen.strokeStyle = themeColour("accent");
  pen.lineWidth = scene.isTour ? Math.max(1, scale / 22) : Math.max(2, scale / 10);
  pen.stroke(new Path2D(routePath(frame, scale >= LINES_FROM)));
  if (scale >= NUMBERS_FROM && fontSize(frame) >= SMALLEST_FONT) drawNumbers(pen, frame);
  for (const ring of ringsOf(scene, cursor)) drawRing(pen, frame, ring);
}

/** @param {CanvasRenderingContext2D} pen @param {Frame} frame */
function drawNumbers(pen, frame) {
  pen.font = `${fontSize(frame)}px system-ui, sans-serif`;
  pen.fillStyle = themeColour("ink");
  pen.strokeStyle = themeColour("card");
  pen.lineWidth = fontSize(frame) / 2;
  for (const { x, y, text, hasHalo } of numbersIn(frame)) {
    if (hasHalo) pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  }
}

/** Draws a ring, large enough to find from any distance.
 * @param {CanvasRenderingContext2D} pen @param {Frame} frame @param {Ring} ring */
function drawRing(pen, frame, { cell, colour, text, isHorse, isHeld }) {
  const { x, y } = pixelOf(frame, cell);
  const radius = Math.max(9, 0.43 * frame.scale) * (isHeld ? 1.25 : 1);
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = themeColour(text ? "card" : "piece");
  if (isHorse || text) pen.fill();
  pen.strokeStyle = themeColour(colour);
  pen.lineWidth = Math.max(2, frame.scale / 16);
  pen.stroke();
  if (text) {
    pen.font = `600 ${1.3 * radius}px system-ui, sans-serif`;
    pen.fillStyle = themeColour("ink");
    pen.fillText(text, x, y + 0.08 * radius);
  } else if (isHorse) {
    const horse = new Path2D();
    horse.addPath(new Path2D(GLYPHS.马), { a: radius / 140, d: radius / 140, e: x, f: y });
    pen.fillStyle = themeColour(frame.scene.isBlack ? "black-piece" : "red-piece");
    pen.fill(horse);
  }
}
