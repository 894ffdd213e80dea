// The Practice view, which belongs to Moves.

import { press, takeBack } from "./play.js";
import { screen } from "./screen.js";
import { store } from "./state.js";

/** @type {import("../view.js").View} */
export const practice = {
  store,
  undo: takeBack,
  press: (key) => press(key.toLowerCase()),
  render: screen,
};
