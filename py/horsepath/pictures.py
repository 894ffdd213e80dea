"""What is to be drawn, and the part of a large board that is worth drawing."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from horsepath.board import MAX_SQUARES, Board, Square, Window

_MAX_WHOLE_SIDE = 30  # A board up to this size is never cropped.
_MAX_WHOLE_AREA = 250_000  # The same, for a piece other than the knight.
_MARGIN = 2


class Picture(NamedTuple):
    """A board and what is on it. `cells` has a number per square; those below `first` are blank."""

    board: Board
    start: Square | None = None
    goal: Square | None = None
    route: Sequence[Square] = ()
    cells: array[int] | None = None
    first: int = 0
    is_tour: bool = False
    horses: Sequence[Square] = ()
    marked: Sequence[Square] = ()
    stray: Sequence[Square] = ()
    """A route that is not legal, and may leave the board."""
    fault: int | None = None
    """The position in `route` that a bad move arrives at."""


def windowed(picture: Picture) -> tuple[Picture, Square]:
    """The picture cropped to its route, and the square of the board that is now at (0,0).

    A goal too far away to fit is left out. Maps, tours and boards with obstacles stay whole,
    unless those are too large to draw.
    """
    board = picture.board
    is_whole = picture.cells is not None or picture.is_tour or bool(picture.horses)
    is_whole |= bool(board.holes or board.pieces) and board.area <= MAX_SQUARES
    is_whole |= not board.is_plain and board.area <= _MAX_WHOLE_AREA
    if is_whole or max(board.rows, board.cols) <= _MAX_WHOLE_SIDE:
        return picture, (0, 0)
    first = picture.start or picture.goal or (0, 0)

    def is_near(square: Square) -> bool:
        return (abs(square[0] - first[0]) + 9) * (abs(square[1] - first[1]) + 9) < MAX_SQUARES // 4

    route = list(takewhile(is_near, picture.route))
    marked = list(filter(is_near, picture.marked))
    goal = picture.goal
    if goal and not (goal == route[-1] if route else is_near(goal)):
        goal = None
    window = Window.around([first, goal or first, *marked, *route], _MARGIN, board)
    return picture._replace(
        board=window.cut_from(board),
        start=picture.start and window.local(picture.start),
        goal=goal and window.local(goal),
        route=list(map(window.local, route)),
        stray=list(map(window.local, picture.stray)),
        marked=list(map(window.local, marked)),
    ), (window.top, window.left)
