"""Watch my program: the recorders in the page's own compilers, and the player as a student uses it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import plain
from acting import find_bug, press
from horsepath import Board
from watched import board_after, steps_of, watch

ROOT = Path(__file__).parents[2]

EVERY_WAY_IN_C = """#include <stdio.h>
#include <string.h>
int d[4][5] = {{1}};
void bump(int rows[][5]) { rows[2][2]++; }
int main() {
  int n; scanf("%d", &n);
  char g[3][4] = {{0}}; short v[n][n];
  memset(d, -1, sizeof d);
  for (int j = 0; j < 5; j++) for (int i = 0; i < 4; i++) d[i][j] = 9;
  bump(d);
  d[1][n - 4] = 7; d[n + 1][0] = 8;
  g[1][0] = 'K';
  v[2][n] = -300; v[0][1] = 5;
  return *(volatile int *)-8;
}
"""
EVERY_WAY_IN_CPP = """#include <bits/stdc++.h>
using namespace std;
struct Cell { bool seen; long long step; };
struct Solver { int pad; Cell a[3][3]; void go() { a[1][2].step = 1LL << 40; } };
int main() {
  Solver s{}; s.go();
  static int d[3][3];
  fill(&d[0][0], &d[0][0] + 9, 2); d[1][1] *= 4;
  vector<vector<int>> v(3, vector<int>(4, -1));
  v[1][3] = 0; v[2][0]--;
  v.assign(3, vector<int>(3, 5)); v[0][0] = 1;
  array<array<char, 3>, 3> c{}; c[2][1] = 3;
}
"""


@pytest.fixture
def watched(machines):
    def watching(language, code, text, key=None):
        showings = watch(machines("chromium"), language, code, key, text).showings
        return {each.playback.title: each for each in showings}

    return watching


def test_every_way_of_writing_in_c_is_seen_up_to_the_crash(watched):
    arrays = watched("c", EVERY_WAY_IN_C, "3\n")
    assert steps_of(arrays["d"])[1:] == [
        ("fill", 9, "9"),
        ("write", 4, "d[2][2] = 10"),
        ("outside_array", 11, "d[1][-1] = 7"),
        ("outside_array", 11, "d[4][0] = 8"),
    ]
    assert board_after(arrays["g"])[1][0] == "'K'"
    assert steps_of(arrays["v"])[1:] == [
        ("outside_array", 13, "v[2][3] = -300"),
        ("write", 13, "v[0][1] = 5"),
    ]


def test_members_and_containers_are_seen_in_cpp(watched):
    arrays = watched("cpp", EVERY_WAY_IN_CPP, "")
    assert steps_of(arrays["a[][].step"])[1:] == [("write", 4, f"a[1][2].step = {2**40}")]
    assert steps_of(arrays["d"])[-1] == ("write", 8, "d[1][1] = 8")
    assert steps_of(arrays["v"]) == [
        ("new", 9, "3×4"),
        ("write", 10, "v[1][3] = 0"),
        ("write", 10, "v[2][0] = -2"),
        ("new", 11, "3×3"),
        ("write", 11, "v[0][0] = 1"),
    ]
    assert steps_of(arrays["c"])[-1] == ("write", 12, "c[2][1] = 3")


def test_a_real_search_ends_with_the_true_distances(watched):
    code = (ROOT / "tests/programs/p1443.cpp").read_text()
    showing, *_ = watched("cpp", code, "5 7 2 6\n", "p1443").values()
    right = plain.grid(Board(5, 7), (1, 5))
    assert board_after(showing) == [list(map(str, row)) for row in right]
    assert showing.meaning[:3] == ("distances", 0, None)


WRONG = """from collections import deque
def search(x, y):
    d = [[-1] * 12 for _ in range(13)]
    seen = [[False] * 12 for _ in range(13)]
    d[x][y], seen[x][y] = 0, True
    queue = deque([(x, y)])
    while queue:
        u, v = queue.popleft()
        for a, b in (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2):
            if 0 <= u + a <= 10 and 0 <= v + b <= 8 and not seen[u + a][v + b]:
                seen[u + a][v + b] = True
                d[u + a][v + b] = d[u][v] + 1
                queue.append((u + a, v + b))
    return d
tables = {}
for _ in range(int(input())):
    x1, y1, x2, y2 = map(int, input().split())
    if (x1, y1) not in tables:
        tables[x1, y1] = search(x1, y1)
    print(tables[x1, y1][x2][y2])
"""
FILES_FETCHED = "performance.getEntriesByType('resource').length"


@pytest.mark.parametrize("browser_name", ["chromium", "firefox"])
def test_a_student_finds_the_bug_and_then_watches_it_happen(visit):
    page = visit("#/code?problem=pta")
    smallest, _, _ = find_bug(page, WRONG)
    fetched = page.evaluate(FILES_FETCHED)
    press(page, "Watch my program")
    step = page.get_by_test_id("watch-step")
    expect(page.get_by_test_id("watch-choices")).to_contain_text(smallest.splitlines()[-1])
    assert page.evaluate(FILES_FETCHED) > fetched
    press(page, "First wrong value")
    expect(step).to_contain_text("off the board, and goes on from there")
    expect(page.locator(".cm-line.cause")).to_contain_text("d[u + a][v + b] = d[u][v] + 1")
    expect(page.locator(".outsider.fault")).to_be_visible()
    page.get_by_label("Array", exact=True).select_option("seen")
    page.get_by_role("group", name="Playback").get_by_role("slider").fill("2")
    _, x, y, _, _ = smallest.split()
    expect(step).to_contain_text(f"seen[{x}][{y}] = 1")
    expect(page.locator(".cm-line.current")).to_contain_text("d[x][y], seen[x][y] = 0, True")
    press(page, "Stop watching")
    expect(page.get_by_test_id("code-verdict")).to_have_attribute("data-verdict", "wrong")
