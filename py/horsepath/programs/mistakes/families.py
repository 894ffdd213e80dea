"""The known mistakes, one function for each family, and the families that each question has."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from horsepath.board import MAX_SIDE, Board, Square, Window
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.problem import ENDLESS, Problem
from horsepath.judges.questions import Grid, Question, counts, distances, maps, tours, walks
from horsepath.judges.questions.gatherings import Gathering
from horsepath.judges.questions.listings import ListQuestion
from horsepath.pieces import Step
from horsepath.programs.mistakes.mistake import Mistake, OffBoard, Unknowable, Unreached
from horsepath.work import Work, time_to_yield

_MARGIN = 6  # An edge that is further away than this changes no distance.
_MOST_SEARCHED = 250_000  # squares
_MOST_BACKTRACKED = 60_000  # steps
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
        families = [_moves, _obstacles]  # a larger board would also have more starts
    return [each for family in families for each in family(problem) if rare or not each.is_rare]


def _with_board(case: Case, **changes: Any) -> Case:
    return case._replace(board=case.board.replace(**changes))


def _moved(case: Case, move: Callable[[Square], Square], **changes: Any) -> Case:
    """Returns `case` with all that stands on its board moved, and these `changes` to the board."""
    holes, pieces = map(move, case.board.holes), map(move, case.board.pieces)
    board = case.board.replace(holes=holes, pieces=pieces, **changes)
    squares = tuple(map(move, case.squares))
    return case._replace(board=board, start=move(case.start), goal=move(case.goal), squares=squares)


def _shifted(case: Case, down: int, across: int, **changes: Any) -> Case:
    return _moved(case, lambda square: (square[0] + down, square[1] + across), **changes)


def _axes(problem: Problem) -> Iterator[Mistake]:
    """The row is read as the column."""
    names, size, ranges = problem.axis_names, problem.size, None
    if all(names) and size and size[0] != size[1]:
        rows, cols = (f"{problem.base}..{problem.base + side - 1}" for side in size)
        ranges = Note("axis_ranges", row=names[0], rows=rows, col=names[1], cols=cols)
    if problem.names_squares and not problem.origin:
        note = Note("mistake_axes", ranges=ranges or "")
        yield Mistake(
            "axes", note, problem, convention=problem.read_otherwise(swap=True).convention
        )


def _base(problem: Problem) -> Iterator[Mistake]:
    """Squares are counted from 0 instead of 1, or the other way."""
    if problem.names_squares and not problem.origin:
        note = Note("mistake_base", base=1 - problem.base, own=problem.base)
        rebased = problem.convention._replace(base=1 - problem.base)
        yield Mistake("base", note, problem, convention=rebased)


def _transposed(problem: Problem) -> Iterator[Mistake]:
    """Rows are printed as columns."""

    def transpose(case: Case) -> Case:
        board, steps = case.board, [(dc, dr) for dr, dc in case.board.steps]
        return _moved(case, lambda s: (s[1], s[0]), rows=board.cols, cols=board.rows, steps=steps)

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
            distort = partial(self._with_margin, problem.question, goal_first)
            mistake = Mistake("edges", note, problem, distort, self._without_margin)
            yield _backtracking(replace(mistake, is_rare=is_rare or goal_first))

    def _with_margin(self, question: Question, tests_goal_first: bool, case: Case) -> Case:
        """Returns the case on a board with a margin, which is all holes outside these bounds."""
        board, (start, goal), margin = case.board, question.ends(case), max(0, *self)
        rows = range(-self.first_row, board.rows + self.last_row)
        cols = range(-self.first_col, board.cols + self.last_col)
        if start and not (start[0] in rows and start[1] in cols):
            raise OffBoard
        is_goal_outside = goal and not (goal[0] in rows and goal[1] in cols)
        if is_goal_outside and not tests_goal_first:
            raise Unreached
        if question.answer == "distance" and not is_goal_outside:  # With no holes it has a formula.
            height, width = (min(each.stop - each.start, MAX_SIDE) for each in (rows, cols))
            return _shifted(case, self.first_row, self.first_col, rows=height, cols=width)
        if board.area > _MOST_SEARCHED:
            raise Unknowable
        height, width = board.rows + 2 * margin, board.cols + 2 * margin
        wide = _shifted(case, margin, margin, rows=height, cols=width)
        outside = {*product((r for r in range(height) if r - margin not in rows), range(width))}
        outside |= {*product(range(height), (c for c in range(width) if c - margin not in cols))}
        return _with_board(wide, holes=wide.board.holes | outside - {goal and wide.goal})

    def _without_margin(self, answer: Any, case: Case) -> Any:
        """Moves a grid or a list of squares back onto the real board."""
        margin, rows, cols = max(0, *self), case.board.rows, case.board.cols
        if isinstance(answer, Grid):
            begins = ((row + margin) * answer.cols + margin for row in range(rows))
            return Grid(cols, [cell for at in begins for cell in answer.cells[at : at + cols]])
        if isinstance(answer, Sequence) and answer and isinstance(answer[0], tuple):
            return [(row - margin, col - margin) for row, col in answer]
        return answer


def _size(problem: Problem) -> Iterator[Mistake]:
    """The board has a row or a column too many or too few, or is another board altogether."""

    def exchange_sides(case: Case) -> Case:
        return _with_board(case, rows=case.board.cols, cols=case.board.rows)

    if problem.size == ENDLESS:
        return
    yield from _Bounds(0, 1, 0, 1).mistakes(problem, Note("mistake_larger"))
    yield from _Bounds(0, -1, 0, -1).mistakes(problem, Note("mistake_smaller"))
    note = Note("mistake_lane_before", number=problem.base - 1)
    yield from _Bounds(1, 0, 1, 0).mistakes(problem, note, is_rare=not problem.base)
    yield from _Bounds(-1, 0, -1, 0).mistakes(problem, Note("mistake_first_lanes"), is_rare=True)
    for (edge, side), past in product(zip(_Bounds._fields, _SIDES, strict=True), (-1, 1, _MARGIN)):
        note = Note("mistake_side_open" if past > 0 else "mistake_side_shut", side=Note(side))
        yield from _Bounds(**{edge: past}).mistakes(problem, note, is_rare=True)
    if problem.size is None:
        note = Note("mistake_sides_exchanged")
        yield _backtracking(Mistake("axes", note, problem, exchange_sides))
    elif (rows := problem.size[0]) != (cols := problem.size[1]):
        for n in dict.fromkeys([rows, cols, 8]):
            note = Note("mistake_size", rows=n, cols=n, want_rows=rows, want_cols=cols)
            yield Mistake("edges", note, problem, partial(_with_board, rows=n, cols=n))


def _edges(problem: Problem) -> Iterator[Mistake]:
    """There are no edges where the board has them, or edges where it has none."""

    def from_corner(is_mirrored: bool, case: Case) -> Case:
        row, col = (axis - problem.origin for axis in case.goal)
        return case._replace(start=(0, 0), goal=(abs(row), abs(col)) if is_mirrored else (row, col))

    if problem.origin:
        for distort in partial(from_corner, False), partial(from_corner, True):
            yield Mistake("edges", Note("mistake_edge_invented"), problem, distort)
    else:
        yield from _Bounds(*[_MARGIN] * 4).mistakes(problem, Note("mistake_edges_ignored"))


def with_moves(problem: Problem, note: Note, steps: Sequence[Step]) -> Mistake:
    """Returns a program whose table of moves is `steps`."""
    return _moving(problem, note, lambda _: [step for step in dict.fromkeys(steps) if any(step)])


def _moving(problem: Problem, note: Note, steps_in: Callable[[Case], Sequence[Step]]) -> Mistake:
    def distort(case: Case) -> Case:
        if not (problem.question.answer == "distance" and case.board.is_plain):
            return _with_board(case, steps=steps_in(case))
        # Other moves need a search, so the board is cut down to the part around the route.
        window = Window.around([case.start, case.goal], _MARGIN, case.board)
        if window.area > _MOST_SEARCHED:
            raise Unknowable
        rows, cols = window.size
        return _moved(case, window.local, rows=rows, cols=cols, steps=steps_in(case))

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
                yield replace(with_moves(problem, note, [*others, typo]), is_rare=True)
    note = Note("mistake_forward_only")
    yield _moving(problem, note, lambda case: [step for step in case.board.steps if step[0] > 0])
    yield _moving(problem, note, lambda case: [step for step in case.board.steps if step[1] > 0])
    yield _moving(problem, note, lambda case: [step for step in case.board.steps if min(step) > 0])
    if "goal" in problem.question.needs:
        yield _moving(problem, note, towards_goal)


def _obstacles(problem: Problem) -> Iterator[Mistake]:
    """The horse jumps over a piece beside it, or lands on blocked squares."""
    if "pieces" in problem.roles:
        yield Mistake("blocked", Note("mistake_legs"), problem, partial(_with_board, legs=False))
    if {"holes", "pieces", "marks"} & problem.roles:
        cleared = partial(_with_board, holes=(), pieces=())
        yield Mistake("blocked", Note("mistake_holes"), problem, cleared)


class _MistakenPawn(counts.PawnRoutes):
    """Avoids only some guarded squares, and may begin its table with a row and a column of ones."""

    def __init__(self, avoids: Callable[[Square, Square], bool], fills_border: bool) -> None:
        self.avoids, self.fills_border = avoids, fills_border

    def pawn_board(self, case: Case) -> Board:
        board = super().pawn_board(case)
        return board.replace(holes=[s for s in board.holes if self.avoids(s, case.squares[0])])

    def solve(self, case: Case) -> Work[int]:
        if not self.fills_border:
            return (yield from super().solve(case))
        board = self.pawn_board(case)
        ways = [0] * board.cols
        for row in range(board.rows):
            for col in range(board.cols):
                total = ways[col] + ways[col - 1] if row and col else 1
                ways[col] = 0 if (row, col) in board.holes else total
            yield None
        return ways[-1]


def _pawn(problem: Problem) -> Iterator[Mistake]:
    """The pawn's first row and column count as free, or it steps on the horse or its targets."""
    for code, avoids in (
        ("mistake_filled", lambda square, horse: True),
        ("mistake_filled", lambda square, horse: 0 not in square),
        ("mistake_own_square", lambda square, horse: square != horse),
        ("mistake_guards", lambda square, horse: square == horse),
        ("mistake_holes", lambda square, horse: False),
    ):
        pawn = _MistakenPawn(avoids, fills_border=code == "mistake_filled")
        yield Mistake("blocked", Note(code), problem, question=pawn)


