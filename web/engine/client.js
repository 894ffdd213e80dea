// The page's end of the solver: starts the worker, passes it calls, and restarts it if it dies.

import { withBlobs } from "../state/long-text.js";
import { arrived, asset, dataUrl, isSingleFile, workerScript } from "./assets.js";
import { compiled } from "./unpacking.js";

/**
 * @typedef {{kind: "input" | "undecided" | "bug", code: string, text?: Words, detail?: string,
 *   line?: number, near?: Bridge.ProblemEntry[],
 *   fix?: {label: Words, text: string?, base: number?, swap: boolean?}}} Failure
 * @typedef {{data?: ArrayBuffer, onProgress?: (fraction: number?) => void,
 *   onAsk?: (question: any) => Promise<object>}} Options
 * @typedef {Options & {call: Call, args: State, deaths: number, isWithWorker?: boolean,
 *   resolve: (value: any) => void, reject: (failure: Failure) => void}} Job
 */

/** @type {import("./assets.js").AssetName[]} */
const NEEDED = ["worker", "wasm", "stdlib"];
const ALL_PARTS = /** @type {PythonPart[]} */ (
  Object.keys(ASSETS).filter((name) => /^python/.test(name))
);
// A working worker reports every 20 ms, so this much silence means that it is gone.
const MOST_SILENT_SECONDS = 8;
// But importing a view's modules cannot be sliced, and takes as long on a device as Python's start.
const MOST_SILENT_STARTS = 3;

class Engine {
  /** @type {"loading" | "ready" | "failed"} */
  status = "loading";
  /** Why it failed, with the browser's own words. @type {{stage: "download" | "start", detail: string}} */
  failure = { stage: "start", detail: "" };
  onChange = () => {};

  /** @type {Worker?} */
  #worker = null;
  /** @type {Map<number, Job>} */
  #jobs = new Map();
  /** Each topic needs the first few parts of the solver, so a count tells which the worker has. */
  #partsGiven = 0;
  #needsAllParts = false;
  #isStarted = false;
  #lastId = 0;
  #silentSeconds = 0;
  /** What Python took to start once it was here, which tells how slow this device is. */
  #startSeconds = 0;

  constructor() {
    setInterval(() => this.#watch(), 1000);
  }

  /** The fraction of Python that has been downloaded. */
  get downloaded() {
    return arrived(NEEDED);
  }

  /** Whether Python has started, and has nothing to do. */
  get isIdle() {
    return this.status === "ready" && !this.#jobs.size;
  }

  async start() {
    this.#isStarted = true;
    this.#setStatus("loading");
    const [script, wasm, stdlib] = NEEDED.map((name) => asset(name, this.onChange));
    for (const { call } of this.#jobs.values()) this.#partsFor(call); // while Python starts
    // The worker sets itself up while the page compiles; but a data: worker can be sent no module.
    const [download, launch] = await Promise.allSettled([
      Promise.all([script, wasm, stdlib]),
      this.#launch(script, stdlib).then(async (worker) => {
        worker.postMessage({ wasm: await (isSingleFile() ? wasm : wasm.then(compiled)) });
        this.#startSeconds = 0;
      }),
    ]);
    if (download.status === "rejected") return this.#fail("download", download.reason);
    if (launch.status === "rejected") return this.#fail("start", launch.reason);
  }

