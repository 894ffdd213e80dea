// The guide in the footer. Its words are fetched when it is first opened.

import { html } from "lit-html";
import { t } from "./locales/index.js";
import { loadingTrouble } from "./offline/updates.js";
import { preferences } from "./state/preferences.js";
import { fold, progressBar, remark } from "./ui/controls.js";
import { redrawNow } from "./ui/redraw.js";

/** @type {typeof import("./locales/guide.js").GUIDE | "unasked" | "loading" | "failed"} */
let entries = "unasked";

async function load() {
  entries = "loading";
  entries = (await import("./locales/guide.js").catch(() => null))?.GUIDE ?? "failed";
  redrawNow();
}

function content() {
  if (entries === "unasked") load();
  if (entries === "failed") return remark(t(loadingTrouble()));
  if (typeof entries === "string") return progressBar(null);
  const at = Number(preferences.lang === "zh");
  const items = entries.map(([ask, answer]) => html`<dt>${ask[at]}</dt><dd>${answer[at]}</dd>`);
  return html`<dl>${items}</dl>`;
}

export const guide = () => html`<div class="guide">${fold("guide", content)}</div>`;
