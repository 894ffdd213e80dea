// What a click or a drag on the board does, and the control that chooses it.

import { html, nothing } from "lit-html";
import { button, segments, toggle, undoButtons } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { redrawNow } from "../../ui/redraw.js";
import { t } from "../../words.js";
import {
  cleared,
  horseMoved,
  horseOf,
  horseOn,
  isFar,
  isTaken,
  pieceMoved,
  placeOf,
  sceneOf,
  squareOf,
  toggled,
} from "../terrain.js";

export class Tools {
  #editor;
  #firstTool;
  #tool;
  /** @type {{square: string, state: State}?} what is picked up; any other change puts it down */
  #held = null;

  /** @param {import("./index.js").Editor} editor @param {string} tool */
  constructor(editor, tool) {
    this.#editor = editor;
    this.#tool = this.#firstTool = tool;
  }

  get #heldSquare() {
    return this.#held?.state === this.#editor.store.state ? this.#held.square : null;
  }

  /** @param {string?} square */
  #hold(square) {
    this.#held = square === null ? null : { square, state: this.#editor.store.state };
    redrawNow();
  }

  /** What a click places. A horse in the hand is never answered with a hole or a piece.
   * @param {boolean} hasGoal */
  #inUse(hasGoal) {
    const isForTerrain = this.#tool !== "horse" && this.#tool !== "goal";
    const tool = isForTerrain && this.#heldSquare ? this.#firstTool : this.#tool;
    return tool === "goal" && !hasGoal ? "horse" : tool;
  }

  /** @param {string} square @param {boolean} hasGoal */
  #pick(square, hasGoal) {
    const editor = this.#editor;
    const { state } = editor.store;
    const tool = this.#inUse(hasGoal);
    if (square === state.from) return this.#hold(this.#heldSquare ? null : square);
    if (tool !== "horse" && tool !== "goal") return editor.edit(toggled(state, square, tool));
    // As over a real board: with a horse in the hand, only its twin is picked up instead.
    const horse = horseOn(state, square);
    if (horse && (tool === "horse" || !this.#heldSquare || horse === horseOf(state))) {
      editor.edit(horseMoved(state, square));
      return this.#hold(square);
    }
    if (tool === "goal")
      editor.setGoal(editor.isGoalOptional && square === state[editor.goalKey] ? "" : square);
    else if (isTaken(state, square)) return notify("point_taken", { isBrief: true });
    else editor.edit(horseMoved(state, square));
    this.#hold(null);
  }

  /** @param {number} place @param {boolean} hasGoal @returns {import("../../board/board.js").Drag?} */
  #grab(place, hasGoal) {
    const editor = this.#editor;
    const { store, goalKey } = editor;
    const { state } = store;
    const origin = squareOf(state, place);
    const isGoal = hasGoal && origin === state[goalKey] && origin !== state.from;
    if (!isGoal && origin !== state.from && !sceneOf(state).pieces?.has(place)) return null;
    /** @param {string} square */
    const movedTo = (square) => {
      if (isGoal) return { [goalKey]: square };
      return origin === state.from ? horseMoved(state, square) : pieceMoved(state, origin, square);
    };
    // Each position is reckoned from where the drag began, so what it passes over stays as it is.
    /** @type {Record<string, string>} */
    const before = {};
    /** @type {State} */
    let patch = {};
    let isRefused = false;
    return {
      over: (to) => {
        const square = squareOf(state, to);
        isRefused = !isGoal && square !== origin && isTaken(state, square);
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

  /** @param {boolean} [hasGoal] @returns {import("../../board/board.js").Hands} */
  hands(hasGoal = true) {
    const { state } = this.#editor.store;
    if (isFar(state)) return {};
    return {
      pick: (place) => this.#pick(squareOf(state, place), hasGoal),
      grab: (place) => this.#grab(place, hasGoal),
      held: this.#heldSquare === null ? null : placeOf(state, this.#heldSquare),
    };
  }

  /** The switch for the leg rule, where there are pieces for it to apply to. */
  legRule() {
    const editor = this.#editor;
    const { pieces, legs } = editor.store.state;
    if (!pieces) return nothing;
    return toggle(t("leg_rule"), legs === "1", (isOn) => editor.edit({ legs: isOn ? "1" : "0" }));
  }

  /** What a click places, undo, and the leg rule. @param {string} [goalLabel] @param {boolean} [hasOwn] */
  render(goalLabel, hasOwn = true) {
    const editor = this.#editor;
    const { store } = editor;
    if (isFar(store.state)) return nothing;
    /** @type {import("../../ui/controls.js").Choices} */
    const choices = [["horse", t("horse")]];
    if (goalLabel) choices.push(["goal", goalLabel]);
    choices.push(["enemy", t(hasOwn ? "enemy_piece" : "piece")]);
    if (hasOwn) choices.push(["own", t("own_piece")]);
    choices.push(["hole", t("hole")]);
    const { holes, pieces } = store.state;
    const clear = () => editor.edit(cleared(store.state));
    /** @param {string} tool */
    const take = (tool) => {
      this.#tool = tool;
      this.#hold(null);
    };
    return html`<div class="tools">
      <div class="row spread"><span class="label">${t("click_places")}</span>
        <div class="row">
          ${holes || pieces ? button(t("clear"), clear, { kind: "quiet" }) : nothing}
          ${undoButtons(store)}
        </div>
      </div>
      ${segments(t("click_places"), this.#inUse(Boolean(goalLabel)), choices, take)}
    </div>${this.legRule()}`;
  }
}
