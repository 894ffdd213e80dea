// The Tour view: find one, play one by hand, or have one checked.

import { html, nothing } from "lit-html";
import words from "#words/tour.json";
import { marking } from "../../board/scene.js";
import { fold, foldGroup, hint, pending, ruling } from "../../ui/controls.js";
import { flag, segmentsFor, selectFor, textBoxFor, toggle } from "../../ui/fields.js";
import { Query } from "../../ui/query.js";
import { addWords, say, t } from "../../words.js";
import { Editor } from "../editor/index.js";
import { keyRow, swatch } from "../legend.js";
import { exportButton, exportRow, pictureExports } from "../pictures.js";
import { toLab } from "../signposts.js";
import { isFar, isHuge, placeOf, sceneOf } from "../terrain.js";
import { counting, listing } from "./count.js";
import { finding, found, player, tourIn } from "./find.js";
import { playingByHand } from "./play.js";
import { store, tourQuestion } from "./state.js";

addWords(words);

const MODES = { find: finding, play: playingByHand, check: checking };
const VERDICTS = /** @type {const} */ (["no", "yes", "unknown"]);
const starts = new Query("tours.starts");
const checked = new Query("tours.check");
const editor = new Editor(store, {
  goalKey: "end",
  tool: "horse",
  resets: { seed: "0", nth: "0", moves: "" },
  boardResets: { played: "" },
  goalResets: { closed: "0" },
});

/** @param {State} state @returns {import("./state.js").Mode} */
function checking(state) {
  const query = state.mine.trim()
    ? checked.ask({ ...tourQuestion(state, "anyStart"), text: state.mine })
    : null;
  const { route, isClosed, fault, marked } = query?.value ?? {};
  const shown = query?.shown;
  const remarks = shown?.remarks.map((remark) => hint(say(remark)));
  const verdict = shown && html`${ruling(shown.ok, say(shown.note))}${remarks}`;
  const box = textBoxFor(t("your_tour"), store, "mine", {
    rows: 8,
    markedLine: query?.error?.line,
  });
  return {
    isBusy: query?.status === "working",
    scene: route?.length
      ? { route, fault, isClosed, horse: route[0], marks: marking(marked ?? [], "fault") }
      : {},
    answer: verdict ?? (query ? pending(query) : hint(t("check_tour_hint"))),
    controls: html`${box}${flag(t("any_start"), store, "anyStart")}`,
  };
}

/** @param {State | null | undefined} question */
function exportsOf(question) {
  if (!question) return pictureExports("horsepath-tour");
  /** @param {string} label @param {string} form @param {string} suffix */
  const save = (label, form, suffix) =>
    exportButton(label, `horsepath-tour.${suffix}`, "tours.export", { ...question, form });
  const texts = [save(t("numbered_grid"), "grid", "txt"), save(t("move_list"), "list", "txt")];
  return html`${pictureExports("horsepath-tour", isHuge(question) ? save("SVG", "svg", "svg") : null)}
    ${exportRow(t("tour"), ...texts, save("JSON", "json", "json"))}`;
}

function startsOverlay() {
  const { value } = starts.ask(tourQuestion(store.state));
  if (!value) return { scene: {}, under: pending(starts) };
  /** @param {number} place */
  const tint = (place) => VERDICTS[value[place]];
  const swatches = [swatch("tint-yes", "✓", t("has_tour")), swatch("tint-no", "✕", t("has_none"))];
  if (value.includes(2)) swatches.push(swatch("tint-unknown", "?", t("undecided")));
  return { scene: { tint, route: [], marks: new Map() }, under: keyRow(swatches) };
}

/** Returns the options for the kind of tour. Only "find" can be asked for an open one. @param {State} state */
function tourOptions(state) {
  /** @param {string} label @param {string} closed */
  const option = (label, closed) =>
    toggle(label, state.closed === closed, (isOn) =>
      editor.edit({ closed: isOn ? closed : "0", end: "" }),
    );
  const isFinding = state.mode === "find";
  return html`<div class="row">
    ${option(t("closed"), "1")}${isFinding ? option(t("never_closed"), "never") : nothing}
    ${isFinding && !isFar(state) ? flag(t("which_starts"), store, "starts") : nothing}
  </div>`;
}

function displayChoice() {
  const choices = { both: t("line_and_numbers"), line: t("line_only"), numbers: t("numbers_only") };
  return selectFor(t("show_tour_as"), store, "show", choices);
}

/** @type {import("../view.js").View} */
export const view = {
  takes: () => ({
    position: editor.position.paste,
    ...(store.state.mode === "check" && { text: (mine) => store.edit({ mine }) }),
  }),
  isHuge: () => isHuge(store.state),
  press: (key) => store.state.mode === "find" && player.press(key),

  /** A link holds the moves of the displayed tour, so that it opens the same in every release. */
  get shared() {
    const { state } = store;
    const isCurrent = Object.entries(found.args ?? {}).every(([key, text]) => state[key] === text);
    const tour = state.mode === "find" && isCurrent ? tourIn(found.value) : null;
    return { moves: state.moves || (tour?.moves ?? "") };
  },

  render() {
    const { state } = store;
    const base = sceneOf(state);
    const editing = editor.tools.handlers();
    const mode = MODES[/** @type {keyof typeof MODES} */ (state.mode)](state, base, editing);
    const overlay =
      state.starts === "1" && state.mode === "find" && !isFar(state) ? startsOverlay() : null;
    const handlers = mode.handlers ?? editing;
    const modes = { find: t("find_tour"), play: t("play_yourself"), check: t("check_tour") };
    return {
      scene: {
        ...base,
        goal: isFar(state) ? null : placeOf(state, state.end),
        isTour: true,
        first: 1,
        show: /** @type {"both"} */ (state.show),
        ...mode.scene,
        ...(handlers.held == null && !overlay ? {} : { horse: base.horse }),
        ...overlay?.scene,
      },
      handlers,
      under: (overlay ?? mode).under,
      panel: html`${segmentsFor(t("mode"), store, "mode", modes)}
        <div class="answer" data-testid="answer" aria-live="polite" aria-busy=${mode.isBusy}>${mode.answer}</div>
        ${mode.controls}${editor.squares(t("end"))}${editor.size()}
        ${mode.isBoardFixed ? editor.pieceRule("leg_rule", "legs") : editor.tools.render(t("end"), false)}
        ${tourOptions(state)}`,
      more: [
        html`<p class="onwards">${toLab()}</p>`,
        foldGroup(
          "ask_more",
          fold("count_tours_fold", () => counting(state)),
          fold("all_tours", () => listing(state)),
        ),
        foldGroup(
          "set_up",
          overlay ? nothing : fold("tour_display", displayChoice),
          editor.position.render(),
          fold("other_pieces", editor.steps),
          fold("coordinates", editor.coordinates),
          fold("export", () => exportsOf(overlay ? null : mode.exported)),
        ),
      ],
    };
  },
};
