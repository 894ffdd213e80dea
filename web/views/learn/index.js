// The Learn view: a classroom algorithm at work, step by step.

import { html, nothing } from "lit-html";
import words from "#words/learn.json";
import { marking } from "../../board/scene.js";
import { preferences } from "../../state/preferences.js";
import { button, fold, foldGroup, hint, pending, withCode } from "../../ui/controls.js";
import { segmentsFor } from "../../ui/fields.js";
import { Query } from "../../ui/query.js";
import { addWords, say, t } from "../../words.js";
import { exportButton, exportRow, pictureExports } from "../pictures.js";
import { placeOf, questionOf, sceneOf } from "../terrain.js";
import { editor, releaseKeys, switches, syllabus } from "./choosing.js";
import { listingOf, variablesOf } from "./listing.js";
import { moves, orderControls, rose, takeArrays } from "./order.js";
import { counters, JUMPS, playback, solutionOf, solverAnswerOf } from "./playback.js";
import * as run from "./run.js";
import { ASKS, exampleOf, isStudying, isTouring, runOf, store } from "./state.js";
import { structureOf, tableOf } from "./structures.js";
import { studying } from "./study.js";

addWords(words);

const MOST_STEPS_UNASKED = 1_000_000;
const TOO_LONG = 100_000; // to write on a square; the drawn table has it in full

const program = new Query("lessons.listing");
const compared = new Query("lessons.compare");
/** The step that a link asks for, until the player has it. @type {number?} */
let opening = null;

/** Returns what a step looks like on the board.
 * @param {State} state @param {Bridge.Frame} frame @returns {Partial<Scene>} */
function overlayOf(state, { route, cells, here, pair, tinted, event }) {
  const current = here === null ? [] : [here];
  if (isTouring(state)) {
    const marks = event === "dead_end" ? marking(current, "fault") : undefined;
    return { route, isTour: true, first: 1, horse: route.at(-1), marks };
  }
  const marks = new Map([...marking(pair, "better"), ...marking(current, "ring")]);
  if (state.lesson === "dfs-bound") return { route, marks };
  const isTinted = new Set(tinted);
  /** @type {Scene["tint"]} */
  const tint = (place) => (isTinted.has(place) ? "one" : undefined);
  if (state.lesson !== "pawn") return { route, marks, cells, tint, most: Math.max(7, ...cells) };
  return { marks, cells, tint, cellText: (count) => (count < TOO_LONG ? String(count) : "…") };
}

/** Returns a table of the distance lessons on this question: equal answers, very unequal work. @param {State} state */
function comparison(state) {
  const efforts = compared.ask(questionOf(state, "to", "order")).value;
  if (!efforts) return pending(compared);
  const most = Math.max(...efforts.map(({ work }) => work));
  const rows = efforts.map(({ lesson, answer, outcome, counter, work }) => {
    const result = answer === null ? say(outcome) : t("moves", { n: answer });
    const bar = () => html`<progress aria-hidden="true" value=${work} max=${most}></progress><br />
      ${work.toLocaleString("en")} <small>${t(/** @type {Key} */ (`count_${counter}`))}</small>`;
    return [t(/** @type {Key} */ (lesson)), result, counter && bar()];
  });
  return html`<div data-testid="comparison">${tableOf([t("algorithm"), t("answer"), t("work")], rows)}</div>`;
}

/** Returns the listing, the variables and the data structure. A phone shows the listing or the structure.
 * @param {State} state @param {Scene} scene */
function workings(state, scene) {
  const { frame } = run;
  const { shown } = program.ask({ ...runOf(state), listing: state.listing });
  const structure = frame ? t(`structure_${frame.structure.kind}`) : "…";
  return html`<div class="workings shows-${state.pane}" @click=${releaseKeys}>
    <div class="when-narrow">${segmentsFor(t("shown_below"), store, "pane", { listing: t("listing"), structure })}</div>
    ${shown ? listingOf(shown, frame) : nothing}${frame ? [variablesOf(frame), structureOf(frame, scene)] : nothing}
  </div>`;
}

