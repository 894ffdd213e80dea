// State as the fragment of a link: `#/judge?v=1&problem=pta`. docs/page.md lists the keys.

export const LINK_VERSION = 1;
const LONGEST_VALUE = 12_000; // encoded, so that a link survives a chat program

/** @param {string} text */
const encoded = (text) =>
  new URLSearchParams({ _: text }).toString().slice(2).replaceAll("%2C", ",");

/** The fragment for a state, and the keys that were too long for it.
 * @param {string} view @param {import("./store.js").Store} store @param {State} state */
export function writeLink(view, store, state) {
  const pairs = [];
  const tooLong = [];
  for (const [key, field] of Object.entries(store.fields)) {
    if (field.isPrivate || state[key] === field.initial) continue;
    const value = state[key].length > LONGEST_VALUE ? state[key] : encoded(state[key]);
    if (value.length > LONGEST_VALUE) tooLong.push(key);
    else pairs.push(`${key}=${value}`);
  }
  return { hash: `#/${view}?${[`v=${LINK_VERSION}`, ...pairs].join("&")}`, tooLong };
}

/** What a fragment says. A link with no version is of the first.
 * @param {string} hash */
export function readLink(hash) {
  const [, view = "", query = ""] = /^#\/([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const { v, lang, ...values } = Object.fromEntries(new URLSearchParams(query));
  const isWhole =
    !/%(?![0-9a-f]{2})/i.test(query) && !Object.values(values).join().includes("\ufffd");
  return {
    view,
    lang,
    values,
    isWhole,
    version: Number(v ?? 1),
    isBare: !v && !Object.keys(values).length,
  };
}
