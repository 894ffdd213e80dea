// The History dialog: work that was replaced, and saving or opening all work as one file.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import words from "#words/history.json";
import { preferences } from "../../state/preferences.js";
import { HISTORY } from "../../state/storage.js";
import { itemsIn, OWN_COORDINATES } from "../../state/work.js";
import { button, hint, progressBar, remark, unfolded } from "../../ui/controls.js";
import { chooseFile, download } from "../../ui/files.js";
import { noticeList } from "../../ui/notices.js";
import { Query } from "../../ui/query.js";
import { redrawNow } from "../../ui/redraw.js";
import { addWords, say, t } from "../../words.js";
import { session } from "../index.js";
import { openWorkFile, workFile } from "./file.js";

addWords(words);

/** @import { HistoryEntry } from "../../state/work.js" */

const ENTRIES_A_PAGE = 30;
const PREVIEW = { lines: 4, characters: 2000 };
const ALL = "all";

const catalogue = new Query("judges.catalogue");

/** `toDelete` is the id of the entry that the user is asked about deleting, or ALL.
 * @type {{isLoaded: boolean, shown: number, toDelete: string, room?: StorageEstimate, outcome?: Key}?} */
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

/** @param {string} [file] saved work that was dropped or pasted on the page */
export async function open(file) {
  dialog = { isLoaded: false, shown: ENTRIES_A_PAGE, toDelete: "" };
  redrawNow();
  await session.records.refresh(true);
  update({ isLoaded: true, outcome: file ? openWorkFile(file) : undefined });
  update({ room: await navigator.storage?.estimate?.().catch(() => undefined) });
}

/** @param {Omit<HistoryEntry, "at">} item */
function restore({ view, kind, problem, values }) {
  const { store } = session.views[view];
  const { isPerProblem, shownBy, fold } = store.works[kind];
  const choice = isPerProblem && problem !== store.state.problem && { problem, ...OWN_COORDINATES };
  close();
  if (fold) unfolded.add(fold);
  store.navigate(() => store.restore({ ...values, ...choice, ...shownBy }));
}

/** Returns the question whether to delete these entries. @param {string[]} ids */
function confirmation(ids) {
  const keep = () => update({ toDelete: "" });
  const remove = () => {
    session.records.remove(ids, HISTORY);
    keep();
  };
  return html`<p class="row error" role="alert">${t("delete_entries", { n: ids.length })}
    ${button(t("keep"), keep)}${button(t("delete_for_good"), remove)}</p>`;
}

/** @param {string} key */
function problemName(key) {
  const entry = catalogue.ask({}).value?.find((each) => each.key === key);
  if (!entry) return key === "custom" ? t("work_format") : key;
  return [say(entry.title), ...entry.sources.slice(0, 1)].join(" · ");
}

/** Returns what an item is, and its first lines. @param {Omit<HistoryEntry, "at">} item */
function description({ view, kind, problem, values }) {
  const { works, initial } = session.views[view].store;
  const { preview, fields } = works[kind];
  const text = preview?.({ ...initial, ...values }) ?? fields.map((key) => values[key]).join("\n");
  const lines = text.slice(0, PREVIEW.characters).match(/.*\S.*/g) ?? [];
  const names = [
    t(/** @type {Key} */ (`view_${view}`)),
    problem && problemName(problem),
    values.file,
  ];
  return html`<p><b>${t(/** @type {Key} */ (`work_${kind}`))}</b> · ${names.filter(Boolean).join(" · ")}</p>
    <pre>${lines.slice(0, PREVIEW.lines).join("\n")}</pre>`;
}

/** @param {string} id @param {HistoryEntry} entry */
function entryItem(id, entry) {
  const time = new Date(entry.at).toLocaleString(preferences.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return html`<li class="stack tight" data-testid="history-entry">${description(entry)}
    <div class="row spread"><small>${time}</small><span>
      ${button(t("delete"), () => update({ toDelete: id }), { kind: "quiet" })}
      ${button(t("restore"), () => restore(entry))}</span></div>
    ${dialog?.toDelete === id ? confirmation([id]) : nothing}</li>`;
}

/** Returns the work that is out of sight because another problem is chosen. */
function otherProblems() {
  const rows = [];
  for (const [view, { store }] of Object.entries(session.views)) {
    for (const item of itemsIn(store, store.slots)) {
      if (!store.works[item.kind].isPerProblem || item.problem === store.state.problem) continue;
      rows.push(html`<li class="stack tight" data-testid="other-problem">${description({ ...item, view })}
        <div>${button(t("open"), () => restore({ ...item, view }))}</div></li>`);
    }
  }
  return rows.length ? html`<h3>${t("other_problems")}</h3><ol>${rows}</ol>` : nothing;
}

/** @param {NonNullable<typeof dialog>} state */
function entryList({ shown, toDelete }) {
  const entries = session.records.under(HISTORY);
  const ids = Object.keys(entries).filter((id) => {
    const { view, kind, values } = entries[id];
    const store = session.views[view]?.store; // a later release may have more views and kinds
    return store && Object.hasOwn(store.works, kind) && store.accepts(values);
  });
  if (!ids.length) return html`<p>${t("empty")}</p>`;
  ids.sort((a, b) => entries[b].at - entries[a].at);
  const more = button(t("show_more"), () => update({ shown: 2 * shown }));
  return html`<ol>${ids.slice(0, shown).map((id) => entryItem(id, entries[id]))}</ol>
    <div class="row spread">${ids.length > shown ? more : nothing}
      ${button(t("delete_all"), () => update({ toDelete: ALL }), { kind: "quiet" })}</div>
    ${toDelete === ALL ? confirmation(ids) : nothing}`;
}

/** @param {number} [bytes] */
const megabytes = (bytes = 0) => Math.ceil(bytes / 1e6).toLocaleString("en");

/** @param {Element} [element] */
const showModal = (element) =>
  queueMicrotask(() => element instanceof HTMLDialogElement && element.showModal());

/** Returns the dialog, while it is open. It covers the page's notices, and so shows them itself. */
export function render() {
  if (!dialog) return null;
  const { isLoaded, room, outcome } = dialog;
  const used = room && t("room", { used: megabytes(room.usage), all: megabytes(room.quota) });
  const today = new Date().toLocaleDateString("sv"); // Swedish dates are YYYY-MM-DD
  const save = () => download(`horsepath-work-${today}.json`, workFile());
  const load = () =>
    chooseFile(async (file) => update({ outcome: openWorkFile(await file.text()) }));
  return html`<dialog aria-labelledby="history-title" ${ref(showModal)} @close=${close}>
    <div class="stack">
      <div class="row spread"><h2 id="history-title">${t("history")}</h2>
        ${button("✕", close, { label: t("close"), kind: "quiet" })}</div>
      ${hint(t("about_history"))}${hint(t("only_here"))}
      <div class="row" aria-live="polite">${button(t("save_all"), save, { disabled: !isLoaded })}
        ${button(t("open_saved"), load)}${outcome ? remark(t(outcome)) : nothing}</div>
      ${isLoaded ? entryList(dialog) : progressBar(null)}${otherProblems()}
      ${hint(html`${t("limit")} ${used}`)}
    </div>
    ${noticeList()}
  </dialog>`;
}
