"""The known mistakes, one function for each family, and the families that each question has."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from horsepath.board import MAX_SIDE, Board, Window
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.describing import axis_names
from horsepath.judges.problem import ENDLESS, Problem
from horsepath.judges.questions import Question, Table, counts, distances, maps, tours, walks
from horsepath.judges.questions.gatherings import Gathering
from horsepath.judges.questions.listings import Listing
from horsepath.pieces import Step
from horsepath.programs.mistakes.mistake import (
    MARGIN,
    Mistake,
    OffBoard,
    Unknowable,
    Unreached,
    backtracking,
    shifted,
)
from horsepath.work import Work

__all__ = ["mistakes_of", "with_moves"]

_MOST_WALLED, _MOST_SEARCHED = 200_000, 250_000  # squares
_SIDES = "side_first_row", "side_last_row", "side_first_column", "side_last_column"
_LOOSE_TESTS: dict[str, Callable[[int, int], bool]] = {
    "|dx|+|dy| = 3": lambda a, b: a + b == 3,
    "|dx|+|dy| ≤ 3": lambda a, b: a + b <= 3,
    "|dx| ≤ 2, |dy| ≤ 2": lambda a, b: a <= 2 and b <= 2,
    "|dx|, |dy| ∈ {1, 2}": lambda a, b: {a, b} <= {1, 2},
}


def mistakes_of(problem: Problem, *, rare: bool = False) -> list[Mistake]:
    """Returns the mistakes that a solution to `problem` can be suspected of.

    There are so many `rare` ones that one would fit a single output by chance. They are for a
    program that can be run again.
    """
    question = problem.question
    families = next(filter(None, map(_FAMILIES.get, type(question).__mro__)))
    if isinstance(question, walks.WalkCount) and question.anywhere:
        families = [_moves, _holes]  # a larger board would also have more starts
    return [each for family in families for each in family(problem) if rare or not each.is_rare]


def _axes(problem: Problem) -> Iterator[Mistake]:
    """The row is read as the column."""
    names, size, ranges = axis_names(problem), problem.size, None
    if all(names) and size and size[0] != size[1]:
        rows, cols = (f"{problem.base}..{problem.base + side - 1}" for side in size)
        ranges = Note("axis_ranges", row=names[0], rows=rows, col=names[1], cols=cols)
    if problem.names_squares and not problem.origin:
        note = Note("mistake_axes", ranges=ranges or "")
        yield Mistake("axes", note, problem.read_otherwise(swap=True))


def _base(problem: Problem) -> Iterator[Mistake]:
    """Squares are counted from 0 instead of 1, or the other way."""
    if problem.names_squares and not problem.origin:
        note = Note("mistake_base", base=1 - problem.base, own=problem.base)
        yield Mistake("base", note, problem.read_otherwise(base=1 - problem.base))


def _transposed(problem: Problem) -> Iterator[Mistake]:
    """Rows are printed as columns."""

    def transpose(case: Case) -> Case:
        old = case.board
        holes, pieces, steps, squares, (start, goal) = (
            tuple((col, row) for row, col in pairs)
            for pairs in (old.holes, old.pieces, old.steps, case.squares, (case.start, case.goal))
        )
        board = old.replace(rows=old.cols, cols=old.rows, holes=holes, pieces=pieces, steps=steps)
        return case._replace(board=board, start=start, goal=goal, squares=squares)

    yield Mistake("axes", Note("mistake_transposed"), problem, transpose)


class _Bounds(NamedTuple):
    """How many rows or columns past each edge the horse may go. At -1 it stays off the last."""

    first_row: int = 0
    last_row: int = 0
    first_col: int = 0
    last_col: int = 0

    def mistakes(self, problem: Problem, note: Note, is_rare: bool = False) -> Iterator[Mistake]:
        """Yields a program with these bounds and, rarer, one that tests for the goal first."""
        may_miss_goal = min(self) < 0 and "goal" in problem.question.needs
        for goal_first in (False, True) if may_miss_goal else (False,):
            distort = partial(self._applied, problem, goal_first)
            mistake = Mistake("edges", note, problem, distort, max(0, *self))
            yield backtracking(mistake._replace(is_rare=is_rare or goal_first))

    def _applied(self, problem: Problem, tests_goal_first: bool, case: Case) -> Case:
        """Returns the case on a board with a margin, which is all holes outside these bounds."""
        board, needs = case.board, problem.question.needs
        rows = range(-self.first_row, board.rows + self.last_row)
        cols = range(-self.first_col, board.cols + self.last_col)
        is_start_in, is_goal_in = (r in rows and c in cols for r, c in (case.start, case.goal))
        if not is_start_in and "start" in needs:
            raise OffBoard
        if not (is_goal_in or tests_goal_first) and "goal" in needs:
            raise Unreached
        if problem.question.answer == "distance" and is_goal_in:
            size = (min(each.stop - each.start, MAX_SIDE) for each in (rows, cols))
            return shifted(case, (self.first_row, self.first_col), *size)
        if board.area > _MOST_WALLED:
            raise Unknowable
        margin = max(0, *self)
        wide = shifted(case, (margin, margin), board.rows + 2 * margin, board.cols + 2 * margin)
        all_rows, all_cols = range(wide.board.rows), range(wide.board.cols)
        outside = {*product((row for row in all_rows if row - margin not in rows), all_cols)}
        outside |= {*product(all_rows, (col for col in all_cols if col - margin not in cols))}
        if "goal" in needs:
            outside.discard(wide.goal)
        return _with_board(wide, holes=wide.board.holes | outside)


def _with_board(case: Case, **changes: Any) -> Case:
    return case._replace(board=case.board.replace(**changes))


def _size(problem: Problem) -> Iterator[Mistake]:
    """The board has a row or a column too many or too few, or is another board altogether."""
    if problem.size == ENDLESS:
        return
    yield from _Bounds(0, 1, 0, 1).mistakes(problem, Note("mistake_larger"))
    yield from _Bounds(0, -1, 0, -1).mistakes(problem, Note("mistake_smaller"))
    note = Note("mistake_lane_zero" if problem.base else "mistake_lane_minus_one")
    yield from _Bounds(1, 0, 1, 0).mistakes(problem, note, is_rare=not problem.base)
    yield from _Bounds(-1, 0, -1, 0).mistakes(problem, Note("mistake_first_lanes"), is_rare=True)
    for (edge, side), past in product(zip(_Bounds._fields, _SIDES, strict=True), (-1, 1, MARGIN)):
        note = Note("mistake_side_open" if past > 0 else "mistake_side_shut", side=Note(side))
        yield from _Bounds(**{edge: past}).mistakes(problem, note, is_rare=True)
    if problem.size is None:
        yield backtracking(Mistake("axes", Note("mistake_sides_exchanged"), problem, _turned))
    elif (rows := problem.size[0]) != (cols := problem.size[1]):
        for n in dict.fromkeys([rows, cols, 8]):
            note = Note("mistake_size", rows=n, cols=n, want_rows=rows, want_cols=cols)
            yield Mistake("edges", note, problem, partial(shifted, by=(0, 0), rows=n, cols=n))


def _turned(case: Case) -> Case:
    return shifted(case, (0, 0), case.board.cols, case.board.rows)


def _edges(problem: Problem) -> Iterator[Mistake]:
    """There are no edges where the board has them, or edges where it has none."""

    def from_corner(is_mirrored: bool, case: Case) -> Case:
        row, col = (axis - problem.origin for axis in case.goal)
        return case._replace(start=(0, 0), goal=(abs(row), abs(col)) if is_mirrored else (row, col))

    if problem.origin:
        for distort in partial(from_corner, False), partial(from_corner, True):
            yield Mistake("edges", Note("mistake_edge_invented"), problem, distort)
    else:
        yield from _Bounds(*[MARGIN] * 4).mistakes(problem, Note("mistake_edges_ignored"))


def with_moves(problem: Problem, note: Note, steps: Sequence[Step]) -> Mistake:
    """Returns a program whose table of moves is `steps`."""
    return _moving(problem, note, lambda _: [step for step in dict.fromkeys(steps) if any(step)])


def _moving(problem: Problem, note: Note, steps_in: Callable[[Case], Sequence[Step]]) -> Mistake:
    def distort(case: Case) -> Case:
        board = case.board
        if not (problem.question.answer == "distance" and board.is_plain):
            return _with_board(case, steps=steps_in(case))
        # Other moves need a search, so the board is cut down to the part around the route.
        window = Window.around([case.start, case.goal], MARGIN, board)
        if window.area > _MOST_SEARCHED:
            raise Unknowable
        return shifted(case, (-window.top, -window.left), *window.size, steps=steps_in(case))

    return Mistake("move_table", note, problem, distort)


def _moves(problem: Problem) -> Iterator[Mistake]:
    """A move is missing or mistyped, or there are only those that go forward."""

    def written(step: Step) -> str:
        return "({:+},{:+})".format(*problem.convention.ordered(step))

    def towards_goal(case: Case) -> list[Step]:
        down, across = (to - at for at, to in zip(case.start, case.goal, strict=True))
        return [(dr, dc) for dr, dc in case.board.steps if dr * down >= 0 and dc * across >= 0]

    steps = () if "leap" in problem.roles else problem.steps
    for step in steps:
        others = [other for other in steps if other != step]
        yield with_moves(problem, Note("mistake_step_missing", step=written(step)), others)
        for typo in (each for n in range(-3, 4) for each in ((n, step[1]), (step[0], n))):
            if typo not in steps and any(typo):
                note = Note("mistake_step_mistyped", step=written(step), typo=written(typo))
                yield with_moves(problem, note, [*others, typo])._replace(is_rare=True)
    note = Note("mistake_forward_only")
    yield _moving(problem, note, lambda case: [step for step in case.board.steps if step[0] > 0])
    yield _moving(problem, note, lambda case: [step for step in case.board.steps if step[1] > 0])
    yield _moving(problem, note, lambda case: [step for step in case.board.steps if min(step) > 0])
    if "goal" in problem.question.needs:
        yield _moving(problem, note, towards_goal)


def _loose_test(problem: Problem) -> Iterator[Mistake]:
    """The test for a horse's move lets other steps through."""
    for test, accepts in _LOOSE_TESTS.items():
        steps = [(a, b) for a, b in product(range(-3, 4), repeat=2) if accepts(abs(a), abs(b))]
        yield with_moves(problem, Note("mistake_loose_steps", test=test), steps)


