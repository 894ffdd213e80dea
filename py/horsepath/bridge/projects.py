"""Opening a program of several files. It is a topic of its own, since it needs zip and charsets."""

import json
from functools import partial
from io import BytesIO
from typing import TypedDict

from horsepath.bridge.wire import Request
from horsepath.programs.classes.marking.project import program_among
from horsepath.programs.classes.marking.unpacking import Handed
from horsepath.work import Work

__all__ = ["opened"]


class Opened(TypedDict):
    file: str
    code: str


def opened(request: Request) -> Work[Opened]:
    """Returns the one program in some `files`, each a name and a size, whose bytes come in turn."""
    yield None
    data, handed = BytesIO(request.data), []
    for name, size in json.loads(request["files"] or "[]"):
        handed.append(Handed(name, size, partial(BytesIO, data.read(size))))
    file, code = program_among(handed)
    return {"file": file, "code": code}
