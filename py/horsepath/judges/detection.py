"""Detecting the problem from its input. Likely typos are named, and ties are left to the user.

A typo is found by editing the line at fault in each small way, and reading the text again. So this
module needs no rule for any one problem.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import IntEnum
from itertools import product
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

_SECONDS_A_PREVIEW = 0.2
_MOST_COMPARED = 1000  # lines; a longer input says enough about its own board
_LEFT_UNREAD = ("beyond_count", "beyond_end", "uneven_lines")
_PAST_A_LIMIT = (*OFF_BOARD, "above_judge", "below_judge")
_CONVINCING = 30  # lines; if so many fit, it is a near miss whatever follows them
_LONGEST_EDITED = 120  # characters of a line
_MOST_FILLERS = 4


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

    @property
    def area(self) -> int:
        """The squares of the largest board among its first cases."""
        return max(case.board.area for case in self.cases[:100])


class Candidate(NamedTuple):
    """A problem with the `fault` that it finds, if any, and its `output`, if that came in time."""

    problem: Problem
    fault: Note | None = None
    output: str | None = None


class Detection(NamedTuple):
    """The problems that `fit` best, and those that the text `misses` by one typo.

    The `outgrown` ones would fit too, if a few cases had not left their smaller board.
    """

    fit: list[Problem]
    misses: list[Problem]
    outgrown: list[Candidate]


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


def detect(text: str, *, seconds: float | None = 60) -> list[Problem]:
    """Returns the problems that `text` fits best, and then any that it misses by one typo.

    Where none fits, the `InputError` names the typo by which it misses the nearest.

    >>> [problem.key for problem in detect("e2 e4")]
    ['uva439']
    >>> [problem.key for problem in detect("2\\n2 2 5 2\\n0 0 9 9")]
    ['oj30283', 'pta']
    """
    found = finish(detect_work(as_text(text)), seconds)
    return found.fit + found.misses


def detect_work(text: str) -> Work[Detection]:
    """`detect` as work."""
    pasted = yield from read_pasted(text)
    if not pasted.lines:
        raise InputError("empty")
    problems, matches = _considered(pasted), []
    for count, problem in enumerate(problems):
        matches.append((yield from part(match_of(problem, pasted, text), count / len(problems))))
    best = min(match.fit for match in matches)
    if any(match.fit == Fit.EXACT and not match.problem.is_rare for match in matches):
        # Any numbers would fit a rare problem on a board without edges, just by chance.
        edgeless = [p for p in problems if p.is_rare and p.origin and not _is_sample(p, pasted)]
        matches = [match for match in matches if match.problem not in edgeless]
    fitting = [match for match in matches if match.fit == best != Fit.NONE]
    others = [match for match in matches if match.fit != best or not fitting]
    is_sample = any(_is_sample(match.problem, pasted) for match in fitting)
    if best != Fit.EXACT:
        misses = yield from _nearest(others, pasted)
    else:
        area = min(match.area for match in fitting)
        misses = [] if is_sample else (yield from _off_by_one(others, area, pasted))
    if not fitting:
        raise NothingFits(misses, (yield from _fault(misses[0], text)) if misses else None)
    outgrown = []
    for match in () if is_sample or len(pasted.lines) > _MOST_COMPARED else others:
        if match.problem not in misses and (yield from _is_outgrown(match, pasted)):
            outgrown.append(Candidate(match.problem, match.fault))
    return Detection([match.problem for match in fitting], misses, outgrown)


def candidates_work(text: str) -> Work[tuple[Note, list[Candidate], bool]]:
    """Returns a heading, the problems to show under it, and whether the first may answer unasked.

    It may if all that fit or nearly fit give the same output; the outgrown ones then come last.
    Otherwise the near misses come first, and the user has to choose.
    """
    fit, misses, outgrown = yield from detect_work(text)
    settled = Note("smaller_board" if outgrown else "several_agree")
    if len(fit) == 1 and not misses:
        return settled, [Candidate(fit[0]), *outgrown], True
    candidates = []
    for problem in misses + fit:
        solution = None
        with suppress(InputError):
            solution = yield from attempt(solve_work(problem, text), _SECONDS_A_PREVIEW)
        fault = (yield from _fault(problem, text)) if problem in misses else None
        candidates.append(Candidate(problem, fault, solution.output if solution else None))
    outputs = {candidate.output for candidate in candidates}
    if len(outputs) > 1 or None in outputs:
        return Note("typo_or_other" if misses else "several_fit"), candidates, False
    return settled, candidates[len(misses) :] + outgrown, True


def match_of(problem: Problem, pasted: Pasted, text: str = "") -> Work[Match]:
    """Reads `pasted` without splitting or joining its lines; by the fast path, given its `text`."""
    try:
        if text and (bulk := (yield from solve_in_bulk(problem, text))):
            cases, notes, is_exact = bulk.cases, bulk.warnings[len(pasted.warnings) :], True
        else:
            is_strict = len(pasted.lines) > 1
            cases, _, notes, is_exact = yield from read_cases(problem, pasted, is_strict)
    except HorsepathError as error:
        return Match(problem, Fit.NONE, error.with_traceback(None))  # Its frames hold cases.
    unread = [note for note in notes if note.code in _LEFT_UNREAD]
    if unread or not cases or (notes and not is_exact):
        return Match(problem, Fit.NONE, next(iter(unread + notes), None))
    if notes:
        return Match(problem, Fit.WARNED, notes[0], cases)
    return Match(problem, Fit.EXACT if is_exact else Fit.SAME_VALUES, None, cases)


def _considered(pasted: Pasted) -> list[Problem]:
    """Returns the problems to try. Rare ones are left out if the text is a common one's sample.

    A rare problem whose values have names, as in `n = 3`, is tried only if the text has names too.
    """
    problems = [problem for problem in all_problems() if problem.layout]
    common = [problem for problem in problems if not problem.is_rare]
    if any(_is_sample(problem, pasted) for problem in common):
        return common
    has_names = "=" in pasted.lines[0].text
    return [p for p in problems if not p.is_rare or has_names or "=" not in p.sample]


def _is_sample(problem: Problem, pasted: Pasted) -> bool:
    written = [line.text[:200].split() for line in pasted.lines[:100]]
    return written == [line.split() for line in problem.sample.split("\n") if line]


def _is_outgrown(match: Match, pasted: Pasted) -> Work[bool]:
    """Returns whether the text fits a larger board, with at least half of its cases on this one."""
    problem = match.problem
    if not (problem.size and match.fault and match.fault.code in OFF_BOARD):
        return False
    board = Board(*problem.size)
    wide = yield from match_of(problem._replace(size=ENDLESS), pasted)
    inside = sum(case.start in board and case.goal in board for case in wide.cases)
    return wide.fit == Fit.EXACT and 2 * inside >= len(wide.cases)


def _fault(problem: Problem, text: str) -> Work[InputError]:
    """Returns the error that `problem` gives for `text`, or else its first warning as an error."""
    pasted = yield from read_pasted(text)
    first = (yield from match_of(problem, pasted)).fault or Note("lines_differ")
    try:
        yield from read_input(problem, text)
    except InputError as error:
        if (error.line or 0) <= (first.line or 0):  # A later error is only a consequence.
            return error
    return InputError(first.code, first.line, **first.values)


def _place(match: Match, pasted: Pasted) -> int:
    """Returns the index in `pasted.lines` of the line at fault."""
    number = (match.fault and match.fault.line) or 0
    return next((at for at, line in enumerate(pasted.lines) if line.number >= number), 0)


def _edited(problem: Problem, pasted: Pasted, at: int, texts: Sequence[str]) -> Work[Match]:
    """Returns the match of the text with `texts` in the place of one line."""
    lines = pasted.lines.copy()
    lines[at : at + 1] = [Line(lines[at].number, text) for text in texts]
    yield None
    return (yield from match_of(problem, pasted._replace(lines=lines)))


def _off_by_one(matches: list[Match], area: int, pasted: Pasted) -> Work[list[Problem]]:
    """Returns the problems that miss by one value just past a limit, on a board within `area`.

    An input that almost fits a small board was probably meant for it, though it fits a larger one.
    """
    misses = []
    for match in matches:
        at = _place(match, pasted)
        text, is_count = pasted.lines[at].text, at == 0 and match.problem.cases.kind == "count"
        if not match.fault or match.fault.code not in _PAST_A_LIMIT or is_count:
            continue
        numbers = re.finditer(r"-?[0-9]{1,18}", text if len(text) <= _LONGEST_EDITED else "")
        for number, step in product(numbers, (-1, 1)):
            line = f"{text[: number.start()]}{int(number[0]) + step}{text[number.end() :]}"
            corrected = yield from _edited(match.problem, pasted, at, [line])
            if corrected.fit == Fit.EXACT:
                misses += [match.problem] if corrected.area <= area else []
                break
    return misses


def _nearest(matches: list[Match], pasted: Pasted) -> Work[list[Problem]]:
    """Returns the problems for which the smallest correction makes the text a valid input."""
    if far_in := [match.problem for match in matches if _place(match, pasted) >= _CONVINCING]:
        return far_in
    by_size = defaultdict(list)
    for match in matches:
        size = yield from _size_of_typo(match.problem, pasted, _place(match, pasted))
        if size is not None:
            by_size[size].append(match.problem)
    return by_size[min(by_size, default=0)]


def _size_of_typo(problem: Problem, pasted: Pasted, at: int) -> Work[int | None]:
    """Returns how many values an edit of line `at` must touch to make a clean input, or None."""
    widths = [_width(line.text) for line in pasted.lines[:_CONVINCING]]
    # To save time on hopeless edits, lines must be as wide as one of the sample, unless they vary.
    possible = set(map(_width, problem.sample.split("\n")))
    if not all(isinstance(part, Row) for part in problem.parts):
        possible = set(range(_LONGEST_EDITED))
    if not possible.issuperset(widths[:at] + widths[at + 1 :]):
        return None
    if problem.cases.kind == "count":  # The cases may be clean, and their count missing or wrong.
        uncounted = problem._replace(cases=until_end())
        for first in [[pasted.lines[0].text], []] if widths[0] == 1 else [[pasted.lines[0].text]]:
            if (yield from _edited(uncounted, pasted, 0, first)).fit == Fit.EXACT:
                return 1
    for size, texts in dict.fromkeys(_edits(pasted.lines[at].text, problem)):
        new = list(map(_width, texts))
        # If half of the text had to be made up or dropped, it would be near any problem.
        is_small = 2 * size <= sum(widths) + max(sum(new) - widths[at], 0)
        could_fit = is_small and possible.issuperset(new)
        if could_fit and (yield from _edited(problem, pasted, at, texts)).fit == Fit.EXACT:
            return size
    return None


def _width(text: str) -> int:
    """Returns how many values a line has."""
    return len(words(re.sub(r"\w+ *=", "", text[:_LONGEST_EDITED])))


def _edits(text: str, problem: Problem) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Yields what a line may have been meant as, with the size of each edit, the smallest first.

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
