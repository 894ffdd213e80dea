"""Keeping out of a package the cases that the solver can answer, but a student's program cannot."""

from collections.abc import Sequence
from functools import lru_cache

from horsepath.board import Board, Square
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.judges.questions.listings import EveryTour, Listing
from horsepath.judges.questions.tours import AnyTour, FirstTour, HasTour, starts_of
from horsepath.tours.backtracking import backtrack
from horsepath.work import finish

__all__ = ["within_reach"]

_SURELY_BACKTRACKED = 30  # squares
_MOST_TURNS = 20_000


@lru_cache(maxsize=4096)
def _is_soon_backtracked(
    board: Board, start: Square, tours: int, closed: bool, greedy: bool
) -> bool:
    """Return whether backtracking soon finds this many `tours`, or runs out of routes."""
    squares = board.free_area
    for turn, route in enumerate(backtrack(board, start, greedy=greedy)):
        if len(route) == squares:
            tours -= not closed or start in board.moves(list(route)[-1])
        if not tours or turn == _MOST_TURNS:
            return not tours
    return True


def _is_soon_toured(question: AnyTour | HasTour | EveryTour, case: Case, is_sample: bool) -> bool:
    is_listed = isinstance(question, EveryTour)
    is_in_order = isinstance(question, FirstTour) or (is_listed and not question.has_many_answers)
    # The sample is the teacher's own choice, and a tour of an empty board is textbook work.
    is_known = is_sample if is_in_order else case.board.is_plain and not is_listed
    if is_known or case.board.free_area <= _SURELY_BACKTRACKED:
        return True
    start, tours = next(starts_of(case, question.anywhere)), getattr(question, "most", 1) or -1
    return _is_soon_backtracked(case.board, start, tours, question.closed, not is_in_order)


def within_reach(problem: Problem, samples: Sequence[Case]) -> Problem:
    """Return `problem`, limited to the cases that suit the method that a class would use."""
    question, promised = problem.question, problem.allows
    if not isinstance(question, AnyTour | HasTour | Listing):
        return problem

    def allows(case: Case) -> bool:
        if (promised and not promised(case)) or 0 < problem.most_tested < case.board.area:
            return False
        if not question.is_practical(case):
            return False
        if isinstance(question, AnyTour | HasTour | EveryTour):
            return _is_soon_toured(question, case, case in samples)
        return "{count}" not in question.frame or finish(question.count(case)) < 2**63

    return problem._replace(allows=allows)
