"""Constraint propagation: every vertex of a Hamiltonian cycle has exactly two edges."""

from __future__ import annotations

from horsepath.tours.graph import copy_of
from horsepath.work import Work, time_to_yield

__all__ = ["Contradiction", "Edges"]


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
        """A copy to try choices on."""
        twin = Edges([])
        twin.possible = yield from copy_of(self.possible)
        twin.forced, twin._far_end = self.forced.copy(), self._far_end.copy()
        twin._forced_count, twin._waiting = self._forced_count, self._waiting.copy()
        return twin

    def force(self, a: int, b: int) -> None:
        """Record that the cycle uses the edge a–b."""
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
        """Record that the cycle does not use the edge a–b."""
        if b in self.forced[a]:
            raise Contradiction
        if a in self.possible[b]:
            self.possible[a].remove(b)
            self.possible[b].remove(a)
            self._waiting += a, b

    def settle(self) -> Work[None]:
        """Draw every consequence of the edges forced and dropped so far."""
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
