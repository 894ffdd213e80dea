// Runs the solver's jobs in slices, taking turns, and reads its messages between any two.

import { boot } from "./boot.js";

/** The WebAssembly, which takes longest to come, follows in a message of its own.
 * @param {{stdlib: ArrayBuffer}} files */
export async function serveJobs({ stdlib }) {
  const wasm = new Promise((take) => {
    self.onmessage = ({ data }) => take(data.wasm);
  });
  const pyodide = await boot(wasm, stdlib);
  const addParts = pyodide.pyimport("parts").add;

  /** @type {any} it comes with the first parts */
  let Job;
  /** @type {Map<number, any>} */
  const jobs = new Map();
  /** @type {number[]} */
  let turns = [];
  let isDue = false;
  const ticks = new MessageChannel();

  function schedule() {
    if (isDue) return;
    isDue = true;
    ticks.port2.postMessage(null);
  }

  /** @param {number} id */
  function drop(id) {
    const job = jobs.get(id);
    jobs.delete(id);
    turns = turns.filter((each) => each !== id);
    job?.cancel();
    job?.destroy();
  }

  /** Do `work` for a job. A Python exception fails that job; anything else ends the worker, as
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

  ticks.port1.onmessage = () => {
    isDue = false;
    const id = turns.shift();
    if (id === undefined) return;
    guarded(id, () => {
      const job = jobs.get(id);
      /** @type {Transferable[]} */
      const transfer = [];
      const message = JSON.parse(job.advance(), (_, value) => attached(job, value, transfer));
      if ("progress" in message) turns.push(id);
      else if (!("ask" in message)) drop(id);
      postMessage({ id, ...message }, { transfer });
    });
    schedule();
  };

  /** @param {string} call @param {object} args @param {ArrayBuffer} [data] */
  function begin(call, args, data) {
    Job ??= pyodide.pyimport("horsepath.bridge").Job;
    return Job(call, JSON.stringify(args, asText), data && new Uint8Array(data));
  }

  self.onmessage = ({ data: { id, call, args, data, answer, parts } }) => {
    if (parts) return guarded(id, () => addParts(...parts));
    guarded(id, () => {
      if (call) jobs.set(id, begin(call, args, data));
      else if (answer) jobs.get(id)?.reply(JSON.stringify(answer));
      else drop(id);
      if (jobs.has(id)) turns.unshift(id);
    });
    schedule();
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
