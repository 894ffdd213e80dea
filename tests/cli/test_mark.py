"""`horsepath mark`, with the machine's own compilers."""

import csv
import json
import os
import re
import signal
import subprocess
import time
from pathlib import Path

import pytest

import classroom
from classroom import RIGHT_C, RIGHT_PYTHON, zipped
from horsepath.judges.catalogue import find_problem
from horsepath.programs.testing.inputs import Inputs
from horsepath.work import finish

JAVA = 'public class Horse { public static void main(String[] a) { System.out.println("hi"); } }'


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def passed_by_a_plain_loop(source, folder, rounds):
    subprocess.run(
        ["gcc", "-w", "-x", "c", "-", "-o", folder / "a"], input=source.encode(), check=True
    )
    inputs, passed, number = Inputs(find_problem("pta"), 0, rounds), 0, 0
    while given := finish(inputs.get(number)):
        run = subprocess.run([folder / "a"], input=given.text, capture_output=True, text=True)
        passed, number = passed + (run.stdout == given.solution.output), number + 1
    return passed, number


def test_a_class_is_marked_whatever_is_in_it(horsepath, tmp_path):
    files = {
        "三班/=1+1.c": classroom.WRONG_TABLE_C,
        "三班/1 张三.c": RIGHT_C,
        "三班/2 李四/main.c": classroom.STALE_C,
        "三班/2 李四/报告.docx": classroom.WORD,
        "三班/3.zip": zipped({"李雷.py": RIGHT_PYTHON}, True),
        "三班/4.docx": classroom.WORD,
        "三班/5.c": "",
        "三班/6.c": classroom.ENDLESS_C,
        "三班/7.c": classroom.FLOOD_C,
        "三班/8.py": classroom.CRASH_PYTHON,
    }
    (tmp_path / "class.zip").write_bytes(zipped(files, True))
    (tmp_path / "tmp").mkdir()
    words = [
        "mark",
        "pta",
        "class.zip",
        "--json",
        "--csv",
        "marks.csv",
        "--rounds",
        "8",
        "--seconds",
        "1",
    ]
    status, output, errors = horsepath(*words, env={"TMPDIR": str(tmp_path / "tmp")})
    assert status == 0 and "sandbox" not in errors
    assert {path.name for path in tmp_path.rglob("*")} == {"class.zip", "marks.csv", "tmp"}
    marked = json.loads(output)["submissions"]
    kinds = {file: each["kinds"] for each in json.loads(output)["groups"] for file in each["files"]}
    assert [(each["file"], each["verdict"], kinds[each["file"]]) for each in marked] == [
        ("1 张三.c", "passed", ["passed"]),
        ("2 李四/main.c", "wrong", ["stale"]),
        ("3.zip/李雷.py", "passed", ["passed"]),
        ("4.docx", "undecided", ["not_run"]),
        ("5.c", "compile_error", ["compile"]),
        ("6.c", "timeout", ["endless"]),
        ("7.c", "runaway", ["endless"]),
        ("8.py", "crash", ["division"]),
        ("=1+1.c", "wrong", ["move_table"]),
    ]
    assert [each["student"] for each in marked[:4]] == ["1 张三", "2 李四", "李雷", "4"]
    assert json.loads(output)["passed_over"] == ["2 李四/报告.docx"]
    assert json.loads(output)["groups"][0]["files"] == ["6.c", "7.c"]
    assert marked[5]["tried"] < marked[5]["tests"]
    assert marked[6]["causes"][0]["text"] == "line 2: A loop that prints never ends."
    score = passed_by_a_plain_loop(classroom.WRONG_TABLE_C, tmp_path, 8)
    assert (marked[8]["passed"], marked[8]["tried"]) == score and score[0] > 0
    rows = csv_rows(tmp_path / "marks.csv")
    assert [row["File"] for row in rows[-2:]] == ["8.py", "'=1+1.c"] and rows[-2]["Line"] == "1"


