// Describes a square in words, for the line under the board and for screen readers.

import { t } from "../words.js";
import { dangerOn } from "./scene.js";

/** @param {Scene} scene @param {number} place */
const squareName = ({ labels, cols }, place) => labels.name(Math.floor(place / cols), place % cols);

/** Returns the name of the piece with a FEN letter. @param {Scene} scene @param {string} letter */
function pieceName({ kind }, letter) {
  const letters = kind === "chess" ? "KQRBNP" : "RNBAKCPrnbakcp";
  const names = t(kind === "chess" ? "chess_pieces" : "xiangqi_pieces").split(" ");
  const at = letters.indexOf(letter);
  return names[at] ?? names[letters.indexOf(letter.toUpperCase())] ?? t("piece");
}

/** Returns who would take the horse, or why it may not go there.
 * @param {Scene} scene @param {Bridge.Danger} danger */
function dangerText(scene, { takers, checkers }) {
  /** @param {number} piece */
  const letterOn = (piece) => scene.pieces?.get(piece) ?? "p";
  /** @param {number} piece */
  const named = (piece) =>
    t("piece_on", { kind: pieceName(scene, letterOn(piece)), square: squareName(scene, piece) });
  if (!checkers.length) return t("taken_by", { by: takers.map(named).join(t("or_between")) });
  if (scene.kind === "xiangqi" && checkers.every((piece) => /k/i.test(letterOn(piece))))
    return t("generals_face");
  return t("checked_by", { by: checkers.map(named).join(t("and_between")) });
}

/** @param {Scene} scene @param {number} place */
export function captionOf(scene, place) {
  const letter = place !== scene.horse && scene.pieces?.get(place);
  const number = scene.cells?.[place] ?? -1;
  const danger = dangerOn(scene, place);
  const facts = [
    squareName(scene, place),
    place === scene.horse && t("horse"),
    place === scene.held && t("picked_up"),
    place === scene.goal && t("goal"),
    letter && (scene.kind === "custom" ? t("piece") : pieceName(scene, letter)),
    Array.prototype.includes.call(scene.holes ?? [], place) && t("hole"),
    number >= 0 && (scene.isMap ? t("moves", { n: number }) : (scene.cellText ?? String)(number)),
    scene.marks?.get(place)?.kind === "next" && t("can_move_here"),
    scene.game?.posts?.find(([post]) => post === place)?.[1],
    danger && dangerText(scene, danger),
  ];
  return facts.filter(Boolean).join(" · ");
}
