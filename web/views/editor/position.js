// Loading a whole position: the opening, a FEN, a grid of characters, or one step of a game.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { button, fold, hint, pending, remark, unfolded } from "../../ui/controls.js";
import { select, textBoxFor } from "../../ui/fields.js";
import { openTextFile } from "../../ui/files.js";
import { scrollToIt } from "../../ui/in-sight.js";
import { notify, perform } from "../../ui/notices.js";
import { Query } from "../../ui/query.js";
import { say, t } from "../../words.js";
import { horseOn, legsOf, lookOf, resized } from "../terrain.js";

/** @param {import("./index.js").Editor} editor */
export function positionLoader(editor) {
  const { store, goalKey } = editor;
  /** @type {string?} text that the user has just entered, unlike text from storage or another tab */
  let toLoad = null;
  /** The number of moves after which the game was last shown. */
  let lastPly = Infinity;
  const reading = new Query("boards.pasted", {
    isEdit: true,
    onAnswer: (read) => {
      if (toLoad === reading.args?.text) load(read);
      toLoad = null;
    },
  });

  /** Puts the position after `ply` moves on the board. @param {Bridge.PastedBoard} read */
  function load({ stages, to }, ply = stages.length - 1) {
    const { state } = store;
    const { fields, isHorseless } = stages[ply];
    if (isHorseless) notify("no_horse");
    // While the user steps through a game, the horse that they chose stays chosen.
    const keepsHorse = stages.length > 1 && toLoad === null && horseOn(fields, state.from);
    lastPly = ply;
    editor.edit({
      ...resized({ ...state, holes: "", pieces: "" }, fields.board, [goalKey]),
      ...lookOf(fields.board, state.board),
      ...legsOf(fields.board),
      ...fields,
      ...(keepsHorse ? { from: state.from } : {}),
      ...(to && !editor.isGoalOptional ? { [goalKey]: to } : {}),
    });
  }

  /** Shows `text` in the box, and loads it, even if it is the text that was loaded last. @param {string} text */
  function paste(text) {
    toLoad = text;
    store.set({ position: text });
    reading.forget();
    unfolded.add("load_position");
  }

  /** Returns the index of the stage on the board, or -1. Comparing boards makes it follow Undo and reloads.
   * @param {Bridge.PastedBoard} read */
  function plyShown({ stages }) {
    const keys = ["board", "holes", "pieces", ...(stages.length > 1 ? [] : ["from"])];
    const isShown = stages.map(({ fields }) =>
      keys.every((key) => fields[key] === store.state[key]),
    );
    return isShown[lastPly] ? lastPly : isShown.lastIndexOf(true);
  }

  /** Returns the choice of a move of the game, if there is one, with buttons for the one before and after. */
  function gameSteps() {
    const text = store.state.position;
    const read = unfolded.has("load_position") && text.trim() && reading.ask({ text }).value;
    if (!read || read.stages.length < 2) return nothing;
    const [shown, last] = [plyShown(read), read.stages.length - 1];
    const ply = shown < 0 ? Math.min(lastPly, last) : shown;
    const choices = read.stages.map(({ move, fields }, n) => {
      const mover = t(fields.side === "red" ? "black_moved" : "red_moved");
      return [String(n), n ? `${n}. ${mover} ${say(move)}` : t("game_start")];
    });
    if (shown < 0) choices.unshift(["", t("game_left")]);
    return html`<div class="row fields">
      ${select(t("game_move"), shown < 0 ? "" : String(ply), choices, (n) => n && load(read, Number(n)))}
      ${button("‹", () => load(read, ply - 1), { label: t("move_back"), disabled: ply === 0 })}
      ${button("›", () => load(read, ply + 1), { label: t("move_on"), disabled: ply === last })}
    </div>
    ${read.remarks.map((note) => remark(say(note)))}`;
  }

  /** @param {boolean} [hasStepsElsewhere] whether the view shows `gameSteps` below its board */
  const render = (hasStepsElsewhere = false) =>
    fold("load_position", () => {
      const text = store.state.position;
      const loading = text.trim() ? reading.ask({ text }) : null;
      const read = loading?.value;
      const isGame = read && read.stages.length > 1;
      const isRefused = loading?.error && toLoad === text; // perhaps pasted far from here
      const steps = hasStepsElsewhere ? hint(t("steps_below")) : gameSteps();
      return html`${hint(t("position_hint"))}
        ${textBoxFor(t("position_text"), store, "position", { set: paste, rows: 3, markedLine: loading?.error?.line })}
        ${loading && (isRefused ? html`<div ${ref(scrollToIt)}>${pending(loading)}</div>` : pending(loading))}
        ${isGame ? steps : read?.remarks.map((note) => remark(say(note)))}
        <div class="row">
          ${read && !isGame && plyShown(read) < 0 ? button(t("load_again"), () => paste(text)) : nothing}
          ${button(t("opening_position"), () => perform("boards.pasted", { text: "opening" }, load))}
          ${button(t("open_file"), () => openTextFile(paste))}
        </div>`;
    });

  return { paste, gameSteps, render };
}
