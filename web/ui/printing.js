// Printing something other than the page.

import { render } from "lit-html";

/** While the sheets are in the document they are all that is printed. A phone goes on reading them
 * after `print` has returned, so they stay until the user next does something.
 * @param {string} kind their class @param {Markup} content */
export function printAlone(kind, content) {
  const sheets = Object.assign(document.createElement("div"), { className: `printed ${kind}` });
  sheets.hidden = true; // except in print
  render(content, sheets);
  document.querySelector(".printed")?.remove();
  document.body.prepend(sheets);
  for (const event of ["pointerdown", "keydown", "popstate"])
    addEventListener(event, () => sheets.remove(), { once: true });
  print();
}
