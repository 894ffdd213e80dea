// Finding a tour and playing it back, or drawing the proof that there is none.

import { html, nothing } from "lit-html";
import { marking } from "../../board/scene.js";
import { button, pending, remark, unfolded } from "../../ui/controls.js";
import { Player } from "../../ui/player.js";
import { Query } from "../../ui/query.js";
import { say, t } from "../../words.js";
import { keyRow, legend, swatch } from "../legend.js";
import { store, tourQuestion } from "./state.js";

const SHADED_FROM = 600; // squares: on a smaller board the line is always visible

/** The headline if there is no tour, by the state's `closed`. @type {Record<string, Key>} */
const NO_TOUR = { 0: "no_tour", 1: "no_closed_tour", never: "no_open_tour" };

export const found = new Query("tours.find", {
  onAnswer(reply) {
    showWhole(tourIn(reply) ?? longest.value);
    if (tourIn(reply)?.number) unfolded.add("all_tours");
  },
});
const longest = new Query("tours.longest", { onAnswer: showWhole });
export const player = new Player();
player.speed = 10;

/** Returns the tour in a reply, unless it proves that there is none. @param {Reply<"tours.find">?} reply */
export const tourIn = (reply) => (reply && "route" in reply ? reply : null);

/** @param {Bridge.ShownTour?} tour */
function showWhole(tour) {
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

/** Returns a proof as tints: the two colours, the lanes, or the squares that are cut off.
 * @param {Bridge.NoTourProof} proof @param {Scene} base @returns {{scene: Partial<Scene>, under: Markup}} */
function proofOverlay({ colours, axis, region, marked }, { cols, horse }) {
  const marks = marking(marked, "fault");
  /** @param {(row: number, col: number) => boolean} isOne @param {string} one @param {string} other */
  const twoTints = (isOne, one, other) => {
    /** @type {Scene["tint"]} */
    const tint = (place) => (isOne(Math.floor(place / cols), place % cols) ? "one" : "other");
    const under = keyRow(swatch("tint-one", "", one), swatch("tint-other", "", other));
    return { scene: { marks, tint }, under };
  };
  if (colours) {
    const start = Math.floor((horse ?? 0) / cols) + ((horse ?? 0) % cols);
    const [own, other] = [t("own_colour", { n: colours[0] }), t("other_colour", { n: colours[1] })];
    return twoTints((row, col) => (row + col) % 2 === start % 2, own, other);
  }
  if (axis !== null)
    return twoTints((...square) => square[axis] % 3 > 0, t("inner_lanes"), t("outer_lanes"));
  const inside = new Set(region);
  const under = inside.size ? keyRow(swatch("tint-one", "", t("squares_in_question"))) : nothing;
  return { scene: { marks, tint: (place) => (inside.has(place) ? "one" : undefined) }, under };
}

/** @param {State} state @param {Scene} base @returns {import("./state.js").Mode} */
export function finding(state, base) {
  const question = tourQuestion(state, "seed", "nth", "moves");
  const { value, shown, status } = found.ask(question);
  const isBusy = status === "working";
  if (!shown) {
    const fresh = button(t("another_tour"), () => store.set({ moves: "" }));
    return { answer: [pending(found), state.moves && found.error ? fresh : nothing], isBusy };
  }
  if ("why" in shown) {
    const best = longest.offer(tourQuestion(state)).value;
    const proof = value && proofOverlay(shown, base);
    const offer =
      longest.status === "idle" ? button(t("show_longest"), longest.run) : pending(longest);
    return {
      isBusy,
      ...(best ? playing(best) : proof),
      exported: best?.moves ? { ...tourQuestion(state), moves: best.moves } : null,
      answer: html`<p class="headline">${t(NO_TOUR[state.closed])}</p>
        <p>${say(shown.why).replace(/^[^:：]*[:：] ?(.)/, (_, first) => first.toUpperCase())}</p>
        ${best?.note ? remark(say(best.note)) : html`<div>${offer}</div>`}`,
    };
  }
  const another = () =>
    store.set({ seed: String((Number(state.seed) + 1) % 1e9), nth: "0", moves: "" });
  const open = state.closed === "never" ? "open_tour_of" : "tour_of";
  const n = shown.total.toLocaleString("en");
  return {
    isBusy,
    ...(value && playing(shown)),
    exported: question,
    answer: html`<p class="headline">${t(shown.closed ? "closed_tour_of" : open, { n })}</p>
      <div>${button(t("another_tour"), another)}</div>`,
  };
}
