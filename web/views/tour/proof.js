// "No tour", drawn: the two colours, the lanes, or the squares that are cut off.

import { html, nothing } from "lit-html";
import { marking } from "../../board/scene.js";
import { t } from "../../words.js";
import { swatch } from "../pictures.js";

/** @param {Bridge.Evidence} proof @param {import("../../board/scene.js").Scene} scene
 * @returns {{scene: Partial<import("../../board/scene.js").Scene>, key: Markup}} */
export function proofOverlay({ colours, axis, region, marked }, { cols, horse }) {
  const marks = marking(marked, "fault");
  /** @param {number} place */
  const squareAt = (place) => [Math.floor(place / cols), place % cols];
  /** @param {string} one @param {string} [other] */
  const key = (one, other) =>
    html`<p class="legend">${swatch("tint-one", "", one)}${other ? swatch("tint-other", "", other) : nothing}</p>`;
  if (colours) {
    /** @param {number} place */
    const colourOf = (place) => (squareAt(place)[0] + squareAt(place)[1]) % 2;
    const own = colourOf(horse ?? 0);
    return {
      scene: { marks, tint: (place) => (colourOf(place) === own ? "one" : "other") },
      key: key(t("own_colour", { n: colours[0] }), t("other_colour", { n: colours[1] })),
    };
  }
  if (axis !== null) {
    return {
      scene: { marks, tint: (place) => (squareAt(place)[axis] % 3 ? "one" : "other") },
      key: key(t("inner_lanes"), t("outer_lanes")),
    };
  }
  const inside = new Set(region);
  return {
    scene: { marks, tint: (place) => (inside.has(place) ? "one" : undefined) },
    key: inside.size ? key(t("squares_in_question")) : nothing,
  };
}
