"""A horse in a game: where it is safe, where it gives check or forks, and its routes there.

The other pieces stand still, so the position after a move depends only on where the horse lands.
Each landing is judged in that position: the horse has left its start, where it may have been a
screen or have blocked a leg, and may now do either where it lands.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.routes.listing import ShortestRoutes, routes_of
from horsepath.routes.maps import UNREACHABLE, DistanceMap
from horsepath.routes.search import searched_map
from horsepath.routes.shortest import Survey
from horsepath.work import Work, finish
from horsepath.xiangqi.chess import CHESS, ChessPosition
from horsepath.xiangqi.goals import GOALS, POSTS, goal_named, posts
from horsepath.xiangqi.position import Position, is_red
from horsepath.xiangqi.rules import XIANGQI, Pieces, Rules

__all__ = ["Cause", "Goal", "Hazard", "Horse"]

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
        """The pieces that would take the horse or give check."""
        return frozenset(self.takers + self.checkers)


def hazards_of(rules: Rules, others: Pieces, horse: str) -> dict[Square, Hazard]:
    """The unsafe landings of the piece with the letter `horse`, among the `others`.

    Check is worked out afresh only for a move that touches a line of check. Any other leaves the
    checks that there are without the horse.
    """
    red = horse.isupper()
    attackers: dict[Square, list[Square]] = {}
    for enemy in sorted(others):
        if others[enemy].isupper() != red:
            for target in rules.attacks(others, enemy):  # whatever stands on the target
                attackers.setdefault(target, []).append(enemy)
    ours, theirs = rules.lines_of_check(others, red), rules.lines_of_check(others, not red)
    standing, are_they_in_check = rules.checkers(others, red), rules.checkers(others, not red)

    def can_take(enemy: Square, landing: Square) -> bool:
        if enemy in theirs or landing in theirs:
            return not rules.exposes(others, enemy, landing)
        return not are_they_in_check

    hazards = {}
    for landing in rules.points if standing else sorted(attackers.keys() | ours):
        if landing not in others or others[landing].isupper() != red:
            takers = [enemy for enemy in attackers.get(landing, ()) if can_take(enemy, landing)]
            pieces = {**others, landing: horse} if landing in ours else None
            checkers = rules.checkers(pieces, red) if pieces else standing
            if takers or checkers:
                hazards[landing] = Hazard(tuple(takers), tuple(sorted(checkers)))
    return hazards


def joined(notes: Sequence[Note], last: str = "this_and_that") -> Note:
    """One or more things as one: "a, b and c"."""
    if len(notes) == 1:
        return notes[0]
    return Note(last, this=joined(notes[:-1], "this_comma_that"), that=notes[-1])


def objection(rules: Rules, others: Pieces, landing: Square, hazard: Hazard) -> Note:
    """The hazard as a clause. An illegal move is named in preference to a capture."""
    named = [rules.named(others, square) for square in hazard.checkers or hazard.takers]
    if not hazard.checkers:
        return Note("taken_on", square=landing, by=joined(named, "this_or_that"))
    if rules.is_facing(others, hazard.checkers):
        return Note("generals_face", square=landing)
    kind = Note(rules.names["K" if others[hazard.checkers[0]].islower() else "k"])
    return Note("left_in_check", square=landing, general=kind, by=joined(named))


def culprits_of(
    hazards: Mapping[Square, Hazard],
    shortest: Callable[[Iterable[Square]], Sequence[Square] | None],
) -> tuple[list[Square], Sequence[Square]] | None:
    """The pieces whose threats cost moves, and the route that is possible without them.

    `shortest(closed)` is a shortest route that lands on none of `closed`. A piece is named only
    after a search in which its threats were ignored came out shorter. If one piece is enough, it
    is the one that costs most. Otherwise they are several, of which none can be left out.
    """
    safe, reckless = shortest(hazards), shortest(())
    if reckless is None or (safe is not None and len(safe) == len(reckless)):
        return None
    culprits = {landing: hazard.culprits for landing, hazard in hazards.items()}

    def gain(ignored: set[Square]) -> Sequence[Square] | None:
        route = shortest(landing for landing, by in culprits.items() if not by <= ignored)
        return route if route and (safe is None or len(route) < len(safe)) else None

    alone = sorted({piece for by in culprits.values() if len(by) == 1 for piece in by})
    if gains := [([piece], route) for piece in alone if (route := gain({piece}))]:
        return min(gains, key=lambda each: len(each[1]))
    needed = {piece for landing in reckless[1:] for piece in culprits.get(landing, ())}
    best = reckless
    for piece in sorted(needed):
        if route := gain(needed - {piece}):
            needed, best = needed - {piece}, route
    return sorted(needed), best


class Cause(NamedTuple):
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
        if isinstance(position, ChessPosition):
            rules: Rules = CHESS
            capitals_move = position.white_to_move
        elif isinstance(position, Position):
            rules, capitals_move = XIANGQI, position.red_to_move
        else:
            raise InputError("not_a_position", value=repr(position))
        self.position, self.rules, self.safe = position, rules, safe
        self.board = board or position.board(start)
        self.start = self.board.standing(start, "start")
        self.is_red = is_red(position.pieces, self.start, capitals_move)
        self.others: Pieces = {s: kind for s, kind in position.pieces.items() if s != self.start}
        self._letter = "N" if self.is_red else "n"
        self._moves: dict[Square, list[Square]] = {}
        self._map: DistanceMap | None = None
        self._named: dict[str, list[Square]] = {}

    @cached_property
    def hazards(self) -> Mapping[Square, Hazard]:
        """The points where a move is not safe, each with the pieces that make it so."""
        return hazards_of(self.rules, self.others, self._letter)

    @property
    def shunned(self) -> Mapping[Square, Hazard]:
        """The hazards to avoid: all of them if the horse keeps safe, and otherwise none."""
        return self.hazards if self.safe else {}

    def danger(self, landing: Square) -> Note | None:
        """Why a move to `landing` is not safe, as a clause; or None if it is."""
        hazard = self.hazards.get(landing)
        return objection(self.rules, self.others, landing, hazard) if hazard else None

    def named(self, squares: Iterable[Square]) -> Note:
        """The pieces on `squares`, as a sentence lists them."""
        return joined([self.rules.named(self.others, square) for square in squares])

    def _standing_on(self, landing: Square) -> Pieces:
        return {**self.others, landing: self._letter}

    def checks(self, landing: Square) -> list[Square]:
        """The pieces that give check with the horse on `landing`, and did not need it to move.

        Beside the horse itself, that is one that it uncovers, or a cannon whose screen it becomes.
        """
        pieces = self._standing_on(landing)
        return [
            square
            for square in self.rules.checkers(pieces, not self.is_red)
            if square == landing
            or (square not in self._standing_checks and not self.rules.is_facing(pieces, [square]))
        ]

    @cached_property
    def _standing_checks(self) -> list[Square]:
        return self.rules.checkers(self._standing_on(self.start), not self.is_red)

    def prey(self, landing: Square) -> list[Square]:
        """The enemies that the horse attacks from `landing`. A pinned safe horse only checks."""
        pieces = self._standing_on(landing)
        return sorted(
            target
            for target in self.rules.attacks(pieces, landing)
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

    def without(self, closed: Iterable[Square]) -> Board:
        """The board on which the `closed` points cannot be landed on."""
        return self.board.replace(holes=[*self.board.holes, *closed])

    def distance_map_work(self) -> Work[DistanceMap]:
        """`distance_map` as work."""
        if self._map is None:
            board = self.without(self.shunned.keys() - {self.start})
            cells = yield from searched_map(board, self.start)
            self._map = DistanceMap(self.board, self.start, cells)
        return self._map

    def survey(self, goal: Goal) -> Work[Survey]:
        """The way to the nearest points of `goal`. With none, the survey's goal is the start."""
        goals, found = self.goals(goal), (yield from self.distance_map_work())
        cells, cols = found.cells, self.board.cols

        def depth(row: int, col: int) -> int | None:
            moves = cells[row * cols + col]
            return None if moves == UNREACHABLE else moves

        reached = {point: moves for point in goals if (moves := depth(*point)) is not None}
        if not reached:
            return Survey(self.board, self.start, [*goals, self.start][0], lambda row, col: None)
        fewest = min(reached.values())
        first, *rest = (point for point, moves in reached.items() if moves == fewest)
        return Survey(self.board, self.start, first, depth, rest)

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
        """The fewest moves to every point."""
        return finish(self.distance_map_work())

    def shortest(
        self, source: Square, goals: Sequence[Square], closed: Iterable[Square]
    ) -> list[Square] | None:
        """A shortest route from any point that lands on none of `closed`.

        A cause takes a search for each suspect, so the moves are worked out once and kept.
        """
        came_from: dict[Square, Square | None] = dict.fromkeys([*closed, source])
        queue = [source]
        for square in queue:
            if square in goals:
                route = [square]
                while before := came_from[route[-1]]:
                    route.append(before)
                return route[::-1]
            if square not in self._moves:
                self._moves[square] = self.board.moves(square)
            for target in self._moves[square]:
                if target not in came_from:
                    came_from[target] = square
                    queue.append(target)
        return None

    def cause(self, goal: Goal) -> Cause | None:
        """The pieces that make the safe route longer, or bar it; None where safety costs nothing.

        >>> position = ChessPosition.from_fen("7N/8/8/3q4/8/8/8/8 w")
        >>> Horse(position, (7, 7), safe=True).cause((7, 4)).pieces
        [(4, 3)]
        """
        goals = self.goals(goal)
        found = culprits_of(self.shunned, lambda closed: self.shortest(self.start, goals, closed))
        if found is None:
            return None
        pieces, route = found
        at = next(at for at, square in enumerate(route) if at and square in self.hazards)
        facts = {"by": self.named(pieces), "count": len(pieces), "moves": len(route) - 1}
        return Cause(Note("cause_of_detour", None, **facts), pieces, route, at)
