"""Running someone's program on one input: without a shell, and leaving no process behind."""

import contextlib
import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from select import select
from tempfile import TemporaryFile
from time import monotonic
from typing import IO, NamedTuple

from horsepath.errors import InputError
from horsepath.notation.text import MAX_BYTES, decode
from horsepath.programs.toolchain.machine import OUTPUT_KEPT, Run, Status
from horsepath.work import Work

__all__ = [
    "PAUSE",
    "Command",
    "end_process",
    "ending_of",
    "longest_wait",
    "run_of",
    "run_program",
    "started",
]

PAUSE = 0.08
"""The seconds between two looks at a running program."""

_HAS_PROC = sys.platform == "linux"
_PIPE_BYTES = 4096
_PAUSE_AT_A_CONSOLE = 0.02
_PATIENCE = 5  # times its limit, by the clock, for a program that gets little of the processor
_SECONDS_TO_START = 3
_LAST_WORDS = 1  # seconds, for a program that is stopped to write out what it has printed
_WINDOWS_CRASHES = {
    0xC0000005: "access violation",
    0xC0000017: "out of memory",
    0xC000001D: "illegal instruction",
    0xC0000094: "integer division by zero",
    0xC0000095: "integer overflow",
    0xC00000FD: "stack overflow",
    0xC0000135: "a DLL was not found",
    0xC0000374: "heap corruption",
    0xC0000409: "aborted, or a buffer on the stack was overrun",
}


class Command(NamedTuple):
    """What to start and where, with more variables for its environment."""

    words: Sequence[str]
    folder: Path | None = None
    environment: Mapping[str, str] = {}


class _Task(NamedTuple):
    """One process of a running program."""

    pid: int
    parent: int
    name: str
    seconds: float
    """Of the processor's time, with that of its children that have ended."""
    is_asleep: bool


def run_program(command: Command, seconds: float, text: str, is_console: bool = False) -> Work[Run]:
    """Runs `command` on the input `text`. Files stand in for pipes, so that nothing can block.

    On Linux the limit is on the processor's time, so that a busy machine changes no verdict. There
    a console's input is a pipe that stays open, and a program that waits on it is stopped.
    """
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        data = text.encode(errors="replace")
        is_console = is_console and _HAS_PROC and len(data) < _PIPE_BYTES
        stdin.write(data)
        stdin.seek(0)
        with started(command, subprocess.PIPE if is_console else stdin, stdout, stderr) as process:
            try:
                with contextlib.suppress(BrokenPipeError):
                    process.stdin and process.stdin.write(data)
                status, spent = yield from _watched(process, seconds, stdout, stderr)
            finally:
                end_process(process)
        run = run_of(status, process.returncode, stdout, stderr)
        return run._replace(seconds=spent, is_console=is_console)


def started(
    command: Command, stdin: IO[bytes] | int, stdout: IO[bytes], stderr: IO[bytes], *others: int
) -> subprocess.Popen[bytes]:
    """Starts `command` in a session of its own. It also inherits the `others` descriptors."""
    try:
        return subprocess.Popen(
            command.words,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            pass_fds=others,
            cwd=command.folder,
            env={**os.environ, **command.environment},
            start_new_session=True,
            bufsize=0,
        )
    except OSError as error:
        raise InputError("cannot_run", path=command.words[0], why=error.strerror) from None


def run_of(
    status: Status, code: int, stdout: IO[bytes], stderr: IO[bytes], encoding: str | None = None
) -> Run:
    """Returns the run that wrote these files. One that ended by itself with a `code` crashed."""
    errors = _text_of(stderr, MAX_BYTES, "utf-8")
    if status == "ok" and code:
        status, errors = "crash", f"{errors}[{ending_of(code)}]"
    most = OUTPUT_KEPT if status in ("timeout", "runaway") else MAX_BYTES
    return Run(status, _text_of(stdout, most, encoding), errors)


def longest_wait(seconds: float) -> float:
    """Returns the seconds by the clock after which a run with this limit is stopped anyway."""
    return _PATIENCE * seconds + _SECONDS_TO_START


