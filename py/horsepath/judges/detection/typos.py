"""How well a text fits one problem, and whether correcting one typo would make it fit.

A typo is never inferred from an error. The line at fault is edited in each small way, and the text
is read again; so this knows nothing of any format.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence
from enum import IntEnum
from math import inf
from typing import NamedTuple

from horsepath.errors import HorsepathError, Note
from horsepath.judges.case import Case
from horsepath.judges.formats.format import until_end
from horsepath.judges.formats.layout import Row
from horsepath.judges.formats.reader import OFF_BOARD, read_cases
from horsepath.judges.problem import Problem
from horsepath.notation.pasted import Pasted
from horsepath.notation.text import Line, words
from horsepath.work import Work

__all__ = ["Fit", "Match", "is_convincing", "match_of", "size_of_typo", "within_its_limits"]

_LEFT_UNREAD = ("beyond_count", "beyond_end", "uneven_lines")
_PAST_A_LIMIT = (*OFF_BOARD, "above_judge", "below_judge")
_CONVINCING = 30  # lines; so many do not fit by chance, whatever follows them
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
    def room(self) -> int:
        """The squares of the largest board among its first cases."""
        return max(case.board.area for case in self.cases[:100])


def match_of(problem: Problem, pasted: Pasted) -> Work[Match]:
    """Read `pasted` as an input of `problem`, without splitting or joining its lines."""
    try:
        parsed = yield from read_cases(problem.format, pasted, keep_lines=len(pasted.lines) > 1)
    except HorsepathError as error:
        return Match(problem, Fit.NONE, Note(error.code, error.line, **error.values))
    return Match.of(problem, parsed.cases, parsed.warnings, parsed.is_exact)


def _place(match: Match, pasted: Pasted) -> int:
    """Where in `pasted.lines` the fault is."""
    number = (match.fault and match.fault.line) or 0
    return next((at for at, line in enumerate(pasted.lines) if line.number >= number), 0)


def _with_lines(match: Match, pasted: Pasted, at: int, texts: Sequence[str]) -> Work[Match]:
    """The match of the text with `texts` in the place of one line."""
    lines = pasted.lines.copy()
    lines[at : at + 1] = [Line(lines[at].number, text) for text in texts]
    yield None
    return (yield from match_of(match.problem, pasted._replace(lines=lines)))


def within_its_limits(match: Match, pasted: Pasted) -> Work[Match | None]:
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


def is_convincing(match: Match, pasted: Pasted) -> bool:
    """Whether so much fits before the fault that it is a near miss, whatever the fault is."""
    return _place(match, pasted) >= _CONVINCING


def size_of_typo(match: Match, pasted: Pasted) -> Work[float]:
    """How many values one edit must touch to make a clean input; infinite if none does."""
    at = _place(match, pasted)
    widths, could_be = [_width(line.text) for line in pasted.lines[:_CONVINCING]], _widths(match)
    if not all(width in could_be for width in widths[:at] + widths[at + 1 :]):
        return inf
    if (yield from _is_miscounted(match.problem, pasted)):
        return 1
    for size, texts in dict.fromkeys(_edits(pasted.lines[at].text, match.problem)):
        new = list(map(_width, texts))
        # If half of the text had to be made up or dropped, it would be near any problem.
        is_small = 2 * size <= sum(widths) + max(sum(new) - widths[at], 0)
        is_hopeful = is_small and all(width in could_be for width in new)
        if is_hopeful and (yield from _with_lines(match, pasted, at, texts)).fit == Fit.EXACT:
            return size
    return inf


def _width(text: str) -> int:
    return len(words(re.sub(r"\w+ *=", "", text[:_LONGEST_EDITED])))


def _widths(match: Match) -> Container[int]:
    """How many values a line can have. This only saves time on hopeless edits."""
    problem = match.problem
    is_ragged = any(not isinstance(part, Row) for part in problem.format.parts)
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
    is_marks = "marks" in problem.format.roles and len(values) == 1 and not text.isdecimal()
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
