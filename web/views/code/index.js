// The Code view: what is wrong with my program?

import { html, nothing } from "lit-html";
import codeWords from "#words/code.json";
import judgeWords from "#words/judge.json";
import { fold, foldGroup, hint, listing, pending } from "../../ui/controls.js";
import { segmentsFor } from "../../ui/fields.js";
import { Lazy } from "../../ui/lazy.js";
import { Query } from "../../ui/query.js";
import { addWords, t } from "../../words.js";
import { about, picker } from "../judge/picker.js";
import { pictureExports, sceneOfPicture } from "../pictures.js";
import { EMPTY_SCENE } from "../terrain.js";
import { takeClass } from "./class/offer.js";
import { byHand } from "./hand.js";
import { program, takeProgram } from "./program.js";
import { choose, chosenProblem, rises, store } from "./state.js";

addWords(codeWords, judgeWords);

const classMode = new Lazy(() => import("./class/index.js"));
const described = new Query("judges.describe", {
  onAnswer: ({ key }) => store.renameProblem(key), // a link may give one of its other names
});

/** @returns {import("./state.js").Mode} */
function currentMode() {
  if (store.state.mode !== "class") return store.state.mode === "hand" ? byHand : program;
  return classMode.value ?? { render: () => ({ work: classMode.placeholder(), answer: nothing }) };
}

/** Returns the fold with the command that does what the page does.
 * @param {import("./state.js").Command} command @param {Bridge.Description} problem */
function commandFold({ verb, rest }, { key }) {
  const { base, swap } = store.state;
  const problem = key === "custom" ? "horsepath-format.json" : key;
  const flags = [base && `--base ${base}`, swap === "1" && "--swap-axes"].filter(Boolean);
  const line = ["horsepath", verb, problem, ...flags, rest].join(" ");
  return fold(`${verb}_command`, () => listing(t(`${verb}_command_hint`), line));
}

/** @type {import("../view.js").View} */
export const view = {
  follow: () => currentMode().follow?.(),
  press: (key) => currentMode().press?.(key) ?? false,
  takes: () => ({ program: takeProgram, ...currentMode().takes }),
  drop: takeClass,
  render() {
    const { state } = store;
    const description = state.problem ? described.ask(chosenProblem()).shown : null;
    const parts = currentMode().render(description);
    const { layout, actions, top, work, answer, drawing, scene, under, command } = parts;
    const isWide = layout === "wide";
    const isRising = rises((drawing ?? description)?.rises ?? true);
    const drawn = scene ?? (drawing && sceneOfPicture(drawing, drawing.convention, isRising));
    const exports = drawn ? fold("export", () => pictureExports("horsepath-case")) : nothing;
    const folds = description && [
      about(store, description, isRising),
      command && commandFold(command, description),
    ];
    const modes = { program: t("mode_program"), hand: t("mode_hand"), class: t("mode_class") };
    return {
      layout: layout ?? (under ? "with-player" : ""),
      first: html`<div class="toolbar row">
          <div class="stack">${picker(state.problem, description, t("choose_problem"), choose)}</div>
          ${segmentsFor(t("code_mode"), store, "mode", modes)}
          <div class="row actions">${actions}</div>${top}
        </div>
        <div class="work stack" data-mode=${state.mode} ?data-drawn=${drawn} ?data-wide=${isWide}>${work}</div>`,
      panel: html`${state.problem && described.error ? pending(described) : nothing}${answer}`,
      scene: drawn ?? EMPTY_SCENE,
      under: html`${drawing?.stray.length ? hint(t("stray_shown")) : nothing}
        ${drawing?.isPart ? hint(t(drawing.isUnfinished ? "route_goes_on" : "part_of_board")) : nothing}${under}`,
      more: folds ? foldGroup("this_problem", folds, exports) : exports,
    };
  },
};
