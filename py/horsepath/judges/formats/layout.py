"""The parts that a case is written in. Each reads, writes and generates its own lines."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import isqrt
from typing import Literal

from horsepath.board import MAX_SQUARES, Board, Square
from horsepath.errors import InputError, Note
from horsepath.judges.case import Case
from horsepath.judges.formats.builder import CaseBuilder, ListRole
from horsepath.judges.formats.cursor import Cursor, Value
from horsepath.judges.formats.dice import RandomValues
from horsepath.judges.formats.fields import Count, Field, Spot, limited, listed_in
from horsepath.notation.squares import Convention
from horsepath.notation.text import integer, words
from horsepath.work import Work, reserve, time_to_yield

__all__ = ["Listed", "Marks", "Meaning", "Numbered", "Part", "Row"]

Meaning = Literal["free", "holes", "walls", "start", "goal", "goals", "horses", "horse"]
"""What a mark stands for. The mark of a "horse" is the number of moves that it may make."""

_IMPLIED = {
    "both": ["rows", "cols"],
    "corner": ["rows", "cols", "goal"],
    "length": ["moves"],
    "numbers": ["rows", "cols", "squares"],
}
_BYTES_A_SQUARE = 200
_USUAL_HORSES = 63  # Each horse costs a search, so only the largest cases fill the board.
_UNSTATED_LENGTH = 40
_LONGEST_GENERATED = 200_000  # squares of a list


class Part:
    """One or more lines of a case. `roles` says what they stand for."""

    roles: Sequence[str]
    fields: Sequence[Field] = ()

    @property
    def given(self) -> list[str]:
        """What the part settles about a case: its roles, with those that imply others expanded."""
        return [each for role in self.roles for each in _IMPLIED.get(role, [role])]

    def read(self, cursor: Cursor, builder: CaseBuilder) -> Work[None]:
        """Take the part's values from `cursor` into `builder`."""
        raise NotImplementedError

    def write(self, case: Case, convention: Convention) -> list[str]:
        """The part's lines for `case`."""
        raise NotImplementedError

    def generate(self, rng: RandomValues, builder: CaseBuilder) -> Work[None]:
        """Put values that the judge could send into `builder`."""
        raise NotImplementedError

    def switched(self, shift: int, swaps_sizes: bool) -> Part:
        """The part of a problem whose base has moved by `shift`, or whose sizes change places."""
        return self


class Row(Part):
    """One line of values. It `may_join` its neighbours, or be `named` as in `x = 2, y = 1`."""

    def __init__(self, *fields: Field, may_join: bool = False, named: bool = False) -> None:
        self.fields, self.roles = fields, [field.role for field in fields]
        self.may_join, self.named = may_join, named

    def names(self, convention: Convention) -> list[str]:
        """What the statement calls the values."""
        return [name for field in self.fields for name in field.names(convention)]

    def read(self, cursor: Cursor, builder: CaseBuilder) -> Work[None]:
        names, was_exact = self.names(builder.defaults.convention), cursor.is_exact
        values = cursor.take(len(names), names)
        cursor.is_exact |= self.may_join and was_exact and values[0].line == values[-1].line
        cursor.is_exact &= self.named or not values[0].name
        for field in self.fields:
            width = len(field.names(builder.defaults.convention))
            field.read(values[:width], cursor, builder)
            del values[:width]
        yield from ()

    def write(self, case: Case, convention: Convention) -> list[str]:
        line = " ".join(field.write(case, convention) for field in self.fields)
        if self.named:
            pairs = zip(self.names(convention), line.split(), strict=True)
            return [", ".join(f"{name} = {value}" for name, value in pairs)]
        return [line]

    def generate(self, rng: RandomValues, builder: CaseBuilder) -> Work[None]:
        for field in self.fields:
            field.generate(rng, builder)
        yield from ()

    def switched(self, shift: int, swaps_sizes: bool) -> Row:
        fields = (field.switched(shift, swaps_sizes) for field in self.fields)
        return Row(*fields, may_join=self.may_join, named=self.named)


