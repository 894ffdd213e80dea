"""A fast path for many knight's distances on one empty board, with one case on each line.

One pattern finds the run of clean lines, and its numbers are taken column by column, with no object
made for a case. The text around the run is read as any paste is. An input with an error is left to
the reader, which words all errors.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import repeat
from typing import Any

from horsepath.board import Board
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem, Solution
from horsepath.notation.pasted import read_pasted
from horsepath.notation.squares import letters
from horsepath.notation.text import MAX_BYTES
from horsepath.pieces import KNIGHT
from horsepath.routes.formula import ruler
from horsepath.work import Work

_BATCH = 65_536  # characters
_REPEATS_LIKELY = 260  # squares: on a board this small, a long input repeats its lines


class BulkCases(Sequence[Case]):
    """The first `length` lines of `body` as cases, each made when it is asked for."""

    def __init__(self, problem: Problem, board: Board, body: str, length: int) -> None:
        self.problem, self.board, self.body, self.length = problem, board, body, length
        self.spots = problem.spots

    @cached_property
    def _lines(self) -> list[str]:
        return self.body.split("\n", self.length)[: self.length]

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, at: Any) -> Any:
        lines = self._lines[at]
        return list(map(self._case, lines)) if isinstance(at, slice) else self._case(lines)

    def _case(self, line: str) -> Case:
        convention, home = self.problem.convention, (self.problem.origin, self.problem.origin)
        ends, values = {"start": home, "goal": home}, iter(line.split())
        for spot, value in zip(self.spots, values, strict=True):
            square = convention.from_letters(value)
            ends[spot.role] = square or convention.from_pair(int(value), int(next(values)))
        return Case(self.board, ends["start"], ends["goal"])

    def answers(self) -> Work[list[str]]:
        """Answers batch by batch; on a small board, each different line only once."""
        known: dict[str, str] = {}
        answers: list[str] = []
        for batch in re.finditer(rf"(?s)(.{{0,{_BATCH}}}.*?)\n", self.body):
            if self.board.area > _REPEATS_LIKELY:
                answers += self._printed(batch[1])
            else:
                lines = batch[1].split("\n")
                if new := list(set(lines).difference(known)):
                    known.update(zip(new, self._printed("\n".join(new)), strict=True))
                answers += map(known.__getitem__, lines)
            yield len(answers) / self.length
        del answers[self.length :]
        return answers

    def _printed(self, batch: str) -> list[str]:
        """Returns the outputs for these lines. Raises ValueError if a number is past a limit."""
        problem, size = self.problem, (self.board.rows, self.board.cols)
        if problem.convention.style == "pair":
            sides = problem.convention.ordered(size)
            columns = self._columns(batch, sides)
            if problem.answer == "{answer}":
                # The knight's distance is the same in both directions, and with both axes swapped.
                columns += [repeat(problem.base)] * (4 - len(columns))
                distances = map(ruler(*sides, problem.convention.base), *columns)
                return [f"{moves}" for moves in distances]
        measure, cases = ruler(*size), map(self._case, batch.split("\n"))
        return [problem.worded(f"{measure(*case.start, *case.goal)}", case, 0) for case in cases]

    def _columns(self, batch: str, sides: tuple[int, int]) -> list[Iterable[int]]:
        convention, width = self.problem.convention, 2 * len(self.spots)
        numbers = list(map(int, batch.encode().split()))  # Bytes split and convert faster.
        columns: list[Iterable[int]] = [numbers[at::width] for at in range(width)]
        for at, column in enumerate(columns):
            spot, least, most = self.spots[at // 2], min(column), max(column)
            is_on_board = convention.base <= least and most < convention.base + sides[at % 2]
            if not (is_on_board and (spot.high is None or spot.low <= least <= most <= spot.high)):
                raise ValueError
        return columns


def _line_pattern(problem: Problem, rows: int, cols: int) -> str | None:
    """Returns the pattern of a case's line, or None if this path cannot serve `problem`."""
    convention = problem.convention
    is_one_line = len(problem.layout) == 1 and problem.roles <= {"start", "goal"}
    is_plain = min(rows, cols) > 3 and problem.steps == KNIGHT and not problem.holes
    is_many = problem.question.answer == "distance" and problem.cases.kind != "fixed"
    has_other_ends = problem.start or problem.goal or problem.to_far_corner
    has_extras = problem.opening or problem.allows or convention.apart or "{case}" in problem.answer
    if not (is_one_line and is_plain and is_many) or has_other_ends or has_extras:
        return None
    ranks, files = convention.ordered((rows, cols))
    last_rank, is_small = convention.base + ranks - 1, rows * cols <= _REPEATS_LIKELY
    if convention.style == "pair" and (is_small or problem.answer == "{answer}"):
        square = "[0-9]++ [0-9]++"
    elif convention.style == "letters" and files <= 26 and last_rank <= 9:
        square = f"[a-{letters(files - 1)}][{convention.base}-{last_rank}]"
    else:
        return None
    return " ".join([square] * len(problem.spots)) + "\n"


def solve_in_bulk(problem: Problem, text: str) -> Work[Solution | None]:
    """Solves `text`, with the paste's warnings first. Returns None if this path does not apply."""
    size = problem.size or (0, 0)
    pattern = _line_pattern(problem, *size)
    if not pattern or re.fullmatch(pattern, problem.cases.sentinel + "\n"):
        return None
    text = text.replace("\r\n", "\n").replace(" \n", "\n").rstrip() + "\n"
    first = re.compile("(?m)^" + pattern).search(text, 0, _BATCH)
    if not first or not text[: first.start()].replace("\n", "").isprintable():
        return None
    run = re.compile(f"(?:{pattern})++").match(text, first.start()) or first
    framed = yield from _framed(problem, text[: run.start()], run[0], text[run.end() :])
    if not framed:
        return None
    lines, warnings = framed
    cases = BulkCases(problem, Board(*size), run[0], len(lines))
    try:
        answers = yield from cases.answers()
    except ValueError:
        return None
    is_worded = problem.answer != "{answer}" or problem.between
    is_too_long = is_worded and sum(map(len, answers)) + len(answers) > MAX_BYTES
    return None if is_too_long else Solution(problem, cases, lines, answers, warnings)


def _framed(
    problem: Problem, head: str, body: str, tail: str
) -> Work[tuple[range, list[Note]] | None]:
    """Returns the cases' lines and warnings, if only a count or an end line is around `body`."""
    framing, top, length = problem.cases, head.count("\n") + 1, body.count("\n")
    first = body[: body.index("\n")]
    lines, warnings, _ = yield from read_pasted(f"{head}{first}\n{tail}")
    if (top, first) not in lines[:2]:
        return None
    for note in warnings:
        if note.line and note.line > top:
            note.line += length - 1
    before = [text for number, text in lines if number < top]
    after = [text for number, text in lines if number > top]
    if framing.kind != "count":
        is_clean = not before and after == [framing.sentinel] * bool(framing.sentinel)
        return (range(top, top + length), warnings) if is_clean else None
    if after or not before or not re.fullmatch("[1-9][0-9]{0,9}", before[0]):
        return None
    count, most = int(before[0]), framing.most
    if most and count > most:
        warnings.append(Note("above_judge", lines[0].number, name="T", value=count, limit=most))
    if count < length:
        warnings.append(Note("beyond_count", top + count, count=count))
    return (range(top, top + count), warnings) if count <= length else None
