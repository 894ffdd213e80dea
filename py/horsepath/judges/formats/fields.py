"""The values that a line of a judge's input can hold: sizes, a leap, squares and other numbers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from horsepath.board import MAX_SIDE, Square
from horsepath.errors import InputError, Note
from horsepath.judges.case import Case
from horsepath.judges.formats.builder import CaseBuilder, CaseDefaults, ListRole
from horsepath.judges.formats.cursor import Cursor, Value
from horsepath.judges.formats.dice import RandomValues
from horsepath.notation.squares import Convention, letters
from horsepath.notation.text import integer
from horsepath.pieces import leaper

__all__ = [
    "Amount",
    "Count",
    "Field",
    "Leap",
    "Role",
    "Size",
    "Skipped",
    "Spot",
    "limited",
    "listed_in",
]

Side = Literal["rows", "cols", "both"]
SpotRole = Literal["start", "goal", "corner", "horse"]
AmountRole = Literal["moves", "length", "modulus"]
Role = (
    Side | SpotRole | ListRole | AmountRole | Literal["leap", "count", "skip", "marks", "numbers"]
)

_OTHER_SIDE: dict[Side, Side] = {"rows": "cols", "cols": "rows", "both": "both"}
# How far made-up cases go, where a format states no limit:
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


class Size(NamedTuple):
    """A number that is the board's "rows", its "cols" or "both"; the judge's limits follow."""

    name: str
    role: Side
    low: int = 1
    high: int | None = None
    is_last: bool = False
    """Whether it is the largest coordinate instead: one less than the side, counted from 0."""

    def names(self, convention: Convention) -> list[str]:
        return [self.name]

    def _lacking(self, convention: Convention) -> int:
        return 1 - convention.base if self.is_last else 0

    def read(self, values: list[Value], cursor: Cursor, builder: CaseBuilder) -> None:
        side = limited(cursor, values[0], self.name, self.low, self.high)
        side += self._lacking(builder.defaults.convention)
        if side < 1:
            raise InputError("bad_size", values[0].line, value=side)
        if side > MAX_SIDE:
            raise InputError("side_limit", values[0].line)
        self.put(side, builder)

    def put(self, side: int, builder: CaseBuilder) -> None:
        """Give the board this side."""
        builder.rows = side if self.role != "cols" else builder.rows
        builder.cols = side if self.role != "rows" else builder.cols

    def write(self, case: Case, convention: Convention) -> str:
        side = case.board.cols if self.role == "cols" else case.board.rows
        return str(side - self._lacking(convention))

    def make_up(self, rng: RandomValues, builder: CaseBuilder) -> None:
        if not (builder.cols if self.role == "cols" else builder.rows):
            number = rng.number(self.low, self.high or max(self.low, _UNSTATED_SIDE))
            self.put(max(1, number + self._lacking(builder.defaults.convention)), builder)

    def switched(self, shift: int, swaps_sizes: bool) -> Size:
        size = self._replace(role=_OTHER_SIDE[self.role]) if swaps_sizes else self
        if not self.is_last:
            return size
        return size._replace(low=self.low + shift, high=self.high and self.high + shift)


class Amount(NamedTuple):
    """A number of "moves"; a route's "length" in squares, which is one more; or a "modulus"."""

    name: str
    role: AmountRole
    low: int = 1
    high: int | None = None

    def names(self, convention: Convention) -> list[str]:
        return [self.name]

    def read(self, values: list[Value], cursor: Cursor, builder: CaseBuilder) -> None:
        number = limited(cursor, values[0], self.name, self.low, self.high)
        if number < (least := _LEAST_AMOUNT[self.role]):
            raise InputError("too_small", values[0].line, name=self.name, value=number, least=least)
        self.put(number, builder)

    def put(self, number: int, builder: CaseBuilder) -> None:
        """Store `number` as the modulus or as the moves."""
        if self.role == "modulus":
            builder.modulus = number
        else:
            builder.moves = number - (self.role == "length")

    def write(self, case: Case, convention: Convention) -> str:
        return str(case.modulus if self.role == "modulus" else case.moves + (self.role == "length"))

    def make_up(self, rng: RandomValues, builder: CaseBuilder) -> None:
        low = max(self.low, _LEAST_AMOUNT[self.role])
        self.put(rng.number(low, max(low, self.high or _UNSTATED_AMOUNT[self.role])), builder)

    def switched(self, shift: int, swaps_sizes: bool) -> Amount:
        return self


