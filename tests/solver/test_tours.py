from itertools import islice, product

import pytest

import plain
from horsepath import (
    Board,
    NoTour,
    Undecided,
    all_tours,
    check_tour,
    check_tour_grid,
    leaper,
    longest_route,
    tour,
)
from horsepath.lessons.orders import LAB_ORDER
from horsepath.tours.construct.tiling import Band, bands, block_tile
from horsepath.tours.finding import completed_tour, exits, losing_move, tour_starts
from horsepath.work import finish


def has_open_tour(rows, cols, start):
    """The rule as an independent solver confirmed it on all small boards."""
    if rows > cols:
        return has_open_tour(cols, rows, start[::-1])
    if rows <= 2:
        return cols == 1
    if (rows, cols) in [(3, 3), (3, 5), (3, 6), (4, 4)] or (rows * cols % 2 and sum(start) % 2):
        return False
    if any(side == 4 and at in (1, 2) for side, at in zip((rows, cols), start, strict=True)):
        return False
    return (rows, cols, *start) not in [(3, 7, 1, 3), (3, 8, 1, 2), (3, 8, 1, 5)]


def has_closed_tour(rows, cols):
    """Schwenk's theorem."""
    m, n = sorted((rows, cols))
    return not (m * n % 2 or m in (1, 2, 4) or (m == 3 and n in (4, 6, 8)))


def found_or_none(board, start, **options):
    try:
        found = tour(board, start, **options)
    except NoTour as proof:
        assert proof.text("en").startswith("No ") and proof.text("zh")
        return None
    options.pop("seconds", None)
    assert plain.is_tour(board, found, start, **options)
    return found


@pytest.mark.parametrize("rows", range(1, 13))
@pytest.mark.slow
def test_every_start_of_every_board_up_to_12_by_12(rows):
    for cols in range(1, 13):
        board = Board(rows, cols)
        starts = plain.squares(board)
        for start in starts:
            assert bool(found_or_none(board, start, seconds=0)) == has_open_tour(rows, cols, start)
            assert bool(found_or_none(board, start, closed=True, seconds=0)) == has_closed_tour(
                rows, cols
            )
        assert list(finish(tour_starts(board))) == [has_open_tour(rows, cols, s) for s in starts]


@pytest.mark.parametrize("cols", [*range(13, 25), 38, 41, 51, 52, 53, 54, 101])
@pytest.mark.slow
def test_every_start_of_long_strips(cols):
    """Strips of up to 150 squares are searched. Longer ones repeat every four columns."""
    for rows in 3, 4:
        for start in product(range(rows), range(cols)):
            assert bool(found_or_none(Board(rows, cols), start)) == has_open_tour(rows, cols, start)
            assert bool(found_or_none(Board(rows, cols), start, closed=True)) == has_closed_tour(
                rows, cols
            )
    assert found_or_none(Board(cols, 3), (cols - 1, 0))


def test_every_block_that_the_construction_can_need_has_a_tour():
    kinds = {side % 2: set() for side in (0, 1)}
    for side in range(5, 50):  # bands repeat every six, so longer sides bring nothing new
        for start in range(side):
            kinds[side % 2].update(
                band for band in bands(side, start)[0] if band.size % 2 == side % 2
            )
    for down, across in product(kinds[1], repeat=2):
        if (down.start + across.start) % 2 == 0:
            assert finish(block_tile(down, across, 0))
    for sizes in product([5, 6, 7, 8, 9, 10, 11], [6, 8, 10]):
        assert all(finish(block_tile(Band(a), Band(b), 0)) for a, b in (sizes, sizes[::-1]))


HARD = [
    (5, 8, 1, 1),
    (4, 10, 0, 0),
    (3, 30, 0, 0),
    (5, 20, 0, 3),
    (20, 20, 1, 2),
    (50, 50, 0, 8),
    (100, 100, 0, 0),
]


@pytest.mark.parametrize(
    "case", [*HARD, (31, 29, 14, 16), (29, 40, 28, 39), (5, 41, 2, 20), (201, 199, 200, 0)], ids=str
)
def test_boards_that_defeat_warnsdorffs_rule(case):
    assert found_or_none(Board(*case[:2]), case[2:])


