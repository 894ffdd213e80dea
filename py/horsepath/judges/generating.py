"""Test data: the cases that catch each mistake, and a teacher's whole set of files."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from horsepath.judges.case import Case
from horsepath.judges.checking import considered
from horsepath.judges.mistakes import Mistake, OffBoard, Unknowable, mistakes_of
from horsepath.judges.problem import ENDLESS, Problem
from horsepath.judges.questions.distances import Distance
from horsepath.judges.reader import read_sheet
from horsepath.judges.sampling import made_up
from horsepath.judges.solving import solving
from horsepath.work import Work, finish, part

__all__ = [
    "TestFile",
    "edge_cases",
    "generate",
    "generating",
    "packed",
    "random_cases",
    "sample_cases",
]

_POOL_FOR_DISTANCES, _POOL = 500, 70
_DIFFERENT_ANSWERS = 6
_SQUARES_A_FILE = 1_000_000  # so that a plain search of each case still passes in time
_RANDOM_FILES = 5


class TestFile(NamedTuple):
    """One input with its output. Its `kind` is "sample", "edge", "random" or "largest"."""

    kind: str
    input: str
    output: str


def sample_cases(problem: Problem) -> Work[list[Case]]:
    """The cases of the problem's sample, in whatever convention it is now read."""
    return list((yield from read_sheet(problem, problem.sample)).cases)


def _reveals(
    mistake: Mistake, problem: Problem, case: Case, right: str | None
) -> Work[bool | None]:
    """Whether a program with `mistake` gets `case` wrong; None if it is off its board."""
    try:
        answer = yield from mistake.printed(case, problem)
    except OffBoard:
        return None
    except Unknowable:
        return False
    if problem.question.has_many_answers and answer is not None and right is not None:
        return (
            yield from considered(problem, case, problem.worded(answer, case, 1))
        ).answer is None
    return answer != right


def edge_cases(problem: Problem) -> Work[list[Case]]:
    """Small cases that between them catch every known mistake, and cover the kinds of answer."""
    random, question = Random(0), problem.question
    size = _POOL_FOR_DISTANCES if isinstance(question, Distance) else _POOL
    pool: dict[Case, str | None] = {}
    for count in range(size):
        case = yield from part(made_up(problem, random, "edge"), count / size / 2)
        if case not in pool:
            pool[case] = yield from part(question.printed(case, problem), count / size / 2)
        yield count / size / 2
    chosen: dict[Case, None] = {}
    for mistake in mistakes_of(problem):
        off_board = []
        for case in [*chosen, *pool]:  # one that is already chosen may serve again
            verdict = yield from _reveals(mistake, problem, case, pool[case])
            yield None
            if verdict:
                chosen[case] = None
                break
            off_board += [case] if verdict is None else []
        else:
            chosen.update(dict.fromkeys(off_board[:1]))
    by_answer = {answer: case for case, answer in reversed(pool.items())}
    plainest = sorted(by_answer, key=lambda answer: (len(answer or ""), answer or ""))
    picked = plainest[:_DIFFERENT_ANSWERS] + plainest[-1:]
    return list(chosen | dict.fromkeys(by_answer[answer] for answer in picked))


def packed(problem: Problem, cases: Sequence[Case]) -> list[list[Case]]:
    """`cases` in as few inputs as the format allows."""
    most = problem.cases.most or max(1, len(cases))
    groups = [list(cases[at : at + most]) for at in range(0, len(cases), most)]
    return [
        (group * problem.cases.fewest)[: max(len(group), problem.cases.fewest)] for group in groups
    ]


def random_cases(problem: Problem, random: Random, scale: str, wanted: int) -> Work[list[Case]]:
    """The cases of one input: up to `wanted`, as the format and a fair running time allow."""
    framing = problem.cases
    wanted = max(framing.fewest, min(wanted, framing.most or problem.question.most_generated))
    cases: list[Case] = []
    squares = 0
    while len(cases) < wanted and (framing.most or squares < _SQUARES_A_FILE):
        # Cases that are all the largest would be few and alike, so one is, and the rest any.
        cases.append(
            (yield from made_up(problem, random, "any" if cases and scale == "largest" else scale))
        )
        squares += 0 if problem.size == ENDLESS else cases[-1].board.area
        if len(cases) % 64 == 0:
            yield len(cases) / wanted
    return cases


def generating(problem: Problem, seed: int = 0) -> Work[list[TestFile]]:
    """`generate` as work."""
    random = Random(seed)
    inputs = [("sample", problem.sample)]
    inputs += [
        ("edge", problem.written(g)) for g in packed(problem, (yield from edge_cases(problem)))
    ]
    for number in range(1, _RANDOM_FILES + 1):
        inputs.append(
            (
                "random",
                problem.written((yield from random_cases(problem, random, "any", 4 * number))),
            )
        )
    largest = yield from random_cases(problem, random, "largest", 10**9)
    inputs.append(("largest", problem.written(largest)))
    files = {}
    for kind, text in inputs:
        if text not in files:
            files[text] = TestFile(kind, text, (yield from solving(problem, text)).output)
    return list(files.values())


def generate(problem: Problem | str, seed: int = 0) -> list[TestFile]:
    """The sample, the edge cases, random inputs and the largest. A seed always gives the same.

    >>> [file.kind for file in generate("pta")]
    ['sample', 'edge', 'random', 'random', 'random', 'random', 'random', 'largest']
    """
    from horsepath.judges.catalogue import find_problem

    return finish(generating(find_problem(problem) if isinstance(problem, str) else problem, seed))
