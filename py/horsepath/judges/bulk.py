"""A fast path for many distances on one empty board, a case a line as a judge writes them.

The run of clean lines is found by one pattern, and its numbers are taken column by column, with no
object made for a case. The text around the run is read as any paste is. An input with an error is
left to the reader, which words all errors.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import repeat
from typing import Any, NamedTuple

from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.formats.builder import CaseBuilder
from horsepath.judges.problem import Problem
from horsepath.notation.squares import letters
from horsepath.notation.text import MAX_BYTES
from horsepath.pieces import KNIGHT
from horsepath.routes.formula import ruler
from horsepath.work import Work

__all__ = ["Bulk", "BulkCases", "bulk_answers"]

_BATCH = 65_536  # characters
_REPEATS_LIKELY = 260  # squares: on a board this small, a long input repeats its lines


class BulkCases(Sequence[Case]):
    """The first `length` lines of `body` as cases, each made when it is asked for."""

    def __init__(self, problem: Problem, body: str, length: int) -> None:
        self.problem, self.body, self.length = problem, body, length
        self.spots, self.defaults = problem.format.spots, problem.format.defaults

    @cached_property
    def _lines(self) -> list[str]:
        return self.body.split("\n", self.length)[: self.length]

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, at: Any) -> Any:
        lines = self._lines[at]
        return list(map(self.case, lines)) if isinstance(at, slice) else self.case(lines)

    def case(self, line: str) -> Case:
        """The case that `line` holds."""
        convention, builder = self.problem.convention, CaseBuilder(self.defaults)
        values = iter(line.split())
        for spot, value in zip(self.spots, values, strict=True):
            square = convention.from_letters(value)
            spot.put(square or convention.from_pair(int(value), int(next(values))), builder)
        return builder.case()


class Bulk(NamedTuple):
    """The cases, the line of each, and their outputs.

    `warnings` concern this problem's input, and `paste_warnings` such things as a skipped title.
    """

    cases: BulkCases
    lines: range
    warnings: list[Note]
    paste_warnings: list[Note]
    answers: list[str]


def _is_served(problem: Problem) -> bool:
    """Whether each case is one line of squares, and asks the knight's distance on a fixed board."""
    is_one_line = len(problem.layout) == 1 and {*problem.format.roles} <= {"start", "goal"}
    is_plain = problem.steps == KNIGHT and not (problem.holes or problem.convention.apart)
    has_other_ends = problem.start or problem.goal or problem.to_far_corner
    has_extras = problem.opening or problem.allows or "{case}" in problem.answer
    is_many = problem.question.answer == "distance" and problem.cases.kind != "fixed"
    return is_one_line and is_plain and is_many and not (has_other_ends or has_extras)


def _line_pattern(problem: Problem, size: tuple[int, int]) -> str | None:
    convention, is_small = problem.convention, size[0] * size[1] <= _REPEATS_LIKELY
    ranks, files = convention.ordered(size)
    last_rank = convention.base + ranks - 1
    if convention.style == "pair" and (is_small or problem.answer == "{answer}"):
        square = "[0-9]++ [0-9]++"
    elif convention.style == "letters" and files <= 26 and last_rank <= 9:
        square = f"[a-{letters(files - 1)}][{convention.base}-{last_rank}]"
    else:
        return None
    return " ".join([square] * len(problem.format.spots)) + "\n"


def bulk_answers(problem: Problem, text: str) -> Work[Bulk | None]:
    """The cases with their outputs, or None if this path does not apply."""
    size = problem.size or (0, 0)
    pattern = min(size) > 3 and _is_served(problem) and _line_pattern(problem, size)
    if not pattern or re.fullmatch(pattern, problem.cases.sentinel + "\n"):
        return None
    text = text.replace("\r\n", "\n").replace(" \n", "\n").rstrip() + "\n"
    first = re.compile("(?m)^" + pattern).search(text, 0, _BATCH)
    if not first or not text[: first.start()].replace("\n", "").isprintable():
        return None
    run = re.compile(f"(?:{pattern})++").match(text, first.start()) or first
    bulk = yield from _unanswered(problem, text[: run.start()], run[0], text[run.end() :])
    if not bulk or not (answers := (yield from _answers(bulk.cases, size))):
        return None
    return bulk._replace(answers=answers)


