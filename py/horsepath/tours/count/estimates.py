"""An estimate of the number of tours, where counting is out of reach.

It counts by layers, but thins each layer to a few hundred states at random, favouring promising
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
from horsepath.tours.count.layers import BitGraph, LayerState
from horsepath.work import Work, attempt, finish, next_layer, part

_MAX_SQUARES = 256  # On more, too few runs finish for the error to mean anything
_WIDTH = 400  # states kept in a layer
_FEWEST_RUNS = 8
RUNS = 2000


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
        mean, error = _rounded(self.mean, 3), _rounded(self.error, 2)
        return Note("estimate", mean=mean, error=error, runs=self.runs)

    def __str__(self) -> str:
        return self.note.text()


def _thinned(
    layer: dict[LayerState, float], outlook: dict[int, float], random: Random
) -> dict[LayerState, float]:
    """Resamples the states so that each keeps its expected weight. The heaviest always stay."""
    if len(layer) <= _WIDTH:
        return layer
    scores = [weight * outlook[state[0]] for state, weight in layer.items()]
    share = sum(scores) / _WIDTH
    kept, reach = {}, random.random() * share
    for (state, weight), score in zip(layer.items(), scores, strict=True):
        if score >= share:
            kept[state] = weight
        elif (reach := reach + score) >= share:
            reach -= share
            kept[state] = weight * share / score
    return kept


def _run(graph: BitGraph, starts: list[int], random: Random) -> Work[float]:
    layer: dict[LayerState, float] = dict.fromkeys(map(graph.initial, starts), 1.0)
    outlook = {unvisited: graph.outlook(unvisited, start) for unvisited, start, _ in layer}
    for _ in range(graph.size - 1):
        layer = yield from next_layer(
            _thinned(layer, outlook, random), graph.successors, graph.size
        )
        outlook = {
            rest: outlook[rest | 1 << there] * graph.outlook(rest, there)
            for rest, there, _ in layer
        }
        yield None
    return sum(layer.values())


def estimate_tours_work(
    board: Board, start: Square | None, closed: bool, seconds: float, runs: int, seed: int = 0
) -> Work[Estimate]:
    if board.free_area > _MAX_SQUARES:
        raise InputError("estimate_limit", limit=_MAX_SQUARES)
    question = yield from graph_to_count(board, start, closed)
    if isinstance(question, int):
        return Estimate(question, 0, 0)
    graph, first, everywhere = question
    starts = everywhere if first is None else [first]
    terms = [(BitGraph(graph, home=0 if closed else None), 0.5 if closed and graph.two_way else 1)]
    if closed and not graph.two_way:  # A circuit that is legal both ways is met twice.
        terms.append((BitGraph(graph.both_ways_only(), home=0), -0.5))
    random, began = Random(seed), monotonic()
    results: list[float] = []

    def sample() -> Work[None]:
        while len(results) < runs:
            total, progress = 0.0, max((monotonic() - began) / (seconds or 1), len(results) / runs)
            for term, factor in terms:
                total += factor * (yield from part(_run(term, starts, random), progress))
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
    runs: int = RUNS,
    seed: int = 0,
) -> Estimate:
    """An estimate of what `count_tours` would return, from `runs` samples or `seconds` of them.

    It raises `Undecided` if too few samples reach the end of a tour to say anything.
    """
    return finish(estimate_tours_work(board, start, closed, seconds, runs, seed))
