"""A sample for a format that brings none, or whose own no longer fits it."""

from contextlib import suppress
from random import Random

from horsepath.errors import HorsepathError
from horsepath.judges.case import Case
from horsepath.judges.formats.generator import Generator
from horsepath.judges.formats.reader import read_back, read_input
from horsepath.judges.problem import Problem
from horsepath.routes.shortest import distance
from horsepath.work import finish

__all__ = ["sample_for"]

_TRIES = 60
_MOST_SEARCHED = 2500  # squares
_LONGEST = 10_000  # characters


def _merits(problem: Problem, case: Case) -> tuple[bool, ...]:
    """Which qualities of a good sample `case` has, the most important first."""
    board, needs = case.board, problem.question.needs
    is_small = board.is_plain or board.area <= _MOST_SEARCHED
    needs_route = needs == ("start", "goal") and is_small
    return (
        not problem.allows or problem.allows(case),
        not problem.most_tested or board.area <= problem.most_tested,
        problem.question.is_practical(case),
        not needs_route or bool(distance(*case[:3])),
        bool(problem.size) or min(board.rows, board.cols) >= 5,
    )


def sample_for(problem: Problem) -> str:
    """The problem's own sample if it is valid, and otherwise a small case generated from seed 0."""
    random = Random(0)
    with suppress(HorsepathError):
        if finish(read_input(problem, problem.sample)).cases:
            return problem.sample
    best: dict[tuple[bool, ...], Case] = {}
    for _ in range(_TRIES):
        with suppress(HorsepathError):
            case = finish(Generator(problem, random, "edge").generate())
            if not problem.ends_input(case) and finish(read_back(problem, case, problem))[1]:
                best.setdefault(_merits(problem, case), case)
        if best and all(max(best)):
            break
    if not best or problem.cases.fewest > _LONGEST:
        return ""
    return problem.written([best[max(best)]] * problem.cases.fewest)
