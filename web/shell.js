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
import { button, progressBar } from "./ui/controls.js";
import { copy, download } from "./ui/files.js";
import { dismiss, noticeList, notify } from "./ui/notices.js";
import { redrawNow } from "./ui/redraw.js";
import { t } from "./words.js";

/** @typedef {import("./state/session.js").Session} Session */

/** @param {Parameters<typeof preferences.choose>[0]} choice */
const prefer = (choice) => () => {
  preferences.choose(choice);
  redrawNow();
};

function languageSwitch() {
  const [lang, name] = preferences.lang === "zh" ? ["en", "EN"] : ["zh", "中文"];
  return button(html`<span lang=${lang}>${name}</span>`, prefer({ lang }), { kind: "quiet" });
}

function themeSwitch() {
  const theme = preferences.theme === "dark" ? "light" : "dark";
  const halfMoon = html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
    <path d="M10 2a8 8 0 1 0 0 16a8 8 0 0 0 0-16zm0 1.500a6.500 6.500 0 0 1 0 13z" fill-rule="evenodd" />
  </svg>`;
  return button(halfMoon, prefer({ theme }), { kind: "quiet", label: t(`${theme}_theme`) });
}

/** @type {typeof import("./views/history/index.js")?} */
let historyDialog = null;

/** Fetch the History dialog, or say why that failed. */
export async function loadHistory() {
  historyDialog ??= await import("./views/history/index.js").catch(() => null);
  if (!historyDialog) notify(loadingTrouble(), { actions: [["retry", () => location.reload()]] });
  return historyDialog;
}

/** @param {Session} session */
function historyButton(session) {
  const face = html`<span class="when-wide">${t("history")}</span>
    <span class="when-narrow"><svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d="M10 2a8 8 0 1 0 0 16a8 8 0 0 0 0-16zm0 1.5a6.5 6.5 0 1 1 0 13a6.5 6.5 0 0 1 0-13z" />
      <path d="M9.2 5.5h1.5v4.2l3 1.8-.8 1.3-3.7-2.2z" />
    </svg></span>`;
  const open = async () => (await loadHistory())?.open(session);
  return button(face, open, { kind: "quiet", label: t("history") });
}

/** @param {Session} session */
function share(session) {
  const { hash, leftOut } = session.link();
  const isLocal = !location.protocol.startsWith("http");
  copy(location.href.split("#")[0] + hash, leftOut.length ? "link_copied_in_part" : "link_copied");
  if (isLocal) notify("link_is_local");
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
  return html`<header>
    <h1><svg viewBox="-50 -50 100 100" aria-hidden="true"><circle r="50" />${glyph("马", 0.34)}</svg>horsepath</h1>
    <nav aria-label=${t("views")}>${tabs.map(tab)}</nav>
    <div class="row settings">${languageSwitch()}${themeSwitch()}${historyButton(session)}
      <span class="share">${button(t("share"), () => share(session))}</span></div>
  </header>`;
}

function engineState() {
  if (engine.status === "ready") return nothing;
  if (engine.status === "failed") {
    const { kind, detail } = engine.failure;
    if (offline.isOutdated)
      return html`<div class="engine error row" role="alert">${t("updated_elsewhere")}
        ${button(t("update_now"), () => location.reload(), { kind: "primary" })}</div>`;
    return html`<div class="engine error row" role="alert">
      <span>${t(/** @type {Key} */ (`engine_${kind}`))} <small>${detail}</small></span>
      ${button(t("retry"), () => engine.start(), { kind: "primary" })}
    </div>`;
  }
  const { downloaded } = engine;
  const text =
    downloaded < 1 ? t("downloading", { percent: Math.floor(100 * downloaded) }) : t("starting");
  // The bar waits at 90% while Python starts, because an animated one would slow Python down.
  return html`<div class="engine loading row"><span>${text}</span>${progressBar(0.9 * downloaded)}</div>`;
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
  return html`<footer>${guide()}
    <span data-testid="offline">${offline.isReady ? t("ready_offline") : t("sends_nothing")}</span>
    ${
      isSingleFile()
        ? button(t("licences"), saveNotices, { kind: "quiet" })
        : html`<a href="horsepath.html" download @click=${saveSingleFile}>${t("single_file")}</a>
          <a href="horsepath-full.html" download>${t("full_file")}</a>
          <a href="NOTICES.txt">${t("licences")}</a>`
    }
  </footer>`;
}

let viewOnShow = "";

/** @param {Session} session */
export function shell(session) {
  // A new view opens at its top, however far the last one was scrolled.
  if (viewOnShow && viewOnShow !== session.current) scrollTo(0, 0);
  viewOnShow = session.current;
  const { layout, first, scene, hands, under, panel, more } = session.view.render();
  return html`${header(session)}${engineState()}
    ${keyed(
      session.current,
      html`<main class=${session.current} data-layout=${layout ?? nothing}>
        ${first}
        <div class="stage">${board.show(scene, hands)}${under}</div>
        <div class="panel">${panel}</div>
        <div class="more">${more}</div>
      </main>`,
    )}
    ${footer()}${historyDialog?.render(session) ?? noticeList()}`;
}
