// The controls for setting up a board, shared by the Moves, Tour and Learn views.

import { html, nothing } from "lit-html";
import { t } from "../locales/index.js";
import { button, fold, pending, segments, select } from "../ui/controls.js";
import { openTextFile } from "../ui/files.js";
import { notify, perform } from "../ui/notices.js";
import { Query } from "../ui/query.js";
import { redrawNow } from "../ui/redraw.js";
import { textBox } from "../ui/text-box.js";
import { TypedField } from "../ui/typed-field.js";
import {
  horseMoved,
  isFar,
  isOwnHorse,
  nameOf,
  pieceMoved,
  placeOf,
  questionOf,
  resized,
  sceneOf,
  sidesOf,
  squareOf,
  toggled,
} from "./terrain.js";

/** How each kind of board is first shown. @type {Record<string, State>} */
const CUSTOMS = {
  xiangqi: { names: "0", row0: "bottom" },
  chess: { names: "a1", row0: "bottom" },
  custom: { names: "0", row0: "top" },
};
const PIECES = /** @type {const} */ (["rightward", "knight+elephant", "camel", "zebra", "giraffe"]);

export class Editor {
  #fields = {
    from: new TypedField(),
    goal: new TypedField(),
    rows: new TypedField(),
    cols: new TypedField(),
    steps: new TypedField(),
  };
  #pasted = "";
  #loading = new Query("boards.pasted");
  /** @type {unknown} */
  #loaded = null;
  /** The tool to go back to, after the horse was picked up by a tap. */
  #toolBefore = "";

  /**
   * @param {import("../state/store.js").Store} store
   * @param {{goalKey: string, tool: string, resets?: State}} options
   *   `goalKey` is the field of the second square; `resets` is set with every change of the question.
   */
  constructor(store, { goalKey, tool, resets = {} }) {
    this.store = store;
    this.goalKey = goalKey;
    this.tool = tool;
    this.resets = resets;
  }

  /** @param {State} patch */
  edit(patch) {
    if (Object.keys(patch).some((key) => patch[key] !== this.store.state[key]))
      this.store.edit({ ...patch, ...this.resets });
  }

  /** @param {State} state @param {string} square @returns {State} */
  #goalMoved(state, square) {
    const isOptional = this.store.initial[this.goalKey] === "";
    if (!isOptional) return { [this.goalKey]: square };
    return { [this.goalKey]: square === state[this.goalKey] ? "" : square, closed: "0" };
  }

  /** What a click or a drag on the board does. @param {boolean} [hasGoal] @returns {import("../board/board.js").Hands} */
  hands(hasGoal = true) {
    const { state } = this.store;
    if (isFar(state)) return {};
    return {
      pick: (place) => {
        const square = squareOf(state, place);
        const tool = this.tool === "goal" && !hasGoal ? "horse" : this.tool;
        if (square === state.from && tool !== "horse") {
          [this.#toolBefore, this.tool] = [tool, "horse"];
          return redrawNow();
        }
        if (tool === "horse" || (tool === "goal" && isOwnHorse(state, square)))
          this.edit(horseMoved(state, square));
        else
          this.edit(
            tool === "goal" ? this.#goalMoved(state, square) : toggled(state, square, tool),
          );
        [this.tool, this.#toolBefore] = [this.#toolBefore || this.tool, ""];
        redrawNow();
      },
      grab: (place) => {
        const held = squareOf(state, place);
        /** @type {((square: string) => State)?} */
        let move = null;
        if (held === state.from) move = (square) => horseMoved(state, square);
        else if (hasGoal && place === placeOf(state, state[this.goalKey]))
          move = (square) => ({ [this.goalKey]: square });
        else if (sceneOf(state).pieces?.has(place))
          move = (square) => pieceMoved(state, held, square);
        if (!move) return null;
        // Every position is reckoned from where the drag began, and the whole drag is one undo.
        return (to) => {
          const next = { ...state, ...move(squareOf(state, to)), ...this.resets };
          if (this.store.state === state) this.store.edit(next);
          else this.store.set(next);
        };
      },
    };
  }

  /** The typed start and, if `goalLabel` is given, the second square. @param {string} [goalLabel] */
  squares(goalLabel) {
    const { state, initial } = this.store;
    const { from, goal } = this.#fields;
    /** @param {string} role */
    const reading = (role) => ({
      call: "boards.square",
      isEager: true,
      args: (/** @type {string} */ text) => ({ ...questionOf(this.store.state), text, role }),
    });
    const isOptional = initial[this.goalKey] === "";
    return html`<div class="row fields">
        ${from.render({ ...reading("start"), label: t("from"), value: nameOf(state, state.from), accept: (square) => this.edit(horseMoved(this.store.state, square)) })}
        ${
          goalLabel
            ? goal.render({
                ...reading("goal"),
                label: goalLabel,
                value: nameOf(state, state[this.goalKey]),
                accept: (square) =>
                  this.edit({ [this.goalKey]: square, ...(isOptional ? { closed: "0" } : {}) }),
                ...(isOptional
                  ? { placeholder: t("anywhere"), onEmpty: () => this.edit({ [this.goalKey]: "" }) }
                  : {}),
              })
            : nothing
        }
      </div>
      ${from.complaint()}${goal.complaint()}`;
  }

  /** The kind of board and its size. */
  size() {
    const { state } = this.store;
    const [rows, cols] = sidesOf(state);
    const kind = state.board in CUSTOMS ? state.board : "custom";
    /** @param {string} board */
    const resize = (board) => resized(this.store.state, board, ["from", this.goalKey]);
    /** @param {string} chosen */
    const choose = (chosen) =>
      this.edit({
        ...resize(chosen === "custom" ? "12x12" : chosen),
        ...(this.store.state.lesson === "warnsdorff" ? {} : CUSTOMS[chosen]), // a lab grid keeps its way up
        holes: "",
        pieces: "",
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

  /** What a click places, and undo. @param {string} [goalLabel] @param {boolean} [hasOwn] */
  tools(goalLabel, hasOwn = true) {
    if (isFar(this.store.state)) return nothing;
    /** @type {import("../ui/controls.js").Choices} */
    const choices = [["horse", t("horse")]];
    if (goalLabel) choices.push(["goal", goalLabel]);
    choices.push(["enemy", t(hasOwn ? "enemy_piece" : "piece")]);
    if (hasOwn) choices.push(["own", t("own_piece")]);
    choices.push(["hole", t("hole")]);
    /** @param {string} tool */
    const choose = (tool) => {
      [this.tool, this.#toolBefore] = [tool, ""];
      redrawNow();
    };
    const { holes, pieces } = this.store.state;
    return html`<div class="field"><span>${t("click_places")}</span>
      <div class="row">
        ${segments(t("click_places"), this.tool === "goal" && !goalLabel ? "horse" : this.tool, choices, choose)}
        ${button(t("undo"), () => this.store.undo(), { kind: "quiet", disabled: !this.store.canUndo })}
        ${holes || pieces ? button(t("clear"), () => this.edit({ holes: "", pieces: "" }), { kind: "quiet" }) : nothing}
      </div></div>`;
  }

  /** @param {State} read */
  #load(read) {
    const { to, isHorseless, ...rest } = read;
    if (isHorseless) notify("no_horse");
    const { state } = this.store;
    const kind = read.board === "xiangqi" ? "xiangqi" : "custom";
    const moved = resized({ ...state, holes: "", pieces: "" }, read.board, [this.goalKey]);
    const goal = to && this.store.initial[this.goalKey] ? { [this.goalKey]: to } : {};
    this.edit({ ...moved, ...(state.board === read.board ? {} : CUSTOMS[kind]), ...rest, ...goal });
  }

  position() {
    return fold("load_position", () => {
      /** @param {string} text */
      const set = (text) => {
        this.#pasted = text;
        redrawNow();
      };
      const loading = this.#pasted.trim() ? this.#loading.ask({ text: this.#pasted }) : null;
      if (loading?.value && loading.value !== this.#loaded) {
        this.#loaded = loading.value;
        this.#load(loading.value);
      }
      return html`<p class="hint">${t("position_hint")}</p>
        ${textBox({ label: t("position_text"), text: this.#pasted, set, rows: 3, markedLine: loading?.error?.line })}
        ${loading ? pending(loading) : nothing}
        <div class="row">
          ${button(t("opening_position"), () => perform("boards.pasted", { text: "opening" }, (read) => this.#load(read)))}
          ${button(t("open_file"), () => openTextFile(set))}
        </div>`;
    });
  }

  /** How squares are named and, with `hasSteps`, how the piece moves. @param {boolean} [hasSteps] */
  options(hasSteps = true) {
    const { store } = this;
    const { state } = store;
    const isNamed = state.steps === "" || PIECES.some((name) => name === state.steps);
    /** @type {import("../ui/controls.js").Choices} */
    const pieces = [
      ["", t("knight")],
      ...PIECES.map((name) => /** @type {[string, string]} */ ([name, t(name)])),
    ];
    const steps = () => html`
      ${select(t("piece_moves"), state.steps, isNamed ? pieces : [...pieces, [state.steps, t("own_steps")]], (name) => this.edit({ steps: name }))}
      ${this.#fields.steps.render({
        label: t("own_steps"),
        value: isNamed ? "" : state.steps,
        placeholder: t("own_steps_hint"),
        call: "boards.steps",
        args: (text) => ({ text }),
        accept: (pairs) => this.edit({ steps: pairs }),
        onEmpty: () => this.edit({ steps: "" }),
      })}${this.#fields.steps.complaint()}`;
    return html`${hasSteps ? fold("other_pieces", steps) : nothing}
    ${fold(
      "coordinates",
      () => html`<div class="row fields">
        ${select(
          t("count_from"),
          state.names,
          [
            ["0", t("from_0")],
            ["1", t("from_1")],
            ["a1", t("letters_a1")],
            ["a0", t("letters_a0")],
          ],
          (names) => store.set({ names }),
        )}
        ${rowZero(state.row0, (row0) => store.set({ row0 }))}
      </div>`,
    )}`;
  }
}

/** @param {string} value @param {(value: string) => void} set */
export const rowZero = (value, set) =>
  select(
    t("first_row"),
    value,
    [
      ["bottom", t("at_bottom")],
      ["top", t("at_top")],
    ],
    set,
  );
