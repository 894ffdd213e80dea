"""Questions about tours.

Detection loads every question, so the solvers are imported only when one of these is asked.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from horsepath.board import Board, Square
from horsepath.errors import Note, NoTour
from horsepath.judges.case import Case
from horsepath.judges.questions import Alternative, Question
from horsepath.judges.questions.paths import PathQuestion
from horsepath.notation.squares import Convention
from horsepath.path import Tour
from horsepath.pictures import Picture
from horsepath.routes.checking import Verdict
from horsepath.tours.checking import check_tour_grid_work, check_tour_work
from horsepath.work import Work, attempt, done, next_found, time_to_yield

_MOST_TESTED_TURNS = 10_000  # moves and undos on a small board, for a case of test data
_SECONDS_TO_DRAW = 3
_MOST_GREEDY = 250_000  # squares
_MOST_TURNS = 400_000  # moves and undos, beyond those of the tour itself


def starts_of(case: Case, anywhere: bool) -> Iterator[Square]:
    """Returns the start of `case` or, if a tour may start `anywhere`, every square row by row."""
    return case.board.free_squares() if anywhere else iter([case.start])


class _FromStart(Question):
    """The base of the questions about the tours from a start, or from `anywhere`."""

    needs = ("start",)
    most_generated = 10
    needs_backtracking = True

    def tour_from(self, board: Board, start: Square) -> Work[Tour | None]:
        """Returns the tour from `start` that is printed and drawn, if there is one."""
        from horsepath.tours.finding import tour_work

        try:
            return (yield from tour_work(board, start, closed=self.closed, seconds=None))
        except NoTour:
            return None

    def tour(self, case: Case) -> Work[Tour | None]:
        """Returns the tour from the first start that has one."""
        for start in starts_of(case, self.anywhere):
            found = yield from self.tour_from(case.board, start)
            if found or self.closed:  # a closed tour passes through every start
                return found
            yield None
        return None

    def draw(self, case: Case) -> Work[Picture]:
        found = yield from attempt(self.tour(case), _SECONDS_TO_DRAW)
        start = found[0] if found else self.ends(case)[0]
        return Picture(case.board, start, route=found or (), first=self.first, is_tour=True)

    def is_practical(self, case: Case) -> bool:
        return case.board.area <= (2500 if case.board.is_plain else 100)


class AnyTour(_FromStart, PathQuestion, name="tour", rarity=0):
    """Any tour.

    With `closed`, there is an answer only if a closed tour exists. `takes_open` then accepts any.
    """

    answer = "tour"
    options = f"{PathQuestion.options} anywhere closed takes_open"
    prints_grid = True
    has_many_answers = True
    takes_open = False

    def solve(self, case: Case) -> Work[Any]:
        return self.tour(case)

    def consider(self, text: str, case: Case, convention: Convention) -> Work[Alternative]:
        board, first = case.board, self.first
        start, closed = self.ends(case)[0], self.closed and not self.takes_open
        if self.spelling:
            squares = yield from self.path_in(text, case, convention)
            verdict = yield from check_tour_work(board, squares, start, None, closed, first)
            squares = squares[: board.free_area] if verdict.ok else squares
        else:
            numbers = self.numbers_in(text, case)
            grid = [numbers[at : at + board.cols] for at in range(0, board.area, board.cols)]
            verdict, squares = yield from check_tour_grid_work(board, grid, start, None, closed)
            first = grid[squares[0][0]][squares[0][1]] if squares else first
        if verdict.ok and first == self.first:
            return Alternative(Tour.through(board, squares))
        fault = Note("numbered_from", first=first, want=self.first) if verdict.ok else verdict.note
        shown = squares[: None if verdict.at is None else verdict.at + 1]
        picture = Picture(board, start, route=shown, first=first, is_tour=True, fault=verdict.at)
        return Alternative(None, fault, picture)


class FirstTour(AnyTour, name="first-tour", rarity=1):
    """The first tour that backtracking finds with the steps in their order."""

    options = f"{PathQuestion.options} anywhere closed"
    has_many_answers = False

    def tour_from(self, board: Board, start: Square) -> Work[Tour | None]:
        from horsepath.tours.backtracking import tour_search

        return next_found(tour_search(board, start, None, self.closed))

    def is_practical(self, case: Case) -> bool:
        return case.board.area <= 90

    def hard_cases(self, small: Case, large: Case) -> Work[list[Case]]:
        """Small boards that have a tour, which few random ones do, and the largest without."""
        sizes = [(1, 1), (3, 4), (4, 3), (4, 4), (4, 5), (5, 4), (5, 5)]
        sizes += [(3, 7), (7, 3), (3, 8), (6, 4)]
        return done([Case(Board(*size, steps=small.board.mover)) for size in sizes])


class AlphabeticalTour(FirstTour, name="alphabetical-tour"):
    """The tour from any start whose squares, run together, come first in the dictionary."""

    options = PathQuestion.options
    prints_grid = False
    most_generated = 30
    anywhere = True

    def tour(self, case: Case) -> Work[Tour | None]:
        # Letters name columns, so column order comes first; steps keep the order of their targets.
        board = case.board.replace(steps=sorted(case.board.steps, key=lambda step: step[::-1]))
        for start in sorted(board.free_squares(), key=lambda square: square[::-1]):
            if found := (yield from self.tour_from(board, start)):
                return found
            yield None
        return None


class HasTour(_FromStart, name="has-tour", rarity=0.5):
    """Whether there is a tour from the start."""

    answer = "yes_no"
    options = "anywhere closed"

    def solve(self, case: Case) -> Work[bool]:
        return (yield from self.tour(case)) is not None


class TourCount(_FromStart, name="count-tours", rarity=1):
    """How many tours there are from the start."""

    answer = "count"
    options = "anywhere closed modulus"

    @property
    def is_from_one_start(self) -> bool:
        """Whether it counts all the tours from one given square, as a simple program does."""
        return not (self.closed or self.anywhere)

    def solve(self, case: Case) -> Work[int]:
        """Counts as backtracking does: a closed tour once from each start, in each direction."""
        from horsepath.tours.backtracking import tour_search
        from horsepath.tours.count.exact import count_tours_work

        board, count = case.board, 0
        if not self.closed:
            return (yield from count_tours_work(board, self.ends(case)[0]))
        if board.is_reversible:
            count = 2 * (yield from count_tours_work(board, closed=True))
        elif start := next(starts_of(case, self.anywhere), None):
            tours = tour_search(board, start, None, closed=True)
            while (yield from next_found(tours)):
                count += 1
                yield None
        return count * board.free_area if self.anywhere else count

    def is_practical(self, case: Case) -> bool:
        return case.board.area - len(case.board.holes) <= 25

    def is_disputed(self, case: Case) -> Work[bool]:
        return done(case.board.area == 1)

    def hard_cases(self, small: Case, large: Case) -> Work[list[Case]]:
        """The smallest boards that have a tour, in both orientations."""
        sizes = (3, 4), (4, 3), (4, 5), (5, 4)
        boards = [Board(*size, steps=small.board.mover) for size in sizes]
        starts = (0, 0), (1, 0), (0, 1), (2, 3), (3, 2)
        return done([Case(board, start) for board in boards for start in starts])


class GivenTour(Question, name="is-tour"):
    """Whether the squares of the case are a tour: a `closed` one, or one from the corner."""

    answer = "yes_no"
    options = "from_corner closed"
    reads = "tour"
    needs = ()
    from_corner = False

    def _verdict(self, case: Case) -> Work[Verdict]:
        start = (0, 0) if self.from_corner else None
        return check_tour_work(case.board, case.squares, start, None, self.closed)

    def solve(self, case: Case) -> Work[bool]:
        return (yield from self._verdict(case)).ok

    def is_practical(self, case: Case) -> bool:
        return case.board.area <= 2500

    def hard_cases(self, small: Case, large: Case) -> Work[list[Case]]:
        from horsepath.tours.near_misses import near_misses

        trails = yield from near_misses(large.board, self.closed)
        return [large._replace(squares=tuple(trail)) for trail in trails]

    def draw(self, case: Case) -> Work[Picture]:
        fault = (yield from self._verdict(case)).at
        start, first = next(iter(case.squares), None), 0 if self.from_corner else 1
        picture = Picture(case.board, start, route=case.squares, first=first, is_tour=True)
        return picture._replace(fault=fault)


class WarnsdorffTour(AnyTour, name="warnsdorff-tour"):
    """Any tour is accepted. Ours is the one that backtracking with Warnsdorff's rule finds.

    Where the rule gets lost, or the board is too large for it, ours is the solver's own tour.
    """

    options = f"{PathQuestion.options} anywhere"
    is_exercise = True

    def tour_from(self, board: Board, start: Square) -> Work[Tour | None]:
        from horsepath.tours.backtracking import backtrack

        # Where there is no tour, the rule would try every route before it gave up.
        found = yield from super().tour_from(board, start)
        if not found or board.area > _MOST_GREEDY:
            return found
        for route in islice(backtrack(board, start, greedy=True), len(found) + _MOST_TURNS):
            if len(route) == len(found):
                return Tour.through(board, list(route))
            if time_to_yield():
                yield len(route) / len(found)
        return found

    def is_practical(self, case: Case) -> bool:
        """Whether the rule succeeds without going back, or soon runs out of routes."""
        from horsepath.tours.backtracking import backtrack

        start, board = next(starts_of(case, self.anywhere), None), case.board
        if start is None or not super().is_practical(case):
            return False
        squares = board.free_area
        most_turns = _MOST_TESTED_TURNS if board.area <= 25 else squares
        for turn, route in enumerate(backtrack(board, start, greedy=True), 1):
            if len(route) == squares or turn > most_turns:
                return turn == len(route) == squares
        return True
