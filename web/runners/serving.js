// A runner's end of the conversation with the page, the same for every language.

/**
 * @typedef {object} Runner
 * @property {(language: string, text: string) => Promise<unknown[]>} [parse]
 * @property {(archive: ArrayBuffer) => Promise<void>} [install]
 * @property {(recipe: Recipe) => Promise<{run: Run?, log: string}>} compile `run` is null if that failed
 *
 * @typedef {(input: string, limits: RunLimits) => ProgramRun} Run
 */

export const MOST_OUTPUT = 32 * 2 ** 20;
// In characters. `horsepath.programs.toolchain.machine` keeps as much output.
const OUTPUT_KEPT = 256 * 1024;
const ERRORS_KEPT = 8 * 1024;
// The page counts a run's time from its announcement. That costs more than a short run, so several share one.
const ANNOUNCED_EVERY_MS = 100;

/** Whether the browser's own call stack ran out. Each engine has its own words. @param {unknown} error */
export const isStackOverflow = (error) => /call stack|too much recursion/i.test(String(error));

/** `run` without the bulk of what a runaway wrote. The error output of a traced build is its log.
 * @param {ProgramRun} run @param {string} build @returns {ProgramRun} */
function trimmed({ status, output, errors, seconds }, build) {
  if (status === "timeout" || status === "runaway") output = output.slice(0, OUTPUT_KEPT);
  if (build !== "traced" && errors.length > 2 * ERRORS_KEPT)
    errors = `${errors.slice(0, ERRORS_KEPT)}\n…\n${errors.slice(-ERRORS_KEPT)}`;
  return { status, output, errors, seconds };
}

/** @param {Runner} runner @param {MachineQuestion | Installation} question */
async function answer(runner, question) {
  if ("install" in question) return { done: await runner.install?.(question.install) };
  if ("parse" in question)
    return { rows: await runner.parse?.(question.parse.language, question.parse.text) };
  const recipe = "compile" in question ? question.compile : question.run;
  const { run, log } = await runner.compile(recipe); // at once, if it was compiled lately
  if ("compile" in question) return { isBuilt: run !== null, log };
  if (!run) throw new Error("not built");
  const runs = [];
  let announced = -Infinity;
  for (const input of question.inputs) {
    if (performance.now() - announced > ANNOUNCED_EVERY_MS) {
      announced = performance.now();
      postMessage({ isRunning: true });
    }
    runs.push(trimmed(run(input, question), recipe.build));
  }
  return { runs };
}

/** Replies to each message with what `handle` makes of it. If that fails, the page replaces the worker.
 * @param {(message: any) => Promise<object>} handle */
function reply(handle) {
  self.onmessage = ({ data }) =>
    handle(data).then(postMessage, (error) => postMessage({ fatal: String(error) }));
}

/** Gives a worker's messages to `start`, until that calls `serve`. @param {(setup: any) => Promise<void>} start */
export const startWith = (start) => reply((setup) => start(setup).then(() => ({ ready: true })));

/** Answers the page's questions, which come one at a time. @param {Runner} runner */
export const serve = (runner) =>
  reply(async (question) => ({ answer: await answer(runner, question) }));
