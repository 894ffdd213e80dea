"""The knight's map of an empty board, copied together from slices with no search.

In the lane y away from the start, the distance at offset x falls into three stretches. While
x < y/2 it depends on y and the colour alone; up to 2y, on x + y alone; beyond that, on x and the
colour alone. So each stretch is a slice of a table that all lanes share.
"""

from __future__ import annotations

from array import array

from horsepath.board import Board, Square
from horsepath.routes.formula import EXCEPTIONS_REACH, ruler
from horsepath.routes.maps import UNREACHABLE
from horsepath.work import Work

__all__ = ["sliced_map"]

_PERIODS = 12  # both tables repeat, 4 or 6 moves higher, every twelve entries


def _table(kind: str, length: int, gain: int, colour: int) -> Work[array[int]]:
    """For -length < i < length, the fewest moves of the right parity that gain i at `gain` each."""
    table = array(kind, [0]) * length
    for i in range(min(_PERIODS, length)):
        first = -(-i // gain)
        first += (first + i + colour) % 2
        rise, count = _PERIODS // gain, len(range(i, length, _PERIODS))
        table[i::_PERIODS] = array(kind, range(first, first + rise * count, rise))
        yield None
    return table[:0:-1] + table


def sliced_map(board: Board, start: Square) -> Work[array[int]]:
    """The cells of the map from `start`, on a plain board whose sides are both at least 3."""
    rows, cols = board.rows, board.cols
    by_rows = rows <= cols
    lanes, length = sorted((rows, cols))
    lane0, at0 = start if by_rows else start[::-1]
    kind = "h" if length < 2**15 else "i"
    first, last, middle = -at0, length - at0, lanes + length - 1  # offsets; and where 0 is
    slanted = yield from _table(kind, middle + 1, 3, 0)
    straight = (
        (yield from _table(kind, middle + 1, 2, 0)),
        (yield from _table(kind, middle + 1, 2, 1)),
    )
    cells = array(kind, [0]) * board.area
    for y in range(max(lane0 + 1, lanes - lane0)):
        near, far = y // 2 or 1, 2 * y or 1
        a, b, c, d = max(first, 1 - far), max(first, 1 - near), min(last, near), min(last, far)
        beside = [straight[b % 2][middle + y], straight[1 - b % 2][middle + y]]
        whole = straight[y % 2][middle + first : middle + a]
        whole += slanted[middle - y + a : middle - y + b]
        whole += (array(kind, beside) * ((c - b + 1) // 2))[: c - b]
        whole += slanted[middle + y + c : middle + y + d]
        whole += straight[y % 2][middle + d : middle + last]
        for lane in {lane0 - y, lane0 + y}:
            if 0 <= lane < lanes:
                where = (
                    slice(lane * cols, (lane + 1) * cols) if by_rows else slice(lane, None, cols)
                )
                cells[where] = whole
        yield None
    measure, around = ruler(rows, cols), range(-EXCEPTIONS_REACH, EXCEPTIONS_REACH + 1)
    for row, col in ((start[0] + dr, start[1] + dc) for dr in around for dc in around):
        if (row, col) in board:
            moves = measure(*start, row, col)
            cells[row * cols + col] = UNREACHABLE if moves is None else moves
    return cells
