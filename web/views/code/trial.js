// One press of Run, Find my bug or Watch my program. It holds the program as it was then, so that what it found
// stays in sight while the user fixes the program.

import { Query } from "../../ui/query.js";
import { redrawSoon } from "../../ui/redraw.js";
import { Machine } from "./machine.js";

/** @typedef {"code.run" | "code.test" | "code.recognised" | "watching.watch"} TrialCall */

/** @template {TrialCall} [C="code.run" | "code.test"] */
export class Trial extends Machine {
  /** @type {Reply<C>?} */
  #interim = null;

  /** @param {C} call @param {State} args @param {(value: Reply<C>) => void} [onAnswer] */
  constructor(call, args, onAnswer) {
    super();
    this.args = args;
    this.query = new Query(call, { onAsk: (question) => this.#answer(question), onAnswer });
    this.query.offer(args).run();
  }

  /** The final result or, while there is none, the smallest failure so far. */
  get finding() {
    return this.query.value ?? this.#interim;
  }

  get isFinal() {
    return this.query.value !== null;
  }

  /** @param {import("./machine.js").Question | {interim: any}} question @returns {Promise<object>} */
  async #answer(question) {
    if (!("interim" in question)) return this.answer(question);
    this.#interim = question.interim;
    redrawSoon();
    return {};
  }
}