def _from_one(problem: Problem) -> Iterator[Mistake]:
    """The count of moves begins at 1."""

    def one_more(answer: Any, case: Case) -> Any:
        match answer:
            case Grid(cols, cells):
                return Grid(cols, one_more(list(cells), case))
            case list():  # A -1 means no route, and stays.
                return [moves + (moves >= 0) for moves in answer]
            case (moves, farthest):
                return moves + 1, farthest
        return answer + 1

    yield Mistake("base", Note("mistake_squares"), problem, distort_answer=one_more)


def _overflow(problem: Problem) -> Iterator[Mistake]:
    """A count is kept in 32 bits, with a sign or without."""
    mistake = Mistake("overflow", Note("mistake_overflow"), problem)
    yield replace(mistake, distort_answer=lambda count, _: (count + 2**31) % 2**32 - 2**31)
    yield replace(mistake, distort_answer=lambda count, _: count % 2**32)


class _PathCount(Question):
    """How many paths of k moves repeat no square, except perhaps the start."""

    def __init__(self, marks_start: bool) -> None:
        self.marks_start = marks_start

    def solve(self, case: Case) -> Work[int]:
        bits, targets, count = {case.start: 1}, {}, 0  # The visited squares are a set of bits.
        waiting = [(case.start, int(self.marks_start), case.moves)]
        for _ in range(_MOST_BACKTRACKED):
            if not waiting:
                return count
            square, visited, left = waiting.pop()
            if square not in targets:
                moves = case.board.moves(square)
                targets[square] = [(to, bits.setdefault(to, 1 << len(bits))) for to in moves]
            count += not left
            for target, bit in targets[square] if left else ():
                if not visited & bit:
                    waiting.append((target, visited | bit, left - 1))
            if time_to_yield():
                yield None
        raise Unknowable


