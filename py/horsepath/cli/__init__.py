"""The command line. Answers go to standard output, and all else to standard error."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from horsepath.cli.arguments import parse
from horsepath.cli.console import Console, language
from horsepath.errors import HorsepathError, NoTour, Undecided

__all__ = ["main"]

_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. The status is 0 done, 1 a verdict of no, 2 bad input, 3 undecided."""
    words = list(sys.argv[1:] if argv is None else argv)
    console = Console(language(words))
    try:
        try:
            arguments = parse(words)
            module, _, function = arguments.handler.partition(".")
            status: int = getattr(import_module(f"{__name__}.{module}"), function)(
                arguments, console
            )
        except HorsepathError as error:
            console.complain(error)
            status = 1 if isinstance(error, NoTour) else 3 if isinstance(error, Undecided) else 2
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python would try to flush once more as it exits, and report that.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return status