  /** @param {Promise<ArrayBuffer>} script @param {Promise<ArrayBuffer>} stdlib */
  async #launch(script, stdlib) {
    const blob = await workerScript(await script);
    const url = isSingleFile() ? await dataUrl(blob) : URL.createObjectURL(blob);
    const worker = new Worker(url, { type: "module" });
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#died(event.message ?? "");
    };
    this.#worker = worker;
    this.#partsGiven = 0;
    worker.postMessage({ role: "solver", stdlib: await stdlib });
    return worker;
  }

  /** Calls a function of `horsepath.bridge`. A cancelled call never settles.
   * @template {Call} C @param {C} call @param {State} args @param {Options} [options]
   * @returns {Promise<Reply<C>> & {cancel: () => void}} */
  call(call, args, options = {}) {
    const id = ++this.#lastId;
    const result = new Promise((resolve, reject) => {
      this.#jobs.set(id, { ...options, call, args, resolve, reject, deaths: 0 });
    });
    if (this.status === "ready") this.#send(id);
    else if (this.#isStarted) this.#partsFor(call);
    const cancel = () => {
      if (this.#jobs.delete(id) && this.status === "ready") this.#worker?.postMessage({ id });
    };
    return Object.assign(result, { cancel });
  }

  /** Begins to download the parts of the solver that a call needs. @param {Call} call */
  #partsFor(call) {
    const names = this.#needsAllParts ? ALL_PARTS : TOPICS[call.split(".")[0]];
    return names.map((name) => asset(name));
  }

  /** Gives the worker the parts that it lacks, and then the job. @param {number} id */
  async #send(id) {
    const job = /** @type {Job} */ (this.#jobs.get(id));
    const worker = /** @type {Worker} */ (this.#worker);
    const isWanted = () => this.#jobs.has(id) && worker === this.#worker;
    job.isWithWorker = false;
    const parts = await Promise.all(this.#partsFor(job.call)).catch((error) => {
      if (isWanted()) this.#fail("download", error);
    });
    if (!parts || !isWanted()) return;
    if (parts.length > this.#partsGiven)
      worker.postMessage({ parts: parts.slice(this.#partsGiven) });
    this.#partsGiven = Math.max(this.#partsGiven, parts.length);
    // Long text crosses as bytes, since in WebKit a data: worker cannot read the page's Blobs.
    const args = await withBlobs(job.args);
    for (const key in args)
      if (args[key] instanceof Blob) args[key] = await args[key].arrayBuffer();
    if (!isWanted()) return;
    const transfer = Object.values(args).filter((value) => value instanceof ArrayBuffer);
    worker.postMessage({ id, call: job.call, args, data: job.data }, transfer);
    job.isWithWorker = true;
  }

  /** Only seconds in which the worker owes a reply count. They are counted, not read off a clock,
   * since the worker sleeps when the device does. */
  #watch() {
    const owesReply = [...this.#jobs.values()].some((job) => job.isWithWorker);
    this.#silentSeconds = owesReply && this.status === "ready" ? this.#silentSeconds + 1 : 0;
    if (this.status === "loading") this.#startSeconds++;
    const patience = Math.max(MOST_SILENT_SECONDS, MOST_SILENT_STARTS * this.#startSeconds);
    if (this.#silentSeconds > patience) this.#died("no reply");
  }

  /** @param {any} message */
  #receive(message) {
    if (message.isAbsent) {
      // The build did not foresee an import. That is a bug, but it costs the user only a restart.
      console.error(message.fatal);
      this.#needsAllParts = true;
    }
    if ("fatal" in message) return this.#died(message.fatal);
    this.#silentSeconds = 0;
    if (message.ready) {
      this.#setStatus("ready");
      for (const id of this.#jobs.keys()) this.#send(id);
      return;
    }
    const { id } = message;
    const job = this.#jobs.get(id);
    if (!job) return;
    if ("progress" in message) return job.onProgress?.(message.progress);
    if ("ask" in message) return this.#answer(id, job, message.ask);
    this.#jobs.delete(id);
    if ("value" in message) job.resolve(message.value);
    else job.reject(message.error ?? { kind: "bug", code: "bug", detail: message.bug });
  }

  /** @param {number} id @param {Job} job @param {object} question */
  async #answer(id, job, question) {
    job.isWithWorker = false;
    try {
      const answer = await job.onAsk?.(question);
      this.#worker?.postMessage({ id, answer });
    } catch (error) {
      this.#jobs.delete(id);
      this.#worker?.postMessage({ id });
      job.reject({ kind: "bug", code: "bug", detail: String(error) });
    }
    job.isWithWorker = true;
  }

  /** Starts again, and repeats what was under way: only once, since the job itself may be the cause.
   * @param {string} detail */
  #died(detail) {
    this.#worker?.terminate();
    if (this.status !== "ready") return this.#fail("start", detail);
    for (const [id, job] of this.#jobs) {
      if (++job.deaths < 2) continue;
      this.#jobs.delete(id);
      job.reject({ kind: "bug", code: "died", detail });
    }
    this.start();
  }

  /** @param {"download" | "start"} stage @param {unknown} error */
  #fail(stage, error) {
    this.#worker?.terminate();
    this.failure = { stage, detail: String(error) };
    this.#setStatus("failed");
  }

  /** @param {Engine["status"]} status */
  #setStatus(status) {
    this.status = status;
    document.documentElement.dataset.engine = status;
    this.onChange();
  }
}

export const engine = new Engine();
