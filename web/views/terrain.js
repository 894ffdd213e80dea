// The part of a state that describes a board, and the edits that can be made to it. No DOM here.
//
// A square is "row,col". `holes` and `pieces` join squares with "_", and a piece adds its FEN letter.
// The horse is the piece on `from`, or a horse of `side` if none is listed there. Only
// `horsepath/setup.py` decides which pieces are its friends or enemies, or block its legs.

import { labelsOf, NUMBERINGS } from "../board/labels.js";
import { t } from "../words.js";

/** @typedef {Record<string, import("../state/store.js").Field>} Fields */

export const SQUARE = /^\d{1,19},\d{1,19}$/;
export const FLAG = /^[01]$/;
const MOST_DRAWN = 16_000_000;
const HUGE = 250_000;

/** @type {Fields} */
const BOARD_FIELDS = {
  board: { initial: "xiangqi", pattern: /^(xiangqi|chess|[1-9]\d{0,18}x[1-9]\d{0,18})$/ },
  from: { initial: "2,2", pattern: SQUARE },
  holes: { initial: "", pattern: /^[\d,_]+$/ },
  pieces: { initial: "", pattern: /^[\d,_rnbakcpqRNBAKCPQ]+$/ },
  side: { initial: "red", pattern: /^(red|black)$/ },
  steps: { initial: "" },
  legs: { initial: "1", pattern: FLAG },
  names: { initial: "0", pattern: /^a?[01]$/ },
  row0: { initial: "bottom", pattern: /^(top|bottom)$/ },
};

/** `position` is the text in "Load a position", which the board need not match any more. */
export const TERRAIN_FIELDS = { ...BOARD_FIELDS, position: { initial: "", isPrivate: true } };

/** Whether a list has changed by more than one item that was added, moved or removed.
 * @param {string} before @param {string} after @param {string} separator */
export function isRewritten(before, after, separator) {
  if (after.includes(before)) return false;
  const [old, now] = [before, after].map((list) => new Set(list.split(separator)));
  const kept = [...old].filter((item) => now.has(item)).length;
  return !after || old.size - kept > 1 || now.size - kept > 1;
}

/** Returns the kinds of work that History keeps for a view with a board.
 * @param {Fields} fields all of the view's
 * @param {string[]} placed what else the user places or types there, such as the goal
 * @returns {Record<string, import("../state/work.js").WorkKind>} */
export function terrainWorks(fields, ...placed) {
  const own = ["board", "from", "holes", "pieces", "steps", ...placed];
  const isExtra = (/** @type {string} */ key) =>
    !own.includes(key) && !fields[key].isPrivate && !fields[key].isKept;
  return {
    position: { fields: ["position"], fold: "load_position" },
    board: {
      fields: own,
      extras: Object.keys(fields).filter(isExtra),
      isLostByEdit: (before, after) =>
        ["holes", "pieces"].some((key) => isRewritten(before[key], after[key], "_")) ||
        (/\d/.test(before.steps) && before.steps !== after.steps) ||
        (before.played?.length > 1 && !after.played.startsWith(before.played.slice(0, -1))),
      preview: boardPreview,
    },
  };
}

/** @param {State} state */
function boardPreview(state) {
  const ends = [state.from, state.to ?? state.end].filter(Boolean);
  const lines = [
    `${sidesOf(state).join("×")}  ${ends.map((square) => nameOf(state, square)).join(" → ")}`,
  ];
  for (const key of /** @type {const} */ (["pieces", "holes"])) {
    const first = state[key].split("_", 20).join(" ");
    const list = first.replace(/\d+,\d+/g, (square) => nameOf(state, square));
    lines.push(list && t(`listed_${key}`, { list }));
  }
  return [...lines, state.played && t("moves_played", { n: state.played.length })].join("\n");
}

/** The default coordinates of each kind of board. */
const LOOKS = {
  xiangqi: { names: "0", row0: "bottom" },
  chess: { names: "a1", row0: "bottom" },
  custom: { names: "0", row0: "top" },
};

/** @param {string} board */
export const kindOf = (board) => (board === "xiangqi" || board === "chess" ? board : "custom");
/** Returns the coordinates to set on a change of board. @param {string} board @param {string} before */
export const lookOf = (board, before) => (board === before ? {} : LOOKS[kindOf(board)]);
/** Returns the leg rule to set when this board is chosen. The board never implies it:
 * a link without `legs` has the rule on. @param {string} board */
