"""A judge problem as one declaration. Solving, drawing, checking and generating follow from it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple, Self

from horsepath.board import MAX_SIDE, Board, Square
from horsepath.errors import Naming, Note, Words
from horsepath.judges.case import Case
from horsepath.judges.parts import SPOTS, Field, Listed, Part, Row, roles_of
from horsepath.judges.questions import AnswerText, Question
from horsepath.judges.questions.distances import Distance
from horsepath.judges.questions.spelling import filled
from horsepath.notation.squares import ALGEBRAIC, Convention
from horsepath.pieces import KNIGHT, Step

ENDLESS = MAX_SIDE, MAX_SIDE
"""The size of a board whose far edges no judge's input can come near."""
CENTRE = MAX_SIDE // 2
"""Where (0,0) lies on a board with no edges at all: its convention's base is minus this."""


class Cases(NamedTuple):
    """How many cases an input has: a "fixed" number, a "count" first, or any "until end"."""

    kind: Literal["fixed", "count", "until end"]
    fewest: int = 1
    most: int | None = None
    sentinel: str = ""


ONE = Cases("fixed", 1, 1)


def counted(most: int | None = None) -> Cases:
    """The first line is the number of cases, which the judge keeps within `most`."""
    return Cases("count", 1, most)


def until_end(sentinel: str = "") -> Cases:
    """Cases follow one another until the input ends, or until the line `sentinel`."""
    return Cases("until end", 1, None, sentinel)


class Promises(NamedTuple):
    """What a judge promises of each case, beyond the limits of its single values."""

    distinct: bool = False
    """The start differs from the goal; or, where squares are listed, all differ."""
    unequal_leap: bool = False
    most_squares: int = 0
    """The largest area of the board, or 0 for no limit."""
    most_apart: int = 0
    """The most rows plus columns between start and goal, or 0 for no limit."""

    def __call__(self, case: Case) -> bool:
        """Returns whether `case` keeps these promises."""
        squares = case.start, *(case.squares or [case.goal])
        apart = sum(abs(a - b) for a, b in zip(case.start, case.goal, strict=True))
        return not (
            (self.distinct and len(set(squares)) < len(squares))
            or (self.unequal_leap and len(set(map(abs, case.board.steps[0]))) == 1)
            or 0 < self.most_squares < case.board.area
            or 0 < self.most_apart < apart
        )


