"""A lesson's stack, queue, list or table, as much of it as the page shows."""

from __future__ import annotations

from array import array
from typing import Literal, TypedDict

from horsepath.bridge.wire import place_of
from horsepath.lessons.a_star import AStar
from horsepath.lessons.bfs import BreadthFirst
from horsepath.lessons.count_tours import CountTours
from horsepath.lessons.floyd import Floyd
from horsepath.lessons.lesson import FAR, Lesson, StackLesson
from horsepath.lessons.pawn import PawnTable
from horsepath.lessons.structures import Frame

__all__ = ["Structure", "structure_of"]

_FRAMES_SHOWN, _SLOTS_SHOWN = 100, 101


class Stack(TypedDict):
    """Each frame is a place, and the values of the further `fields` that the listing gives it."""

    kind: Literal["stack"]
    isOfCalls: bool
    top: int
    fields: list[str]
    frames: list[tuple[int, list[str]]]


class Queue(TypedDict):
    """Each slot is its index and, unless it is empty, a place and its depth."""

    kind: Literal["queue"]
    front: int
    rear: int
    size: int
    slots: list[list[int]]


class Matrix(TypedDict):
    kind: Literal["matrix"]
    side: int
    middle: int
    table: array[int]
    improved: array[int]


class OpenList(TypedDict):
    """Each entry is a place, g, h and f. `best` is the index of the one that would leave next."""

    kind: Literal["open"]
    entries: list[list[int]]
    best: int | None


class Table(TypedDict):
    """The pawn's counts, as far as the goal; empty where there is none yet."""

    kind: Literal["table"]
    rows: list[list[str]]


Structure = Stack | Queue | Matrix | OpenList | Table


def _stack(lesson: StackLesson) -> Stack:
    shown = list(enumerate(lesson.stack.frames()))[-_FRAMES_SHOWN:]
    return {
        "kind": "stack",
        "isOfCalls": isinstance(lesson, CountTours),
        "top": lesson.stack.top,
        "fields": list(lesson.fields(Frame(lesson.start), 0)),
        "frames": [
            (place_of(lesson.board, frame.square), list(lesson.fields(frame, index).values()))
            for index, frame in shown
        ],
    }


def _queue(lesson: BreadthFirst) -> Queue:
    queue, size = lesson.queue, len(lesson.queue.slots)
    indices = list(range(min(size, _SLOTS_SHOWN)))
    if size > _SLOTS_SHOWN:  # too long to show whole: both ends of what is waiting
        ahead = range(len(queue) + 1)
        ends = ahead if len(ahead) <= 24 else [*ahead[:12], *ahead[-12:]]
        indices = [(queue.front + offset) % size for offset in ends]
    slots = [
        [at, place_of(lesson.board, queue.slots[at][0]), queue.slots[at][1]]
        if (at - queue.front) % size < len(queue)
        else [at]
        for at in indices
    ]
    return {"kind": "queue", "front": queue.front, "rear": queue.rear, "size": size, "slots": slots}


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


def _open_list(lesson: AStar) -> OpenList:
    entries = [
        [place_of(lesson.board, square), lesson.g[square], lesson.h(square), lesson.f(square)]
        for square in lesson.open_list
    ]
    best = lesson.open_list.index(lesson.best()) if entries else None
    return {"kind": "open", "entries": entries, "best": best}


def _table(lesson: PawnTable) -> Table:
    rows, cols = (range(last + 1) for last in lesson.goal)
    counts = [[str(lesson.ways.get((row, col), "")) for col in cols] for row in rows]
    return {"kind": "table", "rows": counts}


def structure_of(lesson: Lesson) -> Structure:
    """The data structure that `lesson` works with, as it is now."""
    if isinstance(lesson, StackLesson):
        return _stack(lesson)
    if isinstance(lesson, BreadthFirst):
        return _queue(lesson)
    if isinstance(lesson, AStar):
        return _open_list(lesson)
    if isinstance(lesson, PawnTable):
        return _table(lesson)
    assert isinstance(lesson, Floyd)
    return _matrix(lesson)
