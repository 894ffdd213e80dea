// 马踏棋盘's own question: which strategy, or which order of the moves, backtracks least?

import { html, nothing } from "lit-html";
import { HEAT_LEVELS } from "../../board/scene.js";
import { svgAsPng } from "../../board/snapshot.js";
import { preferences } from "../../state/preferences.js";
import { button, fold, hint, pending } from "../../ui/controls.js";
import { segmentsFor, select, selectFor, unsavedStore } from "../../ui/fields.js";
import { download } from "../../ui/files.js";
import { perform } from "../../ui/notices.js";
import { Query } from "../../ui/query.js";
import { say, t } from "../../words.js";
import { legend } from "../legend.js";
import { exportButton, exportRow } from "../pictures.js";
import { horseMoved, nameAt, questionOf, sceneOf, sidesOf, squareOf } from "../terrain.js";
import { editor, presetChoice, STRATEGIES, strategyOf, syllabus } from "./choosing.js";
import { orderControls } from "./order.js";
import { store } from "./state.js";
import { tableOf } from "./structures.js";

const LIMITS = [1e3, 1e4, 1e5, 1e6, 1e7];
/** A cell of the map is its level of colour times this, plus the index of its start. */
const A_LEVEL = 10_000;

const compared = new Query("lessons.study");
/** Which entry's map is on the board, for each kind of study. */
const shownOnMap = unsavedStore({ strategies: "2", orders: "0" });

const studyQuestion = () => ({
  ...questionOf(store.state, "order", "limit"),
  ordersFor: store.state.study === "orders" ? strategyOf(store.state) : "",
});

/** Returns the board with a count on each start. A click watches the lesson from there.
 * @param {State} state @param {Bridge.BacktrackStudy} value @param {Bridge.StudyEntry} entry */
function mapOf(state, { starts }, { pops, strategy, steps, preset }) {
  const scene = { ...sceneOf(state), horse: null, most: (HEAT_LEVELS - 1) * A_LEVEL };
  const cells = new Int32Array(scene.rows * scene.cols).fill(-1);
  for (const [at, place] of starts.entries()) cells[place] = pops[at].level * A_LEVEL + at;
  const cellText = (/** @type {number} */ cell) => pops[cell % A_LEVEL].sign;
  const watching = { ...STRATEGIES[strategy], order: preset ?? steps, backtracks: "1", study: "" };
  /** @param {number} place */
  const pick = (place) => {
    const edit = () => editor.edit({ ...horseMoved(state, squareOf(state, place)), ...watching });
    if (cells[place] >= 0) store.navigate(edit);
  };
  return { scene: { ...scene, cells, cellText }, handlers: { pick } };
}

/** @param {State} state @param {Bridge.BacktrackStudy} value @param {Bridge.StudyEntry} shown */
function summary(state, { entries, verdict }, shown) {
  const rows = entries.map(({ title, total, most, clean, cut }, at) => {
    const show = () => shownOnMap.set({ [state.study]: String(at) });
    const choice = html`<label class="toggle"><input type="radio" name="entry" .checked=${entries[at] === shown}
      @change=${show} />${say(title)}</label>`;
    return [choice, say(total), say(most), clean, cut];
  });
  const heads = [t("on_the_map"), t("pops_in_all"), t("pops_most"), t("pops_clean"), t("pops_cut")];
  return html`<p class="sentence" role="status" data-testid="least"><strong>${say(verdict)}</strong></p>
    <div class="scroller" data-testid="rivals">${tableOf(heads, rows, entries.indexOf(shown))}</div>`;
}

/** @param {State} state @param {Bridge.BacktrackStudy} value */
function everyStart(state, { starts, entries }) {
  const heads = [t("from"), ...entries.map(({ title }) => say(title))];
  const counts = (/** @type {number} */ at) => entries.map(({ pops }) => say(pops[at].words));
  const rows = starts.map((place, at) => [nameAt(state, place), ...counts(at)]);
  return html`<div class="scroller frames" tabindex="0" data-testid="starts">${tableOf(heads, rows)}</div>`;
}

function exports() {
  /** @param {string} form */
  const asked = (form) => ({ ...studyQuestion(), form, lang: preferences.lang });
  /** @param {string} form */
  const save = (form) =>
    exportButton(form.toUpperCase(), `horsepath-pops.${form}`, "lessons.export", asked(form));
  /** @param {Blob} file */
  const saveAsPng = async (file) =>
    download("horsepath-pops.png", await svgAsPng(await file.text()));
  const png = button("PNG", () => perform("lessons.export", asked("svg"), saveAsPng));
  return exportRow(t("export"), save("csv"), png, save("svg"));
}

/** Returns the choices of what is compared, what is held constant, and the limit. @param {State} state */
function controls(state) {
  const studies = { strategies: t("study_strategies"), orders: t("study_orders") };
  const strategies = Object.keys(STRATEGIES).map((name) => [
    name,
    t(/** @type {Key} */ (`strategy_${name}`)),
  ]);
  const limits = LIMITS.map((n) => [n, t("n_pops", { n: n.toLocaleString("en") })]);
  const strategy = select(t("strategy"), strategyOf(state), strategies, (name) =>
    store.set(STRATEGIES[name]),
  );
  const isAssigned = sidesOf(state).join() === "8,8" && !state.holes && !state.pieces;
  const assign = () => editor.edit({ board: "8x8", from: "0,0", holes: "", pieces: "" });
  return html`<div class="row spread">
      ${segmentsFor(t("compared"), store, "study", studies)}
      ${button(t("back_to_lesson"), () => store.set({ study: "" }))}
    </div>
    <div class="row fields">
      ${state.study === "orders" ? strategy : presetChoice(state, t("move_order"))}
      ${selectFor(t("cut_off_past"), store, "limit", Object.fromEntries(limits))}
    </div>
    ${isAssigned ? nothing : html`<div>${button(t("use_8x8"), assign)}</div>`}`;
}

/** Returns the screen while a study is open. @param {State} state @returns {import("../view.js").Screen} */
export function studying(state) {
  const { value } = compared.ask(studyQuestion());
  /** @param {Markup} results */
  const panel = (results) =>
    html`${syllabus(state)}<div class="stack study">${controls(state)}${results}</div>`;
  const more = html`<div class="stack setting">${editor.size()}</div>
    ${fold("move_order", () => orderControls(state))}${fold("coordinates", editor.coordinates)}`;
  if (!value) return { scene: sceneOf(state), panel: panel(pending(compared)), more };
  const entry = value.entries[Number(shownOnMap.state[state.study])] ?? value.entries[0];
  return {
    ...mapOf(state, value, entry),
    under: html`<div class="narration stack"><p class="sentence">${t("pops_map", { name: say(entry.title) })}</p>
      ${legend("0", t("pops_cut"))}${hint(entry.steps.replaceAll(")(", ") ("))}
      ${value.key.map((note) => hint(say(note)))}${hint(t("pops_hint"))}</div>`,
    panel: panel(html`${summary(state, value, entry)}${hint(t("about_strategies"))}
      ${exports()}${fold("every_start", () => everyStart(state, value))}`),
    more,
  };
}
