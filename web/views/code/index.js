// The Code view: what is wrong with my program?

import { html, nothing } from "lit-html";
import codeWords from "#words/code.json";
import judgeWords from "#words/judge.json";
import {
  button,
  fold,
  foldGroup,
  hint,
  pending,
  progressBar,
  segments,
} from "../../ui/controls.js";
import { Query } from "../../ui/query.js";
import { redrawNow } from "../../ui/redraw.js";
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

/** The mode for marking a class is fetched when it is first wanted. It is null if that failed.
 * @type {typeof import("./class/index.js") | null | undefined} */
let classMode;
/** @type {Promise<void> | undefined} */
let loading;

function loadClassMode() {
  loading ??= import("./class/index.js")
    .catch(() => null)
    .then((loaded) => {
      classMode = loaded;
      redrawNow();
    });
  return loading;
}

/** Takes what is dropped as a class, unless it is one file for another mode. @param {DataTransfer} dropped */
function takeClass(dropped) {
  const entries = entriesOf(dropped);
  if (!isClass(entries) && store.state.mode !== "class") return false;
  store.set({ mode: "class" });
  loadClassMode().then(() => classMode?.take(entries));
  return true;
}

/** @type {import("./mode.js").Mode} */
const awaitingClassMode = {
  follow: loadClassMode,
  render() {
    // A browser remembers that a module could not be fetched, so only a reload tries again.
    const retry = button(t("retry"), () => location.reload());
    const failure = html`<p class="row error" role="alert">${t("class_not_loaded")} ${retry}</p>`;
    return { work: classMode === null ? failure : progressBar(null), answer: nothing };
  },
};

/** Each is also in the pattern of `mode` in state.js, and has the words `mode_NAME`.
 * @returns {Record<string, import("./mode.js").Mode>} */
const modes = () => ({ program, hand: byHand, class: classMode ?? awaitingClassMode });
const currentMode = () => modes()[store.state.mode];

const described = new Query("judges.describe", {
  onAnswer: ({ key }) => store.renameProblem(key), // a link may give one of its other names
});

function modeSwitch() {
  /** @type {import("../../ui/controls.js").Choices} */
  const choices = Object.keys(modes()).map((name) => [
    name,
    t(/** @type {Key} */ (`mode_${name}`)),
  ]);
  return segments(t("code_mode"), store.state.mode, choices, (mode) => store.set({ mode }));
}

/** @type {import("../view.js").View} */
export const view = {
  store,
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
    const drawn = drawing ? sceneOfPicture(drawing, drawing.convention, isRising) : EMPTY_SCENE;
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
      scene: scene ?? drawn,
      under: html`${drawing?.stray.length ? hint(t("stray_shown")) : nothing}
        ${drawing?.isPart ? hint(t(drawing.isUnfinished ? "route_goes_on" : "part_of_board")) : nothing}${under}`,
      more: description
        ? foldGroup("this_problem", about(store, description, isRising), more ?? nothing, exports)
        : html`${more}${exports}`,
    };
  },
};
