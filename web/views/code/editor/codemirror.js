// The editor itself. It is a bundle of its own, which index.js fetches when the view is first shown.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Compartment, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { lineMarks, setMarks } from "./marks.js";
import { theme } from "./theme.js";

/**
 * @typedef {object} Listeners
 * @property {(text: string, replaced: "nothing" | "part" | "all") => void} onEdit told what a paste
 *   replaced of the old text; "all" may also come from typing
 * @property {() => void} onSubmit
 *
 * @typedef {object} Shown
 * @property {string} text
 * @property {boolean} isUndoable if `text` is new, whether Ctrl+Z may bring the last one back. It may
 *   not if the text was loaded, or belongs to another problem
 * @property {string} language
 * @property {string} label
 * @property {string} placeholder what an empty editor says
 * @property {import("./marks.js").Mark[]?} marks null leaves them as they are, following the edits
 */

/** @type {Record<string, import("@codemirror/state").Extension>} */
const GRAMMARS = { c: cpp(), cpp: cpp(), java: java(), python: python() };
const INDENTING = [indentOnInput(), indentUnit.of("    ")];
const BASICS = [lineNumbers(), bracketMatching(), INDENTING, theme, lineMarks];
const KEYS = [...defaultKeymap, ...historyKeymap, indentWithTab];
const LINES_ABOVE = 3; // `goTo` puts its line near the top, clear of a phone's keyboard
const UNTIL_A_KEY_MS = 2 ** 30;

/** Type over a selection. Chromium's own way uses an inline style, which the page's policy refuses.
 * @param {InputEvent} event @param {EditorView} view */
function typeOverSelection({ inputType, data }, view) {
  if (inputType !== "insertText" || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data ?? ""), { userEvent: "input.type" });
  return true;
}

/** Returns the one change that turns `old` into `text` and keeps their common ends, so that the editor
 * stays scrolled to where it was. @param {string} old @param {string} text */
function difference(old, text) {
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
}

/** Returns how much of the old text was replaced. A phone's keyboard pastes as if it typed a long text.
 * @param {Transaction} transaction */
function replacedBy(transaction) {
  const { changes, startState } = transaction;
  let [removed, inserted] = ["", 0];
  changes.iterChanges((from, to, newFrom, newTo) => {
    removed += startState.sliceDoc(from, to);
    inserted += newTo - newFrom;
  });
  if (removed && removed.length === startState.doc.length) return "all";
  const isInput =
    transaction.isUserEvent("input") && !transaction.isUserEvent("input.type.compose");
  return isInput && removed.trim() && inserted > 1 ? "part" : "nothing";
}

export class CodeEditor {
  /** In a shadow root CodeMirror's styles need no <style>, which the page's policy forbids. */
  element = Object.assign(document.createElement("div"), { className: "code-editor" });
  #settings = new Compartment();
  #history = new Compartment();
  #shown = { text: "", settings: "", marks: "" };
  #view;

  /** @param {Listeners} listeners */
  constructor({ onEdit, onSubmit }) {
    const submit = () => {
      onSubmit();
      return true;
    };
    /** @param {import("@codemirror/view").ViewUpdate} update */
    const report = ({ docChanged, state, transactions }) => {
      if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return;
      this.#shown.text = state.doc.toString();
      onEdit(this.#shown.text, replacedBy(transactions[0]));
    };
    this.#view = new EditorView({
      parent: this.element.attachShadow({ mode: "open" }),
      extensions: [
        BASICS,
        this.#history.of(history()),
        this.#settings.of([]),
        keymap.of([{ key: "Mod-Enter", run: submit }, ...KEYS]),
        EditorView.updateListener.of(report),
        EditorView.domEventHandlers({
          // Tab indents, but someone who is only tabbing through the page must get past.
          focus: (_, view) => view.setTabFocusMode(UNTIL_A_KEY_MS),
          click: (_, view) => view.setTabFocusMode(false),
          beforeinput: typeOverSelection,
          // A file is left to the page, which knows its encoding.
          drop: (event) => Boolean(event.dataTransfer?.files.length),
        }),
      ],
    });
  }

  /** Bring it up to date, and return its element. @param {Shown} shown */
  show({ text, isUndoable, language, label, placeholder: invitation, marks }) {
    const [view, before] = [this.#view, this.#shown];
    const now = { text, settings: [language, label].join(), marks: JSON.stringify(marks) };
    this.#shown = now;
    if (now.text !== before.text) this.#replace(text, isUndoable);
    if (now.settings !== before.settings) {
      const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
      const settings = [GRAMMARS[language] ?? [], placeholder(invitation), named];
      view.dispatch({ effects: this.#settings.reconfigure(settings) });
    }
    if (marks && now.marks !== before.marks) {
      view.dispatch({ effects: setMarks.of(marks) });
      if (marks.length) this.#scrollTo(marks[0]);
    }
    return this.element;
  }

  /** @param {string} text @param {boolean} isUndoable */
  #replace(text, isUndoable) {
    const view = this.#view;
    view.dispatch({
      changes: difference(view.state.doc.toString(), view.state.toText(text).toString()),
      annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
    });
    if (isUndoable) return;
    // CodeMirror forgets its history only when the extension is taken out.
    for (const extension of [[], history()])
      view.dispatch({ effects: this.#history.reconfigure(extension) });
  }

  /** Put the cursor on a line, and bring that into sight with its remark. @param {number} line */
  goTo(line) {
    const { from, to } = this.#line(line);
    const yMargin = LINES_ABOVE * this.#view.defaultLineHeight;
    const effects = EditorView.scrollIntoView(from, { y: "start", yMargin });
    this.#view.dispatch({ selection: { anchor: to }, effects });
    this.element.style.scrollMarginBottom = "4rem"; // a phone has a bar of buttons there
    this.element.scrollIntoView({ block: "nearest" });
    this.#view.focus();
  }

  /** Scroll the editor alone: the page stays where the user is reading.
   * @param {import("./marks.js").Mark} mark */
  #scrollTo({ line, kind }) {
    const { scrollDOM, defaultLineHeight } = this.#view;
    const reach = scrollDOM.clientHeight / 2 - defaultLineHeight;
    const top = this.#view.lineBlockAt(this.#line(line).from).top - reach;
    // During playback the text holds still for as long as the current line is visible.
    if (kind === "current" && Math.abs(top - scrollDOM.scrollTop) < reach) return;
    const left = kind === "current" ? undefined : 0;
    requestAnimationFrame(() => scrollDOM.scrollTo({ top, left })); // after the marks are measured
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(number, doc.lines));
  }
}

// It runs as an inline script, which can export nothing.
Object.assign(/** @type {object} */ (document.currentScript), { CodeEditor });
