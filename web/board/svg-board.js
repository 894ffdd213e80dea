// A small board as SVG: what stands on its ground, in layers. A square is 100 units.

import { html, nothing, svg } from "lit-html";
import { glyph, ground, range } from "./ground.js";
import { cellOf, dangerOn, flipRow, HEAT_LEVELS, outsideCells, throughLeg } from "./scene.js";

/** @import { Cell, Scene } from "./scene.js" */

/** @type {Record<string, string>} */
const CHESSMEN = { k: "♚", q: "♛", r: "♜", b: "♝", n: "♞", p: "♟" };
const XIANGQI_PIECES = Object.fromEntries(
  [..."RNBAKCPrnbakcp"].map((letter, index) => [letter, "车马相仕帅炮兵车马象士将炮卒"[index]]),
);

/** @param {number} radius */
const circle = (radius) => svg`<circle r=${radius} />`;

/** Returns text that shrinks to fit its square. @param {string} text @param {number} size */
const numeral = (text, size) =>
  svg`<text dy=".35em" text-anchor="middle" font-size=${Math.min(size, (2.7 * size) / text.length)}>${text}</text>`;

const CURSOR = svg`<rect x="-48" y="-48" width="96" height="96" rx="12" />`;
const CROSSHAIRS = svg`<path d="M0 -54v15M0 54v-15M-54 0h15M54 0h-15" />`;
const CROSS = svg`<path class="line cross" d="M-15 -15l30 30m0 -30l-30 30" />`;
const TICK = svg`<path class="line cross" d="M-16 2l11 12l21 -27" />`;
const STRIPES = svg`<path d="M-26 0L0 -26M-19 19L19 -19M0 26L26 0" stroke="var(--accent)" stroke-width="3" />`;
const OUTSIDER = svg`<rect x="-35" y="-35" width="70" height="70" rx="10" fill="var(--card)" stroke="var(--accent)" />`;
const TAG = svg`<path d="M0 15l11 12h-22z" /><rect x="-46" y="26" width="92" height="32" rx="9" />`;
const SIGNS = { yes: TICK, no: CROSS, unknown: numeral("?", 38), one: nothing, other: nothing };

/** Returns a group of class `kind`, centred on a square.
 * @param {Scene} scene @param {number | Cell} place @param {string} kind @param {Markup[]} content */
function onSquare(scene, place, kind, ...content) {
  const { x, y } = typeof place === "number" ? cellOf(scene, place) : place;
  return svg`<g class=${kind} transform="translate(${100 * x} ${100 * y})">${content}</g>`;
}

/** @param {Cell[]} cells */
const pathOf = (cells) =>
  cells.length > 1 ? `M${cells.map(({ x, y }) => `${100 * x} ${100 * y}`).join("L")}` : "";

/** Returns the path of each move between these cells. @param {Cell[]} cells */
const movesOf = (cells) => cells.slice(1).map((to, index) => pathOf(throughLeg(cells[index], to)));

/** @param {string} kind @param {string} [path] */
const line = (kind, path) => (path ? svg`<path class="line ${kind}" d=${path} />` : nothing);

/** Returns a square, or a point of the xiangqi board, in a colour of the theme.
 * @param {Scene} scene @param {string} colour */
const patch = ({ kind }, colour, radius = 36) =>
  kind === "xiangqi"
    ? svg`<circle r=${radius} fill="var(--${colour})" stroke="var(--wood-line)" stroke-width="1.5" />`
    : svg`<path d="M-50 -50h100v100h-100z" fill="var(--${colour})" stroke="var(--paper)" stroke-width="2" />`;

/** Returns the colours under everything else. @param {Scene} scene @param {Set<number>} holes
 * @param {number[]} covered the places of the pieces */
function patches(scene, holes, covered) {
  const { cells, most, game } = scene;
  return range(scene.rows * scene.cols).map((place) => {
    const isCovered = covered.includes(place);
    /** @param {string} kind @param {string} colour @param {Markup} [sign] */
    const filled = (kind, colour, sign) => onSquare(scene, place, kind, patch(scene, colour), sign);
    if (holes.has(place)) return filled("hole", "hole");
    if (!game?.isSecret && dangerOn(scene, place)) {
      const radius = isCovered || place === scene.horse ? 49 : 31; // around a piece it is a halo
      return onSquare(scene, place, "danger", patch(scene, "tint-one", radius), STRIPES);
    }
    const tint = !isCovered && scene.tint?.(place);
    if (tint) return filled(`tint tint-${tint}`, `tint-${tint}`, SIGNS[tint]);
    if (!cells || most === undefined) return nothing;
    const heat = Math.round((Math.min(cells[place], most) / (most || 1)) * (HEAT_LEVELS - 1));
    if (cells[place] >= 0) return filled("heat", `heat-${heat}`);
    return scene.isMap && !isCovered ? filled("unreachable", "unreachable", CROSS) : nothing;
  });
}

