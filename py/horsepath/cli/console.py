"""The terminal: its language, its progress line, and reading files."""

import errno
import os
import sys
from collections.abc import Sequence
from time import monotonic
from typing import TypeVar

from horsepath.errors import HorsepathError, InputError, Naming, Note
from horsepath.notation.text import MAX_BYTES, decode
from horsepath.work import Work, finish

__all__ = ["Console", "language", "read_text"]

T = TypeVar("T")
_QUIET_SECONDS = 0.4
_BAR = 24


def language(words: Sequence[str]) -> str:
    """What `--lang` or else the locale asks for. It is needed before the rest can be parsed."""
    own = words[: words.index("--")] if "--" in words else words
    for word, following in zip(own, [*own[1:], ""], strict=False):
        if word.partition("=")[0] == "--lang":
            return "zh" if (word.partition("=")[2] or following) == "zh" else "en"
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not setting and os.name == "nt":
        import locale

        setting = locale.getlocale()[0] or ""
    return "zh" if setting.lower().startswith(("zh", "chinese")) else "en"


def read_text(path: str | None) -> str:
    """The text of a file, or of standard input for None or "-"."""
    is_standard = path in (None, "-")
    try:
        if is_standard and not sys.stdin:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        if is_standard:
            return decode(sys.stdin.buffer.read(MAX_BYTES + 1))
        with open(path or "", "rb") as file:
            return decode(file.read(MAX_BYTES + 1))
    except OSError as error:
        name = Note("standard_input") if is_standard else path
        raise InputError("cannot_read", path=name, why=error.strerror) from None


class Console:
    """`naming` is how messages write squares; a command sets it once it knows."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.naming: Naming | None = None

    def words(self, note: Note) -> str:
        """`note` in the user's language."""
        return note.text(self.lang, self.naming)

    def answer(self, text: str | Note) -> None:
        """Write to standard output: a note as a line, and text just as it is."""
        sys.stdout.write(self.words(text) + "\n" if isinstance(text, Note) else text)

    def remark(self, text: str | Note) -> None:
        """Write a line to standard error."""
        print(self.words(text) if isinstance(text, Note) else text, file=sys.stderr)

    def complain(self, error: HorsepathError) -> None:
        """Say why there is no answer, and which flag would mend it if one would."""
        self.remark("horsepath: " + error.text(self.lang, self.naming))
        fix = error.fix if isinstance(error, InputError) else None
        if fix and fix.text is None:
            self.remark(Note("flag_swap") if fix.swap else Note("flag_base", base=fix.base))

    def run(self, work: Work[T], seconds: float | None = None) -> T:
        """Finish `work`, with a progress line if it takes a while and someone is watching."""
        if not sys.stderr.isatty():
            return finish(work, seconds)
        began = monotonic()
        due = began + _QUIET_SECONDS

        def draw(fraction: float | None) -> None:
            nonlocal due
            if (now := monotonic()) >= due:
                due = now + 0.1
                filled = "#" * int(_BAR * min(fraction or 0, 1))
                bar = "" if fraction is None else f"[{filled:<{_BAR}}] {min(fraction, 1):4.0%} "
                print(
                    f"\r{bar}{now - began:.1f} s".ljust(_BAR + 20),
                    end="",
                    file=sys.stderr,
                    flush=True,
                )

        try:
            return finish(work, seconds, draw)
        finally:
            if due > began + _QUIET_SECONDS:
                print("\r".ljust(_BAR + 20), end="\r", file=sys.stderr, flush=True)
