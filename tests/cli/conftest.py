import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from horsepath.cli.compilers import NativeMachine

ENVIRONMENT = os.environ | {
    "PYTHONPATH": str(Path(__file__).parents[2] / "py"),
    "LC_ALL": "C.UTF-8",
    "PYTHONUTF8": "1",
}


@pytest.fixture(scope="session")
def machine():
    with NativeMachine() as native:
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
