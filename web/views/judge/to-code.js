// Buttons that open the Code view with the same problem.

import { html, nothing } from "lit-html";
import { button, offer } from "../../ui/controls.js";
import { Query } from "../../ui/query.js";
import { t } from "../../words.js";
import { anotherProgram, store as code } from "../code/state.js";
import { ENOUGH_TO_TELL } from "../view.js";

const kinds = new Query("pastes.kinds");

/** Returns `problem`, or the one that Code has if none is chosen here. @param {State} problem */
const takenAlong = (problem) => (problem.problem ? problem : { problem: code.state.problem });

/** @param {State} problem */
export const markingLink = (problem) =>
  button(t("mark_in_code"), () => code.open({ ...takenAlong(problem), mode: "class" }), {
    kind: "quiet",
  });

/** @param {State} state @param {State} problem */
export function codeLinks({ input }, problem) {
  const known = takenAlong(problem);
  return html`<p class="row hint">${t("judge_to_code")}<span>
    ${button(t("test_in_code"), () => code.open(known), { kind: "quiet" })}
    ${button(t("check_in_code"), () => code.open({ ...known, mode: "hand", input }), { kind: "quiet" })}
  </span></p>`;
}

/** Offers to open a program that was pasted as the input. @param {string} input @param {State} problem */
export function programOffer(input, problem) {
  if (!kinds.ask({ text: input.slice(0, ENOUGH_TO_TELL) }).shown?.includes("program"))
    return nothing;
  const open = () => code.open({ ...takenAlong(problem), ...anotherProgram(input) });
  return offer("looks_like_program", button(t("open_in_code"), open, { kind: "primary" }));
}
