"""Doing one job on many tasks, on every core. A process that dies loses only its own task."""

import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing, suppress
from multiprocessing import get_context
from multiprocessing.connection import wait
from typing import Any, TypeVar

from horsepath.cli import unwind_on_signals

Argument = TypeVar("Argument")
Result = TypeVar("Result")
Worker = Callable[[Iterable[Argument]], Generator[Result, None, None]]
"""Called once in each process, to yield the result of each task that is sent there."""

_POLL_SECONDS = 0.05


def results_in_order(
    job: Worker[Argument, Result], tasks: Sequence[Argument], count: int | None, if_lost: Result
) -> Generator[Result | None, None, None]:
    """Yields each task's result, and None while it waits. Closing this ends every process.

    `count` tasks are done at a time, or else one for each core.
    """
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    context, waiting = get_context("spawn"), deque(enumerate(tasks))
    processes, busy = {}, dict[Any, int]()  # by their pipes
    finished: dict[int, Result] = {}

    def start() -> Any:
        pipe, other_end = context.Pipe()
        with other_end:
            process = context.Process(target=_serve, args=(job, other_end))
            process.start()
        processes[pipe] = process
        return pipe

    try:
        for number in range(len(tasks)):
            while number not in finished:
                while waiting and len(busy) < (count or cores):
                    pipe = next((each for each in processes if each not in busy), None) or start()
                    busy[pipe], task = waiting.popleft()
                    with suppress(OSError):  # If it has died, that shows when its pipe is read.
                        pipe.send(task)
                yield None
                for pipe in busy.keys() & wait(busy, _POLL_SECONDS):
                    place = busy.pop(pipe)
                    try:
                        finished[place] = pipe.recv()
                    except (EOFError, OSError):
                        finished[place] = if_lost
                        processes.pop(pipe).join()
            yield finished.pop(number)
    finally:
        for process in processes.values():
            process.terminate()
        for pipe, process in processes.items():
            pipe.close()
            process.join()


def _serve(job: Worker[Any, Any], pipe: Any) -> None:
    """Does the tasks that arrive. A signal unwinds the stack, which ends a running program."""
    unwind_on_signals("SIGINT")
    with closing(job(iter(pipe.recv, None))) as results, suppress(EOFError, ConnectionError):
        for result in results:
            pipe.send(result)
