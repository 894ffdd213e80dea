"""Simulating one mistake: the solver is given the case as a mistaken program sees it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from horsepath.board import Square
from horsepath.errors import InputError, Note
from horsepath.judges.case import Case
from horsepath.judges.formats.reader import read_back
from horsepath.judges.problem import Problem
from horsepath.judges.questions import Printed
from horsepath.programs.kinds import Kind
from horsepath.programs.outputs import alternative_in, same_tokens
from horsepath.routes.shortest import survey_of
from horsepath.work import Work

__all__ = ["Mistake", "OffBoard", "Unknowable", "Unreached"]

_LONGEST_SHORTCUT = 12


class OffBoard(Exception):
    """The case does not lie on the mistaken board, so the program may print anything."""


class Unknowable(Exception):
    """What the mistaken program prints would take too long to find."""


class Unreached(Exception):
    """The mistaken program keeps the horse away from its goal."""


class Mistake(NamedTuple):
    """A program that reads its input as `problem`, and may `distort` the case or the answer.

    Each method takes a case of the problem that was really set, which is the `truth`.
    """

    kind: Kind
    note: Note
    problem: Problem
    distort: Callable[[Case], Case] = lambda case: case
    distort_answer: Callable[[Any, Case], Any] = lambda answer, _: answer
    is_rare: bool = False

    def _seen(self, case: Case, truth: Problem) -> Work[Case]:
        if self.problem.convention != truth.convention:
            case, _ = yield from read_back(truth, case, self.problem)
        return self.distort(case)

    def printed(self, case: Case, truth: Problem) -> Work[Printed]:
        """Returns the program's answer as it prints it, or None where it finds none."""
        question = self.problem.question
        try:
            seen = yield from self._seen(case, truth)
            if self.kind == "move_table" and (yield from question.is_disputed(seen)):
                raise OffBoard  # Programs differ on such a case, so it may print anything.
            is_other_count = question.answer == "count" and seen.board != case.board
            if is_other_count and not question.is_practical(seen):
                raise Unknowable
            answer = yield from question.solve(seen)
        except InputError:
            raise OffBoard from None
        except Unreached:
            return None
        if answer is None:
            return None
        answer = self.distort_answer(answer, case)
        return (yield from question.write(answer, case, self.problem.convention))

    def prints(self, given: str, case: Case, truth: Problem, number: int = 1) -> Work[bool | None]:
        """Whether it prints `given` for case `number`; or None, if it may print anything wrong.

        Where the judge promises a route, a program that finds none prints an arbitrary value.
        """
        answer = yield from self.printed(case, truth)
        if answer is None and truth.none is None:
            return None
        if same_tokens(given, truth.worded(answer, case, number)):
            return True
        if answer is not None and truth.question.has_many_answers:
            seen = yield from self._seen(case, truth)
            return (yield from alternative_in(self.problem, seen, given)).answer is not None
        return False

    def shortcut(self, case: Case, truth: Problem) -> Work[list[Square]]:
        """Returns the program's route in true coordinates, if the horse cannot take it."""
        right, mistaken = truth.convention, self.problem.convention
        if truth.question.answer != "distance" or (right != mistaken and right.style != "pair"):
            return []
        try:
            seen = yield from self._seen(case, truth)
            survey = yield from survey_of(seen.board, seen.start, seen.goal)
        except (InputError, OffBoard, Unknowable, Unreached):
            return []
        route = (yield from survey.route(_LONGEST_SHORTCUT)) or ()
        if right == mistaken:
            down, across = (a - b for a, b in zip(seen.start, case.start, strict=True))
            route = [(row - down, col - across) for row, col in route]
        else:
            pairs = map(mistaken.ordered, route)
            route = [right.from_pair(a + mistaken.base, b + mistaken.base) for a, b in pairs]
        is_whole = route[:1] + route[-1:] == [case.start, case.goal]
        return route if is_whole and any(map(case.board.objection, route, route[1:])) else []
