"""The listing of a lesson, for its board, its order of moves and its switches."""

from collections.abc import Iterable
from typing import NamedTuple

from horsepath.board import Board
from horsepath.errors import InputError
from horsepath.lessons.lesson import FAR, Lesson
from horsepath.lessons.listings.template import expanded
from horsepath.lessons.syllabus import SYLLABUS, name_of

__all__ = ["SUFFIXES", "WIDTH", "Listing", "lesson_listing"]

SUFFIXES = {"c": ".c", "python": ".py"}
WIDTH = 64
_INDENT = "    "
_LONGEST_STRING = WIDTH - len(_INDENT + '"",')


class Listing(NamedTuple):
    """A program, the `input` that asks it the lesson's question, and each step's lines, from 1."""

    text: str
    input: str
    lit: dict[str, list[int]]


def lesson_listing(lesson: Lesson, language: str = "c", lang: str = "en") -> Listing:
    """A program in "c" or "python" that takes the very steps of `lesson`, commented in `lang`.

    It reads the start, and the goal where there is one, as `row col` from 0.

    >>> from horsepath import start_lesson
    >>> listing = lesson_listing(start_lesson("bfs"))
    >>> listing.input, listing.text.splitlines()[listing.lit["enqueue"][-1] - 1].strip()
    ('0 0 7 7\\n', 'enqueue(nr, nc, step + 1);')
    """
    if language not in SUFFIXES:
        raise InputError("unknown_listing", name=language, names=list(SUFFIXES))
    name = name_of(lesson)
    topic = SYLLABUS[name]
    values = _board_values(lesson.board, language, topic.asks == "distance") | lesson.settings()
    lines = list(expanded(language, name, values, lang))
    lit: dict[str, list[int]] = {}
    for number, line in enumerate(lines, 1):
        for event in line.events:
            lit.setdefault(event, []).append(number)
    question = (*lesson.start, *lesson.goal) if topic.goal else lesson.start
    text = "".join(line.text + "\n" for line in lines)
    return Listing(text, " ".join(map(str, question)) + "\n", lit)


def _board_values(board: Board, language: str, captures: bool) -> dict[str, object]:
    """What the templates know of `board`. Only a route may end on a piece; a tour goes round it."""

    def table(name: str, items: Iterable[object]) -> str:
        head = f"int {name}[{len(board.steps)}] = {{" if language == "c" else f"{name} = ["
        return _filled(head, list(map(str, items)), "};" if language == "c" else "]")

    legs = [board.mover.legs.get(step, (0, 0)) for step in board.steps]
    has_legs = bool(board.pieces and board.legs and board.mover.legs)
    has_jumps = has_legs or bool(captures and board.pieces - board.holes)
    grid = ("char grid[ROWS][COLS + 1] = {", "};") if language == "c" else ("grid = [", "]")
    return {
        "rows": board.rows,
        "cols": board.cols,
        "total": board.free_area,
        "far": FAR,
        "moves": len(board.steps),
        "dr": table("dr", (dr for dr, _ in board.steps)),
        "dc": table("dc", (dc for _, dc in board.steps)),
        "leg_r": table("leg_r", (dr for dr, _ in legs)),
        "leg_c": table("leg_c", (dc for _, dc in legs)),
        "grid": _filled(grid[0], _drawn_rows(board), grid[1]),
        "obstacles": bool(board.holes or board.pieces),
        "pieces": bool(board.pieces),
        "captures": captures and bool(board.pieces - board.holes),
        "legs": has_legs,
        "jumps": has_jumps,
        "legal": "can_jump(r, c, k)" if has_jumps else "inside(nr, nc)",
    }


def _drawn_rows(board: Board) -> list[str]:
    """Each row as a string, which is in several parts if it is longer than a line."""
    rows = []
    for row in range(board.rows):
        squares = ((row, col) for col in range(board.cols))
        marks = "".join(".#xX"[(s in board.holes) + 2 * (s in board.pieces)] for s in squares)
        parts = (marks[at : at + _LONGEST_STRING] for at in range(0, len(marks), _LONGEST_STRING))
        rows.append(" ".join(f'"{part}"' for part in parts))
    return rows


def _filled(head: str, items: list[str], tail: str) -> str:
    """A declaration on one line if it fits, and otherwise with its items on the lines below."""
    listed = ", ".join(items)
    if len(head + listed + tail) <= WIDTH:
        return head + listed + tail
    lines = [head, _INDENT[1:]]
    for word in (listed + ",").split():
        if len(lines[-1]) + 1 + len(word) > WIDTH:
            lines.append(_INDENT[1:])
        lines[-1] += " " + word
    return "\n".join([*lines, tail])
