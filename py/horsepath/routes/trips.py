"""One start and one goal, and all that the page and the command line ask about them."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.routes.checking import Verdict, verdict_on
from horsepath.routes.maps import DistanceMap
from horsepath.routes.shortest import Survey, distance_map_work, survey_of
from horsepath.routes.unrepeated import RouteList, count_unrepeated
from horsepath.routes.walks import count_all_routes_work, heading_of, walks_between
from horsepath.work import Work, done

__all__ = ["Detour", "Trip", "barred_move"]


class Detour(NamedTuple):
    """A `route` that would be shorter, if `piece` did not block its move number `at`, from 0."""

    note: Note
    route: Sequence[Square]
    at: int
    piece: Square


def barred_move(board: Board, route: Sequence[Square]) -> Detour | None:
    """The first move with a blocked leg, on a route that is otherwise legal."""
    for at, (square, target) in enumerate(pairwise(route)):
        if why := board.objection(square, target):
            note = Note("leg_in_the_way", moves=len(route) - 1, why=why)
            return Detour(note, route, at, why.values["piece"])
    return None


class Trip:
    """A trip that only holes and legs affect. `GameTrip` adds the rules of xiangqi or chess."""

    def __init__(self, board: Board, start: Square, goal: Square) -> None:
        self.board, self.start, self.goal = board, start, goal
        self.goals: Sequence[Square] = [goal]

    @property
    def shunned(self) -> Mapping[Square, tuple[Sequence[Square], Sequence[Square]]]:
        """The points to avoid, each with the pieces that would capture there and give check."""
        return {}

    @property
    def culprits(self) -> Sequence[Square]:
        """The pieces whose threats cost moves."""
        return []

    def survey(self) -> Work[Survey]:
        return survey_of(self.board, self.start, self.goal)

    def distance_map(self) -> Work[DistanceMap]:
        return distance_map_work(self.board, self.start)

    def why_none(self, survey: Survey) -> Work[Note]:
        """The reason, for a survey that found no route."""
        if survey.board.is_plain:
            return Note("no_route_narrow")
        return Note("no_route_why", count=(yield from self.distance_map()).reachable())

    def detour(self, survey: Survey) -> Work[Detour | None]:
        """The blocked leg that makes the route longer, if one does."""
        board = survey.board
        if not (board.pieces and board.legs):
            return None
        free = yield from survey_of(board.replace(legs=False), survey.start, survey.goal)
        if free.distance == survey.distance:
            return None
        return barred_move(board, (yield from free.route()) or ())

    def remarks(self, survey: Survey) -> Work[list[Note]]:
        return done([])

    def arrival(self, route: Sequence[Square]) -> Note | None:
        """What the horse achieves at the end of `route`, beyond being there."""
        return None

    def walks(self, moves: int | None, modulus: int | None = None) -> Work[int]:
        """The ways to arrive in exactly so many `moves`, or with None in any number."""
        total = 0
        if moves is None:
            for board, start, goal in self._ends(is_round=False):
                total += yield from count_all_routes_work(board, start, goal or start, modulus)
        else:
            start = self.board.standing(self.start, "start")
            # Here even the start may be unsafe to come back to.
            board = self.board.lift(start).with_holes(self.shunned)
            for goal in self.goals:
                goal = self.board.standing(goal, "goal")
                total += yield from walks_between(board, start, goal, moves, modulus)
        return total % modulus if modulus else total

    def _ends(self, is_round: bool) -> list[tuple[Board, Square, Square | None]]:
        """The board without the shunned points, the start, and each goal; None for a round trip."""
        board = self.board.with_holes(self.shunned.keys() - {self.start})
        if is_round:
            return [] if self.start in self.shunned else [(board, self.start, None)]
        goals = (goal for goal in self.goals if goal == self.start or goal not in self.shunned)
        return [(board, self.start, goal) for goal in goals]

    def every(self, is_round: bool) -> Callable[[], Work[list[Square] | None]]:
        """A function that returns the next route or round trip at each call, and at last None."""
        lists = [RouteList(*ends) for ends in self._ends(is_round)]

        def following() -> Work[list[Square] | None]:
            for routes in lists:
                if route := (yield from routes.next_route()):
                    return route
            return None

        return following

    def count_every(self, is_round: bool) -> Work[int]:
        """How many routes `every` would list."""
        if heading_of(self.board.steps):
            return 0 if is_round else (yield from self.walks(None))
        total = 0
        for ends in self._ends(is_round):
            total += yield from count_unrepeated(*ends)
        return total

    def verdict(self, squares: Sequence[Square]) -> Work[Verdict]:
        """Whether `squares` are a shortest route, and if not, why."""
        return (yield from verdict_on((yield from self.survey()), squares, self.goals))
