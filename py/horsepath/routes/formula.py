"""The knight on an empty rectangle: its distance in constant time, and a route to match."""

from collections.abc import Callable, Iterator
from functools import cache

from horsepath.board import Board, Square
from horsepath.path import Path

__all__ = ["EXCEPTIONS_REACH", "Ruler", "knight_route", "ruler"]

Ruler = Callable[[int, int, int, int], int | None]
"""The distance from (row, col) to (row, col). Plain arguments keep bulk queries quick."""

EXCEPTIONS_REACH = 3
"""Edges change a distance only between squares that are this close on both axes."""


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
        if x > EXCEPTIONS_REACH:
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
    """Up to 4×4 nearly everything is an exception, so those boards are searched once."""
    board, moves, queue = Board(rows, cols), {start: 0}, [start]
    for square in queue:
        for target in board.moves(square):
            if target not in moves:
                moves[target] = moves[square] + 1
                queue.append(target)
    return moves


def knight_route(board: Board, start: Square, goal: Square, most: int) -> Path:
    """The first `most` moves of a shortest route on a plain board, where one exists."""
    moves = bytearray()
    for pattern, times in _runs(board, start, goal):
        moves += pattern * min(times, most)
        if len(moves) >= most:
            break
    return Path(start, board.steps, bytes(moves[:most]))


def _runs(board: Board, here: Square, goal: Square) -> Iterator[tuple[bytes, int]]:
    """A shortest route as runs: two moves that gain ground, repeated for as long as they do."""
    measure = ruler(board.rows, board.cols)

    def left_from(square: Square) -> int | None:
        return measure(*square, *goal) if square in board else None

    def gaining(square: Square, left: int) -> tuple[int, Square]:
        targets = ((square[0] + dr, square[1] + dc) for dr, dc in board.steps)
        return next(each for each in enumerate(targets) if left_from(each[1]) == left - 1)

    left = left_from(here) or 0
    while left >= 2:
        first, middle = gaining(here, left)
        second, there = gaining(middle, left - 1)
        dr, dc = there[0] - here[0], there[1] - here[1]
        times = 1
        for bit in reversed(range(left.bit_length())):
            # A rectangle is convex, so if the last repeat is on the board, all are.
            more = times + (1 << bit)
            last_middle = middle[0] + (more - 1) * dr, middle[1] + (more - 1) * dc
            last = here[0] + more * dr, here[1] + more * dc
            if last_middle in board and left_from(last) == left - 2 * more:
                times = more
        yield bytes((first, second)), times
        here, left = (here[0] + times * dr, here[1] + times * dc), left - 2 * times
    if left:
        yield bytes((gaining(here, 1)[0],)), 1