def _backtracking(mistake: Mistake, marks_start: bool = True) -> Mistake:
    """Returns `mistake` as it affects a count of tours; for any other question, unchanged.

    A student's search counts each path of the right length, whichever squares it has covered.
    """
    question = mistake.problem.question
    if not (isinstance(question, tours.TourCount) and question.is_from_one_start):
        return mistake

    def with_length(case: Case) -> Case:
        return mistake.distort(case)._replace(moves=case.board.free_area - 1)

    return replace(mistake, distort=with_length, question=_PathCount(marks_start))


def _unmarked(problem: Problem) -> Iterator[Mistake]:
    """A tour may come back to its start."""
    yield _backtracking(Mistake("start_unmarked", Note("mistake_unmarked"), problem), False)


def _unchecked(problem: Problem) -> Iterator[Mistake]:
    """A check of a given tour lets other steps through, or omits the closing move or the start."""
    for test, accepts in _LOOSE_TESTS.items():
        steps = [(a, b) for a, b in product(range(-3, 4), repeat=2) if accepts(abs(a), abs(b))]
        yield with_moves(problem, Note("mistake_loose_steps", test=test), steps)
    note = Note("mistake_not_closed" if problem.question.closed else "mistake_any_start")
    yield Mistake("unchecked", note, problem, question=tours.GivenTour())


