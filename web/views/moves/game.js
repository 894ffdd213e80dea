// The question that Moves asks, with the options of a real game: safe moves, named goals and notations.

import { html, nothing } from "lit-html";
import { button, hint } from "../../ui/controls.js";
import { flag, select } from "../../ui/fields.js";
import { copy } from "../../ui/files.js";
import { perform } from "../../ui/notices.js";
import { Query } from "../../ui/query.js";
import { t } from "../../words.js";
import { Editor } from "../editor/index.js";
import { kindOf, lookOf, placeOf, questionOf } from "../terrain.js";
import { POSTS, store } from "./state.js";

const EXAMPLE = "2bakab2/9/2n1c1n2/p1p1p1p1p/7r1/9/P1P1P1P1P/2N1C1N2/9/2BAKAB2 w";

const namedPoints = new Query("moves.named_points");
export const editor = new Editor(store, {
  goalKey: "to",
  tool: "goal",
  resets: { route: "1" },
  goalResets: { aim: "" },
});

/** @param {State} state */
export const isGame = ({ board, steps }) =>
  kindOf(board) !== "custom" && ["", "knight", "rightward"].includes(steps);

/** Whether moves can be written as in xiangqi. @param {State} state */
export const hasNotation = ({ board, steps }) =>
  board === "xiangqi" && ["", "rightward"].includes(steps);

/** Returns the named goals that this board has.
 * @param {State} state @returns {("check" | "fork" | typeof POSTS[number])[]} */
function aimsOf(state) {
  if (!isGame(state)) return [];
  return state.board === "xiangqi" ? ["check", "fork", ...POSTS] : ["check", "fork"];
}

/** Returns `safe` and `aim` as they apply here. On another board they are kept, and do nothing. @param {State} state */
export const gameOf = (state) => ({
  safe: isGame(state) ? state.safe : "0",
  aim: aimsOf(state).find((aim) => aim === state.aim) ?? "",
});

/** @param {State} state */
export const tripQuestion = (state) => ({ ...questionOf(state, "to"), ...gameOf(state) });

/** @param {State} state */
export const routeQuestion = (state) => ({
  ...tripQuestion(state),
  notation: hasNotation(state) ? state.notation : "squares",
});

/** @param {State} state @param {Bridge.Fewest?} found @returns {import("../../board/scene.js").Game} */
export function gameMarks(state, found) {
  const { aim } = gameOf(state);
  const wanted = state.posts === "1" ? aimsOf(state) : [aim];
  /** @type {[number, string][]} */
  const posts = [];
  for (const post of POSTS.filter((each) => wanted.includes(each))) {
    const places = namedPoints.ask(questionOf(state)).shown?.[post] ?? [];
    for (const place of places) posts.push([place, t(`tag_${post}`)]);
  }
  const explained = aim ? null : placeOf(state, state.to);
  return { dangers: found?.dangers, culprits: found?.culprits, explained, posts };
}

/** @param {State} state @param {string} label */
export function aimChoice(state, label) {
  const choices = Object.entries({ "": t("aim_point") });
  for (const aim of aimsOf(state)) choices.push([aim, t(`aim_${aim}`)]);
  return select(label, gameOf(state).aim, choices, (aim) => editor.edit({ aim }));
}

const loadExample = () =>
  perform("boards.pasted", { text: EXAMPLE }, ({ stages: [{ fields }] }) => {
    const question = { to: "8,6", aim: "", safe: "1", steps: "", legs: "1" };
    editor.edit({ ...lookOf(fields.board, store.state.board), ...fields, ...question });
  });

/** @param {State} state */
export function gameOptions(state) {
  return html`${hint(t("games_hint"))}
    <div class="row fields">
      ${isGame(state) ? aimChoice(state, t("aim")) : nothing}${button(t("example_game"), loadExample)}
    </div>
    ${aimsOf(state).includes("wocao") ? flag(t("show_posts"), store, "posts") : nothing}`;
}

export function notationChoice() {
  const inWords = { squares: t("notation_squares"), chinese: t("notation_chinese") };
  const notations = Object.entries({ ...inWords, wxf: "WXF", iccs: "ICCS" });
  const choice = select(t("notation"), store.state.notation, notations, (notation) =>
    store.set(notation === "iccs" ? { notation, names: "a0" } : { notation }),
  );
  return html`<div class="inline">${choice}</div>`;
}

export const copyFen = () =>
  button(t("copy_fen"), () => perform("boards.fen", questionOf(store.state), copy));
