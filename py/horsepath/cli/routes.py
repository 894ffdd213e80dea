"""`routes`: every route that repeats no square, or every round trip."""

from argparse import Namespace

from horsepath.cli.console import Console
from horsepath.cli.setting import goal_of, setup_of
from horsepath.errors import Note
from horsepath.numerals import to_decimal

__all__ = ["routes"]


def routes(arguments: Namespace, console: Console) -> int:
    """List them as they are found, or count them."""
    setup = setup_of(arguments, console)
    is_round = arguments.goal is None
    trip = setup.trip(setup.start if is_round else goal_of(arguments.goal, setup), arguments.safe)
    if arguments.count:
        console.answer(
            to_decimal(console.run(trip.count_every(is_round), arguments.seconds)) + "\n"
        )
        return 0
    following, listed = trip.every(is_round), 0
    while route := console.run(following(), arguments.seconds):
        if listed == arguments.first > 0:
            console.remark(Note("more_routes", count=listed))
            break
        console.answer(console.run(setup.route_text(route, arguments.notation)) + "\n")
        listed += 1
    if not listed:
        console.remark(Note("no_round_trip" if is_round else "no_route"))
    return int(not listed)
