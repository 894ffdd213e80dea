"""The board, and the only place that knows what a legal move is."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import compress, repeat
from typing import Any, NamedTuple, NoReturn

from horsepath.errors import InputError, Note
from horsepath.pieces import HORSE, KNIGHT, Piece, Step, at_least, whole_pair

Square = tuple[int, int]
"""(row, col), counted from 0."""

MAX_SIDE = 10**18
MAX_SQUARES = 16_000_000
_MANY_HOLES = 2000


def _listed(squares: Iterable[Square]) -> Collection[Square]:
    if not hasattr(squares, "__iter__"):
        raise InputError("bad_square", value=repr(squares))
    return squares if isinstance(squares, list | tuple | frozenset) else tuple(squares)


class Board:
    """An immutable rectangle, with the steps that are made on it.

    A hole cannot be landed on, and blocks nothing. A piece bars the steps whose leg it stands on;
    a route may end on it, but never goes on from it. A square that is both is a friendly piece.

    >>> Board(10, 9, pieces=[(0, 1)]).moves((0, 0))
    [(2, 1)]
    """

    rows: int
    cols: int
    pieces: frozenset[Square]
    mover: Piece
    """The piece that moves. If only steps were given, its 1×2 steps have the horse's legs."""
    steps: tuple[Step, ...]
    legs: bool
    """Whether pieces block legs. Without this rule they can only be captured."""
    is_plain: bool
    """Whether it is empty and has the knight's steps, so that formulas apply."""
    hole_mask: bytes | None
    """One byte for each square, 1 for a hole. It replaces a slow set of many holes."""

    def __init__(
        self,
        rows: int,
        cols: int,
        *,
        holes: Iterable[Square] = (),
        pieces: Iterable[Square] = (),
        steps: Iterable[Step] = KNIGHT,
        legs: bool = True,
    ) -> None:
        put = super().__setattr__
        put("rows", at_least(1, rows, "bad_size"))
        put("cols", at_least(1, cols, "bad_size"))
        if max(self.rows, self.cols) > MAX_SIDE:
            raise InputError("side_limit")
        holes = _listed(holes)
        put("hole_mask", self._mask_of(holes))
        if self.hole_mask is None:
            put("holes", self._checked_squares(holes, "hole"))
        put("pieces", self._checked_squares(_listed(pieces), "piece"))
        if not isinstance(steps, Piece):
            steps = HORSE if steps is KNIGHT else Piece(steps)
        put("mover", steps)
        put("steps", steps.steps)
        put("legs", bool(legs))
        is_knight = steps is HORSE or set(self.steps) == set(KNIGHT)
        put("is_plain", is_knight and not holes and not self.pieces)

    def _checked_squares(self, squares: Collection[Square], role: str) -> frozenset[Square]:
        rows, cols = self.rows, self.cols
        with suppress(TypeError, ValueError):  # Valid pairs are checked without a call for each.
            if all(
                type(r) is int is type(c) and 0 <= r < rows and 0 <= c < cols for r, c in squares
            ):
                return frozenset(squares)
        return frozenset(self.square(square, role) for square in squares)

    def _mask_of(self, holes: Collection[Square]) -> bytes | None:
        """The `hole_mask`, or None if there are few holes or one of them is invalid."""
        count = len(holes)
        if count < max(_MANY_HOLES, self.rows) or self.area > min(MAX_SQUARES, 500 * count):
            return None
        rows = [bytearray(self.cols) for _ in range(self.rows)]
        try:
            for row, col in holes:  # Indexing checks the types and the upper bounds.
                if row < 0 or col < 0:
                    return None
                rows[row][col] = 1
        except (IndexError, TypeError, ValueError):
            return None
        return b"".join(rows)

    @cached_property
    def holes(self) -> frozenset[Square]:
        """The squares that cannot be landed on. With a `hole_mask`, this is built on first use."""
        indices = compress(range(self.area), self.hole_mask or b"")
        return frozenset(map(divmod, indices, repeat(self.cols)))

    @classmethod
    def xiangqi(cls) -> Board:
        """The empty xiangqi board: ten ranks of nine points."""
        return cls(10, 9)

    @classmethod
    def chess(cls) -> Board:
        """The empty chess board."""
        return cls(8, 8)

    def replace(self, **changes: Any) -> Board:
        """A copy of this board with the given constructor arguments changed."""
        return Board(**self._arguments() | changes)

    def with_holes(self, squares: Collection[Square]) -> Board:
        """The board with `squares` as further holes."""
        return self.replace(holes=[*self.holes, *squares]) if squares else self

    def lift(self, start: Square) -> Board:
        """The board without a piece on `start`, since that piece is the moving horse itself."""
        start = start[0], start[1]
        return self.replace(pieces=self.pieces - {start}) if start in self.pieces else self

    @property
    def is_reversible(self) -> bool:
        """Whether every move can also be made backwards. Any piece might block just one way."""
        return not self.pieces and all((-dr, -dc) in self.steps for dr, dc in self.steps)

    @property
    def area(self) -> int:
        """The number of squares, holes and pieces included."""
        return self.rows * self.cols

    @property
    def free_area(self) -> int:
        """The number of squares that a tour visits."""
        return self.area - len(self.holes | self.pieces)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.rows and 0 <= square[1] < self.cols

    def is_free(self, square: Square) -> bool:
        """Whether `square` is on the board and holds neither a hole nor a piece."""
        square = square[0], square[1]
        return square in self and square not in self.holes and square not in self.pieces

    def free_squares(self) -> Iterator[Square]:
        """The squares that a tour visits, row by row."""
        blocked = self.holes | self.pieces
        squares = ((row, col) for row in range(self.rows) for col in range(self.cols))
        return (square for square in squares if square not in blocked)

    def square(self, value: Any, role: str = "square") -> Square:
        """Validates `value` as a square of this board. An `InputError` calls it by its `role`."""
        square = whole_pair(value, "bad_square")
        if square not in self:
            last = self.rows - 1, self.cols - 1
            raise InputError("off_board", role=Note(role), square=square, first=(0, 0), last=last)
        return square

    def standing(self, value: Any, role: str) -> Square:
        """Validates `value` as a square of this board that is not a hole."""
        square = self.square(value, role)
        mask = self.hole_mask
        if mask[square[0] * self.cols + square[1]] if mask else square in self.holes:
            code = "on_own_piece" if square in self.pieces else "on_hole"
            raise InputError(code, role=Note(role), square=square)
        return square

    def require_searchable(self, limit: int = MAX_SQUARES) -> None:
        """Refuses a board that is too large to be mapped, searched or toured."""
        if self.area > limit:
            raise InputError("area_limit", rows=self.rows, cols=self.cols, limit=limit)

    def blocker(self, square: Square, step: Step) -> Square | None:
        """The piece that stands on the leg of `step` from `square`, if one does."""
        if self.legs and (leg := self.mover.legs.get(step)):
            point = square[0] + leg[0], square[1] + leg[1]
            if point in self.pieces:
                return point
        return None

    def moves(self, square: Square) -> list[Square]:
        """The squares one legal move away, captures included, in the order of the steps."""
        row, col = square
        if (row, col) in self.pieces:
            return []
        rows, cols, holes = self.rows, self.cols, self.holes
        steps = self.steps
        if self.pieces:
            steps = tuple(step for step in steps if not self.blocker(square, step))
        targets = [(row + dr, col + dc) for dr, dc in steps]
        return [t for t in targets if 0 <= t[0] < rows and 0 <= t[1] < cols and t not in holes]

    def barred(self, square: Square) -> list[tuple[Square, Square]]:
        """The moves from `square` that only a blocked leg forbids, as (target, piece)."""
        row, col = square
        blockers = {(row + dr, col + dc): self.blocker(square, (dr, dc)) for dr, dc in self.steps}
        return [(t, by) for t, by in blockers.items() if by and t in self and t not in self.holes]

    def objection(self, square: Square, target: Square) -> Note | None:
        """Why the horse cannot move from `square` to `target`, or None if it can."""
        square, target = (square[0], square[1]), (target[0], target[1])
        step = target[0] - square[0], target[1] - square[1]
        if target not in self:
            return Note("lands_off_board", target=target)
        if step not in self.steps:
            return Note("not_a_move", square=square, target=target)
        if target in self.holes:
            code = "lands_on_piece" if target in self.pieces else "lands_on_hole"
            return Note(code, target=target)
        if square in self.pieces:
            return Note("goes_on_from_piece", square=square)
        if piece := self.blocker(square, step):
            return Note("leg_barred", square=square, target=target, piece=piece)
        return None

    def _arguments(self) -> dict[str, Any]:
        values = self.rows, self.cols, self.holes, self.pieces, self.mover, self.legs
        return dict(zip(("rows", "cols", "holes", "pieces", "steps", "legs"), values, strict=True))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash(tuple(self._arguments().values()))

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("a Board is immutable; use replace()")

    __delattr__ = __setattr__

    def __repr__(self) -> str:
        parts = [f"{self.rows}, {self.cols}"]
        parts += [f"holes={sorted(self.holes)}"] if self.holes else []
        parts += [f"pieces={sorted(self.pieces)}"] if self.pieces else []
        if self.mover != HORSE:
            parts.append(f"steps={self.mover if self.mover.eyes else self.steps}")
        parts += [] if self.legs else ["legs=False"]
        return f"Board({', '.join(parts)})"


