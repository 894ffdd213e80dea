// The Judge view: paste an input, and get that judge's exact output.

import { html, nothing } from "lit-html";
import words from "#words/judge.json";
import { button, fold, foldGroup, hint, pending, remark } from "../../ui/controls.js";
import { labelRow } from "../../ui/fields.js";
import { copy, download } from "../../ui/files.js";
import { Query } from "../../ui/query.js";
import { stepper } from "../../ui/stepper.js";
import { addWords, say, t } from "../../words.js";
import { openWithProblem } from "../code/state.js";
import { pictureExports, sceneOfPicture } from "../pictures.js";
import { EMPTY_SCENE } from "../terrain.js";
import { customFormat } from "./custom.js";
import { fromExample } from "./example.js";
import { homework, testDataForm } from "./homework.js";
import { inputBox, inputError, programOffer } from "./input.js";
import { about, detectionNote, picker, statementOf } from "./picker.js";
import { choose, problemOf, replaceInput, store } from "./state.js";

addWords(words);

const detected = new Query("judges.detect");
const described = new Query("judges.describe", {
  onAnswer: ({ key }) => store.renameProblem(key), // a link may give one of its other names
});
const solved = new Query("judges.solve");
const caseDrawing = new Query("judges.draw");
const cases = new Query("judges.cases");
const [estimable, estimate] = [new Query("judges.estimate"), new Query("judges.estimate")];

/** @param {State} question */
function estimateOffer(question) {
  const [rows, cols] = estimable.ask({ ...question, dry: "1" }).value ?? [];
  if (!rows || !cols) return nothing;
  const [, , note] = estimate.offer(question).value ?? [];
  if (note) return html`<p data-testid="judge-estimate">${rows}×${cols}: ${say(note)}</p>`;
  return estimate.status === "idle"
    ? html`<div>${button(t("offer_estimate", { rows, cols }), estimate.run)}</div>`
    : pending(estimate);
}

/** @param {Bridge.Output?} solution @param {string} key @param {boolean} isBusy */
function output(solution, key, isBusy) {
  const file = solution?.file ?? new Blob();
  const disabled = !solution || isBusy;
  const copying = button(t("copy"), () => copy(file), { kind: "quiet", disabled });
  const saving = button(t("download"), () => download(`${key}.out`, file), {
    kind: "quiet",
    disabled,
  });
  return html`${labelRow(t("output"), copying, saving)}
    <pre class="output" data-testid="judge-output" role="log" aria-label=${t("output")}
      aria-busy=${isBusy} tabindex="0">${solution?.text ?? ""}</pre>
    ${solution?.isCut ? hint(t("long_output", { n: solution.lines.toLocaleString("en") })) : nothing}
    ${solution?.warnings.map((warning) => remark(say(warning)))}`;
}

/** @param {State} question @param {number} count @param {string} caseNumber */
function caseList(question, count, caseNumber) {
  if (count < 2) return nothing;
  const rows = cases.ask({ ...question, case: caseNumber }).shown ?? [];
  /** @param {string} number */
  const set = (number) => store.set({ case: number });
  /** @param {Bridge.CaseLine} row */
  const item = ({ number, input, answer }) =>
    html`<button type="button" aria-pressed=${String(number) === caseNumber} @click=${() => set(String(number))}>
      <small>#${number}</small><code>${input}</code><code>${answer}</code>
    </button>`;
  return html`${count > rows.length ? stepper(t("case"), caseNumber, String(count), set) : nothing}
    <div class="cases" role="group" aria-label=${t("cases")}>${rows.map(item)}</div>`;
}

/** @param {string} input @param {State} problem */
const codeLinks = (input, problem) =>
  html`<p class="row hint">${t("judge_to_code")}<span>
    ${button(t("test_in_code"), () => openWithProblem(problem), { kind: "quiet" })}
    ${button(t("check_in_code"), () => openWithProblem(problem, { mode: "hand", input }), { kind: "quiet" })}
  </span></p>`;

