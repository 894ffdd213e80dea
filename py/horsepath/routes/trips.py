"""One start and one goal, and all that the page and the command line ask about them."""

from collections.abc import Mapping, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.routes.checking import Verdict, verdict_on
from horsepath.routes.shortest import DistanceMap, Survey, distance_map_work, survey_of
from horsepath.routes.unrepeated import Maze
from horsepath.routes.walks import count_walks_work, heading_of
from horsepath.work import Search, Work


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
        self.avoided: Mapping[Square, tuple[Sequence[Square], Sequence[Square]]] = {}
        """The points to avoid, each with the pieces that would capture there and give check."""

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
        free = yield from survey_of(board.replace(legs=False), self.start, self.goal)
        if free.distance == survey.distance:
            return None
        return barred_move(board, (yield from free.route()) or ())

    def threats(self) -> tuple[list[Note], Sequence[Square]]:
        """Returns remarks on the moves that safety costs, and the pieces that are the cause."""
        return [], []

    def arrival(self, route: Sequence[Square]) -> Note | None:
        """What the horse achieves at the end of `route`, beyond being there."""
        return None

    def walks(self, moves: int | None, modulus: int | None = None) -> Work[int]:
        """Counts the ways to arrive in exactly so many `moves`, or with None in any number."""
        board, start, total = self.board, self.start, 0
        for goal in self.goals:
            total += yield from count_walks_work(board, start, goal, moves, modulus, self.avoided)
        return total % modulus if modulus else total

    def _mazes(self, is_round: bool) -> list[Maze]:
        board = self.board.with_holes(self.avoided.keys() - {self.start})
        if is_round:
            return [] if self.start in self.avoided else [Maze(board, self.start)]
        goals = (goal for goal in self.goals if goal == self.start or goal not in self.avoided)
        return [Maze(board, self.start, goal) for goal in goals]

    def every(self, is_round: bool) -> Search[list[Square]]:
        """Searches for the routes that repeat no square, or for the round trips."""
        return chain(*map(Maze.routes, self._mazes(is_round)))

    def count_every(self, is_round: bool) -> Work[int]:
        """Counts the routes that `every` finds."""
        if heading_of(self.board.steps):
            return 0 if is_round else (yield from self.walks(None))
        total = 0
        for maze in self._mazes(is_round):
            total += yield from maze.count()
        return total

    def verdict(self, squares: Sequence[Square]) -> Work[Verdict]:
        """Whether `squares` are a shortest route, and if not, why."""
        return (yield from verdict_on((yield from self.survey()), squares, self.goals))
