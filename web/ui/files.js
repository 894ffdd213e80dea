// Getting text in and out: files and the clipboard.

import { html } from "lit-html";
import { dataUrl } from "../engine/assets.js";
import { t } from "../words.js";
import { editing, replacing } from "./editing.js";
import { dismiss, notify, perform } from "./notices.js";

export const MOST_BYTES = 32 * 2 ** 20;

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  if (!content.size) return notify("nothing_to_save");
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  // Many apps' built-in browsers ignore that click, and nothing tells the page so.
  const help = () => offerOtherwise(name, content);
  notify("saving_file", { body: () => name, actions: [["nothing_saved", help]], isBrief: true });
}

/** Offers a file that could not be saved: a picture to be pressed, or a text to be copied.
 * @param {string} name @param {Blob} content */
async function offerOtherwise(name, content) {
  if (/\.(zip|html)$/.test(name)) return notify("use_own_browser");
  if (!name.endsWith(".png")) return copy(content, "copied_instead");
  const source = await dataUrl(content);
  notify("press_picture", { body: () => html`<img src=${source} alt=${name} />` });
}

/** Has Python write a file, and saves it.
 * @param {string} name @param {CallGiving<Blob>} call @param {State} args */
export const exportAs = (name, call, args) => perform(call, args, (file) => download(name, file));

/** @param {string | Blob} content @param {Key} [message] */
export async function copy(content, message = "copied") {
  const text = typeof content === "string" ? content : await content.text();
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A lab's server often has no HTTPS, and so no clipboard API.
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    const box = () => html`<textarea readonly aria-label=${t("text")} .value=${text}></textarea>`;
    if (!isCopied) return notify("copy_failed", { body: box });
  }
  dismiss("copy_failed");
  notify(message, { isBrief: message === "copied" || message === "link_copied" });
}

/** Has Python read `file`, unless it is too large. Clicks wait until that is over.
 * @template {Call} C @param {Blob} file @param {C} call @param {State} args @param {(value: Reply<C>) => void} use */
export function readFile(file, call, args, use) {
  if (file.size > MOST_BYTES) notify("too_much_text");
  else editing(file.arrayBuffer().then((bytes) => perform(call, args, use, bytes)));
}

/** Python decodes the file, so that the page reads every encoding that the command line does.
 * @param {File} file @param {(text: string) => void} use */
export const readTextFile = (file, use) =>
  readFile(file, "files.decoded", {}, (text) => replacing(() => use(text)));

/** @param {(text: string) => void} use */
export const openTextFile = (use) => chooseFile((file) => readTextFile(file, use));

/** @param {(file: File) => void} use */
export function chooseFile(use) {
  const picker = document.createElement("input");
  picker.type = "file";
  picker.onchange = () => picker.files?.[0] && use(picker.files[0]);
  picker.click();
}
