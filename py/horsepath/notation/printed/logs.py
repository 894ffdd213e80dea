"""Printouts that name a square more than once: tables of moves, and logs of a search."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from horsepath.board import Board, Square
from horsepath.errors import InputError
from horsepath.notation.printed.grids import counts_on
from horsepath.notation.printed.lines import Printed, Reading
from horsepath.notation.printed.lists import spelt_squares, wording_of
from horsepath.notation.squares import Convention

__all__ = ["repeating_readings"]

Entry = tuple[Printed, list[Square]]
"""A line, and the squares that it names."""


def repeating_readings(
    lines: Sequence[Printed], board: Board, convention: Convention
) -> Iterator[Reading]:
    """The moves of a table; the tour that a log ends with; or the error that a log is unclear."""
    for entries in _entries(lines, convention):
        entries = [entry for entry in entries if entry[1]]
        if table := _table(entries):
            squares = [table[0][1][0], *(named[-1] for _, named in table)]
            weight = len(set(squares)) + (len(squares) - board.free_area in (0, 1))
            yield Reading("table", [line for line, _ in table], weight, squares=squares)
        elif _is_log(entries, lines, board):
            yield _log_reading(entries, board)


def _entries(lines: Sequence[Printed], convention: Convention) -> Iterator[list[Entry]]:
    """The squares of each line, in each way in which they may be written."""
    for steps in spelt_squares(lines, convention):
        yield [(line, [square for _, square in steps[line.number]]) for line in lines]
    numbered = [(line, line.numbers()) for line in lines]
    for skips_first in True, False:  # A step number may stand before the squares, or after them.
        paired = ((line, each[len(each) % 2 * skips_first :]) for line, each in numbered)
        yield [(line, [*map(convention.from_pair, each[::2], each[1::2])]) for line, each in paired]


def _table(entries: list[Entry]) -> list[Entry]:
    """The lines that each give one move, however often, if each goes on from the one before."""
    rows = [(line, named) for line, named in entries if len(set(named)) == 2]
    rows = [(line, list(dict.fromkeys(named))) for line, named in rows]
    is_chain = all(before[1] == after[0] for (_, before), (_, after) in pairwise(rows))
    return rows if is_chain and len(rows) > max(2, len(entries) // 2) else []


def _is_log(entries: list[Entry], lines: Sequence[Printed], board: Board) -> bool:
    """Whether all squares are named, some again, and the text shows that it is no plain list.

    Other words among the visits show that, and so do step numbers that go back.
    """
    named = [square for _, squares in entries for square in squares]
    if len(named) <= board.free_area or sum(map(board.is_free, set(named))) < board.free_area:
        return False
    if len(named) % board.free_area == 0 and len({wording_of(line) for line, _ in entries}) == 1:
        return False  # These are several tours, one below the other.
    first, last = entries[0][0].number, entries[-1][0].number
    wordings = {wording_of(line) for line in lines if first < line.number < last}
    steps = [line.numbers()[0] for line, _ in entries[1:] if len(line.numbers()) % 2]
    goes_back = len(steps) == len(entries) - 1 and any(a >= b for a, b in pairwise(steps))
    return len(wordings) > 1 or (goes_back and not counts_on(steps))


def _log_reading(entries: list[Entry], board: Board) -> Reading:
    """A square that is visited again was undone meanwhile, so only its last visit counts."""
    lines, squares = [line for line, _ in entries], board.free_area
    visits: dict[Square, None] = {}
    named = [square for _, each in entries for square in each if board.is_free(square)]
    for square in named:
        visits.pop(square, None)
        visits[square] = None
        moves = pairwise(reversed(visits))
        if len(visits) == squares and not any(board.objection(a, b) for b, a in moves):
            return Reading("log", lines, squares + 1, squares=list(visits))
    error = InputError("unclear_log", lines[0].number, count=len(named), want=squares)
    return Reading("log", lines, squares, error=error)
