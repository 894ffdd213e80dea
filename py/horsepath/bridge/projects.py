"""Opening a program of several files. It is a topic of its own, since it needs zip and charsets."""

import json
from typing import TypedDict

from horsepath.bridge.wire import Request
from horsepath.programs.classes.marking.programs import only_program
from horsepath.programs.classes.marking.unpacking import files_in
from horsepath.work import Work

__all__ = ["opened"]


class Opened(TypedDict):
    file: str
    code: str


def opened(request: Request) -> Work[Opened]:
    """Returns the one program in `files`, a list of names and sizes. The data has their bytes."""
    yield None
    file, code = only_program(files_in(request.data, json.loads(request["files"] or "[]")))
    return {"file": file, "code": code}
