"""One start and one goal, and all that the page and the command line ask about them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.routes.checking import Verdict, check_route_work
from horsepath.routes.maps import UNREACHABLE, DistanceMap
from horsepath.routes.shortest import Survey, distance_map_work, survey_of
from horsepath.routes.unrepeated import RouteList, count_unrepeated
from horsepath.routes.walks import count_all_routes_work, count_walks_work, heading_of
from horsepath.work import Work, done

__all__ = ["Detour", "Trip", "barred_move"]


class Detour(NamedTuple):
    """A shorter `route`, whose move number `at`, from 0, is barred by `piece`."""

    note: Note
    route: Sequence[Square]
    at: int
    piece: Square


def why_no_route(survey: Survey) -> Work[Note]:
    """The reason, for a survey that found no route."""
    if survey.board.is_plain:
        return Note("no_route_narrow")
    cells = (yield from distance_map_work(survey.board, survey.start)).cells
    return Note("no_route_why", count=len(cells) - cells.count(UNREACHABLE) - 1)


def leg_in_the_way(survey: Survey) -> Work[Detour | None]:
    """The first barred move of a route that would be shorter without the leg rule, if any is."""
    board = survey.board
    if not (board.pieces and board.legs):
        return None
    free = yield from survey_of(board.replace(legs=False), survey.start, survey.goal)
    if free.distance == survey.distance:
        return None
    return barred_move(board, (yield from free.route()) or ())


def barred_move(board: Board, route: Sequence[Square]) -> Detour | None:
    """The first move that a leg bars, on a route that is legal but for legs."""
    for at, (square, target) in enumerate(pairwise(route)):
        if why := board.objection(square, target):
            note = Note("leg_in_the_way", moves=len(route) - 1, why=why)
            return Detour(note, route, at, why.values["piece"])
    return None


class Trip:
    """Questions that only holes and legs affect. `xiangqi.trips` adds the rules of the game."""

    def __init__(self, board: Board, start: Square, goal: Square) -> None:
        self.board, self.start, self.goal = board, start, goal
        self.goals: Sequence[Square] = [goal]

    @property
    def shunned(self) -> Mapping[Square, tuple[Sequence[Square], Sequence[Square]]]:
        """The points to keep off, with the pieces that would take there, or give check."""
        return {}

    @property
    def culprits(self) -> Sequence[Square]:
        """The pieces whose threats cost moves."""
        return []

    def survey(self) -> Work[Survey]:
        """The fewest moves, and the routes that take them."""
        return survey_of(self.board, self.start, self.goal)

    def distance_map(self) -> Work[DistanceMap]:
        """The fewest moves to every square."""
        return distance_map_work(self.board, self.start)

    def why_none(self, survey: Survey) -> Work[Note]:
        """The reason, for a survey that found no route."""
        return why_no_route(survey)

    def detour(self, survey: Survey) -> Work[Detour | None]:
        """The leg that makes the route longer, if one does."""
        return leg_in_the_way(survey)

    def remarks(self, survey: Survey) -> Work[list[Note]]:
        """Further remarks on the answer."""
        return done([])

    def arrival(self, route: Sequence[Square]) -> Note | None:
        """What the horse achieves at the end of `route`, beyond being there."""
        return None

    def walks(self, moves: int | None, modulus: int | None = None) -> Work[int]:
        """The ways to arrive in exactly so many `moves`, or with None in any number."""
        if moves is None:
            return count_all_routes_work(self.board, self.start, self.goal, modulus)
        return count_walks_work(self.board, self.start, self.goal, moves, modulus)

    def _ends(self, is_round: bool) -> list[tuple[Board, Square, Square | None]]:
        """Each goal, or None for the way back, on the board without the shunned points."""
        shunned, goals = self.shunned.keys(), [self.start] if is_round else self.goals
        board = self.board.replace(holes=self.board.holes | (shunned - {self.start}))
        return [
            (board, self.start, None if is_round else goal)
            for goal in goals
            if goal not in shunned or (goal == self.start and not is_round)
        ]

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
        """How many `every` gives."""
        if heading_of(self.board.steps):
            return 0 if is_round else (yield from self.walks(None))
        total = 0
        for ends in self._ends(is_round):
            total += yield from count_unrepeated(*ends)
        return total

    def verdict(self, squares: Sequence[Square]) -> Work[Verdict]:
        """Whether `squares` are a shortest route, and if not, why."""
        return check_route_work(self.board, self.start, self.goal, squares)
