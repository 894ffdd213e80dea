// Long text as a Blob. Handing 30 MB of string to a worker or to storage copies it in one long
// task, every time; a Blob is made once, in slices, and is read in the background.

const SLICE = 2 ** 19;
const MOST_KEPT = 4;

/** @type {Map<string, Promise<Blob>>} */
const made = new Map();

/** @param {string} text */
async function blobOf(text) {
  const parts = [];
  for (let begin = 0, end = 0; begin < text.length; begin = end) {
    end = begin + SLICE;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++; // never between a surrogate pair
    parts.push(new Blob([text.slice(begin, end)]));
    await new Promise((resume) => setTimeout(resume));
  }
  return new Blob(parts);
}

/** The Blobs of the last few texts are kept. @param {unknown} value */
function packed(value) {
  if (typeof value !== "string" || value.length <= SLICE) return value;
  if (!made.has(value)) made.set(value, blobOf(value));
  if (made.size > MOST_KEPT) made.delete([...made.keys()][0]);
  return made.get(value);
}

/** A copy of plain data, with `change` applied to all that is neither an array nor an object.
 * @param {any} data @param {(value: unknown) => unknown} change @returns {Promise<any>} */
async function changed(data, change) {
  if (Array.isArray(data)) return Promise.all(data.map((each) => changed(each, change)));
  if (data?.constructor !== Object) return change(data);
  const values = await changed(Object.values(data), change);
  return Object.fromEntries(Object.keys(data).map((key, at) => [key, values[at]]));
}

/** `data` with each long text as a Blob. @param {unknown} data */
export const withBlobs = (data) => changed(data, packed);

/** The reverse. @param {unknown} data */
export const withoutBlobs = (data) =>
  changed(data, (value) => (value instanceof Blob ? value.text() : value));
