// The board as an SVG or PNG file that stands on its own.

import { render } from "lit-html";
import { currentPalette } from "./palette.js";
import { cellOf } from "./scene.js";
import { squaresImage } from "./squares-image.js";
import { svgBoard } from "./svg-board.js";

/** @import { Scene } from "./scene.js" */

/** The properties that the style sheets may set on a shape. */
const STYLED =
  "fill stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin opacity font-size font-weight";
const SIDE = 1600; // pixels, of a picture's longer side
const SQUARE = { best: 48, numbered: 26 }; // pixels, in a PNG
const CANVAS = { area: 16e6, side: 16_000 }; // the most that iOS allows
const MOST_PIXELS = 1000; // a side, for the squares of a large board
const MOST_IN_FULL = 2500; // squares
const MOST_NUMBERED = 100_000;
const MOST_POINTS = 1_000_000;

/** The board as a small one is drawn. The theme lives in CSS, so each element's colours are
 * written onto it, and they can be read only while it is in the document. @param {Scene} scene */
function fullSvg(scene) {
  const stage = Object.assign(document.createElement("div"), { hidden: true });
  render(svgBoard({ ...scene, held: null }, null), document.body.appendChild(stage));
  const drawing = /** @type {SVGSVGElement} */ (stage.firstElementChild);
  const copy = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
  const [shapes, copies] = [drawing, copy].map((each) => each.querySelectorAll(":not(g)"));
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

/** The squares as one embedded image, under the route, the numbers and the two ends. A square is
 * 10 units. @param {Scene} scene */
function leanSvg(scene, isNumbered = scene.rows * scene.cols <= MOST_NUMBERED) {
  const { rows, cols, cells, cellText = String, first = 0 } = scene;
  const palette = currentPalette();
  const whole = { x0: 0, y0: 0, x1: cols, y1: rows };
  const canvas = squaresImage(scene, whole, [MOST_PIXELS, MOST_PIXELS], palette);
  /** @param {number} place */
  const centre = (place) => Object.values(cellOf(scene, place)).map((axis) => 10 * axis + 5);
  const length = Math.min(scene.route?.length ?? 0, scene.upTo ?? Infinity);
  const route = length > MOST_POINTS ? [] : Array.from(scene.route ?? []).slice(0, length);
  const shape = scene.isClosed && length === scene.route?.length ? "polygon" : "polyline";
  const width = scene.isTour ? 0.5 : Math.max(1, cols / 50);
  const ink = `fill="none" stroke="${palette.css("accent")}" stroke-width="${width}"`;
  /** @type {[place: number, text: string][]} */
  let numbers = [];
  if (isNumbered && scene.show !== "line")
    numbers = cells
      ? Array.from(cells, (number, place) => [place, number < 0 ? "" : cellText(number)])
      : route.map((place, at) => [place, String(first + at)]);
  const digits = numbers.reduce((most, [, text]) => Math.max(most, text.length), 1);
  const texts = numbers.flatMap(([place, text]) => {
    const [x, y] = centre(place);
    return text ? `<text x="${x}" y="${y + 1}">${text}</text>` : [];
  });
  const rings = [scene.horse, scene.goal, ...(scene.marks?.keys() ?? [])].flatMap((place) => {
    if (place == null) return [];
    const [x, y] = centre(place);
    return `<circle cx="${x}" cy="${y}" r="${Math.max(4.5, 3 * width)}" ${ink}/>`;
  });
  const parts = [
    `<image width="${10 * cols}" height="${10 * rows}" preserveAspectRatio="none"
      image-rendering="pixelated" href="${canvas.toDataURL()}"/>`,
    scene.show === "numbers" ? "" : `<${shape} points="${route.map(centre).join(" ")}" ${ink}/>`,
    `<g font-size="${Math.min(4.2, 15 / digits)}" text-anchor="middle" fill="${palette.css("ink")}"
      stroke="${palette.css("card")}" paint-order="stroke">${texts.join("")}</g>`,
  ];
  return svgFile([0, 0, 10 * cols, 10 * rows], [...parts, ...rings].join("\n"));
}

/** @param {number[]} box @param {string} body */
function svgFile(box, body) {
  const scale = SIDE / Math.max(box[2], box[3]);
  const [width, height] = box.slice(2).map((side) => Math.ceil(side * scale));
  const frame = `viewBox="${box.join(" ")}" width="${width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame} font-family="sans-serif">\n${body}\n</svg>\n`;
}

/** @param {Scene} scene */
const svgText = (scene) => (scene.rows * scene.cols > MOST_IN_FULL ? leanSvg : fullSvg)(scene);

/** @param {{scene: Scene}} board */
export const asSvg = ({ scene }) => new Blob([svgText(scene)], { type: "image/svg+xml" });

/** The whole board, large enough for its numbers to be read, if a phone's canvas allows that.
 * @param {{scene: Scene}} board */
export function asPng({ scene }) {
  const { rows, cols } = scene;
  const side = Math.max(rows, cols);
  const pixels = Math.min(SQUARE.best, Math.sqrt(CANVAS.area / (rows * cols)), CANVAS.side / side);
  if (pixels >= SQUARE.numbered)
    return svgAsPng(svgText(scene), Math.max(1, (pixels * side) / SIDE));
  // So small, the line of a tour would cover its colours. Its numbers are left out in any case.
  const show = scene.isTour ? "numbers" : "line";
  return svgAsPng(leanSvg({ ...scene, show }, false), side > SIDE ? 2 : 1);
}

/** @param {string} svg @returns {Promise<Blob>} */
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
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject())),
  );
}
