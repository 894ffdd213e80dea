// Loading a whole position: the opening, a FEN, a grid of characters, or one step of a game.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import {
  button,
  fold,
  hint,
  isUnfolded,
  pending,
  remark,
  select,
  unfold,
} from "../../ui/controls.js";
import { openTextFile } from "../../ui/files.js";
import { scrollToIt } from "../../ui/in-sight.js";
import { notify, perform } from "../../ui/notices.js";
import { Query } from "../../ui/query.js";
import { redrawNow } from "../../ui/redraw.js";
import { textBox } from "../../ui/text-box.js";
import { say, t } from "../../words.js";
import { horseOn, legsOf, lookOf, resized } from "../terrain.js";

export class PositionLoader {
  #editor;
  /** @type {string?} text that the user has just entered, unlike text from storage or another tab */
  #toLoad = null;
  /** The number of moves after which the game was last shown. */
  #ply = Infinity;
  #reading = new Query("boards.pasted", {
    isEdit: true,
    onAnswer: (read) => {
      if (this.#toLoad === this.#reading.args?.text) this.#load(read);
      this.#toLoad = null;
    },
  });

  /** @param {import("./index.js").Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** Put the position after `ply` moves on the board. @param {Bridge.PastedBoard} read */
  #load({ stages, to }, ply = stages.length - 1) {
    const editor = this.#editor;
    const { state } = editor.store;
    const { fields, isHorseless } = stages[ply];
    if (isHorseless) notify("no_horse");
    // While the user steps through a game, the horse that they chose stays chosen.
    const isStep = stages.length > 1 && this.#toLoad === null;
    this.#ply = ply;
    editor.edit({
      ...resized({ ...state, holes: "", pieces: "" }, fields.board, [editor.goalKey]),
      ...lookOf(fields.board, state.board),
      ...legsOf(fields.board),
      ...fields,
      ...(isStep && horseOn({ ...fields }, state.from) ? { from: state.from } : {}),
      ...(to && !editor.isGoalOptional ? { [editor.goalKey]: to } : {}),
    });
  }

  /** Show `text` in the box, and load it, even if it is the text that was loaded last.
   * @param {string} text */
  paste = (text) => {
    this.#toLoad = text;
    this.#editor.store.set({ position: text });
    this.#reading.forget();
    unfold("load_position");
    redrawNow();
  };

  /** Returns the index of the stage on the board, or -1. Comparing boards makes it follow Undo and reloads.
   * @param {Bridge.PastedBoard} read */
  #plyShown({ stages }) {
    const { state } = this.#editor.store;
    const isShown = stages.map(({ fields }) => {
      const isSame = fields.board === state.board && fields.holes === state.holes;
      const hasHorse = stages.length > 1 || fields.from === state.from;
      return isSame && hasHorse && fields.pieces === state.pieces;
    });
    return isShown[this.#ply] ? this.#ply : isShown.lastIndexOf(true);
  }

  /** Returns the choice of a move, with buttons for the one before and after. @param {Bridge.PastedBoard} read */
  #stepper(read) {
    const { stages } = read;
    const shown = this.#plyShown(read);
    const ply = shown < 0 ? Math.min(this.#ply, stages.length - 1) : shown;
    /** @type {import("../../ui/controls.js").Choices} */
    const choices = stages.map(({ move, fields }, n) => {
      const mover = t(fields.side === "red" ? "black_moved" : "red_moved");
      return [String(n), n ? `${n}. ${mover} ${say(move)}` : t("game_start")];
    });
    if (shown < 0) choices.unshift(["", t("game_left")]);
    /** @param {number} n */
    const go = (n) => this.#load(read, n);
    return html`<div class="row fields">
      ${select(t("game_move"), shown < 0 ? "" : String(ply), choices, (n) => n && go(Number(n)))}
      ${button("‹", () => go(ply - 1), { label: t("move_back"), disabled: ply === 0 })}
      ${button("›", () => go(ply + 1), { label: t("move_on"), disabled: ply === stages.length - 1 })}
    </div>
    ${read.remarks.map((note) => remark(say(note)))}`;
  }

  /** Returns the steps of a game, for a view that has room for them below its board. */
  gameSteps() {
    const text = this.#editor.store.state.position;
    const read = isUnfolded("load_position") && text.trim() && this.#reading.ask({ text }).value;
    return read && read.stages.length > 1 ? this.#stepper(read) : nothing;
  }

  /** @param {boolean} [hasStepsElsewhere] whether the view shows `gameSteps` */
  render(hasStepsElsewhere = false) {
    return fold("load_position", () => {
      const [text, set] = [this.#editor.store.state.position, this.paste];
      const loading = text.trim() ? this.#reading.ask({ text }) : null;
      const read = loading?.value;
      const isGame = read && read.stages.length > 1;
      const isRefused = loading?.error && this.#toLoad === text; // perhaps pasted far from here
      /** @param {Bridge.PastedBoard} game */
      const steps = (game) => (hasStepsElsewhere ? hint(t("steps_below")) : this.#stepper(game));
      const opening = () =>
        perform("boards.pasted", { text: "opening" }, (start) => this.#load(start));
      return html`${hint(t("position_hint"))}
        ${textBox({ label: t("position_text"), text, set, rows: 3, markedLine: loading?.error?.line })}
        ${loading && (isRefused ? html`<div ${ref(scrollToIt)}>${pending(loading)}</div>` : pending(loading))}
        ${isGame ? steps(read) : read?.remarks.map((note) => remark(say(note)))}
        <div class="row">
          ${read && !isGame && this.#plyShown(read) < 0 ? button(t("load_again"), () => set(text)) : nothing}
          ${button(t("opening_position"), opening)}
          ${button(t("open_file"), () => openTextFile(set))}
        </div>`;
    });
  }
}