def test_folders_and_files_are_listed_for_a_person_and_a_missing_compiler_accuses_nobody(
    horsepath, tmp_path
):
    (tmp_path / ".hidden/li").mkdir(parents=True)
    (tmp_path / ".hidden/li/a.py").write_text(RIGHT_PYTHON)
    (tmp_path / ".hidden/Horse.java").write_text(JAVA)
    words = ["mark", "pta", ".hidden/li", ".hidden/Horse.java", "--rounds", "0", "--lang", "zh"]
    words.append("--no-sandbox")
    status, output, _ = horsepath(*words, env={"PATH": ""})
    assert status == 0 and "javac" in output
    assert [line.split()[:2] for line in output.split("\n")[1:4:2]] == [
        ["Horse", "未运行"],
        ["li", "通过"],
    ]


@pytest.mark.parametrize(
    ("words", "complaint"),
    [("nowhere", "nowhere"), ("a.py --csv a.py", "no submission"), (". --csv a.py", "not a CSV")],
)
def test_bad_usage_is_refused_before_anything_runs(horsepath, tmp_path, words, complaint):
    for name in "a.py", "b.py":
        (tmp_path / name).write_text(RIGHT_PYTHON)
    status, output, errors = horsepath("mark", "pta", *words.split())
    assert (status, output) == (2, "") and complaint in errors
    assert (tmp_path / "a.py").read_text() == RIGHT_PYTHON


def test_an_export_of_several_problems_is_not_guessed_at(horsepath, tmp_path):
    files = {
        "U11_P7_R01_S2@0.py.py3": classroom.CRASH_PYTHON,
        "U11_P7_R02_S1@100.c": RIGHT_C.replace('scanf("%d", &t)', 'scanf_s("%d", &t)'),
        "U12_P8_R03_S1@100.py.py3": RIGHT_PYTHON,
    }
    (tmp_path / "hydro.zip").write_bytes(zipped(files))
    words = "mark", "pta", "hydro.zip", "--rounds", 0
    status, output, errors = horsepath(*words)
    assert (status, output) == (2, "") and "--problem" in errors and "P8: 1 student" in errors
    listed = horsepath(*words, "--problem", "P7", "--passed-over")[1]
    assert listed.split() == [name for name in files if "R02" not in name]
    output = horsepath(*words, "--problem", "P7", "--csv", "marks.csv")[1]
    assert re.search(r"U11 +Passed .*\n +warning: line 34: .*scanf_s.*\n.*last of 2", output)
    assert "nothing for the problem P7" in output
    passed, _ = csv_rows(tmp_path / "marks.csv")
    assert "scanf_s" in passed["Warnings"] and passed["Attempts"] == "2"


def test_a_gradebook_is_replaced_only_with_force(horsepath, tmp_path):
    (tmp_path / "a.docx").write_text("")
    (tmp_path / "grades.csv").write_text("mine")
    status, _, errors = horsepath("mark", "pta", "a.docx", "--csv", "grades.csv", "--rounds", 0)
    assert status == 2 and "--force" in errors and (tmp_path / "grades.csv").read_text() == "mine"
    horsepath("mark", "pta", "a.docx", "--csv", "grades.csv", "--rounds", 0, "--force")
    assert [row["Verdict"] for row in csv_rows(tmp_path / "grades.csv")] == ["Not run"]


def waiting_program(tmp_path):
    """Its own number and its worker's, once it runs."""
    noted = tmp_path / "pids"
    while not (noted.exists() and noted.read_text()):
        time.sleep(0.05)
    return map(int, noted.read_text().split())


@pytest.fixture
def sleeper(tmp_path):
    folder = tmp_path / "class"
    folder.mkdir()
    noting = (
        f"print(os.getpid(), os.getppid(), file=open({str(tmp_path / 'pids')!r}, 'w'), flush=True)"
    )
    (folder / "a.py").write_text(f"import os, time\n{noting}\ntime.sleep(60)\n")
    (folder / "b.py").write_text(RIGHT_PYTHON)
    (tmp_path / "tmp").mkdir()
    return (
        "mark",
        "pta",
        folder,
        "--rounds",
        0,
        "--jobs",
        1,
        "--json",
        "--seconds",
        50,
        "--no-sandbox",
    )


