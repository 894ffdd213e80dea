"""Reading, placing and blaming a program's writes. The programs are Python."""

import random
from itertools import product

import pytest

import plain
from horsepath import Board
from horsepath.judges.catalogue import all_problems
from horsepath.programs.watch import MOST_STEPS
from watched import board_after, steps_of, watch

MOVES = "MOVES = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]\n"

# For 马的遍历, with its margin, its "not yet", its first distance and its axes left open.
MAP = (
    MOVES
    + """n, m, x, y = map(int, input().split())
K, BLANK, FIRST = {margin}, {blank}, {first}
d = [[BLANK] * 20 for _ in range(20)]
def near(x, y):
    return [(x + a, y + b) for a, b in MOVES if K <= x + a < n + K and K <= y + b < m + K]
x, y = x - 1 + K, y - 1 + K
{search}
for i in range(K, n + K):
    print("".join("%-5d" % (0 if (i, j) == (x, y) else -1 if d[{ij}] == BLANK else d[{ij}] - FIRST) for j in range(K, m + K)))
"""
)
SEARCHES = {
    "bfs": """d[{xy}] = FIRST
queue = [(x, y, FIRST)]
for u, v, k in queue:
    for i, j in near(u, v):
        if d[{ij}] == BLANK:
            d[{ij}] = k + 1
            queue.append((i, j, k + 1))""",
    "relaxing": """def go(i, j, k):
    if d[{ij}] == BLANK or k < d[{ij}]:
        d[{ij}] = k
        for u, v in near(i, j):
            go(u, v, k + 1)
go(x, y, FIRST)""",
}
TOUR = (
    MOVES
    + """def go(x, y, k):
    board[x][y] = k
    found = k == n * m
    for u, v in ((x + a, y + b) for a, b in MOVES):
        if 0 <= u < n and 0 <= v < m and board[u][v] == 0:
            found += go(u, v, k + 1)
    board[x][y] = 0
    return int(found)
for _ in range(int(input())):
    n, m, x, y = map(int, input().split())
    board = [[0] * 12 for _ in range(12)]
    print(go(x, y, 1))
"""
)
# For the xiangqi board, from start to goal.
TRIP = (
    MOVES
    + """for _ in range(int(input())):
    x, y, p, q = map(int, input().split())
    d = [[-1] * 14 for _ in range(14)]
{search}
"""
)
TRIPS = {
    "backwards": """    d[p][q], queue = 0, [(p, q)]
    for u, v in queue:
        for i, j in ((u + a, v + b) for a, b in MOVES):
            if 0 <= i < 10 and 0 <= j < 9 and d[i][j] < 0:
                d[i][j] = d[u][v] + 1
                queue.append((i, j))
    print(d[x][y])""",
    "bounded": """    def go(i, j, k):
        if not (0 <= i < 10 and 0 <= j < 9) or 0 <= d[i][j] <= k or 0 <= d[p][q] <= k or k > 9:
            return
        d[i][j] = k
        for a, b in MOVES:
            go(i + a, j + b, k + 1)
    go(x, y, 0)
    print(d[p][q])""",
    "from both ends": """    d[x][y] = 0
    d[p][q] = 0
    side, queue, best = {(x, y): 0, (p, q): 1}, [(x, y), (p, q)], 99 * ((x, y) != (p, q))
    for u, v in queue:
        for i, j in ((u + a, v + b) for a, b in MOVES):
            if 0 <= i < 10 and 0 <= j < 9 and d[i][j] < 0:
                d[i][j], side[i, j] = d[u][v] + 1, side[u, v]
                queue.append((i, j))
            elif side.get((i, j), side[u, v]) != side[u, v]:
                best = min(best, d[u][v] + d[i][j] + 1)
    print(best)""",
}


def mapping(search="bfs", margin=0, blank=-1, first=0, is_transposed=False):
    axes = {"xy": "y][x", "ij": "j][i"} if is_transposed else {"xy": "x][y", "ij": "i][j"}
    body = SEARCHES[search].format(**axes)
    return MAP.format(margin=margin, blank=blank, first=first, search=body, **axes)


@pytest.fixture
def watched(machine):
    return lambda code, *more: watch(machine, "python", code, *more)


def faults(result):
    """What the writes alone suggest, whether or not the output is right."""
    return [s.meaning.wrong for s in result.showings if s.meaning and s.meaning.wrong]


