from itertools import islice, product
from random import Random

import pytest

import plain
from horsepath import (
    KNIGHT,
    Board,
    InputError,
    Undecided,
    check_route,
    count_all_routes,
    count_routes,
    count_walks,
    distance,
    distance_map,
    leaper,
    route,
    shortest_routes,
)
from horsepath.routes import search, shortest
from horsepath.routes.trips import Trip
from horsepath.work import finish

XIANGQI, CHESS = Board.xiangqi(), Board.chess()
FAR, MIDDLE = Board(10**18, 10**18), 5 * 10**17
RIGHTWARD = [step for step in KNIGHT if step[1] > 0]
SIZES = [
    (10, 9),
    (8, 8),
    *product(range(1, 8), repeat=2),
    (3, 14),
    (14, 3),
    (4, 13),
    (2, 11),
    (11, 2),
]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_pair_of_an_empty_board_agrees_with_a_plain_search(size):
    board = Board(*size)
    for start in plain.squares(board):
        depth = plain.distances(board, start)
        assert list(distance_map(board, start)) == plain.grid(board, start)
        for goal in plain.squares(board):
            assert distance(board, start, goal) == depth.get(goal)
            found = route(board, start, goal)
            if goal in depth:
                assert len(found) == depth[goal] + 1
                assert plain.is_route(board, found, start, goal)
            else:
                assert found is None


def test_the_endless_board_has_its_published_distances():
    assert [distance(FAR, (MIDDLE, MIDDLE), (MIDDLE + n, MIDDLE)) for n in range(8)] == [
        0,
        3,
        2,
        3,
        2,
        3,
        4,
        5,
    ]  # A018837
    cells = distance_map(Board(61, 61), (30, 30)).cells
    assert [cells.count(n) for n in range(12)] == [
        1,
        8,
        32,
        68,
        96,
        *(28 * n - 20 for n in range(5, 12)),
    ]  # A018842


def test_the_largest_boards_are_exact_at_their_corners():
    last = 10**18 - 1
    assert distance(FAR, (last, last), (last - 1, last - 1)) == 4
    assert distance(FAR, (0, 0), (last, last)) == 2 * last // 3
    assert distance(Board(2, 10**18), (0, 0), (0, 10**17)) == 5 * 10**16
    assert distance(Board(2, 10**18), (0, 0), (1, 10**17)) is None


@pytest.mark.parametrize("board", [FAR, Board(3, 10**18), Board(4, 10**9)], ids=str)
def test_a_long_route_is_legal_and_shortest(board):
    start, goal = (1, 5), (min(board.rows - 1, 77_777), 210_003)
    found = route(board, start, goal)
    assert len(found) == distance(board, start, goal) + 1
    assert plain.is_route(board, found, start, goal)


def test_route_counts_are_as_published():
    corner_to_corner = [count_routes(Board(n, n), (0, 0), (n - 1, n - 1)) for n in range(1, 11)]
    assert corner_to_corner == [1, 0, 2, 2, 8, 4, 6, 108, 40, 20]  # A120399
    pairs = ((0, 0), (9, 8)), ((2, 2), (5, 2)), ((9, 8), (7, 6))
    assert [count_routes(XIANGQI, *pair) for pair in pairs] == [303, 6, 16]
    holes = [divmod(n, 8) for n in (10, 20, 26, 27, 30, 32, 34, 40, 50, 60)]
    assert count_routes(Board(8, 8, holes=holes), (0, 0), (7, 7)) == 10


def test_a_leg_makes_the_way_there_longer_than_the_way_back():
    board = Board(10, 9, pieces=[(0, 1)])
    assert (distance(board, (0, 0), (1, 2)), distance(board, (1, 2), (0, 0))) == (3, 1)
    there, back = Trip(board, (0, 0), (1, 2)), Trip(board, (1, 2), (0, 0))
    assert finish(there.detour(finish(there.survey()))).piece == (0, 1)
    assert finish(back.detour(finish(back.survey()))) is None


def test_a_capture_ends_the_route_and_the_horse_itself_is_no_piece():
    board = Board(3, 7, pieces=[(1, 2), (0, 0)], holes=[(2, 1)])
    assert distance(board, (0, 0), (1, 2)) == 1
    assert distance_map(board, (0, 0)).farthest() == (1, [(1, 2)])


CORRIDOR = [(r, c) for r in range(60, 150) for c in range(150) if c > 2]
BROAD = [
    {"holes": plain.scattered(150, 150, 2200, 1)},
    {"pieces": plain.scattered(150, 150, 500, 2)},
    {
        "pieces": plain.scattered(150, 150, 500, 3),
        "holes": plain.scattered(150, 150, 900, 4),
        "legs": False,
    },
    {"holes": CORRIDOR},
    {"steps": leaper(2, 3) + leaper(0, 5)},
    {"steps": [(1, 2), (2, -1), (-3, 0), (0, -1)]},
]


