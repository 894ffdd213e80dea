from functools import cache

import pytest

import plain
from horsepath import (
    Board,
    all_problems,
    check_output,
    custom_problem,
    find_problem,
    generate,
    solve,
)
from horsepath.errors import Note
from horsepath.programs.generating import edge_cases, packed
from horsepath.programs.mistakes import with_moves
from horsepath.programs.testing.shrinking import shrink
from horsepath.work import done, finish

SENTENCE = "To get from e2 to e4 takes 2 knight moves."
OTHER_TOUR = "[[0,3,6,9],[7,10,1,4],[2,5,8,11]]", "[[0, 3, 6, 9], [11, 8, 1, 4], [2, 5, 10, 7]]"


@pytest.mark.parametrize(
    ("key", "text", "output", "verdict"),
    [
        ("pta", None, "3  \r\n7\r\n\r\n", "right"),
        (
            "pta",
            None,
            "输出：\n3\n7\n\n--------------------------------\nProcess exited after 1.2 seconds with return value 0\n请按任意键继续. . .",
            "right",
        ),
        ("pta", None, "3 7", "layout"),
        ("pta", None, "37", "layout"),
        ("pta", None, "3\n\n7", "layout"),
        ("pta", None, " 3\n7", "layout"),
        ("pta", None, "3\n", "wrong"),
        ("pta", None, "3\n7\n7", "wrong"),
        ("pta", None, "3\n-7", "wrong"),
        ("pta", None, "", "wrong"),
        ("uva439", "e2 e4", SENTENCE[:-1], "layout"),
        ("uva439", "e2 e4", SENTENCE.lower(), "layout"),
        ("uva439", "e2 e4", SENTENCE.replace("moves", "move"), "wrong"),
        ("p1443", None, "0 3 2\n3 -1 1\n2 1 4", "right"),
        ("cses3217", None, "0  3 2 5\n3 4 1 2\n2 1 4 3\n5 2 3 2", "layout"),
        ("lc2664", None, OTHER_TOUR[0], "right"),
        ("lc2664", None, OTHER_TOUR[1], "right"),
        ("lc2664", None, "[[1,4,7,10],[8,11,2,5],[3,6,9,12]]", "wrong"),
        ("lc2664", None, "[[11,8,5,2],[4,1,10,7],[9,6,3,0]]", "wrong"),
        ("uva10255", "6 1 1", "No Circuit Tour.", "wrong"),
    ],
)
def test_right_layout_and_wrong(key, text, output, verdict):
    assert check_output(key, text or find_problem(key).sample, output).verdict == verdict


def test_layout_is_shown_visibly():
    judgement = check_output("pta", "2\n2 2 5 2\n0 0 9 8", "3\t7")
    assert (judgement.expected, judgement.given) == ("3↵", "3→7↵")


def test_wrong_gives_the_first_case_and_its_picture():
    judgement = check_output("pta", "3\n2 2 5 2\n1 1 7 7\n1 1 2 3", "3\n9\n2")
    assert (judgement.at, judgement.expected, judgement.given, judgement.mistakes) == (
        1,
        "4",
        "9",
        (),
    )
    assert plain.is_route(Board.xiangqi(), judgement.picture.route, (1, 1), (7, 7))
    broken = check_output(
        "lc2664", find_problem("lc2664").sample, "[[0,3,6,9],[7,10,1,5],[2,4,8,11]]"
    )
    assert (broken.picture.fault, broken.remarks[0].code) == (4, "bad_tour_move")


def test_any_shortest_route_of_a_custom_format_is_right():
    problem = custom_problem(
        {"question": "route", "answer": "Case {case}: {answer}", "gap": "-", "cases": "one"}
    )
    verdicts = [
        check_output(problem, "0 0 3 3", f"Case 1: (0,0)-{middle}-(3,3)").verdict
        for middle in ("(1,2)", "(2,1)", "(1,1)")
    ]
    assert verdicts == ["right", "right", "wrong"]


def searched(board, start, goal):
    is_on = start in board and goal in board
    return plain.distances(board, start).get(goal, -1) if is_on else 0


def without(step):
    return [each for each in plain.KNIGHT if each != step]


def shifted(square, by):
    return square[0] + by, square[1] + by


PTA_PROGRAMS = {
    "mistake_axes": lambda a, b: searched(Board(10, 9), a[::-1], b[::-1]),
    "mistake_base": lambda a, b: searched(Board(10, 9), shifted(a, -1), shifted(b, -1)),
    "mistake_larger": lambda a, b: searched(Board(11, 10), a, b),
    "mistake_smaller": lambda a, b: searched(Board(9, 8), a, b),
    "mistake_size": lambda a, b: searched(Board(10, 10), a, b),
    "mistake_edges_ignored": lambda a, b: searched(Board(30, 30), shifted(a, 10), shifted(b, 10)),
    "mistake_step_missing": lambda a, b: searched(Board(10, 9, steps=without((-1, 2))), a, b),
    "mistake_forward_only": lambda a, b: searched(
        Board(10, 9, steps=[s for s in plain.KNIGHT if s[0] > 0]), a, b
    ),
    "mistake_squares": lambda a, b: searched(Board(10, 9), a, b) + 1,
}


