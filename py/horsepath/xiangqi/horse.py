"""A horse in a game: where it is safe, where it gives check or forks, and its routes there.

The other pieces stand still, so the position after a move depends only on where the horse lands.
Each landing is judged in that position: the horse has left its start, where it may have been a
screen or have blocked a leg, and may now do either where it lands.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.routes.listing import ShortestRoutes, routes_of
from horsepath.routes.maps import DistanceMap
from horsepath.routes.search import searched_map
from horsepath.routes.shortest import Survey
from horsepath.work import Work, finish
from horsepath.xiangqi.goals import GOALS, POSTS, goal_named, posts
from horsepath.xiangqi.position import ChessPosition, Position
from horsepath.xiangqi.rules import CHESS, Pieces

__all__ = ["Goal", "Hazard", "Horse", "ThreatenedRoute"]

Goal = Square | str
"""A square, or a name: "check", "fork", or a post such as "wocao" or "卧槽"."""


class Hazard(NamedTuple):
    """Why a landing is not safe.

    `takers` could legally capture the horse there. `checkers` would give check to its general, or
    face it, so that the move is not even legal.
    """

    takers: tuple[Square, ...]
    checkers: tuple[Square, ...]

    @property
    def culprits(self) -> frozenset[Square]:
        return frozenset(self.takers + self.checkers)


class ThreatenedRoute(NamedTuple):
    """The `pieces` whose threats cost moves, and the shorter `route` without those threats.

    `route[at]` is its first landing that is not safe.
    """

    note: Note
    pieces: Sequence[Square]
    route: Sequence[Square]
    at: int


class Horse:
    """The horse on `start`, among pieces that stand still. A capture ends its route.

    If it is `safe`, it makes only legal moves after which no enemy can legally capture it. A route
    to a named goal goes to the nearest point that fits the name.

    >>> position = ChessPosition.from_fen("7N/8/8/3q4/8/8/8/8 w")
    >>> Horse(position, (7, 7), safe=True).distance((7, 4))
    5
    >>> Horse(Position.opening(), (0, 1)).distance("wocao")
    7

    A `board` may stand in for `position.board(start)`, to add holes or to take steps away.
    """

    def __init__(
        self,
        position: Position | ChessPosition,
        start: Square,
        *,
        safe: bool = False,
        board: Board | None = None,
    ) -> None:
        if not isinstance(position, Position | ChessPosition):
            raise InputError("not_a_position", value=repr(position))
        self.position, self.rules, self.safe = position, position.rules, safe
        self.board = board or position.board(start)
        self.start = self.board.standing(start, "start")
        self.is_red = position.is_red(self.start)
        self.others: Pieces = {s: kind for s, kind in position.pieces.items() if s != self.start}
        self._letter = "N" if self.is_red else "n"
        self._moves = cache(self.board.moves)  # `cause` searches once for each suspect.
        self._map: DistanceMap | None = None
        self._named: dict[str, list[Square]] = {}

    @cached_property
    def hazards(self) -> Mapping[Square, Hazard]:
        """The points where a move is not safe, each with the pieces that make it so.

        Check is recomputed only for a move that touches a line of check, which is three times as
        fast. Any other move leaves the checks that there are without the horse.
        """
        rules, others, red = self.rules, self.others, self.is_red
        attackers = defaultdict(list)
        for enemy in sorted(square for square in others if others[square].isupper() != red):
            for target in rules.targets(others, enemy):
                attackers[target].append(enemy)
        own_lines, enemy_lines = (rules.lines_of_check(others, side) for side in (red, not red))
        own_checks, enemy_checks = (rules.checkers(others, side) for side in (red, not red))

        def can_take(enemy: Square, landing: Square) -> bool:
            if enemy in enemy_lines or landing in enemy_lines:
                return not rules.exposes(others, enemy, landing)
            return not enemy_checks

        hazards = {}
        for landing in rules.points if own_checks else sorted(attackers.keys() | own_lines):
            if landing not in others or others[landing].isupper() != red:
                takers = [enemy for enemy in attackers[landing] if can_take(enemy, landing)]
                checkers = own_checks
                if landing in own_lines:
                    checkers = rules.checkers(self._standing_on(landing), red)
                if takers or checkers:
                    hazards[landing] = Hazard(tuple(takers), tuple(sorted(checkers)))
        return hazards

    @property
    def shunned(self) -> Mapping[Square, Hazard]:
        """The hazards to avoid: all of them if the horse keeps safe, and otherwise none."""
        return self.hazards if self.safe else {}

    def danger(self, landing: Square) -> Note | None:
        """Why a move to `landing` is not safe, as a clause; or None. Check comes before capture."""
        if landing not in self.hazards:
            return None
        takers, checkers = self.hazards[landing]
        if not checkers:
            return Note("taken_on", square=landing, by=self.named(takers, "this_or_that"))
        if self.rules.is_facing(self.others, checkers):
            return Note("generals_face", square=landing)
        general = Note(self.rules.names["K" if self.is_red else "k"])
        return Note("left_in_check", square=landing, general=general, by=self.named(checkers))

    def named(self, squares: Sequence[Square], joint: str = "this_and_that") -> Note:
        """The pieces on `squares` in words: "a, b and c". The message `joint` adds the last."""
        last = self.rules.named(self.others, squares[-1])
        if len(squares) == 1:
            return last
        return Note(joint, this=self.named(squares[:-1], "this_comma_that"), that=last)

    def _standing_on(self, landing: Square) -> Pieces:
        return {**self.others, landing: self._letter}

    def checks(self, landing: Square) -> list[Square]:
        """The pieces that give check because the horse has moved to `landing`.

        Beside the horse itself, that is one that it uncovers, or a cannon whose screen it becomes.
        """
        pieces = self._standing_on(landing)
        return [
            square
            for square in self.rules.checkers(pieces, not self.is_red)
            if square == landing
            or (square not in self._checks_at_start and not self.rules.is_facing(pieces, [square]))
        ]

    @cached_property
    def _checks_at_start(self) -> list[Square]:
        return self.rules.checkers(self._standing_on(self.start), not self.is_red)

    def prey(self, landing: Square) -> list[Square]:
        """The enemies attacked from `landing`. A pinned safe horse attacks only the general."""
        pieces = self._standing_on(landing)
        return sorted(
            target
            for target in self.rules.targets(pieces, landing)
            if target in pieces and pieces[target].isupper() != self.is_red
            if not self.safe
            or pieces[target] in "Kk"
            or not self.rules.exposes(pieces, landing, target)
        )

    def goals(self, goal: Goal) -> list[Square]:
        """The points that `goal` stands for, whether or not they are safe or can be reached."""
        if not isinstance(goal, str):
            return [self.board.standing(goal, "goal")]
        name = goal_named(goal)
        if name is None:
            raise InputError("bad_goal", word=goal, names=list(GOALS))
        if name in POSTS and self.rules is CHESS:
            raise InputError("posts_need_xiangqi")
        if name not in self._named:
            generals = [square for square, letter in self.others.items() if letter in "Kk"]
            closed = self.board.holes.union(generals)
            points = [square for square in self.rules.points if square not in closed]
            if name in POSTS:
                self._named[name] = [s for s in posts(name, self.is_red) if s in points]
            elif name == "check":
                self._named[name] = [s for s in points if self.checks(s)]
            else:
                self._named[name] = [s for s in points if len(self.prey(s)) >= 2]
        return self._named[name]

    def distance_map_work(self) -> Work[DistanceMap]:
        if self._map is None:
            board = self.board.with_holes(self.shunned.keys() - {self.start})
            cells = yield from searched_map(board, self.start)
            self._map = DistanceMap(self.board, self.start, cells)
        return self._map

    def survey(self, goal: Goal) -> Work[Survey]:
        """The survey to the nearest points of `goal`. With no points, its goal is the start."""
        goals, found = self.goals(goal), (yield from self.distance_map_work())
        reached = {point: moves for point in goals if (moves := found.at(*point)) is not None}
        if not reached:
            return Survey(self.board, self.start, [*goals, self.start][0], lambda row, col: None)
        fewest = min(reached.values())
        first, *rest = (point for point, moves in reached.items() if moves == fewest)
        return Survey(self.board, self.start, first, found.at, rest)

    def distance(self, goal: Goal) -> int | None:
        """The fewest moves to `goal`, or None if there is no route."""
        return finish(self.survey(goal)).distance

    def route(self, goal: Goal) -> Sequence[Square] | None:
        """One shortest route with both its ends, or None if there is none."""
        return finish(finish(self.survey(goal)).route())

    def routes(self, goal: Goal) -> ShortestRoutes:
        """Every shortest route, with their `count`."""
        return finish(routes_of(finish(self.survey(goal))))

    def distance_map(self) -> DistanceMap:
        return finish(self.distance_map_work())

    def shortest(
        self, source: Square, goals: Sequence[Square], closed: Iterable[Square]
    ) -> list[Square] | None:
        """A shortest route from `source` to one of `goals` that lands on none of `closed`."""
        came_from: dict[Square, Square | None] = dict.fromkeys([*closed, source])
        queue = [source]
        for square in queue:
            if square in goals:
                route = [square]
                while before := came_from[route[-1]]:
                    route.append(before)
                return route[::-1]
            for target in self._moves(square):
                if target not in came_from:
                    came_from[target] = square
                    queue.append(target)
        return None

    def cause(self, goal: Goal) -> ThreatenedRoute | None:
        """The pieces that make the safe route longer, or bar it; None where safety costs nothing.

        >>> position = ChessPosition.from_fen("7N/8/8/3q4/8/8/8/8 w")
        >>> Horse(position, (7, 7), safe=True).cause((7, 4)).pieces
        [(4, 3)]
        """
        goals = self.goals(goal)
        safe, unsafe = (self.shortest(self.start, goals, closed) for closed in (self.shunned, ()))
        if unsafe is None or (safe is not None and len(safe) == len(unsafe)):
            return None
        pieces, route = self._culprits(goals, safe, unsafe)
        at = next(at for at, square in enumerate(route) if at and square in self.hazards)
        facts = {"by": self.named(pieces), "count": len(pieces), "moves": len(route) - 1}
        return ThreatenedRoute(Note("cause_of_detour", None, **facts), pieces, route, at)

    def _culprits(
        self, goals: Sequence[Square], safe: list[Square] | None, unsafe: list[Square]
    ) -> tuple[list[Square], list[Square]]:
        """The pieces whose threats cost moves, and the route that is possible without them.

        If ignoring one piece is enough, it is the one that costs most. Otherwise they are several,
        of which none can be left out.
        """
        culprits = {landing: hazard.culprits for landing, hazard in self.hazards.items()}

        def shorter_without(ignored: set[Square]) -> list[Square] | None:
            closed = (landing for landing, by in culprits.items() if not by <= ignored)
            route = self.shortest(self.start, goals, closed)
            return route if route and (safe is None or len(route) < len(safe)) else None

        alone = sorted({piece for by in culprits.values() if len(by) == 1 for piece in by})
        if gains := [([piece], route) for piece in alone if (route := shorter_without({piece}))]:
            return min(gains, key=lambda each: len(each[1]))
        needed = {piece for landing in unsafe[1:] for piece in culprits.get(landing, ())}
        best = unsafe
        for piece in sorted(needed):
            if route := shorter_without(needed - {piece}):
                needed, best = needed - {piece}, route
        return sorted(needed), best
