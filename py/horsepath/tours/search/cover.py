"""Covering a bipartite graph by cycles (a 2-factor), and merging them into a Hamiltonian one.

A cover is found in polynomial time, like a matching. Swapping used and unused edges around an
alternating cycle gives another cover, and every cover can be reached that way. So a graph with no
cover has no tour, and an edge on no alternating cycle is in all covers or in none.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, product
from random import Random

from horsepath.work import Work, map_work, time_to_yield


class Contradiction(Exception):
    """No Hamiltonian cycle agrees with the choices made."""


class Edges:
    """The edges that are still `possible` at each vertex, and those of them that are `forced`."""

    def __init__(self, possible: list[list[int]]) -> None:
        size = len(possible)
        self.possible = possible
        self.forced: list[tuple[int, ...]] = [()] * size
        self._far_end = list(range(size))  # of the chain of forced edges that ends here
        self._forced_count = 0
        self._waiting = list(range(size))

    def copy(self) -> Work[Edges]:
        other = Edges([])
        other.possible = yield from map_work(list.copy, self.possible)
        other.forced, other._far_end = self.forced.copy(), self._far_end.copy()
        other._forced_count, other._waiting = self._forced_count, self._waiting.copy()
        return other

    def force(self, a: int, b: int) -> None:
        """Records that the cycle uses the edge a–b."""
        forced, far_end = self.forced, self._far_end
        if b in forced[a]:
            return
        if len(forced[a]) == 2 or len(forced[b]) == 2 or b not in self.possible[a]:
            raise Contradiction
        head, tail = far_end[a], far_end[b]
        self._forced_count += 1
        if head == b and self._forced_count < len(forced):
            raise Contradiction
        forced[a] += (b,)
        forced[b] += (a,)
        far_end[head], far_end[tail] = tail, head
        self._waiting += a, b
        if self._forced_count < len(forced) - 1 and tail not in forced[head]:
            self.drop(head, tail)  # it would close a cycle that leaves vertices out

    def drop(self, a: int, b: int) -> None:
        """Records that the cycle does not use the edge a–b."""
        if b in self.forced[a]:
            raise Contradiction
        if a in self.possible[b]:
            self.possible[a].remove(b)
            self.possible[b].remove(a)
            self._waiting += a, b

    def propagate(self) -> Work[None]:
        """Forces and drops all edges that follow from each vertex having exactly two."""
        while self._waiting:
            vertex = self._waiting.pop()
            possible, forced = self.possible[vertex], self.forced[vertex]
            if len(possible) < 2:
                raise Contradiction
            if len(possible) == 2:
                for other in possible.copy():
                    self.force(vertex, other)
            elif len(forced) == 2:
                self.possible[vertex] = list(forced)
                for other in possible:
                    if other not in forced:
                        self.possible[other].remove(vertex)
                        self._waiting.append(other)
            if time_to_yield():
                yield None


class Cover:
    """`used[v]` are the two neighbours of v in the cover. `side[v]` is 0 or 1."""

    def __init__(self, edges: Edges, side: list[int], random: Random) -> None:
        self.edges = edges
        self.side = side
        self.random = random
        self.used: list[tuple[int, ...]] = [()] * len(side)

    def exits(self, vertex: int) -> list[int]:
        """Where an alternating path continues: by unused edges from side 0, by used ones from 1."""
        if self.side[vertex]:
            forced = self.edges.forced[vertex]
            return [other for other in self.used[vertex] if other not in forced]
        used = self.used[vertex]
        return [other for other in self.edges.possible[vertex] if other not in used]

    def repair(self, edges: Edges) -> Work[None]:
        """Changes the cover so that it agrees with `edges`, keeping as much as possible."""
        self.edges, before = edges, self.used
        used = self.used = edges.forced.copy()
        left = [vertex for vertex, side in enumerate(self.side) if not side]
        options = list(map(len, edges.possible))

        def freedom(other: int) -> int:
            return options[other] + len(used[other])

        rounds: list[Sequence[Sequence[int]]] = [before, edges.possible]
        for is_fresh, candidates in enumerate(rounds):
            for vertex in left:
                # Matching the vertices with the fewest options first leaves little to augment.
                for other in sorted(candidates[vertex], key=freedom):
                    options[other] -= is_fresh
                    has_room = len(used[vertex]) < 2 and len(used[other]) < 2
                    if has_room and other not in used[vertex] and vertex in edges.possible[other]:
                        used[vertex] += (other,)
                        used[other] += (vertex,)
                if time_to_yield():
                    yield None
        for vertex in left:
            while len(used[vertex]) < 2:
                path = yield from self.alternating_path(vertex, None)
                if path is None:
                    raise Contradiction
                self.flip(path)
                yield None

    def alternating_path(self, source: int, target: int | None) -> Work[list[int] | None]:
        """A shortest alternating path to `target`, or to any vertex of side 1 with room."""
        came_from, queue = {source: source}, [source]
        for vertex in queue:
            for other in self.exits(vertex):
                if other in came_from:
                    continue
                came_from[other] = vertex
                has_room = self.side[other] and len(self.used[other]) < 2
                if other == target or (target is None and has_room):
                    path = [other]
                    while path[-1] != source:
                        path.append(came_from[path[-1]])
                    return path
                queue.append(other)
            if time_to_yield():
                yield None
        return None

    def flip(self, path: list[int]) -> None:
        """Uses each unused edge along `path`, and stops using the others."""
        used = self.used
        for a, b in pairwise(path):
            if b in used[a]:
                used[a] = tuple(other for other in used[a] if other != b)
                used[b] = tuple(other for other in used[b] if other != a)
            else:
                used[a] += (b,)
                used[b] += (a,)

    def tighten(self) -> Work[bool]:
        """Forces or drops the edges that lie on no alternating cycle, and says if there were any.

        Without this, a board with a side of 4 and some holes takes exponential time to refute.
        """
        component, edges = (yield from self._strong_components()), self.edges
        fixed: list[tuple[int, int]] = []
        for vertex, others in enumerate(edges.possible):
            if self.side[vertex]:
                own, forced = component[vertex], edges.forced[vertex]
                fixed += [(vertex, o) for o in others if component[o] != own and o not in forced]
            if time_to_yield():
                yield None
        for vertex, other in fixed:
            (edges.force if other in self.used[vertex] else edges.drop)(vertex, other)
            if time_to_yield():
                yield None
        return bool(fixed)

    def _strong_components(self) -> Work[list[int]]:
        """Tarjan's algorithm over `exits`, on an explicit stack."""
        size = len(self.side)
        entered, lowest, component = [0] * size, [0] * size, [-1] * size
        unplaced: list[int] = []
        stack: list[tuple[int, Iterator[int]]] = [(-1, iter(range(size)))]
        clock = 0
        while True:
            vertex, others = stack[-1]
            for other in others:
                if not entered[other]:
                    clock += 1
                    entered[other] = lowest[other] = clock
                    unplaced.append(other)
                    stack.append((other, iter(self.exits(other))))
                    break
                if component[other] < 0 and entered[other] < lowest[vertex]:
                    lowest[vertex] = entered[other]
            else:
                stack.pop()
                if not stack:
                    return component
                if lowest[vertex] == entered[vertex]:
                    while component[vertex] < 0:
                        component[unplaced.pop()] = vertex
                else:
                    parent = stack[-1][0]
                    lowest[parent] = min(lowest[parent], lowest[vertex])
            if time_to_yield():
                yield None

    def cycles(self) -> Work[list[list[int]]]:
        """The cycles of the cover, each as its vertices in order."""
        used, seen, cycles = self.used, bytearray(len(self.used)), []
        first = 0
        while first >= 0:
            cycle, previous, vertex = [], used[first][1], first
            while not seen[vertex]:
                seen[vertex] = 1
                cycle.append(vertex)
                a, b = used[vertex]
                previous, vertex = vertex, b if a == previous else a
                if time_to_yield():
                    yield None
            cycles.append(cycle)
            first = seen.find(0, first)
        return cycles


