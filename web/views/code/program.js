// The mode in which the page itself compiles, runs and tests a program.

import { html, nothing } from "lit-html";
import { download } from "../../runners/clang/download.js";
import {
  button,
  fold,
  hint,
  leftBehind,
  listing,
  pending,
  select,
  undoButtons,
} from "../../ui/controls.js";
import { afterEdits, isEditing, replacing } from "../../ui/editing.js";
import { Query } from "../../ui/query.js";
import { redrawNow } from "../../ui/redraw.js";
import { offerText, textBox } from "../../ui/text-box.js";
import { t } from "../../words.js";
import { titleOf } from "../judge/picker.js";
import { problemOf } from "../judge/state.js";
import { commandFor } from "./command.js";
import { downloading, fetchAhead, firstUse, obstacle } from "./compiler.js";
import { focusConsole } from "./console.js";
import { ProgramBox } from "./editor/index.js";
import wrongC from "./examples/wrong.c";
import wrongPython from "./examples/wrong.py";
import { marksOf, smallPrint, verdictOf } from "./finding.js";
import { fileButton } from "./opening.js";
import { outcome, status } from "./outcome.js";
import { anotherProgram, choose, store } from "./state.js";
import { boardOf } from "./table.js";
import { Trial } from "./trial.js";
import { watcher } from "./watcher.js";

/** @type {Record<string, string>} */
const LANGUAGES = { c: "C", cpp: "C++", java: "Java", python: "Python" };

const guessed = new Query("code.language", {
  onAnswer: (found) => fetchAhead(store.state.language || found),
});
const cited = new Query("judges.cited");
/** @type {Trial?} */
let trial = null;
/** @type {Trial<"code.recognised">?} */
let recognition = null;

/** The program that last replaced another of the same problem, which Ctrl+Z in the editor may undo. */
let undoable = { problem: "", code: "" };

const box = new ProgramBox({
  onEdit(text, replaced) {
    offerText(text, (code) => {
      if (replaced === "all") replaceProgram(anotherProgram(code));
      else if (replaced === "part") replacing(() => store.set({ code }));
      else store.set({ code });
    });
  },
  onSubmit: () => afterEdits(() => start("code.run")),
});

/** Replace the program as one edit. The old one goes into History. @param {State} patch with `code` */
function replaceProgram(patch) {
  const { problem, code } = store.state;
  trial = null;
  watcher.stop();
  undoable = { problem, code: code.trim() && patch.code };
  store.edit(patch);
}

/** Put a fixed version in the place of the program, and start Find my bug on it. @param {string} code */
function replaceAndTest(code) {
  replaceProgram({ code });
  start("code.test");
}

/** A program that was opened, dropped or pasted. One that comes with its `problem` is a student's
 * from a class, to which Back returns.
 * @param {string} code @param {string} [file] @param {State} [more] */
export function takeProgram(code, file, more) {
  const take = () => replaceProgram({ ...anotherProgram(code, file), ...more, mode: "program" });
  if (more) store.navigate(take);
  else take();
}

/** With no problem chosen, Find my bug first finds out which it is.
 * @param {"code.run" | "code.test"} call @param {State} [more] other arguments */
function start(call, more) {
  const { problem, code, language, file, input } = store.state;
  const args = { ...problemOf(store.state, problem), code, language, file, input, ...more };
  watcher.stop();
  const isUnknown = call === "code.test" && !problem;
  recognition = isUnknown
    ? new Trial("code.recognised", args, ({ choice }) => choice && testAs(choice))
    : null;
  trial = isUnknown ? null : new Trial(call, args, () => requestAnimationFrame(focusConsole));
  showAnswer();
}

/** Take the program to a problem, and test it there. @param {string} problem */
function testAs(problem) {
  const { code, language, file } = store.state;
  replaceProgram({ problem, base: "", swap: "0", row0: "", code, language, file, isListing: "0" });
  start("code.test");
}

/** @param {boolean} [seeksFault] */
const watch = (seeksFault) => watcher.start(trial, seeksFault).then(showAnswer);

function showAnswer() {
  redrawNow();
  // On a phone the answer is above the program, and may be out of sight.
  requestAnimationFrame(() =>
    document.querySelector("main.code .panel")?.scrollIntoView({ block: "nearest" }),
  );
}

/** @param {State} state @param {string} found the language that it seems to be in */
function programBar(state, found) {
  /** @type {import("../../ui/controls.js").Choices} */
  const choices = [
    ["", found ? t("language_found", { name: LANGUAGES[found] }) : t("language_any")],
    ...Object.entries(LANGUAGES),
  ];
  return html`<div class="row spread inline">
    ${select(t("language"), state.language, choices, (language) => store.set({ language }))}
    <div class="row">
      ${undoButtons(store)}${fileButton(takeProgram)}
    </div>
  </div>`;
}

/** @param {State} state @param {Bridge.Description?} description @param {number} [markedLine] */
function inputForRun({ input }, description, markedLine) {
  const label = t("input_for_run");
  const sample = description?.isExercise ? "" : description?.sample;
  /** @param {string} text */
  const set = (text) => store.set({ input: text });
  const unless = input.trim() ? nothing : t(sample ? "sample_unless" : "console_unless");
  return html`<span class="label">${label}${unless}</span>
    ${textBox({ label, text: input, set, rows: 3, markedLine, placeholder: sample })}`;
}

