"""Counting the tours of a graph with two-way moves by sweeping a frontier across it.

Vertices are processed in order, each choosing its edges to later ones. The edges chosen so far
form pieces of path, and all that matters later is how the pieces' loose ends pair up in the
window of vertices just ahead. Choices with the same pairing are counted together, so the cost
grows with the board's width and only linearly with its length.

A cheaper sweep goes first. It looks only at degrees, and finds the choices after which every
vertex can still get its two edges; most cannot.
"""

from itertools import combinations

from horsepath.tours.graph import Graph
from horsepath.work import Work, reserve, time_to_yield

# A state has a byte for each slot of the window, and a last one for the tour's free ends that
# are still to be placed. A slot holds one of these, or the slot of its piece's other end.
_UNTOUCHED, _TIED, _FULL = 253, 254, 255  # tied: one edge, on a path from an end of the tour
WIDEST_WINDOW = 200
_SPARE = 250  # the last byte is this, plus the ends to place
_DEGREES = bytes([_TIED] * _SPARE + list(range(_SPARE, 256)))  # keeps only the degrees
_END = -1  # in a choice, in place of a slot: the tour ends on this vertex

Choice = tuple[int, ...]
Transitions = dict[bytes, list[tuple[Choice, bytes]]]
"""For each state of degrees, the edges that the vertex may take, and the state after them."""

_BYTES_PER_STATE = 170
_BYTES_PER_CHOICE = 120


def window_of(graph: Graph) -> int:
    """How many vertices the frontier spans: one more than the longest edge does."""
    return 1 + max((max(others, default=0) - v for v, others in enumerate(graph.around)), default=0)


class Sweep:
    """Counts tours as sets of edges, with `spare` ends among `ends` besides any `start`.

    No start and no spare ends give the circuits; two spare ends give the open tours, once each.
    """

    def __init__(self, graph: Graph, start: int | None, ends: list[int], spare: int) -> None:
        self.graph, self.start, self.may_end = graph, start, set(ends)
        self.window = window_of(graph)
        slots = [self.arrival(vertex) for vertex in range(self.window)]
        self.first = bytes([*slots, _SPARE + spare])
        self.last = bytes([_FULL] * self.window + [_SPARE])
        self.held = 0

    def arrival(self, vertex: int) -> int:
        """What the slot of `vertex` holds as it enters the window."""
        if vertex >= len(self.graph):
            return _FULL
        return _TIED if vertex == self.start else _UNTOUCHED

    def degree_choices(self, vertex: int, states: list[bytes]) -> Work[Transitions]:
        slot, arrival = vertex % self.window, self.arrival(vertex + self.window)
        later = [other % self.window for other in self.graph.around[vertex] if other > vertex]
        later += [_END] * (vertex in self.may_end)
        by_need: dict[int, list[Choice]] = {_FULL: [()], _TIED: list(combinations(later, 1))}
        by_need[_UNTOUCHED] = list(combinations(later, 2))
        choices: Transitions = {}
        known: dict[bytes, bytes] = {}
        for state in states:
            found = choices[state] = []
            for choice in by_need[state[slot]]:
                after = bytearray(state)
                for other in choice:
                    if after[other] in (_FULL, _SPARE):
                        break
                    after[other] += -1 if other == _END else 1
                else:
                    after[slot] = arrival
                    key = bytes(after)
                    found.append((choice, known.setdefault(key, key)))
            self.held += _BYTES_PER_STATE + _BYTES_PER_CHOICE * len(found) + self.window
            if time_to_yield():
                reserve(self.held)
                yield 0.3 * vertex / len(self.graph)
        return choices

    def viable_choices(self) -> Work[list[Transitions]]:
        """For each vertex, the choices after which all degrees can be completed."""
        plan, states = [], [self.first]
        for vertex in range(len(self.graph)):
            plan.append((yield from self.degree_choices(vertex, states)))
            states = list({after: None for found in plan[-1].values() for _, after in found})
        viable: Transitions = {self.last: []}
        self.held = 0
        for vertex in reversed(range(len(plan))):
            ahead, viable = viable, {}
            for state, found in plan[vertex].items():
                if kept := [each for each in found if each[1] in ahead]:
                    viable[state] = kept
                    self.held += _BYTES_PER_STATE + _BYTES_PER_CHOICE * len(kept) + self.window
                if time_to_yield():
                    yield 0.3
            plan[vertex] = viable
        return plan

    def count(self) -> Work[int]:
        plan = yield from self.viable_choices()
        layer, total, last = {self.first: 1}, 0, self.last
        for vertex, choices in enumerate(plan):
            slot, arrival = vertex % self.window, self.arrival(vertex + self.window)
            after: dict[bytes, int] = {}
            for state, ways in layer.items():
                for choice, degrees in choices.get(state.translate(_DEGREES), ()):
                    pairing = bytearray(state)
                    far = slot if state[slot] == _UNTOUCHED else state[slot]
                    near = slot
                    for other in choice:
                        # Lengthen the piece near..far by the piece that ends on `other`.
                        if other == _END:
                            pairing[_END] -= 1
                            beyond = _TIED
                        elif pairing[other] == _UNTOUCHED:
                            beyond = other
                        else:
                            beyond, pairing[other] = pairing[other], _FULL
                        if beyond == near or beyond == far == _TIED:
                            total += ways if degrees == last else 0  # a whole tour, or too soon
                            break
                        if beyond != _TIED:
                            pairing[beyond] = far
                        if far != _TIED:
                            pairing[far] = beyond
                        far = beyond
                    else:
                        pairing[slot] = arrival
                        key = bytes(pairing)
                        after[key] = after.get(key, 0) + ways
                if time_to_yield():
                    size = _BYTES_PER_STATE + self.window + ways.bit_length() // 7
                    reserve(self.held + (len(layer) + len(after)) * size)
                    yield 0.3 + 0.7 * vertex / len(plan)
            layer = after
        return total
