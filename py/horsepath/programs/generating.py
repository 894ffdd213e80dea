"""Test data: the cases that catch each mistake, and a teacher's whole set of files."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from horsepath.errors import InputError
from horsepath.judges.case import Case
from horsepath.judges.formats.dice import Scale
from horsepath.judges.formats.reader import read_back, read_sheet
from horsepath.judges.problem import ENDLESS, Problem
from horsepath.judges.solving import solve_work
from horsepath.programs.checking import OutputCheck
from horsepath.programs.mistakes import mistakes_of
from horsepath.programs.sampling import hard_cases, is_fair, made_up, small_cases
from horsepath.programs.suspects import Suspect, first_that
from horsepath.work import Work, attempt, finish, time_to_yield

__all__ = [
    "TestFile",
    "deciding_input",
    "edge_cases",
    "generate",
    "generate_work",
    "packed",
    "random_cases",
    "sample_cases",
]

_MOST_COMPARED = 110
_DIFFERENT_ANSWERS = 6
_SQUARES_A_FILE = 1_000_000  # so that a plain search of each case still passes in time
_RANDOM_FILES = 5
_SECONDS_TO_DECIDE = 10


class TestFile(NamedTuple):
    """One input with its output. Its `kind` is "sample", "edge", "random" or "largest"."""

    kind: str
    input: str
    output: str


def sample_cases(problem: Problem) -> Work[list[Case]]:
    """Returns the cases of the problem's sample, read in its present convention."""
    return list((yield from read_sheet(problem.format, problem.sample)).cases)


def _with_axes_swapped(problem: Problem, cases: list[Case]) -> Work[list[Case]]:
    form, twins = problem.format, []
    for case in cases:
        with suppress(InputError):
            twin, is_allowed = yield from read_back(form, case, form.read_otherwise(swap=True))
            twins += [twin] if is_allowed and (yield from is_fair(problem, twin)) else []
    return twins


def edge_cases(problem: Problem, pool: dict[Case, str] | None = None) -> Work[list[Case]]:
    """Returns small cases that catch each known mistake, tell them apart, and vary the answer."""
    pool = pool or (yield from small_cases(problem))
    suspects = [Suspect(mistake, problem) for mistake in mistakes_of(problem)]
    chosen: list[Case] = []  # These are tried first, since one case may catch several mistakes.
    for suspect in suspects:
        caught = yield from first_that([*chosen, *pool], partial(suspect.is_wrong_on, pool))
        chosen += caught or (yield from first_that([*chosen, *pool], suspect.is_lost_on))
    if problem.cases.kind != "fixed":  # where more cases cost the student no more runs
        # A program may cope with a start that is off its board, but hardly with such a goal.
        if {"start", "goal"} <= set(problem.format.roles):
            for suspect in suspects:
                for case in (yield from first_that(chosen, suspect.is_lost_on)):
                    back = case._replace(start=case.goal, goal=case.start)
                    chosen += [back] if (yield from is_fair(problem, back)) else []
        others = [*(yield from _with_axes_swapped(problem, chosen)), *islice(pool, _MOST_COMPARED)]
        for one, other in combinations(suspects, 2):
            chosen += yield from first_that([*chosen, *others], partial(one.differs_from, other))
            chosen = list(dict.fromkeys(chosen))
    by_answer = {answer: case for case, answer in reversed(pool.items())}
    plainest = sorted(by_answer, key=lambda answer: (len(answer), answer))
    chosen += (by_answer[answer] for answer in plainest[:_DIFFERENT_ANSWERS] + plainest[-1:])
    return list(dict.fromkeys(chosen))


def deciding_input(problem: Problem, check: OutputCheck) -> Work[str]:
    """Returns a new input on which the mistakes of `check` fail, each in its own way; or "".

    A mistake may fit one output by chance, and the output for this input settles that.
    """
    by_note = {repr(mistake.note): mistake for mistake in reversed(mistakes_of(problem))}
    named = [by_note[note] for note in map(repr, check.mistakes) if note in by_note]
    suspects = [Suspect(mistake, problem) for mistake in named]

    def choose_cases() -> Work[list[Case]]:
        pool, cases = (yield from small_cases(problem)), []
        fresh = [case for case in pool if case != check.case]
        for other in suspects[1:]:
            cases += yield from first_that(fresh, partial(suspects[0].differs_from, other))
        for suspect in suspects:
            cases += yield from first_that(fresh, partial(suspect.is_wrong_on, pool))
        if cases and problem.cases.kind != "fixed":
            cases += yield from edge_cases(problem, pool)
        return list(dict.fromkeys(cases))

    with suppress(InputError):  # No case of this format can be generated.
        if suspects and (cases := (yield from attempt(choose_cases(), _SECONDS_TO_DECIDE))):
            return problem.written(packed(problem, cases)[0])
    return ""


def packed(problem: Problem, cases: Sequence[Case]) -> list[list[Case]]:
    """Groups `cases` into as few inputs as the format allows."""
    fewest, most = problem.cases.fewest, problem.cases.most or max(1, len(cases))
    alike: dict[tuple[str, ...], list[Case]] = {}
    for case in cases:
        alike.setdefault(tuple(problem.format.opening_of(case)), []).append(case)
    groups = [each[at : at + most] for each in alike.values() for at in range(0, len(each), most)]
    return [(group * fewest)[: max(len(group), fewest)] for group in groups]


def random_cases(problem: Problem, random: Random, scale: Scale, wanted: int) -> Work[list[Case]]:
    """Returns the cases of one input: up to `wanted`, as the format and the running time allow."""
    framing = problem.cases
    wanted = max(framing.fewest, min(wanted, framing.most or problem.question.most_generated))
    cases: list[Case] = []
    squares = 0
    while len(cases) < wanted and (framing.most or squares < _SQUARES_A_FILE):
        # Only the first case is of the largest size, or there would be few cases, all alike.
        size: Scale = "any" if cases and scale == "largest" else scale
        cases.append((yield from made_up(problem, random, size, cases[0] if cases else None)))
        squares += 0 if problem.size == ENDLESS else cases[-1].board.area
        if time_to_yield():
            yield len(cases) / wanted
    return cases


def generate_work(problem: Problem, seed: int = 0) -> Work[list[TestFile]]:
    random = Random(seed)
    edges = [*(yield from edge_cases(problem)), *(yield from hard_cases(problem))]
    groups = [("edge", cases) for cases in packed(problem, list(dict.fromkeys(edges)))]
    for number in range(1, _RANDOM_FILES + 1):
        groups.append(("random", (yield from random_cases(problem, random, "any", 4 * number))))
    groups.append(("largest", (yield from random_cases(problem, random, "largest", 10**9))))
    inputs = [("sample", problem.sample), *((kind, problem.written(each)) for kind, each in groups)]
    files = {}
    for kind, text in inputs:
        if text not in files:
            files[text] = TestFile(kind, text, (yield from solve_work(problem, text)).output)
    return list(files.values())


def generate(problem: Problem | str, seed: int = 0) -> list[TestFile]:
    """Returns the sample, edge cases, random inputs and the largest. `seed` determines them all.

    >>> [file.kind for file in generate("pta")]
    ['sample', 'edge', 'random', 'random', 'random', 'random', 'random', 'largest']
    """
    from horsepath.judges.catalogue import find_problem

    chosen = problem if isinstance(problem, Problem) else find_problem(problem)
    return finish(generate_work(chosen, seed))
