"""Runs a student's program on one input, and then puts the interpreter back as it was."""

import contextlib
import io
import json
import linecache
import os
import shutil
import sys
import threading
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

FOLDER = Path("/tmp/program")
STREAMS = [Path("/tmp", name) for name in ("stdin", "stdout", "stderr")]

# Whatever a run imports is forgotten after it, so the usual modules are compiled just once, here.
USUAL_MODULES = "array bisect collections copy heapq math queue re typing runpy pkgutil"
for usual in USUAL_MODULES.split():
    import_module(usual)

# There are no threads here, and solutions start one only to get a deeper stack.
vars(threading)["stack_size"] = lambda size=0: 0
for method, instead in (("start", lambda self: self.run()), ("join", lambda self, timeout=0: None)):
    setattr(threading.Thread, method, instead)


def end_at_once(status: int = 134) -> None:
    """Ends the program and not the worker. As on a judge, what it has not flushed is lost."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 1)
    raise SystemExit(status)


vars(os).update(_exit=end_at_once, abort=end_at_once)


class Keyboard(io.RawIOBase):
    """Input that is typed. It comes a line at a time, and a program that reads past it is ended."""

    def __init__(self, echoes: bool) -> None:
        self.echoes, self.is_waited_for = echoes, False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        sys.stdout.flush()
        line = b""
        while len(line) < len(buffer) and not line.endswith(b"\n") and (byte := os.read(0, 1)):
            line += byte
        if not line:
            self.is_waited_for = True
            end_at_once(0)
        os.write(1, line if self.echoes else b"")
        buffer[: len(line)] = line
        return len(line)


def run(job_as_json: str, watch: Callable[[bool], None]) -> str:
    """Runs a program, and returns how it ended as JSON. `watch` turns the time limit on and off."""
    job = json.loads(job_as_json)
    modules, limit = sys.modules.copy(), sys.getrecursionlimit()
    namespaces = [(vars(m), vars(m).copy()) for m in modules.values() if type(m) is ModuleType]
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    for name, text in job["files"].items():
        (FOLDER / name).write_bytes(text.encode(errors="replace"))
    sys.path, sys.dont_write_bytecode = [str(FOLDER), *sys.path], True
    sys.path_importer_cache.pop(str(FOLDER), None)
    linecache.clearcache()
    STREAMS[0].write_bytes(job["input"].encode(errors="replace"))
    for number, path in enumerate(STREAMS):
        flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC if number else os.O_RDONLY
        if (opened := os.open(path, flags)) != number:
            os.dup2(opened, number)
            os.close(opened)
    files = [os.fdopen(n, "w" if n else "r", encoding="utf-8", closefd=False) for n in range(3)]
    sys.stdin, sys.stdout, sys.stderr = files
    keyboard = Keyboard(job["echoes"])
    if job["isConsole"]:
        sys.stdin = io.TextIOWrapper(io.BufferedReader(keyboard), "utf-8")
    program = sys.modules["__main__"] = ModuleType("__main__")
    failure: BaseException | None = None
    try:
        try:
            watch(True)
            exec(compile(job["files"][job["main"]], FOLDER / job["main"], "exec"), vars(program))
        finally:
            watch(False)
    except BaseException as error:
        failure = None if isinstance(error, SystemExit) and not error.code else error
    for file in (sys.stdout, *files[1:]):
        with contextlib.suppress(Exception):
            file.flush()
    for namespace, before in namespaces:
        namespace.update(before)
        for name in namespace.keys() - before.keys():
            del namespace[name]
    sys.modules.update(modules)
    for name in sys.modules.keys() - modules.keys():
        del sys.modules[name]
    sys.setrecursionlimit(limit)
    output, errors = (path.read_bytes().decode(errors="replace") for path in STREAMS[1:])
    if failure:
        errors += exit_message(failure)
    status = "waiting" if keyboard.is_waited_for else status_after(failure)
    return json.dumps({"status": status, "output": output, "errors": errors})


def exit_message(failure: BaseException) -> str:
    """What the command `python` would print as it ended."""
    if isinstance(failure, SystemExit):
        is_number = isinstance(failure.code, int)
        return f"[exit status {failure.code}]" if is_number else f"{failure.code}\n[exit status 1]"
    own_frames = failure.__traceback__
    while own_frames and not own_frames.tb_frame.f_code.co_filename.startswith(str(FOLDER)):
        own_frames = own_frames.tb_next
    lines = traceback.format_exception(type(failure), failure, own_frames)
    return "".join(lines).replace(f"{FOLDER}/", "") + "[exit status 1]"


def status_after(failure: BaseException | None) -> str:
    """The status of a run. A judge has Python's own limit on recursion too, but another C stack."""
    if isinstance(failure, MemoryError):
        return "memory"
    if isinstance(failure, RecursionError) and str(failure).startswith("Stack overflow"):
        return "stack"
    return "crash" if failure else "ok"
