"""A table's steps as changes to the board, which can be played forwards and back."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from horsepath.board import Square
from horsepath.programs.tracing.placing import Placed
from horsepath.programs.tracing.tables import UNBOUNDED, Block, Step, Value
from horsepath.work import Work, time_to_yield

__all__ = ["MOST_STEPS", "Playback", "Viewport", "playback_of"]

KINDS = ("write", "fill", "new", "off_board", "outside_array")
"""What a step is. The last two are writes."""

MOST_STEPS = 20_000

_MOST_CHANGES = 3_000_000
_REACH = 2  # a write that is farther from the board than this is drawn at this distance
_MOST_OUTSIDE = 400
_CHARACTERS = {0, *range(32, 127)}


class Viewport(NamedTuple):
    """The part of the board that is drawn."""

    top: int
    left: int
    rows: int
    cols: int


class Playback(NamedTuple):
    """A spot is a square of the window, row by row, or after those a position in `outside`.

    A value is a position in `texts`, which rise, or -1 where a square is left blank. Step `n` makes
    the changes from `ends[n]` up to `ends[n + 1]`; each is three numbers in `changes`: the spot,
    its value before and its value after. The other lists have an entry a step.
    """

    texts: list[str]
    outside: list[Square]
    changes: array[int]
    ends: array[int]
    kinds: array[int]
    lines: array[int]
    spots: array[int]
    """The spot of a write, and -1 for any other step."""
    captions: list[str]
    """`d[3][4] = 1` for a write, the value of a fill if it has only one, the sides of `new`."""
    blanks: array[int]
    """What the blank squares hold, or -1 if they have not been set."""


def playback_of(
    placed: Placed, first: int, window: Viewport, board: Viewport, is_of_characters: bool
) -> Work[Playback]:
    """Returns the playback of `placed`, in `window` on `board`. A long one is cut short.

    The steps before `first` may be for a larger board, so what they write outside is not shown.
    """
    screen = _Screen(placed, window, board)
    playback = Playback(
        texts=[],
        outside=[],
        changes=array("i"),
        ends=array("i", [0]),
        kinds=array("i"),
        lines=array("i"),
        spots=array("i"),
        captions=[],
        blanks=array("i"),
    )
    steps = placed.table.steps[:MOST_STEPS]
    values = sorted({b.value for step in steps for b in step.blocks if b.value is not None})
    numbers: dict[Value, int] = {None: -1} | {value: at for at, value in enumerate(values)}
    is_text = is_of_characters and all(value in _CHARACTERS for value in values)
    playback.texts.extend(_text(value, is_text) for value in values)
    shown: dict[int, int] = {}
    for at, step in enumerate(steps):
        screen.sees_outside = at >= first
        is_write = step.kind == "write"
        playback.spots.append(screen.spot(step.cell) if is_write else -1)
        for changed, value in screen.write(step) if is_write else screen.fill(step):
            before, after = shown.get(changed, -1), numbers[value]
            if before != after:
                shown[changed] = after
                playback.changes.extend((changed, before, after))
            if time_to_yield():
                yield None
        playback.ends.append(len(playback.changes) // 3)
        playback.kinds.append(KINDS.index(screen.kind_of_write(step) if is_write else step.kind))
        playback.lines.append(step.site.line)
        playback.captions.append(_caption(placed, step, is_text))
        playback.blanks.append(numbers[screen.blank])
        if screen.effort > _MOST_CHANGES:
            break
    playback.outside.extend(screen.outside)
    return playback


def _text(value: Value, is_text: bool) -> str:
    if is_text and isinstance(value, int) and value:
        return f"'{chr(value)}'"
    return f"{value:g}" if isinstance(value, float) else str(value)


def _caption(placed: Placed, step: Step, is_text: bool) -> str:
    if step.kind == "write":
        cell = placed.table.written(step.cell)
        return cell if placed.table.is_queue else f"{cell} = {_text(step.value, is_text)}"
    if step.kind == "new":
        rows, cols = step.blocks[0][2:4]
        return "" if placed.table.is_flat or rows == UNBOUNDED else f"{rows}×{cols}"
    values = {block.value for block in step.blocks}
    return _text(values.pop(), is_text) if len(values) == 1 else ""


class _Screen:
    """Keeps what the squares hold. The value that a fill gives to most of them is left blank."""

    def __init__(self, placed: Placed, window: Viewport, board: Viewport) -> None:
        self._placement, self._window, self._board = placed.placement, window, board
        self._values: list[Value] = [None] * (window.rows * window.cols)
        self._sides = UNBOUNDED, UNBOUNDED
        self._is_untouched = True
        self.blank: Value = None
        self.outside: dict[Square, int] = {}
        self.sees_outside = True
        self.effort = 0

    def spot(self, index: Square) -> int:
        """Returns where a cell is drawn, or -1."""
        (top, left, rows, cols), (row, col) = self._window, self._placement.square(index)
        row, col = row - top, col - left
        if 0 <= row < rows and 0 <= col < cols:
            return row * cols + col
        near = max(-_REACH, min(row, rows - 1 + _REACH)), max(-_REACH, min(col, cols - 1 + _REACH))
        if self.sees_outside and len(self.outside) < _MOST_OUTSIDE:
            self.outside.setdefault(near, len(self._values) + len(self.outside))
        return self.outside.get(near, -1)

    def kind_of_write(self, step: Step) -> str:
        """Returns one of KINDS."""
        sides = zip(step.cell, self._sides, strict=True)
        if not all(0 <= at < side or side == UNBOUNDED for at, side in sides):
            return "outside_array"
        row, col = self._placement.square(step.cell)
        is_on_board = 0 <= row < self._board.rows and 0 <= col < self._board.cols
        return "write" if is_on_board else "off_board"

    def write(self, step: Step) -> Iterator[tuple[int, Value]]:
        """Yields the spots that a write may change, with what they show then."""
        for block in step.blocks:
            if (spot := self.spot(block[:2])) >= 0:
                is_outside = spot >= len(self._values)
                if not is_outside:
                    self._values[spot] = block.value
                # A search may begin by writing the very 0 that stands for "not yet".
                is_erased = block.value == self.blank and not self._is_untouched
                is_new_outside = is_outside and self.blank is None
                yield spot, None if is_erased and not is_new_outside else block.value
        self._is_untouched = False

    def fill(self, step: Step) -> Iterator[tuple[int, Value]]:
        """Yields the spots that any other step may change, with what they show then."""
        if step.kind == "new":
            self._sides, self.blank = step.blocks[0][2:4], None
            self._values = [None] * len(self._values)
        spots, counts = [], Counter[Value]()
        for block in step.blocks:
            for begin, end in self._stretches(block):
                self._values[begin:end] = [block.value] * (end - begin)
                spots.append(range(begin, end))
                counts[block.value] += end - begin if block.value is not None else 0
        value, count = max(counts.items(), key=lambda item: item[1], default=(None, 0))
        if step.kind == "new" or 2 * count > len(self._values):
            self.blank, self._is_untouched = value if count else None, True
            spots = [range(len(self._values))]
            yield from ((spot, None) for spot in self.outside.values())
        for stretch in spots:
            self.effort += len(stretch)
            for spot in stretch:
                yield spot, None if self._values[spot] == self.blank else self._values[spot]

    def _stretches(self, block: Block) -> Iterator[tuple[int, int]]:
        """Yields the spots of `block` that are in the window, a row at a time."""
        top, left, rows, cols = self._window
        far = block.row + block.rows - 1, block.col + block.cols - 1
        corners = self._placement.square(block[:2]), self._placement.square(far)
        (r0, r1), (c0, c1) = map(sorted, zip(*corners, strict=True))
        begin, end = max(c0 - left, 0), min(c1 - left + 1, cols)
        for row in range(max(r0 - top, 0), min(r1 - top + 1, rows)) if begin < end else ():
            yield row * cols + begin, row * cols + end
