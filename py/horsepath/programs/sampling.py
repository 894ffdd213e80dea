"""Generating cases that a judge could send."""

from random import Random

from horsepath.errors import InputError
from horsepath.judges.case import Case
from horsepath.judges.formats.dice import RandomValues, Scale
from horsepath.judges.formats.reader import read_back
from horsepath.judges.problem import Problem
from horsepath.work import Work, part

__all__ = ["hard_cases", "is_fair", "made_up", "sendable", "small_cases"]

_MOST_TRIES = 3000
_SMALL_AREA = 500


def is_fair(problem: Problem, case: Case) -> Work[bool]:
    """Whether `case` keeps the judge's promises, and can be solved exactly."""
    form = problem.format
    if (form.allows and not form.allows(case)) or not problem.question.is_practical(case):
        return False
    if 0 < problem.most_tested < case.board.area:
        return False
    if form.ends_input(case) or (yield from problem.question.is_disputed(case)):
        return False
    is_connected = case.board.is_plain and min(case.board.rows, case.board.cols) > 4
    needs_answer = problem.none is None or not problem.none_tested
    if needs_answer and not (is_connected and "goal" in problem.question.needs):
        return (yield from problem.question.solve(case)) is not None
    return True


def made_up(problem: Problem, random: Random, scale: Scale, like: Case | None = None) -> Work[Case]:
    """Returns a random case that `is_fair`, and can share an input with the case `like`."""
    form, refusals = problem.format, []
    for tries in range(_MOST_TRIES):
        values = RandomValues(random, scale, tries // 3, bool(form.allows))
        try:
            case = yield from form.made_up(values, like)
        except InputError as error:
            refusals.append(error)
            continue
        if (yield from is_fair(problem, case)):
            return case
        yield None
    is_always_refused = len(refusals) == _MOST_TRIES
    raise refusals[-1] if is_always_refused else InputError("cannot_generate")


def sendable(problem: Problem, case: Case) -> Work[Case | None]:
    """Returns `case` as it is after being written and read back, if the judge could send it."""
    try:
        held, is_allowed = yield from read_back(problem.format, case, problem.format)
    except InputError:
        return None
    return held if is_allowed and (yield from is_fair(problem, held)) else None


def hard_cases(problem: Problem) -> Work[list[Case]]:
    """Returns the cases that the question proposes as hard, and the judge could send."""
    random = Random(0)
    small = yield from made_up(problem, random, "edge")
    large = yield from made_up(problem, random, "largest")
    cases = []
    for proposed in (yield from problem.question.hard_cases(small, large)):
        cases.append((yield from sendable(problem, proposed)))
        yield None
    return list(dict.fromkeys(filter(None, cases)))


def small_cases(problem: Problem) -> Work[dict[Case, str]]:
    """Returns many small cases, always the same and the hard ones first, with their outputs."""
    random, question = Random(0), problem.question
    cases = [case for case in (yield from hard_cases(problem)) if case.board.area <= _SMALL_AREA]
    for count in range(question.small_case_count):
        progress = count / question.small_case_count
        cases.append((yield from part(made_up(problem, random, "edge"), progress)))
    pool: dict[Case, str] = {}
    for case in dict.fromkeys(cases):
        answer = yield from part(question.printed(case, problem.convention), None)
        pool[case] = problem.worded(answer, case, 1)
        yield None
    return pool
