// What is shown under the board while a lesson plays: the sentence, the player and the jumps.

import { html, nothing } from "lit-html";
import { button, pending, progressBar } from "../../ui/controls.js";
import { flag, unsavedStore } from "../../ui/fields.js";
import { Query } from "../../ui/query.js";
import { say, t } from "../../words.js";
import * as run from "./run.js";
import { runOf, store } from "./state.js";

/** Each lesson's buttons, with the events that they jump to. @type {Record<string, Record<string, string>>} */
export const JUMPS = {
  bfs: { next_dequeue: "dequeue arrive" },
  "dfs-bound": { next_pop: "pop too_deep better as_good", next_improvement: "better" },
  "dfs-relax": { next_pop: "pop", next_improvement: "improve" },
  floyd: { next_round: "round", next_improvement: "shortcut" },
  "a-star": { next_take: "take take_goal" },
  warnsdorff: { next_pop: "dead_end leave_tour", next_tour: "tour" },
  "count-tours": { next_return: "return", next_counted: "counted" },
  pawn: { next_guarded: "guarded taken" },
};

const stopped = new Query("lessons.stopped");
const options = unsavedStore({ solution: "0" });

/** Returns the real solver's answer for a run that was stopped or gave up. @param {State} state */
export function solverAnswerOf(state) {
  const isOver = run.stoppedAt !== null || run.frame?.gaveUp;
  if (!isOver) stopped.forget();
  return isOver ? stopped.ask({ ...runOf(state), at: String(run.stoppedAt ?? 0) }).value : null;
}

/** Returns the solver's route, if the user has asked to see it. @param {Bridge.SolverAnswer?} solverAnswer */
export const solutionOf = (solverAnswer) =>
  options.state.solution === "1" && solverAnswer?.route.length ? solverAnswer.route : null;

/** Returns what happened in this step; and at the end, or after Cancel, what the run showed.
 * @param {Bridge.Frame?} frame @param {Bridge.SolverAnswer?} solverAnswer */
function narration(frame, solverAnswer) {
  if (run.isRushing())
    return html`<p class="row">${progressBar(null)} ${button(t("cancel"), run.stop)}</p>`;
  const solution = flag(t("show_solution"), options, "solution");
  const isStopped = solverAnswer && run.stoppedAt !== null;
  const outcome =
    frame?.outcome && html`<strong data-testid="outcome">${say(frame.outcome)}</strong>`;
  const sentence =
    frame &&
    html`<p class="sentence"><span data-testid="sentence">${say(frame.sentence)}</span> ${outcome}</p>`;
  /** @param {Bridge.SolverAnswer} found */
  const answer = (found) =>
    html`<p>${say(found.answer)} ${found.route.length ? solution : nothing}</p>`;
  return html`${isStopped ? html`<p class="remark" data-testid="outcome">${say(solverAnswer.note)}</p>` : sentence}
    ${frame && run.frames.status === "working" ? nothing : pending(run.frames)}
    ${solverAnswer ? answer(solverAnswer) : pending(stopped)}`;
}

/** Returns buttons for the next and the previous tour. @param {State} state @param {Bridge.Frame?} frame */
function tourJumps(state, frame) {
  if (state.backtracks === "0") return nothing;
  const tours = Number(state.tours);
  const isAtLast = run.player.at === Infinity || (frame?.outcome && frame.event === "tour");
  const goOn = () => (isAtLast ? store.edit({ tours: String(tours + 1) }) : run.jump("tour"));
  const goBack = () => store.edit({ tours: String(tours - 1) });
  return html`${button(t("next_tour"), goOn, { disabled: Boolean(frame?.outcome) && !isAtLast })}
    ${tours > 1 ? button(t("back_to_tour", { n: tours - 1 }), goBack) : nothing}`;
}

/** @param {State} state @param {Bridge.SolverAnswer?} solverAnswer */
export function playback(state, solverAnswer) {
  const disabled = Boolean(run.frame?.outcome);
  /** @param {[string, string]} entry */
  const jump = ([key, events]) =>
    key === "next_tour"
      ? tourJumps(state, run.frame)
      : button(t(/** @type {Key} */ (key)), () => run.jump(events), { disabled });
  return html`<div class="narration stack" aria-live=${run.player.isPlaying ? "off" : "polite"}
      aria-busy=${run.frames.status === "working"}>${narration(run.frame, solverAnswer)}</div>
    ${run.player.render()}<div class="row centred jumps">${Object.entries(JUMPS[state.lesson]).map(jump)}</div>`;
}

/** @param {Bridge.Frame} frame */
export function counters(frame) {
  /** @param {string} key @param {string} value */
  const counter = (key, value) =>
    html`<div><dt class="hint">${t(/** @type {Key} */ (key))}</dt><dd>${value}</dd></div>`;
  return html`<dl class="counters" data-testid="counters">
    ${counter("step", `${frame.at.toLocaleString("en")} / ${frame.total?.toLocaleString("en") ?? "…"}`)}
    ${Object.entries(frame.counters).map(([name, count]) => counter(`count_${name}`, count.toLocaleString("en")))}
  </dl>`;
}
