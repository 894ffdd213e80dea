"""Showing a program's input and output on a terminal."""

from textwrap import indent

from horsepath.cli.console import Console
from horsepath.cli.drawing import as_text
from horsepath.errors import Note
from horsepath.judges.problem import Problem
from horsepath.programs.checking import OutputCheck
from horsepath.programs.report import Fix
from horsepath.programs.source.files import place_of

__all__ = ["diff_of", "printable", "quote", "show_check", "show_fix"]

_MOST_LINES, _MOST_COLUMNS = 40, 200


def printable(text: str) -> str:
    """Return `text` with an escape for each character that could steer a terminal."""
    return "".join(c if c.isprintable() or c in "\t\n" else ascii(c)[1:-1] for c in text)


def quote(text: str, console: Console, label: str | None = None) -> None:
    """Show the beginning of `text`, indented, with nothing in it that steers a terminal."""
    lines = text.rstrip("\n").split("\n")
    shown = [
        line[:_MOST_COLUMNS] + " …" * (len(line) > _MOST_COLUMNS) for line in lines[:_MOST_LINES]
    ]
    safe = printable("\n".join(shown))
    if label:
        console.answer(Note(label))
    console.answer(indent(safe + "\n…" * (len(lines) > _MOST_LINES), "  ") + "\n")


def show_check(check: OutputCheck, problem: Problem, console: Console) -> None:
    """Show where an output is wrong, with both answers and the board."""
    console.naming = problem.naming(check.case.board) if check.case else None
    for note in check.note, *check.remarks:
        console.answer(note)
    if check.case:
        quote("\n".join(problem.lines_of(check.case)), console, "label_input")
    if check.verdict != "right":
        quote(check.expected, console, "label_expected")
        quote(check.given, console, "label_given")
    if check.picture and (board := as_text(check.picture, problem.convention, problem.rises)):
        quote(board, console, "label_board")


def diff_of(fix: Fix, source: str) -> str:
    """Return a fix as a diff of the program `source`."""
    lines = []
    for change in fix.changes:
        file, line = place_of(source, change.line)
        lines.append(f"@@ {file}:{line} @@" if file else f"@@ {line} @@")
        for sign, text in ("-", change.before), ("+", change.after):
            lines += [f"{sign} {each}" for each in text.split("\n") if text]
    return "\n".join(lines)


def show_fix(fix: Fix, source: str, console: Console) -> None:
    """Show what a fix was shown to do, and its diff."""
    console.answer(fix.note)
    quote(diff_of(fix, source), console)
    if fix.still_fails:
        quote(fix.still_fails, console, "label_still_fails")
