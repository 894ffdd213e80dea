// Opening a program: one file, several, or a zip.

import { html } from "lit-html";
import { fieldOf } from "../../ui/controls.js";
import { beginEdit, replacing } from "../../ui/editing.js";
import { MOST_BYTES, readTextFile } from "../../ui/files.js";
import { notify, perform } from "../../ui/notices.js";
import { t } from "../../words.js";

/** @typedef {(code: string, file: string) => void} Take */

/** Python joins the files into one text, with a heading before each. @param {File[]} files @param {Take} take */
async function openProject(files, take) {
  const all = new Blob(files);
  if (all.size > MOST_BYTES) return notify("too_much_text");
  const finish = beginEdit();
  const listed = JSON.stringify(files.map(({ name, size }) => [name, size]));
  /** @param {Bridge.Opened} opened */
  const use = ({ code, file }) => replacing(() => take(code, file));
  await perform("projects.opened", { files: listed }, use, await all.arrayBuffer()).finally(finish);
}

/** @param {Take} take */
export function fileButton(take) {
  /** @param {Event} event */
  const open = (event) => {
    const field = fieldOf(event);
    const files = [...(field.files ?? [])];
    if (files.length > 1 || /\.zip$/i.test(files[0]?.name)) openProject(files, take);
    else if (files[0]) readTextFile(files[0], (code) => take(code, files[0].name));
    field.value = ""; // so that the same file can be opened again, once it is fixed
  };
  return html`<label class="file-button">
    ${t("open_file")}<input type="file" multiple data-testid="code-file" @change=${open} />
  </label>`;
}
