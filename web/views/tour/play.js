// Playing a tour by hand, with the solver's verdict after each move.

import { html, nothing } from "lit-html";
import { button, hint, pending, ruling, undoButtons } from "../../ui/controls.js";
import { flag } from "../../ui/fields.js";
import { Query } from "../../ui/query.js";
import { redrawNow } from "../../ui/redraw.js";
import { say, t } from "../../words.js";
import { nameAt } from "../terrain.js";
import { store, tourQuestion } from "./state.js";

const position = new Query("tours.played");
const outlook = new Query("tours.outlook");
/** The last click that was not a legal move. It is explained until the state changes.
 * @type {{state: State, place: number}?} */
let refused = null;

/** @param {string} played */
const goingTo = (played) => () => store.edit({ played });

/** @param {State} state @param {Bridge.ShownTour} now */
function verdict(state, now) {
  const { value } = outlook;
  if (value === null) return pending(outlook);
  if (typeof value === "string") {
    if (now.route.length === now.total) return ruling(true, t(now.closed ? "done_closed" : "done"));
    const finish = button(t("finish_for_me"), goingTo(value), { disabled: !value });
    return html`${ruling(true, t("can_be_finished"))}<div>${finish}</div>`;
  }
  const { why, move } = value;
  if (value.better === null) return ruling(false, say(why));
  const places = [now.route[move - 1], now.route[move], value.better];
  const [from, to, better] = places.map((place) => nameAt(state, place));
  return html`${ruling(false, t(now.onward.length ? "cannot_be_finished" : "stuck"))}
    <p>${t("lost_at", { n: move, number: move + 1, from, to, better })}</p>
    <div>${button(t("go_back_there"), goingTo(state.played.slice(0, move - 1)))}</div>`;
}

/** @param {State} state @param {Bridge.ShownTour} now @param {number} place */
function refusalOf(state, { route }, place) {
  const [from, to] = [route[route.length - 1], place].map((each) => nameAt(state, each));
  const reason = route.includes(place) ? "square_visited" : "not_a_move";
  return html`<p class="error">${t(reason, { from, to })}</p>`;
}

/** Returns the hint as buttons, fewest exits first, which can be read at any zoom.
 * @param {State} state @param {Bridge.ShownTour} now */
function nextMoves(state, { onward }) {
  const sorted = [...onward].sort((a, b) => a.exits - b.exits);
  const choices = sorted.map(({ at, exits, move }) => {
    const label = t("move_with_exits", { square: nameAt(state, at), n: exits });
    return button(label, goingTo(state.played + move));
  });
  return html`<div class="row" role="group" aria-label=${t("next_moves")}>${choices}</div>`;
}

/** @param {State} state @param {Scene} base
 * @param {import("../../board/board.js").Handlers} editing @returns {import("./state.js").Mode} */
export function playingByHand(state, base, editing) {
  const question = { ...tourQuestion(state), moves: state.played };
  const { value, shown } = position.ask(question);
  outlook.ask(question);
  const controls = html`<div class="row">
    ${button(t("take_back"), goingTo(state.played.slice(0, -1)), { disabled: !state.played })}
    ${button(t("start_over"), goingTo(""), { disabled: !state.played })}
    ${state.played ? undoButtons(store) : nothing}
    ${flag(t("warnsdorff_hint"), store, "hints")}
  </div>`;
  const isBusy = outlook.status === "working";
  if (!shown) return { answer: [pending(position), controls], isBusy };
  const fits = shown.route.every((place) => place < base.rows * base.cols);
  /** @type {Map<number, import("../../board/scene.js").Mark>} */
  const marks = new Map();
  for (const { at, exits } of value?.onward ?? [])
    marks.set(at, { kind: "next", text: state.hints === "1" ? String(exits) : "" });
  const lost = typeof outlook.value === "string" ? null : outlook.value;
  if (value && lost && lost.better !== null)
    marks.set(value.route[lost.move], { kind: "fault" }).set(lost.better, { kind: "better" });
  const horse = shown.route.at(-1);
  const followed = state.played || state.hints === "1" ? horse : undefined;
  const usual = state.played ? {} : editing;
  return {
    isBusy,
    scene: fits ? { route: shown.route, horse, followed, isClosed: shown.closed, marks } : {},
    handlers: {
      ...usual,
      pick(place) {
        const next = value?.onward.find((each) => each.at === place);
        if (next) store.edit({ played: state.played + next.move });
        else if (usual.pick) usual.pick(place);
        else if (value) refused = { state, place };
        redrawNow();
      },
    },
    isBoardFixed: Boolean(state.played),
    exported: state.played ? question : null,
    answer: html`<p class="headline">${t("visited", { n: shown.route.length, total: shown.total })}</p>
      ${refused?.state === state ? refusalOf(state, shown, refused.place) : nothing}
      ${controls}${value && state.hints === "1" ? nextMoves(state, value) : nothing}
      ${value ? verdict(state, value) : nothing}
      ${state.played ? nothing : hint(t("play_hint"))}`,
  };
}
