"""The pops before the first tour, from every start."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.work import Work, part

__all__ = ["STRATEGIES", "Strategy", "Trial", "pops_by_start", "strategy_of"]

Strategy = Literal["plain", "table", "warnsdorff"]

STRATEGIES: dict[Strategy, dict[str, bool]] = {
    "plain": {"greedy": False, "table": False},
    "table": {"greedy": True, "table": True},
    "warnsdorff": {"greedy": True, "table": False},
}
"""The switches with which the lesson `warnsdorff` follows each strategy."""


class Trial(NamedTuple):
    """How a search ended: with a "tour", with "none" left to try, or "cut" off past its limit."""

    pops: int
    ending: Literal["tour", "none", "cut"]

    def note(self) -> Note:
        """The count in words, which never pass off a run that was cut off as exact."""
        if self.ending == "cut":
            return Note("pops_more_than", pops=self.pops)
        return Note("pops_exactly" if self.ending == "tour" else "pops_no_tour", pops=self.pops)

    def sign(self) -> str:
        """The count in the few characters that fit on a square.

        >>> Trial(46, "tour").sign(), Trial(10_000, "cut").sign(), Trial(7, "none").sign()
        ('46', '>10k', '7*')
        """
        if self.ending == "cut":
            return ">" + re.sub("000$", "k", re.sub("000000$", "M", str(self.pops)))
        return str(self.pops) + "*" * (self.ending == "none")


def strategy_of(greedy: bool = True, table: bool = False) -> Strategy:
    """The strategy that the lesson follows with these switches."""
    return "plain" if not greedy else "table" if table else "warnsdorff"


def pops_by_start(board: Board, strategy: Strategy, limit: int) -> Work[dict[Square, Trial]]:
    """The trial from each free square. One that needs more than `limit` pops is cut off."""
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
    """The lesson's own search, on numbered squares and without its steps: several times as fast."""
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
