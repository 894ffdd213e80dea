"""The levels. Each tries random positions and goals until one shows what the level teaches."""

from collections.abc import Iterator, Sequence
from itertools import islice

from horsepath.board import Square
from horsepath.errors import InputError, Note
from horsepath.pieces import whole
from horsepath.work import Work, finish
from horsepath.xiangqi.drills.positions import SplitMix, game, put_down
from horsepath.xiangqi.drills.task import Task
from horsepath.xiangqi.horse import Goal, Horse
from horsepath.xiangqi.position import Position
from horsepath.xiangqi.rules import XIANGQI, Pieces

TASKS = 10
MAX_SEED = 999_999_999

_FIRST_PLY, _LAST_PLY = 20, 50  # of the middle game
_AIMS = "check wocao fork guajiao diaoyu check gaodiao fork wocao fork".split()  # noqa: SIM905

TaskSource = Iterator[Task | None]
"""Tasks that suit a level. None stands for a failed try, and lets the caller yield."""


def _near(square: Square, reach: int) -> list[Square]:
    return [s for s in XIANGQI.points if abs(s[0] - square[0]) + abs(s[1] - square[1]) <= reach]


def _points_at(rng: SplitMix, horse: Horse, moves: int) -> list[Square]:
    """Returns the empty points that are `moves` away from the horse, shuffled."""
    found = horse.distance_map()
    return rng.shuffled(s for s in XIANGQI.points if s not in horse.others and found[s] == moves)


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
    safe, unsafe = horse.routes(goal), Horse(horse.position, horse.start).routes(goal)
    return unsafe.survey.distance != safe.survey.distance or unsafe.count > safe.count


def _is_textbook(horse: Horse, goal: Goal, moves: int) -> bool:
    """Whether `goal` takes `moves`, and each solution is what players mean by its name."""
    survey = horse.survey(goal)
    if survey.distance != moves or any(end in horse.others for end in survey.goals):
        return False  # A capture would be a prize of its own.
    if goal == "check":
        return all(end in horse.checks(end) for end in survey.goals)
    if goal == "fork":
        return all(sum(horse.others[s] in "krcn" for s in horse.prey(e)) > 1 for e in survey.goals)
    return True


def _empty_board(rng: SplitMix, number: int, moves: int) -> TaskSource:
    start = number * 3 % 10, rng.below(9)  # a rank each, so that no two are alike
    position = Position({start: "N"})
    for goal in _points_at(rng, Horse(position, start), moves):
        yield Task(position, start, goal)


def _legs(rng: SplitMix, number: int, moves: int) -> TaskSource:
    """Only Red's own pieces, which cost moves by blocking legs."""
    start = rng.one_of(XIANGQI.points)
    pieces = put_down(rng, {start: "N"}, rng.one_of("RC"), _near(start, 1))
    position = Position(put_down(rng, pieces, "PPBRCPA"[: 2 + number // 2], _near(start, 4)))
    unblocked = Horse(position, start, board=position.board(start).replace(legs=False))
    for goal in _points_at(rng, Horse(position, start), moves):
        if unblocked.distance(goal) != moves:
            yield Task(position, start, goal)


def _safety(rng: SplitMix, number: int, moves: int) -> TaskSource:
    """One enemy, and then more. From the fifth task on, safety costs moves."""
    enemies = ("r", "n", "pp", "cp", "r", "rp", "cnp", "rn", "rcp", "rncp")[number]
    start = rng.one_of(XIANGQI.points[:63])
    pieces = put_down(rng, put_down(rng, {start: "N"}, "Kk"), enemies, _near(start, 6))
    if _is_calm(pieces, start):
        horse = Horse(position := Position(pieces), start, safe=True)
        for goal in _points_at(rng, horse, moves):
            if horse.cause(goal) if number >= 4 else _has_trap(horse, goal):
                yield Task(position, start, goal)


def _named_goals(rng: SplitMix, number: int, moves: int) -> TaskSource:
    """An endgame, with Black's general at home, where the posts mean what their names say."""
    start, goal = rng.one_of(XIANGQI.points[18:72]), _AIMS[number]
    pieces = put_down(rng, {start: "N", (9, 4): "k"}, "KABabb"[: 4 + rng.below(3)])
    pieces = put_down(rng, pieces, rng.one_of(["rc", "rp", "cnp", "rcp"]), XIANGQI.points[36:])
    if _is_calm(pieces, start):
        horse = Horse(position := Position(pieces), start, safe=True)
        if _is_textbook(horse, goal, moves) and _has_trap(horse, goal):
            yield Task(position, start, goal)


def _middle_game(rng: SplitMix, number: int, moves: int) -> TaskSource:
    """A position from a legal game, with one best route. Every other task has a named goal."""
    for ply, (position, is_quiet) in enumerate(islice(game(rng), _LAST_PLY)):
        yield None
        if ply < _FIRST_PLY or not (is_quiet and position.red_to_move):
            continue
        for start in sorted(s for s, letter in position.pieces.items() if letter == "N"):
            if not _is_calm(position.pieces, start):
                continue
            horse = Horse(position, start, safe=True)
            goals: Sequence[Goal] = (
                rng.shuffled(dict.fromkeys(_AIMS))
                if number % 2
                else [point for point in _points_at(rng, horse, moves) if point[0] >= 5]
            )
            for goal in goals:
                is_only = _is_textbook(horse, goal, moves) and horse.routes(goal).count == 1
                yield Task(position, start, goal) if is_only and _has_trap(horse, goal) else None


LEVELS = {
    1: (Note("level_empty_board"), _empty_board, "2223333445"),
    2: (Note("level_legs"), _legs, "3333444455"),
    3: (Note("level_safety"), _safety, "2333445556"),
    4: (Note("level_named_goals"), _named_goals, "2223333444"),
    5: (Note("level_middle_game"), _middle_game, "3333444454"),
}
"""Each level's title, the function that proposes its tasks, and each task's moves as a digit."""


def checked_seed(seed: int) -> int:
    """Returns `seed` if it can name a drill, and otherwise raises `InputError`."""
    if whole(seed) is None or not 0 <= seed <= MAX_SEED:
        raise InputError("bad_drill_seed", value=repr(seed), most=MAX_SEED)
    return int(seed)


def task_work(level: int, seed: int, number: int) -> Work[Task]:
    """Returns one task of a drill, counted from 0, without making those before it."""
    if whole(level) not in LEVELS:
        raise InputError("bad_level", value=repr(level), most=len(LEVELS))
    _, propose, moves = LEVELS[level]
    rng = SplitMix(int(level), checked_seed(seed), number)
    while True:
        for task in propose(rng, number, int(moves[number])):
            if task:
                return task
            yield None
        yield None


def drill(level: int, seed: int) -> list[Task]:
    """Returns ten tasks, which are always the same for a `level` (1 to 5) and a `seed`.

    >>> [task.moves for task in drill(1, seed=7)]
    [2, 2, 2, 3, 3, 3, 3, 4, 4, 5]
    """
    return [finish(task_work(level, seed, number)) for number in range(TASKS)]
