// The guide in the footer: each question `ask_TOPIC` of its messages, and the answer `guide_TOPIC`.

import { html } from "lit-html";
import words from "#words/guide.json";
import { addWords, t } from "./words.js";

addWords(words);

const TOPICS = Object.keys(words).flatMap((key) => /^ask_(\w+)\.en$/.exec(key)?.[1] ?? []);

/** @param {string} topic */
const entry = (topic) =>
  html`<dt>${t(/** @type {Key} */ (`ask_${topic}`))}</dt><dd>${t(/** @type {Key} */ (`guide_${topic}`))}</dd>`;

export const render = () => html`<dl>${TOPICS.map(entry)}</dl>`;
