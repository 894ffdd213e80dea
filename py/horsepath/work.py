"""Long work as a generator, and running one to its end or its deadline.

A piece of work yields at least every 20 ms, and returns its result. What it yields is the
fraction that is done, or None when it cannot tell. Whoever drives it looks at the clock, draws
progress, or drops it to cancel, so no solver needs to know about any of those.

The work behind a function `f` is `f_work`. Work with no such twin is named as any function is.
"""

import sys
from collections.abc import Callable, Generator
from itertools import cycle
from time import monotonic
from typing import TypeVar

from horsepath.errors import InputError, Undecided

__all__ = [
    "MEMORY",
    "Work",
    "attempt",
    "attempt_steps",
    "done",
    "finish",
    "part",
    "reserve",
    "time_to_yield",
    "within",
]

T = TypeVar("T")
Work = Generator[float | None, None, T]

MEMORY = (256 if sys.platform == "emscripten" else 1024) * 2**20
"""The bytes that one piece of work may hold. In a browser, memory never shrinks again."""

time_to_yield: Callable[[], bool] = cycle([False] * 126 + [True]).__next__
"""For a loop of short turns: `if time_to_yield(): yield`. It is true once in 127 turns.

All loops share one count, which costs less than a look at the clock. Its period is a prime, so
that a loop inside another cannot take all the turns.
"""


def done(result: T) -> Work[T]:
    """Wrap a ready `result` as work."""
    yield from ()
    return result


def within(work: Work[T], seconds: float | None) -> Work[T]:
    """Run `work`, but raise `Undecided` once `seconds` have passed."""
    if seconds is None:
        return (yield from work)
    is_number = hasattr(seconds, "__float__") and not hasattr(seconds, "__len__")  # NumPy's too
    if isinstance(seconds, bool) or not is_number or not seconds >= 0:
        raise InputError("bad_seconds", value=repr(seconds))
    deadline = monotonic() + float(seconds)
    try:
        while True:
            progress = next(work)
            if monotonic() >= deadline:
                raise Undecided("out_of_time", seconds=seconds)
            yield progress
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        work.close()


def attempt(work: Work[T], seconds: float | None) -> Work[T | None]:
    """Run optional `work` for up to `seconds`, and return None if it stays undecided."""
    try:
        return (yield from within(work, seconds))
    except Undecided:
        return None


def attempt_steps(work: Work[T], steps: int) -> Work[T | None]:
    """Like `attempt`, but bounded by a number of yields, which no load on the machine changes."""
    try:
        for _ in range(steps):
            yield next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
    except Undecided:
        return None
    finally:
        work.close()
    return None


def part(work: Work[T], progress: float | None) -> Work[T]:
    """Run `work` as one step of a larger task, and report `progress` in place of its own."""
    try:
        while True:
            next(work)
            yield progress
    except StopIteration as stop:
        result: T = stop.value
        return result


def finish(
    work: Work[T],
    seconds: float | None = None,
    watch: Callable[[float | None], None] | None = None,
) -> T:
    """Run `work` to its result, telling `watch` of its progress."""
    work = within(work, seconds)
    try:
        while True:
            progress = next(work)
            if watch:
                watch(progress)
    except StopIteration as stop:
        result: T = stop.value
        return result


def reserve(size: int) -> None:
    """Give up unless `size` bytes fit, with a quarter left for the interpreter and for slack."""
    if size > MEMORY * 3 // 4:
        raise Undecided("out_of_memory", megabytes=MEMORY >> 20)
