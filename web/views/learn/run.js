// Following one run of a lesson: which step is wanted, and the frame that Python gave for it.

import { Player } from "../../ui/player.js";
import { caution, Query } from "../../ui/query.js";

export class Run {
  player = new Player(0);
  frames = new Query("lessons.frame", { onAnswer: (frame) => this.#receive(frame) });
  /** The latest frame of this run, which stays displayed while the next is fetched. @type {Bridge.Frame?} */
  frame = null;
  /** The step at which the user cancelled a long jump, if they did. @type {number?} */
  stoppedAt = null;
  /** Once Python has run ahead, the frame is fetched again, since it then has the number of steps. */
  #measure = new Query("lessons.measure", { onAnswer: () => this.frames.forget() });
  /** @type {State} */
  #question = {};
  /** The events that each pending jump looks for, from `player.at` on. @type {string[]} */
  #jumps = [];

  constructor() {
    this.player.isBusy = () => this.frames.status === "working";
  }

  /** Whether the displayed frame is only one on the way to a distant step. */
  get isRushing() {
    return this.frames.status === "working" && this.frame?.isThere === false;
  }

  /** Go to the next step with one of `events`, which are separated by spaces. @param {string} events */
  jump(events) {
    this.#jumps.push(events);
    this.player.seek(this.player.at);
  }

  stop = () => {
    caution.level = "none"; // the user asks for the solver's answer, so a link's time limit ends
    this.#jumps = [];
    this.stoppedAt = this.frame?.at ?? 0;
    this.player.seek(this.stoppedAt);
  };

  /** Call before every render. @param {State} question @param {number?} opening a link's step */
  follow(question, opening) {
    const { player, frames } = this;
    const changed = Object.keys(question).filter((key) => question[key] !== this.#question[key]);
    if (opening !== null || changed.some((key) => key !== "names" && key !== "row0")) {
      const at = opening ?? (changed.join() === "tours" ? Infinity : 0);
      Object.assign(player, { at, last: 0, isPlaying: false, isOpenEnded: true });
      this.frame = this.stoppedAt = null;
      this.#jumps = [];
      frames.forget();
      this.#measure.forget();
    }
    this.#question = question;
    frames.ask(this.#wanted());
    if (player.at !== this.stoppedAt) this.stoppedAt = null;
    if (this.frame?.total === null && !this.isRushing) this.#measure.ask(question);
  }

  #wanted() {
    const step = this.player.at === Infinity ? "end" : String(this.player.at);
    return { ...this.#question, step, until: this.#jumps[0] ?? "" };
  }

  /** @param {Bridge.Frame} frame */
  #receive(frame) {
    const { player, frames } = this;
    this.frame = frame;
    Object.assign(player, { last: frame.known, isOpenEnded: frame.total === null });
    if (frame.isThere) {
      Object.assign(player, { at: frame.at, isPlaying: player.isPlaying && !frame.outcome });
      this.#jumps.shift();
    } else if (this.#jumps.length) player.at = Math.max(player.at, frame.at);
    // Unless there is further to go, the new arguments name this very frame, so nothing need be asked.
    if (frame.isThere && !this.#jumps.length) frames.args = this.#wanted();
    else frames.forget();
  }
}
