"""A caller's arguments of the wrong type work, or get a clear error."""

import copy
import pickle
from fractions import Fraction

import pytest

import horsepath as hp


class Byte:
    """Stands in for NumPy's uint8, whose arithmetic wraps round."""

    def __init__(self, value):
        self.value = value % 256

    def __index__(self):
        return self.value

    def __float__(self):
        return float(self.value)

    def __mul__(self, other):
        return Byte(self.value * int(other))

    def __add__(self, other):
        return Byte(self.value + int(other))

    def __lt__(self, other):
        return self.value < other

    def __ge__(self, other):
        return self.value >= other


BOARD = hp.Board(3, 4)
TOUR = list(hp.tour(BOARD, (0, 0)))


def test_many_holes_in_small_integers_make_the_same_board():
    holes = [(row, col) for row in range(50, 100) for col in range(50)]
    small = [(Byte(row), Byte(col)) for row, col in holes]
    assert hp.Board(100, 100, holes=small).holes == set(holes)


def test_a_check_is_true_only_if_it_passed():
    assert hp.check_tour(BOARD, TOUR) and not hp.check_tour(BOARD, TOUR[:-1])
    assert not hp.check_route(BOARD, (0, 0), (1, 2), [(0, 0), (1, 1)])


def test_lists_and_other_integers_serve_as_squares():
    for squares in [list(square) for square in TOUR], [tuple(map(Byte, each)) for each in TOUR]:
        assert hp.check_tour(BOARD, squares, start=squares[0], end=squares[-1])
        assert hp.check_route(BOARD, squares[0], squares[1], squares[:2])
    crowded = hp.Board(3, 4, pieces=[[0, 1]])
    assert crowded.moves([0, 0]) == [(2, 1)] and crowded.objection([0, 0], [1, 2])
    assert hp.check_tour_grid(BOARD, [[*map(float, row)] for row in hp.tour(BOARD, [0, 0]).grid()])
    assert hp.Position.opening().chinese_moves([[0, 1], [2, 2]]) == ["马八进七"]


def test_bytes_serve_as_text_and_a_number_as_a_key():
    assert hp.solve(439, "输入：\ne2 e4".encode("gbk")).output.endswith("2 knight moves.\n")
    assert hp.check_output("pta", b"1\n2 2 5 2", b"3").verdict == "right"
    assert hp.detect(b"e2 e4") == hp.search_problems(439) == [hp.find_problem("uva439")]


@pytest.mark.parametrize("seconds", [Byte(9), Fraction(19, 2)])
def test_any_number_serves_as_seconds(seconds):
    assert hp.count_tours(BOARD, seconds=seconds) == 16


@pytest.mark.parametrize(
    "call",
    [
        lambda: hp.solve("pta", None),
        lambda: hp.solve(None, "1"),
        lambda: hp.solve("pta", ["1", "2 2 5 2"]),
        lambda: hp.solve("pta", "1\n2 2 5 2", seconds="9"),
        lambda: hp.generate(7.5),
        lambda: hp.Position.from_fen(9),
        lambda: hp.check_tour(BOARD, [1, 4, 7]),
        lambda: hp.check_tour(BOARD, None),
        lambda: hp.check_tour_grid(BOARD, [1, 4, 7]),
        lambda: hp.check_tour_grid(BOARD, ["1472", "1234", "5678"]),
    ],
)
def test_what_cannot_be_meant_is_an_input_error(call):
    with pytest.raises(hp.InputError):
        call()


def test_a_position_can_be_pickled_and_copied():
    for position in hp.Position.opening(), hp.ChessPosition({(0, 1): "N"}, False):
        assert pickle.loads(pickle.dumps(position)) == copy.deepcopy(position) == position
