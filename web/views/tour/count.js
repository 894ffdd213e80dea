// Counting tours, estimating where that is out of reach, and going through them one by one.

import { html, nothing } from "lit-html";
import { bigNumber, button, hint, pending } from "../../ui/controls.js";
import { flag, unsavedStore } from "../../ui/fields.js";
import { Query } from "../../ui/query.js";
import { stepper } from "../../ui/stepper.js";
import { say, t } from "../../words.js";
import { exportButton } from "../pictures.js";
import { questionOf } from "../terrain.js";
import { found, tourIn } from "./find.js";
import { store, tourQuestion } from "./state.js";

const count = new Query("tours.count");
const estimate = new Query("tours.estimate");
const options = unsavedStore({ anywhere: "0" });

function estimating() {
  if (estimate.value) return html`<p>${say(estimate.value)}</p>`;
  if (estimate.status === "idle")
    return html`<div>${button(t("estimate_instead"), estimate.run)}</div>`;
  return [estimate.status === "working" ? hint(t("estimating")) : nothing, pending(estimate)];
}

/** @param {State} state */
export function counting(state) {
  const isClosed = state.closed === "1";
  const question = { ...questionOf(state, "closed"), ...options.state };
  count.offer(question);
  const isOutOfReach = count.error?.kind === "undecided";
  if (isOutOfReach) estimate.ask(question);
  else if (count.status === "cancelled") estimate.offer(question);
  const figure = count.value ?? estimate.value;
  const counted = options.state.anywhere === "1" ? "tours_from_anywhere" : "tours_from_start";
  const label = t(isClosed ? "circuits_counted" : counted);
  return html`<div class="row">
      ${button(t("count_now"), count.run, { disabled: count.status === "working" })}
      ${isClosed ? nothing : flag(t("from_every_start"), options, "anywhere")}
    </div>
    <div class="stack" aria-live="polite" data-testid="tour-count">
      ${count.value ? html`<p>${label} <strong>${bigNumber(count.value)}</strong></p>` : pending(count)}
      ${isOutOfReach || count.status === "cancelled" ? estimating() : nothing}
      ${figure && state.end ? hint(t("count_ignores_end")) : nothing}
      ${figure && state.closed === "never" ? hint(t("count_includes_closed")) : nothing}
    </div>`;
}

/** @param {State} state */
export function listing(state) {
  const number = tourIn(found.shown)?.number ?? 0;
  // Python stops at the last tour, so a lower number than was asked for is the total.
  const total = found.value && number < Number(state.nth) ? String(number) : null;
  /** @param {string} nth */
  const go = (nth) => store.set({ nth: nth.slice(0, 6), moves: "", mode: "find" });
  const chooser =
    number && state.mode === "find"
      ? stepper(t("tour"), String(number), total, go)
      : button(t("show_first_tour"), () => go("1"));
  return html`${hint(t("all_tours_hint"))}
    <div class="row">${chooser}
      ${exportButton(t("export_tours"), "horsepath-tours.txt", "tours.export_all", tourQuestion(state))}</div>`;
}
