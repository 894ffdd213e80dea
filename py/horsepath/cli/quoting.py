"""Showing a program's input and output on a terminal."""

from textwrap import indent

from horsepath.cli.console import Console, shortened
from horsepath.errors import Note
from horsepath.programs.report import Fix
from horsepath.programs.source.files import place_of

_MOST_LINES, _MOST_COLUMNS = 40, 200


def printable(text: str) -> str:
    """Return `text` with an escape for each character that could steer a terminal."""
    return "".join(c if c.isprintable() or c in "\t\n" else ascii(c)[1:-1] for c in text)


def quote(text: str, console: Console, label: str | None = None) -> None:
    """Show the beginning of `text`, indented, under the message `label`."""
    lines = text.rstrip("\n").split("\n")
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = ["…"]
    shown = "\n".join(shortened(line, _MOST_COLUMNS) for line in lines)
    console.answer(Note(label) if label else None, indent(printable(shown), "  "))


def diff_of(fix: Fix, source: str) -> str:
    """Return a fix as a diff of the program `source`."""
    lines = []
    for change in fix.changes:
        file, line = place_of(source, change.line)
        lines.append(f"@@ {file}:{line} @@" if file else f"@@ {line} @@")
        for sign, text in ("-", change.before), ("+", change.after):
            lines += [f"{sign} {each}" for each in text.split("\n") if text]
    return "\n".join(lines)
