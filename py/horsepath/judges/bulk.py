"""A fast path for many distances on one empty board, a case a line as a judge writes them.

The run of clean lines is found by one pattern, and its numbers are taken column by column, with no
object made for a case. What stands around the run is read as any paste is. Whatever is wrong goes
to the reader, which alone says what.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import repeat
from typing import Any, NamedTuple

from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.formats.builder import CaseBuilder
from horsepath.judges.formats.fields import Spot
from horsepath.judges.problem import Problem
from horsepath.notation.squares import letters
from horsepath.notation.text import MAX_BYTES
from horsepath.pieces import KNIGHT
from horsepath.routes.formula import ruler
from horsepath.work import Work

__all__ = ["Bulk", "BulkCases", "bulk_answers"]

_BATCH = 65_536  # characters
_REPEATS_LIKELY = 256  # squares: on a board this small, a long input repeats its lines


class BulkCases(Sequence[Case]):
    """The cases of such an input, each made when it is asked for."""

    def __init__(self, problem: Problem, spots: list[Spot], body: str, length: int) -> None:
        self.problem, self.spots, self.body, self.length = problem, spots, body, length
        self.defaults = problem.format.defaults

    @cached_property
    def lines(self) -> list[str]:
        """A line a case."""
        return self.body.split("\n", self.length)[: self.length]

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return [self[each] for each in range(len(self))[at]]
        return self.case(self.lines[at])

    def case(self, line: str) -> Case:
        """The case that `line` holds."""
        convention, builder, values = (
            self.problem.convention,
            CaseBuilder(self.defaults),
            iter(line.split()),
        )
        for spot, value in zip(self.spots, values, strict=True):
            square = convention.from_letters(value)
            spot.put(square or convention.from_pair(int(value), int(next(values))), builder)
        return builder.case()


class Bulk(NamedTuple):
    """The cases, the line of each, their outputs, and the warnings about this problem's input.

    `asides` are the warnings about the paste, such as a title that was passed over.
    """

    cases: BulkCases
    lines: range
    answers: list[str]
    warnings: list[Note]
    asides: list[Note]


class _Frame(NamedTuple):
    length: int
    warnings: list[Note]
    asides: list[Note]


def _spots(problem: Problem) -> list[Spot] | None:
    """The squares on a line, if the problem is of the kind that this path serves."""
    form = problem.format
    is_one_row = len(form.layout) == 1 and len(form.spots) == len(form.roles)
    is_plain = problem.steps == KNIGHT and problem.size and min(problem.size) > 3
    is_free = "{case}" not in problem.answer and not (problem.allows or problem.to_far_corner)
    is_free &= not (problem.opening or problem.holes or problem.start or problem.goal)
    is_free &= not problem.convention.apart
    fits = is_plain and is_free and problem.cases.kind != "fixed"
    return form.spots if fits and is_one_row and problem.question.answer == "distance" else None


def _line_pattern(problem: Problem, size: tuple[int, int], spots: list[Spot]) -> str | None:
    convention, is_small = problem.convention, size[0] * size[1] <= _REPEATS_LIKELY
    ranks, files = convention.ordered(size)
    last_rank = convention.base + ranks - 1
    if convention.style == "pair" and (is_small or problem.answer == "{answer}"):
        square = "[0-9]++ [0-9]++"
    elif convention.style == "letters" and files <= 26 and last_rank <= 9:
        square = f"[a-{letters(files - 1)}][{convention.base}-{last_rank}]"
    else:
        return None
    return " ".join([square] * len(spots)) + "\n"


def bulk_answers(problem: Problem, text: str) -> Work[Bulk | None]:
    """The cases with their outputs, or None if this path does not apply."""
    spots, size = _spots(problem), problem.size
    pattern = spots and size and _line_pattern(problem, size, spots)
    if not (spots and size and pattern) or re.fullmatch(pattern, problem.cases.sentinel + "\n"):
        return None
    text = text.replace("\r\n", "\n").replace(" \n", "\n").rstrip() + "\n"
    first = re.compile("(?m)^" + pattern).search(text, 0, _BATCH)
    if not first or not text[: first.start()].replace("\n", "").isprintable():
        return None
    run = re.compile(f"(?:{pattern})++").match(text, first.start()) or first
    head, body, tail = text[: run.start()], run[0], text[run.end() :]
    top = head.count("\n") + 1
    frame = yield from _frame(problem, head, first[0], tail, range(top, top + body.count("\n")))
    if not frame:
        return None
    cases = BulkCases(problem, spots, body, frame.length)
    answers = yield from _answers(cases, size)
    if answers is None:
        return None
    return Bulk(cases, range(top, top + frame.length), answers, frame.warnings, frame.asides)


def _frame(problem: Problem, head: str, first: str, tail: str, run: range) -> Work[_Frame | None]:
    """How many lines of the `run` are cases, if only a count or an end line is data besides."""
    framing, asides = problem.cases, []
    before, after, line = head.split(), tail.split(None, 8), 1
    if not re.fullmatch(r"(?:[0-9]+\n)?", head) or tail.strip() not in ("", framing.sentinel):
        # A clean input needs none of these patterns, which take long to compile.
        from horsepath.notation.pasted import read_pasted

        pasted = yield from read_pasted(head + first + tail)
        if (run.start, first.rstrip()) not in pasted.lines[:2]:
            return None
        before = [text for number, text in pasted.lines if number < run.start]
        after = [text for number, text in pasted.lines if number > run.start]
        line, asides = pasted.lines[0].number, pasted.warnings
        for note in asides:
            note.line = note.line and note.line + (len(run) - 1) * (note.line > run.start)
    if framing.kind == "until":
        is_whole = not before and after == [framing.sentinel] * bool(framing.sentinel)
        return _Frame(len(run), [], asides) if is_whole else None
    if after or len(before) != 1 or not re.fullmatch("[1-9][0-9]{0,9}", before[0]):
        return None
    count, warnings = int(before[0]), []
    if framing.most and count > framing.most:
        warnings.append(Note("above_judge", line, name="T", value=count, limit=framing.most))
    if count < len(run):
        warnings.append(Note("beyond_count", run[count], count=count))
    return _Frame(count, warnings, asides) if framing.fewest <= count <= len(run) else None


def _answers(cases: BulkCases, size: tuple[int, int]) -> Work[list[str] | None]:
    """Batch by batch, so that it yields; on a small board, each different line once."""
    problem, known = cases.problem, dict[str, str]()
    is_small = size[0] * size[1] <= _REPEATS_LIKELY or problem.convention.style == "letters"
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
    problem = cases.problem
    if not batch:
        return []
    is_pair = problem.convention.style == "pair"
    if is_pair and (distances := _measured(problem, size, cases.spots, batch)) is None:
        return None
    if is_pair and problem.answer == "{answer}":
        return [f"{moves}" for moves in distances or ()]
    measure, each_case = ruler(*size), map(cases.case, batch.split("\n"))
    return [problem.worded(f"{measure(*case.start, *case.goal)}", case, 0) for case in each_case]


def _measured(
    problem: Problem, size: tuple[int, int], spots: list[Spot], batch: str
) -> Iterable[int | None] | None:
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
