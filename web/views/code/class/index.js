// Mark a class: the whole class or one student's paper, and the CSV and the printed feedback.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import words from "#words/class.json";
import markingWords from "#words/marking.json";
import { download } from "../../../runners/clang/download.js";
import { preferences } from "../../../state/preferences.js";
import { button, hint } from "../../../ui/controls.js";
import { flag } from "../../../ui/fields.js";
import { exportAs } from "../../../ui/files.js";
import { scrollToIt } from "../../../ui/in-sight.js";
import { Query } from "../../../ui/query.js";
import { addWords, say, t } from "../../../words.js";
import { fileStem } from "../../judge/picker.js";
import { smallPrint } from "../finding.js";
import { takeProgram } from "../program.js";
import { store } from "../state.js";
import { desk, leaveForEditor, open, placesIn, setDesk } from "./desk.js";
import { awaitsSearch, searchFor, withFix } from "./fixes.js";
import { marking, stopMarking, take } from "./marking.js";
import { accepted } from "./offer.js";
import { exportChoice, invitation, overview } from "./overview.js";
import { evidenceOf, fixOf, judgement, numbered, printFeedback } from "./paper.js";
import { forPython, storedClass } from "./record.js";

addWords(words, markingWords);

export { press } from "./desk.js";

/** @import { Class, Paper } from "./record.js" */

const MARK_ARGUMENTS = "class.zip --csv marks.csv";

const described = new Query("judges.describe");

/** @param {Paper} paper */
function earlierAttempt({ file, code, result }) {
  const verdict = result ? say(result.row.label) : t("standing_waiting");
  return html`<details><summary>${t("earlier", { file, verdict })}</summary><div class="stack">
    ${result ? judgement(result) : nothing}${code ? numbered(code, result) : nothing}
  </div></details>`;
}

/** @param {Class} marked @param {number} place @returns {import("../state.js").Parts} */
function opened(marked, place) {
  const { papers, problem } = marked;
  const { student, file, code, result, notes, earlier = [] } = withFix(papers[place]);
  const [finding, places] = [result?.finding, placesIn(papers)];
  /** @param {string} sign @param {number} by @param {string} label */
  const step = (sign, by, label) => {
    const other = places[places.indexOf(place) + by];
    return button(sign, () => open(other), { label, disabled: other === undefined });
  };
  const edit = () => {
    leaveForEditor();
    takeProgram(code ?? "", file, { ...problem, input: finding?.input ?? "" });
  };
  /** @param {number} line */
  const show = (line) =>
    document.querySelectorAll("main .handed-in li")[line - 1]?.scrollIntoView({ block: "nearest" });
  return {
    layout: "with-bar",
    top: html`<div class="paper-bar row">${button(t("back"), () => open(null))}
      <h2 tabindex="-1">${student} <small>${file}</small></h2>
      ${step("‹", -1, t("previous_submission"))}${step("›", 1, t("next_submission"))}
      ${button(t("edit"), edit, { kind: "quiet", disabled: !code })}</div>`,
    work: code?.trim() ? numbered(code, result) : nothing,
    answer: html`<div class="stack" aria-live="polite" data-testid="class-verdict"
        data-verdict=${result?.row.verdict ?? nothing}>
        ${result ? judgement(result, show) : hint(t("standing_waiting"))}</div>
      ${desk.toPrint ? beforePrinting(marked) : searchFor(papers[place], problem, t("seeking_class_fix"))}
      ${fixOf(finding)}
      ${finding ? [evidenceOf(finding), smallPrint(finding, show)] : nothing}
      ${notes.map((note) => hint(say(note)))}${earlier.map(earlierAttempt)}`,
    drawing: finding?.drawing,
  };
}

/** Returns the papers whose fixes must be found before printing. @param {Class} marked */
const awaited = ({ papers }) =>
  store.state.fixes === "1"
    ? (desk.toPrint ?? []).map((place) => papers[place]).filter(awaitsSearch)
    : [];

export function follow() {
  if (accepted.length) take(accepted.splice(0));
  if (download.isKept === null) download.look();
  const marked = storedClass();
  const id = marked?.id;
  if (desk.id !== id) Object.assign(desk, { id, group: "", opened: null, toPrint: null });
  if (marking.at !== null && marking.id !== id) stopMarking();
  if (!marked || !desk.toPrint || awaited(marked).length) return;
  const chosen = desk.toPrint.map((place) => marked.papers[place]);
  desk.toPrint = null;
  const title = described.shown ? say(described.shown.title) : "";
  const papers = chosen.map((paper) => withFix(paper, store.state.fixes === "1"));
  printFeedback(papers, title);
}

/** The search for the fixes that printing waits for. @param {Class} marked */
function beforePrinting(marked) {
  const waiting = awaited(marked);
  if (!waiting.length) return nothing;
  const text = t("seeking_fixes", { n: waiting.length });
  return html`<div ${ref(scrollToIt)}>
    ${searchFor(waiting[0], marked.problem, text, () => setDesk({ toPrint: null }))}</div>`;
}

/** The CSV has the whole class, whereas only the papers on show are printed.
 * @param {Class} marked @param {Bridge.Description?} about */
function exports({ papers }, about) {
  const { lang } = preferences;
  const name = `${about ? fileStem(about) : "horsepath-class"}.csv`;
  const save = () => exportAs(name, "marking.csv", { papers: forPython(papers), lang });
  const places = desk.opened === null ? placesIn(papers) : [desk.opened];
  const printed = places.filter((place) => papers[place].result);
  const [n, print] = [printed.length, () => setDesk({ toPrint: printed })];
  return html`${button(t("save_csv"), save)}
    ${button(t("print", { n }), print, { disabled: !n || desk.toPrint !== null })}
    ${flag(t("print_fixes"), store, "fixes")}`;
}

/** @returns {import("../state.js").Parts} */
export function render() {
  const marked = storedClass();
  /** @type {Omit<import("../state.js").Parts, "work">} */
  const wide = { layout: "wide", answer: nothing, command: { verb: "mark", rest: MARK_ARGUMENTS } };
  if (!marked) return { ...wide, work: [exportChoice(), invitation()] };
  const about = marked.problem && described.ask(marked.problem).shown;
  const title = about ? say(about.title) : "";
  const actions = exports(marked, about);
  if (desk.opened !== null) return { actions, ...opened(marked, desk.opened) };
  const work = [exportChoice(), beforePrinting(marked), overview(marked, title)];
  return { ...wide, actions, work };
}
