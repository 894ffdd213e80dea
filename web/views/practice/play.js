// Playing a task: Python judges each move, and the stored run is updated from its answer.

import { engine } from "../../engine/client.js";
import { editing } from "../../ui/editing.js";
import { notifyFailure } from "../../ui/notices.js";
import { Query } from "../../ui/query.js";
import { redrawNow } from "../../ui/redraw.js";
import { squareOf } from "../terrain.js";
import { helped, nextOpen, resultOf, runOf, solved, withRun } from "./records.js";
import { EMPTY_BOARD, store } from "./state.js";

/** @typedef {import("./records.js").Run} Run */

const LONGEST_THOUGHT_MS = 120_000; // a longer pause counts as this long, since the user was away

/** When the user last did something, or was last shown something new. */
let lastActionAt = performance.now();
/** @type {(Bridge.WrongMove & {target: number, at: string})?} */
let lastWrong = null;
/** @type {Promise<unknown>} quick moves wait for the rulings before them */
let moves = Promise.resolve();
/** @type {{over: number?}?} the horse has been picked up, and may be dragged over a place */
let pickedUp = null;

const turn = new Query("practice.turn", { isBounded: true, onAnswer: restartClock });

/** Returns the seconds that have passed since it was last called. */
function restartClock() {
  const thought = Math.min(performance.now() - lastActionAt, LONGEST_THOUGHT_MS);
  lastActionAt = performance.now();
  return Math.round(thought / 1000);
}

/** @param {Run} run */
const turnOf = ({ level, seed, task, played }) => ({ level, seed, task: String(task), played });
/** @param {Run} run */
const keyOf = (run) => Object.values(turnOf(run)).join();

/** Stores `run`, with the time that has passed. @param {Run} run */
function saveRun(run) {
  const seconds = resultOf(runOf(store.state)) ? run.seconds : run.seconds + restartClock();
  store.set(withRun(store.state, { ...run, seconds }));
}

export const askTurn = () => turn.ask(turnOf(runOf(store.state)));

/** Returns the wrong move that was just made in this task, if any. */
export const wrongMove = () => (lastWrong?.at === keyOf(runOf(store.state)) ? lastWrong : null);

/** @param {number} task from 1 */
export function begin(task) {
  lastWrong = pickedUp = null;
  restartClock();
  saveRun({ ...runOf(store.state), task, hints: 0, played: "" });
}

/** Takes back the last move of a task that is not solved yet. Wrong moves and hints still count. */
export function takeBack() {
  const run = runOf(store.state);
  if (!run.played || turn.value?.movesLeft === 0) return;
  lastWrong = pickedUp = null;
  saveRun({ ...run, hints: 0, played: run.played.split("_").slice(0, -1).join("_") });
}

export function takeHint() {
  const run = runOf(store.state);
  lastWrong = null;
  const hints = Math.min(run.hints + 1, turn.value?.hints.length ?? run.hints);
  saveRun({ ...helped(run), hints });
}

/** @param {number} target */
async function attempt(target) {
  const before = runOf(store.state);
  const question = { ...turnOf(before), target: squareOf(EMPTY_BOARD, target) };
  const ruling = await engine.call("practice.move", question);
  const run = runOf(store.state);
  if (!ruling || keyOf(run) !== keyOf(before)) return;
  lastWrong = ruling.wrong && { ...ruling.wrong, target, at: keyOf(run) };
  // A tap that is not a horse's move at all may be an accident, so it does not count against the user.
  const isAccident = ruling.wrong?.kind === "barred" && !ruling.wrong.pieces.length;
  if (ruling.wrong) return saveRun(isAccident ? run : helped(run));
  saveRun({ ...(ruling.isSolved ? solved(run) : run), played: ruling.played, hints: 0 });
}

/** @param {number} target */
function move(target) {
  pickedUp = null;
  moves = editing(moves.then(() => attempt(target))).catch(notifyFailure);
  redrawNow();
}

/** Returns where the horse is drawn, and what clicks and drags do. @param {number} horse where it stands
 * @returns {{horse: number, handlers: import("../../board/board.js").Handlers}} */
export function handling(horse) {
  /** @param {typeof pickedUp} held */
  const hold = (held) => {
    pickedUp = held;
    redrawNow();
  };
  const drag = {
    over: (/** @type {number} */ over) => hold({ over }),
    drop: () =>
      pickedUp?.over == null || pickedUp.over === horse ? hold(null) : move(pickedUp.over),
  };
  const drawn = pickedUp?.over ?? horse;
  return {
    horse: drawn,
    handlers: {
      pick: (place) => (place === horse ? hold(pickedUp ? null : { over: null }) : move(place)),
      grab: (place) => (place === horse ? drag : null),
      held: pickedUp && drawn,
    },
  };
}

/** H asks for a hint, and N goes on from a solved task. @param {string} key */
export function press(key) {
  const next = nextOpen(runOf(store.state));
  if (key === "h" && turn.value?.hints.length) takeHint();
  else if (key === "n" && turn.value?.movesLeft === 0 && next) begin(next);
  else return false;
  return true;
}
