import pickle

import pytest

import horsepath
from horsepath import (
    KNIGHT,
    Board,
    InputError,
    count_routes,
    distance,
    distance_map,
    leaper,
    route,
    tour,
)
from horsepath.numerals import from_decimal, to_decimal
from horsepath.path import Path


def test_every_public_name_loads():
    assert all(getattr(horsepath, name) is not None for name in horsepath.__all__)
    assert not hasattr(horsepath, "distnace")


def test_a_board_is_an_immutable_value():
    board = Board(5, 6, holes=[[1, 1]], pieces=iter([(2, 2)]))
    assert (
        board == Board(5, 6, holes={(1, 1)}, pieces=[(2, 2)]) == pickle.loads(pickle.dumps(board))
    )
    assert len({board, board.replace(), board.replace(legs=False)}) == 2
    with pytest.raises(AttributeError):
        board.rows = 7


def test_leapers_have_no_repeated_steps():
    assert leaper(2, 1) == KNIGHT
    assert [len(leaper(a, b)) for a, b in [(0, 1), (2, 2), (1, 3)]] == [4, 4, 8]


def test_a_piece_on_the_leg_bars_two_moves():
    board = Board(10, 9, pieces=[(5, 4)])
    assert board.barred((4, 4)) == [((6, 5), (5, 4)), ((6, 3), (5, 4))]
    assert len(board.moves((4, 4))) == 6
    assert len(board.replace(legs=False).moves((4, 4))) == 8


def test_a_hole_blocks_nothing_and_a_camel_has_no_leg():
    assert len(Board(10, 9, holes=[(5, 4)]).moves((4, 4))) == 8
    assert len(Board(10, 9, pieces=[(5, 4)], steps=leaper(1, 3)).moves((4, 4))) == 8


FAR = Board(10**18, 10**18)
REFUSED = [
    (lambda: Board(0, 5), "bad_size"),
    (lambda: Board(2.5, 5), "bad_size"),
    (lambda: Board(True, 5), "bad_size"),
    (lambda: Board("8", 8), "bad_size"),
    (lambda: Board(10**18 + 1, 5), "side_limit"),
    (lambda: Board(5, 5, holes=[(5, 0)]), "off_board"),
    (lambda: Board(5, 5, pieces=[(1, 1.5)]), "bad_square"),
    (lambda: Board(5, 5, holes=7), "bad_square"),
    (lambda: Board(5, 5, steps=[(0, 0)]), "zero_step"),
    (lambda: Board(5, 5, steps=[]), "step_count"),
    (lambda: distance(Board.chess(), (-1, 0), (0, 0)), "off_board"),
    (lambda: distance(Board.chess(), "a1", (0, 0)), "bad_square"),
    (lambda: distance(Board(5, 5, holes=[(1, 1)]), (0, 0), (1, 1)), "on_hole"),
    (
        lambda: distance(Board(5, 5, holes=[(1, 1)], pieces=[(1, 1)]), (0, 0), (1, 1)),
        "on_own_piece",
    ),
    (lambda: distance(FAR.replace(holes=[(1, 1)]), (0, 0), (1, 2)), "area_limit"),
    (lambda: distance_map(Board(4001, 4000), (0, 0)), "area_limit"),
    (lambda: distance_map(Board.chess(), (0, 0))[8, 0], "off_board"),
    (lambda: route(FAR, (0, 0), (10**9, 0)), "route_limit"),
    (lambda: count_routes(Board.chess(), (0, 0), (1, 2), seconds=-1), "bad_seconds"),
    (lambda: tour(Board(4001, 4000), (0, 0)), "area_limit"),
    (lambda: tour(Board.chess(), (0, 0), end=(0, 0)), "end_on_start"),
    (lambda: tour(Board.chess(), (0, 0), end=(0, 1), closed=True), "end_with_closed"),
    (lambda: tour(Board(8, 8, pieces=[(0, 1)]), (0, 0), end=(0, 1)), "end_on_piece"),
]


@pytest.mark.parametrize(("ask", "code"), REFUSED)
def test_bad_questions_are_refused_with_their_cause(ask, code):
    with pytest.raises(InputError) as caught:
        ask()
    error = caught.value
    assert (error.code, error.line) == (code, None)
    assert isinstance(error, ValueError)
    assert str(error) == str(pickle.loads(pickle.dumps(error))) != error.text("zh")


def test_many_holes_are_checked_and_kept_like_few():
    holes = [(row, col) for row in range(60) for col in range(row % 2, 90, 2)]
    board = Board(60, 90, holes=holes)
    assert board.hole_mask and board.holes == set(holes)
    for bad, code in (
        ((60, 0), "off_board"),
        ((0, 90), "off_board"),
        ((-1, 0), "off_board"),
        ((0.5, 0), "bad_square"),
    ):
        with pytest.raises(InputError) as caught:
            Board(60, 90, holes=[*holes, bad])
        assert caught.value.code == code
    with pytest.raises(InputError, match="is a hole"):
        distance_map(board, (1, 1))


def test_a_path_indexes_and_slices_like_its_list():
    path = Path((0, 0), KNIGHT, bytes([2, 3, 0, 4, 5] * 500))
    squares = list(path)
    assert [path[at] for at in (0, 511, 512, 513, 2500, -1)] == [
        squares[at] for at in (0, 511, 512, 513, 2500, -1)
    ]
    assert all(
        path[cut] == squares[cut] for cut in (slice(700, 1300), slice(None, None, -7), slice(5, 5))
    )
    with pytest.raises(IndexError):
        path[2501]


def test_numbers_of_any_length_become_text_and_back():
    assert to_decimal(10**9000 + 7) == "1" + "0" * 8999 + "7"
    assert from_decimal("9" * 9000) == 10**9000 - 1
