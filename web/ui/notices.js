// Messages about the app as a whole, and one-off work such as an export.

import { html, nothing } from "lit-html";
import { engine } from "../engine/client.js";
import { t } from "../words.js";
import { button, failureText, progressBar } from "./controls.js";
import { redrawNow, redrawSoon } from "./redraw.js";

/** @typedef {{actions?: [Key, () => void][], isBrief?: boolean, body?: () => Markup}} Notice */

const BRIEF_MS = 2500;

/** @type {Map<Key, Notice>} */
const notices = new Map();

/** Shows the message `key` until it is dismissed, or briefly. @param {Key} key @param {Notice} [notice] */
export function notify(key, notice = {}) {
  notices.set(key, notice);
  const delay = notice.actions ? 3 * BRIEF_MS : BRIEF_MS;
  if (notice.isBrief) setTimeout(() => notices.get(key) === notice && dismiss(key), delay);
  redrawNow();
}

/** @param {Key} key */
export function dismiss(key) {
  if (notices.delete(key)) redrawNow();
}

/** @param {import("../engine/client.js").Failure | Error} error from Python, or from the browser */
export const notifyFailure = (error) =>
  notify("not_done", { body: () => ("kind" in error ? failureText(error) : String(error)) });

/** Calls Python once, with progress and Cancel if it takes a while, and hands `use` the result.
 * The promise resolves when that is over, also by failing or being cancelled.
 * @template {Call} C @param {C} call @param {State} args @param {(value: Reply<C>) => void} use
 * @param {ArrayBuffer} [data] */
export function perform(call, args, use, data) {
  /** @type {number?} */
  let progress = null;
  /** @param {number?} fraction */
  const onProgress = (fraction) => {
    progress = fraction;
    redrawSoon();
  };
  const job = engine.call(call, args, { data, onProgress });
  dismiss("not_done");
  return new Promise((finish) => {
    const cancel = () => finish(job.cancel());
    const body = () => progressBar(progress);
    const slow = setTimeout(() => notify("working", { actions: [["cancel", cancel]], body }), 300);
    const hideProgress = () => {
      clearTimeout(slow);
      dismiss("working");
    };
    job
      .finally(hideProgress)
      .then(use, notifyFailure)
      .finally(() => finish(undefined));
  });
}

/** @param {[Key, Notice]} entry */
function noticeItem([key, { actions = [], body, isBrief }]) {
  /** @param {() => void} [action] */
  const closing = (action) => () => {
    dismiss(key);
    action?.();
  };
  return html`<div class="notice row"><span>${t(key)} ${body?.()}</span>
    ${actions.map(([label, action]) => button(t(label), closing(action)))}
    ${isBrief || key === "working" ? nothing : button("✕", closing(), { label: t("close"), kind: "quiet" })}</div>`;
}

export const noticeList = () =>
  html`<div class="notices" role="status">${[...notices].map(noticeItem)}</div>`;
