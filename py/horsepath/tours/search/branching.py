"""A complete search for a tour of any graph: it finds one, or proves that there is none.

The tour becomes a Hamiltonian cycle of a bipartite graph. Each node of the search propagates its
choices, covers the graph by cycles, and tries to merge them into one. Only when that gets stuck
does it branch, on an edge that leaves a small cycle.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from horsepath.board import Square
from horsepath.errors import NoTour
from horsepath.tours.graph import Graph
from horsepath.tours.search.cover import Contradiction, Cover, Edges, bridges, merge
from horsepath.tours.search.proofs import pockets, rule_out
from horsepath.work import Work, map_work, reserve, time_to_yield

T = TypeVar("T")
IndexEdge = tuple[int, int]
_FIRST_BUDGET = 30  # nodes before the first restart
_BYTES_PER_SPLIT_VERTEX = 2600


def search_path(
    graph: Graph,
    start: Square,
    ends: Sequence[Square] | None,
    seed: int = 0,
    through: Sequence[tuple[Square, Square]] = (),
    *,
    closed: bool = False,
) -> Work[list[Square]]:
    """A tour from `start` that is `closed`, or stops on one of `ends` (None: any); or `NoTour`.

    It uses the edges `through`, which need a graph whose moves all go both ways and change colour.
    """
    if closed and len(graph) < 3:
        raise NoTour("too_few_squares")
    if len(graph) == 1 and (ends is None or start in ends):
        return [start]
    first, forced = graph.number[start], [(graph.number[a], graph.number[b]) for a, b in through]
    wanted = None if ends is None else [graph.number[end] for end in ends]
    lasts, colour = yield from rule_out(graph, first, wanted, closed=closed)
    if colour:  # Even with one-way moves, ignoring their direction finds refutations sooner.
        path = yield from _as_two_way(graph, first, lasts, colour, Random(seed), forced)
    if not (colour and graph.two_way):
        path = yield from _as_one_way(graph, first, lasts, Random(seed))
    return graph.named(path)


def _as_two_way(
    graph: Graph,
    start: int,
    ends: list[int],
    colour: list[int],
    random: Random,
    through: Sequence[IndexEdge],
) -> Work[list[int]]:
    """Closes the path into a cycle through one or two extra vertices, as the colours require."""
    size = len(graph)
    extra = [size] if size % 2 else [size, size + 1]
    possible = yield from map_work(list.copy, graph.around)
    possible += [[] for _ in extra]
    chain = list(zip([start, *extra], extra, strict=False))
    for a, b in chain + [(extra[-1], end) for end in ends]:
        possible[a].append(b)
        possible[b].append(a)
    side = colour + [1, 0][: len(extra)]
    cycle = yield from _hamiltonian(possible, side, [*chain, *through], random)
    return opened(cycle, start, size)[:size]


def _as_one_way(graph: Graph, start: int, ends: list[int], random: Random) -> Work[list[int]]:
    """Splits each vertex v into a way in, v, and a way out, size + v, joined by a forced edge."""
    size = len(graph)
    reserve(size * _BYTES_PER_SPLIT_VERTEX)
    possible = [[size + vertex] for vertex in range(size)]
    may_end = set(ends)
    for vertex, others in enumerate(graph.ahead):
        targets = [other for other in others if other != start] + [start] * (vertex in may_end)
        possible.append([vertex, *targets])
        for other in targets:
            possible[other].append(size + vertex)
        if time_to_yield():
            yield None
    halves = [(vertex, size + vertex) for vertex in range(size)]
    cycle = yield from _hamiltonian(possible, [0] * size + [1] * size, halves, random)
    return [start, *opened(cycle, size + start, start)[1:-1:2]]


def opened(cycle: list[T], first: T, last: T) -> list[T]:
    """Returns `cycle` as a path from `first` round to its neighbour `last`."""
    at = cycle.index(first)
    cycle = cycle[at:] + cycle[:at]
    return cycle if cycle[-1] == last else [first, *cycle[:0:-1]]


def _hamiltonian(
    possible: list[list[int]], side: list[int], forced: Sequence[IndexEdge], random: Random
) -> Work[list[int]]:
    """A Hamiltonian cycle that uses the `forced` edges. `side` is 0 or 1 for each vertex."""
    root = Edges(possible)
    try:
        yield from map_work(lambda edge: root.force(*edge), forced)
        budget = _FIRST_BUDGET
        while True:
            yield from map_work(random.shuffle, root.possible)
            if cycle := (yield from _branch(root, Cover(root, side, random), budget)):
                return cycle
            # An early bad choice can waste hours, so restart. The growing budget keeps it complete.
            budget += budget // 2
    except Contradiction:
        raise NoTour("exhausted") from None


def _branch(root: Edges, cover: Cover, budget: int) -> Work[list[int] | None]:
    """Searches `budget` nodes depth-first. An edge that proves impossible leaves `root`."""
    choices: list[tuple[IndexEdge, bool]] = []
    for _ in range(budget):
        edges = (yield from root.copy()) if choices else root
        try:
            for edge, is_used in choices:
                (edges.force if is_used else edges.drop)(*edge)
            cycles = yield from _explore(edges, cover, patience=8 if choices else 60)
        except Contradiction:
            while choices and not choices[-1][1]:
                choices.pop()
            if not choices:
                raise
            edge, _ = choices.pop()
            if choices:
                choices.append((edge, False))
            else:
                root.drop(*edge)
            continue
        if len(cycles) == 1:
            return cycles[0]
        ways_out = min((bridges(cover, cycle) for cycle in sorted(cycles, key=len)[:-1]), key=len)
        choices.append((cover.random.choice(ways_out), True))
    return None


def _explore(edges: Edges, cover: Cover, patience: int) -> Work[list[list[int]]]:
    """The fewest cycles found to cover the graph, or a `Contradiction`."""
    has_changed = True
    while has_changed:
        yield from edges.propagate()
        yield from cover.repair(edges)
        has_changed = yield from cover.tighten()
    order, found = yield from pockets(edges.possible, 0)
    if len(order) < len(edges.possible) or len(found) > 1:
        raise Contradiction
    return (yield from merge(cover, patience))
