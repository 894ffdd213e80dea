"""Proofs that there is no tour which are short enough to draw. They are tried before any search."""

from collections import defaultdict
from itertools import pairwise, product
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import NoTour
from horsepath.tours.graph import Graph
from horsepath.work import Work, time_to_yield

_NEAR = 3  # the lanes along an edge in which moves may be forced


class Pocket(NamedTuple):
    """Vertices that touch the rest only through `gate`, as a slice of the visiting order."""

    gate: int
    begin: int
    end: int


def pockets(around: list[list[int]], root: int) -> Work[tuple[list[int], list[Pocket]]]:
    """The vertices in depth-first order, and each pocket as seen from `root`, inner ones first.

    This is Hopcroft and Tarjan's search for cut vertices. Every branch that leaves the root counts
    as a pocket with the root as its gate.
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


def rule_out(
    graph: Graph, start: int, ends: list[int] | None, *, closed: bool = False
) -> Work[tuple[list[int], list[int] | None]]:
    """Raises `NoTour` for an evident obstacle, or else returns the possible ends and the colours.

    `ends` are the vertices on which the tour may end, or None for any. There are no colours unless
    every move changes colour. The graph has at least two vertices.
    """
    colour, alternates = yield from graph.colours(start)
    if lost := graph.named(vertex for vertex in range(len(graph)) if colour[vertex] < 0):
        raise NoTour("cut_off", square=lost[0], squares=lost)
    ends = graph.behind(start) if closed else ends
    wanted = [vertex for vertex in (range(len(graph)) if ends is None else ends) if vertex != start]
    if alternates:
        own, other = colour.count(0), colour.count(1)
        only_end = graph.squares[wanted[0]] if len(wanted) == 1 else None
        _by_colour(own, other, closed, only_end, any(colour[end] for end in wanted))
        wanted = [end for end in wanted if colour[end] == (own == other)]
    wanted = _by_dead_ends(graph, start, wanted, closed)
    wanted = yield from _by_bottlenecks(graph, start, wanted, closed)
    if not wanted:
        raise NoTour("exhausted")
    return wanted, colour if alternates else None


def _by_colour(own: int, other: int, closed: bool, end: Square | None, is_opposite: bool) -> None:
    """Colours alternate. `own` squares have the start's, and the `end` may have the opposite."""
    if closed and own != other:
        raise NoTour("colours_closed", own=own, other=other)
    if own - other not in (0, 1):
        raise NoTour("colours", own=own, other=other)
    if end and is_opposite != (own == other):
        code = "end_needs_other_colour" if own == other else "end_needs_same_colour"
        raise NoTour(code, own=own, other=other, end=end)


def _by_dead_ends(graph: Graph, start: int, ends: list[int], closed: bool) -> list[int]:
    """A square with one neighbour can be entered but not left."""
    dead = [v for v in range(len(graph)) if len(graph.around[v]) < 2 and (closed or v != start)]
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


def rule_out_rectangle(board: Board, start: Square, end: Square | None, closed: bool) -> None:
    """Raises `NoTour` if the shape of a plain board forbids the tour.

    With a free end, every other start has one, except on boards of up to 3×8 and on 4×4. For
    closed tours that is Schwenk's theorem; for open ones `tours.construct` is the proof.
    """
    rows, cols = board.rows, board.cols
    if closed and board.area < 3:
        raise NoTour("too_few_squares")
    if min(rows, cols) <= 2 and board.area > 1:
        beside = (start[0], start[1] + (-1 if start[1] else 1))
        if rows > cols:
            beside = (start[0] + (-1 if start[0] else 1), start[1])
        raise NoTour("cut_off", square=beside, squares=[beside])  # every move goes two along
    own = (board.area + 1 - sum(start) % 2) // 2
    _by_colour(own, board.area - own, closed, end, sum(end or start) % 2 != sum(start) % 2)
    for axis, side in enumerate((rows, cols)):
        if side != 4:
            continue
        if closed:
            raise NoTour("lanes_closed", axis=axis)
        for square in filter(None, (start, end)):
            if square[axis] in (1, 2):
                raise NoTour("lanes", axis=axis, square=square)


def rule_out_by_forcing(board: Board, start: Square, end: Square) -> None:
    """Raises `NoTour` if the moves that are forced near the corners cannot be part of a tour.

    On a strip, an end may take a square that the squares at the short side cannot do without.
    """
    lanes = ({*range(_NEAR), *range(side - _NEAR, side)} for side in (board.rows, board.cols))
    near = sorted(product(*lanes))
    linked: defaultdict[Square, set[Square]] = defaultdict(set, {start: {end}, end: {start}})

    def refutation(square: Square) -> NoTour:
        return NoTour("forced_moves", square=square, squares=[s for s in near if linked[s]])

    for square in near * _NEAR:  # The ends are linked, so that the tour is a cycle.
        moves = {each for each in board.moves(square) if len(linked[each]) < 2} | linked[square]
        if len(moves) < 2:
            raise refutation(square)
        for other in moves if len(moves) == 2 else ():
            linked[square].add(other)
            linked[other].add(square)
    before, square = end, start
    while len(linked[square]) == 2:
        before, (square,) = square, linked[square] - {before}
        if square == end:  # The forced moves join the ends, and leave most of the board out.
            raise refutation(end)
