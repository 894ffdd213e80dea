// A page of feedback for each student. Whatever could be long is cut, so that it is one page.

import { html, nothing } from "lit-html";
import { svgBoard } from "../../../board/svg-board.js";
import { printAlone } from "../../../ui/printing.js";
import { say, t } from "../../../words.js";
import { sceneOfPicture } from "../../pictures.js";
import { smallPrint } from "../finding.js";
import { evidenceOf, faultyLine, fixOf, judgement, linesOf, numbered } from "./paper.js";

/** @import { Paper } from "./record.js" */

const LINES_OF_CODE = 32;
const FEWEST_LINES = 7;
const LINES_A_REMARK = 3; // the lines of code that a remark, or one change of a fix, displaces
const LINES_OF_OUTPUT = 10;
const MOST_REMARKS = 3;
const LONGEST_SIDE = 20; // of a board that can be read on paper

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

/** The lines around the cause, if it has one. @param {string} code @param {Bridge.Result} result */
function excerpt(code, result) {
  const [{ finding }, all] = [result, linesOf(code).length];
  const changes = finding?.fix?.changes ?? [];
  const said = finding ? [finding.causes, finding.warnings, finding.remarks, changes].flat() : [];
  const room = Math.max(FEWEST_LINES, LINES_OF_CODE - LINES_A_REMARK * said.length);
  const line = changes[0]?.line ?? faultyLine(result);
  const begin = Math.max(0, Math.min(line - Math.ceil(room / 2), all - room));
  const end = Math.min(begin + room, all);
  const caption = t("lines_of", { n: end - begin, all });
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
