"""A tour that does not close: its last square is not one move from its first."""

from itertools import islice

from horsepath.board import Board, Square
from horsepath.errors import NoTour
from horsepath.path import Tour
from horsepath.tours.finding import tour_work
from horsepath.tours.graph import graph_of
from horsepath.tours.search.branching import search_path
from horsepath.work import Work, within

__all__ = ["open_tour"]

_BATCH = 50_000
_CIRCUITS_TRIED = 8  # near a corner, every rotation of a circuit may close again


def open_tour(
    board: Board, start: Square, *, seconds: float | None = 10, seed: int = 0
) -> Work[Tour]:
    """An open tour from `start`, or `NoTour` with its proof."""
    for turn in range(_CIRCUITS_TRIED if board.is_plain else 1):
        found = yield from tour_work(board, start, seconds=seconds, seed=seed + (turn << 32))
        if not found.closed:
            return found
        if board.is_plain and (rotated := (yield from _rotated(found))):
            return rotated
    return (yield from within(_searched(found.board, start, seed), seconds))


def _rotated(circuit: Tour) -> Work[Tour | None]:
    """Pósa's rotation: leave the tour at a neighbour of its last square, jump to that last square,
    and walk the rest backwards. It takes linear time, and needs moves that go both ways.
    """
    board, steps, moves, last = circuit.board, circuit.steps, circuit.moves, circuit[-1]
    backwards = bytes.maketrans(
        bytes(range(len(steps))), bytes(steps.index((-dr, -dc)) for dr, dc in steps)
    )
    jumps = {
        row * board.cols + col: steps.index((last[0] - row, last[1] - col))
        for row, col in board.moves(last)
    }
    visits = enumerate(circuit.indices(board.cols))
    for begin in range(0, len(circuit), _BATCH):
        for at, place in islice(visits, _BATCH):
            if place in jumps and circuit.start not in board.moves(circuit[at + 1]):
                rest = moves[:at:-1].translate(backwards)
                return Tour(board, circuit.start, steps, moves[:at] + bytes([jumps[place]]) + rest)
        yield begin / len(circuit)
    return None


def _searched(board: Board, start: Square, seed: int) -> Work[Tour]:
    graph = yield from graph_of(board)
    first = graph.number[start]
    ends = sorted(set(range(len(graph))) - {first, *graph.behind(first)})
    try:
        path = yield from search_path(graph, first, ends, seed)
    except NoTour:
        raise NoTour("only_closed") from None
    return Tour.through(board, graph.named(path))
