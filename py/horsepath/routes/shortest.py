"""The fewest moves, one route that takes them, and the map of them all."""

from collections.abc import Callable, Iterator, Sequence

from horsepath.board import MAX_SQUARES, Board, Square
from horsepath.errors import InputError
from horsepath.path import Path
from horsepath.routes.formula import knight_route, ruler, sliced_map
from horsepath.routes.maps import UNREACHABLE, DistanceMap
from horsepath.routes.search import searched_map
from horsepath.work import Work, finish, time_to_yield

__all__ = ["Survey", "distance", "distance_map", "distance_map_work", "route", "survey_of"]

_LONGEST_LIST = 100_000


class Survey:
    """What is known of the way from `start` to `goal`: enough to follow or count the routes.

    `rivals` are further goals that are just as near, whose routes count too.
    """

    def __init__(
        self,
        board: Board,
        start: Square,
        goal: Square,
        depth: Callable[[int, int], int | None],
        rivals: Sequence[Square] = (),
    ) -> None:
        self.board, self.start, self.goal = board, start, goal
        self.goals = goal, *rivals
        self.depth = depth
        self.distance = depth(*goal)

    def steps_into(self, square: Square, depth: int) -> Iterator[tuple[int, Square]]:
        """The last moves of the shortest routes to `square`, as (step number, source)."""
        board = self.board
        for code, step in enumerate(board.steps):
            source = row, col = square[0] - step[0], square[1] - step[1]
            on_board = 0 <= row < board.rows and 0 <= col < board.cols
            on_route = on_board and self.depth(row, col) == depth - 1
            if on_route and (not board.pieces or board.target(source, step)):
                yield code, source

    def route(self, most: int | None = None) -> Work[Sequence[Square] | None]:
        """One shortest route, or just its first `most` moves."""
        if self.distance is None:
            return None
        length = self.distance if most is None else min(most, self.distance)
        if length >= MAX_SQUARES:
            raise InputError("route_limit", squares=length + 1, limit=MAX_SQUARES)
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
        return list(path) if length < _LONGEST_LIST else path


def survey_of(board: Board, start: Square, goal: Square) -> Work[Survey]:
    """Check the question, and answer it by formula or by search."""
    start, goal = board.standing(start, "start"), board.standing(goal, "goal")
    board = board.lift(start)
    if board.is_plain:
        measure = ruler(board.rows, board.cols)
        return Survey(board, start, goal, lambda row, col: measure(*start, row, col))
    board.require_searchable()
    cells, cols = (yield from searched_map(board, start, goal)), board.cols

    def depth(row: int, col: int) -> int | None:
        moves = cells[row * cols + col]
        return None if moves == UNREACHABLE else moves

    return Survey(board, start, goal, depth)


def distance_map_work(board: Board, start: Square) -> Work[DistanceMap]:
    """`distance_map` as work."""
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
