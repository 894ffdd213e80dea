// The language and the theme. They are read before the first paint, so they live in localStorage.

import { redrawNow } from "../ui/redraw.js";
import { read, recall, remember, write } from "./web-storage.js";

/** @typedef {{lang?: string, theme?: string}} Choice */

/** @returns {Choice?} */
const stored = () => read("localStorage", "preferences");

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let preferred = stored() ?? {};
/** @type {string | undefined} */
let linkLang = recall("lang");

export const preferences = {
  /** @returns {"en" | "zh"} */
  get lang() {
    const tag = linkLang ?? preferred.lang ?? navigator.language;
    return tag.toLowerCase().startsWith("zh") ? "zh" : "en";
  },

  /** @returns {"light" | "dark"} */
  get theme() {
    return (preferred.theme ? preferred.theme === "dark" : prefersDark.matches) ? "dark" : "light";
  },

  /** Uses a link's language, in this tab alone. @param {string} [lang] */
  useLinkLanguage(lang) {
    linkLang = lang;
    remember("lang", lang);
  },

  /** @param {Choice} choice */
  choose(choice) {
    if (choice.lang) this.useLinkLanguage(undefined);
    preferred = { ...preferred, ...choice };
    const record = stored();
    if (record) write("localStorage", "preferences", { ...record, ...choice });
    redrawNow();
  },
};

prefersDark.addEventListener("change", redrawNow);
addEventListener("storage", () => {
  preferred = stored() ?? preferred; // another tab may have chosen
  redrawNow();
});
