"""The Moves view."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from horsepath.board import MAX_SQUARES, Square
from horsepath.bridge.pictures import Checked, Drawing, checked_reply, picture_reply
from horsepath.bridge.setup import first_found, setup_of, square_of
from horsepath.bridge.wire import File, Request, place_of, places, trail
from horsepath.errors import InputError, Note
from horsepath.notation.text import integer, plain
from horsepath.numerals import from_decimal, to_decimal
from horsepath.pictures import Picture
from horsepath.routes.shortest import ShortestRoutes
from horsepath.routes.trips import Detour, Trip
from horsepath.routes.walks import heading_of
from horsepath.setup import Setup
from horsepath.work import Work, attempt, cached, within
from horsepath.xiangqi.horse import POSTS, posts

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

_SECONDS, _SECONDS_TO_COUNT = 60, 20
_MOST_WRITTEN = 16  # squares of a shortest route in the panel
_MOST_LISTED = 100  # squares of any other route there
_MOST_DRAWN_FAR = 40  # moves, on a board that is too large to draw
_MOST_COUNTED = 30  # squares of a board whose every route is counted
_MOST_RINGED = 200  # of the farthest squares
_MOST_EXPORTED = 1000  # routes
_MOST_SQUARES = 1_000_000  # of all the routes that are exported or stepped through

_last_routes: dict[object, ShortestRoutes] = {}


class ShownRoute(NamedTuple):
    """On a board too large to draw whole, a `picture` takes the place of `route`."""

    text: str
    arrival: Note | None
    route: array[int] | None
    picture: Drawing | None


class Danger(NamedTuple):
    """The pieces that would capture the horse on `place`, or would give check once it is there."""

    place: int
    takers: list[int]
    checkers: list[int]


class Fewest(TypedDict):
    """The `remarks` say what legs and safety cost, and the `culprits` are the pieces they name."""

    moves: str | None
    why: Note | None
    stray: Sequence[Square]
    barred: list[list[int]]
    remarks: list[Note]
    culprits: list[int]
    dangers: list[Danger]
    one: ShownRoute


class NthRoute(NamedTuple):
    number: str
    total: str | None
    one: ShownRoute


class Distances(NamedTuple):
    cells: array[int]
    most: int
    farthest: array[int]
    unreachable: int


def _question(request: Request) -> tuple[Setup, Trip]:
    setup = setup_of(request)
    goal = request["aim"] or square_of(request["to"]) or setup.start
    return setup, setup.trip(goal, request["safe"] == "1")


def _places(trip: Trip, squares: Sequence[Square]) -> list[int]:
    return [place_of(trip.board, square) for square in squares]


def dangers_of(trip: Trip) -> list[Danger]:
    """Returns the points that the horse must avoid."""
    return [
        Danger(place_of(trip.board, point), _places(trip, takers), _places(trip, checkers))
        for point, (takers, checkers) in trip.avoided.items()
    ]


def named_points(request: Request) -> dict[str, list[int]]:
    """Returns the two places of each post, such as 卧槽, for the horse's colour."""
    board, start, terrain, *_ = setup_of(request)
    is_red = terrain.is_red(start)
    return {name: [place_of(board, point) for point in posts(name, is_red)] for name in POSTS}


def _shown(
    setup: Setup, trip: Trip, squares: Sequence[Square], notation: str, most: int = _MOST_WRITTEN
) -> Work[ShownRoute]:
    text = (yield from setup.route_text(squares[:most], notation)) + " …" * (len(squares) > most)
    if setup.board.area > MAX_SQUARES:
        picture = yield from picture_reply(Picture(setup.board, trip.start, trip.goal, squares))
        return ShownRoute(text, None, None, picture)
    return ShownRoute(text, trip.arrival(squares), (yield from trail(setup.board, squares)), None)


def _worded(detour: Detour, setup: Setup, notation: str) -> Note:
    """Returns the remark on a blocked leg. In Chinese notation it names the move and the piece."""
    if notation != "chinese" or not (position := setup.terrain.position):
        return detour.note
    move = position.move_name(setup.start, *detour.route[detour.at : detour.at + 2])
    kind, moves = Note(position.rules.names[position.pieces[detour.piece]]), len(detour.route) - 1
    return Note("leg_in_the_way_named", moves=moves, move=move, kind=kind, piece=detour.piece)


