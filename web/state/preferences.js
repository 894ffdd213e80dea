// The language and the theme. They are read before the first paint, so they live in localStorage.

import { recall, remember } from "./tab-memory.js";

/** @typedef {{lang?: string, theme?: string}} Choice */

const KEY = "horsepath.preferences";
const VERSION = 1;

/** @returns {Choice?} null if storage is denied, damaged or of a newer release */
function stored() {
  try {
    const record = JSON.parse(localStorage.getItem(KEY) ?? "null") ?? { version: VERSION };
    return record.version === VERSION ? record : null;
  } catch {
    return null;
  }
}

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

  /** Use a link's language, in this tab alone. @param {string} [lang] */
  useLinkLanguage(lang) {
    linkLang = lang;
    remember("lang", lang);
  },

  /** @param {Choice} choice */
  choose(choice) {
    if (choice.lang) this.useLinkLanguage(undefined);
    preferred = { ...preferred, ...choice };
    const record = stored();
    try {
      if (record) localStorage.setItem(KEY, JSON.stringify({ ...record, ...choice }));
    } catch {
      // The choice then holds for this visit only.
    }
  },

  /** @param {() => void} listener called when the system or another tab changes one */
  watch(listener) {
    prefersDark.addEventListener("change", listener);
    addEventListener("storage", ({ key }) => {
      if (key !== KEY) return;
      preferred = stored() ?? preferred;
      listener();
    });
  },
};
