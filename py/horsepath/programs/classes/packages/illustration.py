"""The statement's picture: a case of the sample with its answer, or else how the piece moves."""

from base64 import b64encode
from collections.abc import Sequence
from itertools import pairwise
from math import ceil, sqrt
from typing import NamedTuple
from zlib import compress, crc32

from horsepath.board import Board, Square, Window
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.notation.squares import Convention, letters
from horsepath.pictures import Picture
from horsepath.work import Work

Point = tuple[float, float]
"""(x, y) in pixels, from the top left."""

_MOST_LANES = 12
_SIDE = 64  # of a square, in pixels. The picture is shown at half size, to smooth its edges.
_PALETTE = ("ffffff", "f8f1e1", "ead9b5", "2b2620", "c23a22", "2c6a55", "dd9a80", "7a7268")
_WHITE, _LIGHT, _DARK, _INK, _RED, _GREEN, _TRAIL, _GREY = range(len(_PALETTE))
# Each stroke of a glyph runs through points xy, on a grid that is 4 wide and 8 high.
_GLYPHS = {
    "0": "10 30 41 47 38 18 07 01 10",
    "1": "12 20 28",
    "2": "01 10 30 41 43 08 48",
    "3": "01 10 30 41 43 34 24,34 45 47 38 18 07",
    "4": "38 30 06 46",
    "5": "40 00 04 13 33 44 47 38 18 07",
    "6": "41 30 10 01 07 18 38 47 45 34 14 05",
    "7": "00 40 18",
    "8": "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
    "9": "07 18 38 47 41 30 10 01 03 14 34 43",
    "-": "14 44",
    "a": "13 33 44 48,45 15 06 07 18 38 47",
    "b": "00 08 38 47 44 33 03",
    "c": "43 13 04 07 18 48",
    "d": "40 48 18 07 04 13 43",
    "e": "05 45 44 33 13 04 07 18 48",
    "f": "40 30 21 28,13 43",
    "g": "46 16 05 03 12 42 48 39 09",
    "h": "00 08,03 33 44 48",
    "i": "21 21,23 28",
    "j": "31 31,33 38 29 19",
    "k": "00 08,33 06,15 48",
    "l": "20 27 38",
    "A": "08 20 48,15 35",
    "B": "04 34 43 41 30 00 08 38 47 45 34",
    "C": "41 30 10 01 07 18 38 47",
    "D": "00 08 28 46 42 20 00",
    "E": "40 00 08 48,04 34",
    "F": "40 00 08,04 34",
    "G": "41 30 10 01 07 18 38 47 44 24",
    "H": "00 08,40 48,04 44",
    "I": "10 30,20 28,18 38",
    "J": "40 47 38 18 07",
    "K": "00 08,40 05,14 48",
    "L": "00 08 48",
}


class Illustration(NamedTuple):
    """A PNG in base 64, which is best shown `width` CSS pixels wide."""

    base64: str
    width: int
    caption: str


