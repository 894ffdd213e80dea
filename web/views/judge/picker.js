// Choosing a problem: by name, from the list, or among those that fit the input.

import { html, nothing } from "lit-html";
import { button, flag, fold, hint, select, textField, withCode } from "../../ui/controls.js";
import { perform } from "../../ui/notices.js";
import { Query } from "../../ui/query.js";
import { redrawNow } from "../../ui/redraw.js";
import { say, t } from "../../words.js";
import { rowZero } from "../editor/options.js";
import { choose } from "./state.js";

const MOST_SUGGESTED = 6;
const catalogue = new Query("judges.catalogue");
const matches = new Query("judges.catalogue");
const nearest = new Query("judges.nearest");
let query = "";

/** @param {Pick<Bridge.Entry, "title" | "sources">} entry */
export const titleOf = (entry) =>
  entry.sources.length ? `${say(entry.title)} · ${entry.sources[0]}` : say(entry.title);

/** @param {string} text */
function search(text) {
  query = text;
  redrawNow();
}

/** @param {(key: string) => void} set */
function suggestions(set) {
  const found = query.trim() ? matches.ask({ query }).shown : null;
  if (!found) return nothing;
  if (!found.length) return hint(t("no_such_problem"));
  /** @param {Bridge.Entry} entry */
  const offer = (entry) =>
    button(html`${say(entry.title)} <small>${entry.sources.join(", ")}</small>`, () => {
      set(entry.key);
      search("");
    });
  return html`<div class="suggestions" role="group" aria-label=${t("matching_problems")}>
    ${found.slice(0, MOST_SUGGESTED).map(offer)}
  </div>`;
}

/** @param {string} chosen a key or an alias @param {Bridge.Description?} described
 * @param {string} none what choosing no problem is called @param {(key: string) => void} set */
export function picker(chosen, described, none, set) {
  const entries = catalogue.ask({}).value ?? [];
  /** @type {import("../../ui/controls.js").Choices} */
  const choices = [
    ["", none],
    ...entries.map((entry) => /** @type {[string, string]} */ ([entry.key, titleOf(entry)])),
    ["custom", t("custom_format")],
  ];
  const key = (chosen && described?.key) || chosen;
  if (!choices.some(([each]) => each === key)) choices.push([key, key]);
  /** @param {KeyboardEvent} event */
  const takeFirst = (event) => {
    const isSearch = event.target instanceof HTMLInputElement && query.trim();
    if (event.key !== "Enter" || event.isComposing || !isSearch) return;
    perform("judges.catalogue", { query }, ([first]) => {
      if (!first) return;
      set(first.key);
      search("");
    });
  };
  return html`<div class="row fields picker" @keydown=${takeFirst}>
      ${select(t("problem"), key, choices, set)}
      ${textField(t("search"), query, search, { type: "search", placeholder: t("search_hint") })}
    </div>
    ${suggestions(set)}`;
}

/** @param {Bridge.Candidate} candidate */
function candidateButton({ key, title, sources, board, output, fault }) {
  const result = fault
    ? html`<span class="fault">${say(fault)}</span>`
    : html`<samp>${output ?? t("not_in_time")}</samp>`;
  const face = html`<b>${say(title)}</b><small>${sources[0]}</small><small>${say(board)}</small>${result}`;
  return button(face, () => choose(key));
}

/** What the `candidates` have in common. @param {Bridge.Candidate[]} candidates */
function headingOf([first, ...others]) {
  if (!first.agrees) return t(first.fault ? "slip_or_other" : "several_fit");
  return t(others.some(({ fault }) => fault) ? "smaller_board" : "several_agree");
}

/** The problems that fit equally well, or nearly fit, side by side. @param {Bridge.Candidate[]} candidates */
export const candidateList = (candidates) =>
  html`<div class="stack" data-testid="judge-candidates">
    <p>${headingOf(candidates)}</p>
    <div class="candidates">${candidates.map(candidateButton)}</div>
  </div>`;

/** The problems that come nearest to an input that fits none. @param {string} input */
export function nearestProblems(input) {
  const near = nearest.ask({ input }).value ?? [];
  const offers = near.map((entry) => button(titleOf(entry), () => choose(entry.key)));
  return near.length
    ? html`<div class="suggestions" role="group" aria-label=${t("nearest_problems")}>
      <p>${t("nearest_problems")}</p>${offers}</div>`
    : nothing;
}

/** @param {import("../../state/store.js").Store} store with `problem`, `base`, `swap` and `row0`
 * @param {Bridge.Description} problem @param {boolean} rises */
export function about(store, problem, rises) {
  const [{ state }, { key }] = [store, problem];
  const restore = () => store.set({ base: "", swap: "0", row0: "" });
  /** @type {[string, string][]} */
  const facts = [
    [t("task"), say(problem.task)],
    [t("input"), say(problem.input)],
    [t("output"), say(problem.output)],
    [t("board"), say(problem.board)],
    [t("coordinates"), say(problem.coordinates)],
    [t("limits"), say(problem.limits)],
    [t("left_open"), say(problem.unsettled)],
    [t("also_known_as"), problem.sources.join(", ")],
  ];
  const bases = Object.entries({ 0: t("from_0"), 1: t("from_1") });
  const switches = () => html`${hint(say(problem.coordinates))}
    <div class="row fields">
      ${select(t("count_from"), String(problem.base), bases, (base) => store.set({ base, problem: key }))}
      ${rowZero(rises ? "bottom" : "top", (row0) => store.set({ row0 }))}
    </div>
    ${flag(t("swap_axes"), store, "swap", { problem: key })}`;
  /** @param {[string, string]} fact */
  const entry = ([term, text]) =>
    text ? html`<dt>${term}</dt><dd>${withCode(text)}</dd>` : nothing;
  const reminder = html`<p class="row remark">
    ${t("switched")} ${say(problem.coordinates)} ${button(t("as_stated"), restore)}
  </p>`;
  return html`${fold("about_problem", () => html`<dl class="facts">${facts.map(entry)}</dl>`)}
    ${fold("coordinates", switches)}${state.base || state.swap === "1" ? reminder : nothing}`;
}
