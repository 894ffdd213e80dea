"""Finding the routes or tours in a long output, among headings, numbers and totals.

Nothing says what may stand between them. At each value in turn an item is tried; what begins
well and then goes wrong is a broken item, unless a valid one begins just after it.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.judges.questions.paths import in_order
from horsepath.judges.questions.spelling import Speller
from horsepath.notation.text import plain
from horsepath.work import Work

__all__ = ["Scan", "Sought", "scan_grids", "scan_lists"]

_SURELY_BEGUN = 6  # squares joined by legal moves are no accident, wherever they start


class Sought(NamedTuple):
    """Describes an item: its start, if given; when it is complete; and what is wrong with it."""

    board: Board
    start: Square | None
    is_whole: Callable[[Sequence[Square]], bool]
    objection: Callable[[Sequence[Square]], Work[Note | None]]


class Scan(NamedTuple):
    """The valid items up to the first that is `broken`, and its `fault`."""

    routes: list[Sequence[Square]]
    fault: Note | None = None
    broken: Sequence[Square] = ()


_Attempt = tuple[Sequence[Square], Note | None, int]
"""The squares of an item, if any; its fault; and how many values it takes."""


def _scanned(length: int, grace: int, attempt: Callable[[int], Work[_Attempt]]) -> Work[Scan]:
    scan, at, broken_at = Scan([]), 0, 0
    while at < length and not (scan.fault and at - broken_at > grace):
        route, fault, taken = yield from attempt(at)
        if route and not fault:
            scan.routes.append(route)
            scan, at = Scan(scan.routes), at + taken
        else:
            if fault and len(route) >= len(scan.broken) + bool(scan.fault):
                scan, broken_at = Scan(scan.routes, fault, route), broken_at if scan.fault else at
            at += 1
        yield at / length
    return scan


def scan_lists(text: str, speller: Speller, sought: Sought) -> Work[Scan]:
    """The items that are written as lists of squares."""
    values, width, board = speller.values(text), len(speller.fields), sought.board

    def attempt(at: int) -> Work[_Attempt]:
        square = speller.square_at(values, at)
        if not square or not board.is_free(square) or sought.start not in (None, square):
            return (), None, 0
        route = [square]
        while not sought.is_whole(route) and len(route) <= board.area:
            square = speller.square_at(values, at + width * len(route))
            if not square or board.objection(route[-1], square):
                if len(route) < (2 if sought.start else _SURELY_BEGUN):
                    return (), None, 0
                route += [square] if square else []
                break
            route.append(square)
        return route, (yield from sought.objection(route)), width * len(route)

    return _scanned(len(values), width, attempt)


def scan_grids(text: str, first: int, sought: Sought) -> Work[Scan]:
    """The items that are written as grids of numbers from `first`."""
    numbers = [int(digits[:20]) for digits in re.findall(r"(?:(?<!\w)-)?[0-9]+", plain(text))]
    board, area = sought.board, sought.board.area

    def attempt(at: int) -> Work[_Attempt]:
        grid = numbers[at : at + area]
        if len(grid) < area:
            return (), None, 0
        if route := in_order(grid, first, board.cols):
            return route, (yield from sought.objection(route)), area
        is_a_grid = 2 * len(set(grid) & set(range(area + 1))) > area
        return (), Note("not_in_order", first=first) if is_a_grid else None, 0

    return _scanned(len(numbers), area - 1, attempt)
