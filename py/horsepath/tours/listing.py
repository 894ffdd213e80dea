"""Every tour from a start, in the order in which plain backtracking finds them.

Cutting off branches that hold no tour leaves that order as it is. Stranded squares are seen at
once; and when the search has wandered long without a tour, the complete solver is asked how far
back it went wrong.
"""

from collections.abc import Iterator

from horsepath.board import Board, Square
from horsepath.errors import NoTour
from horsepath.path import Tour
from horsepath.tours.count.layers import Moves
from horsepath.tours.finding import completed_tour, tour_work
from horsepath.tours.graph import checked_ends, graph_of
from horsepath.work import Work, attempt, finish

__all__ = ["TourList", "all_tours"]

_PATIENCE = 1500  # moves tried without a tour before the solver is asked
_SECONDS_TO_ASK = 0.5


class TourList:
    """Hands out the tours one at a time. Work that is dropped halfway loses nothing."""

    def __init__(
        self, board: Board, start: Square, *, end: Square | None = None, closed: bool = False
    ) -> None:
        self._board, self._start, self._end = checked_ends(board, start, end, closed)
        self._closed = closed
        self._search = self._backtrack()

    def next_tour(self) -> Work[Tour | None]:
        """The next tour, or None when there are no more."""
        for found in self._search:
            if isinstance(found, Tour):
                return found
            yield None
        return None

    def _backtrack(self) -> Iterator[Tour | float | None]:
        board, start, end = self._board, self._start, self._end
        try:
            question = tour_work(board, start, end=end, closed=self._closed, seconds=None)
            yield from attempt(question, _SECONDS_TO_ASK)
        except NoTour:
            return
        graph = yield from graph_of(board)
        first = graph.number[start]
        moves = Moves(graph, home=first if self._closed else None)
        stack = [iter([moves.opening(first, graph.number[end] if end else None)])]
        path: list[int] = []
        witness: list[Square] = []  # a tour, so every beginning of it is worth searching
        tried = 0
        while stack:
            future = next(stack[-1], None)
            del path[len(stack) - 1 :]
            if future is None:
                stack.pop()
                continue
            path.append(future[1])
            stack.append(iter(moves.onward(future)))
            tried += 1
            if not future[0]:
                witness, tried = graph.named(path), 0
                yield Tour.through(board, witness)
            elif tried == _PATIENCE:
                tried = 0
                yield None
                begun = graph.named(path)
                for length in range(2, len(begun) + 1):
                    if witness[:length] != begun[:length]:
                        try:
                            asking = completed_tour(board, begun[:length], end, self._closed)
                            witness = (yield from attempt(asking, _SECONDS_TO_ASK)) or witness
                        except NoTour:
                            del stack[length:]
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