class Count(NamedTuple):
    """How long a later list is, or how many "cases" there are, where that shares its line."""

    name: str
    of: ListRole | Literal["cases"]
    low: int = 0
    high: int | None = None
    role: Literal["count"] = "count"

    def names(self, convention: Convention) -> list[str]:
        return [self.name]

    def read(self, values: list[Value], cursor: Cursor, builder: CaseBuilder) -> None:
        count = builder.counts[self.of] = limited(cursor, values[0], self.name, self.low, self.high)
        if count < 0:
            raise InputError("negative_count", values[0].line, value=count)

    def write(self, case: Case, convention: Convention) -> str:
        if self.of == "cases":
            return dict(case.asides).get(self.name, "1")
        return str(len(listed_in(case, self.of)))

    def make_up(self, rng: RandomValues, builder: CaseBuilder) -> None:
        builder.counts[self.of] = rng.number(self.low, self.high or max(self.low, _UNSTATED_COUNT))

    def switched(self, shift: int, swaps_sizes: bool) -> Count:
        return self


def listed_in(case: Case, role: ListRole) -> Sequence[Square]:
    """The squares of `case` that a list with this role holds."""
    board = case.board
    if role in ("holes", "walls"):
        return sorted(board.pieces if role == "walls" else board.holes - board.pieces)
    return case.squares


class Skipped(NamedTuple):
    """Any word that has no bearing on the answer. Made-up ones are numbers within the limits."""

    name: str
    low: int = 1
    high: int | None = None
    role: Literal["skip"] = "skip"

    def names(self, convention: Convention) -> list[str]:
        return [self.name]

    def read(self, values: list[Value], cursor: Cursor, builder: CaseBuilder) -> None:
        builder.asides += ((self.name, values[0].word),)

    def write(self, case: Case, convention: Convention) -> str:
        return dict(case.asides).get(self.name, str(self.low))

    def make_up(self, rng: RandomValues, builder: CaseBuilder) -> None:
        builder.asides += ((self.name, str(rng.number(self.low, self.high or self.low + 8))),)

    def switched(self, shift: int, swaps_sizes: bool) -> Skipped:
        return self


class Leap(NamedTuple):
    """Two numbers that are the legs of the piece's leap."""

    both: str
    high: int | None = None
    low: int = 1
    role: Literal["leap"] = "leap"

    def names(self, convention: Convention) -> list[str]:
        return self.both.split()

    def read(self, values: list[Value], cursor: Cursor, builder: CaseBuilder) -> None:
        named = zip(values, self.both.split(), strict=True)
        a, b = (limited(cursor, value, name, self.low, self.high) for value, name in named)
        if a == b == 0:
            raise InputError("zero_step", values[0].line)
        builder.steps = leaper(a, b)

    def write(self, case: Case, convention: Convention) -> str:
        return " ".join(map(str, sorted(map(abs, case.board.steps[0]))))

    def make_up(self, rng: RandomValues, builder: CaseBuilder) -> None:
        most = self.high or self.low + 4
        most = min(most, self.low + rng.random.choice((1, 2, 3, 4, most)))
        builder.steps = leaper(*(rng.random.randint(self.low, most) for _ in range(2)))

    def switched(self, shift: int, swaps_sizes: bool) -> Leap:
        return self


