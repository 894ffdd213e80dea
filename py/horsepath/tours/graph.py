"""What a tour is asked on: its validated ends, and the graph of the squares that it must visit."""

from __future__ import annotations

from collections.abc import Iterable

from horsepath.board import Board, Square
from horsepath.errors import InputError
from horsepath.work import Work, reserve, time_to_yield

__all__ = ["Graph", "checked_ends", "copy_of", "graph_of"]

_BYTES_PER_VERTEX = 1500  # with the copies that the cycle search makes
_BYTES_PER_EDGE = 60


def checked_ends(
    board: Board, start: Square, end: Square | None, closed: bool
) -> tuple[Board, Square, Square | None]:
    """The board as the horse on `start` sees it, with both ends validated."""
    start = board.standing(start, "start")
    board.require_searchable()
    board = board.lift(start)
    if end is not None:
        if closed:
            raise InputError("end_with_closed")
        end = board.standing(end, "end")
        if end in board.pieces:
            raise InputError("end_on_piece", square=end)
        if end == start and board.free_area > 1:
            raise InputError("end_on_start")
    return board, start, end


class Graph:
    """Numbered squares. `ahead[v]` are the moves from v in step order; `around[v]`, either way."""

    def __init__(self) -> None:
        self.squares: list[Square] = []
        self.number: dict[Square, int] = {}
        self.ahead: list[list[int]] = []
        self.around: list[list[int]] = []
        self.two_way = True

    def __len__(self) -> int:
        return len(self.squares)

    def named(self, vertices: Iterable[int]) -> list[Square]:
        return [self.squares[vertex] for vertex in vertices]

    def behind(self, vertex: int) -> list[int]:
        """The vertices that have a move to `vertex`."""
        return [other for other in self.around[vertex] if vertex in self.ahead[other]]

    def both_ways_only(self) -> Graph:
        """The same squares with just the moves that can also be made backwards."""
        graph = Graph()
        graph.squares, graph.number = self.squares, self.number
        graph.ahead = graph.around = [
            [other for other in others if vertex in self.ahead[other]]
            for vertex, others in enumerate(self.ahead)
        ]
        return graph

    def colours(self, start: int) -> Work[tuple[list[int], bool]]:
        """The parity of each vertex's distance, or -1; and whether every move changes it."""
        colour, queue, alternates = [-1] * len(self), [start], True
        colour[start] = 0
        for vertex in queue:
            for other in self.ahead[vertex]:
                if colour[other] < 0:
                    colour[other] = 1 - colour[vertex]
                    queue.append(other)
                elif colour[other] == colour[vertex]:
                    alternates = False
            if time_to_yield():
                yield None
        return colour, alternates


def copy_of(lists: list[list[int]]) -> Work[list[list[int]]]:
    """A deep copy, made in slices."""
    copies: list[list[int]] = []
    for begin in range(0, len(lists), 1000):
        copies += map(list.copy, lists[begin : begin + 1000])
        yield None
    return copies


def graph_of(board: Board, squares: Iterable[Square] | None = None) -> Work[Graph]:
    """The moves among the free squares of `board`, or among `squares` in the order given."""
    reserve(board.free_area * (_BYTES_PER_VERTEX + _BYTES_PER_EDGE * max(0, len(board.steps) - 8)))
    graph = Graph()
    number = graph.number
    for square in board.free_squares() if squares is None else squares:
        number[square] = len(graph)
        graph.squares.append(square)
        if time_to_yield():
            yield None
    for square in graph.squares:
        graph.ahead.append([number[target] for target in board.moves(square) if target in number])
        if time_to_yield():
            yield None
    graph.around = graph.ahead
    if not board.is_reversible:
        graph.around = yield from copy_of(graph.ahead)
        for vertex, others in enumerate(graph.ahead):
            for other in others:
                if vertex not in graph.ahead[other]:
                    graph.around[other].append(vertex)
                    graph.two_way = False
            if time_to_yield():
                yield None
    return graph
