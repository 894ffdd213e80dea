"""All that the page may call: "moves.route" is the function `route` of the module `moves`.

Each function takes the page's state as strings. It returns data that `wire` can send, or `Work`
that returns such data. Its return annotation becomes a type for tsc. The worker runs a `Job` in
slices and reads its messages in between, which is how the page cancels.
"""

import json
from importlib import import_module
from time import monotonic
from typing import Any

from horsepath.bridge.wire import Request, encoded, failure
from horsepath.errors import HorsepathError, Undecided
from horsepath.work import MEMORY

__all__ = ["TOPICS", "Job"]

_SLICE = 0.02
TOPICS = (
    "boards",
    "moves",
    "practice",
    "tours",
    "judges",
    "formats",
    "homework",
    "code",
    "marking",
    "lessons",
    "pastes",
    "files",
)


class Job:
    """One call from the page. `data` is a JavaScript buffer, if a file comes with it."""

    def __init__(self, call: str, arguments: str, data: Any = None) -> None:
        topic, _, name = call.partition(".")
        module = import_module(f"{__name__}.{topic}") if topic in TOPICS else None
        if module is None or name not in module.__all__:
            raise LookupError(call)
        self._attachments: list[Any] = []
        self._request = Request(json.loads(arguments), data.to_bytes() if data else b"")
        self._work = self._request.run(getattr(module, name))

    def advance(self) -> str:
        """Works for one slice. The JSON has "progress", "ask", "value" or "error"."""
        request, due = self._request, monotonic() + _SLICE
        try:
            progress = next(self._work)
            while monotonic() < due and request.question is None:
                progress = next(self._work)
            message = {"ask": request.question} if request.question else {"progress": progress}
        except StopIteration as stop:
            message = {"value": stop.value}
        except HorsepathError as error:
            message = {"error": failure(error, request.naming)}
        except MemoryError:
            message = {"error": failure(Undecided("out_of_memory", megabytes=MEMORY >> 20), None)}
        return encoded(message, request.naming, self._attachments)

    def take(self, position: int) -> Any:
        """Returns a buffer or file that the last message referred to."""
        return self._attachments[position]

    def reply(self, answer: str) -> None:
        """Hands over the page's answer to an "ask"."""
        self._request.question, self._request.answer = None, json.loads(answer)

    def cancel(self) -> None:
        self._work.close()
