// A large board on a canvas that pans and zooms. A frame costs by the pixel, not by the square.

import { GLYPHS } from "./glyphs.js";
import { cellOf, HEAT_LEVELS, placeAt, stride } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

const MARGIN = { left: 46, bottom: 24, top: 10, right: 10 };
const LARGEST_SCALE = 64; // pixels a square
const LINES_FROM = 7;
const NUMBERS_FROM = 24;
const SHORT_ROUTE = 5000;
const [HOLE, PIECE] = [1, 2];

/** A derived array that is made again only when its sources change. */
class Derived {
  /** @type {unknown[]} */
  #sources = [];
  /** @type {Int32Array | Uint8Array} */
  #value = new Uint8Array();

  /** @param {unknown[]} sources @param {() => Int32Array | Uint8Array} make */
  of(sources, make) {
    if (sources.some((source, at) => source !== this.#sources[at])) this.#value = make();
    this.#sources = sources;
    return this.#value;
  }
}

/** A theme's colours, as CSS and as the pixels of an ImageData. @param {Element} element */
export function paletteOf(element) {
  const style = getComputedStyle(element);
  /** @param {string} name */
  const css = (name) => style.getPropertyValue(`--${name}`).trim();
  /** @param {string} name */
  const rgb = (name) => [1, 3, 5].map((at) => Number.parseInt(css(name).slice(at, at + 2), 16));
  /** @param {number[]} channels */
  const packed = (channels) => new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
  const stops = Array.from({ length: HEAT_LEVELS }, (_, level) => rgb(`heat-${level}`));
  const heat = Uint32Array.from({ length: 256 }, (_, level) => {
    const position = (level / 256) * (HEAT_LEVELS - 1);
    const [below, above] = [stops[Math.floor(position)], stops[Math.floor(position) + 1]];
    return packed(below.map((channel, at) => channel + (above[at] - channel) * (position % 1)));
  });
  return { css, heat, pixel: (/** @type {string} */ name) => packed(rgb(name)) };
}

export class CanvasBoard {
  canvas = document.createElement("canvas");
  #pixels = document.createElement("canvas");
  /** The board's point at the centre of the view, in squares; and pixels a square, or 0 to fit. */
  #view = { x: 0, y: 0, scale: 0 };
  #size = "";
  #terrain = new Derived();
  #visits = new Derived();

  /** @param {Scene} scene */
  #frame({ rows, cols }) {
    const width = Math.max(1, this.canvas.clientWidth - MARGIN.left - MARGIN.right);
    const height = Math.max(1, this.canvas.clientHeight - MARGIN.top - MARGIN.bottom);
    const view = this.#view;
    // A long strip would fit only as a hairline, so it opens with its short side visible.
    const fit = Math.min(width / cols, height / rows);
    if (this.#size !== `${rows}x${cols}`)
      Object.assign(view, { x: 0, y: 0, scale: Math.min(rows, cols) * fit < 24 ? 24 : 0 });
    this.#size = `${rows}x${cols}`;
    const scale = Math.max(fit, Math.min(view.scale, LARGEST_SCALE));
    /** @param {number} centre @param {number} squares @param {number} pixels */
    const held = (centre, squares, pixels) => {
      const half = Math.min(pixels / scale, squares) / 2;
      return Math.max(half, Math.min(centre, squares - half));
    };
    Object.assign(view, {
      x: held(view.x, cols, width),
      y: held(view.y, rows, height),
      scale: scale > fit ? scale : 0,
    });
    return {
      width,
      height,
      scale,
      left: view.x - width / 2 / scale,
      top: view.y - height / 2 / scale,
    };
  }

  /** The board's point, in squares, under a point of the window. @param {Scene} scene @param {number} x @param {number} y */
  pointAt(scene, x, y) {
    const { left, top, scale } = this.#frame(scene);
    const box = this.canvas.getBoundingClientRect();
    return {
      x: left + (x - box.left - MARGIN.left) / scale,
      y: top + (y - box.top - MARGIN.top) / scale,
    };
  }

  /** @param {Scene} scene @param {number} dx @param {number} dy in pixels */
  pan(scene, dx, dy) {
    const { scale } = this.#frame(scene);
    this.#view.x -= dx / scale;
    this.#view.y -= dy / scale;
  }

  /** Zoom, keeping `fixed` where it is. A factor of 0 shows the whole board.
   * @param {Scene} scene @param {number} factor @param {{x: number, y: number}} [fixed] */
  zoom(scene, factor, fixed = this.#view) {
    const view = this.#view;
    const { scale } = this.#frame(scene);
    view.scale = Math.min(scale * factor, LARGEST_SCALE);
    const kept = view.scale ? scale / view.scale : 0;
    Object.assign(view, {
      x: fixed.x + (view.x - fixed.x) * kept,
      y: fixed.y + (view.y - fixed.y) * kept,
    });
  }

  /** @param {Scene} scene @param {number} place */
  reveal(scene, place) {
    const { left, top, width, height, scale } = this.#frame(scene);
    const { x, y } = cellOf(scene, place);
    if (x < left || x + 1 > left + width / scale) this.#view.x = x + 0.5;
    if (y < top || y + 1 > top + height / scale) this.#view.y = y + 0.5;
  }

  /** For each place, its position in the tour plus 1. @param {Scene} scene */
  #visitsOf({ route = [], rows, cols }) {
    return this.#visits.of([route, rows, cols], () => {
      const visits = new Int32Array(rows * cols);
      for (let at = 0; at < route.length; at++) visits[route[at]] = at + 1;
      return visits;
    });
  }

  /** The colour of each place. @param {Scene} scene @param {ReturnType<typeof paletteOf>} palette @param {boolean} isChequered */
  colouring(scene, { pixel, heat }, isChequered) {
    const { rows, cols, holes = [], pieces, cells, most = 0, tint, route } = scene;
    const terrain = this.#terrain.of([holes, pieces, rows, cols], () => {
      const kinds = new Uint8Array(rows * cols);
      for (let at = 0; at < holes.length; at++) kinds[holes[at]] = HOLE;
      for (const place of pieces?.keys() ?? []) kinds[place] = PIECE;
      return kinds;
    });
    const [light, dark, hole, piece, lost] = [
      "light-square",
      "dark-square",
      "hole",
      "ink",
      "unreachable",
    ].map(pixel);
    const tints = Object.fromEntries(
      ["one", "other", "yes", "no", "unknown"].map((name) => [name, pixel(`tint-${name}`)]),
    );
    const visits = scene.isTour && route?.length ? this.#visitsOf(scene) : null;
    const [length, reached] = [route?.length ?? 0, scene.upTo ?? Infinity];
    return (/** @type {number} */ place, /** @type {number} */ parity) => {
      if (terrain[place]) return terrain[place] === HOLE ? hole : piece;
      const shade = tint?.(place);
      if (shade) return tints[shade];
      if (cells) return cells[place] < 0 ? lost : heat[((cells[place] * 255) / (most || 1)) | 0];
      if (visits?.[place] && visits[place] <= reached)
        return heat[((visits[place] * 255) / length) | 0];
      return isChequered && parity ? dark : light;
    };
  }

  /** @param {Scene} scene @param {number?} cursor */
  draw(scene, cursor) {
    const { canvas } = this;
    const frame = this.#frame(scene);
    const ratio = Math.min(devicePixelRatio, 2);
    canvas.width = canvas.clientWidth * ratio;
    canvas.height = canvas.clientHeight * ratio;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const palette = paletteOf(canvas);
    const { left, top, width, height, scale } = frame;
    const seen = {
      x0: Math.max(0, Math.floor(left)),
      y0: Math.max(0, Math.floor(top)),
      x1: Math.min(scene.cols, Math.ceil(left + width / scale)),
      y1: Math.min(scene.rows, Math.ceil(top + height / scale)),
    };
    pen.setTransform(ratio, 0, 0, ratio, ratio * MARGIN.left, ratio * MARGIN.top);
    drawAxes(pen, scene, frame, seen, palette.css("faint"));
    pen.save();
    pen.beginPath();
    pen.rect(0, 0, width, height);
    pen.clip();
    pen.translate(-left * scale, -top * scale);
    this.#drawSquares(pen, scene, seen, scale, palette);
    this.#drawRoute(pen, scene, seen, scale, palette.css("accent"));
    if (scale >= NUMBERS_FROM) this.#drawNumbers(pen, scene, seen, scale, palette.css);
    pen.restore();
    pen.translate(-left * scale, -top * scale);
    drawTokens(pen, scene, scale, cursor, palette.css);
  }

  /** @typedef {{x0: number, y0: number, x1: number, y1: number}} Seen */

  /** @param {CanvasRenderingContext2D} pen @param {Scene} scene @param {Seen} seen @param {number} scale
   * @param {ReturnType<typeof paletteOf>} palette */
  #drawSquares(pen, scene, { x0, y0, x1, y1 }, scale, palette) {
    const colour = this.colouring(scene, palette, scale >= 4);
    const [across, down] = [x1 - x0, y1 - y0].map((squares) =>
      Math.max(1, Math.ceil(squares * Math.min(scale, 1))),
    );
    const image = new ImageData(across, down);
    const pixels = new Uint32Array(image.data.buffer);
    const stride = (x1 - x0) / across;
    for (let line = 0; line < down; line++) {
      const y = y0 + Math.floor((line * (y1 - y0)) / down);
      const row = placeAt(scene, 0, y) ?? 0;
      for (let at = 0; at < across; at++) {
        const x = x0 + ((at * stride) | 0);
        pixels[line * across + at] = colour(row + x, (x + y) & 1);
      }
    }
    Object.assign(this.#pixels, { width: across, height: down });
    this.#pixels.getContext("2d")?.putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.#pixels, x0 * scale, y0 * scale, (x1 - x0) * scale, (y1 - y0) * scale);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Scene} scene @param {Seen} seen @param {number} scale @param {string} colour */
  #drawRoute(pen, scene, seen, scale, colour) {
    const { route = [], isTour } = scene;
    const length = Math.min(route.length, scene.upTo ?? Infinity);
    if (length < 2 || scene.show === "numbers") return;
    /** @param {{x: number, y: number}[]} points */
    const trace = (points) =>
      points.forEach(({ x, y }, at) => {
        pen[at ? "lineTo" : "moveTo"]((x + 0.5) * scale, (y + 0.5) * scale);
      });
    /** @param {number} from @param {number} to */
    const move = (from, to) =>
      trace(
        isTour || scale < LINES_FROM
          ? [cellOf(scene, route[from]), cellOf(scene, route[to])]
          : stride(scene, route[from], route[to]),
      );
    pen.beginPath();
    if (scale >= LINES_FROM && length > SHORT_ROUTE) {
      const visits = this.#visitsOf(scene);
      const around = { x0: seen.x0 - 2, y0: seen.y0 - 2, x1: seen.x1 + 2, y1: seen.y1 + 2 };
      eachSeen(
        scene,
        around,
        (place) =>
          visits[place] && visits[place] < length && move(visits[place] - 1, visits[place]),
      );
    } else if (!isTour || scale >= LINES_FROM) {
      const skip = Math.ceil(length / SHORT_ROUTE); // from afar, every move would fall on one pixel
      for (let at = 0; at < length - 1; at += skip) move(at, Math.min(at + skip, length - 1));
    }
    Object.assign(pen, {
      strokeStyle: colour,
      lineWidth: isTour ? Math.max(1, scale / 22) : Math.max(2, scale / 10),
      lineJoin: "round",
    });
    pen.stroke();
  }

  /** @param {CanvasRenderingContext2D} pen @param {Scene} scene @param {Seen} seen @param {number} scale
   * @param {(name: string) => string} css */
  #drawNumbers(pen, scene, seen, scale, css) {
    const { cells, first = 0 } = scene;
    const visits =
      !cells && scene.route?.length && scene.show !== "line" ? this.#visitsOf(scene) : null;
    const digits = String(cells ? scene.most : scene.route?.length).length;
    const size = scale * Math.min(0.42, 1.5 / digits);
    if (size < 8) return;
    Object.assign(pen, {
      font: `${size}px system-ui, sans-serif`,
      textAlign: "center",
      textBaseline: "middle",
    });
    const [ink, paper] = [css("ink"), css("card")];
    eachSeen(scene, seen, (place, x, y) => {
      const isVisited = visits?.[place] && visits[place] <= (scene.upTo ?? Infinity);
      const number = cells ? cells[place] : isVisited ? visits[place] - 1 + first : -1;
      if (number < 0) return;
      if (isVisited || number === scene.most) {
        pen.fillStyle = paper;
        pen.fillRect((x + 0.04) * scale, (y + 0.5) * scale - 0.6 * size, 0.92 * scale, 1.15 * size);
      }
      pen.fillStyle = ink;
      pen.fillText(String(number), (x + 0.5) * scale, (y + 0.52) * scale);
    });
  }
}

