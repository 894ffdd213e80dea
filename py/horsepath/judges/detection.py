"""Detecting the problem from its input. Likely typos are named, and ties are left to the user.

A typo is never inferred from an error. The line at fault is edited in each small way, and the text
is read again; so this knows nothing of any format.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence
from enum import IntEnum
from math import inf
from typing import NamedTuple

from horsepath.board import Board
from horsepath.errors import HorsepathError, InputError, Naming, Note
from horsepath.judges.bulk import solve_in_bulk
from horsepath.judges.case import Case
from horsepath.judges.catalogue import all_problems
from horsepath.judges.formats.reader import OFF_BOARD, read_cases, read_input
from horsepath.judges.parts import Row
from horsepath.judges.problem import ENDLESS, Problem, until_end
from horsepath.judges.solving import solve_work
from horsepath.notation.pasted import Pasted, read_pasted
from horsepath.notation.text import Line, as_text, words
from horsepath.work import Work, attempt, finish, part

__all__ = [
    "Candidate",
    "Detection",
    "NothingFits",
    "all_agree",
    "candidates_of",
    "detect",
    "detect_work",
    "match_of",
    "outgrown",
]

_SECONDS_A_PREVIEW = 0.2
_MOST_COMPARED = 1000  # lines; a longer input says enough about its own board
_LEFT_UNREAD = ("beyond_count", "beyond_end", "uneven_lines")
_PAST_A_LIMIT = (*OFF_BOARD, "above_judge", "below_judge")
_CONVINCING = 30  # lines; if so many fit, it is a near miss whatever follows them
_LONGEST_EDITED = 120  # characters of a line
_MOST_FILLERS = 4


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
        matching = _quick_match(problem, text, pasted)
        matches.append((yield from part(matching, count / len(problems))))
    best = min(match.fit for match in matches)
    if any(match.fit == Fit.EXACT and not match.problem.is_rare for match in matches):
        matches = [match for match in matches if not _fits_anything(match.problem, pasted)]
    fitting = [match for match in matches if match.fit == best != Fit.NONE]
    others = [match for match in matches if match.fit != best or not fitting]
    if best == Fit.EXACT:
        misses = yield from _off_by_one(others, fitting, pasted)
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


def _quick_match(problem: Problem, text: str, pasted: Pasted) -> Work[Match]:
    if bulk := (yield from solve_in_bulk(problem, text)):
        return Match.of(problem, bulk.cases, bulk.warnings[len(pasted.warnings) :])
    return (yield from match_of(problem, pasted))


def _off_by_one(others: list[Match], fitting: list[Match], pasted: Pasted) -> Work[list[Problem]]:
    """The problems that miss by one value just past a limit, although another fits cleanly.

    An input that almost fits a small board was probably meant for it. That does not hold for a
    board larger than one that fits, or for a statement's own sample.
    """
    if any(_is_sample(match.problem, pasted) for match in fitting):
        return []
    area, misses = min(match.area for match in fitting), []
    for match in others:
        corrected = yield from _within_limits(match, pasted)
        if corrected and corrected.area <= area:
            misses.append(match.problem)
    return misses


def _nearest(others: list[Match], pasted: Pasted) -> Work[list[Problem]]:
    """The problems for which the smallest correction makes the text a valid input."""
    if far_in := [match.problem for match in others if _place(match, pasted) >= _CONVINCING]:
        return far_in
    sizes = []
    for match in others:
        sizes.append((yield from _size_of_typo(match, pasted)))
    least = min(sizes, default=inf)
    return [match.problem for match, size in zip(others, sizes, strict=True) if size == least < inf]


def _fault(problem: Problem, text: str) -> Work[InputError]:
    """The error that `problem` gives for `text`, or else its first warning as an error."""
    pasted = yield from read_pasted(text)
    first = (yield from match_of(problem, pasted)).fault or Note("lines_differ")
    try:
        yield from read_input(problem, text)
    except InputError as error:
        if (error.line or 0) <= (first.line or 0):  # A later error is only a consequence.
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
            wide = yield from match_of(problem._replace(size=ENDLESS), pasted)
            board = Board(*problem.size)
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


class Fit(IntEnum):
    """How well a text fits, best first. SAME_VALUES has the right values on other lines."""

    EXACT = 0
    SAME_VALUES = 1
    WARNED = 2
    NONE = 3


class Match(NamedTuple):
    """A text read as one problem's input. `fault` is the first error, or else warning."""

    problem: Problem
    fit: Fit
    fault: Note | None = None
    cases: Sequence[Case] = ()

    @classmethod
    def of(
        cls, problem: Problem, cases: Sequence[Case], warnings: list[Note], is_exact: bool = True
    ) -> Match:
        """The match for a text that was read without an error."""
        unread = [note for note in warnings if note.code in _LEFT_UNREAD]
        if unread or not cases or (warnings and not is_exact):
            return cls(problem, Fit.NONE, next(iter(unread + warnings), None))
        if warnings:
            return cls(problem, Fit.WARNED, warnings[0], cases)
        return cls(problem, Fit.EXACT if is_exact else Fit.SAME_VALUES, None, cases)

    @property
    def area(self) -> int:
        """The squares of the largest board among its first cases."""
        return max(case.board.area for case in self.cases[:100])