@pytest.mark.parametrize("search", SEARCHES)
def test_a_right_map_is_placed_and_not_accused_however_it_is_kept(watched, search):
    dice = random.Random(16)
    for margin, (blank, first), is_transposed in product(
        (0, 1, 7), [(-1, 0), (0, 1), (0x3F3F3F3F, 1)], (False, True)
    ):
        rows, cols = dice.sample(range(3, 8), 2)
        start = dice.randrange(rows), dice.randrange(cols)
        code = mapping(search, margin, blank, first, is_transposed)
        result = watched(code, "p1443", f"{rows} {cols} {start[0] + 1} {start[1] + 1}\n")
        right = plain.grid(Board(rows, cols), start)
        assert board_after(result.showings[0]) == [
            [str(blank if d is None else d + first) for d in row] for row in right
        ]
        assert result.showings[0].meaning[:3] == ("distances", first, None)


@pytest.mark.parametrize("search", TRIPS)
def test_a_right_search_for_one_square_is_not_accused(watched, search):
    dice = random.Random(16)
    for _ in range(8):
        ends = " ".join(str(dice.randrange(side)) for side in (10, 9, 10, 9))
        result = watched(TRIP.format(search=TRIPS[search]), "pta", f"1\n{ends}\n")
        assert result.showings and faults(result) == [], ends


@pytest.mark.parametrize("case", ["3 4 0 0", "4 4 1 2", "4 5 2 0"])
def test_backtracking_is_not_accused(watched, case):
    assert watched(TOUR, "oj4123", f"1\n{case}\n").showings[0].meaning[:3] == ("tour", 1, None)


@pytest.mark.parametrize(
    ("right", "wrong", "code"),
    [
        ("(-2, 1)", "(-2, 2)", "right_distance"),
        ("(2, 1), ", "", "right_distance"),
        ("K <= x + a", "K - 1 <= x + a", "wrong_off_board"),
    ],
)
def test_the_first_wrong_distance_is_blamed(watched, right, wrong, code):
    result = watched(mapping(margin=1).replace(right, wrong), "p1443", "4 4 1 1\n")
    [fault], showing = faults(result)[:1], result.showings[0]
    assert (fault.why.code, showing.playback.lines[fault.write.at]) == (code, 13)
    truth = [str(d) for row in plain.grid(Board(4, 4), (0, 0)) for d in row]

    def is_right(count):
        held = (text for row in board_after(showing, count) for text in row)
        return all(text in ("-1", d) for text, d in zip(held, truth, strict=True))

    assert is_right(fault.write.at)
    assert not is_right(fault.write.at + 1) or steps_of(showing)[fault.write.at][0] == "off_board"


def test_a_distance_that_is_mended_is_passed_over_for_one_that_is_not(watched):
    code = mapping("relaxing").replace("k < d[i][j]", "k + 2 < d[i][j]")
    result = watched(code, "p1443", "5 5 1 1\n")
    [fault], showing = faults(result)[:1], result.showings[0]
    _, (row, col), value = fault.write
    assert board_after(showing)[row][col] == str(value)
    assert value > plain.grid(Board(5, 5), (0, 0))[row][col] == fault.why.values["moves"]


@pytest.mark.parametrize(
    ("right", "wrong", "code"),
    [
        ("(-1, 2)]", "(-1, 1)]", "not_a_move"),
        ("v < m", "v <= m", "wrong_off_board"),
        ("board[u][v] == 0", "board[u][v] < 2 and k < 12", "wrong_revisit"),
    ],
)
def test_the_first_wrong_step_of_a_tour_is_blamed(watched, right, wrong, code):
    [fault] = faults(watched(TOUR.replace(right, wrong), "oj4123", "1\n3 4 0 0\n"))
    assert fault.why.code == code


def test_nothing_is_blamed_where_the_answer_is_right(watched):
    code = TRIP.format(search=TRIPS["backwards"]).replace("(-2, 1)", "(-2, 2)")
    assert not watched(code, "pta", "1\n0 0 1 2\n").showings[0].playback.fault
    assert watched(code, "pta", "1\n2 4 4 2\n").showings[0].playback.fault


def test_a_case_begins_with_what_the_one_before_left(watched):
    code = TRIP.format(search=TRIPS["backwards"])
    making = "    d = [[-1] * 14 for _ in range(14)]\n"
    code = making.strip() + "\n" + code.replace(making, "")
    showing = watched(code, "pta", "2\n0 0 1 2\n5 5 3 3\n", 2).showings[0]
    assert [caption for _, _, caption in steps_of(showing)] == ["d[3][3] = 0"]
    left = plain.grid(Board(10, 9), (1, 2))
    assert board_after(showing, showing.playback.first) == [list(map(str, row)) for row in left]


