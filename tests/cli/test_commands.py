import json
import os
import signal
from pathlib import Path
from xml.etree import ElementTree

import pytest

import plain
from horsepath import Board, all_problems

PTA = "2\n2 2 5 2\n0 0 9 8\n"
FIXTURES = Path(__file__).parents[1] / "fixtures" / "v1"


def test_solve_prints_the_answer_and_nothing_else(horsepath, tmp_path):
    (tmp_path / "in.txt").write_bytes(PTA.encode("utf-16"))
    assert (
        horsepath("solve", "pta", text=PTA)
        == horsepath("solve", "马跳的步数", "--seconds", 5, "in.txt")
        == (0, "3\n7\n", "")
    )
    assert horsepath("solve", "knightjump", "-", text="3\n..K\n...\n###") == (0, "-1\n", "")


def test_bad_input_gets_its_line_in_the_users_language_and_no_answer(horsepath):
    bad = "2\n2 2 5 2\n0 0 8 9\n"
    english = "horsepath: line 3: y2 is 9, but y2 runs 0..8. The two axes may be swapped.\n--swap-axes reads it that way.\n"
    chinese = "horsepath: 第 3 行：y2 是 9，但 y2 的范围是 0..8。两个坐标可能写反了。\n加上 --swap-axes 就会这样读。\n"
    assert horsepath("solve", "pta", text=bad) == (2, "", english)
    assert horsepath("--lang", "zh", "solve", "pta", text=bad) == (2, "", chinese)
    assert horsepath("solve", "pta", text=bad, env={"LC_ALL": "zh_CN.UTF-8"}) == (2, "", chinese)
    assert horsepath("solve", "pta", "--swap-axes", text=bad)[:2] == (0, "3\n7\n")


@pytest.mark.parametrize(
    "words",
    [
        "",
        "frobnicate",
        "solve",
        "solve nothing",
        "solve pta missing.txt",
        "solve pta --base 2",
        "distance 0,0 10,0",
        "distance 0,0 x",
        "distance 0,0 1,2 --board 0x5",
        "distance 0,0 1,2 --board chess --notation chinese",
        "distance 0,0 1,2 --fen 9/9",
        "distance 0,0 1,2 --fen=",
        "map 0,0 --board 5000x5000",
        "tour 0,0 --closed --end 0,1",
        "lesson floyd --board 20x20",
        "lesson floyd --no-marks",
        "lesson bfs --compare orders",
        "lesson bfs --csv",
        "lesson warnsdorff --plain --table",
        "lesson pawn --listing java",
        "stress pta",
        "stress pta -- no-such-program",
    ],
)
def test_bad_usage_exits_with_2_in_either_language(called, words):
    status, output, errors = called("--lang=zh", *words.split())
    assert (status, output) == (2, "") and not errors.splitlines()[-1].isascii()


def test_warnings_and_detection_go_to_standard_error(horsepath):
    status, output, errors = horsepath("solve", "pta", text="1\n2 2 5 2\n0 0 9 8\n")
    assert (status, output) == (0, "3\n") and errors.startswith("warning: line 3")
    status, output, errors = horsepath("solve", "auto", text=PTA)
    assert (status, output) == (0, "3\n7\n") and "(pta). Board: 10 rows of 9" in errors
    status, output, errors = horsepath("solve", "auto", text="2\n2 2 5 2\n0 0 9 9\n")
    assert (status, output) == (2, "") and "line 3: y2 is 9" in errors and ": 3 / 6" in errors
    status, output, errors = horsepath("solve", "auto", text="1\n5 4 0 0\n")
    assert (status, output) == (2, "") and "jumps: 3\n" in errors and "move: 32\n" in errors


def test_a_count_out_of_reach_is_never_answered_by_an_estimate(horsepath, called, monkeypatch):
    status, output, errors = horsepath("solve", "oj4123", text="1\n9 9 0 0\n")
    assert (status, output) == (3, "") and "count 0,0 --board 9x9 --estimate" in errors
    assert horsepath("count", "--board", "chess")[:2] == (3, "")
    monkeypatch.setattr("horsepath.cli.tours.RUNS", 12)
    assert called("count", "0,0", "--board", "6x6", "--estimate")[1].startswith("An estimate")


def test_problems_are_listed_searched_and_turned_into_formats(horsepath, tmp_path):
    assert len(horsepath("problems")[1].splitlines()) == len(all_problems())
    assert horsepath("problems", "HDU", "1372")[1].startswith("uva439")
    assert horsepath("problems", "sudoku")[:2] == (1, "")
    (tmp_path / "mine.json").write_text(horsepath("problems", "pta", "--as-format")[1])
    assert horsepath("solve", "mine.json", text=PTA)[1] == "3\n7\n"


def test_a_format_saved_by_the_first_release_still_works(horsepath):
    assert horsepath("solve", FIXTURES / "format.json", text="1\n1 1 12 12")[1] == "Case 1: 8\n"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("map", "map 0,0 --board 3x3 --holes 2,2"),
        ("routes", "distance 0,0 3,3 --routes 5"),
        ("tour", "tour 0,0 --board 3x4 --first 1"),
        ("count", "count 0,0 --board 5x5"),
    ],
)
def test_json_keeps_every_key_of_the_first_release(horsepath, name, words):
    released = json.loads((FIXTURES / f"{name}.json").read_text())
    assert released.items() <= json.loads(horsepath(*words.split(), "--json")[1]).items()