class Window(NamedTuple):
    """A rectangular part of a board, given by its first and last row and column."""

    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def around(cls, squares: Iterable[Square], margin: int, board: Board) -> Window:
        """The part of `board` that holds `squares` and a `margin` on each side of them."""
        rows, cols = zip(*squares, strict=True)
        top, left = max(0, min(rows) - margin), max(0, min(cols) - margin)
        bottom, right = max(rows) + margin, max(cols) + margin
        return cls(top, left, min(bottom, board.rows - 1), min(right, board.cols - 1))

    @property
    def size(self) -> tuple[int, int]:
        return self.bottom - self.top + 1, self.right - self.left + 1

    @property
    def area(self) -> int:
        return self.size[0] * self.size[1]

    def holds(self, square: Square) -> bool:
        return self.top <= square[0] <= self.bottom and self.left <= square[1] <= self.right

    def local(self, square: Square) -> Square:
        """`square` counted from the window's own corner."""
        return square[0] - self.top, square[1] - self.left

    def require_searchable(self) -> None:
        rows, cols = self.size
        if self.area > MAX_SQUARES:
            raise InputError("window_limit", rows=rows, cols=cols, limit=MAX_SQUARES)

    def cut_from(self, board: Board) -> Board:
        """This part of `board`, as a board of its own."""
        holes = map(self.local, filter(self.holds, board.holes))
        pieces = map(self.local, filter(self.holds, board.pieces))
        return board.replace(rows=self.size[0], cols=self.size[1], holes=holes, pieces=pieces)
