// The squares of a large board as an image, at most a pixel each.

import { placeAt } from "./scene.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./palette.js").Palette} Palette
 * @typedef {{x0: number, y0: number, x1: number, y1: number}} Seen columns and lines of the screen
 */

const [HOLE, PIECE] = [1, 2];

/** Makes an array again only when its sources change. */
function remembered() {
  /** @type {unknown[]} */
  let before = [];
  /** @type {Int32Array | Uint8Array} */
  let value = new Uint8Array();
  /** @param {unknown[]} sources @param {() => Int32Array | Uint8Array} make */
  return (sources, make) => {
    if (sources.some((source, at) => source !== before[at])) value = make();
    before = sources;
    return value;
  };
}

const [latestVisits, latestTerrain] = [remembered(), remembered()];

/** For each place, its position in the route plus 1. @param {Scene} scene */
export const visitsOf = ({ route = [], rows, cols }) =>
  latestVisits([route, rows, cols], () => {
    const visits = new Int32Array(rows * cols);
    for (let at = 0; at < route.length; at++) visits[route[at]] = at + 1;
    return visits;
  });

/** For each place, HOLE, PIECE or 0. @param {Scene} scene */
const terrainOf = ({ holes, pieces, rows, cols }) =>
  latestTerrain([holes, pieces, rows, cols], () => {
    const kinds = new Uint8Array(rows * cols);
    for (let at = 0; holes && at < holes.length; at++) kinds[holes[at]] = HOLE;
    for (const place of pieces?.keys() ?? []) kinds[place] = PIECE;
    return kinds;
  });

/** @param {Scene} scene @param {Palette} palette @param {boolean} isChequered
 * @returns {(place: number, parity: number) => number} */
function colouring(scene, { pixel, heat }, isChequered) {
  const { cells, most = 0, tint, route } = scene;
  const terrain = terrainOf(scene);
  const [light, dark] = [pixel("light-square"), pixel("dark-square")];
  const [hole, piece, lost] = [pixel("hole"), pixel("ink"), pixel("unreachable")];
  const tints = Object.fromEntries(
    ["one", "other", "yes", "no", "unknown"].map((name) => [name, pixel(`tint-${name}`)]),
  );
  const visits = scene.isTour && route?.length ? visitsOf(scene) : null;
  const [length, reached] = [route?.length ?? 0, scene.upTo ?? Infinity];
  return (place, parity) => {
    if (terrain[place]) return terrain[place] === HOLE ? hole : piece;
    const shade = tint?.(place);
    if (shade) return tints[shade];
    if (cells) return cells[place] < 0 ? lost : heat[((cells[place] * 255) / (most || 1)) | 0];
    if (visits?.[place] && visits[place] <= reached)
      return heat[((visits[place] * 255) / length) | 0];
    return isChequered && parity ? dark : light;
  };
}

/** The squares in `seen`, to be shown in `room`, a width and a height in pixels; sampled if they are more.
 * @param {Scene} scene @param {Seen} seen @param {number[]} room @param {Palette} palette */
export function squaresImage(scene, { x0, y0, x1, y1 }, room, palette) {
  const colour = colouring(scene, palette, Math.min(room[0] / (x1 - x0), room[1] / (y1 - y0)) >= 4);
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
