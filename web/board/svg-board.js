// A small board as SVG: what stands on its ground, in layers. A square is 100 units. Each shape carries
// its own look, in the theme's colours, so the drawing can be saved without a style sheet.

import { html, nothing, svg } from "lit-html";
import { glyph, ground, range } from "./ground.js";
import { cellOf, dangerOn, flipRow, HEAT_LEVELS, outsideCells, throughLeg } from "./scene.js";

/** @import { Cell } from "./scene.js" */

/** @type {Record<string, string>} */
const CHESSMEN = { k: "♚", q: "♛", r: "♜", b: "♝", n: "♞", p: "♟" };
const XIANGQI_PIECES = Object.fromEntries(
  [..."RNBAKCPrnbakcp"].map((letter, index) => [letter, "车马相仕帅炮兵车马象士将炮卒"[index]]),
);

/** @type {Record<string, {colour: string, width: number, dashes?: string}>} */
const PENS = {
  route: { colour: "accent", width: 9 },
  bad: { colour: "ink", width: 9, dashes: "3 16" },
  tour: { colour: "accent", width: 4 },
  closing: { colour: "accent", width: 4, dashes: "3 16" },
  barred: { colour: "ink", width: 4, dashes: "10 12" },
  threat: { colour: "ink", width: 7 },
  sign: { colour: "faint", width: 5 },
  edge: { colour: "edge", width: 1.5 },
  goal: { colour: "accent", width: 6 },
  focus: { colour: "focus", width: 6 },
  ring: { colour: "ink", width: 6 },
  fault: { colour: "accent", width: 9 },
  next: { colour: "accent", width: 4, dashes: "9 7" },
  better: { colour: "ink", width: 4, dashes: "9 7" },
};

/** @param {string?} [colour] of the theme */
const paint = (colour) => (colour ? `var(--${colour})` : "none");

/** @param {string} pen @param {string} [path] @param {string} [fill] */
function line(pen, path, fill) {
  const { colour, width, dashes } = PENS[pen];
  if (!path) return nothing;
  return svg`<path d=${path} fill=${paint(fill)} stroke=${paint(colour)} stroke-width=${width}
    stroke-dasharray=${dashes ?? nothing} stroke-linecap=${fill ? nothing : "round"} stroke-linejoin="round" />`;
}

/** @param {number} radius @param {string?} fill @param {string} [pen] */
function circle(radius, fill, pen = "") {
  const { colour, width, dashes } = PENS[pen] ?? {};
  return svg`<circle r=${radius} fill=${paint(fill)} stroke=${paint(colour)} stroke-width=${width ?? nothing}
    stroke-dasharray=${dashes ?? nothing} />`;
}

/** @param {Markup} text */
const onAccent = (text) => svg`<g fill="var(--on-accent)" font-weight="600">${text}</g>`;

/** Returns text that shrinks to fit its square. @param {string} text @param {number} size @param {Cell} [cell] */
const numeral = (text, size, { x, y } = { x: 0, y: 0 }) =>
  svg`<text x=${100 * x} y=${100 * y} dy=".35em" text-anchor="middle"
    font-size=${Math.min(size, (2.7 * size) / text.length)}>${text}</text>`;

const CURSOR = line("focus", "M-47 -47h94v94h-94z");
const CROSSHAIRS = line("goal", "M0 -52v12M0 52v-12M-52 0h12M52 0h-12");
const CROSS = "M-15 -15l30 30m0 -30l-30 30";
const SQUARE = "m-50 -50h100v100h-100z";
const STRIPES = line("tour", "M-25 0L0 -25M-18 18L18 -18M0 25L25 0");
const TAG = svg`<g fill="var(--good)">
  <path d="M0 15l11 12h-22z" /><rect x="-46" y="26" width="92" height="32" rx="9" /></g>`;
/** @type {Record<string, Markup>} */
const SIGNS = {
  yes: line("sign", "M-16 2l11 12l21 -27"),
  no: line("sign", CROSS),
  unknown: numeral("?", 38),
};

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

/** Returns a square, or a point of the xiangqi board, in a colour of the theme.
 * @param {Scene} scene @param {string} colour */
const patch = ({ kind }, colour, radius = 36) =>
  kind === "xiangqi"
    ? circle(radius, colour, "edge")
    : svg`<path d=${SQUARE} fill=${paint(colour)} stroke="var(--paper)" stroke-width="2" />`;

/** @param {Markup[]} shapes */
const translucent = (...shapes) => svg`<g opacity="0.7">${shapes}</g>`;

/** Returns one path with a copy of `shape` on each of `places`. An element for each would make a frame of a
 * 20×20 board too slow. @param {Scene} scene @param {number[]} places @param {string} shape @param {string} colour */
function stamped(scene, places, shape, colour) {
  const copies = places
    .map((place) => cellOf(scene, place))
    .map(({ x, y }) => `M${100 * x} ${100 * y}${shape}`);
  return copies.length ? svg`<path d=${copies.join("")} fill=${paint(colour)} />` : nothing;
}