class Spot(NamedTuple):
    """A square in the problem's convention, with what the statement calls its two numbers.

    Its role is "start" or "goal"; "corner", a goal that also sets the board's size; or "horse",
    which may stand beyond the board. `limits` are the judge's, if the board does not set them.
    """

    role: SpotRole
    both: str = "x y"
    limits: tuple[int, int] | None = None

    def names(self, convention: Convention) -> list[str]:
        is_two = convention.style == "pair" or convention.apart
        return self.both.split() if is_two else [self.role]

    def read(self, values: list[Value], cursor: Cursor, builder: CaseBuilder) -> None:
        if (builder.rows and builder.cols) or self.role == "corner":
            self._place(values, cursor, builder)
        else:
            builder.postponed += (partial(self._place, values, cursor),)

    def _place(self, values: list[Value], cursor: Cursor, builder: CaseBuilder) -> None:
        self.put(self.square(values, cursor, builder), builder)
        builder.lines[self.role] = values[0].line

    def put(self, square: Square, builder: CaseBuilder) -> None:
        """Store `square` under this field's role."""
        if self.role == "corner":
            builder.rows, builder.cols = square[0] + 1, square[1] + 1
        builder.spots["goal" if self.role == "corner" else self.role] = square

    def square(self, values: list[Value], cursor: Cursor, builder: CaseBuilder) -> Square:
        """The square that `values` spell, which must be on the board."""
        convention = builder.defaults.convention
        if convention.apart:
            values = [Value(values[0].word + values[1].word, values[0].line)]
        word, line, _ = values[0]
        size = (
            (MAX_SIDE, MAX_SIDE)
            if self.role in ("corner", "horse")
            else (builder.rows, builder.cols)
        )
        if convention.style == "number":
            number, last = integer(word, line), size[0] * size[1] - 1 + convention.base
            if not convention.base <= number <= last:
                raise InputError(
                    "number_off_board", line, value=number, low=convention.base, high=last
                )
            return convention.from_number(number, size)
        if convention.style == "pair":
            square = convention.from_pair(integer(word, line), integer(*values[1][:2]))
        elif lettered := convention.from_letters(word):
            square = lettered
        else:
            raise InputError("not_a_square", line, word=word, example=convention.write((1, 4)))
        for place, axis in enumerate(convention.ordered((0, 1))):
            if not 0 <= square[axis] < size[axis]:
                raise self._off_board(values, place, size[axis], builder.defaults)
            if self.limits and convention.style == "pair":
                limited(cursor, values[place], self.both.split()[place], *self.limits)
        return square

    def _off_board(
        self, values: list[Value], place: int, side: int, defaults: CaseDefaults
    ) -> InputError:
        convention = defaults.convention
        low, high = convention.base, convention.base + side - 1
        if convention.style == "pair":
            word, line, _ = values[place]
            code = "beyond_reach" if side == MAX_SIDE else "coordinate_off_board"
            if side == MAX_SIDE and not defaults.origin and integer(word) < low:
                code = "coordinate_too_low"
            return InputError(
                code, line, name=self.both.split()[place], word=word, low=low, high=high
            )
        word, line, _ = values[0]
        lanes = Note("columns" if place != convention.col_first else "rows")
        if place:
            first, last = (
                ("A", letters(side - 1).upper())
                if convention.capitals
                else ("a", letters(side - 1))
            )
            return InputError(
                "square_off_board", line, word=word, lanes=lanes, low=first, high=last
            )
        return InputError("square_off_board", line, word=word, lanes=lanes, low=low, high=high)

    def write(self, case: Case, convention: Convention) -> str:
        square = {"start": case.start, "horse": (*case.squares, case.goal)[0]}.get(
            self.role, case.goal
        )
        return convention.write(square, (case.board.rows, case.board.cols))

    def make_up(self, rng: RandomValues, builder: CaseBuilder) -> None:
        if self.role == "corner" and builder.rows:
            return
        square = None
        if limits := self.limits or self._unstated_limits(builder):
            row, col = (self._written(rng, *limits) for _ in range(2))
            base = builder.defaults.convention.base
            square = max(0, row - base), max(0, col - base)
            if self.role in ("start", "goal"):
                square = min(square[0], builder.rows - 1), min(square[1], builder.cols - 1)
        elif rng.scale == "edge" and self.role == "goal" and "start" in builder.spots:
            square = (
                rng.close_to(builder.spots["start"], builder) if rng.random.random() < 0.7 else None
            )
        self.put(square or rng.square(builder), builder)

    def _unstated_limits(self, builder: CaseBuilder) -> tuple[int, int] | None:
        base = builder.defaults.base
        if self.role == "corner":
            return base, base + _UNSTATED_SIDE - 1
        if builder.rows == builder.cols == MAX_SIDE:
            return -_UNSTATED_REACH if builder.defaults.origin else base, _UNSTATED_REACH
        return None

    def _written(self, rng: RandomValues, low: int, high: int) -> int:
        if low < 0 and rng.scale == "edge":
            return rng.random.randint(-3, 3)
        if self.role == "horse" and rng.scale != "edge":
            return rng.random.randint(low, high)
        number = rng.number(low, high // 2 if rng.is_promised else high)
        return number * rng.random.choice((-1, 1)) if low == -high else number

    def switched(self, shift: int, swaps_sizes: bool) -> Spot:
        return self._replace(
            limits=self.limits and (self.limits[0] + shift, self.limits[1] + shift)
        )


Field = Size | Amount | Count | Skipped | Leap | Spot
"""One or two values on a line, which it can `read`, `write` and `make_up` as a `Part` does."""
