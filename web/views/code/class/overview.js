// The whole class: the way to hand it in, how far marking has come, and the results.

import { html, nothing } from "lit-html";
import { download } from "../../../runners/clang/download.js";
import { button, fieldOf, hint, listing, remark, undoButtons } from "../../../ui/controls.js";
import { Query } from "../../../ui/query.js";
import { redrawNow } from "../../../ui/redraw.js";
import { say, t } from "../../../words.js";
import { downloading, firstUse, loadingFailed, needsClang, progress } from "../compiler.js";
import { store } from "../state.js";
import { chooseGroup, chosenProblem, desk, goOn, markAgain, open, placesIn, take } from "./desk.js";
import { readClass } from "./record.js";
import { groupList, table } from "./table.js";

/** @typedef {import("./record.js").Class} Class */

const limits = new Query("marking.limits");
const groups = new Query("marking.groups");

/** @param {"choose" | "add"} verb */
function choosers(verb) {
  /** @param {Event} event */
  const choose = (event) => {
    const field = fieldOf(event);
    if (field.files?.length) take([...field.files]);
    field.value = "";
  };
  return html`<label class="file-button">
      ${t(`${verb}_files`)}<input type="file" multiple data-testid="class-files" @change=${choose} />
    </label>
    <label class="file-button">
      ${t(`${verb}_folder`)}<input type="file" webkitdirectory data-testid="class-folder" @change=${choose} />
    </label>`;
}

/** Offers the last problem's class, in case choosing this problem was a correction. */
function leftBehind() {
  const last = store.lastProblem && readClass(store.stateOf(store.slots, store.lastProblem).marked);
  if (!last) return nothing;
  return offer(t("left_behind", { n: last.papers.length }), t("for_this"), () => markAgain(last));
}

export function invitation() {
  const text = limits.ask({}).value?.text;
  return html`${leftBehind()}<div class="drop-zone stack">
    ${store.state.marked ? remark(t("unreadable")) : nothing}
    <p class="headline">${t("drop_here")}</p><p>${t("invitation")}</p>
    <div class="row">${choosers("choose")}${store.edits.done.length + store.edits.undone.length ? undoButtons(store) : nothing}</div>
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
  const [{ id, papers, problem }, { marking }] = [marked, desk];
  const counts = { done: papers.filter(({ result }) => result).length, all: papers.length };
  if (marking && marking.at !== null) {
    const text = needsClang(marking.machine.awaited)
      ? t("compiler_starting")
      : t("marking", { ...counts, student: papers[marking.at].student });
    return downloading(marking.stop) ?? progress(text, counts.done / counts.all, marking.stop);
  }
  const [anew, rest] = [() => markAgain(marked), () => goOn(id)];
  if (!problem)
    return offer(t(store.state.problem ? "ready" : "choose_their_problem"), t("start"), anew);
  if (JSON.stringify(problem) !== JSON.stringify(chosenProblem()))
    return offer(t("for_another", { title }), t("for_this"), anew);
  if (marking?.machine.trouble) return loadingFailed(marking.machine.trouble, rest);
  return counts.done < counts.all
    ? offer(t("marking_stopped", counts), t("mark_the_rest"), rest)
    : nothing;
}

/** @param {string[]} names */
const passedOverList = (names) =>
  names.length
    ? html`<details><summary>${t("passed_over", { n: names.length })}</summary>
        ${listing(t("passed_over_hint"), names.join("\n"))}</details>`
    : nothing;

/** Asks which problem of a judge's export is to be marked, if the teacher has yet to say. */
export function exportChoice() {
  if (!desk.undecided) return nothing;
  const { entries, problems } = desk.undecided;
  const cancel = () => {
    desk.undecided = null;
    redrawNow();
  };
  const choices = problems.map(({ name, students }) =>
    button(t("exported_problem", { name, n: students }), () => take(entries, name)),
  );
  return html`<div class="remark stack" role="group" aria-label=${t("which_exported")}>
    <p role="alert">${t("which_exported")}</p>
    <div class="row">${choices}${button(t("cancel"), cancel, { kind: "quiet" })}</div></div>`;
}

/** @param {Class} marked @param {string} title of its problem */
export function overview(marked, title) {
  const [{ papers }, busy] = [marked, desk.marking?.at ?? null];
  const kinds = JSON.stringify(papers.map(({ result }) => result?.row.kinds ?? []));
  return html`<div class="register-top row spread">
      <h2>${t("class_of", { n: papers.length })}</h2>
      <div class="row">${undoButtons(store)}${choosers("add")}
        ${button(t("again"), () => markAgain(marked), { kind: "quiet", disabled: !store.state.problem })}
        ${button(t("new_class"), () => store.edit({ marked: "" }), { kind: "quiet" })}</div>
    </div>
    <div aria-live="polite" aria-busy=${busy !== null} data-testid="class-status">${status(marked, title)}</div>
    ${groupList(groups.ask({ kinds }).shown ?? [], papers.length, desk.group, chooseGroup)}
    ${table(papers, placesIn(papers), busy, open)}
    ${marked.remark ? hint(say(marked.remark)) : nothing}${passedOverList(marked.passedOver)}`;
}
