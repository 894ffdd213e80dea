"""The pops before the first tour from every start, by strategy or by order of the moves."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.lessons.lesson import Lesson
from horsepath.lessons.orders import ORDERS
from horsepath.pieces import KNIGHT, Piece, Step, whole
from horsepath.work import Work, finish, part

_STRATEGIES = ["plain", "table", "warnsdorff"]
_USUAL_LIMIT, _HIGHEST_LIMIT = 10_000, 10**9


class Trial(NamedTuple):
    """How a search ended: with a "tour", with "none" left to try, or "cut" off past its limit."""

    pops: int
    ending: Literal["tour", "none", "cut"]

    def note(self) -> Note:
        """Returns the count in words. A run that was cut off is given as a lower bound."""
        if self.ending == "cut":
            return Note("pops_more_than", pops=self.pops)
        return Note("pops_exactly" if self.ending == "tour" else "pops_no_tour", pops=self.pops)

    def sign(self) -> str:
        """Returns the count in the few characters that fit on a square.

        >>> Trial(46, "tour").sign(), Trial(10_000, "cut").sign(), Trial(7, "none").sign()
        ('46', '>10k', '7*')
        """
        if self.ending == "cut":
            return ">" + re.sub("000$", "k", re.sub("000000$", "M", str(self.pops)))
        return str(self.pops) + "*" * (self.ending == "none")

    def level(self) -> int:
        """Returns its colour on a map: 0 for no pop, one more for each digit, and 7 if cut off."""
        return 7 if self.ending == "cut" else min(len(str(self.pops or "")), 6)


def pops_by_start(board: Board, strategy: str, limit: int) -> Work[dict[Square, Trial]]:
    """Returns the trial from each free square, cut off if it needs more than `limit` pops."""
    numbers = {square: number for number, square in enumerate(board.free_squares())}
    targets = [[numbers[to] for to in board.moves(square) if to in numbers] for square in numbers]
    if strategy == "table":
        targets = [sorted(each, key=lambda to: len(targets[to])) for each in targets]
    trials = {}
    for square, number in numbers.items():
        search = _search(targets, number, strategy == "warnsdorff", limit)
        trials[square] = yield from part(search, number / len(numbers))
    return trials


def _search(targets: list[list[int]], here: int, recounts: bool, limit: int) -> Work[Trial]:
    """Runs the lesson's search on numbered squares, 2.4 times as fast as yielding at each move."""
    is_free = [True] * len(targets)

    def exits(square: int) -> int:
        return sum(map(is_free.__getitem__, targets[square]))

    def by_exits(square: int) -> list[int]:
        return sorted(filter(is_free.__getitem__, targets[square]), key=exits)

    choices = by_exits if recounts else targets.__getitem__
    below: list[tuple[int, Iterator[int]]] = []
    is_free[here], pops, moves = False, 0, len(targets) - 1
    untried = iter(choices(here))
    yield None
    while len(below) < moves:
        for there in untried:
            if is_free[there]:
                below.append((here, untried))
                is_free[there] = False
                here, untried = there, iter(choices(there))
                break
        else:
            pops += 1
            if pops > limit:
                return Trial(limit, "cut")
            if not below:
                return Trial(pops, "none")
            is_free[here] = True
            here, untried = below.pop()
            if not pops & 1023:
                yield None
    return Trial(pops, "tour")


class StudyRow(NamedTuple):
    """One strategy with one order of the moves, and its trial from each start."""

    title: Note
    strategy: str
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
        pops = sum(each.pops for each in self.trials.values())
        return Trial(pops, "cut" if self.cut else "tour")

    @property
    def most(self) -> Trial:
        """The most pops from any one start."""
        return self.total._replace(pops=max(trial.pops for trial in self.trials.values()))


class Study(NamedTuple):
    """The `entries` on one board. A run was cut off once it passed `limit` pops."""

    board: Board
    limit: int
    entries: list[StudyRow]

    def verdict(self) -> Note:
        """Returns which entry pops least. One with a run cut off has no exact total to win by."""
        scores = [(entry.total.pops, entry.cut) for entry in self.entries]
        pops, cut = least = min(scores)
        if cut:
            return Note("pops_undecided")
        best = [self.entries[at].title for at, score in enumerate(scores) if score == least]
        code = "pops_least" if len(best) < len(scores) else "pops_all_equal"
        return Note(code, names=best, pops=pops, starts=self.board.free_area)

    def key(self) -> list[Note]:
        """Returns the meaning of each sign that occurs on the maps."""
        endings = {trial.ending for entry in self.entries for trial in entry.trials.values()}
        cut = Note("pops_key_cut", sign=Trial(self.limit, "cut").sign(), pops=self.limit)
        return [cut] * ("cut" in endings) + [Note("pops_key_none")] * ("none" in endings)


def compare_backtracking(
    board: Board | None = None,
    *,
    orders_for: str | None = None,
    limit: int = _USUAL_LIMIT,
    seconds: float | None = 60,
) -> Study:
    """Counts the pops before the first tour from every start, by default on the assignment's 8×8.

    It compares the strategies "plain", "table" and "warnsdorff", in the board's order of moves;
    or, for the one strategy `orders_for`, the well-known orders and the board's own.

    >>> [entry.most.note().text() for entry in compare_backtracking(limit=100).entries]
    ['more than 100', 'more than 100', '46']
    """
    return finish(compare_backtracking_work(board or Board.chess(), orders_for, limit), seconds)


def compare_backtracking_work(
    board: Board, orders_for: str | None, limit: int | None
) -> Work[Study]:
    limit = _USUAL_LIMIT if limit is None else limit
    if whole(limit) is None or not 0 <= limit <= _HIGHEST_LIMIT:
        raise InputError("bad_pops_limit", value=repr(limit), limit=_HIGHEST_LIMIT)
    if board.area > Lesson.most_squares:
        raise InputError("lesson_limit", limit=Lesson.most_squares)
    if not board.free_area:
        raise InputError("pops_no_start")
    entries = _entries(board.steps, orders_for)
    for done, (_, strategy, steps, trials) in enumerate(entries):
        ordered = board.replace(steps=Piece(steps, eyes=board.mover.eyes))
        trials |= yield from part(pops_by_start(ordered, strategy, limit), done / len(entries))
    return Study(board, limit, entries)


def _entries(steps: tuple[Step, ...], strategy: str | None) -> list[StudyRow]:
    """Returns an entry with no trials for each order of one `strategy`, or for each strategy."""
    if not strategy:
        return [StudyRow(Note(f"strategy_{name}"), name, steps, {}) for name in _STRATEGIES]
    if strategy not in _STRATEGIES:
        raise InputError("unknown_strategy", name=strategy, names=_STRATEGIES)
    if set(steps) != set(KNIGHT):
        raise InputError("orders_need_knight")
    own = [] if steps in ORDERS.values() else [StudyRow(Note("order_given"), strategy, steps, {})]
    return own + [StudyRow(Note("order_named", name=n), strategy, ORDERS[n], {}) for n in ORDERS]
