"""The command line. Answers go to standard output, and all else to standard error."""

import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from horsepath.cli.arguments import parse
from horsepath.cli.console import Console, language
from horsepath.cli.streams import OutputFailed, prepare_streams
from horsepath.errors import HorsepathError, InputError, Note, NoTour, Undecided

_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. The status is 0 done, 1 a verdict of no, 2 bad input, 3 undecided."""
    words = list(sys.argv[1:] if argv is None else argv)
    console = Console(language(words))
    prepare_streams()
    _unwind_on_signals()
    try:
        return _run(words, console)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OutputFailed as failure:
        if failure.is_closed_pipe:
            return _PIPE_CLOSED
        console.complain(InputError("cannot_write", path=Note("standard_output"), why=failure.why))
        return 2


def _run(words: list[str], console: Console) -> int:
    try:
        arguments = parse(words, console.lang)
        module, _, function = arguments.handler.partition(".")
        status: int = getattr(import_module(f"{__name__}.{module}"), function)(arguments, console)
    except HorsepathError as error:
        console.complain(error)
        return 1 if isinstance(error, NoTour) else 3 if isinstance(error, Undecided) else 2
    finally:
        sys.stdout.flush()
    return status


def _unwind_on_signals() -> None:
    """Exit by an exception on these signals, so that no program or half-written file is left."""

    def leave(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_IGN)  # A terminal that closes sends two.
        sys.exit(128 + number)

    for name in "SIGHUP", "SIGTERM", "SIGQUIT", "SIGBREAK":
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) == signal.SIG_DFL:  # nohup ignores SIGHUP
            with suppress(ValueError):  # Only the main thread may set a handler.
                signal.signal(number, leave)