/** Returns a circle as a shape for `stamped`. @param {number} r */
const round = (r) => `m${-r} 0a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0z`;

/** Returns the colours of those `places` that have a number. @param {Scene} scene @param {number[]} places */
function heatMap(scene, places) {
  const { cells, most, kind } = scene;
  if (!cells || most === undefined) return nothing;
  const levels = range(HEAT_LEVELS).map(() => /** @type {number[]} */ ([]));
  for (const place of places.filter((each) => cells[each] >= 0))
    levels[Math.round((Math.min(cells[place], most) / (most || 1)) * (HEAT_LEVELS - 1))].push(
      place,
    );
  const [shape, edge, width] = kind === "xiangqi" ? [round(36), "edge", 1.5] : [SQUARE, "paper", 2];
  return svg`<g stroke=${paint(edge)} stroke-width=${width}>
    ${levels.map((level, heat) => stamped(scene, level, shape, `heat-${heat}`))}</g>`;
}

/** Returns the colours under everything else. @param {Scene} scene @param {Set<number>} holes
 * @param {number[]} covered the places of the pieces */
function patches(scene, holes, covered) {
  const { cells, game } = scene;
  const places = range(scene.rows * scene.cols);
  const shapes = places.map((place) => {
    const isCovered = covered.includes(place);
    /** @param {string} colour @param {Markup} [sign] */
    const filled = (colour, sign) => onSquare(scene, place, colour, patch(scene, colour), sign);
    if (holes.has(place)) return filled("hole");
    if (!game?.isSecret && dangerOn(scene, place)) {
      const radius = isCovered || place === scene.horse ? 49 : 31; // around a piece it is a halo
      return onSquare(
        scene,
        place,
        "danger",
        translucent(patch(scene, "tint-one", radius), STRIPES),
      );
    }
    const tint = !isCovered && scene.tint?.(place);
    const shade = `tint-${tint}`;
    if (tint) return onSquare(scene, place, shade, translucent(patch(scene, shade)), SIGNS[tint]);
    const isUnreachable = scene.isMap && cells && cells[place] < 0 && !isCovered;
    return isUnreachable ? filled("unreachable", SIGNS.no) : nothing;
  });
  const plain = places.filter((place) => shapes[place] === nothing);
  return [heatMap(scene, plain), shapes];
}

/** A tour is a thin line, of which only the move being made is drawn as a route's are.
 * @param {Scene} scene @param {number[]} route */
function routeLines(scene, route) {
  const cells = route.map((place) => cellOf(scene, place));
  const moves = movesOf(cells);
  const bad = line("bad", scene.fault ? moves[scene.fault - 1] : "");
  if (!scene.isTour)
    return [line("route", moves.filter((_, index) => index + 1 !== scene.fault).join("")), bad];
  const shown = scene.show === "numbers" ? [] : cells;
  if (route.length !== scene.route?.length)
    return [line("tour", pathOf(shown.slice(0, -1))), line("route", moves.at(-1)), bad];
  const closing = scene.isClosed ? [...shown.slice(-1), ...shown.slice(0, 1)] : [];
  return [line("tour", pathOf(shown)), line("closing", pathOf(closing)), bad];
}

/** @param {Cell[]} cells */
const strayRoute = (cells) =>
  svg`<g class="stray">${line("barred", movesOf(cells).join(""))}
    ${cells.map(({ x, y }) => svg`<circle cx=${100 * x} cy=${100 * y} r="13" />`)}</g>`;

