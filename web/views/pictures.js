// Pictures in both directions: one that Python describes as a scene, and the board as a file.

import { html } from "lit-html";
import { board } from "../board/board.js";
import { labelsOf } from "../board/labels.js";
import { marking } from "../board/scene.js";
import { asPng, asSvg } from "../board/snapshot.js";
import { button } from "../ui/controls.js";
import { download } from "../ui/files.js";
import { t } from "../words.js";

/** @type {WeakMap<object, Map<number, string>>} */
const piecesOf = new WeakMap();

/** @param {Bridge.Drawing & {isXiangqi?: boolean, followed?: number?}} picture
 * @param {import("../board/labels.js").Convention} convention @param {boolean} rises
 * @returns {import("../board/scene.js").Scene} */
export function sceneOfPicture(picture, convention, rises) {
  const {
    rows,
    cols,
    origin,
    holes,
    start,
    goal,
    route,
    cells,
    most,
    first,
    isTour,
    horses,
    fault,
  } = picture;
  if (!piecesOf.has(picture))
    piecesOf.set(picture, new Map(Array.from(picture.pieces, (place) => [place, "p"])));
  const isChess = rows === 8 && cols === 8 && !picture.isPart;
  return {
    ...{ rows, cols, rises, holes, goal, route, cells, first, isTour, horses, fault },
    ...(cells ? { most, isMap: !horses.length } : {}),
    kind: picture.isXiangqi ? "xiangqi" : isChess ? "chess" : "custom",
    labels: labelsOf(convention, origin, [rows, cols]),
    pieces: piecesOf.get(picture),
    horse: start,
    stray: picture.stray,
    followed: picture.followed ?? undefined,
    marks: marking(picture.marked, "ring"),
  };
}

/** A line of exports. @param {string} label @param {Markup[]} buttons */
export const exportRow = (label, ...buttons) =>
  html`<div class="row exports" role="group" aria-label=${label}><span>${label}</span>${buttons}</div>`;

/** @param {string} name @param {() => void} [saveSvg] instead of the board's own SVG */
export const pictureExports = (name, saveSvg) =>
  exportRow(
    t("picture"),
    button("PNG", async () => download(`${name}.png`, await asPng(board))),
    button("SVG", saveSvg ?? (() => download(`${name}.svg`, asSvg(board)))),
  );

/** The colours from `least` to `most`, and what else a map shows.
 * @param {string} least @param {string} most @param {Markup[]} more */
export const legend = (least, most, ...more) =>
  html`<p class="legend"><span>${least}<i class="ramp" aria-hidden="true"></i>${most}</span>${more}</p>`;

/** @param {string} kind @param {string} sign @param {string} text */
export const swatch = (kind, sign, text) =>
  html`<span><i class="swatch ${kind}" aria-hidden="true">${sign}</i>${text}</span>`;
