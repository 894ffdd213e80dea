"""Strategies, or orders of the moves, side by side; and which of them pops least."""

from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.lessons.backtracks.counting import STRATEGIES, Strategy, Trial, pops_by_start
from horsepath.lessons.lesson import Lesson
from horsepath.lessons.orders import ORDERS
from horsepath.pieces import Piece, Step, whole
from horsepath.work import Work, finish, part

__all__ = [
    "USUAL_LIMIT",
    "Entry",
    "Study",
    "compare_backtracking",
    "compare_backtracking_work",
]

USUAL_LIMIT = 10_000
_HIGHEST_LIMIT = 10**9


class Entry(NamedTuple):
    """One strategy with one order of the moves, and its trial from each start."""

    title: Note
    strategy: Strategy
    steps: tuple[Step, ...]
    trials: dict[Square, Trial]

    @property
    def clean(self) -> int:
        """How many starts give a tour with no pop at all."""
        return sum(trial == (0, "tour") for trial in self.trials.values())

    @property
    def cut(self) -> int:
        """How many runs were cut off."""
        return sum(trial.ending == "cut" for trial in self.trials.values())

    @property
    def total(self) -> Trial:
        """The pops from all starts together."""
        return self._summed_up(sum(trial.pops for trial in self.trials.values()))

    @property
    def most(self) -> Trial:
        """The pops from the worst start."""
        return self._summed_up(max(trial.pops for trial in self.trials.values()))

    def _summed_up(self, pops: int) -> Trial:
        return Trial(pops, "cut" if self.cut else "tour")

    def summary(self) -> Note:
        """Those four figures in words."""
        total, most = self.total.note(), self.most.note()
        return Note("pops_summary", total=total, most=most, clean=self.clean, cut=self.cut)


class Study(NamedTuple):
    """The `entries` on one board. A run was cut off once it passed `limit` pops."""

    board: Board
    limit: int
    entries: list[Entry]

    def verdict(self) -> Note:
        """Which pops least in all. A total with a run cut off is a lower bound, and cannot win."""
        least = min(self.entries, key=lambda entry: (entry.total.pops, entry.cut))
        if least.cut:
            return Note("pops_undecided")
        best = [entry.title for entry in self.entries if entry.total == least.total]
        figures = {"pops": least.total.pops, "starts": len(least.trials)}
        if len(best) == len(self.entries):
            return Note("pops_all_equal", **figures)
        return Note("pops_least", names=best, **figures)

    def key(self) -> list[Note]:
        """What the signs on the maps mean, for those that occur."""
        endings = {trial.ending for entry in self.entries for trial in entry.trials.values()}
        cut = Note("pops_key_cut", sign=Trial(self.limit, "cut").sign(), pops=self.limit)
        return [cut] * ("cut" in endings) + [Note("pops_key_none")] * ("none" in endings)


def compare_backtracking(
    board: Board | None = None,
    *,
    orders_for: Strategy | None = None,
    limit: int = USUAL_LIMIT,
    seconds: float | None = 60,
) -> Study:
    """The pops before the first tour from every start, by default on the assignment's 8×8.

    It compares the strategies "plain", "table" and "warnsdorff", in the board's order of moves;
    or, for the one strategy `orders_for`, the well-known orders and the board's own.

    >>> [entry.most.note().text() for entry in compare_backtracking(limit=100).entries]
    ['more than 100', 'more than 100', '46']
    """
    return finish(compare_backtracking_work(board or Board.chess(), orders_for, limit), seconds)


def compare_backtracking_work(board: Board, orders_for: Strategy | None, limit: int) -> Work[Study]:
    """The work behind `compare_backtracking`."""
    if whole(limit) is None or not 0 <= limit <= _HIGHEST_LIMIT:
        raise InputError("bad_pops_limit", value=repr(limit), limit=_HIGHEST_LIMIT)
    if board.area > Lesson.most_squares:
        raise InputError("lesson_limit", limit=Lesson.most_squares)
    if not board.free_area:
        raise InputError("pops_no_start")
    rivals = _orders(board, orders_for) if orders_for else _strategies(board)
    entries = []
    for done, (title, strategy, steps) in enumerate(rivals):
        ordered = board.replace(steps=Piece(steps, eyes=board.mover.eyes))
        trials = yield from part(pops_by_start(ordered, strategy, limit), done / len(rivals))
        entries.append(Entry(title, strategy, steps, trials))
    return Study(board, limit, entries)


_Rival = tuple[Note, Strategy, tuple[Step, ...]]


def _strategies(board: Board) -> list[_Rival]:
    return [(Note(f"strategy_{name}"), name, board.steps) for name in STRATEGIES]


def _orders(board: Board, strategy: Strategy) -> list[_Rival]:
    if strategy not in STRATEGIES:
        raise InputError("unknown_strategy", name=strategy, names=list(STRATEGIES))
    if set(board.steps) != set(ORDERS["clockwise"]):
        raise InputError("orders_need_knight")
    known = [(Note("order_named", name=name), strategy, steps) for name, steps in ORDERS.items()]
    is_known = board.steps in ORDERS.values()
    return known if is_known else [(Note("order_given"), strategy, board.steps), *known]
