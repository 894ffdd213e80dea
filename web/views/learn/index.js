// The Learn view: a classroom algorithm at work, step by step.

import { html, nothing } from "lit-html";
import words from "#words/learn.json";
import { preferences } from "../../state/preferences.js";
import {
  button,
  flag,
  fold,
  foldGroup,
  hint,
  segments,
  toggle,
  withCode,
} from "../../ui/controls.js";
import { exportAs } from "../../ui/files.js";
import { keepingInSight } from "../../ui/in-sight.js";
import { Query } from "../../ui/query.js";
import { addWords, t } from "../../words.js";
import { coordinateOptions } from "../editor/options.js";
import { exportRow, pictureExports } from "../pictures.js";
import { placeOf, questionOf, sceneOf, sidesOf } from "../terrain.js";
import { comparison } from "./compare.js";
import { editor } from "./editor.js";
import { listingOf, variablesOf } from "./listing.js";
import { moves, orderControls, rose, takeArrays } from "./order.js";
import { overlayOf } from "./overlay.js";
import { counters, playback, run, solutionOf, solverAnswerOf } from "./playback.js";
import {
  ASKS,
  boardBeforeStrategy,
  chooseLesson,
  chooseStrategy,
  isAwaitingExample,
  isTouring,
  runOf,
  store,
  withExample,
} from "./state.js";
import { structureName, structureOf } from "./structures.js";
import { study } from "./study.js";

addWords(words);

/**
 * @typedef {import("../../board/scene.js").Scene} Scene
 * @typedef {import("../view.js").Screen} Screen
 */

const MOST_STEPS_UNASKED = 1_000_000;

const program = new Query("lessons.listing");
/** The step that a link asks for, until the player has it. @type {number?} */
let opening = null;

/** After a click on a radio button or checkbox, give up its focus, so that the arrows and Space reach the player.
 * @param {MouseEvent} event */
function releaseKeys({ detail, target }) {
  if (detail && target instanceof HTMLInputElement && /radio|checkbox/.test(target.type))
    target.blur();
}

/** @param {State} state */
function syllabus({ lesson }) {
  /** @param {string} name */
  const choice = (name) =>
    html`<label data-sight=${name === lesson ? "" : nothing}><input type="radio" name="lesson"
      .checked=${name === lesson} @change=${() => chooseLesson(name)}
      /><span>${t(/** @type {Key} */ (name))}</span></label>`;
  return html`<div class="segments syllabus" role="radiogroup" aria-label=${t("lesson")}
    @click=${releaseKeys} ${keepingInSight(lesson)}>${Object.keys(ASKS).map(choice)}</div>`;
}

/** @param {State} state */
function switches(state) {
  if (state.lesson === "bfs") return flag(t("mark_when_queued"), store, "marks");
  if (state.lesson !== "warnsdorff") return nothing;
  const isPlain = state.greedy === "0";
  /** @param {boolean} isOn */
  const setPlain = (isOn) => chooseStrategy({ greedy: isOn ? "0" : "1", table: "0" });
  /** @param {boolean} isOn */
  const setTable = (isOn) => chooseStrategy({ greedy: "1", table: isOn ? "1" : "0" });
  /** @param {boolean} isOn */
  const setStubborn = (isOn) => store.set({ backtracks: isOn ? "0" : "1", tours: "1" });
  return html`${toggle(t("strategy_plain"), isPlain, setPlain)}
    ${toggle(t("strategy_table"), !isPlain && state.table === "1", setTable)}
    ${toggle(t("never_backtrack"), state.backtracks === "0", setStubborn)}
    ${button(t("which_least"), () => store.set({ study: "strategies" }))}${boardChange(state)}`;
}

/** Says so if the choice of a strategy has changed the board. @param {State} state */
function boardChange(state) {
  const before = boardBeforeStrategy();
  if (!before || before.board === state.board) return nothing;
  const [old, now] = [before, state].map((each) => sidesOf(each).join("×"));
  const reason = t(state.greedy === "0" ? "board_made_smaller" : "board_made_larger", { old, now });
  return html`<p class="row remark" role="status">${reason}
    ${button(t("keep_board", { old }), () => editor.edit(before))}</p>`;
}

/** The listing, the variables and the structure. A phone has room for one or the other.
 * @param {State} state @param {Scene} scene */
function workings(state, scene) {
  const { frame } = run;
  const { shown } = program.ask({ ...runOf(state), listing: state.listing });
  /** @type {import("../../ui/controls.js").Choices} */
  const panes = [
    ["listing", t("listing")],
    ["structure", frame ? structureName(frame.structure) : "…"],
  ];
  return html`<div class="workings shows-${state.pane}" @click=${releaseKeys}>
    <div class="when-narrow">${segments(t("shown_below"), state.pane, panes, (pane) => store.set({ pane }))}</div>
    ${shown ? listingOf(shown, frame) : nothing}${frame ? [variablesOf(frame), structureOf(frame, scene)] : nothing}
  </div>`;
}