class Listed(Part):
    """A list of squares.

    Its `length` is given by a `Count` "above", or it is the "rest" of the input. Or it has its
    "own": a line with the number that is called `counter`, or else always `most`.
    """

    def __init__(
        self,
        role: ListRole,
        counter: str | None = None,
        most: int | None = None,
        on_one_line: bool = False,
        length: Literal["own", "above", "rest"] = "own",
    ) -> None:
        self.role, self.roles, self.length = role, [role], length
        self.counter, self.most, self.on_one_line = counter, most, on_one_line

    def read(self, cursor: Cursor, builder: CaseBuilder) -> Work[None]:
        if self.counter:
            count = Count(self.counter, self.role, 0, self.most)
            count.read(cursor.take(1, [self.counter]), cursor, builder)
        length = None if self.length == "rest" else builder.counts.get(self.role, self.most or 0)
        spot, squares = Spot("start"), builder.lists.setdefault(self.role, [])
        names = ["x", "y"] if len(spot.names(builder.defaults.convention)) == 2 else ["square"]
        was_exact = cursor.is_exact
        lines: set[int] = set()
        while cursor.has_more() if length is None else len(squares) < length:
            found = len(squares)
            # A list that is written on one line must fill it, or the next line would be eaten.
            ran_out = self.on_one_line and found > 1 and len(lines) == 1 and not cursor.left_on_line
            if ran_out or not cursor.has_more():
                raise InputError("list_ends_early", cursor.line, count=found, want=length)
            values = cursor.take(len(names), names)
            lines.add(values[0].line)
            squares.append(spot.square(values, cursor, builder))
            if time_to_yield():
                reserve(found * _BYTES_A_SQUARE)
                yield None
        if length is None:
            cursor.is_exact = was_exact
        elif self.on_one_line and length:
            cursor.is_exact = was_exact and len(lines) == 1 and not cursor.left_on_line

    def write(self, case: Case, convention: Convention) -> list[str]:
        size, squares = (case.board.rows, case.board.cols), listed_in(case, self.role)
        written = [convention.write(square, size) for square in squares]
        lines = [" ".join(written)] if self.on_one_line else written
        return [str(len(squares)), *lines] if self.counter else lines

    def generate(self, rng: RandomValues, builder: CaseBuilder) -> Work[None]:
        is_fixed = self.length == "own" and not self.counter
        wanted = self.most if is_fixed else builder.counts.get(self.role)
        if (wanted or 0) > min(builder.rows * builder.cols, _LONGEST_GENERATED):
            raise InputError("list_too_long", count=wanted)
        is_obstacle = self.role in ("holes", "walls")
        if self.role == "squares":
            squares = (yield from rng.tour(builder, may_repeat=True))[: self.most]
        else:
            room = builder.rows * builder.cols // (3 if is_obstacle else 1)
            most = max(min(self.most or _UNSTATED_LENGTH, room), 1 - is_obstacle)
            is_many_horses = self.role == "horses" and most > _USUAL_HORSES
            most = _USUAL_HORSES if is_many_horses and rng.scale != "largest" else most
            length = rng.number(1 - is_obstacle, most) if wanted is None else wanted
            spare = 2 if wanted is not None or is_many_horses else 0  # for the start and the goal
            squares = rng.scattered(length + spare, builder)[:length]
        if is_obstacle and rng.scale == "edge" and "start" in builder.spots and squares:
            row, col = builder.spots["start"]
            dr, dc = rng.random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
            if 0 <= row + dr < builder.rows and 0 <= col + dc < builder.cols:
                squares[0] = row + dr, col + dc  # where it blocks a leg
        squares = builder.lists[self.role] = sorted(set(squares)) if is_obstacle else squares
        if len(squares) != wanted if is_fixed else not squares and (wanted or not is_obstacle):
            raise InputError("list_ends_early", count=len(squares), want=wanted)


