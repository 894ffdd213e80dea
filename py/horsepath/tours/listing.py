"""Every tour from a start, in the order in which plain backtracking finds them.

Pruning branches that hold no tour keeps that order. Stranded squares are noticed at once. When the
search has gone long without a tour, the complete solver finds how far back it went wrong.
"""

from collections.abc import Iterator

from horsepath.board import Board, Square
from horsepath.errors import NoTour
from horsepath.path import Tour
from horsepath.routes.unrepeated import depth_first
from horsepath.tours.count.layers import BitGraph
from horsepath.tours.finding import completed_tour, tour_work
from horsepath.tours.graph import checked_ends, graph_of
from horsepath.work import Work, attempt, finish, next_found

__all__ = ["TourList", "all_tours"]

_PATIENCE = 1500  # moves tried without a tour before the solver is asked
_SECONDS_TO_ASK = 0.5


class TourList:
    """Lists the tours one at a time. Cancelling `next_tour` loses none."""

    def __init__(
        self, board: Board, start: Square, *, end: Square | None = None, closed: bool = False
    ) -> None:
        self._search = _backtrack(*checked_ends(board, start, end, closed), closed)

    def next_tour(self) -> Work[Tour | None]:
        """Returns the next tour, or None when there are no more."""
        return next_found(self._search)

    def next_open_tour(self) -> Work[Tour | None]:
        """Like `next_tour`, but skips the tours that end one move from the start."""
        return next_found(None if isinstance(t, Tour) and t.closed else t for t in self._search)


def _backtrack(
    board: Board, start: Square, end: Square | None, closed: bool
) -> Iterator[Tour | float | None]:
    try:
        yield from attempt(tour_work(board, start, end=end, closed=closed), _SECONDS_TO_ASK)
    except NoTour:
        return
    graph = yield from graph_of(board)
    first = graph.number[start]
    states = BitGraph(graph, home=first if closed else None)
    known: list[Square] = []  # a whole tour, so each prefix of it can be finished
    tried = 0
    for path in depth_first(states.initial(first, end and graph.number[end]), states.successors):
        tried += 1
        unvisited = path[-1][0]
        if unvisited and tried < _PATIENCE:
            continue
        begun, tried = graph.named(vertex for _, vertex, _ in path), 0
        if not unvisited:
            known = begun
            yield Tour.through(board, begun)
            continue
        yield None
        for length in range(2, len(begun) + 1):
            if known[:length] != begun[:length]:
                try:
                    finishing = completed_tour(board, begun[:length], end, closed)
                    known = (yield from attempt(finishing, _SECONDS_TO_ASK)) or known
                except NoTour:
                    del path[length - 1 :]
                    break


def all_tours(
    board: Board,
    start: Square,
    *,
    end: Square | None = None,
    closed: bool = False,
    seconds: float | None = 60,
) -> Iterator[Tour]:
    """Every tour from `start`, lazily, ordered as by backtracking over `board.steps`.

    A circuit comes once in each direction. `seconds` is the deadline for each next tour.

    >>> sum(1 for _ in all_tours(Board(5, 4), (0, 0)))
    32
    """
    tours = TourList(board, start, end=end, closed=closed)
    return iter(lambda: finish(tours.next_tour(), seconds), None)