def _watched(
    process: subprocess.Popen[bytes], seconds: float, *outputs: IO[bytes]
) -> Work[tuple[Status, float]]:
    """Waits until `process` ends or must be stopped. Returns which, and its seconds."""
    began, used, tasks = monotonic(), 0.0, list[_Task]()
    pause = _PAUSE_AT_A_CONSOLE if process.stdin else PAUSE
    status: Status | None = None
    while not status:
        has_ended = _has_ended(process, pause)
        if _size(*outputs) > MAX_BYTES:
            status = "runaway"
        elif has_ended:
            return "ok", used or monotonic() - began
        tasks = _tasks_of(process.pid)
        used = sum(task.seconds for task in tasks) if tasks else monotonic() - began
        if used > seconds or monotonic() > began + longest_wait(seconds):
            status = status or "timeout"
        elif process.stdin and all(task.is_asleep for task in tasks) and any(map(_reads, tasks)):
            status = status or "waiting"
        pause = min(1.5 * pause, PAUSE)
        yield None
    if sys.platform != "win32":  # the signal goes past the sandbox, which would die of it at once
        for pid in [task.pid for task in tasks if task.name != "bwrap"] or [process.pid]:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGINT)
        _has_ended(process, _LAST_WORDS)
    return status, used


def _has_ended(process: subprocess.Popen[bytes], seconds: float) -> bool:
    """Waits for `process`. `Popen.wait` alone would poll, and double the time of a short run."""
    if sys.platform == "linux" and process.returncode is None:
        with contextlib.suppress(OSError), open(os.pidfd_open(process.pid), "rb", 0) as handle:
            select([handle], [], [], seconds)
            seconds = 0
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.wait(seconds)
    return process.returncode is not None


def _tasks_of(root: int) -> list[_Task]:
    """Returns the process `root` and all that descend from it, where the system tells."""
    tasks = {}
    for name in os.listdir("/proc") if _HAS_PROC else ():
        if name.isdecimal():
            with contextlib.suppress(OSError), open(f"/proc/{name}/stat", "rb") as file:
                title, _, rest = file.read().partition(b"(")[2].rpartition(b")")
                fields = rest.split()
                seconds = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
                task = _Task(
                    int(name), int(fields[1]), title.decode("latin-1"), seconds, fields[0] == b"S"
                )
                tasks[task.pid] = task
    found = [tasks[root]] if root in tasks else []
    for parent in found:
        found += [task for task in tasks.values() if task.parent == parent.pid]
    return found


def _reads(task: _Task) -> bool:
    """Whether one of its threads is waiting to read from a pipe."""
    with contextlib.suppress(OSError):
        return any(
            "pipe" in each.read_text() for each in Path(f"/proc/{task.pid}/task").glob("*/wchan")
        )
    return False


def ending_of(code: int) -> str:
    """Returns how a program ended: by a signal, an exception of Windows, or a status."""
    if code - 128 in (signal.SIGILL, signal.SIGABRT, signal.SIGFPE, signal.SIGSEGV):
        code = 128 - code  # the sandbox passes a signal on as a shell does
    if code < 0:
        return signal.strsignal(-code) or f"signal {-code}"
    if code >> 28 == 0xC:
        return _WINDOWS_CRASHES.get(code, f"exception 0x{code:08X}")
    return f"exit status {code}"


def _text_of(file: IO[bytes], most: int, encoding: str | None) -> str:
    file.seek(0)
    data = file.read(min(most, _size(file)))
    if encoding:
        return data.decode(encoding, errors="replace")
    if _size(file) > most:  # a character that is cut in two would hide the encoding
        data = data.rstrip(bytes(range(128, 256)))
    try:
        return decode(data)
    except InputError:
        return data.decode(errors="replace")


def _size(*files: IO[bytes]) -> int:
    return sum(os.fstat(file.fileno()).st_size for file in files)


def end_process(process: subprocess.Popen[bytes]) -> None:
    """Ends the process and whatever it started."""
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(
                ["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False
            )
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
