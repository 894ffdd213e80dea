"""Proofs that a graph has no tour which are short enough to draw, tried before any search."""

from itertools import pairwise

from horsepath.errors import NoTour
from horsepath.tours.graph import Graph
from horsepath.tours.search.cuts import pockets
from horsepath.work import Work

__all__ = ["rule_out"]


def rule_out(
    graph: Graph, start: int, ends: list[int] | None, *, closed: bool = False
) -> Work[tuple[list[int], list[int] | None]]:
    """Raise `NoTour` for an evident obstacle. Otherwise return the ends that remain possible,
    and the colours of the vertices if every move changes colour.

    `ends` are the vertices on which the tour may end, or None for any. The graph has at least two.
    """
    depth = yield from graph.reached(start)
    if len(depth) < len(graph):
        lost = graph.named(vertex for vertex in range(len(graph)) if vertex not in depth)
        raise NoTour("cut_off", square=lost[0], squares=lost)
    wanted = [vertex for vertex in (range(len(graph)) if ends is None else ends) if vertex != start]
    colour = yield from graph.colours(depth)
    if colour:
        wanted = _by_colour(graph, colour, wanted, closed)
    wanted = _by_dead_ends(graph, start, wanted, closed)
    wanted = yield from _by_bottlenecks(graph, start, wanted, closed)
    if not wanted:
        raise NoTour("exhausted")
    return wanted, colour


def _by_colour(graph: Graph, colour: list[int], ends: list[int], closed: bool) -> list[int]:
    other = sum(colour)
    own = len(colour) - other
    if closed and own != other:
        raise NoTour("colours_closed", own=own, other=other)
    if own - other not in (0, 1):
        raise NoTour("colours", own=own, other=other)
    fitting = [end for end in ends if colour[end] == (own == other)]
    if len(ends) == 1 and not fitting:
        code = "end_needs_other_colour" if own == other else "end_needs_same_colour"
        raise NoTour(code, own=own, other=other, end=graph.squares[ends[0]])
    return fitting


def _by_dead_ends(graph: Graph, start: int, ends: list[int], closed: bool) -> list[int]:
    """A square with one neighbour can be entered but not left."""
    dead = [
        v for v, others in enumerate(graph.around) if len(others) < 2 and (closed or v != start)
    ]
    if not dead:
        return ends
    squares = graph.named(dead)
    if closed:
        raise NoTour("dead_end_closed", square=squares[0], squares=squares)
    if len(dead) > 1:
        raise NoTour("dead_ends", squares=squares)
    if dead[0] not in ends:
        raise NoTour("dead_end", square=squares[0], squares=squares)
    return dead


def _by_bottlenecks(graph: Graph, start: int, ends: list[int], closed: bool) -> Work[list[int]]:
    """A tour that enters a pocket never comes out, so pockets must nest, with the end innermost."""
    order, found = yield from pockets(graph.around, start)
    innermost = found[0]
    inside = order[innermost.begin : innermost.end]
    for inner, outer in pairwise(found):
        if closed or not outer.begin <= inner.begin < outer.end:
            if closed or outer.gate == inner.gate:
                code = "bottleneck_closed" if closed else "bottleneck"
                raise NoTour(code, square=graph.squares[inner.gate], squares=graph.named(inside))
            gates = graph.named([inner.gate, outer.gate])
            both = order[inner.begin : inner.end] + order[outer.begin : outer.end]
            raise NoTour("two_pockets", gates=gates, squares=graph.named(both))
    allowed = set(inside)
    fitting = [end for end in ends if end in allowed]
    if ends and not fitting:
        gate = graph.squares[innermost.gate]
        raise NoTour("end_outside_pocket", square=gate, squares=graph.named(inside))
    return fitting
