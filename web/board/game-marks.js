// What an SVG board shows of a game: the points that are not safe, who takes there, and the posts.

import { nothing, svg } from "lit-html";
import { t } from "../words.js";
import { cellOf, stride } from "./scene.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {object} Game
 * @property {Bridge.Danger[]} [dangers]
 * @property {boolean} [isSecret] only the danger on `explained` is shown
 * @property {number?} [explained] the place whose danger is drawn while no other is pointed at
 * @property {ArrayLike<number>} [culprits] pieces to ring
 * @property {[place: number, name: string][]} [posts]
 * @property {ArrayLike<number>} [goals] further goals
 */

const STRIPES = "M-26 0L0 -26M-19 19L19 -19M0 26L26 0";

/** @param {Scene} scene @param {number} place */
function centre(scene, place) {
  const { x, y } = cellOf(scene, place);
  return `translate(${100 * x} ${100 * y})`;
}

/** @param {Scene} scene @param {number?} [place] */
function dangerOn({ game }, place) {
  const isShown = !game?.isSecret || place === game.explained;
  return isShown ? game?.dangers?.find((danger) => danger.place === place) : undefined;
}

/** The places that are shaded. @param {Scene} scene */
export const shaded = ({ game }) =>
  game?.isSecret ? [] : (game?.dangers ?? []).map(({ place }) => place);

/** Around a piece, the shade is a halo. @param {Scene} scene */
export const shading = (scene) =>
  shaded(scene).map((place) => {
    const radius = scene.pieces?.has(place) || place === scene.horse ? 49 : 31;
    const shade =
      scene.kind === "xiangqi"
        ? svg`<circle r=${radius} />`
        : svg`<rect x="-50" y="-50" width="100" height="100" />`;
    return svg`<g class="danger" transform=${centre(scene, place)}>${shade}<path d=${STRIPES} /></g>`;
  });

/** An arrow that stops short of both pieces, and bends as a horse does.
 * @param {Scene} scene @param {number} from @param {number} to */
function arrow(scene, from, to) {
  const isHorse = scene.pieces?.get(from)?.toLowerCase() === "n";
  const cells = isHorse ? stride(scene, from, to) : [cellOf(scene, from), cellOf(scene, to)];
  const [before, end] = cells.slice(-2);
  const angle = Math.atan2(end.y - before.y, end.x - before.x);
  const gap = scene.pieces?.has(to) ? 50 : 24;
  const tip = [100 * end.x - gap * Math.cos(angle), 100 * end.y - gap * Math.sin(angle)];
  const line = [...cells.slice(0, -1).map(({ x, y }) => [100 * x, 100 * y]), tip];
  return svg`<g class="threat"><path d="M${line.join("L")}" />
    <path d="M-22 -15L0 0L-22 15" transform="translate(${tip}) rotate(${(180 * angle) / Math.PI})" /></g>`;
}

/** @param {Scene} scene @param {number?} pointed */
const dangerShown = (scene, pointed) =>
  dangerOn(scene, pointed) ?? dangerOn(scene, scene.game?.explained);

/** Arrows from the pieces that would take the horse, or give check to its general.
 * @param {Scene} scene @param {number?} pointed */
export function threats(scene, pointed) {
  const danger = dangerShown(scene, pointed);
  if (!danger) return nothing;
  const [general] =
    [...(scene.pieces ?? [])].find(([, is]) => is === (scene.isBlack ? "k" : "K")) ?? [];
  return general !== undefined && danger.checkers.length
    ? danger.checkers.map((checker) => arrow(scene, checker, general))
    : danger.takers.map((taker) => arrow(scene, taker, danger.place));
}

/** The pieces to ring. @param {Scene} scene @param {number?} pointed */
export function culprits(scene, pointed) {
  const danger = dangerOn(scene, pointed);
  if (danger) return danger.checkers.length ? danger.checkers : danger.takers;
  return Array.from(scene.game?.culprits ?? []);
}

/** @param {Scene} scene */
export const postTags = (scene) =>
  (scene.game?.posts ?? []).map(
    ([place, name]) => svg`<g class="post" transform=${centre(scene, place)}>
      <path d="M0 15l11 12h-22z" /><rect x="-46" y="26" width="92" height="32" rx="9" />
      <text y="42" dy=".35em" text-anchor="middle" font-size=${name.length > 2 ? 22 : 26}>${name}</text></g>`,
  );

/** What the piece with a FEN letter is called. @param {Scene} scene @param {string} letter */
export function pieceName({ kind }, letter) {
  const letters = kind === "chess" ? "KQRBNP" : "RNBAKCPrnbakcp";
  const names = t(kind === "chess" ? "chess_pieces" : "xiangqi_pieces").split(" ");
  const at = letters.indexOf(letter);
  return names[at] ?? names[letters.indexOf(letter.toUpperCase())] ?? t("piece");
}

/** Who takes on `place`, or why the horse may not go there. @param {Scene} scene @param {number} place */
export function dangerText(scene, place) {
  const danger = dangerOn(scene, place);
  if (!danger) return "";
  const { takers, checkers } = danger;
  /** @param {number} piece */
  const letterOn = (piece) => scene.pieces?.get(piece) ?? "p";
  /** @param {number} piece */
  const named = (piece) =>
    t("piece_on", {
      kind: pieceName(scene, letterOn(piece)),
      square: scene.labels.name(Math.floor(piece / scene.cols), piece % scene.cols),
    });
  if (!checkers.length) return t("taken_by", { by: takers.map(named).join(t("or_between")) });
  const isFacing =
    scene.kind === "xiangqi" && checkers.every((piece) => /k/i.test(letterOn(piece)));
  return isFacing
    ? t("generals_face")
    : t("checked_by", { by: checkers.map(named).join(t("and_between")) });
}
