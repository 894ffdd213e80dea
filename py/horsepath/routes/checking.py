"""Checking a route that someone gives."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.pieces import whole_pairs
from horsepath.routes.shortest import Survey, survey_of
from horsepath.work import Work, finish, time_to_yield


class Verdict(NamedTuple):
    """What a checker found. `at` is the position in the sequence where it first goes wrong."""

    ok: bool
    note: Note
    at: int | None = None

    def __bool__(self) -> bool:
        return self.ok


def first_bad_move(board: Board, squares: Sequence[Square]) -> Work[Verdict | None]:
    """The verdict on the first move along `squares` that is not legal, if there is one."""
    for number, (square, target) in enumerate(pairwise(squares), 1):
        if objection := board.objection(square, target):
            return Verdict(False, Note("bad_move", number=number, why=objection), number)
        if time_to_yield():
            yield number / len(squares)
    return None


def verdict_on(
    survey: Survey, squares: Sequence[Square], goals: Sequence[Square], counted: bool = True
) -> Work[Verdict]:
    """Checks a route to any of `goals`. If `counted`, say how many shortest routes there are."""
    if not squares:
        return Verdict(False, Note("no_squares"))
    if squares[0] != survey.start:
        return Verdict(False, Note("wrong_start", square=squares[0], start=survey.start), 0)
    if (fault := (yield from first_bad_move(survey.board, squares))) is not None:
        return fault
    moves = len(squares) - 1
    if squares[-1] not in goals:
        return Verdict(False, Note("wrong_end", square=squares[-1], end=survey.goals[0]), moves)
    if moves != survey.distance:
        return Verdict(False, Note("not_shortest", moves=moves, fewest=survey.distance))
    count = (yield from survey.quick_count()) if counted else None
    if count is None:
        return Verdict(True, Note("shortest"))
    return Verdict(True, Note("only_shortest") if count == 1 else Note("shortest_of", count=count))


def check_route(board: Board, start: Square, goal: Square, squares: Sequence[Square]) -> Verdict:
    """Whether `squares` are a shortest route from `start` to `goal`, and if not, why.

    >>> check_route(Board.chess(), (0, 0), (2, 4), [(0, 0), (1, 1), (2, 4)]).note.text()
    'Move 1 is not legal: (0,0) to (1,1) is not a move of this piece.'
    """
    survey = finish(survey_of(board, start, goal))
    return finish(verdict_on(survey, whole_pairs(squares, "bad_square"), survey.goals))
