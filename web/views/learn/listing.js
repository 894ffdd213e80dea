// The lesson as a whole program, with its current lines highlighted and its variables beside them.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button } from "../../ui/controls.js";
import { segmentsFor } from "../../ui/fields.js";
import { copy } from "../../ui/files.js";
import { keepingInSight } from "../../ui/in-sight.js";
import { say, t } from "../../words.js";
import { openInCode } from "../code/state.js";
import { store } from "./state.js";

const KEYWORDS =
  "and assert break char continue def elif else for global if in int long not or return struct typedef void while";
const TOKEN = new RegExp(`("[^"]*"|'[^']*'|^#\\w+|\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b)`);
const COMMENT = { c: /\/\/ |$/, python: /(?:^| )# |$/ }; // or else the line's end

/** @param {string} line @param {"c" | "python"} language */
function coloured(line, language) {
  const depth = line.search(/\S|$/);
  const text = line.slice(depth);
  const end = text.search(COMMENT[language]);
  const parts = text.slice(0, end).split(TOKEN);
  const code = parts.map((part, at) =>
    at % 2 && !/^["']/.test(part) ? html`<b>${part}</b>` : part,
  );
  return html`<span class="indent">${line.slice(0, depth)}</span><code>${code}<i>${text.slice(end)}</i></code>`;
}

/** @param {Bridge.ShownListing} program @param {Bridge.Frame?} frame */
export function listingOf(program, frame) {
  const text = say(program.text);
  const language = program.file.endsWith(".c") ? "c" : "python";
  const lit = program.lit[frame?.event ?? ""] ?? [];
  const lines = text.trimEnd().split("\n");
  const items = lines.map((line, at) => {
    const isLit = lit.includes(at + 1);
    const isLast = lit.at(-1) === at + 1;
    const sight = isLast ? "vital" : "";
    const code = guard([line, language], () => coloured(line, language));
    return html`<li class=${isLit ? "lit" : nothing} aria-current=${isLast ? "step" : nothing}
      data-sight=${isLit ? sight : nothing}>${code}</li>`;
  });
  const edit = () => openInCode({ source: text, language, input: program.input });
  return html`<section class="program" data-testid="listing" aria-label=${program.file}>
    <div class="scroller" tabindex="0" ${keepingInSight(text, frame)}><ol class="source">${items}</ol></div>
    <div class="row">
      ${segmentsFor(t("listing_language"), store, "listing", { c: "C", python: "Python" })}
      ${button(t("copy"), () => copy(text))}${button(t("edit_and_run"), edit)}
      <small>${t("listing_input")} <samp>${program.input}</samp></small>
    </div>
  </section>`;
}

/** @param {Bridge.Frame} frame */
export const variablesOf = ({ variables }) =>
  html`<dl class="row variables" data-testid="variables" aria-label=${t("variables")}>
    ${Object.entries(variables).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}
  </dl>`;
