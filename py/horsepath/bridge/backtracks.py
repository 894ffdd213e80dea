"""Learn's question of which strategy, or which order of the moves, backtracks least."""

from typing import TypedDict

from horsepath.bridge.lessons import ordered_board
from horsepath.bridge.setup import setup_of
from horsepath.bridge.wire import File, Request, place_of
from horsepath.errors import Note
from horsepath.lessons.backtracks.exports import Report, level_of
from horsepath.lessons.backtracks.study import (
    STRATEGIES,
    Entry,
    Study,
    compare_backtracking_work,
    strategy_of,
)
from horsepath.lessons.orders import ORDERS
from horsepath.notation.steps import steps_text
from horsepath.work import Work, cached

__all__ = ["export_csv", "export_svg", "study"]

_MOST_KEPT = 8
_studies: dict[object, Study] = {}


class StartPops(TypedDict):
    """One start's count: in words, as the `sign` on its square, and as a `level` of colour."""

    words: Note
    sign: str
    level: int


class StudyEntry(TypedDict):
    """`watching` is the state in which the lesson makes the same steps as this entry."""

    title: Note
    order: str
    watching: dict[str, str]
    clean: int
    cut: int
    most: Note
    total: Note
    pops: list[StartPops]


class BacktrackStudy(TypedDict):
    starts: list[int]
    entries: list[StudyEntry]
    key: list[Note]
    verdict: Note


def _study(request: Request) -> Work[Study]:
    """A study may take minutes, so the last few are kept, for exports and for coming back."""
    board = ordered_board(request, "clockwise").lift(setup_of(request).start)
    strategy = strategy_of(request["greedy"] != "0", request["table"] == "1")
    question = board, strategy if request["study"] == "orders" else None, int(request["limit"])
    return cached(_studies, question, compare_backtracking_work(*question), _MOST_KEPT)


def _entry_reply(entry: Entry) -> StudyEntry:
    written = steps_text(entry.steps)
    order = next((name for name, steps in ORDERS.items() if steps == entry.steps), written)
    switches = {key: str(int(is_on)) for key, is_on in STRATEGIES[entry.strategy].items()}
    return {
        "title": entry.title,
        "order": written.replace(")(", ") ("),
        "watching": {"order": order, "backtracks": "1", **switches},
        "clean": entry.clean,
        "cut": entry.cut,
        "most": entry.most.note(),
        "total": entry.total.note(),
        "pops": [
            {"words": trial.note(), "sign": trial.sign(), "level": level_of(trial)}
            for trial in entry.trials.values()
        ],
    }


def study(request: Request) -> Work[BacktrackStudy]:
    """Returns the pops from every start, for each of the "strategies" or of the "orders"."""
    found = yield from _study(request)
    return {
        "starts": [place_of(found.board, start) for start in found.entries[0].trials],
        "entries": [_entry_reply(entry) for entry in found.entries],
        "key": found.key(),
        "verdict": found.verdict(),
    }


def _report(request: Request) -> Work[Report]:
    setup = setup_of(request)
    return Report((yield from _study(request)), setup.convention, setup.rises, request["lang"])


def export_csv(request: Request) -> Work[File]:
    """Returns the study as a table. Its byte-order mark makes Excel read Chinese."""
    return File("\ufeff" + (yield from _report(request)).as_csv())


def export_svg(request: Request) -> Work[File]:
    return File((yield from _report(request)).as_svg())
