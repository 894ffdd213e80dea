// Runs the user's Python program on one input after another.

import { boot } from "./boot.js";
import harness from "./run_solution.py";

const SIGINT = 2;
const MOST_OUTPUT = 8 * 2 ** 20;

/** @param {{wasm: ArrayBuffer, stdlib: ArrayBuffer}} files */
export async function serveRuns({ wasm, stdlib }) {
  const pyodide = await boot(wasm, stdlib);
  const run = pyodide.runPython(`${harness}\nrun`, { globals: pyodide.toPy({}) });
  let deadline = Infinity;
  let nextLook = 0;
  let stoppedFor = "";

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

  self.onmessage = ({ data: { code, input, seconds } }) => {
    stoppedFor = "";
    /** @param {boolean} isRunning */
    const watch = (isRunning) => {
      deadline = isRunning ? performance.now() + 1000 * seconds : Infinity;
    };
    try {
      const result = JSON.parse(run(code, input, watch));
      postMessage({ run: stoppedFor ? { status: stoppedFor } : result });
    } catch (error) {
      postMessage({ fatal: String(error) });
    }
  };
}
