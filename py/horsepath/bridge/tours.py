"""The Tour view. A particular tour is passed as `moves`, with a character for each move."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from string import ascii_letters, digits
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.bridge.pictures import Checked, checked_reply
from horsepath.bridge.setup import ESTIMATE_RUNS, first_found, setup_of, square_of
from horsepath.bridge.wire import File, Request, place, place_of, places, trail
from horsepath.errors import InputError, Note, NoTour
from horsepath.notation.exports import tour_as
from horsepath.notation.printed.tours import Wanted, find_tour
from horsepath.numerals import to_decimal
from horsepath.path import Tour
from horsepath.setup import Setup
from horsepath.tours import finding
from horsepath.tours.backtracking import tour_search
from horsepath.tours.checking import check_tour_work
from horsepath.tours.count.estimates import estimate_tours_work
from horsepath.tours.count.exact import count_tours_work
from horsepath.tours.graph import checked_ends
from horsepath.tours.longest import longest_route_work
from horsepath.work import Work, attempt, within

__all__ = [
    "check",
    "count",
    "estimate",
    "export",
    "export_all",
    "export_drawn",
    "find",
    "longest",
    "outlook",
    "played",
    "starts",
]

# Links hold these: the n-th character stands for the n-th of the board's steps in sorted order.
_ALPHABET = digits + ascii_letters + "".join(map(chr, range(0x100, 0x200)))
_MOST_SPELT = 10_000  # squares
_MOST_EXPORTED = 1000  # tours
_SECONDS, _SECONDS_TO_COUNT = 10, 60


class Onward(NamedTuple):
    at: int
    exits: int
    move: str


class ShownTour(NamedTuple):
    """A tour, or its beginning. `number` is its position among all tours, if that is known."""

    route: array[int]
    closed: bool
    moves: str
    total: int
    number: int = 0
    note: Note | None = None
    onward: Sequence[Onward] = ()


class NoTourProof(NamedTuple):
    """Why there is no tour, and what to draw: colours or lanes, a region, and squares to mark."""

    why: Note
    colours: list[int] | None
    axis: int | None
    region: array[int]
    marked: array[int]


class Lost(NamedTuple):
    """A played tour that cannot be finished, the number of the move to blame, and a better one."""

    why: Note
    move: int
    better: int | None


def _spelt(tour: Tour) -> str:
    """Returns the moves of `tour`, or nothing if they are too many for a link."""
    order = sorted(tour.board.steps)
    letters = [_ALPHABET[order.index(step)] for step in tour.steps]
    return "".join(map(letters.__getitem__, tour.moves)) if len(tour) <= _MOST_SPELT else ""


def _followed(setup: Setup, moves: str) -> Work[Tour]:
    """Returns the tour that `moves` spell. It may be unfinished, but must be legal."""
    order, codes = sorted(setup.board.steps), [_ALPHABET.find(letter) for letter in moves]
    if all(0 <= code < len(order) for code in codes):
        tour = Tour(setup.board, setup.start, order, bytes(codes))
        ok, note, _ = yield from check_tour_work(setup.board, tour)
        if (ok or note.code in ("stuck", "unfinished")) and len(set(tour)) == len(tour):
            return tour
    raise InputError("bad_moves_text")


def _question(request: Request) -> tuple[Setup, Square | None, bool]:
    setup, closed = setup_of(request), request["closed"] == "1"
    board, start, end = checked_ends(setup.board, setup.start, square_of(request["end"]), closed)
    return setup._replace(board=board, start=start), end, closed


def _must_be_open(request: Request) -> bool:
    return request["closed"] == "never" and not request["end"]


def _shown(tour: Tour) -> Work[ShownTour]:
    total = tour.board.free_area
    route, closed = (yield from trail(tour.board, tour)), tour.closed and len(tour) == total
    return ShownTour(route, closed, _spelt(tour), total)


def _proof(error: NoTour, board: Board) -> NoTourProof:
    values, region = error.values, error.values.get("squares", [])
    named = [values[key] for key in ("square", "end") if key in values] + values.get("gates", [])
    is_chequered = all(sum(step) % 2 for step in board.steps)
    colours = [values["own"], values["other"]] if "own" in values and is_chequered else None
    tinted, marked = places(board, region[:20_000]), places(board, named or region[:50])
    return NoTourProof(error, colours, values.get("axis"), tinted, marked)


def _first(request: Request, count: int) -> Work[list[Tour]]:
    """Returns the first `count` tours in backtracking order, or all if there are fewer."""
    (board, start, *_), end, closed = _question(request)
    tours = tour_search(board, start, end, closed)
    if _must_be_open(request):
        tours = (None if isinstance(each, Tour) and each.closed else each for each in tours)
    return first_found((board, start, end, request["closed"]), tours, count)


def _current(request: Request) -> Work[tuple[Tour, int]]:
    """Returns the tour that the state asks for, with its number if it is one of a list."""
    setup, end, closed = _question(request)
    board, number, seed = setup.board, int(request["nth"] or 0), int(request["seed"] or 0)
    if request["moves"]:
        tour = yield from _followed(setup, request["moves"])
        listed = yield from attempt(_first(request, number), _SECONDS)
        return tour, len(listed) if listed and listed[-1] == tour else 0
    if tours := (yield from within(_first(request, number), _SECONDS)):
        return tours[-1], len(tours)
    if _must_be_open(request):
        return (yield from finding.open_tour(board, setup.start, seed=seed)), 0
    return (yield from finding.tour_work(board, setup.start, end=end, closed=closed, seed=seed)), 0


def find(request: Request) -> Work[ShownTour | NoTourProof]:
    """Returns the tour, or the proof that there is none."""
    setup, end, closed = _question(request)
    try:
        tour, number = yield from _current(request)
    except NoTour as error:
        return _proof(error, setup.board)
    if request["moves"]:
        verdict = yield from check_tour_work(tour.board, tour, None, end, closed)
        if not verdict.ok or (_must_be_open(request) and tour.closed):
            raise InputError("bad_moves_text")
    return (yield from _shown(tour))._replace(number=number)


def longest(request: Request) -> Work[ShownTour]:
    setup, *_ = _question(request)
    found = yield from longest_route_work(setup.board, setup.start)
    return (yield from _shown(Tour.through(setup.board, found.squares)))._replace(note=found.note)


def starts(request: Request) -> Work[array[int]]:
    """Returns for each square 0 if no tour starts there, 1 if one does, 2 if that is undecided."""
    setup, end, closed = _question(request)
    work = finding.tour_starts(setup.board, end, closed, only_open=_must_be_open(request))
    return array("B", (yield from work))


def _counted(request: Request) -> tuple[Board, Square | None, bool]:
    board, start, *_ = setup_of(request)
    is_anywhere, closed = request["anywhere"] == "1", request["closed"] == "1"
    return board.lift(start), None if is_anywhere else start, closed


def count(request: Request) -> Work[str]:
    return to_decimal((yield from within(count_tours_work(*_counted(request)), _SECONDS_TO_COUNT)))


def estimate(request: Request) -> Work[Note]:
    work = estimate_tours_work(*_counted(request), _SECONDS_TO_COUNT, ESTIMATE_RUNS)
    return (yield from work).note


def played(request: Request) -> Work[ShownTour]:
    """Returns a tour that is being played by hand, with the moves that can come next."""
    setup, *_ = _question(request)
    tour = yield from _followed(setup, request["moves"])
    board, squares = setup.board, list(tour)
    onward = [
        Onward(place_of(board, target), exits, _spelt(Tour.through(board, [squares[-1], target])))
        for target, exits in finding.exits(board, squares).items()
    ]
    return (yield from _shown(tour))._replace(onward=onward)


def outlook(request: Request) -> Work[str | Lost]:
    """Returns the moves of a played tour once it is finished, or else where it was lost."""
    setup, end, closed = _question(request)
    board, begun = setup.board, list((yield from _followed(setup, request["moves"])))
    try:
        whole = yield from within(finding.completed_tour(board, begun, end, closed), _SECONDS)
    except NoTour as error:
        lost = yield from attempt(finding.losing_move(board, begun, end, closed), _SECONDS)
        move, better = lost or (0, None)
        return Lost(error, move, place(board, better))
    return _spelt(Tour.through(board, whole))


def check(request: Request) -> Work[Checked]:
    """Returns the verdict on a pasted tour, with as much of it as can be drawn."""
    setup, end, closed = _question(request)
    board, start = setup.board, None if request["anyStart"] == "1" else setup.start
    wanted = Wanted(board, start, end, closed, setup.convention, setup.rises)
    printed = yield from find_tour(request["text"], wanted)
    ok, note, route, fault, *_ = checked_reply(board, printed.verdict, printed.squares)
    fault = fault if note.code in ("bad_tour_move", "visited_twice") else None
    marked = places(board, note.values.get("squares", [])) or route[-1:] * (not ok)
    return Checked(ok, note, route, fault, marked, printed.remarks, note.code == "closed_tour")


def export(request: Request) -> Work[File]:
    """Returns the displayed tour, in the `form` "grid", "list", "json" or "svg"."""
    setup, (tour, _) = setup_of(request), (yield from _current(request))
    return File((yield from tour_as(request["form"], tour, setup.convention, setup.rises)))


def export_drawn(request: Request) -> Work[File]:
    """Returns `route`, which is places separated by commas, as a numbered grid."""
    board, _, _, convention, rises = setup_of(request)
    squares = [divmod(int(each), board.cols) for each in request["route"].split(",")]
    return File((yield from tour_as("grid", Tour.through(board, squares), convention, rises)))


def export_all(request: Request) -> Work[File]:
    """Returns the first thousand tours as grids, with an empty line between."""
    setup, grids = setup_of(request), []
    if not (tours := (yield from within(_first(request, _MOST_EXPORTED), _SECONDS_TO_COUNT))):
        raise InputError("no_tours_to_save")
    for tour in tours:
        grids.append((yield from tour_as("grid", tour, setup.convention, setup.rises)))
    return File("\n".join(grids))