class Problem(NamedTuple):
    """Everything about one problem. docs/extending.md explains each field by example."""

    key: str
    title: Words
    layout: Sequence[Part]
    question: Question = Distance()
    sample: str = ""
    expected: str = ""
    """The judge's output for the sample, where only one is right. Only tests read it."""
    input: Words = Words()
    output: Words = Words()
    unsettled: Words = Words()
    """What the statement leaves open, and how it is settled here."""
    sources: Sequence[str] = ()
    aliases: Sequence[str] = ()
    cases: Cases = ONE
    size: tuple[int, int] | None = None
    """The board, unless the input gives it."""
    convention: Convention = Convention()
    rises: bool = False
    """Whether row 0 is drawn at the bottom."""
    steps: tuple[Step, ...] = KNIGHT
    origin: int = 0
    """The row and column of the start or goal that the input does not give."""
    to_far_corner: bool = False
    answer: str = "{answer}"
    none: str | None = None
    """What is printed where there is no answer. None if the judge promises that there is one."""
    yes: str = "Yes"
    no: str = "No"
    between: str = ""
    """What stands between the outputs of two cases."""
    any_spacing: bool = False
    """Whether the judge takes any white space between numbers."""
    allows: Callable[[Case], bool] | Promises | None = None
    """Whether the judge could send a case. A custom format can hold only `Promises`."""
    opening: Sequence[Part] = ()
    """The lines that come once, before all cases."""
    holes: tuple[Square, ...] = ()
    start: Square | None = None
    goal: Square | None = None
    moves: int = 0
    modulus: int = 0
    """These five are the same in every case, unless the input gives them."""
    most_tested: int = 0
    """The squares of the largest board in test data, where that is less than the input allows."""
    none_tested: bool = True
    """Whether test data may hold a case with no answer."""
    is_rare: bool = False
    """Whether few teachers set it, so that detection prefers a common problem that fits too."""
    signature: str = ""
    """The function that a LeetCode solution defines, in place of a whole program."""

    @property
    def base(self) -> int:
        """What the first row is called, or the centre of a board with no edges."""
        return self.convention.base + self.origin

    @property
    def parts(self) -> list[Part]:
        """The parts of the opening, and then those of a case."""
        return [*self.opening, *self.layout]

    @property
    def header(self) -> Sequence[Part]:
        """All that comes before the first case: the opening, and any line with their number."""
        if self.cases.kind != "count" or any("cases" in roles_of(part) for part in self.opening):
            return self.opening
        return [*self.opening, Row(Field("T", "cases", 1, self.cases.most))]

    @property
    def roles(self) -> set[str]:
        """All that the input gives about a case."""
        return {role for part in self.parts for role in roles_of(part)}

    @property
    def fields(self) -> list[Field]:
        """The values on the input's lines, apart from its lists and grids."""
        return [field for part in self.parts if isinstance(part, Row) for field in part.fields]

    @property
    def spots(self) -> list[Field]:
        """The fields that are squares."""
        return [field for field in self.fields if field.role in SPOTS]

    @property
    def names_squares(self) -> bool:
        """Whether the input gives any square by its coordinates."""
        return bool(self.spots) or any(isinstance(part, Listed) for part in self.parts)

    @property
    def axis_names(self) -> tuple[str, str]:
        """What the statement calls the row and the column, or nothing if it uses no pairs."""
        if not self.spots or self.convention.style != "pair":
            return "", ""
        first, second = (name.rstrip("12") for name in self.spots[-1].name.split())
        return (second, first) if self.convention.col_first else (first, second)

    def read_otherwise(self, base: int | None = None, swap: bool = False) -> Self:
        """Returns the same problem counted from another `base`, or with its axes swapped."""
        convention = self.convention._replace(col_first=self.convention.col_first != swap)
        if base is not None:
            convention = convention._replace(base=base - self.origin)
        return self._replace(convention=convention)

    def naming(self, board: Board) -> Naming:
        """Returns a function that writes the squares of `board` as this problem does."""
        return partial(self.convention.name, size=(board.rows, board.cols))

    def worded(self, answer: AnswerText, case: Case, number: int) -> str:
        """Returns the output of case `number`, from 1, without its last line end."""
        if answer is None:
            template, answer = "-1" if self.none is None else self.none, ""
        elif isinstance(answer, bool):
            template, answer = self.yes if answer else self.no, ""
        else:
            template = self.answer
        if template == "{answer}":
            return answer
        name = self.naming(case.board)
        start, goal = name(case.start), name(case.goal)
        return filled(template, answer=answer, start=start, goal=goal, case=number)

    def lines_of(self, case: Case) -> list[str]:
        """Returns one case as the input has it."""
        return [line for part in self.layout for line in part.write(case, self.convention)]

    def header_of(self, case: Case, count: int = 1) -> list[str]:
        """Returns the lines above `count` cases. Cases can share an input if these agree."""
        case = case._replace(total=count)
        return [line for part in self.header for line in part.write(case, self.convention)]

    def written(self, cases: Sequence[Case]) -> str:
        """Returns the input that holds `cases`, of which there is at least one."""
        lines = self.header_of(cases[0], len(cases))
        lines += (line for case in cases for line in self.lines_of(case))
        lines += [self.cases.sentinel] if self.cases.sentinel else []
        return "".join(line + "\n" for line in lines)

    def ends_input(self, case: Case) -> bool:
        """Returns whether `case` begins like the end line, so that a program would stop at it."""
        end = self.cases.sentinel.lower().split()
        return bool(end) and " ".join(self.lines_of(case)).lower().split()[: len(end)] == end


class Solution(NamedTuple):
    """The `answers` to the `cases` of an input, each as it is printed, without its line end."""

    problem: Problem
    cases: Sequence[Case]
    lines: Sequence[int]
    answers: list[str]
    warnings: list[Note]

    @property
    def output(self) -> str:
        """All that the judge expects, to the byte."""
        return ("\n" + self.problem.between).join(self.answers) + "\n" if self.answers else ""


on_chessboard = partial(Problem, size=(8, 8), convention=ALGEBRAIC, rises=True)
"""A problem on the chessboard, whose squares are written as `e2`."""
_X_Y = Convention(base=-CENTRE, col_first=True)
on_plane = partial(Problem, size=ENDLESS, origin=CENTRE, convention=_X_Y, rises=True)
"""A problem on a board without edges, whose squares are points `x y`."""
