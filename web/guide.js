// The guide in the footer. Its words are fetched when it is first opened.

import { html } from "lit-html";
import { loadingTrouble } from "./offline/updates.js";
import { fold, progressBar, remark } from "./ui/controls.js";
import { redrawNow } from "./ui/redraw.js";
import { addWords, t } from "./words.js";

const TOPICS = /** @type {const} */ ([
  "bug",
  "slow",
  "lab",
  "output",
  "undecided",
  "homework",
  "class",
  "work",
]);

/** @type {"unasked" | "loading" | "loaded" | "failed"} */
let status = "unasked";

async function load() {
  status = "loading";
  const words = await import("#words/guide.json").catch(() => null);
  if (words) addWords(words.default);
  status = words ? "loaded" : "failed";
  redrawNow();
}

function content() {
  if (status === "unasked") load();
  if (status === "failed") return remark(t(loadingTrouble()));
  if (status !== "loaded") return progressBar(null);
  return html`<dl>${TOPICS.map((topic) => html`<dt>${t(`ask_${topic}`)}</dt><dd>${t(`guide_${topic}`)}</dd>`)}</dl>`;
}

export const guide = () => fold("guide", content);
