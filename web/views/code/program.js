// The mode in which the page itself compiles, runs and tests a program.

import { html, nothing } from "lit-html";
import { engine } from "../../engine/client.js";
import { download } from "../../runners/clang/download.js";
import { OWN_COORDINATES } from "../../state/work.js";
import { button, hint, leftBehind, pending, undoButtons } from "../../ui/controls.js";
import { afterEdits, isEditing, replacing } from "../../ui/editing.js";
import { filesButton, selectFor, textBoxFor } from "../../ui/fields.js";
import { readFile, readTextFile } from "../../ui/files.js";
import { Lazy } from "../../ui/lazy.js";
import { Query } from "../../ui/query.js";
import { redrawNow } from "../../ui/redraw.js";
import { offerText, textBox } from "../../ui/text-box.js";
import { t } from "../../words.js";
import { titleOf } from "../judge/picker.js";
import { downloading, fetchAhead, firstUse, obstacle } from "./compiler.js";
import wrongC from "./examples/wrong.c";
import wrongPython from "./examples/wrong.py";
import { boardOf, marksOf, smallPrint, verdictOf } from "./finding.js";
import { ProgramJob } from "./job.js";
import { focusConsole, outcome, status } from "./outcome.js";
import { anotherProgram, choose, store } from "./state.js";

/** @type {Record<string, string>} */
const LANGUAGES = { c: "C", cpp: "C++", java: "Java", python: "Python" };
/** @type {Record<string, string>} */
const FILE_NAMES = { c: "main.c", java: "Main.java", python: "main.py" };

const guessed = new Query("code.language", {
  onAnswer: (found) => fetchAhead(store.state.language || found),
});
const cited = new Query("judges.cited");
/** @type {ProgramJob?} */
let job = null;
/** @type {ProgramJob<"code.recognised">?} */
let recognition = null;
/** @type {import("./watch/index.js").Watching?} */
let watching = null;

/** The program that last replaced another of the same problem, which Ctrl+Z in the editor may undo. */
let undoable = { problem: "", code: "" };

const editor = new Lazy(async () => {
  const { CodeEditor } = await import("./editor.js");
  return new CodeEditor(onEdit, () => afterEdits(() => start("code.run")));
});
const watchMode = new Lazy(() => import("./watch/index.js"));

/** @param {number} line */
const goTo = (line) => editor.value?.goTo(line);

/** @param {string} text @param {"nothing" | "part" | "all"} [replaced] */
function onEdit(text, replaced) {
  offerText(text, (code) => {
    if (replaced === "all") replaceProgram(anotherProgram(code));
    else replacing(() => store.set({ code }), replaced === "part");
  });
}

/** Replaces the program as one edit. The old one goes into History. @param {State} patch with `code` */
function replaceProgram(patch) {
  const { problem, code } = store.state;
  job = null;
  stopWatching();
  undoable = { problem, code: code.trim() && patch.code };
  store.edit(patch);
}

/** Replaces the program, and starts Find my bug on it. @param {State} patch */
function replaceAndTest(patch) {
  replaceProgram(patch);
  start("code.test");
}

/** Takes a program that was opened, dropped or pasted. One from a class comes with `more`, and Back returns from it.
 * @param {string} code @param {string} [file] @param {State} [more] */
export function takeProgram(code, file, more) {
  const take = () => replaceProgram({ ...anotherProgram(code, file), ...more, mode: "program" });
  if (more) store.navigate(take);
  else take();
}

/** Opens one file, several, or a zip. Python joins several files into one text. @param {File[]} files */
function openFiles(files) {
  if (files.length === 1 && !/\.zip$/i.test(files[0].name))
    return readTextFile(files[0], (code) => takeProgram(code, files[0].name));
  const args = { files: JSON.stringify(files.map(({ name, size }) => [name, size])) };
  readFile(new Blob(files), "marking.project", args, ([file, code]) => takeProgram(code, file));
}

/** Starts Run or Find my bug. With no problem chosen, Find my bug first works out which it is.
 * @param {"code.run" | "code.test"} call @param {State} [more] other arguments */
function start(call, more) {
  stopWatching();
  const isUnknown = call === "code.test" && !store.state.problem;
  /** @param {Bridge.Recognised} found */
  const testIfSure = ({ choice }) => choice && testAs(choice);
  recognition = isUnknown ? new ProgramJob("code.recognised", more, testIfSure) : null;
  job = isUnknown ? null : new ProgramJob(call, more, () => requestAnimationFrame(focusConsole));
  showAnswer();
}

/** Takes the program to a problem, and tests it there. @param {string} problem */
function testAs(problem) {
  const { code, language, file } = store.state;
  replaceAndTest({ problem, ...OWN_COORDINATES, code, language, file, isListing: "0" });
}

/** @param {boolean} [seeksFault] whether to open at the first wrong value */
async function watch(seeksFault) {
  const loaded = await watchMode.demand();
  stopWatching();
  if (loaded) watching = new loaded.Watching(job, seeksFault);
  showAnswer();
}

function stopWatching() {
  if (watching) watching.player.isPlaying = false;
  watching = null;
  redrawNow();
}

function showAnswer() {
  // On a phone the answer is above the program, and may be out of sight.
  requestAnimationFrame(() =>
    document.querySelector("main.code .panel")?.scrollIntoView({ block: "nearest" }),
  );
}

/** @param {string} found the language that it seems to be in */
function programBar(found) {
  const automatic = found ? t("language_found", { name: LANGUAGES[found] }) : t("language_any");
  return html`<div class="row spread inline">
    ${selectFor(t("language"), store, "language", { "": automatic, ...LANGUAGES })}
    <div class="row">${undoButtons(store)}${filesButton(t("open_file"), "code-file", openFiles)}</div>
  </div>`;
}