/** @param {State} state @param {Partial<Scene>} drawn */
function exportsOf(state, { isTour, route = [] }) {
  const lesson = { ...runOf(state), form: "steps", lang: preferences.lang };
  const tour = { ...questionOf(state), steps: "", route: Array.from(route).join() };
  const steps = exportButton(t("steps_as_csv"), "horsepath-steps.csv", "lessons.export", lesson);
  const grid = exportButton(t("numbered_grid"), "horsepath-grid.txt", "tours.export_drawn", tour);
  return html`${pictureExports("horsepath-lesson")}${exportRow(t("steps"), steps)}
    ${isTour && route.length ? exportRow(t("tour"), grid) : nothing}`;
}

function explanation() {
  /** @param {"about" | "why" | "cost" | "pitfall"} part */
  const fact = (part) =>
    html`<dt>${t(part)}</dt><dd>${withCode(t(/** @type {Key} */ (`${part}_${store.state.lesson}`)))}</dd>`;
  return html`<dl class="facts">${fact("about")}${fact("why")}${fact("cost")}${fact("pitfall")}
      <dt>${t("keys")}</dt><dd>${t("keys_hint")}</dd></dl>
    <div>${button(t("classic_example"), () => store.edit({ ...exampleOf(store.state), order: "" }))}</div>`;
}

/** @param {State} state @returns {import("../view.js").Screen} */
function watching(state) {
  const { frame } = run;
  const [solverAnswer, isTour] = [solverAnswerOf(state), isTouring(state)];
  const base = { ...sceneOf(state), goal: isTour ? null : placeOf(state, state.to) };
  const route = solutionOf(solverAnswer);
  const step = frame ? overlayOf(state, frame) : {};
  const drawn = route ? { route, isTour, first: Number(isTour) } : step;
  const startLabel = t(state.lesson === "pawn" ? "horse" : "from"); // That horse stands still.
  const order = moves(state).shown;
  const hasOrder = order && state.lesson !== "floyd" && state.lesson !== "pawn";
  return {
    scene: { ...base, ...drawn },
    handlers: editor.tools.handlers(!isTour),
    under: playback(state, solverAnswer),
    panel: html`${syllabus(state)}${workings(state, base)}
      <div class="figures">
        <div class="stack">
          ${frame ? counters(frame) : nothing}
          <div class="row" @click=${releaseKeys}>${switches(state)}</div>
          ${state.names === "0" ? nothing : hint(withCode(t("counted_from_0")))}
        </div>
        ${hasOrder ? rose(order, base.rises) : nothing}
      </div>`,
    more: html`${fold("about_lesson", explanation)}
      ${ASKS[state.lesson] === "distance" ? fold("compare", () => comparison(state)) : nothing}
      <div class="stack setting">${editor.squares(isTour ? undefined : t("to"), nothing, startLabel)}
        ${editor.size()}${editor.tools.render(isTour ? undefined : t("goal"), false)}</div>
      ${foldGroup(
        "set_up",
        fold("move_order", () => orderControls(state)),
        editor.position.render(),
        fold("coordinates", editor.coordinates),
        fold("export", () => exportsOf(state, drawn)),
      )}`,
  };
}

/** @type {import("../view.js").View} */
export const view = {
  takes: () => ({ arrays: takeArrays, position: editor.position.paste }),
  arrive({ step }) {
    opening = Number(step);
  },
  isHuge: () => (opening ?? 0) > MOST_STEPS_UNASKED,
  get shared() {
    const { at } = run.player;
    return { step: String(opening ?? (at === Infinity ? (run.frame?.at ?? 0) : at)) };
  },
  press(key) {
    if (isStudying(store.state)) return false;
    if (key !== "p" && key !== "i") return run.player.press(key);
    const events = Object.values(JUMPS[store.state.lesson])[key === "p" ? 0 : 1];
    if (events) run.jump(events);
    return true;
  },
  follow() {
    if (isStudying(store.state)) run.player.isPlaying = false;
    else run.follow(runOf(store.state), opening);
    opening = null;
  },
  render: () => (isStudying(store.state) ? studying(store.state) : watching(store.state)),
};
