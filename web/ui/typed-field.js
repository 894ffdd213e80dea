// A field whose text Python reads. What was typed stays there until it is understood.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { engine } from "../engine/client.js";
import { failureText, withValue } from "./controls.js";
import { beginEdit } from "./editing.js";
import { redrawNow } from "./redraw.js";

export class TypedField {
  /** @type {string?} */
  #typed = null;
  /** @type {import("../engine/client.js").Failure?} */
  #error = null;
  #value = "";
  #isFocused = false;
  #cancel = () => {};

  /**
   * @template {Call} C
   * @param {{label: string, value: string, call: C, args: (text: string) => State,
   *   accept: (reply: Reply<C>) => void, onEmpty?: () => void, isEager?: boolean, placeholder?: string}} options
   *   An eager field is tried at every key, and shows an error only when it is left.
   */
  render({ label, value, call, args, accept, onEmpty, isEager, placeholder }) {
    if (value !== this.#value) {
      this.#value = value;
      this.#error = null;
      if (!this.#isFocused) this.#typed = null;
    }
    /** @param {string} text @param {boolean} isFinal */
    const read = (text, isFinal) => {
      this.#cancel();
      if (onEmpty && !text.trim()) return isFinal && this.#accept(onEmpty, true);
      const job = engine.call(call, args(text));
      const finish = beginEdit();
      this.#cancel = () => {
        job.cancel();
        finish();
      };
      job.finally(finish).then(
        (reply) => this.#accept(() => accept(reply), isFinal),
        (error) => {
          if (isFinal) this.#error = error;
          redrawNow();
        },
      );
    };
    const onInput = withValue((text) => {
      this.#typed = text;
      if (isEager) read(text, false);
    });
    /** @param {FocusEvent} event */
    const onFocus = (event) => {
      this.#isFocused = event.type === "focus";
    };
    return html`<label class="field"><span>${label}</span><input type="text" autocomplete="off" autocapitalize="off"
      spellcheck="false" placeholder=${placeholder ?? nothing} aria-invalid=${this.#error ? "true" : "false"}
      .value=${live(this.#typed ?? value)} @input=${onInput} @focus=${onFocus} @blur=${onFocus}
      @change=${withValue((text) => read(text, true))} /></label>`;
  }

  /** @param {() => void} use @param {boolean} isFinal */
  #accept(use, isFinal) {
    this.#error = null;
    if (isFinal) this.#typed = null;
    use();
    redrawNow();
  }

  /** Returns why the text was not understood, to be placed below the field's row. */
  complaint() {
    const text = this.#error && failureText(this.#error);
    return text ? html`<p class="error" role="alert">${text}</p>` : nothing;
  }
}
