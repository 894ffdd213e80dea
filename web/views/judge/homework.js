// For teachers: a package for a school's judge, with what each of its tests catches; or just test data.

import { html, nothing } from "lit-html";
import homeworkWords from "#words/homework.json";
import { preferences } from "../../state/preferences.js";
import { button, hint, listing, pending, remark, withCode, withValue } from "../../ui/controls.js";
import { flag, select, selectFor, textField, textFieldFor } from "../../ui/fields.js";
import { download, exportAs } from "../../ui/files.js";
import { Query } from "../../ui/query.js";
import { addWords, say, t } from "../../words.js";
import { fileStem } from "./picker.js";
import { store } from "./state.js";

addWords(homeworkWords);

const TARGETS = {
  hustoj: "HUSTOJ (FPS)",
  hydro: "Hydro",
  qduoj: "QDUOJ (FPS)",
  icpc: "DOMjudge / Kattis",
};
const LANGUAGES = Object.entries({ zh: "中文", en: "English" });
const RANDOM_SEED = String(crypto.getRandomValues(new Uint32Array(1))[0]);

const packaged = new Query("homework.package");

/** Returns the teacher's seed, or else one that no student can guess. */
const secretSeed = () => store.state.seed.trim() || RANDOM_SEED;

const seedHint = () => hint(t("secret_seed", { seed: secretSeed() }));

/** @param {"tests" | "seed" | "seconds" | "megabytes"} key @param {string} placeholder */
const field = (key, placeholder) => textFieldFor(t(key), store, key, placeholder);

/** Returns the teacher's title and introduction, which are empty if they were written for another
 * problem, and a function that changes them. @param {Bridge.Description} described */
function ownWords({ key, title: { en } }) {
  const { title, intro, writtenFor } = store.state;
  const problem = key === "custom" ? `custom ${en}` : key;
  const isCurrent = !writtenFor || writtenFor === problem;
  const words = isCurrent ? { title, intro } : { title: "", intro: "" };
  /** An edit puts the other problem's words into History. @param {State} change */
  const write = (change) =>
    store[isCurrent ? "set" : "edit"]({ ...words, ...change, writtenFor: problem });
  return { ...words, write };
}

/** @param {string} lang @param {ReturnType<typeof ownWords>} words @param {Bridge.HomeworkPackage?} made */
function form(lang, { title, intro, write }, made) {
  return html`<div class="form">
      ${selectFor(t("target"), store, "target", TARGETS)}
      ${select(t("sheet_language"), lang, LANGUAGES, (sheet) => store.set({ sheet }))}
      ${field("tests", "10")}${field("seed", RANDOM_SEED)}
      ${field("seconds", String(made?.seconds ?? ""))}${field("megabytes", "256")}
    </div>
    ${seedHint()}
    ${textField(t("title"), title, (text) => write({ title: text }), { placeholder: made?.sheet.title })}
    <label class="field"><span>${t("intro")}</span>
      <textarea rows="2" .value=${intro} @input=${withValue((text) => write({ intro: text }))}></textarea>
    </label>
    ${store.state.target === "icpc" ? nothing : flag(t("with_solution"), store, "solution")}`;
}

/** @param {Bridge.HomeworkPackage} made */
function catches({ tests, mistakes, missed }) {
  /** @param {number[]} places */
  const named = (places) =>
    html`<ul>${places.map((at) => html`<li>${say(mistakes[at])}</li>`)}</ul>`;
  /** @param {Bridge.TestSummary} test */
  const row = ({ name, input, catches: caught }) =>
    html`<li><details><summary>${say(name)}
      <span class="hint">${caught.length ? `· ${t("catches", { n: caught.length })}` : nothing}</span></summary>
      ${caught.length ? named(caught) : nothing}${listing(t("input"), input)}</details></li>`;
  const summary = missed.length
    ? html`<div class="remark">${t("some_missed", { n: missed.length })}${named(missed)}</div>`
    : html`<p>${t("all_caught", { n: mistakes.length })}</p>`;
  return html`${mistakes.length ? summary : nothing}<ul class="homework-tests">${tests.map(row)}</ul>`;
}

/** @param {string[][]} paragraphs */
const prose = (paragraphs) =>
  paragraphs.map(
    (runs) => html`<p>${runs.map((run, at) => (at % 2 ? html`<code>${run}</code>` : run))}</p>`,
  );

/** @param {Bridge.Sheet} sheet */
const statement = ({ lang, title, task, picture, sections, samples }) =>
  html`<details><summary>${t("preview")}</summary><article class="homework-sheet boxed stack" lang=${lang}>
    <h2>${title}</h2>${prose(task)}
    <img src="data:image/png;base64,${picture.base64}" width=${picture.width} alt=${t("board")} />
    ${hint(picture.caption)}
    ${Object.entries(sections).map(([heading, paragraphs]) => html`<h3>${heading}</h3>${prose(paragraphs)}`)}
    ${Object.entries(samples).map(([heading, text]) => listing(heading, text))}
  </article></details>`;

/** @param {State} problem @param {Bridge.Description} described */
export function homework(problem, described) {
  const { target, sheet, tests, seconds, megabytes, solution } = store.state;
  const words = ownWords(described);
  const { title, intro } = words;
  const [lang, seed] = [sheet || preferences.lang, secretSeed()];
  const choices = { target, lang, tests, seed, seconds, megabytes, solution, title, intro };
  const { shown: made, value } = packaged.ask({ ...problem, ...choices });
  const name = made?.name ?? "";
  const save = () => {
    store.set({ seed }); // so that the same tests can be made again
    if (value) download(name, value.file);
  };
  return html`${hint(t("homework_hint"))}${form(lang, words, made)}
    <div>${button(t("download_package", { name }), save, { kind: "primary", disabled: !value })}</div>
    <div class="stack" data-testid="homework">
      ${pending(packaged)}
      ${made?.remarks.map((note) => remark(withCode(say(note))))}
      ${made ? [catches(made), statement(made.sheet)] : nothing}
    </div>`;
}

/** @param {State} problem @param {Bridge.Description} described */
export function testDataForm(problem, described) {
  const save = () => {
    const seed = secretSeed();
    store.set({ seed });
    exportAs(`${fileStem(described)}-tests.zip`, "homework.generate", { ...problem, seed });
  };
  return html`${hint(t("generate_hint"))}
    ${described.checker ? remark(withCode(say(described.checker))) : nothing}
    <div class="row fields">${field("seed", RANDOM_SEED)}${button(t("download_zip"), save)}</div>${seedHint()}`;
}
