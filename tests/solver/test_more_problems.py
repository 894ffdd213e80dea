"""The rarer problems, each against the plainest program that reads its input."""

from functools import cache
from itertools import product
from math import inf
from random import Random

import pytest

import plain
from horsepath import Board, check_output, custom_problem, find_problem, solve
from horsepath.programs.generating import random_cases
from horsepath.work import finish

PRIME = 10**9 + 7


def grasshopper(*values):
    for rows, cols, a, b, c, d in zip(*[iter(values)] * 6, strict=True):
        yield plain.distances(Board(rows, cols), (a - 1, b - 1)).get((c - 1, d - 1), "impossible")


def boj18404(side, _, row, col, *goals):
    depth = plain.distances(Board(side, side), (row - 1, col - 1))
    return [depth[r - 1, c - 1] for r, c in zip(goals[::2], goals[1::2], strict=True)]


def chess_cavalry(cols, rows, *grid):
    where = {
        mark: [s for s in plain.squares(Board(rows, cols)) if grid[s[0]][s[1]] == mark]
        for mark in "#BE"
    }
    return [
        plain.distances(Board(rows, cols, holes=where["#"]), *where["B"]).get(
            *where["E"], "Impossible"
        )
    ]


def generalknight(a, b, square):
    gaps = {
        f + r: sorted((abs(ord(f) - ord(square[0])), abs(int(r) - int(square[1]))))
        for f in "abcdefgh"
        for r in "12345678"
    }
    attacked = [name for name, gap in gaps.items() if gap == sorted((a, b))]
    return [len(attacked), *attacked]


def camelot(rows, cols, *places):
    king, *knights = [
        (row - 1, ord(col) - 65) for col, row in zip(places[::2], places[1::2], strict=True)
    ]
    maps = {
        square: plain.distances(Board(rows, cols), square)
        for square in plain.squares(Board(rows, cols))
    }
    best = inf
    for place, pickup in product(maps, maps):
        walk = max(abs(king[0] - pickup[0]), abs(king[1] - pickup[1]))
        alone = [maps[knight].get(place, inf) for knight in knights]
        best = min(best, sum(alone) + walk if place == pickup else inf)
        for at, knight in enumerate(knights):
            ride = maps[knight].get(pickup, inf) + maps[pickup].get(place, inf)
            best = min(best, sum(alone[:at] + alone[at + 1 :]) + walk + ride)
    return [best]


def noip_knight(n, m, x1, y1, x2, y2):
    @cache
    def ways(x, y):
        if x >= x2 or not 1 <= y <= m:
            return int((x, y) == (x2, y2))
        return ways(x + 1, y + 2) + ways(x + 1, y - 2) + ways(x + 2, y + 1) + ways(x + 2, y - 1)

    return [ways(x1, y1)]


def abc145d(x, y):
    def ways(x, y):
        return int(x == y == 0) if min(x, y) <= 0 else ways(x - 1, y - 2) + ways(x - 2, y - 1)

    return [ways(x, y)]


def aoj776(*values):
    board = Board(4, 5)
    for row, col in zip(values[::2], values[1::2], strict=True):
        start = row - 1, col - 1
        yield sum(
            start in plain.moves(board, path[-1], start) for path in plain.paths(board, start)
        )


def walks(board, starts, moves):
    ways = dict.fromkeys(starts, 1)
    for _ in range(moves):
        ways = {s: sum(ways.get(t, 0) for t in plain.moves(board, s, s)) for s in plain.free(board)}
    return ways


def caowen5769(rows, cols):
    tour = next(plain.tours(Board(rows, cols), (0, 0)))
    return [tour.index(square) + 1 for square in plain.squares(Board(rows, cols))]


PAD = Board(4, 3, holes=[(3, 0), (3, 2)])
PROGRAMS = {
    "grasshopper": grasshopper,
    "boj18404": boj18404,
    "chess-cavalry": chess_cavalry,
    "generalknight": generalknight,
    "camelot": camelot,
    "noip-knight": noip_knight,
    "abc145d": abc145d,
    "aoj776": aoj776,
    "caowen5769": caowen5769,
    "nowcoder-horse": lambda x, y, k: [walks(Board(10, 9), [(0, 0)], k).get((x, y), 0)],
    "niuniu": lambda k, x, y: [walks(Board(9, 9), [(0, 0)], k).get((x, y), 0) % PRIME],
    "lc688": lambda n, k, r, c: [f"{sum(walks(Board(n, n), [(r, c)], k).values()) / 8**k:.5f}"],
    "lc935": lambda n: [sum(walks(PAD, plain.free(PAD), n - 1).values()) % PRIME],
}
ROUNDS = {"aoj776": 2, "caowen5769": 3, "camelot": 20}