def _legs(problem: Problem) -> Iterator[Mistake]:
    """The horse jumps over a piece beside it."""
    if "pieces" in problem.roles:
        yield Mistake("blocked", Note("mistake_legs"), problem, partial(_with_board, legs=False))


def _holes(problem: Problem) -> Iterator[Mistake]:
    """The horse lands on blocked squares."""
    if {"holes", "pieces", "marks"} & problem.roles:
        cleared = partial(_with_board, holes=(), pieces=())
        yield Mistake("blocked", Note("mistake_holes"), problem, cleared)


class _PawnRoutesPastTheHorse(counts.PawnRoutes):
    """Lets the pawn onto the horse's own square."""

    def pawn_board(self, case: Case) -> Board:
        board = super().pawn_board(case)
        return board.replace(holes=board.holes - {case.squares[0]})


class _FilledPawnRoutes(counts.PawnRoutes):
    """Starts its table with ones all along the first row and column."""

    def __init__(self, clears_guarded: bool) -> None:
        self.clears_guarded = clears_guarded

    def solve(self, case: Case) -> Work[int]:
        board = self.pawn_board(case)
        ways = [0] * board.cols
        for row in range(board.rows):
            for col in range(board.cols):
                is_border = not (row and col)
                if (row, col) in board.holes and (self.clears_guarded or not is_border):
                    ways[col] = 0
                else:
                    ways[col] = 1 if is_border else ways[col] + ways[col - 1]
            yield None
        return ways[-1]


