// The limits that programs in every language run under.

export const MOST_OUTPUT = 32 * 2 ** 20;
// In characters. `horsepath.programs.toolchain.machine` keeps as much output.
const OUTPUT_KEPT = 256 * 1024;
const ERRORS_KEPT = 8 * 1024;

/** Whether the browser's own call stack ran out. Each engine has its own words. @param {unknown} error */
export const isStackOverflow = (error) => /call stack|too much recursion/i.test(String(error));

/** `run` without the bulk of what a runaway wrote. The error output of a traced build is its log.
 * @param {ProgramRun} run @param {string} build @returns {ProgramRun} */
export function trimmed({ status, output, errors, seconds }, build) {
  const wasStopped = status === "timeout" || status === "runaway";
  const isLong = build !== "traced" && errors.length > 2 * ERRORS_KEPT;
  return {
    status,
    output: wasStopped ? output.slice(0, OUTPUT_KEPT) : output,
    errors: isLong ? `${errors.slice(0, ERRORS_KEPT)}\n…\n${errors.slice(-ERRORS_KEPT)}` : errors,
    seconds,
  };
}
