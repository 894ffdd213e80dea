// The History dialog: work that was replaced, and saving or opening all work as one file.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import words from "#words/history.json";
import { preferences } from "../../state/preferences.js";
import { HISTORY } from "../../state/storage.js";
import { piecesIn } from "../../state/work.js";
import { button, hint, progressBar, remark, unfold } from "../../ui/controls.js";
import { chooseFile, download } from "../../ui/files.js";
import { noticeList } from "../../ui/notices.js";
import { Query } from "../../ui/query.js";
import { redrawNow } from "../../ui/redraw.js";
import { addWords, say, t } from "../../words.js";
import { openWorkFile, workFile } from "./file.js";

addWords(words);

/**
 * @typedef {import("../../state/session.js").Session} Session
 * @typedef {import("../../state/history.js").Entry} Entry
 * @typedef {Omit<Entry, "at">} ListedItem
 */

const ENTRIES_A_PAGE = 30;
const PREVIEW = { lines: 4, characters: 2000 };
const ALL = "all";

const catalogue = new Query("judges.catalogue");

/** `toDelete` is the id of the entry that the user is asked about deleting, or ALL.
 * @type {{isLoaded: boolean, shown: number, toDelete: string, room?: StorageEstimate,
 *   outcome?: ReturnType<typeof openWorkFile>}?} */
let dialog = null;

/** @param {Partial<typeof dialog>} change */
function update(change) {
  dialog &&= { ...dialog, ...change };
  redrawNow();
}

function close() {
  document.querySelector("dialog")?.close(); // so that the browser gives the focus back
  dialog = null;
  redrawNow();
}

/** @param {Session} session */
export async function open(session) {
  dialog = { isLoaded: false, shown: ENTRIES_A_PAGE, toDelete: "" };
  redrawNow();
  await session.records.refresh(true);
  update({ isLoaded: true });
  update({ room: await navigator.storage?.estimate?.().catch(() => undefined) });
}

/** Open a file of work that was dropped or pasted on the page. @param {Session} session @param {string} text */
export async function take(session, text) {
  await open(session);
  update({ outcome: openWorkFile(session, text) });
}

/** @param {Session} session @param {ListedItem} piece */
function restore(session, { view, kind, problem, values }) {
  const { store } = session.views[view];
  const { isPerProblem, shownBy, fold } = store.works[kind];
  // Another problem has its own coordinates.
  const choice = isPerProblem &&
    problem !== store.state.problem && { problem, base: "", swap: "0", row0: "" };
  close();
  if (fold) unfold(fold);
  store.navigate(() => store.restore({ ...values, ...choice, ...shownBy }));
}

/** @param {string} question @param {() => void} action */
const confirmation = (question, action) =>
  html`<p class="row error" role="alert">${question}
    ${button(t("keep"), () => update({ toDelete: "" }))}${button(t("delete_for_good"), action)}</p>`;

/** @param {string} key */
function problemName(key) {
  const entry = catalogue.ask({}).value?.find((each) => each.key === key);
  if (!entry) return key === "custom" ? t("work_format") : key;
  return [say(entry.title), ...entry.sources.slice(0, 1)].join(" · ");
}

/** What a piece of work is, and its first lines. @param {Session} session @param {ListedItem} piece */
function description(session, { view, kind, problem, values }) {
  const { store } = session.views[view];
  const { preview, fields } = store.works[kind];
  const text =
    preview?.({ ...store.initial, ...values }) ?? fields.map((key) => values[key]).join("\n");
  const lines = text
    .slice(0, PREVIEW.characters)
    .split("\n")
    .filter((line) => line.trim());
  const names = [
    t(/** @type {"view_code"} */ (`view_${view}`)),
    problem && problemName(problem),
    values.file,
  ];
  return html`<p><b>${t(/** @type {"work_board"} */ (`work_${kind}`))}</b> · ${names.filter(Boolean).join(" · ")}</p>
    <pre>${lines.slice(0, PREVIEW.lines).join("\n")}</pre>`;
}