def _pawn(problem: Problem) -> Iterator[Mistake]:
    """The pawn's first row and column count as free, or it steps on the horse or its targets."""

    def unguarded(case: Case) -> Case:  # the horse's one move is off the board
        return _with_board(case, steps=[(2 * case.board.rows + 40, 0)])

    for question in _FilledPawnRoutes(True), _FilledPawnRoutes(False):
        yield Mistake("blocked", Note("mistake_filled"), problem._replace(question=question))
    past = problem._replace(question=_PawnRoutesPastTheHorse())
    yield Mistake("blocked", Note("mistake_own_square"), past)
    yield Mistake("blocked", Note("mistake_guards"), problem, unguarded)
    yield Mistake("blocked", Note("mistake_holes"), past, unguarded)


def _one_more(answer: Any) -> Any:
    """Returns `answer` with 1 added to each distance in it. A -1 means no route, and stays."""
    match answer:
        case Table(cols, cells):
            return Table(cols, _one_more(list(cells)))
        case list():
            return [moves + (moves >= 0) for moves in answer]
        case (moves, farthest):
            return moves + 1, farthest
    return answer + 1


def _from_one(problem: Problem) -> Iterator[Mistake]:
    """The count of moves begins at 1."""
    yield Mistake("base", Note("mistake_squares"), problem, distort_answer=_one_more)


