// A large board on a canvas. The cost of a frame depends on its pixels, not on the board's size.

import { GLYPHS } from "./glyphs.js";
import { currentPalette } from "./palette.js";
import { cellOf, flipRow, outsideCells, placeAt, throughLeg } from "./scene.js";
import { numberingOf, squaresImage } from "./squares-image.js";
import { MARGIN } from "./viewport.js";

/** @import { Cell, Scene } from "./scene.js" */
/** @import { Frame } from "./viewport.js" */
/** @typedef {Frame & {pen: CanvasRenderingContext2D, scene: Scene, css: (colour: string) => string}} Drawing */

const LINES_FROM = 7; // pixels a square
const NUMBERS_FROM = 20;
const SHORT_ROUTE = 5000;
const MOST_HORSES = 2000;

/** @param {HTMLCanvasElement} canvas @param {Frame} frame @param {Scene} scene @param {number?} cursor */
export function drawLarge(canvas, frame, scene, cursor) {
  const { left, top, scale, seen } = frame;
  const ratio = Math.min(devicePixelRatio, 2);
  canvas.width = canvas.clientWidth * ratio;
  canvas.height = canvas.clientHeight * ratio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const palette = currentPalette();
  const drawing = { ...frame, pen, scene, css: palette.css };
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  pen.imageSmoothingEnabled = false;
  pen.setTransform(ratio, 0, 0, ratio, ratio * MARGIN.left, ratio * MARGIN.top);
  drawAxes(drawing);
  pen.translate(-left * scale, -top * scale);
  pen.save();
  pen.rect(left * scale, top * scale, frame.width, frame.height);
  pen.clip();
  const [width, height] = [(seen.x1 - seen.x0) * scale, (seen.y1 - seen.y0) * scale];
  const squares = squaresImage(scene, seen, [width, height], palette);
  pen.drawImage(squares, seen.x0 * scale, seen.y0 * scale, width, height);
  drawRoute(drawing);
  if (scale >= NUMBERS_FROM) drawNumbers(drawing);
  pen.restore();
  drawTokens(drawing, cursor);
}

/** Call `visit` for each square in view, and for `margin` squares around them.
 * @param {Drawing} drawing @param {number} margin @param {(place: number, x: number, y: number) => void} visit */
function eachSeen({ scene, seen }, margin, visit) {
  for (let y = seen.y0 - margin; y < seen.y1 + margin; y++) {
    for (let x = seen.x0 - margin; x < seen.x1 + margin; x++) {
      const place = placeAt(scene, x, y);
      if (place !== null) visit(place, x, y);
    }
  }
}

/** @param {Drawing} drawing */
function drawRoute(drawing) {
  const { pen, scene, scale, css } = drawing;
  const { route = [], isTour } = scene;
  const length = Math.min(route.length, scene.upTo ?? Infinity);
  const isNear = scale >= LINES_FROM;
  if (length < 2 || scene.show === "numbers" || (isTour && !isNear)) return;
  /** Add a line between two positions in the route. @param {number} from @param {number} to */
  function move(from, to) {
    const [start, end] = [cellOf(scene, route[from]), cellOf(scene, route[to])];
    const points = isNear && !isTour ? throughLeg(start, end).slice(1) : [end];
    pen.moveTo((start.x + 0.5) * scale, (start.y + 0.5) * scale);
    for (const { x, y } of points) pen.lineTo((x + 0.5) * scale, (y + 0.5) * scale);
  }
  pen.beginPath();
  if (isNear && length > SHORT_ROUTE) {
    const { visits } = numberingOf(scene);
    eachSeen(drawing, 2, (place) => {
      if (visits[place] && visits[place] < length) move(visits[place] - 1, visits[place]);
    });
  } else {
    const skip = Math.ceil(length / SHORT_ROUTE); // from afar, every move would fall on one pixel
    for (let at = 0; at < length - 1; at += skip) move(at, Math.min(at + skip, length - 1));
  }
  if (scene.isClosed && length === route.length && isNear) move(length - 1, 0);
  pen.strokeStyle = css("accent");
  pen.lineWidth = isTour ? Math.max(1, scale / 22) : Math.max(2, scale / 10);
  pen.stroke();
}

