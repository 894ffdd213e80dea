"""Finding a program's table of moves, with the place of each number in it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from horsepath.pieces import Step
from horsepath.programs.source.tree import Node, Tree

_LONGEST_STEP = 9


class MoveTable(NamedTuple):
    """`pairs` has each move's two numbers, and `wanted` the right moves on the same axes."""

    pairs: list[tuple[Node, Node]]
    wanted: set[Step]

    @property
    def steps(self) -> list[Step]:
        return [(first.integer() or 0, second.integer() or 0) for first, second in self.pairs]

    @property
    def foreign(self) -> list[Step]:
        """The moves that the piece does not have. A (0,0) only pads the table."""
        return sorted({*self.steps} - self.wanted - {(0, 0)})

    @property
    def lacking(self) -> list[Step]:
        """The piece's moves that are not in it."""
        return sorted(self.wanted - {*self.steps})


def move_table(tree: Tree, steps: Sequence[Step]) -> MoveTable | None:
    """Returns the table that is most like `steps`, if it has at least half of them.

    Its rows may be our columns, and a recurrence lists the squares that a move comes from.
    """
    ways = [{(sign * dr, sign * dc) for dr, dc in steps} for sign in (1, -1)]
    ways += [{(dc, dr) for dr, dc in way} for way in ways]
    tables = [MoveTable(pairs, way) for pairs in _pairings(tree) for way in ways]
    best = min(tables, key=lambda each: (len(each.lacking), len(each.foreign)), default=None)
    is_like = best and 2 * len(best.lacking) <= len(steps) <= len(best.pairs) + 1
    return best if is_like else None


def _pairings(tree: Tree) -> Iterator[list[tuple[Node, Node]]]:
    """Yields each list of small numbers read as pairs, and each two lists read side by side."""
    lists = [each.find("number_literal") for each in tree.find("initializer_list")]
    small = [
        numbers
        for numbers in lists
        if len(numbers) > 3 and all(abs(each.integer() or 0) <= _LONGEST_STEP for each in numbers)
    ]
    for numbers in small:
        yield [*zip(numbers[::2], numbers[1::2], strict=False)]
    for first, second in pairwise(small):
        if len(first) == len(second):
            yield [*zip(first, second, strict=True)]
