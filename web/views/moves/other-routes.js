// Routes that need not be shortest: counting them, stepping through them, and checking the user's own.

import { html, nothing } from "lit-html";
import { bigNumber, button, hint, pending, ruling, unfolded } from "../../ui/controls.js";
import { select, textBoxFor, textFieldFor } from "../../ui/fields.js";
import { Query } from "../../ui/query.js";
import { stepper } from "../../ui/stepper.js";
import { say, t } from "../../words.js";
import { editor, routeQuestion, tripQuestion } from "./game.js";
import { store } from "./state.js";

const [exactly, anyLength] = [new Query("moves.walks"), new Query("moves.walks")];
const listed = new Query("moves.nth_of_every");
const counted = new Query("moves.count_every");
const checked = new Query("moves.check");

/** @param {string} label @param {string} digits */
const count = (label, digits) => html`<p>${label} <strong>${bigNumber(digits)}</strong></p>`;

/** Returns the chosen route or round trip, while its fold is open. @param {State} state */
function oneOfEvery(state) {
  const { every, nth } = state;
  if (!every || !unfolded.has("more_counts")) return null;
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

const checkOwnRoute = () =>
  unfolded.has("check_route") && store.state.mine.trim()
    ? checked.ask({ ...tripQuestion(store.state), text: store.state.mine })
    : null;

export function ownRoute() {
  const verdict = checkOwnRoute();
  const placeholder = "(2,2) → (4,3) → (6,4) → (5,2)";
  const markedLine = verdict?.error?.line;
  const box = textBoxFor(t("your_route"), store, "mine", { rows: 2, placeholder, markedLine });
  const result = verdict?.shown
    ? ruling(verdict.shown.ok, say(verdict.shown.note))
    : verdict && pending(verdict);
  return html`${box}<div aria-live="polite">${result}</div>`;
}

/** Returns the route to draw instead of a shortest one, if any. @param {State} state */
export const otherRoute = (state) => checkOwnRoute()?.value ?? oneOfEvery(state)?.one;
