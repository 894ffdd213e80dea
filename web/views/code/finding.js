// What was found out about a program or an output: the verdict, its causes, and the input that shows it.

import { html, nothing } from "lit-html";
import { marking } from "../../board/scene.js";
import { button, fold, hint, listing, remark, ruling, withCode } from "../../ui/controls.js";
import { segmentsFor, unsavedStore } from "../../ui/fields.js";
import { keepingInSight } from "../../ui/in-sight.js";
import { say, t } from "../../words.js";
import { sceneOfPicture } from "../pictures.js";
import { onward, toLab } from "../signposts.js";
import { rises } from "./state.js";

/** @typedef {(line: number) => void} GoTo */

const MOST_UNFOLDED = 2; // warnings

/** Whether the board shows the program's own "table", or the right answer to the "case". */
const board = unsavedStore({ shows: "table" });

/** @param {string} lesson */
const toLesson = (lesson) =>
  lesson === "warnsdorff" ? toLab() : onward(`#/learn?v=1&lesson=${lesson}`, "see_the_remedy");

/** @param {Bridge.Remark[]} remarks @param {"cause" | "warning"} role @param {GoTo} [goTo] */
function remarkList(remarks, role, goTo) {
  /** @param {Bridge.Remark} remark */
  const item = ({ kind, line, text, place, lesson }) =>
    html`<li class=${role === "cause" ? "error" : "remark"} data-testid="code-${role}" data-kind=${kind}
      data-line=${line ?? ""}>
      ${line ? button(place || t("line_n", { n: line }), () => goTo?.(line), { disabled: !goTo }) : nothing}
      ${withCode(say(text))} ${lesson ? toLesson(lesson) : nothing}
    </li>`;
  return remarks.length
    ? html`<ul class="remarks stack tight" aria-label=${t(`${role}s`)}>${remarks.map(item)}</ul>`
    : nothing;
}

/** @param {Bridge.Finding} finding */
const headline = ({ verdict, note }) =>
  ["undecided", "ran", "waiting"].includes(verdict)
    ? remark(say(note))
    : ruling(verdict === "passed", say(note));

/** Returns the verdict and its reasons.
 * @param {Bridge.Finding} finding @param {GoTo} [goTo] @param {Markup} [caveat] said before any cause */
export const verdictOf = (finding, goTo, caveat) =>
  html`${headline(finding)}${finding.causes.length ? caveat : nothing}${remarkList(finding.causes, "cause", goTo)}
    ${finding.remarks.map((note) => hint(withCode(say(note))))}`;

/** Returns an output, scrolled to its word that differs. @param {string} label @param {string[]} parts */
function marked(label, parts) {
  const text = html`${parts[0]}<mark data-sight>${parts[1]}</mark>${parts[2]}`;
  return listing(label, text, keepingInSight(parts));
}

/** Returns the input and both outputs. @param {Bridge.Finding} finding @param {string} inputLabel */
export function evidence(finding, inputLabel) {
  const { shown, expected, given, hasManyAnswers, spacing, difference, errors } = finding;
  if (shown === null && !spacing) return nothing;
  /** @param {string} label @param {string?} text */
  const box = (label, text) => (text === null ? nothing : listing(label, text));
  const outputs = difference
    ? [marked(t("expected"), difference[0]), marked(t("yours"), difference[1])]
    : [box(t(hasManyAnswers ? "one_expected" : "expected"), expected), box(t("yours"), given)];
  const lines = spacing && [box(t("expected_line"), spacing[0]), box(t("your_line"), spacing[1])];
  return html`<div class="comparison" data-testid="code-evidence">
      ${box(inputLabel, shown)}<div class="comparison outputs">${outputs}</div>
    </div>
    ${lines ? html`<div class="comparison">${lines}</div>` : nothing}${box(t("error_output"), errors || null)}`;
}

/** Returns the warnings, and the compiler's log. @param {Bridge.Finding} finding @param {GoTo} [goTo] */
export function smallPrint({ verdict, warnings, log }, goTo) {
  const logListing = () => listing(t("compiler_said"), log);
  const compilerLog = verdict === "compile_error" ? logListing() : fold("compiler_log", logListing);
  const rest = goTo ? warnings.slice(MOST_UNFOLDED) : [];
  return html`${remarkList(warnings.slice(0, warnings.length - rest.length), "warning", goTo)}
    ${rest.length ? fold("more_warnings", () => remarkList(rest, "warning", goTo)) : nothing}
    ${log ? compilerLog : nothing}`;
}

/** @param {Bridge.Finding} finding @returns {import("./editor.js").Mark[]} */
export function marksOf({ causes, warnings }) {
  /** @param {Bridge.Remark[]} remarks @param {"cause" | "warning"} kind */
  const marks = (remarks, kind) =>
    remarks.flatMap(({ line, text }) =>
      line ? [{ line, kind, text: say(text).replaceAll("`", "") }] : [],
    );
  return [...marks(causes, "cause"), ...marks(warnings, "warning")];
}

/** Returns what the board shows of a finding, and what goes under it. @param {Bridge.Finding?} [finding] */
export function boardOf(finding) {
  const { table, drawing } = finding ?? {};
  if (!table) return { drawing };
  const { isCount, title, input, texts, fault } = table;
  const choices = { table: t(isCount ? "your_visits" : "your_table"), case: t("right_answer") };
  const choice = segmentsFor(t("board_shows"), board, "shows", choices);
  if (board.state.shows === "case" && drawing) return { drawing, under: choice };
  const marks = marking(table.drawing.marked, "ring");
  if (fault !== null) marks.set(fault, { kind: "fault" });
  const plain = sceneOfPicture(table.drawing, table.drawing.convention, rises(table.drawing.rises));
  const cellText = (/** @type {number} */ value) => texts[value];
  const legend = t(isCount ? "visits_legend" : "table_legend", { name: title, input });
  return {
    scene: { ...plain, cellText, most: texts.length - 1, isMap: false, marks },
    under: html`${drawing && choice}${hint(withCode(legend))}`,
  };
}

/** Whether its input has been made as small as it can be. To wait out each time-out would take too long.
 * @param {Bridge.Finding} finding */
export const isShrunk = ({ verdict }) => verdict !== "undecided" && verdict !== "timeout";
