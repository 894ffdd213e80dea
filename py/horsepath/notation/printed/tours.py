"""Finding and checking the tour in a printout, for `tour --check`, `check` and the page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.notation.printed.grids import grid_readings, is_consecutive, misshapen_grid
from horsepath.notation.printed.lines import (
    PrintedCell,
    PrintedLine,
    Reading,
    TourForm,
    printed_lines,
)
from horsepath.notation.printed.lists import bare_readings, repeating_readings, spelt_readings
from horsepath.notation.squares import Convention
from horsepath.notation.text import Line, passed_over
from horsepath.routes.checking import Verdict
from horsepath.tours.checking import check_tour_grid_work, check_tour_work
from horsepath.work import Work

_LEGAL_BY_CHANCE = 4  # This many moves may be legal even in a wrong reading.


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
    form: TourForm
    grid: Sequence[Sequence[PrintedCell]]
    """The visit numbers as they were printed, from 0 or from 1, if the form is a grid."""
    lines: Sequence[Line]
    """The lines that hold it."""
    passed: Sequence[Line]
    """Every other line with a number or a word on it."""
    hints: Sequence[Note]
    """For a wrong tour, each correction that would make it right."""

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
    lines = yield from printed_lines(text)
    reading, verdict, squares = yield from _best_reading(lines, wanted)
    hints = []
    for hint, corrected, question in () if verdict else _corrections(reading, wanted):
        if (yield from _checked(corrected, question))[0]:
            hints.append(hint)
    used = {line.number for line in reading.lines}
    own = [Line(line.number, line.text) for line in reading.lines]
    others = (line for line in lines if line.number not in used)
    passed = [Line(line.number, line.text) for line in others if line.words or line.numbers()]
    return PrintedTour(verdict, squares, reading.form, reading.grid, own, passed, hints)


def _best_reading(
    lines: Sequence[PrintedLine], wanted: Wanted
) -> Work[tuple[Reading, Verdict, Sequence[Square]]]:
    """The first reading that is a right tour, or else the fullest."""
    board, best, best_rank = wanted.board, None, (0, 0)
    for reading in _readings(lines, wanted):
        yield None
        if best and reading.weight < min(best.weight, board.free_area):
            continue
        # Among equally full readings, prefer a misshapen grid, and then the longest legal start.
        tiebreak = board.area if reading.form == "grid" else 0
        if not reading.error:
            verdict, squares = yield from _checked(reading, wanted)
            if verdict:
                return reading, verdict, squares
            tiebreak = (verdict.at or 0) // _LEGAL_BY_CHANCE
        if best and reading.form in ("table", "log"):
            if _is_whole(best, board):
                continue
            if reading.weight >= board.free_area:
                best = None  # This explains the repeats, for which a list would be blamed.
        if not best or (reading.weight, tiebreak) > best_rank:
            best, best_rank = reading, (reading.weight, tiebreak)
    if not best or not _is_an_attempt(best, lines):
        raise InputError("no_tour_in_text")
    if best.error:
        raise best.error
    return best, *(yield from _checked(best, wanted))


def _is_whole(reading: Reading, board: Board) -> bool:
    """Whether `reading` has as many squares as a tour, and nearly all of them differ."""
    has_length = reading.form == "grid" or len(reading.squares) - board.free_area in (0, 1)
    return has_length and not reading.error and reading.weight >= board.free_area


def _is_an_attempt(reading: Reading, lines: Sequence[PrintedLine]) -> bool:
    """Whether `reading` is more than a square or two that a prompt happens to name."""
    is_all = len(reading.lines) == len(lines) and (len(lines) > 1 or not lines[0].words)
    return reading.weight > 2 or (is_all and reading.weight > 0)


def _readings(lines: Sequence[PrintedLine], wanted: Wanted) -> Iterator[Reading]:
    """Each reading, with a grid's row 0 first."""
    board = wanted.board.lift(wanted.start) if wanted.start else wanted.board
    for reading in grid_readings(lines, board):
        yield _flipped(reading, wanted.rises)
        if _is_labelled(reading, rising=not wanted.rises):
            yield _flipped(reading, not wanted.rises)
    yield from spelt_readings(lines, board, wanted.convention)
    for reading in bare_readings(lines, board, wanted.convention):
        yield _flipped(reading, wanted.rises)
    yield from repeating_readings(lines, board, wanted.convention)
    yield from filter(None, [misshapen_grid(lines, board)])


def _flipped(reading: Reading, is_rising: bool) -> Reading:
    return reading._replace(grid=reading.grid[::-1]) if is_rising else reading


def _is_labelled(reading: Reading, rising: bool) -> bool:
    """Whether the grid has row numbers that put row 0 last if `rising`, or else first."""
    labels = [line.runs[0][0] for line in reading.lines]
    is_column = is_consecutive(labels) and labels != [row[0] for row in reading.grid]
    return is_column and ((labels[0] or 0) > (labels[1] or 0)) == rising


def _checked(reading: Reading, wanted: Wanted) -> Work[tuple[Verdict, Sequence[Square]]]:
    board, ends = wanted.board, (wanted.start, wanted.end, wanted.closed)
    if reading.form == "grid":
        return (yield from check_tour_grid_work(board, reading.grid, *ends))
    return (yield from check_tour_work(board, reading.squares, *ends)), reading.squares


def _corrections(reading: Reading, wanted: Wanted) -> Iterator[tuple[Note, Reading, Wanted]]:
    """Each mistake that could make a right tour look wrong, as a hint and its correction."""
    board, grid, squares, start = wanted.board, reading.grid, reading.squares, wanted.start
    base = wanted.convention.base
    shift, rebased = 1 - 2 * base, Note("right_from_other_base", base=1 - base, own=base)
    if reading.form == "grid":
        yield Note("right_upside_down"), reading._replace(grid=grid[::-1]), wanted
        if board.rows == board.cols:
            yield Note("right_swapped"), reading._replace(grid=[*zip(*grid, strict=True)]), wanted
        if start and base in (0, 1):
            yield rebased, reading, wanted._replace(start=(start[0] - shift, start[1] - shift))
        return
    yield Note("right_backwards"), reading._replace(squares=squares[::-1]), wanted
    yield Note("right_swapped"), reading._replace(squares=[(c, r) for r, c in squares]), wanted
    if reading.form != "numbers" and base in (0, 1):
        shifted = [(row - shift, col - shift) for row, col in squares]
        yield rebased, reading._replace(squares=shifted), wanted
        if start:  # the program may have read its start in that way too
            from_there = wanted._replace(start=(start[0] - shift, start[1] - shift))
            yield rebased, reading._replace(squares=shifted), from_there