def test_distance(called):
    assert called("distance", "a1", "h8")[1].startswith("6 moves\n108 shortest routes\na1 → ")
    assert called("distance", "0,0", "7,7", "--exactly", 10)[1] == "515813\n"
    assert (
        called("distance", "0,0", "4,8", "--board", "5x9", "--steps", "rightward", "--all-routes")[
            1
        ]
        == "37\n"
    )
    assert (
        "\n马八进七\n"
        in called("distance", "b0", "c2", "--fen", "opening", "--notation", "chinese")[1]
    )
    assert called("distance", "0,0", f"0,{10**17}", "--board", 10**18)[1] == f"{5 * 10**16} moves\n"
    status, _, errors = called("distance", "b0", "d1", "--fen", "opening")
    assert status == 1 and "the piece on c0 blocks the leg" in errors
    assert called("distance", "a1", "c2", "--check", "-", text="a1 c2")[:2] == (
        0,
        "Legal, and the only shortest route.\n",
    )


def test_a_map_is_a_readable_board(horsepath):
    board = "    0 1 2\n  +------\n0 | 0 3 2\n1 | 3 . 1\n2 | 2 1 #\n"
    assert horsepath("map", "0,0", "--grid", "-", text="...\n...\n..#")[1] == board
    assert horsepath("map", "0,0", "--board", "2x3", "--csv")[1] == "0,,\r\n,,1\r\n"


def test_tour(called):
    squares = json.loads(called("tour", "2,2", "--closed", "--json")[1])["squares"]
    assert plain.is_tour(Board.xiangqi(), map(tuple, squares), (2, 2), closed=True)
    grid = called("tour", "2,2")[1]
    assert called("tour", "2,2", "--check", "-", text=grid)[0] == 0
    assert called("tour", "2,3", "--check", "-", text=grid)[0] == 1
    picture = ElementTree.fromstring(called("tour", "0,0", "--board", "5x5", "--svg")[1])
    assert len(picture.find("{*}polyline").get("points").split()) == 25
    status, output, errors = called("tour", "0,1", "--board", "5x5", "--longest")
    assert status == 1 and "24" in output.split() and "changes colour" in errors
    assert called("tour", "0,0", "--holes", "9,8 9,9", "--board", 300, "--seconds", 0.01)[:2] == (
        3,
        "",
    )


def test_lessons_and_strategies_are_compared(called):
    lines = called("lesson", "bfs", "--compare", "lessons", "--board", "5x5")[1].splitlines()
    assert [line.split("\t")[2] for line in lines] == ["The fewest moves: 4."] * 5
    study = "lesson", "warnsdorff", "--compare", "strategies", "--limit", 50
    assert "Fewest pops: Warnsdorff's rule, with 46" in called(*study)[1]
    assert "5,4,more than 50,more than 50,46" in called(*study, "--csv")[1]
    assert called(*study, "--svg")[1].startswith("<svg")


def test_lesson(horsepath):
    assert (
        horsepath("lesson", "bfs")[1]
        == "The fewest moves: 6.\nsteps: 190\nenqueued: 64\ndequeued: 64\npeak: 31\n"
    )
    assert (
        "pops: 46\n"
        in horsepath("lesson", "warnsdorff", "--start", "5,4", "--order", "clockwise")[1]
    )
    assert horsepath("lesson", "bfs", "--trace")[1].startswith("1\tTake (0,0) from the front.")
    status, output, errors = horsepath(
        "lesson", "warnsdorff", "--plain", "--board", "8x8", "--seconds", 0.1
    )
    assert status == 3 and "slow, not wrong" in errors and "No solution" not in output


def test_check_exits_with_0_only_for_right(called, tmp_path):
    (tmp_path / "in").write_text("2\n0 8 1 7\n2 2 5 2\n")
    assert [
        called("check", "pta", "in", "-", text=text)[0] for text in ("4\n3", "4 3", "2\n3")
    ] == [0, 1, 1]
    report = called("check", "pta", "in", text="2\n3")[1]
    assert all(
        part in report for part in ("case 1", "0 8 1 7", "Board:", "coordinates are swapped")
    )


def test_a_case_with_no_route_is_drawn_with_its_two_ends(horsepath, tmp_path):
    (tmp_path / "in").write_text("3\n...\n.K.\n...\n")
    assert "|H..2|.K." in "".join(horsepath("check", "knightjump", "in", text="4")[1].split())


def test_generate_never_overwrites_unless_told_to(horsepath, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "2.out").write_text("mine")
    assert horsepath("generate", "lab", "data")[0] == 2
    assert [path.read_text() for path in (tmp_path / "data").iterdir()] == ["mine"]
    status, _, errors = horsepath("generate", "lab", "data", "--force")
    assert status == 0 and "checker" in errors
    assert horsepath("check", "lab", "data/2.in", "data/2.out")[0] == 0


if os.name == "posix":

    def test_a_terminal_sees_progress_and_ctrl_c_ends_it_quietly(start):
        ours, theirs = os.openpty()
        process = start("count", "0,0", "--board", "6x9", stderr=theirs)
        seen = b""
        while b"%" not in seen:
            seen += os.read(ours, 100)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130 and b"Traceback" not in os.read(ours, 9999)

    def test_a_closed_pipe_ends_it_quietly(start):
        process = start("lesson", "dfs-bound", "--trace")
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
