// The whole class: choosing its files, the progress of marking, and the table of results.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { download } from "../../../runners/clang/download.js";
import { preferences } from "../../../state/preferences.js";
import { button, hint, listing, remark, undoButtons, withCode } from "../../../ui/controls.js";
import { filesButton } from "../../../ui/fields.js";
import { Query } from "../../../ui/query.js";
import { say, t } from "../../../words.js";
import { downloading, firstUse, loadingFailed, needsClang, progress } from "../compiler.js";
import { chosenProblem, store } from "../state.js";
import { desk, open, placesIn, setDesk } from "./desk.js";
import { markAgain, marking, markWaiting, stopMarking, take } from "./marking.js";
import { duration, score } from "./paper.js";
import { readClass } from "./record.js";

/** @import { Class, Paper } from "./record.js" */

const SHOWN_INPUT = 48; // characters
const COLUMNS = /** @type {const} */ (["student", "verdict", "passed", "time", "cause"]);
const limits = new Query("marking.limits");
const groups = new Query("marking.groups");

/** @param {"choose" | "add"} verb */
const choosers = (verb) => [
  filesButton(t(`${verb}_files`), "class-files", take),
  filesButton(t(`${verb}_folder`), "class-folder", take, true),
];

/** Offers the last problem's class, in case choosing this problem was a correction. */
function leftBehind() {
  const last = store.lastProblem && readClass(store.stateOf(store.slots, store.lastProblem).marked);
  if (!last) return nothing;
  return offer(t("left_behind", { n: last.papers.length }), t("for_this"), () => markAgain(last));
}

export function invitation() {
  const text = limits.ask({}).value?.[2];
  const hasHistory = store.edits.done.length + store.edits.undone.length > 0;
  return html`${leftBehind()}<div class="drop-zone stack">
    ${store.state.marked ? remark(t("unreadable")) : nothing}
    <p class="headline">${t("drop_here")}</p><p>${t("invitation")}</p>
    <div class="row">${choosers("choose")}${hasHistory ? undoButtons(store) : nothing}</div>
    ${hint(html`${text ? say(text) : nothing} ${t("stays_here")}`)}
    ${download.isPossible ? firstUse("c") : hint(t("no_compiler_in_file"))}
  </div>`;
}

/** @param {string} text @param {string} label @param {() => void} action */
const offer = (text, label, action) =>
  html`<p class="row remark">
    ${text} ${button(label, action, { kind: "primary", disabled: !store.state.problem })}
  </p>`;

/** The progress, or how to go on. @param {Class} marked @param {string} title of its problem */
function status(marked, title) {
  const { id, papers, problem } = marked;
  const counts = { done: papers.filter(({ result }) => result).length, all: papers.length };
  if (marking.at !== null) {
    const text = needsClang(marking.machine.awaited)
      ? t("compiler_starting")
      : t("marking", { ...counts, student: papers[marking.at].student });
    return downloading(stopMarking) ?? progress(text, counts.done / counts.all, stopMarking);
  }
  const [anew, rest] = [() => markAgain(marked), () => markWaiting(id)];
  if (!problem)
    return offer(t(store.state.problem ? "ready" : "choose_their_problem"), t("start"), anew);
  if (JSON.stringify(problem) !== JSON.stringify(chosenProblem()))
    return offer(t("for_another", { title }), t("for_this"), anew);
  if (marking.id === id && marking.machine.trouble)
    return loadingFailed(marking.machine.trouble, rest);
  return counts.done < counts.all
    ? offer(t("marking_stopped", counts), t("mark_the_rest"), rest)
    : nothing;
}

/** Asks which problem of a judge's export is to be marked, if the teacher has yet to say. */
export function exportChoice() {
  if (!desk.unchosen) return nothing;
  const { entries, problems } = desk.unchosen;
  const cancel = () => setDesk({ unchosen: null });
  const choices = Object.entries(problems).map(([name, n]) =>
    button(t("exported_problem", { name, n }), () => take(entries, name)),
  );
  return html`<div class="remark stack" role="group" aria-label=${t("which_exported")}>
    <p role="alert">${t("which_exported")}</p>
    <div class="row">${choices}${button(t("cancel"), cancel, { kind: "quiet" })}</div></div>`;
}

/** @param {Paper[]} papers */
function groupList(papers) {
  const all = JSON.stringify(papers.map(({ result }) => result?.row.kinds ?? []));
  const items = groups.ask({ kinds: all }).shown?.map(({ kinds, text, places }) => {
    const [key, share] = [kinds.join(" "), (100 * places.length) / papers.length];
    return html`<li><button type="button" data-testid="class-group" data-kind=${key}
      aria-pressed=${key === desk.group} @click=${() => setDesk({ group: key === desk.group ? "" : key })}>
      <span>${say(text)}</span><span class="share" .style=${`--share: ${share}%`}></span>
    </button></li>`;
  });
  return html`<ul class="groups" aria-label=${t("by_cause")}>${items}</ul>`;
}

/** @param {Bridge.MarkResult} result */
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

/** @param {Paper} paper @param {number} place @param {boolean} isBeingMarked */
function tableRow({ student, file, notes, result }, place, isBeingMarked) {
  const facts = [file, ...notes.map(say)];
  const wait = t(isBeingMarked ? "being_marked" : "standing_waiting");
  return html`<tr data-testid="class-row" data-place=${place} data-verdict=${result?.row.verdict ?? nothing}
    @click=${() => open(place)}>
    <th scope="row"><button type="button" class="quiet">${student}</button> <small>${facts.join(" · ")}</small></th>
    ${result ? cells(result) : html`<td colspan="5" class="hint">${wait}</td>`}
  </tr>`;
}

/** @param {Class} marked @param {string} title of its problem */
export function overview(marked, title) {
  const [{ papers, passedOver }, busy] = [marked, marking.at];
  // The page is drawn again after every run, and a class may have hundreds of rows.
  const rows = placesIn(papers).map((at) =>
    guard([papers[at], at, at === busy, preferences.lang], () =>
      tableRow(papers[at], at, at === busy),
    ),
  );
  const fileList = html`<details><summary>${t("passed_over", { n: passedOver.length })}</summary>
    ${listing(t("passed_over_hint"), passedOver.join("\n"))}</details>`;
  const headings = [...COLUMNS.map((name) => t(`column_${name}`)), t("smallest_input")];
  return html`<div class="row spread">
      <h2>${t("class_of", { n: papers.length })}</h2>
      <div class="row">${undoButtons(store)}${choosers("add")}
        ${button(t("again"), () => markAgain(marked), { kind: "quiet", disabled: !store.state.problem })}
        ${button(t("new_class"), () => store.edit({ marked: "" }), { kind: "quiet" })}</div>
    </div>
    <div aria-live="polite" aria-busy=${busy !== null} data-testid="class-status">${status(marked, title)}</div>
    ${groupList(papers)}
    <table class="register" aria-label=${t("results")}>
      <thead class="hint"><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table>
    ${papers.some(({ result }) => result?.row.unfinished) ? hint(t("class_unfinished")) : nothing}
    ${marked.remark ? hint(say(marked.remark)) : nothing}
    ${passedOver.length ? fileList : nothing}`;
}
