"""Detection never answers another problem than the one that was meant."""

import re

import pytest

from horsepath import InputError, all_problems, detect, find_problem, solve
from horsepath.judges.detection import detect_work
from horsepath.judges.formats.reader import read_input
from horsepath.work import finish


def typos_of(sample):
    """The sample with one line dropped or doubled, or one value dropped, doubled or mistyped."""
    lines = sample.rstrip("\n").split("\n")
    for at in sorted({0, len(lines) - 1, *range(len(lines))[1:3]}):
        line, edited = lines[at], [[], [lines[at]] * 2]
        for value in [*re.finditer(r"[\w.*#]+", line)][:4]:
            grown = re.sub("[0-9]+", lambda number: str(int(number[0]) + 1), value[0])
            for new in "", f"{value[0]} {value[0]}", grown, value[0] + "0", value[0][:-1] + "O":
                edited.append([line[: value.start()] + new + line[value.end() :]])
        for new in edited[: 7 if len(line) > 40 else None]:
            if (text := "\n".join(lines[:at] + new + lines[at + 1 :])).strip():
                yield text + "\n"


def answered_as(text):
    """The problems as which `text` could be answered without a question."""
    try:
        fit, misses, _ = finish(detect_work(text))
    except InputError:
        return []
    return [] if misses else fit


def is_clean_input(problem, text):
    sheet = finish(read_input(problem, text))
    return sheet.is_exact and not sheet.warnings


# A problem, and those of which a typo in its sample happens to be a clean input.
CLEAN_BY_CHANCE = {
    "pta": "oj30283",
    "lab": "abc145d aoj776 caowen5769 ccc10j5 lc1197 p1644 ybt1330",
    "nakanj": "uva439",
    "ccc10j5": "abc145d aoj776 caowen5769 cses1689 cses3218 lab lc1197 niuniu p1644 poj2488 ybt1330",
    "ybt1330": "abc145d caowen5769 lc1197 p1644",
    "uva11852": "aoj776 ccc10j5 huawei-od ybt1330",
    "p1443": "nowcoder-horse p1002 uva10255",
    "cses3217": "abc145d aoj776 caowen5769 cses1689 lab lc1197 p1644",
    "knightl": "abc145d caowen5769 cses1689 cses3217 lab lc1197 p1644",
    "boj18404": "aoj776 oj7206",
    "generalknight": "cses1689 hidingplaces lab lc1197 p1644",
    "p1002": "abc239c nowcoder-horse p1443 uva10255",
    "p1644": "abc145d caowen5769 ccc10j5 cses3217 knightl lc1197 nowcoder-horse ybt1330",
    "oj4123": "lc2664 oj30283 p1002",
    "noip-knight": "grasshopper",
    "abc145d": "aoj776 ccc10j5 nowcoder-horse uva10255 ybt1330",
    "aoj776": "cses3218 poj2488",
    "abc239c": "nowcoder-horse",
    "nowcoder-horse": "abc145d caowen5769 cses1689 lab lc1197 p1002 p1644",
    "niuniu": "abc145d aoj776 caowen5769 ccc10j5 cses1689 cses3218 lab lc1197 p1644 poj2488 ybt1330",
    "cses1689": "abc145d aoj776 caowen5769 ccc10j5 lc1197 nowcoder-horse p1644 uva10255 ybt1330",
    "poj2488": "aoj776 cses3218",
    "oj28050": "cses3217 knightl lc1197 niuniu",
    "sdut1888": "cses1689 cses3217 knightl lab lc1197 niuniu p1644",
    "caowen5769": "ccc10j5 cses3217 knightl nowcoder-horse uva10255 ybt1330",
}


@pytest.mark.slow
@pytest.mark.parametrize("problem", all_problems(), ids=lambda problem: problem.key)
def test_a_sample_with_one_typo_is_not_answered_as_another_problem(problem):
    others = set()
    for text in typos_of(problem.sample):
        found = answered_as(text)
        for other in [] if problem in found else found:
            assert is_clean_input(other, text), (text, other.key)
            others.add(other.key)
    assert " ".join(sorted(others)) == CLEAN_BY_CHANCE.get(problem.key, "")


