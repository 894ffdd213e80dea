"""An estimate of the number of tours, where counting is out of reach.

It counts by layers, but thins each layer to a few hundred futures at random, favouring promising
ones, and raises the survivors' weights to make up for the rest. One such run is right on average,
so the mean of many independent runs is the estimate, and their spread gives its standard error.
"""

from math import sqrt
from random import Random
from time import monotonic
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note, Undecided
from horsepath.tours.count.exact import graph_to_count
from horsepath.tours.count.layers import Future, Moves
from horsepath.work import Work, attempt, finish, part

__all__ = ["Estimate", "estimate_tours", "estimate_tours_work"]

MAX_ESTIMATED = 256  # squares; beyond, too few runs come through for the error to mean anything
_WIDTH = 400
_FEWEST_RUNS = 8


def _rounded(value: float, digits: int) -> str:
    if value < 10**9:
        return f"{float(f'{value:.{digits}g}'):,.0f}" if value >= 100 else f"{value:.{digits}g}"
    mantissa, _, exponent = f"{value:.{digits - 1}e}".partition("e+")
    return f"{mantissa}×10^{int(exponent)}"


class Estimate(NamedTuple):
    """About `mean` tours, give or take `error` (one standard error). Never an exact count."""

    mean: float
    error: float
    runs: int

    @property
    def note(self) -> Note:
        """The estimate in words, which always say that it is one."""
        return Note(
            "estimate", mean=_rounded(self.mean, 3), error=_rounded(self.error, 2), runs=self.runs
        )

    def __str__(self) -> str:
        return self.note.text()


def _thinned(
    layer: dict[Future, float], promise: dict[int, float], random: Random
) -> dict[Future, float]:
    """Resample the states so that each keeps its expected weight. The heaviest always stay."""
    if len(layer) <= _WIDTH:
        return layer
    worths = [weight * promise[future[0]] for future, weight in layer.items()]
    share = sum(worths) / _WIDTH
    kept, reach = {}, random.random() * share
    for (future, weight), worth in zip(layer.items(), worths, strict=True):
        if worth >= share:
            kept[future] = weight
        elif (reach := reach + worth) >= share:
            reach -= share
            kept[future] = weight * share / worth
    return kept


def _run(moves: Moves, starts: list[int], random: Random) -> Work[float]:
    layer: dict[Future, float] = dict.fromkeys(map(moves.opening, starts), 1.0)
    promise = {unvisited: moves.promise(unvisited, start) for unvisited, start, _ in layer}
    for _ in range(moves.size - 1):
        layer = yield from moves.spread(_thinned(layer, promise, random), 0)
        promise = {
            rest: promise[rest | 1 << there] * moves.promise(rest, there)
            for rest, there, _ in layer
        }
        yield None
    return sum(layer.values())


def estimate_tours_work(
    board: Board,
    start: Square | None = None,
    *,
    closed: bool = False,
    seconds: float = 10,
    runs: int = 2000,
    seed: int = 0,
) -> Work[Estimate]:
    """`estimate_tours` as work."""
    if board.free_area > MAX_ESTIMATED:
        raise InputError("estimate_limit", limit=MAX_ESTIMATED)
    question = yield from graph_to_count(board, start, closed)
    if isinstance(question, int):
        return Estimate(question, 0, 0)
    graph, first = question
    if closed:
        # A circuit that is legal both ways is met twice, so half of those are taken off.
        terms = [(Moves(graph, home=0), 0.5 if graph.two_way else 1.0)]
        terms += [] if graph.two_way else [(Moves(graph.both_ways_only(), home=0), -0.5)]
        starts = [0]
    else:
        terms = [(Moves(graph), 1.0)]
        starts = list(range(len(graph))) if first is None else [first]
    random, began = Random(seed), monotonic()
    results: list[float] = []

    def sample() -> Work[None]:
        while len(results) < runs:
            total, progress = 0.0, max((monotonic() - began) / (seconds or 1), len(results) / runs)
            for moves, factor in terms:
                total += factor * (yield from part(_run(moves, starts, random), progress))
            results.append(total)

    yield from attempt(sample(), seconds)
    if sum(result > 0 for result in results) < _FEWEST_RUNS:
        raise Undecided("no_estimate", seconds=seconds)
    mean = sum(results) / len(results)
    variance = sum((result / mean - 1) ** 2 for result in results) / (len(results) - 1)
    return Estimate(mean, abs(mean) * sqrt(variance / len(results)), len(results))


def estimate_tours(
    board: Board,
    start: Square | None = None,
    *,
    closed: bool = False,
    seconds: float = 10,
    runs: int = 2000,
    seed: int = 0,
) -> Estimate:
    """An estimate of what `count_tours` would return, from `runs` samples or `seconds` of them.

    It raises `Undecided` if too few samples reach the end of a tour to say anything.
    """
    return finish(
        estimate_tours_work(board, start, closed=closed, seconds=seconds, runs=runs, seed=seed)
    )