/** @param {State} problem @param {Bridge.Description?} description */
function forTeachers(problem, description) {
  const unchosen = hint(t("choose_problem_first"));
  return foldGroup(
    "for_teachers",
    fold("set_homework", () => (description ? homework(problem, description) : unchosen)),
    fold("make_test_data", () => (description ? testDataForm(problem, description) : unchosen)),
    button(t("mark_in_code"), () => openWithProblem(problem, { mode: "class" }), { kind: "quiet" }),
  );
}

/** @type {import("../view.js").View} */
export const view = {
  takes: () => ({ text: (text) => replaceInput(text) }),
  render() {
    const { state } = store;
    const isTyped = /\S/.test(state.input);
    const detection = isTyped && !state.problem ? detected.ask({ input: state.input }) : null;
    const [heading, candidates = [], isSettled] = detection?.shown ?? [];
    const chosen = isSettled ? candidates[0] : null;
    const key = state.problem || (chosen?.entry.key ?? "");
    const problem = problemOf(state, key);
    const description = key ? described.shown : null;
    const readsNothing = Boolean(description && !description.readsInput);
    const hasInput = isTyped || readsNothing;
    const question = { ...problem, input: readsNothing ? "" : state.input };
    const solving =
      key && hasInput && detection?.status !== "working" ? solved.ask(question) : null;
    if (key) described.ask(problem); // after the output, which is what the user waits for
    const solution = key && hasInput ? solved.shown : null;
    const error = detection?.error ?? solving?.error ?? (key ? described.error : null);
    const caseNumber = String(Math.min(Number(state.case), solution?.cases || 1));
    const sample = !hasInput && description?.sample;
    if (solving?.value) caseDrawing.ask({ ...question, case: caseNumber });
    else if (sample) caseDrawing.ask({ ...problem, input: sample });
    const drawing = solving?.value || sample || solution ? caseDrawing.shown : null;
    const isUnknown = Boolean(detection?.error || (heading && !key));
    const example = fold("from_example", () => fromExample(state));
    const waiting = [detection, solving].find((query) => query && !query.value && !query.error);
    const risesAsStated = drawing?.rises ?? description?.rises ?? true;
    const rises = state.row0 ? state.row0 === "bottom" : risesAsStated;

    return {
      scene: drawing ? sceneOfPicture(drawing, drawing.convention, rises) : EMPTY_SCENE,
      under: html`${solving?.value ? caseList(question, solving.value.cases, caseNumber) : nothing}
        ${drawing?.isPart ? hint(t(drawing.isUnfinished ? "route_goes_on" : "part_of_board")) : nothing}
        ${solving?.value ? pending(caseDrawing) : nothing}${drawing && sample ? hint(t("sample_drawn")) : nothing}`,
      panel: html`${picker(state.problem, description, t("detect"), choose)}
        ${key === "custom" && description ? statementOf(description, "judge-summary") : nothing}
        ${readsNothing ? hint(t("reads_nothing")) : inputBox(state, key, error?.line)}
        ${error ? [programOffer(state.input, problem), inputError(state, error, key)] : nothing}
        ${error?.kind === "undecided" && key ? estimateOffer(question) : nothing}
        ${heading && detectionNote(heading, candidates, chosen)}
        ${isUnknown ? example : nothing}${waiting ? pending(waiting) : nothing}
        ${output(error ? null : solution, key, Boolean(waiting))}${codeLinks(state.input, problem)}`,
      more: [
        foldGroup(
          "this_problem",
          description ? about(store, description, rises) : nothing,
          fold("export", () => pictureExports("horsepath-case")),
        ),
        foldGroup(
          "own_variant",
          isUnknown ? nothing : example,
          fold("custom_format", () => customFormat(state, description)),
        ),
        forTeachers(problem, description),
      ],
    };
  },
};