function invitation() {
  /** @param {string} code */
  const example = (code) => () =>
    replaceProgram({ ...anotherProgram(code), problem: "pta", base: "", swap: "0", input: "" });
  return html`<p>${t("code_invitation")}</p>
    <div class="row">
      ${download.isPossible ? button(t("try_wrong", { name: "C" }), example(wrongC)) : nothing}
      ${button(t("try_wrong", { name: "Python" }), example(wrongPython))}
    </div>
    ${download.isPossible ? nothing : hint(t("no_compiler_in_file"))}`;
}

/** @param {Bridge.Entry[]} entries @param {(problem: string) => void} use */
function offers(entries, use) {
  /** @param {Bridge.Entry} entry */
  const offer = (entry) => button(t("is_it_for", { name: titleOf(entry) }), () => use(entry.key));
  return entries.length ? html`<div class="row">${entries.map(offer)}</div>` : nothing;
}

/** The problems that the program was found to fit. @param {Trial<"code.recognised">} asked */
function fitting(asked) {
  const { finding } = asked;
  if (!finding) return status(asked, () => start("code.test"));
  const goTo = (/** @type {number} */ line) => box.goTo(line);
  if (finding.refusal)
    return html`<div class="stack" data-testid="code-verdict" data-verdict=${finding.refusal.verdict}>
      ${verdictOf(finding.refusal, goTo)}</div>${smallPrint(finding.refusal, goTo)}`;
  return html`<p role="alert">${t(finding.offers.length ? "which_problem" : "fits_no_problem")}</p>
    ${offers(finding.offers, testAs)}`;
}

/** What stands where the verdict will be. @param {State} state @param {string} language */
function beforeTrial({ code, file, problem }, language) {
  if (!code.trim()) return [leftBehind(store, "program"), invitation()];
  if (recognition) return fitting(recognition);
  if (guessed.error) return pending(guessed);
  const named = problem ? [] : (cited.ask({ code, file }).shown ?? []);
  return html`<p>${t(problem ? "code_ready" : "code_no_problem")}</p>${offers(named.slice(0, 3), choose)}
    ${downloading(() => {}) ?? firstUse(language)}`;
}

/** @param {State} problem @param {string} language */
function command(problem, language) {
  const file = { java: "Main.java", python: "main.py", c: "main.c" }[language] ?? "main.cpp";
  return listing(t("command_hint"), commandFor("stress", problem, `--source ${file}`));
}

/** @type {import("./mode.js").Mode} */
export const program = {
  takes: {
    text: (text) => (store.state.code.trim() ? store.edit({ input: text }) : takeProgram(text)),
  },
  follow() {
    box.load();
    if (undoable.code !== store.state.code || undoable.problem !== store.state.problem)
      undoable.code = "";
    watcher.follow();
    if (download.isKept === null) download.look();
    if (store.state.problem || recognition?.args.code !== store.state.code) recognition = null;
    const { args } = trial ?? {};
    const problem = Object.entries(problemOf(store.state, store.state.problem));
    if (args && (!store.state.code.trim() || problem.some(([key, value]) => args[key] !== value)))
      trial = null;
  },
  press: (key) => watcher.press(key),
  render({ state, problem, description }) {
    const { code, file } = state;
    const found = (code.trim() && guessed.ask({ code, file }).shown) || "";
    const language = state.language || found;
    for (const each of [trial, recognition]) each?.query.offer(each.args);
    const isStale =
      trial !== null && (trial.args.code !== code || trial.args.language !== state.language);
    const { finding, query } = trial ?? {};
    const watched = watcher.render(() => watch());
    const marks = watched?.marks ?? (isStale ? null : finding ? marksOf(finding) : []);
    const words = { label: t("your_program"), invitation: t("paste_program") };
    /** @type {import("./outcome.js").Actions} */
    const actions = {
      retry: (more) => start(query?.call ?? "code.test", more),
      goTo: (line) => box.goTo(line),
      watch: () => watch(true),
      apply: replaceAndTest,
      testAs,
    };
    const disabled = !code.trim() && !isEditing(); // a file may be on its way
    const isUndoable = undoable.code !== "";
    const faultyLine = trial?.args.input === state.input ? query?.error?.line : undefined;
    return {
      actions: html`${button(t("run"), () => start("code.run"), { disabled })}
        ${button(t("watch_my_program"), () => watch(), { disabled: disabled || obstacle(language) !== null })}
        ${button(t("find_my_bug"), () => start("code.test"), { kind: "primary", disabled, testId: "code-test" })}`,
      work: html`${programBar(state, found)}
        ${box.show({ text: code, isUndoable, language, ...words, marks })}
        ${inputForRun(state, description, faultyLine)}`,
      answer: html`${obstacle(language)}${
        trial
          ? outcome(trial, isStale, actions)
          : !obstacle(language)
            ? beforeTrial(state, language)
            : nothing
      }`,
      ...(watched?.parts ?? boardOf(finding, state.row0)),
      more: description
        ? fold("on_command_line", () => command({ ...problem, problem: description.key }, language))
        : nothing,
    };
  },
};