/** @param {Session} session @param {[string, Entry]} item */
function entryItem(session, [id, entry]) {
  const time = new Date(entry.at).toLocaleString(preferences.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const remove = () => {
    session.records.remove([id], HISTORY);
    update({ toDelete: "" });
  };
  return html`<li class="stack" data-testid="history-entry">${description(session, entry)}
    <div class="row"><small>${time}</small>
      ${button(t("delete"), () => update({ toDelete: id }), { kind: "quiet" })}
      ${button(t("restore"), () => restore(session, entry))}</div>
    ${dialog?.toDelete === id ? confirmation(t("delete_one"), remove) : nothing}
  </li>`;
}

/** The work that is out of sight because another problem is chosen. @param {Session} session */
function otherProblems(session) {
  const pieces = Object.entries(session.views).flatMap(([view, { store }]) =>
    piecesIn(store, store.slots)
      .filter(
        ({ kind, problem }) => store.works[kind].isPerProblem && problem !== store.state.problem,
      )
      .map((piece) => ({ ...piece, view })),
  );
  /** @param {ListedItem} piece */
  const item = (piece) =>
    html`<li class="stack" data-testid="other-problem">${description(session, piece)}
      <div class="row"><small></small>${button(t("open"), () => restore(session, piece))}</div></li>`;
  return pieces.length
    ? html`<h3>${t("other_problems")}</h3><ol>${pieces.map(item)}</ol>`
    : nothing;
}

/** @param {Session} session @param {NonNullable<typeof dialog>} state */
function entryList(session, { shown, toDelete }) {
  const entries = Object.entries(session.records.under(HISTORY))
    .filter(([, { view, kind, values }]) => {
      const store = session.views[view]?.store; // a later release may have more of both
      return store && Object.hasOwn(store.works, kind) && store.accepts(values);
    })
    .sort(([, a], [, b]) => b.at - a.at);
  if (!entries.length) return html`<p>${t("empty")}</p>`;
  const removeAll = () => {
    session.records.remove(
      entries.map(([id]) => id),
      HISTORY,
    );
    update({ toDelete: "" });
  };
  const more = button(t("show_more"), () => update({ shown: 2 * shown }));
  return html`<ol>${entries.slice(0, shown).map((entry) => entryItem(session, entry))}</ol>
    <div class="row spread">${entries.length > shown ? more : nothing}
      ${button(t("delete_all"), () => update({ toDelete: ALL }), { kind: "quiet" })}</div>
    ${toDelete === ALL ? confirmation(t("delete_every", { n: entries.length }), removeAll) : nothing}`;
}

/** @param {number} [bytes] */
const megabytes = (bytes = 0) => Math.ceil(bytes / 1e6).toLocaleString("en");

/** @param {Element} [element] */
const showModal = (element) =>
  queueMicrotask(() => element instanceof HTMLDialogElement && element.showModal());

/** The dialog, while it is open. It covers the page's notices, and so shows them itself.
 * @param {Session} session */
export function render(session) {
  if (!dialog) return null;
  const { isLoaded, room, outcome } = dialog;
  const used = room && t("room", { used: megabytes(room.usage), all: megabytes(room.quota) });
  const save = () =>
    download(`horsepath-work-${new Date().toLocaleDateString("sv")}.json`, workFile(session));
  const load = () =>
    chooseFile(async (file) => update({ outcome: openWorkFile(session, await file.text()) }));
  return html`<dialog class="history" aria-labelledby="history-title" ${ref(showModal)} @close=${close}>
    <div class="stack">
      <div class="row spread"><h2 id="history-title">${t("history")}</h2>
        ${button("✕", close, { label: t("close"), kind: "quiet" })}</div>
      ${hint(t("about_history"))}${hint(t("only_here"))}
      <div class="row">${button(t("save_all"), save, { disabled: !isLoaded })}${button(t("open_saved"), load)}</div>
      <div aria-live="polite">${outcome ? remark(t(outcome)) : nothing}</div>
      ${isLoaded ? entryList(session, dialog) : progressBar(null)}${otherProblems(session)}
      ${hint(html`${t("limit")} ${used}`)}
    </div>
    ${noticeList()}
  </dialog>`;
}
