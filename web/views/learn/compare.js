// The distance algorithms on one question: equal answers, very unequal work.

import { html } from "lit-html";
import { pending } from "../../ui/controls.js";
import { Query } from "../../ui/query.js";
import { t } from "../../words.js";
import { questionOf } from "../terrain.js";

const compared = new Query("lessons.compare");

/** @param {State} state */
export function comparison(state) {
  const rows = compared.ask(questionOf(state, "to", "order")).value;
  if (!rows) return pending(compared);
  const most = Math.max(1, ...rows.map((row) => row.effort?.work ?? 0));
  /** @param {Bridge.Compared} row */
  const line = ({ lesson, effort }) => {
    const name = html`<th scope="row">${t(/** @type {"bfs"} */ (lesson))}</th>`;
    if (!effort) return html`<tr>${name}<td colspan="2">${t("board_too_large")}</td></tr>`;
    const { answer, finished, counter, work } = effort;
    return html`<tr>${name}
      <td>${finished ? (answer === null ? t("no_route") : t("moves", { n: answer })) : t("stopped")}</td>
      <td><i class="bar" .style=${`width: ${Math.max(1, (100 * work) / most)}%`}></i>
        ${finished ? "" : "> "}${work.toLocaleString("en")}
        <small>${t(/** @type {"count_pushes"} */ (`count_${counter}`))}</small></td>
    </tr>`;
  };
  return html`<table class="chart" data-testid="comparison">
    <thead><tr><th>${t("algorithm")}</th><th>${t("answer")}</th><th>${t("work")}</th></tr></thead>
    <tbody>${rows.map(line)}</tbody>
  </table>`;
}
