// Packs the compiler in three files: clang itself; a /usr with the headers and libraries that a solution may need,
// and our own dialect and support; and precompiled headers, which halve the time that C++ takes to compile.

import { once } from "node:events";
import { readFileSync as read } from "node:fs";
import { Worker } from "node:worker_threads";
import { createTar, parseTar } from "nanotar";
import { version } from "pyodide";
import { clang, folderOf, LIBRARIES, runTool } from "../runners/clang/llvm.js";
import { cached, filesIn } from "./cache.js";

/** @typedef {import("../runners/clang/llvm.js").Files} Files */

const STOCK = "node_modules/@yowasp/clang";
// Of clang's own headers only those of the C standard: the rest are for other processors.
const HEADER =
  /^include\/(c\+\+\/v1\/(?!__cxx03)|wasm32-wasip1\/|(__)?std\w+\.h|(float|limits|iso646|inttypes)\.h)/;
// tree-sitter travels with the compiler, since only a program that is compiled is parsed.
const PARSER = {
  "parser/runtime": "web-tree-sitter/web-tree-sitter.wasm",
  "parser/c": "tree-sitter-c/tree-sitter-c.wasm",
  "parser/cpp": "tree-sitter-cpp/tree-sitter-cpp.wasm",
};
const SUPPORT_FOLDER = "py/horsepath/programs/toolchain/support";
const SUPPORT = ["habits", "hosting", "recorder", "variants"];
// Each builds on the one before, and `horsepath.bridge.machine` chooses among them. The standard must be the one
// that `horsepath.programs.toolchain.machine` asks for.
const PRECOMPILED = {
  iostream: "iostream",
  vector: "vector",
  queue: "queue",
  everything: "bits/stdc++.h",
};
const PRECOMPILING =
  "-std=gnu++17 -O2 -emit-pch -fpch-instantiate-templates -fno-pch-timestamp -fno-validate-pch";

/** @param {Buffer} archive @returns {Files} */
function stockFiles(archive) {
  const libraries = ["crt1-command.o", ...LIBRARIES.map((name) => `lib${name}.a`)];
  /** @type {Files} */
  const files = {};
  for (const { name: path, type, data = "" } of parseTar(new Uint8Array(archive))) {
    const name = path.slice(path.lastIndexOf("/") + 1);
    if (type === "file" && HEADER.test(path)) files[path] ??= data;
    if (libraries.includes(name)) files[`lib/${name}`] = data;
  }
  return files;
}

/** @param {Files} own our headers and C sources */
async function sysroot(own) {
  const llvm = await WebAssembly.compile(read(`${STOCK}/gen/llvm.core.wasm`));
  const usr = stockFiles(read(`${STOCK}/gen/llvm-resources.tar`));
  for (const [path, text] of Object.entries(own)) {
    if (path in PARSER) usr[path] = text;
    if (path.startsWith("include/")) usr[path.replace("include", "dialect")] = text;
  }
  usr["dialect/iostream"] = own["iostream.h"];
  /** @param {"c" | "cpp"} language @param {string} options @param {string} source */
  async function compile(language, options, source) {
    const command = clang(language, [...options.split(" "), source]);
    const { made, log } = await runTool(llvm, folderOf(usr), command, own);
    if (!made) throw new Error(log);
    return made;
  }
  for (const name of SUPPORT)
    usr[`lib/${name}.o`] = await compile("c", "-O2 -emit-obj", `${name}.c`);
  let below = "";
  for (const [name, header] of Object.entries(PRECOMPILED)) {
    usr[`${name}.h`] = `#include <${header}>\n`;
    usr[`${name}.pch`] = await compile("cpp", PRECOMPILING + below, `/usr/${name}.h`);
    below = ` -include-pch /usr/${name}.pch`;
  }
  return tarOf(Object.entries(usr).map(([name, data]) => ({ name, data })));
}

/** @param {import("nanotar").TarFileInput[]} entries */
const tarOf = (entries) => createTar(entries, { attrs: { mtime: 0 } });

/** Compress in a thread of its own, since clang alone takes over a minute.
 * @param {string} name @param {Uint8Array} content */
const xz = (name, content) =>
  cached(`xz-${name}`, [version, content], async () => {
    const thread = new Worker(new URL("xz.js", import.meta.url), { workerData: content });
    return (await once(thread, "message"))[0];
  });

export async function packClang() {
  const packedClang = xz("clang", read(`${STOCK}/gen/llvm.core.wasm`));
  const own = [
    ...filesIn(SUPPORT_FOLDER, /\.h$|(habits|recorder|variants)\.c$/),
    ...filesIn("web/runners/clang", /\.[ch]$/),
    ...Object.entries(PARSER).map(([name, path]) => [name, read(`node_modules/${path}`)]),
  ];
  const method = [`${STOCK}/package.json`, "web/build/pack-clang.js", "web/runners/clang/llvm.js"];
  const inputs = [...method.map((path) => read(path)), ...own.flat()];
  const usr = await cached("sysroot", inputs, () => sysroot(Object.fromEntries(own)));
  const entries = parseTar(new Uint8Array(usr)).map(({ name, data }) => ({ name, data }));
  const precompiled = entries.filter(({ name }) => name.endsWith(".pch"));
  return {
    sysroot: await xz("sysroot", tarOf(entries.filter((each) => !precompiled.includes(each)))),
    precompiled: await xz("precompiled", tarOf(precompiled)),
    clang: await packedClang,
  };
}
