// The form for a custom format. Python says which fields it has, and makes each edit.

import { html, nothing } from "lit-html";
import { button, fold, hint, listing, pending, remark, withValue } from "../../ui/controls.js";
import { editing } from "../../ui/editing.js";
import { select, toggle } from "../../ui/fields.js";
import { download, openTextFile } from "../../ui/files.js";
import { perform } from "../../ui/notices.js";
import { Query } from "../../ui/query.js";
import { say, t } from "../../words.js";
import { problemOf, store, useFormat } from "./state.js";

const trial = new Query("formats.trial");
/** Kept while the next is made, so that no field loses its focus. @type {Bridge.FormatForm?} */
let lastForm = null;
const formQuery = new Query("formats.form");
/** @type {Promise<unknown>} */
let edits = Promise.resolve();

const customProblem = () => problemOf(store.state, "custom");
/** Each edit waits for the one before, whose result it changes.
 * @param {"set" | "add" | "remove" | "up"} action @param {string} path */
function edit(action, path, text = "") {
  const send = () => perform("formats.edit", { ...customProblem(), action, path, text }, useFormat);
  edits = editing(edits.then(send));
}

/** @param {Bridge.FormatField} field */
function control({ path, label, kind, value, choices }) {
  /** @param {string} text */
  const set = (text) => edit("set", path, text);
  if (kind === "flag") return toggle(say(label), value === "1", (isOn) => set(isOn ? "1" : "0"));
  const named = choices.map(([each, words]) => [each, say(words)]);
  if (named.length) return select(say(label), value, named, set);
  return html`<label class="field"><span>${say(label)}</span>
    <input type="text" inputmode=${kind === "number" ? "numeric" : nothing}
      spellcheck="false" autocomplete="off" autocapitalize="off" .value=${value}
      @change=${withValue(set)} /></label>`;
}

/** @param {string} path @param {number} at @param {string} what */
const moveOrRemove = (path, at, what) =>
  html`<span class="row fields tight">
    ${button("↑", () => edit("up", path), { label: t("move_up", { what }), kind: "quiet", disabled: !at })}
    ${button("✕", () => edit("remove", path), { label: t("remove_this", { what }), kind: "quiet" })}
  </span>`;

/** @param {Bridge.FormatLine} line @param {number} at */
function lineForm({ path, kind, fields, values }, at) {
  const title = t(`line_${kind}`, { n: at + 1 });
  const groups = values.map((controls, place) => {
    const name = t("nth_value", { n: place + 1 });
    return html`<div class="value" role="group" aria-label=${name}>
      ${controls.map(control)}${moveOrRemove(`${path}.values.${place}`, place, name)}</div>`;
  });
  const isRow = kind === "values";
  const more = button(t("add_value"), () => edit("add", `${path}.values`), { kind: "quiet" });
  return html`<div class="input-line boxed stack tight" role="group" aria-label=${title}>
    <div class="row spread"><span class="label">${title}</span>${moveOrRemove(path, at, title)}</div>
    ${groups}<div class=${isRow ? "row spread" : "form"}>${isRow ? more : nothing}${fields.map(control)}</div>
  </div>`;
}

/** @param {"once" | "input"} key @param {Bridge.FormatLine[]} lines */
function linesForm(key, lines) {
  /** @param {"values" | "list" | "grid"} kind */
  const adder = (kind) => button(t(`add_${kind}`), () => edit("add", key, kind), { kind: "quiet" });
  return html`<div class="stack" role="group" aria-label=${t(`lines_${key}`)}>
    ${lines.map(lineForm)}<div class="row">${adder("values")}${adder("list")}${adder("grid")}</div>
  </div>`;
}

/** Shows how the format reads and answers the input, or else a sample. */
function trialNote() {
  const { shown } = trial.ask({ ...customProblem(), input: store.state.input });
  const tried = shown
    ? html`<div class="comparison">
        ${shown.input ? listing(t("input"), shown.input) : nothing}${listing(t("output"), shown.output)}
      </div>
      ${hint(shown.readings.map(say).join(" "))}${shown.warnings.map((each) => remark(say(each)))}`
    : pending(trial);
  return html`<div class="trial stack tight" data-testid="format-trial">${tried}</div>`;
}

/** @param {Bridge.FormatForm} form */
function wholeForm({ groups, once, input }) {
  /** @param {string} name */
  const fields = (name) => html`<div class="form">${groups[name].map(control)}</div>`;
  const shared = () => linesForm("once", once);
  return html`<div class="stack format-form">
    ${trialNote()}${fields("question")}
    <h2>${t("board")}</h2>${fields("board")}${groups.steps.map(control)}
    <h2>${t("input")}</h2>${fields("input")}
    ${once.length ? html`<span class="label">${t("lines_once")}</span>${shared()}` : fold("lines_once", shared)}
    <span class="label">${t("lines_input")}</span>${linesForm("input", input)}
    <h2>${t("output")}</h2>${fields("output")}${hint(t("format_hint"))}
    ${fold("format_rare", () => fields("rare"))}
  </div>`;
}

/** @param {State} state @param {Bridge.Description?} description */
export function customFormat(state, description) {
  const open = button(t("open_format"), () =>
    openTextFile((text) => perform("formats.copy", { text: text || " " }, useFormat)),
  );
  if (state.problem !== "custom") {
    const begin = () => store.set({ problem: "custom", base: "", swap: "0" });
    const copy = description
      ? button(t("start_from", { name: say(description.title) }), () =>
          perform("formats.copy", problemOf(state, description.key), useFormat),
        )
      : nothing;
    return html`${hint(t("custom_hint"))}
      <div class="row">${copy}${button(t(state.format ? "my_format" : "new_format"), begin)}${open}</div>`;
  }
  lastForm = formQuery.ask(customProblem()).value ?? lastForm;
  const save = () =>
    perform("formats.form", customProblem(), ({ file }) => download("horsepath-format.json", file));
  return html`${lastForm ? wholeForm(lastForm) : pending(formQuery)}
    <div class="row">
      ${button(t("save_format"), save)}${open}${button(t("new_format"), () => useFormat(""))}
    </div>`;
}
