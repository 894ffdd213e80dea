// Fetches the editor, which is packed as a file of its own.

import { unpackedAsset } from "../../../engine/assets.js";

/** The page's policy allows this one inline script by its hash, so the site and the single files load it alike.
 * @param {import("./codemirror.js").Listeners} listeners @returns {Promise<import("./codemirror.js").CodeEditor>} */
export async function fetchEditor(listeners) {
  const script = document.createElement("script");
  script.textContent = new TextDecoder().decode(await unpackedAsset("editor"));
  document.head.append(script);
  script.remove();
  const CodeEditor = Reflect.get(script, "CodeEditor");
  return new CodeEditor(listeners);
}
