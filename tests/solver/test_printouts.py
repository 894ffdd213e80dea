import random
from itertools import pairwise

import pytest

from horsepath import Board, InputError, all_tours, check_output, solve, tour
from horsepath.notation.printed.tours import Wanted, find_tour
from horsepath.notation.squares import Convention, letters
from horsepath.programs.consoles import answer_in
from horsepath.tours.backtracking import backtrack
from horsepath.work import finish

GRID = "1 4 7 10\n12 9 2 5\n3 6 11 8\n"
SMALL = Wanted(Board(3, 4), (0, 0))


def grid_of(squares, first=1):
    rows, cols = (max(lanes) + 1 for lanes in zip(*squares, strict=True))
    return [[squares.index((r, c)) + first for c in range(cols)] for r in range(rows)]


def rows_of(squares, cell="{:4}", row="{cells}", between="\n", first=1):
    return between.join(
        row.format(cells="".join(map(cell.format, numbers)), n=n, letter=letters(n))
        for n, numbers in enumerate(grid_of(squares, first))
    )


def steps_of(squares, step, between="\n"):
    return between.join(
        step.format(n=n, r=r, c=c, name=f"{letters(c)}{r + 1}")
        for n, (r, c) in enumerate(squares, 1)
    )


def heading(squares):
    return "".join(f"{col:4}" for col in range(max(c for _, c in squares) + 1))


FORMS = {
    "plain": rows_of,
    "from 0": lambda s: rows_of(s, "{:02d} ", first=0),
    "double-spaced": lambda s: rows_of(s, "\t{}", between="\r\n\r\n"),
    "boxed": lambda s: rows_of(s, "{:3}│", "│{cells}", "\n├───┼───┤\n"),
    "starred": lambda s: rows_of(s, " {} *", "*{cells}", "\n* * * * * * * * *\n"),
    "dashed": lambda s: rows_of(s, "--{}"),
    "coloured": lambda s: rows_of(s, "\x1b[1;31m{:4}\x1b[0m"),
    "labelled": lambda s: f"{heading(s)}\n{rows_of(s, row='{n} |{cells}| {n}')}\n{heading(s)}",
    "lettered rows": lambda s: "  A B C\n" + rows_of(s, row="{letter}{cells}"),
    "worded rows": lambda s: rows_of(s, row="第{n}行：{cells}"),
    "floats": lambda s: rows_of(s, "{:4}.", " [{cells}]"),
    "nested": lambda s: str(grid_of(s)),
    "pairs": lambda s: steps_of(s, "({r},{c})", "->"),
    "bare pairs": lambda s: steps_of(s, "{r} {c}"),
    "counted pairs": lambda s: steps_of(s, "{n} {r} {c}"),
    "triples": lambda s: steps_of(s, "({r},{c},{n})", " "),
    "named axes": lambda s: steps_of(s, "step {n}: x={r}, y={c}"),
    "subscripts": lambda s: steps_of(s, "第{n}步 [{r}][{c}]"),
    "elements": lambda s: "\n".join(sorted(steps_of(s, "a[{r}][{c}] = {n}").split("\n"))),
    "two digits": lambda s: steps_of(s, "{r}{c}", " "),
    "off a stack": lambda s: "\n".join(steps_of(s, "{n}: ({r}, {c})").split("\n")[::-1]),
    "letters": lambda s: steps_of(s, "{name}", "").upper(),
    "numbered letters": lambda s: steps_of(s, "{n}. {name}", " "),
    "moves": lambda s: "\n".join(f"{a} -> {b}" for a, b in pairwise(s)),
    "square numbers": lambda s: " ".join(str(r * (max(s)[1] + 1) + c + 1) for r, c in s),
}
ABOVE = [
    "",
    "请输入起点 (0-7)：",
    "Board size? 8 8\nStart (row, col):\n0 0\n",
    "C:\\lab3> horse2.exe\n=== 马踏棋盘 v1.0 ===\n第 1 种走法，起点 (0,0)\n",
    "2 3 4 4 3 2\n3 4 6 6 4 3\nSolution #1\n",
]
BELOW = ["", "\n共耗时 0.015 秒\n", "\nTried 8250733 positions, 64 steps\nAgain? Again? Again? "]


