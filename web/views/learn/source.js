// The source that is running, with its current line lit.

import { html, nothing } from "lit-html";

const TOKEN =
  /(""".*?"""|"[^"]*"|#.*|\b(?:and|class|continue|def|elif|else|for|from|if|import|in|is|not|or|return|while|yield)\b)/;
let litBefore = "";

/** @param {string} line */
const coloured = (line) =>
  line
    .split(TOKEN)
    .map((part, at) =>
      at % 2 ? html`<span class=${/^["#]/.test(part) ? "words" : "keyword"}>${part}</span>` : part,
    );

/** Scrolls the listing alone: `scrollIntoView` would drag the whole page along. */
function follow() {
  const line = document.querySelector(".source .lit") ?? document.querySelector(".source .run");
  const target = /** @type {HTMLElement?} */ (line);
  const box = target?.closest(".scroller");
  if (!target || !box) return;
  const offset = target.offsetTop - box.scrollTop;
  if (offset < 20 || offset > box.clientHeight - 40)
    box.scrollTop = target.offsetTop - box.clientHeight * (target.matches(".lit") ? 0.6 : 0);
}

/** @param {{file: string, text: string}} source @param {number} lit the line, from 1, or 0 for none */
export function sourceOf({ file, text }, lit) {
  if (litBefore !== file + lit) requestAnimationFrame(follow);
  litBefore = file + lit;
  /** @param {string} line @param {number} at */
  const item = (line, at) =>
    html`<li .style=${`--depth: ${line.search(/\S|$/) / 4}`} class=${at + 1 === lit ? "lit" : line.includes("def run(") ? "run" : nothing} aria-current=${at + 1 === lit ? "step" : nothing}>${coloured(line.trimStart())}</li>`;
  return html`<figure class="pane"><figcaption>${file}</figcaption>
    <div class="scroller" tabindex="0"><ol class="source" lang="en">${text.trimEnd().split("\n").map(item)}</ol></div>
  </figure>`;
}
