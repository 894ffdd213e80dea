// The page's end of a worker that runs the user's programs: it has no network, and is replaced if it hangs.

import { dataUrl, workerScript } from "../engine/assets.js";

/** @typedef {{answer?: object, fatal?: string, hung?: boolean, isRunning?: boolean}} WorkerReply */

// A worker takes the policy of the document that makes it, and this one allows no connection.
const POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'; worker-src data:";
const PREPARING_MS = 120_000; // to start, or to compile: enough for a slow phone
const FIRST_START_MS = 30_000;
const GRACE_MS = 2000;

export class Confined {
  /** @type {Promise<Worker>?} */
  #started = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #end = () => {};
  #load;

  /** @param {() => Promise<{script: ArrayBuffer, setup: object, more?: AsyncIterable<object>}>} load the worker's
   * script, its first message, and any more that it needs before it can answer */
  constructor(load) {
    this.#load = load;
  }

  /** The worker, started if it is not. One that failed to start is tried afresh. */
  ready() {
    this.#started ??= this.#start().catch((error) => {
      this.#stop();
      throw error;
    });
    return this.#started;
  }

  /** Asks a question, after any that a cancelled test left under way.
   * @param {MachineQuestion | Installation} question */
  ask(question) {
    const asked = this.#queue.then(async () => {
      const reply = await this.#askOnce(question);
      // A worker can also die of its earlier work, or of a fault in the browser. So a second one must agree.
      return reply.fatal ? this.#askOnce(question) : reply;
    });
    this.#queue = asked.catch(() => {});
    return asked;
  }

  /** @param {MachineQuestion | Installation} question */
  async #askOnce(question) {
    const seconds = "run" in question ? question.seconds : 0;
    const reply = await exchange(await this.ready(), question, seconds);
    if (!reply.answer) this.#stop();
    return reply;
  }

  async #start() {
    const { script, setup, more = [] } = await this.#load();
    const worker = await this.#launchSurely(await dataUrl(await workerScript(script)), setup);
    for await (const message of more) {
      const { fatal, hung } = await exchange(worker, message, 0);
      if (fatal || hung) throw new Error(fatal ?? "no reply");
    }
    return worker;
  }

  /** Now and then a browser never starts a worker, and reports nothing. So a silent one is replaced, once.
   * @param {string} url @param {object} setup */
  async #launchSurely(url, setup) {
    for (const patience of [FIRST_START_MS, PREPARING_MS]) {
      const timeUp = new Promise((resolve) => setTimeout(resolve, patience));
      const worker = await Promise.race([this.#launch(url, setup), timeUp]);
      if (worker) return /** @type {Worker} */ (worker);
      this.#end();
    }
    throw new Error("no reply");
  }

  /** @param {string} url @param {object} setup */
  async #launch(url, setup) {
    const frame = document.createElement("iframe");
    frame.hidden = true;
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
    this.#end = () => frame.remove();
    await new Promise((resolve) => {
      frame.onload = resolve;
      document.body.append(frame);
    });
    const inner = /** @type {typeof globalThis} */ (/** @type {unknown} */ (frame.contentWindow));
    const worker = new inner.Worker(url, { type: "module" });
    this.#end = () => {
      worker.terminate();
      frame.remove();
    };
    const { fatal, hung } = await exchange(worker, setup, 0);
    if (fatal) throw new Error(fatal);
    return hung ? null : worker;
  }

  #stop() {
    this.#end();
    this.#started = null;
  }
}

/** @param {Worker} worker @param {object} message @param {number} seconds how long a run may take
 * @returns {Promise<WorkerReply>} */
function exchange(worker, message, seconds) {
  let timer = 0;
  return new Promise((resolve) => {
    /** @param {number} patience */
    const wait = (patience) => {
      clearTimeout(timer);
      timer = window.setTimeout(() => resolve({ hung: true }), patience);
    };
    worker.onmessage = ({ data }) =>
      data.isRunning ? wait(1000 * seconds + GRACE_MS) : resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ fatal: event.message || "worker error" });
    };
    wait(PREPARING_MS);
    worker.postMessage(message);
  }).finally(() => clearTimeout(timer));
}
