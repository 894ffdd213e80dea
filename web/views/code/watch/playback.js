// Seeks to any step in one table's playback, and gives the scene there. Steps count from 1.

import { sceneOfPicture } from "../../pictures.js";

export class Playback {
  /** For each spot, an index into the table's texts, or -1. */
  #values;
  #stepsMade = 0;

  /** @param {Bridge.TableWrites} table @param {Bridge.LabelledDrawing} drawing */
  constructor(table, drawing) {
    this.table = table;
    this.drawing = drawing;
    this.area = drawing.rows * drawing.cols;
    this.#values = new Int32Array(this.area + table.outside.length).fill(-1);
    /** The number of steps of this case. Step 0 is what there was before it. */
    this.length = table.lines.length - table.first;
    /** The first step that cannot be right, or 0. */
    this.fault = table.fault ? table.fault[0] - table.first + 1 : 0;
  }

  /** The first step of a kind, or 0. @param {string} kind */
  firstOf(kind) {
    return this.table.kinds.slice(this.table.first).indexOf(kind) + 1;
  }

  /** What step `at` does. @param {number} at */
  step(at) {
    const { first, kinds, lines, spots, captions } = this.table;
    const index = first + at - 1;
    return { kind: kinds[index], line: lines[index], spot: spots[index], caption: captions[index] };
  }

  /** The value that is not drawn after step `at`, or -1. @param {number} at */
  blank(at) {
    return this.table.blanks[this.table.first + at - 1] ?? -1;
  }

  /** @param {number} at @param {boolean} rises @returns {Scene} */
  scene(at, rises) {
    const { first, texts, outside } = this.table;
    const { kind, spot } = at ? this.step(at) : { kind: "", spot: -1 };
    const blank = this.blank(at);
    const values = this.#after(first + at).map((n) =>
      n < 0 || n === blank ? -1 : n % texts.length,
    );
    const mark = at === this.fault || kind === "outside_array" ? "fault" : "ring";
    return {
      ...sceneOfPicture(this.drawing, this.drawing.convention, rises),
      // From 1, since the horse's own square shows no 0.
      cells: values.subarray(0, this.area).map((value) => (value < 0 ? -1 : value + 1)),
      cellText: (value) => texts[value - 1],
      most: texts.length,
      isMap: false,
      marks: new Map(spot >= 0 && spot < this.area ? [[spot, { kind: mark }]] : []),
      outside: outside.map(([row, col], number) => ({
        ...{ row, col, text: texts[values[this.area + number]] ?? "" },
        mark: spot === this.area + number ? mark : undefined,
      })),
    };
  }

  /** Returns the values after so many of the table's steps. To go back, it starts again. @param {number} steps */
  #after(steps) {
    const { ends, changes } = this.table;
    if (steps < this.#stepsMade) this.#values.fill(-1);
    const from = steps < this.#stepsMade ? 0 : (ends[this.#stepsMade - 1] ?? 0);
    for (let at = from; at < ends[steps - 1]; at += 3)
      this.#values.fill(changes[at + 2], changes[at], changes[at + 1]);
    this.#stepsMade = steps;
    return this.#values;
  }
}