@pytest.mark.slow
@pytest.mark.parametrize("key", PROGRAMS)
def test_a_plain_program_gives_the_same_answers(key):
    problem, random = find_problem(key), Random(1)
    for _ in range(ROUNDS.get(key, 60)):
        text = problem.written(finish(random_cases(problem, random, "edge", 1)))
        words = [
            word.rpartition("=")[2] for word in text.replace(" = ", "=").replace(",", "").split()
        ]
        values = [int(word) if word.isdecimal() else word for word in words]
        assert solve(problem, text).output.split() == list(map(str, PROGRAMS[key](*values))), text


def test_sdut1888_has_a_tour_just_where_backtracking_finds_one():
    for side, row, col in (1, 1, 1), (3, 1, 1), (4, 1, 2), (5, 1, 1), (5, 3, 3):
        board, start = Board(side, side), (row - 1, col - 1)
        numbers = solve("sdut1888", f"{side}\n{row} {col}").output.split()
        if numbers == ["No", "Solution!"]:
            assert next(plain.tours(board, start), None) is None
        else:
            tour = sorted(plain.squares(board), key=lambda s: int(numbers[s[0] * side + s[1]]))
            assert plain.is_tour(board, tour, start)


def faults(problem, output):
    check = check_output(problem, "", output)
    return check.verdict, *(remark.code for remark in check.remarks[: check.verdict == "wrong"])


def test_rightward_routes_are_right_in_any_order_and_spelling_but_all_must_be_there():
    board = Board(5, 9, steps=[(-2, 1), (-1, 2), (1, 2), (2, 1)])
    routes = [path for path in plain.paths(board, (0, 0)) if path[-1] == (4, 8)]

    def printed(routes, square="{},{}", arrow="-->", lead="{}:  "):
        return "".join(
            lead.format(n) + arrow.join(square.format(*s) for s in r) + "\n"
            for n, r in enumerate(routes, 1)
        )

    key = "rightward-routes"
    assert sorted(solve(key, "").output.split()) == sorted(
        printed(routes, arrow="->", lead="").split()
    )
    assert (
        faults(key, printed(routes))
        == faults(key, printed(routes[::-1], "({}, {})", "→", "") + "total=37")
        == ("right",)
    )
    assert faults(key, printed(routes[1:])) == ("wrong", "one_missing")
    assert faults(key, printed([*routes[1:], routes[5]])) == ("wrong", "listed_twice")
    assert faults(key, printed([*routes, [(0, 0), (1, 2), (4, 8)]])) == ("wrong", "listed_wrongly")


@pytest.mark.slow
def test_a_lab_program_that_reads_nothing_and_lists_tours_is_checked():
    def printed(tours, board, first=1):
        grids = (
            [[tour.index((r, c)) + first for c in range(board.cols)] for r in range(board.rows)]
            for tour in tours
        )
        return "".join(
            f"第{n}种走法：\n" + "".join("\t".join(map(str, row)) + "\n" for row in grid)
            for n, grid in enumerate(grids, 1)
        )

    board = Board(5, 4)
    tours = list(plain.tours(board, (0, 0)))
    every = custom_problem(
        {"question": "tours", "rows": 5, "cols": 4, "input": [], "accepts": "any layout"}
    )
    assert (
        faults(every, printed(tours, board) + "共 32 种")
        == faults(every, printed(tours[::-1], board, 0))
        == ("right",)
    )
    assert faults(every, printed(tours[:-1], board)) == ("wrong", "one_missing")

    chess, grid = Board.chess(), list(map(int, solve("lab", "3 4").output.split()))
    tour = sorted(plain.squares(chess), key=lambda s: grid[8 * s[0] + s[1]])
    spoiled = [*tour[:20], tour[21], tour[20], *tour[22:]]
    assert faults("lab-tours", printed([tour, tour[::-1]], chess)) == ("right",)
    assert faults(
        "lab-tours", " ".join(map(str, tour)) + "\n" + " ".join(map(str, tour[::-1]))
    ) == ("right",)
    assert faults("lab-tours", printed([tour, spoiled, tour[::-1]], chess)) == (
        "wrong",
        "listed_wrongly",
    )
    assert faults("lab-tours", printed([tour, tour], chess)) == ("wrong", "listed_twice")
    assert faults("lab-tours", "no tours\nat all") == ("wrong", "none_listed")


@pytest.mark.parametrize(
    ("output", "verdict"),
    [("0.0625", "right"), ("0.062505", "right"), ("0.0626", "wrong"), ("nan", "wrong")],
)
def test_a_probability_has_a_tolerance(output, verdict):
    assert check_output("lc688", find_problem("lc688").sample, output).verdict == verdict


def test_a_probability_needs_no_leading_zero_and_a_name_may_end_in_a_colon():
    assert check_output("lc688", "n = 3, k = 2, row = 0, column = 0", ".0625").verdict == "right"
    assert solve("lc1197", "y: 5, x: 5").output == "4\n"
    assert solve("abc239c", "start: [0, 0]\ntarget: [3, 3]").output == "Yes\n"
