// Answers the questions of `horsepath.bridge.machine` for one call, and keeps what its progress display needs.

import { answer, canRun, prepare } from "../../runners/index.js";
import { redrawNow, redrawSoon } from "../../ui/redraw.js";

/** @typedef {MachineQuestion | {prepare: string}} Question */

export class Machine {
  /** The language whose compiler is being waited for. */
  awaited = "";
  /** The browser's error, if that compiler could not be loaded. @type {string?} */
  trouble = null;
  runs = 0;

  /** @param {Question} question @returns {Promise<object>} */
  async answer(question) {
    if ("prepare" in question) return { isReady: await this.#prepare(question.prepare) };
    redrawSoon();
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