def test_an_interruption_leaves_no_program_and_no_file(start, sleeper, tmp_path):
    process = start(*sleeper, "--csv", "marks.csv", env={"TMPDIR": str(tmp_path / "tmp")})
    program, worker = waiting_program(tmp_path)
    process.send_signal(signal.SIGINT)
    assert b"Traceback" not in process.communicate()[1] and process.returncode == 130
    assert not any(Path(f"/proc/{each}").exists() for each in (program, worker))
    assert [*(tmp_path / "tmp").iterdir()] == []
    assert [row["Verdict"] for row in csv_rows(tmp_path / "marks.csv")] == ["Not marked yet"] * 2


def test_a_worker_that_is_ended_costs_only_its_own_submission(start, sleeper, tmp_path):
    process = start(*sleeper)
    _, worker = waiting_program(tmp_path)
    os.kill(worker, signal.SIGTERM)
    marked = json.loads(process.communicate()[0])["submissions"]
    assert [each["verdict"] for each in marked] == ["undecided", "passed"]


def test_without_a_sandbox_nothing_runs_unless_the_teacher_says_so(horsepath, tmp_path):
    (tmp_path / "a.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\n{RIGHT_PYTHON}")
    words, no_tools = ("mark", "pta", "a.py", "--rounds", 0), {"PATH": ""}
    status, output, errors = horsepath(*words, env=no_tools)
    assert (status, output) == (2, "") and "--no-sandbox" in errors and "page" in errors
    assert not (tmp_path / "ran").exists()
    assert horsepath(*words, "--no-sandbox", env=no_tools)[0] == 0 and (tmp_path / "ran").exists()


def test_mark_and_stress_say_the_same_and_fixes_are_given_on_request(horsepath, tmp_path):
    unclean = RIGHT_C.replace(
        "int main() {", "int spare[2];\nint main() { int at = 2; spare[0] = spare[at];"
    )
    for name, text in ("a.c", unclean), ("b.c", classroom.WRONG_TABLE_C):
        (tmp_path / name).write_text(text)
    options = "--json", "--rounds", 4
    marked = json.loads(horsepath("mark", "pta", "a.c", "b.c", "--fixes", *options)[1])[
        "submissions"
    ]
    for each in marked:
        alone = json.loads(horsepath("stress", "pta", "--source", each["file"], *options)[1])
        assert all(each[key] == alone[key] for key in ("verdict", "causes", "warnings", "fix"))
    assert marked[0]["warnings"][0]["kind"] == "index" and marked[1]["fix"]["complete"]


def test_several_files_are_marked_as_one_and_a_fix_is_printed_only_on_request(horsepath, tmp_path):
    files = {f"li/{name}": text for name, text in classroom.PROJECT_C.items()}
    prompting = {"wu.py": 'print("\\x1b[2JInput:")\n' + RIGHT_PYTHON}
    (tmp_path / "class.zip").write_bytes(zipped(files | prompting))
    words = "mark", "pta", "class.zip", "--rounds", 0
    output = horsepath(*words, "--csv", "marks.csv")[1]
    assert re.search(r"li +Wrong.*\n +bfs.c:3: .*\n.*\n +warning: main.c:4: .*scanf_s", output)
    assert "@@" not in output and "\x1b" not in output and "Input:" in output
    row, _ = csv_rows(tmp_path / "marks.csv")
    assert row["Line"] == "bfs.c:3" and row["Warnings"].startswith("main.c:4: ")
    (tmp_path / "class.zip").write_bytes(zipped(files | {"wu.py": ""}))
    output = horsepath(*words, "--fixes")[1]
    assert re.search(r"@@ bfs.c:3 @@\n +- .*2, 2, 2, -1.*\n +\+ .*2, 2, 1, -1", output)