/** A tour is a thin line, of which only the move being made is drawn as a route's are.
 * @param {Scene} scene @param {number[]} route */
function routeLines(scene, route) {
  const cells = route.map((place) => cellOf(scene, place));
  const moves = movesOf(cells);
  const bad = line("route bad", scene.fault ? moves[scene.fault - 1] : "");
  if (!scene.isTour)
    return [line("route", moves.filter((_, index) => index + 1 !== scene.fault).join("")), bad];
  const shown = scene.show === "numbers" ? [] : cells;
  if (route.length !== scene.route?.length)
    return [line("tour", pathOf(shown.slice(0, -1))), line("route", moves.at(-1)), bad];
  const closing = scene.isClosed ? [...shown.slice(-1), ...shown.slice(0, 1)] : [];
  return [line("tour", pathOf(shown)), line("tour closing", pathOf(closing)), bad];
}

/** @param {Cell[]} cells */
const strayRoute = (cells) =>
  svg`<g class="stray">${line("barred", movesOf(cells).join(""))}
    ${cells.map(({ x, y }) => svg`<circle cx=${100 * x} cy=${100 * y} r="13" />`)}</g>`;

/** On a map their targets get no cross, which would hide a number. @param {Scene} scene */
const barredMoves = (scene) =>
  scene.barred?.map(([from, to]) => [
    line("barred", pathOf(throughLeg(cellOf(scene, from), cellOf(scene, to)))),
    scene.isMap ? nothing : onSquare(scene, to, "barred-target", CROSS),
  ]);

/** Returns an arrow that stops short of its target, and bends if it is a horse's.
 * @param {Scene} scene @param {number} from @param {number} to */
function arrow(scene, from, to) {
  const isHorse = scene.pieces?.get(from)?.toLowerCase() === "n";
  const [start, end] = [cellOf(scene, from), cellOf(scene, to)];
  const shaft = isHorse ? throughLeg(start, end).slice(0, -1) : [start];
  const bend = shaft[shaft.length - 1];
  const angle = Math.atan2(end.y - bend.y, end.x - bend.x);
  const gap = scene.pieces?.has(to) ? 0.5 : 0.24;
  const tip = { x: end.x - gap * Math.cos(angle), y: end.y - gap * Math.sin(angle) };
  const head = svg`<path d="M-22 -15L0 0L-22 15" transform="rotate(${(180 * angle) / Math.PI})" />`;
  return svg`<g class="line threat"><path d=${pathOf([...shaft, tip])} />${onSquare(scene, tip, "head", head)}</g>`;
}

/** Returns arrows from the pieces that would take the horse, or give check to its general.
 * @param {Scene} scene @param {Bridge.Danger} danger */
function threats(scene, { place, takers, checkers }) {
  const ownGeneral = scene.isBlack ? "k" : "K";
  const general = [...(scene.pieces ?? [])].find(([, letter]) => letter === ownGeneral);
  return general && checkers.length
    ? checkers.map((checker) => arrow(scene, checker, general[0]))
    : takers.map((taker) => arrow(scene, taker, place));
}

/** @param {Scene} scene @param {ArrayLike<number>} cells @param {Set<number>} route @param {Set<number>} holes */
function cellNumbers(scene, cells, route, holes) {
  const { cellText = String, most } = scene;
  /** Returns the kind of disc under a number, if it has one. @param {number} place */
  function discOf(place) {
    if (route.has(place) && !scene.isTour) return "stop";
    if (scene.isMap && cells[place] === most) return "farthest";
    return most === undefined || route.has(place) || holes.has(place) ? "visit" : null;
  }
  return Array.from(cells, (value, place) => {
    if (value < 0) return nothing;
    const disc = discOf(place);
    if (!disc) return onSquare(scene, place, "cell", numeral(cellText(value), 38));
    return onSquare(scene, place, disc, circle(29), numeral(cellText(value), 33));
  });
}

