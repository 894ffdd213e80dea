"""Failures that keep to one sort of case, or to one sort of square, on fresh cases too."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.programs.kinds import Cause
from horsepath.programs.outputs import bare_answer, tokens
from horsepath.programs.sampling import sendable
from horsepath.programs.symptoms.evidence import Evidence
from horsepath.tours.checking import check_tour_work
from horsepath.work import Work

__all__ = ["cause_in", "has_no_answer", "stays_put"]

_FRESH = 5
_FEWEST_FAILING, _FEWEST_PASSING = 3, 4


def cause_in(evidence: Evidence) -> Work[Cause | None]:
    """The symptom that all failures share."""
    return (
        (yield from _same_square(evidence))
        or (yield from _no_answer(evidence))
        or _in_cells(evidence)
        or (yield from _not_first(evidence))
        or _numbering(evidence)
    )


def stays_put(evidence: Evidence, case: Case) -> bool:
    """Whether `case` asks for the way from a square to itself."""
    return "goal" in evidence.problem.question.needs and case.start == case.goal


def has_no_answer(evidence: Evidence, case: Case) -> bool:
    """Whether `case` has no route, or no tour."""
    trial = evidence.seen.get(case)
    right = trial.input.solution.answers[0] if trial else evidence.pool.get(case)
    problem = evidence.problem
    is_count = not (problem.question.is_distance or problem.question.is_yes_or_no)
    return right == problem.worded("0" if is_count and problem.none is None else None, case, 1)


def _fails_just(evidence: Evidence, is_of_sort: Callable[[Evidence, Case], bool]) -> bool:
    is_exact = all(is_of_sort(evidence, c) == bool(t.failure) for c, t in evidence.seen.items())
    return is_exact and len(evidence.passing) >= _FEWEST_PASSING


def _same_square(evidence: Evidence) -> Work[Cause | None]:
    if not (evidence.failing and all(stays_put(evidence, case) for case in evidence.failing)):
        return None
    for case in islice(evidence.pool, _FRESH):
        fresh = yield from sendable(evidence.problem, case._replace(start=case.goal))
        yield from evidence.try_cases([fresh] if fresh else [])
    return (
        Cause("same_square", Note("cause_same_square"))
        if _fails_just(evidence, stays_put)
        else None
    )


def _no_answer(evidence: Evidence) -> Work[Cause | None]:
    if not (evidence.failing and all(has_no_answer(evidence, case) for case in evidence.failing)):
        return None
    fresh = (c for c in evidence.pool if c not in evidence.seen and has_no_answer(evidence, c))
    yield from evidence.try_cases(list(islice(fresh, _FRESH)))
    printed = {tuple(tokens(evidence.answer_in(trial))) for trial in evidence.failing.values()}
    if len(printed) != 1 or not all(has_no_answer(evidence, case) for case in evidence.failing):
        return None
    is_a_mark = printed == {("-1",)} and len(evidence.failing) >= _FEWEST_FAILING
    is_shown = is_a_mark or _fails_just(evidence, has_no_answer)
    return Cause("unreachable", Note("cause_no_answer")) if is_shown else None


def _wrong_cells(evidence: Evidence) -> Iterator[tuple[Case, Square | None, str, str]]:
    """Each value that differs, with its square; or with None, if the answer is no such grid."""
    for case, trial in evidence.failing.items():
        expected, actual = (
            tokens(trial.input.solution.answers[0]),
            tokens(evidence.answer_in(trial)),
        )
        if len(expected) != len(actual):
            yield case, None, "", ""
        for at, (right, given) in enumerate(zip(expected, actual, strict=False)):
            if right != given:
                yield case, evidence.problem.question.square_of(at, case), right, given


def _in_cells(evidence: Evidence) -> Cause | None:
    cells = list(_wrong_cells(evidence))
    if len(evidence.failing) < _FEWEST_FAILING or not all(square for _, square, _, _ in cells):
        return None
    values = {given for *_, given in cells}
    if all(square == case.start for case, square, _, _ in cells):
        if "2" in values and values <= {"2", "-1"}:  # there and back, or no move at all
            return Cause("start_unmarked", Note("cause_start_revisited"))
        return Cause("same_square", Note("cause_start_cell")) if len(values) == 1 else None
    if len(values) == 1 and all(right == "-1" for _, _, right, _ in cells):
        return Cause("unreachable", Note("cause_unreachable_cells", given=values.pop()))
    return None


def _not_first(evidence: Evidence) -> Work[Cause | None]:
    """Where the first tour is wanted: it always finds a legal one, and says when there is none."""
    problem, question = evidence.problem, evidence.problem.question
    if not question.needs_backtracking or question.has_many_answers or len(evidence.failing) < 2:
        return None
    for case, trial in evidence.failing.items():
        text = bare_answer(evidence.answer_in(trial), problem, case)
        squares = [problem.convention.from_letters(w) for w in re.findall(r"[A-Za-z][0-9]+", text)]
        numbers = [int(word) for word in tokens(text) if word.isdecimal() and len(word) < 9]
        if not squares and len(numbers) == case.board.area:
            order = sorted(range(len(numbers)), key=numbers.__getitem__)
            squares = [divmod(at, case.board.cols) for at in order]
        start = case.start if "start" in question.needs else None
        verdict = yield from check_tour_work(
            case.board, list(filter(None, squares)), start, None, False
        )
        if not verdict.ok:
            return None
    return Cause("move_order", Note("cause_move_order"))


def _numbering(evidence: Evidence) -> Cause | None:
    """Where any tour is right: each is legal, but numbered from another number."""
    faults = [t.check.remarks[0] for t in evidence.failing.values() if t.check and t.check.remarks]
    is_shared = len(faults) == len(evidence.failing) >= _FEWEST_FAILING
    if is_shared and all(fault.code == "numbered_from" for fault in faults):
        return Cause("base", faults[0])
    return None
