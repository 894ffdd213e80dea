"""Counting tours a move at a time. Prefixes that can go on in the same ways share one state.

What can follow a beginning depends only on the unvisited squares and the horse's square. A
square with a single link left must be the last, so a second one ends the attempt early.
"""

from collections.abc import Iterable
from math import sqrt

from horsepath.tours.graph import Graph
from horsepath.work import Work, reserve, time_to_yield

__all__ = ["Future", "Moves", "count_by_layers"]

Future = tuple[int, int, int]
"""The unvisited vertices as bits, the horse's vertex, and the bit of a forced end or 0."""

_BYTES_A_FUTURE = 230
_TRUST = 0.6  # in that rule of thumb: with more, rare heavy samples make the error look too small


class Moves:
    """The moves of a graph as bits, for tours that are closed back to `home`, or else open.

    If it is known that an open tour can only finish on one of `ends`, that prunes much more.
    """

    def __init__(
        self, graph: Graph, home: int | None = None, ends: list[int] | None = None
    ) -> None:
        reserve(len(graph) ** 2 // 3)
        self.size = len(graph)
        self.home = home
        self._never_last = 0 if ends is None else ~sum(1 << end for end in ends)
        self._home_bit = 0 if home is None else 1 << home
        self._homeward = 0 if home is None else sum(1 << v for v in graph.behind(home))
        bits = [1 << vertex for vertex in range(len(graph))]
        links = [sum(bits[other] for other in others) for others in graph.around]
        self._links = links
        most = max(map(len, graph.around), default=0) + 2
        self._ways = [0.1, 0.4, *(sqrt(d * (d - 1) / 2) for d in range(2, most))]
        self._ahead = [[(other, bits[other]) for other in others] for others in graph.ahead]
        self._around = [[(bits[o], links[o]) for o in others] for others in graph.around]

    def opening(self, start: int, end: int | None = None) -> Future:
        """The future of a horse that has just been put on `start`."""
        everywhere = (1 << self.size) - 1
        return everywhere ^ (1 << start), start, 0 if end is None else 1 << end

    def onward(self, future: Future) -> list[Future]:
        """The futures after each move that strands no square, in the order of the steps."""
        unvisited, here, end = future
        reachable = unvisited | self._home_bit
        # The squares beside the horse lose a link, unless it moves onto them.
        stranded = 0
        for bit, links in self._around[here]:
            if unvisited & bit:
                left = links & reachable
                if left & (left - 1) == 0:  # one link at most
                    if not left and unvisited != bit:
                        return []
                    stranded |= bit
        futures = []
        for there, bit in self._ahead[here]:
            if unvisited & bit:
                rest, last = unvisited ^ bit, (stranded & ~bit) | end
                if not rest:
                    if self.home is None or bit & self._homeward:
                        futures.append((0, there, 0))
                elif self.home is None:
                    # At most one square must be last, and it may be last, and is not this one.
                    if last & ((last - 1) | self._never_last | bit) == 0:
                        futures.append((rest, there, last))
                elif not last and rest & self._homeward:
                    futures.append((rest, there, 0))
        return futures

    def promise(self, unvisited: int, there: int) -> float:
        """By what factor the tours still to come are likely to change when `there` is visited.

        A square with d links can be passed in d(d-1)/2 ways, and shares each link with another.
        """
        reachable, ways, factor = unvisited | self._home_bit, self._ways, 1.0
        for bit, links in self._around[there]:
            if unvisited & bit:
                left = (links & reachable).bit_count()
                factor *= ways[left] / ways[left + 1]
        return float((factor / ways[(self._links[there] & reachable).bit_count()]) ** _TRUST)

    def spread(self, layer: dict[Future, float], progress: float) -> Work[dict[Future, float]]:
        """The next layer: each future with the total weight of the beginnings that lead to it."""
        after: dict[Future, float] = {}
        for future, weight in layer.items():
            for each in self.onward(future):
                after[each] = after.get(each, 0) + weight
            if time_to_yield():
                reserve((len(layer) + len(after)) * (_BYTES_A_FUTURE + self.size // 3))
                yield progress
        return after


def count_by_layers(moves: Moves, starts: Iterable[int]) -> Work[int]:
    """The sequences of moves from any of `starts` that complete a tour."""
    layer: dict[Future, float] = dict.fromkeys(map(moves.opening, starts), 1)
    for made in range(moves.size - 1):
        layer = yield from moves.spread(layer, made / moves.size)
        yield made / moves.size
    return int(sum(layer.values()))
