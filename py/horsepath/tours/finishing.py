"""Finishing a tour that someone has begun, or finding the move that made it impossible."""

from collections.abc import Sequence

from horsepath.board import Board, Square
from horsepath.errors import NoTour
from horsepath.tours.finding import tour_work
from horsepath.tours.graph import graph_of
from horsepath.tours.search.branching import search_path
from horsepath.work import Work

__all__ = ["completed_tour", "exits", "losing_move"]


def completed_tour(
    board: Board, begun: Sequence[Square], end: Square | None = None, closed: bool = False
) -> Work[list[Square]]:
    """A whole tour that starts with the legal moves `begun`, or `NoTour`."""
    if len(begun) == 1:
        return list((yield from tour_work(board, begun[0], end=end, closed=closed, seconds=None)))
    board, visited = board.lift(begun[0]), set(begun[:-1])
    graph = yield from graph_of(board, (s for s in board.free_squares() if s not in visited))
    ends = None
    if closed:
        ends = [v for v, square in enumerate(graph.squares) if begun[0] in board.moves(square)]
        if not ends or len(graph) + len(visited) < 3:
            raise NoTour("no_way_home", square=begun[0])
    elif end is not None:
        if end in visited or (end == begun[-1] and len(graph) > 1):
            raise NoTour("end_used_up", square=end)
        ends = [graph.number[end]]
    path = yield from search_path(graph, graph.number[begun[-1]], ends)
    return [*begun[:-1], *graph.named(path)]


def losing_move(
    board: Board, begun: Sequence[Square], end: Square | None = None, closed: bool = False
) -> Work[tuple[int, Square | None]]:
    """For a beginning that cannot be finished: the number of the move that lost it, and a move
    that would not have. The number is 0 if there was no tour to begin with.
    """
    alive, lost, better = 0, len(begun), None  # lengths of a beginning that can and cannot be done
    while lost - alive > 1:
        middle = (alive + lost) // 2
        try:
            whole = yield from completed_tour(board, begun[:middle], end, closed)
            alive, better = middle, whole[middle]
        except NoTour:
            lost = middle
    return alive, better


def exits(board: Board, begun: Sequence[Square]) -> dict[Square, int]:
    """Each move that can come next, with Warnsdorff's number: the moves that it leaves open."""
    board, visited = board.lift(begun[0]), set(begun)

    def open_moves(square: Square) -> list[Square]:
        return [t for t in board.moves(square) if t not in visited and t not in board.pieces]

    return {target: len(open_moves(target)) for target in open_moves(begun[-1])}
