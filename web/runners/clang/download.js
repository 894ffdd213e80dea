// The compiler's large files. They are fetched on first use, and kept in a cache of their own under names
// that hold their hashes, so that they outlive every update that does not change them.

import { arrived, asset, beginningOf, hasAsset, isSingleFile } from "../../engine/assets.js";

/** @typedef {import("../../engine/assets.js").AssetName} AssetName */

/** These compile both C and C++. @type {AssetName[]} */
const COMPILER = ["clang", "sysroot"];
/** The precompiled headers only make C++ quicker. @type {AssetName[]} */
const ALL = [...COMPILER, "precompiled"];

const PIECE_MS = 100;

/** @param {string} language "c" or "cpp" */
export const filesFor = (language) => (language === "c" ? COMPILER : ALL);

/** Nothing if the Cache API is missing or denied. Projects under one github.io name share an origin. */
async function ownCache() {
  if (isSingleFile()) return null;
  const name = `horsepath-compiler ${new URL(".", location.href)}`;
  return globalThis.caches?.open(name).catch(() => null);
}

/** The response that is kept for each file, if any. @param {AssetName[]} names */
async function kept(names) {
  const cache = await ownCache();
  return Promise.all(names.map((name) => cache?.match(ASSETS[name].file)));
}

/** Deletes the files of other versions. @param {Cache?} cache */
async function prune(cache) {
  for (const request of (await cache?.keys()) ?? []) {
    if (!ALL.some((name) => request.url.endsWith(ASSETS[name].file))) await cache?.delete(request);
  }
}

class Download {
  /** Whether the compiler is on this device; null until `look` has found out. @type {boolean?} */
  isKept = null;
  /** The files of the download that is under way, with those that have arrived. @type {AssetName[]} */
  fetching = [];
  /** False in the smaller single file. */
  isPossible = hasAsset("clang");
  onChange = () => {};
  /** Requests take turns, since a run may ask for what a paste has begun to fetch. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #controller = new AbortController();

  /** Stops the download, and the requests that are waiting for it. */
  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }

  /** Finds out `isKept`. */
  async look() {
    this.isKept = isSingleFile() ? this.isPossible : (await kept(COMPILER)).every(Boolean);
    this.onChange();
  }

  /** Downloads and keeps those of the files that are not kept yet. @param {AssetName[]} names */
  keep(names) {
    const { signal } = this.#controller;
    const done = this.#queue.then(() => this.#fetch(names, signal));
    this.#queue = done.catch(() => {});
    return done;
  }

  /** The files' contents, downloaded if need be. @param {AssetName[]} names */
  async files(names) {
    await this.keep(names);
    const found = arrived(names) < 1 ? await kept(names) : [];
    return Promise.all(names.map((name, at) => found[at]?.arrayBuffer() ?? asset(name)));
  }

  /** Yields clang in pieces as it arrives, so that it is unpacked and compiled meanwhile; then the sysroot.
   * @returns {AsyncGenerator<object, void, void>} */
  async *compilerInPieces() {
    const loading = this.files(COMPILER);
    for (let sent = 0; ; ) {
      const pause = new Promise((resume) => setTimeout(resume, PIECE_MS));
      const files = await Promise.race([loading, /** @type {Promise<void>} */ (pause)]);
      const piece = (files ? new Uint8Array(files[0]) : beginningOf("clang")).slice(sent);
      sent += piece.length;
      if (piece.length) yield { piece };
      if (files) return yield { sysroot: files[1] };
    }
  }

  /** @param {AssetName[]} names @param {AbortSignal} signal */
  async #fetch(names, signal) {
    if (isSingleFile()) return;
    const cache = await ownCache();
    const found = await kept(names);
    this.fetching = names.filter((_, at) => !found[at]);
    this.onChange();
    try {
      const storing = [];
      for (const name of this.fetching) {
        const file = await asset(name, () => this.onChange(), signal);
        storing.push(cache?.put(ASSETS[name].file, new Response(file)).catch(() => {})); // the disk may be full
      }
      await Promise.all(storing);
      await prune(cache);
    } finally {
      this.fetching = [];
      await this.look();
    }
  }
}

export const download = new Download();
