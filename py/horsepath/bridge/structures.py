"""A lesson's stack, queue, list or table, as much of it as the page shows."""

from __future__ import annotations

from array import array
from typing import Literal, TypedDict

from horsepath.lessons.a_star import AStar
from horsepath.lessons.bfs import BreadthFirst
from horsepath.lessons.count_tours import CountTours
from horsepath.lessons.floyd import Floyd
from horsepath.lessons.lesson import FAR, Lesson, StackLesson
from horsepath.lessons.pawn import PawnTable

__all__ = ["Structure", "structure_of"]

_FRAMES_SHOWN, _SLOTS_SHOWN = 100, 101


class Records(TypedDict):
    """Each row begins with its label. `current` is the index of the row that is used next."""

    kind: Literal["stack", "calls", "open", "table"]
    heads: list[str]
    rows: list[list[str | int]]
    current: int | None


class Queue(TypedDict):
    """Each slot is its index and, unless it is empty, a row, a column and a depth."""

    kind: Literal["queue"]
    ends: dict[str, int]
    size: int
    slots: list[list[int]]


class Matrix(TypedDict):
    kind: Literal["matrix"]
    side: int
    middle: int
    table: array[int]
    improved: array[int]


Structure = Records | Queue | Matrix


def _stack(lesson: StackLesson) -> Records:
    is_calls, rows = isinstance(lesson, CountTours), []
    for index in range(lesson.top, -1, -1)[:_FRAMES_SHOWN]:
        square = lesson.stack[index]
        tried = lesson.choices[square][: lesson.tried[index]]
        fields = lesson.fields([lesson.direction(square, there) for there in tried], index)
        label = f"top→{index}" if index == lesson.top else index
        rows.append(["dfs" if is_calls else label, *square, *fields.values()])
    heads = ["r", "c", *lesson.fields([], 0)]
    return {"kind": "calls" if is_calls else "stack", "heads": heads, "rows": rows, "current": 0}


def _queue(lesson: BreadthFirst) -> Queue:
    queue, size, ends = lesson.queue, lesson.size, lesson.ends()
    indices = list(range(min(size, _SLOTS_SHOWN)))
    if size > _SLOTS_SHOWN:  # too long to show whole: both ends of what is waiting
        ahead = range(len(queue) + 1)
        shown = ahead if len(ahead) <= 24 else [*ahead[:12], *ahead[-12:]]
        indices = [(ends["front"] + offset) % size for offset in shown]
    slots = [[index] for index in indices]
    for slot in slots:
        if (offset := (slot[0] - ends["front"]) % size) < len(queue):
            square, depth = queue[offset]
            slot += *square, depth
    return {"kind": "queue", "ends": ends, "size": size, "slots": slots}


def _matrix(lesson: Floyd) -> Matrix:
    side = len(lesson.squares)
    entries = [-1 if moves == FAR else moves for row in lesson.table for moves in row]
    return {
        "kind": "matrix",
        "side": side,
        "middle": lesson.middle,
        "table": array("h", entries),
        "improved": array("i", [i * side + j for i, j in lesson.improved]),
    }


def _open_list(lesson: AStar) -> Records:
    ratings = enumerate(map(lesson.rating, lesson.open_list))
    rows = [[index, *each["here"], each["g"], each["h"], each["f"]] for index, each in ratings]
    best = lesson.open_list.index(lesson.best()) if rows else None
    return {"kind": "open", "heads": ["r", "c", "g", "h", "f"], "rows": rows, "current": best}


def _pawn_table(lesson: PawnTable) -> Records:
    cols = range(lesson.goal[1] + 1)
    rows: list[list[str | int]] = [
        [row, *(str(lesson.ways.get((row, col), "")) for col in cols)]
        for row in range(lesson.goal[0] + 1)
    ]
    return {"kind": "table", "heads": list(map(str, cols)), "rows": rows, "current": None}


def structure_of(lesson: Lesson) -> Structure:
    """Returns the data structure that `lesson` works with, as it is now."""
    if isinstance(lesson, StackLesson):
        return _stack(lesson)
    if isinstance(lesson, BreadthFirst):
        return _queue(lesson)
    if isinstance(lesson, AStar):
        return _open_list(lesson)
    if isinstance(lesson, PawnTable):
        return _pawn_table(lesson)
    assert isinstance(lesson, Floyd)
    return _matrix(lesson)
