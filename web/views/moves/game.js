// The horse in a game, as Moves offers it: safe moves, the named goals and the posts.

import { html, nothing } from "lit-html";
import { button, flag, fold, hint, select, toggle } from "../../ui/controls.js";
import { perform } from "../../ui/notices.js";
import { Query } from "../../ui/query.js";
import { t } from "../../words.js";
import { Editor } from "../editor/index.js";
import { swatch } from "../pictures.js";
import { kindOf, lookOf, placeOf, questionOf, sceneOf } from "../terrain.js";
import { POSTS } from "./state.js";

const EXAMPLE = "2bakab2/9/2n1c1n2/p1p1p1p1p/7r1/9/P1P1P1P1P/2N1C1N2/9/2BAKAB2 w";

const namedPoints = new Query("games.named_points");

/** @param {State} state */
const isGame = ({ board, steps }) =>
  kindOf(board) !== "custom" && ["", "knight", "rightward"].includes(steps);

/** The named goals that this board has.
 * @param {State} state @returns {("check" | "fork" | typeof POSTS[number])[]} */
const aimsOf = (state) =>
  isGame(state) ? ["check", "fork", ...(state.board === "xiangqi" ? POSTS : [])] : [];

/** The game's fields as they apply to this board. On another they are kept, and do nothing.
 * @param {State} state */
export const gameOf = (state) => ({
  safe: isGame(state) ? state.safe : "0",
  aim: aimsOf(state).find((aim) => aim === state.aim) ?? "",
});

/** What the board shows of the game. @param {State} state @param {Bridge.Fewest?} found
 * @returns {import("../../board/game-marks.js").Game} */
export function gameMarks(state, found) {
  const { aim } = gameOf(state);
  const shown = POSTS.filter(
    (post) => post === aim || (state.posts === "1" && aimsOf(state).includes(post)),
  );
  const points = shown.length ? namedPoints.ask(questionOf(state)).shown : null;
  return {
    dangers: found?.dangers,
    culprits: found?.culprits,
    explained: aim ? null : placeOf(state, state.to),
    posts: shown.flatMap((post) =>
      (points?.[post] ?? []).map(
        (place) => /** @type {[number, string]} */ ([place, t(`tag_${post}`)]),
      ),
    ),
  };
}

/** @param {Bridge.Fewest?} found */
export const dangerKey = (found) =>
  found?.dangers.length ? swatch("danger", "", t("not_safe")) : nothing;

/** An editor in which the goal may have a name. */
export class GameEditor extends Editor {
  /** @param {string} square */
  setGoal(square) {
    this.edit({ to: square, aim: "" });
  }

  /** @returns {import("../../board/board.js").Hands} */
  hands() {
    const { state } = this.store;
    const hands = this.tools.hands();
    if (!gameOf(state).aim) return hands;
    // The square in `to` is out of sight, and must not be dragged.
    const { horse, pieces } = sceneOf(state);
    const hidden = placeOf(state, state.to);
    return {
      ...hands,
      grab: (place) =>
        place !== hidden || (place === horse && !pieces?.has(place))
          ? (hands.grab?.(place) ?? null)
          : null,
    };
  }

  /** @param {string} label */
  #aimChoice(label) {
    const { state } = this.store;
    /** @type {import("../../ui/controls.js").Choices} */
    const choices = aimsOf(state).map((aim) => [aim, t(`aim_${aim}`)]);
    choices.unshift(["", t("aim_point")]);
    return select(label, gameOf(state).aim, choices, (aim) => this.edit({ aim }));
  }

  /** The start, and the goal by its square or by its name. */
  ends() {
    return gameOf(this.store.state).aim
      ? this.squares(undefined, this.#aimChoice(t("to")))
      : this.squares(t("to"));
  }

  /** The switch, where there are pieces to be safe from. */
  safety() {
    const { state } = this.store;
    if (!state.pieces || !isGame(state)) return nothing;
    return toggle(t("safe_only"), state.safe === "1", (isOn) =>
      this.edit({ safe: isOn ? "1" : "0" }),
    );
  }

  #loadExample = () =>
    perform("boards.pasted", { text: EXAMPLE }, ({ stages: [{ fields }] }) => {
      const look = this.store.state.board === fields.board ? {} : lookOf(fields.board);
      const question = { to: "8,6", aim: "", safe: "1", steps: "", legs: "1" };
      this.edit({ ...look, ...fields, ...question });
    });

  games() {
    return fold("real_games", () => {
      const { state } = this.store;
      return html`${hint(t("games_hint"))}
        <div class="row fields">
          ${aimsOf(state).length ? this.#aimChoice(t("aim")) : nothing}
          ${button(t("example_game"), this.#loadExample)}
        </div>
        ${aimsOf(state).includes("wocao") ? flag(t("show_posts"), this.store, "posts") : nothing}`;
    });
  }
}
