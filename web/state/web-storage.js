// Small records in localStorage and sessionStorage. The page also works if these are full or denied.

/** @typedef {"localStorage" | "sessionStorage"} Area */

const VERSION = 1;

/** A missing record is empty. One that is denied, damaged or of a newer release is null.
 * @param {Area} area @param {string} key @returns {Record<string, any>?} */
export function read(area, key) {
  try {
    const record = JSON.parse(window[area].getItem(`horsepath.${key}`) ?? "null");
    return !record || record.version === VERSION ? { ...record } : null;
  } catch {
    return null;
  }
}

/** Returns whether it was written. @param {Area} area @param {string} key @param {object} record */
export function write(area, key, record) {
  try {
    window[area].setItem(`horsepath.${key}`, JSON.stringify({ ...record, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}

/** What this tab remembers through a reload or an update. @param {string} key */
export const recall = (key) => read("sessionStorage", key)?.value;

/** If there is no room for `value`, the old one is out of date, and goes. @param {string} key @param {unknown} value */
export const remember = (key, value) =>
  write("sessionStorage", key, { value }) || write("sessionStorage", key, {});
