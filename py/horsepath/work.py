"""Long work as a generator, and running it to its end or its deadline.

Work yields at least every 20 ms, and returns its result. It yields the fraction that is done, or
None when it cannot tell. Its caller checks the clock, draws progress, or drops it to cancel, so no
solver needs to know about any of those.

The generator behind a public function `f` is named `f_work`.
"""

import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from itertools import cycle, islice
from time import monotonic
from typing import Generic, TypeVar

from horsepath.errors import InputError, Undecided

T = TypeVar("T")
R = TypeVar("R")
Weight = TypeVar("Weight", int, float)
Work = Generator[float | None, None, T]
Search = Iterator[T | float | None]
"""Yields each result that it finds, and between them its progress."""

MEMORY = (256 if sys.platform == "emscripten" else 1024) * 2**20
"""The bytes that one piece of work may hold. In a browser, memory never shrinks again."""

time_to_yield: Callable[[], bool] = cycle([False] * 126 + [True]).__next__
"""For a tight loop: `if time_to_yield(): yield`. It is true once in 127 calls.

All loops share one counter, which is cheaper than reading the clock. Its period is a prime, so
that an inner loop cannot get every True and leave none for the outer one.
"""


class _Iteration(Generic[T]):
    """Lets a `for` loop drive work, and keeps the result, which the loop would discard."""

    result: T

    def __init__(self, work: Work[T]) -> None:
        self.work = work

    def __iter__(self) -> Iterator[float | None]:
        self.result = yield from self.work


def done(result: T) -> Work[T]:
    """Wraps a ready `result` as work."""
    yield from ()
    return result


def within(work: Work[T], seconds: float | None) -> Work[T]:
    """Runs `work`, but raises `Undecided` once `seconds` have passed."""
    if seconds is None:
        return (yield from work)
    is_number = hasattr(seconds, "__float__") and not hasattr(seconds, "__len__")  # NumPy's too
    if isinstance(seconds, bool) or not is_number or not seconds >= 0:
        raise InputError("bad_seconds", value=repr(seconds))
    run, deadline = _Iteration(work), monotonic() + float(seconds)
    with closing(work):
        for progress in run:
            if monotonic() >= deadline:
                raise Undecided("out_of_time", seconds=seconds)
            yield progress
    return run.result


def attempt(work: Work[T], seconds: float | None) -> Work[T | None]:
    """Runs optional `work` for up to `seconds`, and returns None if it stays undecided."""
    try:
        return (yield from within(work, seconds))
    except Undecided:
        return None


def attempt_steps(work: Work[T], steps: int) -> Work[T | None]:
    """Like `attempt`, but limited to a number of yields, so that machine load does not matter."""
    run = _Iteration(work)
    with closing(work), suppress(Undecided):
        yield from islice(run, steps)
    return getattr(run, "result", None)


def part(work: Work[T], progress: float | None) -> Work[T]:
    """Runs `work` as one step of a larger task, and reports `progress` in place of its own."""
    for _ in (run := _Iteration(work)):
        yield progress
    return run.result


def cached(cache: dict[object, T], key: object, work: Work[T], size: int = 1) -> Work[T]:
    """Runs `work` unless `cache` has its result under `key`. The last `size` results are kept."""
    if key not in cache:
        while len(cache) >= size:  # Free the memory before the work needs it.
            del cache[next(iter(cache))]
        cache[key] = yield from work
    return cache[key]


def map_work(function: Callable[[T], R], items: Iterable[T]) -> Work[list[R]]:
    """Calls `function` on each item, and returns the results."""
    results = []
    for item in items:
        results.append(function(item))
        if time_to_yield():
            yield None
    return results


def next_layer(
    layer: dict[T, Weight], successors: Callable[[T], Iterable[T]], bits: int = 0
) -> Work[dict[T, Weight]]:
    """Returns the successors of a layer of states, each with the total weight that leads to it.

    A state holds a set of so many `bits`. With very many, even one state is slow.
    """
    after: dict[T, Weight] = {}
    is_slow = bits > 256
    for state, weight in layer.items():
        for each in successors(state):
            after[each] = after.get(each, 0) + weight
        if is_slow or time_to_yield():
            reserve((len(layer) + len(after)) * (200 + bits // 3 + sys.getsizeof(weight)))
            yield None
    return after


def next_found(search: Search[T]) -> Work[T | None]:
    """Returns the next result, or None at the end. If this is cancelled, no result is lost."""
    for found in search:
        if not isinstance(found, int | float | None):
            return found
        yield None
    return None


def each_found(search: Search[T], seconds: float | None) -> Iterator[T]:
    """Returns the results of `search`, each of which may take `seconds` to find."""
    return iter(lambda: finish(next_found(search), seconds), None)


def finish(
    work: Work[T], seconds: float | None = None, watch: Callable[[float | None], None] | None = None
) -> T:
    """Runs `work` to its result, telling `watch` of its progress."""
    for progress in (run := _Iteration(within(work, seconds))):
        if watch:
            watch(progress)
    return run.result


def reserve(size: int) -> None:
    """Raises `Undecided` unless `size` bytes fit, with a quarter left for the interpreter."""
    if size > MEMORY * 3 // 4:
        raise Undecided("out_of_memory", megabytes=MEMORY >> 20)
