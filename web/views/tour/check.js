// Checking a pasted tour.

import { html } from "lit-html";
import { marking } from "../../board/scene.js";
import { flag, pending, ruling } from "../../ui/controls.js";
import { Query } from "../../ui/query.js";
import { textBox } from "../../ui/text-box.js";
import { say, t } from "../../words.js";
import { store, tourQuestion } from "./state.js";

const checked = new Query("tours.check");

/** @param {State} state @returns {import("./state.js").Mode} */
export function checking(state) {
  const query = state.mine.trim()
    ? checked.ask({ ...tourQuestion(state, "anyStart"), text: state.mine })
    : null;
  const { route, closed, fault, marked } = query?.value ?? {};
  const shown = query?.shown;
  const remarks = shown?.remarks.map((remark) => html`<p class="hint">${say(remark)}</p>`);
  const verdict = shown && html`${ruling(shown.ok, say(shown.note))}${remarks}`;
  const box = textBox({
    label: t("your_tour"),
    text: state.mine,
    set: (mine) => store.set({ mine }),
    rows: 8,
    markedLine: query?.error?.line,
  });
  return {
    isBusy: query?.status === "working",
    scene: route?.length
      ? { route, fault, isClosed: closed, horse: route[0], marks: marking(marked ?? [], "fault") }
      : {},
    answer: verdict ?? (query ? pending(query) : html`<p class="hint">${t("check_tour_hint")}</p>`),
    controls: html`${box}${flag(t("any_start"), store, "anyStart")}`,
  };
}
