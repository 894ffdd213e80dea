"""Which of the usual mistakes would have printed a wrong output."""

from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.judges.solving import Solution
from horsepath.programs.mistakes import Mistake, OffBoard, Unknowable, mistakes_of
from horsepath.programs.outputs import bare_answer, tokens
from horsepath.work import Work, attempt

__all__ = ["fitting_mistakes"]

_SECONDS_A_MISTAKE = 3


def fitting_mistakes(solution: Solution, given: list[str], wrong: list[int]) -> Work[list[Mistake]]:
    """The mistakes that fit the answers `given`, led by those that reproduce the most `wrong`."""
    is_wrong = set(wrong)
    order = wrong + [at for at in range(len(given)) if at not in is_wrong]
    fitting = []
    for mistake in mistakes_of(solution.problem):
        test = _explains(mistake, solution, given, order, is_wrong)
        if matched := (yield from attempt(test, _SECONDS_A_MISTAKE)):
            fitting.append((matched, mistake))
    return [mistake for _, mistake in sorted(fitting, key=lambda each: -each[0])]


def _explains(
    mistake: Mistake, solution: Solution, given: list[str], order: list[int], wrong: set[int]
) -> Work[int | None]:
    """How many wrong answers `mistake` reproduces, or None if it does not explain the output.

    It must match wherever its own answer is defined. A case off its board is no evidence.
    """
    problem, tried, matched = solution.problem, set(), 0
    for at in order:
        case = solution.cases[at]
        if (case, given[at]) not in tried:
            tried.add((case, given[at]))
            try:
                if not (yield from _matches(mistake, problem, case, at + 1, given[at])):
                    return None
                matched += at in wrong
            except OffBoard:
                pass
            except Unknowable:
                if at in wrong:
                    return None
        yield None
    return matched


def _matches(mistake: Mistake, problem: Problem, case: Case, number: int, given: str) -> Work[bool]:
    if (is_printed := (yield from mistake.prints(given, case, problem, number))) is not None:
        return is_printed
    numbers = tokens(bare_answer(given, problem, case))
    is_number = len(numbers) == 1 and numbers[0].lstrip("-").isdecimal() and len(numbers[0]) < 30
    return is_number and not 0 < int(numbers[0]) < min(case.board.area, 999)
