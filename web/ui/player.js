// Play, pause, step and scrub, for a tour or a lesson.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../words.js";
import { button, withValue } from "./controls.js";
import { icon } from "./icons.js";
import { redrawNow } from "./redraw.js";

const SPEEDS = [1, 3, 10, 30, 300, 3000, 30_000]; // steps a second

export class Player {
  /** The step that is shown; Infinity stands for the last, whichever that turns out to be. */
  at = 0;
  /** The last step, as far as is known. */
  last = 0;
  /** Whether there may be steps beyond `last`. */
  isOpenEnded = false;
  isPlaying = false;
  speed = 3;
  /** While this is true, playing waits, so that it never outruns the work of showing a step. */
  isBusy = () => false;
  #frame = 0;

  /** @param {number} at */
  seek(at) {
    this.isPlaying = false;
    this.at = Math.max(0, this.isOpenEnded ? at : Math.min(at, this.last));
    redrawNow();
  }

  /** @param {number} by */
  step(by) {
    const mayBePastLast = this.isOpenEnded && this.at !== Infinity;
    this.seek((mayBePastLast ? this.at : Math.min(this.at, this.last)) + by);
  }

  toggle = () => {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying) this.#play();
    redrawNow();
  };

  #play() {
    if (this.at >= this.last) this.at = this.isOpenEnded ? this.last : 0;
    let before = performance.now();
    let stepsDue = 0;
    const tick = () => {
      if (!this.isPlaying) return;
      const now = performance.now();
      stepsDue += (Math.min(now - before, 100) / 1000) * this.speed;
      before = now;
      if (stepsDue >= 1 && !this.isBusy()) {
        this.at += Math.floor(Math.min(stepsDue, 1 + this.speed / 10));
        stepsDue %= 1;
        if (this.at >= this.last && !this.isOpenEnded) this.seek(this.last);
        redrawNow();
      }
      this.#frame = requestAnimationFrame(tick);
    };
    cancelAnimationFrame(this.#frame);
    tick();
  }

  /** Handles a key that no focused control has used. @param {string} key */
  press(key) {
    /** @type {Record<string, () => void>} */
    const actions = {
      " ": this.toggle,
      k: this.toggle,
      ",": () => this.step(-1),
      ".": () => this.step(1),
      ArrowLeft: () => this.step(-1),
      ArrowRight: () => this.step(1),
      Home: () => this.seek(0),
      End: () => this.seek(Infinity),
    };
    actions[key]?.();
    return key in actions;
  }

  render() {
    const at = Math.min(this.at, this.last);
    const setSpeed = withValue((speed) => {
      this.speed = Number(speed);
    });
    /** @param {number} speed */
    const speedOption = (speed) =>
      html`<option value=${speed} .selected=${speed === this.speed}>${t("per_second", { speed })}</option>`;
    const action = this.isPlaying ? "pause" : "play";
    return html`<div class="player" role="group" aria-label=${t("player")}>
      <input type="range" aria-label=${t("step")} min="0" max=${this.last} .value=${live(String(at))}
        @input=${withValue((step) => this.seek(Number(step)))} />
      <div class="row tight centred">
        ${button(icon("first"), () => this.seek(0), { label: t("to_beginning") })}
        ${button(icon("back"), () => this.step(-1), { label: t("step_back") })}
        ${button(icon(action), this.toggle, { label: t(action), kind: "primary" })}
        ${button(icon("forward"), () => this.step(1), { label: t("step_forward") })}
        ${button(icon("last"), () => this.seek(Infinity), { label: t("to_end") })}
        <select aria-label=${t("speed")} @change=${setSpeed}>${SPEEDS.map(speedOption)}</select>
      </div>
    </div>`;
  }
}
