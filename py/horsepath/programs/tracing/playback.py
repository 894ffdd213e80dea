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

__all__ = ["MOST_STEPS", "Playback", "Window", "playback_of"]

KINDS = ("write", "fill", "new", "off_board", "outside_array")
"""What a step is. The last two are writes."""

MOST_STEPS = 20_000

_MOST_CHANGES = 3_000_000
_REACH = 2  # a write that is farther from the board than this is drawn at this distance
_MOST_OUTSIDE = 400
_CHARACTERS = {0, *range(32, 127)}


class Window(NamedTuple):
    """The part of the board that is drawn."""

    top: int
    left: int
    rows: int
    cols: int

    def spot(self, square: Square) -> Square:
        """Where `square` is drawn, which is outside if it is not in the window."""
        row, col = square[0] - self.top, square[1] - self.left
        return (
            max(-_REACH, min(row, self.rows - 1 + _REACH)),
            max(-_REACH, min(col, self.cols - 1 + _REACH)),
        )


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
    """Of a write, else -1."""
    captions: list[str]
    """`d[3][4] = 1` for a write, the value of a fill if it has only one, the sides of `new`."""
    blanks: array[int]
    """What the blank squares hold, or -1 if they have not been set."""


def playback_of(
    placed: Placed, first: int, window: Window, board: Window, is_of_characters: bool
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
        spot = screen.spot_of(step)
        for changed, value in screen.changes(step):
            before, after = shown.get(changed, -1), numbers[value]
            if before != after:
                shown[changed] = after
                playback.changes.extend((changed, before, after))
            if time_to_yield():
                yield None
        playback.ends.append(len(playback.changes) // 3)
        playback.kinds.append(KINDS.index(screen.kind_of(step)))
        playback.lines.append(step.site.line)
        playback.spots.append(spot)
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
    if placed.table.is_queue:
        return placed.table.written(step.cell)
    if step.kind == "write":
        return f"{placed.table.written(step.cell)} = {_text(step.value, is_text)}"
    if step.kind == "new":
        rows, cols = step.blocks[0][2:4]
        return "" if placed.table.is_flat or rows == UNBOUNDED else f"{rows}×{cols}"
    values = {block.value for block in step.blocks}
    return _text(values.pop(), is_text) if len(values) == 1 else ""


class _Screen:
    """Keeps what the squares hold. The value that a fill gives to most of them is left blank."""

    def __init__(self, placed: Placed, window: Window, board: Window) -> None:
        self._placement, self._window, self._board = placed.placement, window, board
        self._values: list[Value] = [None] * (window.rows * window.cols)
        self._sides = UNBOUNDED, UNBOUNDED
        self._is_untouched = True
        self.blank: Value = None
        self.outside: dict[Square, int] = {}
        self.sees_outside = True
        self.effort = 0

    def spot_of(self, step: Step) -> int:
        """Where a write is drawn, or -1."""
        return self._spot(step.cell) if step.kind == "write" else -1

    def _spot(self, index: Square) -> int:
        row, col = spot = self._window.spot(self._placement.square(index))
        if 0 <= row < self._window.rows and 0 <= col < self._window.cols:
            return row * self._window.cols + col
        if self.sees_outside and len(self.outside) < _MOST_OUTSIDE:
            self.outside.setdefault(spot, len(self._values) + len(self.outside))
        return self.outside.get(spot, -1)

    def kind_of(self, step: Step) -> str:
        """One of KINDS."""
        if step.kind != "write":
            return step.kind
        sides = zip(step.cell, self._sides, strict=True)
        if not all(0 <= at < side or side == UNBOUNDED for at, side in sides):
            return "outside_array"
        row, col = self._placement.square(step.cell)
        return (
            "write" if 0 <= row < self._board.rows and 0 <= col < self._board.cols else "off_board"
        )

    def changes(self, step: Step) -> Iterator[tuple[int, Value]]:
        """The spots that `step` may change, with what they show then."""
        return self._written(step) if step.kind == "write" else self._filled(step)

    def _written(self, step: Step) -> Iterator[tuple[int, Value]]:
        for block in step.blocks:
            if (spot := self._spot(block[:2])) >= 0:
                is_outside = spot >= len(self._values)
                if not is_outside:
                    self._values[spot] = block.value
                # A search may begin by writing the very 0 that stands for "not yet".
                is_erased = block.value == self.blank and not self._is_untouched
                is_new_outside = is_outside and self.blank is None
                yield spot, None if is_erased and not is_new_outside else block.value
        self._is_untouched = False

    def _filled(self, step: Step) -> Iterator[tuple[int, Value]]:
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
        """The spots of `block` that are in the window, a row at a time."""
        top, left, rows, cols = self._window
        far = block.row + block.rows - 1, block.col + block.cols - 1
        (r0, r1), (c0, c1) = map(
            sorted, zip(*map(self._placement.square, (block[:2], far)), strict=True)
        )
        begin, end = max(c0 - left, 0), min(c1 - left + 1, cols)
        for row in range(max(r0 - top, 0), min(r1 - top + 1, rows)) if begin < end else ():
            yield row * cols + begin, row * cols + end
