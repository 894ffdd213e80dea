"""Learn's question of which strategy, or which order of the moves, backtracks least."""

from collections.abc import Sequence
from typing import TypedDict

from horsepath.board import Board
from horsepath.bridge.ordering import ordered_board
from horsepath.bridge.setup import setup_of
from horsepath.bridge.wire import File, Request, place_of
from horsepath.errors import Note
from horsepath.lessons.backtracks.counting import STRATEGIES, Strategy, strategy_of
from horsepath.lessons.backtracks.exports import Report, level_of
from horsepath.lessons.backtracks.study import Entry, Study, compare_backtracking_work
from horsepath.lessons.orders import ORDERS
from horsepath.notation.steps import steps_text
from horsepath.work import Work

__all__ = ["export_csv", "export_svg", "study"]

_MOST_KEPT = 8
_kept: dict[tuple[Board, Strategy | None, int], Study] = {}


class StartPops(TypedDict):
    """One start's count: in words, as the `sign` on its square, and as a `level` of colour."""

    words: Note
    sign: str
    level: int


class Rival(TypedDict):
    """`watching` is the state in which the lesson makes this rival's very steps."""

    title: Note
    steps: Sequence[tuple[int, int]]
    watching: dict[str, str]
    clean: int
    cut: int
    most: Note
    total: Note
    pops: list[StartPops]


class Rivalry(TypedDict):
    starts: list[int]
    rivals: list[Rival]
    key: list[Note]
    verdict: Note


def _study(request: Request) -> Work[Study]:
    """A study may take minutes, so the last few are kept, for exports and for coming back."""
    board = ordered_board(request, "clockwise").lift(setup_of(request).start)
    strategy = strategy_of(request["greedy"] != "0", request["table"] == "1")
    question = board, strategy if request["study"] == "orders" else None, int(request["limit"])
    if question not in _kept:
        _kept[question] = yield from compare_backtracking_work(*question)
        if len(_kept) > _MOST_KEPT:
            del _kept[next(iter(_kept))]
    return _kept[question]


def _rival(entry: Entry) -> Rival:
    written = steps_text(entry.steps)
    order = next((name for name, steps in ORDERS.items() if steps == entry.steps), written)
    switches = {key: str(int(is_on)) for key, is_on in STRATEGIES[entry.strategy].items()}
    return {
        "title": entry.title,
        "steps": entry.steps,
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


def study(request: Request) -> Work[Rivalry]:
    """The pops from every start, for each of the "strategies" or of the "orders"."""
    found = yield from _study(request)
    return {
        "starts": [place_of(found.board, start) for start in found.entries[0].trials],
        "rivals": [_rival(entry) for entry in found.entries],
        "key": found.key(),
        "verdict": found.verdict(),
    }


def _report(request: Request) -> Work[Report]:
    setup = setup_of(request)
    return Report((yield from _study(request)), setup.convention, setup.rises, request["lang"])


def export_csv(request: Request) -> Work[File]:
    """The study as a table. Its byte-order mark makes Excel read Chinese."""
    return File("\ufeff" + (yield from _report(request)).as_csv())


def export_svg(request: Request) -> Work[File]:
    """All its maps as one picture."""
    return File((yield from _report(request)).as_svg())
