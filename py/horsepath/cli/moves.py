"""`distance`, `routes` and `map`."""

from argparse import Namespace
from collections.abc import Sequence

from horsepath.board import MAX_SQUARES, Square
from horsepath.cli.console import Console, read_text
from horsepath.cli.drawing import as_text
from horsepath.cli.setting import goal_of, setup_of
from horsepath.errors import InputError, Note
from horsepath.notation.exports import as_csv, as_json
from horsepath.numerals import to_decimal
from horsepath.pictures import Picture
from horsepath.routes.shortest import Survey
from horsepath.work import next_found

_LONGEST_SHOWN = 1000  # moves


def distance(arguments: Namespace, console: Console) -> int:
    """Prints the fewest moves and a route; or a count; or the verdict on a route."""
    setup = setup_of(arguments, console)
    goal = goal_of(arguments.goal, setup)
    trip = setup.trip(goal, arguments.safe)
    facts: dict[str, object] = {"start": setup.start, "goal": goal}
    facts |= {"safe": True} if arguments.safe else {}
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
        facts |= {"exactly": arguments.exactly, "count": count}
        facts |= {"modulus": str(arguments.modulus)} if arguments.modulus else {}
        text = console.run(as_json("count", setup.board, facts)) if arguments.json else count + "\n"
        console.write(text)
        return 0
    survey = console.run(trip.survey(), arguments.seconds)
    total, shown = _shortest_routes(survey, arguments, console)
    if arguments.json:
        digits = None if total is None else to_decimal(total)
        facts |= {"distance": survey.distance, "count": digits}
        console.write(console.run(as_json("routes", setup.board, facts, routes=map(list, shown))))
    elif survey.distance is not None:
        lines = [console.run(setup.route_text(route, arguments.notation)) for route in shown]
        counted = None if total is None else Note("route_count", count=total)
        console.answer(Note("fewest_moves", moves=survey.distance), counted, *lines)
        if len(shown) == 1:
            console.answer(trip.arrival(shown[0]))
            picture = Picture(survey.board, setup.start, shown[0][-1], shown[0])
            if drawn := as_text(picture, setup.convention, setup.rises):
                console.write("\n" + drawn)
    if survey.distance is None:
        console.remark(console.run(trip.why_none(survey)))
    if detour := console.run(trip.detour(survey)):
        console.remark(detour.note)
    remarks, _ = trip.threats()
    console.remark(*remarks)
    return int(survey.distance is None)


def _shortest_routes(
    survey: Survey, arguments: Namespace, console: Console
) -> tuple[int | None, list[Sequence[Square]]]:
    """Returns how many shortest routes there are, if that is known, and those to print."""
    if survey.distance is None:
        return 0, []
    if arguments.routes is None and arguments.route is None:
        if survey.distance > (MAX_SQUARES - 1 if arguments.json else _LONGEST_SHOWN):
            return None, []
        return console.run(survey.quick_count()), [console.run(survey.route()) or []]
    found = console.run(survey.routes(), arguments.seconds)
    if arguments.route is None:
        numbers = range(min(arguments.routes, found.count))
    elif 1 <= arguments.route <= found.count:
        numbers = range(arguments.route - 1, arguments.route)
    else:
        raise InputError("no_such_route", count=found.count)
    return found.count, [console.run(found.nth_work(number)) for number in numbers]


def routes(arguments: Namespace, console: Console) -> int:
    """Lists every route that repeats no square, or every round trip; or counts them."""
    setup = setup_of(arguments, console)
    is_round = arguments.goal is None
    trip = setup.trip(setup.start if is_round else goal_of(arguments.goal, setup), arguments.safe)
    if arguments.count:
        console.answer(to_decimal(console.run(trip.count_every(is_round), arguments.seconds)))
        return 0
    search, listed = trip.every(is_round), 0
    while route := console.run(next_found(search), arguments.seconds):
        if listed == arguments.first > 0:
            console.remark(Note("more_routes", count=listed))
            break
        console.answer(console.run(setup.route_text(route, arguments.notation)))
        listed += 1
    if not listed:
        console.remark(Note("no_round_trip" if is_round else "no_route"))
    return int(not listed)


def distance_map(arguments: Namespace, console: Console) -> int:
    """Prints the fewest moves to every square."""
    setup = setup_of(arguments, console)
    found = console.run(setup.trip(setup.start, arguments.safe).distance_map())
    if arguments.csv:  # For other programs to read, so row 0 is first and there are no marks.
        work = as_csv(found.board, found.cells)
    else:
        work = setup.map_text(found, "json" if arguments.json else "grid", arguments.safe)
    console.write(console.run(work))
    if not (arguments.json or arguments.csv):
        moves, squares = found.farthest()
        console.remark(Note("map_summary", moves=moves, squares=squares, count=found.unreachable()))
    return 0