/** @param {Scene} scene @param {{x0: number, y0: number, x1: number, y1: number}} seen
 * @param {(place: number, x: number, y: number) => unknown} visit */
function eachSeen(scene, { x0, y0, x1, y1 }, visit) {
  for (let y = y0; y < y1; y++) {
    for (let x = x0; x < x1; x++) {
      const place = placeAt(scene, x, y);
      if (place !== null) visit(place, x, y);
    }
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Scene} scene
 * @param {{left: number, top: number, width: number, height: number, scale: number}} frame
 * @param {{x0: number, y0: number, x1: number, y1: number}} seen @param {string} colour */
function drawAxes(
  pen,
  { labels, rows, cols, rises },
  { left, top, width, height, scale },
  { x0, y0, x1, y1 },
  colour,
) {
  /** The round number of squares between labels that are `room` pixels apart. @param {number} room */
  const spacing = (room) => {
    const power = 10 ** Math.max(0, Math.floor(Math.log10(room / scale)));
    return ([1, 2, 5].find((digit) => digit * power * scale >= room) ?? 10) * power;
  };
  Object.assign(pen, {
    font: "11px system-ui, sans-serif",
    fillStyle: colour,
    textAlign: "center",
    textBaseline: "middle",
  });
  const across = spacing(16 + 7 * labels.col(cols - 1).length);
  const baseline = Math.min(height, (rows - top) * scale) + 13;
  for (let x = Math.ceil(x0 / across) * across; x < x1; x += across) {
    if ((x + 0.5 - left) * scale < width - 10)
      pen.fillText(labels.col(x), (x + 0.5 - left) * scale, baseline);
  }
  pen.textAlign = "right";
  const down = spacing(24);
  const [low, high] = rises ? [rows - y1, rows - y0] : [y0, y1];
  for (let row = Math.ceil(low / down) * down; row < high; row += down) {
    const y = ((rises ? rows - 1 - row : row) + 0.5 - top) * scale;
    if (y >= 0 && y <= height)
      pen.fillText(
        labels.row(row),
        Math.max(0, -left * scale) - 6,
        Math.max(y, 6),
        MARGIN.left - 6,
      );
  }
}

/** The horse, the goal and the marks, which stay large enough to find from any distance.
 * @param {CanvasRenderingContext2D} pen @param {Scene} scene @param {number} scale @param {number?} cursor
 * @param {(name: string) => string} css */
function drawTokens(pen, scene, scale, cursor, css) {
  const radius = Math.max(9, 0.43 * scale);
  /** @param {number | null | undefined} place @param {string} stroke @param {boolean} [isHorse] */
  const token = (place, stroke, isHorse) => {
    if (place == null) return;
    const { x, y } = cellOf(scene, place);
    pen.save();
    pen.translate((x + 0.5) * scale, (y + 0.5) * scale);
    pen.beginPath();
    pen.arc(0, 0, radius, 0, 2 * Math.PI);
    Object.assign(pen, {
      strokeStyle: stroke,
      fillStyle: css("piece"),
      lineWidth: Math.max(2, scale / 16),
    });
    if (isHorse) pen.fill();
    pen.stroke();
    pen.scale(radius / 140, radius / 140);
    pen.fillStyle = css("red-piece");
    if (isHorse) pen.fill(new Path2D(GLYPHS.马));
    pen.restore();
  };
  for (const [place, { kind }] of scene.marks ?? [])
    token(place, css(kind === "fault" ? "accent" : "ink"));
  for (const [, , piece] of scene.barred ?? []) token(piece, css("accent"));
  for (const place of scene.farthest ?? []) token(place, css("ink"));
  token(scene.goal, css("accent"));
  for (const place of [scene.horse, ...Array.from(scene.horses ?? []).slice(0, 2000)])
    token(place, css("accent"), true);
  token(cursor, css("focus"));
}
