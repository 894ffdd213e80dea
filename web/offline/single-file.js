// The single file is made of the site's own files. So the page can put it together offline, and
// nobody has to keep a second copy of Python for it. The build runs this file too, so it imports nothing.

/** Text to be written as it is, and the files that go between.
 * @typedef {(string | {file: string, isBinary?: boolean})[]} Recipe */

export const RECIPE_FILE = "single-file.json";

/** @param {Recipe} recipe @param {(file: string) => Promise<Uint8Array<ArrayBuffer>>} read */
export async function assemble(recipe, read) {
  const parts = recipe.map(async (part) => {
    if (typeof part === "string") return part;
    const bytes = await read(part.file);
    return part.isBinary ? base64(bytes) : bytes;
  });
  return new Blob(await Promise.all(parts), { type: "text/html" });
}

/** @param {Uint8Array} bytes */
export function base64(bytes) {
  const slice = 3 * 2 ** 12;
  let text = "";
  for (let at = 0; at < bytes.length; at += slice)
    text += btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + slice)));
  return text;
}

/** Puts the single file together from the service worker's cache, or else from the host. */
export async function singleFile() {
  /** @param {string} file */
  const read = async (file) => {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  };
  return assemble(JSON.parse(new TextDecoder().decode(await read(RECIPE_FILE))), read);
}
