// Keeps the part of a scrolling box that matters in sight, such as the line that is lit.

import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";

/** Scrolls the box alone, where `scrollIntoView` would drag the page along. @param {Element} box */
function reveal(box) {
  const heading = box.querySelector("thead")?.clientHeight ?? 0; // a sticky heading covers the rows behind it
  for (const selector of ["[data-sight]", "[data-sight=vital]"]) {
    const wanted = Array.from(box.querySelectorAll(selector), (each) =>
      each.getBoundingClientRect(),
    );
    if (!wanted.length) return;
    const pane = box.getBoundingClientRect();
    const [top, left] = [pane.top + box.clientTop + heading, pane.left + box.clientLeft];
    const ys = wanted.flatMap((each) => [each.top - top, each.bottom - top]);
    const xs = wanted.flatMap((each) => [each.left - left, each.right - left]);
    box.scrollTop += shift(ys, box.clientHeight - heading);
    box.scrollLeft += shift(xs, box.clientWidth);
  }
}

/** How far to scroll along one axis: not at all if the `edges` are in sight, and otherwise to their
 * middle, or to their beginning if they do not fit. @param {number[]} edges @param {number} room */
function shift(edges, room) {
  const [begin, end] = [Math.min(...edges), Math.max(...edges)];
  return begin >= 0 && end <= room ? 0 : begin - Math.max(0, room - (end - begin)) / 2;
}

// A box has no size until it is on the page and shown.
const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) reveal(target);
});

/** For a scrolling box. Its elements with `data-sight` are brought into sight whenever one of the
 * `causes` changes, and only then, so that the user can scroll away. If they do not all fit, the
 * one with `data-sight="vital"` wins. @param {unknown[]} causes */
export const keepingInSight = (...causes) =>
  guard(causes, () => {
    /** @type {Element | undefined} */
    let watched;
    return ref((box) => {
      if (watched) sizes.unobserve(watched);
      watched = box;
      if (!box) return;
      sizes.observe(box);
      queueMicrotask(() => reveal(box));
    });
  });

/** For `ref`: scrolls the page to an element when it appears. @param {Element} [element] */
export const scrollToIt = (element) =>
  queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));
