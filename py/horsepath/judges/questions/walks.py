"""Questions about exactly k moves, in which squares may repeat."""

import re
from itertools import islice
from typing import Any, ClassVar

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.questions import Alternative, Answer, Question
from horsepath.judges.questions.distances import Way, survey_of_case
from horsepath.notation.squares import Convention
from horsepath.pictures import Picture
from horsepath.routes.edgeless import is_edgeless, window_within
from horsepath.routes.frontiers import frontier_after
from horsepath.routes.long_walks import walks_among
from horsepath.routes.walks import count_walks_work
from horsepath.work import Work, done, reserve, time_to_yield

__all__ = ["Arrival", "Staying", "WalkCount"]

_MOST_DRAWN = 40  # moves
_MOST_MAPPED = 10_000  # squares
_MOST_WORK = 10**7  # squares times moves, so that a plain table is filled in time
_MOST_EXACT = 1000  # moves of a count that no modulus keeps short
_BYTES_A_SQUARE = 200
_DECIMAL = r"([0-9]{1,9}(\.[0-9]{0,99})?|\.[0-9]{1,99})([eE][-+]?[0-9]{1,3})?"


def _suits_matrix_powers(case: Case) -> bool:
    """Whether a program can count any number of moves, by powers of a small matrix in 64 bits."""
    return case.board.area <= 100 and 0 < case.modulus < 2**31


def _layers(case: Case) -> Work[list[dict[Square, Square]]]:
    """After each move, the squares that the horse can stand on, with one that it came from."""
    layers, held = [{case.start: case.start}], 0
    for _ in range(case.moves):
        layers.append({})
        for square in layers[-2]:
            layers[-1] |= dict.fromkeys(case.board.moves(square), square)
            if time_to_yield():
                yield None
        held += len(layers[-1]) + 1
        reserve(held * _BYTES_A_SQUARE)
        yield None
    return layers


def _drawn_walk(case: Case) -> Work[Picture]:
    """One walk of exactly k moves, if it is short enough to follow by eye."""
    board, start, goal = case[:3]
    if case.moves > _MOST_DRAWN:
        return Picture(board, start, goal)
    layers, route = (yield from _layers(case)), [goal]
    if goal not in layers[-1]:
        return Picture(board, start, goal)
    for layer in layers[:0:-1]:
        route.append(layer[route[-1]])
    return Picture(board, start, goal, route[::-1])


class WalkCount(Question, name="count-walks", rarity=0):
    """The ways to stand on the goal after exactly k moves. Either end may be anywhere."""

    answer: ClassVar[Answer] = "count"
    options = "anywhere to_anywhere moves modulus"
    most_generated = 10

    def admit(self, case: Case) -> None:
        if self.anywhere:
            super().admit(case)

    def solve(self, case: Case) -> Work[Any]:
        board, start, goal = case[:3]
        if len(self.needs) == 2:
            return count_walks_work(board, start, goal, case.moves, case.modulus or None)
        starts = board.free_squares() if self.anywhere else [board.standing(start, "start")]
        goals = None if self.to_anywhere else [goal]
        return walks_among(board, starts, goals, case.moves, case.modulus)

    def draw(self, case: Case) -> Work[Picture]:
        if len(self.needs) == 2:
            return (yield from _drawn_walk(case))
        board = case.board
        if self.anywhere:
            horses = list(islice(board.free_squares(), _MOST_MAPPED))
            return Picture(board, None, None if self.to_anywhere else case.goal, horses=horses)
        if board.area > _MOST_MAPPED or case.moves > 10 * _MOST_DRAWN:
            return Picture(board, case.start)
        return Picture(board, case.start, marked=list((yield from _layers(case))[-1]))

    def is_practical(self, case: Case) -> bool:
        is_reduced = self.answer == "count" and case.modulus
        if is_reduced and _suits_matrix_powers(case):
            return True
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

    def admit(self, case: Case) -> None:
        if self._follows_from_distance(case):
            super().admit(case)
        else:
            window_within(case.board, case.start, case.moves).require_searchable()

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
        return window_within(case.board, case.start, case.moves).area <= _MOST_MAPPED

    def solve(self, case: Case) -> Work[bool]:
        if not self._follows_from_distance(case):
            ends = yield from frontier_after(case.board, case.start, case.moves, or_fewer=False)
            return ends.holds(case.goal)
        fewest = (yield from survey_of_case(case)).distance
        if fewest is None or fewest > case.moves or (case.moves - fewest) % 2:
            return False
        return fewest == case.moves or bool(case.board.moves(case.start))

    def draw(self, case: Case) -> Work[Picture]:
        picture = yield from _drawn_walk(case)
        if picture.route or not case.board.is_plain:
            return picture
        return (yield from super().draw(case))
