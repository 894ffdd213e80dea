// The Code view: what is wrong with my program?

import { html, nothing } from "lit-html";
import codeWords from "#words/code.json";
import judgeWords from "#words/judge.json";
import { fold, foldGroup, hint, pending, segments } from "../../ui/controls.js";
import { Lazy } from "../../ui/lazy.js";
import { Query } from "../../ui/query.js";
import { addWords, t } from "../../words.js";
import { about, picker } from "../judge/picker.js";
import { problemOf } from "../judge/state.js";
import { pictureExports, sceneOfPicture } from "../pictures.js";
import { EMPTY_SCENE } from "../terrain.js";
import { entriesOf, isClass } from "./class/offer.js";
import { byHand } from "./hand.js";
import { program, takeProgram } from "./program.js";
import { choose, rises, store } from "./state.js";

addWords(codeWords, judgeWords);

const classMode = new Lazy(() => import("./class/index.js"));
const described = new Query("judges.describe", {
  onAnswer: ({ key }) => store.renameProblem(key), // a link may give one of its other names
});

/** @returns {import("./mode.js").Mode} */
function currentMode() {
  if (store.state.mode !== "class") return store.state.mode === "hand" ? byHand : program;
  return classMode.value ?? { render: () => ({ work: classMode.placeholder(), answer: nothing }) };
}

/** Take what is dropped as a class, unless it is one file for another mode. @param {DataTransfer} dropped */
function takeClass(dropped) {
  const entries = entriesOf(dropped);
  if (!isClass(entries) && store.state.mode !== "class") return false;
  store.set({ mode: "class" });
  classMode.load().then((loaded) => loaded?.take(entries));
  return true;
}

/** Returns the name by which the styles know how the screen is arranged. @param {import("./mode.js").Parts} parts */
function layoutOf({ isWide, top, under }) {
  if (isWide) return "wide";
  if (top) return "with-bar";
  return under && under !== nothing ? "with-player" : "";
}

/** @type {import("../view.js").View} */
export const view = {
  follow: () => currentMode().follow?.(),
  press: (key) => currentMode().press?.(key) ?? false,
  takes: () => ({ program: takeProgram, ...currentMode().takes }),
  drop: takeClass,
  render() {
    const { state } = store;
    const problem = problemOf(state, state.problem);
    const description = state.problem ? described.ask(problem).shown : null;
    const parts = currentMode().render({ state, problem, description });
    const { actions, top, work, isWide, answer, drawing, scene, under, more } = parts;
    const isRising = rises(description?.rises ?? true);
    const drawn = scene ?? (drawing && sceneOfPicture(drawing, drawing.convention, isRising));
    const exports = drawn ? fold("export", () => pictureExports("horsepath-case")) : nothing;
    const modes = { program: t("mode_program"), hand: t("mode_hand"), class: t("mode_class") };
    return {
      layout: layoutOf(parts),
      first: html`<div class="toolbar row">
          <div class="stack">${picker(state.problem, description, t("choose_problem"), choose)}</div>
          ${segments(t("code_mode"), state.mode, Object.entries(modes), (mode) => store.set({ mode }))}
          <div class="row actions">${actions}</div>${top}
        </div>
        <div class="work stack" data-mode=${state.mode} ?data-drawn=${drawn} ?data-wide=${isWide}>${work}</div>`,
      panel: html`${state.problem && described.error ? pending(described) : nothing}${answer}`,
      scene: drawn ?? EMPTY_SCENE,
      under: html`${drawing?.stray.length ? hint(t("stray_shown")) : nothing}
        ${drawing?.isPart ? hint(t(drawing.isUnfinished ? "route_goes_on" : "part_of_board")) : nothing}${under}`,
      more: description
        ? foldGroup("this_problem", about(store, description, isRising), more, exports)
        : [more, exports],
    };
  },
};
