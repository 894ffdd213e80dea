// The Code view: what is wrong with my program?

import { html, nothing } from "lit-html";
import codeWords from "#words/code.json";
import judgeWords from "#words/judge.json";
import { fold, foldGroup, hint, pending, segments } from "../../ui/controls.js";
import { Query } from "../../ui/query.js";
import { addWords, t } from "../../words.js";
import { about, picker } from "../judge/picker.js";
import { problemOf } from "../judge/state.js";
import { pictureExports, sceneOfPicture } from "../pictures.js";
import { EMPTY_SCENE } from "../terrain.js";
import { byHand } from "./hand.js";
import { marker, takeClass } from "./marker.js";
import { program, takeProgram } from "./program.js";
import { choose, store } from "./state.js";

addWords(codeWords, judgeWords);

/** Each is also in the pattern of `mode` in state.js, and has the words `mode_NAME`.
 * @type {Record<string, import("./mode.js").Mode>} */
const MODES = { program, hand: byHand, class: marker };

const described = new Query("judges.describe", {
  onAnswer: ({ key }) => store.renameProblem(key), // a link may give one of its other names
});

function modeSwitch() {
  /** @type {import("../../ui/controls.js").Choices} */
  const choices = Object.keys(MODES).map((name) => [
    name,
    t(/** @type {"mode_hand"} */ (`mode_${name}`)),
  ]);
  return segments(t("code_mode"), store.state.mode, choices, (mode) => store.set({ mode }));
}

/** @type {import("../view.js").View} */
export const view = {
  store,
  follow: () => MODES[store.state.mode].follow?.(),
  press: (key) => MODES[store.state.mode].press?.(key) ?? false,
  takes: () => ({ program: takeProgram, ...MODES[store.state.mode].takes }),
  drop: takeClass,
  render() {
    const { state } = store;
    const problem = problemOf(state, state.problem);
    const description = state.problem ? described.ask(problem).shown : null;
    const { actions, top, work, isWide, answer, drawing, scene, under, more } = MODES[
      state.mode
    ].render({
      state,
      problem,
      description,
    });
    const rises = state.row0 ? state.row0 === "bottom" : (description?.rises ?? true);
    const exports =
      drawing || scene ? fold("export", () => pictureExports("horsepath-case")) : nothing;
    return {
      layout: isWide ? "wide" : top ? "with-bar" : under && under !== nothing ? "with-player" : "",
      first: html`<div class="toolbar">
          <div class="stack">${picker(state.problem, description, t("choose_problem"), choose)}</div>${modeSwitch()}
          <div class="row actions">${actions}</div>${top}
        </div>
        <div class="work stack" data-mode=${state.mode} ?data-drawn=${drawing ?? scene}
          ?data-wide=${isWide}>${work}</div>`,
      panel: html`${state.problem && described.error ? pending(described) : nothing}${answer}`,
      scene: scene ?? (drawing ? sceneOfPicture(drawing, drawing.convention, rises) : EMPTY_SCENE),
      under: html`${drawing?.stray.length ? hint(t("stray_shown")) : nothing}
        ${drawing?.isPart ? hint(t(drawing.isUnfinished ? "route_goes_on" : "part_of_board")) : nothing}${under}`,
      more: description
        ? foldGroup("this_problem", about(store, description, rises), more ?? nothing, exports)
        : html`${more}${exports}`,
    };
  },
};
