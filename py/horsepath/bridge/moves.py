"""The Moves view."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Sequence
from typing import NotRequired, TypedDict

from horsepath.board import MAX_SQUARES, Square
from horsepath.bridge.pictures import Drawing, picture_reply
from horsepath.bridge.setup import cached, setup_of, square_of
from horsepath.bridge.wire import File, Request, place_of, places, places_until, trail
from horsepath.errors import InputError, Note
from horsepath.notation.exports import as_csv, as_grid, as_json, rows_of
from horsepath.notation.text import integer, plain
from horsepath.numerals import from_decimal, to_decimal
from horsepath.pictures import Picture
from horsepath.routes.listing import ShortestRoutes, routes_of
from horsepath.routes.maps import UNREACHABLE
from horsepath.routes.shortest import Survey
from horsepath.routes.trips import Trip
from horsepath.routes.walks import heading_of
from horsepath.setup import Setup
from horsepath.work import Work, attempt, within
from horsepath.xiangqi.goals import POSTS, posts

__all__ = [
    "check",
    "count_every",
    "distances",
    "export_map",
    "export_routes",
    "named_points",
    "nth_of_every",
    "nth_route",
    "route",
    "walks",
]

_SECONDS = 60
_MOST_WRITTEN = 16  # squares of a route in the panel
_MOST_DRAWN_FAR = 40  # moves, on a board that is too large to draw
_MOST_LISTED = 100  # squares of a route that need not be shortest
_MOST_COUNTED = 30  # squares of a board whose every route is counted
_SECONDS_TO_COUNT = 20
_MOST_RINGED = 200  # of the farthest squares
_MOST_EXPORTED = 1000  # routes
_MOST_EXPORTED_SQUARES = 1_000_000

_listed: dict[object, ShortestRoutes] = {}  # the last question's, for stepping through them
_every: dict[object, tuple[Callable[[], Work[list[Square] | None]], list[list[Square]]]] = {}


class ShownRoute(TypedDict):
    """On a board too large to draw whole, a `picture` takes the place of `route`."""

    text: str
    arrival: Note | None
    route: NotRequired[array[int]]
    picture: NotRequired[Drawing]


class Danger(TypedDict):
    """The pieces that would capture the horse on `place`, or would give check once it is there."""

    place: int
    takers: list[int]
    checkers: list[int]


class Fewest(ShownRoute):
    """The `remarks` say what safety costs, and the `culprits` are the pieces that they name."""

    moves: str | None
    why: Note | None
    detour: Note | None
    stray: Sequence[Square]
    barred: list[list[int]]
    remarks: list[Note]
    culprits: list[int]
    dangers: list[Danger]


class NthRoute(ShownRoute):
    count: str
    number: str


class OneOfEvery(TypedDict):
    number: str
    text: str
    route: array[int]


class Distances(TypedDict):
    cells: array[int]
    most: int
    farthest: array[int]
    unreachable: int


class CheckedRoute(TypedDict):
    ok: bool
    note: Note
    route: array[int]
    fault: int | None


def _question(request: Request) -> tuple[Setup, Trip]:
    setup = setup_of(request)
    goal = request["aim"] or square_of(request["to"]) or setup.start
    return setup, setup.trip(goal, request["safe"] == "1")


def dangers_of(trip: Trip) -> list[Danger]:
    """Returns the points that the horse must avoid."""
    board = trip.board
    return [
        {
            "place": place_of(board, point),
            "takers": [place_of(board, square) for square in takers],
            "checkers": [place_of(board, square) for square in checkers],
        }
        for point, (takers, checkers) in trip.shunned.items()
    ]


def named_points(request: Request) -> Work[dict[str, list[int]]]:
    """Returns the two places of each post, such as 卧槽, for the horse's colour."""
    yield None
    board, start, terrain, *_ = setup_of(request)
    is_red = terrain.is_red(start)
    return {name: [place_of(board, point) for point in posts(name, is_red)] for name in POSTS}


def _shown(
    request: Request, setup: Setup, trip: Trip, survey: Survey, squares: Sequence[Square]
) -> Work[ShownRoute]:
    board = setup.board
    text = yield from setup.route_text(squares[:_MOST_WRITTEN], request["notation"] or "squares")
    is_cut = (survey.distance or 0) >= min(_MOST_WRITTEN, len(squares) or 1)
    shown: ShownRoute = {"text": text + " …" * is_cut, "arrival": trip.arrival(squares)}
    if board.area > MAX_SQUARES:
        picture = Picture(board, survey.start, survey.goal, squares)
        shown["picture"] = yield from picture_reply(picture)
    else:
        shown["route"] = yield from trail(board, squares)
    return shown


def route(request: Request) -> Work[Fewest]:
    """Returns the fewest moves, one route, and the moves that legs bar."""
    setup, trip = _question(request)
    survey = yield from trip.survey()
    board = survey.board
    squares = yield from survey.route(_MOST_DRAWN_FAR if board.area > MAX_SQUARES else None)
    barred = [(survey.start, *each) for each in board.barred(survey.start)]
    detour = yield from trip.detour(survey)
    note = detour and detour.note
    if detour:
        barred.append((detour.route[detour.at], detour.route[detour.at + 1], detour.piece))
        if (position := setup.terrain.position) and request["notation"] == "chinese":
            move = position.move_name(survey.start, *detour.route[detour.at : detour.at + 2])
            kind = Note(position.rules.names[position.pieces[detour.piece]])
            moves = len(detour.route) - 1
            note = Note(
                "leg_in_the_way_named", moves=moves, move=move, kind=kind, piece=detour.piece
            )
    return {
        "moves": None if survey.distance is None else str(survey.distance),
        "why": (yield from trip.why_none(survey)) if survey.distance is None else None,
        "detour": note,
        "stray": detour.route[: detour.at + 1][-_MOST_WRITTEN:] if detour else [],
        "barred": [[place_of(board, square) for square in each] for each in dict.fromkeys(barred)],
        "remarks": (yield from trip.remarks(survey)),
        "culprits": [place_of(board, square) for square in trip.culprits],
        "dangers": dangers_of(trip),
        **(yield from _shown(request, setup, trip, survey, squares or [])),
    }


