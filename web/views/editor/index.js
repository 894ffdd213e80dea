// The controls for setting up a board, shared by the Moves, Tour and Learn views.

import { html, nothing } from "lit-html";
import { select } from "../../ui/controls.js";
import { TypedField } from "../../ui/typed-field.js";
import { t } from "../../words.js";
import {
  cleared,
  horseMoved,
  kindOf,
  legsOf,
  lookOf,
  nameOf,
  questionOf,
  resized,
  sidesOf,
  TERRAIN_FIELDS,
} from "../terrain.js";
import { PositionLoader } from "./position.js";
import { Tools } from "./tools.js";

export class Editor {
  position = new PositionLoader(this);
  #fields = {
    from: new TypedField(),
    goal: new TypedField(),
    rows: new TypedField(),
    cols: new TypedField(),
  };

  /**
   * @param {import("../../state/store.js").Store} store
   * @param {{goalKey: string, tool: string, resets?: State, boardResets?: State,
   *   keepsLook?: () => boolean}} options
   *   `goalKey` is the field of the second square; `resets` is set with every change of the
   *   question, and `boardResets` with those of the board or the horse; and while `keepsLook`,
   *   another kind of board is named and turned as this one was.
   */
  constructor(store, { goalKey, tool, resets = {}, boardResets = {}, keepsLook = () => false }) {
    this.store = store;
    this.goalKey = goalKey;
    this.resets = resets;
    this.boardResets = boardResets;
    this.keepsLook = keepsLook;
    this.tools = new Tools(this, tool);
  }

  /** A tour's end is, and a closed tour has none. */
  get isGoalOptional() {
    return this.store.initial[this.goalKey] === "";
  }

  /** `patch`, with a fresh start for whatever it outdates in `state`.
   * @param {State} state @param {State} patch @returns {State} */
  withResets(state, patch) {
    const changed = Object.keys(patch).filter((key) => patch[key] !== state[key]);
    if (!changed.length) return {};
    const isOfBoard = changed.some((key) => key in TERRAIN_FIELDS);
    return { ...patch, ...this.resets, ...(isOfBoard ? this.boardResets : {}) };
  }

  /** @param {State} patch */
  edit(patch) {
    this.store.edit(this.withResets(this.store.state, patch));
  }

  /** @param {string} square */
  setGoal(square) {
    this.edit({
      [this.goalKey]: square,
      ...(this.isGoalOptional && square ? { closed: "0" } : {}),
    });
  }

  /** The typed start and, if `goalLabel` is given, the second square.
   * @param {string} [goalLabel] @param {Markup} [instead] of the second square
   * @param {string} [startLabel] */
  squares(goalLabel, instead = nothing, startLabel = t("from")) {
    const { state } = this.store;
    const { from, goal } = this.#fields;
    /** @param {string} role @param {string} square */
    const reading = (role, square) => ({
      value: nameOf(state, square),
      call: /** @type {const} */ ("boards.square"),
      isEager: true,
      args: (/** @type {string} */ text) => ({ ...questionOf(this.store.state), text, role }),
    });
    const first = from.render({
      ...reading("start", state.from),
      label: startLabel,
      // In a position, the squares that the text passes through would move or choose a horse.
      isEager: !state.pieces,
      accept: (square) => this.edit(horseMoved(this.store.state, square)),
    });
    const second =
      goalLabel &&
      goal.render({
        ...reading("goal", state[this.goalKey]),
        label: goalLabel,
        accept: (square) => this.setGoal(square),
        ...(this.isGoalOptional && { placeholder: t("anywhere"), onEmpty: () => this.setGoal("") }),
      });
    return html`<div class="row fields">${first}${second ?? instead}</div>${from.complaint()}${goal.complaint()}`;
  }

  /** The kind of board and its size. */
  size() {
    const { state } = this.store;
    const [rows, cols] = sidesOf(state);
    const kind = kindOf(state.board);
    /** @param {string} board */
    const resize = (board) => resized(this.store.state, board, ["from", this.goalKey]);
    /** @param {string} newKind */
    const choose = (newKind) =>
      this.edit({
        ...resize(newKind === "custom" ? "12x12" : newKind),
        ...(this.keepsLook() ? {} : lookOf(newKind)),
        ...legsOf(newKind),
        ...cleared(this.store.state),
      });
    /** @param {"rows" | "cols"} side */
    const field = (side) =>
      this.#fields[side].render({
        label: t(side),
        value: { rows, cols }[side],
        call: "boards.size",
        args: (text) => ({ rows, cols, [side]: text }),
        accept: (size) => {
          // The other side may have been changed while Python read this one.
          const [now, read] = [sidesOf(this.store.state), size.split("x")];
          this.edit(resize(side === "rows" ? `${read[0]}x${now[1]}` : `${now[0]}x${read[1]}`));
        },
      });
    return html`<div class="row fields">
        ${select(
          t("board"),
          kind,
          [
            ["xiangqi", t("xiangqi")],
            ["chess", t("chess")],
            ["custom", t("any_size")],
          ],
          choose,
        )}
        ${kind === "custom" ? [field("rows"), field("cols")] : nothing}
      </div>
      ${this.#fields.rows.complaint()}${this.#fields.cols.complaint()}`;
  }
}
