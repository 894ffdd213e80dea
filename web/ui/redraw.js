// The page is one function of its state, rendered again whenever anything has changed.

let draw = () => {};
let frame = 0;
let isQueued = false;

/** @param {() => void} render */
export function drawWith(render) {
  draw = render;
}

/** For what the user did: rendering also asks Python, so it should not wait for a frame. */
export function redrawNow() {
  if (isQueued) return;
  isQueued = true;
  queueMicrotask(() => {
    isQueued = false;
    draw();
  });
}

/** For progress, which may come many times a frame. */
export function redrawSoon() {
  if (frame) return;
  frame = requestAnimationFrame(() => {
    frame = 0;
    draw();
  });
}
