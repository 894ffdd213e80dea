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
    """Runs one command. The status is 0 done, 1 a verdict of no, 2 bad input, 3 undecided."""
    words = list(sys.argv[1:] if argv is None else argv)
    console = Console(language(words))
    prepare_streams()
    unwind_on_signals()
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


def unwind_on_signals(*others: str) -> None:
    """Exits by an exception on a signal, so that no program or half-written file is left."""
    names = "SIGHUP", "SIGTERM", "SIGQUIT", "SIGBREAK", *others
    known = (getattr(signal, name) for name in names if hasattr(signal, name))
    defaults = signal.SIG_DFL, signal.default_int_handler  # nohup ignores SIGHUP
    endings = [each for each in known if signal.getsignal(each) in defaults]

    def leave(number: int, _: object) -> None:
        for each in endings:  # A terminal that closes sends two.
            signal.signal(each, signal.SIG_IGN)
        sys.exit(128 + number)

    with suppress(ValueError):  # Only the main thread may set a handler.
        for each in endings:
            signal.signal(each, leave)
