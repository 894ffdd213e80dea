// A small board as SVG.

import { html, nothing, svg } from "lit-html";
import { culprits, postTags, shade, threats, unsafePlaces } from "./game-marks.js";
import { at, glyph, ground, range } from "./ground.js";
import { cellOf, flipRow, HEAT_LEVELS, outsideCells, throughLeg } from "./scene.js";

/** @import { Cell, Scene } from "./scene.js" */

/** @type {Record<string, string>} */
const CHESSMEN = { k: "♚", q: "♛", r: "♜", b: "♝", n: "♞", p: "♟" };
const XIANGQI_PIECES = Object.fromEntries(
  [..."RNBAKCPrnbakcp"].map((letter, index) => [letter, "车马相仕帅炮兵车马象士将炮卒"[index]]),
);

/** @param {number} radius */
const circle = (radius) => svg`<circle r=${radius} />`;

/** Text that shrinks to fit its square. @param {string} text @param {number} size */
const numeral = (text, size) =>
  svg`<text dy=".35em" text-anchor="middle" font-size=${Math.min(size, (2.7 * size) / text.length)}>${text}</text>`;

const CURSOR = svg`<rect x="-48" y="-48" width="96" height="96" rx="12" />`;
const CROSSHAIRS = svg`<path d="M0 -54v15M0 54v-15M-54 0h15M54 0h-15" />`;
const CROSS = svg`<path class="cross" d="M-15 -15l30 30m0 -30l-30 30" />`;
const TICK = svg`<path class="cross" d="M-16 2l11 12l21 -27" />`;
const OUTSIDER = svg`<rect x="-35" y="-35" width="70" height="70" rx="10" />`;
const SIGNS = { yes: TICK, no: CROSS, unknown: numeral("?", 38), one: nothing, other: nothing };

/** @param {Cell[]} points */
const pathOf = (points) =>
  points.length > 1 ? `M${points.map(({ x, y }) => `${100 * x} ${100 * y}`).join("L")}` : "";

/** The path of each move between these cells. @param {Cell[]} cells */
const movesOf = (cells) => cells.slice(1).map((to, index) => pathOf(throughLeg(cells[index], to)));

/** A square filled with one of the theme's colours. @param {Scene} scene @param {string} colour */
const patch = (scene, colour) =>
  scene.kind === "xiangqi"
    ? svg`<circle class="patch" fill="var(--${colour})" r="36" />`
    : svg`<rect class="patch" fill="var(--${colour})" x="-50" y="-50" width="100" height="100" />`;

/** The colours under everything else. @param {Scene} scene @param {Set<number>} taken places that get no tint */
function patches(scene, taken) {
  const { cells, most } = scene;
  return range(scene.rows * scene.cols).map((place) => {
    const tint = !taken.has(place) && scene.tint?.(place);
    if (tint)
      return at(scene, place, `tint tint-${tint}`, patch(scene, `tint-${tint}`), SIGNS[tint]);
    if (!cells || most === undefined) return nothing;
    const heat = Math.round((Math.min(cells[place], most) / (most || 1)) * (HEAT_LEVELS - 1));
    if (cells[place] >= 0) return at(scene, place, "heat", patch(scene, `heat-${heat}`));
    if (!scene.isMap || taken.has(place)) return nothing;
    return at(scene, place, "unreachable", patch(scene, "unreachable"), CROSS);
  });
}

/** A tour is a thin line, of which only the move being made is drawn as a route's are.
 * @param {Scene} scene @param {number[]} route */
