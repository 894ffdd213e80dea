// The order in which the eight moves are tried: shown as a rose, and changed in three ways.

import { html, nothing, svg } from "lit-html";
import { glyph } from "../../board/ground.js";
import { button, pending, segments, select, unfold } from "../../ui/controls.js";
import { icon } from "../../ui/player.js";
import { Query } from "../../ui/query.js";
import { textBox } from "../../ui/text-box.js";
import { t } from "../../words.js";
import { questionOf } from "../terrain.js";
import { arraysStatus } from "./arrays.js";
import { editor } from "./editor.js";
import { store } from "./state.js";

const EXAMPLE = "int dx[8] = {-2,-1,1,2,2,1,-1,-2};\nint dy[8] = {1,2,2,1,-1,-2,-2,-1};";
const ordered = new Query("lessons.moves");
let hasNewArrays = false;
const reading = new Query("lessons.order", {
  isEdit: true,
  onAnswer(order) {
    if (hasNewArrays) editor.edit({ order });
    hasNewArrays = false;
  },
});

/** @param {State} patch */
function setArrays(patch) {
  hasNewArrays = true;
  store.set(patch);
}

/** Show `arrays` in their box, and use their order. @param {string} arrays */
export function takeArrays(arrays) {
  unfold("move_order");
  hasNewArrays = true;
  reading.forget();
  store.edit({ arrays });
}

/** @param {number[][]} steps */
const written = (steps) => steps.map((step) => `(${step})`).join("");

/** @param {number[][]} steps @param {boolean} rises */
export function rose(steps, rises) {
  /** @param {number[]} step @param {number} at */
  const petal = ([dr, dc], at) => {
    const [x, y] = [100 * dc, 100 * (rises ? -dr : dr)];
    return svg`<path class="spoke" d="M0 0L${x} ${y}" /><circle cx=${x} cy=${y} r="56" />
      <text x=${x} y=${y} dy=".35em">${at}</text>`;
  };
  return html`<svg class="rose" viewBox="-265 -265 530 530" role="img"
    aria-label="${t("move_order")}: ${written(steps)}">
    ${steps.map(petal)}<circle class="hub" r="80" />${glyph("马", 0.55)}
  </svg>`;
}

/** The order in force. Unless one is chosen, a study has the assignment's. @param {State} state */
export const moves = (state) =>
  ordered.ask({
    ...questionOf(state, "lesson", "greedy", "table"),
    order: state.order || (state.study ? "clockwise" : ""),
  });

/** @param {State} state @param {string} label @param {string} usual what no choice is called */
export function presetChoice(state, label, usual) {
  const orders = moves(state).shown?.orders ?? {};
  /** @type {import("../../ui/controls.js").Choices} */
  const presets = [
    ["", usual],
    ...Object.keys(orders).map(
      (name) =>
        /** @type {[string, string]} */ ([name, t(/** @type {"order_lab"} */ (`order_${name}`))]),
    ),
  ];
  if (!presets.some(([name]) => name === state.order)) presets.push([state.order, t("order_own")]);
  return select(label, state.order, presets, (order) => editor.edit({ order }));
}

/** @param {State} state */
export function orderControls(state) {
  const steps = moves(state).shown?.steps;
  if (!steps) return pending(ordered);
  const pasted = state.arrays.trim()
    ? reading.ask({ text: state.arrays, first: state.first })
    : null;
  /** @param {number[]} step @param {number} at */
  const item = (step, at) => {
    const sooner = () =>
      editor.edit({
        order: written([...steps.slice(0, at - 1), step, steps[at - 1], ...steps.slice(at + 1)]),
      });
    const label = t("try_sooner", { step: `(${step})` });
    const arrow = button(icon("back"), sooner, { label, kind: "quiet", disabled: !at });
    return html`<li>${arrow}<b>${at}</b> (${step.join(",")})</li>`;
  };
  const arraysBox = textBox({
    label: t("your_arrays"),
    text: state.arrays,
    set: (arrays) => setArrays({ arrays }),
    rows: 2,
    placeholder: EXAMPLE,
    markedLine: pasted?.error?.line,
  });
  return html`${presetChoice(state, t("preset"), t(state.study ? "order_assigned" : "order_usual"))}
    <p class="hint">${t("order_hint")}</p><ol class="order">${steps.map(item)}</ol>
    <span class="label">${t("your_arrays")}</span>
    ${arraysBox}
    <div class="field"><span>${t("first_array_is")}</span>
      ${segments(
        t("first_array_is"),
        state.first,
        [
          ["row", t("row")],
          ["col", t("col")],
        ],
        (first) => setArrays({ first }),
      )}
    </div>
    ${pasted ? arraysStatus(state, pasted) : nothing}`;
}