@pytest.mark.parametrize("form", FORMS)
def test_a_tour_is_found_in_any_form_whatever_stands_around_it(form):
    for board in Board(3, 4), Board(5, 5), Board(8, 8):
        squares = list(tour(board, (0, 0)))
        for above in ABOVE:
            for below in BELOW:
                if above.endswith("：") and form not in ("plain", "boxed", "pairs", "nested"):
                    above += "\n"
                text = above + FORMS[form](squares) + below
                found = finish(find_tour(text, Wanted(board, (0, 0))))
                assert (found.verdict.ok, list(found.squares)) == (True, squares), text


@pytest.mark.parametrize("form", FORMS)
def test_a_wrong_tour_is_blamed_for_its_own_first_bad_move(form):
    rng, board = random.Random(form), Board(6, 6)
    for above in ABOVE[2:]:
        squares, at = list(tour(board, (0, 0))), rng.randrange(2, 30)
        squares[at], squares[at + 1] = squares[at + 1], squares[at]
        found = finish(find_tour(above + FORMS[form](squares) + BELOW[1], Wanted(board, (0, 0))))
        assert (found.verdict.note.code, found.verdict.at) == ("bad_tour_move", at)


def test_what_was_passed_over_is_said():
    found = finish(find_tour(f"Start:\n0 0\n-----\n{GRID}\n{GRID}", SMALL))
    assert [note.text() for note in found.remarks] == [
        "Passed over lines 1, 2, 8, 9, 10, beginning with “Start:”."
    ]
    assert finish(find_tour(GRID, SMALL)).remarks == []


def test_holes_and_squares_not_reached_may_be_marks():
    board = Board(3, 3, holes=[(1, 1)])
    assert finish(find_tour("0| 1 4 7\n1| 6 # 2\n2| 3 8 5", Wanted(board))).verdict.ok
    begun = finish(find_tour("1 . . .\n. . 2 .\n. . . .", SMALL))
    assert (begun.verdict.note.code, begun.squares) == ("unfinished", [(0, 0), (1, 2)])


def test_row_numbers_may_say_which_way_up_a_grid_is():
    assert finish(find_tour("2| 3 6 11 8\n1| 12 9 2 5\n0| 1 4 7 10", SMALL)).verdict.ok
    assert finish(find_tour("3 6 11 8\n12 9 2 5\n1 4 7 10", SMALL._replace(rises=True))).verdict.ok


FIVE = list(tour(Board(5, 5), (0, 2)))
FROM_FIVE = Wanted(Board(5, 5), (0, 2))


@pytest.mark.parametrize(
    ("text", "wanted", "hint"),
    [
        ("3 6 11 8\n12 9 2 5\n1 4 7 10", SMALL, "right_upside_down"),
        (GRID, SMALL._replace(start=(1, 1)), "right_from_other_base"),
        (rows_of([(c, r) for r, c in FIVE]), FROM_FIVE, "right_swapped"),
        (steps_of(FIVE[::-1], "({r},{c})"), FROM_FIVE, "right_backwards"),
        (
            steps_of([(r + 1, c + 1) for r, c in FIVE], "{r} {c}"),
            FROM_FIVE,
            "right_from_other_base",
        ),
        (
            steps_of(FIVE, "({r},{c})"),
            FROM_FIVE._replace(convention=Convention(base=1)),
            "right_from_other_base",
        ),
    ],
)
def test_a_typo_that_alone_spoils_a_tour_is_its_hint(text, wanted, hint):
    found = finish(find_tour(text, wanted))
    assert (found.verdict.ok, [note.code for note in found.hints]) == (False, [hint])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 4 7\n12 9 2 5\n3 6 11 8", "line 1: This row has 3"),
        ("Go:\n1 4\n12 9 2 5\n3 6 11 8\n5 ms", "line 2: This row has 2"),
        ("1 4 7 10\n12 9\n3 6 11 8", "line 2: This row has 2"),
        ("0| 1 4 7 10\n1| 12 9 2\n2| 3 6 11 8", "line 2: This row has 3"),
        ("1 4 7 10\n12 9 2 5 13\n3 6 11 8", "line 2: This row has 5"),
        ("1 4 7 1O\n12 9 2 5\n3 6 11 8", "line 1: 1O is not a number"),
        ("1 12 3\n4 9 6\n7 2 11\n10 5 8", "The grid is 4×3"),
        ("1 4 7 10\n12 9 2 5", "The grid is 2×4"),
        ("0 0\n1 2\n2\n0 1\n1 3", "line 3: 1 number here"),
        ("Start (1-8): no solution", "No tour was found"),
    ],
)
def test_a_malformed_tour_is_blamed_on_its_own_line(text, message):
    with pytest.raises(InputError, match=message):
        finish(find_tour(text, SMALL))


