"""Vertices whose removal cuts a graph apart, by Hopcroft and Tarjan's depth-first search."""

from typing import NamedTuple

from horsepath.work import Work, time_to_yield

__all__ = ["Pocket", "pockets"]


class Pocket(NamedTuple):
    """Vertices that touch the rest only through `gate`: a stretch of the visiting order."""

    gate: int
    begin: int
    end: int


def pockets(around: list[list[int]], root: int) -> Work[tuple[list[int], list[Pocket]]]:
    """The vertices in visiting order, and each pocket as seen from `root`, inner ones first.

    Every branch that leaves the root counts as a pocket with the root as its gate.
    """
    order, found = [root], []
    entered = [-1] * len(around)
    lowest = [0] * len(around)
    entered[root] = 0
    stack = [(root, iter(around[root]))]
    while stack:
        vertex, others = stack[-1]
        for other in others:
            if entered[other] < 0:
                entered[other] = lowest[other] = len(order)
                order.append(other)
                stack.append((other, iter(around[other])))
                break
            if entered[other] < lowest[vertex]:
                lowest[vertex] = entered[other]
        else:
            stack.pop()
            if stack:
                parent = stack[-1][0]
                if lowest[vertex] >= entered[parent]:
                    found.append(Pocket(parent, entered[vertex], len(order)))
                lowest[parent] = min(lowest[parent], lowest[vertex])
        if time_to_yield():
            yield None
    return order, found