/** Returns the editor, or a plain text box until that has been fetched.
 * @param {string} text @param {string} language @param {import("./editor.js").Mark[]?} marks */
function programBox(text, language, marks) {
  const box = { text, label: t("your_program"), placeholder: t("paste_program") };
  const shown = editor.value?.show({ ...box, language, marks, isUndoable: undoable.code !== "" });
  return shown ?? textBox({ ...box, set: onEdit, rows: 16 });
}

/** @param {State} state @param {Bridge.Description?} description @param {number} [markedLine] */
function inputForRun({ input }, description, markedLine) {
  const label = t("input_for_run");
  const sample = description?.isExercise ? "" : description?.sample;
  const unless = input.trim() ? nothing : t(sample ? "sample_unless" : "console_unless");
  return html`<span class="label">${label}${unless}</span>
    ${textBoxFor(label, store, "input", { rows: 3, markedLine, placeholder: sample })}`;
}

function invitation() {
  /** @param {string} code */
  const example = (code) => () =>
    replaceProgram({ ...anotherProgram(code), problem: "pta", ...OWN_COORDINATES, input: "" });
  return html`<p>${t("code_invitation")}</p>
    <div class="row">
      ${download.isPossible ? button(t("try_wrong", { name: "C" }), example(wrongC)) : nothing}
      ${button(t("try_wrong", { name: "Python" }), example(wrongPython))}
    </div>
    ${download.isPossible ? nothing : hint(t("no_compiler_in_file"))}`;
}

/** @param {Bridge.ProblemEntry[]} entries @param {(problem: string) => void} use */
function offers(entries, use) {
  /** @param {Bridge.ProblemEntry} entry */
  const offer = (entry) => button(t("is_it_for", { name: titleOf(entry) }), () => use(entry.key));
  return entries.length ? html`<div class="row">${entries.map(offer)}</div>` : nothing;
}

/** Returns the problems that the program was found to fit. @param {ProgramJob<"code.recognised">} asked */
function fitting(asked) {
  const { finding } = asked;
  if (!finding) return status(asked, () => start("code.test"));
  if (finding.refusal)
    return html`<div class="stack" data-testid="code-verdict" data-verdict=${finding.refusal.verdict}>
      ${verdictOf(finding.refusal, goTo)}</div>${smallPrint(finding.refusal, goTo)}`;
  return html`<p role="alert">${t(finding.offers.length ? "which_problem" : "fits_no_problem")}</p>
    ${offers(finding.offers, testAs)}`;
}

/** Returns what the panel shows until there is a job. @param {State} state @param {string} language */
function beforeJob({ code, file, problem }, language) {
  if (obstacle(language)) return nothing;
  if (!code.trim()) return [leftBehind(store, "program"), invitation()];
  if (recognition) return fitting(recognition);
  if (guessed.error) return pending(guessed);
  const named = problem ? [] : (cited.ask({ code, file }).shown ?? []);
  return html`<p>${t(problem ? "code_ready" : "code_no_problem")}</p>${offers(named.slice(0, 3), choose)}
    ${downloading(() => {}) ?? firstUse(language)}`;
}

/** @type {import("./outcome.js").Actions} */
const ACTIONS = {
  retry: (more) => start(job?.query.call ?? "code.test", more),
  watch: () => watch(true),
  apply: (code) => replaceAndTest({ code }),
  goTo,
  testAs,
};

/** @type {import("./state.js").Mode} */
export const program = {
  takes: {
    text: (text) => (store.state.code.trim() ? store.edit({ input: text }) : takeProgram(text)),
  },
  follow() {
    const { code, problem } = store.state;
    editor.load();
    if (undoable.code !== code || undoable.problem !== problem) undoable.code = "";
    if (download.isKept === null) download.look();
    // Python tells the language, but the line would lie idle while it starts.
    const isStarting = engine.status === "loading" && engine.downloaded === 1;
    if (isStarting && code.includes("#include")) fetchAhead("c");
    if (problem || recognition?.args.code !== code) recognition = null;
    if (job?.isObsolete) job = null;
    if (watching?.job.isObsolete) stopWatching();
    watching?.follow();
  },
  press: (key) => watching?.player.press(key) ?? false,
  render(description) {
    const { state } = store;
    const { code, file } = state;
    const found = (code.trim() && guessed.ask({ code, file }).shown) || "";
    const language = state.language || found;
    for (const each of [job, recognition]) each?.query.offer(each.args);
    const isStale =
      job !== null && (job.args.code !== code || job.args.language !== state.language);
    const { finding, query } = job ?? {};
    const watched = watching?.render(() => watch(), stopWatching);
    const marks = finding ? marksOf(finding) : [];
    const disabled = !code.trim() && !isEditing(); // a file may be on its way
    const faultyLine = job?.args.input === state.input ? query?.error?.line : undefined;
    return {
      actions: html`${button(t("run"), () => start("code.run"), { disabled })}
        ${button(t("watch_my_program"), () => watch(), { disabled: disabled || obstacle(language) !== null })}
        ${button(t("find_my_bug"), () => start("code.test"), { kind: "primary", disabled, testId: "code-test" })}`,
      work: html`${programBar(found)}${programBox(code, language, watched?.marks ?? (isStale ? null : marks))}
        ${inputForRun(state, description, faultyLine)}`,
      answer: [
        obstacle(language),
        job ? outcome(job, isStale, ACTIONS) : beforeJob(state, language),
      ],
      ...(watched?.parts ?? boardOf(finding)),
      command: { verb: "stress", rest: `--source ${FILE_NAMES[language] ?? "main.cpp"}` },
    };
  },
};
