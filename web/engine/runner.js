// The page's end of the worker that runs the user's own Python program.

import { asset, workerUrl } from "./assets.js";
import { postable } from "./posting.js";

/** @typedef {{status: string, output?: string, errors?: string}} Run */

export const SECONDS_A_RUN = 3;
const GRACE_MS = 2000;
// A worker takes the policy of the document that makes it, and this one allows no connection.
const POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'; worker-src data:";

/** @type {Promise<Worker>?} */
let started = null;
let stop = () => {};

async function start() {
  const [script, wasm, stdlib] = await Promise.all([
    asset("worker"),
    asset("wasm"),
    asset("fullStdlib"),
  ]);
  const url = await workerUrl(script, "data");
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const inner = /** @type {typeof globalThis} */ (/** @type {unknown} */ (frame.contentWindow));
  const worker = new inner.Worker(url, { type: "module" });
  stop = () => {
    worker.terminate();
    frame.remove();
    started = null;
  };
  const { fatal } = await exchange(worker, { role: "runner", wasm, stdlib });
  if (fatal) throw new Error(fatal);
  return worker;
}

/** @param {Worker} worker @param {object} message @param {number} [patience] @returns {Promise<any>} */
async function exchange(worker, message, patience) {
  const posted = await postable(message);
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ fatal: event.message || "worker error" });
    };
    if (patience) setTimeout(() => resolve({ hung: true }), patience);
    worker.postMessage(...posted);
  });
}

/** @param {string} code @param {string} input @returns {Promise<Run>} */
async function runNow(code, input) {
  started ??= start();
  const worker = await started.catch((error) => {
    stop();
    started = null;
    throw error;
  });
  const message = { code, input, seconds: SECONDS_A_RUN };
  const reply = await exchange(worker, message, 1000 * SECONDS_A_RUN + GRACE_MS);
  if (reply.run) return reply.run;
  stop(); // it ignored the interrupt, or took the interpreter down with it
  return reply.hung ? { status: "timeout" } : { status: "fatal", errors: reply.fatal };
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Run `code` on `input`, after any run that a cancelled test left under way.
 * @param {string} code @param {string} input */
export function runProgram(code, input) {
  const run = queue.then(() => runNow(code, input));
  queue = run.catch(() => {});
  return run;
}