function lines(scene, route) {
  const { fault } = scene;
  const cells = route.map((place) => cellOf(scene, place));
  const moves = movesOf(cells);
  const bad = fault ? svg`<path class="route bad" d=${moves[fault - 1] ?? ""} />` : nothing;
  if (!scene.isTour)
    return svg`<path class="route" d=${moves.filter((_, index) => index + 1 !== fault).join("")} />${bad}`;
  const isWhole = route.length === scene.route?.length;
  const line = scene.show === "numbers" ? [] : cells;
  const closing = scene.isClosed && isWhole ? [...line.slice(-1), ...line.slice(0, 1)] : [];
  return svg`<path class="tour" d=${pathOf(isWhole ? line : line.slice(0, -1))} />
    <path class="tour closing" d=${pathOf(closing)} />
    <path class="route" d=${isWhole ? "" : (moves.at(-1) ?? "")} />${bad}`;
}

/** @param {Scene} scene @param {ArrayLike<number>} cells @param {Set<number>} route @param {Set<number>} holes */
function cellNumbers(scene, cells, route, holes) {
  const { cellText = String, most } = scene;
  /** The kind of disc under a number, if it has one. @param {number} place */
  function discOf(place) {
    if (route.has(place) && !scene.isTour) return "stop";
    if (scene.isMap && cells[place] === most) return "farthest";
    return most === undefined || route.has(place) || holes.has(place) ? "visit" : null;
  }
  return Array.from(cells, (value, place) => {
    if (value < 0) return nothing;
    const disc = discOf(place);
    if (!disc) return at(scene, place, "cell", numeral(cellText(value), 38));
    return at(scene, place, disc, circle(29), numeral(cellText(value), 33));
  });
}

/** @param {Scene} scene @param {number[]} route */
function routeNumbers(scene, route) {
  if (scene.show === "line")
    return route.length ? at(scene, route[0], "stop", circle(14)) : nothing;
  return route.map((place, index) => {
    const number = numeral(String((scene.first ?? 0) + index), 31);
    return at(scene, place, scene.isTour && index ? "visit" : "stop", circle(27), number);
  });
}

/** On a custom board only horses have a character. @param {Scene} scene @param {string} letter */
function faceOf({ kind }, letter) {
  const lower = letter.toLowerCase();
  const character = kind === "chess" ? CHESSMEN[lower] : XIANGQI_PIECES[letter];
  if (character && (kind !== "custom" || lower === "n")) return glyph(character, 0.27);
  return svg`<circle class="glyph" r=${letter === lower ? 20 : 9} />`;
}

/** @param {Scene} scene @param {number} place @param {string} letter @param {string} [role] */
function piece(scene, place, letter, role = "") {
  const kind = `piece ${letter === letter.toUpperCase() ? "red" : "black"} ${role}`;
  const body = svg`<circle class="disc" r="42" /><circle class="rim" r="35" />${faceOf(scene, letter)}`;
  const resting = svg`<circle class="shadow" cy="4" r="43" />${body}`;
  const lifted = svg`<circle class="shadow" cy="10" r="47" />
    <g transform="translate(0 -8) scale(1.14)"><circle class="halo" r="48" />${body}</g>`;
  if (place === scene.held) return at(scene, place, `held ${kind}`, lifted);
  return at(scene, place, kind, resting);
}

/** A small number at the corner of a piece, which would otherwise hide it.
 * @param {Scene} scene @param {number} place @param {number} value */
function badge(scene, place, value) {
  const number = numeral((scene.cellText ?? String)(value), 25);
  const corner = svg`<g transform="translate(32 -32)">${circle(20)}${number}</g>`;
  return at(scene, place, "visit", corner);
}

/** The horse, with its number if that is above 0. @param {Scene} scene @param {number[]} route */
function movingHorse(scene, route) {
  const { horse, cells, first = 0 } = scene;
  if (horse == null) return [];
  const number = cells?.[horse] ?? (scene.isTour ? route.lastIndexOf(horse) + first : 0);
  const numbered = number > 0 && scene.show !== "line" ? badge(scene, horse, number) : nothing;
  return [piece(scene, horse, scene.isBlack ? "n" : "N", "horse"), numbered];
}

