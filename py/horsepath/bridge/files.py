"""Opening a file. It is a topic of its own, since the page fetches a library for it."""

from horsepath.bridge.wire import Request
from horsepath.notation.text import decode
from horsepath.work import Work

__all__ = ["decoded"]


def decoded(request: Request) -> Work[str]:
    """Return the text of an opened or dropped file."""
    yield None
    return decode(request.data)