def _key(trip: Trip) -> object:
    return trip.board, trip.start, *trip.goals, frozenset(trip.shunned)


def _routes(trip: Trip) -> Work[ShortestRoutes]:
    def listing() -> Work[ShortestRoutes]:
        survey = yield from trip.survey()
        return (yield from within(routes_of(survey), _SECONDS))

    return cached(_listed, _key(trip), listing())


def nth_route(request: Request) -> Work[NthRoute]:
    """Returns the count of shortest routes, and the one with the number `route`, from 1."""
    setup, trip = _question(request)
    routes = yield from _routes(trip)
    number = max(1, min(from_decimal(request["route"] or "1"), routes.count))
    squares = (yield from routes.nth_work(number - 1)) if routes.count else []
    shown = yield from _shown(request, setup, trip, routes.survey, squares)
    return {"count": to_decimal(routes.count), "number": to_decimal(number), **shown}


def distances(request: Request) -> Work[Distances]:
    """Returns the distance from the horse to every square."""
    (board, *_), trip = _question(request)
    cells = (yield from trip.distance_map()).cells
    most = unreachable = 0
    for begin in range(0, len(cells), 100_000):
        stretch = cells[begin : begin + 100_000]
        most, unreachable = max(most, max(stretch)), unreachable + stretch.count(UNREACHABLE)
        yield begin / len(cells)
    farthest = array("i", [cells.index(most)])
    for _ in range(min(cells.count(most), _MOST_RINGED) - 1):
        farthest.append(cells.index(most, farthest[-1] + 1))
    lost = unreachable - len(board.holes) - len(trip.shunned.keys() - board.holes - {trip.start})
    return {"cells": cells, "most": most, "farthest": farthest, "unreachable": lost}


def walks(request: Request) -> Work[str]:
    """Count the ways to arrive in exactly `exactly` moves, or in any number if that is "any"."""
    exactly = request["exactly"]
    _, trip = _question(request)
    modulus = integer(word) if (word := plain(request["modulus"]).strip()) else None
    work = trip.walks(None if exactly == "any" else integer(plain(exactly).strip()), modulus)
    return to_decimal((yield from within(work, _SECONDS)))


def count_every(request: Request) -> Work[str | None]:
    """Count the "routes" or round "trips", or return None if that would take too long."""
    _, trip = _question(request)
    if trip.board.free_area > _MOST_COUNTED and not heading_of(trip.board.steps):
        return None
    count = yield from attempt(trip.count_every(request["every"] == "trips"), _SECONDS_TO_COUNT)
    return None if count is None else to_decimal(count)


def nth_of_every(request: Request) -> Work[OneOfEvery | None]:
    """Returns the route or round trip with the number `nth`, from 1, or else the last one."""
    setup, trip = _question(request)
    if (key := (_key(trip), request["every"])) not in _every:
        _every.clear()
        _every[key] = trip.every(request["every"] == "trips"), []
    following, routes = _every[key]
    wanted = min(int(request["nth"] or 1), _MOST_EXPORTED_SQUARES // setup.board.area)
    while len(routes) < wanted and (squares := (yield from following())):
        routes.append(squares)
        yield len(routes) / wanted
    if not (number := min(wanted, len(routes))):
        return None
    squares = routes[number - 1]
    text = yield from setup.route_text(squares[:_MOST_LISTED], request["notation"] or "squares")
    text += " …" * (len(squares) > _MOST_LISTED)
    return {"number": str(number), "text": text, "route": places(setup.board, squares)}


def check(request: Request) -> Work[CheckedRoute]:
    """Returns the verdict on a typed route, with as much of it as is worth drawing."""
    setup, trip = _question(request)
    board = setup.board
    squares = yield from setup.read_route(request["text"])
    verdict = yield from trip.verdict(squares)
    route = places_until(board, squares, verdict.at) if board.area <= MAX_SQUARES else array("i")
    fault = verdict.at if verdict.at is not None and verdict.at < len(route) else None
    return {"ok": verdict.ok, "note": verdict.note, "route": route, "fault": fault}


def export_routes(request: Request) -> Work[File]:
    """Returns the first thousand shortest routes, one to a line; fewer if they are very long."""
    setup, trip = _question(request)
    routes = yield from _routes(trip)
    if not routes.count:
        raise InputError("no_route")
    fitting = max(1, _MOST_EXPORTED_SQUARES // ((routes.survey.distance or 0) + 1))
    lines = []
    for number in range(min(routes.count, _MOST_EXPORTED, fitting)):
        squares, notation = (yield from routes.nth_work(number)), request["notation"] or "squares"
        lines.append((yield from setup.route_text(squares, notation)))
    return File("\n".join(lines) + "\n")


def export_map(request: Request) -> Work[File]:
    """Returns the map in the `form` "json", or as "txt" or "csv" oriented as on the screen."""
    (_, start, _, convention, rises), trip = _question(request)
    found = yield from trip.distance_map()
    board, cells = found.board, found.cells
    if request["form"] == "json":
        facts = {"start": start, **({"safe": True} if request["safe"] == "1" else {})}
        work = as_json("map", board, facts, distances=rows_of(cells, board.cols))
    elif request["form"] == "csv":
        work = as_csv(board, cells, marked=True, up=rises)
    else:
        work = as_grid(board, cells, 0, convention, rises)
    return File((yield from work))
