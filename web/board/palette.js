// The theme's colours, for what is drawn on a canvas and so cannot take them from CSS.

import { HEAT_LEVELS } from "./scene.js";

/** @type {Record<string, ReturnType<typeof readPalette>>} */
const byTheme = {};

/** Returns the current theme's colours: as CSS, and as the pixels of an ImageData. */
export function currentPalette() {
  const theme = document.documentElement.dataset.theme ?? "";
  byTheme[theme] ??= readPalette();
  return byTheme[theme];
}

function readPalette() {
  /** @type {Record<string, string>} */
  const known = {};
  /** Asking for a style makes the browser lay the page out, so each is read once. @param {string} name */
  const css = (name) => {
    known[name] ??= getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
    return known[name];
  };
  /** @param {string} name */
  const rgb = (name) => [1, 3, 5].map((at) => Number.parseInt(css(name).slice(at, at + 2), 16));
  /** @param {number[]} channels */
  const packed = (channels) => new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
  const stops = Array.from({ length: HEAT_LEVELS }, (_, level) => rgb(`heat-${level}`));
  const heat = Uint32Array.from({ length: 256 }, (_, level) => {
    const position = (level / 256) * (HEAT_LEVELS - 1);
    const [below, above] = stops.slice(Math.floor(position));
    return packed(below.map((channel, at) => channel + (above[at] - channel) * (position % 1)));
  });
  return { css, heat, pixel: (/** @type {string} */ name) => packed(rgb(name)) };
}
