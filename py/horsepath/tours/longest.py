"""The longest route from a start that repeats no square, for boards with no tour."""

from collections.abc import Iterator
from itertools import pairwise, repeat
from random import Random
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import Note, NoTour
from horsepath.routes.unrepeated import depth_first
from horsepath.tours.finding import tour_work
from horsepath.tours.graph import Graph, checked_ends, graph_of
from horsepath.work import Work, attempt, finish, time_to_yield

_SQUARES_PER_SLICE = 8000
_MAX_EXHAUSTED = 1023  # squares: on more, one step of the exhaustive search is too slow


class Longest(NamedTuple):
    """The best route found. Only if `proved` is there none longer."""

    squares: list[Square]
    proved: bool

    @property
    def note(self) -> Note:
        """The route's length in words, and whether it is proved to be the longest."""
        return Note("longest_proved" if self.proved else "longest_found", count=len(self.squares))


class _LongestSearch:
    """A quick heuristic and an exhaustive search, which share the `best` route so far."""

    def __init__(self, graph: Graph, start: int, colour: list[int] | None) -> None:
        self.graph, self.start, self.colour = graph, start, colour
        self.best = self.growing = [start]

    def rotate(self, random: Random) -> Work[None]:
        """Extends a route by Warnsdorff's rule; when stuck, reverses its tail (Pósa's rotation)."""
        ahead, size = self.graph.ahead, len(self.graph)
        while True:
            path = self.growing = [self.start]
            visited = {self.start}
            for turn in range(4 * size + 20):
                while free := [other for other in ahead[path[-1]] if other not in visited]:
                    # A square with no exit ends the route, so it is tried last.
                    exits = [sum(o not in visited for o in ahead[each]) or 9 for each in free]
                    fewest = [each for each, n in zip(free, exits, strict=True) if n == min(exits)]
                    path.append(random.choice(fewest))
                    visited.add(path[-1])
                    if time_to_yield():
                        yield None
                self.keep_if_best(path)
                if turn % 16 == 0 or size > _SQUARES_PER_SLICE:
                    yield None
                if not self._reverse_tail(path, random) and len(path) > 1:
                    visited.remove(path.pop())
                    if len(path) > 1 and random.random() < 0.5:
                        visited.remove(path.pop())
                        self._reverse_tail(path, random)

    def _reverse_tail(self, path: list[int], random: Random) -> bool:
        graph, last = self.graph, path[-1]
        pivots = [v for v in graph.behind(last) if v not in path[-2:] and v in path]
        if not pivots:
            return False
        at = path.index(random.choice(pivots)) + 1
        loop = path[: at - 1 : -1]
        if graph.two_way or all(b in graph.ahead[a] for a, b in pairwise(loop)):
            path[at:] = loop
            return True
        return False

    def keep_if_best(self, path: list[int]) -> None:
        if len(path) > len(self.best):
            self.best = path.copy()

    def exhaust(self) -> Work[None]:
        """Tries every route that could still be longer than the best. Returning proves the best."""

        def extensions(route: list[int]) -> Iterator[list[int]]:
            visited = set(route)
            if len(route) + self._bound_after(route[-1], visited) > len(self.best):
                yield from ([*route, v] for v in self.graph.ahead[route[-1]] if v not in visited)

        for count, routes in enumerate(depth_first([self.start], extensions), 1):
            self.keep_if_best(routes[-1])
            if count % (1 + _SQUARES_PER_SLICE // len(self.graph)) == 0:
                yield None

    def _bound_after(self, vertex: int, visited: set[int]) -> int:
        """A bound on the squares that can follow, from reach, colours and dead ends."""
        ahead, around, colour = self.graph.ahead, self.graph.around, self.colour
        reached, queue, counts, dead_ends = {vertex}, [vertex], [0, 0], [0, 0]
        for here in queue:
            for other in ahead[here]:
                if other not in reached and other not in visited:
                    reached.add(other)
                    queue.append(other)
                    is_opposite = bool(colour and colour[other] != colour[vertex])
                    links = sum(o == vertex or o not in visited for o in around[other])
                    (counts if links > 1 else dead_ends)[is_opposite] += 1
        if not colour:
            return counts[0] + bool(dead_ends[0])
        own, other = counts
        ending_on_own = 2 * min(own + bool(dead_ends[0]), other)
        ending_on_other = 2 * min(own + 1, other + bool(dead_ends[1])) - 1
        return max(ending_on_own, ending_on_other)

    def run(self, bound: int) -> Work[bool]:
        """Alternate between the searches until the best route meets `bound`, or is proved best."""
        exhaustive = self.exhaust() if len(self.graph) <= _MAX_EXHAUSTED else repeat(None)
        for _ in zip(self.rotate(Random(0)), exhaustive, strict=False):
            if len(self.best) >= bound:
                break
            yield None
        return True


def longest_route_work(board: Board, start: Square, seconds: float | None = 2) -> Work[Longest]:
    board, start, _ = checked_ends(board, start, None, False)
    graph = yield from graph_of(board)
    bound = len(graph)
    try:
        if whole := (yield from attempt(tour_work(board, start, seconds=None), seconds)):
            return Longest(list(whole), True)
    except NoTour:
        bound -= 1
    colour, alternates = yield from graph.colours(graph.number[start])
    own, other = colour.count(0), colour.count(1)
    bound = min(bound, 2 * own, 2 * other + 1) if alternates else min(bound, own + other)
    search = _LongestSearch(graph, graph.number[start], colour if alternates else None)
    is_proved = yield from attempt(search.run(bound), seconds)
    search.keep_if_best(search.growing)  # On a large board, time may run out before it is stuck.
    return Longest(graph.named(search.best), bool(is_proved))


def longest_route(board: Board, start: Square, *, seconds: float | None = 2) -> Longest:
    """The longest route from `start` that is found in `seconds`, and whether that is proved.

    >>> found = longest_route(Board(4, 4), (0, 0))
    >>> len(found.squares), found.proved
    (15, True)
    """
    return finish(longest_route_work(board, start, seconds))