@pytest.mark.parametrize("terrain", BROAD, ids=range(len(BROAD)))
def test_the_wavefront_agrees_with_a_plain_search(terrain, monkeypatch):
    used = []
    advance = search.Wavefront.advance
    monkeypatch.setattr(search.Wavefront, "advance", lambda *a: used.append(1) or advance(*a))
    board = Board(150, 150, **terrain)
    start = next(s for s in board.free_squares() if s > (30, 70))
    expected = plain.grid(board, start)
    assert list(distance_map(board, start)) == expected
    assert used
    goal = max(board.free_squares())
    assert distance(board, start, goal) == expected[goal[0]][goal[1]]


@pytest.mark.parametrize("patience", [1, 10**6])
def test_the_wavefront_is_right_up_to_every_edge_for_any_steps(patience, monkeypatch):
    monkeypatch.setattr(search, "_SQUARES_PER_SLICE", 3)
    monkeypatch.setattr(search, "_REVIEW_EVERY", 2)
    monkeypatch.setattr(search, "_RETURN_SHARE", patience)
    odd = [step for step in product(range(-3, 4), repeat=2) if sum(step) % 2]
    for seed in range(150):
        random = Random(seed)
        blocked = {random.choice(["holes", "pieces"]): set(plain.scattered(12, 13, 15, seed))}
        board = Board(12, 13, steps=random.sample(odd, 7), **blocked)
        start = random.choice(list(board.free_squares()))
        assert list(distance_map(board, start)) == plain.grid(board, start), seed


def test_distances_past_two_bytes_are_kept():
    board = Board(1, 40_000, steps=[(0, 1)])
    assert distance_map(board, (0, 0))[0, 39_999] == 39_999
    assert distance_map(Board(3, 70_001), (0, 0))[0, 70_000] == 35_000


def test_any_route_is_found_by_its_number_when_layers_must_be_thinned(monkeypatch):
    question = Board(3, 401), (0, 0), (1, 399)
    whole = shortest_routes(*question)
    monkeypatch.setattr(shortest, "MEMORY", 80_000)
    thinned = shortest_routes(*question)
    assert len(thinned._kept) < len(whole._kept) / 4
    assert whole.count > 2**64
    assert [thinned[k] for k in (0, whole.count // 3, -1)] == [
        whole[k] for k in (0, whole.count // 3, -1)
    ]
    assert next(islice(whole, 5, None)) == whole[5] != whole[6]


def test_counting_stops_at_its_deadline():
    with pytest.raises(Undecided):
        count_routes(FAR, (0, 0), (10**6, 10**6 + 1), seconds=0.05)


def test_the_two_classroom_counts():
    assert count_walks(XIANGQI, (0, 0), (7, 7), 10) == 515_813
    assert count_all_routes(Board(5, 9, steps=RIGHTWARD), (0, 0), (4, 8)) == 37
    with pytest.raises(InputError, match="come back"):
        count_all_routes(Board(5, 9, steps=[(1, 0), (0, 1), (-1, -1)]), (0, 0), (4, 8))


@pytest.mark.parametrize(
    ("squares", "code", "at"),
    [
        ([(0, 0), (2, 1), (3, 3), (1, 2)], "only_shortest", None),
        ([(0, 0), (1, 2)], "bad_move", 1),
        ([(0, 0), (2, 1), (2, 2)], "bad_move", 2),
        ([(2, 1), (1, 2)], "wrong_start", 0),
        ([(0, 0), (2, 1)], "wrong_end", 1),
        ([(0, 0), (2, 1), (4, 2), (2, 1), (3, 3), (1, 2)], "not_shortest", None),
    ],
)
def test_a_route_is_told_its_first_fault(squares, code, at):
    verdict = check_route(Board(10, 9, pieces=[(0, 1)]), (0, 0), (1, 2), squares)
    assert (verdict.note.code, verdict.at) == (code, at)


def test_a_good_route_is_told_how_many_there_are():
    verdict = check_route(CHESS, (0, 0), (7, 7), route(CHESS, (0, 0), (7, 7)))
    assert (verdict.ok, verdict.note.text()) == (True, "Legal and shortest, one of 108.")


def test_the_knights_steps_in_any_order_have_the_formula():
    assert distance(Board(10**18, 10**18, steps=KNIGHT[::-1]), (0, 0), (10**17, 0)) == 10**17 // 2


def test_no_route_says_how_many_squares_can_be_reached():
    board = Board(3, 4, holes=[(1, 2)], pieces=[(2, 1)])
    trip = Trip(board, (0, 0), (0, 3))
    note = finish(trip.why_none(finish(trip.survey())))
    assert note.values["count"] == len(plain.distances(board, (0, 0))) - 1 == 1
