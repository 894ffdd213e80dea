"""The squares on which the horse can stand after k moves, where k may be huge.

The set of squares is one integer with a bit for each, so a move costs a few shifts. Each set
follows from the one before, so they must repeat, and the remaining moves are then skipped.
"""

from collections.abc import Iterable
from typing import NamedTuple

from horsepath.board import Board, Square, Window
from horsepath.routes.edgeless import window_within
from horsepath.work import Work

__all__ = ["Frontier", "frontier_after"]


class Frontier(NamedTuple):
    """Squares of a `window`, as `bits` in rows of `width`."""

    window: Window
    width: int
    bits: int

    def holds(self, square: Square) -> bool:
        """Whether `square` is one of them."""
        row, col = self.window.local(square)
        return self.window.holds(square) and bool(self.bits >> (row * self.width + col) & 1)


def _all_but(squares: Iterable[Square], board: Board, width: int) -> int:
    """The bits of the squares of `board`, without those of `squares`."""
    digits = bytearray(b"1" * board.cols + b"0" * (width - board.cols)) * board.rows
    for row, col in filter(board.__contains__, squares):
        digits[row * width + col] = ord("0")
    return int(digits[::-1], 2)


def frontier_after(board: Board, start: Square, moves: int, *, or_fewer: bool) -> Work[Frontier]:
    """Where a route of exactly `moves` moves from `start` can end; with `or_fewer`, of at most."""
    window = window_within(board, board.standing(start, "start"), moves)
    window.require_searchable()
    board, (row, col) = window.cut_from(board.lift(start)), window.local(start)
    steps = [(dr, dc) for dr, dc in board.steps if abs(dr) < board.rows and abs(dc) < board.cols]
    width = board.cols + max((abs(dc) for _, dc in steps), default=0)  # no step wraps round
    free, movers = _all_but(board.holes, board, width), {}
    for step in steps:
        leg = board.mover.legs.get(step) if board.legs else None
        barred = [(r - leg[0], c - leg[1]) for r, c in board.pieces] if leg else []
        movers[step[0] * width + step[1]] = _all_but([*board.pieces, *barred], board, width)
        yield None
    bits = 1 << (row * width + col)
    saved, saved_at, made = bits, 0, 0  # Brent's method compares with the set at a power of two.
    while made < moves:
        after = bits if or_fewer else 0
        for shift, allowed in movers.items():
            after |= (bits & allowed) << shift if shift > 0 else (bits & allowed) >> -shift
        bits, made = after & free, made + 1
        if bits == saved:
            moves = made + (moves - made) % (made - saved_at)
        elif made >= 2 * saved_at:
            saved, saved_at = bits, made
        yield None
    return Frontier(window, width, bits)
