// A question to Python that follows the state. A view asks it on every render; it starts again
// only when its arguments change, and is cancelled when nobody asks it any more.

import { engine } from "../engine/client.js";
import { beginEdit } from "./editing.js";
import { redrawNow, redrawSoon } from "./redraw.js";

/**
 * @typedef {"idle" | "working" | "done" | "failed" | "cancelled" | "held"} Status
 * @typedef {Pick<Query<Call>, "status" | "error" | "progress" | "isSlow" | "isRequested" | "run" | "cancel" |
 *   "forget">} AnyQuery
 */

const MOMENT_MS = 250;
const TRIAL_MS = 1500;

/** After a link is opened, work must "wait" for a click, or may "try" for a moment only.
 * @type {{level: "none" | "try" | "wait"}} */
export const caution = { level: "none" };

/** @type {Set<AnyQuery>} */
const underWay = new Set();
/** @type {Set<AnyQuery>} */
const asked = new Set();

/** The screen that last asked each query. Work that the user started goes on while other screens are shown.
 * @type {WeakMap<AnyQuery, string>} */
const screens = new WeakMap();

/** Cancel what the render that has just ended did not ask for. @param {string} screen names what it showed */
export function cancelUnasked(screen) {
  for (const query of underWay) {
    if (asked.has(query)) screens.set(query, screen);
    else if (!query.isRequested || screens.get(query) === screen) query.forget();
  }
  asked.clear();
}

/** @param {State} a @param {State} b */
const isSame = (a, b) => Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);

/** @template {Call} C */
export class Query {
  /** @type {Status} */
  status = "idle";
  /** @type {Reply<C>?} the answer to the present arguments */
  value = null;
  /** @type {Reply<C>?} that, or for a moment the previous answer, so that the page does not flicker */
  shown = null;
  /** @type {import("../engine/client.js").Failure?} */
  error = null;
  /** @type {number?} */
  progress = null;
  isSlow = false;
  /** Whether the user started it with a button. */
  isRequested = false;
  /** @type {State?} */
  args = null;
  /** @type {unknown} */
  #job = null;
  #stop = () => {};

  /**
   * @param {C} call
   * @param {{onAsk?: import("../engine/client.js").Options["onAsk"],
   *   onAnswer?: (value: Reply<C>) => void, isEdit?: boolean, isBounded?: boolean}} [options]
   *   `onAnswer` is the place for whatever an answer changes, since rendering changes nothing. If that
   *   changes the state, `isEdit` makes clicks wait for it. A link's time limit does not apply if `isBounded`.
   */
  constructor(call, { onAsk, onAnswer, isEdit, isBounded } = {}) {
    this.call = call;
    this.onAsk = onAsk;
    this.onAnswer = onAnswer;
    this.isEdit = isEdit;
    this.isBounded = isBounded;
  }

  /** @param {State} args */
  ask(args) {
    const isNew = !this.args || !isSame(this.args, args);
    this.offer(args);
    if (isNew || (this.status === "held" && caution.level === "none")) this.start();
    return this;
  }

  /** Like `ask`, for work that waits until `start` is called. @param {State} args */
  offer(args) {
    asked.add(this);
    if (!this.args || !isSame(this.args, args)) {
      this.forget();
      this.args = args;
    }
    return this;
  }

  start() {
    this.#settle(caution.level === "wait" ? "held" : "working");
    if (this.status === "held") return;
    /** @type {number | undefined} */
    let began;
    /** @param {number?} fraction */
    const onProgress = (fraction) => {
      this.progress = fraction;
      began ??= performance.now();
      if (this.isSlow) redrawSoon();
      if (caution.level === "try" && !this.isBounded && performance.now() - began > TRIAL_MS)
        this.#settle("held");
    };
    const job = engine.call(this.call, this.args ?? {}, { onProgress, onAsk: this.onAsk });
    const timer = setTimeout(() => {
      this.isSlow = true;
      this.shown = null;
      redrawSoon();
    }, MOMENT_MS);
    const finishEdit = this.isEdit ? beginEdit() : null;
    this.#stop = () => {
      finishEdit?.();
      job.cancel();
      clearTimeout(timer);
    };
    underWay.add(this);
    job.then(
      (value) => this.#finish(job, "done", { value, shown: value }),
      (error) => this.#finish(job, "failed", { error, shown: null }),
    );
    this.#job = job;
  }

  /** @param {unknown} job @param {Status} status @param {Partial<Query<C>>} outcome */
  #finish(job, status, outcome) {
    if (job !== this.#job) return;
    this.#settle(status);
    Object.assign(this, outcome);
    if (status === "done") this.onAnswer?.(/** @type {Reply<C>} */ (this.value));
    redrawNow();
  }

  /** Start because the user has pressed a button. */
  run = () => {
    caution.level = "none";
    this.start();
    this.isRequested = true;
    redrawNow();
  };

  cancel = () => {
    this.#settle("cancelled");
    redrawNow();
  };

  forget() {
    this.#settle("idle");
    this.args = null;
  }

  /** @param {Status} status */
  #settle(status) {
    this.#stop();
    underWay.delete(this);
    this.#job = this.value = this.error = this.progress = null;
    this.isSlow = this.isRequested = false;
    this.status = status;
    if (status === "held" || status === "cancelled") this.shown = null;
  }
}
