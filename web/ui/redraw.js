// The page is one function of its state, rendered again whenever anything has changed.

let draw = () => {};

/** @param {() => void} render */
export function drawWith(render) {
  draw = render;
}

/** Returns a function that schedules `action`, unless it is scheduled already.
 * @param {(callback: () => void) => void} schedule @param {() => void} action */
export function batched(schedule, action) {
  let isScheduled = false;
  const run = () => {
    isScheduled = false;
    action();
  };
  return () => {
    if (!isScheduled) schedule(run);
    isScheduled = true;
  };
}

/** Redraws after a user's action. Rendering also calls Python, so it does not wait for a frame. */
export const redrawNow = batched(queueMicrotask, () => draw());

/** Redraws at the next frame. This is for progress, which may come many times a frame. */
export const redrawSoon = batched(requestAnimationFrame, () => draw());
