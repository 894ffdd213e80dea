// The Practice view, which belongs to Moves.

import movesWords from "#words/moves.json";
import practiceWords from "#words/practice.json";
import { addWords } from "../../words.js";
import { press, takeBack } from "./play.js";
import { screen } from "./screen.js";
import { store } from "./state.js";

addWords(movesWords, practiceWords);

/** @type {import("../view.js").View} */
export const view = {
  store,
  undo: takeBack,
  press: (key) => press(key.toLowerCase()),
  render: screen,
};
