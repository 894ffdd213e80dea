"""A picture, or a checked route, as the page draws it."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, TypedDict

from horsepath.board import Board, Square
from horsepath.bridge.wire import place, places, trail
from horsepath.errors import Note
from horsepath.pictures import Picture, windowed
from horsepath.routes.checking import Verdict
from horsepath.work import Work


class Drawing(TypedDict):
    """Squares are places. `origin` is the square that the drawn (0,0) stands for."""

    rows: int
    cols: int
    origin: list[str]
    isPart: bool
    isUnfinished: bool
    holes: array[int]
    pieces: array[int]
    start: int | None
    goal: int | None
    route: array[int]
    cells: array[int] | None
    most: int
    first: int
    isTour: bool
    horses: array[int]
    stray: Sequence[Square]
    marked: array[int]
    fault: int | None


def picture_reply(picture: Picture) -> Work[Drawing]:
    """Returns `picture` for the page, cropped to its route if the board is large."""
    whole = picture.board
    picture, origin = windowed(picture)
    board, fault = picture.board, picture.fault
    route = yield from trail(board, picture.route)
    return {
        "rows": board.rows,
        "cols": board.cols,
        "origin": [str(axis) for axis in origin],
        "isPart": board.area < whole.area,
        "isUnfinished": len(route) > 0 and picture.goal is None and not picture.is_tour,
        "holes": places(board, board.holes - board.pieces),
        "pieces": places(board, board.pieces),
        "start": place(board, picture.start),
        "goal": place(board, picture.goal),
        "route": route,
        "cells": picture.cells,
        "most": max(picture.cells) if picture.cells else 0,
        "first": picture.first,
        "isTour": picture.is_tour,
        "horses": places(board, picture.horses),
        "stray": picture.stray,
        "marked": places(board, picture.marked),
        "fault": fault if fault is not None and fault < len(route) else None,
    }


class Checked(NamedTuple):
    """The verdict on a route or a tour. `route` stops at the `fault`, or at the board's edge."""

    ok: bool
    note: Note
    route: array[int]
    fault: int | None
    marked: array[int] | None = None
    remarks: Sequence[Note] = ()
    is_closed: bool = False


def checked_reply(board: Board, verdict: Verdict, squares: Sequence[Square]) -> Checked:
    ok, note, at = verdict
    judged = squares if at is None else squares[: at + 1]
    route = places(board, takewhile(board.__contains__, judged))
    return Checked(ok, note, route, at if at == len(route) - 1 else None)
