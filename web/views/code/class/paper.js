// One student's program and what was found in it, on the screen and on paper.

import { html, nothing } from "lit-html";
import { remark, withCode } from "../../../ui/controls.js";
import { keepingInSight } from "../../../ui/in-sight.js";
import { say, t } from "../../../words.js";
import { evidence, marksOf, verdictOf } from "../finding.js";
import { diffOf } from "../fix.js";

/** @param {Bridge.Row} row */
export const score = ({ passed, unfinished, tests }) =>
  `${passed}${unfinished ? "+" : ""} / ${tests}`;

/** @param {number} seconds */
export const duration = (seconds) =>
  seconds < 1 ? `${Math.max(1, Math.round(1000 * seconds))} ms` : `${seconds.toFixed(1)} s`;

/** @param {string} code */
export const linesOf = (code) => code.trimEnd().split(/\r\n?|\n/);

/** What stands before each file in a program of several: see `programs/source/files.py`. */
const HEADING = /^(#|\/\/) ====== .+ ======$/;

/** The line to look at first. @param {Bridge.Result?} result */
export const faultyLine = (result) => result?.row.line ?? result?.finding?.causes[0]?.line ?? 1;

/** Shows the lines from `begin` to `end`, numbered within their files. Lines with a finding are marked.
 * @param {string} code @param {Bridge.Result?} result */
export function numbered(code, result, begin = 0, end = Infinity) {
  let number = 0;
  const [marks, faulty] = [result?.finding ? marksOf(result.finding) : [], faultyLine(result)];
  const items = linesOf(code).map((text, at) => {
    const mark = marks.find(({ line }) => line === at + 1);
    number = HEADING.test(text) ? 0 : number + 1;
    return html`<li class=${mark?.kind ?? nothing} title=${mark?.text ?? nothing}
      data-line=${number || ""} ?data-sight=${at + 1 === faulty}>${text}</li>`;
  });
  return html`<ol class="handed-in" tabindex="0" aria-label=${t("program")}
    ${keepingInSight(code, faulty)}>${items.slice(begin, end)}</ol>`;
}

/** @param {Bridge.Result} result @param {import("../finding.js").GoTo} [goTo] */
export function judgement({ row, finding }, goTo) {
  if (!finding) return remark(withCode(say(row.cause)));
  const tally =
    row.seconds === null ? nothing : t("tally", { score: score(row), time: duration(row.seconds) });
  return html`${verdictOf(finding, goTo)}
    <p>${tally} ${row.unfinished ? t("unfinished_here", { n: row.unfinished }) : nothing}</p>`;
}

/** @param {Bridge.Finding | null | undefined} finding */
export const fixOf = (finding) =>
  finding?.fix
    ? html`<section class="fix stack" aria-label=${t("fix")}><b>${t("fix")}</b>${diffOf(finding.fix)}</section>`
    : nothing;

/** The failing input and both outputs. @param {Bridge.Finding} finding */
export const evidenceOf = (finding) =>
  evidence(finding, t(finding.verdict === "undecided" ? "input" : "smallest_input"));
