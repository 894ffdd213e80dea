// The editor of the user's program. It is large, so it is fetched only when the view is first shown.

import * as commands from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { python } from "@codemirror/lang-python";
import * as syntax from "@codemirror/language";
import { Compartment, StateEffect, StateField, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
  WidgetType,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { commonEnds } from "./fix.js";

/** @import { Extension, StateEffectType, Text } from "@codemirror/state" */
/**
 * @typedef {{line: number, kind: "cause" | "warning" | "current", text?: string}} Mark
 *
 * @typedef {object} Shown
 * @property {string} text
 * @property {boolean} isUndoable if `text` is new, whether Ctrl+Z may bring the last one back. It may
 *   not if the text was loaded, or belongs to another problem
 * @property {string} language
 * @property {string} label
 * @property {string} placeholder what an empty editor says
 * @property {Mark[]?} marks null leaves them as they are, following the edits
 */

/** @type {Record<string, Extension>} */
const GRAMMARS = { c: cpp(), cpp: cpp(), java: java(), python: python() };
const KEYS = [...commands.defaultKeymap, ...commands.historyKeymap, commands.indentWithTab];
const LINES_ABOVE = 3; // `goTo` puts its line near the top, clear of a phone's keyboard
const UNTIL_A_KEY_MS = 2 ** 30;

/** The page's colours reach into the shadow root as variables. */
const LAYOUT = EditorView.theme({
  "&": { height: "100%", containerType: "inline-size" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": {
    background: "var(--card)",
    borderColor: "var(--rule)",
    color: "var(--faint)",
    fontSize: "0.8em",
  },
  ".cm-gutterElement": { lineHeight: "1.875" },
  ".cm-placeholder": { color: "var(--faint)", fontFamily: "var(--text)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--rule)" },
  ".current": { background: "var(--remark-wash)", boxShadow: "inset 5px 0 var(--ink)" },
  ".warning": { background: "var(--remark-wash)", boxShadow: "inset 3px 0 var(--edge)" },
  ".cause": { background: "var(--accent-wash)", boxShadow: "inset 3px 0 var(--accent)" },
  // A marked line and its remark wrap at the edge of the editor, so that all of both is in sight.
  ".cause, .warning, .remark": {
    paddingRight: "max(0.6rem, 100% - 100cqw + 3rem)",
    contain: "inline-size",
    whiteSpace: "break-spaces",
    overflowWrap: "anywhere",
  },
  ".remark": {
    paddingBottom: "0.25rem",
    paddingLeft: "0.6rem",
    font: "0.85rem / 1.4 var(--text)",
    whiteSpace: "normal",
  },
  ".remark.cause": { color: "var(--accent)" },
  ".remark::before": { content: '"↑ " / ""' },
});

const COLOURS = syntax.HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.typeName)], color: "var(--focus)" },
  { tag: [tags.string, tags.character], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null, tags.escape], color: "var(--accent)" },
  { tag: [tags.comment, tags.meta], color: "var(--faint)" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "600" },
]);

/** @type {StateEffectType<Mark[]>} */
const setMarks = StateEffect.define();

/** The text of a mark, below its line. */
class Remark extends WidgetType {
  /** @param {Mark} mark */
  constructor(mark) {
    super();
    this.mark = mark;
  }

  toDOM() {
    const [className, textContent] = [`remark ${this.mark.kind}`, this.mark.text];
    return Object.assign(document.createElement("div"), { className, textContent });
  }
}

/** @param {Mark[]} marks @param {Text} doc */
function decorations(marks, doc) {
  const ranges = [];
  for (const mark of marks.filter(({ line }) => line <= doc.lines)) {
    const { from, to } = doc.line(mark.line);
    const remark = Decoration.widget({ widget: new Remark(mark), block: true, side: 1 });
    ranges.push(Decoration.line({ class: mark.kind }).range(from));
    if (mark.text) ranges.push(remark.range(to));
  }
  return Decoration.set(ranges, true);
}

/** A mark follows its line, and goes when that line is edited. */
const lineMarks = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, startState, newDoc }) {
    const given = effects.find((effect) => effect.is(setMarks));
    if (given) return decorations(given.value, newDoc);
    /** @param {number} at */
    const isUntouched = (at) => {
      const { from, to } = startState.doc.lineAt(at);
      return !changes.touchesRange(from, to);
    };
    return changes.empty ? marks : marks.update({ filter: isUntouched }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Types over a selection. Chromium's own way uses an inline style, which the page's policy refuses.
 * @param {InputEvent} event @param {EditorView} view */
function typeOverSelection({ inputType, data }, view) {
  if (inputType !== "insertText" || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data ?? ""), { userEvent: "input.type" });
  return true;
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

  /** @param {(text: string, replaced: ReturnType<typeof replacedBy>) => void} onEdit
   * @param {() => void} onSubmit */
  constructor(onEdit, onSubmit) {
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
        [lineNumbers(), lineMarks, LAYOUT, syntax.syntaxHighlighting(COLOURS)],
        [syntax.bracketMatching(), syntax.indentOnInput(), syntax.indentUnit.of("    ")],
        this.#history.of(commands.history()),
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

  /** Brings it up to date, and returns its element. @param {Shown} shown */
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
    const [old, now] = [view.state.doc, view.state.toText(text)].map(String);
    // Only the part that differs is replaced, so that the editor stays scrolled to where it was.
    const { head, tail } = commonEnds(old, now);
    view.dispatch({
      changes: { from: head, to: old.length - tail, insert: now.slice(head, now.length - tail) },
      annotations: [Transaction.remote.of(true), commands.isolateHistory.of("full")],
    });
    if (isUndoable) return;
    // CodeMirror forgets its history only when the extension is taken out.
    for (const extension of [[], commands.history()])
      view.dispatch({ effects: this.#history.reconfigure(extension) });
  }

  /** Puts the cursor on a line, and brings that into sight with its remark. @param {number} line */
  goTo(line) {
    const { from, to } = this.#line(line);
    const yMargin = LINES_ABOVE * this.#view.defaultLineHeight;
    const effects = EditorView.scrollIntoView(from, { y: "start", yMargin });
    this.#view.dispatch({ selection: { anchor: to }, effects });
    this.element.style.scrollMarginBottom = "4rem"; // a phone has a bar of buttons there
    this.element.scrollIntoView({ block: "nearest" });
    this.#view.focus();
  }

  /** Scrolls the editor alone: the page stays where the user is reading.
   * @param {Mark} mark */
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
