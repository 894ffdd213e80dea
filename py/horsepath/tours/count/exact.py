"""How many tours there are, exactly."""

from collections import Counter

from horsepath.board import Board, Square
from horsepath.errors import NoTour, Undecided
from horsepath.tours.count.layers import BitGraph
from horsepath.tours.count.sweep import WIDEST_WINDOW, Sweep, window_of
from horsepath.tours.graph import Graph, checked_ends, graph_of
from horsepath.tours.search.proofs import rule_out, rule_out_rectangle
from horsepath.work import Work, finish, part

_WINDOW_FOR_TWO_ENDS = 10  # a side of 4; beyond it, two free ends make too many states
_WIDEST_COUNTED = 6  # on an empty 7×7 board either method runs out of memory
_NARROW_WINDOW = 14  # a side of 6; beyond it, layers win while the squares are few


def graph_to_count(
    board: Board, start: Square | None, closed: bool
) -> Work[tuple[Graph, int | None, list[int]] | int]:
    """Returns the graph, its start and its possible ends; or the count, if that is evident."""
    board.require_searchable()
    if start is not None:
        board, start, _ = checked_ends(board, start, None, closed)
    if board.free_area <= (2 if closed else 1):
        return 0 if closed else board.free_area
    try:
        if board.is_plain:
            rule_out_rectangle(board, start or (0, 0), None, closed)
        by_column = ((row, col) for col in range(board.cols) for row in range(board.rows))
        is_wide = board.cols > board.rows  # The sweep must go along the long side.
        graph = yield from graph_of(board, filter(board.is_free, by_column) if is_wide else None)
        if start is None and not closed:
            return graph, None, list(range(len(graph)))
        first = graph.number[start] if start and not closed else 0
        ends, _ = yield from rule_out(graph, first, None, closed=closed)
    except NoTour:
        return 0
    return graph, first, ends


def count_tours_work(board: Board, start: Square | None = None, closed: bool = False) -> Work[int]:
    question = yield from graph_to_count(board, start, closed)
    if isinstance(question, int):
        return question
    graph, first, ends = question
    if board.is_plain and min(board.rows, board.cols) > _WIDEST_COUNTED:
        raise Undecided("out_of_reach")
    if closed and graph.two_way:
        return (yield from _circuits(graph))
    if closed:
        directed = yield from BitGraph(graph, home=0).count([0])
        return directed - (yield from _circuits(graph.both_ways_only()))  # those were met twice
    if first is not None:
        copies = 2 if board.is_plain and _halve_first_moves(board, graph, first) else 1
        if _sweeps_well(graph) and len(graph) > 2 * window_of(graph) + 8:  # long enough to sweep
            return copies * (yield from Sweep(graph, first, ends, 1).count())
        return copies * (yield from BitGraph(graph, ends=ends).count([first]))
    if board.is_plain and window_of(graph) > _WINDOW_FOR_TWO_ENDS:
        total, starts = 0, _starts_up_to_symmetry(board)
        for counted, (square, copies) in enumerate(starts.items()):
            count = yield from part(count_tours_work(board, square), counted / len(starts))
            total += copies * count
        return total
    if _sweeps_well(graph):
        return 2 * (yield from Sweep(graph, None, ends, 2).count())
    return (yield from BitGraph(graph).count(ends))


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
        return (yield from Sweep(graph, None, [], 0).count())
    return (yield from BitGraph(graph, home=0).count([0])) // 2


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
