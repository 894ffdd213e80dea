// The board as an SVG or PNG file that stands on its own.

import { render } from "lit-html";
import { drawLarge, drawnLength, fontSize, numbersIn, ringsOf, routePath } from "./canvas-board.js";
import { currentPalette } from "./palette.js";
import { squaresImage } from "./squares-image.js";
import { svgBoard } from "./svg-board.js";
import { pixelOf } from "./viewport.js";

/** @import { Scene } from "./scene.js" */

/** The properties that the style sheets may set on a shape. */
const STYLED =
  "fill stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin opacity font-size font-weight";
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

/** @param {number[]} box @param {string} body */
function svgFile(box, body) {
  const scale = SIDE / Math.max(box[2], box[3]);
  const [width, height] = box.slice(2).map((side) => Math.ceil(side * scale));
  const size = `viewBox="${box.join(" ")}" width="${width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif">\n${body}\n</svg>\n`;
}

/** Returns the board as a small one is drawn. The theme lives in CSS, so each shape's styles are
 * written onto it, and they can be read only while it is in the document. @param {Scene} scene */
function smallBoardSvg(scene) {
  const stage = Object.assign(document.createElement("div"), { hidden: true });
  render(svgBoard({ ...scene, held: null }, null), document.body.appendChild(stage));
  const drawing = /** @type {SVGSVGElement} */ (stage.firstElementChild);
  const copy = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
  const [shapes, copies] = [drawing, copy].map((each) => each.querySelectorAll("*"));
  shapes.forEach((shape, at) => {
    const style = getComputedStyle(shape);
    for (const name of STYLED.split(" "))
      copies[at].setAttribute(name, style.getPropertyValue(name));
  });
  stage.remove();
  const { x, y, width, height } = drawing.viewBox.baseVal;
  const body = Array.from(copy.children, (child) => new XMLSerializer().serializeToString(child));
  const paper = `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${currentPalette().css("paper")}"/>`;
  return svgFile([x, y, width, height], paper + body.join("\n").replace(/<!--.*?-->/g, ""));
}

/** Returns the squares as one embedded image, under the route, the numbers and the rings. @param {Scene} scene */
function largeBoardSvg(scene) {
  const { rows, cols } = scene;
  const { css } = currentPalette();
  const frame = whole(scene, 10);
  const image = squaresImage(whole(scene, SIDE / Math.sqrt(rows * cols) / 2)).toDataURL();
  const path = routePath(frame, drawnLength(scene) <= MOST_SQUARES.inLine);
  const width = scene.isTour ? 0.5 : Math.max(1, cols / 50);
  const rings = ringsOf(scene).map(({ cell, colour }) => {
    const { x, y } = pixelOf(frame, cell);
    return `<circle cx="${x}" cy="${y}" r="${Math.max(4.5, 3 * width)}" stroke="${css(colour)}"/>`;
  });
  const numbers = rows * cols <= MOST_SQUARES.numbered ? [...numbersIn(frame)] : [];
  const texts = numbers.map(({ x, y, text }) => `<text x="${x}" y="${y + 1}">${text}</text>`);
  const body = `<image width="${10 * cols}" height="${10 * rows}" preserveAspectRatio="none"
      image-rendering="pixelated" href="${image}"/>
    <g fill="none" stroke="${css("accent")}" stroke-width="${width}"><path d="${path}"/>${rings.join("")}</g>
    <g font-size="${fontSize(frame)}" text-anchor="middle" fill="${css("ink")}" stroke="${css("card")}"
      paint-order="stroke">${texts.join("")}</g>`;
  return svgFile([0, 0, 10 * cols, 10 * rows], body);
}

/** @param {{scene: Scene}} board */
export function asSvg({ scene }) {
  const draw = scene.rows * scene.cols > MOST_SQUARES.inFull ? largeBoardSvg : smallBoardSvg;
  return new Blob([draw(scene)], { type: "image/svg+xml" });
}

/** Returns the whole board, large enough for its numbers to be read, if a phone's canvas allows that.
 * @param {{scene: Scene}} board */
export function asPng({ scene }) {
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
  pen.fillStyle = currentPalette().css("paper");
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return pngOf(canvas);
}

/** @param {HTMLCanvasElement} canvas @returns {Promise<Blob>} */
const pngOf = (canvas) =>
  new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject())));
