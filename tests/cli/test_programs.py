"""`stress --source` takes a program as it is: several files, a LeetCode solution, or for no stated problem."""

import json

import pytest

from classroom import zipped
from horsepath.programs.recognising import fitting_problems, only_choice, recognise
from horsepath.programs.testing.subject import Subject
from horsepath.programs.testing.trials import Trials
from horsepath.work import finish
from students import built, changed

pytestmark = pytest.mark.slow

SOLUTION = """class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        @cache
        def stays(x, y, left):
            if not (0 <= x < n and 0 <= y <= n):
                return 0
            steps = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
            return sum(stays(x + a, y + b, left - 1) for a, b in steps) / 8 if left else 1
        return stays(row, column, k)
"""


@pytest.fixture
def report(horsepath):
    return lambda *words: json.loads(horsepath("stress", *words, "--json", "--rounds", 4)[1])


def test_a_zip_of_several_files_is_fixed_in_the_file_at_fault(report, tmp_path):
    search, _, main = changed("pta-array-queue.c", {"b >= 9": "b >= 8"}).partition("int main")
    files = {
        "马/main.c": f'#include <stdio.h>\n#include "bfs.h"\nint main{main}',
        "马/bfs.h": "int bfs(int, int, int, int);\n",
        "马/bfs.c": search,
    }
    (tmp_path / "a.zip").write_bytes(zipped(files))
    found = report("pta", "--source", "a.zip")
    (edit,) = found["fix"]["edits"]
    assert (edit["file"], edit["line"], found["fix"]["complete"]) == ("bfs.c", 22, True)
    assert found["causes"][0]["text"].startswith("bfs.c")


def test_a_leetcode_solution_is_known_by_its_function_and_fixed(report, tmp_path):
    (tmp_path / "a.py").write_text(SOLUTION)
    found = report("auto", "--source", "a.py")
    assert (found["problem"], found["verdict"], found["causes"][0]["line"]) == ("lc688", "wrong", 5)
    assert found["fix"]["source"] == SOLUTION.replace("y <= n", "y < n")


def test_a_program_is_recognised_by_what_it_answers(report, tmp_path):
    (tmp_path / "b.c").write_text(changed("p1002-table.c", {}))
    assert report("auto", "--source", "b.c")["problem"] == "p1002"
    found = report("p1443", "--source", "b.c")
    assert found["causes"][0]["kind"] == "other_problem" and found["fix"] is None


def test_a_slow_program_is_awaited_only_once_for_a_problem_that_it_gets_wrong(machine, monkeypatch):
    stopped, of = [], Trials.of

    def noting(trials, *given):
        trial = yield from of(trials, *given)
        stopped.extend([trials.problem.key] * (trial.failure == "timeout"))
        return trial

    monkeypatch.setattr(Trials, "of", noting)
    subject = Subject.of(built(machine, "c", changed("oj4123-backtracking.c", {})))
    assert only_choice(finish(recognise(subject))).key == "oj4123"
    others = [key for key in stopped if key != "oj4123"]
    assert others and len(others) == len(set(others))


def test_a_program_that_prints_nothing_is_offered_the_problem_that_it_names(machine):
    subject = Subject.of(built(machine, "c", "// 洛谷 P1443\nint main() { return 1; }"))
    fits = finish(recognise(subject))
    assert [fit.problem.key for fit in fits] == ["p1443"] and only_choice(fits) is None


def test_no_problem_is_guessed_for_a_program_that_fits_none(horsepath, tmp_path):
    (tmp_path / "a.c").write_text("int main() { return 0; }")
    status, output, errors = horsepath("stress", "auto", "--source", "a.c")
    assert (status, output) == (2, "") and "problem" in errors


def test_the_command_line_shows_the_fix_as_a_diff(horsepath, tmp_path):
    (tmp_path / "a.c").write_text(changed("p1002-table.c", {"j <= m;": "j < m;"}))
    status, output, _ = horsepath("stress", "p1002", "--source", "a.c", "--rounds", 4)
    removed, added = (
        line for line in output.split("\n") if "for (int j" in line and "`" not in line
    )
    assert status == 1 and "- " in removed and "j < m" in removed and "j <= m" in added


def test_a_flood_of_output_is_not_judged_and_a_slow_start_is_still_awaited(machine, monkeypatch):
    slow = "#include <time.h>\n" + changed("p1002-table.c", {})
    slow = slow.replace("int main() {", "int main() { while (clock() < CLOCKS_PER_SEC / 12);")
    fits = finish(fitting_problems(Subject.of(built(machine, "c", slow)), must_be_right=True))
    assert "clock()" in slow and only_choice(fits).key == "p1002"
    monkeypatch.delattr(Trials, "judged")
    flood = built(machine, "c", '#include <stdio.h>\nint main() { for (;;) puts("1 2"); }')
    assert finish(fitting_problems(Subject.of(flood), must_be_right=True)) == []
