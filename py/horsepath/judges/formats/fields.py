"""The values that a line of a judge's input can hold: sizes, a leap, squares and other numbers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Literal

from horsepath.board import MAX_SIDE, Square
from horsepath.errors import InputError, Note
from horsepath.judges.case import Case
from horsepath.judges.formats.builder import CaseBuilder, ListRole
from horsepath.judges.formats.cursor import Cursor, Value
from horsepath.judges.formats.dice import RandomValues
from horsepath.notation.squares import Convention, letters
from horsepath.notation.text import integer
from horsepath.pieces import leaper

__all__ = ["Amount", "Count", "Field", "Leap", "Size", "Skipped", "Spot", "limited", "listed_in"]

Counted = ListRole | Literal["cases"]

_OTHER_SIDE = {"rows": "cols", "cols": "rows", "both": "both"}
# How far generated cases go, where a format states no limit:
_UNSTATED_SIDE = 30
_UNSTATED_REACH = 100  # on a board without edges
_UNSTATED_AMOUNT = {"moves": 10, "length": 10, "modulus": 10_000}
_UNSTATED_COUNT = 20
_LEAST_AMOUNT = {"moves": 0, "length": 1, "modulus": 1}


def limited(cursor: Cursor, value: Value, name: str, low: int, high: int | None) -> int:
    """The number in `value`, with a warning if the judge would not send it."""
    number = integer(value.word, value.line)
    if number < low:
        cursor.warn(Note("below_judge", value.line, name=name, value=number, limit=low))
    elif high is not None and number > high:
        cursor.warn(Note("above_judge", value.line, name=name, value=number, limit=high))
    return number


def listed_in(case: Case, role: ListRole) -> Sequence[Square]:
    """The squares of `case` that a list with this role holds."""
    board = case.board
    if role in ("holes", "walls"):
        return sorted(board.pieces if role == "walls" else board.holes - board.pieces)
    return case.squares


class Field:
    """One or two values on a line, with the statement's `name` for them and the judge's limits."""

    def __init__(self, name: str, role: str, low: int = 1, high: int | None = None) -> None:
        self.name, self.role, self.low, self.high = name, role, low, high

    def names(self, convention: Convention) -> list[str]:
        """A name for each of its values."""
        return self.name.split()

    def read(self, values: list[Value], cursor: Cursor, builder: CaseBuilder) -> None:
        """Store `values` in `builder`. Warnings go to `cursor`."""
        number = limited(cursor, values[0], self.name, self.low, self.high)
        self._store(number, builder, values[0].line)

    def _store(self, number: int, builder: CaseBuilder, line: int | None = None) -> None:
        raise NotImplementedError

    def write(self, case: Case, convention: Convention) -> str:
        """Its values for `case`."""
        raise NotImplementedError

    def generate(self, rng: RandomValues, builder: CaseBuilder) -> None:
        """Store random values that the judge could send."""
        raise NotImplementedError

    def _random(self, rng: RandomValues, unstated: int, least: int = 0) -> int:
        low = max(self.low, least)
        return rng.number(low, max(low, unstated if self.high is None else self.high))

    def switched(self, shift: int, swaps_sizes: bool) -> Field:
        """The field of a problem whose base has moved by `shift`, or whose sizes change places."""
        return self


class Size(Field):
    """The board's "rows", its "cols" or "both". With `is_last`, it is the largest coordinate."""

    def __init__(
        self, name: str, role: str, low: int = 1, high: int | None = None, is_last: bool = False
    ) -> None:
        super().__init__(name, role, low, high)
        self.is_last = is_last

    def _offset(self, convention: Convention) -> int:
        """The side minus the number that is written."""
        return 1 - convention.base if self.is_last else 0

    def _store(self, number: int, builder: CaseBuilder, line: int | None = None) -> None:
        side = number + self._offset(builder.defaults.convention)
        if side < 1:
            raise InputError("bad_size", line, value=side)
        if side > MAX_SIDE:
            raise InputError("side_limit", line)
        builder.rows = side if self.role != "cols" else builder.rows
        builder.cols = side if self.role != "rows" else builder.cols

    def write(self, case: Case, convention: Convention) -> str:
        side = case.board.cols if self.role == "cols" else case.board.rows
        return str(side - self._offset(convention))

    def generate(self, rng: RandomValues, builder: CaseBuilder) -> None:
        if not (builder.cols if self.role == "cols" else builder.rows):
            least = 1 - self._offset(builder.defaults.convention)
            self._store(max(least, self._random(rng, _UNSTATED_SIDE)), builder)

    def switched(self, shift: int, swaps_sizes: bool) -> Size:
        role = _OTHER_SIDE[self.role] if swaps_sizes else self.role
        shift = shift if self.is_last else 0
        high = None if self.high is None else self.high + shift
        return Size(self.name, role, self.low + shift, high, self.is_last)


