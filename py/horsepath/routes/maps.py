"""The distance from one square to every other."""

from __future__ import annotations

from array import array
from collections.abc import Iterator

from horsepath.board import MAX_SQUARES, Board, Square

__all__ = ["UNREACHABLE", "DistanceMap"]

UNREACHABLE = -1


class DistanceMap:
    """`m[row, col]` is the fewest moves from `start`, or None where there is no route.

    `cells` is the one flat buffer behind it, row after row, with -1 for no route.
    """

    def __init__(self, board: Board, start: Square, cells: array[int]) -> None:
        self.board = board
        self.start = start
        self.cells = cells

    def __getitem__(self, square: Square) -> int | None:
        return self.at(*self.board.square(square))

    def at(self, row: int, col: int) -> int | None:
        """`self[row, col]` for a square that is known to be on the board."""
        moves = self.cells[row * self.board.cols + col]
        return None if moves == UNREACHABLE else moves

    def __iter__(self) -> Iterator[list[int | None]]:
        """The rows, from row 0."""
        for begin in range(0, len(self.cells), self.board.cols):
            row = self.cells[begin : begin + self.board.cols]
            yield [None if moves == UNREACHABLE else moves for moves in row]

    def farthest(self, limit: int = MAX_SQUARES) -> tuple[int, list[Square]]:
        """The greatest distance, and up to `limit` squares that lie at it, row by row."""
        most, squares, at = max(self.cells), [], -1
        for _ in range(min(self.cells.count(most), limit)):
            at = self.cells.index(most, at + 1)
            squares.append(divmod(at, self.board.cols))
        return most, squares

    def reachable(self) -> int:
        """How many squares can be reached, the start aside."""
        return len(self.cells) - self.cells.count(UNREACHABLE) - 1

    def unreachable(self) -> int:
        """How many squares cannot be reached, holes aside."""
        return self.cells.count(UNREACHABLE) - len(self.board.holes)

    def __repr__(self) -> str:
        return f"<DistanceMap {self.board.rows}×{self.board.cols} from {self.start}>"