def test_a_rare_problem_that_any_numbers_fit_yields_to_a_common_one():
    assert [problem.key for problem in detect("12 9 14 15")] == ["p1002"]
    assert [problem.key for problem in detect("-7 20 4 0")] == ["abc239c"]


def test_a_clean_sample_has_no_near_miss():
    for problem in all_problems():
        if problem.sample.strip():
            assert finish(detect_work(problem.sample)).misses == [], problem.key


@pytest.mark.parametrize(
    ("text", "key", "line", "says"),
    [
        ("3\n1 1 2 3\n4 4 7\n0 0 1 1", "pta", 3, "3 values where 4 belong"),
        ("2\n1 1 2 3\n4 4 7 l", "pta", 3, "l is not a number"),
        ("3\n1 1 2 3\n4 4 7 1", "pta", 3, "3 cases announced, 2 given"),
        ("1\n1 1 2 3\n4 4 7 1", "pta", 3, "beyond the count"),
        ("1 1 2 3\n4 4 7 1", "pta", 1, "number of cases"),
        ("b1 c3\nh8 j1", "uva439", 2, "j1 is off the board"),
        ("5 1 1\n6 2 2\n7 3", "uva10255", 3, "should be"),
        ("2\n8\n0 0\n7\n9\n1 1\n2 2", "poj1915", 4, "lines break differently"),
        ("4\n....\n...\n....\n...K", "knightjump", 3, "3 marks where 4"),
        ("50\n" + "1 1 2 3\n" * 40 + "1 ? ?\n" + "1 1 2 3\n" * 9, "pta", 42, "is not a number"),
    ],
)
def test_a_near_miss_names_its_problem_and_its_typo(text, key, line, says):
    with pytest.raises(InputError, match=says) as caught:
        detect(text)
    assert (caught.value.code, caught.value.line) == ("nothing_fits", line)
    assert find_problem(key).title.zh in caught.value.text("zh")


@pytest.mark.parametrize("text", ["hello", "one two\nthree", "1\n2\n2\n5\n2\n7 7 7 7 7 7 7"])
def test_what_is_near_nothing_is_not_blamed_on_a_problem(text):
    with pytest.raises(InputError, match="fits none"):
        detect(text)


def test_one_value_just_past_a_small_board_is_a_question_but_not_past_a_larger_one():
    fit, misses, _ = finish(detect_work("2\n0 1 3 3\n10 4 0 0"))
    assert ([p.key for p in fit], [p.key for p in misses]) == (["oj30283"], ["pta"])
    assert finish(detect_work("2\n0 1 3 3\n9 4 1 1")).misses == []
    assert finish(detect_work("2\n0 1 3 3\n70 4 0 0")).misses == []


@pytest.mark.parametrize(
    ("key", "text", "clean"),
    [
        ("uva11852", "1,000 2,000\nEND", "1000 2000\nEND"),
        ("uva11852", "1,500 7\nEND", "1500 7\nEND"),
        ("uva11852", "(1,500) (2,500)\nEND", "1 500\n2 500\nEND"),
        ("oj30283", "1\n1,500 2,500", "1\n1 500 2 500"),
        ("lc1197", "x   = 2,  y\t= 1", "2 1"),
    ],
)
def test_a_comma_is_read_in_the_only_way_that_fits(key, text, clean):
    assert solve(key, text).output == solve(key, clean).output


def test_a_comma_that_could_go_either_way_is_asked_about():
    with pytest.raises(InputError, match="line 2: 3,250 may be one number") as caught:
        solve("uva11852", "1 2\n3,250 12,125\nEND")
    assert (
        solve("uva11852", caught.value.fix.text).output
        == solve("uva11852", "1 2 3250 12125").output
    )


def test_a_small_board_that_one_line_has_left_is_named():
    def named(text):
        found = finish(detect_work(text)).outgrown
        return [(problem.key, fault.line) for problem, fault, _ in found]

    assert named("2\n2 2 5 2\n0 0 12 8") == named("2\n2 2 5 2\n0 0 12 80") == [("pta", 3)]
    assert named("2\n200 2 5 2\n0 0 12 800") == named("2\n2 2 5 2\n0 0 9 8") == []
