"""The fewest moves, to one square or to all, and the routes that take them."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from horsepath.board import MAX_SQUARES, Board, Square
from horsepath.errors import InputError
from horsepath.path import Path, rows_of
from horsepath.routes.formula import knight_route, ruler, sliced_map
from horsepath.routes.search import UNREACHABLE, searched_map
from horsepath.work import MEMORY, Work, attempt, finish, next_layer, reserve, time_to_yield

Depth = Callable[[int, int], int | None]
"""The distance from the start to a row and a column."""
Layer = dict[Square, int]
"""The squares at one depth of the shortest routes, with the number of ways on to the goal."""

_MAX_LISTED = 100_000  # A route of more moves stays a compact `Path`.
_BYTES_PER_ENTRY = 200  # of a layer
_SECONDS_TO_COUNT = 2  # for a count that was not asked for


def require_route_length(moves: int) -> None:
    """Refuses a route that is too long to be held."""
    if moves >= MAX_SQUARES:
        raise InputError("route_limit", squares=moves + 1, limit=MAX_SQUARES)


class DistanceMap:
    """`m[row, col]` is the fewest moves from `start`, or None where there is no route.

    `cells` is the one flat buffer behind it, row after row, with -1 for no route.
    """

    def __init__(self, board: Board, start: Square, cells: array[int]) -> None:
        self.board = board
        self.start = start
        self.cells = cells

    def __getitem__(self, square: Square) -> int | None:
        return self.at(*self.board.square(square))

    def at(self, row: int, col: int) -> int | None:
        """`self[row, col]` for a square that is known to be on the board."""
        moves = self.cells[row * self.board.cols + col]
        return None if moves == UNREACHABLE else moves

    def __iter__(self) -> Iterator[list[int | None]]:
        """The rows, from row 0."""
        return rows_of(self.cells, self.board.cols)

    def farthest(self, limit: int = MAX_SQUARES) -> tuple[int, list[Square]]:
        """The greatest distance, and up to `limit` squares that lie at it, row by row."""
        most, squares, at = max(self.cells), [], -1
        for _ in range(min(self.cells.count(most), limit)):
            at = self.cells.index(most, at + 1)
            squares.append(divmod(at, self.board.cols))
        return most, squares

    def reachable(self) -> int:
        """How many squares can be reached, the start aside."""
        return len(self.cells) - self.cells.count(UNREACHABLE) - 1

    def unreachable(self) -> int:
        """How many squares cannot be reached, holes aside."""
        return self.cells.count(UNREACHABLE) - len(self.board.holes)

    def __repr__(self) -> str:
        return f"<DistanceMap {self.board.rows}×{self.board.cols} from {self.start}>"


def _bytes_of(layer: Layer) -> int:
    return len(layer) * (_BYTES_PER_ENTRY + max(layer.values()).bit_length() // 7)


class Survey:
    """The distances from `start`, as far as the routes to `goals` need. Those are equally near."""

    def __init__(self, board: Board, start: Square, goals: Sequence[Square], depth: Depth) -> None:
        self.board, self.start, self.goals, self.depth = board, start, goals, depth
        self.distance = depth(*goals[0])

    def sources(self, depth: int, square: Square) -> Iterator[Square]:
        """Yields the squares before `square`, which is at `depth`, on its shortest routes."""
        board, pieces = self.board, self.board.pieces
        for step in board.steps:
            source = row, col = square[0] - step[0], square[1] - step[1]
            on_board = 0 <= row < board.rows and 0 <= col < board.cols
            on_route = on_board and self.depth(row, col) == depth - 1
            if on_route and not (pieces and (source in pieces or board.blocker(source, step))):
                yield source

    def route(self, most: int | None = None) -> Work[Sequence[Square] | None]:
        """One shortest route, or just its first `most` moves."""
        if self.distance is None:
            return None
        length = self.distance if most is None else min(most, self.distance)
        require_route_length(length)
        if self.board.is_plain:
            path = knight_route(self.board, self.start, self.goals[0], length)
        else:
            moves, square = bytearray(), self.goals[0]
            for depth in range(self.distance, 0, -1):
                (row, col), square = square, next(self.sources(depth, square))
                moves.append(self.board.steps.index((row - square[0], col - square[1])))
                if time_to_yield():
                    yield None
            path = Path(self.start, self.board.steps, bytes(moves[::-1][:length]))
        return list(path) if length < _MAX_LISTED else path

    def routes(self, *, count_only: bool = False) -> Work[ShortestRoutes]:
        """Counts back from the goal, and keeps every layer, or every 2nd, 4th ... if not all fit.

        With `count_only` none is kept, so the routes cannot be listed.
        """
        if (length := self.distance) is None:
            return ShortestRoutes(self, 0, {})
        require_route_length(length)
        layer, kept, spacing, held = dict.fromkeys(self.goals, 1), {}, 1, 0
        for depth in range(length, 0, -1):
            reserve(3 * _bytes_of(layer) + held)
            if not count_only and (length - depth) % spacing == 0:
                kept[depth] = layer
                held += _bytes_of(layer)
                if held > MEMORY // 8:
                    kept, spacing = dict(list(kept.items())[::2]), 2 * spacing
                    held = sum(map(_bytes_of, kept.values()))
            layer = yield from next_layer(layer, partial(self.sources, depth))
            yield 1 - depth / length
        return ShortestRoutes(self, layer[self.start], kept)

    def quick_count(self) -> Work[int | None]:
        """How many shortest routes there are, or None if counting them takes long."""
        routes = yield from attempt(self.routes(count_only=True), _SECONDS_TO_COUNT)
        return routes.count if routes else None


class ShortestRoutes:
    """The shortest routes in the order of the board's steps. `routes[k]` is the k-th, from 0.

    There is no `len()`, since `count` soon passes what that can return.
    """

    def __init__(self, survey: Survey, count: int, kept: dict[int, Layer]) -> None:
        self.survey, self.count, self._kept = survey, count, kept

    def nth_work(self, number: int) -> Work[list[Square]]:
        """`routes[number]` as work: each move skips the routes that take an earlier step."""
        if not 0 <= number < self.count:
            raise IndexError("there are not that many routes")
        route = [self.survey.start]
        for kept in sorted(self._kept):
            layers = [self._kept[kept]]
            for depth in range(kept, len(route), -1):
                layers.append(
                    (yield from next_layer(layers[-1], partial(self.survey.sources, depth)))
                )
                yield None
            for layer in reversed(layers):
                for target in self.survey.board.moves(route[-1]):
                    if number < layer.get(target, 0):
                        route.append(target)
                        break
                    number -= layer.get(target, 0)
            yield None
        return route

    def __getitem__(self, number: int) -> list[Square]:
        return finish(self.nth_work(number + self.count if number < 0 else number))

    def __iter__(self) -> Iterator[list[Square]]:
        return map(self.__getitem__, range(self.count))


def survey_of(board: Board, start: Square, goal: Square) -> Work[Survey]:
    """Validates both ends, and finds the distances by formula or by search."""
    start, goal = board.standing(start, "start"), board.standing(goal, "goal")
    board = board.lift(start)
    if board.is_plain:
        measure = ruler(board.rows, board.cols)
        return Survey(board, start, [goal], partial(measure, *start))
    board.require_searchable()
    cells = yield from searched_map(board, start, goal)
    return Survey(board, start, [goal], DistanceMap(board, start, cells).at)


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


def _routes(board: Board, start: Square, goal: Square, count_only: bool) -> Work[ShortestRoutes]:
    survey = yield from survey_of(board, start, goal)
    return (yield from survey.routes(count_only=count_only))


def shortest_routes(
    board: Board, start: Square, goal: Square, *, seconds: float | None = 60
) -> ShortestRoutes:
    """Every shortest route, made only when it is asked for.

    >>> routes = shortest_routes(Board.xiangqi(), (2, 2), (5, 2))
    >>> routes.count, routes[0]
    (6, [(2, 2), (1, 4), (3, 3), (5, 2)])
    """
    return finish(_routes(board, start, goal, count_only=False), seconds)


def count_routes(board: Board, start: Square, goal: Square, *, seconds: float | None = 60) -> int:
    """How many shortest routes there are. It visits only the squares that lie on one.

    >>> count_routes(Board.chess(), (0, 0), (7, 7))
    108
    """
    return finish(_routes(board, start, goal, count_only=True), seconds).count
