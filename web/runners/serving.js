// A runner's end of the conversation with the page, the same for every language.

import { trimmed } from "./limits.js";

/**
 * @typedef {object} Runner
 * @property {(language: string, text: string) => Promise<unknown[]>} [parse]
 * @property {(archive: ArrayBuffer) => Promise<void>} [install]
 * @property {(recipe: Recipe) => Promise<{isBuilt: boolean, log: string}>} compile
 * @property {(recipe: Recipe, input: string, limits: RunLimits) => Promise<ProgramRun>} run
 */

/** @param {Runner} runner @param {MachineQuestion | Installation} question */
async function answer(runner, question) {
  if ("install" in question) {
    await runner.install?.(question.install);
    return {};
  }
  if ("parse" in question)
    return { rows: await runner.parse?.(question.parse.language, question.parse.text) };
  if ("compile" in question) return runner.compile(question.compile);
  await runner.compile(question.run); // at once, unless the program has been forgotten since
  const runs = [];
  for (const input of question.inputs) {
    postMessage({ isRunning: true });
    runs.push(trimmed(await runner.run(question.run, input, question), question.run.build));
  }
  return { runs };
}

/** Answer the page's questions, which come one at a time. A fatal reply has the worker replaced.
 * @param {Runner} runner */
export function serve(runner) {
  self.onmessage = (/** @type {MessageEvent<MachineQuestion | Installation>} */ { data }) =>
    answer(runner, data).then(
      (answer) => postMessage({ answer }),
      (error) => postMessage({ fatal: String(error) }),
    );
}
