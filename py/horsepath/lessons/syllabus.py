"""The lessons by name: starting one, and comparing those that answer the same question."""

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
from horsepath.work import Work, attempt, part, time_to_yield

__all__ = ["RIVALS", "SYLLABUS", "compare_lessons", "example_board", "start_lesson", "usual_order"]

_DISTANCE_LESSONS = BreadthFirst, DepthFirstBound, DepthFirstRelax, Floyd, AStar
SYLLABUS = {kind.name: kind for kind in (*_DISTANCE_LESSONS, Warnsdorff, CountTours, PawnTable)}
RIVALS = [kind.name for kind in _DISTANCE_LESSONS]
_PLAIN_BACKTRACKING_SIZE = 5, 5  # On 8×8 it needs millions of steps.
_SECONDS_A_LESSON = 15


def _lesson_named(name: str) -> type[Lesson]:
    if name not in SYLLABUS:
        others = [each for each in SYLLABUS if each not in RIVALS]
        raise InputError("unknown_lesson", name=name, routes=RIVALS, others=others)
    return SYLLABUS[name]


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
    kind = _lesson_named(name)
    _, usual_start, usual_goal = kind.example
    board = board or example_board(name, **switches)
    start = start or (usual_start if usual_start in board else (0, 0))
    if usual_goal is None:
        return kind(board, start, None, **switches)
    goal = goal or (usual_goal if usual_goal in board else (board.rows - 1, board.cols - 1))
    return kind(board, start, goal, **switches)


def usual_order(name: str, **switches: int) -> str:
    """Returns the name of the move order that most classroom programs with these switches use."""
    if not switches.get("greedy", True):
        return "clockwise"
    return "course" if switches.get("table") else _lesson_named(name).order


def example_board(name: str, **switches: int) -> Board:
    """Returns the board of a lesson's classic example, with its order of moves."""
    size, _, _ = _lesson_named(name).example
    steps = ORDERS[usual_order(name, **switches)]
    return Board(*(size if switches.get("greedy", True) else _PLAIN_BACKTRACKING_SIZE), steps=steps)


def run_to_end(lesson: Lesson) -> Work[bool]:
    for _ in lesson.run():
        if time_to_yield():
            yield None
    return True


def compare_lessons(
    boards: dict[str, Board], start: Square, goal: Square
) -> Work[dict[str, tuple[Lesson, bool] | None]]:
    """Returns each distance lesson and whether it finished; None if the board is too large."""
    results: dict[str, tuple[Lesson, bool] | None] = dict.fromkeys(RIVALS)
    for done, name in enumerate(RIVALS):
        if name == Floyd.name and boards[name].area > Floyd.most_squares:
            continue
        lesson = start_lesson(name, boards[name], start, goal)
        ended = yield from part(attempt(run_to_end(lesson), _SECONDS_A_LESSON), done / len(RIVALS))
        results[name] = lesson, bool(ended)
    return results
