"""Boards without edges and huge numbers of moves: a format that is accepted must work."""

from random import Random

import pytest

from horsepath import Board, InputError, count_routes, custom_problem, generate, leaper, solve
from horsepath.board import MAX_SIDE
from horsepath.bridge.pictures import picture_reply
from horsepath.judges.custom.asking import QUESTIONS
from horsepath.lessons.stacks import Warnsdorff
from horsepath.lessons.syllabus import run_to_end
from horsepath.pieces import NAMED_STEPS
from horsepath.routes.edgeless import survey_on_any_board
from horsepath.routes.frontiers import frontier_after
from horsepath.routes.shortest import distance
from horsepath.work import finish

START, GOAL, HOLES = {"is": "start"}, {"is": "goal"}, {"list": "holes", "max": 6}
STEPS = [
    *NAMED_STEPS.values(),
    leaper(0, 1),
    [(1, 2), (2, -1), (-1, -1)],
    [(1, 0), (-3, 2), (0, -1)],
]


def custom(**spec):
    return custom_problem({"version": 2, "cases": "one", **spec})


def test_a_hole_or_another_piece_needs_no_edges():
    assert solve(custom(edges="none", input=[[GOAL], HOLES]), "2 4\n1\n1 2\n").output == "4\n"
    camel = custom(edges="none", steps=[list(step) for step in leaper(1, 3)], input=[[GOAL]])
    assert [solve(camel, text).output for text in ("-100 -300", "0 1")] == ["100\n", "-1\n"]
    with pytest.raises(InputError, match=r"a search of 1,000,000,049×49 squares"):
        solve(camel, "1000000000 0")


def test_a_far_hole_costs_nothing():
    problem = custom(edges="none", input=[[GOAL], HOLES])
    assert solve(problem, "2 4\n1\n999999999 -999999999\n").output == "2\n"


def test_a_piece_on_the_start_is_the_horse_itself():
    board = Board(MAX_SIDE, MAX_SIDE, pieces=[(5, 5), (9, 9)])
    survey = finish(survey_on_any_board(board, (5, 5), (6, 7)))
    assert finish(survey.route()) == [(5, 5), (6, 7)]


@pytest.mark.parametrize("seed", range(60))
def test_a_window_gives_what_a_much_larger_board_gives(seed):
    random, middle = Random(seed), 150 * (seed % 2)
    near = [(row, col) for row in range(7) for col in range(7)]
    start, goal, *blocked = random.sample(near, random.choice([2, 12, 35]))
    walls, steps = blocked[:: random.choice([1, 3, 99])], random.choice(STEPS)

    def placed(side, by):
        start_, goal_, *rest = [(row + by, col + by) for row, col in (start, goal, *blocked)]
        pieces = [(row + by, col + by) for row, col in walls]
        return Board(side, side, holes=rest, pieces=pieces, steps=steps), start_, goal_

    survey = finish(survey_on_any_board(*placed(MAX_SIDE, MAX_SIDE // 2 * bool(middle))))
    assert survey.distance == distance(*placed(300, middle))
    assert finish(survey.routes()).count == count_routes(*placed(300, middle))


@pytest.mark.parametrize("seed", range(60))
def test_the_squares_after_k_moves_are_those_of_a_plain_loop(seed):
    random = Random(seed)
    rows, cols, moves = random.randint(1, 9), random.randint(1, 9), random.randint(0, 70)
    squares = [(row, col) for row in range(rows) for col in range(cols)]
    start, *blocked = random.sample(squares, 1 + rows * cols // random.randint(3, 20))
    board = Board(rows, cols, holes=blocked[::2], pieces=blocked[::3], steps=random.choice(STEPS))
    now, ever = {start}, {start}
    for _ in range(moves):
        now = {target for square in now for target in board.moves(square)}
        ever |= now
    for or_fewer, expected in (False, now), (True, ever):
        found = finish(frontier_after(board, start, moves, or_fewer=or_fewer))
        assert set(filter(found.holds, squares)) == expected
        assert found.bits.bit_count() == len(expected)


@pytest.mark.slow
@pytest.mark.parametrize("question", QUESTIONS)
def test_a_format_without_edges_is_refused_at_once_or_works(question):
    kind = QUESTIONS[question]
    values = [START, GOAL][: len(kind().needs)] + [{"is": "moves", "max": 6}] * (
        "moves" in kind.options
    )
    goals = [{"list": "goals", "max": 3}] * (kind.reads == "goals")
    try:
        problem = custom(question=question, edges="none", input=[values, HOLES, *goals])
    except InputError as error:
        assert error.code in ("format_needs_edges", "format_reads")
        return
    (case,) = solve(problem, problem.sample).cases
    assert finish(picture_reply(finish(problem.question.draw(case))))["rows"] < 300


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spec", "least_reached"),
    [
        ({"question": "count-walks", "modulus": 10**9 + 7}, 10**9),
        ({"question": "exact-moves", "holes": "3 3"}, 10**9),
        ({"question": "count-walks"}, 10),
    ],
)
def test_a_billion_moves_get_test_data_as_large_as_can_be_answered(spec, least_reached):
    problem = custom(**spec, input=[[GOAL, {"is": "moves", "max": 10**9}]])
    assert max(int(file.input.split()[2]) for file in generate(problem)) >= least_reached


def test_the_squares_that_are_reached_are_counted():
    def count(question, moves, **board):
        problem = custom(question=question, input=[[{"is": "moves", "min": 0}]], **board)
        return int(solve(problem, str(moves)).output)

    assert count("count-squares", 2, rows=10, cols=10) == 10
    assert count("count-squares-within", 2, rows=10, cols=10) == 12
    assert count("count-squares", 10**18, rows=3, cols=3) == 4
    now = ever = {(0, 0)}
    for moves in range(12):
        assert count("count-squares", moves, edges="none") == len(now)
        assert count("count-squares-within", moves, edges="none") == len(ever)
        now = {(row + dr, col + dc) for row, col in now for dr, dc in leaper(1, 2)}
        ever = ever | now


def test_warnsdorffs_rule_is_the_lessons_and_has_no_limit_of_its_own():
    problem = custom(question="warnsdorff-tour", input=[[{"is": "side"}, START]])
    for side, start in (5, (2, 2)), (7, (0, 2)), (8, (3, 4)), (12, (0, 0)):
        finish(run_to_end(lesson := Warnsdorff(Board(side, side), start)))
        numbers = solve(problem, f"{side} {start[0]} {start[1]}").output.split()
        assert [divmod(numbers.index(str(n + 1)), side) for n in range(side**2)] == lesson.route()
    assert "961" in solve(problem, "31 0 0").output.split()
