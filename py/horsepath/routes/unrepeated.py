"""Routes of any length that repeat no square, and round trips: listed, and counted.

A round trip leaves its start and ends there. Out and straight back is one, and each direction
counts. A set of squares is held as the bits of one number.
"""

from collections.abc import Iterator

from horsepath.board import Board, Square
from horsepath.errors import InputError
from horsepath.work import Work, finish, reserve, time_to_yield

__all__ = [
    "RouteList",
    "all_routes",
    "count_round_trips",
    "count_unrepeated",
    "round_trips",
]

_MOST_SQUARES = 10_000
_BYTES_A_STATE = 200


class _Maze:
    """The squares as numbered vertices. The goal has its own, even if it is also the start."""

    def __init__(self, board: Board, start: Square, goal: Square | None) -> None:
        start = board.standing(start, "start")
        self.is_there = goal is not None and board.standing(goal, "goal") == start
        goal = start if goal is None else board.standing(goal, "goal")
        if board.area > _MOST_SQUARES:
            raise InputError("area_limit", rows=board.rows, cols=board.cols, limit=_MOST_SQUARES)
        self.board = board.lift(start)
        between = (square for square in self.board.free_squares() if square not in (start, goal))
        self.squares = [start, *between, goal]
        self.goal = len(self.squares) - 1
        self.ahead: list[list[int]] = []
        self.behind = [0] * len(self.squares)
        self.free = 2**self.goal - 2

    def link(self) -> Work[None]:
        """Fill in `ahead`, in the order of the steps, and `behind`."""
        number = {square: at for at, square in enumerate(self.squares) if at}
        for at, square in enumerate(self.squares[:-1]):
            self.ahead.append([number[t] for t in self.board.moves(square) if t in number])
            for target in self.ahead[-1]:
                self.behind[target] |= 1 << at
            if time_to_yield():
                yield None

    def leading_to_goal(self, free: int) -> int:
        """Those of the `free` squares from which the goal can be reached, over free squares."""
        found = waiting = self.behind[self.goal] & free
        while waiting:
            lowest = waiting & -waiting
            new = self.behind[lowest.bit_length() - 1] & free & ~found
            found, waiting = found | new, waiting ^ lowest | new
        return found


class RouteList:
    """Hands out the routes, or with no `goal` the round trips, in the order of backtracking.

    It never enters a square from which the goal is cut off, so the next one always comes soon.
    """

    def __init__(self, board: Board, start: Square, goal: Square | None) -> None:
        self._search = self._backtrack(_Maze(board, start, goal))

    def next_route(self) -> Work[list[Square] | None]:
        """The next route with both its ends, or None when there are no more."""
        for found in self._search:
            if isinstance(found, list):
                return found
            yield None
        return None

    @staticmethod
    def _backtrack(maze: _Maze) -> Iterator[list[Square] | float | None]:
        if maze.is_there:
            yield maze.squares[:1]
            return
        yield from maze.link()
        stack = [(0, maze.leading_to_goal(maze.free), iter(maze.ahead[0]))]
        while stack:
            _, free, onward = stack[-1]
            target = next(onward, None)
            if target is None:
                stack.pop()
            elif target == maze.goal:
                yield [*(maze.squares[frame[0]] for frame in stack), maze.squares[-1]]
            elif free >> target & 1:
                left = maze.leading_to_goal(free ^ 1 << target)
                stack.append((target, left, iter(maze.ahead[target])))
                yield None


def count_unrepeated(board: Board, start: Square, goal: Square | None) -> Work[int]:
    """Count the routes of a `RouteList`, merging prefixes that leave the same squares usable."""
    maze = _Maze(board, start, goal)
    if maze.is_there:
        return 1
    yield from maze.link()
    total, layer = 0, {(0, maze.leading_to_goal(maze.free)): 1}
    while layer:
        after: dict[tuple[int, int], int] = {}
        for (square, free), ways in layer.items():
            for target in maze.ahead[square]:
                if target == maze.goal:
                    total += ways
                elif free >> target & 1:
                    state = target, maze.leading_to_goal(free ^ 1 << target)
                    after[state] = after.get(state, 0) + ways
            if maze.goal > 100 or time_to_yield():
                reserve((len(layer) + len(after)) * (_BYTES_A_STATE + maze.goal // 7))
                yield None
        layer = after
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
