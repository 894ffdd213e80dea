// What a board shows. A square is a "place": row * cols + col.

/**
 * @typedef {object} Scene
 * @property {number} rows
 * @property {number} cols
 * @property {"xiangqi" | "chess" | "custom"} kind
 * @property {boolean} rises whether row 0 is at the bottom
 * @property {import("./labels.js").Labels} labels
 * @property {ArrayLike<number>} [holes]
 * @property {Map<number, string>} [pieces] FEN letters, Red in capitals
 * @property {number?} [horse]
 * @property {boolean} [isBlack] the horse's colour
 * @property {ArrayLike<number>} [horses] further horses
 * @property {number?} [goal]
 * @property {ArrayLike<number>} [route]
 * @property {number} [upTo] how many squares of the route to draw
 * @property {boolean} [isTour] the route is a thin line through numbered squares
 * @property {boolean} [isClosed]
 * @property {"line" | "numbers" | "both"} [show] of a tour
 * @property {number} [first] the number of a tour's first square
 * @property {number?} [fault] the position in the route that a bad move arrives at
 * @property {ArrayLike<number>?} [cells] a number for each place, negative for none
 * @property {number} [most] if set, `cells` are coloured from 0 up to this
 * @property {boolean} [isMap] a place with no number is then unreachable
 * @property {Iterable<number>} [farthest] places to ring where numbers are too small to read
 * @property {(value: number) => string} [cellText]
 * @property {(place: number) => Tint | undefined} [tint]
 * @property {Map<number, Mark>} [marks]
 * @property {number[][]} [stray] a route that is not legal, as [row, col]; it may leave the board
 * @property {Outsider[]} [outside] what is written beside the board; one with no text only keeps its room
 * @property {boolean} [namesFiles] each xiangqi player's numerals are written on that player's side
 * @property {number} [followed] a place that a large board keeps in view, with the moves from it
 * @property {number?} [held] the place of a piece that has been picked up
 * @property {Game} [game]
 * @property {number[][]} [barred] moves, each as [from, to, the piece that bars it]
 *
 * @typedef {object} Game What is shown of a real game.
 * @property {Bridge.Danger[]} [dangers]
 * @property {boolean} [isSecret] only the danger on `explained` is shown
 * @property {number?} [explained] the place whose danger is drawn while no other is pointed at
 * @property {ArrayLike<number>} [culprits] pieces to ring
 * @property {[place: number, name: string][]} [posts]
 * @property {ArrayLike<number>} [goals] further goals
 *
 * @typedef {{x: number, y: number}} Cell a position on the screen, in squares from the top left
 * @typedef {{row: number, col: number, text: string, mark?: Mark["kind"]}} Outsider
 * @typedef {"one" | "other" | "yes" | "no" | "unknown"} Tint
 * @typedef {{kind: "ring" | "fault" | "next" | "better", text?: string}} Mark
 */

export const HEAT_LEVELS = 8;

/** Whether the board is drawn on a canvas, because a frame would take too long as SVG. @param {Scene} scene */
export const isLarge = ({ rows, cols }) => Math.max(rows, cols) > 32 || rows * cols > 400;

/** Converts a row to the `y` at which it is drawn, or back. @param {Scene} scene @param {number} row */
export const flipRow = ({ rows, rises }, row) => (rises ? rows - 1 - row : row);

/** Returns the cell at which a place is drawn. @param {Scene} scene @param {number} place @returns {Cell} */
export const cellOf = (scene, place) => ({
  x: place % scene.cols,
  y: flipRow(scene, Math.floor(place / scene.cols)),
});

/** Returns the place that is drawn at a cell, or null off the board.
 * @param {Scene} scene @param {number} x @param {number} y */
export const placeAt = (scene, x, y) =>
  x < 0 || y < 0 || x >= scene.cols || y >= scene.rows ? null : flipRow(scene, y) * scene.cols + x;

/** Returns the points of a move as a horse makes it: straight through its leg, and then slanted.
 * @param {Cell} from @param {Cell} to */
export function throughLeg(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const leg = { x: from.x + Math.trunc(dx / 2), y: from.y + Math.trunc(dy / 2) };
  return Math.abs(dx * dy) === 2 ? [from, leg, to] : [from, to];
}

/** Returns the danger on a place, unless it is secret. @param {Scene} scene @param {number?} [place] */
export function dangerOn({ game }, place) {
  const isShown = !game?.isSecret || place === game.explained;
  return isShown ? game?.dangers?.find((danger) => danger.place === place) : undefined;
}

/** Returns what is written or marked beside the board, each with its cell. @param {Scene} scene */
export const outsideCells = (scene) =>
  (scene.outside ?? []).map((each) => ({ ...each, x: each.col, y: flipRow(scene, each.row) }));

/** Returns the same mark for each of `places`.
 * @param {Iterable<number>} places @param {Mark["kind"]} kind @returns {Map<number, Mark>} */
export const marking = (places, kind) => new Map(Array.from(places, (place) => [place, { kind }]));
