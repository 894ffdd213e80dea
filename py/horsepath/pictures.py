"""What is to be drawn, and the part of a large board that is worth drawing."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from horsepath.board import MAX_SQUARES, Board, Square

__all__ = ["Picture", "windowed"]

_SHOWN_WHOLE = 30  # a side
_MOST_WHOLE = 250_000  # squares, for another piece than the knight
_MARGIN = 2


class Picture(NamedTuple):
    """A board and what is on it. `cells` numbers the squares; below `first` is blank."""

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
    """The picture cut down to its route, and the square that its (0,0) stands for.

    A goal too far away to fit is left out. Maps, tours and boards with obstacles stay whole,
    unless those are too large to draw.
    """
    board = picture.board
    is_whole = picture.cells is not None or picture.is_tour or bool(picture.horses)
    is_whole |= bool(board.holes or board.pieces) and board.area <= MAX_SQUARES
    is_whole |= not board.is_plain and board.area <= _MOST_WHOLE
    if is_whole or max(board.rows, board.cols) <= _SHOWN_WHOLE:
        return picture, (0, 0)
    first = picture.start or picture.goal or (0, 0)

    def is_near(square: Square) -> bool:
        return (abs(square[0] - first[0]) + 9) * (abs(square[1] - first[1]) + 9) < MAX_SQUARES // 4

    route = list(takewhile(is_near, picture.route))
    goal = (
        picture.goal
        if picture.goal and (picture.goal in route[-1:] or (not route and is_near(picture.goal)))
        else None
    )
    shown = [first, *filter(is_near, picture.marked), *route, *([goal] if goal else [])]
    (top, bottom), (left, right) = (
        (max(0, min(axis) - _MARGIN), min(side, max(axis) + _MARGIN + 1))
        for side, axis in zip((board.rows, board.cols), zip(*shown, strict=True), strict=True)
    )

    def moved(squares: Iterable[Square | None]) -> list[Square]:
        return [(square[0] - top, square[1] - left) for square in squares if square]

    window = Board(bottom - top, right - left, steps=board.mover, legs=board.legs)
    holes, pieces = (filter(window.__contains__, moved(s)) for s in (board.holes, board.pieces))
    return picture._replace(
        board=window.replace(holes=holes, pieces=pieces),
        start=next(iter(moved([picture.start])), None),
        goal=next(iter(moved([goal])), None),
        route=moved(route),
        stray=moved(picture.stray),
        marked=moved(square for square in picture.marked if is_near(square)),
    ), (top, left)
