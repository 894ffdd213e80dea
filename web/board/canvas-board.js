// A large board on a canvas. The cost of a frame depends on its pixels, not on the board's size.

import { GLYPHS } from "./glyphs.js";
import { currentPalette } from "./palette.js";
import { cellOf, outsideCells, placeAt, stride } from "./scene.js";
import { squaresImage, visitsOf } from "./squares-image.js";
import { MARGIN } from "./viewport.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./squares-image.js").Seen} Seen
 * @typedef {CanvasRenderingContext2D} Pen
 */

const LINES_FROM = 7; // pixels a square
const NUMBERS_FROM = 20;
const SHORT_ROUTE = 5000;

/** @param {import("./viewport.js").Viewport} viewport @param {Scene} scene @param {number?} cursor */
export function drawLarge(viewport, scene, cursor) {
  const { canvas } = viewport;
  const frame = viewport.frame(scene);
  const ratio = Math.min(devicePixelRatio, 2);
  canvas.width = canvas.clientWidth * ratio;
  canvas.height = canvas.clientHeight * ratio;
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const palette = currentPalette();
  const { left, top, width, height, scale } = frame;
  const seen = {
    x0: Math.max(0, Math.floor(left)),
    y0: Math.max(0, Math.floor(top)),
    x1: Math.min(scene.cols, Math.ceil(left + width / scale)),
    y1: Math.min(scene.rows, Math.ceil(top + height / scale)),
  };
  pen.setTransform(ratio, 0, 0, ratio, ratio * MARGIN.left, ratio * MARGIN.top);
  drawAxes(pen, scene, frame, seen, palette.css("faint"));
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, width, height);
  pen.clip();
  pen.translate(-left * scale, -top * scale);
  drawSquares(pen, scene, seen, scale, palette);
  drawRoute(pen, scene, seen, scale, palette.css("accent"));
  if (scale >= NUMBERS_FROM) drawNumbers(pen, scene, seen, scale, palette.css);
  pen.restore();
  pen.translate(-left * scale, -top * scale);
  drawTokens(pen, scene, scale, cursor, palette.css);
}

/** @param {Pen} pen @param {Scene} scene @param {Seen} seen @param {number} scale
 * @param {import("./palette.js").Palette} palette */
function drawSquares(pen, scene, seen, scale, palette) {
  const { x0, y0, x1, y1 } = seen;
  const [width, height] = [(x1 - x0) * scale, (y1 - y0) * scale];
  const image = squaresImage(scene, seen, [width, height], palette);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(image, x0 * scale, y0 * scale, width, height);
}

/** @param {Pen} pen @param {Scene} scene @param {Seen} seen @param {number} scale @param {string} colour */
function drawRoute(pen, scene, seen, scale, colour) {
  const { route = [], isTour } = scene;
  const length = Math.min(route.length, scene.upTo ?? Infinity);
  if (length < 2 || scene.show === "numbers") return;
  /** @param {{x: number, y: number}[]} points */
  const trace = (points) =>
    points.forEach(({ x, y }, at) => {
      pen[at ? "lineTo" : "moveTo"]((x + 0.5) * scale, (y + 0.5) * scale);
    });
  /** @param {number} from @param {number} to */
  const move = (from, to) =>
    trace(
      isTour || scale < LINES_FROM
        ? [cellOf(scene, route[from]), cellOf(scene, route[to])]
        : stride(scene, route[from], route[to]),
    );
  pen.beginPath();
  if (scale >= LINES_FROM && length > SHORT_ROUTE) {
    const visits = visitsOf(scene);
    const around = { x0: seen.x0 - 2, y0: seen.y0 - 2, x1: seen.x1 + 2, y1: seen.y1 + 2 };
    eachSeen(
      scene,
      around,
      (place) => visits[place] && visits[place] < length && move(visits[place] - 1, visits[place]),
    );
  } else if (!isTour || scale >= LINES_FROM) {
    const skip = Math.ceil(length / SHORT_ROUTE); // from afar, every move would fall on one pixel
    for (let at = 0; at < length - 1; at += skip) move(at, Math.min(at + skip, length - 1));
  }
  if (scene.isClosed && length === route.length && scale >= LINES_FROM) move(length - 1, 0);
  Object.assign(pen, {
    strokeStyle: colour,
    lineWidth: isTour ? Math.max(1, scale / 22) : Math.max(2, scale / 10),
    lineJoin: "round",
  });
  pen.stroke();
}

/** @param {Pen} pen @param {Scene} scene @param {Seen} seen @param {number} scale
 * @param {(name: string) => string} css */
