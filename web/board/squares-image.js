// The squares of a large board as an image, at most a pixel each.

import { placeAt } from "./scene.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./palette.js").Palette} Palette
 * @typedef {{x0: number, y0: number, x1: number, y1: number}} Seen columns and lines of the screen
 */

const [HOLE, PIECE] = [1, 2];
const CHEQUERED_FROM = 4; // pixels a square
const SHADED_TOUR_BELOW = 10; // pixels a square; from this size up, a tour's line can be followed
const VISITS_A_FRAME = 1_000_000;

/** Makes a value again only when its sources change. @template T */
class Latest {
  /** @type {unknown[]} */
  #sources = [];
  /** @type {T | undefined} */
  #value;

  /** @param {unknown[]} sources @param {() => T} make */
  of(sources, make) {
    if (sources.some((source, at) => source !== this.#sources[at])) this.#value = undefined;
    this.#sources = sources;
    this.#value ??= make();
    return this.#value;
  }
}

/** @type {Latest<{visits: Int32Array, done: number}>} */
const numbering = new Latest();
/** @type {Latest<Uint8Array>} */
const terrain = new Latest();

/** @param {Scene} scene */
const numberingOf = ({ route, rows, cols }) =>
  numbering.of([route, rows, cols], () => ({ visits: new Int32Array(rows * cols), done: 0 }));

/** For each place, its position in the route plus 1, as far as it is numbered. @param {Scene} scene */
export const visitsOf = (scene) => numberingOf(scene).visits;

/** Number as much more of the route as fits in a frame, and say whether any is left. @param {Scene} scene */
export function numberMore(scene) {
  const { route } = scene;
  if (!route?.length) return false;
  const state = numberingOf(scene);
  const end = Math.min(route.length, state.done + VISITS_A_FRAME);
  for (let at = state.done; at < end; at++) state.visits[route[at]] = at + 1;
  state.done = end;
  return end < route.length;
}

/** For each place, HOLE, PIECE or 0. @param {Scene} scene */
const terrainOf = ({ holes, pieces, rows, cols }) =>
  terrain.of([holes, pieces, rows, cols], () => {
    const kinds = new Uint8Array(rows * cols);
    for (let at = 0; holes && at < holes.length; at++) kinds[holes[at]] = HOLE;
    for (const place of pieces?.keys() ?? []) kinds[place] = PIECE;
    return kinds;
  });

/** @param {Scene} scene @param {Palette} palette @param {number} scale pixels a square
 * @returns {(place: number, parity: number) => number} */
function pixelColours(scene, { pixel, heat }, scale) {
  const { cells, most = 0, tint, route } = scene;
  const kinds = terrainOf(scene);
  const [light, dark] = [pixel("light-square"), pixel("dark-square")];
  const [hole, piece, lost] = [pixel("hole"), pixel("ink"), pixel("unreachable")];
  const tints = Object.fromEntries(
    ["one", "other", "yes", "no", "unknown"].map((name) => [name, pixel(`tint-${name}`)]),
  );
  const visits =
    scene.isTour && route?.length && scale < SHADED_TOUR_BELOW ? visitsOf(scene) : null;
  const [length, reached] = [route?.length ?? 0, scene.upTo ?? Infinity];
  return (place, parity) => {
    if (kinds[place]) return kinds[place] === HOLE ? hole : piece;
    const shade = tint?.(place);
    if (shade) return tints[shade];
    if (cells && cells[place] >= 0)
      return heat[Math.min(255, (cells[place] * 255) / (most || 1)) | 0];
    if (cells && scene.isMap) return lost;
    if (visits?.[place] && visits[place] <= reached)
      return heat[((visits[place] * 255) / length) | 0];
    return scale >= CHEQUERED_FROM && parity ? dark : light;
  };
}

/** The squares in `seen`, to be shown in `room`, a width and a height in pixels; sampled if they are more.
 * @param {Scene} scene @param {Seen} seen @param {number[]} room @param {Palette} palette */
export function squaresImage(scene, { x0, y0, x1, y1 }, room, palette) {
  const colour = pixelColours(scene, palette, Math.min(room[0] / (x1 - x0), room[1] / (y1 - y0)));
  const [width, height] = [x1 - x0, y1 - y0].map((squares, axis) =>
    Math.max(1, Math.min(squares, Math.ceil(room[axis]))),
  );
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const stride = (x1 - x0) / width;
  for (let line = 0; line < height; line++) {
    const y = y0 + Math.floor((line * (y1 - y0)) / height);
    const row = placeAt(scene, 0, y) ?? 0;
    for (let at = 0; at < width; at++) {
      const x = x0 + ((at * stride) | 0);
      pixels[line * width + at] = colour(row + x, (x + y) & 1);
    }
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
