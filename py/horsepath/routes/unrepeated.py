"""Routes of any length that repeat no square, and round trips: listed, and counted.

A round trip leaves its start and ends there. Out and straight back is one, and each direction
counts. A set of squares is held as the bits of one number.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from horsepath.board import Board, Square
from horsepath.errors import InputError
from horsepath.work import Work, finish, next_found, reserve, time_to_yield

__all__ = [
    "RouteList",
    "all_routes",
    "count_round_trips",
    "count_unrepeated",
    "depth_first",
    "round_trips",
]

T = TypeVar("T")
State = tuple[int, int]
"""The horse's vertex, and the unvisited vertices from which the goal can still be reached."""

_MAX_SQUARES = 10_000
_BYTES_PER_STATE = 200


def depth_first(root: T, children: Callable[[T], Iterable[T]]) -> Iterator[list[T]]:
    """Yield the path to each node of a tree. Shortening it skips all below the removed nodes."""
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


class _Maze:
    """The squares as numbered vertices. The goal has its own, even if it is also the start."""

    def __init__(self, board: Board, start: Square, goal: Square | None) -> None:
        start = board.standing(start, "start")
        self.starts_on_goal = goal is not None and board.standing(goal, "goal") == start
        goal = start if goal is None else board.standing(goal, "goal")
        if board.area > _MAX_SQUARES:
            raise InputError("area_limit", rows=board.rows, cols=board.cols, limit=_MAX_SQUARES)
        self.board = board.lift(start)
        between = (square for square in self.board.free_squares() if square not in (start, goal))
        self.squares = [start, *between, goal]
        self.goal = len(self.squares) - 1
        self.ahead: list[list[int]] = [[] for _ in self.squares]
        self.behind = [0] * len(self.squares)

    def link(self) -> Work[State]:
        """Fill in `ahead`, in the order of the steps, and `behind`. Return the first state."""
        number = {square: at for at, square in enumerate(self.squares) if at}
        for at, square in enumerate(self.squares[:-1]):
            self.ahead[at] = [number[t] for t in self.board.moves(square) if t in number]
            for target in self.ahead[at]:
                self.behind[target] |= 1 << at
            if time_to_yield():
                yield None
        return 0, self.leading_to_goal(2**self.goal - 2)

    def successors(self, state: State) -> Iterator[State]:
        square, free = state
        for target in self.ahead[square]:
            if target == self.goal:
                yield target, 0
            elif free >> target & 1:
                yield target, self.leading_to_goal(free ^ 1 << target)

    def leading_to_goal(self, free: int) -> int:
        """Those of the `free` squares from which the goal can be reached, over free squares."""
        found = waiting = self.behind[self.goal] & free
        while waiting:
            lowest = waiting & -waiting
            new = self.behind[lowest.bit_length() - 1] & free & ~found
            found, waiting = found | new, waiting ^ lowest | new
        return found


class RouteList:
    """Lists the routes, or with no `goal` the round trips, in the order of backtracking.

    It never enters a square from which the goal is cut off, so the next route always comes soon.
    """

    def __init__(self, board: Board, start: Square, goal: Square | None) -> None:
        self._search = self._backtrack(_Maze(board, start, goal))

    def next_route(self) -> Work[list[Square] | None]:
        """The next route with both its ends, or None when there are no more."""
        return next_found(self._search)

    @staticmethod
    def _backtrack(maze: _Maze) -> Iterator[list[Square] | float | None]:
        if maze.starts_on_goal:
            yield maze.squares[:1]
            return
        for path in depth_first((yield from maze.link()), maze.successors):
            yield [maze.squares[at] for at, _ in path] if path[-1][0] == maze.goal else None


def count_unrepeated(board: Board, start: Square, goal: Square | None) -> Work[int]:
    """Count the routes of a `RouteList`, merging prefixes that leave the same squares usable."""
    maze = _Maze(board, start, goal)
    if maze.starts_on_goal:
        return 1
    total, layer = 0, {(yield from maze.link()): 1}
    while layer:
        after: dict[State, int] = {}
        for state, ways in layer.items():
            for each in maze.successors(state):
                after[each] = after.get(each, 0) + ways
            if maze.goal > 100 or time_to_yield():  # On a large board, even one state is slow.
                reserve((len(layer) + len(after)) * (_BYTES_PER_STATE + maze.goal // 7))
                yield None
        total, layer = total + after.pop((maze.goal, 0), 0), after
    return total


def all_routes(
    board: Board, start: Square, goal: Square, *, seconds: float | None = 60
) -> Iterator[list[Square]]:
    """Every route that repeats no square, lazily, ordered as by backtracking over `board.steps`.

    `seconds` is the deadline for each next route.

    >>> [len(route) - 1 for route in all_routes(Board(3, 3), (0, 0), (0, 1))]
    [3, 5]
    """
    routes = RouteList(board, start, board.square(goal, "goal"))
    return iter(lambda: finish(routes.next_route(), seconds), None)


def round_trips(
    board: Board, start: Square, *, seconds: float | None = 60
) -> Iterator[list[Square]]:
    """Every route that returns to `start` and repeats no other square, as `all_routes` lists them.

    >>> next(round_trips(Board(2, 3), (0, 0)))
    [(0, 0), (1, 2), (0, 0)]
    """
    routes = RouteList(board, start, None)
    return iter(lambda: finish(routes.next_route(), seconds), None)


def count_round_trips(board: Board, start: Square, *, seconds: float | None = 60) -> int:
    """How many `round_trips` there are. Beyond some 30 squares it ends in `Undecided`.

    >>> count_round_trips(Board(4, 5), (1, 1))
    4596
    """
    return finish(count_unrepeated(board, start, None), seconds)
