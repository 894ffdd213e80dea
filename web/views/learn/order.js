// The order in which the eight moves are tried: drawn as a compass rose, and set by a preset, by moving
// one forward, or by the arrays of a pasted program.

import { html, nothing, svg } from "lit-html";
import { glyph } from "../../board/ground.js";
import { button, hint, pending, remark, ruling, unfolded } from "../../ui/controls.js";
import { segments, textBoxFor } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { Query } from "../../ui/query.js";
import { t } from "../../words.js";
import { editor, presetChoice } from "./choosing.js";
import { isStudying, store } from "./state.js";

const EXAMPLE = "int dx[8] = {-2,-1,1,2,2,1,-1,-2};\nint dy[8] = {1,2,2,1,-1,-2,-2,-1};";
const ordered = new Query("lessons.moves");
/** Whether the user has just entered the arrays. Arrays from storage do not change the order. */
let hasNewArrays = false;
const reading = new Query("lessons.order", {
  isEdit: true,
  onAnswer(order) {
    if (hasNewArrays && typeof order === "string") editor.edit({ order });
    hasNewArrays = false;
  },
});

/** @param {State} patch */
function setArrays(patch) {
  hasNewArrays = true;
  store.set(patch);
}

/** Shows `arrays` in their box, and uses their order. @param {string} arrays */
export function takeArrays(arrays) {
  unfolded.add("move_order");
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
    return svg`<g fill="var(--card)" stroke="var(--edge)" stroke-width="5">
      <path d="M0 0L${x} ${y}" /><circle cx=${x} cy=${y} r="56" /></g>
      <text x=${x} y=${y} dy=".35em" fill="var(--ink)" font-size="76" text-anchor="middle">${at}</text>`;
  };
  return html`<svg class="rose" viewBox="-265 -265 530 530" fill="var(--on-accent)" role="img"
    aria-label="${t("move_order")}: ${written(steps)}">
    ${steps.map(petal)}<circle r="80" fill="var(--accent)" />${glyph("马", 0.55)}
  </svg>`;
}

/** Asks for the order in use. A study's default is the assignment's. @param {State} state */
export function moves(state) {
  const { lesson, greedy, table, order } = state;
  const usual = isStudying(state) ? "clockwise" : "";
  return ordered.ask({ lesson, greedy, table, order: order || usual });
}

/** Returns a choice between the tables of a program that has several.
 * @param {State} state @param {[line: number, order: string][]} tables */
function tableChoice(state, tables) {
  const [lineInUse] = tables.find(([, order]) => order === state.order) ?? [];
  /** @param {[number, string]} table */
  const offer = ([n, order]) =>
    html`<button type="button" aria-pressed=${order === state.order} @click=${() => editor.edit({ order })}>
      <b>${t("line_n", { n })}</b><small>${order.replaceAll(")(", ") (")}</small></button>`;
  return html`${lineInUse ? ruling(true, t("table_in_use", { n: lineInUse })) : remark(t("which_table"))}
    <div class="candidates">${tables.map(offer)}</div>`;
}

/** @param {State} state */
function arraysStatus(state) {
  const order = reading.value;
  if (!order) return pending(reading);
  if (typeof order !== "string") return tableChoice(state, order);
  if (order === state.order) return ruling(true, t("arrays_in_use"));
  return html`<p class="row remark">
    ${t("arrays_not_in_use")} ${button(t("use_arrays"), () => editor.edit({ order }))}
  </p>`;
}

/** @param {State} state */
export function orderControls(state) {
  const steps = moves(state).shown;
  if (!steps) return pending(ordered);
  const pasted = state.arrays.trim() && reading.ask({ text: state.arrays, first: state.first });
  const items = steps.map((step, at) => {
    const swapped = [...steps.slice(0, at - 1), step, steps[at - 1], ...steps.slice(at + 1)];
    const sooner = () => editor.edit({ order: written(swapped) });
    const label = t("try_sooner", { step: `(${step})` });
    const arrow = button(icon("back"), sooner, { label, kind: "quiet", disabled: !at });
    return html`<li class="row tight">${arrow}<b>${at}</b> (${step.join(",")})</li>`;
  });
  const arraysBox = textBoxFor(t("your_arrays"), store, "arrays", {
    set: (arrays) => setArrays({ arrays }),
    rows: 2,
    placeholder: EXAMPLE,
    markedLine: pasted ? pasted.error?.line : undefined,
  });
  const axes = Object.entries({ row: t("row"), col: t("col") });
  return html`${presetChoice(state, t("preset"))}${hint(t("order_hint"))}<ol class="order">${items}</ol>
    <span class="label">${t("your_arrays")}</span>${arraysBox}
    <div class="field"><span>${t("first_array_is")}</span>
      ${segments(t("first_array_is"), state.first, axes, (first) => setArrays({ first }))}
    </div>
    ${pasted ? arraysStatus(state) : nothing}`;
}