def test_a_million_squares_are_each_visited_once():
    found = tour(Board(1000, 1000), (123, 456), closed=True)
    assert len(found) == 10**6 and found.closed and min(finish(found.numbering())) == 1


def test_a_question_always_has_the_same_tour_and_a_seed_another():
    # Pyodide runs this too, which shows that the page and the command line agree.
    assert tour(Board.xiangqi(), (2, 2))[:5] == [(2, 2), (1, 0), (3, 1), (5, 0), (4, 2)]
    for board in Board.xiangqi(), Board(3, 20), Board(8, 8, holes=[(3, 3), (3, 4)]):
        assert tour(board, (0, 0)) == tour(board, (0, 0)) != tour(board, (0, 0), seed=1)


@pytest.mark.parametrize("seed", range(40))
def test_holes_and_positions_are_decided(seed):
    for board in (
        Board(30, 30, holes=plain.scattered(30, 30, (10, 25, 45, 90)[seed % 4], seed)),
        Board(10, 9, pieces=plain.scattered(10, 9, 1 + seed % 5, seed)),
    ):
        start = sorted(board.free_squares())[seed]
        found = found_or_none(board, start)
        assert found or not found_or_none(board, start, closed=True)


def test_fixed_ends_and_other_leapers():
    for end in plain.squares(Board(6, 6)):
        if end != (2, 2):
            assert bool(found_or_none(Board(6, 6), (2, 2), end=end)) == bool(sum(end) % 2)
    assert found_or_none(Board(100, 100), (3, 3), end=(50, 77))
    assert found_or_none(Board(10, 10, steps=leaper(2, 3)), (0, 0), closed=True)


WALL = [(r, c) for r in (4, 5) for c in range(20)]


@pytest.mark.parametrize(
    ("board", "start", "options", "reason"),
    [
        (Board(2, 9), (0, 0), {}, "cut_off"),
        (Board(3, 3), (0, 0), {}, "cut_off"),
        (Board(8, 8, steps=leaper(1, 3)), (0, 0), {}, "cut_off"),
        (Board(5, 5), (0, 1), {}, "colours"),
        (Board(7, 7), (0, 0), {"closed": True}, "colours_closed"),
        (Board(8, 8), (0, 0), {"end": (7, 7)}, "end_needs_other_colour"),
        (Board(4, 9), (1, 1), {}, "lanes"),
        (Board(9, 4), (0, 0), {"closed": True}, "lanes_closed"),
        (Board(4, 4), (0, 0), {}, "exhausted"),
        (Board(4, 30, holes=[(0, 5), (1, 5)]), (0, 0), {"closed": True}, "exhausted"),
        (Board(1, 1), (0, 0), {"closed": True}, "too_few_squares"),
        (Board(8, 8, holes=[(1, 2), (1, 5)]), (3, 3), {}, "dead_ends"),
        (
            Board(10, 11, holes=[s for s in WALL if s[1] < 11 and s[1] != 5]),
            (2, 1),
            {"end": (5, 5)},
            "exhausted",
        ),
        (Board(18, 20, holes={*WALL, (2, 6)} - {(4, 8)}), (3, 2), {}, "exhausted"),
    ],
)
def test_no_tour_comes_with_its_reason(board, start, options, reason):
    with pytest.raises(NoTour) as caught:
        tour(board, start, **options)
    assert caught.value.reason == reason


def test_a_search_that_runs_out_of_time_or_memory_says_just_that():
    for side, code in (100, "out_of_time"), (2000, "out_of_memory"):
        with pytest.raises(Undecided) as caught:
            tour(Board(side, side, holes=[(9, 9), (9, 8)]), (0, 0), seconds=0.001)
        assert caught.value.code == code


@pytest.mark.parametrize("board", [Board(5, 5), Board(5, 4, steps=LAB_ORDER), Board(3, 8)], ids=str)
def test_tours_are_listed_in_the_order_of_plain_backtracking(board):
    assert list(islice(all_tours(board, (0, 0)), 30)) == list(
        islice(plain.tours(board, (0, 0)), 30)
    )


def test_asking_the_solver_where_backtracking_went_wrong_keeps_the_order(monkeypatch):
    expected = list(all_tours(Board(5, 5), (2, 2)))
    monkeypatch.setattr("horsepath.tours.backtracking._PATIENCE", 7)
    assert list(all_tours(Board(5, 5), (2, 2))) == expected and len(expected) == 64


