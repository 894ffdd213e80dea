"""The lessons by name: starting one, and comparing those that answer the same question."""

from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.lessons.lesson import Lesson
from horsepath.lessons.orders import ORDERS
from horsepath.lessons.queues import AStar, BreadthFirst
from horsepath.lessons.stacks import CountTours, DepthFirstBound, DepthFirstRelax, Warnsdorff
from horsepath.lessons.tables import Floyd, PawnTable
from horsepath.work import Work, attempt, part, time_to_yield

_FOR_DISTANCES = BreadthFirst, DepthFirstBound, DepthFirstRelax, Floyd, AStar
SYLLABUS = {kind.name: kind for kind in (*_FOR_DISTANCES, Warnsdorff, CountTours, PawnTable)}
_SECONDS_A_LESSON = 15


def usual_board(name: str, **switches: int) -> Board:
    """Returns the board of a lesson's classic example, in its usual order of the moves."""
    if name not in SYLLABUS:
        names = list(SYLLABUS)  # A message cuts a long list short, so it gets two.
        raise InputError("unknown_lesson", name=name, names=names[:4], more=names[4:])
    if not switches.get("greedy", True):
        return Board(5, 5)  # On 8×8, plain backtracking needs millions of steps.
    order = "course" if switches.get("table") else SYLLABUS[name].order
    return Board(*SYLLABUS[name].example[0], steps=ORDERS[order])


def start_lesson(
    name: str,
    board: Board | None = None,
    start: Square | None = None,
    goal: Square | None = None,
    **switches: int,
) -> Lesson:
    """Returns the lesson `name`, ready to `run`. What is left out comes from its classic example.

    >>> lesson = start_lesson("bfs")
    >>> steps = list(lesson.run())
    >>> lesson.answer, lesson.counters()
    (6, {'enqueued': 64, 'dequeued': 64, 'peak': 31})
    """
    classic = usual_board(name, **switches)
    _, usual_start, usual_goal = SYLLABUS[name].example
    board = board or classic
    start = start or (usual_start if usual_start in board else (0, 0))
    if usual_goal and not goal:
        goal = usual_goal if usual_goal in board else (board.rows - 1, board.cols - 1)
    return SYLLABUS[name](board, start, usual_goal and goal, **switches)


def run_to_end(lesson: Lesson) -> Work[Note]:
    """Runs `lesson`, and returns its outcome."""
    for _ in lesson.run():
        if time_to_yield():
            yield None
    return lesson.outcome()


class LessonCost(NamedTuple):
    """The `work` that a lesson did, by its first `counter`. Only a finished run has an `answer`."""

    lesson: str
    outcome: Note
    answer: int | None = None
    counter: str = ""
    work: int = 0


def compare_lessons(
    board: Board, start: Square, goal: Square, keeps_order: bool
) -> Work[list[LessonCost]]:
    """Runs each distance lesson, in the board's order of the moves or else in the lesson's own."""
    efforts = []
    for done, kind in enumerate(_FOR_DISTANCES):
        if kind is Floyd and board.area > Floyd.most_squares:
            efforts.append(LessonCost(kind.name, Note("lesson_too_large")))
            continue
        ordered = board if keeps_order else board.replace(steps=ORDERS[kind.order])
        lesson = kind(ordered, start, goal)
        running = attempt(run_to_end(lesson), _SECONDS_A_LESSON)
        outcome = yield from part(running, done / len(_FOR_DISTANCES))
        counter, work = next(iter(lesson.counters().items()))
        answer = lesson.answer if outcome else None
        outcome = outcome or Note("lesson_unfinished")
        efforts.append(LessonCost(kind.name, outcome, answer, counter, work))
    return efforts
