"""A piece: the steps that it makes, and the legs that can bar them."""

from collections.abc import Iterable, Iterator
from operator import index
from typing import Any

from horsepath.errors import InputError

Step = tuple[int, int]
"""(rows, columns) moved."""

MAX_STEPS = 256  # a path keeps each of its moves in one byte


def whole(value: Any) -> int | None:
    """`value` as an int if it is an integer of any kind, such as NumPy's; otherwise None."""
    try:
        return None if isinstance(value, bool) else index(value)
    except TypeError:
        return None


def at_least(lowest: int, value: Any, code: str) -> int:
    """`value` as an int of `lowest` or more, or the `InputError` with this `code`."""
    number = whole(value)
    if number is None or number < lowest:
        raise InputError(code, value=repr(value) if number is None else number)
    return number


def whole_pair(value: Any, code: str) -> tuple[int, int]:
    """`value` as two ints, or the `InputError` with this `code`."""
    try:
        first, second = map(whole, value)
    except (TypeError, ValueError):
        first = second = None
    if first is None or second is None:
        raise InputError(code, value=repr(value))
    return first, second


def whole_pairs(values: Any, code: str) -> list[tuple[int, int]]:
    """Each of `values` as two ints, or the `InputError` with this `code`."""
    if not isinstance(values, Iterable):
        raise InputError(code, value=repr(values))
    return [whole_pair(value, code) for value in values]


def leaper(a: int, b: int) -> tuple[Step, ...]:
    """The steps of a piece that leaps `a` one way and `b` the other, clockwise from the top.

    >>> leaper(2, 2)
    ((-2, 2), (2, 2), (2, -2), (-2, -2))
    """
    a, b = sorted(map(abs, whole_pair((a, b), "bad_step")))
    if b == 0:
        raise InputError("zero_step")
    ring = (-b, a), (-a, b), (a, b), (b, a), (b, -a), (a, -b), (-a, -b), (-b, -a)
    return tuple(dict.fromkeys(ring))


KNIGHT = leaper(1, 2)
_ELEPHANT = leaper(2, 2)
NAMED_STEPS: dict[str, tuple[Step, ...]] = {
    "knight": KNIGHT,
    "rightward": tuple(step for step in KNIGHT if step[1] > 0),
    "knight+elephant": KNIGHT + _ELEPHANT,
    "camel": leaper(1, 3),
    "zebra": leaper(2, 3),
    "giraffe": leaper(1, 4),
}


class Piece:
    """Steps in order. `legs` maps each step that can be blocked to the offset of its blocker.

    A 1×2 step has the horse's leg (蹩马腿). With `eyes`, a 2×2 step has the elephant's (塞象眼).

    >>> Piece([(1, 2), (2, 2), (0, 3)], eyes=True).legs
    {(1, 2): (0, 1), (2, 2): (1, 1)}
    """

    __slots__ = ("eyes", "legs", "reach", "steps")

    def __init__(self, steps: Iterable[Step], *, eyes: bool = False) -> None:
        self.steps = tuple(dict.fromkeys(whole_pairs(steps, "bad_step")))
        if (0, 0) in self.steps:
            raise InputError("zero_step")
        if not 0 < len(self.steps) <= MAX_STEPS:
            raise InputError("step_count", limit=MAX_STEPS)
        self.reach = max(max(map(abs, step)) for step in self.steps)  # in rows or in columns
        self.eyes = eyes and any(step in _ELEPHANT for step in self.steps)
        blockable = KNIGHT + _ELEPHANT if eyes else KNIGHT
        # A leg or an eye lies halfway along its step, rounded towards the start.
        self.legs = {s: (int(s[0] / 2), int(s[1] / 2)) for s in self.steps if s in blockable}

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Piece) and (self.steps, self.eyes) == (other.steps, other.eyes)

    def __hash__(self) -> int:
        return hash(self.steps)

    def __repr__(self) -> str:
        return f"Piece({self.steps}{', eyes=True' * self.eyes})"


HORSE = Piece(KNIGHT)
