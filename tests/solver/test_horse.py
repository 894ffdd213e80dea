"""What the engines cannot say: causes, forks, posts, and why there is no route."""

import random
from copy import deepcopy

import pytest

from horsepath import Board, ChessPosition, Horse, InputError, Position, distance
from horsepath.work import finish
from horsepath.xiangqi.drills.positions import SplitMix, put_down
from horsepath.xiangqi.rules import XIANGQI, after
from horsepath.xiangqi.trips import GameTrip


def horses(count):
    for seed in range(count):
        pieces = put_down(SplitMix(seed), {}, "NKkRCPrcnppab")
        yield Horse(Position(pieces), next(iter(pieces)), safe=True)


def distance_ignoring(horse, goal, pieces):
    closed = {
        point
        for point, hazard in horse.hazards.items()
        if not {*hazard.takers, *hazard.checkers} <= set(pieces)
    }
    if goal in closed:
        return 999
    moves = distance(horse.board.with_holes(closed - {horse.start}), horse.start, goal)
    return 999 if moves is None else moves


def test_a_cause_is_named_just_where_safety_costs_and_none_of_it_is_spare():
    rng, sizes = random.Random(1), set()
    for horse in horses(60):
        for goal in rng.sample([s for s in XIANGQI.points if s not in horse.position.pieces], 4):
            safe, cause = distance_ignoring(horse, goal, []), horse.cause(goal)
            assert (cause is not None) == (distance_ignoring(horse, goal, horse.others) < safe)
            if cause:
                sizes.add(len(cause.pieces))
                assert distance_ignoring(horse, goal, cause.pieces) == len(cause.route) - 1 < safe
                assert cause.note.values["moves"] == len(cause.route) - 1
                for spare in cause.pieces:
                    assert distance_ignoring(horse, goal, set(cause.pieces) - {spare}) == safe
    assert sizes >= {1, 2}


def test_a_fork_is_two_captures_that_the_horse_could_make_next():
    for horse in horses(30):
        forks = []
        for point in XIANGQI.points:
            if point not in horse.board.holes and horse.others.get(point) != "k":
                pieces = after(horse.position.pieces, horse.start, point)
                forks += [point] * (
                    len(pieces.keys() & Position(pieces).board(point).moves(point)) > 1
                )
        assert Horse(horse.position, horse.start).goals("fork") == forks


@pytest.mark.parametrize(
    ("name", "red"),
    [
        ("卧槽", [(8, 2), (8, 6)]),
        ("挂角", [(7, 3), (7, 5)]),
        ("钓鱼", [(7, 2), (7, 6)]),
        ("高钓", [(6, 2), (6, 6)]),
    ],
)
def test_blacks_posts_mirror_reds_and_the_route_goes_to_the_nearer(name, red):
    assert Horse(Position({(0, 1): "N"}), (0, 1)).goals(name) == red
    black, mirrored = Horse(Position({(9, 1): "n"}), (9, 1)), [(9 - row, col) for row, col in red]
    assert black.goals(name) == mirrored
    assert black.distance(name) == min(distance(Board.xiangqi(), (9, 1), post) for post in mirrored)


@pytest.mark.parametrize(
    ("fen", "start", "goal", "says"),
    [
        ("4k4/9/9/9/9/4N4/9/9/9/4K4", (4, 4), (6, 5), "the generals face each other"),
        ("3k5/9/4r4/9/9/4N4/9/9/9/4K4", (4, 4), (7, 7), "in check from the chariot on (7,4)"),
        ("3k5/9/4c4/9/9/9/9/2N6/9/4K4", (2, 2), (3, 4), "in check from the cannon on (7,4)"),
        ("9/9/9/9/9/9/9/9/9/N8", (0, 0), "check", "no enemy general"),
        ("4k4/9/9/9/9/9/9/9/9/N8", (0, 0), "fork", "no point where the horse could stand"),
        ("9/9/9/9/9/9/9/8r/7r1/N8", (0, 0), (9, 0), "no safe first move"),
    ],
)
def test_no_route_comes_with_its_reason(fen, start, goal, says):
    trip = GameTrip(Horse(Position.from_fen(fen), start, safe=True), goal)
    survey = finish(trip.survey())
    assert survey.distance is None and says in finish(trip.why_none(survey)).text()


def test_a_pinned_enemy_takes_nothing():
    pinned = Position.from_fen("4k4/9/9/4r4/9/9/1N7/9/4R4/3K5")
    free = Position({square: kind for square, kind in pinned.pieces.items() if kind != "R"})
    assert Horse(pinned, (3, 1)).danger((6, 0)) is None
    assert Horse(free, (3, 1)).hazards[6, 0].takers == ((6, 4),)


def test_positions_can_be_copied_and_a_wrong_argument_is_refused():
    chess = ChessPosition.from_fen(b"7N/8/8/3q4/8/8/8/8 b")
    assert deepcopy(chess) == chess and not chess.white_to_move
    for position in Board.xiangqi(), "7N/8/8/3q4/8/8/8/8", None:
        with pytest.raises(InputError):
            Horse(position, (0, 0))