class Amount(Field):
    """A number of "moves"; a route's "length" in squares, which is one more; or a "modulus"."""

    def _store(self, number: int, builder: CaseBuilder, line: int | None = None) -> None:
        if number < (least := _LEAST_AMOUNT[self.role]):
            raise InputError("too_small", line, name=self.name, value=number, least=least)
        if self.role == "modulus":
            builder.modulus = number
        else:
            builder.moves = number - (self.role == "length")

    def write(self, case: Case, convention: Convention) -> str:
        return str(case.modulus if self.role == "modulus" else case.moves + (self.role == "length"))

    def generate(self, rng: RandomValues, builder: CaseBuilder) -> None:
        number = self._random(rng, _UNSTATED_AMOUNT[self.role], _LEAST_AMOUNT[self.role])
        self._store(number, builder)


class Count(Field):
    """How long a later list is, or how many "cases" there are, where that shares its line."""

    def __init__(self, name: str, of: Counted, low: int = 0, high: int | None = None) -> None:
        super().__init__(name, "cases" if of == "cases" else "count", low, high)
        self.of = of

    def _store(self, number: int, builder: CaseBuilder, line: int | None = None) -> None:
        if number < 0:
            raise InputError("negative_count", line, value=number)
        builder.counts[self.of] = number

    def write(self, case: Case, convention: Convention) -> str:
        if self.of == "cases":
            return dict(case.skipped).get(self.name, "1")
        return str(len(listed_in(case, self.of)))

    def generate(self, rng: RandomValues, builder: CaseBuilder) -> None:
        self._store(self._random(rng, _UNSTATED_COUNT), builder)


class Skipped(Field):
    """Any word that has no bearing on the answer. Generated ones are numbers within the limits."""

    def read(self, values: list[Value], cursor: Cursor, builder: CaseBuilder) -> None:
        builder.skipped += ((self.name, values[0].word),)

    def write(self, case: Case, convention: Convention) -> str:
        return dict(case.skipped).get(self.name, str(self.low))

    def generate(self, rng: RandomValues, builder: CaseBuilder) -> None:
        builder.skipped += ((self.name, str(self._random(rng, self.low + 8, self.low))),)


class Leap(Field):
    """Two numbers a and b: the piece leaps a squares along one axis and b along the other."""

    def read(self, values: list[Value], cursor: Cursor, builder: CaseBuilder) -> None:
        named = zip(values, self.name.split(), strict=True)
        a, b = (limited(cursor, value, name, self.low, self.high) for value, name in named)
        if a == b == 0:
            raise InputError("zero_step", values[0].line)
        builder.steps = leaper(a, b)

    def write(self, case: Case, convention: Convention) -> str:
        return " ".join(map(str, sorted(map(abs, case.board.steps[0]))))

    def generate(self, rng: RandomValues, builder: CaseBuilder) -> None:
        most = self.high or self.low + 4
        most = min(most, self.low + rng.random.choice((1, 2, 3, 4, most)))
        builder.steps = leaper(*(rng.random.randint(self.low, most) for _ in range(2)))


