"""Many runs of a C or C++ program in one sandbox. support/repeating.c has the other end."""

import re
import signal
import socket
from collections.abc import Callable
from contextlib import ExitStack, suppress
from select import select
from tempfile import TemporaryFile
from time import monotonic

from horsepath.cli.processes import PAUSE, Command, end_process, longest_wait, run_of, started
from horsepath.programs.toolchain.machine import Run, Status
from horsepath.work import Work

__all__ = ["Repeater"]

_ANSWER = re.compile(rb"(-?\d{1,3}) (\d{1,15}) ([01])\n")


class Repeater:
    """Begins anew after a run that leaves a file or a process behind, so no run sees another's.

    `command` returns what to start, given more variables for its environment.
    """

    def __init__(self, command: Callable[[dict[str, str]], Command]) -> None:
        self._command = command
        self._owned: ExitStack | None = None

    def run(self, text: str, seconds: float, most_output: int, encoding: str | None) -> Work[Run]:
        """Runs the program on `text`, for at most so many seconds of the processor's time."""
        self._owned = self._owned or self._start()
        stdin, stdout, stderr = self._files
        for file in self._files:
            file.truncate(file.seek(0))
        with open(stdin.fileno(), "wb", closefd=False) as buffered:  # which writes all, or raises
            buffered.write(text.encode(errors="replace"))
        stdin.seek(0)
        is_clean = False
        try:
            code, microseconds, is_clean = yield from self._answer(seconds, most_output)
            status: Status = "ok"
            if code == -signal.SIGPROF or microseconds > seconds * 1e6:
                status = "timeout"
            elif code == -signal.SIGXFSZ:
                status = "runaway"
            run = run_of(status, code, stdout, stderr, encoding)
            return run._replace(seconds=microseconds / 1e6)
        finally:
            if not is_clean:
                self.close()

    def close(self) -> None:
        """Ends the sandbox. The next run starts another."""
        if self._owned:
            self._owned.close()
        self._owned = None

    def _start(self) -> ExitStack:
        with ExitStack() as owned:
            self._files = [owned.enter_context(TemporaryFile(buffering=0)) for _ in range(3)]
            stdin, stdout, stderr = self._files
            self._socket, theirs = map(owned.enter_context, socket.socketpair())
            command = self._command({"HORSEPATH_SOCKET": str(theirs.fileno())})
            owned.callback(end_process, started(command, stdin, stdout, stderr, theirs.fileno()))
            theirs.close()
            return owned.pop_all()

    def _answer(self, seconds: float, most_output: int) -> Work[tuple[int, int, bool]]:
        """Returns how the run ended, its microseconds, and whether it left nothing behind."""
        deadline = monotonic() + longest_wait(seconds)
        with suppress(ConnectionError):
            self._socket.sendall(f"{int(seconds * 1e6) + 1} {most_output}\n".encode())
            while not select([self._socket], [], [], PAUSE)[0]:
                if monotonic() > deadline:
                    return -signal.SIGPROF, int(seconds * 1e6), False
                yield None
            if found := _ANSWER.fullmatch(self._socket.recv(64)):
                return int(found[1]), int(found[2]), found[3] == b"1"
        return -signal.SIGKILL, 0, False  # the program has killed its parent