function drawNumbers(pen, scene, seen, scale, css) {
  const { cells, cellText = String, first = 0 } = scene;
  const visits = !cells && scene.route?.length && scene.show !== "line" ? visitsOf(scene) : null;
  const digits = String(cells ? scene.most : scene.route?.length).length;
  const size = scale * Math.min(0.42, 1.5 / digits);
  if (size < 8) return;
  Object.assign(pen, {
    font: `${size}px system-ui, sans-serif`,
    fillStyle: css("ink"),
    strokeStyle: css("card"), // a halo, which sets a number off from the line under it
    lineWidth: size / 2,
    lineJoin: "round",
    textAlign: "center",
    textBaseline: "middle",
  });
  eachSeen(scene, seen, (place, x, y) => {
    const isVisited = visits?.[place] && visits[place] <= (scene.upTo ?? Infinity);
    const number = cells ? cells[place] : isVisited ? visits[place] - 1 + first : -1;
    if (number < 0) return;
    const at = /** @type {const} */ ([cellText(number), (x + 0.5) * scale, (y + 0.52) * scale]);
    if (isVisited || (scene.isMap && number === scene.most)) pen.strokeText(...at);
    pen.fillText(...at);
  });
}

/** @param {Scene} scene @param {Seen} seen
 * @param {(place: number, x: number, y: number) => unknown} visit */
function eachSeen(scene, { x0, y0, x1, y1 }, visit) {
  for (let y = y0; y < y1; y++) {
    for (let x = x0; x < x1; x++) {
      const place = placeAt(scene, x, y);
      if (place !== null) visit(place, x, y);
    }
  }
}

/** @param {Pen} pen @param {Scene} scene
 * @param {import("./viewport.js").Frame} frame
 * @param {Seen} seen @param {string} colour */
function drawAxes(
  pen,
  { labels, rows, cols, rises },
  { left, top, width, height, scale },
  { x0, y0, x1, y1 },
  colour,
) {
  /** The round number of squares between labels that are `room` pixels apart. @param {number} room */
  const spacing = (room) => {
    const power = 10 ** Math.max(0, Math.floor(Math.log10(room / scale)));
    return ([1, 2, 5].find((digit) => digit * power * scale >= room) ?? 10) * power;
  };
  Object.assign(pen, {
    font: "11px system-ui, sans-serif",
    fillStyle: colour,
    textAlign: "center",
    textBaseline: "middle",
  });
  const across = spacing(16 + 7 * labels.col(cols - 1).length);
  const baseline = Math.min(height, (rows - top) * scale) + 13;
  for (let x = Math.ceil(x0 / across) * across; x < x1; x += across) {
    if ((x + 0.5 - left) * scale < width - 10)
      pen.fillText(labels.col(x), (x + 0.5 - left) * scale, baseline);
  }
  pen.textAlign = "right";
  const down = spacing(24);
  const [low, high] = rises ? [rows - y1, rows - y0] : [y0, y1];
  for (let row = Math.ceil(low / down) * down; row < high; row += down) {
    const y = ((rises ? rows - 1 - row : row) + 0.5 - top) * scale;
    if (y >= 0 && y <= height)
      pen.fillText(
        labels.row(row),
        Math.max(0, -left * scale) - 6,
        Math.max(y, 6),
        MARGIN.left - 6,
      );
  }
}

/** The horse, the goal and the marks, which stay large enough to find from any distance.
 * @param {Pen} pen @param {Scene} scene @param {number} scale @param {number?} cursor
 * @param {(name: string) => string} css */
function drawTokens(pen, scene, scale, cursor, css) {
  const radius = Math.max(9, 0.43 * scale);
  /** @param {number | {x: number, y: number} | null | undefined} place or a cell @param {string} stroke
   * @param {{isHorse?: boolean, text?: string}} [face] */
  const token = (place, stroke, { isHorse, text } = {}) => {
    if (place == null) return;
    const { x, y } = typeof place === "number" ? cellOf(scene, place) : place;
    const size = place === scene.held ? 1.25 * radius : radius;
    pen.save();
    pen.translate((x + 0.5) * scale, (y + 0.5) * scale);
    pen.beginPath();
    pen.arc(0, 0, size, 0, 2 * Math.PI);
    Object.assign(pen, {
      strokeStyle: stroke,
      fillStyle: css(text ? "card" : "piece"),
      lineWidth: Math.max(2, scale / 16),
      font: `600 ${1.3 * size}px system-ui, sans-serif`,
      textAlign: "center",
      textBaseline: "middle",
    });
    if (isHorse || text) pen.fill();
    pen.stroke();
    pen.fillStyle = css(text ? "ink" : scene.isBlack ? "black-piece" : "red-piece");
    if (text) pen.fillText(text, 0, 0.08 * size);
    pen.scale(size / 140, size / 140);
    if (isHorse) pen.fill(new Path2D(GLYPHS.马));
    pen.restore();
  };
  for (const [place, { kind, text }] of scene.marks ?? [])
    token(place, css(kind === "fault" || kind === "next" ? "accent" : "ink"), { text });
  for (const { x, y, text, mark } of outsideCells(scene))
    if (text || mark) token({ x, y }, css(mark === "ring" ? "ink" : "accent"), { text });
  for (const [, , piece] of scene.barred ?? []) token(piece, css("accent"));
  for (const place of scene.farthest ?? []) token(place, css("ink"));
  token(scene.goal, css("accent"));
  for (const place of [scene.horse, ...Array.from(scene.horses ?? []).slice(0, 2000)])
    token(place, css("accent"), { isHorse: true });
  token(scene.held, css("focus"));
  token(cursor, css("focus"));
}
