// The page is one function of its state, rendered again whenever anything has changed.

let draw = () => {};
let frame = 0;
let isQueued = false;

/** @param {() => void} render */
export function drawWith(render) {
  draw = render;
}

/** Redraw after a user's action. Rendering also calls Python, so it does not wait for a frame. */
export function redrawNow() {
  if (isQueued) return;
  isQueued = true;
  queueMicrotask(() => {
    isQueued = false;
    draw();
  });
}

/** Redraw at the next frame. This is for progress, which may come many times a frame. */
export function redrawSoon() {
  if (frame) return;
  frame = requestAnimationFrame(() => {
    frame = 0;
    draw();
  });
}
