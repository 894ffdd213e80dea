"""Camelot: knights and a king meet on one square, and one knight may carry the king there."""

from collections.abc import Sequence
from itertools import pairwise
from operator import sub
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.judges.case import Case
from horsepath.judges.questions import Question
from horsepath.pictures import Picture
from horsepath.pieces import leaper
from horsepath.routes.shortest import distance_map_work, survey_of
from horsepath.work import Work, done, part, reserve

_KING = leaper(0, 1) + leaper(1, 1)
_NEVER = 10**9


class _Plan(NamedTuple):
    """All meet on `place`. The knight on `carrier`, if any, picks up the king on `pickup`."""

    moves: int
    place: Square
    carrier: Square | None = None
    pickup: Square = (0, 0)


def _moves_from(board: Board, start: Square) -> Work[list[int]]:
    cells = (yield from distance_map_work(board, start)).cells
    return [_NEVER if moves < 0 else moves for moves in cells]


def _best_plan(case: Case) -> Work[_Plan | None]:
    """Tries meeting places in the order of the knights' moves, and pickups in that of the king's.

    Both are lower bounds, so each loop stops early and is still exact.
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
    knight_moves = list(map(sum, arrivals))
    king_moves = yield from _moves_from(board.replace(steps=_KING), case.start)
    pickups = sorted(range(board.area), key=king_moves.__getitem__)
    onward: dict[int, list[int]] = {}
    best = _Plan(_NEVER, case.start)
    for place in sorted(range(board.area), key=knight_moves.__getitem__):
        if knight_moves[place] >= best.moves:
            break
        if knight_moves[place] + king_moves[place] < best.moves:
            best = _Plan(knight_moves[place] + king_moves[place], divmod(place, cols))
        for pickup in pickups:
            if knight_moves[place] + king_moves[pickup] >= best.moves:
                break
            if pickup not in onward:
                reserve((len(knights) + len(onward)) * board.area * 20)
                onward[pickup] = yield from _moves_from(board, divmod(pickup, cols))
            detours = list(map(sub, arrivals[pickup], arrivals[place]))
            moves = knight_moves[place] + king_moves[pickup] + min(detours) + onward[pickup][place]
            if moves < best.moves and min(detours) < _NEVER // 2:
                carrier = knights[detours.index(min(detours))]
                best = _Plan(moves, divmod(place, cols), carrier, divmod(pickup, cols))
            yield None
    return best if best.moves < _NEVER else None


class Gathering(Question, name="gathering"):
    """The fewest moves in all. The king stands on the start, and the knights are listed."""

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
        for ends in pairwise([plan.carrier, plan.pickup, plan.place] if plan.carrier else []):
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
