// The packed files that Python and the compiler start from: fetched from the site, or read out of the single file.

import { base64 } from "../offline/single-file.js";
import { nextTask, unpacked } from "./unpacking.js";

/** @typedef {keyof typeof ASSETS} AssetName */

const BASE64_SLICE = 1 << 19;
const PROGRESS_BYTES = 1 << 18; // A redraw for every packet would take the time that unpacking needs.

/** The bytes of each file that have arrived. @type {Map<AssetName, Uint8Array>} */
const received = new Map();

/** Where the single file keeps a file. @param {AssetName} name */
const elementOf = (name) => document.getElementById(`asset-${name}`);

export const isSingleFile = () => elementOf("wasm") !== null;

/** False for what the smaller single file leaves out. @param {AssetName} name */
export const hasAsset = (name) => !isSingleFile() || elementOf(name) !== null;

/** As much of a file as has arrived. @param {AssetName} name */
export const beginningOf = (name) => received.get(name) ?? new Uint8Array();

/** The fraction of these files that has arrived. @param {AssetName[]} names */
export function arrived(names) {
  const total = names.reduce((sum, name) => sum + ASSETS[name].size, 0);
  return names.reduce((sum, name) => sum + beginningOf(name).length, 0) / total;
}

/** Not Blobs, which are slow to make and to read. @type {Map<AssetName, Promise<ArrayBuffer>>} */
const files = new Map();

/** Returns a file, which is loaded only once. One that failed is tried afresh. @type {typeof load} */
export function asset(name, onProgress, signal) {
  const file = files.get(name) ?? load(name, onProgress, signal);
  files.set(name, file);
  file.catch(() => {
    files.delete(name);
    received.delete(name);
  });
  return file;
}

/** @param {AssetName} name @param {() => void} [onProgress] @param {AbortSignal} [signal] */
async function load(name, onProgress, signal) {
  const bytes = new Uint8Array(ASSETS[name].size);
  let size = 0;
  for await (const chunk of isSingleFile() ? inlined(name) : downloaded(name, signal)) {
    bytes.set(chunk, size);
    size += chunk.length;
    received.set(name, bytes.subarray(0, size));
    if (size % PROGRESS_BYTES < chunk.length || size === bytes.length) onProgress?.();
  }
  if (size !== bytes.length) throw new Error(`${ASSETS[name].file}: incomplete`);
  return bytes.buffer;
}

/** @param {AssetName} name @param {AbortSignal} [signal] */
async function* downloaded(name, signal) {
  const { file } = ASSETS[name];
  const response = await fetch(file, { signal });
  if (!response.ok || !response.body) throw new Error(`${file}: HTTP ${response.status}`);
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) yield part.value;
}

/** @param {AssetName} name */
async function* inlined(name) {
  const text = elementOf(name)?.textContent ?? "";
  for (let at = 0; at < text.length; at += BASE64_SLICE) {
    const binary = atob(text.slice(at, at + BASE64_SLICE));
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    yield bytes;
    await nextTask();
  }
}

/** @param {Blob} blob */
export const dataUrl = async (blob) =>
  `data:${blob.type};base64,${base64(new Uint8Array(await blob.arrayBuffer()))}`;

/** A worker's script, to be given a URL that the page's Content-Security-Policy governs. A blob: URL
 * starts much sooner, but only a data: URL starts from file://, and has no origin. @param {ArrayBuffer} packed */
export const workerScript = (packed) => unpacked(packed, "text/javascript").blob();
