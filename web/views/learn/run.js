// Following one run of a lesson: which step is wanted, and the frame that Python gave for it.

import { Player } from "../../ui/player.js";
import { caution, Query } from "../../ui/query.js";

export class Run {
  player = new Player(0);
  frames = new Query("lessons.frame");
  /** The latest frame of this run, which stays displayed while the next is fetched.
   * @type {Bridge.Frame?} */
  frame = null;
  /** The number of steps, once it is known. @type {number?} */
  total = null;
  /** The step at which the user cancelled a long jump, if they did. @type {number?} */
  stoppedAt = null;
  #measure = new Query("lessons.measure");
  /** @type {State} */
  #question = {};
  #isInterim = false;
  /** The kinds of step that are being looked for, one after another, from `player.at` on.
   * @type {("pops" | "gains")[]} */
  #jumps = [];

  constructor() {
    this.player.isBusy = () => this.frames.status === "working";
  }

  /** Whether the displayed frame is only one on the way to a distant step. */
  get isRushing() {
    return this.frames.status === "working" && this.frame?.isThere === false;
  }

  /** @param {"pops" | "gains"} kind */
  jump(kind) {
    this.#jumps.push(kind);
    this.player.seek(this.player.at);
  }

  stop = () => {
    caution.level = "none"; // the user asks for the solver's answer, so a link's time limit ends
    this.#jumps = [];
    this.stoppedAt = this.frame?.at ?? 0;
    this.player.seek(this.stoppedAt);
  };

  /** Call before every render. @param {State} question @param {number?} opening a link's step
   * @param {boolean} isInterim the question is about to be replaced, and the step is to carry over */
  follow(question, opening, isInterim) {
    const { player, frames } = this;
    const changed = Object.keys(question).filter((key) => question[key] !== this.#question[key]);
    if (opening !== null || changed.some((key) => key !== "names" && key !== "row0")) {
      const kept = this.#isInterim && !changed.includes("lesson") ? player.at : 0;
      const at = changed.join() === "tours" ? Infinity : kept;
      Object.assign(player, { at: opening ?? at, last: 0, isPlaying: false });
      this.frame = this.stoppedAt = null;
      this.#jumps = [];
    }
    [this.#question, this.#isInterim] = [question, isInterim];
    const asked = () => ({
      ...question,
      step: player.at === Infinity ? "end" : String(player.at),
      until: this.#jumps[0] ?? "",
    });
    const askAgain = () => {
      frames.forget();
      frames.ask(asked());
    };
    const { value } = frames.ask(asked());
    if (value) this.frame = value;
    if (value?.isThere) {
      Object.assign(player, { at: value.at, isPlaying: player.isPlaying && !value.outcome });
      this.#jumps.shift();
      if (this.#jumps.length) askAgain();
      else frames.args = asked(); // These name the frame that has just come, so nothing need be asked.
    } else if (value) {
      if (this.#jumps.length) player.at = Math.max(player.at, value.at);
      askAgain();
    }
    if (player.at !== this.stoppedAt) this.stoppedAt = null;
    const measured = this.frame && !this.isRushing ? this.#measure.ask(question).value : null;
    this.total = this.frame?.total ?? measured?.total ?? null;
    // A step may turn out to be the last only now, and then it has an outcome to show.
    if (frames.value?.total === null && frames.value.at === this.total) askAgain();
    player.isOpenEnded = this.total === null;
    player.last = this.total ?? Math.max(player.last, this.frame?.known ?? 0, measured?.known ?? 0);
  }
}