class Spot(Field):
    """A square in the problem's convention, with what the statement calls its two numbers.

    Its role is "start" or "goal"; "corner", a goal that also sets the board's size; or "horse",
    which may stand beyond the board. `limits` are the judge's, if the board does not set them.
    """

    def __init__(self, role: str, name: str = "x y", limits: tuple[int, int] | None = None) -> None:
        super().__init__(name, role, *limits or (1, None))
        self.limits = limits

    def names(self, convention: Convention) -> list[str]:
        is_two = convention.style == "pair" or convention.apart
        return self.name.split() if is_two else [self.role]

    def read(self, values: list[Value], cursor: Cursor, builder: CaseBuilder) -> None:
        if (builder.rows and builder.cols) or self.role == "corner":
            self.put(self.square(values, cursor, builder), builder)
            builder.lines[self.role] = values[0].line
        else:
            builder.postponed += (partial(self.read, values, cursor),)

    def put(self, square: Square, builder: CaseBuilder) -> None:
        """Store `square` under this field's role."""
        if self.role == "corner":
            builder.rows, builder.cols = square[0] + 1, square[1] + 1
        builder.spots["goal" if self.role == "corner" else self.role] = square

    def square(self, values: list[Value], cursor: Cursor, builder: CaseBuilder) -> Square:
        """The square that `values` spell, which must be on the board."""
        convention = builder.defaults.convention
        is_unbounded = self.role in ("corner", "horse")
        size = (MAX_SIDE, MAX_SIDE) if is_unbounded else (builder.rows, builder.cols)
        if convention.style == "number":
            return _numbered_square(values[0], convention, size)
        if convention.style == "letters":
            word = "".join(value.word for value in values)
            return _lettered_square(word, values[0].line, convention, size)
        numbers, low = [integer(value.word, value.line) for value in values], convention.base
        axes = zip(values, numbers, self.name.split(), convention.ordered(size), strict=True)
        for value, number, name, side in axes:
            if not low <= number < low + side:
                code = "beyond_reach" if side == MAX_SIDE else "coordinate_off_board"
                if side == MAX_SIDE and not builder.defaults.origin and number < low:
                    code = "coordinate_too_low"
                high = low + side - 1
                raise InputError(code, value.line, name=name, word=value.word, low=low, high=high)
            if self.limits:
                limited(cursor, value, name, *self.limits)
        return convention.from_pair(*numbers)

    def write(self, case: Case, convention: Convention) -> str:
        square = case.start if self.role == "start" else case.goal
        if self.role == "horse" and case.squares:
            square = case.squares[0]
        return convention.write(square, (case.board.rows, case.board.cols))

    def generate(self, rng: RandomValues, builder: CaseBuilder) -> None:
        if self.role == "corner" and builder.rows:
            return
        square = None
        is_near_start = rng.scale == "edge" and self.role == "goal" and "start" in builder.spots
        if limits := self.limits or self._unstated_limits(builder):
            base = builder.defaults.convention.base
            row, col = (max(0, self._coordinate(rng, *limits) - base) for _ in range(2))
            square = row, col
            if self.role in ("start", "goal"):
                square = min(row, builder.rows - 1), min(col, builder.cols - 1)
            if min(square) + base < limits[0]:  # The board is too small for these limits.
                raise InputError("cannot_generate")
        elif is_near_start and rng.random.random() < 0.7:
            square = rng.close_to(builder.spots["start"], builder)
        self.put(square or rng.square(builder), builder)

    def _unstated_limits(self, builder: CaseBuilder) -> tuple[int, int] | None:
        base = builder.defaults.base
        if self.role == "corner":
            return base, base + _UNSTATED_SIDE - 1
        if builder.rows == builder.cols == MAX_SIDE:
            return -_UNSTATED_REACH if builder.defaults.origin else base, _UNSTATED_REACH
        return None

    def _coordinate(self, rng: RandomValues, low: int, high: int) -> int:
        if low < 0 and rng.scale == "edge":
            return max(low, min(rng.random.randint(-3, 3), high))
        if self.role == "horse" and rng.scale != "edge":
            return rng.random.randint(low, high)
        number = rng.number(low, high // 2 if rng.is_promised and low <= high // 2 else high)
        return number * rng.random.choice((-1, 1)) if low == -high else number

    def switched(self, shift: int, swaps_sizes: bool) -> Spot:
        limits = self.limits and (self.limits[0] + shift, self.limits[1] + shift)
        return Spot(self.role, self.name, limits)


def _numbered_square(value: Value, convention: Convention, size: tuple[int, int]) -> Square:
    number, low = integer(value.word, value.line), convention.base
    high = low + size[0] * size[1] - 1
    if not low <= number <= high:
        raise InputError("number_off_board", value.line, value=number, low=low, high=high)
    return convention.from_number(number, size)


def _lettered_square(word: str, line: int, convention: Convention, size: tuple[int, int]) -> Square:
    if not (square := convention.from_letters(word)):
        raise InputError("not_a_square", line, word=word, example=convention.write((1, 4)))
    (rank, file), (ranks, files) = convention.ordered(square), convention.ordered(size)
    lanes = ["columns", "rows"] if convention.col_first else ["rows", "columns"]
    off_board = partial(InputError, "square_off_board", line, word=word)
    if not 0 <= rank < ranks:
        raise off_board(lanes=Note(lanes[0]), low=convention.base, high=convention.base + ranks - 1)
    if file >= files:
        cased = str.upper if convention.capitals else str.lower
        raise off_board(lanes=Note(lanes[1]), low=cased("a"), high=cased(letters(files - 1)))
    return square