def merge(cover: Cover, patience: int) -> Work[list[list[int]]]:
    """Merges cycles until one is left or `patience` random flips in a row gain nothing."""
    cycles = yield from _join_neighbours(cover, (yield from cover.cycles()))
    failures = 0
    while len(cycles) > 1 and failures < patience:
        failures += 1
        ways_out = bridges(cover, cover.random.choice(sorted(cycles, key=len)[:-1]))
        if not ways_out:
            break
        left, right = cover.random.choice(ways_out)
        cover.random.shuffle(cover.edges.possible[left])
        path = yield from cover.alternating_path(right, left)
        if path is None:
            continue
        before = cover.used.copy()
        cover.flip([right, *path])
        changed_cycles = yield from _join_neighbours(cover, (yield from cover.cycles()))
        if len(changed_cycles) < len(cycles):
            failures = 0
        if len(changed_cycles) <= len(cycles):
            cycles = changed_cycles
        else:
            cover.used = before
        yield None
    return cycles


def bridges(cover: Cover, cycle: list[int]) -> list[tuple[int, int]]:
    """The possible edges that leave `cycle`, with their end on side 0 first."""
    inside, possible = set(cycle), cover.edges.possible
    return [
        (other, vertex) if cover.side[vertex] else (vertex, other)
        for vertex in cycle
        for other in possible[vertex]
        if other not in inside
    ]


def _join_neighbours(cover: Cover, cycles: list[list[int]]) -> Work[list[list[int]]]:
    """Where edges a–b and c–d of two cycles lie side by side, use a–c and b–d instead."""
    if len(cycles) == 1:
        return cycles
    *smaller, largest = sorted(cycles, key=len)
    group = [largest.copy()] * len(cover.used)  # the vertices that are joined to each so far
    for members in map(list.copy, smaller):
        for vertex in members:
            group[vertex] = members
    used, possible, forced = cover.used, cover.edges.possible, cover.edges.forced
    for a in chain(*smaller):
        for c in possible[a]:
            if group[c] is group[a]:
                continue
            for b, d in product(used[a], used[c]):
                if d in possible[b] and b not in forced[a] and d not in forced[c]:
                    cover.flip([a, b, d, c, a])
                    few, many = sorted((group[a], group[c]), key=len)
                    many += few
                    for vertex in few:
                        group[vertex] = many
                    cycles = []  # They must be followed anew.
                    break
        if time_to_yield():
            yield None
    return cycles or (yield from cover.cycles())
