"""Random values for generating test cases."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from horsepath.board import MAX_SIDE, MAX_SQUARES, Board, Square
from horsepath.errors import InputError, NoTour
from horsepath.judges.formats.builder import CaseBuilder
from horsepath.work import Work

if TYPE_CHECKING:
    from random import Random

__all__ = ["RandomValues", "Scale"]

Scale = Literal["edge", "any", "largest"]
"""An edge case is small, and near the corners."""

_SMALL = 7
_WIDE = 1000
_LONGEST_TOUR = 2500  # squares
_NARROWED_FROM = 10  # Each unit of shortfall beyond this halves a wide range.
_SHORT_OFFSETS = [(0, 0), (1, 1), (1, 1), (0, 1), (2, 2), (1, 2), (0, 2), (0, 3)]


class RandomValues(NamedTuple):
    """Random values at one `scale`. The largest may be up to `shortfall` below their limits.

    The caller raises `shortfall` each time that a case turns out to be impractical.
    """

    random: Random
    scale: Scale
    shortfall: int
    is_promised: bool
    """Whether the judge promises more than its limits, which extreme cases would break."""

    def number(self, low: int, high: int) -> int:
        """A number within these limits. After many impractical cases, a wide range is narrowed."""
        if high - low > _WIDE:
            high = low + max(_SMALL, (high - low) >> max(0, self.shortfall - _NARROWED_FROM))
        if self.scale == "largest":
            return self.random.randint(max(low, high - self.shortfall), high)
        return self.random.randint(low, min(high, low + _SMALL) if self.scale == "edge" else high)

    def close_to(self, square: Square, builder: CaseBuilder) -> Square | None:
        """A square at one of the short distances that formulas get wrong, if it is on the board."""
        dr, dc = self.random.choice(_SHORT_OFFSETS)[:: self.random.choice((-1, 1))]
        near = [(square[0] + a * dr, square[1] + b * dc) for a in (-1, 1) for b in (-1, 1)]
        near = [s for s in near if 0 <= s[0] < builder.rows and 0 <= s[1] < builder.cols]
        return self.random.choice(near) if near else None

    def square(self, builder: CaseBuilder) -> Square:
        """A square of the board: mostly near a corner, unless the scale is "any"."""
        random, rows, cols = self.random, builder.rows, builder.cols
        if self.scale == "any" or random.random() < 0.2:
            reach = (_SMALL + 5, _SMALL + 5) if self.scale == "edge" else (rows, cols)
            return random.randrange(min(rows, reach[0])), random.randrange(min(cols, reach[1]))
        inset = [random.choice((0, 0, 0, 1, 2)) for _ in range(2)]
        row, col = (
            random.choice((min(by, side - 1), max(0, side - 1 - by)))
            for by, side in zip(inset, (rows, cols), strict=True)
        )
        return row, col

    def scattered(self, count: int, builder: CaseBuilder) -> list[Square]:
        """Up to `count` different squares on which nothing stands yet."""
        area, origin = builder.rows * builder.cols, builder.defaults.origin
        taken = {*builder.spots.values(), *builder.defaults.holes}
        if builder.rows == builder.cols == MAX_SIDE:  # Only squares near the others could matter.
            centres = [*builder.spots.values()] or [(origin, origin)]
            reach, random = 3 if self.scale == "edge" else 2 * _SMALL, self.random
            near = (
                (abs(row + random.randint(-reach, reach)), abs(col + random.randint(-reach, reach)))
                for row, col in random.choices(centres, k=count)
            )
            return sorted({square for square in near if max(square) < MAX_SIDE} - taken)
        if area > MAX_SQUARES:  # which may be more than a `range` can hold
            places = sorted({self.random.randrange(area) for _ in range(count)})
        else:
            places = self.random.sample(range(area), min(count, area))
        return [s for at in places if (s := divmod(at, builder.cols)) not in taken]

    def tour(self, builder: CaseBuilder, may_repeat: bool) -> Work[list[Square]]:
        """A random tour, which is sometimes made invalid on purpose."""
        from horsepath.tours.finding import tour_work

        random, board = self.random, Board(builder.rows, builder.cols)
        if board.area > _LONGEST_TOUR:
            raise InputError("list_too_long", count=board.area)
        start = (0, 0) if random.random() < 0.6 else self.square(builder)
        end = None if random.random() < 0.5 else self.square(builder)
        try:
            squares = list((yield from tour_work(board, start, end=end, seed=random.randrange(20))))
        except (InputError, NoTour):
            squares = random.sample(list(board.free_squares()), board.area)
        a, b = random.choices(range(len(squares)), k=2)
        match random.randrange(6):
            case 0:
                squares[a], squares[b] = squares[b], squares[a]
            case 1 if may_repeat:
                squares = squares[:2] * (board.area // 2)  # every move is legal, and it closes
        return squares
