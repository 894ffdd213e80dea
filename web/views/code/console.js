// Run as a console. A worker cannot wait for a key, so each answer runs the program again with all the answers.

import { html, nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { t } from "../../words.js";

/** @param {Element | undefined} element */
const toEnd = (element) => element?.scrollTo(0, element.scrollHeight);

/** What a program has printed, and a line to answer it on if it is waiting.
 * @param {Bridge.Finding} finding @param {(more: State) => void} runAgain */
export function consoleOf({ verdict, given, input }, runAgain) {
  /** @param {SubmitEvent} event */
  const send = (event) => {
    event.preventDefault();
    const line = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget)).get("line");
    runAgain({ input: `${input}${line}\n` });
  };
  const answer = html`<form class="row" @submit=${send}>
    <input name="line" aria-label=${t("your_answer")} placeholder=${t("your_answer")} autocomplete="off"
      autocapitalize="off" spellcheck="false" />
    <button class="primary">${t("send")}</button>
    ${button(t("end_input"), () => runAgain({ input, hasEnded: "1" }), { kind: "quiet" })}
  </form>`;
  return html`<figure class="listing console" data-testid="code-console"><figcaption>${t("console")}</figcaption>
    <pre tabindex="0">${given}</pre>${verdict === "waiting" ? answer : nothing}</figure>`;
}

/** Call once the console has been drawn. */
export function focusConsole() {
  toEnd(document.querySelector(".console pre") ?? undefined);
  /** @type {HTMLElement?} */ (document.querySelector(".console input"))?.focus();
}
