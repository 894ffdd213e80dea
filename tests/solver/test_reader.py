"""Text as people really paste or save it."""

import pytest

from horsepath import InputError, all_problems, find_problem, solve, switched
from horsepath.notation.text import MAX_BYTES, decode

FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
MANGLED = {
    "CRLF and a byte-order mark": lambda t: "\ufeff" + t.replace("\n", "\r\n"),
    "old Mac line ends": lambda t: t.replace("\n", "\r"),
    "double-spaced": lambda t: t.replace("\n", "\n\n"),
    "flattened": lambda t: t.replace("\n", " "),
    "indented, with tabs": lambda t: "  " + t.replace(" ", "\t").replace("\n", " \n  "),
    "no-break and zero-width spaces": lambda t: t.replace(" ", "\u00a0").replace("\n", "\u200b\n"),
    "full-width": lambda t: t.translate(FULL_WIDTH),
    "commas": lambda t: t.replace(", ", ",").replace(" = ", "=").replace(" ", ", "),
    "a Chinese heading": lambda t: "输入样例1：\n\n在这里给出一组输入。例如：\n\n" + t,
    "Luogu's heading": lambda t: "输入 #1复制\n" + t + "输出 #1复制\n7\n",
    "an English heading": lambda t: "Sample Input 1\n" + t + "\nSample Output 1\n7\n",
    "a Korean heading": lambda t: "예제 입력 1 복사\n" + t + "예제 출력 1 복사\n7\n",
    "Markdown": lambda t: f"### 样例输入 #1\n\n```text\n{t}```\n\n### 样例输出 #1\n\n```\n7\n```\n",
    "a heading on the same line": lambda t: "示例 1：\n输入：" + t + "输出：7\n解释：共 7 步。",
    "the whole statement": lambda t: (
        f"7-9 马跳的步数 (20 分)\n输入格式:\n第 1 行是 T。\n输出格式:\n每组 1 行。\n输入样例:\n{t}输出样例:\n7\n"
    ),
    "the end-of-file mark": lambda t: t + "\x1a",
}


@pytest.fixture(scope="module")
def answered_samples():
    return [(each, solve(each, each.sample).output) for each in all_problems() if each.layout]


@pytest.mark.parametrize("how", MANGLED)
def test_every_sample_survives(how, answered_samples):
    for problem, output in answered_samples:
        solution = solve(problem, MANGLED[how](problem.sample))
        assert (solution.output, solution.warnings) == (output, []), problem.key


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-32", "gbk"],
)
def test_every_usual_encoding(encoding):
    assert (
        solve("pta", decode("输入样例:\r\n２\r\n2 2 5 2\r\n0 0 9 8\r\n".encode(encoding))).output
        == "3\n7\n"
    )


@pytest.mark.parametrize(
    ("key", "text", "output"),
    [
        ("pta", "2\n(2,2) (5,2)\n（0，0）（9，8）", "3\n7\n"),
        ("pta", '"1";"";""\n2.0;2;5;+2 // a comment', "3\n"),
        ("pta", decode(b"1\n2\xa02\xa05\xa02"), "3\n"),
        ("uva439", "E2-E4", "To get from e2 to e4 takes 2 knight moves.\n"),
        ("uva439", "e2e4", "To get from e2 to e4 takes 2 knight moves.\n"),
        ("uva11852", "−1 –2\nend", "1\n"),
        ("lc2664", "n = 1, r = 0, m = 1, c = 0", "[[0]]\n"),
        ("lc1197", "x =\n5\ny =\n5", "4\n"),
        ("knightjump", "4\n. . . .\n. . . .\n….\n. . . k\n", "2\n"),
        ("lc2596", "0 3 6\n5 8 1\n2 7 4", "false\n"),
    ],
)
def test_other_ways_of_writing(key, text, output):
    assert solve(key, text).output == output


@pytest.mark.parametrize(
    ("key", "text", "line", "code"),
    [
        ("pta", "1\n2 2 5 2\n0 0 9 8\n", 3, "beyond_count"),
        ("poj1915", "1\n301\n0 0\n300 299\n", 2, "above_judge"),
        ("pta", "第 3 题 马跳的步数\n1\n2 2 5 2\n", 1, "title_skipped"),
        ("uva439", "e2\ne4\na1 h8\n", 3, "uneven_lines"),
        ("uva11852", "1 2\n", 1, "no_sentinel"),
        ("lab", "输入 #1\n1 1\n输出 #1\n1\n输入 #2\n2 2\n", 5, "further_samples"),
        ("acwing188", "2 1\nKH\n", 1, "answer_promised"),
        ("poj2488", "1\n6 5\n", 2, "outside_promise"),
    ],
)
def test_what_the_judge_would_not_send_is_answered_with_a_warning(key, text, line, code):
    solution = solve(key, text)
    assert solution.output and [(note.line, note.code) for note in solution.warnings] == [
        (line, code)
    ]