def test_every_way_of_writing_is_seen_on_its_line(watched):
    code = """d = [[0] * 4 for _ in range(4)]
for i in range(4):
    for j in range(4):
        d[i][j] = 7
d[0][1] += 2; d[2][3], d[3][0] = 1, True
d[-1][1] = 3
d[2][4] = 8
"""
    showing = watched(code).showings[0]
    assert steps_of(showing) == [
        ("new", 1, "4×4"),
        ("fill", 4, "7"),
        ("write", 5, "d[0][1] = 9"),
        ("write", 5, "d[2][3] = 1"),
        ("write", 5, "d[3][0] = 1"),
        ("outside_array", 6, "d[-1][1] = 3"),
        ("outside_array", 7, "d[2][4] = 8"),
    ]
    assert board_after(showing)[3] == ["1", "3", "7", "7"]
    assert showing.playback.outside == [(-1, 1), (2, 4)]


def test_rows_that_are_one_list_change_together(watched):
    showing = watched("d = [[0] * 3] * 3\nd[1][2] = 4\n").showings[0]
    assert board_after(showing) == [["0", "0", "4"]] * 3
    steps = steps_of(watched("d = [[0] * 3] * 3\nfor k in 0, 2, 1:\n    d[k][k] = 4\n").showings[0])
    assert [kind for kind, _, _ in steps] == ["new", *["write"] * 3]


def test_rows_laid_end_to_end_are_a_board_and_a_queue_is_not(watched):
    code = (
        MOVES
        + """n, m, x, y = map(int, input().split())
d, queue, tail = [-1] * 200, [0] * 200, 1
queue[0] = 11 * x + y
d[queue[0]] = 0
for head in range(n * m):
    u, v = divmod(queue[head], 11)
    for i, j in ((u + a, v + b) for a, b in MOVES):
        if 0 < i <= n and 0 < j <= m and d[11 * i + j] < 0:
            d[11 * i + j] = d[11 * u + v] + 1
            queue[tail], tail = 11 * i + j, tail + 1
"""
    )
    showing = watched(code, "p1443", "5 6 2 3\n").showings[0]
    assert board_after(showing) == [list(map(str, row)) for row in plain.grid(Board(5, 6), (1, 2))]
    assert steps_of(showing)[1] == ("write", 5, "d[25] = 0")


def test_a_long_run_is_cut_and_says_where(watched):
    code = "d = [[0] * 4 for _ in range(4)]\nfor k in range(40_000):\n    d[k % 3][k % 4] = k\n"
    showing = watched(code).showings[0]
    assert len(steps_of(showing)) == MOST_STEPS
    assert "first 20,000 steps" in showing.playback.remarks[-1].text()


def test_a_first_write_of_the_blank_value_is_drawn_and_a_later_one_erases(watched):
    played = (
        watched("d = [[0] * 3 for _ in range(3)]\nd[0][0] = 0\nd[1][2] = 0").showings[0].playback
    )
    first, later = (played.changes[end - 1] for end in played.ends[1:])
    assert first != played.blanks[-1] == later == first % len(played.texts)


def test_a_large_board_is_shown_around_the_start(watched):
    code = "d = {}\nd[500, 600] = 0\nd[501, 602] = 1\nd[502, 604] = 2\nd[900, 600] = 3"
    assert watched(code, "kama127", "1\n501 601 503 605\n").showings[0].window.size == (7, 9)


def test_a_dict_of_squares_is_a_table_too(watched):
    code = TRIP.format(search=TRIPS["backwards"]).replace("[[-1] * 14 for _ in range(14)]", "{}")
    code = code.replace("d[i][j] < 0", "(i, j) not in d").replace("][", ", ")
    showing = watched(code, "pta", "1\n0 0 1 2\n").showings[0]
    right = plain.grid(Board(10, 9), (1, 2))
    assert board_after(showing) == [list(map(str, row)) for row in right]


def test_the_sample_of_every_problem_can_be_watched(watched):
    code = "d = [[0] * 9 for _ in range(9)]\nd[1][1] = 1\nd[2][3] = 2\nd[4][4] = 3\n"
    for problem in all_problems():
        result = watched(code, problem.key, problem.sample)
        assert result.showings or result.remarks, problem.key


def test_an_earlier_case_on_a_larger_board_leaves_nothing_outside_this_one(watched):
    showing = watched(TOUR, "oj4123", "2\n4 4 0 0\n3 3 0 0\n", 2).showings[0]
    assert showing.playback.first > 0
    assert showing.playback.outside == []


def test_a_case_is_watched_alone_when_the_earlier_ones_use_up_the_steps(watched):
    result = watched(TOUR, "oj4123", "2\n5 4 0 0\n3 3 0 0\n", 2)
    assert "watch_alone" in [remark.code for remark in result.remarks]
    playback = result.showings[0].playback
    assert (playback.first, playback.remarks[-1].code) == (0, "watch_is_right")
