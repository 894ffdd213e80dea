// Marked lines, each with its remark below it. A mark follows its line, and goes when that line is edited.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

/** @typedef {{line: number, kind: "cause" | "warning" | "current", text?: string}} Mark */

/** @type {import("@codemirror/state").StateEffectType<Mark[]>} */
export const setMarks = StateEffect.define();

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

/** @param {Mark[]} marks @param {import("@codemirror/state").Text} doc */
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

export const lineMarks = StateField.define({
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
