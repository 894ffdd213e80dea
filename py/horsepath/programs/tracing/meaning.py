"""What a table holds, and the first value in it that cannot be right."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import Note

__all__ = ["Meaning", "Write", "Wrong", "follows_mostly", "illegal"]

_SAMPLE, _LEAST_FOLLOWING = 200, 0.6


class Write(NamedTuple):
    """Step number `at` of a table gives `square` a whole number."""

    at: int
    square: Square
    value: int


class Wrong(NamedTuple):
    """A write that cannot be right, and why. With `missing`, it stands for one never made."""

    write: Write
    why: Note
    missing: Square | None = None


class Meaning(NamedTuple):
    """`base` is what the table has for the square that it begins on.

    `actual` is what it holds on the board, and `expected` what it should, where only one is right.
    """

    holds: Literal["distances", "tour", "counts"]
    base: int
    wrong: Wrong | None
    actual: Mapping[Square, int]
    expected: Mapping[Square, int]


def follows_mostly(follows: Sequence[bool]) -> bool:
    """Whether most of the first writes are each a move on from a number that is 1 less.

    Not all need be, so that a wrong move or two do not hide what the table holds.
    """
    sample = follows[:_SAMPLE]
    return sum(sample) >= _LEAST_FOLLOWING * len(sample)


def illegal(source: Square, write: Write, board: Board) -> Wrong | None:
    """Returns what is wrong, if the rules forbid the move from `source` to the square written."""
    if write.square not in board:
        return Wrong(write, Note("wrong_off_board", square=source))
    objection = board.objection(source, write.square)
    return Wrong(write, objection) if objection else None
