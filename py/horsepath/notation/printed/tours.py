"""Judging the tour in a printout: the one reader of `tour --check`, `check` and the page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.notation.printed.grids import counts_on, grid_readings, misshapen_grid
from horsepath.notation.printed.lines import Cell, Form, Printed, Reading, printed_lines
from horsepath.notation.printed.lists import bare_readings, repeating_readings, spelt_readings
from horsepath.notation.squares import Convention
from horsepath.notation.text import Line, passed_over
from horsepath.routes.checking import Verdict
from horsepath.tours.checking import check_tour_grid_work, check_tour_work
from horsepath.work import Work

__all__ = ["PrintedTour", "Wanted", "find_tour", "find_tour_among"]

_LEGAL_BY_CHANCE = 4  # moves, in a reading that was not meant
_FALLING = slice(None, None, -1)


class Wanted(NamedTuple):
    """The tour that was asked for. If the board `rises`, a grid has row 0 last."""

    board: Board
    start: Square | None = None
    end: Square | None = None
    closed: bool = False
    convention: Convention = Convention()
    rises: bool = False


class PrintedTour(NamedTuple):
    """The tour of a printout, right or wrong, with its `squares` as far as they can be followed."""

    verdict: Verdict
    squares: Sequence[Square]
    form: Form
    grid: Sequence[Sequence[Cell]]
    """The visit numbers as they were printed, from 0 or from 1, if the form is a grid."""
    lines: Sequence[Line]
    """The lines that hold it."""
    passed: Sequence[Line]
    """Every other line with a number or a word on it."""
    hints: Sequence[Note]
    """For a wrong tour, each other way of reading it under which it is right."""

    @property
    def remarks(self) -> list[Note]:
        """The hints, and how the text was read where that is not plain."""
        code = {"numbers": "read_as_square_numbers", "log": "read_as_log"}.get(self.form)
        how = [Note(code)] if code else []
        return [*self.hints, *how, *passed_over(self.passed)]


def find_tour(text: str, wanted: Wanted) -> Work[PrintedTour]:
    """The first right tour in `text`, or else the fullest wrong one.

    It may be a grid or a list, among prompts, frames, labels and further tours. An `InputError`
    says that there is none, or names the line on which the fullest is malformed.

    >>> from horsepath.work import finish
    >>> text = "Start? 0 0\\n| 1 4 7 10 |\\n| 12 9 2 5 |\\n| 3 6 11 8 |\\n15 ms"
    >>> found = finish(find_tour(text, Wanted(Board(3, 4), (0, 0))))
    >>> found.verdict.ok, [line.number for line in found.passed]
    (True, [1, 5])
    """
    return (yield from find_tour_among((yield from printed_lines(text)), wanted))


def find_tour_among(lines: Sequence[Printed], wanted: Wanted) -> Work[PrintedTour]:
    """`find_tour`, for some lines of a printout."""
    fullest: tuple[tuple[int, int], Reading] | None = None
    for reading in _readings(lines, wanted):
        yield None
        if fullest and reading.weight < min(fullest[0][0], wanted.board.free_area):
            continue
        reach = 0
        if not reading.error:
            verdict, squares = yield from _judged(reading, wanted)
            if verdict.ok:
                return _found(reading, verdict, squares, lines, [])
            reach = (verdict.at or 0) // _LEGAL_BY_CHANCE
        # Of equally full readings, a misshapen grid is what a person sees, else the longest legal.
        is_misshapen = reading.error and reading.form == "grid"
        rank = reading.weight, wanted.board.area if is_misshapen else reach
        if fullest and reading.form in ("table", "log"):
            if _is_whole(fullest[1], wanted.board):
                continue
            if reading.weight >= wanted.board.free_area:
                fullest = None  # It explains the repeats, for which a list would be blamed.
        if not fullest or rank > fullest[0]:
            fullest = rank, reading
    if not fullest or not _is_an_attempt(fullest[1], lines):
        raise InputError("no_tour_in_text")
    reading = fullest[1]
    if reading.error:
        raise reading.error
    verdict, squares = yield from _judged(reading, wanted)
    hints = []
    for hint, other, otherwise in _other_ways(reading, wanted):
        if (yield from _judged(other, otherwise))[0].ok:
            hints.append(hint)
    return _found(reading, verdict, squares, lines, hints)


def _is_whole(reading: Reading, board: Board) -> bool:
    """Whether `reading` has as many squares as a tour, and nearly all of them differ."""
    has_length = reading.form == "grid" or len(reading.squares) - board.free_area in (0, 1)
    return has_length and not reading.error and reading.weight >= board.free_area


def _is_an_attempt(reading: Reading, lines: Sequence[Printed]) -> bool:
    """Whether `reading` is more than a square or two that a prompt happens to name."""
    is_all = len(reading.lines) == len(lines) and (len(lines) > 1 or not lines[0].words)
    return reading.weight > 2 or (is_all and reading.weight > 0)


def _readings(lines: Sequence[Printed], wanted: Wanted) -> Iterator[Reading]:
    """Each reading, with a grid's row 0 first."""
    board = wanted.board.lift(wanted.start) if wanted.start else wanted.board
    for reading in grid_readings(lines, board):
        yield reading._replace(grid=reading.grid[_FALLING]) if wanted.rises else reading
        if _is_labelled(reading, rising=not wanted.rises):
            yield reading if wanted.rises else reading._replace(grid=reading.grid[_FALLING])
    yield from spelt_readings(lines, board, wanted.convention)
    for reading in bare_readings(lines, board, wanted.convention):
        yield reading._replace(grid=reading.grid[_FALLING]) if wanted.rises else reading
    yield from repeating_readings(lines, board, wanted.convention)
    yield from filter(None, [misshapen_grid(lines, board)])


