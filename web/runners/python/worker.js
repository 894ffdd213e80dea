// Runs the user's Python program on one input after another.

import { boot } from "../../engine/boot.js";
import { MOST_OUTPUT, serve } from "../serving.js";
import harness from "./harness.py";

const SIGINT = 2;
const MOST_PAGES = 768 * 16; // of 64 KB

/** Makes the interpreter's memory stop growing at the limit, which Python sees as a MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength / 2 ** 16 + pages > MOST_PAGES)
      throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/** @param {{wasm: ArrayBuffer, stdlib: ArrayBuffer}} files */
export async function serveRuns({ wasm, stdlib }) {
  limitMemory();
  const pyodide = await boot(wasm, stdlib);
  const run = pyodide.runPython(`${harness}\nrun`, { globals: pyodide.toPy({}) });
  let deadline = Infinity;
  let nextLook = 0;
  /** @type {RunStatus?} */
  let stoppedFor = null;

  /** @param {string} name */
  const sizeOf = (name) => pyodide.FS.stat(`/tmp/${name}`).size;

  // Without shared memory nothing can interrupt from outside, but Python polls this "buffer".
  const poll = {
    get 0() {
      const now = performance.now();
      if (deadline === Infinity || now < nextLook) return 0;
      nextLook = now + 20;
      if (sizeOf("stdout") + sizeOf("stderr") > MOST_OUTPUT) stoppedFor ||= "runaway";
      if (now > deadline) stoppedFor ||= "timeout";
      return stoppedFor ? SIGINT : 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (poll));

  /** @param {Recipe} recipe @returns {import("../serving.js").Run} */
  const runnerOf = (recipe) => (input, limits) => {
    const { seconds, isConsole = false, echoes = false } = limits;
    let spent = 0;
    stoppedFor = null;
    /** @param {boolean} isRunning */
    const watch = (isRunning) => {
      if (!isRunning) spent = seconds - (deadline - performance.now()) / 1000;
      deadline = isRunning ? performance.now() + 1000 * seconds : Infinity;
    };
    const job = { files: recipe.files, main: recipe.sources[0], input, isConsole, echoes };
    const ended = JSON.parse(run(JSON.stringify(job), watch));
    if (stoppedFor && ended.status !== "waiting") ended.status = stoppedFor;
    return { ...ended, seconds: spent };
  };
  // There is nothing to compile, and the solver's Python has checked the syntax.
  serve({ compile: async (recipe) => ({ run: runnerOf(recipe), log: "" }) });
}
