"""How many squares can be reached in exactly k moves, or in at most k."""

from itertools import product

from horsepath.board import Window
from horsepath.judges.case import Case
from horsepath.judges.questions import Question
from horsepath.pictures import Picture
from horsepath.routes.edgeless import window_within
from horsepath.routes.frontiers import frontier_after
from horsepath.work import Work, done

__all__ = ["SquaresExactly", "SquaresWithin"]

_MOST_DRAWN = 10_000  # squares
_MOST_TESTED = 10_000  # squares that a program steps through one move at a time
_MOST_SEARCHED = 1_000_000  # squares of one breadth-first search


def _window(case: Case) -> Window:
    return window_within(case.board, case.start, case.moves)


def _has_formula(case: Case) -> bool:
    """Whether the knight is out of reach of every edge, and makes too many moves to leave gaps."""
    is_unbounded = _window(case).size == (4 * case.moves + 1, 4 * case.moves + 1)
    return case.board.is_plain and is_unbounded and case.moves >= 4


def _octagon(moves: int) -> int:
    """The squares of one colour in the octagon that the knight fills in exactly so many moves."""
    return 7 * moves**2 + 4 * moves + 1


class SquaresExactly(Question, name="count-squares", rarity=1):
    """On how many squares the horse can stand after exactly k moves."""

    answer = "count"
    options = "moves modulus"
    needs = ("start",)
    or_fewer = False
    most_generated = 10

    def admit(self, case: Case) -> None:
        if not _has_formula(case):
            _window(case).require_searchable()

    def solve(self, case: Case) -> Work[int]:
        if _has_formula(case):  # With fewer moves, the other colour fills the octagon before.
            return _octagon(case.moves) + self.or_fewer * _octagon(case.moves - 1)
        ends = yield from frontier_after(case.board, case.start, case.moves, or_fewer=self.or_fewer)
        return ends.bits.bit_count()

    def draw(self, case: Case) -> Work[Picture]:
        board, window = case.board, _window(case)
        if window.area > _MOST_DRAWN:
            return Picture(board, case.start)
        ends = yield from frontier_after(board, case.start, case.moves, or_fewer=self.or_fewer)
        rows, cols = range(window.top, window.bottom + 1), range(window.left, window.right + 1)
        return Picture(board, case.start, marked=list(filter(ends.holds, product(rows, cols))))

    def is_practical(self, case: Case) -> bool:
        is_one_search = self.or_fewer or case.board.is_plain
        if is_one_search and case.board.area <= _MOST_SEARCHED:
            return True
        return _has_formula(case) or _window(case).area <= _MOST_TESTED

    def hard_cases(self, small: Case, large: Case) -> Work[list[Case]]:
        """The few moves that leave gaps, and the most moves in both parities."""
        few = [case._replace(moves=moves) for case in (small, large) for moves in range(5)]
        return done([*few, large, large._replace(moves=max(0, large.moves - 1))])


class SquaresWithin(SquaresExactly, name="count-squares-within", rarity=1):
    """How many squares the horse can reach in at most k moves, its start included."""

    or_fewer = True
