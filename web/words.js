// The page's words. They are kept with Python's, in py/horsepath/messages/page/, in the same form.

import board from "#words/board.json";
import shell from "#words/shell.json";
import { preferences } from "./state/preferences.js";

/** @type {Record<string, string>} */
const templates = { ...shell, ...board };

/** A part of the page that is fetched later adds its own words. @param {Record<string, string>[]} tables */
export const addWords = (...tables) => Object.assign(templates, ...tables);

/** The text for `key` in the user's language. `{n}` is a value, and `{n:move/moves}` picks a form by it.
 * @param {Key} key @param {Record<string, string | number>} [values] */
export const t = (key, values = {}) =>
  templates[`${key}.${preferences.lang}`].replace(/\{(\w+)(?::(.*?))?\}/g, (field, name, forms) => {
    if (!(name in values)) return field;
    const value = String(values[name]);
    return forms ? forms.split("/")[Number(value !== "1")] : value;
  });

/** Something that Python said, in the user's language. @param {Words} words */
export const say = (words) => words[preferences.lang];

/** Returns `parts` as one text, without the empty ones. @param {(string | null | false)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(t("between_sentences"));
