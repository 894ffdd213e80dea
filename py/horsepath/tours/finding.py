"""One tour, or the reason why there is none."""

from contextlib import suppress
from itertools import product

from horsepath.board import Board, Square
from horsepath.errors import InputError, NoTour
from horsepath.path import Tour
from horsepath.pieces import KNIGHT, whole
from horsepath.tours.construct.stretching import stretched_moves
from horsepath.tours.construct.strips import strip_moves
from horsepath.tours.construct.tiling import tiled_moves
from horsepath.tours.ends import checked_ends
from horsepath.tours.graph import graph_of
from horsepath.tours.search.branching import search_cycle, search_path
from horsepath.tours.search.rectangles import is_tiny, rule_out_by_forcing, rule_out_rectangle
from horsepath.work import Work, finish, within

__all__ = ["tour", "tour_work"]

_MOST_SEARCHED = 150  # squares of a board on which a search for a given end is as quick as building


def tour_work(
    board: Board,
    start: Square,
    *,
    end: Square | None = None,
    closed: bool = False,
    seconds: float | None = 10,
    seed: int = 0,
) -> Work[Tour]:
    """`tour` as work."""
    board, start, end = checked_ends(board, start, end, closed)
    if (checked_seed := whole(seed)) is None:
        raise InputError("bad_seed", value=repr(seed))
    if board.is_plain:
        rule_out_rectangle(board, start, end, closed)
        if is_tiny(board) or (end and board.area <= _MOST_SEARCHED):
            return (yield from _searched(board, start, end, closed, checked_seed))
        if end is None:
            return (yield from _built(board, start, closed, checked_seed))
        rule_out_by_forcing(board, start, end)
        if found := (yield from _built_between(board, start, end, checked_seed)):
            return found
    return (yield from within(_searched(board, start, end, closed, checked_seed), seconds))


def _built(board: Board, start: Square, closed: bool, seed: int) -> Work[Tour]:
    rows, cols = board.rows, board.cols
    if min(rows, cols) >= 5:
        return Tour(board, start, KNIGHT, (yield from tiled_moves(rows, cols, start, None, seed)))
    if rows <= cols:
        return Tour(board, start, KNIGHT, (yield from strip_moves(rows, cols, start, closed, seed)))
    moves = yield from strip_moves(cols, rows, (start[1], start[0]), closed, seed)
    return Tour(board, start, [(dc, dr) for dr, dc in KNIGHT], moves)


def _built_between(board: Board, start: Square, end: Square, seed: int) -> Work[Tour | None]:
    """Build a tour to `end`. Where an end is in the way of a join, turn the board and try again."""
    for is_turned, down, across in product((False, True), (1, -1), (1, -1)):
        order = -1 if is_turned else 1
        rows, cols = (board.rows, board.cols)[::order]
        first, last = (
            (row if down > 0 else rows - 1 - row, col if across > 0 else cols - 1 - col)
            for row, col in (start[::order], end[::order])
        )
        if min(rows, cols) > 5:
            building = tiled_moves(rows, cols, first, last, seed)
        elif rows < cols and first[1] <= last[1]:
            building = stretched_moves(rows, cols, first, last, seed)
        else:
            continue
        with suppress(NoTour):
            flipped = [(dr * down, dc * across) for dr, dc in KNIGHT]
            steps = [(dc, dr) for dr, dc in flipped] if is_turned else flipped
            return Tour(board, start, steps, (yield from building))
    return None


def _searched(
    board: Board, start: Square, end: Square | None, closed: bool, seed: int
) -> Work[Tour]:
    graph = yield from graph_of(board)
    first = graph.number[start]
    if closed:
        path = yield from search_cycle(graph, first, seed)
    else:
        path = yield from search_path(graph, first, [graph.number[end]] if end else None, seed)
    return Tour.through(board, graph.named(path))


def tour(
    board: Board,
    start: Square,
    *,
    end: Square | None = None,
    closed: bool = False,
    seconds: float | None = 10,
    seed: int = 0,
) -> Tour:
    """A route from `start` that visits every free square once, or `NoTour` with its proof.

    On an empty rectangle the knight's tour is built in linear time, also to a given `end`, and
    `seconds` is ignored. Anything else is searched, and may end in `Undecided`. The same question
    always gets the same tour, and another `seed` another one.

    >>> found = tour(Board.xiangqi(), (0, 0), closed=True)
    >>> len(found), found.closed
    (90, True)
    """
    return finish(tour_work(board, start, end=end, closed=closed, seconds=seconds, seed=seed))
