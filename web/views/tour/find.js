// Finding a tour, and playing it back.

import { html, nothing } from "lit-html";
import { button, pending, unfold } from "../../ui/controls.js";
import { Player } from "../../ui/player.js";
import { Query } from "../../ui/query.js";
import { say, t } from "../../words.js";
import { legend } from "../pictures.js";
import { proofOverlay } from "./proof.js";
import { store, tourQuestion } from "./state.js";

const SHADED_FROM = 600; // squares: fewer are never too small for a line

/** By the state's `closed`: what is said of no tour, and of one that does not close.
 * @type {Record<string, Record<"none" | "open", Key>>} */
const HEADLINES = {
  0: { none: "no_tour", open: "tour_of" },
  1: { none: "no_closed_tour", open: "tour_of" },
  never: { none: "no_open_tour", open: "open_tour_of" },
};

export const found = new Query("tours.find", {
  onAnswer(reply) {
    cue(tourIn(reply) ?? longest.value);
    if (tourIn(reply)?.number) unfold("all_tours");
  },
});
const longest = new Query("tours.longest", { onAnswer: cue });
export const player = new Player(Infinity);
player.speed = 10;

/** The tour in a reply, unless it proves that there is none. @param {Reply<"tours.find">?} reply */
export const tourIn = (reply) => (reply && "route" in reply ? reply : null);

/** A new tour is first shown whole. @param {Bridge.ShownTour?} tour */
function cue(tour) {
  if (tour) Object.assign(player, { at: Infinity, isPlaying: false, last: tour.route.length - 1 });
}

/** @param {Bridge.ShownTour} tour */
function playing(tour) {
  const at = Math.min(player.at, player.last);
  // The horse waits at the start until the tour is played, and only a closed one brings it back.
  const isHome = player.at === Infinity || (tour.closed && at === player.last);
  const horse = tour.route[isHome ? 0 : at];
  const [n, total] = [at + 1, tour.total].map((count) => count.toLocaleString("en"));
  return {
    scene: { route: tour.route, upTo: at + 1, isClosed: tour.closed, horse },
    under: html`${tour.total > SHADED_FROM ? legend("1", total, html`<span>${t("shaded_from_afar")}</span>`) : nothing}
      ${player.render()}<p class="hint" data-testid="tour-step">${t("square_of", { n, total })}</p>`,
  };
}

/** @param {State} state @param {import("../../board/scene.js").Scene} base @returns {import("./state.js").Mode} */
export function finding(state, base) {
  const question = tourQuestion(state, "seed", "nth", "moves");
  const { value, shown, status } = found.ask(question);
  const isBusy = status === "working";
  if (!shown) {
    const fresh =
      state.moves && found.error
        ? button(t("another_tour"), () => store.set({ moves: "" }))
        : nothing;
    return { scene: {}, answer: [pending(found), fresh], isBusy };
  }
  const kind = HEADLINES[state.closed];
  if ("none" in shown) {
    const best = longest.offer(tourQuestion(state)).value;
    const proof = value && proofOverlay(shown.none, base);
    const offer =
      longest.status === "idle" ? button(t("show_longest"), longest.run) : pending(longest);
    return {
      isBusy,
      ...(best ? playing(best) : { scene: proof?.scene ?? {}, under: proof?.key }),
      exported: best?.moves ? { ...tourQuestion(state), moves: best.moves } : null,
      answer: html`<p class="headline">${t(kind.none)}</p>
        <p>${say(shown.none.text).replace(/^[^:：]*[:：] ?(.)/, (_, first) => first.toUpperCase())}</p>
        ${best ? html`<p class="remark">${say(best.note)}</p>` : html`<div>${offer}</div>`}`,
    };
  }
  const another = () =>
    store.set({ seed: String((Number(state.seed) + 1) % 1e9), nth: "0", moves: "" });
  const n = shown.total.toLocaleString("en");
  return {
    isBusy,
    ...(value ? playing(shown) : { scene: {} }),
    exported: question,
    answer: html`<p class="headline">${t(shown.closed ? "closed_tour_of" : kind.open, { n })}</p>
      <div>${button(t("another_tour"), another)}</div>`,
  };
}
