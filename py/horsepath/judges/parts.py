"""The parts that an input is written in: lines of values, lists of squares, and grids.

A part holds what a line of a custom format holds, and its roles have the same names, which
docs/formats.md explains. Each part can write its lines; `formats` reads and generates them.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from horsepath.judges.case import Case
from horsepath.notation.squares import Convention

SIZES = {
    **dict.fromkeys(("side", "last"), ("rows", "cols")),
    **dict.fromkeys(("rows", "last row"), ("rows",)),
    **dict.fromkeys(("cols", "last col"), ("cols",)),
}
"""The roles that give the board's size, each with the sides that it sets."""
SPOTS = "start", "goal", "corner", "horse"
"""The roles of a single square."""
_IMPLIED = SIZES | {
    "corner": ("rows", "cols", "goal"),
    "length": ("moves",),
    "budget": ("horses",),
    "numbering": ("rows", "cols", "tour"),
}


class Field(NamedTuple):
    """A number, a square or a leap, with the statement's `name` for it and the judge's limits.

    A square without `high` is limited only by the board. A "count" is the length `of` a list.
    """

    name: str
    role: str
    low: int = 1
    high: int | None = None
    of: str = ""

    def names(self, convention: Convention) -> list[str]:
        """Returns a name for each word that it is written as."""
        is_one_word = self.role in SPOTS and convention.style != "pair" and not convention.apart
        return [self.role] if is_one_word else self.name.split()

    def offset(self, convention: Convention) -> int:
        """Returns the side or the number of moves that is meant, minus the one that is written."""
        if self.role.startswith("last"):
            return 1 - convention.base
        return -1 if self.role == "length" else 0

    def write(self, case: Case, convention: Convention) -> str:
        board, role = case.board, self.role
        if role in SPOTS:
            square = case.start if role == "start" else case.goal
            if role == "horse" and case.squares:
                square = case.squares[0]
            return convention.write(square, (board.rows, board.cols))
        if role in SIZES:
            return str(getattr(board, SIZES[role][0]) - self.offset(convention))
        if role == "leap":
            return " ".join(map(str, sorted(map(abs, board.steps[0]))))
        if role == "count":
            return str(len(case.listed(self.of)))
        if role == "cases":
            return str(case.total)
        if role == "skip":
            return dict(case.skipped).get(self.name, str(self.low))
        return str(case.modulus if role == "modulus" else case.moves - self.offset(convention))


class Row:
    """One line of values. It may be `named` as in `x = 2, y = 1`, or `may_join` its neighbours."""

    def __init__(self, *fields: Field, named: bool = False, may_join: bool = False) -> None:
        self.fields, self.named, self.may_join = fields, named, may_join

    def names(self, convention: Convention) -> list[str]:
        """Returns what the statement calls the values."""
        return [name for field in self.fields for name in field.names(convention)]

    def write(self, case: Case, convention: Convention) -> list[str]:
        line = " ".join(field.write(case, convention) for field in self.fields)
        if self.named:
            pairs = zip(self.names(convention), line.split(), strict=True)
            return [", ".join(f"{name} = {value}" for name, value in pairs)]
        return [line]


class Listed(NamedTuple):
    """A list of at `most` so many squares, unless that is 0.

    Its `length` is on its "own" line, where it is called `counter`; or given by a count "above";
    or "fixed" at `most`; or the "rest" of the input.
    """

    role: Literal["holes", "pieces", "goals", "horses", "tour"]
    length: Literal["own", "above", "fixed", "rest"]
    counter: str = ""
    most: int = 0
    on_one_line: bool = False

    def write(self, case: Case, convention: Convention) -> list[str]:
        size, squares = (case.board.rows, case.board.cols), case.listed(self.role)
        written = [convention.write(square, size) for square in squares]
        lines = [" ".join(written)] if self.on_one_line else written
        return [str(len(squares)), *lines] if self.counter else lines


class Marks(NamedTuple):
    """A grid with one mark for each square. Marks of several characters need a `gap`."""

    meanings: Mapping[str, str]
    gap: str = ""

    def marks_for(self, role: str) -> list[str]:
        return [mark for mark, meaning in self.meanings.items() if meaning == role]

    def write(self, case: Case, convention: Convention) -> list[str]:
        placed = dict(zip(case.squares, map(str, case.budgets), strict=False))
        for role in "holes", "pieces", "goals", "horses":
            if marks := self.marks_for(role):  # The rows take turns, so that every mark occurs.
                placed |= {s: marks[s[0] % len(marks)] for s in case.listed(role)}
        placed.update(zip([case.goal], self.marks_for("goal"), strict=False))
        placed.update(zip([case.start], self.marks_for("start"), strict=False))
        free = self.marks_for("free")[-1]
        return [
            self.gap.join(placed.get((row, col), free) for col in range(case.board.cols))
            for row in range(case.board.rows)
        ]


class Numbered(NamedTuple):
    """A tour as nested lists called `name`, which number a board of side `low` to `high` from 0."""

    name: str
    low: int
    high: int

    def write(self, case: Case, convention: Convention) -> list[str]:
        number = {square: at for at, square in enumerate(case.squares)}
        lanes = range(case.board.rows)
        rows = (",".join(str(number.get((row, col))) for col in lanes) for row in lanes)
        return [f"{self.name} = [[{'],['.join(rows)}]]"]


Part = Row | Listed | Marks | Numbered


def roles_of(part: Part) -> list[str]:
    """Returns all that `part` gives, with what is implied: a "side" gives "rows" and "cols" too."""
    if isinstance(part, Row):
        roles = [field.role for field in part.fields]
    elif isinstance(part, Marks):
        roles = ["marks", *part.meanings.values()]
    else:
        roles = [part.role if isinstance(part, Listed) else "numbering"]
    return [each for role in roles for each in dict.fromkeys((*_IMPLIED.get(role, ()), role))]
