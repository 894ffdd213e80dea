"""Orders of the squares that are a tour but for one move, to test a program that checks tours."""

from horsepath.board import Board, Square
from horsepath.errors import NoTour
from horsepath.tours.finding import tour_work
from horsepath.work import Work, attempt

_SEEDS = 6
_LONGEST_GAP = 4


def _tour(board: Board, start: Square, end: Square | None, seed: int) -> Work[list[Square]]:
    try:
        return list((yield from attempt(tour_work(board, start, end=end, seed=seed), 1)) or ())
    except NoTour:
        return []


def near_misses(board: Board, closed: bool) -> Work[list[list[Square]]]:
    """Valid tours, and orders with just one wrong move: of each short kind, and at each end."""
    orders: list[list[Square]] = []
    for seed in range(_SEEDS):
        if closed:
            for end in ((row, seed % board.cols) for row in range(min(_LONGEST_GAP, board.rows))):
                # Only the move from its end back to its start can be wrong. Rotate it inside.
                tour = (yield from _tour(board, (0, 0), end, seed)) if any(end) else []
                orders += [tour[turn:] + tour[:turn] for turn in (len(tour) // 2, 0, 1, -1)]
        else:
            # Where the tail of a tour is reversed, only the move that joins it can be wrong.
            tour = yield from _tour(board, (0, 0), None, seed)
            orders += [tour[:cut] + tour[cut:][::-1] for cut in range(1, len(tour))]
            for last in (1, 1), (0, 2), (2, 2):
                if last in board and seed == 0:
                    rest = yield from _tour(board.replace(holes=[last]), (0, 0), None, seed)
                    orders += [[*rest, last]] if rest else []
    chosen: dict[object, list[Square]] = {}
    for order in filter(None, orders):
        moves = list(zip(order, order[1:] + order[:closed], strict=False))
        misses = [at for at, move in enumerate(moves) if board.objection(*move)]
        if not misses:
            chosen.setdefault(None, order)
        elif misses[0] in (0, len(order) - 2, len(order) - 1):
            chosen.setdefault(misses[0], order)
        else:
            (row, col), (to_row, to_col) = moves[misses[0]]
            if max(gap := (abs(to_row - row), abs(to_col - col))) <= _LONGEST_GAP:
                chosen.setdefault(gap, order)
    return list(chosen.values())