def match_of(problem: Problem, pasted: Pasted) -> Work[Match]:
    """Read `pasted` as an input of `problem`, without splitting or joining its lines."""
    try:
        parsed = yield from read_cases(problem, pasted, keep_lines=len(pasted.lines) > 1)
    except HorsepathError as error:
        return Match(problem, Fit.NONE, Note(error.code, error.line, **error.values))
    return Match.of(problem, parsed.cases, parsed.warnings, parsed.is_exact)


def _place(match: Match, pasted: Pasted) -> int:
    """The index in `pasted.lines` of the line at fault."""
    number = (match.fault and match.fault.line) or 0
    return next((at for at, line in enumerate(pasted.lines) if line.number >= number), 0)


def _with_lines(match: Match, pasted: Pasted, at: int, texts: Sequence[str]) -> Work[Match]:
    """The match of the text with `texts` in the place of one line."""
    lines = pasted.lines.copy()
    lines[at : at + 1] = [Line(lines[at].number, text) for text in texts]
    yield None
    return (yield from match_of(match.problem, pasted._replace(lines=lines)))


def _within_limits(match: Match, pasted: Pasted) -> Work[Match | None]:
    """The exact match after one value is changed by 1, if that value was just past a limit."""
    at = _place(match, pasted)
    text, is_count = pasted.lines[at].text, at == 0 and match.problem.cases.kind == "count"
    if not match.fault or match.fault.code not in _PAST_A_LIMIT or is_count:
        return None
    for number in re.finditer(r"-?[0-9]{1,18}", text if len(text) <= _LONGEST_EDITED else ""):
        for value in int(number[0]) - 1, int(number[0]) + 1:
            edited = f"{text[: number.start()]}{value}{text[number.end() :]}"
            corrected = yield from _with_lines(match, pasted, at, [edited])
            if corrected.fit == Fit.EXACT:
                return corrected
    return None


def _size_of_typo(match: Match, pasted: Pasted) -> Work[float]:
    """How many values one edit must touch to make a clean input; infinite if none does."""
    at = _place(match, pasted)
    widths, possible = [_width(line.text) for line in pasted.lines[:_CONVINCING]], _widths(match)
    if not all(width in possible for width in widths[:at] + widths[at + 1 :]):
        return inf
    if (yield from _is_miscounted(match.problem, pasted)):
        return 1
    for size, texts in dict.fromkeys(_edits(pasted.lines[at].text, match.problem)):
        new = list(map(_width, texts))
        # If half of the text had to be made up or dropped, it would be near any problem.
        is_small = 2 * size <= sum(widths) + max(sum(new) - widths[at], 0)
        could_fit = is_small and all(width in possible for width in new)
        if could_fit and (yield from _with_lines(match, pasted, at, texts)).fit == Fit.EXACT:
            return size
    return inf


def _width(text: str) -> int:
    return len(words(re.sub(r"\w+ *=", "", text[:_LONGEST_EDITED])))


def _widths(match: Match) -> Container[int]:
    """How many values a line can have. This only saves time on hopeless edits."""
    problem = match.problem
    is_ragged = any(not isinstance(part, Row) for part in problem.parts)
    return range(_LONGEST_EDITED) if is_ragged else set(map(_width, problem.sample.split("\n")))


def _is_miscounted(problem: Problem, pasted: Pasted) -> Work[bool]:
    """Whether the cases are clean, and only their count is wrong or missing."""
    if problem.cases.kind != "count":
        return False
    has_count = _width(pasted.lines[0].text) == 1
    for lines in [pasted.lines, pasted.lines[1:]][: 1 + has_count]:
        uncounted = problem._replace(cases=until_end())
        if (yield from match_of(uncounted, pasted._replace(lines=lines))).fit == Fit.EXACT:
            return True
    return False


def _edits(text: str, problem: Problem) -> Iterator[tuple[int, tuple[str, ...]]]:
    """What a line may have been meant as, with the size of each edit, the smallest first.

    Whatever is put in comes from the problem's sample.
    """
    if len(text) > _LONGEST_EDITED:
        return
    sample = [line for line in problem.sample.split("\n") if line]
    values = words(text)
    is_marks = "marks" in problem.roles and len(values) == 1 and not text.isdecimal()
    units, glue = (list(text), "") if is_marks else (values, " ")
    fillers = sorted({*sample[-1]} if is_marks else {"1", *words(" ".join(sample))})
    fillers = sorted(fillers, key=len)[:_MOST_FILLERS]
    for at in range(len(units) + 1):
        before, after = units[:at], units[at + 1 :]
        edited = [before + after] + [[*before, filler, *after] for filler in fillers]
        edited += [[*before, filler, *units[at:]] for filler in fillers]
        yield from ((1, (glue.join(each),) if each else ()) for each in edited)
    yield _width(text), ()
    for line in {_width(line): line for line in sample}.values():
        yield _width(line), (line, text)
        yield _width(line), (text, line)
