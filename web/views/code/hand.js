// The By hand mode, for a program that cannot run here: the user runs it, and pastes what it prints.

import { html, nothing } from "lit-html";
import { button, hint, pending, undoButtons } from "../../ui/controls.js";
import { labelRow, textBoxFor } from "../../ui/fields.js";
import { copy, openTextFile } from "../../ui/files.js";
import { perform } from "../../ui/notices.js";
import { Query } from "../../ui/query.js";
import { redrawNow } from "../../ui/redraw.js";
import { stepper } from "../../ui/stepper.js";
import { t } from "../../words.js";
import { evidence, verdictOf } from "./finding.js";
import { chosenProblem, store } from "./state.js";

const deciding = new Query("code.deciding");
const checked = new Query("code.check");
/** @type {{problem: string, inputs: string[]}} */
let revealing = { problem: "", inputs: [] };

/** @param {string} input */
const useInput = (input) => store.edit({ input, output: "" });

/** @param {State} problem */
const reveal = (problem) =>
  perform("code.revealing", problem, (inputs) => {
    revealing = { problem: JSON.stringify(problem), inputs };
    useInput(inputs[0]);
    redrawNow();
  });

/** Offers one more input, since one output can fit a mistake by chance. @param {State} question */
function decidingOffer(question) {
  const input = deciding.ask(question).value;
  return input && input !== question.input
    ? html`<div>${button(t("get_deciding"), () => useInput(input))}</div>`
    : nothing;
}

/** @param {"input" | "output"} key @param {string} label @param {Markup} buttons @param {number} [markedLine] */
function field(key, label, buttons, markedLine) {
  const open = () => openTextFile((text) => store.edit({ [key]: text }));
  return html`${labelRow(label, buttons, button(t("open_file"), open, { kind: "quiet" }))}
    ${textBoxFor(label, store, key, { rows: 6, markedLine })}`;
}

/** @type {import("./state.js").Mode} */
export const byHand = {
  takes: { text: (text) => store.edit(store.state.input ? { output: text } : { input: text }) },
  render(description) {
    const [{ input, output }, problem] = [store.state, chosenProblem()];
    const inputs = revealing.problem === JSON.stringify(problem) ? revealing.inputs : [];
    const at = inputs.indexOf(input);
    const isOneOfMany = at >= 0 && inputs.length > 1;
    const question = { ...problem, input, output };
    const query = description && input.trim() && output.trim() ? checked.ask(question) : null;
    const finding = query?.value;
    /** @param {string} number */
    const useNumbered = (number) => useInput(inputs[Number(number) - 1]);
    const copying = button(t("copy_input"), () => copy(input), { kind: "quiet", disabled: !input });
    const disabled = !description;
    return {
      actions: button(t("get_revealing"), () => reveal(problem), { kind: "primary", disabled }),
      work: html`${hint(t(at < 0 ? "check_hint" : isOneOfMany ? "revealing_many" : "revealing_one"))}
        ${isOneOfMany ? stepper(t("revealing_input"), String(at + 1), String(inputs.length), useNumbered) : nothing}
        ${field("input", t("input"), [undoButtons(store), copying], query?.error?.line)}
        ${field("output", t("your_output"), nothing)}`,
      answer: html`${problem.problem ? nothing : html`<p>${t("choose_problem_first")}</p>`}
        <div class="stack" aria-live="polite" data-testid="check-verdict" data-verdict=${finding?.verdict ?? nothing}>
          ${finding ? verdictOf(finding, undefined, hint(t("may_be"))) : query && pending(query)}
          ${finding?.causes.length ? decidingOffer(question) : nothing}
        </div>
        ${finding ? evidence(finding, t("this_case")) : nothing}`,
      drawing: finding?.drawing,
    };
  },
};
