"""The tables of moves in a text, which may be a whole program with other arrays about."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from horsepath.errors import InputError
from horsepath.notation.steps.source import Numbers, Source
from horsepath.pieces import KNIGHT, Step

__all__ = ["Table", "tables_in"]

_MOST_LISTS = 2000


class Table(NamedTuple):
    """Pairs in the order in which they are written, from this `line` on."""

    steps: tuple[Step, ...]
    line: int

    @property
    def is_knights(self) -> bool:
        """Whether it has all but two of the knight's steps, or else only steps of the knight."""
        hits = len(set(self.steps).intersection(KNIGHT))
        return hits >= len(KNIGHT) - 2 or hits == len(self.steps) > 2


def tables_in(text: str) -> list[Table]:
    """The different tables that could be meant: any of the knight's, or else all."""
    source = Source(text)
    lists = [each for _, each in zip(range(_MOST_LISTS), source.lists(), strict=False)]
    assigned = [array for array in source.assigned() if len(array.values) > 1][:_MOST_LISTS]
    offsets = list(_of_offsets(source, loosely=False))
    if not any(table.is_knights for table in offsets):
        offsets += [table for table in _of_offsets(source, loosely=True) if table.is_knights]
    is_bare = not (lists or assigned or offsets or re.search(r"\w ?\(|\{", source.code))
    if is_bare:
        lists = list(source.bare_lists())
    arrays = [each for each in lists if len(each.values) > 2] + assigned
    listed, unpaired = _of_arrays(source, arrays, is_bare)
    listed += _of_rows(source, lists)
    found = [table for table in listed + offsets if table.is_knights]
    if not found and len(unpaired) > 1:
        first, second = (len(array.values) for array in unpaired[:2])
        raise InputError("array_lengths", source.line_of(unpaired[1]), first=first, second=second)
    if not found and unpaired:
        raise InputError("array_count", count=len(arrays))
    if len(listed) > 1:  # among a program's other data, what repeats a step is no table of moves
        listed = [table for table in listed if len(set(table.steps)) == len(table.steps)]
    found = found or listed or [table for table in offsets if _is_all(table, source)]
    distinct = {table.steps: table for table in sorted(found, key=lambda table: -table.line)}
    return sorted(distinct.values(), key=lambda table: table.line)


def _table(source: Source, first: Numbers, pairs: Iterable[Sequence[int]]) -> Table:
    steps = tuple((pair[0], pair[1]) for pair in pairs)
    moving = tuple(step for step in steps if any(step))
    # An array that is indexed from 1, or is longer than it need be, is padded with (0,0).
    is_padded = len(moving) == len(KNIGHT) or (len(moving) == 4 and moving == steps[1:])
    return Table(moving if is_padded else steps, source.line_of(first))


def _is_all(table: Table, source: Source) -> bool:
    """Whether the text holds little else. A stray call such as `search(1, 1)` is no table."""
    return len(re.findall("[0-9]+", re.sub(r"\w\[\d+\]", "", source.code))) <= 3 * len(table.steps)


def _of_rows(source: Source, lists: list[Numbers]) -> Iterator[Table]:
    """Tables with a row for each move. Before or after it, a row may give the move's leg."""
    runs: list[list[Numbers]] = []
    for each in lists:
        last = runs[-1][-1] if runs else None
        if last and len(last.values) == len(each.values) and source.follows(last, each):
            runs[-1].append(each)
        else:
            runs.append([each])
    for run in runs:
        table, width = _table(source, run[0], (row.values for row in run)), len(run[0].values)
        is_plausible = width == 2 and (len(run) > 2 or _is_all(table, source))
        if width == 4 and not table.is_knights:
            table = _table(source, run[0], (row.values[2:] for row in run))
        if is_plausible or (width <= 4 and len(run) >= len(KNIGHT) and table.is_knights):
            yield table


def _of_arrays(
    source: Source, arrays: list[Numbers], is_bare: bool
) -> tuple[list[Table], list[Numbers]]:
    """Tables of two arrays, or of one without inner braces; and the arrays that are left."""
    tables, left = [], []
    for array in arrays:
        if table := _flat(source, array, is_alone=is_bare and len(arrays) == 1):
            tables.append(table)
        else:
            left.append(array)
    for must_be_knights in True, False:
        waiting, left = left, []
        for array in waiting:
            for other in left[-6:]:
                if len(other.values) == len(array.values):
                    table = _table(source, other, zip(other.values, array.values, strict=True))
                    is_row = len(array.values) <= 4 and _is_among_rows(source, other, array, arrays)
                    if not is_row and (table.is_knights or not must_be_knights):
                        tables.append(table)
                        left.remove(other)
                        break
            else:
                left.append(array)
    return tables, left


def _is_among_rows(source: Source, first: Numbers, second: Numbers, arrays: list[Numbers]) -> bool:
    """Whether two short lists are just rows of a longer table."""
    return len(arrays) >= len(KNIGHT) and source.follows(first, second)


def _flat(source: Source, array: Numbers, is_alone: bool) -> Table | None:
    values, half = array.values, len(array.values) // 2
    shape = re.search(r"\[(\w*)\]\[(\w+)\]=?$", source.before(array))
    if len(values) % 2:
        return None
    if shape and shape[1] == "2" != shape[2]:
        return _table(source, array, zip(values[:half], values[half:], strict=True))
    table = _table(source, array, zip(values[::2], values[1::2], strict=True))
    is_whole = half >= len(KNIGHT) and table.is_knights  # for dx alone looks like four moves
    return table if is_alone or is_whole or (shape and shape[2] == "2") else None


def _of_offsets(source: Source, loosely: bool) -> Iterator[Table]:
    for pairs in source.offsets(loosely):
        leaps = [pair for pair in pairs if tuple(pair.values) in KNIGHT]
        if len({tuple(pair.values) for pair in leaps}) == len(KNIGHT):
            pairs = leaps  # the others are the program's own arithmetic
        # A move is often named twice running: in a test, and in the call that follows.
        pairs = [next(same) for _, same in groupby(pairs, lambda pair: pair.values)]
        rounds = [pairs[at : at + len(KNIGHT)] for at in range(0, len(pairs), len(KNIGHT))]
        tables = [_table(source, each[0], (pair.values for pair in each)) for each in rounds[:50]]
        if all(set(table.steps) == set(KNIGHT) for table in tables):
            yield from tables
        else:
            table = _table(source, pairs[0], (pair.values for pair in pairs))
            is_long = len(pairs) > len(KNIGHT)
            yield table._replace(steps=tuple(dict.fromkeys(table.steps))) if is_long else table
