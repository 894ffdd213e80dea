// The user's runs through drills, and the best result at each level, as the state stores them. No DOM here.
//
// A run is `level:seed:task:marks:seconds:hints:played`, and a result `level:seed:clean:seconds`.

/**
 * @typedef {object} Run
 * @property {string} level
 * @property {string} seed
 * @property {number} task the one on the board, from 1
 * @property {string} marks one of `MARKS` for each task
 * @property {number} seconds
 * @property {number} hints how many are shown for the next move
 * @property {string} played the moves made in the task
 *
 * @typedef {{level: string, seed: string, clean: number, seconds: number}} Result
 */

export const TASKS = 10;
/** A task is "helped" by a wrong move or a hint. */
export const MARKS = { open: "-", openAndHelped: "!", solvedWithHelp: "h", clean: "c" };
const MOST_RUNS = 30;

/** @param {string} list */
function entriesOf(list) {
  const [_version, ...entries] = list.split(";");
  return entries.map((entry) => entry.split(":"));
}

/** @param {(string | number)[][]} entries */
const listOf = (entries) => ["v1", ...entries.map((entry) => entry.join(":"))].join(";");

/** @param {State} state @returns {Run[]} */
export const runsOf = (state) =>
  entriesOf(state.runs).map(([level, seed, taskText, marks, secondsText, hintsText, played]) => {
    const [task, seconds, hints] = [taskText, secondsText, hintsText].map(Number);
    return { level, seed, task, marks, seconds, hints, played };
  });

/** @param {State} state @returns {Run} */
export function freshRun({ level, seed }) {
  const marks = MARKS.open.repeat(TASKS);
  return { level, seed, task: 1, marks, seconds: 0, hints: 0, played: "" };
}

/** Returns the run through the drill that `state` names. @param {State} state */
export const runOf = (state) =>
  runsOf(state).find((run) => run.level === state.level && run.seed === state.seed) ??
  freshRun(state);

/** @param {string} mark */
export const isSolved = (mark) => mark === MARKS.clean || mark === MARKS.solvedWithHelp;

/** Returns the run after a wrong move or a hint. Once a task is solved, its mark stays. @param {Run} run */
export const helped = (run) => withMarkChanged(run, { [MARKS.open]: MARKS.openAndHelped });

/** @param {Run} run */
export const solved = (run) =>
  withMarkChanged(run, { [MARKS.open]: MARKS.clean, [MARKS.openAndHelped]: MARKS.solvedWithHelp });

/** @param {Run} run @param {Record<string, string>} changes @returns {Run} */
function withMarkChanged(run, changes) {
  const marks = [...run.marks].map((mark, at) => (at === run.task - 1 && changes[mark]) || mark);
  return { ...run, marks: marks.join("") };
}

/** Returns the next task that is not solved, if there is one. @param {Run} run */
export function nextOpen({ task, marks }) {
  const after = Array.from(marks, (_, at) => (task + at) % TASKS);
  const found = after.find((at) => !isSolved(marks[at]));
  return found === undefined ? null : found + 1;
}

/** @param {Run} run @returns {Result?} null until all is solved */
export function resultOf(run) {
  const { level, seed, marks, seconds } = run;
  const clean = [...marks].filter((mark) => mark === MARKS.clean).length;
  return nextOpen(run) ? null : { level, seed, clean, seconds };
}

/** @param {State} state @returns {Result[]} */
export function bestResults(state) {
  return entriesOf(state.best).map(([level, seed, ...figures]) => {
    const [clean, seconds] = figures.map(Number);
    return { level, seed, clean, seconds };
  });
}

/** The best first: the most tasks without help, and then the least time. @param {Result} a @param {Result} b */
const byMerit = (a, b) => b.clean - a.clean || a.seconds - b.seconds;

/** Returns the fields that store `run`, and its result if that is the best.
 * @param {State} state @param {Run} run */
export function withRun(state, run) {
  const { level, seed, task, marks, seconds, hints, played } = run;
  const others = entriesOf(state.runs).filter((entry) => entry[0] !== level || entry[1] !== seed);
  const runs = [[level, seed, task, marks, seconds, hints, played], ...others].slice(0, MOST_RUNS);
  const results = [...bestResults(state), resultOf(run) ?? []].flat().sort(byMerit);
  const best = results.filter(
    (result) => results.find((other) => other.level === result.level) === result,
  );
  return {
    runs: listOf(runs),
    best: listOf(best.map((result) => [result.level, result.seed, result.clean, result.seconds])),
  };
}