@cache
def revealing_cases():
    problem = find_problem("pta")
    (cases,) = packed(problem, finish(edge_cases(problem)))
    return cases


@pytest.mark.parametrize("mistake", PTA_PROGRAMS)
def test_the_revealing_input_catches_a_mistake_and_names_it_first(mistake):
    problem, cases = find_problem("pta"), revealing_cases()
    output = "\n".join(str(PTA_PROGRAMS[mistake](case.start, case.goal)) for case in cases)
    named = [note.code for note in check_output(problem, problem.written(cases), output).mistakes]
    assert mistake in named[:2] and len(named) <= 3


@pytest.mark.parametrize(
    ("key", "text", "output", "mistake"),
    [
        ("uva11852", "1 1\n3 3\nEND", "4\n2", "mistake_edge_invented"),
        ("oj7206", "0 0\n2 4\n1\n0 1", "(0,0)-(1,2)-(2,4)", "mistake_legs"),
        ("p1443", "3 3 1 2", "3 2 1\n0 -1 4\n3 2 1", "mistake_transposed"),
        ("p1443", "3 3 1 1", "0 3 2\n3 2 1\n2 1 4", "mistake_edges_ignored"),
        ("p1002", "1 4 2 0", "2", "mistake_filled"),
        ("kama127", "1\n1 1 2 2", "2", "mistake_lane_before"),
        ("cses1689", "2 1", solve("cses1689", "1 2").output, "mistake_transposed"),
        (
            "lc2596",
            "grid = [[24,11,22,17,4],[21,16,5,12,9],[6,23,10,3,18],[15,20,1,8,13],[0,7,14,19,2]]",
            "true",
            "mistake_any_start",
        ),
    ],
)
def test_the_other_mistakes_are_named(key, text, output, mistake):
    assert mistake in [note.code for note in check_output(key, text, output).mistakes]


def test_a_mistake_must_also_match_the_right_cases():
    assert check_output("pta", "2\n2 2 5 2\n4 4 5 6", "4\n1").mistakes == ()


@pytest.mark.parametrize(
    "problem",
    [
        *all_problems(),
        custom_problem({"size": "rows cols", "blocked": "pieces", "question": "tour"}),
    ],
    ids=lambda p: p.key,
)
@pytest.mark.slow
def test_generated_data_keeps_the_judges_limits(problem):
    problem = problem._replace(
        cases=problem.cases._replace(most=problem.cases.most and min(problem.cases.most, 500))
    )
    files = generate(problem, seed=1)
    assert files[0].input == problem.sample and (not problem.layout or files[1].kind == "edge")
    for file in files:
        solution = solve(problem, file.input)
        assert (solution.output, solution.warnings) == (file.output, [])
    if problem.key == "camelot":  # whose largest test fills the board
        assert max(len(file.input.split()) for file in files) == 2 + 2 * 30 * 26


def test_shrinking_keeps_holes_and_pieces_apart():
    ends = {"values": [{"is": "start"}, {"is": "goal"}]}
    lists = [{"list": "holes", "name": "h"}, {"list": "pieces", "name": "p"}]
    problem = custom_problem({"cases": "one", "input": [ends, *lists]})
    cases = solve(problem, "0 0 7 7\n2\n1 1\n2 2\n2\n3 3\n4 4").cases

    def fails(attempt):
        board = attempt[0].board
        return done((2, 2) in board.holes - board.pieces and (3, 3) in board.pieces)

    [smallest] = finish(shrink(problem, list(cases), fails))
    assert (smallest.board.holes, smallest.board.pieces) == ({(2, 2), (3, 3)}, {(3, 3)})


def test_a_seed_decides_the_random_files():
    assert generate("p1443", seed=1) == generate("p1443", seed=1) != generate("p1443", seed=2)
    assert generate("p1443")[-1].input.startswith("400 400 ")
    assert generate("nakanj")[-1].input.startswith("4096\n")


def test_a_mistyped_move_that_lets_routes_loop_is_not_simulated_on_a_large_board():
    problem = find_problem("p1644")
    looping = with_moves(problem, Note("mistake_forward_only"), [*problem.steps, (1, -2)])
    [case] = solve(problem, "18 18").cases
    assert finish(looping.output(case), seconds=10) is None
