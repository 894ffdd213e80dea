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

/** @param {string} text */
function packedText(text) {
  if (text.length <= SLICE) return text;
  const blob = made.get(text) ?? blobOf(text);
  made.delete(text);
  made.set(text, blob);
  if (made.size > MOST_KEPT) made.delete([...made.keys()][0]);
  return blob;
}

/** @param {Record<string, any>} record @param {(value: any) => unknown} change */
const changed = async (record, change) =>
  Object.fromEntries(
    await Promise.all(
      Object.entries(record).map(async ([key, value]) => [key, await change(value)]),
    ),
  );

/** `state` with each long text as a Blob. @param {State} state */
export const withBlobs = (state) => changed(state, packedText);

/** The reverse. @param {Record<string, unknown>} record */
export const withoutBlobs = (record) =>
  changed(record, (value) => (value instanceof Blob ? value.text() : value));
