// Starts and ends Watch my program, and fetches the rest of it when it is first wanted.

import { notify } from "../../ui/notices.js";
import { redrawNow } from "../../ui/redraw.js";
import { problemOf } from "../judge/state.js";
import { store } from "./state.js";

/** @type {import("./watch/index.js").Watching?} */
let watching = null;

/** The input on which Find my bug saw the program fail, unless the user has typed another since.
 * @param {import("./trial.js").Trial?} trial */
function failingInput(trial) {
  if (trial?.query.call !== "code.test" || trial.args.input !== store.state.input) return "";
  return trial.finding?.verdict === "passed" ? "" : (trial.finding?.input ?? "");
}

export const watcher = {
  /** @param {import("./trial.js").Trial?} trial the last test of the program
   * @param {boolean} [seeksFault] whether to open at the first wrong value */
  async start(trial, seeksFault) {
    const part = await import("./watch/index.js").catch(() => null);
    if (!part)
      return notify("watch_not_fetched", { actions: [["retry", () => location.reload()]] });
    const { problem, code, language, file, input } = store.state;
    const failing = failingInput(trial);
    const typed =
      trial?.query.call === "code.run" && trial.args.code === code ? trial.args.input : input;
    const args = {
      ...problemOf(store.state, problem),
      code,
      language,
      file,
      input: failing || typed,
    };
    watcher.stop();
    watching = new part.Watching(
      args,
      failing ? "failing" : typed.trim() || !problem ? "own" : "sample",
      seeksFault,
    );
  },

  stop() {
    if (watching) watching.player.isPlaying = false;
    watching = null;
  },

  /** Call before every render. What was recorded for another problem is dropped. */
  follow() {
    const problem = Object.entries(problemOf(store.state, store.state.problem));
    if (!store.state.code.trim() || problem.some(([key, value]) => watching?.args[key] !== value))
      watcher.stop();
    watching?.follow();
  },

  /** @param {string} key */
  press: (key) => watching?.player.press(key) ?? false,

  /** @param {() => void} again */
  render(again) {
    const { code, row0 } = store.state;
    const stop = () => {
      watcher.stop();
      redrawNow();
    };
    return watching?.render({
      isStale: watching.args.code !== code,
      rises: row0 ? row0 === "bottom" : null,
      again,
      stop,
    });
  },
};
