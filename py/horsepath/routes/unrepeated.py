"""Routes of any length that repeat no square, and round trips: listed, and counted.

A round trip leaves its start and ends there. Out and straight back is one, and each direction
counts. A set of squares is held as the bits of one number.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from horsepath.board import Board, Square
from horsepath.work import Search, Work, each_found, finish, next_layer, time_to_yield

T = TypeVar("T")
RouteState = tuple[int, int]
"""The horse's vertex, and the unvisited vertices from which the goal can still be reached."""

_MAX_SQUARES = 10_000


def depth_first(root: T, children: Callable[[T], Iterable[T]]) -> Iterator[list[T]]:
    """Yields the path to each node of a tree. Shortening it skips all below the removed nodes."""
    path: list[T] = []
    untried = [iter([root])]
    while untried:
        if (node := next(untried[-1], None)) is None:
            untried.pop()
            del path[-1:]
        else:
            path.append(node)
            untried.append(iter(children(node)))
            yield path
            del untried[len(path) + 1 :]


class Maze:
    """The routes from `start` to `goal`, or with no goal the round trips.

    The squares are numbered from the start to the goal, so a round trip's start has two numbers.
    """

    def __init__(self, board: Board, start: Square, goal: Square | None = None) -> None:
        start = board.standing(start, "start")
        goal = None if goal is None else board.standing(goal, "goal")
        board.require_searchable(_MAX_SQUARES)
        self._board = board.lift(start)
        between = (square for square in self._board.free_squares() if square not in (start, goal))
        self._squares = [start] if goal == start else [start, *between, goal or start]
        self._goal = len(self._squares) - 1
        self._ahead: list[list[int]] = [[] for _ in self._squares]
        self._behind = [0] * len(self._squares)

    def routes(self) -> Search[list[Square]]:
        """Backtracks, but never into a square from which the goal is cut off."""
        for path in depth_first((yield from self._link()), self._successors):
            yield [self._squares[at] for at, _ in path] if path[-1][0] == self._goal else None

    def count(self) -> Work[int]:
        """Counts the routes, merging the beginnings that leave the same squares usable."""
        total, layer = 0, {(yield from self._link()): 1}
        while layer:
            total += layer.pop((self._goal, 0), 0)
            layer = yield from next_layer(layer, self._successors, len(self._squares))
        return total

    def _link(self) -> Work[RouteState]:
        """Fills in the moves, in the order of the steps, and returns the first state."""
        number = {square: at for at, square in enumerate(self._squares) if at}
        for at, square in enumerate(self._squares[:-1]):
            self._ahead[at] = [number[t] for t in self._board.moves(square) if t in number]
            for target in self._ahead[at]:
                self._behind[target] |= 1 << at
            if time_to_yield():
                yield None
        return 0, self._leading_to_goal(2**self._goal - 2)

    def _successors(self, state: RouteState) -> Iterator[RouteState]:
        square, free = state
        for target in self._ahead[square]:
            if target == self._goal:
                yield target, 0
            elif free >> target & 1:
                yield target, self._leading_to_goal(free ^ 1 << target)

    def _leading_to_goal(self, free: int) -> int:
        """Those of the `free` squares from which the goal can be reached, over free squares."""
        found = waiting = self._behind[self._goal] & free
        while waiting:
            lowest = waiting & -waiting
            new = self._behind[lowest.bit_length() - 1] & free & ~found
            found, waiting = found | new, waiting ^ lowest | new
        return found


def all_routes(
    board: Board, start: Square, goal: Square, *, seconds: float | None = 60
) -> Iterator[list[Square]]:
    """Every route that repeats no square, lazily, ordered as by backtracking over `board.steps`.

    `seconds` is the deadline for each next route.

    >>> [len(route) - 1 for route in all_routes(Board(3, 3), (0, 0), (0, 1))]
    [3, 5]
    """
    return each_found(Maze(board, start, board.square(goal, "goal")).routes(), seconds)


def round_trips(
    board: Board, start: Square, *, seconds: float | None = 60
) -> Iterator[list[Square]]:
    """Every route that returns to `start` and repeats no other square, as `all_routes` lists them.

    >>> next(round_trips(Board(2, 3), (0, 0)))
    [(0, 0), (1, 2), (0, 0)]
    """
    return each_found(Maze(board, start).routes(), seconds)


def count_round_trips(board: Board, start: Square, *, seconds: float | None = 60) -> int:
    """How many `round_trips` there are. Beyond some 30 squares it ends in `Undecided`.

    >>> count_round_trips(Board(4, 5), (1, 1))
    4596
    """
    return finish(Maze(board, start).count(), seconds)
