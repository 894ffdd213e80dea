"""Why there is no route, and which leg makes one longer."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.routes.maps import UNREACHABLE
from horsepath.routes.shortest import Survey, distance_map_work, survey_of
from horsepath.work import Work

__all__ = ["Detour", "barred_move", "leg_in_the_way", "why_no_route"]


class Detour(NamedTuple):
    """A shorter `route`, whose move number `at`, from 0, is barred by `piece`."""

    note: Note
    route: Sequence[Square]
    at: int
    piece: Square


def why_no_route(survey: Survey) -> Work[Note]:
    """The reason, for a survey that found no route."""
    if survey.board.is_plain:
        return Note("no_route_narrow")
    cells = (yield from distance_map_work(survey.board, survey.start)).cells
    return Note("no_route_why", count=len(cells) - cells.count(UNREACHABLE) - 1)


def leg_in_the_way(survey: Survey) -> Work[Detour | None]:
    """The first barred move of a route that would be shorter without the leg rule, if any is."""
    board = survey.board
    if not (board.pieces and board.legs):
        return None
    free = yield from survey_of(board.replace(legs=False), survey.start, survey.goal)
    if free.distance == survey.distance:
        return None
    return barred_move(board, (yield from free.route()) or ())


def barred_move(board: Board, route: Sequence[Square]) -> Detour | None:
    """The first move that a leg bars, on a route that is legal but for legs."""
    for at, (square, target) in enumerate(pairwise(route)):
        if why := board.objection(square, target):
            note = Note("leg_in_the_way", moves=len(route) - 1, why=why)
            return Detour(note, route, at, why.values["piece"])
    return None
