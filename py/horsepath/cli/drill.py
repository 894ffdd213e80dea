"""`drill`: ten tasks to print, or to play."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from secrets import randbelow

from horsepath.board import Square
from horsepath.cli.console import Console
from horsepath.errors import InputError, Note
from horsepath.notation.lists import read_square
from horsepath.notation.squares import NUMBERINGS
from horsepath.notation.text import plain
from horsepath.work import finish
from horsepath.xiangqi.drills.levels import LEVELS, TASKS, task_work
from horsepath.xiangqi.drills.task import Task
from horsepath.xiangqi.position import Position

_VERSION = 1
_CONVENTION = NUMBERINGS["0"]._replace(letters_from=0)


def _diagram(task: Task, horse: Square) -> str:
    """Returns the board in FEN letters, with the horse in brackets and a star on the goal."""
    marks = {square: f" {letter} " for square, letter in task.horse.others.items()}
    if not isinstance(task.goal, str):
        marks[task.goal] = " * "
    marks[horse] = "[N]"
    ranks = [
        f"{row} |" + "".join(marks.get((row, col), " . ") for col in range(9)).rstrip()
        for row in reversed(range(10))
    ]
    return "\n".join([*ranks, "  +" + "-" * 26, "    " + "  ".join("012345678")])


def _answer(task: Task, console: Console) -> str:
    route, count = task.solutions[0], task.solutions.count
    parts = [" → ".join(map(_CONVENTION.name, route)), " ".join(task.position.chinese_moves(route))]
    return "  ".join(parts + [console.words(Note("drill_one_of", count=count))] * (count > 1))


def _typed_target(task: Task, route: Sequence[Square], text: str) -> Square:
    """Returns where a square, or a move such as 马八进七, puts the horse."""
    move = Position(task.position.with_horse(task.start, route[-1])).route_of(route[-1], text)
    return task.horse.board.square(move[1] if move else finish(read_square(text, _CONVENTION)))


def _play(task: Task, console: Console) -> bool:
    """Reads moves until the task is solved. Returns whether it took no mistake and no hint."""
    route, is_clean, hints = [task.start], True, task.hints([task.start])
    while len(route) <= task.moves:
        sys.stdout.flush()
        text = plain(input()).strip()
        if text == "?":
            console.answer((hints.pop(0) if len(hints) > 1 else hints[0]).note)
            is_clean = False
        elif text:
            try:
                target = _typed_target(task, route, text)
            except InputError as error:
                console.complain(error)
                continue
            if wrong := task.slip(route, target):
                console.answer(wrong.note)
                is_clean = False
            else:
                route.append(target)
                hints = task.hints(route)
                console.answer(_diagram(task, target))
    console.answer(task.trip.arrival(route), Note("drill_solved"))
    return is_clean


def _document(tasks: Sequence[Task], level: int, seed: int) -> str:
    listed = [
        {
            "fen": task.position.fen(),
            "start": task.start,
            "goal": task.goal,
            "moves": task.moves,
            "count": task.solutions.count,
            "route": task.solutions[0],
        }
        for task in tasks
    ]
    head = {"format": "horsepath-drill", "version": _VERSION}
    return json.dumps({**head, "level": level, "seed": seed, "tasks": listed})


def drill(arguments: Namespace, console: Console) -> int:
    """Prints the tasks of a level and a seed, with their answers if asked; or plays them."""
    level, seed = arguments.level, randbelow(10_000) if arguments.seed is None else arguments.seed
    tasks = [console.run(task_work(level, seed, number)) for number in range(TASKS)]
    if arguments.json:
        console.answer(_document(tasks, level, seed))
        return 0
    console.answer(Note("drill_title", level=level, title=LEVELS[level][0], seed=seed))
    if arguments.play:
        console.remark(Note("drill_prompt"))
    clean = 0
    for number, task in enumerate(tasks, 1):
        console.answer("", console.words(f"{number}.", task.question), _diagram(task, task.start))
        try:
            clean += arguments.play and _play(task, console)
        except EOFError:
            break
    if arguments.play:
        console.answer(Note("drill_score", clean=clean, tasks=TASKS))
    if arguments.answers:
        console.answer("", Note("drill_answers"))
        for number, task in enumerate(tasks, 1):
            console.answer(f"{number}. {_answer(task, console)}")
    return 0
