"""A judge problem as one declaration. Solving, drawing, checking and generating follow from it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from horsepath.board import MAX_SIDE, Board, Square
from horsepath.errors import Naming, Words
from horsepath.judges.case import Case
from horsepath.judges.formats.builder import CaseDefaults
from horsepath.judges.formats.format import ONE, Cases, Format, Promises
from horsepath.judges.formats.layout import Part
from horsepath.judges.questions import Printed, Question
from horsepath.judges.questions.spelling import filled
from horsepath.notation.squares import ALGEBRAIC, Convention
from horsepath.pieces import KNIGHT, Step

__all__ = ["CENTRE", "ENDLESS", "Problem", "on_chessboard", "on_plane"]

ENDLESS = MAX_SIDE, MAX_SIDE
"""The size of a board whose far edges no judge's input can come near."""
CENTRE = MAX_SIDE // 2
"""Where (0,0) lies on a board with no edges at all: its convention's base is minus this."""


class Problem(NamedTuple):
    """Everything about one format. docs/extending.md explains each field by example."""

    key: str
    title: Words
    layout: Sequence[Part]
    question: Question
    sample: str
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
    """A further promise of the judge about each case. A format can hold only `Promises`."""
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
    def format(self) -> Format:
        """How its input is read and written."""
        settled = self.convention, self.size, self.steps, self.origin, self.to_far_corner
        given = self.holes, self.start, self.goal, self.moves, self.modulus
        defaults, admit = CaseDefaults(*settled, self.question.needs, *given), self.question.admit
        allows = self.allows.hold_for if isinstance(self.allows, Promises) else self.allows
        return Format(defaults, self.layout, self.cases, admit, allows, self.opening)

    def read_otherwise(self, base: int | None = None, swap: bool = False) -> Problem:
        """The same problem counted from another `base`, or with its axes the other way round."""
        return self._replace(convention=self.format.read_otherwise(base, swap).defaults.convention)

    def naming(self, board: Board) -> Naming:
        """Writes the squares of `board` as this problem does."""
        return self.convention.naming(board)

    def worded(self, answer: Printed, case: Case, number: int) -> str:
        """The output of case `number`, from 1, without its last line end."""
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
        """One case as the input has it."""
        return self.format.lines_of(case)

    def written(self, cases: Sequence[Case]) -> str:
        """The input that holds `cases`."""
        return self.format.written(cases)


on_chessboard = partial(Problem, size=(8, 8), convention=ALGEBRAIC, rises=True)
"""A problem on the chessboard, whose squares are written as `e2`."""
_X_Y = Convention(base=-CENTRE, col_first=True)
on_plane = partial(Problem, size=ENDLESS, origin=CENTRE, convention=_X_Y, rises=True)
"""A problem on a board without edges, whose squares are points `x y`."""
