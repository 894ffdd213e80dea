"""Backtracking for tours: as a student writes it, and pruned so that it can list them all."""

from collections.abc import Collection, Iterator
from functools import cache

from horsepath.board import Board, Square
from horsepath.errors import NoTour
from horsepath.path import Tour
from horsepath.routes.unrepeated import depth_first
from horsepath.tours.count.layers import BitGraph
from horsepath.tours.finding import completed_tour, tour_work
from horsepath.tours.graph import checked_ends, graph_of
from horsepath.work import Search, attempt, each_found

_PATIENCE = 1500  # moves tried without a tour before the solver is asked
_SECONDS_TO_ASK = 0.5


def backtrack(board: Board, start: Square, *, greedy: bool) -> Iterator[Collection[Square]]:
    """Yields the route at the start and after each move or undo, until all have been tried.

    Moves are tried in the order of the steps, or if `greedy`, to the squares with the fewest exits
    first. The same object is yielded each time, and keeps changing.
    """
    moves, route = cache(board.moves), {start: None}

    def exits(square: Square) -> list[Square]:
        return [each for each in moves(square) if each not in route and each not in board.pieces]

    def choices(square: Square) -> Iterator[Square]:
        free = exits(square)
        return iter(sorted(free, key=lambda each: len(exits(each))) if greedy else free)

    untried = [choices(start)]
    while route:
        yield route
        if square := next(untried[-1], None):
            route[square] = None
            untried.append(choices(square))
        else:
            route.popitem()
            untried.pop()


def tour_search(board: Board, start: Square, end: Square | None, closed: bool) -> Search[Tour]:
    """Searches for every tour. Skipping only branches that hold none keeps the plain order.

    Stranded squares are noticed at once. When the search has gone long without a tour, the
    complete solver finds how far back it went wrong.
    """
    board, start, end = checked_ends(board, start, end, closed)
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
    return each_found(tour_search(*checked_ends(board, start, end, closed), closed), seconds)
