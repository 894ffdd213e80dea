"""Small programs that every machine must treat alike: the page, and the command line."""

from typing import NamedTuple


class Habit(NamedTuple):
    """A program that prints `output` for the input "3 ab", with these warnings and their lines."""

    language: str
    text: str
    output: str
    warnings: tuple = ()


INPUT = "3 ab\n"

HABITS = {
    "visual_c": Habit(
        "c",
        '#include "StdAfx.h"\n#include <conio.h>\n#include <Windows.h>\n#include <malloc.h>\n'
        "void main() {\n  __int64 n; char s[9];\n"
        '  scanf_s("%I64d %s", &n, s, 9);\n  fflush(stdin); printf("%I64d%s", n << 40, s);\n'
        '  system("pause"); Sleep(9000); getch();\n  return;\n}\n',
        "3298534883328ab",
        (
            *(("habit_windows", line) for line in (1, 2, 3)),
            ("habit_main", 5),
            ("habit_windows", 6),
            ("habit_windows", 7),
            ("habit_windows", 7),
            ("habit_system", 9),
        ),
    ),
    "old_c": Habit(
        "c",
        "#include <stdio.h>\nint big[2000000];\nmain() {\n  char s[9];\n"
        '  freopen("in.txt", "r", stdin);\n  gets(s);\n  srand(time(0));\n'
        '  show(abs(big[1999999] - 2), s);\n}\nvoid show(int n, char *s) { printf("%d %s", n, s); }\n',
        "2 3 ab",
        (
            ("habit_main", 3),
            ("habit_freopen", 5),
            ("habit_gets", 6),
            ("habit_no_include", 7),
            ("habit_no_include", 7),
            ("habit_undeclared", 8),
        ),
    ),
    "contest_cpp": Habit(
        "cpp",
        "#include <bits/stdc++.h>\n#define int long long\nusing namespace std;\n"
        "int next[2] = {1, 2}, y1;\nint show(int n) {\n  if (cout << setw(3) << n) return 0;\n}\n"
        'signed main() {\n#ifndef ONLINE_JUDGE\n  freopen("in.txt", "r", stdin);\n#endif\n'
        "  ios::sync_with_stdio(false); register int n; int m; cin >> m; n = m;\n"
        "  int a[n] = {0}; queue<pair<int, int>> q; q.push({next[1], y1});\n"
        "  show(q.front().first + a[2]); show(n);\n}\n",
        "  2  3",
        (("habit_taken_name", 4), ("habit_no_return", 7), ("habit_taken_name", 13)),
    ),
    "old_judge": Habit(
        "cpp",
        "#include <iostream>\nusing namespace std;\nint a[2];\nint main() {\n"
        '  memset(a, 0, sizeof a);\n  printf("%d", min(abs(a[0] - 4), INT_MAX));\n}',
        "4",
        (("habit_no_include", 5), ("habit_no_include", 6)),
    ),
    "copied_from_a_blog": Habit(
        "cpp",
        "\ufeff#include <iostream>\r\nusing namespace std;\r\nint map[2], queue[2];\r\n"
        'int main() {\r\n\u00a0\u00a0cout << "马\u3000" << map[1] + queue[0];\u200b // 注释\r\n}',
        "马\u30000",
        (("habit_odd_space", 5),),
    ),
    "dev_c": Habit(
        "c",
        "#include <stdio.h>\n#include <stdlib.h>\n#include <io.h>\nint index, close[2];\n"
        "inline int f(int n) { return n ? f(n - 1) + f(n / 2) : 1; }\nint main(int count) {\n"
        '  char s[9];\n  itoa(-12, s, 10);\n  printf("%s %d", s, min(f(3), 9) + close[index]);\n  getch();\n}',
        "-12 6",
        (("habit_windows", 3), ("habit_windows", 8), ("habit_windows", 9), ("habit_windows", 10)),
    ),
    "visual_cpp_6": Habit(
        "cpp",
        "#include <iostream.h>\nvoid main() {\n  char s[9], t[9];\n  for (int i = 0; i < 2; i++);\n"
        '  sprintf_s(s, "%d", i);\n  strcpy_s(t, 9, s);\n  cout << t;\n}',
        "2",
        (
            ("habit_windows", 1),
            ("habit_main", 2),
            ("habit_loop_variable", 5),
            ("habit_windows", 5),
            ("habit_windows", 6),
        ),
    ),
    "gcc_on_64_bits": Habit(
        "cpp",
        "#include <bits/stdc++.h>\n#include <ext/pb_ds/assoc_container.hpp>\nusing namespace std;\n"
        "using namespace __gnu_pbds;\ntypedef tree<int, null_type> ordered;\n#define int long long\n"
        "struct P { int d; bool operator<(const P &p) { return d < p.d; } } p[] = {{6}, {-4}};\n"
        "signed main() {\n  sort(p, p + 2);\n  int64_t n = __gcd(p[1].d, 9LL);\n  valarray<char> v(5);\n"
        '  printf("马%d %d %lld", p[0].d, max(n, 1L), v.size());\n}',
        "马-4 3 5",
        (("habit_format", 12),),
    ),
    "cpp_20": Habit(
        "cpp",
        '#include <cstdio>\n#include <set>\nint main() {\n  printf("%d", std::set<int>{1}.contains(1));\n}',
        "1",
        (("habit_cpp20", 4),),
    ),
    "python": Habit(
        "python",
        "# coding: gbk\nif True:\n\u00a0print(input().split()[1], '马')\n",
        "ab 马\n",
        (("habit_odd_space", 3),),
    ),
}

