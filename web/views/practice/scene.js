// A task in a picture and in words, for the screen and for the printed sheets.

import { preferences } from "../../state/preferences.js";
import { t } from "../../words.js";
import { sceneOf } from "../terrain.js";
import { EMPTY_BOARD } from "./state.js";

const LAST_PEACEFUL_LEVEL = 2; // up to here no enemy is on the board

/** Whether moves are written as 马八进七, with each player's numerals on the files. */
export const readsChinese = () => preferences.lang === "zh";

/** @param {(string | null)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(t("between_sentences"));

/** @param {string} level */
export const rulesOf = (level) => t(Number(level) > LAST_PEACEFUL_LEVEL ? "rules" : "first_rules");

/** The task as it is set, and the part of a `route` that has been played.
 * @param {Bridge.SetTask} task @param {ArrayLike<number>} [route]
 * @returns {import("../../board/scene.js").Scene} */
export function sceneOfTask({ pieces, start, goals }, route) {
  const scene = sceneOf({ ...EMPTY_BOARD, pieces, from: start });
  const [goal, ...more] = goals;
  return { ...scene, goal, route, namesFiles: readsChinese(), game: { goals: more } };
}

/** The route's squares by name. @param {import("../../board/scene.js").Scene} scene */
export const squaresOf = ({ route = [], labels, cols }) =>
  Array.from(route, (place) => labels.name(Math.floor(place / cols), place % cols)).join(" → ");
