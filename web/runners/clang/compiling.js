// Compiles and links a program, and remembers the last few.

import { clang, linker, runTool } from "./llvm.js";
import { metered } from "./metering.js";

/** @typedef {{module: WebAssembly.Module?, log: string}} Built */

const MOST_KEPT = 16;

export class Compiler {
  /** By recipe, the least recently used first. @type {Map<string, Built>} */
  #kept = new Map();

  /** @param {WebAssembly.Module} llvm @param {import("@bjorn3/browser_wasi_shim").Directory} usr */
  constructor(llvm, usr) {
    this.usr = usr;
    /** @param {string[]} command @param {import("./llvm.js").Files} files */
    this.tool = (command, files) => runTool(llvm, this.usr, command, files);
  }

  /** @param {Recipe} recipe */
  async built(recipe) {
    const key = JSON.stringify(recipe);
    const built = this.#kept.get(key) ?? (await this.#build(recipe));
    this.#kept.delete(key);
    this.#kept.set(key, built);
    if (this.#kept.size > MOST_KEPT) this.#kept.delete([...this.#kept.keys()][0]);
    return built;
  }

  /** @param {Recipe} recipe @returns {Promise<Built>} */
  async #build({ language, files, sources, build, flags, precompiled }) {
    const header = this.usr.contents.has(`${precompiled}.pch`)
      ? ["-fno-validate-pch", "-include-pch", `/usr/${precompiled}.pch`]
      : [];
    /** @type {import("./llvm.js").Files} */
    const objects = {};
    let log = "";
    for (const [number, source] of sources.entries()) {
      const options = [...header, ...flags, "-emit-obj", source];
      const object = await this.tool(clang(language === "c" ? "c" : "cpp", options), files);
      log += object.log;
      if (!object.made) return { module: null, log };
      objects[`${number}.o`] = object.made;
    }
    const linked = [...Object.keys(objects), ...(build === "plain" ? [] : ["/usr/lib/recorder.o"])];
    const { made, log: more } = await this.tool(linker(linked), objects);
    return { module: made && (await WebAssembly.compile(metered(made))), log: log + more };
  }
}
