"""Questions about k moves, in which squares may repeat."""

import re
from itertools import islice, product
from typing import Any, ClassVar

from horsepath.board import Board, Square, Window
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.questions import Alternative, AnswerKind, Question
from horsepath.judges.questions.distances import Way, survey_of_case
from horsepath.notation.squares import Convention
from horsepath.pictures import Picture
from horsepath.routes.edgeless import is_edgeless, window_within
from horsepath.routes.frontiers import frontier_after
from horsepath.routes.walks import count_walks_work, walks_among
from horsepath.work import Work, done

_MOST_DRAWN = 40  # moves
_MOST_MAPPED = 10_000  # squares that are drawn, or that a program steps through move by move
_MOST_SEARCHED = 1_000_000  # squares of one breadth-first search
_MOST_WORK = 10**7  # squares times moves, so that a plain table is filled in time
_MOST_EXACT = 1000  # moves of a count that no modulus keeps short
_DECIMAL = r"([0-9]{1,9}(\.[0-9]{0,99})?|\.[0-9]{1,99})([eE][-+]?[0-9]{1,3})?"


def _window(case: Case) -> Window:
    return window_within(case.board, case.start, case.moves)


def _draw_ends(case: Case, or_fewer: bool) -> Work[Picture]:
    """Marks the squares on which the horse can stand after k moves, if they are few enough."""
    board, window = case.board, _window(case)
    if window.area > _MOST_MAPPED:
        return Picture(board, case.start)
    ends = yield from frontier_after(board, case.start, case.moves, or_fewer=or_fewer)
    rows, cols = range(window.top, window.bottom + 1), range(window.left, window.right + 1)
    return Picture(board, case.start, marked=list(filter(ends.holds, product(rows, cols))))


def _draw_walk(case: Case) -> Work[Picture]:
    """Draws one walk of exactly k moves, if it is short enough to follow by eye."""
    board, start, goal = case[:3]
    if case.moves > _MOST_DRAWN or _window(case).area > _MOST_SEARCHED:
        return Picture(board, start, goal)
    route: list[Square] = []
    sources = [goal]  # The walk is followed backwards.
    for moves in range(case.moves, -1, -1):
        ends = yield from frontier_after(board, start, moves, or_fewer=False)
        if not (square := next(filter(ends.holds, sources), None)):
            break
        route.insert(0, square)
        before = ((square[0] - dr, square[1] - dc) for dr, dc in board.steps)
        sources = [source for source in before if not board.objection(source, square)]
    return Picture(board, start, goal, route)


class WalkCount(Question, name="count-walks", rarity=0):
    """The ways to stand on the goal after exactly k moves. Either end may be anywhere."""

    answer: ClassVar[AnswerKind] = "count"
    options = "anywhere to_anywhere moves modulus"
    most_generated = 10

    def searched(self, case: Case) -> Board | Window | None:
        return case.board if self.anywhere else None

    def solve(self, case: Case) -> Work[Any]:
        board, start, goal = case[:3]
        if len(self.needs) == 2:
            return count_walks_work(board, start, goal, case.moves, case.modulus or None)
        starts = board.free_squares() if self.anywhere else [board.standing(start, "start")]
        goals = None if self.to_anywhere else [goal]
        return walks_among(board, starts, goals, case.moves, case.modulus)

    def draw(self, case: Case) -> Work[Picture]:
        if self.anywhere:
            horses = list(islice(case.board.free_squares(), _MOST_MAPPED))
            return done(Picture(case.board, *self.ends(case), horses=horses))
        return _draw_ends(case, or_fewer=False) if self.to_anywhere else _draw_walk(case)

    def is_practical(self, case: Case) -> bool:
        is_reduced = self.answer == "count" and case.modulus
        if is_reduced and case.board.area <= 100 and case.modulus < 2**31:
            return True  # Powers of a small matrix count any number of moves, in 64 bits.
        squares = min(case.board.area, (4 * case.moves + 1) ** 2)
        most = _MOST_WORK // 100 if is_edgeless(case.board) else _MOST_WORK  # No table fits there.
        return squares * case.moves <= most and bool(is_reduced or case.moves <= _MOST_EXACT)

    def hard_cases(self, small: Case, large: Case) -> Work[list[Case]]:
        """No move and one; and the most moves in both parities, since one of them counts 0."""
        back = large._replace(goal=large.start)
        cases = [case._replace(moves=moves) for case in (small, back) for moves in (0, 1, 2)]
        fewer = max(0, large.moves - 1)
        return done([*cases, large, back, large._replace(moves=fewer), back._replace(moves=fewer)])


