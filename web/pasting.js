// Text that is pasted or dropped outside any box goes where it plainly belongs.

import { editing, replacing } from "./ui/editing.js";
import { perform } from "./ui/notices.js";
import { redrawNow } from "./ui/redraw.js";

/** The view that takes each kind of text when the one on show does not. */
const HOMES = { position: "moves", arrays: "learn", program: "code", text: "judge" };
export const ENOUGH_TO_TELL = 20_000; // characters
const OWN_LINK = /^\s*[^\s#]*(#\/\w+\?v=\d\S*)\s*$/;

/** @param {import("./state/session.js").Session} session @param {string} text @param {string} [fileName] */
export function placeText(session, text, fileName) {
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
