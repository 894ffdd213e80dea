"""Backtracking as a student writes it: with no pruning, and perhaps with Warnsdorff's rule."""

from collections.abc import Collection, Iterator
from functools import cache

from horsepath.board import Board, Square

__all__ = ["backtrack"]


def backtrack(board: Board, start: Square, *, greedy: bool) -> Iterator[Collection[Square]]:
    """Yield the route at the start and after each move or undo, until all have been tried.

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
