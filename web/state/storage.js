// Versioned records in IndexedDB. A record that is damaged, or from a newer release, is left alone.

const VERSION = 1;
const PATIENCE_MS = 3000;

/** @type {Promise<IDBDatabase>?} */
let opened = null;
/** @type {Set<string>} */
const untouchable = new Set();

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
async function records(mode) {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("horsepath");
    request.onupgradeneeded = () => request.result.createObjectStore("records");
    resultOf(request).then(resolve, reject);
    setTimeout(reject, PATIENCE_MS);
  });
  return (await opened).transaction("records", mode).objectStore("records");
}

/**
 * @template T
 * @param {string} key @param {(value: any) => Promise<T?>} read null, or an error, if it is damaged
 * @returns {Promise<{value?: T, trouble?: "stored_newer" | "stored_damaged" | "storage_denied"}>}
 */
export async function load(key, read) {
  let record;
  try {
    record = await resultOf((await records("readonly")).get(key));
  } catch {
    untouchable.add(key);
    return { trouble: "storage_denied" };
  }
  if (record === undefined) return {};
  const value = record?.version === VERSION && (await read(record.value).catch(() => null));
  if (value) return { value };
  untouchable.add(key);
  return { trouble: record?.version > VERSION ? "stored_newer" : "stored_damaged" };
}

/** Allow records that could not be read to be replaced, since the user has said so. */
export const releaseAll = () => untouchable.clear();

/** @param {string} key @param {unknown} value @returns {Promise<boolean>} false if storage failed */
export async function save(key, value) {
  if (untouchable.has(key)) return true;
  try {
    const store = await records("readwrite");
    store.put({ version: VERSION, value }, key);
    store.transaction.commit?.();
    return await new Promise((resolve) => {
      store.transaction.oncomplete = () => resolve(true);
      store.transaction.onabort = () => resolve(false);
    });
  } catch {
    return false;
  }
}
