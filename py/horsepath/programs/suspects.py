"""Choosing cases by what a mistaken program would print for them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.programs.mistakes import Mistake, OffBoard, Unknowable
from horsepath.programs.outputs import alternative_in
from horsepath.work import Work

__all__ = ["Suspect", "first_that"]


class Suspect:
    """A mistake, with what it prints for the cases tried so far."""

    def __init__(self, mistake: Mistake, problem: Problem) -> None:
        self.mistake, self.problem = mistake, problem
        self._printed: dict[Case, str | None] = {}

    def printed(self, case: Case) -> Work[str | None]:
        """Its output, or None if that may be anything."""
        if case not in self._printed:
            try:
                answer = yield from self.mistake.printed(case, self.problem)
                self._printed[case] = self.problem.worded(answer, case, 1)
            except (OffBoard, Unknowable):
                self._printed[case] = None
            yield None
        return self._printed[case]

    def is_lost_on(self, case: Case) -> Work[bool]:
        """Whether `case` is off its board."""
        return (yield from self.printed(case)) is None

    def is_wrong_on(self, right: Mapping[Case, str], case: Case) -> Work[bool]:
        """Whether it surely fails `case`, given the `right` outputs."""
        printed = yield from self.printed(case)
        if printed is None or printed == right[case]:
            return False
        if self.problem.question.has_many_answers:
            return (yield from alternative_in(self.problem, case, printed)).answer is None
        return True

    def differs_from(self, other: Suspect, case: Case) -> Work[bool]:
        """Whether `case` tells the two mistakes apart."""
        first, second = (yield from self.printed(case)), (yield from other.printed(case))
        return None not in (first, second) and first != second


def first_that(cases: Iterable[Case], test: Callable[[Case], Work[bool]]) -> Work[list[Case]]:
    """The first of `cases` that passes `test`, in a list; or none."""
    for case in cases:
        if (yield from test(case)):
            return [case]
    return []
