// What one tab remembers through a reload or an update. The page also works if this storage fails.

const VERSION = 1;

/** @param {string} key @returns {any} undefined if nothing is remembered */
export function recall(key) {
  try {
    const { version, value } = JSON.parse(sessionStorage.getItem(`horsepath.${key}`) ?? "{}");
    return version === VERSION ? value : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    sessionStorage.setItem(`horsepath.${key}`, JSON.stringify({ version: VERSION, value }));
  } catch {
    // Storage is full or denied. What it has is then out of date, and a shorter value may still fit.
    if (value !== undefined) remember(key, undefined);
  }
}
