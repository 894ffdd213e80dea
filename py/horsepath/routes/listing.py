"""All the shortest routes: counted exactly, listed lazily, and any one found by its number."""

from collections.abc import Iterator
from functools import partial

from horsepath.board import Board, Square
from horsepath.routes.shortest import Survey, require_route_length, survey_of
from horsepath.work import MEMORY, Work, finish, next_layer, reserve

Layer = dict[Square, int]
"""The squares at one depth of the shortest routes, with the number of ways on to the goal."""

_BYTES_PER_ENTRY = 200


def _bytes_of(layer: Layer) -> int:
    return len(layer) * (_BYTES_PER_ENTRY + max(layer.values()).bit_length() // 7)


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


def routes_of(survey: Survey, *, count_only: bool = False) -> Work[ShortestRoutes]:
    """Count back from the goal, and keep every layer, or every 2nd, 4th ... if not all fit.

    With `count_only` none is kept, so the routes cannot be listed.
    """
    if (length := survey.distance) is None:
        return ShortestRoutes(survey, 0, {})
    require_route_length(length)
    layer, kept, spacing, held = dict.fromkeys(survey.goals, 1), {}, 1, 0
    for depth in range(length, 0, -1):
        reserve(3 * _bytes_of(layer) + held)
        if not count_only and (length - depth) % spacing == 0:
            kept[depth] = layer
            held += _bytes_of(layer)
            if held > MEMORY // 8:
                kept, spacing = dict(list(kept.items())[::2]), 2 * spacing
                held = sum(map(_bytes_of, kept.values()))
        layer = yield from next_layer(layer, partial(survey.sources, depth))
        yield 1 - depth / length
    return ShortestRoutes(survey, layer[survey.start], kept)


def _routes(board: Board, start: Square, goal: Square, count_only: bool) -> Work[ShortestRoutes]:
    survey = yield from survey_of(board, start, goal)
    return (yield from routes_of(survey, count_only=count_only))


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
