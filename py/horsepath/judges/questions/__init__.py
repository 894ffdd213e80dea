"""The questions that a problem can ask about each of its cases.

A question is one subclass of `Question`. Giving it a `name` registers it: formats, the page's form,
statements, proposals and test data then know it. Its words are `ask_NAME` in `messages`, and its
solution for a package is the C++ function `answer_NAME`.
"""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, ClassVar, Literal, NamedTuple, get_args

from horsepath.board import Board, Square, Window
from horsepath.errors import InputError, Note
from horsepath.judges.case import Case
from horsepath.judges.questions.spelling import Spelling
from horsepath.notation.squares import Convention
from horsepath.notation.text import MAX_BYTES
from horsepath.numerals import to_decimal
from horsepath.pictures import Picture
from horsepath.work import Work, done

_MODULES = ("distances", "maps", "walks", "counts", "tours", "listings", "gatherings")

AnswerKind = Literal[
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
AnswerText = str | bool | None
"""An answer as text; yes or no; or None where there is no route or no tour."""


class Grid(NamedTuple):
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

    def write(self, table: Grid) -> Work[str]:
        """Returns the lines of `table`, without the last line end."""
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
    """Refuses an output of `length` characters if that is past the limit."""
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
    answer: ClassVar[AnswerKind] = "number"
    options: ClassVar[str] = ""
    """The attributes that a format may set, with "moves" and "modulus" if its cases have those."""
    reads: ClassVar[str] = ""
    """The role of the list or the square that its input must have, besides start and goal."""
    needs: tuple[Literal["start", "goal"], ...] = ("start", "goal")
    """The squares of a case that it is about."""
    rarity: ClassVar[float | None] = None
    """How seldom teachers set it, from 0 to 2. With None, it is never proposed for a sample."""

    def __init_subclass__(cls, name: str = "", rarity: float | None = None) -> None:
        cls.name, cls.rarity = name, rarity
        if name:
            _registered[name] = cls

    def __init__(self, **options: Any) -> None:
        """Replaces the class's defaults for these attributes."""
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

    def ends(self, case: Case) -> tuple[Square | None, Square | None]:
        """Returns the start and the goal, or None for one that the question is not about."""
        start = case.start if "start" in self.needs else None
        return start, case.goal if "goal" in self.needs else None

    def searched(self, case: Case) -> Board | Window | None:
        """Returns the part of the board that has to fit in memory, or None if none has to."""
        return case.board

    def admit(self, case: Case) -> None:
        """Refuses a case that is past a limit, before any is solved."""
        if searched := self.searched(case):
            searched.require_searchable()
        if self.answer in ("grid", "route", "tour", "routes") and not self.spelling:
            case.board.require_searchable()
            require_printable(case.board.area * len(self.style.cell % 0 + self.style.gap))

    def solve(self, case: Case) -> Work[Any]:
        raise NotImplementedError

    def write(self, answer: Any, case: Case, convention: Convention) -> Work[str | bool]:
        """Returns what `solve` found as text, or as yes or no."""
        if self.answer == "count" and case.modulus:
            answer %= case.modulus
        return done(answer if self.answer == "yes_no" else to_decimal(answer))

    def printed(self, case: Case, convention: Convention) -> Work[AnswerText]:
        """Solves `case`, and writes the answer if there is one."""
        answer = yield from self.solve(case)
        return None if answer is None else (yield from self.write(answer, case, convention))

    def draw(self, case: Case) -> Work[Picture]:
        """Returns the case and its answer on the board."""
        return done(Picture(case.board, *self.ends(case)))

    # Checking

    has_many_answers = False
    """Whether other answers than ours can be right, so that `consider` has to judge them."""
    takes_any_layout = False
    """Whether an answer that `consider` accepts is right however it is written."""
    is_exercise = False
    """Whether a teacher reads the output, and so ignores prompts and the choice of base."""

    def consider(self, text: str, case: Case, convention: Convention) -> Work[Alternative]:
        """Judges someone's answer to a question that `has_many_answers`."""
        raise NotImplementedError

    def square_of(self, at: int, case: Case) -> Square | None:
        """Returns the square that value number `at` of the answer is about, if there is one."""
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

        They do on a count past 64 bits: some expect all its digits, and most never ask for it.
        """
        if self.answer != "count" or case.modulus:
            return False
        return bool((yield from self.solve(case)) >= 2**63)

    def hard_cases(self, small: Case, large: Case) -> Work[list[Case]]:
        """Returns cases that random ones would miss, made from a `small` one and a `large` one.

        The caller drops those that the judge could not send.
        """
        return done([])


_registered: dict[str, type[Question]] = {}


def all_questions() -> dict[str, type[Question]]:
    """Returns the registered questions by name, grouped by the type of their answer."""
    for module in _MODULES:
        import_module(f"{__name__}.{module}")
    order = get_args(AnswerKind).index
    questions = sorted(_registered.values(), key=lambda q: (order(q.answer), q.__module__))
    return {question.name: question for question in questions}
