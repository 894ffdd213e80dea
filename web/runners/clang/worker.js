// The worker that parses, compiles and runs C and C++.

import { parseTar } from "nanotar";
import { XzReadableStream } from "xz-decompress";
import { serve, startWith } from "../serving.js";
import { clang, folderOf, linker, runTool } from "./llvm.js";
import { metered } from "./metering.js";
import { RUN } from "./running.js";
import { parserOf } from "./syntax.js";

const MOST_PROGRAMS = 16;
/** @type {Record<string, string[]>} */
const LINKED = { plain: [], traced: ["/usr/lib/recorder.o"], variants: ["/usr/lib/variants.o"] };

/** @param {ArrayBuffer | ReadableStream} packed */
const unpacked = (packed) =>
  new Response(new XzReadableStream(/** @type {ReadableStream} */ (new Response(packed).body)), {
    headers: { "Content-Type": "application/wasm" }, // which compileStreaming insists on
  });

/** @param {ArrayBuffer} archive a .tar.xz */
async function filesIn(archive) {
  const entries = parseTar(await unpacked(archive).arrayBuffer());
  return Object.fromEntries(entries.map(({ name, data }) => [name, data ?? new Uint8Array()]));
}

/** @param {WebAssembly.Module} llvm @param {ReturnType<typeof folderOf>} usr @param {Recipe} recipe
 * @returns {Promise<{module: WebAssembly.Module?, log: string}>} */
async function compileAndLink(llvm, usr, { language, files, sources, build, flags, precompiled }) {
  const header = usr.contents.has(`${precompiled}.pch`)
    ? ["-fno-validate-pch", "-include-pch", `/usr/${precompiled}.pch`]
    : [];
  /** @type {import("./llvm.js").Files} */
  const objects = {};
  let log = "";
  for (const [number, source] of sources.entries()) {
    const options = [...header, ...flags, "-emit-obj", source];
    const object = await runTool(llvm, usr, clang(language === "c" ? "c" : "cpp", options), files);
    log += object.log;
    if (!object.made) return { module: null, log };
    objects[`${number}.o`] = object.made;
  }
  const linked = [...Object.keys(objects), ...LINKED[build]];
  const { made, log: more } = await runTool(llvm, usr, linker(linked), objects);
  return { module: made && (await WebAssembly.compile(metered(made))), log: log + more };
}

/** @type {ReadableStreamDefaultController<Uint8Array>} */
let pieces;
const packedClang = new ReadableStream({ start: (controller) => (pieces = controller) });
const compiling = WebAssembly.compileStreaming(unpacked(packedClang));

startWith(async (/** @type {{piece?: Uint8Array, sysroot?: ArrayBuffer}} */ { piece, sysroot }) => {
  if (piece) pieces.enqueue(piece);
  if (!sysroot) return;
  pieces.close();
  const [llvm, files] = await Promise.all([compiling, filesIn(sysroot)]);
  let usr = folderOf(files);
  /** By recipe, the least recently used first. @type {Map<string, Awaited<ReturnType<typeof compileAndLink>>>} */
  const programs = new Map();
  serve({
    parse: parserOf(files),
    async install(archive) {
      usr = folderOf(Object.assign(files, await filesIn(archive)));
    },
    async compile(recipe) {
      const key = JSON.stringify(recipe);
      const { module, log } = programs.get(key) ?? (await compileAndLink(llvm, usr, recipe));
      programs.delete(key);
      programs.set(key, { module, log });
      if (programs.size > MOST_PROGRAMS) programs.delete([...programs.keys()][0]);
      return { log, run: module && RUN[recipe.build].bind(null, module) };
    },
  });
});