@pytest.mark.parametrize(
    ("key", "text", "says"),
    [
        ("pta", "1\n0 0 8 9\n", "line 2: y2 is 9, but y2 runs 0..8. The two axes may be swapped."),
        ("lab", "0 0\n", "line 1: row is 0, but row runs 1..8. This problem counts from 1"),
        ("pta", "3\n2 2 5 2\n0 0 9 8\n", "line 3: 3 cases announced, 2 given."),
        ("pta", "2 2 5 2\n", "line 1: The first line should be the number of cases."),
        ("poj1915", "8\n0 0\n7 0\n", "line 1: The first line should be the number of cases."),
        ("pta", "3\n2 2 5 2\n0 0 9\n1 1 2 3\n", "line 3: 3 values where 4 belong."),
        ("pta", "2\n2 2 5 2 1\n0 0 9\n", "line 2: 5 values where 4 belong."),
        ("poj1915", "2\n8\n0\n7 0\n9\n1 1\n2 2\n", "line 3: 1 value where 2 belong."),
        ("board-obstacles", "3\nb3 c2\na1 b2\n-1", "line 2: 3 squares announced, 2 given."),
        ("pta", "1\n2.5 2 5\n", "line 2: 2.5 is not a whole number."),
        ("pta", "1\n2² 2 5 2\n", "line 2: 2² is not a number."),
        (
            "pta",
            "2\n2 2 5 2\nO O 9 8\n",
            "line 3: O is not a number. Did you mean 0, with digits instead of letters?",
        ),
        ("pta", "Sample Input 1 2 2 5 2", "line 1: Sample is not a number."),
        ("uva439", "e2 e4\ni1 a9\n", "line 2: i1 is off the board: columns run a..h."),
        ("uva439", "e2 e9\n", "line 1: e9 is off the board: rows run 1..8."),
        ("knightjump", "3\n..K\n..\n...\n", "line 3: 2 marks where 3 belong."),
        ("knightjump", "2\n..\n..\n", "line 3: The grid has no K for the start."),
        ("oj7206", "0 0\n2 4\n1\n2 4\n", "line 2: The goal (2,4) is blocked."),
        (
            "p1443",
            "100000 100000 1 1\n",
            "line 1: 100000×100000 is too large: for this question, a board may have at most 16,000,000",
        ),
        ("p1443", "4000 4000 1 1\n", "line 1: The output would be longer than the limit of 32 MB."),
        ("pta", "1\n2 2 5 \x1b[2J", "line 2: \\x1b is not a number."),
        ("pta", " \n", "There is no input."),
    ],
)
def test_an_error_names_its_line_and_cause(key, text, says):
    with pytest.raises(InputError) as caught:
        solve(key, text)
    assert str(caught.value).startswith(says)


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("pta", "输入：2 2 5 2\n0 0 9 8"),
        ("pta", "３\n2 2 5 2\n0 0 9 8"),
        ("pta", "2\n2 2 5 2\nO O 9 8"),
        ("pta", "2\n2 2 2 5\n0 0 8 9"),
        ("pta", "2\n3 3 6 3\n1 1 10 9"),
    ],
)
def test_the_offered_fix_mends_the_input(key, text):
    with pytest.raises(InputError) as caught:
        solve(key, text)
    fix = caught.value.fix
    assert (
        solve(switched(find_problem(key), fix.base, bool(fix.swap)), fix.text or text).output
        == "3\n7\n"
    )


def test_no_fix_is_offered_where_two_would_do():
    with pytest.raises(InputError, match="swapped, or") as caught:
        solve("pta", "1\n1 1 8 9")
    assert caught.value.fix is None


def test_text_past_the_limit_is_refused_unread():
    with pytest.raises(InputError, match="32 MB"):
        solve("pta", "1" * (MAX_BYTES + 1))


@pytest.mark.slow
@pytest.mark.parametrize(
    "unit", [" ", "-", "(", "a", "1", "=", "|", "输入", ") ", "1 -", "#", "x=", "+-"]
)
def test_long_runs_of_one_thing_are_read_in_linear_time(unit):
    # At this length anything quadratic would take many minutes, so no clock is needed.
    for key in "pta", "knightjump", "lc2596":
        with pytest.raises(InputError):
            solve(key, "3" + unit * 100_000 + "?", seconds=None)
