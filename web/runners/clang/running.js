// One run of a compiled program. It has its three streams, a clock and nothing else: no folder is open to it.

import { File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { isStackOverflow, MOST_OUTPUT } from "../serving.js";
import { MEMORY_BYTES, STACK_BYTES } from "./llvm.js";
import { Stream } from "./stream.js";

/** @typedef {{memory: WebAssembly.Memory, __stack_pointer: WebAssembly.Global, _start(): void, flush(): void,
 *   finish(): void}} Exports */

const MARGIN = 2 ** 20;
const LINE_END = 10;

/** Thrown through the program, when it reaches a limit. */
class Stop {
  /** @param {RunStatus} status */
  constructor(status) {
    this.status = status;
  }
}

/** Input that is typed. It comes a line at a time, and a program that reads past it is stopped. */
class Keyboard extends OpenFile {
  /** @param {Uint8Array} typed @param {(line: Uint8Array) => void} onLine */
  constructor(typed, onLine) {
    super(new File(typed));
    this.onLine = onLine;
  }

  /** @param {number} size */
  fd_read(size) {
    const rest = this.file.data.subarray(Number(this.file_pos));
    if (!rest.length) throw new Stop("waiting");
    const read = super.fd_read(Math.min(size, rest.indexOf(LINE_END) + 1 || size));
    this.onLine(read.data);
    return read;
  }
}

/** @param {unknown} error @param {Exports} program @returns {RunStatus} */
function statusAfter(error, program) {
  if (error instanceof Stop) return error.status;
  // Calls use up two stacks: the browser's own, and the one in memory that holds local arrays.
  if (isStackOverflow(error) || program.__stack_pointer.value < MARGIN) return "stack";
  return program.memory.buffer.byteLength > MEMORY_BYTES - MARGIN ? "memory" : "crash";
}

/** @param {WebAssembly.Module} module @param {boolean} fillsNewMemory so that reading it unset shows
 * @param {string} input @param {RunLimits} limits @returns {Promise<ProgramRun>} */
export async function run(module, fillsNewMemory, input, limits) {
  const { seconds, mostOutput = MOST_OUTPUT, isConsole, echoes } = limits;
  const [output, errors] = [mostOutput, MOST_OUTPUT].map(
    (most) =>
      new Stream((size) => {
        if (size > most) throw new Stop("runaway");
      }),
  );
  /** @param {Uint8Array} line */
  const echo = (line) => {
    exports.flush();
    if (echoes) output.fd_write(line);
  };
  const typed = new TextEncoder().encode(input);
  const stdin = isConsole ? new Keyboard(typed, echo) : new OpenFile(new File(typed));
  const wasi = new WASI(["main"], [], [stdin, output, errors], { debug: false });
  let deadline = Infinity;
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: { ...wasi.wasiImport, poll_oneoff: () => 0 }, // sleeping takes no time
    page: {
      look_at_clock() {
        if (performance.now() > deadline) throw new Stop("timeout");
      },
      out_of_memory() {
        throw new Stop("memory");
      },
      fills_new_memory: () => fillsNewMemory,
    },
  });
  const exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  const began = performance.now();
  deadline = began + 1000 * seconds;
  /** @param {RunStatus} status @param {string} ending */
  const ended = (status, ending) => ({
    status,
    output: output.text,
    errors: errors.text + (status === "crash" ? `[${ending}]` : ""),
    seconds: (performance.now() - began) / 1000,
  });
  try {
    const code = wasi.start({ exports });
    deadline = Infinity;
    return ended(code ? "crash" : "ok", `exit status ${code}`);
  } catch (error) {
    const status = statusAfter(error, exports);
    exports.__stack_pointer.value = STACK_BYTES;
    deadline = performance.now() + 100;
    try {
      exports.finish();
    } catch {
      // It has spoilt the C library's own memory, or printed too much already.
    }
    return ended(status, error instanceof Error ? error.message : String(error));
  }
}