class _Canvas:
    """A colour is an index in the palette. The `width` is even."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self._rows = [bytearray(b"0" * width) for _ in range(height)]  # a hex digit a pixel

    def fill(self, centre: Point, radius: float, colour: int, is_square: bool = False) -> None:
        """Fills a circle or a square, which lies within the canvas."""
        x, y = centre
        for row in range(ceil(y - radius), ceil(y + radius)):
            half = radius if is_square else sqrt(max(0, radius * radius - (row - y) * (row - y)))
            begin, end = ceil(x - half), ceil(x + half)
            self._rows[row][begin:end] = b"%x" % colour * (end - begin)

    def line(self, points: Sequence[Point], width: float, colour: int) -> None:
        """Draws a line through `points`, as discs that overlap enough to look smooth."""
        for (a, b), (c, d) in pairwise(points):
            steps = 1 + int(3 * sqrt((c - a) * (c - a) + (d - b) * (d - b)) / width)
            for at in range(steps + 1):
                self.fill((a + (c - a) * at / steps, b + (d - b) * at / steps), width / 2, colour)

    def text(self, centre: Point, text: str, colour: int) -> None:
        """Writes digits and the letters a to l, small enough to fit on a square."""
        unit = _SIDE * min(0.04, 0.8 / (6 * len(text)))
        left, top = centre[0] - unit * (3 * len(text) - 1), centre[1] - 4 * unit
        for at, glyph in enumerate(text):
            for stroke in _GLYPHS[glyph].split(","):
                places = ((6 * at + int(xy[0]), int(xy[1])) for xy in stroke.split())
                points = [(left + x * unit, top + y * unit) for x, y in places]
                self.line(points, unit * 1.1, colour)

    def png(self) -> bytes:
        """Returns the picture as PNG, which every judge can show."""
        size = self.width.to_bytes(4) + len(self._rows).to_bytes(4)
        pixels = b"".join(b"\0" + bytes.fromhex(row.decode()) for row in self._rows)
        chunks = {
            b"IHDR": size + bytes([4, 3, 0, 0, 0]),  # four bits a pixel, from the palette
            b"PLTE": bytes.fromhex("".join(_PALETTE)),
            b"IDAT": compress(pixels),
            b"IEND": b"",
        }
        file = b"\x89PNG\r\n\x1a\n"
        for name, content in chunks.items():
            file += len(content).to_bytes(4) + name + content + crc32(name + content).to_bytes(4)
        return file


def _window(picture: Picture) -> Window | None:
    """Returns the part of the board to draw, or None if that would be too large."""
    board, ends = picture.board, filter(None, (picture.start, picture.goal))
    shown = [*ends, *picture.route, *picture.horses, *picture.marked, *board.holes]
    window = Window(0, 0, board.rows - 1, board.cols - 1)
    if max(window.size) > _MOST_LANES and picture.cells is None:
        window = Window.around(shown, 1, board)
    return window if max(window.size) <= _MOST_LANES else None


def _lane_name(lane: int, is_row: bool, convention: Convention) -> str:
    if convention.style == "letters" and is_row == convention.col_first:
        return letters(lane).upper() if convention.capitals else letters(lane)
    return str(lane + convention.base)


def _drawn(picture: Picture, rows: range, cols: range, labels: Convention | None) -> Work[_Canvas]:
    """Draws `rows` from the top down. With `labels`, the rows and columns are named."""
    canvas = _Canvas((len(cols) + 2) * _SIDE, (len(rows) + 1) * _SIDE + 8)
    board, squares = picture.board, [(row, col) for row in rows for col in cols]

    def centre(square: Square) -> Point:
        down, across = abs(square[0] - rows.start), square[1] - cols.start
        return (across + 1.5) * _SIDE, (down + 0.5) * _SIDE + 4

    if labels:
        for row in rows:
            canvas.text(centre((row, cols.start - 1)), _lane_name(row, True, labels), _GREY)
        for col in cols:
            canvas.text(centre((rows.stop, col)), _lane_name(col, False, labels), _GREY)
    for square in squares:
        canvas.fill(centre(square), _SIDE / 2, _DARK if sum(square) % 2 else _LIGHT, is_square=True)
        if square in board.holes:
            canvas.fill(centre(square), _SIDE * 0.36, _GREY, is_square=True)
    route = [square for square in picture.route if square in board]
    canvas.line(list(map(centre, route)), 4 if picture.is_tour else 6, _TRAIL)
    numbers = {square: at for at, square in enumerate(route, picture.first)}
    if picture.cells is not None:
        numbers = {s: n for s in squares if (n := picture.cells[s[0] * board.cols + s[1]]) >= 0}
    filled = dict.fromkeys(picture.horses, _INK) | {picture.start: _RED}
    for square in squares:
        if square in route:
            canvas.fill(centre(square), _SIDE * 0.3, _DARK if sum(square) % 2 else _LIGHT)
        if square in (*picture.marked, picture.goal):
            canvas.fill(centre(square), _SIDE * 0.42, _GREEN)
            canvas.fill(centre(square), _SIDE * 0.35, _WHITE)
        if square in filled:
            canvas.fill(centre(square), _SIDE * 0.35, filled[square])
        if square in numbers:
            canvas.text(centre(square), str(numbers[square]), _WHITE if square in filled else _INK)
        yield None
    return canvas


def _legend(picture: Picture, is_whole: bool) -> list[Note]:
    applies = {
        "drawn_in_part": not is_whole,
        "drawn_start": picture.start,
        "drawn_marked" if picture.marked else "drawn_goal": picture.goal or picture.marked,
        "drawn_horses": picture.horses,
        "drawn_holes": picture.board.holes,
        "drawn_distances": picture.cells is not None,
        "drawn_route": picture.route and picture.cells is None,
    }
    return [Note(code) for code in applies if applies[code]]


def illustration_of(problem: Problem, sample: Sequence[Case], lang: str) -> Work[Illustration]:
    """Draws the first case that fits and has an answer to show, or else the piece's moves."""
    for number, case in enumerate(sample, 1):
        picture = yield from problem.question.draw(case)
        has_answer = len(picture.route) > 1 or picture.cells is not None or picture.marked
        if has_answer and (window := _window(picture)):
            rows, cols = range(window.top, window.bottom + 1), range(window.left, window.right + 1)
            is_whole, style = window.area == picture.board.area, problem.convention.style
            is_labelled = style == "pair" or (style == "letters" and is_whole)
            lead = Note("drawn_case", number=number) if len(sample) > 1 else Note("drawn_sample")
            caption = [lead, *_legend(picture, is_whole)]
            break
    else:
        steps = sample[0].board.steps
        reach = min(_MOST_LANES // 2, max(abs(by) for step in steps for by in step))
        rows = cols = range(2 * reach + 1)
        board, middle = Board(len(rows), len(cols), steps=steps), (reach, reach)
        picture = Picture(board, middle, marked=board.moves(middle))
        caption, is_labelled = [Note("drawn_moves")], False
    labels = problem.convention if is_labelled else None
    canvas = yield from _drawn(picture, rows[::-1] if problem.rises else rows, cols, labels)
    text = ("" if lang == "zh" else " ").join(note.text(lang) for note in caption)
    return Illustration(b64encode(canvas.png()).decode(), canvas.width // 2, text)
