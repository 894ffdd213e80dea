// 马踏棋盘's own question: which strategy, or which order of the moves, backtracks least?

import { html, nothing } from "lit-html";
import { HEAT_LEVELS } from "../../board/scene.js";
import { svgAsPng } from "../../board/snapshot.js";
import { preferences } from "../../state/preferences.js";
import { button, fold, hint, pending, segments, select } from "../../ui/controls.js";
import { download, exportAs } from "../../ui/files.js";
import { perform } from "../../ui/notices.js";
import { Query } from "../../ui/query.js";
import { redrawNow } from "../../ui/redraw.js";
import { say, t } from "../../words.js";
import { exportRow, legend } from "../pictures.js";
import { horseMoved, nameAt, questionOf, sceneOf, sidesOf, squareOf } from "../terrain.js";
import { editor, STRATEGIES, strategyOf } from "./choosing.js";
import { presetChoice } from "./order.js";
import { store } from "./state.js";

/** @typedef {import("../../ui/controls.js").Choices} Choices */

const LIMITS = [1e3, 1e4, 1e5, 1e6, 1e7];
/** A cell of the map is its level of colour times this, plus the index of its start. */
const A_LEVEL = 10_000;

const compared = new Query("backtracks.study");
/** Which entry's map is on the board, for each kind of study. @type {Record<string, number>} */
const shownOnMap = { strategies: 2, orders: 0 };

/** @param {State} state */
const studyOf = (state) => questionOf(state, "study", "order", "greedy", "table", "limit");

/** @param {State} state @param {Bridge.BacktrackStudy} value @param {Bridge.StudyEntry} entry */
function mapOf(state, { starts }, { pops, watching }) {
  const { rows, cols } = sceneOf(state);
  const cells = new Int32Array(rows * cols).fill(-1);
  starts.forEach((place, at) => {
    cells[place] = pops[at].level * A_LEVEL + at;
  });
  /** @param {number} cell */
  const cellText = (cell) => pops[cell % A_LEVEL].sign;
  /** @param {number} place */
  const pick = (place) =>
    cells[place] >= 0 &&
    store.navigate(() =>
      editor.edit({ ...horseMoved(state, squareOf(state, place)), ...watching, study: "" }),
    );
  return { scene: { cells, cellText, most: (HEAT_LEVELS - 1) * A_LEVEL }, hands: { pick } };
}

/** @param {State} state @param {Bridge.BacktrackStudy} value @param {Bridge.StudyEntry} shown */
function summary(state, { entries, verdict }, shown) {
  /** @param {Bridge.StudyEntry} entry @param {number} at */
  const line = (entry, at) => {
    const show = () => {
      shownOnMap[state.study] = at;
      redrawNow();
    };
    return html`<tr class=${entry === shown ? "top" : nothing}>
      <th scope="row"><label class="toggle"><input type="radio" name="rival" .checked=${entry === shown}
        @change=${show} />${say(entry.title)}</label></th>
      <td>${say(entry.total)}</td><td>${say(entry.most)}</td><td>${entry.clean}</td><td>${entry.cut}</td>
    </tr>`;
  };
  /** @type {Key[]} */
  const heads = ["on_the_map", "pops_in_all", "pops_most", "pops_clean", "pops_cut"];
  return html`<p class="sentence" role="status" data-testid="least"><strong>${say(verdict)}</strong></p>
    <div class="rivals"><table class="chart" data-testid="rivals">
      <thead><tr>${heads.map((key) => html`<th>${t(key)}</th>`)}</tr></thead>
      <tbody>${entries.map(line)}</tbody>
    </table></div>`;
}

/** @param {State} state @param {Bridge.BacktrackStudy} value */
function everyStart(state, { starts, entries }) {
  /** @param {number} place @param {number} at */
  const line = (place, at) =>
    html`<tr><th scope="row">${nameAt(state, place)}</th>
      ${entries.map(({ pops }) => html`<td>${say(pops[at].words)}</td>`)}</tr>`;
  return html`<div class="scroller" tabindex="0"><table class="frames" data-testid="starts">
    <thead><tr><th>${t("from")}</th>${entries.map(({ title }) => html`<th>${say(title)}</th>`)}</tr></thead>
    <tbody>${starts.map(line)}</tbody>
  </table></div>`;
}

/** @param {State} state */
function exportsOf(state) {
  const question = { ...studyOf(state), lang: preferences.lang };
  const savePng = () =>
    perform("backtracks.export_svg", question, async (file) =>
      download("horsepath-pops.png", await svgAsPng(await file.text())),
    );
  return exportRow(
    t("export"),
    button("CSV", () => exportAs("horsepath-pops.csv", "backtracks.export_csv", question)),
    button("PNG", savePng),
    button("SVG", () => exportAs("horsepath-pops.svg", "backtracks.export_svg", question)),
  );
}

/** Returns the choices of what is compared, what is held constant, and the limit. @param {State} state */
function controls(state) {
  const studies = Object.entries({ strategies: t("study_strategies"), orders: t("study_orders") });
  /** @type {Choices} */
  const strategies = Object.keys(STRATEGIES).map((name) => [
    name,
    t(/** @type {Key} */ (`strategy_${name}`)),
  ]);
  /** @type {Choices} */
  const limits = LIMITS.map((n) => [String(n), t("n_pops", { n: n.toLocaleString("en") })]);
  const strategy = select(t("strategy"), strategyOf(state), strategies, (name) =>
    store.set(STRATEGIES[name]),
  );
  const isAssigned = sidesOf(state).join() === "8,8" && !state.holes && !state.pieces;
  const assign = () => editor.edit({ board: "8x8", from: "0,0", holes: "", pieces: "" });
  return html`<div class="row spread">
      ${segments(t("compared"), state.study, studies, (study) => store.set({ study }))}
      ${button(t("back_to_lesson"), () => store.set({ study: "" }))}
    </div>
    <div class="row fields">
      ${state.study === "orders" ? strategy : presetChoice(state, t("move_order"), t("order_assigned"))}
      ${select(t("cut_off_past"), state.limit, limits, (limit) => store.set({ limit }))}
    </div>
    ${isAssigned ? nothing : html`<div>${button(t("use_8x8"), assign)}</div>`}`;
}

/** Returns the parts of the screen while a study is open. @param {State} state */
export function study(state) {
  const { value } = compared.ask(studyOf(state));
  if (!value) return { panel: html`${controls(state)}${pending(compared)}` };
  const entry = value.entries[shownOnMap[state.study]] ?? value.entries[0];
  return {
    ...mapOf(state, value, entry),
    under: html`<div class="narration stack"><p class="sentence">${t("pops_map", { name: say(entry.title) })}</p>
      ${legend("0", t("pops_cut"))}${hint(entry.order)}
      ${value.key.map((note) => hint(say(note)))}${hint(t("pops_hint"))}</div>`,
    panel: html`${controls(state)}${summary(state, value, entry)}${hint(t("about_strategies"))}
      ${exportsOf(state)}${fold("every_start", () => everyStart(state, value))}`,
  };
}
