"""A table's steps as changes to the board, for Watch to play."""

from __future__ import annotations

from array import array
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from horsepath.board import Board, Square, Window
from horsepath.errors import Note
from horsepath.programs.tracing.placing import Placed
from horsepath.programs.tracing.tables import UNBOUNDED, Block, Table, TableStep, Value
from horsepath.work import Work, time_to_yield

__all__ = ["MOST_STEPS", "Playback", "playback_of"]

MOST_STEPS = 20_000

_MOST_FILLED = 10_000_000  # spots, which the page fills again each time that it seeks backwards
_REACH = 2  # A write that is farther from the board than this is drawn at this distance.
_MOST_OUTSIDE = 400
_CHARACTERS = {0, *range(32, 127)}

_Change = tuple[int, int, int]
_integers = partial(array, "i")


@dataclass
class Playback:
    """One table's steps. Those before `first` belong to earlier cases.

    A spot is a square of the window, row by row, or after those an entry of `outside`. A value is
    an index into the rising `texts`, or -1 if it is unset. Each three numbers of `changes` give the
    spots from one up to another a value. The fields from `ends` on have an entry for each step.
    """

    title: str
    holds: str
    is_queue: bool
    first: int
    texts: list[str]
    fault: tuple[int, Note] | None = None
    """The first step that cannot be right, and why."""
    remarks: list[Note] = field(default_factory=list)
    outside: list[Square] = field(default_factory=list)
    changes: array[int] = field(default_factory=_integers)
    ends: array[int] = field(default_factory=_integers)
    """The length of `changes` after the step."""
    blanks: array[int] = field(default_factory=_integers)
    """The value that is not drawn, because a fill gave it to most squares."""
    spots: array[int] = field(default_factory=_integers)
    """The spot of a write, and otherwise -1."""
    lines: array[int] = field(default_factory=_integers)
    kinds: list[str] = field(default_factory=list)
    """The kind of the `TableStep` or, for a write, perhaps "off_board" or "outside_array"."""
    captions: list[str] = field(default_factory=list)
    """`d[3][4] = 1` for a write, the value of a fill if it has only one, or the sides of `new`."""


def playback_of(placed: Placed, window: Window, board: Board) -> Work[Playback]:
    """Returns the playback of `placed`, in `window` on `board`. A long one is cut short."""
    table, steps, area = placed.table, placed.table.steps[:MOST_STEPS], window.area
    values = sorted({b.value for step in steps for b in step.blocks if b.value is not None})
    numbers: dict[Value, int] = {None: -1} | {value: at for at, value in enumerate(values)}
    variable = steps[0].site.variable
    is_text = bool(variable and "char" in variable.type) and _CHARACTERS.issuperset(values)
    texts = {value: _text(value, is_text) for value in [*values, None]}
    holds = placed.meaning.holds if placed.meaning else "visits" if table.is_queue else ""
    playback = Playback(table.title, holds, table.is_queue, 0, [*texts.values()][:-1])
    outside: dict[Square, int] = {}
    sides, blank, is_untouched, filled = (UNBOUNDED, UNBOUNDED), -1, False, 0
    for at, step in enumerate(steps):
        kind, spot, changes = str(step.kind), -1, list[_Change]()
        for block in step.blocks[kind == "write" :]:  # In Python, one write may change other cells.
            changes += _changes(block, numbers[block.value], placed, window)
            if time_to_yield():
                yield None
        if kind == "write":
            square, number = placed.placement.square(step.cell), numbers[step.value]
            kind = _kind_of_write(step, sides, square in board)
            # An earlier case may have had a larger board, so what it wrote outside is not drawn.
            spot = _spot(square, window, outside, may_add=at >= table.first)
            # A search may begin by writing the very 0 that stands for "not yet". To be drawn, it
            # gets another number, which the page reduces modulo the number of texts.
            number += len(values) if is_untouched and number == blank >= 0 else 0
            changes += [(spot, spot + 1, number)] if spot >= 0 else []
            is_untouched = False
        else:
            counts = Counter[int]()
            for begin, end, number in changes:
                counts[number] += end - begin if number >= 0 else 0
            if kind == "new":
                sides, changes = step.sides, [(0, area, -1), *changes]
            if kind == "new" or 2 * max(counts.values(), default=0) > area:
                blank, is_untouched = max(+counts, key=counts.__getitem__, default=-1), True
                changes.append((area, area + _MOST_OUTSIDE, -1))
            filled += sum(end - begin for begin, end, _ in changes)
        playback.changes.extend(number for change in changes for number in change)
        playback.ends.append(len(playback.changes))
        playback.blanks.append(blank)
        playback.spots.append(spot)
        playback.lines.append(step.site.line)
        playback.kinds.append(kind)
        playback.captions.append(_caption(table, step, texts))
        if filled > _MOST_FILLED:
            break
        if time_to_yield():
            yield None
    playback.first, playback.outside = min(table.first, len(playback.lines)), [*outside]
    return playback


def _text(value: Value, is_text: bool) -> str:
    if is_text and isinstance(value, int) and value:
        return f"'{chr(value)}'"
    return f"{value:g}" if isinstance(value, float) else str(value)


def _caption(table: Table, step: TableStep, texts: dict[Value, str]) -> str:
    if step.kind == "write":
        cell = table.cell_text(step.cell)
        return cell if table.is_queue else f"{cell} = {texts[step.value]}"
    if step.kind == "new":
        return "" if table.is_flat or UNBOUNDED in step.sides else "{}×{}".format(*step.sides)
    values = {block.value for block in step.blocks}
    return texts[values.pop()] if len(values) == 1 else ""


def _kind_of_write(step: TableStep, sides: Square, is_on_board: bool) -> str:
    if all(0 <= at < side or side == UNBOUNDED for at, side in zip(step.cell, sides, strict=True)):
        return "write" if is_on_board else "off_board"
    return "outside_array"


def _spot(square: Square, window: Window, outside: dict[Square, int], may_add: bool) -> int:
    """Returns where `square` is drawn, or -1. `outside` has the spots beside the window so far."""
    (row, col), (rows, cols) = window.local(square), window.size
    if window.holds(square):
        return row * cols + col
    near = max(-_REACH, min(row, rows - 1 + _REACH)), max(-_REACH, min(col, cols - 1 + _REACH))
    if may_add and len(outside) < _MOST_OUTSIDE:
        outside.setdefault(near, rows * cols + len(outside))
    return outside.get(near, -1)


def _changes(block: Block, number: int, placed: Placed, window: Window) -> list[_Change]:
    """Returns a change for each row of `block`, as far as it is in `window`."""
    corners = block[:2], (block.row + block.rows - 1, block.col + block.cols - 1)
    local = (window.local(placed.placement.square(corner)) for corner in corners)
    (top, bottom), (left, right) = map(sorted, zip(*local, strict=True))
    rows, cols = window.size
    begin, end = max(left, 0), min(right + 1, cols)
    shown = range(max(top, 0), min(bottom + 1, rows)) if begin < end else ()
    return [(row * cols + begin, row * cols + end, number) for row in shown]