def route(request: Request) -> Work[Fewest]:
    """Returns the fewest moves, one route, and the moves that legs bar."""
    setup, trip = _question(request)
    survey = yield from trip.survey()
    squares = yield from survey.route(_MOST_DRAWN_FAR if survey.board.area > MAX_SQUARES else None)
    barred = [(survey.start, *each) for each in survey.board.barred(survey.start)]
    remarks, culprits = trip.threats()
    if detour := (yield from trip.detour(survey)):
        barred.append((detour.route[detour.at], detour.route[detour.at + 1], detour.piece))
        remarks.insert(0, _worded(detour, setup, request["notation"]))
    return {
        "moves": None if survey.distance is None else str(survey.distance),
        "why": (yield from trip.why_none(survey)) if survey.distance is None else None,
        "stray": detour.route[: detour.at + 1][-_MOST_WRITTEN:] if detour else [],
        "barred": [_places(trip, each) for each in dict.fromkeys(barred)],
        "remarks": remarks,
        "culprits": _places(trip, culprits),
        "dangers": dangers_of(trip),
        "one": (yield from _shown(setup, trip, squares or [], request["notation"])),
    }


def _key(trip: Trip) -> object:
    return trip.board, trip.start, *trip.goals, frozenset(trip.avoided)


def _routes(trip: Trip) -> Work[ShortestRoutes]:
    def listing() -> Work[ShortestRoutes]:
        return (yield from within((yield from trip.survey()).routes(), _SECONDS))

    return cached(_last_routes, _key(trip), listing())


def nth_route(request: Request) -> Work[NthRoute]:
    """Returns the count of shortest routes, and the one with the number `route`, from 1."""
    setup, trip = _question(request)
    routes = yield from _routes(trip)
    number = max(1, min(from_decimal(request["route"] or "1"), routes.count))
    squares = (yield from routes.nth_work(number - 1)) if routes.count else []
    one = yield from _shown(setup, trip, squares, request["notation"])
    return NthRoute(to_decimal(number), to_decimal(routes.count), one)


def distances(request: Request) -> Work[Distances]:
    """Returns the distance from the horse to every square."""
    (board, *_), trip = _question(request)
    found = yield from trip.distance_map()
    most, farthest = found.farthest(_MOST_RINGED)
    yield None
    unsafe = trip.avoided.keys() - board.holes - {trip.start}
    return Distances(found.cells, most, places(board, farthest), found.unreachable() - len(unsafe))


def walks(request: Request) -> Work[str]:
    """Counts the ways to arrive in exactly `exactly` moves, or in any number if that is "any"."""
    _, trip = _question(request)
    exactly, modulus = (plain(request[key]).strip() for key in ("exactly", "modulus"))
    moves = None if exactly == "any" else integer(exactly)
    work = trip.walks(moves, integer(modulus) if modulus else None)
    return to_decimal((yield from within(work, _SECONDS)))


def count_every(request: Request) -> Work[str | None]:
    """Counts the "routes" or round "trips", or returns None if that would take too long."""
    _, trip = _question(request)
    if trip.board.free_area > _MOST_COUNTED and not heading_of(trip.board.steps):
        return None
    count = yield from attempt(trip.count_every(request["every"] == "trips"), _SECONDS_TO_COUNT)
    return None if count is None else to_decimal(count)


def nth_of_every(request: Request) -> Work[NthRoute | None]:
    """Returns the route or round trip with the number `nth`, from 1, or else the last one."""
    (setup, trip), is_round = _question(request), request["every"] == "trips"
    number = min(int(request["nth"] or 1), _MOST_SQUARES // setup.board.area)
    routes = yield from first_found((_key(trip), is_round), trip.every(is_round), number)
    if not routes:
        return None
    one = yield from _shown(setup, trip, routes[-1], request["notation"], _MOST_LISTED)
    return NthRoute(str(len(routes)), None, one)


def check(request: Request) -> Work[Checked]:
    """Returns the verdict on a typed route, with as much of it as is worth drawing."""
    setup, trip = _question(request)
    squares = yield from setup.read_route(request["text"])
    drawn = squares if setup.board.area <= MAX_SQUARES else []
    return checked_reply(setup.board, (yield from trip.verdict(squares)), drawn)


def export_routes(request: Request) -> Work[File]:
    """Returns the first thousand shortest routes, one to a line; fewer if they are very long."""
    setup, trip = _question(request)
    routes = yield from _routes(trip)
    if routes.survey.distance is None:
        raise InputError("no_route")
    lines, fitting = [], max(1, _MOST_SQUARES // (routes.survey.distance + 1))
    for number in range(min(routes.count, _MOST_EXPORTED, fitting)):
        squares = yield from routes.nth_work(number)
        lines.append((yield from setup.route_text(squares, request["notation"])))
    return File("\n".join(lines) + "\n")


def export_map(request: Request) -> Work[File]:
    """Returns the map in the `form` "json", "csv" or "txt"."""
    setup, trip = _question(request)
    found = yield from trip.distance_map()
    return File((yield from setup.map_text(found, request["form"], request["safe"] == "1")))