/** On a map their targets get no cross, which would hide a number. @param {Scene} scene */
const barredMoves = (scene) =>
  scene.barred?.map(([from, to]) => [
    svg`<path class="barred" d=${pathOf(throughLeg(cellOf(scene, from), cellOf(scene, to)))} />`,
    scene.isMap ? nothing : at(scene, to, "barred-target", CROSS),
  ]);

/** @param {Cell[]} cells */
const strayRoute = (cells) =>
  svg`<g class="stray"><path class="barred" d=${movesOf(cells).join("")} />
    ${cells.map(({ x, y }) => svg`<circle cx=${100 * x} cy=${100 * y} r="13" />`)}</g>`;

/** The start and the length, along one axis, of what holds the ground and these cells.
 * @param {number[]} edges of the ground @param {Cell[]} cells @param {"x" | "y"} axis */
function extent(edges, cells, axis) {
  const centres = cells.map((cell) => 100 * cell[axis]);
  const start = Math.min(edges[0], ...centres.map((centre) => centre - 40));
  return [start, Math.max(edges[1], ...centres.map((centre) => centre + 40)) - start];
}

/** @param {Scene} scene @param {number?} cursor the place that the keyboard is on
 * @param {number?} [pointed] the place that the caption names */
export function svgBoard(scene, cursor, pointed = null) {
  const { cells } = scene;
  const { markup, xs, ys } = ground(scene);
  const stray = (scene.stray ?? []).map(([row, x]) => ({ x, y: flipRow(scene, row) }));
  const outside = outsideCells(scene);
  const [left, width] = extent(xs, [...stray, ...outside], "x");
  const [top, height] = extent(ys, [...stray, ...outside], "y");
  const outsiders = outside.map(({ x, y, text, mark = "" }) => {
    if (!text && !mark) return nothing;
    return at(scene, { x, y }, `outsider ${mark}`, OUTSIDER, numeral(text, 33));
  });
  const holes = Array.from(scene.holes ?? []);
  const horses = Array.from(scene.horses ?? []);
  const pieces = [...(scene.pieces ?? [])].filter(([place]) => place !== scene.horse);
  const covered = [...pieces.map(([place]) => place), ...horses];
  const unsafe = unsafePlaces(scene);
  const route = Array.from(scene.route ?? []).slice(0, scene.upTo);
  const blockers = [...(scene.barred ?? []).map((move) => move[2]), ...culprits(scene, pointed)];
  const goals = [scene.goal ?? [], Array.from(scene.game?.goals ?? [])].flat();
  const marks = Array.from(scene.marks ?? [], ([place, { kind, text }]) => {
    const ring = circle(kind === "next" ? 28 : 47);
    return at(scene, place, `mark mark-${kind}`, ring, text ? numeral(text, 32) : nothing);
  });
  return html`<svg class="board-svg" viewBox="${left} ${top} ${width} ${height}" aria-hidden="true">
    ${markup}${patches(scene, new Set([...holes, ...covered, ...unsafe]))}
    ${unsafe.map((place) => shade(scene, place))}
    ${holes.map((place) => at(scene, place, "hole", patch(scene, "hole")))}
    ${lines(scene, route)}${stray.length > 1 ? strayRoute(stray) : nothing}${outsiders}${barredMoves(scene)}
    ${cells ? cellNumbers(scene, cells, new Set(route), new Set(holes)) : routeNumbers(scene, route)}
    ${threats(scene, pointed)}
    ${pieces.map(([place, letter]) => piece(scene, place, letter, blockers.includes(place) ? "blocker" : ""))}
    ${horses.map((place) => piece(scene, place, "N"))}
    ${goals.map((place) => at(scene, place, "goal", circle(scene.pieces?.has(place) ? 49 : 39), CROSSHAIRS))}
    ${movingHorse(scene, route)}
    ${covered.map((place) => (cells && cells[place] >= 0 ? badge(scene, place, cells[place]) : nothing))}
    ${marks}${postTags(scene)}${cursor === null ? nothing : at(scene, cursor, "cursor", CURSOR)}
  </svg>`;
}
