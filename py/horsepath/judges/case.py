"""One question of a judge's input, in the solver's own terms, and how to draw it."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from horsepath.board import Board, Square

__all__ = ["Case", "Picture"]


class Case(NamedTuple):
    """`squares` are any further ones that the input names, such as a tour or several horses."""

    board: Board
    start: Square = (0, 0)
    goal: Square = (0, 0)
    squares: tuple[Square, ...] = ()
    budgets: tuple[int, ...] = ()
    """How many moves each of several horses may make."""


class Picture(NamedTuple):
    """What to draw for a case. `cells` has a number for each square; those below `first` hide."""

    board: Board
    start: Square | None = None
    goal: Square | None = None
    route: Sequence[Square] = ()
    cells: array[int] | None = None
    first: int = 0
    is_tour: bool = False
    horses: Sequence[Square] = ()
    marked: Sequence[Square] = ()
    stray: Sequence[Square] = ()
    """A route that is not legal, and may leave the board."""
    fault: int | None = None
    """The position in `route` that a bad move arrives at."""
