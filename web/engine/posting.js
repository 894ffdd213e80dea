// In WebKit a data: worker cannot read the page's Blobs, so they cross as bytes.

/** A copy of `value` with the bytes of each Blob, which are also put in `transfer`.
 * @param {any} value @param {ArrayBuffer[]} transfer @returns {Promise<unknown>} */
async function withBytes(value, transfer) {
  if (value instanceof Blob) {
    const bytes = await value.arrayBuffer();
    transfer.push(bytes);
    return bytes;
  }
  if (value?.constructor !== Object) return value;
  const entries = [];
  for (const [key, each] of Object.entries(value))
    entries.push([key, await withBytes(each, transfer)]);
  return Object.fromEntries(entries);
}

/** The arguments of `postMessage` for a message that may hold Blobs.
 * @param {object} message @returns {Promise<[unknown, ArrayBuffer[]]>} */
export async function postable(message) {
  /** @type {ArrayBuffer[]} */
  const transfer = [];
  return [await withBytes(message, transfer), transfer];
}
