"""All the shortest routes: counted exactly, listed lazily, and any one found by its number."""

from collections.abc import Iterator

from horsepath.board import Board, Square
from horsepath.routes.shortest import Survey, require_route_length, survey_of
from horsepath.work import MEMORY, Work, finish, reserve, time_to_yield

__all__ = ["ShortestRoutes", "count_routes", "routes_of", "shortest_routes"]

Layer = dict[Square, int]
"""The squares at one depth of the shortest routes, with the number of ways on to the goal."""

_BYTES_PER_ENTRY = 200


def _bytes_of(layer: Layer) -> int:
    return len(layer) * (_BYTES_PER_ENTRY + max(layer.values()).bit_length() // 7)


class ShortestRoutes:
    """The shortest routes in the order of the board's steps. `routes[k]` is the k-th, from 0.

    There is no `len()`, since `count` soon passes what that can return.
    """

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.count = 0
        self._kept: dict[int, Layer] = {}

    def _layer_before(self, layer: Layer, depth: int) -> Work[Layer]:
        before: Layer = {}
        for square, ways in layer.items():
            for _, source in self.survey.steps_into(square, depth):
                before[source] = before.get(source, 0) + ways
            if time_to_yield():
                yield None
        return before

    def _count(self, budget: int) -> Work[None]:
        """Count back from the goal, keeping every layer, or every 2nd, 4th ... that fits."""
        length = self.survey.distance
        if length is None:
            return
        require_route_length(length)
        layer, spacing, held = dict.fromkeys(self.survey.goals, 1), 1, 0
        for depth in range(length, 0, -1):
            reserve(3 * _bytes_of(layer) + held)
            if budget and (length - depth) % spacing == 0:
                self._kept[depth] = layer
                held += _bytes_of(layer)
                if held > budget:
                    spacing *= 2
                    self._kept = dict(list(self._kept.items())[::2])
                    held = sum(map(_bytes_of, self._kept.values()))
            layer = yield from self._layer_before(layer, depth)
            yield 1 - depth / length
        self.count = layer[self.survey.start]

    def nth_work(self, number: int) -> Work[list[Square]]:
        """`routes[number]` as work: each move skips the routes that take an earlier step."""
        if not 0 <= number < self.count:
            raise IndexError("there are not that many routes")
        route = [self.survey.start]
        for kept in sorted(self._kept):
            layers = [self._kept[kept]]
            for depth in range(kept, len(route), -1):
                layers.append((yield from self._layer_before(layers[-1], depth)))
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
    """The shortest routes of a survey. With `count_only`, just two layers are ever held."""
    routes = ShortestRoutes(survey)
    yield from routes._count(0 if count_only else MEMORY // 8)
    return routes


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