def _overflow(problem: Problem) -> Iterator[Mistake]:
    """A count is kept in 32 bits, with a sign or without."""
    mistake = Mistake("overflow", Note("mistake_overflow"), problem)
    yield mistake._replace(distort_answer=lambda count: (count + 2**31) % 2**32 - 2**31)
    yield mistake._replace(distort_answer=lambda count: count % 2**32)


def _unmarked(problem: Problem) -> Iterator[Mistake]:
    """A tour may come back to its start."""
    yield backtracking(Mistake("start_unmarked", Note("mistake_unmarked"), problem), False)


def _unchecked(problem: Problem) -> Iterator[Mistake]:
    """The closing move of a given tour is not checked, or else its first square."""
    is_closed = isinstance(problem.question, tours.GivenTour) and problem.question.closed
    note = Note("mistake_not_closed" if is_closed else "mistake_any_start")
    yield Mistake("unchecked", note, problem._replace(question=tours.GivenTour()))


# A question that is not listed has the families of its nearest base class.
_FAMILIES: dict[type, list[Callable[[Problem], Iterator[Mistake]]]] = {
    Question: [_axes, _base, _size, _edges, _moves, _legs, _holes],
    distances.Distance: [_axes, _base, _size, _edges, _moves, _from_one, _legs, _holes],
    distances.Reachable: [_axes, _base, _edges, _moves, _legs, _holes],
    distances.Route: [_axes, _base, _edges, _legs],
    maps.DistanceGrid: [_axes, _base, _size, _edges, _moves, _from_one, _legs, _holes, _transposed],
    maps.GoalDistances: [_axes, _base, _size, _edges, _moves, _from_one, _legs, _holes],
    maps.Farthest: [_axes, _moves, _from_one],
    maps.Attacks: [_axes, _base, _size, _legs],
    maps.LeaperTable: [_from_one],
    maps.Meeting: [_edges, _moves],
    Gathering: [_edges, _moves],
    walks.Staying: [_base, _size, _moves],
    walks.Arrival: [_moves],
    counts.AllRoutes: [_axes, _base, _size, _moves, _overflow],
    counts.RoundTrips: [_axes, _base, _size, _moves],
    counts.PawnRoutes: [_axes, _base, _moves, _pawn, _overflow],
    Listing: [_axes, _base, _moves],
    tours.AnyTour: [_axes, _base, _transposed],
    tours.AlphabeticalTour: [_transposed, _moves],
    tours.HasTour: [_base, _moves],
    tours.TourCount: [_axes, _base, _size, _moves, _unmarked],
    tours.GivenTour: [_moves, _loose_test, _unchecked],
}
