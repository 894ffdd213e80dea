// The worker that parses, compiles and runs C and C++.

import { parseTar } from "nanotar";
import { XzReadableStream } from "xz-decompress";
import { serve } from "../serving.js";
import { Compiler } from "./compiling.js";
import { folderOf } from "./llvm.js";
import { run } from "./running.js";
import { parserOf } from "./syntax.js";

/** @param {ArrayBuffer} packed */
const unpacked = (packed) =>
  new Response(new XzReadableStream(/** @type {ReadableStream} */ (new Response(packed).body)), {
    headers: { "Content-Type": "application/wasm" }, // which compileStreaming insists on
  });

/** @param {ArrayBuffer} archive a .tar.xz */
async function filesIn(archive) {
  const entries = parseTar(await unpacked(archive).arrayBuffer());
  return Object.fromEntries(entries.map(({ name, data }) => [name, data ?? new Uint8Array()]));
}

/** @param {{clang: ArrayBuffer, sysroot: ArrayBuffer}} packed */
async function start({ clang, sysroot }) {
  const llvm = await WebAssembly.compileStreaming(unpacked(clang));
  const files = await filesIn(sysroot);
  const compiler = new Compiler(llvm, folderOf(files));
  /** The runs of one question share their recipe, which may be long. @type {WeakMap<Recipe, WebAssembly.Module>} */
  const modules = new WeakMap();
  serve({
    parse: parserOf(files),
    async install(archive) {
      compiler.usr = folderOf(Object.assign(files, await filesIn(archive)));
    },
    async compile(recipe) {
      const { module, log } = await compiler.built(recipe);
      if (module) modules.set(recipe, module);
      return { isBuilt: module !== null, log };
    },
    async run(recipe, input, limits) {
      const module = modules.get(recipe);
      if (!module) throw new Error("not built");
      const isPlain = recipe.build === "plain";
      const first = await run(module, !isPlain, input, limits);
      // WebKit now and then traps in sound code, so a crash that decides a verdict must happen twice.
      return isPlain && first.status === "crash" ? run(module, false, input, limits) : first;
    },
  });
}

self.onmessage = ({ data }) =>
  start(data).then(
    () => postMessage({ ready: true }),
    (error) => postMessage({ fatal: String(error) }),
  );
