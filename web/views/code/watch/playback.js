// Seeks to any step in one table's playback, and gives the scene there.

import { sceneOfPicture } from "../../pictures.js";

/** As `horsepath.programs.tracing.playback` numbers them. */
const KINDS = /** @type {const} */ (["write", "fill", "new", "off_board", "outside_array"]);

export class Playback {
  /** For each spot, a position in the table's texts, or -1. */
  #values;
  #changesMade = 0;

  /** @param {Bridge.WatchedTable} table */
  constructor(table) {
    this.table = table;
    this.area = table.drawing.rows * table.drawing.cols;
    this.#values = new Int32Array(this.area + table.outside.length).fill(-1);
    /** The number of steps of this case. Step 0 is what there was before it. */
    this.length = table.lines.length - table.first;
    /** The first step that cannot be right, or 0. */
    this.fault = table.fault ? table.fault.at - table.first + 1 : 0;
  }

  /** The first step of a kind, or 0. @param {typeof KINDS[number]} kind */
  firstOf(kind) {
    return this.table.kinds.subarray(this.table.first).indexOf(KINDS.indexOf(kind)) + 1;
  }

  /** What step `at` does. @param {number} at from 1 */
  step(at) {
    const { first, kinds, lines, spots, captions } = this.table;
    const index = first + at - 1;
    const kind = KINDS[kinds[index]];
    return { kind, line: lines[index], spot: spots[index], caption: captions[index] };
  }

  /** What blank squares hold after step `at`, if they have been set. @param {number} at
   * @returns {string | undefined} */
  blank(at) {
    const { first, blanks, texts } = this.table;
    return texts[blanks[first + at - 1]];
  }

  /** @param {number} at @param {boolean} rises @returns {import("../../../board/scene.js").Scene} */
  scene(at, rises) {
    const { drawing, texts, outside } = this.table;
    const values = this.#after(at);
    const spot = at ? this.step(at).spot : -1;
    const isWrong = at > 0 && (at === this.fault || this.step(at).kind === "outside_array");
    const kind = isWrong ? "fault" : "ring";
    const isOnBoard = spot >= 0 && spot < this.area;
    return {
      ...sceneOfPicture(drawing, drawing.convention, rises),
      // From 1, since the horse's own square shows no 0.
      cells: values.subarray(0, this.area).map((value) => (value < 0 ? -1 : value + 1)),
      cellText: (value) => texts[value - 1],
      most: texts.length,
      isMap: false,
      marks: new Map(isOnBoard ? [[spot, { kind }]] : []),
      outside: outside.map(([row, col], number) => ({
        ...{ row, col, text: texts[values[this.area + number]] ?? "" },
        mark: spot === this.area + number ? kind : undefined,
      })),
    };
  }

  /** Applies or undoes changes, and returns the values after step `at`. @param {number} at */
  #after(at) {
    const { first, ends, changes } = this.table;
    const [values, wanted] = [this.#values, ends[first + at]];
    let made = this.#changesMade;
    for (; made < wanted; made++) values[changes[3 * made]] = changes[3 * made + 2];
    while (made-- > wanted) values[changes[3 * made]] = changes[3 * made + 1];
    this.#changesMade = wanted;
    return values;
  }
}
