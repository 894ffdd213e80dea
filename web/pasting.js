// Text that is pasted or dropped outside any box goes where it plainly belongs.

import { historyDialog } from "./shell.js";
import { editing, replacing } from "./ui/editing.js";
import { perform } from "./ui/notices.js";
import { redrawNow } from "./ui/redraw.js";
import { session } from "./views/index.js";
import { ENOUGH_TO_TELL } from "./views/view.js";

/** The view that takes each kind of text when the one on show does not. */
const HOMES = { position: "moves", arrays: "learn", program: "code", text: "judge" };
const OWN_LINK = /^\s*[^\s#]*(#\/\w+\?v=\d\S*)\s*$/;

/** @param {string} text @param {string} [fileName] */
export async function placeText(text, fileName) {
  if (text.startsWith('{"format":"horsepath-work"'))
    return (await historyDialog.demand())?.open(text);
  const [, link] = OWN_LINK.exec(text) ?? [];
  if (link) return location.assign(link); // it may name another host, or a file on another device
  const { current, view } = session;
  const sample = text.slice(0, ENOUGH_TO_TELL);
  // A grid must not be cut in the middle of a row.
  const whole = sample === text ? text : sample.replace(/\n.*$/, "");
  const placed = perform("pastes.kinds", { text: whole }, async (kinds) => {
    await view.module.load();
    const accepted = kinds.find((kind) => view.takes()[kind]);
    session.go(accepted ? current : HOMES[kinds[0]]);
    const target = session.view;
    await target.module.load();
    replacing(() => target.takes()[accepted ?? kinds[0]]?.(text, fileName));
    redrawNow();
  });
  editing(placed);
}
