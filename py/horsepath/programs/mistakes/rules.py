"""Mistakes about the rules: what blocks the horse, what is counted, and what must be checked."""

from collections.abc import Callable, Iterator
from typing import Any

from horsepath.board import Board
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.judges.questions import Table
from horsepath.judges.questions.counts import PawnRoutes
from horsepath.judges.questions.tours import GivenTour
from horsepath.programs.mistakes.mistake import Mistake
from horsepath.programs.mistakes.wandering import wandering
from horsepath.work import Work

__all__ = [
    "borders_filled",
    "end_unchecked",
    "guards_ignored",
    "holes_ignored",
    "legs_ignored",
    "overflowing",
    "squares_counted",
    "start_unmarked",
]


def _on(change: Callable[[Board], Board]) -> Callable[[Case], Case]:
    return lambda case: case._replace(board=change(case.board))


def legs_ignored(problem: Problem) -> Iterator[Mistake]:
    """The horse jumps over a piece beside it."""
    if "walls" in problem.format.roles:
        yield Mistake(
            "blocked", Note("mistake_legs"), problem, _on(lambda b: b.replace(legs=False))
        )


def holes_ignored(problem: Problem) -> Iterator[Mistake]:
    """The horse lands on blocked squares."""
    if {"holes", "walls", "marks"} & {*problem.format.roles}:
        cleared = _on(lambda board: board.replace(holes=(), pieces=()))
        yield Mistake("blocked", Note("mistake_holes"), problem, cleared)


class _PawnRoutesPastTheHorse(PawnRoutes):
    """Lets the pawn onto the horse's own square."""

    def pawn_board(self, case: Case) -> Board:
        board = super().pawn_board(case)
        return board.replace(holes=board.holes - {case.squares[0]})


def guards_ignored(problem: Problem) -> Iterator[Mistake]:
    """The pawn steps on the horse, or on the squares that it guards."""
    past = problem._replace(question=_PawnRoutesPastTheHorse())
    yield Mistake("blocked", Note("mistake_own_square"), past)
    unguarded = _on(lambda board: board.replace(steps=[(2 * board.rows + 40, 0)]))
    yield Mistake("blocked", Note("mistake_guards"), problem, unguarded)
    yield Mistake("blocked", Note("mistake_holes"), past, unguarded)


class _FilledPawnRoutes(PawnRoutes):
    """Starts its table with ones all along the first row and column."""

    def __init__(self, clears_guarded: bool) -> None:
        self.clears_guarded = clears_guarded

    def solve(self, case: Case) -> Work[int]:
        board = self.pawn_board(case)
        ways = [0] * board.cols
        for row in range(board.rows):
            for col in range(board.cols):
                is_border = not (row and col)
                if (row, col) in board.holes and (self.clears_guarded or not is_border):
                    ways[col] = 0
                else:
                    ways[col] = 1 if is_border else ways[col] + ways[col - 1]
            yield None
        return ways[-1]


def borders_filled(problem: Problem) -> Iterator[Mistake]:
    """The pawn's first row and column are taken to be free."""
    for clears in (True, False):
        filled = problem._replace(question=_FilledPawnRoutes(clears))
        yield Mistake("blocked", Note("mistake_filled"), filled)


def _one_more(answer: Any) -> Any:
    """`answer` with 1 added to each distance in it. A -1 stands for no route, and stays."""
    match answer:
        case Table(cols, cells):
            return Table(cols, _one_more(list(cells)))
        case list():
            return [moves + (moves >= 0) for moves in answer]
        case (moves, farthest):
            return moves + 1, farthest
    return answer + 1


def squares_counted(problem: Problem) -> Iterator[Mistake]:
    """The count of moves begins at 1."""
    yield Mistake("base", Note("mistake_squares"), problem, retouch=_one_more)


def overflowing(problem: Problem) -> Iterator[Mistake]:
    """A count that is kept in 32 bits, with a sign or without."""
    note = Note("mistake_overflow")
    yield Mistake("overflow", note, problem, retouch=lambda count: (count + 2**31) % 2**32 - 2**31)
    yield Mistake("overflow", note, problem, retouch=lambda count: count % 2**32)


def start_unmarked(problem: Problem) -> Iterator[Mistake]:
    """A tour may come back to its start."""
    yield wandering(Mistake("start_unmarked", Note("mistake_unmarked"), problem), marks_start=False)


def end_unchecked(problem: Problem) -> Iterator[Mistake]:
    """The closing move of a given tour is not checked, or else its first square."""
    is_closed = isinstance(problem.question, GivenTour) and problem.question.closed
    note = Note("mistake_not_closed" if is_closed else "mistake_any_start")
    yield Mistake("unchecked", note, problem._replace(question=GivenTour()))
