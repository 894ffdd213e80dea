"""Tour labs are tested on their own terms: whatever they ask, and however they print."""

import pytest

from horsepath.programs.source.files import joined
from students import kinds, report_on, said

pytestmark = pytest.mark.slow

LAB = r"""#include <stdio.h>
int n = 6, b[9][9], dx[] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[] = {2, 1, -1, -2, -2, -1, 1, 2};
int is_free(int x, int y) { return x >= 0 && y >= 0 && x < n && y < n && !b[x][y]; }
int exits(int x, int y) {
  int count = 0;
  for (int i = 0; i < 8; i++) count += is_free(x + dx[i], y + dy[i]);
  return count;
}
int go(int x, int y, int k) {
  b[x][y] = k;
  if (k == n * n) return 1;
  for (int few = 0; few < 8; few++)
    for (int i = 0; i < 8; i++)
      if (is_free(x + dx[i], y + dy[i]) && exits(x + dx[i], y + dy[i]) == few && go(x + dx[i], y + dy[i], k + 1)) return 1;
  return b[x][y] = 0;
}
void grid() { for (int i = 0; i < n; i++, puts("")) for (int j = 0; j < n; j++) printf("%3d", b[i][j]); }
void list() { for (int k = 1; k <= n * n; k++) for (int i = 0; i < 81; i++) if (b[i / 9][i % 9] == k) printf("(%d,%d)->", i / 9, i % 9); }
void clear() { for (int i = 0; i < 81; i++) b[i / 9][i % 9] = 0; }
int main() {
  int x = 0, y = 0; char c;
  MAIN
}"""
FROM_1 = 'printf("请输入起点(1-6)："); scanf("%d %d", &x, &y); go(x - 1, y - 1, 1); grid();'
AGAIN = 'do { printf("起点："); scanf("%d%d", &x, &y); clear(); go(x, y, 1); grid(); printf("继续？(y/n)"); scanf(" %c", &c); } while (c == \'y\');'
DIALOGUES = {
    "nothing": ("go(0, 0, 1); grid();", "reads nothing"),
    "a prompt": (FROM_1, "counted from 1"),
    "commas and a list": ('scanf("%d,%d", &x, &y); go(x, y, 1); list();', "counted from 0"),
    "letters": ("scanf(\" %c%d\", &c, &x); go(x - 1, c - 'a', 1); grid();", "6×6"),
    "a menu": (f'puts("1.开始 2.退出"); scanf("%d", &x); if (x != 1) return 0; {FROM_1}', "`1 ↵"),
    "two prompts, and commas only in the output": (
        'printf("行？"); scanf("%d", &x); printf("列？"); scanf("%d", &y); go(x, y, 1); list();', "`row col`"),
    "another round": (AGAIN, "counted from 0"),
}  # fmt: skip


@pytest.mark.parametrize("name", DIALOGUES)
def test_a_right_lab_passes_and_is_told_what_was_understood(machine, name):
    main, understood = DIALOGUES[name]
    report = report_on(machine, "lab", LAB.replace("MAIN", main))
    assert report.verdict == "passed" and understood in report.remarks[0].text()


def test_a_count_that_cannot_be_checked_is_said_to_be_unchecked(machine):
    report = report_on(
        machine, "lab", LAB.replace("MAIN", 'go(0, 0, 1); grid(); puts("共 7 种走法");')
    )
    assert report.verdict == "passed" and "was not checked" in report.remarks[-1].text()


def test_a_menu_that_spins_on_what_it_cannot_read_is_not_accused(machine):
    turn = f'puts("1.开始 0.退出 (x,y)"); scanf("%d", &op); clear(); if (op) {{ {FROM_1} }}'
    right = LAB.replace("MAIN", f"for (int op = 1; op;) {{ {turn} }}")
    assert report_on(machine, "lab", right, seconds=0.3).verdict == "passed"


def test_a_menu_that_clears_nothing_shows_its_none_and_gets_a_fix_with_its_header(machine):
    turn = 'scanf("%d%d", &x, &y); if (go(x, y, 1)) grid(); else puts("无解");'
    main = f'for (int op;;) {{ puts("1.开始\\n0.退出\\n请选择"); scanf("%d", &op); if (!op) break;\n{turn} }}'
    report = report_on(machine, "lab", LAB.replace("MAIN", main).replace("void clear", "//"))
    assert report.check.given == "无解" and report.fix.is_complete
    assert report.fix.source.startswith("#include <stdio.h>\n#include <string.h>\n")
    assert " memset(b, 0, sizeof(b));" in report.fix.source


def test_a_pause_is_the_only_warning_about_its_line(machine):
    main = 'go(0, 0, 1); grid(); system("pause");'
    report = report_on(machine, "lab", "#include <stdlib.h>\n" + LAB.replace("MAIN", main))
    assert (report.verdict, kinds(report.warnings)) == ("passed", ["portability"])


@pytest.mark.parametrize(
    ("main", "old", "new", "line"),
    [
        (FROM_1, "{1, 2, 2, 1,", "{1, 2, 2, 2,", 2),
        (FROM_1, "k == n * n", "k == n * n - 1", 11),
        (AGAIN, " clear();", "", 22),
    ],
    ids=["an illegal move", "one square short", "the second round"],
)
def test_a_wrong_lab_is_caught_and_located(machine, main, old, new, line):
    report = report_on(machine, "lab", LAB.replace("MAIN", main).replace(old, new))
    assert report.verdict == "wrong" and line in [cause.line for cause in report.causes[:3]], said(
        report
    )


def test_a_lab_is_held_to_the_board_that_the_teacher_requires(machine):
    report = report_on(machine, "lab", LAB.replace("MAIN", FROM_1), size=(8, 8))
    assert report.verdict == "wrong" and "6×6, but 8×8 is required" in said(report)


@pytest.mark.parametrize("main", [FROM_1, ""], ids=["another size", "not understood"])
def test_a_warning_about_a_lab_that_is_not_tested_names_its_file(machine, main):
    lab = LAB.replace("MAIN", main).replace("int main", "void main")
    text = joined({"size.h": "#define SIDE 6", "horse.c": lab})
    [warning] = report_on(machine, "lab", text, size=(8, 8)).as_json()["warnings"]
    assert (warning["file"], warning["line"]) == ("horse.c", 20)


def test_a_lab_that_cannot_be_driven_is_not_accused(machine):
    main = f'printf("密码："); scanf("%d", &x); if (x != 2718) return 0; {FROM_1}'
    report = report_on(machine, "lab", LAB.replace("MAIN", main))
    assert (report.verdict, kinds(report.causes)) == ("undecided", [])
