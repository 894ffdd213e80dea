import random
from itertools import combinations, pairwise

import pytest

import plain
from horsepath import KNIGHT, Board, InputError, count_tours, leaper, start_lesson
from horsepath.lessons import playback
from horsepath.lessons.orders import ORDERS
from horsepath.lessons.playback import Playback, Timeline
from horsepath.lessons.syllabus import SYLLABUS, compare_lessons, run_to_end, usual_board
from horsepath.work import finish


def ended(name, *question, **switches):
    lesson = start_lesson(name, *question, **switches)
    finish(run_to_end(lesson))
    return lesson


@pytest.mark.parametrize(
    ("name", "options", "answer", "counters"),
    [
        ("dfs-bound", {}, 3, {"pushes": 18_491}),
        ("dfs-bound", {"start": (0, 0), "goal": (9, 8)}, 7, {"pushes": 507_326}),
        ("dfs-relax", {}, 6, {"writes": 907}),
        ("dfs-relax", {"start": (1, 4), "goal": (3, 4)}, 2, {"writes": 882}),
        ("bfs", {}, 6, {"enqueued": 64, "dequeued": 64, "peak": 31}),
        ("bfs", {"marks": False}, 6, {"enqueued": 17_249, "dequeued": 2839, "peak": 14_411}),
        ("floyd", {}, 6, {"comparisons": 262_144}),
        ("warnsdorff", {}, 1, {"pushes": 64, "pops": 0}),
        ("warnsdorff", {"greedy": False}, 1, {"pushes": 41}),
        ("count-tours", {}, 32, {}),
        ("pawn", {}, 6, {"filled": 49}),
        ("a-star", {}, 6, {}),
    ],
)
@pytest.mark.slow
def test_the_counts_are_those_of_the_classroom_programs(name, options, answer, counters):
    lesson = ended(name, **options)
    assert lesson.answer == answer and counters.items() <= lesson.counters().items()


def test_the_best_falls_by_twos():
    bests = [
        values["depth"] for event, values in start_lesson("dfs-bound").run() if event == "better"
    ]
    assert bests == list(range(27, 2, -2))


BOARDS = [Board(3, 4), Board(4, 4, holes=[(1, 1)], pieces=[(2, 2), (0, 3)]), Board(3, 3)]


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_every_lesson_agrees_with_a_plain_search_on_every_pair(board):
    squares = [square for square in plain.squares(board) if square not in board.holes]
    for start in squares:
        for goal in squares:
            results = finish(compare_lessons(board, start, goal, keeps_order=True))
            assert [effort.answer for effort in results] == [
                plain.distances(board, start).get(goal)
            ] * 5
        assert ended("count-tours", board, start).answer == len(list(plain.tours(board, start)))
        for greedy in True, False:
            assert (
                ended("warnsdorff", board, start, greedy=greedy, tours=0).answer or 0
            ) == count_tours(board, start)


def test_only_an_exhausted_search_says_no_solution():
    exhausted = ended("warnsdorff", Board(4, 4), (0, 0))
    stuck = ended("warnsdorff", Board(8, 8), (5, 4), backtracks=False)
    flooded = ended("bfs", Board(3, 4, holes=[(1, 2), (2, 1)]), (0, 1), (0, 0), marks=False)
    assert ["无解" in lesson.outcome().text("zh") for lesson in (exhausted, stuck, flooded)] == [
        True,
        False,
        False,
    ]


def test_going_on_finds_the_next_tour_of_plain_backtracking():
    tours = plain.tours(Board(5, 5), (0, 0))
    assert [ended("warnsdorff", greedy=False, tours=n).route() for n in (1, 2)] == [
        next(tours),
        next(tours),
    ]


def test_a_board_too_large_for_floyd_is_refused_with_the_reason():
    with pytest.raises(InputError, match="cubic"):
        start_lesson("floyd", Board(13, 13))


def state_of(player):
    lesson = player.lesson
    return (
        lesson.variables(*player.step),
        player.sentence().text(),
        player.sentence().text("zh"),
        list(lesson.route()),
        dict(lesson.numbers()),
        lesson.counters(),
        lesson.answer,
    )


@pytest.mark.parametrize("name", SYLLABUS)
@pytest.mark.slow
def test_stepping_back_shows_exactly_what_stepping_forward_showed(name, monkeypatch):
    monkeypatch.setattr(playback, "_FIRST_SPACING", 2)
    monkeypatch.setattr(playback, "_MOST_SAVES", 8)
    switches = {"greedy": False, "tours": 3} if name == "warnsdorff" else {}
    size = (3, 4) if name == "count-tours" else (4, 5)
    lesson = start_lesson(
        name, Board(*size, steps=usual_board(name).steps), (0, 0), (2, 3), **switches
    )
    player = Playback(Timeline(lesson))
    forward = [state_of(player)]
    while player.advance():
        forward.append(state_of(player))
    assert 2 < len(player.timeline.saves) <= 8
    for at in random.Random(0).sample(range(len(forward)), min(len(forward), 200)):
        finish(player.seek(at))
        assert state_of(player) == forward[at]
    for _ in "from the middle", "from the end":
        finish(player.seek(None))
        assert state_of(player) == forward[-1]


def test_floyd_calls_an_entry_improved_only_when_it_falls():
    lesson = start_lesson("floyd", Board(3, 4), (0, 0), (2, 3))
    total = sum(min(moves, 99) for row in lesson.table for moves in row)
    for event, _ in lesson.run():
        before, total = total, sum(min(moves, 99) for row in lesson.table for moves in row)
        assert (total < before) == (event == "shortcut")


def test_every_preset_is_the_knights_eight_moves():
    assert all(sorted(order) == sorted(KNIGHT) for order in ORDERS.values())


def test_a_finished_tour_is_never_called_a_dead_end():
    events = [event for event, _ in start_lesson("warnsdorff", Board(3, 4), (0, 0), tours=0).run()]
    assert [after for before, after in pairwise(events) if before == "tour"] == ["leave_tour"] * 2


@pytest.mark.parametrize("steps", [KNIGHT, leaper(1, 3), KNIGHT + leaper(2, 2), [(1, 2), (0, -1)]])
def test_a_star_is_exact_and_never_takes_more_squares_than_breadth_first(steps):
    chance = random.Random(0)
    for _ in range(25):
        start, goal, *others = chance.sample(list(plain.squares(Board(9, 9))), 12)
        board = Board(9, 9, holes=others[:6], pieces=others[4:], steps=steps)
        guided, blind = (ended(name, board, start, goal) for name in ("a-star", "bfs"))
        assert guided.answer == plain.distances(board, start).get(goal)
        assert guided.counters()["dequeued"] <= blind.counters()["dequeued"]


def test_the_pawns_table_counts_what_listing_the_routes_counts():
    for horse in plain.squares(Board(5, 6)):
        guarded = {horse, *plain.moves(Board(5, 6), horse, horse)}
        routes = (
            [(sum(d < n for d in downs), n - sum(d < n for d in downs)) for n in range(8)]
            for downs in combinations(range(7), 3)
        )
        expected = sum(guarded.isdisjoint(route) for route in routes)
        assert ended("pawn", Board(5, 6), horse, (3, 4)).answer == expected
