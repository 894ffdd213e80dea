// The controls for setting up a board, shared by the Moves, Tour and Learn views.

import { html, nothing } from "lit-html";
import { select, selectFor, toggle } from "../../ui/fields.js";
import { TypedField } from "../../ui/typed-field.js";
import { t } from "../../words.js";
import { rowZero } from "../pictures.js";
import * as terrain from "../terrain.js";
import { positionLoader } from "./position.js";
import { toolsOf } from "./tools.js";

const PIECES = /** @type {const} */ (["rightward", "knight+elephant", "camel", "zebra", "giraffe"]);

export class Editor {
  #from = new TypedField();
  #goal = new TypedField();
  #steps = new TypedField();
  #sides = [new TypedField(), new TypedField()];

  /**
   * @param {Store} store
   * @param {object} options
   * @param {string} options.goalKey the field of the second square
   * @param {string} options.tool what a click places at first
   * @param {State} options.resets is set with every change of the question
   * @param {State} [options.boardResets] is set with a change of the board or the horse
   * @param {State} [options.goalResets] is set when the second square is placed
   * @param {() => boolean} [options.keepsLook] whether the coordinates stay when the kind of board changes
   */
  constructor(store, options) {
    this.store = store;
    this.options = options;
    this.goalKey = options.goalKey;
    this.isGoalOptional = store.initial[this.goalKey] === ""; // as a tour's end is
    this.tools = toolsOf(this);
    this.position = positionLoader(this);
  }

  /** Returns `patch` with the resets that it calls for. @param {State} state @param {State} patch @returns {State} */
  withResets(state, patch) {
    const changed = Object.keys(patch).filter((key) => patch[key] !== state[key]);
    if (!changed.length) return {};
    const isOfBoard = changed.some((key) => key in terrain.TERRAIN_FIELDS);
    return { ...patch, ...this.options.resets, ...(isOfBoard && this.options.boardResets) };
  }

  /** @param {State} patch */
  edit(patch) {
    this.store.edit(this.withResets(this.store.state, patch));
  }

  /** @param {string} square */
  setGoal(square) {
    this.edit({ [this.goalKey]: square, ...(square ? this.options.goalResets : {}) });
  }

  /** Returns a switch for a rule that matters only when there are pieces. @param {Key} label @param {string} key */
  pieceRule(label, key) {
    const { state } = this.store;
    if (!state.pieces) return nothing;
    return toggle(t(label), state[key] === "1", (isOn) => this.edit({ [key]: isOn ? "1" : "0" }));
  }

  /** Returns the fields of the start and, if `goalLabel` is given, of the second square.
   * @param {string} [goalLabel] @param {Markup} [instead] of the second square */
  squares(goalLabel, instead = nothing, startLabel = t("from")) {
    const { state } = this.store;
    const start = this.#from.render({
      label: startLabel,
      value: terrain.nameOf(state, state.from),
      call: "boards.square",
      args: (text) => ({ ...terrain.questionOf(this.store.state), text, role: "start" }),
      accept: (square) => this.edit(terrain.horseMoved(this.store.state, square)),
      // Among pieces, a half-typed square could move the horse or choose another.
      isEager: !state.pieces,
    });
    return html`<div class="row fields">${start}${goalLabel ? this.#goalField(goalLabel) : instead}</div>
      ${this.#from.complaint()}${this.#goal.complaint()}`;
  }

  /** @param {string} label */
  #goalField(label) {
    return this.#goal.render({
      label,
      value: terrain.nameOf(this.store.state, this.store.state[this.goalKey]),
      call: "boards.square",
      args: (text) => ({ ...terrain.questionOf(this.store.state), text, role: "goal" }),
      accept: (square) => this.setGoal(square),
      isEager: true,
      ...(this.isGoalOptional && { placeholder: t("anywhere"), onEmpty: () => this.setGoal("") }),
    });
  }

  /** @param {string} board */
  #resized(board) {
    return terrain.resized(this.store.state, board, ["from", this.goalKey]);
  }

  /** @param {string} kind */
  #chooseKind = (kind) =>
    this.edit({
      ...this.#resized(kind === "custom" ? "12x12" : kind),
      ...(this.options.keepsLook?.() ? {} : terrain.lookOf(kind, this.store.state.board)),
      ...terrain.legsOf(kind),
      ...terrain.cleared(this.store.state),
    });

  /** Returns the controls for the kind of board and its size. */
  size() {
    const kind = terrain.kindOf(this.store.state.board);
    const [rows, cols] = terrain.sidesOf(this.store.state);
    /** @param {"rows" | "cols"} side @param {number} axis */
    const field = (side, axis) =>
      this.#sides[axis].render({
        label: t(side),
        value: { rows, cols }[side],
        call: "boards.size",
        args: (text) => ({ rows, cols, [side]: text }),
        accept: (size) => {
          const sides = terrain.sidesOf(this.store.state); // The other may have changed meanwhile.
          sides[axis] = size.split("x")[axis];
          this.edit(this.#resized(sides.join("x")));
        },
      });
    const kinds = { xiangqi: t("xiangqi"), chess: t("chess"), custom: t("any_size") };
    return html`<div class="row fields">
        ${select(t("board"), kind, Object.entries(kinds), this.#chooseKind)}
        ${kind === "custom" ? [field("rows", 0), field("cols", 1)] : nothing}
      </div>
      ${this.#sides.map((side) => side.complaint())}`;
  }

  /** Returns the controls for how the piece moves. */
  steps = () => {
    const { steps } = this.store.state;
    const choices = [["", t("knight")], ...PIECES.map((name) => [name, t(name)])];
    const isNamed = choices.some(([name]) => name === steps);
    if (!isNamed) choices.push([steps, t("own_steps")]);
    /** @param {string} table */
    const set = (table) => this.edit({ steps: table });
    const typed = this.#steps.render({
      label: t("own_steps"),
      value: isNamed ? "" : steps,
      placeholder: t("own_steps_hint"),
      call: "boards.steps",
      args: (text) => ({ text }),
      accept: set,
      onEmpty: () => set(""),
    });
    return html`${select(t("piece_moves"), steps, choices, set)}${typed}${this.#steps.complaint()}`;
  };

  /** Returns the controls for how squares are named. */
  coordinates = () => {
    const numberings = { 0: t("from_0"), 1: t("from_1"), a1: t("letters_a1"), a0: t("letters_a0") };
    return html`<div class="row fields">
      ${selectFor(t("count_from"), this.store, "names", numberings)}${rowZero(this.store, this.store.state.row0)}
    </div>`;
  };
}
