"""A horse in a game: where it is safe, where it gives check or forks, and its routes there.

The other pieces stand still, so the position after a move depends only on where the horse lands.
Each landing is judged in that position: the horse has left its start, where it may have been a
screen or have blocked a leg, and may now do either where it lands.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.notation.text import plain
from horsepath.routes.shortest import DistanceMap, ShortestRoutes, Survey, distance_map
from horsepath.work import finish
from horsepath.xiangqi.position import ChessPosition, Position
from horsepath.xiangqi.rules import CHESS, XIANGQI, Pieces

Goal = Square | str
"""A square, or a name: "check", "fork", or a post such as "wocao" or "卧槽"."""

POSTS = {"wocao": (8, 2), "guajiao": (7, 3), "diaoyu": (7, 2), "gaodiao": (6, 2)}
"""The points from which a horse attacks the palace: the left one of each pair, for Red."""

_OTHER_NAMES = {
    "check": "将军 將軍 叫将",
    "fork": "捉双 捉雙",
    "wocao": "卧槽 臥槽 elbow",
    "guajiao": "挂角 掛角 士角 palcorner",
    "diaoyu": "钓鱼 釣魚 angler",
    "gaodiao": "高钓 高釣 侧面虎 側面虎 highangler",
}
GOALS = tuple(_OTHER_NAMES)


def goal_named(text: str) -> str | None:
    """Returns the goal that `text` names, in Chinese, pinyin or English, if it names one.

    >>> goal_named("卧槽马"), goal_named("High angler")
    ('wocao', 'gaodiao')
    """
    word = "".join(filter(str.isalnum, plain(text).lower())).rstrip("马馬").removesuffix("horse")
    return next((key for key in GOALS if word in (key, *_OTHER_NAMES[key].split())), None)


def posts(name: str, red: bool) -> list[Square]:
    """Returns the two points of a post, beside the enemy's palace."""
    row, col = POSTS[name]
    return [(row if red else 9 - row, file) for file in (col, 8 - col)]


class Hazard(NamedTuple):
    """The pieces that could capture the horse on a point, and those that would give check."""

    takers: tuple[Square, ...]
    checkers: tuple[Square, ...]


class ThreatenedRoute(NamedTuple):
    """The `pieces` whose threats cost moves, and the shorter `route` without those threats."""

    note: Note
    pieces: Sequence[Square]
    route: Sequence[Square]