/** @param {State} state @param {Partial<Scene>} drawn */
function exportsOf(state, { isTour, route = [] }) {
  const steps = () =>
    exportAs("horsepath-steps.csv", "lessons.export_steps", {
      ...runOf(state),
      lang: preferences.lang,
    });
  const grid = () =>
    exportAs("horsepath-grid.txt", "tours.export_drawn", {
      ...questionOf(state),
      steps: "",
      route: Array.from(route).join(),
    });
  return html`${pictureExports("horsepath-lesson")}${exportRow(t("steps"), button(t("steps_as_csv"), steps))}
    ${isTour && route.length ? exportRow(t("tour"), button(t("numbered_grid"), grid)) : nothing}`;
}

/** @param {State} state */
function explanation({ lesson }) {
  /** @param {"about" | "why" | "cost" | "pitfall"} part */
  const fact = (part) =>
    html`<dt>${t(part)}</dt><dd>${withCode(t(/** @type {Key} */ (`${part}_${lesson}`)))}</dd>`;
  return html`<dl class="facts">${fact("about")}${fact("why")}${fact("cost")}${fact("pitfall")}
      <dt>${t("keys")}</dt><dd>${t("keys_hint")}</dd></dl>
    <div>${button(t("classic_example"), () => withExample({ order: "" }))}</div>`;
}

/** The controls that change the question. @param {State} state */
function setting(state) {
  const hasGoal = !isTouring(state);
  const startLabel = t(state.lesson === "pawn" ? "horse" : "from"); // there it is the pawn that goes
  return html`${editor.squares(hasGoal ? t("to") : undefined, nothing, startLabel)}${editor.size()}
    ${editor.tools.render(hasGoal ? t("goal") : undefined, false)}`;
}

/** @param {State} state @returns {Screen} */
function studying(state) {
  const { scene, panel, ...map } = { scene: {}, ...study(state) };
  return {
    ...map,
    scene: { ...sceneOf(state), horse: null, ...scene },
    panel: html`${syllabus(state)}<div class="stack study">${panel}</div>`,
    more: html`<div class="stack setting">${editor.size()}</div>
      ${fold("move_order", () => orderControls(state))}${coordinateOptions(store)}`,
  };
}

/** @param {State} state @returns {Screen} */
function watching(state) {
  const { frame } = run;
  const [solverAnswer, isTour] = [solverAnswerOf(state), isTouring(state)];
  const base = { ...sceneOf(state), goal: isTour ? null : placeOf(state, state.to) };
  const route = solutionOf(solverAnswer);
  const drawn = route
    ? { route, isTour, first: Number(isTour) }
    : frame
      ? overlayOf(state, frame)
      : {};
  const order = moves(state).shown;
  const hasOrder = order && state.lesson !== "floyd" && state.lesson !== "pawn";
  return {
    scene: { ...base, ...drawn },
    hands: editor.tools.hands(!isTour),
    under: playback(state, solverAnswer),
    panel: html`${syllabus(state)}${workings(state, base)}
      <div class="figures">
        <div class="stack">
          ${frame ? counters(frame) : nothing}
          <div class="row" @click=${releaseKeys}>${switches(state)}</div>
          ${state.names === "0" ? nothing : hint(withCode(t("counted_from_0")))}
        </div>
        ${hasOrder ? rose(order.steps, base.rises) : nothing}
      </div>`,
    more: html`${fold("about_lesson", () => explanation(state))}
      ${ASKS[state.lesson] === "distance" ? fold("compare", () => comparison(state)) : nothing}
      <div class="stack setting">${setting(state)}</div>
      ${foldGroup(
        "set_up",
        fold("move_order", () => orderControls(state)),
        editor.position.render(),
        coordinateOptions(store),
        fold("export", () => exportsOf(state, drawn)),
      )}`,
  };
}

/** @param {State} state */
const isStudying = (state) => state.lesson === "warnsdorff" && state.study !== "";

/** @type {import("../view.js").View} */
export const view = {
  store,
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
    run.jump(key === "p" ? "pops" : "gains");
    return true;
  },
  follow() {
    if (isStudying(store.state)) run.player.isPlaying = false;
    else run.follow(runOf(store.state), opening, isAwaitingExample());
    opening = null;
  },
  render: () => (isStudying(store.state) ? studying(store.state) : watching(store.state)),
};
