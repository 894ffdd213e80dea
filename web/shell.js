// The frame around the views: the header, the engine's state, and the layout of board and panel.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { board } from "./board/board.js";
import { glyph } from "./board/ground.js";
import { isSingleFile } from "./engine/assets.js";
import { engine } from "./engine/client.js";
import { guide } from "./guide.js";
import { singleFile } from "./offline/single-file.js";
import { loadingTrouble, offline } from "./offline/updates.js";
import { preferences } from "./state/preferences.js";
import { button, iconOf, progressBar } from "./ui/controls.js";
import { copy, download } from "./ui/files.js";
import { dismiss, noticeList, notify } from "./ui/notices.js";
import { redrawNow } from "./ui/redraw.js";
import { t } from "./words.js";

/** @typedef {import("./state/session.js").Session} Session */

const HALF_MOON = "M10 2a8 8 0 1 0 0 16a8 8 0 0 0 0-16zm0 1.5a6.5 6.5 0 0 1 0 13z";
const CLOCK = `M10 2a8 8 0 1 0 0 16a8 8 0 0 0 0-16zm0 1.5a6.5 6.5 0 1 1 0 13a6.5 6.5 0 0 1 0-13z
  M9.2 5.5h1.5v4.2l3 1.8-.8 1.3-3.7-2.2z`;

/** @param {Parameters<typeof preferences.choose>[0]} choice */
const prefer = (choice) => () => {
  preferences.choose(choice);
  redrawNow();
};

/** @type {typeof import("./views/history/index.js")?} */
let historyDialog = null;

/** Fetch the History dialog, or say why that failed. */
export async function loadHistory() {
  historyDialog ??= await import("./views/history/index.js").catch(() => null);
  if (!historyDialog) notify(loadingTrouble(), { actions: [["retry", () => location.reload()]] });
  return historyDialog;
}

/** @param {Session} session */
function share(session) {
  const { hash, leftOut } = session.link();
  copy(location.href.split("#")[0] + hash, leftOut.length ? "link_copied_in_part" : "link_copied");
  if (!location.protocol.startsWith("http")) notify("link_is_local");
}

/** @param {Session} session */
function settings(session) {
  const [lang, name] = preferences.lang === "zh" ? ["en", "EN"] : ["zh", "中文"];
  const theme = preferences.theme === "dark" ? "light" : "dark";
  const clock = html`<span class="when-wide">${t("history")}</span><span class="when-narrow">${iconOf(CLOCK)}</span>`;
  const openHistory = async () => (await loadHistory())?.open(session);
  return html`<div class="row settings">
    ${button(html`<span lang=${lang}>${name}</span>`, prefer({ lang }), { kind: "quiet" })}
    ${button(iconOf(HALF_MOON), prefer({ theme }), { kind: "quiet", label: t(`${theme}_theme`) })}
    ${button(clock, openHistory, { kind: "quiet", label: t("history") })}
    <span class="share">${button(t("share"), () => share(session))}</span></div>`;
}

/** @param {Session} session */
function header(session) {
  /** @param {string} name */
  const tab = (name) => {
    /** @param {MouseEvent} event */
    const onClick = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      session.go(name);
    };
    return html`<a href="#/${name}" aria-current=${name === (session.view.parent ?? session.current) ? "page" : nothing}
      @click=${onClick}>${t(/** @type {Key} */ (`view_${name}`))}</a>`;
  };
  const tabs = Object.keys(session.views).filter((name) => !session.views[name].parent);
  return html`<header class="row">
    <h1 class="row"><svg viewBox="-50 -50 100 100" aria-hidden="true"><circle r="50" />${glyph("马", 0.34)}</svg>
      horsepath</h1>
    <nav aria-label=${t("views")}>${tabs.map(tab)}</nav>${settings(session)}
  </header>`;
}

function engineState() {
  if (engine.status === "ready") return nothing;
  if (engine.status === "failed") {
    const { kind, detail } = engine.failure;
    if (offline.isOutdated)
      return html`<div class="engine error row spread" role="alert">${t("updated_elsewhere")}
        ${button(t("update_now"), () => location.reload(), { kind: "primary" })}</div>`;
    return html`<div class="engine error row spread" role="alert">
      <span>${t(/** @type {Key} */ (`engine_${kind}`))} <small>${detail}</small></span>
      ${button(t("retry"), () => engine.start(), { kind: "primary" })}
    </div>`;
  }
  const { downloaded } = engine;
  const text =
    downloaded < 1 ? t("downloading", { percent: Math.floor(100 * downloaded) }) : t("starting");
  // The bar waits at 90% while Python starts, because an animated one would slow Python down.
  return html`<div class="loading notice row"><span>${text}</span>${progressBar(0.9 * downloaded)}</div>`;
}

/** @param {Event} event */
async function saveSingleFile(event) {
  event.preventDefault();
  dismiss("not_done");
  notify("working", { body: () => progressBar(null) });
  await singleFile().then(
    (file) => download("horsepath.html", file),
    (error) => notify("not_done", { body: () => String(error) }),
  );
  dismiss("working");
}

function footer() {
  const saveNotices = () =>
    download("NOTICES.txt", new Blob([document.getElementById("notices")?.textContent ?? ""]));
  const links = isSingleFile()
    ? button(t("licences"), saveNotices, { kind: "quiet" })
    : html`<a href="horsepath.html" download @click=${saveSingleFile}>${t("single_file")}</a>
      <a href="horsepath-full.html" download>${t("full_file")}</a>
      <a href="NOTICES.txt">${t("licences")}</a>`;
  return html`<footer class="row">${guide()}
    <span data-testid="offline">${t(offline.isReady ? "ready_offline" : "sends_nothing")}</span>${links}</footer>`;
}

let viewOnShow = "";

/** @param {Session} session */
export function shell(session) {
  // A new view opens at its top, however far the last one was scrolled.
  if (viewOnShow && viewOnShow !== session.current) scrollTo(0, 0);
  viewOnShow = session.current;
  const { layout, first, scene, hands, under, panel, more } = session.view.render();
  const main = html`<main class=${session.current} data-layout=${layout ?? nothing}>${first}
    <div class="stage">${board.show(scene, hands)}${under}</div>
    <div class="panel">${panel}</div>
    <div class="more">${more}</div></main>`;
  return html`${header(session)}${engineState()}${keyed(session.current, main)}
    ${footer()}${historyDialog?.render(session) ?? noticeList()}`;
}