@pytest.mark.parametrize("form", ["plain", "labelled", "coloured", "letters"])
def test_check_finds_the_same_tours(form):
    squares = list(tour(Board(8, 8), (0, 0)))
    output = ABOVE[3] + FORMS[form](squares) + BELOW[2]
    judgement = check_output("lab", "1 1", output)
    assert judgement.verdict == "right"
    assert "lines_passed_over" in [note.code for note in judgement.remarks]
    assert check_output("lab", "1 2", output).remarks[0].code == "wrong_start"


@pytest.mark.parametrize(
    ("output", "verdict", "chatter"),
    [
        ("2\n2 2 5 2\n3\n0 0 9 8\n7\n\nPress any key to continue . . .", "right", []),
        ("me@pc:~/oj$ ./a.out\n2\n2 2 5 2\n0 0 9 8\n3\n7\nme@pc:~/oj$ ", "right", []),
        ("PS D:\\c> .\\a.exe\nT: 2\ncase: 2 2 5 2\n3\ncase: 0 0 9 8\n7", "right", [2, 3, 5]),
        ("请输入组数：请输入坐标：3\n请输入坐标：7\n用时 3 ms", "right", [1, 2, 3]),
        ("2\n2 2 5 2\n3\n0 0 9 8\n8", "wrong", []),
        ("2\n3\n7", "wrong", []),
        ("3\nimpossible\n7", "wrong", []),
        ("Case 1: 3\nCase 2: 7", "wrong", []),
    ],
)
def test_an_answer_is_found_in_a_console(output, verdict, chatter):
    text = "2\n2 2 5 2\n0 0 9 8\n"
    assert check_output("pta", text, output).verdict == verdict
    answer = finish(answer_in(output, solve("pta", text), text))
    assert [line.number for line in answer.chatter] == chatter


@pytest.mark.parametrize(
    ("output", "verdict", "chatter"),
    [
        ("3\n7\n", "right", []),
        ("Enter T: 3\n7\ntime: 2 ms\n", "wrong", [1, 3]),
        ("Enter T: 3\n8\n", "wrong", []),
        ("2\n2 2 5 2\n3\n0 0 9 8\n7\n", "wrong", []),
    ],
)
def test_a_judge_passes_over_nothing_and_blames_prompts_only_if_all_else_is_right(
    output, verdict, chatter
):
    check = check_output("pta", "2\n2 2 5 2\n0 0 9 8\n", output, manner="judge")
    assert (check.verdict, [line.number for line in check.chatter]) == (verdict, chatter)


@pytest.mark.parametrize(
    ("start", "first", "verdict", "remarks"),
    [
        ((2, 3), 1, "right", []),
        ((2, 3), 0, "right", ["visits_from_other_base"]),
        ((3, 4), 0, "right", ["squares_from_other_base", "visits_from_other_base"]),
        ((2, 4), 1, "wrong", ["wrong_start"]),
    ],
)
def test_a_class_exercise_may_prompt_and_count_from_0_or_1(start, first, verdict, remarks):
    output = f"起点：{rows_of(list(tour(Board(8, 8), start)), first=first)}\n用时 3 ms"
    check = check_output("lab", "3 4", output, manner="exercise")
    assert (check.verdict, [n.code for n in check.remarks]) == (
        verdict,
        [*remarks, "line_passed_over"],
    )


