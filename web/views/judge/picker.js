// Choosing a problem: by name, from the list, or among those that fit the input.

import { html, nothing } from "lit-html";
import { button, fold, hint, withCode } from "../../ui/controls.js";
import { flag, select, textField, unsavedStore } from "../../ui/fields.js";
import { perform } from "../../ui/notices.js";
import { Query } from "../../ui/query.js";
import { say, t } from "../../words.js";
import { rowZero } from "../pictures.js";
import { choose } from "./state.js";

const MOST_SUGGESTED = 6;
const catalogue = new Query("judges.catalogue");
const matches = new Query("judges.catalogue");
const searching = unsavedStore({ query: "" });

/** @param {Pick<Bridge.ProblemEntry, "title" | "sources">} entry */
export const titleOf = (entry) =>
  entry.sources.length ? `${say(entry.title)} · ${entry.sources[0]}` : say(entry.title);

/** Returns a name for the files of a problem. @param {Bridge.Description} described */
export const fileStem = ({ key, title }) => (key === "custom" ? say(title) : `horsepath-${key}`);

const search = (/** @type {string} */ query) => searching.set({ query });

/** Returns a button for each of `entries`, under an accessible `label`.
 * @param {string} label @param {Bridge.ProblemEntry[]} entries @param {(entry: Bridge.ProblemEntry) => void} pick */
export function suggestions(label, entries, pick) {
  /** @param {Bridge.ProblemEntry} entry */
  const offer = (entry) =>
    button(html`${say(entry.title)} <small>${entry.sources.join(", ")}</small>`, () => pick(entry));
  return html`<div class="suggestions stack tight" role="group" aria-label=${label}>${entries.map(offer)}</div>`;
}

/** @param {string} chosen a key or an alias @param {Bridge.Description?} described
 * @param {string} none what choosing no problem is called @param {(key: string) => void} set */
export function picker(chosen, described, none, set) {
  const entries = catalogue.ask({}).value ?? [];
  const { query } = searching.state;
  const listed = entries.map((entry) => [entry.key, titleOf(entry)]);
  const choices = [["", none], ...listed, ["custom", t("custom_format")]];
  const key = (chosen && described?.key) || chosen;
  if (!choices.some(([each]) => each === key)) choices.push([key, key]);
  /** @param {Bridge.ProblemEntry} entry */
  const pick = (entry) => {
    set(entry.key);
    search("");
  };
  /** @param {KeyboardEvent} event */
  const takeFirst = (event) => {
    const isSearch = event.target instanceof HTMLInputElement && query.trim();
    if (event.key === "Enter" && !event.isComposing && isSearch)
      perform("judges.catalogue", { query }, ([first]) => first && pick(first));
  };
  const found = query.trim() ? matches.ask({ query }).shown?.slice(0, MOST_SUGGESTED) : null;
  return html`<div class="row fields picker" @keydown=${takeFirst}>
      ${select(t("problem"), key, choices, set)}
      ${textField(t("search"), query, search, { type: "search", placeholder: t("search_hint") })}
    </div>
    ${found?.length ? suggestions(t("matching_problems"), found, pick) : found && hint(t("no_such_problem"))}`;
}

/** @param {Bridge.ShownCandidate} candidate */
function candidateButton({ entry: { key, title, sources }, board, output, fault }) {
  const result = fault
    ? html`<span class="fault">${say(fault)}</span>`
    : html`<samp>${output ?? t("not_in_time")}</samp>`;
  const face = html`<b>${say(title)}</b><small>${sources[0]}</small><small>${say(board)}</small>${result}`;
  return button(face, () => choose(key));
}

/** Says which problem was detected, and shows side by side any that fit as well or nearly fit.
 * @param {Words} heading @param {Bridge.ShownCandidate[]} candidates @param {Bridge.ShownCandidate?} chosen */
export function detectionNote(heading, candidates, chosen) {
  const said = chosen && t("read_as", { name: titleOf(chosen.entry), board: say(chosen.board) });
  const cards = html`<div class="stack" data-testid="judge-candidates">
    <p>${say(heading)}</p><div class="candidates">${candidates.map(candidateButton)}</div>
  </div>`;
  return html`${said && html`<p data-testid="judge-detected">${said}</p>`}${candidates.length > 1 ? cards : nothing}`;
}

/** Returns the problem's statement, under its title. @param {Bridge.Description} problem @param {string} [testId] */
export function statementOf({ title, sources, statement }, testId) {
  /** @param {string} term @param {string} text */
  const fact = (term, text) => text && html`<dt>${term}</dt><dd>${withCode(text)}</dd>`;
  const parts = /** @type {const} */ (["task", "input", "output", "board", "limits", "notes"]);
  return html`<dl class="facts" data-testid=${testId ?? nothing}>
    ${fact(t("problem"), say(title))}${parts.map((part) => fact(t(part), say(statement[part])))}
    ${fact(t("also_known_as"), sources.join(", "))}
  </dl>`;
}

/** Returns the statement, and the switches that change how its squares are read.
 * @param {Store} store with `problem`, `base`, `swap` and `row0`
 * @param {Bridge.Description} problem @param {boolean} rises */
export function about(store, problem, rises) {
  const [{ state }, { key }] = [store, problem];
  const restore = () => store.set({ base: "", swap: "0", row0: "" });
  const bases = Object.entries({ 0: t("from_0"), 1: t("from_1") });
  const switches = () => html`${hint(say(problem.coordinates))}
    <div class="row fields">
      ${select(t("count_from"), String(problem.base), bases, (base) => store.set({ base, problem: key }))}
      ${rowZero(store, rises ? "bottom" : "top")}
    </div>
    ${flag(t("swap_axes"), store, "swap", { problem: key })}`;
  const reminder = html`<p class="row remark">
    ${t("switched")} ${say(problem.coordinates)} ${button(t("as_stated"), restore)}
  </p>`;
  return html`${fold("about_problem", () => statementOf(problem))}
    ${fold("coordinates", switches)}${state.base || state.swap === "1" ? reminder : nothing}`;
}
