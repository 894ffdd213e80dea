// One student's program and what was found in it, on the screen and on paper.

import { html, nothing } from "lit-html";
import { remark, withCode } from "../../../ui/controls.js";
import { say, t } from "../../../words.js";
import { marksOf, verdictOf } from "../finding.js";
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

/** Shows the lines from `begin` to `end`, numbered within their files. Lines with a finding are marked.
 * @param {string[]} lines @param {Bridge.Finding | null | undefined} finding */
export function numbered(lines, finding, begin = 0, end = lines.length) {
  let number = 0;
  const marks = finding ? marksOf(finding) : [];
  /** @param {string} text @param {number} at */
  const item = (text, at) => {
    const mark = marks.find(({ line }) => line === at + 1);
    number = HEADING.test(text) ? 0 : number + 1;
    return html`<li class=${mark?.kind ?? nothing} title=${mark?.text ?? nothing}
      data-line=${number || ""}>${text}</li>`;
  };
  return html`<ol class="handed-in" tabindex="0" aria-label=${t("program")}>${lines.map(item).slice(begin, end)}</ol>`;
}

/** Bring a line of the program on show to the middle of its box. @param {number} line */
export function scrollTo(line) {
  const list = document.querySelector("main .handed-in");
  const item = list?.children[line - 1];
  if (list && item instanceof HTMLElement) list.scrollTop = item.offsetTop - list.clientHeight / 2;
  return item;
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

/** @param {Bridge.Finding} finding */
export const inputLabel = ({ verdict }) => (verdict === "undecided" ? "input" : "smallest_input");
