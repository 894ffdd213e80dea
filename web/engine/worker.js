// The worker with Python in it. As the solver it runs jobs in slices, taking turns, and reads its messages between
// any two. Its first message may tell it to run the user's programs instead.

import { serveRuns } from "../runners/python/worker.js";
import { startWith } from "../runners/serving.js";
import { boot } from "./boot.js";
import { nextTask } from "./unpacking.js";

startWith((setup) => (setup.role === "solver" ? serveJobs(setup) : serveRuns(setup)));

/** The WebAssembly, which takes longest to come, follows in a message of its own.
 * @param {{stdlib: ArrayBuffer}} files */
async function serveJobs({ stdlib }) {
  const wasm = new Promise((take) => {
    self.onmessage = ({ data }) => take(data.wasm);
  });
  const pyodide = await boot(wasm, stdlib);
  const addParts = pyodide.pyimport("parts").add;

  /** Instances of `horsepath.bridge.Job`. @type {Map<number, any>} */
  const jobs = new Map();

  /** @param {number} id */
  function drop(id) {
    const job = jobs.get(id);
    jobs.delete(id);
    job?.cancel();
    job?.destroy();
  }

  /** Does `work` for a job. A Python exception fails that job; anything else ends the worker, as
   * does a module that it was not given.
   * @param {number} id @param {() => void} work */
  function guarded(id, work) {
    try {
      work();
    } catch (error) {
      if (!(error instanceof pyodide.ffi.PythonError)) return postMessage({ fatal: String(error) });
      if (error.type === "Absent") return postMessage({ fatal: error.message, isAbsent: true });
      drop(id);
      postMessage({ id, bug: error.message });
    }
  }

  /** Runs a slice of a job, after the messages that are waiting. One that the page has just started or
   * answered goes before the other jobs. @param {number} id */
  async function advance(id, isUrgent = false) {
    await nextTask(isUrgent);
    const job = jobs.get(id);
    if (!job) return;
    guarded(id, () => {
      /** @type {Transferable[]} */
      const transfer = [];
      const message = JSON.parse(job.advance(), (_, value) => attached(job, value, transfer));
      if ("progress" in message) advance(id);
      else if (!("ask" in message)) drop(id);
      postMessage({ id, ...message }, { transfer });
    });
  }

  /** @type {any} it comes with the first parts */
  let Job;
  self.onmessage = ({ data: { id, call, args, data, answer, parts } }) => {
    guarded(id, () => {
      if (parts) addParts(...parts);
      else if (call) {
        Job ??= pyodide.pyimport("horsepath.bridge").Job;
        jobs.set(id, Job(call, JSON.stringify(args, asText), data && new Uint8Array(data)));
      } else if (answer) jobs.get(id)?.reply(JSON.stringify(answer));
      else drop(id);
    });
    if (jobs.has(id)) advance(id, true);
  };
}

/** Long text arrives as bytes. @param {string} _key @param {unknown} value */
const asText = (_key, value) =>
  value instanceof ArrayBuffer ? new TextDecoder().decode(value) : value;

/** The typed array or Blob that `value` refers to, if it is such a reference.
 * @param {any} job @param {any} value @param {Transferable[]} transfer */
function attached(job, value, transfer) {
  const position = value?.$array ?? value?.$file;
  if (position === undefined) return value;
  const attachment = job.take(position);
  const buffer = attachment.getBuffer();
  const copy = buffer.data.slice();
  buffer.release();
  attachment.destroy();
  if ("$file" in value) return new Blob([copy]);
  transfer.push(copy.buffer);
  return copy;
}
