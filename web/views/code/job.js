// One press of Run, Find my bug or Watch my program. It keeps the program as it was then, so that the result stays
// visible while the user edits.

import { Query } from "../../ui/query.js";
import { redrawSoon } from "../../ui/redraw.js";
import { problemOf } from "../judge/state.js";
import { Machine } from "./machine.js";
import { store } from "./state.js";

/** @typedef {"code.run" | "code.test" | "code.recognised" | "code.watch"} ProgramCall */

/** @template {ProgramCall} [C="code.run" | "code.test"] */
export class ProgramJob extends Machine {
  /** A fix is shown only on request, so that the student can try first. */
  isFixShown = false;
  /** @type {Reply<C>?} */
  #interim = null;

  /** @param {C} call @param {State} [more] overrides the arguments that are taken from the state
   * @param {(value: Reply<C>) => void} [onAnswer] */
  constructor(call, more, onAnswer) {
    super();
    const { problem, code, language, file, input } = store.state;
    /** @type {State} */
    this.args = { ...problemOf(store.state, problem), code, language, file, input, ...more };
    this.query = new Query(call, { onAsk: (question) => this.#answer(question), onAnswer });
    this.query.offer(this.args).run();
  }

  /** The final result or, while there is none, the smallest failure so far. */
  get finding() {
    return this.query.value ?? this.#interim;
  }

  get isFinal() {
    return this.query.value !== null;
  }

  /** Whether the user has since emptied the editor, or changed the problem. */
  get isObsolete() {
    const problem = Object.entries(problemOf(store.state, store.state.problem));
    return !store.state.code.trim() || problem.some(([key, value]) => this.args[key] !== value);
  }

  /** @param {import("./machine.js").Question | {interim: any}} question @returns {Promise<object>} */
  async #answer(question) {
    if (!("interim" in question)) return this.answer(question);
    this.#interim = question.interim;
    redrawSoon();
    return {};
  }
}