/** @param {Drawing} drawing */
function drawNumbers(drawing) {
  const { pen, scene, scale, css } = drawing;
  const { cells, route, cellText = String, first = 0, upTo = Infinity } = scene;
  const visits = !cells && route?.length && scene.show !== "line" ? numberingOf(scene).visits : [];
  const size = scale * Math.min(0.42, 1.5 / String(cells ? scene.most : route?.length).length);
  if (size < 8) return;
  pen.font = `${size}px system-ui, sans-serif`;
  pen.fillStyle = css("ink");
  pen.strokeStyle = css("card"); // a halo, which sets a number off from the line under it
  pen.lineWidth = size / 2;
  eachSeen(drawing, 0, (place, x, y) => {
    const isVisited = visits[place] > 0 && visits[place] <= upTo;
    const number = isVisited ? visits[place] - 1 + first : (cells?.[place] ?? -1);
    if (number < 0) return;
    const text = /** @type {const} */ ([cellText(number), (x + 0.5) * scale, (y + 0.52) * scale]);
    if (isVisited || (scene.isMap && number === scene.most)) pen.strokeText(...text);
    pen.fillText(...text);
  });
}

/** @param {Drawing} drawing */
function drawAxes({ pen, scene, css, left, top, width, height, scale, seen }) {
  const { labels, rows, cols } = scene;
  /** The round number of squares between labels that are `room` pixels apart. @param {number} room */
  const spacing = (room) => {
    const power = 10 ** Math.max(0, Math.floor(Math.log10(room / scale)));
    return ([1, 2, 5].find((digit) => digit * power * scale >= room) ?? 10) * power;
  };
  pen.font = "11px system-ui, sans-serif";
  pen.fillStyle = css("faint");
  const across = spacing(16 + 7 * labels.col(cols - 1).length);
  const baseline = Math.min(height, (rows - top) * scale) + 13;
  for (let col = Math.ceil(seen.x0 / across) * across; col < seen.x1; col += across) {
    const x = (col + 0.5 - left) * scale;
    if (x < width - 10) pen.fillText(labels.col(col), x, baseline);
  }
  pen.textAlign = "right";
  const down = spacing(24);
  const edge = Math.max(0, -left * scale) - 6;
  const [low, high] = scene.rises ? [rows - seen.y1, rows - seen.y0] : [seen.y0, seen.y1];
  for (let row = Math.ceil(low / down) * down; row < high; row += down) {
    const y = (flipRow(scene, row) + 0.5 - top) * scale;
    if (y >= 0 && y <= height) pen.fillText(labels.row(row), edge, Math.max(y, 6), MARGIN.left - 6);
  }
  pen.textAlign = "center";
}

/** Draw the horse, the goal and the marks, large enough to find from any distance.
 * @param {Drawing} drawing @param {number?} cursor */
function drawTokens({ pen, scene, scale, css }, cursor) {
  /** @param {number | Cell | null | undefined} place @param {string} colour
   * @param {{isHorse?: boolean, text?: string}} [face] */
  function token(place, colour, { isHorse, text } = {}) {
    if (place == null) return;
    const { x, y } = typeof place === "number" ? cellOf(scene, place) : place;
    const radius = Math.max(9, 0.43 * scale) * (place === scene.held ? 1.25 : 1);
    pen.save();
    pen.translate((x + 0.5) * scale, (y + 0.5) * scale);
    pen.beginPath();
    pen.arc(0, 0, radius, 0, 2 * Math.PI);
    pen.fillStyle = css(text ? "card" : "piece");
    if (isHorse || text) pen.fill();
    pen.strokeStyle = css(colour);
    pen.lineWidth = Math.max(2, scale / 16);
    pen.stroke();
    if (text) {
      pen.font = `600 ${1.3 * radius}px system-ui, sans-serif`;
      pen.fillStyle = css("ink");
      pen.fillText(text, 0, 0.08 * radius);
    } else if (isHorse) {
      pen.fillStyle = css(scene.isBlack ? "black-piece" : "red-piece");
      pen.scale(radius / 140, radius / 140);
      pen.fill(new Path2D(GLYPHS.马));
    }
    pen.restore();
  }
  for (const [place, { kind, text }] of scene.marks ?? [])
    token(place, kind === "fault" || kind === "next" ? "accent" : "ink", { text });
  for (const { x, y, text, mark } of outsideCells(scene))
    if (text || mark) token({ x, y }, mark === "ring" ? "ink" : "accent", { text });
  for (const [, , piece] of scene.barred ?? []) token(piece, "accent");
  for (const place of scene.farthest ?? []) token(place, "ink");
  token(scene.goal, "accent");
  for (const place of [scene.horse, ...Array.from(scene.horses ?? []).slice(0, MOST_HORSES)])
    token(place, "accent", { isHorse: true });
  token(scene.held, "focus");
  token(cursor, "focus");
}