def test_a_step_that_names_the_start_is_no_echo():
    squares = [(row + 1, col + 1) for row, col in tour(Board(8, 8), (0, 0))]
    for echo in "", "1 1\n":
        output = echo + steps_of(squares, "Step {n}: {r} {c}")
        assert check_output("lab", "1 1", output).verdict == "right"


def searched(board):
    """The events of plain backtracking from the corner, until it has a tour."""
    before = []
    for route in backtrack(board, (0, 0), greedy=False):
        yield (
            ("go", len(route), [*route][-1])
            if len(route) > len(before)
            else ("undo", len(before), before[-1])
        )
        if len(before := [*route]) == board.area:
            return


@pytest.mark.parametrize(
    ("go", "undo"),
    [
        ("Go to square {1} {2}", "Undo the move to {1} {2}"),
        ("第{0}步：({1},{2})", "回溯，撤销 ({1},{2})"),
        ("push ({1}, {2}) depth {0}", "dead end, backtracking"),
        ("step {0}: {1} {2}", ""),
        ("{0} {1} {2}", ""),
    ],
)
def test_a_log_that_undoes_moves_holds_a_valid_tour(go, undo):
    events = searched(board := Board(4, 5))
    text = "\n".join(
        (go if kind == "go" else undo).format(n, *square) for kind, n, square in events
    )
    found = finish(find_tour(text, Wanted(board, (0, 0))))
    assert found.verdict.ok and found.squares == next(iter(all_tours(board, (0, 0))))


def test_a_log_that_cannot_be_followed_is_not_called_illegal():
    board = Board(3, 4)
    lines = [
        f"at {here}\n" + "".join(f"looking at {to}\n" for to in board.moves(here))
        for here in tour(board, (0, 0))
    ]
    with pytest.raises(InputError, match="not clear which"):
        finish(find_tour("".join(lines[::-1]), Wanted(board, (0, 0))))


@pytest.mark.parametrize("row", ["| {0} | {1} | {2} | {1} -> {2} |", "from {1} to {2}: now on {2}"])
@pytest.mark.parametrize(
    "spell", [str, "{0[0]} {0[1]}".format, lambda s: f"{'abcd'[s[1]]}{s[0] + 1}"]
)
def test_a_table_that_gives_each_move_twice_is_judged_by_its_moves(row, spell):
    def judged(squares):
        moves = enumerate(pairwise(map(spell, squares)), 1)
        text = "\n".join(row.format(number, *move) for number, move in moves)
        return finish(find_tour(text, Wanted(Board(3, 4), (0, 0)))).verdict

    squares = list(tour(Board(3, 4), (0, 0)))
    assert judged(squares).ok
    squares[4], squares[7] = squares[7], squares[4]
    assert (judged(squares).ok, judged(squares).at) == (False, 4)


@pytest.mark.parametrize("line", ["{1}", "step {0}: {1}"])
def test_a_plain_list_that_returns_to_a_square_is_no_log(line):
    squares = list(tour(Board(3, 4), (0, 0)))
    squares[6:6] = squares[4:6]
    text = "\n".join(line.format(*each) for each in enumerate(squares, 1))
    assert finish(find_tour(text, Wanted(Board(3, 4), (0, 0)))).verdict.note.code == "visited_twice"


def test_each_squares_number_may_follow_its_step():
    numbers = [4 * row + col + 1 for row, col in tour(Board(3, 4), (0, 0))]
    text = "".join(f"[{step},{number}]\n" for step, number in enumerate(numbers, 1))
    assert finish(find_tour(text, Wanted(Board(3, 4), (0, 0)))).verdict.ok
