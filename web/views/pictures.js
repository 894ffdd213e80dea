// Turning Python's drawings into scenes, saving the board as a picture, and legends.

import { html } from "lit-html";
import { board } from "../board/board.js";
import { labelsOf } from "../board/labels.js";
import { marking } from "../board/scene.js";
import { asPng, asSvg } from "../board/snapshot.js";
import { button } from "../ui/controls.js";
import { download, exportAs } from "../ui/files.js";
import { t } from "../words.js";

/** @type {WeakMap<object, Map<number, string>>} */
const piecesOf = new WeakMap();

/** @param {Bridge.Drawing & {isXiangqi?: boolean, followed?: number?}} picture
 * @param {import("../board/labels.js").Convention} convention @param {boolean} rises
 * @returns {Scene} */
export function sceneOfPicture(picture, convention, rises) {
  const { rows, cols, cells, horses } = picture;
  if (!piecesOf.has(picture))
    piecesOf.set(picture, new Map(Array.from(picture.pieces, (place) => [place, "p"])));
  const otherKind = rows === 8 && cols === 8 && !picture.isPart ? "chess" : "custom";
  return {
    ...picture,
    rises,
    most: cells ? picture.most : undefined,
    isMap: Boolean(cells) && !horses.length,
    kind: picture.isXiangqi ? "xiangqi" : otherKind,
    labels: labelsOf(convention, picture.origin, [rows, cols]),
    pieces: piecesOf.get(picture),
    horse: picture.start,
    followed: picture.followed ?? undefined,
    marks: marking(picture.marked, "ring"),
  };
}

/** @param {string} label @param {Markup[]} buttons */
export const exportRow = (label, ...buttons) =>
  html`<div class="row exports" role="group" aria-label=${label}><span>${label}</span>${buttons}</div>`;

/** Returns a button that has Python write a file.
 * @param {string} label @param {string} name @param {CallGiving<Blob>} call @param {State} args */
export const exportButton = (label, name, call, args) =>
  button(label, () => exportAs(name, call, args));

/** @param {string} name @param {Markup} [svgButton] instead of the one for the board's own SVG */
export const pictureExports = (name, svgButton) =>
  exportRow(
    t("picture"),
    button("PNG", async () => download(`${name}.png`, await asPng(board.scene))),
    svgButton ?? button("SVG", () => download(`${name}.svg`, asSvg(board.scene))),
  );

/** @param {Markup[]} swatches */
export const keyRow = (...swatches) => html`<p class="legend row centred">${swatches}</p>`;

/** Returns a key with a ramp of colours. @param {string} least @param {string} most @param {Markup[]} more */
export const legend = (least, most, ...more) =>
  keyRow(html`<span>${least}<i class="ramp" aria-hidden="true"></i>${most}</span>`, ...more);

/** @param {string} kind @param {string} sign @param {string} text */
export const swatch = (kind, sign, text) =>
  html`<span><i class="swatch ${kind}" .style=${`--colour: var(--${kind})`}
    aria-hidden="true">${sign}</i>${text}</span>`;
