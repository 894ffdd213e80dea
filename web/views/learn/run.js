// Following one run of a lesson: which step is wanted, and the frame that Python gave for it.

import { Player } from "../../ui/player.js";
import { Query } from "../../ui/query.js";

export class Run {
  player = new Player(0);
  frames = new Query("lessons.frame");
  #measure = new Query("lessons.measure");
  /** The latest frame of this run, which stays on show while the next is fetched. @type {Reply} */
  frame = null;
  /** @type {State} */
  #question = {};
  /** The kind of step that is being looked for, after `player.at`. */
  #until = "";

  constructor() {
    this.player.isBusy = () => this.frames.status === "working";
  }

  /** @param {"pops" | "gains"} kind */
  jump(kind) {
    this.#until = kind;
    this.player.seek(this.frame?.at ?? 0);
  }

  /** Call on every render. @param {State} question */
  follow(question) {
    const { player } = this;
    const changed = Object.keys(question).filter((key) => question[key] !== this.#question[key]);
    if (changed.some((key) => key !== "names" && key !== "row0")) {
      const goesOn =
        changed.join() === "tours" && Number(question.tours) > Number(this.#question.tours);
      Object.assign(player, { at: goesOn ? Infinity : 0, last: 0, isPlaying: false });
      this.frame = null;
      this.#until = "";
    }
    this.#question = question;
    const step = player.at === Infinity ? "end" : String(player.at);
    const { value, status } = this.frames.ask({ ...question, step, until: this.#until });
    if (value) {
      this.frame = value;
      player.at = value.at;
      if (value.outcome) player.isPlaying = false;
    }
    if (status !== "working") this.#until = "";
    // The next render asks for the step that this one arrived at; it is the same frame.
    if (value) this.frames.args = { ...question, step: String(value.at), until: "" };
    const measured = this.frame ? this.#measure.ask(question).value : null;
    this.total = this.frame?.total ?? measured?.total ?? null;
    player.isOpenEnded = this.total === null;
    player.last = this.total ?? Math.max(player.last, this.frame?.known ?? 0, measured?.known ?? 0);
    return this.frame;
  }

  /** The number of steps, once it is known. @type {number?} */
  total = null;
}
