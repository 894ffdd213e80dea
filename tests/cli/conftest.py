import io
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from horsepath import cli
from horsepath.cli.compilers import NativeMachine

ENVIRONMENT = os.environ | {
    "PYTHONPATH": str(Path(__file__).parents[2] / "py"),
    "LC_ALL": "C.UTF-8",
    "PYTHONUTF8": "1",
}


class Remembering(NativeMachine):
    """Builds each program only once. Most fixes lead back to one of a few right programs."""

    def __init__(self):
        super().__init__()
        self.builds = {}

    def compile(self, recipe):
        if repr(recipe) not in self.builds:
            self.builds[repr(recipe)] = yield from super().compile(recipe)
        return self.builds[repr(recipe)]


@pytest.fixture(scope="session")
def machine():
    with Remembering() as native:
        yield native


@pytest.fixture
def start(tmp_path):
    """Start the real command in an empty folder."""

    # A background job ignores Ctrl-C and nohup a hang-up, and a child would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: None)

    def starting(*words, env=None, **streams):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE) | streams
        command = [sys.executable, "-m", "horsepath", *map(str, words)]
        return subprocess.Popen(command, cwd=tmp_path, env=ENVIRONMENT | (env or {}), **pipes)

    return starting


@pytest.fixture
def horsepath(start):
    """Run it to its end: the status, standard output and standard error."""

    def running(*words, text="", env=None):
        process = start(*words, env=env)
        output, errors = process.communicate(text if isinstance(text, bytes) else text.encode())
        assert b"Traceback" not in errors
        return process.returncode, output.decode(), errors.decode()

    return running


@pytest.fixture
def called(tmp_path, monkeypatch, capsys):
    """Like `horsepath`, but in this process, which spares a long list of cases the imports."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", ENVIRONMENT["LC_ALL"])
    monkeypatch.setattr(signal, "signal", lambda *_: None)  # The handlers stay pytest's.

    def calling(*words, text=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        try:
            status = cli.main([*map(str, words)])
        except SystemExit as ending:
            status = ending.code
        return status, *capsys.readouterr()

    return calling