/** @param {Scene} scene @param {number[]} route */
function routeNumbers(scene, route) {
  if (scene.show === "line")
    return route.length ? onSquare(scene, route[0], "stop", circle(14)) : nothing;
  return route.map((place, index) => {
    const number = numeral(String((scene.first ?? 0) + index), 31);
    return onSquare(scene, place, scene.isTour && index ? "visit" : "stop", circle(27), number);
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
  const body = svg`<circle class="disc" r="42" fill="var(--disc)" />
    <circle class="rim" r="35" fill="none" stroke="var(--face)" stroke-width="2" />${faceOf(scene, letter)}`;
  const resting = svg`<circle class="shadow" cy="4" r="43" opacity="0.27" />${body}`;
  const lifted = svg`<circle class="shadow" cy="10" r="47" opacity="0.27" />
    <g transform="translate(0 -8) scale(1.14)"><circle class="halo" r="48" />${body}</g>`;
  if (place === scene.held) return onSquare(scene, place, `held ${kind}`, lifted);
  return onSquare(scene, place, kind, resting);
}

/** Returns a small number at the corner of a piece, which would otherwise hide it.
 * @param {Scene} scene @param {number} place @param {number} value */
function badge(scene, place, value) {
  const number = numeral((scene.cellText ?? String)(value), 25);
  const corner = svg`<g transform="translate(32 -32)">${circle(20)}${number}</g>`;
  return onSquare(scene, place, "visit", corner);
}

/** Returns the horse, with its number if that is above 0. @param {Scene} scene @param {number[]} route */
function movingHorse(scene, route) {
  const { horse, cells, first = 0 } = scene;
  if (horse == null) return [];
  const number = cells?.[horse] ?? (scene.isTour ? route.lastIndexOf(horse) + first : 0);
  const numbered = number > 0 && scene.show !== "line" ? badge(scene, horse, number) : nothing;
  return [piece(scene, horse, scene.isBlack ? "n" : "N", "horse"), numbered];
}

/** Returns the marks, and the tags of a game's posts. @param {Scene} scene */
function annotations(scene) {
  const marks = Array.from(scene.marks ?? [], ([place, { kind, text }]) => {
    const ring = circle(kind === "next" ? 28 : 47);
    return onSquare(scene, place, `mark mark-${kind}`, ring, text ? numeral(text, 32) : nothing);
  });
  const tags = scene.game?.posts?.map(([place, name]) => {
    const size = name.length > 2 ? 22 : 26;
    const text = svg`<text y="42" dy=".35em" text-anchor="middle" font-size=${size}>${name}</text>`;
    return onSquare(scene, place, "post", TAG, text);
  });
  return [marks, tags];
}

/** Returns the start and the length, along one axis, of what holds the ground and these cells.
 * @param {number[]} edges of the ground @param {Cell[]} cells @param {"x" | "y"} axis */
function extent(edges, cells, axis) {
  const centres = cells.map((cell) => 100 * cell[axis]);
  const start = Math.min(edges[0], ...centres.map((centre) => centre - 40));
  return [start, Math.max(edges[1], ...centres.map((centre) => centre + 40)) - start];
}

/** @param {Scene} scene @param {number?} [cursor] the place that the keyboard is on
 * @param {number?} [pointed] the place that the caption names */
export function svgBoard(scene, cursor, pointed) {
  const { cells, game } = scene;
  const { markup, xs, ys } = ground(scene);
  const stray = (scene.stray ?? []).map(([row, x]) => ({ x, y: flipRow(scene, row) }));
  const outside = outsideCells(scene);
  const [left, width] = extent(xs, [...stray, ...outside], "x");
  const [top, height] = extent(ys, [...stray, ...outside], "y");
  const outsiders = outside.map(({ x, y, text, mark = "" }) => {
    if (!text && !mark) return nothing;
    return onSquare(scene, { x, y }, `outsider ${mark}`, OUTSIDER, numeral(text, 33));
  });
  const holes = new Set(Array.from(scene.holes ?? []));
  const horses = Array.from(scene.horses ?? []);
  const pieces = [...(scene.pieces ?? [])].filter(([place]) => place !== scene.horse);
  const covered = [...pieces.map(([place]) => place), ...horses];
  const route = Array.from(scene.route ?? []).slice(0, scene.upTo);
  const danger = dangerOn(scene, pointed);
  const explained = danger ?? dangerOn(scene, game?.explained);
  const culprits = danger?.checkers.length ? danger.checkers : (danger?.takers ?? game?.culprits);
  const blockers = [...(scene.barred ?? []).map((move) => move[2]), ...Array.from(culprits ?? [])];
  const goals = [scene.goal ?? [], Array.from(game?.goals ?? [])].flat();
  return html`<svg class="board-svg" viewBox="${left} ${top} ${width} ${height}" aria-hidden="true">
    ${markup}${patches(scene, holes, covered)}
    ${routeLines(scene, route)}${stray.length > 1 ? strayRoute(stray) : nothing}${outsiders}${barredMoves(scene)}
    ${cells ? cellNumbers(scene, cells, new Set(route), holes) : routeNumbers(scene, route)}
    ${explained ? threats(scene, explained) : nothing}
    ${pieces.map(([place, letter]) => piece(scene, place, letter, blockers.includes(place) ? "blocker" : ""))}
    ${horses.map((place) => piece(scene, place, "N"))}
    ${goals.map((place) => onSquare(scene, place, "goal", circle(scene.pieces?.has(place) ? 49 : 39), CROSSHAIRS))}
    ${movingHorse(scene, route)}
    ${covered.map((place) => (cells && cells[place] >= 0 ? badge(scene, place, cells[place]) : nothing))}
    ${annotations(scene)}${cursor == null ? nothing : onSquare(scene, cursor, "cursor", CURSOR)}
  </svg>`;
}
