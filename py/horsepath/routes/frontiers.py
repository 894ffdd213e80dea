"""The squares on which the horse can stand after k moves, where k may be huge.

The set of squares is one integer with a bit for each, so a move costs a few shifts. Each set
follows from the one before, so they must repeat, and the remaining moves are then skipped.
"""

from typing import NamedTuple

from horsepath.board import Board, Square, Window
from horsepath.routes.edgeless import window_within
from horsepath.routes.search import Lattice, as_bits, shifted
from horsepath.work import Work


class Frontier(NamedTuple):
    """Some squares of a `window`, as `bits` that its `lattice` numbers."""

    window: Window
    lattice: Lattice
    bits: int

    def holds(self, square: Square) -> bool:
        index = self.lattice.index(self.window.local(square))
        return self.window.holds(square) and bool(self.bits >> index & 1)


def frontier_after(board: Board, start: Square, moves: int, *, or_fewer: bool) -> Work[Frontier]:
    """Where a route of exactly `moves` moves from `start` can end; with `or_fewer`, of at most."""
    window = window_within(board, board.standing(start, "start"), moves)
    window.require_searchable()
    lattice = Lattice(window.cut_from(board.lift(start)))
    free = as_bits((yield from lattice.landings()))
    vacant = as_bits((yield from lattice.pieces())) ^ ((1 << lattice.size) - 1)
    movers: dict[int, int] = {}  # the squares from which each step can be made
    for leg, offsets in lattice.offsets_by_leg().items():
        movers |= dict.fromkeys(offsets, vacant & shifted(vacant, -leg))
    bits = 1 << lattice.index(window.local(start))
    saved, saved_at, made = bits, 0, 0  # Brent's method compares with the set at a power of two.
    while made < moves:
        after = bits if or_fewer else 0
        for offset, allowed in movers.items():
            after |= shifted(bits & allowed, offset)
        bits, made = after & free, made + 1
        if bits == saved:
            moves = made + (moves - made) % (made - saved_at)
        elif made >= 2 * saved_at:
            saved, saved_at = bits, made
        yield None
    return Frontier(window, lattice, bits)
