"""Running someone's program, once or many times: without a shell, and leaving no process behind."""

import os
import re
import signal
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from select import select
from tempfile import TemporaryFile
from time import monotonic
from typing import IO, NamedTuple

from horsepath.errors import InputError
from horsepath.notation.text import MAX_BYTES, decode
from horsepath.programs.toolchain.machine import OUTPUT_KEPT, Run, Status
from horsepath.work import Work

_HAS_PROC = sys.platform == "linux"
_PIPE_BYTES = 4096
_PAUSE, _PAUSE_AT_A_CONSOLE = 0.08, 0.02  # seconds between two looks at a running program
# A program that gets little processor time is stopped by the clock, at this multiple of its limit.
_PATIENCE, _SECONDS_TO_START = 5, 3
_SECONDS_TO_FLUSH = 1
_REPLY = re.compile(rb"(-?\d{1,3}) (\d{1,15}) ([01])\n")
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

_Process = subprocess.Popen[bytes]


class Command(NamedTuple):
    """What to start and where, with more variables for its environment."""

    words: Sequence[str]
    folder: Path | None = None
    environment: Mapping[str, str] = {}


class _ProcessInfo(NamedTuple):
    """One process. Its `seconds` of processor time include those of children that have ended."""

    pid: int
    parent: int
    name: bytes
    seconds: float
    is_asleep: bool


def run_program(command: Command, text: str, seconds: float, is_console: bool = False) -> Work[Run]:
    """Runs `command` on the input `text`. Files stand in for pipes, so that nothing can block.

    On Linux the limit is on processor time, so that a busy machine changes no verdict. There a
    console's input is a pipe that stays open, and a program that waits on it is stopped.
    """
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        data = text.encode(errors="replace")
        is_console = is_console and _HAS_PROC and len(data) < _PIPE_BYTES
        _refill(stdin, data)
        with _started(command, subprocess.PIPE if is_console else stdin, stdout, stderr) as process:
            with suppress(BrokenPipeError):
                process.stdin and process.stdin.write(data)
            status, spent = yield from _watched(process, seconds, stdout, stderr)
        run = _run_of(status, process.returncode, stdout, stderr)
        return run._replace(seconds=spent, is_console=is_console)


class Repeater(ExitStack):
    """Runs a program many times in one sandbox. support/repeating.c has the other end.

    It starts again after a run that leaves a file or a process behind, so no run sees another's.
    `close` ends the sandbox, and the next run starts another.
    `command` returns what to start, given more variables for its environment.
    """

    def __init__(self, command: Callable[[dict[str, str]], Command]) -> None:
        super().__init__()
        self._command, self._files = command, list[IO[bytes]]()

    def run(self, text: str, seconds: float, most_output: int, is_utf8: bool) -> Work[Run]:
        """Runs the program on `text`, for at most so many seconds of processor time."""
        with ExitStack() as unless_clean:
            unless_clean.callback(self.close)
            stdin, stdout, stderr = self._files or self._start()
            for file, data in (stdin, text.encode(errors="replace")), (stdout, b""), (stderr, b""):
                _refill(file, data)
            code, microseconds, is_clean = yield from self._reply(seconds, most_output)
            status: Status = "runaway" if code == -signal.SIGXFSZ else "ok"
            if code == -signal.SIGPROF or microseconds > seconds * 1e6:
                status = "timeout"
            run = _run_of(status, code, stdout, stderr, is_utf8)
            if is_clean:
                unless_clean.pop_all()
            return run._replace(seconds=microseconds / 1e6)

    def _start(self) -> list[IO[bytes]]:
        own = self.enter_context
        self._files = [own(TemporaryFile(buffering=0)) for _ in range(3)]  # noqa: SIM115
        self.callback(self._files.clear)
        stdin, stdout, stderr = self._files
        self._socket, theirs = map(own, socket.socketpair())
        command = self._command({"HORSEPATH_SOCKET": str(theirs.fileno())})
        own(_started(command, stdin, stdout, stderr, theirs.fileno()))
        theirs.close()
        return self._files

    def _reply(self, seconds: float, most_output: int) -> Work[tuple[int, int, bool]]:
        """Returns how the run ended, its microseconds, and whether it left nothing behind."""
        deadline = _deadline(seconds)
        with suppress(ConnectionError):
            self._socket.sendall(f"{int(seconds * 1e6) + 1} {most_output}\n".encode())
            while not select([self._socket], [], [], _PAUSE)[0]:
                if monotonic() > deadline:
                    return -signal.SIGPROF, int(seconds * 1e6), False
                yield None
            if found := _REPLY.fullmatch(self._socket.recv(64)):
                return int(found[1]), int(found[2]), found[3] == b"1"
        return -signal.SIGKILL, 0, False  # The program has killed its parent.


def exit_reason(code: int) -> str:
    """Returns how a program ended: by a signal, an exception of Windows, or a status."""
    if code - 128 in (signal.SIGILL, signal.SIGABRT, signal.SIGFPE, signal.SIGSEGV):
        code = 128 - code  # The sandbox passes a signal on as a shell does.
    if code < 0:
        return signal.strsignal(-code) or f"signal {-code}"
    if code >> 28 == 0xC:
        return _WINDOWS_CRASHES.get(code, f"exception 0x{code:08X}")
    return f"exit status {code}"


