// The page's icons, each a path in a box of 20 by 20.

import { html } from "lit-html";

const RING = "M10 2a8 8 0 1 0 0 16a8 8 0 0 0 0-16z";
const PATHS = {
  first: "M5 4h2v12H5zM16 4v12l-8-6z",
  back: "M13 4l-6 6 6 6 1.5-1.5L10 10l4.5-4.5z",
  play: "M6 3.5v13l11-6.5z",
  pause: "M5 4h4v12H5zM11 4h4v12h-4z",
  forward: "M7 4l6 6-6 6-1.5-1.5L10 10 5.5 5.5z",
  last: "M13 4h2v12h-2zM4 4v12l8-6z",
  theme: `${RING}m0 1.5a6.5 6.5 0 0 1 0 13z`,
  clock: `${RING}m0 1.5a6.5 6.5 0 1 1 0 13a6.5 6.5 0 0 1 0-13zM9.2 5.5h1.5v4.2l3 1.8-.8 1.3-3.7-2.2z`,
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  html`<svg viewBox="0 0 20 20" width="1.25em" display="block" aria-hidden="true">
    <path fill="currentcolor" d=${PATHS[name]} fill-rule="evenodd" /></svg>`;
