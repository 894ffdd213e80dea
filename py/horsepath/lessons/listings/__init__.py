"""Each lesson as a whole textbook program, in C and in Python, filled in from a template.

A template is a program with four additions:

    $name                       an attribute of the lesson, or a fact about its board
    @if name                    lines that depend on a value, with @elif, @else and @end
    @use c/name                 the lines of another template
    push(r, c);  @begin @push   a line to highlight at those steps

Each comment is written in both languages, as `English | 中文`. headings/ has the comments that
open each program, which are the same in C and in Python.
"""

import re
from collections.abc import Iterable, Iterator
from pkgutil import get_data
from string import Template
from textwrap import indent, wrap
from typing import NamedTuple

from horsepath.board import Board
from horsepath.errors import InputError
from horsepath.lessons.lesson import FAR, Lesson, Values

SUFFIXES = {"c": ".c", "python": ".py"}
_COMMENT_SIGNS = {"c": "//", "python": "#"}
_WIDTH = 64
_INDENT = "    "


class Listing(NamedTuple):
    """A program, and its `input`. `lit` has the lines to highlight at each event, from 1."""

    text: str
    input: str
    lit: dict[str, list[int]]


def lesson_listing(lesson: Lesson, language: str = "c", lang: str = "en") -> Listing:
    """Returns a program in "c" or "python" that takes the steps of `lesson`, commented in `lang`.

    It reads the start, and the goal where there is one, as `row col` from 0.

    >>> from horsepath import start_lesson
    >>> listing = lesson_listing(start_lesson("bfs"))
    >>> listing.input, listing.text.splitlines()[listing.lit["enqueue"][-1] - 1].strip()
    ('0 0 7 7\\n', 'enqueue(nr, nc, step + 1);')
    """
    if language not in SUFFIXES:
        raise InputError("unknown_listing", name=language, names=list(SUFFIXES))
    values = {name: getattr(lesson, name) for name in dir(lesson)}
    values |= _board_values(lesson.board, language, may_capture=lesson.asks == "distance")
    values["comment"] = sign = _COMMENT_SIGNS[language]
    heading = (f"{sign} {line}" for line in _selected_lines(f"headings/{lesson.name}", values))
    text = ""
    lit: dict[str, list[int]] = {}
    for line in *heading, *_selected_lines(f"{language}/{lesson.name}", values):
        code, *events = map(str.rstrip, line.split(" @"))
        code = Template(code).substitute(values) + "\n"
        text += re.sub(rf"({sign}) (.+) \| (.+)", r"\1 \3" if lang == "zh" else r"\1 \2", code)
        for event in events:
            lit.setdefault(event, []).append(text.count("\n"))
    question = lesson.start if lesson.asks in ("tour", "tours") else (*lesson.start, *lesson.goal)
    return Listing(text, " ".join(map(str, question)) + "\n", lit)


def _selected_lines(name: str, values: Values) -> Iterator[str]:
    """Yields the lines of the template `name`, following its @if and @use."""
    source = get_data(__name__, f"{name}.in") or b""
    branches: list[list[bool]] = []  # for each open @if, the conditions of its branches so far
    for line in source.decode().splitlines():
        is_selected = all(each[-1] and not any(each[:-1]) for each in branches)
        match line.split():
            case ["@if", key]:
                branches.append([bool(values[key])])
            case ["@elif", key]:
                branches[-1].append(bool(values[key]))
            case ["@else"]:
                branches[-1].append(True)
            case ["@end"]:
                branches.pop()
            case ["@use", other] if is_selected:
                yield from _selected_lines(other, values)
            case _ if is_selected:
                yield line


def _board_values(board: Board, language: str, may_capture: bool) -> Values:
    """Returns what the templates know of `board`."""

    def array(name: str, in_c: str, items: Iterable[object]) -> str:
        """Declares it on one line if it fits, and otherwise with its items on the lines below."""
        head, tail = (f"{in_c} = {{", "};") if language == "c" else (f"{name} = [", "]")
        listed = ", ".join(map(str, items))
        if len(head + listed + tail) <= _WIDTH:
            return head + listed + tail
        lines = wrap(listed + ",", _WIDTH - len(_INDENT), break_on_hyphens=False)
        return "\n".join([head, indent("\n".join(lines), _INDENT), tail])

    legs = [board.mover.legs.get(step, (0, 0)) for step in board.steps]
    columns = *zip(*board.steps, strict=True), *zip(*legs, strict=True)
    tables = zip(("dr", "dc", "leg_r", "leg_c"), columns, strict=True)
    has_legs = bool(board.pieces and board.legs and board.mover.legs)
    captures = may_capture and bool(board.pieces - board.holes)
    return {
        "rows": board.rows,
        "cols": board.cols,
        "far": FAR,
        "moves": len(board.steps),
        **{name: array(name, f"int {name}[{len(items)}]", items) for name, items in tables},
        "grid": array("grid", "char grid[ROWS][COLS + 1]", _grid_rows(board)),
        "obstacles": bool(board.holes or board.pieces),
        "pieces": bool(board.pieces),
        "captures": captures,
        "legs": has_legs,
        "jumps": has_legs or captures,
        "legal": "can_jump(r, c, k)" if has_legs or captures else "inside(nr, nc)",
    }


def _grid_rows(board: Board) -> Iterator[str]:
    """Yields each row as a string literal, or as several if it is longer than a line."""
    for row in range(board.rows):
        squares = ((row, col) for col in range(board.cols))
        marks = "".join(".#xX"[(s in board.holes) + 2 * (s in board.pieces)] for s in squares)
        yield " ".join(f'"{part}"' for part in wrap(marks, _WIDTH - len(_INDENT + '"",')))
