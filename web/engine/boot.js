// Starts Pyodide inside a worker, from bytes that the page hands over. Nothing is fetched here, so
// the same code serves the site, the single file and the user's own programs.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { compiled, unpacked } from "./unpacking.js";

/** @param {ArrayBuffer | Promise<ArrayBuffer | WebAssembly.Module>} wasm @param {ArrayBuffer} stdlib */
export async function boot(wasm, stdlib) {
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm") ? new Response() : unpacked(stdlib, "application/zip");
  // Pyodide only logs a failure to instantiate, and then waits for ever.
  const failure = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      try {
        const given = await wasm;
        const module = given instanceof ArrayBuffer ? await compiled(given) : given;
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
  const loading = loadPyodide({
    createPyodideModule,
    indexURL: "https://pyodide.invalid/",
    packageBaseUrl: "https://pyodide.invalid/",
    lockFileContents: { info: /** @type {any} */ (info), packages: {} },
  });
  await Promise.race([loading, failure]);
  globalThis.fetch = () => Promise.reject(new TypeError("there is no network here"));
  return loading;
}
