// Calls to Python that compile and run a program.

import { answer, canRun, prepare } from "../../runners/index.js";
import { Query } from "../../ui/query.js";
import { redrawNow, redrawSoon } from "../../ui/redraw.js";
import { chosenProblem, store } from "./state.js";

/** @typedef {"code.run" | "code.test" | "code.recognised" | "code.watch"} ProgramCall */
/** @typedef {MachineQuestion | {prepare: string} | {interim: any}} Question */

/** Answers the questions of `horsepath.bridge.machine` for one call, and keeps what its progress display needs. */
export class Machine {
  /** The language whose compiler is being waited for. */
  awaited = "";
  /** The browser's error, if that compiler could not be loaded. @type {string?} */
  trouble = null;
  runs = 0;
  /** The smallest failure so far. @type {any} */
  interim = null;

  /** @param {Question} question @returns {Promise<object>} */
  async answer(question) {
    if ("prepare" in question) return { isReady: await this.#prepare(question.prepare) };
    redrawSoon();
    if ("interim" in question) {
      this.interim = question.interim;
      return {};
    }
    if ("run" in question) this.runs += question.inputs.length;
    return answer(question);
  }

  /** @param {string} language */
  async #prepare(language) {
    if (!canRun(language)) return false;
    this.awaited = language;
    redrawNow();
    await prepare(language).catch((error) => {
      if (error.name !== "AbortError") this.trouble = String(error); // else the user cancelled it
    });
    this.awaited = "";
    redrawNow();
    return this.trouble === null;
  }
}

/** One press of Run, Find my bug or Watch my program. It keeps the program as it was then, so that the result
 * stays visible while the user edits. @template {ProgramCall} [C="code.run" | "code.test"] */
export class ProgramJob extends Machine {
  /** A fix is shown only on request, so that the student can try first. */
  isFixShown = false;

  /** @param {C} call @param {State} [more] overrides the arguments that are taken from the state
   * @param {(value: Reply<C>) => void} [onAnswer] */
  constructor(call, more, onAnswer) {
    super();
    const { code, language, file, input } = store.state;
    /** @type {State} */
    this.args = { ...chosenProblem(), code, language, file, input, ...more };
    this.query = new Query(call, { onAsk: (question) => this.answer(question), onAnswer });
    this.query.offer(this.args).run();
  }

  /** The final result or, while there is none, the smallest failure so far. @returns {Reply<C>?} */
  get finding() {
    return this.query.value ?? this.interim;
  }

  get isFinal() {
    return this.query.value !== null;
  }

  /** Whether the user has since emptied the editor, or changed the problem. */
  get isObsolete() {
    const problem = Object.entries(chosenProblem());
    return !store.state.code.trim() || problem.some(([key, value]) => this.args[key] !== value);
  }
}
