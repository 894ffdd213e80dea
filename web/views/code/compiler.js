// What the user sees of the compiler: its size, its download, and the alternative where there is none.

import { html, nothing } from "lit-html";
import { arrived } from "../../engine/assets.js";
import { download, filesFor } from "../../runners/clang/download.js";
import { button, hint, progressBar } from "../../ui/controls.js";
import { redrawSoon } from "../../ui/redraw.js";
import { t } from "../../words.js";
import { store } from "./state.js";

download.onChange = redrawSoon;

/** @param {import("../../engine/assets.js").AssetName[]} names */
const megabytes = (names) =>
  Math.round(names.reduce((sum, name) => sum + ASSETS[name].size, 0) / 1e6);

/** @param {string} language */
export const needsClang = (language) => language === "c" || language === "cpp";

/** The languages that `fetchAhead` has tried, so that a cancelled download stays cancelled. */
const tried = new Set();

/** Starts the download for a program that has just arrived, unless the browser asks to save data.
 * A failure is left for the first run to explain. @param {string} language */
export function fetchAhead(language) {
  const { connection } = /** @type {{connection?: {saveData: boolean}}} */ (navigator);
  if (!needsClang(language) || connection?.saveData || tried.has(language)) return;
  tried.add(language);
  download.keep(filesFor(language)).catch(() => {});
}

/** @param {Markup} reason @param {Markup} [other] one more button */
const offerByHand = (reason, other) =>
  html`<div class="stack remark" role="alert"><p>${reason} ${t("by_hand_instead")}</p>
    <div class="row">${button(t("go_by_hand"), () => store.set({ mode: "hand" }), { kind: "primary" })}${other}</div>
  </div>`;

/** Returns why this language cannot run here, if that is known beforehand. @param {string} language */
export function obstacle(language) {
  if (language === "java") return offerByHand(t("no_java"));
  return needsClang(language) && !download.isPossible
    ? offerByHand(t("no_compiler_in_file"))
    : null;
}

/** @param {string} detail the browser's error @param {() => void} retry */
export const loadingFailed = (detail, retry) =>
  offerByHand(html`${t("compiler_failed")} <small>(${detail})</small>`, button(t("retry"), retry));

/** Returns the size of the download that the first run needs. @param {string} language */
export const firstUse = (language) =>
  needsClang(language) && download.isPossible && download.isKept === false
    ? hint(t("compiler_size", { size: megabytes(filesFor(language)) }))
    : nothing;

/** @param {string} text @param {number?} fraction @param {() => void} cancel */
export const progress = (text, fraction, cancel) =>
  html`<div class="row" data-testid="code-progress">
    <span class="hint">${text}</span>${progressBar(fraction)}${button(t("cancel"), cancel)}
  </div>`;

/** Returns the progress of the download, if it is under way. @param {() => void} onCancel */
export function downloading(onCancel) {
  if (!download.fetching.length) return null;
  const [size, fraction] = [megabytes(download.fetching), arrived(download.fetching)];
  const text = t("compiler_fetching", { size, done: (fraction * size).toFixed(1) });
  return progress(text, fraction, () => {
    onCancel();
    download.cancel();
  });
}
