"""The knight on an empty rectangle: distances, a route and the whole map, without a search."""

from __future__ import annotations

from array import array
from collections.abc import Callable
from functools import cache

from horsepath.board import Board, Square
from horsepath.path import Path
from horsepath.routes.search import UNREACHABLE, searched_map
from horsepath.work import Work, finish

Ruler = Callable[[int, int, int, int], int | None]
"""The distance from (row, col) to (row, col). Plain arguments keep bulk queries quick."""

_EXCEPTIONS_REACH = 3
"""Edges change a distance only between squares that are this close on both axes."""
_PERIOD = 12  # entries, after which a map's tables repeat, 4 or 6 moves higher


def ruler(rows: int, cols: int, base: int = 0) -> Ruler:
    """The knight's distance on the empty `rows` × `cols` board, whose first row is `base`.

    A move gains at most 2 on one axis and 3 on both together, and always changes colour. Those
    bounds are reached everywhere but close to the start.

    >>> [ruler(99, 99)(50, 50, 50 + x, 50) for x in range(8)]
    [0, 3, 2, 3, 2, 3, 4, 5]
    """

    def measure(r1: int, c1: int, r2: int, c2: int) -> int | None:
        x = r1 - r2 if r1 > r2 else r2 - r1
        y = c1 - c2 if c1 > c2 else c2 - c1
        if x < y:
            x, y = y, x
        if x > _EXCEPTIONS_REACH:
            moves = (x + 1) // 2 if x > 2 * y else (x + y + 2) // 3
            return moves + (moves + x + y) % 2
        return _close_distance(rows, cols, (r1 - base, c1 - base), (r2 - base, c2 - base))

    def measure_strip(r1: int, c1: int, r2: int, c2: int) -> int | None:
        across, along = abs(r1 - r2), abs(c1 - c2)
        if rows > cols:
            across, along = along, across
        moves = along // 2  # each move goes two along and changes lane
        fits = along % 2 == 0 and moves % 2 == across and (moves == 0 or min(rows, cols) == 2)
        return moves if fits else None

    return measure_strip if min(rows, cols) <= 2 else measure


def _close_distance(rows: int, cols: int, a: Square, b: Square) -> int | None:
    if rows <= 4 and cols <= 4:
        return _tiny_map(rows, cols, a).get(b)
    x, y = abs(a[0] - b[0]), abs(a[1] - b[1])
    if x == y == 1 or x + y == 3:
        corners = sum(row in (0, rows - 1) and col in (0, cols - 1) for row, col in (a, b))
        if x == y and corners:
            return 4  # both two-move routes leave the board
        if x * y == 0 and corners == 2:
            return 5  # the two ends of a side of 4
    if (rows == 3 and a[0] == b[0] == 1 and y == 2) or (cols == 3 and a[1] == b[1] == 1 and x == 2):
        return 4  # along the middle lane, where the two-move routes need a width of 5
    return _tiny_map(9, 9, (4, 4))[4 + x, 4 + y]  # as if there were no edges


@cache
def _tiny_map(rows: int, cols: int, start: Square) -> dict[Square, int]:
    """The distances by search. Up to 4×4, nearly all are exceptions to the formula."""
    board = Board(rows, cols)
    cells = zip(board.free_squares(), finish(searched_map(board, start)), strict=True)
    return {square: moves for square, moves in cells if moves != UNREACHABLE}


def knight_route(board: Board, start: Square, goal: Square, most: int) -> Path:
    """The first `most` moves of a shortest route on a plain board, where one exists.

    Each pair of moves is repeated for as long as it leads closer.
    """
    measure, moves, here = ruler(board.rows, board.cols), b"", start

    def moves_from(square: Square) -> int | None:
        return measure(*square, *goal) if square in board else None

    def step_closer(square: Square, left: int) -> tuple[int, Square]:
        targets = ((square[0] + dr, square[1] + dc) for dr, dc in board.steps)
        return next(each for each in enumerate(targets) if moves_from(each[1]) == left - 1)

    left = moves_from(here) or 0
    while left >= 2 and len(moves) < most:
        first, middle = step_closer(here, left)
        second, there = step_closer(middle, left - 1)
        dr, dc = there[0] - here[0], there[1] - here[1]
        times = 1
        for bit in reversed(range(left.bit_length())):
            # A rectangle is convex, so if the last repeat is on the board, all are.
            more = times + (1 << bit)
            last_middle = middle[0] + (more - 1) * dr, middle[1] + (more - 1) * dc
            last = here[0] + more * dr, here[1] + more * dc
            if last_middle in board and moves_from(last) == left - 2 * more:
                times = more
        moves += bytes([first, second]) * min(times, most)
        here, left = (here[0] + times * dr, here[1] + times * dc), left - 2 * times
    last_move = bytes([step_closer(here, 1)[0]] if left == 1 else [])
    return Path(start, board.steps, (moves + last_move)[:most])


def _table(typecode: str, length: int, gain: int, colour: int) -> Work[array[int]]:
    """For -length < i < length, the fewest moves of the right parity that gain i at `gain` each."""
    table = array(typecode, [0]) * length
    for i in range(min(_PERIOD, length)):
        first = -(-i // gain)
        first += (first + i + colour) % 2
        rise, count = _PERIOD // gain, len(range(i, length, _PERIOD))
        table[i::_PERIOD] = array(typecode, range(first, first + rise * count, rise))
        yield None
    return table[:0:-1] + table


def sliced_map(board: Board, start: Square) -> Work[array[int]]:
    """The cells of the map from `start`, on a plain board whose sides are both at least 3.

    In the lane y away from the start, the distance at offset x falls into three ranges. While
    x < y/2 it depends on y and the colour alone; up to 2y, on x + y alone; beyond that, on x and
    the colour alone. So each range is a slice of a table that all lanes share.
    """
    rows, cols = board.rows, board.cols
    lanes, length = sorted((rows, cols))
    lane0, at0 = start if rows <= cols else start[::-1]
    across, along = (cols, 1) if rows <= cols else (1, cols)  # the strides of lanes, and in them
    typecode = "h" if length < 2**15 else "i"
    first, last, middle = -at0, length - at0, lanes + length - 1  # offsets; and where 0 is
    diagonal = yield from _table(typecode, middle + 1, 3, 0)
    straight = []
    for colour in 0, 1:
        straight.append((yield from _table(typecode, middle + 1, 2, colour)))
    cells = array(typecode, [0]) * board.area
    for y in range(max(lane0 + 1, lanes - lane0)):
        near, far = y // 2 or 1, 2 * y or 1
        a, b, c, d = max(first, 1 - far), max(first, 1 - near), min(last, near), min(last, far)
        beside = [straight[b % 2][middle + y], straight[1 - b % 2][middle + y]]
        whole = straight[y % 2][middle + first : middle + a]
        whole += diagonal[middle - y + a : middle - y + b]
        whole += (array(typecode, beside) * ((c - b + 1) // 2))[: c - b]
        whole += diagonal[middle + y + c : middle + y + d]
        whole += straight[y % 2][middle + d : middle + last]
        for lane in {lane0 - y, lane0 + y}:
            if 0 <= lane < lanes:
                cells[lane * across : lane * across + length * along : along] = whole
        yield None
    measure, around = ruler(rows, cols), range(-_EXCEPTIONS_REACH, _EXCEPTIONS_REACH + 1)
    for row, col in ((start[0] + dr, start[1] + dc) for dr in around for dc in around):
        if (row, col) in board:
            moves = measure(*start, row, col)
            cells[row * cols + col] = UNREACHABLE if moves is None else moves
    return cells