@contextmanager
def _started(
    command: Command, stdin: IO[bytes] | int, stdout: IO[bytes], stderr: IO[bytes], *others: int
) -> Iterator[_Process]:
    """Starts `command`, which inherits the `others` descriptors too. Then ends all it started."""
    with ExitStack() as ending:
        try:
            with _signals_delayed():
                process = subprocess.Popen(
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
                ending.callback(_kill, ending.enter_context(process))
        except OSError as error:
            raise InputError("cannot_run", path=command.words[0], why=error.strerror) from None
        yield process


@contextmanager
def _signals_delayed() -> Iterator[None]:
    """Runs handlers only afterwards: one that raised inside `Popen` would lose the process."""
    with ExitStack() as afterwards, ExitStack() as restoring:
        with suppress(ValueError):  # Only the main thread has handlers.
            for each in signal.Signals:
                if callable(handler := signal.getsignal(each)):
                    signal.signal(each, lambda n, _: afterwards.callback(signal.raise_signal, n))
                    restoring.callback(signal.signal, each, handler)
        yield


def _kill(process: _Process) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    elif process.poll() is None:
        kill = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
        subprocess.run(kill, capture_output=True, check=False)
    process.wait()


def _deadline(seconds: float) -> float:
    return monotonic() + _PATIENCE * seconds + _SECONDS_TO_START


def _watched(process: _Process, seconds: float, *outputs: IO[bytes]) -> Work[tuple[Status, float]]:
    """Waits until `process` ends or must be stopped. Returns which, and its seconds."""
    began, deadline, used, tasks = monotonic(), _deadline(seconds), 0.0, list[_ProcessInfo]()
    pause = _PAUSE_AT_A_CONSOLE if process.stdin else _PAUSE
    status: Status | None = None
    while not status:
        if _has_ended(process, pause) and _size(*outputs) <= MAX_BYTES:
            return "ok", used or monotonic() - began
        tasks = _tasks_of(process.pid)
        used = sum(task.seconds for task in tasks) if tasks else monotonic() - began
        if _size(*outputs) > MAX_BYTES:
            status = "runaway"
        elif used > seconds or monotonic() > deadline:
            status = "timeout"
        elif process.stdin and all(task.is_asleep for task in tasks) and any(map(_reads, tasks)):
            status = "waiting"
        pause = min(1.5 * pause, _PAUSE)
        yield None
    if sys.platform != "win32":  # Signal the program and not the sandbox, so that it can flush.
        for pid in [task.pid for task in tasks if task.name != b"bwrap"] or [process.pid]:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGINT)
        _has_ended(process, _SECONDS_TO_FLUSH)
    return status, used


def _has_ended(process: _Process, seconds: float) -> bool:
    """Waits for `process`. `Popen.wait` alone would poll, and double the time of a short run."""
    if sys.platform == "linux" and process.returncode is None:
        with suppress(OSError), open(os.pidfd_open(process.pid), "rb", 0) as handle:
            select([handle], [], [], seconds)
            seconds = 0
    with suppress(subprocess.TimeoutExpired):
        process.wait(seconds)
    return process.returncode is not None


def _tasks_of(root: int) -> list[_ProcessInfo]:
    """Returns the process `root` and all that descend from it, where the system tells."""
    tasks = []
    for pid in filter(str.isdecimal, os.listdir("/proc")) if _HAS_PROC else ():
        with suppress(OSError), open(f"/proc/{pid}/stat", "rb") as file:
            name, _, rest = file.read().partition(b"(")[2].rpartition(b")")
            state, parent, *fields = rest.split()
            seconds = sum(map(int, fields[9:13])) / os.sysconf("SC_CLK_TCK")
            tasks.append(_ProcessInfo(int(pid), int(parent), name, seconds, state == b"S"))
    found = [task for task in tasks if task.pid == root]
    for ancestor in found:
        found += [task for task in tasks if task.parent == ancestor.pid]
    return found


def _reads(task: _ProcessInfo) -> bool:
    """Whether one of its threads is waiting to read from a pipe."""
    with suppress(OSError):
        waits = Path(f"/proc/{task.pid}/task").glob("*/wchan")
        return any("pipe" in each.read_text() for each in waits)
    return False


def _run_of(
    status: Status, code: int, stdout: IO[bytes], stderr: IO[bytes], is_utf8: bool = False
) -> Run:
    """Returns the run that wrote these files. One that ended by itself with a `code` crashed."""
    errors = _text_of(stderr, MAX_BYTES, is_utf8=True)
    if status == "ok" and code:
        status, errors = "crash", f"{errors}[{exit_reason(code)}]"
    most = OUTPUT_KEPT if status in ("timeout", "runaway") else MAX_BYTES
    return Run(status, _text_of(stdout, most, is_utf8), errors)


def _refill(file: IO[bytes], data: bytes) -> None:
    file.truncate(file.seek(0))
    while data:  # An unbuffered file may take only a part.
        data = data[file.write(data) :]
    file.seek(0)


def _text_of(file: IO[bytes], most: int, is_utf8: bool) -> str:
    file.seek(0)
    data = file.read(min(most, _size(file)))
    if not is_utf8:
        with suppress(InputError):  # A character that is cut in two would hide the encoding.
            return decode(data.rstrip(bytes(range(128, 256))) if _size(file) > most else data)
    return data.decode(errors="replace")


def _size(*files: IO[bytes]) -> int:
    return sum(os.fstat(file.fileno()).st_size for file in files)