class Staying(WalkCount, name="staying-chance", rarity=0):
    """The chance of being still on the board after k moves, each drawn from all the steps."""

    answer = "probability"
    options = "moves decimals"
    has_many_answers = takes_any_layout = True  # the last decimal may be rounded either way
    to_anywhere = True
    decimals = 5

    def solve(self, case: Case) -> Work[float]:
        walks = yield from super().solve(case._replace(modulus=0))
        return float(walks / len(case.board.steps) ** case.moves)

    def write(self, answer: float, case: Case, convention: Convention) -> Work[str]:
        return done(f"{answer:.{self.decimals}f}")

    def consider(self, text: str, case: Case, convention: Convention) -> Work[Alternative]:
        is_number = re.fullmatch(_DECIMAL, text.strip())
        chance = yield from self.solve(case)
        if is_number and abs(float(text) - chance) <= 10**-self.decimals:
            return Alternative(chance)
        return Alternative(None, Note("not_near_enough", decimals=self.decimals))


class Arrival(Way, name="exact-moves", rarity=0):
    """Whether the horse can stand on the goal after exactly k moves."""

    answer = "yes_no"
    options = "moves"

    def searched(self, case: Case) -> Board | Window | None:
        return super().searched(case) if self._follows_from_distance(case) else _window(case)

    def _follows_from_distance(self, case: Case) -> bool:
        """Whether all routes have one parity, and two moves can be wasted by going there and back.

        That holds if every step changes the parity of the row, of the column or of their sum.
        """
        board, axes = case.board, ((1, 0), (0, 1), (1, 1))
        alternates = any(all((a * dr + b * dc) % 2 for dr, dc in board.steps) for a, b in axes)
        return board.is_plain or (is_edgeless(board) and board.is_reversible and alternates)

    def is_practical(self, case: Case) -> bool:
        if self._follows_from_distance(case):
            return super().is_practical(case)
        return _window(case).area <= _MOST_MAPPED

    def solve(self, case: Case) -> Work[bool]:
        if not self._follows_from_distance(case):
            ends = yield from frontier_after(case.board, case.start, case.moves, or_fewer=False)
            return ends.holds(case.goal)
        fewest = (yield from survey_of_case(case)).distance
        if fewest is None or fewest > case.moves or (case.moves - fewest) % 2:
            return False
        return fewest == case.moves or bool(case.board.moves(case.start))

    def draw(self, case: Case) -> Work[Picture]:
        picture = yield from _draw_walk(case)
        if picture.route or not case.board.is_plain:
            return picture
        return (yield from super().draw(case))


class SquaresExactly(Question, name="count-squares", rarity=1):
    """On how many squares the horse can stand after exactly k moves."""

    answer = "count"
    options = "moves modulus"
    needs = ("start",)
    or_fewer = False
    most_generated = 10

    def searched(self, case: Case) -> Window | None:
        """From 4 moves on, a knight that meets no edge fills one colour of an octagon."""
        window, side = _window(case), 4 * case.moves + 1
        is_octagon = case.board.is_plain and window.size == (side, side) and case.moves >= 4
        return None if is_octagon else window

    def solve(self, case: Case) -> Work[int]:
        if not self.searched(case):  # With fewer moves, the other colour fills a smaller octagon.
            radii = (case.moves, case.moves - 1) if self.or_fewer else (case.moves,)
            return sum(7 * k**2 + 4 * k + 1 for k in radii)
        ends = yield from frontier_after(case.board, case.start, case.moves, or_fewer=self.or_fewer)
        return ends.bits.bit_count()

    def draw(self, case: Case) -> Work[Picture]:
        return _draw_ends(case, self.or_fewer)

    def is_practical(self, case: Case) -> bool:
        is_one_search = self.or_fewer or case.board.is_plain
        if is_one_search and case.board.area <= _MOST_SEARCHED:
            return True
        window = self.searched(case)
        return not window or window.area <= _MOST_MAPPED

    def hard_cases(self, small: Case, large: Case) -> Work[list[Case]]:
        """The few moves that leave gaps, and the most moves in both parities."""
        few = [case._replace(moves=moves) for case in (small, large) for moves in range(5)]
        return done([*few, large, large._replace(moves=max(0, large.moves - 1))])


class SquaresWithin(SquaresExactly, name="count-squares-within", rarity=1):
    """How many squares the horse can reach in at most k moves, its start included."""

    or_fewer = True
