"""The levels. Each proposes positions and goals until one has the lesson that it teaches."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from horsepath.board import Square
from horsepath.errors import InputError
from horsepath.pieces import whole
from horsepath.work import Work, finish
from horsepath.xiangqi.drills.positions import SplitMix, game, put_down
from horsepath.xiangqi.drills.task import Task
from horsepath.xiangqi.horse import Goal, Horse
from horsepath.xiangqi.position import Position
from horsepath.xiangqi.rules import XIANGQI, Pieces

__all__ = ["LEVELS", "MAX_SEED", "TASKS", "checked_seed", "drill", "task_work"]

TASKS = 10
MAX_SEED = 999_999_999

_FIRST_PLY, _LAST_PLY = 20, 50  # of the middle game


class _Brief(NamedTuple):
    """What a task must be like: its `number` in the drill, from 0, and its fewest `moves`."""

    rng: SplitMix
    number: int
    moves: int


Proposals = Iterator[Task | None]
"""None stands for a failed try, and gives the caller a chance to yield."""


def _near(square: Square, reach: int) -> list[Square]:
    return [s for s in XIANGQI.points if abs(s[0] - square[0]) + abs(s[1] - square[1]) <= reach]


def _points_at(brief: _Brief, horse: Horse) -> list[Square]:
    """The empty points that are `brief.moves` away from the horse, shuffled."""
    found = horse.distance_map()
    return brief.rng.shuffled(
        s for s in XIANGQI.points if s not in horse.others and found[s] == brief.moves
    )


def _is_calm(pieces: Pieces, start: Square) -> bool:
    """Whether the position is quiet: no check, no threat to the horse, and none by it."""
    return not (
        XIANGQI.checkers(pieces, True)
        or XIANGQI.checkers(pieces, False)
        or XIANGQI.takers(pieces, start, False)
        or any(pieces.get(s, "") in ("r", "c", "n") for s in XIANGQI.targets(pieces, start))
    )


def _has_trap(horse: Horse, goal: Goal) -> bool:
    """Whether some shortest route that ignores the enemy is unsafe."""
    unsafe = Horse(horse.position, horse.start)
    is_longer = unsafe.distance(goal) != horse.distance(goal)
    return is_longer or unsafe.routes(goal).count > horse.routes(goal).count


def _is_textbook(horse: Horse, goal: Goal) -> bool:
    """Whether each solution is what players mean: a direct check, or a fork worth making."""
    ends = finish(horse.survey(goal)).goals
    if not horse.others.keys().isdisjoint(ends):
        return False  # the prize would be the capture
    if goal == "check":
        return all(end in horse.checks(end) for end in ends)
    if goal == "fork":
        return all(sum(horse.others[s] in "krcn" for s in horse.prey(end)) > 1 for end in ends)
    return True


def _empty_board(brief: _Brief) -> Proposals:
    start = brief.number * 3 % 10, brief.rng.below(9)  # a rank each, so that no two are alike
    position = Position({start: "N"})
    for goal in _points_at(brief, Horse(position, start)):
        yield Task(position, start, goal)


def _legs(brief: _Brief) -> Proposals:
    """Only Red's own pieces, and their blocking of legs costs moves."""
    rng = brief.rng
    start = rng.one_of(XIANGQI.points)
    pieces = put_down(rng, {start: "N"}, rng.one_of("RC"), _near(start, 1))
    position = Position(put_down(rng, pieces, "PPBRCPA"[: 2 + brief.number // 2], _near(start, 4)))
    unblocked = Horse(position, start, board=position.board(start).replace(legs=False))
    for goal in _points_at(brief, Horse(position, start)):
        if unblocked.distance(goal) != brief.moves:
            yield Task(position, start, goal)


def _safety(brief: _Brief) -> Proposals:
    """One enemy, and then more. From the fifth task on, safety costs moves."""
    rng = brief.rng
    enemies = ("r", "n", "pp", "cp", "r", "rp", "cnp", "rn", "rcp", "rncp")[brief.number]
    start = rng.one_of(XIANGQI.points[:63])
    pieces = put_down(rng, put_down(rng, {start: "N"}, "Kk"), enemies, _near(start, 6))
    if _is_calm(pieces, start):
        position = Position(pieces)
        horse = Horse(position, start, safe=True)
        for goal in _points_at(brief, horse):
            if horse.cause(goal) if brief.number >= 4 else _has_trap(horse, goal):
                yield Task(position, start, goal)


_AIMS = "check wocao fork guajiao diaoyu check gaodiao fork wocao fork".split()  # noqa: SIM905


def _named_goals(brief: _Brief) -> Proposals:
    """An endgame, with Black's general at home, where the posts mean what their names say."""
    rng, goal = brief.rng, _AIMS[brief.number]
    start = rng.one_of(XIANGQI.points[18:72])
    pieces = put_down(rng, {start: "N", (9, 4): "k"}, "KABabb"[: 4 + rng.below(3)])
    pieces = put_down(rng, pieces, rng.one_of(["rc", "rp", "cnp", "rcp"]), XIANGQI.points[36:])
    if _is_calm(pieces, start):
        position = Position(pieces)
        horse = Horse(position, start, safe=True)
        is_right = horse.distance(goal) == brief.moves and _is_textbook(horse, goal)
        if is_right and _has_trap(horse, goal):
            yield Task(position, start, goal)


def _middle_game(brief: _Brief) -> Proposals:
    """A position from a legal game, with one best route. Every other task has a named goal."""
    for ply, (position, _, is_quiet) in enumerate(islice(game(brief.rng), _LAST_PLY)):
        yield None
        if ply < _FIRST_PLY or not (is_quiet and position.red_to_move):
            continue
        for start in sorted(s for s, letter in position.pieces.items() if letter == "N"):
            if not _is_calm(position.pieces, start):
                continue
            horse = Horse(position, start, safe=True)
            goals: Sequence[Goal] = (
                brief.rng.shuffled(dict.fromkeys(_AIMS))
                if brief.number % 2
                else [point for point in _points_at(brief, horse) if point[0] >= 5]
            )
            for goal in goals:
                is_only = horse.distance(goal) == brief.moves and horse.routes(goal).count == 1
                is_right = is_only and _is_textbook(horse, goal) and _has_trap(horse, goal)
                yield Task(position, start, goal) if is_right else None


class Level(NamedTuple):
    """`title` is the code of a message. `moves` has the length of each task as a digit."""

    title: str
    propose: Callable[[_Brief], Proposals]
    moves: str


LEVELS = {
    1: Level("level_empty_board", _empty_board, "2223333445"),
    2: Level("level_legs", _legs, "3333444455"),
    3: Level("level_safety", _safety, "2333445556"),
    4: Level("level_named_goals", _named_goals, "2223333444"),
    5: Level("level_middle_game", _middle_game, "3333444454"),
}


def checked_seed(seed: int) -> int:
    """`seed` if it can name a drill; otherwise an `InputError`."""
    if whole(seed) is None or not 0 <= seed <= MAX_SEED:
        raise InputError("bad_drill_seed", value=repr(seed), most=MAX_SEED)
    return int(seed)


def task_work(level: int, seed: int, number: int) -> Work[Task]:
    """One task of a drill, counted from 0. It does not wait for those before it."""
    if whole(level) not in LEVELS:
        raise InputError("bad_level", value=repr(level), most=len(LEVELS))
    _, propose, moves = LEVELS[level]
    brief = _Brief(SplitMix(int(level), checked_seed(seed), number), number, int(moves[number]))
    while True:
        for task in propose(brief):
            if task:
                return task
            yield None
        yield None


def drill(level: int, seed: int) -> list[Task]:
    """Ten tasks, the same for a `level` (1 to 5) and a `seed` wherever and whenever they are made.

    >>> [task.moves for task in drill(1, seed=7)]
    [2, 2, 2, 3, 3, 3, 3, 4, 4, 5]
    """
    return [finish(task_work(level, seed, number)) for number in range(TASKS)]
