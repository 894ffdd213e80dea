"""Tours of small empty boards through given edges, from which large tours are built."""

from horsepath.board import Board, Square
from horsepath.tours.graph import graph_of
from horsepath.tours.search.branching import search_cycle, search_path
from horsepath.work import Work

__all__ = ["Edge", "block_tour", "opened_at"]

Edge = tuple[Square, Square]

_MOST_REMEMBERED = 256
_remembered: dict[tuple[object, ...], list[Square]] = {}


def block_tour(
    height: int,
    width: int,
    start: Square | None,
    through: tuple[Edge, ...],
    seed: int,
    end: Square | None = None,
) -> Work[list[Square]]:
    """A tour that uses the edges `through`: closed, or from `start` to `end` or to anywhere."""
    key = height, width, start, through, seed, end
    if key not in _remembered:
        graph = yield from graph_of(Board(height, width))
        edges = [(graph.number[a], graph.number[b]) for a, b in through]
        if start is None:
            # Begin off the forced edges, so that none of them has to be the closing move.
            taken = {vertex for edge in edges for vertex in edge}
            first = next(vertex for vertex in range(len(graph)) if vertex not in taken)
            path = yield from search_cycle(graph, first, seed, edges)
        else:
            ends = [graph.number[end]] if end else None
            path = yield from search_path(graph, graph.number[start], ends, seed, edges)
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        _remembered[key] = graph.named(path)
    return _remembered[key]


def opened_at(cycle: list[Square], start: Square, keep: tuple[Edge, ...]) -> list[Square]:
    """`cycle` as a path from `start`, in a direction that leaves out none of the edges `keep`."""
    at = cycle.index(start)
    path = cycle[at:] + cycle[:at]
    if (start, path[-1]) in keep or (path[-1], start) in keep:
        return [start, *path[:0:-1]]
    return path
