"""A long sequence of squares, held as its start and one byte a move."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice, pairwise
from operator import eq
from typing import overload

from horsepath.board import Board, Square
from horsepath.pieces import Step
from horsepath.work import Work, finish

_STRIDE = 512  # moves between the checkpoints: squares that are cached to make indexing quick


def encode_moves(squares: Iterable[Square], steps: Sequence[Step]) -> bytes:
    """Each move along `squares` as the position of its step in `steps`."""
    code = {step: position for position, step in enumerate(steps)}
    return bytes(code[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(squares))


def rows_of(cells: array[int], cols: int, first: int = 0) -> Iterator[list[int | None]]:
    """Yields the rows of a flat buffer, with None for each number below `first`."""
    for begin in range(0, len(cells), cols):
        yield [None if cell < first else cell for cell in cells[begin : begin + cols]]


class Path(Sequence[Square]):
    """Squares in order. It equals any sequence of the same squares.

    Moves do not depend on where they are made, so long paths are built by joining and repeating
    short byte strings, and sixteen million squares take 16 MB instead of 2 GB of tuples.

    >>> Path((0, 0), [(1, 2), (2, 1)], bytes([0, 1])) == [(0, 0), (1, 2), (3, 3)]
    True
    """

    def __init__(self, start: Square, steps: Sequence[Step], moves: bytes) -> None:
        self.start = start
        self.steps = tuple(steps)
        self.moves = moves
        self._checkpoints = [start]

    def __len__(self) -> int:
        return len(self.moves) + 1

    def __iter__(self) -> Iterator[Square]:
        return zip(self._along(1, 0), self._along(0, 1), strict=True)

    def indices(self, cols: int) -> Iterator[int]:
        """Each square as `row * cols + col`."""
        return self._along(cols, 1)

    def _along(self, per_row: int, per_col: int) -> Iterator[int]:
        offsets = [dr * per_row + dc * per_col for dr, dc in self.steps]
        first = self.start[0] * per_row + self.start[1] * per_col
        return accumulate(map(offsets.__getitem__, self.moves), initial=first)

    def _after(self, square: Square, begin: int, end: int) -> Square:
        row, col = square
        for code, (dr, dc) in enumerate(self.steps):
            times = self.moves.count(code, begin, end)
            row, col = row + dr * times, col + dc * times
        return row, col

    @overload
    def __getitem__(self, at: int) -> Square: ...
    @overload
    def __getitem__(self, at: slice) -> list[Square]: ...
    def __getitem__(self, at: int | slice) -> Square | list[Square]:
        if isinstance(at, slice):
            begin, end, stride = at.indices(len(self))
            if stride == 1 and begin < end:
                return list(Path(self[begin], self.steps, self.moves[begin : end - 1]))
            return [self[each] for each in range(begin, end, stride)]
        at = range(len(self))[at]
        checkpoints = self._checkpoints
        while len(checkpoints) <= at // _STRIDE:
            end = len(checkpoints) * _STRIDE
            checkpoints.append(self._after(checkpoints[-1], end - _STRIDE, end))
        return self._after(checkpoints[at // _STRIDE], at - at % _STRIDE, at)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and all(map(eq, self, other))

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        shown = ", ".join(map(str, self[:4]))
        rest = f", ... {len(self):,} squares" if len(self) > 4 else ""
        return f"<{type(self).__name__} {shown}{rest}>"


class Tour(Path):
    """The squares of a tour of `board`, in order. A closed one does not repeat its start."""

    def __init__(self, board: Board, start: Square, steps: Sequence[Step], moves: bytes) -> None:
        super().__init__(start, steps, moves)
        self.board = board

    @classmethod
    def through(cls, board: Board, squares: Sequence[Square]) -> Tour:
        """The tour that visits `squares`, which must follow one another by the board's steps."""
        return cls(board, squares[0], board.steps, encode_moves(squares, board.steps))

    @property
    def closed(self) -> bool:
        """Whether one more move leads back to the start."""
        return len(self) >= 3 and self.start in self.board.moves(self[-1])

    def numbering(self, first: int = 1) -> Work[array[int]]:
        """The visit number of each square, row after row, or `first - 1` if it has none."""
        numbers = array("i", [first - 1]) * self.board.area
        visits = enumerate(self.indices(self.board.cols), first)
        for begin in range(0, len(self), 50_000):
            for number, at in islice(visits, 50_000):
                numbers[at] = number
            yield begin / len(self)
        return numbers

    def grid(self, first: int = 1) -> list[list[int | None]]:
        """The visit numbers as rows, counted from `first`, with None on squares left out."""
        return list(rows_of(finish(self.numbering(first)), self.board.cols, first))