class Horse:
    """The horse on `start`, among pieces that stand still. A capture ends its route.

    If it is `safe`, it makes only legal moves after which no enemy can legally capture it. A route
    to a named goal goes to the nearest point that fits the name. A `board` may stand in for
    `position.board(start)`, to add holes or to take steps away.

    >>> position = ChessPosition.from_fen("7N/8/8/3q4/8/8/8/8 w")
    >>> Horse(position, (7, 7), safe=True).distance((7, 4))
    5
    >>> Horse(Position.opening(), (0, 1)).distance("wocao")
    7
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
        self._standing_on = partial(position.with_horse, self.start)
        self._moves = cache(self.board.moves)  # `cause` searches once for each enemy.
        self.avoided: Mapping[Square, Hazard] = self.hazards if safe else {}

    @cached_property
    def hazards(self) -> Mapping[Square, Hazard]:
        """The points where a move is not safe, each with the pieces that make it so."""
        rules, others, red = self.rules, self.others, self.is_red
        enemies = sorted(square for square in others if others[square].isupper() != red)
        attacked = {enemy: set(rules.targets(others, enemy)) for enemy in enemies}
        # A move that touches no line of check leaves the checks that there are without the horse.
        ours, theirs = rules.lines_of_check(others, red), rules.lines_of_check(others, not red)
        on_us, on_them = rules.checkers(others, red), rules.checkers(others, not red)

        def can_take(enemy: Square, landing: Square) -> bool:
            is_on_line = enemy in theirs or landing in theirs
            return not (rules.exposes(others, enemy, landing) if is_on_line else on_them)

        hazards = {}
        for at in rules.points:
            if at in enemies or at not in others:
                takers = [each for each in enemies if at in attacked[each] and can_take(each, at)]
                checkers = rules.checkers(self._standing_on(at), red) if at in ours else on_us
                if takers or checkers:
                    hazards[at] = Hazard(tuple(takers), tuple(sorted(checkers)))
        return hazards

    def danger(self, landing: Square) -> Note | None:
        """Returns why a move to `landing` is not safe, as a clause; or None if it is safe."""
        if landing not in self.hazards:
            return None
        takers, checkers = self.hazards[landing]
        if not checkers:
            return Note("taken_on", square=landing, by=self.named(takers, "this_or_that"))
        if self.rules is XIANGQI and all(self.others[square] in "Kk" for square in checkers):
            return Note("generals_face", square=landing)
        general = Note(self.rules.names["K" if self.is_red else "k"])
        return Note("left_in_check", square=landing, general=general, by=self.named(checkers))

    def named(self, squares: Sequence[Square], joint: str = "this_and_that") -> Note:
        """Names the pieces on `squares`, as "a, b and c". The message `joint` adds the last."""
        kind = Note(self.rules.names[self.others[squares[-1]]])
        last = Note("piece_on", kind=kind, square=squares[-1])
        if len(squares) == 1:
            return last
        return Note(joint, this=self.named(squares[:-1], "this_comma_that"), that=last)

    def checks(self, landing: Square) -> list[Square]:
        """Returns the pieces that give check because the horse has moved to `landing`.

        Beside the horse itself, that is one that it uncovers, or a cannon whose screen it becomes.
        """
        pieces = self._standing_on(landing)
        now = self.rules.checkers(pieces, not self.is_red)
        before = now and self.rules.checkers(self._standing_on(self.start), not self.is_red)
        return [s for s in now if s == landing or (s not in before and pieces[s] not in "Kk")]

    def prey(self, landing: Square) -> list[Square]:
        """Returns the enemies attacked from there; for a pinned safe horse, only the general."""
        pieces = self._standing_on(landing)
        return sorted(
            target
            for target in self.rules.targets(pieces, landing)
            if target in pieces and pieces[target].isupper() != self.is_red
            if pieces[target] in "Kk"
            or not (self.safe and self.rules.exposes(pieces, landing, target))
        )

    def goals(self, goal: Goal) -> list[Square]:
        """Returns the points that `goal` stands for, even those that are unsafe or out of reach."""
        if not isinstance(goal, str):
            return [self.board.standing(goal, "goal")]
        name = goal_named(goal)
        if name is None:
            raise InputError("bad_goal", word=goal, names=list(GOALS))
        if name in POSTS and self.rules is CHESS:
            raise InputError("posts_need_xiangqi")
        closed = self.board.holes.union(s for s, letter in self.others.items() if letter in "Kk")
        points = [point for point in self.rules.points if point not in closed]
        if name == "check":
            return [point for point in points if self.checks(point)]
        if name == "fork":
            return [point for point in points if len(self.prey(point)) >= 2]
        return [point for point in posts(name, self.is_red) if point in points]

    def distance_map(self) -> DistanceMap:
        """Returns the fewest moves to every point."""
        return DistanceMap(self.board, self.start, self._map.cells)

    @cached_property
    def _map(self) -> DistanceMap:
        return distance_map(self.board.with_holes(self.avoided.keys() - {self.start}), self.start)

    def survey(self, goal: Goal) -> Survey:
        """Returns the distances as far as the nearest points of `goal`."""
        goals, found = self.goals(goal), self.distance_map()
        reached = {point: moves for point in goals if (moves := found.at(*point)) is not None}
        if not reached:
            return Survey(self.board, self.start, goals or [self.start], lambda row, col: None)
        fewest = min(reached.values())
        nearest = [point for point, moves in reached.items() if moves == fewest]
        return Survey(self.board, self.start, nearest, found.at)

    def distance(self, goal: Goal) -> int | None:
        """Returns the fewest moves to `goal`, or None if there is no route."""
        return self.survey(goal).distance

    def route(self, goal: Goal) -> Sequence[Square] | None:
        """Returns one shortest route with both its ends, or None if there is none."""
        return finish(self.survey(goal).route())

    def routes(self, goal: Goal) -> ShortestRoutes:
        """Returns every shortest route, with their `count`."""
        return finish(self.survey(goal).routes())

    def shortest(
        self, source: Square, goals: Sequence[Square], closed: Iterable[Square] = ()
    ) -> list[Square] | None:
        """Returns a shortest route from `source` to one of `goals` that avoids `closed`."""
        routes, seen = [[source]], {source, *closed}
        for route in routes:
            if route[-1] in goals:
                return route
            targets = self._moves(route[-1])
            routes += [[*route, target] for target in targets if target not in seen]
            seen.update(targets)
        return None

    def cause(self, goal: Goal) -> ThreatenedRoute | None:
        """Returns the pieces that make the safe route longer, or bar it; None if there are none.

        If ignoring one piece's threats is enough, it is the one that costs most. Otherwise they are
        several, of which none can be left out.

        >>> position = ChessPosition.from_fen("7N/8/8/3q4/8/8/8/8 w")
        >>> Horse(position, (7, 7), safe=True).cause((7, 4)).pieces
        [(4, 3)]
        """
        goals = self.goals(goal)
        threats = {point: {*each.takers, *each.checkers} for point, each in self.avoided.items()}
        safe = self.shortest(self.start, goals, threats)

        def shorter_without(ignored: set[Square]) -> list[Square] | None:
            closed = (point for point, pieces in threats.items() if not pieces <= ignored)
            route = self.shortest(self.start, goals, closed)
            return route if route and (safe is None or len(route) < len(safe)) else None

        if not (best := shorter_without(set(self.others))):
            return None
        enemies = sorted({piece for pieces in threats.values() for piece in pieces})
        if gains := [({piece}, route) for piece in enemies if (route := shorter_without({piece}))]:
            needed, best = min(gains, key=lambda gain: len(gain[1]))
        else:
            needed = {piece for point in best[1:] for piece in threats.get(point, ())}
            for piece in sorted(needed):
                if route := shorter_without(needed - {piece}):
                    needed, best = needed - {piece}, route
        by, moves = self.named(sorted(needed)), len(best) - 1
        note = Note("cause_of_detour", by=by, count=len(needed), moves=moves)
        return ThreatenedRoute(note, sorted(needed), best)
