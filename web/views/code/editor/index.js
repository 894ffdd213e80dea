// The program's box: the editor once it has been fetched, and a plain text box until then.

import { asset } from "../../../engine/assets.js";
import { unpacked } from "../../../engine/unpacking.js";
import { redrawNow } from "../../../ui/redraw.js";
import { textBox } from "../../../ui/text-box.js";

/** The page's policy allows this one inline script by its hash, so the site and the single files load it alike.
 * @returns {Promise<typeof import("./codemirror.js").Editor>} */
async function fetchEditor() {
  const script = document.createElement("script");
  script.textContent = await new Response(unpacked(await asset("editor"))).text();
  document.head.append(script);
  script.remove();
  return Reflect.get(script, "Editor");
}

export class ProgramBox {
  /** @type {import("./codemirror.js").Editor?} */
  #editor = null;
  #isAsked = false;
  #listeners;

  /** @param {import("./codemirror.js").Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  async load() {
    if (this.#isAsked) return;
    this.#isAsked = true;
    const Editor = await fetchEditor().catch(() => null); // the plain box then stays
    this.#editor = Editor && new Editor(this.#listeners);
    redrawNow();
  }

  /** @param {import("./codemirror.js").Shown} shown */
  show(shown) {
    const { text, label, invitation } = shown;
    /** @param {string} edited */
    const set = (edited) => this.#listeners.onEdit(edited, "nothing");
    return (
      this.#editor?.show(shown) ?? textBox({ label, text, set, rows: 16, placeholder: invitation })
    );
  }

  /** @param {number} line */
  goTo(line) {
    this.#editor?.goTo(line);
  }
}
