// C and C++ are compiled by clang, itself compiled to WebAssembly.

import { asset } from "../../engine/assets.js";
import { Confined } from "../confined.js";
import { COMPILER, download } from "./download.js";

class Clang extends Confined {
  /** Each worker is offered the precompiled headers once. @type {WeakMap<Worker, Promise<unknown>>} */
  #installations = new WeakMap();

  /** @param {MachineQuestion} question */
  async ask(question) {
    if ("compile" in question && question.compile.precompiled) {
      const worker = await this.ready();
      if (!this.#installations.has(worker)) this.#installations.set(worker, this.#install());
      await this.#installations.get(worker);
    }
    return super.ask(question);
  }

  /** If the precompiled headers cannot be fetched, C++ is compiled without them, more slowly. */
  async #install() {
    const files = await download.files(["precompiled"]).catch(() => null);
    if (files) await super.ask({ install: files[0] });
  }
}

export const clang = new Clang(async () => {
  const [script, [llvm, sysroot]] = await Promise.all([
    asset("clangWorker"),
    download.files(COMPILER),
  ]);
  return { script, setup: { clang: llvm, sysroot } };
});
