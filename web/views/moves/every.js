// Stepping through every route that repeats no square, or every round trip.

import { html, nothing } from "lit-html";
import { bigNumber, hint, isUnfolded, pending, select } from "../../ui/controls.js";
import { Query } from "../../ui/query.js";
import { stepper } from "../../ui/stepper.js";
import { t } from "../../words.js";

const listed = new Query("moves.nth_of_every");
const counted = new Query("moves.count_every");

/** The one that is chosen, while its fold is open. @param {State} state @param {State} question */
export const oneOfEvery = ({ every, nth }, question) =>
  every && isUnfolded("more_counts") ? listed.ask({ ...question, every, nth }).shown : null;

/** @param {import("../../state/store.js").Store} store @param {State} question */
export function everyRoute(store, question) {
  const { state } = store;
  /** @type {import("../../ui/controls.js").Choices} */
  const kinds = [
    ["", t("every_none")],
    ["routes", t("every_route")],
    ["trips", t("every_trip")],
  ];
  const choice = select(t("step_through"), state.every, kinds, (every) =>
    store.set({ every, nth: "1" }),
  );
  if (!state.every) return choice;
  const one = oneOfEvery(state, question);
  const { value: total, status } = counted.ask({ ...question, every: state.every });
  const count = total
    ? html`<p>${t("every_count")} <strong>${bigNumber(total)}</strong></p>`
    : status === "done"
      ? hint(t("every_uncounted"))
      : pending(counted);
  return html`${choice}${count}${pending(listed)}
    ${one ? stepper(t("every_nth"), one.number, total, (nth) => store.set({ nth })) : nothing}
    ${one ? html`<p class="route-text" data-testid="every-route">${one.text}</p>` : nothing}`;
}
