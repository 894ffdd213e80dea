// What became of the program in the box of arrays: its order is in use, is not, or is one of several.

import { html } from "lit-html";
import { button, pending, ruling } from "../../ui/controls.js";
import { Query } from "../../ui/query.js";
import { t } from "../../words.js";
import { editor } from "./editor.js";

const tables = new Query("boards.tables");

/** @param {State} state */
function tableChoice({ arrays, first, order }) {
  const found = tables.ask({ text: arrays, first }).shown ?? [];
  const used = found.find((table) => table.order === order);
  /** @param {Bridge.MoveTable} table */
  const offer = (table) =>
    html`<button type="button" aria-pressed=${table === used} @click=${() => editor.edit({ order: table.order })}>
      <b>${t("table_on_line", { n: table.line })}</b><small>${table.order.replaceAll(")(", ") (")}</small>
    </button>`;
  const heading = used
    ? ruling(true, t("table_in_use", { n: used.line }))
    : html`<p class="remark">${t("which_table")}</p>`;
  return html`${heading}<div class="candidates">${found.map(offer)}</div>`;
}

/** @param {State} state @param {Query<"lessons.order">} reading */
export function arraysStatus(state, reading) {
  const order = reading.value;
  if (reading.error?.code === "several_tables") return tableChoice(state);
  if (!order) return pending(reading);
  if (order === state.order) return ruling(true, t("arrays_in_use"));
  return html`<p class="row remark">
    ${t("arrays_not_in_use")} ${button(t("use_arrays"), () => editor.edit({ order }))}
  </p>`;
}