# language, program, the first fault, its line
FAULTS = [
    ("c", "void main() {\n  return\n  ;\n  x = 1;\n}", "fault_undeclared", 4),
    ("c", "int main() {\n  int n = 1；\n}", "fault_full_width", 2),
    ("c", "int main() {\n  int n = 1\n\n  return n;\n}", "fault_semicolon", 2),
    ("c", "int main() {\n  int n;\n  n = 1\n  return n;\n}", "fault_semicolon", 3),
    ("c", "int main() {\n  return m;\n}", "fault_undeclared", 2),
    ("c", "int main() {\n  if (1) {\n  return 0;\n}", "fault_open_brace", 4),
    ("c", "int main() {\n}\n}", "fault_extra_brace", 3),
    ("c", "int main() {\n  int n;\n  if (n + 1 = 2) n++;\n}", "fault_assignment", 3),
    ("c", "int main() {\n  int n;\n  int n;\n}", "fault_twice", 3),
    ("c", "#include <stdoi.h>\nint main() {}", "fault_no_header", 1),
    ("c", "int mian() { return 0; }", "fault_no_main", None),
    ("c", 'int main() {\n  print("a");\n}', "fault_undefined", 2),
    ("c", 'int main() {\n  char *s = "a;\n}', "fault_quote", 2),
    ("cpp", "#include <iostream>\nusing namespace std;\nqueue<int> q;\nint main() {}", "fault_no_include", 3),
    ("cpp", "#include <iostream>\nint main() {\n  cout << 1;\n}", "fault_no_std", 3),
    ("cpp", "struct P { int x; }\nint main() {}", "fault_semicolon", 1),
    ("cpp", "int f(int);\nint main() {\n  f(1, 2;\n}", "fault_mark", 3),
    ("cpp", "#include <cstdio>\nint main() {\n  for (int i = 0; i < 2; i++);\n  return i;\n}", "fault_undeclared", 4),
    ("cpp", "#include <algorithm>\nint main() {\n  return std::max(1, 2LL);\n}", "fault_call", 3),
    ("python", "n = 1\nprint（n）", "fault_full_width", 2),
    ("python", "if 1:\nprint(1)", "fault_indentation", 2),
    ("python", "\nprint 1", "fault_python_2", 2),
    ("python", "for n in []\n  pass", "fault_mark", 1),
    ("c", " \n", "fault_empty", None),
]  # fmt: skip