def test_the_first_tour_of_the_chess_board_is_the_one_that_takes_millions_of_calls():
    first_row = next(all_tours(Board.chess(), (0, 0))).grid()[0]
    assert first_row == [1, 38, 55, 34, 3, 36, 19, 22]


def test_the_longest_route_is_called_so_only_when_proved():
    assert [
        (len(s), proved) for s, proved in (longest_route(Board(n, n), (0, 0)) for n in (3, 4, 5))
    ] == [(8, True), (15, True), (25, True)]
    board = Board(30, 30, holes=plain.scattered(30, 30, 90, 0))
    found = longest_route(board, (15, 15), seconds=0.3)
    assert plain.is_route(board, found.squares, (15, 15), found.squares[-1])
    assert len(set(found.squares)) == len(found.squares) > 1
    assert not found.proved and "may exist" in found.note.text()


def test_a_played_tour_is_finished_or_told_where_it_was_lost():
    board = Board(5, 5)
    whole = next(plain.tours(board, (0, 0)))
    assert plain.is_tour(board, finish(completed_tour(board, whole[:7])), (0, 0))
    alive = {tuple(each[:n]) for each in all_tours(board, (0, 0)) for n in range(1, 9)}
    for begun in islice(
        (p for p in plain.paths(board, (0, 0)) if len(p) == 8 and tuple(p) not in alive), 0, 40
    ):
        move, better = finish(losing_move(board, begun))
        assert tuple(begun[:move]) in alive and tuple(begun[: move + 1]) not in alive
        assert (*begun[:move], better) in alive
    assert exits(Board.chess(), [(0, 0)]) == {(1, 2): 5, (2, 1): 5}


GRID = [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]


def changed(**numbers):
    return [[numbers.get(f"n{n}", n) for n in row] for row in GRID]


@pytest.mark.parametrize(
    ("grid", "options", "code"),
    [
        (GRID, {}, "open_tour"),
        ([[n - 1 for n in row] for row in GRID], {}, "open_tour"),
        ([[n - 1 for n in row] for row in GRID], {"start": (0, 0)}, "open_tour"),
        (GRID, {"start": (1, 0)}, "wrong_start"),
        (GRID, {"closed": True}, "not_closed"),
        (GRID, {"end": (2, 3)}, "wrong_end"),
        (changed(n7=6), {}, "number_twice"),
        (changed(n7=13), {}, "number_missing"),
        (changed(n5=6, n6=5), {}, "bad_tour_move"),
        (changed(n12=0), {}, "unfinished"),
        (changed(n11=None, n12=-1), {}, "unfinished"),
    ],
)
def test_a_grid_is_told_its_first_fault(grid, options, code):
    verdict = check_tour_grid(Board(3, 4), grid, **options)
    assert (verdict.note.code, verdict.ok) == (code, code == "open_tour")


def test_a_list_is_told_of_a_barred_leg_and_of_being_stuck():
    barred = check_tour(Board(5, 5, pieces=[(0, 1)]), [(0, 0), (1, 2)])
    assert (barred.at, barred.note.values["why"].code) == (1, "leg_barred")
    stuck = check_tour(Board.chess(), [(1, 2), (3, 3), (2, 1), (0, 0)])
    assert stuck.note.text() == "Legal so far, but stuck at 4 of 64 squares."
    circuit = list(tour(Board(6, 6), (0, 0), closed=True))
    assert check_tour(Board(6, 6), [*circuit, (0, 0)]).note.code == "closed_tour"


@pytest.mark.parametrize("end", [(3, 4), (0, 1), (2, 1)])
def test_a_beginning_is_finished_exactly_when_a_tour_to_its_end_has_it(end):
    board = Board(4, 5)
    tours = list(plain.tours(board, (0, 0), end))
    for begun in (p for p in islice(plain.paths(board, (0, 0)), 0, 3000, 7) if len(p) > 1):
        try:
            assert finish(completed_tour(board, begun, end)) in tours
        except NoTour:
            assert begun not in [each[: len(begun)] for each in tours]
    for whole in tours[:3]:
        assert finish(completed_tour(board, whole[:5], end)) in tours
