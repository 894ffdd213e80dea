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
        self._board, self._start, self._end = checked_ends(board, start, end, closed)
        self._closed = closed
        self._search = self._backtrack()

    def next_tour(self) -> Work[Tour | None]:
        """The next tour, or None when there are no more."""
        return next_found(self._search)

    def _backtrack(self) -> Iterator[Tour | float | None]:
        board, start, end = self._board, self._start, self._end
        try:
            question = tour_work(board, start, end=end, closed=self._closed, seconds=None)
            yield from attempt(question, _SECONDS_TO_ASK)
        except NoTour:
            return
        graph = yield from graph_of(board)
        first = graph.number[start]
        states = BitGraph(graph, home=first if self._closed else None)
        initial = states.initial(first, graph.number[end] if end else None)
        witness: list[Square] = []  # a known tour, so each prefix of it can be finished
        tried = 0
        for path in depth_first(initial, states.successors):
            tried += 1
            is_complete = not path[-1][0]
            if not is_complete and tried < _PATIENCE:
                continue
            begun, tried = graph.named(vertex for _, vertex, _ in path), 0
            if is_complete:
                witness = begun
                yield Tour.through(board, begun)
                continue
            yield None
            for length in range(2, len(begun) + 1):
                if witness[:length] != begun[:length]:
                    try:
                        asking = completed_tour(board, begun[:length], end, self._closed)
                        witness = (yield from attempt(asking, _SECONDS_TO_ASK)) or witness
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
