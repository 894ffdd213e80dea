// The editor in the page's own colours, which reach into its shadow root as variables.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const frame = EditorView.theme({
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

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.typeName)], color: "var(--focus)" },
  { tag: [tags.string, tags.character], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null, tags.escape], color: "var(--accent)" },
  { tag: [tags.comment, tags.meta], color: "var(--faint)" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "600" },
]);

export const theme = [frame, syntaxHighlighting(colours)];
