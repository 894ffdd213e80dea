// Following the run of the lesson: which step is wanted, and the frame that Python gave for it.

import { Player } from "../../ui/player.js";
import { caution, Query } from "../../ui/query.js";

export const frames = new Query("lessons.frame", { onAnswer: receive });
/** Once Python has run ahead, the frame is fetched again, since it then has the number of steps. */
const measure = new Query("lessons.measure", { onAnswer: () => frames.forget() });
export const player = new Player();
player.isBusy = () => frames.status === "working";

/** The latest frame of this run, which stays displayed while the next is fetched. @type {Bridge.Frame?} */
export let frame = null;
/** The step at which the user cancelled a long jump, if they did. @type {number?} */
export let stoppedAt = null;
/** @type {State} */
let question = {};
/** The events that each pending jump looks for, from `player.at` on. @type {string[]} */
let jumps = [];

/** Whether the displayed frame is only one on the way to a distant step. */
export const isRushing = () => frames.status === "working" && frame?.isThere === false;

/** Goes to the next step with one of `events`, which are separated by spaces. @param {string} events */
export function jump(events) {
  jumps.push(events);
  player.seek(player.at);
}

export function stop() {
  caution.level = "none"; // the user asks for the solver's answer, so a link's time limit ends
  jumps = [];
  stoppedAt = frame?.at ?? 0;
  player.seek(stoppedAt);
}

/** Calls before every render. @param {State} asked defines the run @param {number?} opening a link's step */
export function follow(asked, opening) {
  const changed = Object.keys(asked).filter((key) => asked[key] !== question[key]);
  if (opening !== null || changed.some((key) => key !== "names" && key !== "row0")) {
    const at = opening ?? (changed.join() === "tours" ? Infinity : 0);
    Object.assign(player, { at, last: 0, isPlaying: false, isOpenEnded: true });
    frame = stoppedAt = null;
    jumps = [];
    frames.forget();
    measure.forget();
  }
  question = asked;
  frames.ask(wanted());
  if (player.at !== stoppedAt) stoppedAt = null;
  if (frame?.total === null && !isRushing()) measure.ask(question);
}

function wanted() {
  const step = player.at === Infinity ? "end" : String(player.at);
  return { ...question, step, until: jumps[0] ?? "" };
}

/** @param {Bridge.Frame} received */
function receive(received) {
  frame = received;
  Object.assign(player, { last: frame.known, isOpenEnded: frame.total === null });
  if (frame.isThere) {
    Object.assign(player, { at: frame.at, isPlaying: player.isPlaying && !frame.outcome });
    jumps.shift();
  } else if (jumps.length) player.at = Math.max(player.at, frame.at);
  // Unless there is further to go, the new arguments name this very frame, so nothing need be asked.
  if (frame.isThere && !jumps.length) frames.args = wanted();
  else frames.forget();
}
