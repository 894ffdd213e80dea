// Starts Pyodide inside a worker, from bytes that the page hands over. Nothing is fetched here, so
// the same code serves the site, the single file and the user's own programs.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** @param {Blob} packed */
export const unpacked = (packed) => packed.stream().pipeThrough(new DecompressionStream("gzip"));

/** @param {Blob} wasm @param {Blob} stdlib */
export async function boot(wasm, stdlib) {
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(unpacked(wasm), { headers: { "Content-Type": "application/wasm" } })
      : new Response(unpacked(stdlib));
  // Pyodide only logs a failure to instantiate, and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  const failure = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(reject);
      return instance;
    };
  });
  const loading = loadPyodide({
    createPyodideModule,
    indexURL: "https://pyodide.invalid/",
    packageBaseUrl: "https://pyodide.invalid/",
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
  });
  await Promise.race([loading, failure]);
  globalThis.fetch = () => Promise.reject(new TypeError("there is no network here"));
  return loading;
}
