"""Detecting the problem from its input. Likely typos are named, and ties are left to the user."""

from math import inf
from typing import NamedTuple

from horsepath.board import Board
from horsepath.errors import InputError, Naming, Note
from horsepath.judges.bulk import bulk_answers
from horsepath.judges.catalogue import all_problems
from horsepath.judges.detection.typos import (
    Fit,
    Match,
    is_convincing,
    match_of,
    size_of_typo,
    within_its_limits,
)
from horsepath.judges.formats.reader import OFF_BOARD, read_sheet
from horsepath.judges.problem import ENDLESS, Problem
from horsepath.judges.solving import solve_work
from horsepath.notation.pasted import Pasted, read_pasted
from horsepath.notation.text import as_text
from horsepath.work import Work, attempt, finish, part

__all__ = [
    "Candidate",
    "Detection",
    "NothingFits",
    "all_agree",
    "candidates_of",
    "detect",
    "detect_work",
    "outgrown",
]

_SECONDS_A_PREVIEW = 0.2
_MOST_COMPARED = 1000  # lines; a longer input says enough about its own board


class Detection(NamedTuple):
    """The problems that `fit` best, and those that the text `misses` by one typo."""

    fit: list[Problem]
    misses: list[Problem]


class Candidate(NamedTuple):
    """A problem with its `output`, if that came in time, and the `fault` that it finds, if any."""

    problem: Problem
    output: str | None
    fault: Note | None = None


class NothingFits(InputError):
    """No problem fits. It is worded as the fault that the nearest one finds, if any is near."""

    def __init__(self, near: list[Problem], fault: InputError | None = None) -> None:
        super().__init__("nothing_fits", fault.line if fault else None)
        self.near, self.fault = near, fault
        self.fix = fault.fix if fault and fault.fix and fault.fix.text else None

    def text(self, lang: str = "en", name: Naming | None = None) -> str:
        if not self.fault:
            return super().text(lang, name)
        return Note("near_miss", title=self.near[0].title).text(lang) + self.fault.text(lang)


def detect_work(text: str) -> Work[Detection]:
    """`detect` as work."""
    pasted = yield from read_pasted(text)
    if not pasted.lines:
        raise InputError("empty")
    problems = _considered(pasted)
    matches = []
    for count, problem in enumerate(problems):
        matches.append((yield from part(_matched(problem, text, pasted), count / len(problems))))
    best = min(match.fit for match in matches)
    if any(match.fit == Fit.EXACT and not match.problem.is_rare for match in matches):
        matches = [match for match in matches if not _fits_anything(match.problem, pasted)]
    fitting = [match for match in matches if match.fit == best != Fit.NONE]
    others = [match for match in matches if match.fit != best or not fitting]
    if best == Fit.EXACT:
        misses = yield from _rivals(others, fitting, pasted)
    else:
        misses = yield from _nearest(others, pasted)
    if not fitting:
        raise NothingFits(misses, (yield from _fault(misses[0], text)) if misses else None)
    return Detection([match.problem for match in fitting], misses)


def _considered(pasted: Pasted) -> list[Problem]:
    """The problems to try. Rare ones are left out if the text is a common problem's sample.

    A rare problem whose values have names, as in `n = 3`, is tried only if the text has names too.
    """
    problems = [problem for problem in all_problems() if problem.layout]
    common = [problem for problem in problems if not problem.is_rare]
    if any(_is_sample(problem, pasted) for problem in common):
        return common
    has_names = "=" in pasted.lines[0].text
    return [p for p in problems if not p.is_rare or has_names or "=" not in p.sample]


def _fits_anything(problem: Problem, pasted: Pasted) -> bool:
    """Whether `problem` is rare and has no edges, so that any numbers would fit it by chance."""
    return problem.is_rare and bool(problem.origin) and not _is_sample(problem, pasted)


def _is_sample(problem: Problem, pasted: Pasted) -> bool:
    written = [line.text[:200].split() for line in pasted.lines[:100]]
    return written == [line.split() for line in problem.sample.split("\n") if line]


