// Playing a tour by hand, with the solver's verdict after each move.

import { html, nothing } from "lit-html";
import { button, flag, pending, undoButtons } from "../../ui/controls.js";
import { Query } from "../../ui/query.js";
import { redrawNow } from "../../ui/redraw.js";
import { say, t } from "../../words.js";
import { nameOf, squareOf } from "../terrain.js";
import { editor } from "./editor.js";
import { store, tourQuestion } from "./state.js";

const position = new Query("tours.played");
const outlook = new Query("tours.outlook");

/** @param {State} state @param {Bridge.Game} now */
function verdict(state, now) {
  const { value } = outlook;
  if (!value) return pending(outlook);
  const count = now.route.length;
  if ("finished" in value) {
    const finish = button(t("finish_for_me"), () => store.edit({ played: value.finished }), {
      disabled: !value.finished,
    });
    if (count === now.total)
      return html`<p class="verdict good">${t(now.closed ? "done_closed" : "done")}</p>`;
    return html`<p class="verdict good">${t("can_be_finished")}</p><div>${finish}</div>`;
  }
  const { lostAt, better } = value;
  if (!lostAt || better === null) return html`<p class="verdict bad">${say(value.none.text)}</p>`;
  /** @param {number} place */
  const name = (place) => nameOf(state, squareOf(state, place));
  const losingMove = {
    n: lostAt,
    number: lostAt + 1,
    from: name(now.route[lostAt - 1]),
    to: name(now.route[lostAt]),
    better: name(better),
  };
  return html`<p class="verdict bad">${t(now.onward.length ? "cannot_be_finished" : "stuck")}</p>
    <p>${t("lost_at", losingMove)}</p>
    <div>${button(t("go_back_there"), () => store.edit({ played: state.played.slice(0, lostAt - 1) }))}</div>`;
}

/** @param {State} state @param {Bridge.Onward} next */
const play = (state, next) => store.edit({ played: state.played + next.move });

/** Why the last click was no move, while the game stands as it did then.
 * @type {{state: State, reason: "square_visited" | "not_a_move", squares: State}?} */
let refusal = null;

/** @param {State} state @param {Bridge.Game} now @param {number} place */
function refuse(state, { route }, place) {
  const [from, to] = [route[route.length - 1], place].map((each) =>
    nameOf(state, squareOf(state, each)),
  );
  refusal = {
    state,
    reason: route.includes(place) ? "square_visited" : "not_a_move",
    squares: { from, to },
  };
  redrawNow();
}

/** The hint in words, fewest exits first, which can be read at any zoom.
 * @param {State} state @param {Bridge.Game} now */
function nextMoves(state, { onward }) {
  /** @param {Bridge.Onward} next */
  const choice = (next) => {
    const square = nameOf(state, squareOf(state, next.at));
    return button(t("move_with_exits", { square, n: next.exits }), () => play(state, next));
  };
  return html`<div class="row" role="group" aria-label=${t("next_moves")}>
    ${[...onward].sort((a, b) => a.exits - b.exits).map(choice)}</div>`;
}

/** @param {State} state @param {import("../../board/scene.js").Scene} base @returns {import("./state.js").Mode} */
export function playingByHand(state, base) {
  const question = { ...tourQuestion(state), moves: state.played };
  const { value, shown } = position.ask(question);
  outlook.ask(question);
  const controls = html`<div class="row">
    ${button(t("take_back"), () => store.edit({ played: state.played.slice(0, -1) }), { disabled: !state.played })}
    ${button(t("start_over"), () => store.edit({ played: "" }), { disabled: !state.played })}
    ${state.played ? undoButtons(store) : nothing}
    ${flag(t("warnsdorff_hint"), store, "hints")}
  </div>`;
  const isBusy = outlook.status === "working";
  if (!shown) return { scene: {}, answer: [pending(position), controls], isBusy };
  const fits = shown.route.every((place) => place < base.rows * base.cols);
  /** @type {Map<number, import("../../board/scene.js").Mark>} */
  const marks = new Map();
  for (const { at, exits } of value?.onward ?? [])
    marks.set(at, { kind: "next", text: state.hints === "1" ? String(exits) : "" });
  const lost = outlook.value && "none" in outlook.value ? outlook.value : null;
  if (value && lost?.lostAt && lost.better !== null)
    marks.set(value.route[lost.lostAt], { kind: "fault" }).set(lost.better, { kind: "better" });
  const horse = shown.route.at(-1);
  const followed = state.played || state.hints === "1" ? horse : undefined;
  const usual = state.played ? {} : editor.tools.hands();
  return {
    isBusy,
    scene: fits ? { route: shown.route, horse, followed, isClosed: shown.closed, marks } : {},
    hands: {
      ...usual,
      pick(place) {
        const next = value?.onward.find((each) => each.at === place);
        if (next) play(state, next);
        else if (usual.pick) usual.pick(place);
        else if (value) refuse(state, value, place);
      },
    },
    isBoardFixed: Boolean(state.played),
    exported: state.played ? question : null,
    answer: html`<p class="headline">${t("visited", { n: shown.route.length, total: shown.total })}</p>
      ${refusal?.state === state ? html`<p class="error">${t(refusal.reason, refusal.squares)}</p>` : nothing}
      ${controls}${value && state.hints === "1" ? nextMoves(state, value) : nothing}
      ${value ? verdict(state, value) : nothing}
      ${state.played ? nothing : html`<p class="hint">${t("play_hint")}</p>`}`,
  };
}
