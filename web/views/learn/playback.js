// What is shown under the board while a lesson plays: the sentence, the player and the jumps.

import { html, nothing } from "lit-html";
import { button, pending, progressBar, toggle } from "../../ui/controls.js";
import { Query } from "../../ui/query.js";
import { redrawNow } from "../../ui/redraw.js";
import { say, t } from "../../words.js";
import { Run } from "./run.js";
import { runOf, store } from "./state.js";

/** The buttons that jump to a lesson's next "pops" and, if it has any, its next "gains".
 * @type {Record<string, [Key, Key?]>} */
const JUMPS = {
  bfs: ["next_dequeue"],
  "dfs-bound": ["next_pop", "next_improvement"],
  "dfs-relax": ["next_pop", "next_improvement"],
  floyd: ["next_round", "next_improvement"],
  "a-star": ["next_take"],
  warnsdorff: ["next_pop"],
  "count-tours": ["next_return", "next_counted"],
  pawn: ["next_guarded"],
};

export const run = new Run();
const stopped = new Query("lessons.stopped");
let showsSolution = false;

/** Returns the real solver's answer for a run that was stopped or gave up. @param {State} state */
export function solverAnswerOf(state) {
  const isOver = (run.stoppedAt !== null && run.frames.value) || run.frame?.gaveUp;
  if (!isOver) stopped.forget();
  return isOver ? stopped.ask({ ...runOf(state), step: String(run.frame?.at) }).value : null;
}

/** Returns the solver's route, if the user has asked to see it. @param {Bridge.SolverAnswer?} solverAnswer */
export const solutionOf = (solverAnswer) =>
  showsSolution && solverAnswer?.route.length ? solverAnswer.route : null;

/** Returns what happened in this step; and at the end, or after Cancel, what the run showed.
 * @param {Bridge.Frame?} frame @param {Bridge.SolverAnswer?} solverAnswer */
function narration(frame, solverAnswer) {
  if (run.isRushing)
    return html`<p class="row">${progressBar(null)} ${button(t("cancel"), run.stop)}</p>`;
  const solution = toggle(t("show_solution"), showsSolution, (isOn) => {
    showsSolution = isOn;
    redrawNow();
  });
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
  const tours = Number(state.tours);
  const isAtLast = run.player.at === Infinity || (frame?.outcome && frame.event === "tour");
  const goOn = () => (isAtLast ? store.edit({ tours: String(tours + 1) }) : run.jump("gains"));
  const goBack = () => store.edit({ tours: String(tours - 1) });
  return html`${button(t("next_tour"), goOn, { disabled: Boolean(frame?.outcome) && !isAtLast })}
    ${tours > 1 ? button(t("back_to_tour", { n: tours - 1 }), goBack) : nothing}`;
}

/** @param {State} state @param {Bridge.Frame?} frame */
function jumps(state, frame) {
  const [pops, gains] = JUMPS[state.lesson];
  const ended = { disabled: Boolean(frame?.outcome) };
  return html`<div class="row centred jumps">
    ${button(t(pops), () => run.jump("pops"), ended)}
    ${gains ? button(t(gains), () => run.jump("gains"), ended) : nothing}
    ${state.lesson === "warnsdorff" && state.backtracks === "1" ? tourJumps(state, frame) : nothing}
  </div>`;
}

/** @param {State} state @param {Bridge.SolverAnswer?} solverAnswer */
export const playback = (state, solverAnswer) =>
  html`<div class="answer narration" aria-live=${run.player.isPlaying ? "off" : "polite"}
      aria-busy=${run.frames.status === "working"}>${narration(run.frame, solverAnswer)}</div>
    ${run.player.render()}${jumps(state, run.frame)}`;

/** @param {Bridge.Frame} frame */
export function counters(frame) {
  const last = run.total === null ? "…" : run.total.toLocaleString("en");
  /** @param {string} key @param {string} value */
  const counter = (key, value) =>
    html`<div><dt>${t(/** @type {Key} */ (key))}</dt><dd>${value}</dd></div>`;
  return html`<dl class="counters" data-testid="counters">
    ${counter("step", `${frame.at.toLocaleString("en")} / ${last}`)}
    ${Object.entries(frame.counters).map(([name, count]) => counter(`count_${name}`, count.toLocaleString("en")))}
  </dl>`;
}
