// Running a compiled program. It has its three streams, a clock and nothing else: no folder is open to it.

import { File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { isStackOverflow, MOST_OUTPUT } from "../serving.js";
import { MEMORY_BYTES, STACK_BYTES } from "./llvm.js";
import { Stream } from "./stream.js";

/** @typedef {{memory: WebAssembly.Memory, __stack_pointer: WebAssembly.Global, _start(): void, flush(): void,
 *   finish(): void}} Exports */

const MARGIN = 2 ** 20;
const SAVED_FROM = STACK_BYTES - 2 ** 16;
const MOST_SAVED = 8 * 2 ** 20;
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

/** @param {number} most bytes, after which the program is stopped */
const streamOf = (most) =>
  new Stream((size) => {
    if (size > most) throw new Stop("runaway");
  });

/** @param {unknown} error @param {Exports} program @returns {RunStatus} */
function statusAfter(error, program) {
  if (error instanceof Stop) return error.status;
  // Calls use up two stacks: the browser's own, and the one in memory that holds local arrays.
  if (isStackOverflow(error) || program.__stack_pointer.value < MARGIN) return "stack";
  return program.memory.buffer.byteLength > MEMORY_BYTES - MARGIN ? "memory" : "crash";
}

/** An instance of a program, for one run or, once it has been saved, for many. */
class Process {
  deadline = Infinity;
  /** Its memory as it was saved, from a little below the top of the stack. @type {Uint8Array?} */
  #image = null;

  /** @param {WebAssembly.Module} module @param {boolean} fillsNewMemory so that reading it unset shows */
  constructor(module, fillsNewMemory) {
    this.module = module;
    this.wasi = new WASI(["main"], [], [], { debug: false });
    const { exports } = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: { ...this.wasi.wasiImport, poll_oneoff: () => 0 }, // sleeping takes no time
      page: {
        look_at_clock: () => {
          if (performance.now() > this.deadline) throw new Stop("timeout");
        },
        out_of_memory() {
          throw new Stop("memory");
        },
        fills_new_memory: () => fillsNewMemory,
      },
    });
    this.exports = /** @type {Exports} */ (/** @type {unknown} */ (exports));
  }

  /** Remembers its memory, unless copying that back would cost more than a new instance. */
  save() {
    const memory = new Uint8Array(this.exports.memory.buffer, SAVED_FROM);
    if (memory.length <= MOST_SAVED) this.#image = memory.slice();
    return this;
  }

  /** Puts its memory back as it was saved. Returns false if it cannot be, since memory never shrinks. */
  restore() {
    const memory = new Uint8Array(this.exports.memory.buffer, SAVED_FROM);
    if (memory.length !== this.#image?.length) return false;
    memory.set(this.#image);
    this.exports.__stack_pointer.value = STACK_BYTES;
    return true;
  }

  /** @param {string} input @param {RunLimits} limits @returns {ProgramRun} */
  run(input, { seconds, mostOutput = MOST_OUTPUT, isConsole, echoes }) {
    const { exports, wasi } = this;
    const [output, errors] = [streamOf(mostOutput), streamOf(MOST_OUTPUT)];
    /** @param {Uint8Array} line */
    const echo = (line) => {
      exports.flush();
      if (echoes) output.fd_write(line);
    };
    const typed = new TextEncoder().encode(input);
    wasi.fds = [
      isConsole ? new Keyboard(typed, echo) : new OpenFile(new File(typed)),
      output,
      errors,
    ];
    const began = performance.now();
    this.deadline = began + 1000 * seconds;
    /** @param {RunStatus} status @param {string} ending */
    const ended = (status, ending) => ({
      status,
      output: output.text,
      errors: errors.text + (status === "crash" ? `[${ending}]` : ""),
      seconds: (performance.now() - began) / 1000,
    });
    try {
      const code = wasi.start({ exports });
      return ended(code ? "crash" : "ok", `exit status ${code}`);
    } catch (error) {
      const status = statusAfter(error, exports);
      exports.__stack_pointer.value = STACK_BYTES;
      this.deadline = performance.now() + 100;
      try {
        exports.finish();
      } catch {
        // It has spoilt the C library's own memory, or printed too much already.
      }
      return ended(status, error instanceof Error ? error.message : String(error));
    }
  }
}

/** The process of the last variant that ran. @type {Process?} */
let spare = null;

/** How each build is run.
 * @type {Record<string, (module: WebAssembly.Module, input: string, limits: RunLimits) => ProgramRun>} */
export const RUN = {
  // WebKit now and then traps in sound code, so a crash that decides a verdict must happen twice.
  plain(module, input, limits) {
    const first = new Process(module, false).run(input, limits);
    return first.status === "crash" ? new Process(module, false).run(input, limits) : first;
  },
  traced: (module, input, limits) => new Process(module, true).run(input, limits),
  // A new instance costs more than most of these thousands of runs, and none of them decides a verdict.
  variants(module, input, limits) {
    if (spare?.module !== module || !spare.restore()) spare = new Process(module, true).save();
    return spare.run(input, limits);
  },
};
