// What a click or a drag on the board does, and the control that chooses it.

import { html, nothing } from "lit-html";
import { button, segments, undoButtons } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { redrawNow } from "../../ui/redraw.js";
import { t } from "../../words.js";
import * as terrain from "../terrain.js";

export class Tools {
  #editor;
  #tool;
  /** @type {{square: string, state: State}?} what is picked up; any other change puts it down */
  #held = null;

  /** @param {import("./index.js").Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.#tool = editor.options.tool;
  }

  get #heldSquare() {
    return this.#held?.state === this.#editor.store.state ? this.#held.square : null;
  }

  /** @param {string?} square */
  #hold(square) {
    this.#held = square === null ? null : { square, state: this.#editor.store.state };
    redrawNow();
  }

  /** Returns what a click places, which is never a hole or a piece while the horse is picked up.
   * @param {boolean} hasGoal */
  #inUse(hasGoal) {
    const isForTerrain = this.#tool !== "horse" && this.#tool !== "goal";
    const tool = isForTerrain && this.#heldSquare ? this.#editor.options.tool : this.#tool;
    return tool === "goal" && !hasGoal ? "horse" : tool;
  }

  /** @param {string} square @param {boolean} hasGoal */
  #pick(square, hasGoal) {
    const editor = this.#editor;
    const { state } = editor.store;
    const tool = this.#inUse(hasGoal);
    if (square === state.from) return this.#hold(this.#heldSquare ? null : square);
    if (tool !== "horse" && tool !== "goal")
      return editor.edit(terrain.toggled(state, square, tool));
    // While a horse is picked up, a click on an enemy horse makes that the goal.
    const horse = terrain.horseOn(state, square);
    if (horse && (tool === "horse" || !this.#heldSquare || horse === terrain.horseOf(state))) {
      editor.edit(terrain.horseMoved(state, square));
      return this.#hold(square);
    }
    if (tool === "goal")
      editor.setGoal(editor.isGoalOptional && square === state[editor.goalKey] ? "" : square);
    else if (terrain.isTaken(state, square)) return notify("point_taken", { isBrief: true });
    else editor.edit(terrain.horseMoved(state, square));
    this.#hold(null);
  }

  /** @param {number} place @param {boolean} hasGoal @returns {import("../../board/board.js").Drag?} */
  #grab(place, hasGoal) {
    const editor = this.#editor;
    const { store, goalKey } = editor;
    const { state } = store;
    const origin = terrain.squareOf(state, place);
    const isGoal = hasGoal && origin === state[goalKey] && origin !== state.from;
    if (!isGoal && origin !== state.from && !terrain.sceneOf(state).pieces?.has(place)) return null;
    /** @param {string} square */
    const movedTo = (square) => {
      if (isGoal) return { [goalKey]: square };
      if (origin === state.from) return terrain.horseMoved(state, square);
      return terrain.pieceMoved(state, origin, square);
    };
    // Each position is computed from the state before the drag, so what it passes over is not changed.
    /** @type {Record<string, string>} */
    const before = {};
    /** @type {State} */
    let patch = {};
    let isRefused = false;
    return {
      over: (to) => {
        const square = terrain.squareOf(state, to);
        isRefused = !isGoal && square !== origin && terrain.isTaken(state, square);
        const isHome = isRefused || square === origin;
        patch = isHome ? {} : editor.withResets(state, movedTo(square));
        for (const key of Object.keys(patch)) before[key] = state[key];
        store.set({ ...before, ...patch });
        if (!isGoal) this.#hold(isHome ? origin : square);
      },
      drop: () => {
        store.set(before);
        editor.edit(patch);
        this.#hold(null);
        if (isRefused) notify("point_taken", { isBrief: true });
      },
    };
  }

  /** @returns {import("../../board/board.js").Hands} */
  hands(hasGoal = true, isGoalShown = hasGoal) {
    const { state } = this.#editor.store;
    if (terrain.isFar(state)) return {};
    return {
      pick: (place) => this.#pick(terrain.squareOf(state, place), hasGoal),
      grab: (place) => this.#grab(place, isGoalShown),
      held: this.#heldSquare === null ? null : terrain.placeOf(state, this.#heldSquare),
    };
  }

  /** Returns the choice of what a click places, Undo, and the leg rule. @param {string} [goalLabel] */
  render(goalLabel, hasOwnPieces = true) {
    const editor = this.#editor;
    const { store } = editor;
    if (terrain.isFar(store.state)) return nothing;
    const choices = Object.entries({ horse: t("horse") });
    if (goalLabel) choices.push(["goal", goalLabel]);
    choices.push(["enemy", t(hasOwnPieces ? "enemy_piece" : "piece")]);
    if (hasOwnPieces) choices.push(["own", t("own_piece")]);
    choices.push(["hole", t("hole")]);
    const choice = segments(t("click_places"), this.#inUse(Boolean(goalLabel)), choices, (tool) => {
      this.#tool = tool;
      this.#hold(null);
    });
    const clear = () => editor.edit(terrain.cleared(store.state));
    return html`<div class="tools">
      <div class="row spread"><span class="label">${t("click_places")}</span>
        <div class="row">
          ${store.state.holes || store.state.pieces ? button(t("clear"), clear, { kind: "quiet" }) : nothing}
          ${undoButtons(store)}
        </div>
      </div>
      ${choice}
    </div>${editor.pieceRule("leg_rule", "legs")}`;
  }
}
