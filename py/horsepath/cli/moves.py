"""`distance` and `map`."""

from argparse import Namespace
from collections.abc import Mapping, Sequence

from horsepath.board import MAX_SQUARES, Square
from horsepath.cli.console import Console, read_text
from horsepath.cli.drawing import as_text
from horsepath.cli.setting import goal_of, setup_of
from horsepath.errors import InputError, Note
from horsepath.notation.exports import as_csv, as_grid, as_json, rows_of
from horsepath.numerals import to_decimal
from horsepath.pictures import Picture
from horsepath.routes.listing import routes_of
from horsepath.routes.shortest import Survey
from horsepath.routes.trips import Trip
from horsepath.setup import Setup
from horsepath.work import attempt

__all__ = ["distance", "distance_map"]

_SECONDS_TO_COUNT = 2  # for a count that was not asked for
_LONGEST_SHOWN = 1000  # moves


def _safety(arguments: Namespace) -> dict[str, bool]:
    return {"safe": True} if arguments.safe else {}


def distance(arguments: Namespace, console: Console) -> int:
    """The fewest moves and a route; or one of the counts; or the verdict on a route."""
    setup = setup_of(arguments, console)
    goal = goal_of(arguments.goal, setup)
    trip = setup.trip(goal, arguments.safe)
    ends = {"start": setup.start, "goal": goal, **_safety(arguments)}
    is_count = arguments.exactly is not None or arguments.all_routes
    if arguments.modulus is not None and not is_count:
        raise InputError("usage_missing", what="--exactly K")
    if arguments.check:
        squares = console.run(setup.read_route(read_text(arguments.check)), arguments.seconds)
        verdict = console.run(trip.verdict(squares))
        console.answer(verdict.note)
        return int(not verdict.ok)
    if is_count:
        work = trip.walks(arguments.exactly, arguments.modulus)
        count = to_decimal(console.run(work, arguments.seconds))
        facts = {**ends, "exactly": arguments.exactly, "count": count}
        facts |= {"modulus": str(arguments.modulus)} if arguments.modulus else {}
        console.answer(
            console.run(as_json("count", setup.board, facts)) if arguments.json else count + "\n"
        )
        return 0
    return _shortest(setup, trip, ends, arguments, console)


def _shortest(
    setup: Setup, trip: Trip, ends: Mapping[str, object], arguments: Namespace, console: Console
) -> int:
    """Print the fewest moves with the routes that are asked for, or why there is no route."""
    survey = console.run(trip.survey(), arguments.seconds)
    total, routes = _routes(survey, arguments, console)
    if arguments.json:
        count = None if total is None else to_decimal(total)
        facts = {**ends, "distance": survey.distance, "count": count}
        console.answer(console.run(as_json("routes", setup.board, facts, routes=map(list, routes))))
    elif survey.distance is not None:
        lines = [console.run(setup.route_text(route, arguments.notation)) for route in routes]
        console.answer(Note("fewest_moves", moves=survey.distance))
        console.answer("" if total is None else Note("route_count", count=total))
        console.answer("".join(line + "\n" for line in lines))
        if len(routes) == 1:
            console.answer(trip.arrival(routes[0]) or "")
            picture = Picture(survey.board, setup.start, routes[0][-1], routes[0])
            if drawn := as_text(picture, setup.convention, setup.rises):
                console.answer("\n" + drawn)
    if survey.distance is None:
        console.remark(console.run(trip.why_none(survey)))
    if detour := console.run(trip.detour(survey)):
        console.remark(detour.note)
    for remark in console.run(trip.remarks(survey)):
        console.remark(remark)
    return int(survey.distance is None)


def _routes(
    survey: Survey, arguments: Namespace, console: Console
) -> tuple[int | None, list[Sequence[Square]]]:
    """How many shortest routes there are, if that is known, and those to print."""
    if survey.distance is None:
        return 0, []
    if arguments.routes is None and arguments.route is None:
        if survey.distance > (MAX_SQUARES - 1 if arguments.json else _LONGEST_SHOWN):
            return None, []
        counted = console.run(attempt(routes_of(survey, count_only=True), _SECONDS_TO_COUNT))
        route = console.run(survey.route())
        return counted.count if counted else None, [route or []]
    routes = console.run(routes_of(survey), arguments.seconds)
    if arguments.route is None:
        numbers = range(min(arguments.routes, routes.count))
    elif 1 <= arguments.route <= routes.count:
        numbers = range(arguments.route - 1, arguments.route)
    else:
        raise InputError("no_such_route", count=routes.count)
    return routes.count, [console.run(routes.nth_work(number)) for number in numbers]


def distance_map(arguments: Namespace, console: Console) -> int:
    """The fewest moves to every square."""
    setup = setup_of(arguments, console)
    found = console.run(setup.trip(setup.start, arguments.safe).distance_map())
    board, cells = found.board, found.cells
    if arguments.json:
        facts = {"start": found.start, **_safety(arguments)}
        work = as_json("map", board, facts, distances=rows_of(cells, board.cols))
    elif arguments.csv:
        work = as_csv(board, cells)
    else:
        work = as_grid(board, cells, 0, setup.convention, setup.rises)
    console.answer(console.run(work))
    if not (arguments.json or arguments.csv):
        moves, squares = found.farthest()
        console.remark(Note("map_summary", moves=moves, squares=squares, count=found.unreachable()))
    return 0
