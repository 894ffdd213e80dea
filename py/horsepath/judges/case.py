"""One case of a judge's input, in the solver's own terms."""

from collections.abc import Sequence
from typing import NamedTuple

from horsepath.board import Board, Square


class Case(NamedTuple):
    """One case. `squares` are any others that it lists: a tour, several horses or goals."""

    board: Board
    start: Square = (0, 0)
    goal: Square = (0, 0)
    squares: tuple[Square, ...] = ()
    budgets: tuple[int, ...] = ()
    """How many moves each of several horses may make."""
    moves: int = 0
    """The k of a question about exactly k moves, or at most k."""
    modulus: int = 0
    """What a count is reduced by, unless it is 0."""
    skipped: tuple[tuple[str, str], ...] = ()
    """The values that have no bearing on the answer, each with its name."""
    total: int = 1
    """How many cases its input has. This is set only while the lines above them are written."""

    def listed(self, role: str) -> Sequence[Square]:
        """Returns the squares that a list with this role holds."""
        board = self.board
        if role in ("holes", "pieces"):
            return sorted(board.pieces if role == "pieces" else board.holes - board.pieces)
        return self.squares
