"""Tours of empty rectangles between two given squares."""

from itertools import combinations
from random import Random

import pytest

import plain
from horsepath import Board, NoTour, tour
from horsepath.tours.graph import graph_of
from horsepath.tours.search.branching import search_path
from horsepath.work import finish


def has_tour(board, start, end):
    """With no time at all, so that a search of the whole board would be undecided."""
    try:
        found = tour(board, start, end=end, seconds=0)
    except NoTour as proof:
        assert proof.text("en").startswith("No ") and proof.text("zh")
        return False
    assert (found[0], found[-1], len(found)) == (start, end, board.area)
    assert set(found) == set(board.free_squares())
    return True


def is_found_by_search(graph, start, end):
    try:
        return bool(finish(search_path(graph, start, [end])))
    except NoTour:
        return False


@pytest.mark.parametrize("size", [(3, 4), (3, 7), (4, 4), (4, 5)])
def test_every_pair_on_a_small_board_agrees_with_plain_backtracking(size):
    board = Board(*size)
    for start in board.free_squares():
        ends = {path[-1] for path in plain.tours(board, start)}
        for end in set(board.free_squares()) - {start}:
            assert has_tour(board, start, end) == (end in ends)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(3, 51), (3, 52), (38, 4), (5, 31), (5, 32), (6, 26), (7, 23)])
def test_no_pair_near_the_short_sides_is_refused_wrongly(size):
    board, axis = Board(*size), size[0] < size[1]
    graph = finish(graph_of(board))
    near = [s for s in board.free_squares() if s[axis] < 4 or s[axis] == size[axis] - 3]
    for start, end in combinations(near, 2):
        assert has_tour(board, start, end) or not is_found_by_search(graph, start, end)


@pytest.mark.parametrize("seed", range(8))
def test_random_ends_on_large_boards_and_strips(seed):
    random, found = Random(seed), 0
    for short in 3, 4, 5, 6, 7, random.randint(8, 40):
        for _ in range(4):
            board = Board(*(short, random.randint(60, 140))[:: random.choice((1, -1))])
            found += has_tour(board, *random.sample(list(board.free_squares()), 2))
    assert found > 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "start", "end"),
    [
        ((1000, 1000), (0, 0), (999, 998)),
        ((999, 999), (500, 500), (998, 0)),
        ((4, 10**6), (0, 7), (3, 900_001)),
    ],
)
def test_a_million_squares(size, start, end):
    found = tour(Board(*size), start, end=end, seconds=0)
    assert (found[0], found[-1], len(found)) == (start, end, size[0] * size[1])


def test_an_end_that_both_corners_need_is_the_reason_on_a_strip_of_any_length():
    with pytest.raises(NoTour) as proof:
        tour(Board(5, 3_000_000), (2, 1), end=(0, 2_000_000), seconds=0)
    assert proof.value.reason == "forced_moves"
