// The program's own table over the right one, or how often it came to each square.

import { html } from "lit-html";
import { marking } from "../../board/scene.js";
import { hint, segments, withCode } from "../../ui/controls.js";
import { redrawNow } from "../../ui/redraw.js";
import { t } from "../../words.js";
import { sceneOfPicture } from "../pictures.js";

let shown = "table";

/** @param {Bridge.TracedTable} table @param {boolean} rises @returns {import("../../board/scene.js").Scene} */
function sceneOf({ drawing, texts, fault }, rises) {
  const marks = marking(drawing.marked, "ring");
  if (fault !== null) marks.set(fault, { kind: "fault" });
  return {
    ...sceneOfPicture(drawing, drawing.convention, rises),
    ...{ cellText: (value) => texts[value], most: texts.length - 1, isMap: false, marks },
  };
}

/** What the board shows of a finding, and the words under it.
 * @param {Bridge.Finding | null | undefined} finding @param {string} row0 the user's choice, if any */
export function boardOf(finding, row0) {
  const { table, drawing } = finding ?? {};
  if (!table) return { drawing };
  /** @type {import("../../ui/controls.js").Choices} */
  const choices = [
    ["table", t(table.isCount ? "your_visits" : "your_table")],
    ["case", t("right_answer")],
  ];
  const choice = segments(t("board_shows"), shown, choices, (value) => {
    shown = value;
    redrawNow();
  });
  if (shown === "case" && drawing) return { drawing, under: choice };
  const legend = t(table.isCount ? "visits_legend" : "table_legend", {
    name: table.title,
    input: table.input,
  });
  return {
    scene: sceneOf(table, row0 ? row0 === "bottom" : table.drawing.rises),
    under: html`${drawing && choice}${hint(withCode(legend))}`,
  };
}
