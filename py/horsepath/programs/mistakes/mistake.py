"""Simulating one mistake: the solver is given the case as a mistaken program sees it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from horsepath.board import Square
from horsepath.errors import InputError, Note
from horsepath.judges.case import Case
from horsepath.judges.formats.reader import read_back
from horsepath.judges.problem import Problem
from horsepath.judges.questions import AnswerText, Question
from horsepath.notation.squares import Convention
from horsepath.programs.kinds import CauseKind
from horsepath.programs.outputs import alternative_in, same_tokens
from horsepath.routes.shortest import survey_of
from horsepath.work import Work

_LONGEST_SHORTCUT = 12


class OffBoard(Exception):
    """The case does not lie on the mistaken board, so the program may print anything."""


class Unknowable(Exception):
    """What the mistaken program prints would take too long to find."""


class Unreached(Exception):
    """The mistaken program keeps the horse away from its goal."""


@dataclass(eq=False)
class Mistake:
    """A solution to `problem` that may `distort` each case or its answer.

    It may also read squares by another `convention`, or answer another `question`.
    """

    kind: CauseKind
    note: Note
    problem: Problem
    distort: Callable[[Case], Case] = lambda case: case
    distort_answer: Callable[[Any, Case], Any] = lambda answer, _: answer
    convention: Convention | None = None
    question: Question | None = None
    is_rare: bool = False
    _outputs: dict[Case, str | None] = field(default_factory=dict, init=False)

    def _seen(self, case: Case) -> Work[Case]:
        if self.convention:
            reader = self.problem._replace(convention=self.convention)
            case, _ = yield from read_back(self.problem, case, reader)
        return self.distort(case)

    def _answer(self, case: Case) -> Work[AnswerText]:
        question = self.question or self.problem.question
        try:
            seen = yield from self._seen(case)
            is_other_count = question.answer == "count" and seen.board != case.board
            if is_other_count and not question.is_practical(seen):
                raise Unknowable
            if self.kind == "move_table" and (yield from question.is_disputed(seen)):
                raise OffBoard  # Programs differ on such a case, so it may print anything.
            answer = yield from question.solve(seen)
        except InputError:
            raise OffBoard from None
        except Unreached:
            return None
        if answer is None:
            return None
        answer = self.distort_answer(answer, case)
        return (yield from question.write(answer, case, self.convention or self.problem.convention))

    def output(self, case: Case) -> Work[str | None]:
        """Returns what it prints for `case`, or None if that may be anything."""
        if case not in self._outputs:
            try:
                self._outputs[case] = self.problem.worded((yield from self._answer(case)), case, 1)
            except (OffBoard, Unknowable):
                self._outputs[case] = None
            yield None
        return self._outputs[case]

    def is_lost_on(self, case: Case) -> Work[bool]:
        """Whether its output for `case` may be anything, as when a square is off its board."""
        return (yield from self.output(case)) is None

    def is_wrong_on(self, right: Mapping[Case, str], case: Case) -> Work[bool]:
        """Whether it surely fails `case`, given the `right` outputs."""
        output = yield from self.output(case)
        if output is None or output == right[case]:
            return False
        if self.problem.question.has_many_answers:
            return (yield from alternative_in(self.problem, case, output)).answer is None
        return True

    def differs_from(self, other: "Mistake", case: Case) -> Work[bool]:
        """Whether `case` tells the two mistakes apart."""
        first, second = (yield from self.output(case)), (yield from other.output(case))
        return None not in (first, second) and first != second

    def prints(self, given: str, case: Case, number: int = 1) -> Work[bool | None]:
        """Whether it prints `given` for case `number`; or None, if it may print anything wrong.

        Where the judge promises a route, a program that finds none prints an arbitrary value.
        """
        problem, answer = self.problem, (yield from self._answer(case))
        if answer is None and problem.none is None:
            return None
        if same_tokens(given, problem.worded(answer, case, number)):
            return True
        if answer is None or not problem.question.has_many_answers:
            return False
        reader = problem._replace(convention=self.convention or problem.convention)
        other = yield from alternative_in(reader, (yield from self._seen(case)), given)
        return other.answer is not None

    def shortcut(self, case: Case) -> Work[list[Square]]:
        """Returns the program's route in true coordinates, if the horse cannot take it."""
        right, mistaken = self.problem.convention, self.convention
        if self.problem.question.answer != "distance" or (mistaken and right.style != "pair"):
            return []
        try:
            seen = yield from self._seen(case)
            survey = yield from survey_of(seen.board, seen.start, seen.goal)
        except (InputError, OffBoard, Unknowable, Unreached):
            return []
        route = (yield from survey.route(_LONGEST_SHORTCUT)) or ()
        if mistaken:
            pairs = map(mistaken.ordered, route)
            route = [right.from_pair(a + mistaken.base, b + mistaken.base) for a, b in pairs]
        else:
            down, across = (a - b for a, b in zip(seen.start, case.start, strict=True))
            route = [(row - down, col - across) for row, col in route]
        is_whole = route[:1] + route[-1:] == [case.start, case.goal]
        return route if is_whole and any(map(case.board.objection, route, route[1:])) else []