def _unanswered(problem: Problem, head: str, body: str, tail: str) -> Work[Bulk | None]:
    """The cases in `body`, if the only data in `head` and `tail` is a count or an end line."""
    framing, top, length = problem.cases, head.count("\n") + 1, body.count("\n")
    before, after, line = head.split(), tail.split(None, 8), 1
    warnings: list[Note] = []
    paste_warnings: list[Note] = []
    if not re.fullmatch(r"(?:[0-9]+\n)?", head) or tail.strip() not in ("", framing.sentinel):
        # A clean input needs none of these patterns, which take long to compile.
        from horsepath.notation.pasted import read_pasted

        first = body[: body.index("\n")]
        pasted = yield from read_pasted(f"{head}{first}\n{tail}")
        if (top, first) not in pasted.lines[:2]:
            return None
        before = [text for number, text in pasted.lines if number < top]
        after = [text for number, text in pasted.lines if number > top]
        line, paste_warnings = pasted.lines[0].number, pasted.warnings
        for note in paste_warnings:
            if note.line and note.line > top:
                note.line += length - 1
    count = length
    if framing.kind == "count":
        if after or len(before) != 1 or not re.fullmatch("[1-9][0-9]{0,9}", before[0]):
            return None
        count = int(before[0])
        if framing.most and count > framing.most:
            warnings.append(Note("above_judge", line, name="T", value=count, limit=framing.most))
        if count < length:
            warnings.append(Note("beyond_count", top + count, count=count))
    elif before or after != [framing.sentinel] * bool(framing.sentinel):
        return None
    cases, lines = BulkCases(problem, body, count), range(top, top + count)
    return Bulk(cases, lines, warnings, paste_warnings, []) if count <= length else None


def _answers(cases: BulkCases, size: tuple[int, int]) -> Work[list[str] | None]:
    """Answer batch by batch, so as to yield; on a small board, each different line once."""
    problem, is_small = cases.problem, size[0] * size[1] <= _REPEATS_LIKELY
    known: dict[str, str] = {}
    answers: list[str] = []
    for batch in _batches(cases.body):
        lines = batch.split("\n") if is_small else []
        asked = list(set(lines).difference(known))
        printed = _printed(cases, size, "\n".join(asked) if is_small else batch)
        if printed is None:
            return None
        known.update(zip(asked, printed, strict=is_small))
        answers += map(known.__getitem__, lines) if is_small else printed
        yield len(answers) / len(cases)
    del answers[len(cases) :]
    is_worded = problem.answer != "{answer}" or problem.between
    is_too_long = is_worded and sum(map(len, answers)) + len(answers) > MAX_BYTES
    return None if is_too_long else answers


def _batches(body: str) -> Iterator[str]:
    """Whole lines, without the last line end."""
    begin = 0
    while begin < len(body):
        end = body.index("\n", min(begin + _BATCH, len(body) - 1))
        yield body[begin:end]
        begin = end + 1


def _printed(cases: BulkCases, size: tuple[int, int], batch: str) -> list[str] | None:
    """The outputs for the lines of `batch`, or None if a square is off the board."""
    problem = cases.problem
    if not batch:
        return []
    if problem.convention.style == "pair":
        if (distances := _distances(cases, size, batch)) is None:
            return None
        if problem.answer == "{answer}":
            return [f"{moves}" for moves in distances]
    measure, each_case = ruler(*size), map(cases.case, batch.split("\n"))
    return [problem.worded(f"{measure(*case.start, *case.goal)}", case, 0) for case in each_case]


def _distances(cases: BulkCases, size: tuple[int, int], batch: str) -> Iterable[int | None] | None:
    problem, spots = cases.problem, cases.spots
    try:
        numbers = list(map(int, batch.encode().split()))  # bytes split and convert faster
    except ValueError:  # more digits than Python will read
        return None
    width, base = 2 * len(spots), problem.convention.base
    sides = problem.convention.ordered(size)
    columns: list[Iterable[int]] = []
    for at in range(width):
        column = numbers[at::width]
        low, high = spots[at // 2].limits or (base, base + sides[at % 2] - 1)
        if min(column) < max(low, base) or max(column) > min(high, base + sides[at % 2] - 1):
            return None
        columns.append(column)
    # The knight's distance is the same in both directions, and with both axes swapped.
    return map(ruler(*sides, base), *columns, *[repeat(problem.base)] * (4 - width))
