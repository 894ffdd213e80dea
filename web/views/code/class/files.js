// Reading what was dropped or chosen. Python says what is in it.

import { engine } from "../../../engine/client.js";
import { failureText } from "../../../ui/controls.js";
import { editing } from "../../../ui/editing.js";
import { notify, perform } from "../../../ui/notices.js";

/** @typedef {File | FileSystemEntry} Entry */

/** @param {Entry[]} entries @returns {AsyncGenerator<[path: string, file: File]>} */
async function* filesIn(entries) {
  for (const entry of entries) {
    if (entry instanceof File) yield [entry.webkitRelativePath || entry.name, entry];
    else if (entry.isDirectory) yield* filesUnder(/** @type {FileSystemDirectoryEntry} */ (entry));
    else {
      const leaf = /** @type {FileSystemFileEntry} */ (entry);
      yield [leaf.fullPath, await new Promise((resolve, reject) => leaf.file(resolve, reject))];
    }
  }
}

/** A browser lists a folder a hundred entries at a time. @param {FileSystemDirectoryEntry} folder */
async function* filesUnder(folder) {
  const reader = folder.createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return;
    yield* filesIn(some);
  }
}

/** @param {Entry[]} entries @returns {Promise<[listing: string, bytes?: ArrayBuffer]>} */
async function listed(entries) {
  const limits = await engine.call("marking.limits", {});
  /** @type {[string, number][]} */
  const listing = [];
  const files = [];
  let total = 0;
  for await (const [path, file] of filesIn(entries)) {
    listing.push([path, file.size]);
    files.push(file);
    total += file.size;
    if (files.length > limits.files || total > limits.bytes) return [JSON.stringify(listing)];
  }
  return [JSON.stringify(listing), await new Blob(files).arrayBuffer()];
}

/** @param {Entry[]} entries @param {State} args @param {(gathered: Bridge.Gathered) => void} use */
export const gather = (entries, args, use) =>
  editing(
    listed(entries).then(
      ([files, bytes]) => perform("marking.gather", { ...args, files }, use, bytes),
      (error) =>
        notify("not_done", { body: () => ("kind" in error ? failureText(error) : String(error)) }),
    ),
  );
