"""Counting tours a move at a time. Prefixes that can continue in the same ways share one state.

What can follow a prefix depends only on the unvisited squares and the horse's square. A square
with a single link left must be the last, so a second such square is a dead end.
"""

from collections.abc import Iterable
from math import sqrt

from horsepath.tours.graph import Graph
from horsepath.work import Work, next_layer, part, reserve

LayerState = tuple[int, int, int]
"""The unvisited vertices as bits, the horse's vertex, and the bit of a forced end or 0."""

_OUTLOOK_POWER = 0.6  # With more, rare heavy samples make an estimate look too precise.


class BitGraph:
    """A graph with sets of vertices as bits, for tours that close at `home`, or else are open.

    Knowing that an open tour can only finish on one of `ends` prunes much more.
    """

    def __init__(
        self, graph: Graph, home: int | None = None, ends: list[int] | None = None
    ) -> None:
        reserve(len(graph) ** 2 // 3)
        self.size = len(graph)
        self.home = home
        self._never_last = 0 if ends is None else ~sum(1 << end for end in ends)
        self._home_bit = 0 if home is None else 1 << home
        self._before_home = 0 if home is None else sum(1 << v for v in graph.behind(home))
        bits = [1 << vertex for vertex in range(len(graph))]
        self._links = links = [sum(bits[other] for other in others) for others in graph.around]
        most = max(map(len, graph.around), default=0) + 2
        self._ways = [0.1, 0.4, *(sqrt(d * (d - 1) / 2) for d in range(2, most))]
        self._ahead = [[(other, bits[other]) for other in others] for others in graph.ahead]
        self._around = [[(bits[o], links[o]) for o in others] for others in graph.around]

    def initial(self, start: int, end: int | None = None) -> LayerState:
        """The state of a horse that has just been put on `start`."""
        everywhere = (1 << self.size) - 1
        return everywhere ^ (1 << start), start, 0 if end is None else 1 << end

    def successors(self, state: LayerState) -> list[LayerState]:
        """The states after each move that strands no square, in the order of the steps."""
        unvisited, here, end = state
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
        states = []
        for there, bit in self._ahead[here]:
            if unvisited & bit:
                rest, last = unvisited ^ bit, (stranded & ~bit) | end
                if not rest:
                    if self.home is None or bit & self._before_home:
                        states.append((0, there, 0))
                elif self.home is None:
                    # At most one square must be last, and it may be last, and is not this one.
                    if last & ((last - 1) | self._never_last | bit) == 0:
                        states.append((rest, there, last))
                elif not last and rest & self._before_home:
                    states.append((rest, there, 0))
        return states

    def outlook(self, unvisited: int, there: int) -> float:
        """Guess by what factor the number of completions changes when `there` is visited.

        A square with d links can be passed in d(d-1)/2 ways, and shares each link with another.
        """
        reachable, ways, factor = unvisited | self._home_bit, self._ways, 1.0
        for bit, links in self._around[there]:
            if unvisited & bit:
                left = (links & reachable).bit_count()
                factor *= ways[left] / ways[left + 1]
        factor /= ways[(self._links[there] & reachable).bit_count()]
        return float(factor**_OUTLOOK_POWER)

    def count(self, starts: Iterable[int]) -> Work[int]:
        """Counts the tours that begin on any of `starts`."""
        layer = dict.fromkeys(map(self.initial, starts), 1)
        for made in range(self.size - 1):
            layer = yield from part(next_layer(layer, self.successors, self.size), made / self.size)
            yield made / self.size
        return sum(layer.values())
