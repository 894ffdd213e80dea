"""`lesson`: a classroom algorithm."""

from argparse import Namespace

from horsepath.board import Board
from horsepath.cli.console import Console
from horsepath.cli.setting import setup_of, square_of
from horsepath.errors import InputError, Note, Undecided
from horsepath.lessons.backtracks.exports import StudyExport
from horsepath.lessons.backtracks.study import compare_backtracking_work
from horsepath.lessons.listings import lesson_listing
from horsepath.lessons.orders import read_order
from horsepath.lessons.playback import Playback, Timeline
from horsepath.lessons.syllabus import compare_lessons, start_lesson, usual_board
from horsepath.notation.exports import tour_as
from horsepath.path import Tour
from horsepath.setup import Setup
from horsepath.work import Work

_SWITCHED_OFF = {"no_marks": "marks", "plain": "greedy", "no_backtracking": "backtracks"}


def lesson(arguments: Namespace, console: Console) -> int:
    """Runs a lesson, prints its listing, or compares it with others."""
    name, compared = arguments.name, arguments.compare
    switches = {switch: 0 for flag, switch in _SWITCHED_OFF.items() if getattr(arguments, flag)}
    switches |= {"table": 1} if arguments.table else {}
    switches |= {} if arguments.tours is None else {"tours": arguments.tours}
    is_study = compared in ("strategies", "orders")
    # The assignment is set on the 8×8, with the moves in the order that goes round clockwise.
    usual = Board.chess() if is_study else usual_board(name, **switches)
    setup = setup_of(arguments, console, usual)
    if arguments.order:
        steps = read_order(arguments.order, not arguments.cols_first)
        setup = setup._replace(board=setup.board.replace(steps=steps))
    if is_study and name == "warnsdorff":
        return _compare_backtracking(arguments, console, setup)
    start = None if arguments.start is None else setup.start
    goal = None if arguments.goal is None else square_of(arguments.goal, setup)
    begun = start_lesson(name, setup.board, start, goal, **switches)
    if is_study or (compared and begun.asks != "distance"):
        raise InputError("no_such_comparison", name=name, what=compared)
    if arguments.csv or arguments.svg or arguments.limit is not None:
        raise InputError("needs_study")
    if arguments.listing:
        console.write(lesson_listing(begun, arguments.listing, console.lang).text)
    elif compared:
        keeps_order = bool(arguments.order or arguments.steps)
        comparing = compare_lessons(begun.board, begun.start, begun.goal, keeps_order)
        for name, outcome, _, counter, work in console.run(comparing, arguments.seconds):
            console.answer(f"{name}\t{counter and f'{counter}: {work}'}\t{console.words(outcome)}")
    else:
        return _run(arguments, console, setup, Playback(Timeline(begun)))
    return 0


def _run(arguments: Namespace, console: Console, setup: Setup, playback: Playback) -> int:
    """Prints the result and the counters."""

    def tracing() -> Work[None]:
        while playback.advance():
            console.answer(f"{playback.at}\t{console.words(playback.sentence())}")
            yield None

    try:
        console.run(tracing() if arguments.trace else playback.seek(None), arguments.seconds)
    except Undecided:
        console.remark(Note("lesson_stopped", steps=playback.at))
    ended = playback.lesson
    console.answer(playback.outcome)
    if playback.outcome and ended.asks == "tour" and ended.route():
        found = Tour.through(ended.board, ended.route())
        console.write(console.run(tour_as("grid", found, setup.convention, setup.rises)))
    counters = {"steps": playback.at, **ended.counters()}
    console.answer(*(f"{name}: {value}" for name, value in counters.items()))
    return 3 if ended.gave_up or not playback.outcome else int(ended.answer is None)


def _compare_backtracking(arguments: Namespace, console: Console, setup: Setup) -> int:
    """Prints the pops from every start."""
    board = setup.board if arguments.start is None else setup.board.lift(setup.start)
    strategy = next((flag for flag in ("plain", "table") if getattr(arguments, flag)), "warnsdorff")
    orders_for = strategy if arguments.compare == "orders" else None
    comparing = compare_backtracking_work(board, orders_for, arguments.limit)
    study = console.run(comparing, arguments.seconds)
    report = StudyExport(study, setup.convention, setup.rises, console.lang)
    if arguments.svg:
        console.write(report.as_svg())
    else:
        console.write(report.as_csv() if arguments.csv else report.as_text())
    return 0
