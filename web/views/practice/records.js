// The user's runs through drills, and the best result at each level, as the state stores them. No DOM here.
//
// A run is `level:seed:task:marks:seconds:hints:played`, and a result `level:seed:clean:seconds`.

/** `task` is the one on the board, from 1, and `played` its moves. `marks` has one of `MARKS` for each task.
 * `hints` counts those that are shown for the next move.
 * @typedef {ReturnType<typeof freshRun>} Run */
/** @typedef {{level: string, seed: string, clean: number, seconds: number}} Result */

export const TASKS = 10;
/** A task is "helped" by a wrong move or a hint. */
export const MARKS = { open: "-", openAndHelped: "!", solvedWithHelp: "h", clean: "c" };
const MOST_RUNS = 30;

/** Returns the fields of each entry, after the list's version. @param {string} list */
const entriesOf = (list) => Array.from(list.split(";").slice(1), (entry) => entry.split(":"));

/** Each record's values are stored in the order of its keys. @param {(Run | Result)[]} records */
const listOf = (records) =>
  ["v1", ...records.map((each) => Object.values(each).join(":"))].join(";");

/** @param {State} state @returns {Run[]} */
export const runsOf = (state) =>
  entriesOf(state.runs).map(([level, seed, taskText, marks, secondsText, hintsText, played]) => {
    const [task, seconds, hints] = [taskText, secondsText, hintsText].map(Number);
    return { level, seed, task, marks, seconds, hints, played };
  });

/** @param {State} state */
export function freshRun({ level, seed }) {
  const marks = MARKS.open.repeat(TASKS);
  return { level, seed, task: 1, marks, seconds: 0, hints: 0, played: "" };
}

/** Whether both are of one drill. @param {Run} run @param {Run | State} other */
const isSame = (run, other) => run.level === other.level && run.seed === other.seed;

/** Returns the run through the drill that `state` names. @param {State} state */
export const runOf = (state) => runsOf(state).find((run) => isSame(run, state)) ?? freshRun(state);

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
  const runs = [run, ...runsOf(state).filter((other) => !isSame(other, run))];
  const results = [...bestResults(state), resultOf(run) ?? []].flat().sort(byMerit);
  const best = new Map(results.reverse().map((result) => [result.level, result])); // the last one stays
  return { runs: listOf(runs.slice(0, MOST_RUNS)), best: listOf([...best.values()]) };
}
