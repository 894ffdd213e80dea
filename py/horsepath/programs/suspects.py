"""Known mistakes as suspects: which of them explain an output, and which cases expose them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.judges.solving import Solution
from horsepath.programs.mistakes import Mistake, OffBoard, Unknowable, mistakes_of
from horsepath.programs.outputs import alternative_in, bare_answer, tokens
from horsepath.work import Work, attempt

__all__ = ["Suspect", "first_that", "fitting_mistakes"]

_SECONDS_A_MISTAKE = 3


class Suspect:
    """A mistake, with what it prints for the cases tried so far."""

    def __init__(self, mistake: Mistake, problem: Problem) -> None:
        self.mistake, self.problem = mistake, problem
        self._printed: dict[Case, str | None] = {}

    def printed(self, case: Case) -> Work[str | None]:
        """Returns its output, or None if that may be anything."""
        if case not in self._printed:
            try:
                answer = yield from self.mistake.printed(case, self.problem)
                self._printed[case] = self.problem.worded(answer, case, 1)
            except (OffBoard, Unknowable):
                self._printed[case] = None
            yield None
        return self._printed[case]

    def is_lost_on(self, case: Case) -> Work[bool]:
        """Whether its output for `case` may be anything, as when a square is off its board."""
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
    """Returns a list of the first of `cases` that passes `test`, or an empty list."""
    for case in cases:
        if (yield from test(case)):
            return [case]
    return []


def fitting_mistakes(solution: Solution, given: list[str], wrong: list[int]) -> Work[list[Mistake]]:
    """Returns the mistakes that fit the answers `given`, led by those that explain most `wrong`."""
    fitting = []
    for mistake in mistakes_of(solution.problem):
        counting = _count_explained(mistake, solution, given, wrong)
        if count := (yield from attempt(counting, _SECONDS_A_MISTAKE)):
            fitting.append((count, mistake))
    return [mistake for _, mistake in sorted(fitting, key=lambda each: -each[0])]


def _count_explained(
    mistake: Mistake, solution: Solution, given: list[str], wrong: list[int]
) -> Work[int]:
    """Returns how many wrong answers `mistake` reproduces, or 0 if any answer contradicts it."""
    problem, is_wrong, tried, count = solution.problem, set(wrong), set(), 0
    for at in wrong + [at for at in range(len(given)) if at not in is_wrong]:
        case = solution.cases[at]
        if (case, given[at]) not in tried:
            tried.add((case, given[at]))
            try:
                if not (yield from _matches(mistake, problem, case, at + 1, given[at])):
                    return 0
                count += at in is_wrong
            except OffBoard:
                pass  # Such a case is no evidence either way.
            except Unknowable:
                if at in is_wrong:
                    return 0
        yield None
    return count


def _matches(mistake: Mistake, problem: Problem, case: Case, number: int, given: str) -> Work[bool]:
    if (is_printed := (yield from mistake.prints(given, case, problem, number))) is not None:
        return is_printed
    # The mistake finds no route, and may then print any number that is not a plausible distance.
    numbers = tokens(bare_answer(given, problem, case))
    is_number = len(numbers) == 1 and numbers[0].lstrip("-").isdecimal() and len(numbers[0]) < 30
    return is_number and not 0 < int(numbers[0]) < min(case.board.area, 999)
