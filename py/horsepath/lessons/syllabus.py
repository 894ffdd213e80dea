"""The lessons by name, each with its classic example and its switches."""

from typing import Any, Literal, NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError
from horsepath.lessons.a_star import AStar
from horsepath.lessons.bfs import BreadthFirst
from horsepath.lessons.count_tours import CountTours
from horsepath.lessons.dfs_bound import DepthFirstBound
from horsepath.lessons.dfs_relax import DepthFirstRelax
from horsepath.lessons.floyd import Floyd
from horsepath.lessons.lesson import Lesson
from horsepath.lessons.orders import ORDERS
from horsepath.lessons.pawn import PawnTable
from horsepath.lessons.warnsdorff import Warnsdorff

__all__ = [
    "RIVALS",
    "SYLLABUS",
    "Topic",
    "example_board",
    "name_of",
    "start_lesson",
    "topic_of",
    "usual_order",
]


class Topic(NamedTuple):
    """A lesson's class, what it asks, its example, its switches, and the steps to jump to."""

    kind: type[Lesson]
    asks: Literal["distance", "tour", "tours", "routes"]
    size: tuple[int, int]
    start: Square
    goal: Square | None
    order: str = "clockwise"
    switches: tuple[str, ...] = ()
    pops: tuple[str, ...] = ()
    gains: tuple[str, ...] = ()


_CORNER_TO_CORNER = (8, 8), (0, 0), (7, 7)

SYLLABUS = {
    "bfs": Topic(
        BreadthFirst, "distance", *_CORNER_TO_CORNER, "bfs", ("marks",), ("dequeue", "arrive")
    ),
    "dfs-bound": Topic(
        DepthFirstBound,
        "distance",
        (10, 9),
        (2, 2),
        (5, 2),
        "dfs-bound",
        pops=("pop", "too_deep", "better", "as_good"),
        gains=("better",),
    ),
    "dfs-relax": Topic(
        DepthFirstRelax,
        "distance",
        *_CORNER_TO_CORNER,
        "dfs-relax",
        pops=("pop",),
        gains=("improve",),
    ),
    "floyd": Topic(Floyd, "distance", *_CORNER_TO_CORNER, pops=("round",), gains=("shortcut",)),
    "a-star": Topic(AStar, "distance", *_CORNER_TO_CORNER, "bfs", pops=("take", "take_goal")),
    "warnsdorff": Topic(
        Warnsdorff,
        "tour",
        (8, 8),
        (0, 0),
        None,
        "lab",
        ("greedy", "table", "backtracks", "tours"),
        pops=("dead_end", "leave_tour"),
        gains=("tour",),
    ),
    "count-tours": Topic(
        CountTours, "tours", (5, 4), (0, 0), None, pops=("return",), gains=("counted",)
    ),
    "pawn": Topic(PawnTable, "routes", (7, 7), (3, 3), (6, 6), pops=("guarded", "taken")),
}
RIVALS = [name for name, topic in SYLLABUS.items() if topic.asks == "distance"]
"""The lessons that answer the same question, and so can be compared."""
_PLAIN_BACKTRACKING_SIZE = 5, 5  # on 8×8 it needs millions of steps


def topic_of(name: str) -> Topic:
    """The lesson that is called `name`, or an `InputError` that lists them."""
    if name not in SYLLABUS:
        others = [each for each in SYLLABUS if each not in RIVALS]
        raise InputError("unknown_lesson", name=name, routes=RIVALS, others=others)
    return SYLLABUS[name]


def name_of(lesson: Lesson) -> str:
    """What `lesson` is called in the syllabus."""
    return next(name for name, topic in SYLLABUS.items() if isinstance(lesson, topic.kind))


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
    topic = topic_of(name)
    for switch in switches.keys() - set(topic.switches):
        raise InputError("no_such_switch", name=name, switch=switch)
    board = board or example_board(name, **switches)
    start = start or (topic.start if topic.start in board else (0, 0))
    if topic.goal is None:
        return topic.kind(board, start, **switches)
    goal = goal or (topic.goal if topic.goal in board else (board.rows - 1, board.cols - 1))
    return topic.kind(board, start, goal, **switches)


def usual_order(name: str, **switches: Any) -> str:
    """The order of moves that classroom programs with these switches mostly have."""
    if not switches.get("greedy", True):
        return "clockwise"
    return "course" if switches.get("table") else topic_of(name).order


def example_board(name: str, **switches: Any) -> Board:
    """The board of a lesson's classic example, with its order of moves."""
    size = topic_of(name).size if switches.get("greedy", True) else _PLAIN_BACKTRACKING_SIZE
    return Board(*size, steps=ORDERS[usual_order(name, **switches)])
