"""Learn's question of which strategy, or which order of the moves, backtracks least."""

from typing import NamedTuple

from horsepath.bridge.setup import setup_of
from horsepath.bridge.wire import File, Request, place_of
from horsepath.errors import Note
from horsepath.lessons.backtracks.exports import Report
from horsepath.lessons.backtracks.study import Study, Summary, compare_backtracking_work
from horsepath.lessons.orders import ORDERS
from horsepath.lessons.syllabus import read_order
from horsepath.notation.steps import steps_text
from horsepath.work import Work, cached

__all__ = ["export", "study"]

_MOST_KEPT = 8
_studies: dict[object, Study] = {}
_PRESETS = {steps: name for name, steps in ORDERS.items()}


class Pops(NamedTuple):
    words: Note
    sign: str
    level: int


class StudyEntry(NamedTuple):
    title: Note
    strategy: str
    steps: str
    preset: str | None
    summary: Summary
    pops: list[Pops]


class BacktrackStudy(NamedTuple):
    starts: list[int]
    entries: list[StudyEntry]
    key: list[Note]
    verdict: Note


def _study(request: Request) -> Work[Study]:
    """A study may take minutes, so the last few are kept, for exports and for coming back."""
    setup, steps = setup_of(request), read_order(request["order"] or "clockwise")
    board = setup.board.replace(steps=steps).lift(setup.start)
    question = board, request["ordersFor"], int(request["limit"])
    return cached(_studies, question, compare_backtracking_work(*question), _MOST_KEPT)


def study(request: Request) -> Work[BacktrackStudy]:
    """Returns the pops from every start, for each strategy or for each order of `ordersFor`."""
    found, entries = (yield from _study(request)), []
    for entry in found.entries:
        title, strategy, steps, trials = entry
        pops = [Pops(trial.note(), trial.sign(), trial.level()) for trial in trials.values()]
        order = steps_text(steps), _PRESETS.get(steps)
        entries.append(StudyEntry(title, strategy, *order, entry.summary(), pops))
    starts = [place_of(found.board, start) for start in found.board.free_squares()]
    return BacktrackStudy(starts, entries, found.key(), found.verdict())


def export(request: Request) -> Work[File]:
    """Returns the study in the `form` "svg" or "csv". A byte-order mark makes Excel read UTF-8."""
    setup = setup_of(request)
    report = Report((yield from _study(request)), setup.convention, setup.rises, request["lang"])
    return File(report.as_svg() if request["form"] == "svg" else "\ufeff" + report.as_csv())
