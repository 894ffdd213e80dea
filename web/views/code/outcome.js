// Shows a job in the panel: its progress, then its verdict, its console or its fix.

import { html, nothing } from "lit-html";
import { engine } from "../../engine/client.js";
import { button, listing, offer, pending, remark } from "../../ui/controls.js";
import { copy } from "../../ui/files.js";
import { redrawNow } from "../../ui/redraw.js";
import { t } from "../../words.js";
import { downloading, loadingFailed, needsClang, progress } from "./compiler.js";
import { evidence, isShrunk, smallPrint, verdictOf } from "./finding.js";
import { diffOf } from "./fix.js";
import { store } from "./state.js";

/** @import { ProgramCall, ProgramJob } from "./job.js" */
/**
 * @typedef {object} Actions What the user can do next.
 * @property {(more?: State) => void} retry with other arguments, if any
 * @property {import("./finding.js").GoTo} goTo
 * @property {() => void} watch plays the program up to its first wrong value
 * @property {(code: string) => void} apply
 * @property {(problem: string) => void} testAs
 */

/** @param {ProgramJob<ProgramCall>} job */
function stage({ awaited, runs, finding }) {
  if (awaited) return t(needsClang(awaited) ? "compiler_starting" : "starting");
  if (!runs) return t("compiling");
  if (!(finding && "verdict" in finding)) return t("runs_so_far", { n: runs });
  return t(finding.isSeekingFix ? "seeking_fix" : "shrinking", { n: runs });
}

/** Returns its progress, or why it has no result. @param {ProgramJob<any>} job @param {() => void} retry */
export function status(job, retry) {
  const { query, trouble, finding, isFinal } = job;
  if (trouble !== null) return loadingFailed(trouble, retry);
  if (isFinal) return nothing;
  const isWorking = query.status === "working";
  if (query.error || (isWorking && engine.status !== "ready")) return pending(query);
  const fraction = job.runs ? query.progress : null;
  if (isWorking) return downloading(query.cancel) ?? progress(stage(job), fraction, query.cancel);
  return offer(finding ? "stopped_early" : "cancelled", button(t("retry"), retry));
}

/** Returns a request for help, as Markdown to be pasted. @param {ProgramJob} job @param {Bridge.Finding} finding */
function question({ args }, { input, expected, given }) {
  const parts = { your_program: args.code, input, expected, yours: given };
  const blocks = Object.entries(parts).map(
    ([key, text]) => `${t(/** @type {"input"} */ (key))}\n\`\`\`\n${text?.trimEnd()}\n\`\`\``,
  );
  return [t("question_opening", { problem: args.problem }), ...blocks].join("\n\n");
}

/** @param {ProgramJob} job @param {Bridge.Finding} finding @param {Actions} actions */
function nextSteps(job, finding, { watch, apply, testAs }) {
  const { fix, causes, shown, verdict } = finding;
  if (job.query.call !== "code.test" || verdict === "passed" || shown === null) return nothing;
  const other = causes.find((cause) => cause.problem)?.problem;
  if (other) return button(t("test_as", { name: other }), () => testAs(other), { kind: "primary" });
  const show = () => {
    job.isFixShown = true;
    redrawNow();
  };
  /** @param {Bridge.Fix} fix */
  const fixPanel = (fix) => html`<div class="fix stack">${diffOf(fix)}
    <div>${button(t("apply_fix"), () => apply(fix.source), { kind: "primary", testId: "code-apply-fix" })}</div></div>`;
  const isStuck = job.isFinal && !fix?.isComplete;
  return html`<div class="row">
      ${button(t("watch_it_happen"), watch)}
      ${fix && !job.isFixShown ? button(t("show_fix"), show, { kind: "primary", testId: "code-show-fix" }) : nothing}
      ${isStuck ? button(t("copy_question"), () => copy(question(job, finding)), { kind: "quiet" }) : nothing}
    </div>
    ${fix && job.isFixShown ? fixPanel(fix) : nothing}`;
}

/** Returns what a program has printed, and a line to answer on if it is waiting. A worker cannot wait for a key, so
 * each answer runs the program again with all the answers.
 * @param {Bridge.Finding} finding @param {Actions["retry"]} retry */
function consoleOf({ verdict, given, input }, retry) {
  /** @param {SubmitEvent} event */
  const send = (event) => {
    event.preventDefault();
    const line = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget)).get("line");
    retry({ input: `${input}${line}\n` });
  };
  const answer = html`<form class="row" @submit=${send}>
    <input type="text" name="line" aria-label=${t("your_answer")} placeholder=${t("your_answer")} autocomplete="off"
      autocapitalize="off" spellcheck="false" />
    <button class="primary">${t("send")}</button>
    ${button(t("end_input"), () => retry({ input, hasEnded: "1" }), { kind: "quiet" })}
  </form>`;
  return html`<figure class="listing console" data-testid="code-console"><figcaption>${t("console")}</figcaption>
    <pre tabindex="0">${given}</pre>${verdict === "waiting" ? answer : nothing}</figure>`;
}

/** Scrolls the console to its end and focuses its input, once it has been drawn. */
export function focusConsole() {
  const printed = document.querySelector(".console pre");
  printed?.scrollTo(0, printed.scrollHeight);
  /** @type {HTMLElement?} */ (document.querySelector(".console input"))?.focus();
}

/** @param {ProgramJob} job @param {Bridge.Finding} finding @param {Actions} actions */
function details({ query, isFinal }, finding, { retry }) {
  const { input, verdict, errors } = finding;
  const isConsole = verdict === "ran" || verdict === "waiting";
  const isTest = query.call === "code.test";
  const uses = html`<div class="row">
    ${button(t("use_for_run"), () => store.edit({ input }), { kind: "quiet", disabled: store.state.input === input })}
    ${button(t("copy_input"), () => copy(input), { kind: "quiet" })}
  </div>`;
  if (isConsole)
    return html`${consoleOf(finding, retry)}${errors ? listing(t("error_output"), errors) : nothing}
      ${input.trim() && input.trim() !== store.state.input.trim() ? uses : nothing}`;
  const isSmallest = isTest && isFinal && isShrunk(finding);
  return html`${evidence(finding, t(isSmallest ? "smallest_input" : "input"))}
    ${isTest && finding.shown !== null ? uses : nothing}`;
}

/** @param {ProgramJob} job @param {boolean} isStale whether the program has changed since @param {Actions} actions */
export function outcome(job, isStale, actions) {
  const { finding, isFinal } = job;
  const goTo = isStale ? undefined : actions.goTo; // the lines may have moved
  return html`${status(job, () => actions.retry())}${isStale && finding ? remark(t("program_changed")) : nothing}
    <div class="stack" aria-live="polite" aria-busy=${job.query.status === "working"} data-testid="code-verdict"
      data-verdict=${finding && isFinal && !isStale ? finding.verdict : nothing}>
      ${finding ? verdictOf(finding, goTo) : nothing}
    </div>
    ${finding && !isStale ? nextSteps(job, finding, actions) : nothing}
    ${finding ? [details(job, finding, actions), smallPrint(finding, goTo)] : nothing}`;
}
