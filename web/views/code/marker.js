// The mode in which a teacher marks a class. All of it is fetched when it is first wanted.

import { html, nothing } from "lit-html";
import { button, progressBar } from "../../ui/controls.js";
import { redrawNow } from "../../ui/redraw.js";
import { t } from "../../words.js";
import { entriesOf, isClass } from "./class/offer.js";
import { store } from "./state.js";

/** @type {typeof import("./class/index.js")?} */
let loaded = null;
/** @type {Promise<void> | undefined} */
let loading;
let hasFailed = false;

function load() {
  loading ??= import("./class/index.js")
    .catch(() => null)
    .then((part) => {
      [loaded, hasFailed] = [part, !part];
      redrawNow();
    });
  return loading;
}

/** Takes what is dropped for a class, unless it is one file for another mode. @param {DataTransfer} dropped */
export function takeClass(dropped) {
  const entries = entriesOf(dropped);
  if (!isClass(entries) && store.state.mode !== "class") return false;
  store.set({ mode: "class" });
  load().then(() => loaded?.take(entries));
  return true;
}

/** A browser remembers that a module could not be fetched, until the page is loaded again. */
const waiting = () =>
  hasFailed
    ? html`<p class="row error" role="alert">
        ${t("class_not_loaded")} ${button(t("retry"), () => location.reload())}
      </p>`
    : progressBar(null);

/** @type {import("./mode.js").Mode} */
export const marker = {
  takes: {},
  follow: () => (loaded ? loaded.follow() : load()),
  press: (key) => loaded?.press(key) ?? false,
  render: (setting) => loaded?.render(setting) ?? { work: waiting(), answer: nothing },
};
