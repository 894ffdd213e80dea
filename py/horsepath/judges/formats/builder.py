"""A case while it is being read or generated."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.judges.case import Case, End
from horsepath.notation.squares import Convention
from horsepath.pieces import Step

__all__ = ["CaseBuilder", "CaseDefaults", "ListRole"]

ListRole = Literal["holes", "walls", "goals", "horses", "squares"]
"""What a list holds. "walls" block legs and cannot be captured; "squares" are someone's tour."""


class CaseDefaults(NamedTuple):
    """The values of a case that do not come from the input. `Problem` explains the fields."""

    convention: Convention
    size: tuple[int, int] | None
    steps: tuple[Step, ...]
    origin: int
    to_far_corner: bool
    needs: tuple[End, ...]
    holes: tuple[Square, ...] = ()
    start: Square | None = None
    goal: Square | None = None
    moves: int = 0
    modulus: int = 0

    @property
    def base(self) -> int:
        """What the first row is called, or the centre of a board with no edges."""
        return self.convention.base + self.origin


@lru_cache(maxsize=1024)
def _empty_board(rows: int, cols: int, steps: tuple[Step, ...]) -> Board:
    return Board(rows, cols, steps=steps)


class CaseBuilder:
    """Collects the values of one case, as each part of the layout reads or generates them."""

    def __init__(self, defaults: CaseDefaults) -> None:
        self.defaults = defaults
        self.rows, self.cols = defaults.size or (0, 0)
        self.steps, self.moves, self.modulus = defaults.steps, defaults.moves, defaults.modulus
        self.spots: dict[str, Square] = {}
        self.lines: dict[str, int] = {}  # on which each of the spots was read
        self.lists: dict[ListRole, list[Square]] = {}
        self.budgets: list[int] = []
        self.counts: dict[str, int] = {}
        """How long each list is said to be, and how many "cases" there are."""
        self.skipped: tuple[tuple[str, str], ...] = ()
        self.postponed: tuple[Callable[[CaseBuilder], None], ...] = ()
        """Functions that place the squares which were read before the board's size was known."""

    def copy(self) -> CaseBuilder:
        """Return a copy, so that each case can begin with the values that all share."""
        builder = CaseBuilder(self.defaults)
        for name, value in vars(self).items():
            setattr(builder, name, value.copy() if isinstance(value, dict | list) else value)
        return builder

    def case(self) -> Case:
        """The finished case, or an `InputError` if its start or goal cannot be stood on."""
        for read in self.postponed:
            read(self)
        defaults, lists, spots = self.defaults, self.lists, self.spots
        board = _empty_board(self.rows, self.cols, self.steps)
        walls = lists.get("walls", ())
        if holes := [*defaults.holes, *lists.get("holes", ()), *walls]:
            board = board.replace(holes=holes, pieces=walls)
        home = defaults.origin, defaults.origin
        corner = (self.rows - 1, self.cols - 1) if defaults.to_far_corner else home
        for role, fixed in ("start", defaults.start), ("goal", defaults.goal):
            if fixed and role not in spots:
                spots[role] = board.square(fixed, role)
        start, goal = spots.get("start", home), spots.get("goal", corner)
        horses = lists.get("horses", [])
        if holes:
            ends = [(role, start if role == "start" else goal) for role in defaults.needs]
            for role, square in [*ends, *(("start", horse) for horse in horses)]:
                if square in board.holes:
                    line = self.lines.get(role)
                    raise InputError("on_blocked", line, role=Note(role), square=square)
        listed = lists.get("squares") or lists.get("goals") or horses
        squares = (spots["horse"],) if "horse" in spots else tuple(listed)
        budgets = tuple(self.budgets)
        return Case(board, start, goal, squares, budgets, self.moves, self.modulus, self.skipped)
