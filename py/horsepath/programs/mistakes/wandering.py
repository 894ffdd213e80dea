"""Counting tours as a student's backtracking does: it stops at the right length, wherever it is."""

from functools import cache

from horsepath.judges.case import Case
from horsepath.judges.questions import Question
from horsepath.judges.questions.tours import TourCount
from horsepath.programs.mistakes.mistake import Mistake, Unknowable
from horsepath.work import Work, time_to_yield

__all__ = ["wandering"]

_MOST_STEPS = 60_000


class _Wanderings(Question):
    """How many routes through different squares are as long as the case's one budget."""

    def __init__(self, marks_start: bool) -> None:
        self.marks_start = marks_start

    def solve(self, case: Case) -> Work[int]:
        moves, (length,) = cache(case.board.moves), case.budgets
        waiting = [(case.start, frozenset([case.start] * self.marks_start), 1)]
        count = 0
        for _ in range(_MOST_STEPS):
            if not waiting:
                return count
            square, visited, depth = waiting.pop()
            if depth == length:
                count += 1
            else:
                waiting += [
                    (to, visited | {to}, depth + 1) for to in moves(square) if to not in visited
                ]
            if time_to_yield():
                yield None
        raise Unknowable


def wandering(mistake: Mistake, marks_start: bool = True) -> Mistake:
    """`mistake` as it is simulated in a count of tours. In any other question it is unchanged."""
    question = mistake.problem.question
    if not (isinstance(question, TourCount) and question.is_from_one_start):
        return mistake

    def distort(case: Case) -> Case:
        seen = mistake.distort(case) if mistake.distort else case
        return seen._replace(budgets=(case.board.free_area,))

    problem = mistake.problem._replace(question=_Wanderings(marks_start))
    return mistake._replace(problem=problem, distort=distort)
