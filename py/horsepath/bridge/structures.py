"""A lesson's stack, queue, list or table, as much of it as the page shows."""

from __future__ import annotations

from array import array
from typing import Literal, NamedTuple

from horsepath.lessons.lesson import FAR, Lesson
from horsepath.lessons.queues import AStar, BreadthFirst
from horsepath.lessons.stacks import StackLesson
from horsepath.lessons.tables import Floyd, PawnTable

_FRAMES_SHOWN, _SLOTS_SHOWN = 100, 101
_AT_AN_END = 12  # slots of a long queue, which is more than the page draws


class Records(NamedTuple):
    """Each row begins with its label. `current` is the index of the row that is used next."""

    kind: Literal["stack", "calls", "open", "table"]
    heads: list[str]
    rows: list[list[str | int]]
    current: int | None


class ShownQueue(NamedTuple):
    """Each slot is its index and, unless it is empty, a row, a column and a depth."""

    kind: Literal["queue"]
    size: int
    front: int
    rear: int
    slots: list[list[int]]


class Matrix(NamedTuple):
    kind: Literal["matrix"]
    side: int
    middle: int
    table: array[int]
    improved: array[int]


Structure = Records | ShownQueue | Matrix


def _frame(lesson: StackLesson, index: int) -> dict[str, str | int]:
    """Returns one frame of the stack, with the fields that the listing gives it."""
    square = row, col = lesson.stack[index]
    targets = lesson.choices[square][: lesson.tried[index]]
    tried = [lesson.direction(square, there) for there in targets]
    if lesson.asks == "tours":
        return {"r": row, "c": col, "step": index + 1, "k": tried[-1] if tried else "–"}
    if getattr(lesson, "greedy", False):
        return {"r": row, "c": col, "tried": ",".join(map(str, tried)) or "–"}
    return {"r": row, "c": col, "next": tried[-1] + 1 if tried else 0}


def _stack(lesson: StackLesson) -> Records:
    is_calls, heads, rows = lesson.asks == "tours", [], []
    for index in range(lesson.top, -1, -1)[:_FRAMES_SHOWN]:
        frame, label = _frame(lesson, index), f"top→{index}" if index == lesson.top else index
        rows.append(["dfs" if is_calls else label, *frame.values()])
        heads = ["", *frame]
    return Records("calls" if is_calls else "stack", heads, rows, 0)


def _queue(lesson: BreadthFirst) -> ShownQueue:
    queue, size = lesson.queue, lesson.size
    front, offsets = lesson.dequeued % size, range(len(queue) + 1)
    indices = {(front + at) % size: at for at in [*offsets[:_AT_AN_END], *offsets[-_AT_AN_END:]]}
    if size <= _SLOTS_SHOWN:
        indices = {index: (index - front) % size for index in range(size)}
    slots = [
        [index, *queue[at][0], queue[at][1]] if at < len(queue) else [index]
        for index, at in indices.items()
    ]
    return ShownQueue("queue", size, front, lesson.enqueued % size, slots)


def structure_of(lesson: Lesson) -> Structure:
    """Returns the data structure that `lesson` works with, as it is now."""
    if isinstance(lesson, StackLesson):
        return _stack(lesson)
    if isinstance(lesson, BreadthFirst):
        return _queue(lesson)
    if isinstance(lesson, AStar):
        ratings = enumerate(map(lesson.rating, lesson.open_list))
        rows = [[index, *each["here"], each["g"], each["h"], each["f"]] for index, each in ratings]
        best = lesson.open_list.index(lesson.best()) if rows else None
        return Records("open", ["", "r", "c", "g", "h", "f"], rows, best)
    if isinstance(lesson, PawnTable):
        down, across = (range(last + 1) for last in lesson.goal)
        rows = [[row, *(str(lesson.ways.get((row, col), "")) for col in across)] for row in down]
        return Records("table", ["", *map(str, across)], rows, None)
    assert isinstance(lesson, Floyd)
    side = len(lesson.squares)
    table = array("h", [-1 if moves == FAR else moves for row in lesson.table for moves in row])
    improved = array("i", [i * side + j for i, j in lesson.improved])
    return Matrix("matrix", side, lesson.middle, table, improved)
