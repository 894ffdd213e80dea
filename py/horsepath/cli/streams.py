"""Standard streams that write all that they are given, or else say that they could not."""

import codecs
import errno
import io
import os
import sys
from typing import Any, TextIO

_IN_ASCII = str.maketrans(
    {"→": "->", "…": "...", "±": "+/-", **dict(zip("×·↵“”‘’–—−≈", "x.$\"\"''---~", strict=True))}
)


class OutputFailed(Exception):
    """Writing to standard output failed. This is not an `OSError`, which argparse swallows."""

    def __init__(self, cause: OSError) -> None:
        self.why = cause.strerror
        self.is_closed_pipe = isinstance(cause, BrokenPipeError) or (
            sys.platform == "win32" and cause.errno == errno.EINVAL
        )


class _StreamWriter(io.FileIO):
    """Waits for a slow reader, and drops all that follows an error. Only stdout raises it."""

    is_stdout = has_failed = False

    def write(self, data: Any) -> int:
        while not self.has_failed:
            try:
                return os.write(self.fileno(), data)
            except BlockingIOError:
                from select import select

                select([], [self], [])
            except OSError as error:
                self.has_failed = True
                if self.is_stdout:
                    raise OutputFailed(error) from None
        return memoryview(data).nbytes


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_IN_ASCII)
    return text.encode("ascii", "backslashreplace").decode(), error.end


def _prepared(stream: TextIO | None, original: TextIO | None, is_stdout: bool) -> TextIO:
    # The console of Windows can already print any character.
    if stream and (stream is not original or (sys.platform == "win32" and stream.isatty())):
        return stream
    # A stream that is closed gets a descriptor on which every write fails.
    descriptor = stream.fileno() if stream else os.open(os.devnull, os.O_RDONLY)
    writer = _StreamWriter(descriptor, "w", closefd=False)
    writer.is_stdout = is_stdout
    keeps_encoding = writer.isatty() or "PYTHONIOENCODING" in os.environ
    return io.TextIOWrapper(
        io.BufferedWriter(writer),  # Unlike a bare text stream, this resumes a short write.
        encoding=stream.encoding if stream and keeps_encoding else "utf-8",
        errors=__name__,
        newline="\n",  # keeps a judge's output exact on Windows too
        line_buffering=writer.isatty() or not is_stdout or "PYTHONUNBUFFERED" in os.environ,
    )


def prepare_streams() -> None:
    """Replaces stdout and stderr. Files and pipes get UTF-8, whatever the code page."""
    codecs.register_error(__name__, _in_ascii)
    sys.stdout = _prepared(sys.stdout, sys.__stdout__, is_stdout=True)
    sys.stderr = _prepared(sys.stderr, sys.__stderr__, is_stdout=False)
