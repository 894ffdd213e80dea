"""The Practice view. Its state names a task by `level`, `seed` and `task`, which counts from 1."""

from collections.abc import Sequence
from typing import NamedTuple

from horsepath.board import Square
from horsepath.bridge.moves import Danger, dangers_of
from horsepath.bridge.setup import pieces_text, square_of, squares_text
from horsepath.bridge.wire import Request
from horsepath.errors import Note
from horsepath.notation.text import integer, plain
from horsepath.work import Work, cached, part
from horsepath.xiangqi.drills.levels import LEVELS, TASKS, checked_seed, task_work
from horsepath.xiangqi.drills.task import Hint, Task, WrongMove
from horsepath.xiangqi.rules import XIANGQI

__all__ = ["levels", "move", "seed", "sheet", "turn"]

_tasks: dict[object, Task] = {}


class Turn(NamedTuple):
    """A task after the moves of `route`. `pieces` are as Moves' state writes them."""

    question: Note
    pieces: str
    goal: Square | str
    marked: Sequence[Square]
    dangers: list[Danger]
    route_count: int
    route: Sequence[Square]
    chinese: list[str]
    moves_left: int
    hints: list[Hint]
    arrival: Note | None


def _turn(task: Task, route: Sequence[Square]) -> Turn:
    moves_left = task.moves + 1 - len(route)
    return Turn(
        task.question,
        pieces_text(task.horse.others),
        task.goal,
        [] if task.goal in ("check", "fork") else task.trip.goals,  # The player must find those.
        dangers_of(task.trip),
        task.solutions.count,
        route,
        task.position.chinese_moves(route),
        moves_left,
        task.hints(route),
        None if moves_left else task.trip.arrival(route),
    )


def _task(request: Request, number: int) -> Work[Task]:
    key = int(request["level"]), int(request["seed"]), number
    return cached(_tasks, key, task_work(*key), TASKS)


def _task_and_route(request: Request) -> Work[tuple[Task, list[Square]]]:
    task = yield from _task(request, int(request["task"]) - 1)
    return task, task.followed(list(filter(None, map(square_of, request["played"].split("_")))))


def levels(request: Request) -> list[Note]:
    return [title for title, _, _ in LEVELS.values()]


def seed(request: Request) -> str:
    """Returns a typed seed as the state writes it."""
    return str(checked_seed(integer(plain(request["text"]).strip())))


def turn(request: Request) -> Work[Turn]:
    """Returns the task after the moves that have been `played`."""
    return _turn(*(yield from _task_and_route(request)))


class Ruling(NamedTuple):
    """`played` is the state's field after the move, which is made unless it is `wrong`."""

    wrong: WrongMove | None
    played: str
    is_solved: bool


def move(request: Request) -> Work[Ruling | None]:
    """Judges a move to `target`. Returns None for a second click on the same point."""
    task, route = yield from _task_and_route(request)
    target = XIANGQI.board.square(square_of(request["target"]))
    if target == route[-1] or len(route) > task.moves:
        return None
    if not (wrong := task.slip(route, target)):
        route.append(target)
    return Ruling(wrong, squares_text(route[1:]), len(route) > task.moves)


def sheet(request: Request) -> Work[list[Turn]]:
    """Returns all the tasks, each at the end of a best route."""
    solved = []
    for number in range(TASKS):
        task = yield from part(_task(request, number), number / TASKS)
        solved.append(_turn(task, task.solutions[0]))
    return solved
