// The frame around the views: the header, the engine's state, the layout of board and panel, and the footer.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { board } from "./board/board.js";
import { glyph } from "./board/ground.js";
import { isSingleFile } from "./engine/assets.js";
import { engine } from "./engine/client.js";
import { singleFile } from "./offline/single-file.js";
import { offline } from "./offline/updates.js";
import { preferences } from "./state/preferences.js";
import { button, fold, progressBar } from "./ui/controls.js";
import { copy, download } from "./ui/files.js";
import { icon } from "./ui/icons.js";
import { Lazy } from "./ui/lazy.js";
import { dismiss, noticeList, notify } from "./ui/notices.js";
import { session } from "./views/index.js";
import { t } from "./words.js";

export const historyDialog = new Lazy(() => import("./views/history/index.js"));
const guide = new Lazy(() => import("./guide.js"));

function share() {
  const { hash, leftOut } = session.link();
  copy(location.href.split("#")[0] + hash, leftOut.length ? "link_copied_in_part" : "link_copied");
  if (!location.protocol.startsWith("http")) notify("link_is_local");
}

function settings() {
  const [lang, name] = preferences.lang === "zh" ? ["en", "EN"] : ["zh", "中文"];
  const theme = preferences.theme === "dark" ? "light" : "dark";
  const clock = html`<span class="when-wide">${t("history")}</span><span class="when-narrow">${icon("clock")}</span>`;
  const openHistory = async () => (await historyDialog.demand())?.open();
  return html`<div class="row settings">
    ${button(html`<span lang=${lang}>${name}</span>`, () => preferences.choose({ lang }), { kind: "quiet" })}
    ${button(icon("theme"), () => preferences.choose({ theme }), { kind: "quiet", label: t(`${theme}_theme`) })}
    ${button(clock, openHistory, { kind: "quiet", label: t("history") })}
    <span class="share">${button(t("share"), () => share())}</span></div>`;
}

/** @param {string} name */
function tab(name) {
  if (session.views[name].parent) return nothing;
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    session.go(name);
  };
  return html`<a href="#/${name}" aria-current=${name === (session.view.parent ?? session.current) ? "page" : nothing}
    @click=${onClick}>${t(/** @type {Key} */ (`view_${name}`))}</a>`;
}

function engineState() {
  const { status, failure, downloaded } = engine;
  if (status === "ready") return nothing;
  if (status === "failed") {
    const content = offline.isOutdated
      ? [
          t("updated_elsewhere"),
          button(t("update_now"), () => location.reload(), { kind: "primary" }),
        ]
      : html`<span>${t(`engine_${failure.stage}`)} <small>${failure.detail}</small></span>
        ${button(t("retry"), () => engine.start(), { kind: "primary" })}`;
    return html`<div class="engine error row spread" role="alert">${content}</div>`;
  }
  const text = t(downloaded < 1 ? "downloading" : "starting", {
    percent: Math.floor(100 * downloaded),
  });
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
  return html`<footer class="row">${fold("guide", () => guide.value?.render() ?? guide.placeholder())}
    <span data-testid="offline">${t(offline.isReady ? "ready_offline" : "sends_nothing")}</span>${links}</footer>`;
}

let viewOnShow = "";

export function shell() {
  // A new view opens at its top, however far the last one was scrolled.
  if (viewOnShow && viewOnShow !== session.current) scrollTo(0, 0);
  viewOnShow = session.current;
  const { layout, first, scene, handlers, under, panel, more } = session.view.render();
  const main = html`<main class=${session.current} data-layout=${layout ?? nothing}>${first}
    <div class="stage stack">${board.show(scene, handlers)}${under}</div>
    <div class="panel stack">${panel}</div>
    <div class="more">${more}</div></main>`;
  return html`<header class="row">
      <h1 class="row"><svg viewBox="-50 -50 100 100" width="32" fill="var(--on-accent)" aria-hidden="true">
        <circle r="50" fill="var(--accent)" />${glyph("马", 0.34)}</svg> horsepath</h1>
      <nav aria-label=${t("views")}>${Object.keys(session.views).map((name) => tab(name))}</nav>
      ${settings()}
    </header>
    ${engineState()}${keyed(session.current, main)}${footer()}${historyDialog.value?.render() ?? noticeList()}`;
}
