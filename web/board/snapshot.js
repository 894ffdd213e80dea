// The board as an SVG or PNG file that stands on its own.

import { render } from "lit-html";
import { drawLarge, drawnLength, fontSize, numbersIn, ringsOf, routePath } from "./canvas-board.js";
import { squaresImage, themeColour } from "./squares-image.js";
import { svgBoard } from "./svg-board.js";
import { pixelOf } from "./viewport.js";

const SIDE = 1600; // pixels, of a picture's longer side
const SQUARE = { best: 48, numbered: 26 }; // pixels, in a PNG
const CANVAS = { area: 16e6, side: 16_000 }; // the most that iOS allows
const MOST_SQUARES = { inFull: 2500, numbered: 100_000, inLine: 1_000_000 };

/** Returns a frame with the whole board in it. @param {Scene} scene @param {number} scale */
const whole = (scene, scale) => ({
  scene,
  scale,
  left: 0,
  top: 0,
  width: scene.cols,
  height: scene.rows,
});

/** Returns a whole file, with the theme's colours written out. @param {number[]} box @param {string} body */
function svgFile([x, y, width, height], body) {
  const scale = SIDE / Math.max(width, height);
  const file = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${width} ${height}" fill="var(--ink)"
    width="${Math.ceil(width * scale)}" height="${Math.ceil(height * scale)}" font-family="sans-serif">
    <rect x="${x}" y="${y}" width="${width}" height="${height}" fill="var(--paper)"/>\n${body}\n</svg>\n`;
  return file.replace(/"var\(--([\w-]+)\)"/g, (_, name) => `"${themeColour(name)}"`);
}

/** Returns the board as a small one is drawn. @param {Scene} scene */
function smallBoardSvg(scene) {
  const stage = document.createElement("div");
  render(svgBoard({ ...scene, held: null }), stage);
  const { children, viewBox } = /** @type {SVGSVGElement} */ (stage.firstElementChild);
  const { x, y, width, height } = viewBox.baseVal;
  const body = Array.from(children, (child) => new XMLSerializer().serializeToString(child));
  return svgFile([x, y, width, height], body.join("\n").replace(/<!--.*?-->/g, ""));
}

/** Returns the squares as one embedded image, under the route, the numbers and the rings. @param {Scene} scene */
function largeBoardSvg(scene) {
  const { rows, cols } = scene;
  const frame = whole(scene, 10);
  const image = squaresImage(whole(scene, SIDE / Math.sqrt(rows * cols) / 2)).toDataURL();
  const path = routePath(frame, drawnLength(scene) <= MOST_SQUARES.inLine);
  const width = scene.isTour ? 0.5 : Math.max(1, cols / 50);
  const rings = ringsOf(scene).map(({ cell, colour }) => {
    const { x, y } = pixelOf(frame, cell);
    return `<circle cx="${x}" cy="${y}" r="${Math.max(4.5, 3 * width)}" stroke="var(--${colour})"/>`;
  });
  const numbers = rows * cols <= MOST_SQUARES.numbered ? [...numbersIn(frame)] : [];
  const texts = numbers.map(({ x, y, text }) => `<text x="${x}" y="${y + 1}">${text}</text>`);
  const body = `<image width="${10 * cols}" height="${10 * rows}" preserveAspectRatio="none"
      image-rendering="pixelated" href="${image}"/>
    <g fill="none" stroke="var(--accent)" stroke-width="${width}"><path d="${path}"/>${rings.join("")}</g>
    <g font-size="${fontSize(frame)}" text-anchor="middle" stroke="var(--card)" paint-order="stroke">
      ${texts.join("")}</g>`;
  return svgFile([0, 0, 10 * cols, 10 * rows], body);
}

/** @param {Scene} scene */
export function asSvg(scene) {
  const draw = scene.rows * scene.cols > MOST_SQUARES.inFull ? largeBoardSvg : smallBoardSvg;
  return new Blob([draw(scene)], { type: "image/svg+xml" });
}

/** Returns the whole board, large enough for its numbers to be read, if a phone's canvas allows that.
 * @param {Scene} scene */
export function asPng(scene) {
  const [side, area] = [Math.max(scene.rows, scene.cols), scene.rows * scene.cols];
  const scale = Math.min(SQUARE.best, Math.sqrt(CANVAS.area / area), CANVAS.side / side);
  if (area <= MOST_SQUARES.inFull)
    return svgAsPng(smallBoardSvg(scene), Math.max(1, (scale * side) / SIDE));
  const canvas = document.createElement("canvas");
  const most = scale < SQUARE.numbered ? SIDE / Math.sqrt(area) : scale;
  drawLarge(canvas, whole({ ...scene, held: null }, Math.min(scale, most)), 1);
  return pngOf(canvas);
}

/** @param {string} svg */
export async function svgAsPng(svg, zoom = 1) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * zoom));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = themeColour("paper");
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return pngOf(canvas);
}

/** @param {HTMLCanvasElement} canvas @returns {Promise<Blob>} */
const pngOf = (canvas) =>
  new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject())));
