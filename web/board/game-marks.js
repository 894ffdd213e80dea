// What an SVG board shows of a game: the points that are not safe, who takes there, and the posts.

import { nothing, svg } from "lit-html";
import { at } from "./ground.js";
import { cellOf, throughLeg } from "./scene.js";

/** @import { Scene } from "./scene.js" */
/**
 * @typedef {object} Game
 * @property {Bridge.Danger[]} [dangers]
 * @property {boolean} [isSecret] only the danger on `explained` is shown
 * @property {number?} [explained] the place whose danger is drawn while no other is pointed at
 * @property {ArrayLike<number>} [culprits] pieces to ring
 * @property {[place: number, name: string][]} [posts]
 * @property {ArrayLike<number>} [goals] further goals
 */

const STRIPES = svg`<path d="M-26 0L0 -26M-19 19L19 -19M0 26L26 0" />`;
const SQUARE = svg`<rect x="-50" y="-50" width="100" height="100" />`;
const TAG = svg`<path d="M0 15l11 12h-22z" /><rect x="-46" y="26" width="92" height="32" rx="9" />`;

/** The danger on a place, unless it is secret. @param {Scene} scene @param {number?} [place] */
export function dangerOn({ game }, place) {
  const isShown = !game?.isSecret || place === game.explained;
  return isShown ? game?.dangers?.find((danger) => danger.place === place) : undefined;
}

/** The places that are shaded as not safe. @param {Scene} scene */
export const unsafePlaces = ({ game }) =>
  game?.isSecret ? [] : (game?.dangers ?? []).map(({ place }) => place);

/** The shade on one such place. Around a piece it is a halo. @param {Scene} scene @param {number} place */
export function shade(scene, place) {
  const radius = scene.pieces?.has(place) || place === scene.horse ? 49 : 31;
  const shape = scene.kind === "xiangqi" ? svg`<circle r=${radius} />` : SQUARE;
  return at(scene, place, "danger", shape, STRIPES);
}

/** An arrow that stops short of its target, and bends if it is a horse's.
 * @param {Scene} scene @param {number} from @param {number} to */
function arrow(scene, from, to) {
  const isHorse = scene.pieces?.get(from)?.toLowerCase() === "n";
  const [start, end] = [cellOf(scene, from), cellOf(scene, to)];
  const shaft = isHorse ? throughLeg(start, end).slice(0, -1) : [start];
  const bend = shaft[shaft.length - 1];
  const angle = Math.atan2(end.y - bend.y, end.x - bend.x);
  const gap = scene.pieces?.has(to) ? 50 : 24;
  const tip = [100 * end.x - gap * Math.cos(angle), 100 * end.y - gap * Math.sin(angle)];
  const line = [...shaft.map(({ x, y }) => [100 * x, 100 * y]), tip];
  return svg`<g class="threat"><path d="M${line.join("L")}" />
    <path d="M-22 -15L0 0L-22 15" transform="translate(${tip}) rotate(${(180 * angle) / Math.PI})" /></g>`;
}

/** Arrows from the pieces that would take the horse, or give check to its general.
 * @param {Scene} scene @param {number?} pointed */
export function threats(scene, pointed) {
  const danger = dangerOn(scene, pointed) ?? dangerOn(scene, scene.game?.explained);
  if (!danger) return nothing;
  const ownGeneral = scene.isBlack ? "k" : "K";
  const general = [...(scene.pieces ?? [])].find(([, letter]) => letter === ownGeneral);
  return general && danger.checkers.length
    ? danger.checkers.map((checker) => arrow(scene, checker, general[0]))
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
  scene.game?.posts?.map(([place, name]) => {
    const size = name.length > 2 ? 22 : 26;
    const text = svg`<text y="42" dy=".35em" text-anchor="middle" font-size=${size}>${name}</text>`;
    return at(scene, place, "post", TAG, text);
  });
