"""A case while it is being read or made up."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.judges.case import Case, End
from horsepath.notation.squares import Convention
from horsepath.pieces import Step

__all__ = ["Draft", "Ground", "ListRole"]

ListRole = Literal["holes", "walls", "goals", "horses", "squares"]
"""What the squares of a list are. Walls are pieces that block legs and cannot be captured, and
plain "squares" are someone's tour."""


class Ground(NamedTuple):
    """What a problem settles before any input is read. `Problem` explains the fields."""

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

    def read_otherwise(self, base: int | None = None, swap: bool = False) -> Ground:
        """The same counted from another `base`, or with its axes the other way round."""
        convention = self.convention._replace(
            base=self.convention.base if base is None else base - self.origin,
            col_first=self.convention.col_first != swap,
        )
        return self._replace(convention=convention)


@lru_cache(maxsize=1024)
def _empty_board(rows: int, cols: int, steps: tuple[Step, ...]) -> Board:
    return Board(rows, cols, steps=steps)


class Draft:
    """The parts of a problem's layout fill it in turn."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self.rows, self.cols = ground.size or (0, 0)
        self.steps, self.moves, self.modulus = ground.steps, ground.moves, ground.modulus
        self.spots: dict[str, Square] = {}
        self.lines: dict[str, int] = {}
        self.lists: dict[ListRole, list[Square]] = {}
        self.budgets: list[int] = []
        self.counts: dict[str, int] = {}
        """How long each list is said to be, and how many "cases" there are."""
        self.asides: tuple[tuple[str, str], ...] = ()
        self.postponed: tuple[Callable[[Draft], None], ...] = ()
        """The reading of squares that came before the board's size."""

    def continued(self) -> Draft:
        """A new draft that begins with what this one holds: what all cases share."""
        draft = Draft.__new__(Draft)
        vars(draft).update(vars(self))
        draft.spots, draft.lines, draft.counts = {**self.spots}, {**self.lines}, {**self.counts}
        draft.lists = {role: [*squares] for role, squares in self.lists.items()}
        draft.budgets = [*self.budgets]
        return draft

    def case(self) -> Case:
        """The finished case, or an `InputError` if its start or goal cannot be stood on."""
        for read in self.postponed:
            read(self)
        ground, lists, spots = self.ground, self.lists, self.spots
        board = _empty_board(self.rows, self.cols, self.steps)
        walls = lists.get("walls", ())
        if holes := [*ground.holes, *lists.get("holes", ()), *walls]:
            board = board.replace(holes=holes, pieces=walls)
        home = ground.origin, ground.origin
        corner = (self.rows - 1, self.cols - 1) if ground.to_far_corner else home
        start = spots.get("start") or (
            board.square(ground.start, "start") if ground.start else home
        )
        goal = spots.get("goal") or (board.square(ground.goal, "goal") if ground.goal else corner)
        horses = lists.get("horses", [])
        if holes:
            ends = [(role, start if role == "start" else goal) for role in ground.needs]
            for role, square in [*ends, *(("start", horse) for horse in horses)]:
                if square in board.holes:
                    line = self.lines.get(role)
                    raise InputError("on_blocked", line, role=Note(role), square=square)
        listed = lists.get("squares") or lists.get("goals") or horses
        squares = (spots["horse"],) if "horse" in spots else tuple(listed)
        budgets = tuple(self.budgets)
        return Case(board, start, goal, squares, budgets, self.moves, self.modulus, self.asides)
