"""Simulating one mistake: the solver is given the case as a mistaken program sees it."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from horsepath.board import Square
from horsepath.errors import InputError, Note
from horsepath.judges.case import Case
from horsepath.judges.formats.reader import read_back
from horsepath.judges.problem import Problem
from horsepath.judges.questions import Printed, Question, Table
from horsepath.judges.questions.tours import TourCount
from horsepath.programs.kinds import Kind
from horsepath.programs.outputs import alternative_in, tokens
from horsepath.routes.shortest import survey_of
from horsepath.work import Work, time_to_yield

__all__ = ["MARGIN", "Mistake", "OffBoard", "Unknowable", "Unreached", "backtracking", "shifted"]

MARGIN = 6
"""The width of empty squares beyond which an edge changes no distance."""

_LONGEST_SHORTCUT = 12
_MOST_BACKTRACKED = 60_000  # steps


class OffBoard(Exception):
    """The case does not lie on the mistaken board, so the program may print anything."""


class Unknowable(Exception):
    """What the mistaken program prints would take too long to find."""


class Unreached(Exception):
    """The mistaken program keeps the horse away from its goal."""


def shifted(case: Case, by: Square, rows: int, cols: int, **changes: Any) -> Case:
    """Returns `case` on a board of another size, with all on it moved `by` rows and columns."""

    def move(square: Square) -> Square:
        return square[0] + by[0], square[1] + by[1]

    placed = {"holes": map(move, case.board.holes), "pieces": map(move, case.board.pieces)}
    board = case.board.replace(rows=rows, cols=cols, **placed | changes)
    squares = tuple(map(move, case.squares))
    return case._replace(board=board, start=move(case.start), goal=move(case.goal), squares=squares)


def _without_margin(answer: Any, margin: int, case: Case) -> Any:
    """Moves an answer that was found with a `margin` around the board back onto the real one."""
    if isinstance(answer, Table):
        rows, cols = case.board.rows, case.board.cols
        begins = ((row + margin) * answer.cols + margin for row in range(rows))
        return Table(cols, [cell for at in begins for cell in answer.cells[at : at + cols]])
    if isinstance(answer, Sequence) and answer and isinstance(answer[0], tuple):
        return [(row - margin, col - margin) for row, col in answer]
    return answer


class Mistake(NamedTuple):
    """A program that reads its input as `problem`, and may `distort` the case or the answer."""

    kind: Kind
    note: Note
    problem: Problem
    distort: Callable[[Case], Case] | None = None
    margin: int | None = None
    """The rows and columns that `distort` puts before the board, if it makes that larger."""
    distort_answer: Callable[[Any], Any] | None = None
    is_rare: bool = False

    def seen(self, case: Case, truth: Problem) -> Work[Case]:
        """Returns `case`, which belongs to the problem `truth`, as the program understands it."""
        try:
            if self.problem.convention != truth.convention:
                case = (yield from read_back(truth, case, self.problem))[0]
            return self.distort(case) if self.distort else case
        except InputError:
            raise OffBoard from None

    def printed(self, case: Case, truth: Problem) -> Work[Printed]:
        """Returns the program's answer as it prints it, or None where it finds none."""
        question = self.problem.question
        try:
            seen = yield from self.seen(case, truth)
            if self.kind == "move_table" and (yield from question.is_disputed(seen)):
                raise OffBoard  # programs differ on what it makes of the case
            is_other_count = question.answer == "count" and seen.board != case.board
            if is_other_count and not question.is_practical(seen):
                raise Unknowable
            answer = yield from question.solve(seen)
        except InputError:
            raise OffBoard from None
        except Unreached:
            return None
        if answer is None:
            return None
        if self.margin is not None:
            answer = _without_margin(answer, self.margin, case)
        answer = self.distort_answer(answer) if self.distort_answer else answer
        return (yield from question.write(answer, case, self.problem.convention))

    def prints(self, given: str, case: Case, truth: Problem, number: int = 1) -> Work[bool | None]:
        """Whether it prints `given` for case `number`; or None, if it may print anything wrong.

        Where the judge promises a route, a program that finds none prints an arbitrary value.
        """
        answer = yield from self.printed(case, truth)
        if answer is None and truth.none is None:
            return None
        if tokens(given) == tokens(truth.worded(answer, case, number)):
            return True
        if answer is not None and truth.question.has_many_answers:
            seen = yield from self.seen(case, truth)
            return (yield from alternative_in(self.problem, seen, given)).answer is not None
        return False

    def shortcut(self, case: Case, truth: Problem) -> Work[list[Square]]:
        """Returns the program's route in true coordinates, if the horse cannot take it."""
        right, mistaken = truth.convention, self.problem.convention
        is_comparable = right == mistaken or right.style == "pair"
        if not (truth.question.answer == "distance" and is_comparable) or self.distort_answer:
            return []
        try:
            seen = yield from self.seen(case, truth)
            survey = yield from survey_of(seen.board, seen.start, seen.goal)
        except (InputError, OffBoard, Unknowable, Unreached):
            return []
        route = (yield from survey.route(_LONGEST_SHORTCUT)) or ()
        if right == mistaken:
            down, across = (a - b for a, b in zip(seen.start, case.start, strict=True))
            route = [(row - down, col - across) for row, col in route]
        else:
            pairs = map(mistaken.ordered, route)
            route = [right.from_pair(a + mistaken.base, b + mistaken.base) for a, b in pairs]
        is_whole = route[:1] + route[-1:] == [case.start, case.goal]
        return route if is_whole and any(map(case.board.objection, route, route[1:])) else []


class _PathCount(Question):
    """How many paths that repeat no square are as long as the case's one budget."""

    def __init__(self, marks_start: bool) -> None:
        self.marks_start = marks_start

    def solve(self, case: Case) -> Work[int]:
        moves, (length,) = cache(case.board.moves), case.budgets
        waiting, count = [(case.start, frozenset([case.start] * self.marks_start), 1)], 0
        for _ in range(_MOST_BACKTRACKED):
            if not waiting:
                return count
            square, visited, depth = waiting.pop()
            if depth == length:
                count += 1
            else:
                free = (target for target in moves(square) if target not in visited)
                waiting += [(target, visited | {target}, depth + 1) for target in free]
            if time_to_yield():
                yield None
        raise Unknowable


def backtracking(mistake: Mistake, marks_start: bool = True) -> Mistake:
    """Returns `mistake` as a count of tours suffers it, and for any other question unchanged.

    A student's search counts each path of the right length, whichever squares it has covered.
    """
    question = mistake.problem.question
    if not (isinstance(question, TourCount) and question.is_from_one_start):
        return mistake

    def distort(case: Case) -> Case:
        seen = mistake.distort(case) if mistake.distort else case
        return seen._replace(budgets=(case.board.free_area,))

    problem = mistake.problem._replace(question=_PathCount(marks_start))
    return mistake._replace(problem=problem, distort=distort)
