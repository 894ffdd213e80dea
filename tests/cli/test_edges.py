"""Streams, disks and signals that misbehave, and help in Chinese."""

import errno
import os
import re
import signal
import subprocess
import sys
import time

import pytest

from horsepath.cli import arguments, streams
from horsepath.cli.processes import Command, exit_reason, run_program
from horsepath.messages import table_of
from horsepath.work import finish

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")


def files_of_at_most(size, env=None):
    """Options for `start`. Python would save its bytecode cut short, and break every later run."""
    import resource

    return {
        "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        "env": {"PYTHONDONTWRITEBYTECODE": "1", **(env or {})},
    }


@posix
@pytest.mark.parametrize("env", [{}, {"PYTHONUNBUFFERED": "1"}])
@pytest.mark.parametrize("words", ["map 0,0 --board 60x60", "map --help"])
def test_output_that_does_not_fit_is_an_error(start, tmp_path, env, words):
    with open(tmp_path / "out", "wb") as file:
        process = start(*words.split(), stdout=file, **files_of_at_most(99, env))
    errors = process.communicate()[1].decode()
    assert process.returncode == 2 and "Traceback" not in errors
    assert errors.endswith("Cannot write standard output: File too large.\n")


@posix
def test_a_pipe_that_does_not_block_gets_all_the_output(start, horsepath):
    words, (reading, writing) = ["map", "0,0", "--board", "300x300"], os.pipe()
    os.set_blocking(writing, False)
    process = start(*words, env={"PYTHONUNBUFFERED": "1"}, stdout=writing)
    os.close(writing)
    with open(reading) as pipe:
        assert pipe.read() == horsepath(*words)[1]
    process.communicate()
    assert process.returncode == 0


@posix
@pytest.mark.parametrize(
    ("closed", "status", "says"),
    [(0, 2, b"Cannot read standard input"), (1, 2, b"Cannot write standard output"), (2, 0, b"")],
)
def test_a_closed_stream_is_named(start, closed, status, says):
    process = start("solve", "auto", preexec_fn=lambda: os.close(closed))
    output, errors = process.communicate(b"1\n2 2 5 2\n")
    assert (process.returncode, output) == (status, b"" if status else b"3\n")
    assert says in errors and b"Traceback" not in errors


@posix
def test_generate_writes_a_whole_set_or_nothing(start, horsepath, tmp_path):
    process = start("generate", "pta", "new/data", **files_of_at_most(300))
    assert re.search(rb"Cannot write new/data/\d+\.in: File too large", process.communicate()[1])
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "2.out").mkdir()
    assert horsepath("generate", "pta", ".", "--force")[0] == 2
    assert [path.name for path in tmp_path.iterdir()] == ["2.out"]


@posix
def test_a_file_is_replaced_whole_or_not_at_all(start, horsepath, tmp_path):
    (old := tmp_path / "old.xml").write_text("mine")
    old.chmod(0o600)
    (tmp_path / "link.xml").symlink_to(old)
    words = "package", "pta", "link.xml", "--as", "fps", "--tests", 1, "--force"
    errors = start(*words, **files_of_at_most(300)).communicate()[1]
    assert b"Cannot write link.xml" in errors and old.read_text() == "mine"
    assert horsepath(*words)[0] == 0 and "<fps" in old.read_text()
    assert old.stat().st_mode & 0o777 == 0o600 and len([*tmp_path.iterdir()]) == 2


@posix
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_hang_up_ends_the_tested_program(start, tmp_path, name):
    program = "import os, time; os.mkdir(str(os.getpid())); time.sleep(60)"
    process = start("stress", "pta", "--seconds", 50, "--", sys.executable, "-c", program)
    while not (begun := list(tmp_path.iterdir())):
        assert process.poll() is None
        time.sleep(0.02)
    process.send_signal(getattr(signal, name))
    assert b"Traceback" not in process.communicate()[1]
    assert process.returncode == 128 + getattr(signal, name)
    with pytest.raises(ProcessLookupError):
        os.kill(int(begun[0].name), 0)


@posix
def test_ctrl_c_while_a_program_is_being_started_ends_it_too(monkeypatch):
    started, popen = [], subprocess.Popen

    def interrupted(*words, **options):
        started.append(popen(*words, **options))
        signal.raise_signal(signal.SIGINT)
        return started[0]

    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    monkeypatch.setattr(subprocess, "Popen", interrupted)
    with pytest.raises(KeyboardInterrupt):
        finish(run_program(Command(["sleep", "30"]), "", 30))
    assert started[0].poll() == -signal.SIGKILL


def test_an_arrow_survives_any_encoding(horsepath):
    words = "distance", "0,0", "2,4"
    assert "(0,0) -> (1,2)" in horsepath(*words, env={"PYTHONIOENCODING": "cp1252"})[1]
    legacy = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "(0,0) → (1,2)" in horsepath(*words, env=legacy)[1]


def test_what_windows_reports_by_number_is_understood(monkeypatch):
    assert [exit_reason(code) for code in (0xC0000005, 0xC0000FFF, 3)] == [
        "access violation",
        "exception 0xC0000FFF",
        "exit status 3",
    ]
    monkeypatch.setattr(streams.sys, "platform", "win32")
    assert streams.OutputFailed(OSError(errno.EINVAL, "")).is_closed_pipe


def test_every_entry_of_the_help_is_shown(capsys):
    for command in [], *([name] for name in arguments.COMMANDS):
        with pytest.raises(SystemExit):
            arguments.parse([*command, "--help"], "zh")
    shown = "".join(capsys.readouterr().out.split())
    for key, text in table_of("help").items():
        assert key.endswith(".en") or "".join((text % {"default": 60}).split()) in shown, key


def test_help_follows_the_language(horsepath):
    status, output, _ = horsepath("--lang", "zh", "solve", "--help")
    assert status == 0 and output.startswith("用法： horsepath solve") and "（默认 60）" in output
