"""Test data: cases that a judge could send, those that catch each mistake, and sets of files."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from horsepath.errors import InputError
from horsepath.judges.case import Case
from horsepath.judges.catalogue import find_problem
from horsepath.judges.formats.generator import Generator, Scale
from horsepath.judges.formats.reader import read_back, read_input
from horsepath.judges.problem import ENDLESS, Problem
from horsepath.judges.solving import solve_work
from horsepath.programs.checking import OutputCheck
from horsepath.programs.mistakes import mistakes_of
from horsepath.work import Work, attempt, finish, part, time_to_yield

_MOST_TRIES = 3000  # for one random case
_SMALL_AREA = 500
_MOST_COMPARED = 110  # small cases that are tried to tell two mistakes apart
_DIFFERENT_ANSWERS = 6
_SQUARES_A_FILE = 1_000_000  # so that a plain search of each case still passes in time
_RANDOM_FILES = 5
_SECONDS_TO_DECIDE = 10


class TestFile(NamedTuple):
    """One input with its output. Its `kind` is "sample", "edge", "random" or "largest"."""

    kind: str
    input: str
    output: str


def _is_fair(problem: Problem, case: Case) -> Work[bool]:
    """Whether `case` keeps the judge's promises, and soon gets an undisputed answer."""
    question, board = problem.question, case.board
    if (problem.allows and not problem.allows(case)) or 0 < problem.most_tested < board.area:
        return False
    if problem.ends_input(case) or not question.is_practical(case):
        return False
    if (yield from question.is_disputed(case)):
        return False
    has_route = "goal" in question.needs and board.is_plain and min(board.rows, board.cols) > 4
    may_lack_answer = problem.none is not None and problem.none_tested
    return has_route or may_lack_answer or (yield from question.solve(case)) is not None


def made_up(problem: Problem, random: Random, scale: Scale, like: Case | None = None) -> Work[Case]:
    """Returns a random case that the judge could send, in one input with the case `like`."""
    refusals = []
    for tries in range(_MOST_TRIES):
        try:
            case = yield from Generator(problem, random, scale, tries // 3).generate(like)
        except InputError as error:
            refusals.append(error)
            continue
        if (yield from _is_fair(problem, case)):
            return case
        yield None
    raise refusals[-1] if len(refusals) == _MOST_TRIES else InputError("cannot_generate")


def sendable(problem: Problem, case: Case, swap: bool = False) -> Work[Case | None]:
    """Returns `case` as it is after being written and read back, if the judge could send it.

    With `swap`, it is read back with its rows as columns.
    """
    reader = problem.read_otherwise(swap=True) if swap else problem
    with suppress(InputError):
        case, is_allowed = yield from read_back(problem, case, reader)
        if is_allowed and (yield from _is_fair(problem, case)):
            return case
    return None


def _all_sendable(problem: Problem, cases: Iterable[Case], swap: bool = False) -> Work[list[Case]]:
    sent = []
    for case in dict.fromkeys(cases):
        sent.append((yield from sendable(problem, case, swap)))
        yield None
    return list(dict.fromkeys(filter(None, sent)))


def sample_cases(problem: Problem) -> Work[list[Case]]:
    """Returns the cases of the problem's sample, read in its present convention."""
    return list((yield from read_input(problem, problem.sample)).cases)


def hard_cases(problem: Problem) -> Work[list[Case]]:
    """Returns the cases that the question proposes as hard, and the judge could send."""
    random = Random(0)
    small = yield from made_up(problem, random, "edge")
    large = yield from made_up(problem, random, "largest")
    proposed = yield from problem.question.hard_cases(small, large)
    return (yield from _all_sendable(problem, proposed))


def small_cases(problem: Problem) -> Work[dict[Case, str]]:
    """Returns many small cases, always the same and the hard ones first, with their outputs."""
    random, wanted = Random(0), problem.question.small_case_count
    cases = [case for case in (yield from hard_cases(problem)) if case.board.area <= _SMALL_AREA]
    for count in range(wanted):
        cases.append((yield from part(made_up(problem, random, "edge"), count / wanted)))
    pool: dict[Case, str] = {}
    for case in dict.fromkeys(cases):
        answer = yield from part(problem.question.printed(case, problem.convention), None)
        pool[case] = problem.worded(answer, case, 1)
        yield None
    return pool


def first_that(cases: Iterable[Case], test: Callable[[Case], Work[bool]]) -> Work[list[Case]]:
    """Returns a list of the first of `cases` that passes `test`, or an empty list."""
    for case in cases:
        if (yield from test(case)):
            return [case]
    return []


def edge_cases(problem: Problem, pool: dict[Case, str] | None = None) -> Work[list[Case]]:
    """Returns small cases that catch each known mistake, tell them apart, and vary the answer."""
    pool = pool or (yield from small_cases(problem))
    suspects = mistakes_of(problem)
    chosen: list[Case] = []  # These are tried first, since one case may catch several mistakes.
    for suspect in suspects:
        caught = yield from first_that([*chosen, *pool], partial(suspect.is_wrong_on, pool))
        chosen += caught or (yield from first_that([*chosen, *pool], suspect.is_lost_on))
    if problem.cases.kind != "fixed":  # where more cases cost the student no more runs
        # A program may cope with a start that is off its board, but hardly with such a goal.
        has_ends = {"start", "goal"} <= {spot.role for spot in problem.spots}
        for suspect in suspects if has_ends else ():
            lost = yield from first_that(chosen, suspect.is_lost_on)
            backwards = [case._replace(start=case.goal, goal=case.start) for case in lost]
            chosen += yield from _all_sendable(problem, backwards)
        swapped = yield from _all_sendable(problem, chosen, swap=True)
        others = [*swapped, *islice(pool, _MOST_COMPARED)]
        for one, other in combinations(suspects, 2):
            chosen += yield from first_that([*chosen, *others], partial(one.differs_from, other))
            chosen = list(dict.fromkeys(chosen))
    by_answer = {answer: case for case, answer in reversed(pool.items())}
    shortest = sorted(by_answer, key=lambda answer: (len(answer), answer))
    chosen += (by_answer[answer] for answer in shortest[:_DIFFERENT_ANSWERS] + shortest[-1:])
    return list(dict.fromkeys(chosen))


def deciding_input(problem: Problem, check: OutputCheck) -> Work[str]:
    """Returns a new input on which the mistakes of `check` fail, each in its own way; or "".

    A mistake may fit one output by chance, and the output for this input settles that.
    """
    by_note = {repr(mistake.note): mistake for mistake in reversed(mistakes_of(problem))}
    suspects = [by_note[repr(note)] for note in check.mistakes]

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
    fewest, most = problem.cases.fewest, problem.cases.most or len(cases)
    alike: dict[tuple[str, ...], list[Case]] = {}
    for case in cases:
        alike.setdefault(tuple(problem.header_of(case)), []).append(case)
    groups = [each[at : at + most] for each in alike.values() for at in range(0, len(each), most)]
    return [(group * fewest)[: max(len(group), fewest)] for group in groups]


def random_cases(problem: Problem, random: Random, scale: Scale, wanted: int) -> Work[list[Case]]:
    """Returns the cases of one input: up to `wanted`, as the format and the running time allow."""
    allowed = problem.cases
    wanted = max(allowed.fewest, min(wanted, allowed.most or problem.question.most_generated))
    cases: list[Case] = []
    squares = 0
    while len(cases) < wanted and (allowed.most or squares < _SQUARES_A_FILE):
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
    return finish(generate_work(find_problem(problem), seed))
