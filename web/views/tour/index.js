// The Tour view: find one, play one by hand, or have one checked.

import { html, nothing } from "lit-html";
import words from "#words/tour.json";
import {
  button,
  flag,
  fold,
  foldGroup,
  pending,
  segments,
  select,
  toggle,
} from "../../ui/controls.js";
import { exportAs } from "../../ui/files.js";
import { Query } from "../../ui/query.js";
import { addWords, t } from "../../words.js";
import { coordinateOptions, stepOptions } from "../editor/options.js";
import { exportRow, pictureExports, swatch } from "../pictures.js";
import { toLab } from "../signposts.js";
import { isFar, isHuge, placeOf, sceneOf } from "../terrain.js";
import { checking } from "./check.js";
import { counting, listing } from "./count.js";
import { editor } from "./editor.js";
import { finding, found, player, tourIn } from "./find.js";
import { playingByHand } from "./play.js";
import { store, tourQuestion } from "./state.js";

addWords(words);

const MODES = { find: finding, play: playingByHand, check: checking };
const VERDICTS = /** @type {const} */ (["no", "yes", "unknown"]);
const starts = new Query("tours.starts");

/** @param {State | null | undefined} question */
function exportsOf(question) {
  if (!question) return pictureExports("horsepath-tour");
  /** @param {string} form @param {string} suffix */
  const saving = (form, suffix) => () =>
    exportAs(`horsepath-tour.${suffix}`, "tours.export", { ...question, form });
  const forms = [
    button(t("numbered_grid"), saving("grid", "txt")),
    button(t("move_list"), saving("list", "txt")),
    button("JSON", saving("json", "json")),
  ];
  return html`${pictureExports("horsepath-tour", isHuge(question) ? saving("svg", "svg") : undefined)}
    ${exportRow(t("tour"), ...forms)}`;
}

/** @param {State} state */
function startsOverlay(state) {
  const { value } = starts.ask(tourQuestion(state));
  if (!value) return { scene: {}, under: pending(starts) };
  return {
    scene: {
      tint: (/** @type {number} */ place) => VERDICTS[value[place]],
      route: [],
      marks: new Map(),
    },
    under: html`<p class="legend">
      ${swatch("tint-yes", "✓", t("has_tour"))}${swatch("tint-no", "✕", t("has_none"))}
      ${value.includes(2) ? swatch("tint-unknown", "?", t("undecided")) : nothing}
    </p>`,
  };
}

/** What kind of tour is wanted. Only the finder can be asked for an open one. @param {State} state */
function wishes(state) {
  /** @param {string} label @param {string} closed */
  const wish = (label, closed) =>
    toggle(label, state.closed === closed, (isOn) =>
      editor.edit({ closed: isOn ? closed : "0", end: "" }),
    );
  const isFinding = state.mode === "find";
  return html`<div class="row">
    ${wish(t("closed"), "1")}${isFinding ? wish(t("never_closed"), "never") : nothing}
    ${isFinding && !isFar(state) ? flag(t("which_starts"), store, "starts") : nothing}
  </div>`;
}

/** @param {State} state */
function displayChoice(state) {
  /** @type {import("../../ui/controls.js").Choices} */
  const choices = [
    ["both", t("line_and_numbers")],
    ["line", t("line_only")],
    ["numbers", t("numbers_only")],
  ];
  return select(t("show_tour_as"), state.show, choices, (show) => store.set({ show }));
}

/** @type {import("../view.js").View} */
export const view = {
  store,
  takes: () => ({
    position: editor.position.paste,
    ...(store.state.mode === "check" && { text: (mine) => store.edit({ mine }) }),
  }),
  isHuge: () => isHuge(store.state),
  press: (key) => store.state.mode === "find" && player.press(key),

  /** A link holds the moves of the tour on show, so that it opens the same in every release. */
  get shared() {
    const { state } = store;
    const isCurrent = Object.entries(found.args ?? {}).every(
      ([key, value]) => state[key] === value,
    );
    return {
      moves:
        state.moves || (state.mode === "find" && isCurrent && tourIn(found.value)?.moves) || "",
    };
  },

  render() {
    const { state } = store;
    const base = sceneOf(state);
    const mode = MODES[/** @type {keyof typeof MODES} */ (state.mode)](state, base);
    const overlay =
      state.starts === "1" && state.mode === "find" && !isFar(state) ? startsOverlay(state) : null;
    const hands = mode.hands ?? editor.tools.hands();
    const show = /** @type {"both"} */ (state.show);
    return {
      scene: {
        ...base,
        goal: isFar(state) ? null : placeOf(state, state.end),
        isTour: true,
        first: 1,
        show,
        ...mode.scene,
        ...(hands.held == null && !overlay ? {} : { horse: base.horse }),
        ...overlay?.scene,
      },
      hands,
      under: (overlay ?? mode).under,
      panel: html`
        ${segments(
          t("mode"),
          state.mode,
          [
            ["find", t("find_tour")],
            ["play", t("play_yourself")],
            ["check", t("check_tour")],
          ],
          (each) => store.set({ mode: each }),
        )}
        <div class="answer" data-testid="answer" aria-live="polite" aria-busy=${mode.isBusy}>${mode.answer}</div>
        ${mode.controls}${editor.squares(t("end"))}${editor.size()}
        ${mode.isBoardFixed ? editor.tools.legRule() : editor.tools.render(t("end"), false)}${wishes(state)}`,
      more: [
        html`<p class="onwards">${toLab()}</p>`,
        foldGroup(
          "ask_more",
          fold("count_tours_fold", () => counting(state)),
          fold("all_tours", () => listing(state)),
        ),
        foldGroup(
          "set_up",
          overlay ? nothing : fold("tour_display", () => displayChoice(state)),
          editor.position.render(),
          stepOptions(editor),
          coordinateOptions(store),
          fold("export", () => exportsOf(overlay ? null : mode.exported)),
        ),
      ],
    };
  },
};
