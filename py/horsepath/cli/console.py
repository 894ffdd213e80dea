"""The terminal: its language, its progress line, quoting a program on it, and reading files."""

import errno
import os
import re
import sys
from collections.abc import Sequence
from time import monotonic

from horsepath.errors import HorsepathError, InputError, Naming, Note
from horsepath.notation.text import MAX_BYTES, decode
from horsepath.work import T, Work, finish

_QUIET_SECONDS = 0.4
_BAR = 24
_MOST_LINES, _MOST_COLUMNS = 40, 200  # of a quotation


def language(words: Sequence[str]) -> str:
    """Returns the language of `--lang` or else of the locale. Parsing the rest needs it."""
    own = words[: words.index("--")] if "--" in words else words
    if given := re.search(r"(?m)^--lang[=\n](.*)", "\n".join(own)):
        return "zh" if given[1] == "zh" else "en"
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not setting and os.name == "nt":
        import locale

        setting = locale.getlocale()[0] or ""
    return "zh" if setting.lower().startswith(("zh", "chinese")) else "en"


def read_text(path: str | None) -> str:
    """Returns the text of a file, or of standard input for None or "-"."""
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


def shortened(text: str, most: int) -> str:
    """Returns `text`, cut off with an ellipsis after `most` characters."""
    return f"{text[:most]} …" if len(text) > most else text


def printable(text: str) -> str:
    """Returns `text` with an escape for each character that could steer a terminal."""
    return "".join(c if c.isprintable() or c in "\t\n" else ascii(c)[1:-1] for c in text)


class Console:
    """`naming` is how messages write squares; a command sets it once it knows."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.naming: Naming | None = None

    def words(self, *parts: str | Note) -> str:
        """Returns `parts` in the user's language, with a space between them."""
        texts = (p.text(self.lang, self.naming) if isinstance(p, Note) else p for p in parts)
        return " ".join(texts)

    def write(self, text: str) -> None:
        """Writes `text` to standard output, exactly as it is."""
        sys.stdout.write(text)

    def answer(self, *lines: str | Note | None) -> None:
        """Writes each line that is not None to standard output."""
        self.write("".join(self.words(line) + "\n" for line in lines if line is not None))

    def quote(self, text: str, label: str | None = None) -> None:
        """Answers with the beginning of `text`, indented, under the message `label`."""
        lines = text.rstrip("\n").split("\n")
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES:] = ["…"]
        shown = (printable(shortened(line, _MOST_COLUMNS)) for line in lines)
        self.answer(Note(label) if label else None, *(f"  {s}" if s.strip() else s for s in shown))

    def remark(self, *lines: str | Note) -> None:
        """Writes each line to standard error."""
        sys.stderr.write("".join(self.words(line) + "\n" for line in lines))

    def complain(self, error: HorsepathError) -> None:
        """Says why there is no answer, and which flag would fix that, if any."""
        self.remark("horsepath: " + error.text(self.lang, self.naming))
        fix = error.fix if isinstance(error, InputError) else None
        if fix and fix.text is None:
            self.remark(Note("flag_swap") if fix.swap else Note("flag_base", base=fix.base))

    def run(self, work: Work[T], seconds: float | None = None) -> T:
        """Finishes `work`, with a progress line if it takes a while and someone is watching."""
        if not sys.stderr.isatty():
            return finish(work, seconds)
        began = monotonic()
        due = began + _QUIET_SECONDS

        def show(text: str) -> None:
            print(f"\r{text}".ljust(_BAR + 20), end="\r", file=sys.stderr, flush=True)

        def draw(fraction: float | None) -> None:
            nonlocal due
            if (now := monotonic()) >= due:
                due = now + 0.1
                filled = "#" * int(_BAR * min(fraction or 0, 1))
                bar = "" if fraction is None else f"[{filled:<{_BAR}}] {min(fraction, 1):4.0%} "
                show(f"{bar}{now - began:.1f} s")

        try:
            return finish(work, seconds, draw)
        finally:
            if due > began + _QUIET_SECONDS:
                show("")