# One program for every ending: its input chooses which.
ENDINGS_C = r"""#include <stdio.h>
#include <stdlib.h>
#include <string.h>
volatile int sink; char *volatile kept;
int down(int n) { volatile int a[9]; a[n % 9] = n; sink = down(n + 1); return a[sink % 9]; }
void fan(int n) { sink++; if (n) { fan(n - 1); fan(n - 1); sink++; } }
int main() {
  int how = getchar();
  printf("begun");
  if (how == 't') for (;;) sink++;
  if (how == 'f') fan(99);
  if (how == 'r') for (;;) printf("%999d\n", 1);
  if (how == 's') down(0);
  if (how == 'm') for (;;) { kept = malloc(1 << 26); kept[0] = 1; }
  if (how == 'd') return 7 / sink;
  return how == 'e' ? 3 : 0;
}
"""
ENDINGS_PYTHON = """how = input()
print("begun", end="")
while how == "t": pass
while how == "r": print(" " * 99999)
if how == "m": kept = [bytearray(1 << 30) for _ in range(9)]
if how == "d": 7 // 0
exit(3 if how == "e" else 0)
"""
ENDINGS = {"o": "ok", "t": "timeout", "r": "runaway", "m": "memory", "d": "crash", "e": "crash"}
ENDINGS_OF_C = ENDINGS | {"s": "stack", "f": "timeout"}

FLAWED = r"""#include <stdio.h>
int d[4][5], spare[99];
int main() {
  int n; long long big = 1LL << 62; int unset[4];
  scanf("%d", &n);
  for (int i = 0; i < 2; i++) spare[i] = d[n + 1][0];
  spare[2] = n * 1000000000;
  big *= n;
  spare[3] = d[1][-n];
  printf("%d", unset[n]);
  return spare[0] + big == 12345;
}
"""
FINDINGS = [
    (6, "Index 4, but `d` has 4 rows"),
    (7, "3 * 1000000000"),
    (8, "4611686018427387904"),
    (9, "Index -3, but `d` has 5 columns"),
    (10, "`unset[n]`"),
]
CONTAINERS = """#include <iostream>
#include <vector>
int main() {
  std::vector<int> v(3); int n, *volatile fresh = new int[100];
  std::cin >> n;
  v[n] = 1;
  std::cout << fresh[50];
}"""

# language, a program that prints 1 and then stops, why, and on which line
_PAUSING = (
    '#include <stdio.h>\n#include <stdlib.h>\nint main() {\n  printf("1");\n  system("pause");\n}'
)
_NO_RETURN = '#include <cstdio>\nint show() {\n  printf("1");\n}\nint main() { show(); }'
FAILING_ON_A_JUDGE = {
    "system in C": ("c", _PAUSING, "found_system", 5),
    "system in C++": ("cpp", _PAUSING, "found_system", 5),
    "no return in C++": ("cpp", _NO_RETURN, "found_return", 4),
}
REDIRECTED = """#include <stdio.h>
int main() {
  int n = 0;
//if
  freopen("in.txt", "r", stdin);
//endif
  scanf("%d", &n);
  printf("%d", n);
}"""

ASKING = {
    "c": '#include <stdio.h>\nint main() { int a, b; printf("a?"); scanf("%d", &a);'
    ' printf("b?"); scanf("%d", &b); printf("%d", a + b); }',
    "python": 'print(int(input("a?")) + int(input("b?")), end="")',
}
PROJECT = {
    "main.c": '#include <stdio.h>\n#include "Horse.h"\nint main() { printf("%d", moves_of()); }\n',
    "horse.h": "#define MOVES 8\nint moves_of(void);\n",
    "horse.c": '#include "horse.h"\nint moves_of(void) { return MOVES; }\n',
}
_SUM = "100 * n + 10 * k + row + column / 2.0"
_FUNCTION = f"double knightProbability(int n, int k, int row, int column) {{ return {_SUM}; }}"
SOLUTIONS = {
    "c": _FUNCTION,
    "cpp": f"class Solution {{\n  vector<int> unused;\npublic:\n  {_FUNCTION}\n}};",
    "python": "class Solution:\n    def knightProbability(self, n: int, k, row, column) -> List:\n"
    f"        print('noise', deque())\n        return {_SUM}",
}
