// The class at a glance: its groups by cause, and a row for each student.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { preferences } from "../../../state/preferences.js";
import { hint, withCode } from "../../../ui/controls.js";
import { say, t } from "../../../words.js";

const SHOWN_INPUT = 48; // characters
const COLUMNS = /** @type {const} */ ([
  "student",
  "verdict",
  "passed",
  "time",
  "cause",
  "failing_input",
]);

/** @param {Bridge.Row} row */
export const score = ({ passed, unfinished, tests }) =>
  `${passed}${unfinished ? "+" : ""} / ${tests}`;

/** @param {number} seconds */
export const duration = (seconds) =>
  seconds < 1 ? `${Math.max(1, Math.round(1000 * seconds))} ms` : `${seconds.toFixed(1)} s`;

/** @param {Bridge.Group[]} groups @param {number} total @param {string} chosen the kinds of one, or none
 * @param {(kinds: string) => void} choose */
export function groupList(groups, total, chosen, choose) {
  /** @param {Bridge.Group} group */
  const item = ({ kinds, text, places }) => {
    const key = kinds.join(" ");
    return html`<li><button type="button" data-testid="class-group" data-kind=${key}
      aria-pressed=${key === chosen} @click=${() => choose(key === chosen ? "" : key)}>
      <span>${say(text)}</span><span class="share" .style=${`--share: ${(100 * places.length) / total}%`}></span>
    </button></li>`;
  };
  return groups.length
    ? html`<ul class="groups" aria-label=${t("by_cause")}>${groups.map(item)}</ul>`
    : nothing;
}

/** @param {Bridge.Result} result */
function cells({ row, finding }) {
  const { label, seconds, line, cause } = row;
  const remarks = finding ? [...finding.causes, ...finding.warnings] : [];
  /** In a program of several files, a line is named with its file. @param {number} n */
  const place = (n) => remarks.find((each) => each.line === n)?.place || t("line_n", { n });
  /** @param {number?} n @param {Words} text */
  const remarkAt = (n, text) =>
    html`${n ? html`<b>${place(n)}</b> ` : nothing}${withCode(say(text))}`;
  const whole = row.input.replaceAll("\n", " ⏎ ");
  const input = whole.length > SHOWN_INPUT ? `${whole.slice(0, SHOWN_INPUT)} …` : whole;
  return html`<td class="standing">${say(label)}</td>
    <td class="figure">${seconds === null ? nothing : score(row)}</td>
    <td class="figure">${seconds === null ? nothing : duration(seconds)}</td>
    <td class="why">${remarkAt(line, cause)}
      ${row.warnings.map((each) => html`<p class="warned">${t("warning")} ${remarkAt(each.line, each.text)}</p>`)}</td>
    <td class="input">${input ? html`<code>${input}</code>` : nothing}</td>`;
}

/** @param {Bridge.Paper[]} papers @param {number[]} places those to show
 * @param {number?} busy the place of the one being marked @param {(place: number) => void} open */
export function table(papers, places, busy, open) {
  /** @param {number} place */
  const line = (place) => {
    const { student, file, attempts, others, result } = papers[place];
    const facts = [
      file,
      ...(attempts > 1 ? [t("attempts", { n: attempts })] : []),
      ...(others.length ? [t("others", { n: others.length })] : []),
    ];
    const wait = t(place === busy ? "being_marked" : "waiting");
    return html`<tr data-testid="class-row" data-place=${place} data-verdict=${result?.row.verdict ?? nothing}
      @click=${() => open(place)}>
      <th scope="row"><button type="button" class="quiet">${student}</button>
        <small>${facts.join(" · ")}</small></th>
      ${result ? cells(result) : html`<td colspan="5" class="hint">${wait}</td>`}
    </tr>`;
  };
  // The page is drawn again after every run, and a class may have hundreds of rows.
  const lines = places.map((place) =>
    guard([papers[place], place, place === busy, preferences.lang], () => line(place)),
  );
  return html`<table class="register" aria-label=${t("results")}>
      <thead><tr>${COLUMNS.map((name) => html`<th scope="col">${t(name)}</th>`)}</tr></thead>
      <tbody>${lines}</tbody>
    </table>
    ${papers.some(({ result }) => result?.row.unfinished) ? hint(t("unfinished")) : nothing}`;
}
