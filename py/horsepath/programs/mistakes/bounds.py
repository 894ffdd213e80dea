"""Mistakes about where the board is: its axes, its base, its size and its edges."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from horsepath.board import MAX_SIDE
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.describing import axis_names
from horsepath.judges.problem import ENDLESS, Problem
from horsepath.programs.mistakes.mistake import (
    MARGIN,
    Mistake,
    OffBoard,
    Unknowable,
    Unreached,
    shifted,
)
from horsepath.programs.mistakes.wandering import wandering

__all__ = ["transposed", "wrong_axes", "wrong_base", "wrong_edges", "wrong_sizes"]

_MOST_WALLED = 200_000  # squares
_SIDES = "side_first_row", "side_last_row", "side_first_column", "side_last_column"


class _Fence(NamedTuple):
    """How many lanes past each edge the horse may go. At -1 it is kept off the last one."""

    first_row: int = 0
    last_row: int = 0
    first_col: int = 0
    last_col: int = 0

    def around(self, problem: Problem, tests_goal_first: bool, case: Case) -> Case:
        """The case within this fence: on a board with a margin, where the rest is holes."""
        board, needs = case.board, problem.question.needs
        rows = range(-self.first_row, board.rows + self.last_row)
        cols = range(-self.first_col, board.cols + self.last_col)
        is_start_in, is_goal_in = (row in rows and col in cols for row, col in case[1:3])
        if not is_start_in and "start" in needs:
            raise OffBoard
        if not (is_goal_in or tests_goal_first) and "goal" in needs:
            raise Unreached
        if problem.question.answer == "distance" and is_goal_in:
            size = (min(lanes.stop - lanes.start, MAX_SIDE) for lanes in (rows, cols))
            return shifted(case, (self.first_row, self.first_col), *size)
        if board.area > _MOST_WALLED:
            raise Unknowable
        margin = max(0, *self)
        wide = shifted(case, (margin, margin), board.rows + 2 * margin, board.cols + 2 * margin)
        lanes = range(wide.board.rows), range(wide.board.cols)
        beyond = {
            *product((row for row in lanes[0] if row - margin not in rows), lanes[1]),
            *product(lanes[0], (col for col in lanes[1] if col - margin not in cols)),
        } - ({wide.goal} if "goal" in needs else set())
        return wide._replace(board=wide.board.replace(holes=wide.board.holes | beyond))


def _fenced(problem: Problem, note: Note, fence: _Fence, is_rare: bool = False) -> list[Mistake]:
    has_goal = min(fence) < 0 and "goal" in problem.question.needs
    fenced = [
        Mistake("edges", note, problem, partial(fence.around, problem, first), max(0, *fence))
        for first in (False, True)[: 1 + has_goal]
    ]
    return [wandering(each)._replace(is_rare=is_rare or at > 0) for at, each in enumerate(fenced)]


def _resized(size: tuple[int, int] | None, case: Case) -> Case:
    return shifted(case, (0, 0), *(size or (case.board.cols, case.board.rows)))


def wrong_sizes(problem: Problem) -> Iterator[Mistake]:
    """A lane too many or too few, on two sides or on one; or another board altogether."""
    if problem.size == ENDLESS:
        return
    yield from _fenced(problem, Note("mistake_larger"), _Fence(0, 1, 0, 1))
    yield from _fenced(problem, Note("mistake_smaller"), _Fence(0, -1, 0, -1))
    before = Note("mistake_lane_zero" if problem.base else "mistake_lane_minus_one")
    yield from _fenced(problem, before, _Fence(1, 0, 1, 0), not problem.base)
    yield from _fenced(problem, Note("mistake_first_lanes"), _Fence(-1, 0, -1, 0), True)
    for edge, side in zip(_Fence._fields, _SIDES, strict=True):
        for lanes in -1, 1, MARGIN:
            note = Note("mistake_side_open" if lanes > 0 else "mistake_side_shut", side=Note(side))
            yield from _fenced(problem, note, _Fence(**{edge: lanes}), True)
    if problem.size is None:
        note = Note("mistake_sides_exchanged")
        yield wandering(Mistake("axes", note, problem, partial(_resized, None)))
        return
    rows, cols = problem.size
    for size in dict.fromkeys([(rows, rows), (cols, cols), (8, 8)] * (rows != cols)):
        note = Note("mistake_size", rows=size[0], cols=size[1], want_rows=rows, want_cols=cols)
        yield Mistake("edges", note, problem, partial(_resized, size))


def _cornered(problem: Problem, mirrored: bool, case: Case) -> Case:
    row, col = (axis - problem.origin for axis in case.goal)
    return case._replace(start=(0, 0), goal=(abs(row), abs(col)) if mirrored else (row, col))


def wrong_edges(problem: Problem) -> Iterator[Mistake]:
    """No edges where the board has them, or edges where it has none."""
    if problem.origin:
        note = Note("mistake_edge_invented")
        for mirrored in (False, True):
            yield Mistake("edges", note, problem, partial(_cornered, problem, mirrored))
    else:
        yield from _fenced(problem, Note("mistake_edges_ignored"), _Fence(*[MARGIN] * 4))


def _swapped(problem: Problem) -> Note:
    names, size = axis_names(problem), problem.size
    if not (all(names) and size) or size[0] == size[1]:
        return Note("mistake_axes", ranges="")
    a, b = (f"{problem.base}..{problem.base + side - 1}" for side in size)
    ranges = Note("axis_ranges", row=names[0], rows=a, col=names[1], cols=b)
    return Note("mistake_axes", ranges=ranges)


def wrong_axes(problem: Problem) -> Iterator[Mistake]:
    """The row read as the column."""
    if problem.format.names_squares and not problem.origin:
        yield Mistake("axes", _swapped(problem), problem.read_otherwise(swap=True))


def wrong_base(problem: Problem) -> Iterator[Mistake]:
    """Squares counted from 0 for 1, or the other way."""
    if problem.format.names_squares and not problem.origin:
        note = Note("mistake_base", base=1 - problem.base, own=problem.base)
        yield Mistake("base", note, problem.read_otherwise(base=1 - problem.base))


def _mirrored(case: Case) -> Case:
    board = case.board
    holes, pieces, steps, squares = (
        tuple((col, row) for row, col in pairs)
        for pairs in (board.holes, board.pieces, board.steps, case.squares)
    )
    board = board.replace(rows=board.cols, cols=board.rows, holes=holes, pieces=pieces, steps=steps)
    return case._replace(board=board, start=case.start[::-1], goal=case.goal[::-1], squares=squares)


def transposed(problem: Problem) -> Iterator[Mistake]:
    """Rows printed as columns."""
    yield Mistake("axes", Note("mistake_transposed"), problem, _mirrored)
