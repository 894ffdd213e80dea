"""Which problems a text could be the input of. It names a slip, and never guesses among equals."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from horsepath.board import Board
from horsepath.errors import InputError, Naming, Note
from horsepath.judges.bulk import bulk_answers
from horsepath.judges.catalogue import all_problems
from horsepath.judges.detection.slips import (
    Fit,
    Trial,
    is_convincing,
    size_of_slip,
    trial_of,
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
    """The problems that `fit` best, and those that the text `misses` by one slip."""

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
    trials = []
    for count, problem in enumerate(problems):
        trials.append((yield from part(_trial(problem, text, pasted), count / len(problems))))
    best = min(trial.fit for trial in trials)
    if any(trial.fit == Fit.EXACT and not trial.problem.is_rare for trial in trials):
        trials = [trial for trial in trials if not _fits_anything(trial.problem, pasted)]
    fitting = [trial for trial in trials if trial.fit == best != Fit.NONE]
    others = [trial for trial in trials if trial.fit != best or not fitting]
    if best == Fit.EXACT:
        misses = yield from _rivals(others, fitting, pasted)
    else:
        misses = yield from _nearest(others, pasted)
    if not fitting:
        raise NothingFits(misses, (yield from _fault(misses[0], text)) if misses else None)
    return Detection([trial.problem for trial in fitting], misses)


def _considered(pasted: Pasted) -> list[Problem]:
    """A rare problem yields to a common one's sample, and is not known without its names."""
    problems = [problem for problem in all_problems() if problem.layout]
    common = [problem for problem in problems if not problem.is_rare]
    if any(_is_sample(problem, pasted) for problem in common):
        return common
    has_names = "=" in pasted.lines[0].text
    return [p for p in problems if not p.is_rare or has_names or "=" not in p.sample]


def _fits_anything(problem: Problem, pasted: Pasted) -> bool:
    """On a board with no edges any numbers fit, which says nothing for a rare problem."""
    return problem.is_rare and bool(problem.origin) and not _is_sample(problem, pasted)


def _is_sample(problem: Problem, pasted: Pasted) -> bool:
    written = [line.text[:200].split() for line in pasted.lines[:100]]
    return written == [line.split() for line in problem.sample.split("\n") if line]


def _trial(problem: Problem, text: str, pasted: Pasted) -> Work[Trial]:
    if bulk := (yield from bulk_answers(problem, text)):
        return Trial.of(problem, bulk.cases, bulk.warnings)
    return (yield from trial_of(problem, pasted))


def _rivals(others: list[Trial], fitting: list[Trial], pasted: Pasted) -> Work[list[Problem]]:
    """The problems that miss by one value just past a limit, although another fits cleanly.

    Keeping so nearly within a small board speaks for that board. It says nothing for a board that
    is larger than one that fits, and a statement's own sample is no slip.
    """
    if any(_is_sample(trial.problem, pasted) for trial in fitting):
        return []
    room, rivals = min(trial.room for trial in fitting), []
    for trial in others:
        mended = yield from within_its_limits(trial, pasted)
        if mended and mended.room <= room:
            rivals.append(trial.problem)
    return rivals


def _nearest(others: list[Trial], pasted: Pasted) -> Work[list[Problem]]:
    """The problems of which the smallest slip makes the text a clean input."""
    if convinced := [trial.problem for trial in others if is_convincing(trial, pasted)]:
        return convinced
    sizes = []
    for trial in others:
        sizes.append((yield from size_of_slip(trial, pasted)))
    least = min(sizes, default=inf)
    return [trial.problem for trial, size in zip(others, sizes, strict=True) if size == least < inf]


def _fault(problem: Problem, text: str) -> Work[InputError]:
    """What choosing `problem` would say of `text`, or else why it is no clean input of it."""
    pasted = yield from read_pasted(text)
    first = (yield from trial_of(problem, pasted)).fault or Note("lines_differ")
    try:
        yield from read_sheet(problem.format, text)
    except InputError as error:
        if (error.line or 0) <= (first.line or 0):  # a later one only follows from the first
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
        fault = (yield from trial_of(problem, pasted)).fault
        if problem.size and problem not in detection.misses and fault and fault.code in OFF_BOARD:
            wide, board = (
                (yield from trial_of(problem._replace(size=ENDLESS), pasted)),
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
    """The problems that `text` fits best, and then any that it misses by one slip.

    Where none fits, the `InputError` names the slip by which it misses the nearest.

    >>> [problem.key for problem in detect("e2 e4")]
    ['uva439']
    >>> [problem.key for problem in detect("2\\n2 2 5 2\\n0 0 9 9")]
    ['oj30283', 'pta']
    """
    fit, misses = finish(detect_work(as_text(text)), seconds)
    return fit + misses
