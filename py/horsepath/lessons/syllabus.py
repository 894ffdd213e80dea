"""The lessons by name, each with its classic example and its switches."""

from __future__ import annotations

from typing import Any, NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.lessons.bfs import BreadthFirst
from horsepath.lessons.dfs_bound import DepthFirstBound
from horsepath.lessons.dfs_relax import DepthFirstRelax
from horsepath.lessons.floyd import Floyd
from horsepath.lessons.lesson import Lesson
from horsepath.lessons.orders import ORDERS
from horsepath.lessons.warnsdorff import Warnsdorff

__all__ = ["SYLLABUS", "Topic", "example_board", "outcome", "start_lesson"]


class Topic(NamedTuple):
    """A lesson's class, its example, the switches it takes, and the steps worth jumping to."""

    kind: type[Lesson]
    size: tuple[int, int]
    start: Square
    goal: Square | None
    order: str
    switches: tuple[str, ...] = ()
    pops: tuple[str, ...] = ()
    gains: tuple[str, ...] = ()


SYLLABUS = {
    "bfs": Topic(
        BreadthFirst, (8, 8), (0, 0), (7, 7), "bfs", ("marks",), ("dequeue", "arrive"), ("arrive",)
    ),
    "dfs-bound": Topic(
        DepthFirstBound,
        (10, 9),
        (2, 2),
        (5, 2),
        "dfs-bound",
        (),
        ("pop", "too_deep", "better", "as_good"),
        ("better",),
    ),
    "dfs-relax": Topic(
        DepthFirstRelax, (8, 8), (0, 0), (7, 7), "dfs-relax", (), ("pop",), ("improve",)
    ),
    "floyd": Topic(Floyd, (8, 8), (0, 0), (7, 7), "clockwise", (), ("round",), ("shortcut",)),
    "warnsdorff": Topic(
        Warnsdorff,
        (8, 8),
        (0, 0),
        None,
        "lab",
        ("greedy", "backtracks", "tours"),
        ("dead_end",),
        ("tour",),
    ),
}
_PLAIN_BACKTRACKING = (5, 5), "clockwise"  # on 8×8 it needs millions of steps


def _topic(name: str) -> Topic:
    if name not in SYLLABUS:
        raise InputError("unknown_lesson", name=name, names=list(SYLLABUS))
    return SYLLABUS[name]


def start_lesson(
    name: str,
    board: Board | None = None,
    start: Square | None = None,
    goal: Square | None = None,
    **switches: Any,
) -> Lesson:
    """The lesson `name`, ready to `run`. Whatever is left out comes from its classic example.

    >>> lesson = start_lesson("bfs")
    >>> steps = list(lesson.run())
    >>> lesson.answer, lesson.counters()
    (6, {'enqueued': 64, 'dequeued': 64, 'peak': 31})
    """
    topic = _topic(name)
    for switch in switches.keys() - set(topic.switches):
        raise InputError("no_such_switch", name=name, switch=switch)
    board = board or example_board(name, switches.get("greedy", True))
    start = start or (topic.start if topic.start in board else (0, 0))
    if topic.goal is None:
        return topic.kind(board, start, **switches)
    goal = goal or (topic.goal if topic.goal in board else (board.rows - 1, board.cols - 1))
    return topic.kind(board, start, goal, **switches)


def example_board(name: str, greedy: bool = True) -> Board:
    """The board of a lesson's classic example, with its order of moves."""
    size, order = (_topic(name).size, _topic(name).order) if greedy else _PLAIN_BACKTRACKING
    return Board(*size, steps=ORDERS[order])


def outcome(lesson: Lesson) -> Note:
    """What a run that has ended showed. It says "no solution" only if all was tried."""
    if isinstance(lesson, Warnsdorff) and lesson.answer:
        is_short = lesson.answer < lesson.tours and not lesson.gave_up
        return Note("lesson_all_tours" if is_short else "lesson_tour", number=lesson.answer)
    if lesson.answer is not None:
        return Note("lesson_moves", moves=lesson.answer)
    return Note("lesson_gave_up" if lesson.gave_up else "lesson_exhausted")
