import json

import pytest

GAME = "2bakab2/9/2n1c1n2/p1p1p1p1p/7r1/9/P1P1P1P1P/2N1C1N2/9/2BAKAB2 w"
QUEEN = "7N/8/8/3q4/8/8/8/8 w - - 0 1"


def test_safety_costs_moves_and_its_cause_is_named(called):
    assert called("distance", "2,2", "8,6", "--fen", GAME)[1].startswith("6 moves")
    status, output, errors = called("distance", "2,2", "8,6", "--fen", GAME, "--safe")
    assert status == 0 and output.startswith("10 moves")
    assert "Ignoring safety, it would take 6 moves" in errors and "the chariot on (5,7)" in errors


@pytest.mark.parametrize("fen", [QUEEN, "8/8/8/3q4/8/8/8/8"])
def test_a_chess_fen_brings_its_board_and_its_names(called, fen):
    assert called("distance", "h8", "e8", "--fen", fen, "--safe")[1].startswith("5 moves")
    status, output, errors = called("distance", "h8", "d8", "--fen", fen, "--safe")
    assert (status, output) == (1, "") and "the queen on d5 takes" in errors


def test_a_safe_map_leaves_out_what_is_attacked(called):
    found = json.loads(called("map", "horse", "--fen", QUEEN, "--safe", "--json")[1])
    assert found["safe"] and found["distances"][7][4] == 5
    assert found["distances"][4][:3] == [None] * 3 and found["distances"][6][5] is None


def test_a_goal_may_be_a_name_in_either_language(called):
    answers = [
        json.loads(called("distance", "2,2", name, "--fen", GAME, "--safe", "--json")[1])
        for name in ("wocao", "卧槽马")
    ]
    assert answers[0] == answers[1] and answers[0]["routes"][0][-1] in ([8, 2], [8, 6])
    assert "forks the" in called("distance", "2,2", "fork", "--fen", GAME)[1]


def test_a_typed_route_is_told_its_first_unsafe_move(called):
    words = "distance", "h8", "e8", "--fen", QUEEN, "--safe", "--check", "-"
    status, output, _ = called(*words, text="h8 f7 d6 e8")
    assert status == 1 and "Move 1 is not safe: on f7, the queen on d5 takes" in output


@pytest.mark.parametrize(
    ("words", "says"),
    [
        (["0,0", "1,2", "--board", "12x12", "--safe"], "xiangqi board or the chess board"),
        (["0,0", "1,2", "--pieces", "4,4", "--safe"], "as a FEN"),
        (["0,0", "1,3", "--steps", "camel", "--safe"], "other steps"),
        (["0,0", "mate"], "check, fork, wocao"),
        (["h8", "wocao", "--fen", QUEEN], "on the xiangqi board"),
    ],
)
def test_a_question_that_is_not_about_a_game_is_refused(called, words, says):
    status, output, errors = called("distance", *words)
    assert (status, output) == (2, "") and says in errors


def test_a_drill_is_played_move_by_move(called):
    tasks = json.loads(called("drill", 3, "--seed", 7, "--json")[1])["tasks"]
    moves = [f"{row},{col}" for task in tasks for row, col in task["route"][1:]]
    typed = "\n".join(["nonsense", "?", "{},{}".format(*tasks[0]["start"]), *moves])
    status, output, _ = called("drill", 3, "--seed", 7, "--play", text=typed)
    assert status == 0 and output.count("Solved.") == 10 and "9 of 10" in output
    assert "Answers" not in output and "Answers" in called("drill", 3, "--answers")[1]


def test_a_game_is_played_to_its_end_or_to_the_chosen_move(called):
    game = '[Game "Chinese Chess"]\n1. 相七进五 {飞相} 马８进７\n2. 马二进三\n'
    status, output, errors = called("distance", "b0", "d1", "--game", "-", text=game)
    assert status == 0 and output.startswith("1 move")
    assert "line 2: Comments" in errors and "after 3 of the game's 3 moves" in errors
    assert called("distance", "b0", "d1", "--game", "-", "--ply", 0, text=game)[0] == 1
    status, _, errors = called("map", "b0", "--game", "-", "--ply", 4, text=game)
    assert status == 2 and "has 3 moves" in errors


def test_routes_are_listed_to_a_named_goal(called):
    fen = "3k5/9/9/9/9/9/9/9/4N4/4K4 w"
    route = called("routes", "horse", "wocao", "--fen", fen, "--first", 1)[1].split()
    assert route[0] == "(1,4)" and route[-1] in ("(8,2)", "(8,6)")
