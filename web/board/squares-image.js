// The squares of a large board as an image, at most a pixel each.

import { placeAt } from "./scene.js";

/** @import { Palette } from "./palette.js" */
/** @import { Scene } from "./scene.js" */
/** @typedef {{x0: number, y0: number, x1: number, y1: number}} Region cells from (x0, y0) up to (x1, y1) */

const [HOLE, PIECE] = [1, 2];
const CHEQUERED_FROM = 4; // pixels a square
const SHADED_TOUR_BELOW = 10; // pixels a square; from this size up, a tour's line can be followed
const VISITS_A_FRAME = 1_000_000;

/** Wrap `make` so that it runs again only when one of these fields of the scene changes.
 * @template T @param {(keyof Scene)[]} fields @param {(scene: Scene) => T} make @returns {(scene: Scene) => T} */
function memoised(fields, make) {
  /** @type {{scene: Scene, value: T} | undefined} */
  let last;
  return (scene) => {
    const isSame = (/** @type {keyof Scene} */ field) => last?.scene[field] === scene[field];
    if (!last || !fields.every(isSame)) last = { scene, value: make(scene) };
    return last.value;
  };
}

/** `visits` has each place's position in the route plus 1, for the first `done` squares of the route. */
export const numberingOf = memoised(["route", "rows", "cols"], ({ rows, cols }) => ({
  visits: new Int32Array(rows * cols),
  done: 0,
}));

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

/** For each place, HOLE, PIECE or 0. */
const terrainOf = memoised(["holes", "pieces", "rows", "cols"], ({ holes, pieces, rows, cols }) => {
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
  const [hole, piece, unreachable] = [pixel("hole"), pixel("ink"), pixel("unreachable")];
  const tints = Object.fromEntries(
    ["one", "other", "yes", "no", "unknown"].map((name) => [name, pixel(`tint-${name}`)]),
  );
  const [length, reached] = [route?.length ?? 0, scene.upTo ?? Infinity];
  const isShaded = scene.isTour && length && scale < SHADED_TOUR_BELOW;
  const visits = isShaded ? numberingOf(scene).visits : null;
  return (place, parity) => {
    if (kinds[place]) return kinds[place] === HOLE ? hole : piece;
    const shade = tint?.(place);
    if (shade) return tints[shade];
    if (cells && cells[place] >= 0)
      return heat[Math.min(255, (cells[place] * 255) / (most || 1)) | 0];
    if (cells && scene.isMap) return unreachable;
    if (visits?.[place] && visits[place] <= reached)
      return heat[((visits[place] * 255) / length) | 0];
    return scale >= CHEQUERED_FROM && parity ? dark : light;
  };
}

/** A canvas with the squares of a region. They are sampled if they outnumber the pixels that will show them.
 * @param {Scene} scene @param {Region} region @param {number[]} room a width and a height @param {Palette} palette */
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
