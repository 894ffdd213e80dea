"""`tour` and `count`."""

from argparse import Namespace

from horsepath.cli.console import Console, read_text
from horsepath.cli.setting import setup_of, square_of
from horsepath.errors import InputError, Note, NoTour, Undecided
from horsepath.notation.exports import as_json, tour_as
from horsepath.notation.printed.tours import Wanted, find_tour
from horsepath.numerals import to_decimal
from horsepath.path import Tour
from horsepath.tours.backtracking import tour_search
from horsepath.tours.count.estimates import RUNS, estimate_tours_work
from horsepath.tours.count.exact import count_tours_work
from horsepath.tours.finding import tour_work
from horsepath.tours.longest import longest_route_work
from horsepath.work import next_found

_SECONDS_TO_ESTIMATE = 10


def tour(arguments: Namespace, console: Console) -> int:
    """Prints a tour, the first several, the longest route, or the verdict on someone's tour."""
    setup = setup_of(arguments, console)
    board, closed, seconds = setup.board, arguments.closed, arguments.seconds
    start, end = setup.start, None if arguments.end is None else square_of(arguments.end, setup)
    if arguments.check:
        wanted = Wanted(board, start, end, closed, setup.convention, setup.rises)
        printed = console.run(find_tour(read_text(arguments.check), wanted), seconds)
        console.answer(printed.verdict.note, *printed.remarks)
        return int(not printed.verdict.ok)
    form = next((form for form in ("list", "json", "svg") if getattr(arguments, form)), "grid")
    if form == "svg" and (arguments.first or 0) > 1:
        raise InputError("usage_conflict", what="--svg", other="--first")

    def show(found: Tour) -> None:
        console.write(console.run(tour_as(form, found, setup.convention, setup.rises)))

    try:
        work = tour_work(board, start, end=end, closed=closed, seconds=seconds, seed=arguments.seed)
        found = console.run(work)
    except NoTour as error:
        console.complain(error)
        if arguments.longest:
            longest = console.run(longest_route_work(board, start, min(seconds, 2)))
            console.remark(longest.note)
            show(Tour.through(board.lift(start), longest.squares))
            return 1
        if form == "json":
            facts = {"squares": None, "reason": error.reason}
            console.write(console.run(as_json("tour", board, facts)))
        console.remark(Note("offer_longest"))
        return 1
    if arguments.first is None:
        show(found)
        return 0
    tours = tour_search(board, start, end, closed)
    for number in range(arguments.first):
        if not (listed := console.run(next_found(tours), seconds)):
            break
        console.write("\n" if number and form != "json" else "")
        show(listed)
    return 0


def count(arguments: Namespace, console: Console) -> int:
    """Prints the number of tours, or an estimate that says it is one."""
    setup = setup_of(arguments, console)
    board, closed = setup.board, arguments.closed
    start = None if arguments.start is None else setup.start
    facts: dict[str, object] = {"start": start, "closed": closed}
    if arguments.estimate:
        seconds = min(arguments.seconds, _SECONDS_TO_ESTIMATE)
        estimate = console.run(estimate_tours_work(board, start, closed, seconds, RUNS))
        facts["estimate"], text = estimate._asdict(), console.words(estimate.note)
    else:
        try:
            total = console.run(count_tours_work(board, start, closed=closed), arguments.seconds)
        except Undecided as error:
            error.hint = Note("offer_estimate_flag")
            raise
        facts["count"] = text = to_decimal(total)
    console.write(console.run(as_json("count", board, facts)) if arguments.json else text + "\n")
    return 0
