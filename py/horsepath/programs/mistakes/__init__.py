"""The mistakes that students make, each as what a program with that mistake would print."""

from horsepath.judges.case import Case
from horsepath.judges.problem import Problem, Solution
from horsepath.programs.mistakes.families import mistakes_of, with_moves
from horsepath.programs.mistakes.mistake import Mistake, OffBoard, Unknowable
from horsepath.programs.outputs import bare_answer, tokens
from horsepath.work import Work, attempt

__all__ = ["Mistake", "OffBoard", "Unknowable", "fitting_mistakes", "mistakes_of", "with_moves"]

_SECONDS_A_MISTAKE = 3


def fitting_mistakes(solution: Solution, given: list[str], wrong: list[int]) -> Work[list[Mistake]]:
    """Returns the mistakes that fit the answers `given`, led by those that explain most `wrong`."""
    counts = {}
    for mistake in mistakes_of(solution.problem):
        counting = _count_explained(mistake, solution, given, wrong)
        if count := (yield from attempt(counting, _SECONDS_A_MISTAKE)):
            counts[mistake] = count
    return sorted(counts, key=lambda mistake: -counts[mistake])


def _count_explained(
    mistake: Mistake, solution: Solution, given: list[str], wrong: list[int]
) -> Work[int]:
    """Returns how many wrong answers `mistake` reproduces, or 0 if any answer contradicts it."""
    is_wrong, tried, count = set(wrong), set(), 0
    for at in wrong + [at for at in range(len(given)) if at not in is_wrong]:
        case = solution.cases[at]
        if (case, given[at]) not in tried:
            tried.add((case, given[at]))
            try:
                fits = yield from mistake.prints(given[at], case, at + 1)
                if not (_is_marker(given[at], solution.problem, case) if fits is None else fits):
                    return 0
                count += at in is_wrong
            except OffBoard:
                pass  # Such a case is no evidence either way.
            except Unknowable:
                if at in is_wrong:
                    return 0
        yield None
    return count


def _is_marker(given: str, problem: Problem, case: Case) -> bool:
    """Whether `given` is a number that is no plausible distance, and so stands for "no route"."""
    number = " ".join(tokens(bare_answer(given, problem, case)))
    is_number = number.lstrip("-").isdecimal() and len(number) < 30
    return is_number and not 0 < int(number) < min(case.board.area, 999)
