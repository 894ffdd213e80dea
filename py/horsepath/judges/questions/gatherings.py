"""Camelot: knights and a king meet on one square, and one knight may carry the king there."""

from collections.abc import Sequence
from operator import sub
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.judges.case import Case
from horsepath.judges.questions import Question
from horsepath.pictures import Picture
from horsepath.pieces import leaper
from horsepath.routes.shortest import distance_map_work, survey_of
from horsepath.work import Work, done, part, reserve

__all__ = ["Gathering"]

_KING = leaper(0, 1) + leaper(1, 1)
_NEVER = 10**9


class _Plan(NamedTuple):
    """The knight on `carrier`, if any, takes up the king on `pickup`."""

    moves: int
    place: Square
    carrier: Square | None = None
    pickup: Square = (0, 0)


def _moves_from(board: Board, start: Square) -> Work[list[int]]:
    cells = (yield from distance_map_work(board, start)).cells
    return [_NEVER if moves < 0 else moves for moves in cells]


def _best_plan(case: Case) -> Work[_Plan | None]:
    """Places are tried by what the knights alone need, and pickups by what the king needs.

    Both are lower bounds, so each search stops early and is still exact.
    """
    board, knights, cols = case.board, case.squares, case.board.cols
    if not knights:
        return _Plan(0, case.start)
    reserve((len(knights) + 2) * board.area * 20)
    maps: list[list[int]] = []
    for knight in knights:
        maps.append((yield from part(_moves_from(board, knight), len(maps) / len(knights))))
        yield None
    arrivals: list[Sequence[int]] = list(zip(*maps, strict=True))
    alone = list(map(sum, arrivals))
    walked = yield from _moves_from(board.replace(steps=_KING), case.start)
    pickups = sorted(range(board.area), key=walked.__getitem__)
    onward: dict[int, list[int]] = {}
    best = _Plan(_NEVER, case.start)
    for place in sorted(range(board.area), key=alone.__getitem__):
        if alone[place] >= best.moves:
            break
        if alone[place] + walked[place] < best.moves:
            best = _Plan(alone[place] + walked[place], divmod(place, cols))
        for pickup in pickups:
            if alone[place] + walked[pickup] >= best.moves:
                break
            if pickup not in onward:
                reserve((len(knights) + len(onward)) * board.area * 20)
                onward[pickup] = yield from _moves_from(board, divmod(pickup, cols))
            detours = list(map(sub, arrivals[pickup], arrivals[place]))
            moves = alone[place] + walked[pickup] + min(detours) + onward[pickup][place]
            if moves < best.moves and min(detours) < _NEVER // 2:
                carrier = knights[detours.index(min(detours))]
                best = _Plan(moves, divmod(place, cols), carrier, divmod(pickup, cols))
            yield None
    return best if best.moves < _NEVER else None


class Gathering(Question, name="gathering"):
    """The fewest moves in all. The king stands on the start, and the knights are listed."""

    answer = "number"
    reads = "horses"
    needs = ("start",)
    most_generated = 10

    def solve(self, case: Case) -> Work[int | None]:
        plan = yield from _best_plan(case)
        return plan.moves if plan else None

    def draw(self, case: Case) -> Work[Picture]:
        """The king's square is marked, and the route is that of the knight who carries him."""
        picture = Picture(case.board, horses=case.squares, marked=[case.start])
        if not (plan := (yield from _best_plan(case))):
            return picture
        route: list[Square] = []
        for ends in (
            ((plan.carrier, plan.pickup), (plan.pickup, plan.place)) if plan.carrier else ()
        ):
            survey = yield from survey_of(case.board, *ends)
            route[-1:] = (yield from survey.route()) or ()
        return picture._replace(goal=plan.place, route=route)

    def is_practical(self, case: Case) -> bool:
        return case.board.area <= 1000

    def hard_cases(self, small: Case, large: Case) -> Work[list[Case]]:
        """The king alone; one knight; and one far knight, whom the king must walk to meet."""
        corner = large.board.rows - 1, large.board.cols - 1
        far = large._replace(start=(0, 0), squares=(corner,))
        return done([small._replace(squares=()), small._replace(squares=small.squares[:1]), far])
