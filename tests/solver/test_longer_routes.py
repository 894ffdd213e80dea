from math import comb
from random import Random

import pytest

import plain
from horsepath import (
    Board,
    InputError,
    all_routes,
    count_all_routes,
    count_round_trips,
    count_walks,
    round_trips,
)
from horsepath.routes.unrepeated import Maze
from horsepath.work import finish

PRIME = 10**9 + 7


def small_board(seed, most=4):
    rng = Random(seed)
    rows, cols = rng.randint(2, most), rng.randint(3, most)
    start, goal, *others = rng.sample(plain.squares(Board(rows, cols)), 5)
    steps = rng.choice(
        [plain.KNIGHT, plain.KNIGHT, rng.sample(plain.KNIGHT, 5), [(0, 1), (1, 0), (-1, -1)]]
    )
    holes, pieces = others[: rng.randint(0, 1)], [goal, *others][rng.randint(0, 4) :]
    return Board(rows, cols, holes=holes, pieces=pieces[:2], steps=steps), start, goal


def walks(board, start, goal, moves, modulus):
    table = {square: plain.moves(board, square, start) for square in plain.squares(board)}
    ways = {start: 1}
    for _ in range(moves):
        ways, before = {}, ways
        for square, count in before.items():
            for target in table[square]:
                ways[target] = (ways.get(target, 0) + count) % modulus
    return ways.get(goal, 0) % modulus


@pytest.mark.parametrize("modulus", [1, 2, 7, 1000, 2**32, PRIME, 10**40])
def test_exactly_k_moves_under_any_modulus(modulus):
    for seed in range(25):
        board, start, goal = small_board(seed, 5)
        moves = Random(seed).choice([0, 3, 30, 101, 400, 401])
        expected = walks(board, start, goal, moves, modulus)
        assert count_walks(board, start, goal, moves, modulus=modulus) == expected
        assert count_walks(board, start, goal, moves) % modulus == expected


def test_a_prime_and_a_composite_modulus_agree_on_a_hundred_thousand_moves():
    question = Board.xiangqi(), (0, 0), (3, 3), 100_000
    assert (
        count_walks(*question, modulus=PRIME) == count_walks(*question, modulus=6 * PRIME) % PRIME
    )


@pytest.mark.parametrize("modulus", [0, -5, 2.5, "7", True])
def test_a_modulus_is_a_whole_number_from_1(modulus):
    with pytest.raises(InputError, match="modulus"):
        count_walks(Board.chess(), (0, 0), (1, 2), 1, modulus=modulus)


def test_two_steps_are_counted_by_a_binomial_where_that_is_right():
    rng = Random(0)
    for _ in range(300):
        steps = rng.sample([*plain.KNIGHT, (0, 1), (0, 2), (1, 0), (-1, 0)], 2)
        board = Board(7, 8, steps=steps)
        start, goal = rng.choices(plain.squares(board), k=2)
        if steps[0][0] * steps[1][1] != steps[0][1] * steps[1][0]:
            goal = rng.choice([goal, list(plain.distances(board, start))[-1]])
            expected = sum(path[-1] == goal for path in plain.paths(board, start))
            assert count_all_routes(board, start, goal) == expected
    large = Board(10**6, 10**6, steps=[(1, 2), (2, 1)])
    assert count_all_routes(large, (0, 0), (3000, 3300), modulus=10**9) == comb(2100, 900) % 10**9


@pytest.mark.parametrize("seed", range(40))
def test_every_route_and_round_trip_comes_in_the_order_of_backtracking(seed):
    board, start, goal = small_board(seed)

    def ending_on(end):
        def extend(path):
            for target in plain.moves(board, path[-1], start):
                if target == end:
                    yield [*path, end]
                elif target not in path:
                    yield from extend([*path, target])

        return list(extend([start]))

    assert list(all_routes(board, start, goal)) == ending_on(goal)
    assert finish(Maze(board, start, goal).count()) == len(ending_on(goal))
    assert list(round_trips(board, start)) == ending_on(start)
    assert count_round_trips(board, start) == len(ending_on(start))
    assert list(all_routes(board, start, start)) == [[start]]


def test_the_first_routes_of_a_large_board_come_at_once():
    board = Board(20, 20)
    routes = all_routes(board, (0, 0), (1, 1), seconds=5)
    for _ in range(20):
        route = next(routes)
        assert plain.is_route(board, route, (0, 0), (1, 1)) and len(set(route)) == len(route)
