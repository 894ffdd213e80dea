// A question to Python that follows the state. A view asks it on every render; it starts again
// only when its arguments change, and is cancelled when nobody asks it any more.

import { engine } from "../engine/client.js";
import { beginEdit } from "./editing.js";
import { redrawNow, redrawSoon } from "./redraw.js";

/** @import { Failure, Options } from "../engine/client.js" */
/** @typedef {Query<any>} AnyQuery */

const MOMENT_MS = 250; // work that takes longer shows its progress
const UNASKED_MS = 1500; // how long a link's work may run unasked

/** After a link is opened, work must "wait" for a click, or may "try" for a moment only.
 * @type {{level: "none" | "try" | "wait"}} */
export const caution = { level: "none" };

/** @type {Set<AnyQuery>} */
const underWay = new Set();
/** @type {Set<AnyQuery>} */
const asked = new Set();

/** Cancels what the render that has just ended did not ask for. Work that the user started goes on
 * while other screens are shown. @param {string} screen names what the render showed */
export function cancelUnasked(screen) {
  for (const query of underWay) {
    if (asked.has(query)) query.screen = screen;
    else if (!query.isRequested || query.screen === screen) query.forget();
  }
  asked.clear();
}

/** @param {State?} a @param {State} b */
const isSame = (a, b) => a && Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);

/** @template {Call} C */
export class Query {
  /** @type {"idle" | "working" | "done" | "failed" | "cancelled" | "held"} */
  status = "idle";
  /** @type {Reply<C>?} the answer to the present arguments */
  value = null;
  /** @type {Reply<C>?} that, or for a moment the previous answer, so that the page does not flicker */
  shown = null;
  /** @type {Failure?} */
  error = null;
  /** @type {number?} */
  progress = null;
  isSlow = false;
  /** Whether the user started it with a button. */
  isRequested = false;
  /** The screen that last asked it. */
  screen = "";
  /** @type {State?} */
  args = null;
  #options;
  #stop = () => {};

  /**
   * @param {C} call
   * @param {{onAsk?: Options["onAsk"], onAnswer?: (value: Reply<C>) => void, isEdit?: boolean,
   *   isBounded?: boolean}} [options]
   *   `onAnswer` is the place for whatever an answer changes, since rendering changes nothing. If that
   *   changes the state, `isEdit` makes clicks wait for it. A link's time limit does not apply if `isBounded`.
   */
  constructor(call, options = {}) {
    this.call = call;
    this.#options = options;
  }

  /** Starts, unless these arguments were asked already. @param {State} args */
  ask(args) {
    const isNew = !isSame(this.args, args);
    this.offer(args);
    if (isNew || (this.status === "held" && caution.level === "none")) this.start();
    return this;
  }

  /** Like `ask`, for work that waits until `start` is called. @param {State} args */
  offer(args) {
    asked.add(this);
    if (!isSame(this.args, args)) {
      this.forget();
      this.args = args;
    }
    return this;
  }

  start() {
    this.#reset(caution.level === "wait" ? "held" : "working");
    if (this.status === "held") return;
    const { onAsk, onAnswer, isEdit, isBounded } = this.#options;
    /** @type {number | undefined} */
    let began;
    /** @param {number?} fraction */
    const onProgress = (fraction) => {
      this.progress = fraction;
      began ??= performance.now();
      if (this.isSlow) redrawSoon();
      if (caution.level === "try" && !isBounded && performance.now() - began > UNASKED_MS)
        this.#reset("held");
    };
    const job = engine.call(this.call, this.args ?? {}, { onProgress, onAsk });
    const timer = setTimeout(() => {
      this.isSlow = true;
      this.shown = null;
      redrawSoon();
    }, MOMENT_MS);
    const finishEdit = isEdit ? beginEdit() : null;
    const stop = () => {
      finishEdit?.();
      job.cancel();
      clearTimeout(timer);
    };
    this.#stop = stop;
    underWay.add(this);
    /** @param {Reply<C>?} value @param {Failure?} [error] */
    const finish = (value, error = null) => {
      if (this.#stop !== stop) return; // it was stopped just as the reply came
      this.#reset(error ? "failed" : "done");
      this.value = this.shown = value;
      this.error = error;
      if (!error) onAnswer?.(/** @type {Reply<C>} */ (value));
      redrawNow();
    };
    job.then(finish, (error) => finish(null, error));
  }

  /** Starts because the user has pressed a button. */
  run = () => {
    caution.level = "none";
    this.start();
    this.isRequested = true;
    redrawNow();
  };

  cancel = () => {
    this.#reset("cancelled");
    redrawNow();
  };

  forget() {
    this.#reset("idle");
    this.args = null;
  }

  /** Stops any work, drops its outcome, and takes on a new status. @param {AnyQuery["status"]} status */
  #reset(status) {
    this.#stop();
    this.#stop = () => {};
    underWay.delete(this);
    this.value = this.error = this.progress = null;
    this.isSlow = this.isRequested = false;
    this.status = status;
    if (status === "held" || status === "cancelled") this.shown = null;
  }
}
