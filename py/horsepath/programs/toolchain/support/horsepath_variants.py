"""Runs many variants of a Python program on one input, and prints how each ended as JSON.

Its own input is one JSON object. It does for Python what repeating.c does for C.
"""

import builtins
import io
import json
import queue
import sys
import threading
import warnings
from functools import cache
from types import FrameType, ModuleType
from typing import Any

DEPTH_THROUGH_C = 200
"""In a browser, deep recursion through `functools.cache` would end the whole interpreter."""

compiled = cache(compile)  # which takes longer than most runs


class Stopped(BaseException):
    """Ends a variant that has taken too many steps, or printed too much."""


def outcome(files: dict[str, str], names: dict[str, Any], text: str, steps: int, most: int) -> Any:
    """Returns the status, the output and the steps of one run. The main file is the first."""
    printed, allowed = io.BytesIO(), steps
    stdin = sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")
    stdout = sys.stdout = io.TextIOWrapper(printed, "utf-8", write_through=True)
    sys.stderr = io.StringIO()

    def count(frame: FrameType, event: str, _: object) -> Any:
        nonlocal steps
        steps -= 1
        if steps < 0 or printed.tell() > most:
            raise Stopped
        return count

    def opened(file: Any, *more: Any, **options: Any) -> Any:
        return stdin if file == 0 else builtins.open(file, *more, **options)

    status = "ok"
    try:
        for name, source in reversed(files.items()):
            is_main = name == next(iter(files))
            module = ModuleType("__main__" if is_main else name.removesuffix(".py"))
            vars(module).update(names, open=opened)
            sys.modules[module.__name__] = module
            code = compiled(source, name, "exec", dont_inherit=True)
            sys.settrace(lambda frame, *_: count if frame.f_code.co_filename in files else None)
            exec(code, vars(module))
    except BaseException as error:
        status = "ok" if isinstance(error, SystemExit) and not error.code else "crash"
    sys.settrace(None)
    output = "" if stdout.closed else printed.getvalue()[:most].decode(errors="replace")
    status = "timeout" if steps < 0 else "runaway" if len(output) == most else status
    return [status, output, allowed - steps]


def main() -> None:
    job, results, names = json.load(sys.stdin), sys.stdout, dict[str, Any]()
    exec(job["prelude"], names)
    warnings.simplefilter("ignore")
    for method, instead in ("start", threading.Thread.run), ("join", lambda *_: None):
        setattr(threading.Thread, method, instead)
    setattr(queue.Queue, "get", lambda self, *_: self._get())  # noqa: B010 - it must never wait
    sources = (source for files in job["variants"].values() for source in files.values())
    if sys.platform == "emscripten" and any("cache" in source for source in sources):
        sys.setrecursionlimit(DEPTH_THROUGH_C)
        setattr(sys, "setrecursionlimit", lambda _: None)  # noqa: B010
    for files, text, steps in job["runs"]:
        depth = sys.getrecursionlimit()
        result = outcome(job["variants"][files], names, job["inputs"][text], steps, job["most"])
        sys.setrecursionlimit(depth)
        print(json.dumps(result), file=results, flush=True)
    sys.stdout = results


if __name__ == "__main__":
    main()
