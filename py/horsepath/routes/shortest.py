"""The fewest moves, one route that takes them, and the map of them all."""

from collections.abc import Callable, Iterator, Sequence

from horsepath.board import MAX_SQUARES, Board, Square
from horsepath.errors import InputError
from horsepath.path import Path
from horsepath.routes.formula import knight_route, ruler, sliced_map
from horsepath.routes.maps import DistanceMap
from horsepath.routes.search import searched_map
from horsepath.work import Work, finish, time_to_yield

__all__ = [
    "Survey",
    "distance",
    "distance_map",
    "distance_map_work",
    "require_route_length",
    "route",
    "survey_of",
]

_MAX_LISTED = 100_000  # A route of more moves stays a compact `Path`.


def require_route_length(moves: int) -> None:
    """Refuse a route that is too long to be held."""
    if moves >= MAX_SQUARES:
        raise InputError("route_limit", squares=moves + 1, limit=MAX_SQUARES)


class Survey:
    """The distances from `start`, as far as they are needed to follow or count routes to `goal`.

    `depth(row, col)` is one such distance. `other_goals` are just as near, and count too.
    """

    def __init__(
        self,
        board: Board,
        start: Square,
        goal: Square,
        depth: Callable[[int, int], int | None],
        other_goals: Sequence[Square] = (),
    ) -> None:
        self.board, self.start, self.goal = board, start, goal
        self.goals = goal, *other_goals
        self.depth = depth
        self.distance = depth(*goal)

    def steps_into(self, square: Square, depth: int) -> Iterator[tuple[int, Square]]:
        """The last moves of the shortest routes to `square`, as (step number, source)."""
        board, pieces = self.board, self.board.pieces
        for code, step in enumerate(board.steps):
            source = row, col = square[0] - step[0], square[1] - step[1]
            on_board = 0 <= row < board.rows and 0 <= col < board.cols
            on_route = on_board and self.depth(row, col) == depth - 1
            if on_route and not (pieces and (source in pieces or board.blocker(source, step))):
                yield code, source

    def route(self, most: int | None = None) -> Work[Sequence[Square] | None]:
        """One shortest route, or just its first `most` moves."""
        if self.distance is None:
            return None
        length = self.distance if most is None else min(most, self.distance)
        require_route_length(length)
        if self.board.is_plain:
            path = knight_route(self.board, self.start, self.goal, length)
        else:
            moves, square = bytearray(), self.goal
            for depth in range(self.distance, 0, -1):
                code, square = next(self.steps_into(square, depth))
                moves.append(code)
                if time_to_yield():
                    yield None
            path = Path(self.start, self.board.steps, bytes(moves[::-1][:length]))
        return list(path) if length < _MAX_LISTED else path


def survey_of(board: Board, start: Square, goal: Square) -> Work[Survey]:
    """Validate both ends, and find the distances by formula or by search."""
    start, goal = board.standing(start, "start"), board.standing(goal, "goal")
    board = board.lift(start)
    if board.is_plain:
        measure = ruler(board.rows, board.cols)
        return Survey(board, start, goal, lambda row, col: measure(*start, row, col))
    board.require_searchable()
    cells = yield from searched_map(board, start, goal)
    return Survey(board, start, goal, DistanceMap(board, start, cells).at)


def distance_map_work(board: Board, start: Square) -> Work[DistanceMap]:
    start = board.standing(start, "start")
    board.require_searchable()
    board = board.lift(start)
    by_formula = board.is_plain and min(board.rows, board.cols) >= 3
    cells = yield from (sliced_map if by_formula else searched_map)(board, start)
    return DistanceMap(board, start, cells)


def distance(board: Board, start: Square, goal: Square) -> int | None:
    """The fewest moves from `start` to `goal`, or None if there is no route.

    Constant time for the knight on an empty board; otherwise a breadth-first search.

    >>> distance(Board.xiangqi(), (0, 0), (9, 8))
    7
    """
    return finish(survey_of(board, start, goal)).distance


def route(board: Board, start: Square, goal: Square) -> Sequence[Square] | None:
    """One shortest route with both its ends, or None if there is none.

    >>> route(Board.chess(), (0, 0), (2, 4))
    [(0, 0), (1, 2), (2, 4)]
    """
    return finish(finish(survey_of(board, start, goal)).route())


def distance_map(board: Board, start: Square) -> DistanceMap:
    """The fewest moves from `start` to every square, in time linear in the board.

    >>> list(distance_map(Board(3, 3), (0, 0)))
    [[0, 3, 2], [3, None, 1], [2, 1, 4]]
    """
    return finish(distance_map_work(board, start))