export const legsOf = (board) => ({ legs: board === "chess" ? "0" : "1" });

/** Returns the board's fields and the `more` fields, for Python.
 * @param {State} state @param {string[]} more @returns {State} */
export const questionOf = (state, ...more) =>
  Object.fromEntries([...Object.keys(BOARD_FIELDS), ...more].map((key) => [key, state[key]]));

/** Returns the rows and columns as digits, since they may pass 2^53. @param {State} state */
export const sidesOf = ({ board }) =>
  ({ xiangqi: "10x9", chess: "8x8" })[board]?.split("x") ?? board.split("x");

/** @param {State} state */
const areaOf = (state) => sidesOf(state).reduce((area, side) => area * Number(side), 1);
/** Whether the board is too large to draw. @param {State} state */
export const isFar = (state) => areaOf(state) > MOST_DRAWN;
/** @param {State} state */
export const isHuge = (state) => areaOf(state) > HUGE && !isFar(state);

/** @param {State} state @param {string} square */
export function placeOf(state, square) {
  const [rows, cols] = sidesOf(state).map(Number);
  const [row, col] = square.split(",").map((digits) => Number.parseInt(digits, 10));
  return row < rows && col < cols ? row * cols + col : null;
}

/** @param {State} state @param {number} place */
export function squareOf(state, place) {
  const cols = Number(sidesOf(state)[1]);
  return `${Math.floor(place / cols)},${place % cols}`;
}

/** Returns a square as the user writes it. @param {State} state @param {string} square */
export function nameOf(state, square) {
  const [row, col] = square.split(",").map(BigInt);
  return square ? labelsOf(NUMBERINGS[state.names]).name(row, col) : "";
}

/** @param {State} state @param {number} place */
export const nameAt = (state, place) => nameOf(state, squareOf(state, place));

/** Calls `visit` for each square of a list that is on the board. A list may have a million, so it
 * is read without being split.
 * @param {State} state @param {string} list @param {(place: number, letter: string) => void} visit */
function eachListed(state, list, visit) {
  const [rows, cols] = sidesOf(state).map(Number);
  let [row, number, letter] = [NaN, 0, "p"];
  for (let at = 0; at <= list.length; at++) {
    const character = list[at] ?? "_";
    if (character === ",") [row, number] = [number, 0];
    else if (character <= "9") number = 10 * number + list.charCodeAt(at) - 48;
    else if (character !== "_") letter = character;
    else {
      if (row < rows && number < cols) visit(row * cols + number, letter);
      row = NaN;
      number = 0;
      letter = "p";
    }
  }
}

/** The lists as they were last read. @type {{state: State, holes: number[], pieces: Map<number, string>}} */
let last = { state: {}, holes: [], pieces: new Map() };

/** @param {State} state */
function occupants(state) {
  if (["board", "holes", "pieces"].some((key) => state[key] !== last.state[key])) {
    last = { state, holes: [], pieces: new Map() };
    eachListed(state, state.holes, (place) => last.holes.push(place));
    eachListed(state, state.pieces, (place, letter) => last.pieces.set(place, letter));
  }
  return last;
}

/** @param {State} state @param {string} square */
const letterOn = (state, square) =>
  new RegExp(`(?:^|_)${square}([a-zA-Z]?)(?:_|$)`).exec(state.pieces)?.[1].replace(/^$/, "p");

/** Returns the letter of the horse listed on `square`, if any. @param {State} state @param {string} square */
export const horseOn = (state, square) => letterOn(state, square)?.match(/n/i)?.[0];

/** Returns the letter that the horse is drawn with. @param {State} state */
export function horseOf(state) {
  const letter = letterOn(state, state.from) ?? (state.side === "red" ? "N" : "n");
  return letter === letter.toUpperCase() ? "N" : "n";
}

/** Returns the field that keeps the horse's colour once it is no longer listed. @param {State} state */
const colourKept = (state) => ({ side: horseOf(state) === "N" ? "red" : "black" });

/** Returns the board with its holes, its pieces and the horse. @param {State} state @returns {Scene} */
export function sceneOf(state) {
  const [rows, cols] = sidesOf(state).map(Number);
  const axes = state.names.startsWith("a") ? undefined : [t("row"), t("col_short")];
  const labels = labelsOf({ ...NUMBERINGS[state.names], axes });
  /** @type {Scene} */
  const empty = { rows, cols, labels, kind: kindOf(state.board), rises: state.row0 === "bottom" };
  if (isFar(state)) return { ...empty, rows: Math.min(rows, 8), cols: Math.min(cols, 8) };
  const { holes, pieces } = occupants(state);
  const horse = placeOf(state, state.from);
  return { ...empty, holes, pieces, horse, isBlack: horseOf(state) === "n" };
}

