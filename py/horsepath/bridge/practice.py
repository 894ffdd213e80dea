"""The Practice view. Its state names a task by `level`, `seed` and `task`, which counts from 1."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import Literal, TypedDict

from horsepath.board import Square
from horsepath.bridge.moves import Danger, dangers_of
from horsepath.bridge.setup import pieces_text, square_of, squares_text
from horsepath.bridge.wire import Request, places
from horsepath.errors import Note
from horsepath.notation.text import integer, plain
from horsepath.work import Work, cached, part
from horsepath.xiangqi.drills.levels import LEVELS, TASKS, checked_seed, task_work
from horsepath.xiangqi.drills.task import Task
from horsepath.xiangqi.goals import POSTS
from horsepath.xiangqi.rules import XIANGQI
from horsepath.xiangqi.trips import GameTrip

__all__ = ["levels", "move", "seed", "sheet", "turn"]

_tasks: dict[object, Task] = {}


class TaskQuestion(TypedDict):
    """`pieces` and `start` are as Moves' state writes them. `aim` is a named goal, or empty."""

    pieces: str
    start: str
    aim: str
    goals: array[int]
    question: Note
    moves: int


class Played(TypedDict):
    route: array[int]
    chinese: list[str]
    arrival: Note | None


class GivenHint(TypedDict):
    kind: Literal["attacked", "ends", "last_but_one", "next"]
    note: Note
    points: array[int]


class Turn(TaskQuestion, Played):
    hints: list[GivenHint]
    dangers: list[Danger]
    isSolved: bool


class Answered(TaskQuestion, Played):
    count: int


class WrongMove(TypedDict):
    kind: Literal["barred", "unsafe", "longer"]
    note: Note
    pieces: array[int]
    code: str


class Ruling(TypedDict):
    """`played` is the state's field after the move, which is made unless it is `wrong`."""

    wrong: WrongMove | None
    played: str
    isSolved: bool


def _task(request: Request, number: int) -> Work[Task]:
    key = int(request["level"]), int(request["seed"]), number
    return cached(_tasks, key, task_work(*key), TASKS)


def _task_and_route(request: Request) -> Work[tuple[Task, list[Square]]]:
    task = yield from _task(request, int(request["task"]) - 1)
    squares = filter(None, map(square_of, request["played"].split("_")))
    return task, task.followed(list(squares))


def _question(task: Task) -> TaskQuestion:
    aim = task.goal if isinstance(task.goal, str) else ""
    is_marked = not aim or aim in POSTS  # where to check or fork is for the player to find
    return {
        "pieces": pieces_text(task.horse.others),
        "start": squares_text([task.start]),
        "aim": aim,
        "goals": places(XIANGQI.board, task.horse.goals(task.goal) if is_marked else []),
        "question": task.question,
        "moves": task.moves,
    }


def _played(task: Task, route: Sequence[Square]) -> Played:
    return {
        "route": places(XIANGQI.board, route),
        "chinese": task.position.chinese_moves(route),
        "arrival": task.trip.arrival(route) if len(route) > task.moves else None,
    }


def levels(request: Request) -> Work[list[Note]]:
    yield None
    return [title for title, _, _ in LEVELS.values()]


def seed(request: Request) -> Work[str]:
    """Returns a typed seed as the state writes it."""
    yield None
    return str(checked_seed(integer(plain(request["text"]).strip())))


def turn(request: Request) -> Work[Turn]:
    """Returns the task after the moves that have been `played`, with the hints for the next."""
    task, route = yield from _task_and_route(request)
    hints: list[GivenHint] = [
        {"kind": kind, "note": note, "points": places(XIANGQI.board, points)}
        for kind, note, points in task.hints(route)
    ]
    return {
        **_question(task),
        **_played(task, route),
        "hints": hints,
        "dangers": dangers_of(GameTrip(task.horse, task.goal)),
        "isSolved": len(route) > task.moves,
    }


def move(request: Request) -> Work[Ruling | None]:
    """Judge a move to `target`. Returns None for a second click on the same point."""
    task, route = yield from _task_and_route(request)
    target = XIANGQI.board.square(square_of(request["target"]))
    if target == route[-1] or len(route) > task.moves:
        return None
    wrong: WrongMove | None = None
    if slip := task.slip(route, target):
        pieces = places(XIANGQI.board, slip.pieces)
        wrong = {"kind": slip.kind, "note": slip.note, "pieces": pieces, "code": slip.note.code}
    else:
        route.append(target)
    return {"wrong": wrong, "played": squares_text(route[1:]), "isSolved": len(route) > task.moves}


def sheet(request: Request) -> Work[list[Answered]]:
    """Returns all the tasks, each with a best route."""
    answered: list[Answered] = []
    for number in range(TASKS):
        task = yield from part(_task(request, number), number / TASKS)
        played = _played(task, task.solutions[0])
        answered.append({**_question(task), **played, "count": task.solutions.count})
    return answered
