import pytest

from horsepath import Board, Undecided, count_tours, estimate_tours

# OEIS A169696, A079137 and A083386, which count each tour once for both its directions.
OPEN = {
    (3, 4): 8,
    (3, 5): 0,
    (3, 7): 52,
    (3, 8): 396,
    (3, 10): 3048,
    (4, 4): 0,
    (4, 5): 82,
    (4, 8): 31088,
    (5, 5): 864,
    (6, 5): 18784,
}
# OEIS A070030, A175855 and A175881.
CLOSED = {(3, 10): 16, (16, 3): 15424, (5, 6): 8, (5, 8): 44202, (6, 6): 9862, (4, 8): 0, (7, 7): 0}
FROM_ONE_START = {
    (5, 5, 0, 0): 304,
    (5, 5, 2, 2): 64,
    (5, 5, 1, 1): 56,
    (5, 5, 0, 1): 0,
    (5, 6, 0, 0): 4542,
    (5, 7, 0, 0): 187_432,
}


@pytest.mark.parametrize("size", OPEN, ids=str)
def test_open_tours_are_as_published(size):
    assert count_tours(Board(*size)) == 2 * OPEN[size]


@pytest.mark.parametrize("size", CLOSED, ids=str)
def test_closed_tours_are_as_published(size):
    assert count_tours(Board(*size), closed=True) == CLOSED[size]


@pytest.mark.parametrize("case", FROM_ONE_START, ids=str)
def test_tours_from_one_start_are_as_published(case):
    assert count_tours(Board(*case[:2]), case[2:]) == FROM_ONE_START[case]


@pytest.mark.slow
def test_the_stated_reach():
    assert count_tours(Board(6, 6), (0, 0)) == 524_486
    assert count_tours(Board(6, 7), closed=True) == 1_067_638
    # Every start of 4×n is in an outer lane, and each tour is counted from both its ends.
    assert 4 * sum(count_tours(Board(4, 8), (0, col)) for col in range(4)) == 2 * OPEN[4, 8]
    assert count_tours(Board(4, 30), (0, 0)) == count_tours(Board(30, 4), (29, 3)) > 2**63


def test_the_smallest_boards():
    assert [count_tours(Board(1, n)) for n in (1, 2)] == [1, 0]
    assert count_tours(Board(1, 1), closed=True) == count_tours(Board(1, 1, holes=[(0, 0)])) == 0


def test_beyond_reach_it_is_undecided(monkeypatch):
    with pytest.raises(Undecided, match="too many"):
        count_tours(Board.chess())
    with pytest.raises(Undecided, match="time"):
        count_tours(Board(6, 9), (0, 0), seconds=0.05)
    monkeypatch.setattr("horsepath.work.MEMORY", 2**22)
    with pytest.raises(Undecided, match="memory"):
        count_tours(Board(6, 9), (0, 0))


@pytest.mark.parametrize(
    ("board", "options", "truth"),
    [
        (Board(6, 6), {"start": (0, 0)}, 524_486),
        (Board(6, 6), {}, 2 * 3_318_960),
        (Board(8, 8), {"closed": True}, 13_267_364_410_532),
    ],
)
@pytest.mark.slow
def test_an_estimate_is_near_the_published_count_and_says_what_it_is(board, options, truth):
    estimate = estimate_tours(board, seconds=600, runs=25, **options)
    assert abs(estimate.mean - truth) < 3 * estimate.error < truth / 2
    assert str(estimate).startswith("An estimate, not a count")
