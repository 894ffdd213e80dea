"""The questions that a problem can ask about each of its cases.

A question is one subclass of `Question`. Giving it a `name` registers it: formats, the page's form,
statements, proposals and test data then know it. Its words are `ask_NAME` in `messages`, and its
solution for a package is the C++ function `answer_NAME`.
"""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from typing import Any, ClassVar, Literal, NamedTuple, get_args

from horsepath.board import Square
from horsepath.errors import InputError, Note
from horsepath.judges.case import Case, End
from horsepath.judges.questions.spelling import Spelling
from horsepath.notation.squares import Convention
from horsepath.notation.text import MAX_BYTES
from horsepath.numerals import to_decimal
from horsepath.pictures import Picture
from horsepath.work import Work, done

__all__ = [
    "Alternative",
    "GridStyle",
    "Printed",
    "Question",
    "Table",
    "all_questions",
    "require_printable",
]

_MODULES = ("distances", "maps", "walks", "reach", "counts", "tours", "listings", "gatherings")
_registered: dict[str, type[Question]] = {}

Answer = Literal[
    "distance",
    "grid",
    "yes_no",
    "route",
    "tour",
    "routes",
    "count",
    "list",
    "number",
    "probability",
]
"""The type of an answer. A "count" is reduced by the modulus."""
Printed = str | bool | None
"""An answer as text; yes or no; or None where there is no route or no tour."""


class Table(NamedTuple):
    """An answer that is a grid of numbers, none below -1, held row after row."""

    cols: int
    cells: Sequence[int]


class GridStyle(NamedTuple):
    """How a grid is printed. The fields are the keys of a format with the same names."""

    indent: str = ""
    gap: str = " "
    width: int = 0
    align: Literal["right", "left"] = "right"
    nested: bool = False

    @property
    def cell(self) -> str:
        """The %-format of one number."""
        flag = "-" if self.align == "left" else ""
        return f"{self.indent.replace('%', '%%')}%{flag}{self.width or ''}d"

    def admit(self, area: int) -> None:
        """Refuse at once a grid that cannot fit in the output."""
        require_printable(area * len(self.cell % 0 + self.gap))

    def write(self, table: Table) -> Work[str]:
        """The lines of `table`, without the last line end."""
        cols, cells = table
        row_format = self.gap.replace("%", "%%").join([self.cell] * cols)
        rows, length = [], 0
        for begin in range(0, len(cells), cols):
            rows.append(row_format % tuple(cells[begin : begin + cols]))
            length += len(rows[-1])
            require_printable(length)
            yield begin / len(cells)
        return f"[[{'],['.join(rows)}]]" if self.nested else "\n".join(rows)


def require_printable(length: int) -> None:
    """Refuse an output of `length` characters if that is past the limit."""
    if length > MAX_BYTES:
        raise InputError("output_limit", megabytes=MAX_BYTES >> 20)


class Alternative(NamedTuple):
    """The verdict where many answers are right: the `answer` if it is one, or else its `fault`."""

    answer: Any = None
    fault: Note | None = None
    picture: Picture | None = None


class Question:
    """The base of all questions. An answer of None means that there is no route or no tour."""

    name: ClassVar[str] = ""
    """What formats call it. It is empty for a class that is not registered."""
    answer: ClassVar[Answer] = "number"
    options: ClassVar[str] = ""
    """The attributes that a format may set; and "moves" or "modulus" if its cases have those."""
    reads: ClassVar[str] = ""
    """The role of the list or the square that its input must have, besides start and goal."""
    needs: tuple[End, ...] = ("start", "goal")
    """The squares of a case that it is about."""
    rarity: ClassVar[float | None] = None
    """How seldom teachers set it, from 0 to 2. With None, it is never proposed for a sample."""

    def __init_subclass__(cls, name: str = "", rarity: float | None = None) -> None:
        cls.name, cls.rarity = name, rarity
        if name:
            _registered[name] = cls

    def __init__(self, **options: Any) -> None:
        """Replace the class's defaults for these attributes."""
        assert all(hasattr(self, name) for name in options), options
        vars(self).update(options)
        is_free = {"start": self.anywhere, "goal": self.to_anywhere}
        self.needs = tuple(end for end in self.needs if not is_free[end])

    # Solving

    anywhere = to_anywhere = False
    """Whether the start, or the goal, may be any square."""
    closed = False
    """Whether a tour must end one move from its start."""
    spelling: Spelling | None = None
    """How a list of squares is written. Without it, a route or tour is a numbered grid."""
    frame = "{items}"
    """The template around a list, which may also hold `{count}` or `{moves}`."""
    style = GridStyle()
    first = 1
    """The number of the first square in a numbered grid."""
    prints_grid: ClassVar[bool] = False
    """Whether a route or tour is printed as a numbered grid, unless a format asks for a list."""

    def admit(self, case: Case) -> None:
        """Refuse a case that is past a limit, before any is solved."""
        case.board.require_searchable()

    def solve(self, case: Case) -> Work[Any]:
        """The answer."""
        raise NotImplementedError

    def write(self, answer: Any, case: Case, convention: Convention) -> Work[str | bool]:
        """The answer as it is printed."""
        if self.answer == "count" and case.modulus:
            answer %= case.modulus
        return done(answer if self.answer == "yes_no" else to_decimal(answer))

    def printed(self, case: Case, convention: Convention) -> Work[Printed]:
        """The answer as it is printed, or None if there is none."""
        answer = yield from self.solve(case)
        return None if answer is None else (yield from self.write(answer, case, convention))

    def draw(self, case: Case) -> Work[Picture]:
        """The case and its answer on the board."""
        return done(Picture(case.board, case.start, case.goal if "goal" in self.needs else None))

    # Checking

    has_many_answers = False
    """Whether other answers than ours can be right, so that `consider` has to judge them."""
    takes_any_layout = False
    """Whether an answer that `consider` accepts is right however it is written."""
    is_exercise = False
    """Whether a teacher reads the output, and so ignores prompts and the choice of base."""

    def consider(self, text: str, case: Case, convention: Convention) -> Work[Alternative]:
        """Judge someone's answer to a question that `has_many_answers`."""
        raise NotImplementedError

    def square_of(self, at: int, case: Case) -> Square | None:
        """The square that value number `at` of the answer is about, if there is one."""
        return None

    # Making test data

    needs_backtracking = False
    """Whether even a right solution may take very long on a small board."""
    small_case_count = 70
    """How many small cases are tried, to find those that catch each known mistake."""
    most_generated = 1000
    """How many cases a generated input may have, where the judge states no limit."""

    def is_practical(self, case: Case) -> bool:
        """Whether test data may hold `case`: it can be solved exactly, and soon."""
        return True

    def is_disputed(self, case: Case) -> Work[bool]:
        """Whether published copies of the problem disagree on `case`, so that no test may use it.

        They disagree on a count that is past 64 bits: some want it whole, and most never send it.
        """
        if self.answer != "count" or case.modulus:
            return False
        return bool((yield from self.solve(case)) >= 2**63)

    def hard_cases(self, small: Case, large: Case) -> Work[list[Case]]:
        """Cases that random ones would miss, made from a `small` one and one of the largest.

        The caller drops those that the judge could not send.
        """
        return done([])


def all_questions() -> dict[str, type[Question]]:
    """The registered questions by name, grouped by the type of their answer."""
    for module in _MODULES:
        import_module(f"{__name__}.{module}")
    order = get_args(Answer).index
    questions = sorted(_registered.values(), key=lambda q: (order(q.answer), q.__module__))
    return {question.name: question for question in questions}
