// One student's program and what was found in it, on the screen and on paper.

import { html, nothing } from "lit-html";
import { svgBoard } from "../../../board/svg-board.js";
import { remark, withCode } from "../../../ui/controls.js";
import { keepingInSight } from "../../../ui/in-sight.js";
import { printAlone } from "../../../ui/printing.js";
import { say, t } from "../../../words.js";
import { sceneOfPicture } from "../../pictures.js";
import { evidence, isShrunk, marksOf, smallPrint, verdictOf } from "../finding.js";
import { diffOf } from "../fix.js";

/** @import { Paper } from "./record.js" */

// Whatever could be long is cut from a student's printed feedback, so that it is one page.
const LINES_OF_CODE = 32;
const FEWEST_LINES = 7;
const LINES_A_REMARK = 3; // the lines of code that a remark, or one change of a fix, displaces
const LINES_OF_OUTPUT = 10;
const MOST_REMARKS = 3;
const LONGEST_SIDE = 20; // of a board that can be read on paper

/** @param {Bridge.MarkRow} row */
export const score = ({ passed, unfinished, tests }) =>
  `${passed}${unfinished ? "+" : ""} / ${tests}`;

/** @param {number} seconds */
export const duration = (seconds) =>
  seconds < 1 ? `${Math.max(1, Math.round(1000 * seconds))} ms` : `${seconds.toFixed(1)} s`;

/** @param {string} code */
const linesOf = (code) => code.trimEnd().split(/\r\n?|\n/);

/** What stands before each file in a program of several: see `programs/source/files.py`. */
const HEADING = /^(#|\/\/) ====== .+ ======$/;

/** The line to look at first. @param {Bridge.MarkResult?} result */
const faultyLine = (result) => result?.row.line ?? result?.finding?.causes[0]?.line ?? 1;

/** Shows the lines from `begin` to `end`, numbered within their files. Lines with a finding are marked.
 * @param {string} code @param {Bridge.MarkResult?} result */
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

/** @param {Bridge.MarkResult} result @param {import("../finding.js").GoTo} [goTo] */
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
  evidence(finding, t(isShrunk(finding) ? "smallest_input" : "input"));

/** @param {string?} text */
function head(text) {
  const lines = text?.split("\n") ?? [];
  return lines.length > LINES_OF_OUTPUT + 1
    ? [...lines.slice(0, LINES_OF_OUTPUT), "…"].join("\n")
    : text;
}

/** @param {Bridge.Finding} finding @returns {Bridge.Finding} */
const abridged = (finding) => ({
  ...finding,
  causes: finding.causes.slice(0, MOST_REMARKS),
  remarks: finding.remarks.slice(0, MOST_REMARKS),
  shown: head(finding.shown),
  expected: head(finding.expected),
  given: head(finding.given),
  fix: finding.fix && { ...finding.fix, stillFails: "" },
  errors: "",
  log: "",
});

/** The lines around the cause, if it has one. @param {string} code @param {Bridge.MarkResult} result */
function excerpt(code, result) {
  const [{ finding }, all] = [result, linesOf(code).length];
  const changes = finding?.fix?.changes ?? [];
  const said = finding ? [finding.causes, finding.warnings, finding.remarks, changes].flat() : [];
  const room = Math.max(FEWEST_LINES, LINES_OF_CODE - LINES_A_REMARK * said.length);
  const line = changes[0]?.line ?? faultyLine(result);
  const begin = Math.max(0, Math.min(line - Math.ceil(room / 2), all - room));
  const end = Math.min(begin + room, all);
  const caption = end - begin < all ? t("lines_of", { n: end - begin, all }) : t("program");
  return html`<figure><figcaption>${caption}</figcaption>${numbered(code, result, begin, end)}</figure>`;
}

/** @param {Bridge.Finding} finding */
function failure(finding) {
  const { drawing } = finding;
  const isDrawn = drawing && Math.max(drawing.rows, drawing.cols) <= LONGEST_SIDE;
  return html`<div class="failure">
    <div class="stack">${evidenceOf(finding)}${fixOf(finding)}</div>
    ${isDrawn ? svgBoard(sceneOfPicture(drawing, drawing.convention, drawing.rises), null) : nothing}
  </div>`;
}

/** @param {Paper} paper @param {string} title */
function page({ student, file, code, result: whole }, title) {
  if (!whole) return nothing;
  const result = { ...whole, finding: whole.finding && abridged(whole.finding) };
  return html`<article><h2>${student}<span>${say(result.row.label)}</span></h2><p class="hint">${title} · ${file}</p>
    ${judgement(result)}${result.finding ? [smallPrint(result.finding), failure(result.finding)] : nothing}
    ${code?.trim() ? excerpt(code, result) : nothing}</article>`;
}

/** @param {Paper[]} papers @param {string} title of the problem */
export function printFeedback(papers, title) {
  const pages = papers.map((paper) => page(paper, title));
  printAlone("feedback", pages);
}
