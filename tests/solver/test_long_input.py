"""Long input: the fast path says what the reader says, and limits hold while reading."""

import random

import pytest

from horsepath import Undecided, check_output, detect, find_problem, solve, work
from horsepath.judges.bulk import BulkCases
from horsepath.judges.detection import detect_work
from horsepath.judges.solving import solve_each, solve_work
from horsepath.notation.text import each_line, split_lines, words, words_work
from horsepath.work import finish

RANDOM = random.Random(1)
PAIRS = "".join(" ".join(RANDOM.choices("12345678", k=4)) + "\n" for _ in range(30))
SQUARES = "".join("{}{} {}{}\n".format(*map(RANDOM.choice, ["abh", "128"] * 2)) for _ in range(30))


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("pta", f"输入样例：\r\n\r\n30\r\n{PAIRS}输出样例：\n3\n"),
        ("pta", f"Horse test data\n30\n{PAIRS}\n\n"),
        ("pta", f"29\n{PAIRS}"),
        ("pta", f"输入 #1\n30\n{PAIRS}输出 #1\n1\n输入 #2\n1\n1 1 1 1"),
        ("oj30283", f"```\n28\n{PAIRS}```"),
        ("uva439", SQUARES),
        ("nakanj", f"Sample Input\n30\n{SQUARES}"),
        ("uva11852", "1 2\n0 0\n40 7\nEND\n"),
    ],
)
def test_the_fast_path_takes_headings_and_says_what_the_reader_says(key, text):
    problem = find_problem(key)
    quick, slow = solve(problem, text), finish(solve_each(problem, text))
    assert isinstance(quick.cases, BulkCases)
    assert (quick.output, [*quick.cases], [*quick.lines]) == (slow.output, slow.cases, slow.lines)
    assert repr(quick.warnings) == repr(slow.warnings)


def test_splitting_piece_by_piece_changes_nothing():
    units = ["12 ", "(3,-4)", " -> ", "e2e4", ", ", "-", ". ", "[5] - [6]"]
    line = "".join(RANDOM.choices(units, k=30_000))
    assert finish(words_work(line)) == words(line)
    text = "".join(RANDOM.choices(["1", "\n", "\r\n", "\r\r\n", "2\r3", "\u2028"], k=90_000))
    assert list(each_line(text)) == split_lines(text)


@pytest.mark.parametrize("unit", ["12 ", "12\n"])
def test_the_memory_cap_holds_while_reading(unit, monkeypatch):
    monkeypatch.setattr(work, "MEMORY", 2**20)
    for read in detect, lambda text: solve("pta", text):
        with pytest.raises(Undecided, match="1 MB"):
            read(unit * 100_000)


@pytest.mark.parametrize("unit", ["12 ", "12\n"])
def test_reading_yields_often_enough_for_a_deadline(unit):
    for reading in detect_work(unit * 10**6), solve_work(find_problem("pta"), unit * 10**6):
        assert len(list(zip(range(100), reading, strict=False))) == 100


def test_a_runaway_output_is_judged_by_its_beginning():
    check = check_output("pta", "1\n2 2 5 2", "3\n" + "go " * 10**7)
    assert (check.verdict, check.remarks[-1].code) == ("wrong", "output_read_in_part")
