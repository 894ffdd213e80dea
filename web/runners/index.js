// Compiles and runs the user's programs, as `horsepath.bridge.machine` asks. Python decides all else.

import { asset } from "../engine/assets.js";
import { download } from "./clang/download.js";
import { Confined } from "./confined.js";
import { isStackOverflow } from "./serving.js";

/** C and C++ are compiled by clang, itself compiled to WebAssembly. */
const clang = new Confined(async () => ({
  script: await asset("clangWorker"),
  setup: { role: "clang" },
  more: download.compilerInPieces(),
}));

/** Python runs in a second Pyodide, which has the whole standard library. */
const python = new Confined(async () => {
  const loading = [asset("worker"), asset("wasm"), asset("fullStdlib")];
  const [script, wasm, stdlib] = await Promise.all(loading);
  return { script, setup: { role: "runner", wasm, stdlib } };
});

/** @type {Record<string, Confined>} */
const RUNNERS = { c: clang, cpp: clang, python };

/** @type {WeakMap<Worker, Promise<unknown>>} */
const installations = new WeakMap();

/** Gives clang's worker the precompiled headers, once. If they cannot be fetched, C++ only compiles more slowly. */
async function installHeaders() {
  const worker = await clang.ready();
  const install = async () => {
    const files = await download.files(["precompiled"]).catch(() => null);
    if (files) await clang.ask({ install: files[0] });
  };
  if (!installations.has(worker)) installations.set(worker, install());
  await installations.get(worker);
}

/** @param {string} language */
export const canRun = (language) =>
  language in RUNNERS && (RUNNERS[language] !== clang || download.isPossible);

/** Loads what runs `language`. Asking does so too, but here a failure can be told from a bug.
 * @param {string} language */
export const prepare = (language) => RUNNERS[language].ready();

/** @param {MachineQuestion} question @returns {Promise<object>} */
export async function answer(question) {
  const { language } =
    "parse" in question ? question.parse : "compile" in question ? question.compile : question.run;
  if ("compile" in question && question.compile.precompiled) await installHeaders();
  const { answer, fatal = "", hung } = await RUNNERS[language].ask(question);
  if (answer) return answer;
  if (!("run" in question)) return { rows: [], isBuilt: false, log: null };
  // The browser's limits end a worker like this; a program's own faults do not.
  const status = hung ? "timeout" : isStackOverflow(fatal) ? "stack" : "memory";
  return { runs: question.inputs.map(() => ({ status, seconds: hung ? question.seconds : 0 })) };
}
