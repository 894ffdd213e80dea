// Compiles and runs the user's programs, as `horsepath.bridge.machine` asks. Python decides all else.

import { download } from "./clang/download.js";
import { clang } from "./clang/index.js";
import { isStackOverflow } from "./limits.js";
import { python } from "./python/index.js";

/** @type {Record<string, import("./confined.js").Confined>} */
const RUNNERS = { c: clang, cpp: clang, python };

/** @param {string} language */
export const canRun = (language) =>
  language in RUNNERS && (RUNNERS[language] !== clang || download.isPossible);

/** Load what runs `language`. Asking does so too, but here a failure can be told from a bug.
 * @param {string} language */
export const prepare = (language) => RUNNERS[language].ready();

/** @param {MachineQuestion} question @returns {Promise<object>} */
export async function answer(question) {
  const { language } =
    "parse" in question ? question.parse : "compile" in question ? question.compile : question.run;
  const { answer, fatal = "", hung } = await RUNNERS[language].ask(question);
  if (answer) return answer;
  if (!("run" in question)) return { rows: [], isBuilt: false, log: null };
  // The browser's limits end a worker like this; a program's own faults do not.
  const status = hung ? "timeout" : isStackOverflow(fatal) ? "stack" : "memory";
  return { runs: question.inputs.map(() => ({ status, seconds: hung ? question.seconds : 0 })) };
}
