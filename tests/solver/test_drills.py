import json
from itertools import islice, pairwise
from pathlib import Path

import pytest

from horsepath import Horse, InputError, Position, Task, drill
from horsepath.xiangqi.drills.positions import SplitMix, game
from horsepath.xiangqi.rules import XIANGQI

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/drills/v1.json").read_text())
GAME = Position.from_fen("2bakab2/9/2n1c1n2/p1p1p1p1p/7r1/9/P1P1P1P1P/2N1C1N2/9/2BAKAB2 w")


@pytest.mark.parametrize("released", RELEASED, ids=lambda each: f"{each['level']}-{each['seed']}")
def test_a_level_and_a_seed_give_the_tasks_that_they_always_gave(released):
    made = [
        [task.position.fen(), task.start, task.goal, task.solutions[0], task.solutions.count]
        for task in drill(released["level"], released["seed"])
    ]
    keys = "fen", "start", "goal", "route", "count"
    assert json.loads(json.dumps(made)) == [
        [task[key] for key in keys] for task in released["tasks"]
    ]


@pytest.mark.slow
@pytest.mark.parametrize("level", range(1, 6))
def test_each_level_has_its_lesson(level):
    for seed in range(100, 103):
        tasks = drill(level, seed)
        assert len({repr(task) for task in tasks}) == 10
        for task in tasks:
            pieces, reckless = task.position.pieces, Horse(task.position, task.start)
            assert not XIANGQI.checkers(pieces, True) and not XIANGQI.checkers(pieces, False)
            assert (len(pieces) == 1) == (level == 1)
            if level == 2:
                assert Horse(Position({}), task.start).distance(task.goal) < task.moves
            if level >= 3:
                assert any(
                    set(route) & task.horse.hazards.keys() for route in reckless.routes(task.goal)
                )
            assert level != 4 or isinstance(task.goal, str)
            assert level != 5 or task.solutions.count == 1


@pytest.mark.slow
@pytest.mark.parametrize("level", range(1, 6))
def test_a_move_passes_just_if_a_best_route_makes_it(level):
    for task in drill(level, 5):
        solutions = list(task.solutions)
        for made in range(1, task.moves + 1):
            route = solutions[-1][:made]
            good = {each[made] for each in solutions if each[:made] == route}
            assert {s for s in XIANGQI.points if not task.slip(route, s)} == good
            assert set(task.hints(route)[-1].points) <= good
        assert task.followed(solutions[-1][1:]) == solutions[-1] and task.hints(solutions[-1]) == []


@pytest.mark.slow
def test_the_games_behind_the_middle_game_are_legal_for_pyffish():
    import pyffish

    for seed in range(6):
        positions = [position for position, _ in islice(game(SplitMix(seed)), 50)]
        for position, following in pairwise(positions):
            (square,) = position.pieces.keys() - following.pieces.keys()
            ((target, letter),) = following.pieces.items() - position.pieces.items()
            move = "".join(f"{chr(97 + c)}{r + 1}" for r, c in (square, target))
            assert move in pyffish.legal_moves("xiangqi", position.fen() + " - - 0 1", [])
            assert letter == position.pieces[square]
        assert positions[0] == Position.opening()


@pytest.mark.parametrize(
    ("route", "target", "kind", "says"),
    [
        ([(2, 2)], (3, 3), "barred", "one point straight and one slanted"),
        ([(2, 2)], (4, 3), "barred", "leg is blocked by the soldier on (3,2)"),
        ([(2, 2)], (3, 4), "barred", "your own piece: the soldier on (3,4)"),
        ([(2, 2), (1, 0)], (2, 2), "longer", "12 moves in all, but 10 are enough"),
        (
            [(2, 2), (1, 0), (3, 1)],
            (5, 2),
            "unsafe",
            "the chariot on (5,7) or the soldier on (6,2)",
        ),
    ],
)
def test_a_wrong_move_is_told_its_reason(route, target, kind, says):
    wrong = Task(GAME, (2, 2), (8, 6)).slip(route, target)
    assert wrong.kind == kind and says in wrong.note.text()


def test_a_capture_on_the_way_is_a_wrong_move():
    task = Task(Position({(0, 0): "N", (2, 1): "p"}), (0, 0), (3, 3))
    assert task.slip([(0, 0)], (2, 1)).note.code == "drill_capture"
    assert task.followed([(2, 1), (3, 3)]) == [(0, 0)]


@pytest.mark.parametrize(
    ("level", "seed"), [(0, 1), (6, 1), ("1", 1), (1, -1), (1, 10**9), (1, 1.5)]
)
def test_a_level_or_a_seed_that_there_is_not_is_refused(level, seed):
    with pytest.raises(InputError):
        drill(level, seed)
