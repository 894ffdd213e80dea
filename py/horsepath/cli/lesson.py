"""`lesson`: a classroom algorithm."""

from argparse import Namespace
from typing import Any

from horsepath.board import Board
from horsepath.cli.console import Console
from horsepath.cli.setting import setup_of, square_of
from horsepath.errors import InputError, Note, Undecided
from horsepath.lessons.backtracks.exports import Report
from horsepath.lessons.backtracks.study import USUAL_LIMIT, compare_backtracking_work, strategy_of
from horsepath.lessons.lesson import Lesson
from horsepath.lessons.listings import lesson_listing
from horsepath.lessons.orders import ORDERS
from horsepath.lessons.playback import Playback, Record
from horsepath.lessons.syllabus import (
    RIVALS,
    compare_lessons,
    example_board,
    start_lesson,
    usual_order,
)
from horsepath.lessons.warnsdorff import Warnsdorff
from horsepath.notation.exports import tour_as
from horsepath.notation.steps import read_steps, require_knight
from horsepath.path import Tour
from horsepath.setup import Setup
from horsepath.work import Work

__all__ = ["lesson"]

_SWITCHED_OFF = {"no_marks": "marks", "plain": "greedy", "no_backtracking": "backtracks"}


def lesson(arguments: Namespace, console: Console) -> int:
    """Run a lesson, print its listing, or compare it with its rivals."""
    name, compared = arguments.name, arguments.compare
    given = vars(arguments)
    switches: dict[str, Any] = {name: False for flag, name in _SWITCHED_OFF.items() if given[flag]}
    switches |= {"table": True} if arguments.table else {}
    switches |= {} if arguments.tours is None else {"tours": arguments.tours}
    is_study = compared in ("strategies", "orders")
    # The assignment is set on the 8×8, with the moves in the order that goes round clockwise.
    usual = Board.chess() if is_study else example_board(name, **switches)
    setup = setup_of(arguments, console, usual)
    if order := arguments.order:
        steps = ORDERS.get(order) or require_knight(read_steps(order, not arguments.cols_first))
        setup = setup._replace(board=setup.board.replace(steps=steps))
    if compared and name not in (["warnsdorff"] if is_study else RIVALS):
        raise InputError("no_such_comparison", name=name, what=compared)
    if is_study:
        return _compare_backtracking(arguments, console, setup)
    if arguments.csv or arguments.svg or arguments.limit is not None:
        raise InputError("needs_study")
    start = None if arguments.start is None else setup.start
    goal = None if arguments.goal is None else square_of(arguments.goal, setup)
    begun = start_lesson(name, setup.board, start, goal, **switches)
    if arguments.listing:
        console.write(lesson_listing(begun, arguments.listing, console.lang).text)
        return 0
    if compared:
        return _compare_distances(arguments, console, begun)
    return _run(arguments, console, setup, begun)


def _run(arguments: Namespace, console: Console, setup: Setup, begun: Lesson) -> int:
    """Print the result and the counters."""
    playback = Playback(Record(begun))

    def tracing() -> Work[None]:
        while playback.advance():
            console.answer(f"{playback.at}\t{console.words(playback.sentence())}")
            yield None

    try:
        console.run(tracing() if arguments.trace else playback.seek(None), arguments.seconds)
    except Undecided:
        console.remark(Note("lesson_stopped", steps=playback.at))
    ended = playback.lesson
    if playback.has_ended:
        console.answer(ended.outcome())
    if isinstance(ended, Warnsdorff) and playback.has_ended and ended.route():
        found = Tour.through(ended.board, ended.route())
        console.write(console.run(tour_as("grid", found, setup.convention, setup.rises)))
    counters = {"steps": playback.at, **ended.counters()}
    console.answer(*(f"{name}: {value}" for name, value in counters.items()))
    return 3 if ended.gave_up or not playback.has_ended else int(ended.answer is None)


def _compare_distances(arguments: Namespace, console: Console, begun: Lesson) -> int:
    """Print a line for each distance lesson on the same question."""
    has_own_order = arguments.order or arguments.steps
    boards = {
        name: begun.board if has_own_order else begun.board.replace(steps=ORDERS[usual_order(name)])
        for name in RIVALS
    }
    results = console.run(compare_lessons(boards, begun.start, begun.goal), arguments.seconds)
    for name, result in results.items():
        if result is None:
            console.answer(f"{name}\t\t{console.words(Note('lesson_too_large'))}")
            continue
        rival, has_ended = result
        counter, work = next(iter(rival.counters().items()))
        ending = rival.outcome() if has_ended else Note("lesson_unfinished")
        console.answer(f"{name}\t{counter}: {work}\t{console.words(ending)}")
    return 0


def _compare_backtracking(arguments: Namespace, console: Console, setup: Setup) -> int:
    """Print the pops from every start."""
    strategy = strategy_of(not arguments.plain, arguments.table)
    work = compare_backtracking_work(
        setup.board if arguments.start is None else setup.board.lift(setup.start),
        strategy if arguments.compare == "orders" else None,
        USUAL_LIMIT if arguments.limit is None else arguments.limit,
    )
    study = console.run(work, arguments.seconds)
    report = Report(study, setup.convention, setup.rises, console.lang)
    text = report.as_csv if arguments.csv else report.as_svg if arguments.svg else report.as_text
    console.write(text())
    return 0
