// The box for the input, and what is offered when the input cannot be read.

import { html, nothing } from "lit-html";
import { button, failureText, hint, leftBehind, offer, undoButtons } from "../../ui/controls.js";
import { editing } from "../../ui/editing.js";
import { labelRow, textBoxFor } from "../../ui/fields.js";
import { openTextFile } from "../../ui/files.js";
import { perform } from "../../ui/notices.js";
import { Query } from "../../ui/query.js";
import { goToLine, lineOf } from "../../ui/text-box.js";
import { say, t } from "../../words.js";
import { anotherProgram, openWithProblem } from "../code/state.js";
import { ENOUGH_TO_TELL } from "../view.js";
import { suggestions } from "./picker.js";
import { choose, problemOf, replaceInput, store } from "./state.js";

const kinds = new Query("pastes.kinds");

/** @param {State} state @param {string} key @param {number} [markedLine] */
export function inputBox(state, key, markedLine) {
  const problem = problemOf(state, key || "pta");
  /** @param {Bridge.Description} found */
  const useSample = (found) => replaceInput(found.sample, { problem: problem.problem });
  const box = textBoxFor(t("input"), store, "input", {
    set: (input) => store.set({ input, case: "1" }),
    rows: 6,
    markedLine,
    placeholder: t("paste_here"),
    testId: "judge-input",
  });
  const askSample = () => editing(perform("judges.describe", problem, useSample));
  const sample = button(t("sample"), askSample, { kind: "quiet" });
  const open = button(t("open_file"), () => openTextFile(replaceInput), { kind: "quiet" });
  return [labelRow(t("input"), undoButtons(store), sample, open), box, leftBehind(store, "input")];
}

/** @param {State} state @param {import("../../engine/client.js").Failure} error @param {string} key */
export function inputError(state, error, key) {
  const { fix, line, near } = error;
  const { begin, end } = lineOf(state.input, line ?? 1);
  const applyFix = () => {
    if (fix?.text) replaceInput(fix.text);
    else if (fix?.swap) store.set({ problem: key, swap: state.swap === "1" ? "0" : "1" });
    else store.set({ problem: key, base: String(fix?.base) });
  };
  const excerpt = html`<code>${state.input.slice(begin, Math.min(end, begin + 40))}</code>`;
  /** @param {number} n */
  const remedies = (n) => html`<div class="row">
    ${button(html`${t("go_to_line", { n })} ${excerpt}`, () => goToLine(t("input"), state.input, n))}
    ${fix ? button(say(fix.label), applyFix, { kind: "primary" }) : nothing}
  </div>`;
  const nearest = t("nearest_problems");
  return html`<div class="stack ${error.kind === "undecided" ? "remark" : "error"}" role="alert">
      <p data-testid="judge-error">${failureText(error)}</p>${line ? remedies(line) : nothing}
    </div>
    ${near?.length ? [hint(nearest), suggestions(nearest, near, (entry) => choose(entry.key))] : nothing}`;
}

/** Offers to open a program that was pasted as the input. @param {string} input @param {State} problem */
export function programOffer(input, problem) {
  if (!kinds.ask({ text: input.slice(0, ENOUGH_TO_TELL) }).shown?.includes("program"))
    return nothing;
  const open = () => openWithProblem(problem, anotherProgram(input));
  return offer("looks_like_program", button(t("open_in_code"), open, { kind: "primary" }));
}
