// What a click or a drag on the board does, and the control that chooses it.

import { html, nothing } from "lit-html";
import { button, undoButtons } from "../../ui/controls.js";
import { labelRow, segments } from "../../ui/fields.js";
import { notify } from "../../ui/notices.js";
import { redrawNow } from "../../ui/redraw.js";
import { t } from "../../words.js";
import * as terrain from "../terrain.js";

/** @param {import("./index.js").Editor} editor */
export function toolsOf(editor) {
  const { store, goalKey } = editor;
  let chosen = editor.options.tool;
  /** @type {{square: string, state: State}?} what is picked up; any other change puts it down */
  let picked = null;
  const held = () => (picked?.state === store.state ? picked.square : null);
  const refuse = () => notify("point_taken", { isBrief: true });

  /** @param {string?} square */
  function hold(square) {
    picked = square === null ? null : { square, state: store.state };
    redrawNow();
  }

  /** Returns what a click places, which is never a hole or a piece while the horse is picked up.
   * @param {boolean} hasGoal */
  function toolInUse(hasGoal) {
    const tool = chosen !== "horse" && chosen !== "goal" && held() ? editor.options.tool : chosen;
    return tool === "goal" && !hasGoal ? "horse" : tool;
  }

  /** @param {string} square @param {string} tool */
  function click(square, tool) {
    const { state } = store;
    if (square === state.from) return hold(held() ? null : square);
    if (tool !== "horse" && tool !== "goal")
      return editor.edit(terrain.toggled(state, square, tool));
    // While a horse is picked up, a click on an enemy horse makes that the goal.
    const horse = terrain.horseOn(state, square);
    if (horse && (tool === "horse" || !held() || horse === terrain.horseOf(state))) {
      editor.edit(terrain.horseMoved(state, square));
      return hold(square);
    }
    if (tool === "goal")
      editor.setGoal(editor.isGoalOptional && square === state[goalKey] ? "" : square);
    else if (terrain.isTaken(state, square)) return refuse();
    else editor.edit(terrain.horseMoved(state, square));
    hold(null);
  }

  /** @param {number} place @param {boolean} hasGoal @returns {import("../../board/board.js").Drag?} */
  function grab(place, hasGoal) {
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
        if (!isGoal) hold(isHome ? origin : square);
      },
      drop: () => {
        store.set(before);
        editor.edit(patch);
        hold(null);
        if (isRefused) refuse();
      },
    };
  }

  /** @returns {import("../../board/board.js").Handlers} */
  function handlers(hasGoal = true, isGoalShown = hasGoal) {
    const [{ state }, square] = [store, held()];
    if (terrain.isFar(state)) return {};
    return {
      pick: (place) => click(terrain.squareOf(state, place), toolInUse(hasGoal)),
      grab: (place) => grab(place, isGoalShown),
      held: square === null ? null : terrain.placeOf(state, square),
    };
  }

  /** Returns the choice of what a click places, Undo, and the leg rule. @param {string} [goalLabel] */
  function render(goalLabel, hasOwnPieces = true) {
    const { state } = store;
    if (terrain.isFar(state)) return nothing;
    const goal = goalLabel ? { goal: goalLabel } : null;
    const own = hasOwnPieces ? { own: t("own_piece") } : null;
    const enemy = t(hasOwnPieces ? "enemy_piece" : "piece");
    const tools = { horse: t("horse"), ...goal, enemy, ...own, hole: t("hole") };
    /** @param {string} tool */
    const choose = (tool) => {
      chosen = tool;
      hold(null);
    };
    const clear = () => editor.edit(terrain.cleared(store.state));
    const clearing =
      state.holes || state.pieces ? button(t("clear"), clear, { kind: "quiet" }) : nothing;
    return html`<div class="tools">${labelRow(t("click_places"), clearing, undoButtons(store))}
      ${segments(t("click_places"), toolInUse(Boolean(goal)), Object.entries(tools), choose)}
    </div>${editor.pieceRule("leg_rule", "legs")}`;
  }

  return { handlers, render };
}
