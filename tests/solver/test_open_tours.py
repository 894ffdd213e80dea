from itertools import product

import pytest

import plain
from horsepath import Board, NoTour
from horsepath.tours.finding import open_tour, tour_starts
from horsepath.work import finish


@pytest.mark.parametrize("size", [(7, 7), (5, 6), (6, 6), (3, 10), (12, 3), (4, 7), (10, 9)])
def test_an_open_tour_is_a_tour_that_does_not_close(size):
    board = Board(*size)
    verdicts = finish(tour_starts(board, only_open=True))
    any_kind, corners = finish(tour_starts(board)), set(product(*[(0, side - 1) for side in size]))
    for seed, start in enumerate(product(*map(range, size))):
        # Of two corners beside the start, one can only be the last square.
        must_close = len(corners & set(board.moves(start))) >= 2
        assert verdicts[seed] == (any_kind[seed] and not must_close)
        if verdicts[seed]:
            squares = list(finish(open_tour(board, start, seed=seed)))
            assert plain.is_tour(board, squares, start) and not plain.closes(board, squares)


def test_there_is_an_open_tour_just_when_brute_force_finds_one():
    boards = [Board(3, 3, holes=[(1, 1)]), Board(3, 4)]
    for seed, (rows, cols) in product(range(25), [(3, 4), (4, 4), (3, 5)]):
        taken = plain.scattered(rows, cols, 2, seed)
        boards += [Board(rows, cols, holes=taken), Board(rows, cols, pieces=taken)]
    reasons = set()
    for board in boards:
        for start in board.free_squares():
            every = [list(each) for each in plain.tours(board, start)]
            wanted = [each for each in every if not plain.closes(board, each)]
            try:
                assert list(finish(open_tour(board, start))) in wanted
            except NoTour as error:
                assert not wanted and (error.code == "only_closed") == bool(every)
                reasons.add(error.code)
    assert "only_closed" in reasons


def test_the_only_square_of_a_board_starts_a_tour_that_ends_there():
    assert list(finish(tour_starts(Board(1, 1), end=(0, 0)))) == [1]
