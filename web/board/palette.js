// The theme's colours, for what is drawn on a canvas and so cannot take them from CSS.

import { HEAT_LEVELS } from "./scene.js";

/** @typedef {ReturnType<typeof paletteOf>} Palette */

/** The colours as CSS, and as the pixels of an ImageData. @param {Element} element */
export function paletteOf(element) {
  const style = getComputedStyle(element);
  /** @param {string} name */
  const css = (name) => style.getPropertyValue(`--${name}`).trim();
  /** @param {string} name */
  const rgb = (name) => [1, 3, 5].map((at) => Number.parseInt(css(name).slice(at, at + 2), 16));
  /** @param {number[]} channels */
  const packed = (channels) => new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
  const stops = Array.from({ length: HEAT_LEVELS }, (_, level) => rgb(`heat-${level}`));
  const heat = Uint32Array.from({ length: 256 }, (_, level) => {
    const position = (level / 256) * (HEAT_LEVELS - 1);
    const [below, above] = [stops[Math.floor(position)], stops[Math.floor(position) + 1]];
    return packed(below.map((channel, at) => channel + (above[at] - channel) * (position % 1)));
  });
  return { css, heat, pixel: (/** @type {string} */ name) => packed(rgb(name)) };
}