def _matched(problem: Problem, text: str, pasted: Pasted) -> Work[Match]:
    if bulk := (yield from bulk_answers(problem, text)):
        return Match.of(problem, bulk.cases, bulk.warnings)
    return (yield from match_of(problem, pasted))


def _rivals(others: list[Match], fitting: list[Match], pasted: Pasted) -> Work[list[Problem]]:
    """The problems that miss by one value just past a limit, although another fits cleanly.

    An input that almost fits a small board was probably meant for it. That does not hold for a
    board larger than one that fits, or for a statement's own sample.
    """
    if any(_is_sample(match.problem, pasted) for match in fitting):
        return []
    room, rivals = min(match.room for match in fitting), []
    for match in others:
        corrected = yield from within_its_limits(match, pasted)
        if corrected and corrected.room <= room:
            rivals.append(match.problem)
    return rivals


def _nearest(others: list[Match], pasted: Pasted) -> Work[list[Problem]]:
    """The problems for which the smallest correction makes the text a valid input."""
    if convinced := [match.problem for match in others if is_convincing(match, pasted)]:
        return convinced
    sizes = []
    for match in others:
        sizes.append((yield from size_of_typo(match, pasted)))
    least = min(sizes, default=inf)
    return [match.problem for match, size in zip(others, sizes, strict=True) if size == least < inf]


def _fault(problem: Problem, text: str) -> Work[InputError]:
    """The error that `problem` gives for `text`, or else its first warning as an error."""
    pasted = yield from read_pasted(text)
    first = (yield from match_of(problem, pasted)).fault or Note("lines_differ")
    try:
        yield from read_sheet(problem.format, text)
    except InputError as error:
        if (error.line or 0) <= (first.line or 0):  # A later error is only a consequence.
            error.naming = problem.convention.name
            return error
    return InputError(first.code, first.line, **first.values)


def candidates_of(
    detection: Detection, text: str, seconds: float | None = _SECONDS_A_PREVIEW
) -> Work[list[Candidate]]:
    """What each problem answers within `seconds`, led by the near misses with their faults."""
    candidates = []
    for problem in detection.misses + detection.fit:
        try:
            solution = yield from attempt(solve_work(problem, text), seconds)
        except InputError:
            solution = None
        fault = None
        if problem in detection.misses:
            error = yield from _fault(problem, text)
            fault = Note(error.code, error.line, **error.values)
        candidates.append(Candidate(problem, solution.output if solution else None, fault))
    return candidates


def outgrown(detection: Detection, text: str) -> Work[list[Candidate]]:
    """The problems with a smaller board that would fit too, if a few cases had not left it."""
    pasted, found = (yield from read_pasted(text)), []
    if len(pasted.lines) > _MOST_COMPARED or any(_is_sample(p, pasted) for p in detection.fit):
        return []
    for problem in _considered(pasted):
        fault = (yield from match_of(problem, pasted)).fault
        if problem.size and problem not in detection.misses and fault and fault.code in OFF_BOARD:
            wide, board = (
                (yield from match_of(problem._replace(size=ENDLESS), pasted)),
                Board(*problem.size),
            )
            inside = sum(case.start in board and case.goal in board for case in wide.cases)
            if wide.fit == Fit.EXACT and 2 * inside >= len(wide.cases):
                found.append(Candidate(problem, None, fault))
    return found


def all_agree(candidates: list[Candidate]) -> bool:
    """Whether it is known to make no difference which of them is meant."""
    return len({each.output for each in candidates}) == 1 and candidates[0].output is not None


def detect(text: str, *, seconds: float | None = 60) -> list[Problem]:
    """The problems that `text` fits best, and then any that it misses by one typo.

    Where none fits, the `InputError` names the typo by which it misses the nearest.

    >>> [problem.key for problem in detect("e2 e4")]
    ['uva439']
    >>> [problem.key for problem in detect("2\\n2 2 5 2\\n0 0 9 9")]
    ['oj30283', 'pta']
    """
    fit, misses = finish(detect_work(as_text(text)), seconds)
    return fit + misses
