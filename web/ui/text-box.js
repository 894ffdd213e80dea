// A textarea with line numbers that can mark a line, takes dropped files, and holds long text as
// a preview, or as an excerpt that can be edited: laying out 100,000 lines would freeze the page.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../words.js";
import { button, fieldOf, withValue } from "./controls.js";
import { replacing } from "./editing.js";
import { MOST_BYTES, readTextFile } from "./files.js";
import { notify } from "./notices.js";
import { redrawNow } from "./redraw.js";

const MOST_LINES = 1500;
const MOST_CHARACTERS = 30_000;
const PREVIEW_LINES = 100;

/** @param {string} text */
const isLong = (text) => text.length > MOST_CHARACTERS || text.split("\n").length > MOST_LINES;

/** Returns the beginning of a long text, and a last line that says that there is more. @param {string} text */
function previewOf(text) {
  const lines = text.slice(0, MOST_CHARACTERS).split("\n", PREVIEW_LINES);
  return [...lines.map((line) => line.slice(0, 300)), "…"].join("\n");
}

/** Hands `text` to `set`, unless it is past the limit. @param {string} text @param {(text: string) => void} set */
export function offerText(text, set) {
  if (text.length > MOST_BYTES) notify("too_much_text");
  else set(text);
}

/** Returns where a line of `text` begins and ends, found without splitting it all.
 * @param {string} text @param {number} number */
export function lineOf(text, number) {
  let begin = 0;
  for (let line = 1; line < number && begin >= 0; line++)
    begin = text.indexOf("\n", begin) + 1 || -1;
  const end = text.indexOf("\n", begin);
  return { begin: Math.max(begin, 0), end: end < 0 ? text.length : end };
}

/** Whether the input that is under way pastes over a selection. A phone's keyboard pastes as if typing. */
let isOverwriting = false;

/** For each box that shows an excerpt of a long text, by its label: the text before and after it.
 * @type {Map<string, {before: string, after: string, first: number}>} */
const excerpts = new Map();

/** Returns the excerpt of `text` that is open, unless the rest of it has changed.
 * @param {string} label @param {string} text */
function excerptOf(label, text) {
  const { before = "", after = "", first = 0 } = excerpts.get(label) ?? {};
  const part = text.slice(before.length, text.length - after.length);
  if (first && isLong(text) && !isLong(part) && before + part + after === text)
    return { before, after, first, part };
  excerpts.delete(label);
  return null;
}

/** Selects a line in the box with this label. In a long text, the lines around it are opened.
 * @param {string} label @param {string} text @param {number} number */
export async function goToLine(label, text, number) {
  for (const reach of isLong(text) ? [PREVIEW_LINES / 2, 0] : []) {
    const first = Math.max(number - reach, 1);
    const { begin } = lineOf(text, first);
    const count = number + reach - first + 1;
    const lines = text.slice(begin, begin + MOST_CHARACTERS + 1).split("\n", count);
    const end = begin + lines.join("\n").replace(/\r$/, "").length;
    excerpts.set(label, { before: text.slice(0, begin), after: text.slice(end), first });
    if (excerptOf(label, text)) break;
  }
  redrawNow();
  await new Promise(requestAnimationFrame);
  const area = [...document.querySelectorAll("textarea")].find((each) => each.name === label);
  if (!area) return;
  const line = number - (excerpts.get(label)?.first ?? 1) + 1;
  const { begin, end } = lineOf(area.value, line);
  area.setSelectionRange(begin, end);
  area.focus();
  area.scrollTop = (line - 2) * Number.parseFloat(getComputedStyle(area).lineHeight);
}

/** @param {{label: string, text: string, set: (text: string) => void, rows?: number,
 *   markedLine?: number, placeholder?: string, testId?: string}} options */
export function textBox({ label, text, set, rows = 5, markedLine, placeholder, testId }) {
  const excerpt = excerptOf(label, text);
  const { before = "", after = "", first = 1, part = text } = excerpt ?? {};
  const isPreview = isLong(part);
  const shown = isPreview ? previewOf(text) : part;
  const lines = shown.split("\n").slice(0, isPreview ? -1 : undefined);
  const last = first + lines.length - 1;
  const isMarkShown = !markedLine || (!isPreview && first <= markedLine && markedLine <= last);
  const style = `--line: ${markedLine ? markedLine - first + 1 : 0}; --digits: ${String(last).length}`;

  const goToMark = () => markedLine && goToLine(label, text, markedLine);
  /** @param {ClipboardEvent} event */
  const onPaste = (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!isPreview && !isLong(pasted)) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = fieldOf(event);
    const around = isLong(text)
      ? ["", ""]
      : [text.slice(0, selectionStart ?? 0), text.slice(selectionEnd ?? 0)];
    replacing(() => offerText(around.join(pasted), set));
  };
  /** @param {InputEvent} event */
  const onBeforeInput = (event) => {
    const { selectionStart, selectionEnd } = fieldOf(event);
    const isPaste = event.inputType === "insertFromPaste" || Number(event.data?.length) > 1;
    isOverwriting = selectionStart !== selectionEnd && isPaste && !event.isComposing;
  };
  const onInput = withValue((edited) =>
    replacing(() => offerText(before + edited + after, set), isOverwriting),
  );
  /** @param {DragEvent} event */
  const onDrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || /\.zip$/i.test(file.name)) return; // A zip is not text, so the page takes it.
    event.preventDefault();
    event.stopPropagation();
    readTextFile(file, set);
  };
  /** @param {Event} event */
  const onScroll = (event) => {
    const area = fieldOf(event);
    if (area.previousElementSibling) area.previousElementSibling.scrollTop = area.scrollTop;
  };

  const longTextNote = () => html`<p class="row hint">
    ${t(excerpt ? "long_text_part" : "long_text", { size: text.length.toLocaleString("en"), first, last })}
    ${isMarkShown ? nothing : button(t("edit_line", { n: markedLine }), goToMark, { kind: "quiet" })}
    ${button(t("clear"), () => set(""), { kind: "quiet" })}</p>`;
  return html`<div class="text-box ${markedLine ? "has-mark" : ""}" .style=${style}>
      <div class="gutter" aria-hidden="true">${lines.map((_, at) => first + at).join("\n")}</div>
      <textarea aria-label=${label} rows=${rows} wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
        data-testid=${testId ?? nothing} placeholder=${placeholder ?? nothing} ?readonly=${isPreview}
        name=${label} aria-invalid=${markedLine ? "true" : "false"} .value=${live(shown.replace(/\r\n?/g, "\n"))}
        @beforeinput=${onBeforeInput} @input=${onInput}
        @paste=${onPaste} @drop=${onDrop} @scroll=${onScroll}></textarea>
    </div>${isLong(text) ? longTextNote() : nothing}`;
}
