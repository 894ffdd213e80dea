"""How many tours there are, exactly."""

from collections import Counter

from horsepath.board import Board, Square
from horsepath.errors import NoTour, Undecided
from horsepath.tours.count.layers import BitGraph, count_by_layers
from horsepath.tours.count.sweep import WIDEST_WINDOW, count_by_sweep, window_of
from horsepath.tours.graph import Graph, checked_ends, graph_of
from horsepath.tours.search.proofs import rule_out, rule_out_rectangle
from horsepath.work import Work, finish, part

__all__ = ["count_tours", "count_tours_work", "graph_to_count"]

_WINDOW_FOR_TWO_ENDS = 10  # a side of 4; beyond it, two free ends make too many states
_WIDEST_COUNTED = 6  # on an empty 7×7 board either method runs out of memory
_NARROW_WINDOW = 14  # a side of 6; beyond it, layers win while the squares are few


def graph_to_count(
    board: Board, start: Square | None, closed: bool
) -> Work[tuple[Graph, int | None] | int]:
    """The graph and the start's vertex; or the count itself, if that is evident."""
    board.require_searchable()
    if start is not None:
        board, start, _ = checked_ends(board, start, None, closed)
    free = board.free_area
    if free <= (2 if closed else 1):
        return 0 if closed else free
    try:
        if board.is_plain:
            rule_out_rectangle(board, start or (0, 0), None, closed)
        graph = yield from graph_of(board)
        if board.cols > board.rows:  # sweep along the long side
            graph = yield from graph_of(board, sorted(graph.squares, key=lambda s: s[::-1]))
        if closed:
            yield from rule_out(graph, 0, None, closed=True)
        elif start is not None:
            yield from rule_out(graph, graph.number[start], None)
    except NoTour:
        return 0
    return graph, None if start is None or closed else graph.number[start]


def count_tours_work(
    board: Board, start: Square | None = None, *, closed: bool = False
) -> Work[int]:
    question = yield from graph_to_count(board, start, closed)
    if isinstance(question, int):
        return question
    graph, first = question
    if board.is_plain and min(board.rows, board.cols) > _WIDEST_COUNTED:
        raise Undecided("out_of_reach")
    if not closed and first is None and board.is_plain and window_of(graph) > _WINDOW_FOR_TWO_ENDS:
        total, starts = 0, _starts_up_to_symmetry(board)
        for count, (square, copies) in enumerate(starts.items()):
            total += copies * (
                yield from part(count_tours_work(board, square), count / len(starts))
            )
        return total
    if not closed:
        is_halved = first is not None and board.is_plain and _halve_first_moves(board, graph, first)
        return (2 if is_halved else 1) * (yield from _open_tours(graph, first))
    if graph.two_way:
        return (yield from _circuits(graph))
    directed = yield from count_by_layers(BitGraph(graph, home=0), [0])
    return directed - (yield from _circuits(graph.both_ways_only()))  # those were met twice


def _starts_up_to_symmetry(board: Board) -> Counter[Square]:
    """One square of each class of mirror images on an empty board, with the size of the class."""
    rows, cols = board.rows, board.cols
    folded = ((min(r, rows - 1 - r), min(c, cols - 1 - c)) for r, c in board.free_squares())
    return Counter((min(s), max(s)) if rows == cols else s for s in folded)


def _halve_first_moves(board: Board, graph: Graph, start: int) -> bool:
    """If a mirror of the empty board fixes `start`, keep one of each pair of first moves."""
    (row, col), last_row, last_col = graph.squares[start], board.rows - 1, board.cols - 1
    mirrors = [(2 * row - last_row, 1, 0), (2 * col - last_col, 0, 1)]
    if last_row == last_col:
        mirrors += [(row - col, 1, -1), (row + col - last_row, 1, 1)]
    for offset, down, across in mirrors:
        if offset == 0:  # and no move of the knight stays on a mirror
            for other in graph.ahead[start].copy():
                dr, dc = graph.squares[other][0] - row, graph.squares[other][1] - col
                if dr * down + dc * across < 0:
                    graph.ahead[start].remove(other)
                    graph.ahead[other].remove(start)
            return True
    return False


def _sweeps_well(graph: Graph) -> bool:
    window = window_of(graph)
    return graph.two_way and window <= (_NARROW_WINDOW if len(graph) < 50 else WIDEST_WINDOW)


def _circuits(graph: Graph) -> Work[int]:
    if _sweeps_well(graph):
        return (yield from count_by_sweep(graph, None, [], 0))
    return (yield from count_by_layers(BitGraph(graph, home=0), [0])) // 2


def _open_tours(graph: Graph, start: int | None) -> Work[int]:
    if start is None:
        everywhere = list(range(len(graph)))
        if _sweeps_well(graph):
            return 2 * (yield from count_by_sweep(graph, None, everywhere, 2))
        return (yield from count_by_layers(BitGraph(graph), everywhere))
    try:
        ends, _ = yield from rule_out(graph, start, None)
    except NoTour:
        return 0
    if len(graph) <= 2 * window_of(graph) + 8 or not _sweeps_well(graph):  # too short to sweep
        return (yield from count_by_layers(BitGraph(graph, ends=ends), [start]))
    return (yield from count_by_sweep(graph, start, ends, 1))


def count_tours(
    board: Board, start: Square | None = None, *, closed: bool = False, seconds: float | None = 60
) -> int:
    """The tours from `start`, or from anywhere, as sequences of squares.

    With `closed`, each circuit that is legal in at least one direction counts once. The cost
    grows steeply with the board's width: beyond reach this raises `Undecided`, and
    `estimate_tours` can still give a figure.

    >>> count_tours(Board(5, 5), (0, 0))
    304
    """
    return finish(count_tours_work(board, start, closed=closed), seconds)