# A question that is not listed has the families of its nearest base class.
_FAMILIES: dict[type, list[Callable[[Problem], Iterator[Mistake]]]] = {
    Question: [_axes, _base, _size, _edges, _moves, _obstacles],
    distances.Distance: [_axes, _base, _size, _edges, _moves, _from_one, _obstacles],
    distances.Reachable: [_axes, _base, _edges, _moves, _obstacles],
    distances.Route: [_axes, _base, _edges, _obstacles],
    maps.DistanceGrid: [_axes, _base, _size, _edges, _moves, _from_one, _obstacles, _transposed],
    maps.GoalDistances: [_axes, _base, _size, _edges, _moves, _from_one, _obstacles],
    maps.Farthest: [_axes, _moves, _from_one],
    maps.Attacks: [_axes, _base, _size, _obstacles],
    maps.LeaperTable: [_from_one],
    maps.Meeting: [_edges, _moves],
    Gathering: [_edges, _moves],
    walks.Staying: [_base, _size, _moves],
    walks.Arrival: [_moves],
    counts.AllRoutes: [_axes, _base, _size, _moves, _overflow],
    counts.RoundTrips: [_axes, _base, _size, _moves],
    counts.PawnRoutes: [_axes, _base, _moves, _pawn, _overflow],
    ListQuestion: [_axes, _base, _moves],
    tours.AnyTour: [_axes, _base, _transposed],
    tours.AlphabeticalTour: [_transposed, _moves],
    tours.HasTour: [_base, _moves],
    tours.TourCount: [_axes, _base, _size, _moves, _unmarked],
    tours.GivenTour: [_moves, _unchecked],
}
