"""Opening a file. It is a topic of its own, since the page fetches a library for it."""

from horsepath.bridge.wire import Request
from horsepath.notation.text import decode

__all__ = ["decoded"]


def decoded(request: Request) -> str:
    """Returns the text of an opened or dropped file."""
    return decode(request.data)
