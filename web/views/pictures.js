// The board as a picture: making one from Python's drawing, turning it over, and saving it.

import { html } from "lit-html";
import { board } from "../board/board.js";
import { labelsOf } from "../board/labels.js";
import { marking } from "../board/scene.js";
import { asPng, asSvg } from "../board/snapshot.js";
import { button } from "../ui/controls.js";
import { select } from "../ui/fields.js";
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

/** Returns the choice of which way up the board is drawn. @param {Store} store @param {string} value */
export function rowZero(store, value) {
  const sides = Object.entries({ bottom: t("at_bottom"), top: t("at_top") });
  return select(t("first_row"), value, sides, (row0) => store.set({ row0 }));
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