/** @param {string} list @param {string} square */
const without = (list, square) =>
  `_${list}_`.replace(new RegExp(`_${square}[a-zA-Z]?_`), "_").slice(1, -1);
/** @param {string} list @param {string} entry */
const withOne = (list, entry) => (list ? `${list}_${entry}` : entry);

/** Whether the horse, a piece or a hole is on `square`. @param {State} state @param {string} square */
export const isTaken = (state, square) =>
  square === state.from ||
  [state.holes, state.pieces].some((list) => without(list, square) !== list);

/** Takes every hole and piece away. @param {State} state @returns {State} */
export const cleared = (state) => ({ holes: "", pieces: "", ...colourKept(state) });

/** Puts a "hole", an "enemy" or an "own" piece on `square`, or takes away the one that is there.
 * @param {State} state @param {string} square @param {string} what @returns {State} */
export function toggled(state, square, what) {
  if (square === state.from) return {};
  const bare = { holes: without(state.holes, square), pieces: without(state.pieces, square) };
  if (what === "hole")
    return bare.holes === state.holes ? { ...bare, holes: withOne(bare.holes, square) } : bare;
  const [like, unlike] = horseOf(state) === "N" ? "Pp" : "pP";
  const letter = what === "own" ? like : unlike;
  if (bare.pieces !== state.pieces) return bare;
  // A link or a lesson may have chosen the chess board with the leg rule on. That matters from the first piece.
  const rule = state.board === "chess" && !state.pieces ? legsOf(state.board) : {};
  return { ...bare, ...rule, pieces: withOne(bare.pieces, square + letter) };
}

/** Moves the piece on `square` to `target`, unless that is taken.
 * @param {State} state @param {string} square @param {string} target @returns {State} */
export const pieceMoved = (state, square, target) =>
  isTaken(state, target)
    ? {}
    : { pieces: withOne(without(state.pieces, square), target + letterOn(state, square)) };

/** Chooses the horse that is on `square`, or moves the horse there if it is free. No piece is ever
 * made, lost or recoloured by this. @param {State} state @param {string} square @returns {State} */
export function horseMoved(state, square) {
  const { from, pieces } = state;
  if (square !== from && horseOn(state, square)) {
    const listed = letterOn(state, from) ? pieces : withOne(pieces, from + horseOf(state));
    return { from: square, pieces: listed, ...colourKept({ ...state, from: square }) };
  }
  if (isTaken(state, square)) return {};
  const carried = horseOn(state, from) ? pieceMoved(state, from, square) : {};
  return { ...carried, from: square, ...colourKept(state) };
}

/** Changes the board, keeping what still fits on it. `keys` are the fields that hold a square.
 * @param {State} state @param {string} board @param {string[]} keys @returns {State} */
export function resized(state, board, keys) {
  const next = { ...state, board };
  const sides = sidesOf(next).map(BigInt);
  /** @param {string} square */
  const clamped = (square) =>
    (square ? square.split(",") : [])
      .map((axis, at) => (BigInt(axis) < sides[at] ? axis : sides[at] - 1n))
      .join(",");
  /** @param {string} list */
  const fitting = (list) => {
    const items = isFar(next) ? [] : list.split("_");
    return items.filter((item) => placeOf(next, item) !== null).join("_");
  };
  const squares = Object.fromEntries(keys.map((key) => [key, clamped(state[key])]));
  const kept = { board, ...squares, holes: fitting(state.holes), pieces: fitting(state.pieces) };
  const { from = state.from } = squares;
  if (from === state.from) return kept;
  // The horse has been pushed in by the new edge, and must not become the piece that stood there.
  const room = { holes: without(kept.holes, from), pieces: without(kept.pieces, from) };
  return { ...kept, ...room, ...colourKept(state) };
}

/** What a view shows while it has nothing to draw. @type {Scene} */
export const EMPTY_SCENE = {
  rows: 10,
  cols: 9,
  kind: "xiangqi",
  rises: true,
  labels: labelsOf(NUMBERINGS[0]),
};
