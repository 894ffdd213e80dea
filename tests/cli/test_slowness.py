"""A slow program is told its line and its remedy, with counts that it would itself arrive at."""

import re
import subprocess
import sys

import pytest

from horsepath.programs.testing.trials import Trials
from students import changed, report_on, said

pytestmark = pytest.mark.slow

# Each keeps its own tally of the squares that it comes to.
TALLY = "from collections import Counter, deque\ntally = Counter()\n"
MOVES = "MOVES = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]\n"
EVERY_ROUTE = f"""{TALLY}n, m, x, y = map(int, input().split())
def ways(a, b):
    tally.update([(a, b)])
    if a > n or b > m or (a - x) ** 2 + (b - y) ** 2 in (0, 5):
        return 0
    return 1 if (a, b) == (n, m) else ways(a + 1, b) + ways(a, b + 1)
print(ways(0, 0))
"""
MARKED_LATE = f"""{TALLY}{MOVES}n, m, x, y = map(int, input().split())
d = [[-1] * (m + 1) for _ in range(n + 1)]
queue = deque([(x, y, 0)])
while queue:
    u, v, k = queue.popleft()
    d[u][v] = k if d[u][v] < 0 else d[u][v]
    for a, b in MOVES:
        if 0 < u + a <= n and 0 < v + b <= m and d[u + a][v + b] < 0:
            queue.append((u + a, v + b, k + 1))
            tally.update([(u + a, v + b)])
for row in d[1:]:
    print("".join("%-5d" % each for each in row[1:]))
"""


@pytest.mark.parametrize(
    ("key", "code", "line", "remedy"),
    [("p1002", EVERY_ROUTE, 8, "Store each result"), ("p1443", MARKED_LATE, 12, "when they are pushed")],
    ids=["recomputed", "marked late"],
)  # fmt: skip
def test_the_count_that_is_stated_is_the_programs_own(
    machine, monkeypatch, key, code, line, remedy
):
    # Python takes many seconds to use up its steps. The program in C, below, uses up all of its own.
    most_steps = Trials.most_steps
    monkeypatch.setattr(Trials, "most_steps", lambda *given: most_steps(*given) // 10)
    report = report_on(machine, key, code, fixes=False)
    assert (report.verdict, report.causes[0].line) == ("timeout", line) and remedy in said(report)
    text, row, col, times = re.search(
        r"“(.*)”.*?\((\d+), ?(\d+)\).*? ([\d,]+) times", said(report)
    ).groups()
    counting = f"{code}print(tally[{row}, {col}])"
    run = subprocess.run(
        [sys.executable, "-c", counting], input=text, capture_output=True, text=True
    )
    assert run.stdout.split()[-1] == times.replace(",", "")


def test_a_search_that_is_slow_because_it_leaves_the_board_is_fixed_and_not_told_to_memoise(
    machine, monkeypatch
):
    monkeypatch.setattr(Trials, "most_steps", lambda *_: 10**7)
    wrong = changed("oj4123-backtracking.c", {"a < 0 || a >= n ||": "!(0 <= a < n) ||"})
    report = report_on(machine, "oj4123", wrong)
    assert report.verdict == "timeout" and report.fix.is_complete
    assert [cause.line for cause in report.causes] == [14]


def test_a_program_that_is_slow_only_on_large_boards_is_fixed(machine, monkeypatch):
    most_steps = Trials.most_steps
    monkeypatch.setattr(Trials, "most_steps", lambda *given: most_steps(*given) // 10)
    code = """#include <cstdio>
#include <cstring>
#include <queue>
int n, m, x, y, d[405][405], seen[405][405], dx[] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[] = {2, 1, -1, -2, -2, -1, 1, 2};
struct Place { int x, y, moves; };
int main() {
  scanf("%d %d %d %d", &n, &m, &x, &y);
  memset(d, -1, sizeof d);
  std::queue<Place> queue;
  for (queue.push({x, y, 0}); !queue.empty(); queue.pop()) {
    Place at = queue.front();
    seen[at.x][at.y] = 1;
    if (d[at.x][at.y] < 0) d[at.x][at.y] = at.moves;
    for (int i = 0; i < 8; i++) {
      int a = at.x + dx[i], b = at.y + dy[i];
      if (a < 1 || b < 1 || a > n || b > m || seen[a][b]) continue;
      queue.push({a, b, at.moves + 1});
    }
  }
  for (int i = 1; i <= n; i++, puts("")) for (int j = 1; j <= m; j++) printf("%-5d", d[i][j]);
}"""
    fix = report_on(machine, "p1443", code).fix
    assert fix.is_complete and [each.after.strip() for each in fix.changes] == ["seen[a][b] = 1;"]


def test_a_depth_first_search_for_distances_is_told_to_go_breadth_first(machine):
    code = """#include <stdio.h>
#include <string.h>
int n, m, d[405][405], dx[] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[] = {2, 1, -1, -2, -2, -1, 1, 2};
void go(int x, int y, int k) {
  if (x < 1 || y < 1 || x > n || y > m || (d[x][y] >= 0 && d[x][y] <= k)) return;
  d[x][y] = k;
  for (int i = 0; i < 8; i++) go(x + dx[i], y + dy[i], k + 1);
}
int main() {
  int x, y; scanf("%d %d %d %d", &n, &m, &x, &y);
  memset(d, -1, sizeof d); go(x, y, 0);
  for (int i = 1; i <= n; i++, puts("")) for (int j = 1; j <= m; j++) printf("%-5d", d[i][j]);
}"""
    report = report_on(machine, "p1443", code)
    assert (report.verdict, report.causes[0].line, report.fix) == ("timeout", 7, None)
    assert "breadth-first" in said(report) and max(report.table.actual.values()) >= 8


def test_a_loop_that_never_ends_is_not_called_slow(machine):
    report = report_on(machine, "pta", changed("pta-array-queue.c", {"head++;": ""}), fixes=False)
    assert (report.causes[0].kind, report.causes[0].line) == ("endless", 16)
    assert "`head < tail` stays true" in said(report)
