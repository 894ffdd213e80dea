"""The statement's picture: a case of the sample with its answer, or else how the piece moves."""

from base64 import b64encode
from collections.abc import Sequence
from typing import NamedTuple

from horsepath.board import Board, Square, Window
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.notation.squares import Convention, letters
from horsepath.pictures import Picture
from horsepath.programs.classes.packages.raster import Canvas, Point
from horsepath.work import Work

__all__ = ["Illustration", "illustration_of"]

_MOST_LANES = 12
_SIDE = 64  # of a square, in pixels. The picture is shown at half size, to smooth its edges.
_PALETTE = ("ffffff", "f8f1e1", "ead9b5", "2b2620", "c23a22", "2c6a55", "dd9a80", "7a7268")
_WHITE, _LIGHT, _DARK, _INK, _RED, _GREEN, _TRAIL, _GREY = range(len(_PALETTE))


class Illustration(NamedTuple):
    """A PNG in base 64, which is best shown `width` CSS pixels wide."""

    base64: str
    width: int
    caption: str


def _window(picture: Picture) -> Window | None:
    """Return the part of the board to draw, or None if that would be too large."""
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


def _drawn(picture: Picture, rows: range, cols: range, labels: Convention | None) -> Work[Canvas]:
    """Draw `rows` from the top down. With `labels`, the rows and columns are named."""
    canvas = Canvas((len(cols) + 2) * _SIDE, (len(rows) + 1) * _SIDE + 8, _PALETTE)
    board, squares = picture.board, [(row, col) for row in rows for col in cols]

    def centre(square: Square) -> Point:
        return (cols.index(square[1]) + 1.5) * _SIDE, (rows.index(square[0]) + 0.5) * _SIDE + 4

    def write(point: Point, text: str, colour: int) -> None:
        canvas.text(point, text, _SIDE * 0.32, _SIDE * 0.8, colour)

    if labels:
        for row in rows:
            write((_SIDE / 2, centre((row, cols[0]))[1]), _lane_name(row, True, labels), _GREY)
        for col in cols:
            x, y = centre((rows[-1], col))
            write((x, y + _SIDE * 0.9), _lane_name(col, False, labels), _GREY)
    for square in squares:
        canvas.box(centre(square), _SIDE / 2, _DARK if sum(square) % 2 else _LIGHT)
        if square in board.holes:
            canvas.box(centre(square), _SIDE * 0.36, _GREY)
    route = [square for square in picture.route if square in board]
    canvas.line(list(map(centre, route)), 4 if picture.is_tour else 6, _TRAIL)
    numbers = {square: at for at, square in enumerate(route, picture.first)}
    if picture.cells is not None:
        numbers = {s: n for s in squares if (n := picture.cells[s[0] * board.cols + s[1]]) >= 0}
    filled = dict.fromkeys(picture.horses, _INK) | {picture.start: _RED}
    for square in squares:
        if square in route:
            canvas.disc(centre(square), _SIDE * 0.3, _DARK if sum(square) % 2 else _LIGHT)
        if square in (*picture.marked, picture.goal):
            canvas.disc(centre(square), _SIDE * 0.42, _GREEN)
            canvas.disc(centre(square), _SIDE * 0.35, _WHITE)
        if square in filled:
            canvas.disc(centre(square), _SIDE * 0.35, filled[square])
        if square in numbers:
            write(centre(square), str(numbers[square]), _WHITE if square in filled else _INK)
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
    """Draw the first case that fits and has an answer to show, or else the piece's moves."""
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
