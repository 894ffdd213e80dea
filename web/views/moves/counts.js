// Counting routes that need not be shortest, and stepping through every route or round trip.

import { html, nothing } from "lit-html";
import { bigNumber, button, hint, isUnfolded, pending, select } from "../../ui/controls.js";
import { textFieldFor } from "../../ui/fields.js";
import { Query } from "../../ui/query.js";
import { stepper } from "../../ui/stepper.js";
import { t } from "../../words.js";
import { editor, routeQuestion, tripQuestion } from "./game.js";
import { store } from "./state.js";

const [exactly, anyLength] = [new Query("moves.walks"), new Query("moves.walks")];
const listed = new Query("moves.nth_of_every");
const counted = new Query("moves.count_every");

/** @param {string} label @param {string} digits */
const count = (label, digits) => html`<p>${label} <strong>${bigNumber(digits)}</strong></p>`;

/** Returns the chosen route or round trip, while its fold is open. @param {State} state */
export function oneOfEvery(state) {
  const { every, nth } = state;
  if (!every || !isUnfolded("more_counts")) return null;
  return listed.ask({ ...routeQuestion(state), every, nth }).shown;
}

/** @param {State} state */
function everyRoute(state) {
  const chosen = oneOfEvery(state);
  const { value: total, status } = counted.ask({ ...routeQuestion(state), every: state.every });
  const uncounted = status === "done" ? hint(t("every_uncounted")) : pending(counted);
  return html`${total ? count(t("every_count"), total) : uncounted}${pending(listed)}
    ${chosen && stepper(t("every_nth"), chosen.number, total, (nth) => store.set({ nth }))}
    ${chosen && html`<p class="route-text" data-testid="every-route">${chosen.one.text}</p>`}`;
}

/** @param {State} state */
export function counts(state) {
  const question = { ...tripQuestion(state), modulus: state.modulus };
  const walks = state.exactly.trim() ? exactly.ask({ ...question, exactly: state.exactly }) : null;
  const all = anyLength.ask({ ...question, exactly: "any" });
  /** @param {Query<"moves.walks">} query @param {Key} label */
  const result = (query, label) => (query.shown ? count(t(label), query.shown) : pending(query));
  const rightward = button(t("use_rightward"), () => editor.edit({ steps: "rightward" }));
  const kinds = { "": t("every_none"), routes: t("every_route"), trips: t("every_trip") };
  return html`
    ${textFieldFor(t("exactly_moves"), store, "exactly", "10")}
    ${textFieldFor(t("modulus"), store, "modulus", "1000000007")}
    ${walks && result(walks, "ways_to_arrive")}
    ${all.error?.code === "steps_can_loop" ? hint(html`${t("loops")} ${rightward}`) : result(all, "all_routes")}
    ${select(t("step_through"), state.every, Object.entries(kinds), (every) => store.set({ every, nth: "1" }))}
    ${state.every ? everyRoute(state) : nothing}`;
}