/** On a map their targets get no cross, which would hide a number. @param {Scene} scene */
const barredMoves = (scene) =>
  scene.barred?.map(([from, to]) => [
    line("barred", pathOf(throughLeg(cellOf(scene, from), cellOf(scene, to)))),
    scene.isMap ? nothing : onSquare(scene, to, "barred", line("route", CROSS)),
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
  const head = svg`<g transform="rotate(${(180 * angle) / Math.PI})">${line("threat", "M-22 -15L0 0L-22 15")}</g>`;
  return [line("threat", pathOf([...shaft, tip])), onSquare(scene, tip, "threat", head)];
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

/** Returns a number on a disc.
 * @param {Scene} scene @param {number} place @param {"stop" | "visit" | "farthest"} kind @param {string} text */
function disc(scene, place, kind, text) {
  const number = numeral(text, 32);
  if (kind === "stop") return onSquare(scene, place, kind, circle(28, "accent"), onAccent(number));
  const under = kind === "visit" ? circle(28, "card", "edge") : circle(29, null, "ring");
  return onSquare(scene, place, kind, under, number);
}

/** @param {Scene} scene @param {ArrayLike<number>} cells @param {Set<number>} route @param {Set<number>} holes */
function cellNumbers(scene, cells, route, holes) {
  const { cellText = String, most } = scene;
  const stops = scene.isTour ? [] : [...route].filter((place) => cells[place] >= 0);
  const onStops = stops.map((place) => numeral(cellText(cells[place]), 32, cellOf(scene, place)));
  const others = Array.from(cells, (value, place) => {
    if (value < 0 || (route.has(place) && !scene.isTour)) return nothing;
    const text = cellText(value);
    if (scene.isMap && value === most) return disc(scene, place, "farthest", text);
    const isPlain = most !== undefined && !route.has(place) && !holes.has(place);
    if (isPlain) return numeral(text, 38, cellOf(scene, place));
    return disc(scene, place, "visit", text);
  });
  // A number that the route crosses needs a halo to be read.
  const halo = svg`<g stroke="var(--card)" stroke-width="5" stroke-linejoin="round" paint-order="stroke">${others}</g>`;
  return [
    stops.length && scene.isMap ? halo : others,
    stamped(scene, stops, round(28), "accent"),
    onAccent(onStops),
  ];
}

/** @param {Scene} scene @param {number[]} route */
function routeNumbers(scene, route) {
  const { show, isTour, first = 0 } = scene;
  if (show === "line")
    return route.length ? onSquare(scene, route[0], "stop", circle(14, "accent")) : nothing;
  return route.map((place, index) =>
    disc(scene, place, isTour && index ? "visit" : "stop", String(first + index)),
  );
}

/** On a custom board only horses have a character. @param {Scene} scene @param {string} letter */
function faceOf({ kind }, letter) {
  const lower = letter.toLowerCase();
  const character = kind === "chess" ? CHESSMEN[lower] : XIANGQI_PIECES[letter];
  if (character && (kind !== "custom" || lower === "n")) return glyph(character, 0.27);
  return svg`<circle r=${letter === lower ? 20 : 9} />`;
}

/** The horse that moves has its two colours the other way round.
 * @param {Scene} scene @param {number} place @param {string} letter @param {"horse" | "blocker" | ""} [role] */
function piece(scene, place, letter, role = "") {
  const side = letter === letter.toUpperCase() ? "red" : "black";
  const [back, face] = role === "horse" ? [`${side}-piece`, "piece"] : ["piece", `${side}-piece`];
  const body = svg`<g class="body" fill=${paint(face)} color=${paint(`${side}-piece`)}>
    ${circle(42, back, role === "blocker" ? "fault" : "edge")}
    <circle class="rim" r="35" fill="none" stroke=${paint(face)} stroke-width="2" />${faceOf(scene, letter)}</g>`;
  const shadow = svg`<circle class="shadow" cy="4" r="43" fill="black" opacity="0.27" />`;
  const kind = `piece ${side} ${role}`;
  if (place !== scene.held) return onSquare(scene, place, kind, shadow, body);
  const lifted = svg`<g transform="translate(0 -8) scale(1.14)">${shadow}${circle(48, null, "focus")}${body}</g>`;
  return onSquare(scene, place, `held ${kind}`, lifted);
}

/** Returns a small number at the corner of a piece, which would otherwise hide it.
 * @param {Scene} scene @param {number} place @param {number} value */
function badge(scene, place, value) {
  const number = numeral((scene.cellText ?? String)(value), 25);
  const corner = svg`<g transform="translate(32 -32)">${circle(20, "card", "edge")}${number}</g>`;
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
    const ring = kind === "next" ? circle(28, "accent-wash", kind) : circle(47, null, kind);
    return onSquare(scene, place, `mark-${kind}`, ring, text ? numeral(text, 32) : nothing);
  });
  const tags = scene.game?.posts?.map(([place, name]) => {
    const size = name.length > 2 ? 22 : 26;
    const text = svg`<text y="42" dy=".35em" text-anchor="middle" font-size=${size}>${name}</text>`;
    return onSquare(scene, place, "post", TAG, onAccent(text));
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
    const box = line(mark ? "fault" : "next", "M-35 -35h70v70h-70z", "card");
    return onSquare(scene, { x, y }, `outsider ${mark}`, box, numeral(text, 33));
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
  /** @param {number} place */
  const goalRing = (place) => circle(scene.pieces?.has(place) ? 49 : 39, null, "goal");
  return html`<svg class="board-svg" viewBox="${left} ${top} ${width} ${height}" fill="var(--ink)" aria-hidden="true">
    ${markup}${patches(scene, holes, covered)}
    ${routeLines(scene, route)}${stray.length > 1 ? strayRoute(stray) : nothing}${outsiders}${barredMoves(scene)}
    ${cells ? cellNumbers(scene, cells, new Set(route), holes) : routeNumbers(scene, route)}
    ${explained ? threats(scene, explained) : nothing}
    ${pieces.map(([place, letter]) => piece(scene, place, letter, blockers.includes(place) ? "blocker" : ""))}
    ${horses.map((place) => piece(scene, place, "N"))}
    ${goals.map((place) => onSquare(scene, place, "goal", goalRing(place), CROSSHAIRS))}
    ${movingHorse(scene, route)}
    ${covered.map((place) => (cells && cells[place] >= 0 ? badge(scene, place, cells[place]) : nothing))}
    ${annotations(scene)}${cursor == null ? nothing : onSquare(scene, cursor, "cursor", CURSOR)}
  </svg>`;
}