class Marks(Part):
    """A grid with a mark a square. Marks of several characters need a `gap` between them."""

    def __init__(self, meanings: Mapping[str, Meaning], gap: str = "") -> None:
        self.meanings, self.gap = meanings, gap
        self.roles = ["marks", "walls"] if "walls" in meanings.values() else ["marks"]
        self._are_words = any(len(mark) > 1 for mark in meanings)

    @property
    def given(self) -> list[str]:
        return sorted({"horses" if each == "horse" else each for each in self.meanings.values()})

    def _row(self, cursor: Cursor, cols: int) -> tuple[Sequence[str], int]:
        if not cursor.has_more():
            raise InputError("grid_ends_early", cursor.line)
        if not self._are_words:
            return cursor.take_marks(cols), cursor.line
        values = cursor.take(cols)
        return [value.word for value in values], values[0].line

    def read(self, cursor: Cursor, builder: CaseBuilder) -> Work[None]:
        if builder.rows * builder.cols > MAX_SQUARES:
            size = {"rows": builder.rows, "cols": builder.cols}
            raise InputError("area_limit", cursor.line, **size, limit=MAX_SQUARES)
        for row in range(builder.rows):
            marks, line = self._row(cursor, builder.cols)
            for col, mark in enumerate(marks):
                meaning = self.meanings.get(mark) or self.meanings.get(mark.upper())
                if meaning is None:
                    raise InputError("bad_mark", line, mark=mark, marks=" ".join(self.meanings))
                if meaning == "start" or meaning == "goal":
                    if meaning in builder.spots:
                        raise InputError("mark_twice", line, mark=mark)
                    builder.spots[meaning] = row, col
                elif meaning == "horse":
                    builder.lists.setdefault("horses", []).append((row, col))
                    builder.budgets.append(int(mark))
                elif meaning != "free":
                    builder.lists.setdefault(meaning, []).append((row, col))
            builder.lines.setdefault("goal", line)
            reserve(sum(map(len, builder.lists.values())) * _BYTES_A_SQUARE)
            yield None
        for mark, meaning in self.meanings.items():
            if meaning in ("start", "goal") and meaning not in builder.spots:
                raise InputError("mark_missing", cursor.line, mark=mark, role=Note(meaning))

    def _marks_of(self, wanted: Meaning) -> list[str]:
        return [mark for mark, meaning in self.meanings.items() if meaning == wanted]

    def write(self, case: Case, convention: Convention) -> list[str]:
        placed = dict(zip(case.squares, map(str, case.budgets), strict=False))
        for role in "holes", "walls", "goals", "horses":
            if marks := self._marks_of(role):  # The rows take turns, so that every mark occurs.
                placed |= {s: marks[s[0] % len(marks)] for s in listed_in(case, role)}
        placed.update(zip([case.goal], self._marks_of("goal"), strict=False))
        placed.update(zip([case.start], self._marks_of("start"), strict=False))
        free = self._marks_of("free")[-1]
        return [
            self.gap.join(placed.get((row, col), free) for col in range(case.board.cols))
            for row in range(case.board.rows)
        ]

    def generate(self, rng: RandomValues, builder: CaseBuilder) -> Work[None]:
        meanings, random = set(self.given), rng.random
        Board(builder.rows, builder.cols).require_searchable()
        ends = {role: rng.square(builder) for role in sorted(meanings & {"start", "goal"})}
        if len(set(ends.values())) < len(ends):
            raise InputError("square_shared")
        builder.spots.update(ends.items())
        taken: set[Square] = set()
        for role in "horses", "goals", "holes", "walls":
            if role in meanings:
                count = random.randint(1, 6)
                if role in ("holes", "walls"):
                    count = int(builder.rows * builder.cols * random.choice((0, 0.1, 0.2, 0.4)))
                builder.lists[role] = sorted(set(rng.scattered(count, builder)) - taken)
                taken.update(builder.lists[role])
        if budgets := self._marks_of("horse"):
            builder.budgets = [int(random.choice(budgets)) for _ in builder.lists["horses"]]
        yield from ()


class Numbered(Part):
    """A square grid as a nested list called `name`, that numbers its squares from 0."""

    roles = ("numbers",)

    def __init__(self, name: str, low: int, high: int) -> None:
        self.name, self.low, self.high = name, low, high

    def read(self, cursor: Cursor, builder: CaseBuilder) -> Work[None]:
        lines = cursor.take_rest()
        pieces = ((line, words(piece)) for line, text in lines for piece in text.split("]"))
        rows = [(line, values) for line, values in pieces if values]
        if not rows:
            raise InputError("empty")
        if len(rows) == 1 and (side := isqrt(len(rows[0][1]))) ** 2 == len(rows[0][1]):
            rows = [(rows[0][0], rows[0][1][at * side : (at + 1) * side]) for at in range(side)]
        side = builder.rows = builder.cols = len(rows)
        cursor.is_exact &= "[" in lines[0].text
        limited(cursor, Value(str(side), rows[0][0]), "n", self.low, self.high)
        places: dict[int, Square] = {}
        for row, (line, values) in enumerate(rows):
            if len(values) != side:
                raise InputError("row_length", line, count=len(values), want=side)
            for col, word in enumerate(values):
                number = integer(word, line)
                if not 0 <= number < side * side or number in places:
                    raise InputError("not_a_numbering", line, value=number, last=side * side - 1)
                places[number] = row, col
            yield None
        builder.lists["squares"] = [places[number] for number in range(side * side)]

    def write(self, case: Case, convention: Convention) -> list[str]:
        number = {square: at for at, square in enumerate(case.squares)}
        lanes = range(case.board.rows)
        rows = (",".join(str(number.get((row, col))) for col in lanes) for row in lanes)
        return [f"{self.name} = [[{'],['.join(rows)}]]"]

    def generate(self, rng: RandomValues, builder: CaseBuilder) -> Work[None]:
        builder.rows = builder.cols = rng.random.randint(self.low, self.high)
        builder.lists["squares"] = yield from rng.tour(builder, may_repeat=False)
