// The squares of a large board as an image, at most a pixel each.

import { HEAT_LEVELS, placeAt } from "./scene.js";
import { regionOf } from "./viewport.js";

/** @import { Frame } from "./viewport.js" */

const [HOLE, PIECE] = [1, 2];
const TINTS = ["one", "other", "yes", "no", "unknown"];
const CHEQUERED_FROM = 4; // pixels a square
const SHADED_TOUR_BELOW = 10; // pixels a square; from this size up, a tour's line can be followed
const VISITS_A_FRAME = 1_000_000;

/** Returns a colour of the theme as "#rrggbb". A canvas cannot take it from CSS. @param {string} name */
export const themeColour = (name) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** @param {string} name */
const channelsOf = (name) =>
  [1, 3, 5].map((at) => Number(`0x${themeColour(name).slice(at, at + 2)}`));

/** Returns a colour as one pixel of an ImageData. @param {number[]} channels */
const asPixel = (channels) => new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];

/** Returns 256 pixels that run through the theme's heat colours. */
function heatRamp() {
  const stops = Array.from({ length: HEAT_LEVELS }, (_, level) => channelsOf(`heat-${level}`));
  return Uint32Array.from({ length: 256 }, (_, level) => {
    const position = (level / 256) * (HEAT_LEVELS - 1);
    const [below, above] = stops.slice(Math.floor(position));
    return asPixel(below.map((channel, at) => channel + (above[at] - channel) * (position % 1)));
  });
}

/** Wraps `make` so that it runs again only when one of these fields of the scene changes.
 * @template T @param {(keyof Scene)[]} fields @param {(scene: Scene) => T} make @returns {(scene: Scene) => T} */
function memoised(fields, make) {
  /** @type {{scene: Scene, value: T} | undefined} */
  let last;
  return (scene) => {
    if (!last || fields.some((field) => last?.scene[field] !== scene[field]))
      last = { scene, value: make(scene) };
    return last.value;
  };
}

/** `visits` has each place's position in the route plus 1, for the first `done` squares of the route. */
export const numberingOf = memoised(["route", "rows", "cols"], ({ rows, cols }) => ({
  visits: new Int32Array(rows * cols),
  done: 0,
}));

/** Numbers as much more of the route as fits in a frame, and returns whether any is left. @param {Scene} scene */
export function numberMore(scene) {
  const { route } = scene;
  if (!route?.length) return false;
  const state = numberingOf(scene);
  const end = Math.min(route.length, state.done + VISITS_A_FRAME);
  for (let at = state.done; at < end; at++) state.visits[route[at]] = at + 1;
  state.done = end;
  return end < route.length;
}

/** For each place, HOLE, PIECE or 0. */
const terrainOf = memoised(["holes", "pieces", "rows", "cols"], ({ holes, pieces, rows, cols }) => {
  const kinds = new Uint8Array(rows * cols);
  for (let at = 0; holes && at < holes.length; at++) kinds[holes[at]] = HOLE;
  for (const place of pieces?.keys() ?? []) kinds[place] = PIECE;
  return kinds;
});

/** Returns a function that gives the pixel for a square.
 * @param {Frame} frame @returns {(place: number, parity: number) => number} */
function colouring({ scene, scale }) {
  const { cells, most, tint, route = [], upTo = Infinity } = scene;
  const pixel = (/** @type {string} */ name) => asPixel(channelsOf(name));
  const heat = heatRamp();
  const kinds = terrainOf(scene);
  const [light, dark] = ["light-square", "dark-square"].map(pixel);
  const [hole, piece, unreachable] = ["hole", "ink", "unreachable"].map(pixel);
  const isShaded = scene.isTour && route.length && scale < SHADED_TOUR_BELOW;
  const visits = isShaded ? numberingOf(scene).visits : null;
  const tints = Object.fromEntries(TINTS.map((name) => [name, pixel(`tint-${name}`)]));
  return (place, parity) => {
    if (kinds[place]) return kinds[place] === HOLE ? hole : piece;
    const shade = tint?.(place);
    if (shade) return tints[shade];
    if (cells && cells[place] >= 0)
      return heat[Math.min(255, (cells[place] * 255) / (most || 1)) | 0];
    if (cells && scene.isMap) return unreachable;
    if (visits?.[place] && visits[place] <= upTo)
      return heat[((visits[place] * 255) / route.length) | 0];
    return scale >= CHEQUERED_FROM && parity ? dark : light;
  };
}

/** Returns a canvas with the squares in view, a pixel each. They are sampled if they outnumber the
 * frame's pixels. @param {Frame} frame */
export function squaresImage(frame) {
  const { x0, y0, x1, y1 } = regionOf(frame);
  const colour = colouring(frame);
  const step = Math.max(1, 1 / frame.scale);
  const [width, height] = [x1 - x0, y1 - y0].map((squares) => Math.ceil(squares / step));
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let line = 0; line < height; line++) {
    const y = y0 + Math.floor(line * step);
    const row = placeAt(frame.scene, 0, y) ?? 0;
    for (let at = 0; at < width; at++) {
      const x = x0 + ((at * step) | 0);
      pixels[line * width + at] = colour(row + x, (x + y) & 1);
    }
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
