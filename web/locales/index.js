// The page's own words, in English and Chinese side by side. Python words its messages itself.

import { preferences } from "../state/preferences.js";
import { BOARD } from "./board.js";
import { JUDGE } from "./judge.js";
import { LEARN } from "./learn.js";
import { MOVES } from "./moves.js";
import { SHELL } from "./shell.js";
import { TOUR } from "./tour.js";

const WORDS = { ...SHELL, ...BOARD, ...MOVES, ...TOUR, ...JUDGE, ...LEARN };

/** @typedef {keyof typeof WORDS} Key */

/** The text for `key`. `{n}` is a value, and `{n:move/moves}` picks a form by it.
 * @param {Key} key @param {Record<string, string | number>} [values] */
export function t(key, values = {}) {
  return WORDS[key][Number(preferences.lang === "zh")].replace(
    /\{(\w+)(?::(.*?)\/(.*?))?\}/g,
    (field, name, one, many) => {
      if (!(name in values)) return field;
      return many === undefined ? String(values[name]) : String(values[name]) === "1" ? one : many;
    },
  );
}

/** Something that Python said, in the user's language. @param {Words} words */
export const say = (words) => words[preferences.lang];
