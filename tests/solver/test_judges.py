import hashlib
import os
from pathlib import Path

import pytest

from horsepath import (
    InputError,
    Undecided,
    all_problems,
    check_output,
    detect,
    find_problem,
    search_problems,
    solve,
    switched,
)
from horsepath.judges.catalogue import problems_cited
from horsepath.notation.text import decode
from horsepath.pictures import windowed
from horsepath.work import finish

every_problem = pytest.mark.parametrize("problem", all_problems(), ids=lambda problem: problem.key)


@every_problem
def test_the_sample_gets_its_published_answer_to_the_byte(problem):
    output = solve(problem, problem.sample).output
    assert output == problem.expected or (problem.question.has_many_answers and output)
    assert check_output(problem, problem.sample, problem.expected or output).verdict == "right"


def test_where_many_tours_are_right_the_statement_still_settles_the_beginning():
    assert solve("lab", "1 1").output.startswith(
        "\t1\t4\t59\t20\t41\t6\t43\t22\n\t34\t19\t2\t5\t60"
    )
    assert solve("uva10255", "5 1 1\n6 2 2").output.startswith("No Circuit Tour.\n\n ")


@pytest.mark.parametrize(
    ("key", "text", "output"),
    [
        ("oj30283", "1\n0 0 1 1", "4"),
        ("cses3218", "2\n2 2\n1000000000 1000000000", "4 666666666"),
        ("uva11852", "1 1\n-1000000000 0\nEND", "2 500000000"),
        ("oj7206", "0 0\n2 4\n1\n0 1", "5"),
        ("oj7206", "3 3\n3 3\n0", "(3,3)"),
        ("p1002", "20 20 4 0", "56477364570"),
        ("p1002", "6 6 3 2", "17"),
        ("p1002", "4 4 1 2", "0"),
        ("p1644", "8 4", "1"),
        ("knightjump", "3\n..K\n...\n###", "-1"),
        ("huawei-od", "1 2\n11", "-1"),
        ("oj4123", "2\n1 1 0 0\n9 9 0 1", "1 0"),
        ("oj28050", "7\n0 1", "fail"),
        (
            "lc2596",
            "grid = [[24,11,22,17,4],[21,16,5,12,9],[6,23,10,3,18],[15,20,1,8,13],[0,7,14,19,2]]",
            "false",
        ),
        ("cses1689", "2 1", None),
        ("abc145d", "2 2", "0"),
        ("abc145d", "999999 999999", "151840682"),
        ("abc239c", "0 1 2 3", "No"),
        ("lc935", "n = 1", "10"),
        ("lc935", "n = 3131", "136006598"),
        ("sdut1888", "5\n1 2", "No Solution!"),
    ],
)
def test_what_the_statements_settle(key, text, output):
    numbers = solve(key, text).output.split()
    assert numbers == output.split() if output else numbers[1] == "1"


def test_the_largest_grid_has_its_published_hash():
    digest = hashlib.sha256(solve("cses3217", "1000").output.encode()).hexdigest()
    assert digest == "c39bc8513a642c3745005065a1368dac8052096c889a94ac99cef78448aad93b"


def extra_cases():
    folder = os.environ.get("HORSEPATH_CASES")
    return sorted(Path(folder).glob("*/*.in")) if folder else []


if extra_cases():

    @pytest.mark.parametrize(
        "path", extra_cases(), ids=lambda path: f"{path.parent.name}/{path.stem}"
    )
    def test_the_judges_own_files(path):
        problem = find_problem(path.parent.name)
        text, expected = (decode(each.read_bytes()) for each in (path, path.with_suffix(".out")))
        output = solve(problem, text).output
        assert check_output(problem, text, expected).verdict == "right"
        if problem.key == "lab" or not problem.question.has_many_answers:
            assert [line.rstrip() for line in output.splitlines()] == [
                line.rstrip() for line in expected.splitlines()
            ]


@every_problem
def test_a_problem_is_described_drawn_and_detected(problem):
    assert all(problem.title) and all(problem.input) and all(problem.output) and problem.sources
    assert not problem.layout or problem.key in [each.key for each in detect(problem.sample)]
    for case in solve(problem, problem.sample).cases:
        picture, _ = windowed(finish(problem.question.draw(case)))
        assert picture.board.area <= 16_000_000
        assert all(
            square in picture.board
            for square in [*picture.route, *filter(None, (picture.start, picture.goal))]
        )


@every_problem
def test_both_switches_work_on_every_problem(problem):
    cases = solve(problem, problem.sample).cases
    for base, swap in (0, False), (1, False), (None, True), (1 - problem.base, True):
        variant = switched(problem, base, swap)
        solution = solve(variant, variant.sample)
        assert (list(solution.cases), solution.warnings) == (list(cases), [])


def test_lab_counted_from_0():
    assert solve(switched(find_problem("lab"), base=0), "0 0").output == solve("lab", "1 1").output


def test_one_deadline_serves_all_cases():
    with pytest.raises(Undecided) as caught:
        solve("knightl", "4000", seconds=0.1)
    assert caught.value.code == "out_of_time"
    with pytest.raises(Undecided, match="line 3"):
        solve("oj4123", "2\n5 4 0 0\n9 9 0 0")


@pytest.mark.parametrize(
    ("query", "key"),
    [
        ("马走日", "oj4123"),
        ("P1443", "p1443"),
        ("HDU 1372", "uva439"),
        ("hdu1372", "uva439"),
        ("杭电1372", "uva439"),
        ("HDOJ 1372", "uva439"),
        ("力扣688", "lc688"),
        ("骑士游历", "noip-knight"),
        ("骑士巡游", "caowen5769"),
        ("马的遍历", "p1443"),
        ("马踏棋盘", "lab"),
        ("一本通 1219", "oj4123"),
    ],
)
def test_names_and_numbers_find_a_problem_and_serve_as_keys(query, key):
    assert search_problems(query)[0].key == find_problem(query).key == key


@pytest.mark.parametrize("query", ["骑士游历", "骑士巡游", "骑士旅行", "骑士旅行问题"])
def test_every_name_of_the_tour_finds_the_tours(query):
    assert {"lab", "cses1689", "poj2488"} <= {problem.key for problem in search_problems(query)}


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("//P1443 马的遍历", ["p1443"]),
        ("/* 洛谷p1002 */", ["p1002"]),
        ("POJ-2243.cpp", ["uva439"]),
        ("# https://www.luogu.com.cn/problem/P1644", ["p1644"]),
        ("int dp1002, p14430, a[1443]; // 马走日", []),
    ],
)
def test_a_program_cites_a_problem_by_a_judges_number_alone(text, keys):
    assert [problem.key for problem in problems_cited(text)] == keys


def test_a_name_of_several_problems_is_not_guessed_at():
    with pytest.raises(InputError, match="cses1689, oj28050"):
        find_problem("骑士周游")


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("1\n5 4 0 0", "pta oj30283 oj4123"),
        ("3 4", "lab lc1197 p1644 abc145d aoj776 cses1689 caowen5769"),
        ("x = 3, y = 4", "lc1197"),
        ("e2 e4", "uva439"),
        ("2 e2 e4 a1 h8", "nakanj"),
        ("1001", "cses3217 knightl abc145d caowen5769"),
        ("5\n0 0", "oj28050"),
    ],
)
def test_only_the_best_rank_counts(text, keys):
    assert [problem.key for problem in detect(text)] == keys.split()
