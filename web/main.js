// Starts the page: the board first, then Python and the first answer, then all the rest.

import { render } from "lit-html";
import { engine } from "./engine/client.js";
import { keepForOffline } from "./offline/updates.js";
import { placeText } from "./pasting.js";
import { shell } from "./shell.js";
import { preferences } from "./state/preferences.js";
import { afterEdits, holdClick } from "./ui/editing.js";
import { readTextFile } from "./ui/files.js";
import { cancelUnasked } from "./ui/query.js";
import { drawWith, redrawSoon } from "./ui/redraw.js";
import { offerText } from "./ui/text-box.js";
import { offerClass } from "./views/code/class/offer.js";
import { session } from "./views/index.js";
import { t } from "./words.js";

const MOST_DEFERRED_MS = 3000; // after this, the rest is fetched even without a first answer

let hasFetchedRest = false;

/** Fetches the other views, and then the copy for offline use. */
async function fetchTheRest() {
  if (hasFetchedRest) return;
  hasFetchedRest = true;
  await Promise.all(Object.values(session.views).map((view) => view.parent ?? view.module.load()));
  keepForOffline(() => session.records.save());
}

function draw() {
  const root = document.documentElement;
  const lang = preferences.lang === "zh" ? "zh-CN" : "en";
  if (root.lang !== lang) root.lang = lang; // even the same value would restyle the whole page
  root.dataset.theme = preferences.theme;
  document.title = `${t(/** @type {"view_moves"} */ (`view_${session.current}`))} · horsepath`;
  session.view.follow();
  render(shell(), /** @type {HTMLElement} */ (document.getElementById("app")));
  cancelUnasked(`${session.current} ${session.view.store.state.mode}`);
  session.address.update();
  if (engine.isIdle) fetchTheRest();
}

/** @param {Event} event @param {string} selector */
const isWithin = ({ target }, selector) =>
  target instanceof Element && target.closest(selector) !== null;
const TEXT_FIELD =
  ".code-editor, textarea, input[type=text], input[type=search], input[type=number]";

/** Returns a selector for the controls that use a key themselves. @param {string} key */
function controlsUsing(key) {
  if (key === " ") return "button, summary, input, select";
  return key.length > 1 ? "input, select, .scroller" : "select";
}

/** @param {KeyboardEvent} event */
function undoKey(event) {
  const [key, { view }] = [event.key.toLowerCase(), session];
  if (key !== "z" && key !== "y") return;
  event.preventDefault(); // or the browser would also undo typing in the last text field
  afterEdits(() => (key === "y" || event.shiftKey ? view.store.redo() : view.undo()));
}

addEventListener("click", holdClick, { capture: true });
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain");
  if (text && !isWithin(event, TEXT_FIELD)) offerText(text, placeText);
});
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (session.view.drop(event.dataTransfer) || offerClass(event.dataTransfer)) return;
  readTextFile(file, (text) => placeText(text, file.name));
});
addEventListener("keydown", (event) => {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (isWithin(event, `dialog, ${TEXT_FIELD}`) || altKey) return;
  if (ctrlKey || metaKey) return undoKey(event);
  if (!isWithin(event, controlsUsing(key)) && session.view.press(key)) event.preventDefault();
});

async function start() {
  engine.onChange = () => {
    redrawSoon();
    if (engine.status === "ready") setTimeout(fetchTheRest, MOST_DEFERRED_MS);
  };
  // On a return visit everything comes from the cache, so Python can start before the board is drawn.
  const isCached = Boolean(navigator.serviceWorker?.controller);
  if (isCached) engine.start();
  await session.open();
  await session.view.module.load();
  drawWith(draw);
  draw();
  if (!isCached) engine.start();
}

if (document.documentElement.dataset.engine !== "unsupported") start(); // see old-browser.js