def _is_labelled(reading: Reading, rising: bool) -> bool:
    """Whether the grid's own row numbers say that it is drawn `rising`, or else that it is not."""
    labels = [line.runs[0][0] for line in reading.lines]
    is_column = counts_on(labels) and labels != [row[0] for row in reading.grid]
    return is_column and ((labels[0] or 0) > (labels[1] or 0)) == rising


def _judged(reading: Reading, wanted: Wanted) -> Work[tuple[Verdict, Sequence[Square]]]:
    board, ends = wanted.board, (wanted.start, wanted.end, wanted.closed)
    if reading.form == "grid":
        return (yield from check_tour_grid_work(board, reading.grid, *ends))
    return (yield from check_tour_work(board, reading.squares, *ends)), reading.squares


def _other_ways(reading: Reading, wanted: Wanted) -> Iterator[tuple[Note, Reading, Wanted]]:
    """The mistakes that could have made a right tour look wrong, each undone."""
    board, grid, squares, start = wanted.board, reading.grid, reading.squares, wanted.start
    base = wanted.convention.base
    shift, rebased = 1 - 2 * base, Note("right_from_other_base", base=1 - base, own=base)
    if reading.form == "grid":
        yield Note("right_upside_down"), reading._replace(grid=grid[_FALLING]), wanted
        if board.rows == board.cols:
            yield Note("right_swapped"), reading._replace(grid=[*zip(*grid, strict=True)]), wanted
        if start and base in (0, 1):
            yield rebased, reading, wanted._replace(start=(start[0] - shift, start[1] - shift))
        return
    yield Note("right_backwards"), reading._replace(squares=squares[_FALLING]), wanted
    yield Note("right_swapped"), reading._replace(squares=[(c, r) for r, c in squares]), wanted
    if reading.form != "numbers" and base in (0, 1):
        shifted = [(row - shift, col - shift) for row, col in squares]
        yield rebased, reading._replace(squares=shifted), wanted
        if start:  # the program may have read its start in that way too
            from_there = wanted._replace(start=(start[0] - shift, start[1] - shift))
            yield rebased, reading._replace(squares=shifted), from_there


def _found(
    reading: Reading,
    verdict: Verdict,
    squares: Sequence[Square],
    lines: Sequence[Printed],
    hints: list[Note],
) -> PrintedTour:
    used = {line.number for line in reading.lines}
    own = [Line(line.number, line.text) for line in reading.lines]
    passed = [
        Line(line.number, line.text)
        for line in lines
        if line.number not in used and (line.words or line.numbers())
    ]
    return PrintedTour(verdict, squares, reading.form, reading.grid, own, passed, hints)
