"""What a tour is asked on: its validated ends, and the graph of the squares that it must visit."""

from __future__ import annotations

from collections.abc import Iterable

from horsepath.board import Board, Square
from horsepath.errors import InputError
from horsepath.work import Work, map_work, reserve, time_to_yield

Links = list[list[int]]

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

    def __init__(self, number: dict[Square, int], ahead: Links, around: Links) -> None:
        self.number, self.ahead, self.around = number, ahead, around
        self.squares, self.two_way = list(number), ahead == around

    def __len__(self) -> int:
        return len(self.squares)

    def named(self, vertices: Iterable[int]) -> list[Square]:
        return [self.squares[vertex] for vertex in vertices]

    def behind(self, vertex: int) -> list[int]:
        """The vertices that have a move to `vertex`."""
        return [other for other in self.around[vertex] if vertex in self.ahead[other]]

    def both_ways_only(self) -> Graph:
        """The same squares with just the moves that can also be made backwards."""
        links = [[o for o in each if v in self.ahead[o]] for v, each in enumerate(self.ahead)]
        return Graph(self.number, links, links)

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


def graph_of(board: Board, squares: Iterable[Square] | None = None) -> Work[Graph]:
    """The moves among the free squares of `board`, or among `squares` in the order given."""
    reserve(board.free_area * (_BYTES_PER_VERTEX + _BYTES_PER_EDGE * max(0, len(board.steps) - 8)))
    number: dict[Square, int] = {}
    squares = board.free_squares() if squares is None else squares
    yield from map_work(lambda square: number.setdefault(square, len(number)), squares)
    ahead = yield from map_work(
        lambda s: [number[t] for t in board.moves(s) if t in number], number
    )
    if board.is_reversible:
        return Graph(number, ahead, ahead)
    around = yield from map_work(list.copy, ahead)
    for vertex, others in enumerate(ahead):
        for other in others:
            if vertex not in ahead[other]:
                around[other].append(vertex)
        if time_to_yield():
            yield None
    return Graph(number, ahead, around)
