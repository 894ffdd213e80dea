// State as the fragment of a link: `#/judge?v=1&problem=pta`. docs/page.md lists the keys.

export const LINK_VERSION = 1;
const LONGEST_VALUE = 12_000; // encoded, so that a link survives a chat program
// A program often names its author, so it stays out of links, whichever box it was pasted into.
const PROGRAM =
  /#\s*include|\b(main|print|printf|println|input|scanf)\s*\(|\b(import|def|class)\s+\w/;

/** @param {string} text */
const encoded = (text) =>
  new URLSearchParams({ _: text }).toString().slice(2).replaceAll("%2C", ",");

/** A custom format is JSON, and its statement may well mention `print()`. @param {string} text */
const isProgram = (text) => PROGRAM.test(text) && !/^\s*\{\s*"/.test(text);

/** The fragment for a state, and the keys of what it leaves out: long text and programs.
 * @param {string} view @param {import("./store.js").Store} store @param {State} state */
export function writeLink(view, store, state) {
  const pairs = [];
  const leftOut = [];
  for (const [key, field] of Object.entries(store.fields)) {
    if (field.isPrivate || field.isRetired || state[key] === field.initial) continue;
    const value = state[key].length > LONGEST_VALUE ? state[key] : encoded(state[key]);
    if (value.length > LONGEST_VALUE || isProgram(state[key])) leftOut.push(key);
    else pairs.push(`${key}=${value}`);
  }
  return { hash: `#/${view}?${[`v=${LINK_VERSION}`, ...pairs].join("&")}`, leftOut };
}

/** What a fragment says. A link without a version is version 1.
 * @param {string} hash */
export function readLink(hash) {
  const [, view = "", query = ""] = /^#\/([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const { v, lang, ...values } = Object.fromEntries(new URLSearchParams(query));
  const isWhole =
    !/%(?![0-9a-f]{2})/i.test(query) && !Object.values(values).join().includes("\ufffd");
  const isBare = !v && !Object.keys(values).length;
  return { view, lang, values, isWhole, isBare, version: Number(v ?? 1) };
}
