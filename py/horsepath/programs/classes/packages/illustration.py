"""The statement's picture: a case of the sample with its answer, or else how the piece moves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.notation.squares import letters
from horsepath.pictures import Picture
from horsepath.programs.classes.packages.raster import Canvas, Point
from horsepath.work import Work

__all__ = ["Illustration", "illustration_of"]

_MOST_LANES = 12
_SIDE = 64  # pixels a square, which is shown at half that so that edges look smooth
_PALETTE = ("ffffff", "f8f1e1", "ead9b5", "2b2620", "c23a22", "2c6a55", "dd9a80", "7a7268")
_WHITE, _LIGHT, _DARK, _INK, _RED, _GREEN, _TRAIL, _GREY = range(len(_PALETTE))


class Illustration(NamedTuple):
    """A picture and its caption. It is best shown `width` CSS pixels wide."""

    png: bytes
    width: int
    caption: Sequence[Note]


def _window(picture: Picture) -> tuple[range, range] | None:
    """Return the rows and columns to draw, or None if there would be too many."""
    board, ends = picture.board, filter(None, (picture.start, picture.goal))
    if max(board.rows, board.cols) <= _MOST_LANES:
        return range(board.rows), range(board.cols)
    shown = [*ends, *picture.route, *picture.horses, *picture.marked, *board.holes]
    if picture.cells is not None or not shown:
        return None
    rows, cols = (
        range(max(0, min(axis) - 1), min(side, max(axis) + 2))
        for side, axis in zip((board.rows, board.cols), zip(*shown, strict=True), strict=True)
    )
    return (
        (rows, cols) if max(rows.stop - rows.start, cols.stop - cols.start) <= _MOST_LANES else None
    )


class _Drawing:
    def __init__(self, rows: range, cols: range, rises: bool) -> None:
        self.rows, self.cols = rows[::-1] if rises else rows, cols
        self.canvas = Canvas((len(cols) + 2) * _SIDE, (len(rows) + 1) * _SIDE + 8, _PALETTE)

    def centre(self, square: Square) -> Point:
        across, down = self.cols.index(square[1]), self.rows.index(square[0])
        return (across + 1.5) * _SIDE, (down + 0.5) * _SIDE + 4

    def write(self, centre: Point, text: str, colour: int) -> None:
        self.canvas.text(centre, text, _SIDE * 0.32, _SIDE * 0.8, colour)

    def label(self, problem: Problem) -> None:
        convention = problem.convention

        def name(lane: int, is_row: bool) -> str:
            if convention.style == "letters" and is_row == convention.col_first:
                return letters(lane).upper() if convention.capitals else letters(lane)
            return str(lane + convention.base)

        for row in self.rows:
            self.write((_SIDE / 2, self.centre((row, self.cols[0]))[1]), name(row, True), _GREY)
        for col in self.cols:
            x, y = self.centre((self.rows[-1], col))
            self.write((x, y + _SIDE * 0.9), name(col, False), _GREY)

    def paint(self, picture: Picture) -> None:
        canvas, board = self.canvas, picture.board
        squares = [(row, col) for row in self.rows for col in self.cols]
        for square in squares:
            canvas.box(self.centre(square), _SIDE / 2, _DARK if sum(square) % 2 else _LIGHT)
            if square in board.holes:
                canvas.box(self.centre(square), _SIDE * 0.36, _GREY)
        route = [square for square in picture.route if square in board]
        canvas.line(list(map(self.centre, route)), 4 if picture.is_tour else 6, _TRAIL)
        numbers = {square: at for at, square in enumerate(route, picture.first)}
        if picture.cells is not None:
            numbers = {s: n for s in squares if (n := picture.cells[s[0] * board.cols + s[1]]) >= 0}
        for square in route:
            canvas.disc(self.centre(square), _SIDE * 0.3, _DARK if sum(square) % 2 else _LIGHT)
        for square in filter(None, (*picture.marked, picture.goal)):
            canvas.disc(self.centre(square), _SIDE * 0.42, _GREEN)
            canvas.disc(self.centre(square), _SIDE * 0.35, _WHITE)
        filled = dict.fromkeys(picture.horses, _INK) | {picture.start: _RED}
        for square in squares:
            if square in filled:
                canvas.disc(self.centre(square), _SIDE * 0.35, filled[square])
            if square in numbers:
                colour = _WHITE if square in filled else _INK
                self.write(self.centre(square), str(numbers[square]), colour)


def _legend(picture: Picture) -> Iterator[Note]:
    if picture.start:
        yield Note("drawn_start")
    if picture.goal or picture.marked:
        yield Note("drawn_marked" if picture.marked else "drawn_goal")
    if picture.horses:
        yield Note("drawn_horses")
    if picture.board.holes:
        yield Note("drawn_holes")
    if picture.cells is not None:
        yield Note("drawn_distances")
    elif picture.route:
        yield Note("drawn_route")


def _moves(case: Case) -> Picture:
    reach = min(_MOST_LANES // 2, max(abs(by) for step in case.board.steps for by in step))
    board, centre = Board(2 * reach + 1, 2 * reach + 1, steps=case.board.steps), (reach, reach)
    return Picture(board, centre, marked=board.moves(centre))


def illustration_of(problem: Problem, sample: Sequence[Case]) -> Work[Illustration]:
    """Draw the first case that fits and has an answer to show, or else the piece's moves."""
    for number, case in enumerate(sample, 1):
        picture = yield from problem.question.draw(case)
        has_answer = len(picture.route) > 1 or picture.cells is not None or picture.marked
        if has_answer and (window := _window(picture)):
            drawing = _Drawing(*window, problem.rises)
            is_whole = (len(window[0]), len(window[1])) == (picture.board.rows, picture.board.cols)
            if problem.convention.style != "number" and (
                is_whole or problem.convention.style == "pair"
            ):
                drawing.label(problem)
            lead = Note("drawn_case", number=number) if len(sample) > 1 else Note("drawn_sample")
            caption = [lead, *[Note("drawn_in_part")] * (not is_whole), *_legend(picture)]
            break
    else:
        picture, caption = _moves(sample[0]), [Note("drawn_moves")]
        drawing = _Drawing(range(picture.board.rows), range(picture.board.cols), problem.rises)
    drawing.paint(picture)
    yield None
    return Illustration(drawing.canvas.png(), drawing.canvas.width // 2, caption)
