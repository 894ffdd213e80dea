"""What a class hands in, and the table that comes of it."""

import csv
import io
import zipfile
from html import escape
from random import Random
from typing import get_args

import pytest

from classroom import RIGHT_C, RIGHT_PYTHON, WORD, zipped
from horsepath import InputError
from horsepath.errors import Note
from horsepath.programs.classes.marking.contents import MOST_BYTES, MOST_FILES, UnreadUpload
from horsepath.programs.classes.marking.programs import only_program
from horsepath.programs.classes.marking.rows import csv_text, grouped, row_of
from horsepath.programs.classes.marking.submissions import Submission, read_register
from horsepath.programs.kinds import Cause, CauseKind
from horsepath.programs.report import ProgramVerdict, Report
from horsepath.programs.source.files import split
from horsepath.programs.source.languages import Source
from horsepath.work import finish


def handed(*batches):
    return [
        UnreadUpload(name, len(data), lambda data=data: io.BytesIO(data), batch)
        for batch, files in enumerate(batches)
        for name, content in files.items()
        for data in [content.encode() if isinstance(content, str) else content]
    ]


def register_of(*batches, problem=""):
    return finish(read_register(handed(*batches), problem))


def text_or_why(submission):
    return submission["why"].code if "why" in submission else submission["code"]


def gathered(files):
    """Each submission's text, or the code of why it has none, by its file."""
    return {each["file"]: text_or_why(each) for each in register_of(files).submissions}


def students(*batches, problem=""):
    register = register_of(*batches, problem=problem)
    return [(each["student"], each["attempts"], text_or_why(each)) for each in register.submissions]


def c(mark):
    return f"#include <stdio.h>\nint main() {{ return {mark}; }}"


def by_suffix(path):
    return {"c": c(0), "cpp": c(0), "py": "print(input())", "h": "int f();"}.get(
        path.rpartition(".")[2], "x"
    )


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        ("一组/张三.c 一组/李四.docx 一组/王五.rar 一组/赵六.h 一组/孙七.jpg", "张三 李四 王五 赵六 孙七"),
        ("一组/张伟.c 二组/张伟.c 二组/逯野.docx", "张伟 张伟 逯野"),
        ("张三.c 张三.exe 张三_实验报告.docx 张三丰.docx", "张三 张三丰"),
        ("g1/alice.c g1/bob.docx g2/eve.py g2/dan.h", "alice bob dan eve"),
        ("张三/v1.c 张三/v2.c 张三/马踏棋盘.docx 李四/方向.h", "张三 李四"),
        ("2023001/a.c 2023001/b.c 2023001/截图20240301.png 2023002/Debug/a.exe", "2023001 2023002"),
        ("amy/horse.py amy/test_horse.py amy/README.md amy/LICENSE bo/README.md", "amy bo"),
        ("amy/.git/HEAD amy/src/foo.py amy/plot.py bo/.git/HEAD", "amy bo"),
        ("amy/warnsdorff.py amy/analysis.pdf bo/qishi.c bo/baogao.doc 名单.xlsx", "amy bo"),
        ("monday/al.c monday/cy.doc monday/di.rar friday/ed.c friday/flo.c", "al cy di ed flo"),
        ("hw/张三/main.c hw/张三/报告.docx", "张三"),
        ("class3/alice/main.c", "alice"),
        ("class3/alice.c", "alice"),
        ("class3/alice/a.c", "alice"),
        ("amy/main.py late/bo.docx", "amy bo"),
        ("1班/第1组/main.c 1班/第2组/main.c 2班/第3组/main.c 2班/第4组/main.c", "第1组 第2组 第3组 第4组"),
        ("hw/alice/main.c hw/team2/report.pdf", "alice team2"),
        ("张老师/1.c 张老师/2.c 张老师/README.md 张老师/1.in", "1 2"),
        ("main.c horse.py horse.cpp", "main horse horse"),
        ("三班/一组/作业/张三.c 三班/一组/作业/李四.c 三班/王五/main.c", "张三 李四 王五"),
    ],
)  # fmt: skip
def test_every_student_has_one_row_and_every_other_file_is_listed(paths, names):
    register = register_of({path: by_suffix(path) for path in paths.split()})
    assert sorted(each["student"] for each in register.submissions) == sorted(names.split())
    assert len(register.submissions) + len(register.passed_over) == len(paths.split())


def test_a_file_that_is_marked_alone_keeps_its_own_name_and_its_students():
    [only] = register_of({"class3/alice/main.c": c(0)}).submissions
    assert (only["student"], only["file"]) == ("alice", "main.c")


def test_nobody_vanishes_however_a_class_is_filed():
    random = Random(0)
    shapes = [
        "{}.c",
        "{}.docx",
        "{}.h",
        "{}.rar",
        "{}/main.py",
        "{}/报告.pdf",
        "{}/实验3/horse.cpp",
        "作业2_{}.c",
    ]
    for _ in range(200):
        pool = random.choice(
            ["张三 李四 王小五 赵六 孙七", "2301001 2301002 2301003 2301004 2301005"]
        )
        names = random.sample(pool.split(), random.randint(1, 5))
        folders = random.sample(["", "一组/", "二组/作业/", "g3/"], 2)
        paths = [random.choice(folders) + random.choice(shapes).format(name) for name in names]
        found = [row[0] for row in students({f"hw/{path}": by_suffix(path) for path in paths})]
        assert sorted(name.removeprefix("作业2_") for name in found) == sorted(names), paths


def test_a_program_of_several_files_is_kept_whole_and_a_second_program_is_named():
    main, stack = '#include "stack.h"\nint main() { push(); }', "void push() {}"
    parts = {"main.c": main, "stack.c": stack, "stack.h": "void push();"}
    files = {f"张三/{name}": text for name, text in parts.items()} | {"张三/a.c": c(1)}
    files |= {"李四.py": "import board", "board.py": "N = 8", "queue.py": "import queue"}
    *_, zhang, li = register = register_of(files).submissions
    assert [each["student"] for each in register] == ["queue", "张三", "李四"]
    assert all(text in zhang["code"] for text in parts.values()) and zhang["others"] == ["张三/a.c"]
    assert "N = 8" in li["code"]
    assert [(name, stack in text) for name, _, text in students(parts)] == [("main", True)]


def test_a_students_own_modules_are_found_however_they_are_named_and_imported():
    main = "import sys, board as b\nfrom queue import Queue\nprint(input())"
    files = {"张三/horse.py": main, "张三/board.py": "N = 8", "张三/queue.py": "class Queue: ..."}
    [zhang] = register_of(files).submissions
    assert zhang["file"].endswith("horse.py") and zhang["others"] == []
    assert all(text in zhang["code"] for text in files.values())


@pytest.mark.parametrize(
    "files",
    [
        {"a.c": "int main() // 入口; 读入\n{ push(); }", "stack.c": "void push() {}"},
        {"a.py": "import board", "board.py": "def main():\n    print({})"},
        {"knight_test.c": c(0), "knight.c": "void push() {}"},
        {"test.py": "import board\ninput()", "board.py": "N = 8"},
        {"a.py": "import testdata", "testdata.py": "N = 8"},
        {"a.py": "import os.path, board", "board.py": "N = 8"},
        {"a.py": "try: import board\nexcept ImportError: pass", "board.py": "N = 8"},
    ],
)
def test_a_project_is_opened_whole(files):
    name, code = only_program(handed(files))
    assert name == next(iter(files)) and all(text in code for text in files.values())


def test_a_helper_class_is_not_a_second_program_and_is_never_dropped_from_an_opened_project():
    main = "class Main { public static void main(String[] args) {} }"
    files = {"张三/Main.java": main, "张三/Point.java": "class Point {}"}
    [zhang] = register_of(files).submissions
    assert zhang["file"].endswith("Main.java") and zhang["others"] == []
    with pytest.raises(InputError):
        only_program(handed(files))


def test_a_project_is_opened_without_its_tests():
    for name, text, tests in (
        ("a.py", "input()", "tests.py"),
        ("a.cc", "class Solution {};", "test_a.cc"),
    ):
        assert only_program(handed({name: text, tests: c(0)}))[0] == name


@pytest.mark.parametrize("test", ["import horse", "print(input())"])
def test_a_project_is_not_opened_at_its_test_py(test):
    files = {"horse.py": "input()", "test.py": test}
    assert only_program(handed(files)) == ("horse.py", "input()")


@pytest.mark.parametrize("folder", ["", "张三/"])
@pytest.mark.parametrize(
    ("horse", "marked"),
    [
        ("print(input())", "horse.py"),
        ("def main():\n    input()\nif __name__ == '__main__':\n    main()", "horse.py"),
        ("def read():\n    return input()", "test.py"),
        ("import sys\nsys.setrecursionlimit(9999)\nread = sys.stdin.readline", "test.py"),
        ("N = 8", "test.py"),
    ],
)
def test_a_test_py_is_marked_unless_it_imports_a_whole_program(folder, horse, marked):
    register = register_of({f"{folder}horse.py": horse, f"{folder}test.py": "import horse"})
    [only] = register.submissions
    assert only["file"].endswith(marked) and horse in only["code"] and only["others"] == []
    assert len(register.passed_over) == (marked == "horse.py")


def test_a_banner_that_names_a_language_starts_no_file():
    text = f"// ====== C++ ======\n{c(0)}"
    assert split(Source("cpp", text)) == {"main.cpp": text}


def test_of_two_versions_of_a_project_the_last_is_marked_with_its_own_files():
    files = {f"张三/v{n}/main.c": c(n) for n in (1, 2)}
    files |= {f"张三/v{n}/stack.c": f"int version = {n};" for n in (1, 2)}
    [(_, _, text)] = students(files)
    assert c(2) in text and "version = 2" in text and "version = 1" not in text


def test_hydros_export_gives_the_last_attempt_at_the_chosen_problem():
    files = {
        "U11_P7_R66f0000000000000000000b2_S1@100.cc.cc17o2": c(2),
        "U11_P7_R66f0000000000000000000a9_S2@30.c": c(1),
        "U11_P8_R66f0000000000000000000c1.py.py3": "x",
        "U2_P7_R66f0000000000000000000a1_S1@100.py.pypy3": "y",
        "U3_P8_R66f0000000000000000000a2_S1@100.cc": c(3),
        "U4_P7_R66f0000000000000000000a3_S1@100.pas": "begin end.",
    }
    export = {"第三周.zip": zipped(files)}
    assert register_of(export).problems == {"P7": 3, "P8": 2}
    chosen = [register_of(export, problem=wanted).problem for wanted in ("", "7", "p8", "9")]
    assert chosen == [None, "P7", "P8", None]
    assert students(export, problem="P7") == [
        ("U2", 1, "y"),
        ("U3", 0, "handed_other_problem"),
        ("U4", 1, "handed_no_program"),
        ("U11", 2, c(2)),
    ]


def test_hustojs_log_is_split_into_attempts_without_its_trial_runs():
    ruled = "/*\r\n" + "-" * 54 + "\r\n*/" + c(2)
    attempts = [("s1", 1000, c(1)), ("s2", 1000, "#" * 300_000), ("s1", 1000, ruled)]
    attempts += [("s1", 0, c(3)), ("s2", 1000, "print(1)"), ("s3", 0, c(4))]
    log = "".join(f"{s}:Problem{p}:答案错误\r\n{text}\r\n{'-' * 54}\r\n" for s, p, text in attempts)
    assert register_of({"logs-1000.txt": log}).problem == "1000"
    assert students({"logs-1000.txt": log.strip().replace("m0:", "m7:")}, problem="7")[-1] == (
        "s3",
        1,
        c(4),
    )
    assert students({"logs-1000.txt": log}, problem="1000") == [
        ("s1", 2, ruled),
        ("s2", 2, "print(1)"),
        ("s3", 0, "handed_other_problem"),
    ]


def test_an_attempt_without_a_line_in_hustojs_log_does_not_take_in_the_next():
    rule = "-" * 54
    log = f"s1:Problem7:CE\n{rule}\ns2:Problem7:AC\n{c(2)}\n{rule}\n"
    assert students({"logs-7.txt": log}) == [("s1", 1, "handed_no_program"), ("s2", 1, c(2))]


def test_qduojs_export_has_problems_but_peoples_own_names_do_not():
    files = {"2023001_A.txt": c(1), "2023001_B.txt": c(2), "li_lei_B.txt": c(3)}
    assert register_of(files).problems == {"A": 1, "B": 2}
    assert students(files, problem="B") == [("2023001", 1, c(2)), ("li_lei", 1, c(3))]
    for names in (
        "li_wei.txt zhang_wei.txt wang_fang.txt",
        "张三_01.txt 李四_02.txt",
        "li_X.c wu_Y.c",
    ):
        assert register_of(dict.fromkeys(names.split(), c(0))).problems == {}


@pytest.mark.parametrize("between", ["/", "_"])
def test_moodles_export_may_have_the_program_in_its_online_text(between):
    code = "if 1 < 2:\n    print(input())\n"
    files = {
        "Li Lei_7_assignsubmission_onlinetext/onlinetext.html": "<body><p>if 1 &lt; 2:</p>\n<p>&nbsp; &nbsp; <span>print</span>(input())<br></p></body>",
        "张伟_8_assignsubmission_onlinetext/onlinetext.html": f"<p>Hi!</p><pre class='x'><code>{escape(code)}</code></pre>",
        "张伟_9_assignsubmission_file/a.c": c(1),
        "张伟_9_assignsubmission_onlinetext/onlinetext.html": "<p>See the file.</p>",
    }  # fmt: skip
    found = students({name.replace("/", between): text for name, text in files.items()})
    assert [(name, text.strip()) for name, _, text in found] == [
        ("Li Lei", code.strip()),
        ("张伟", code.strip()),
        ("张伟", c(1)),
    ]


def test_late_work_follows_the_same_students_and_no_one_elses():
    first = {
        "三班/2023001张三.c": c(1),
        "三班/李四.c": c(2),
        "三班/王五.docx": WORD,
        "三班/赵六.c": c(3),
    }
    late = {"补交/张三.c": c(4), "补交/李四.docx": WORD, "补交/王五.c": c(5), "补交/孙七.c": c(6)}
    assert sorted(students(first, late, {"四班/赵六.c": c(7)}, {"李四.c": c(2)})) == [
        ("2023001张三", 2, c(4)),
        ("孙七", 1, c(6)),
        ("李四", 1, c(2)),
        ("王五", 2, c(5)),
        ("赵六", 1, c(3)),
        ("赵六", 1, c(7)),
    ]


@pytest.mark.parametrize("on_windows", [True, False])
def test_a_zip_gives_what_its_folder_would(on_windows):
    commented = "# 马\n" + RIGHT_PYTHON
    files = {
        "三班/10 张三/作业/main.c": RIGHT_C,
        "三班/10 张三/作业/main.exe": b"MZ\0\1",
        "三班/10 张三/实验报告.docx": WORD,
        "三班/2 李玕.py": commented,  # in GBK its last byte is a backslash's
        "三班/3 王五/报告.docx": WORD,
        "三班/4.zip": zipped({"李雷.txt": RIGHT_C}, on_windows),
        "三班/.DS_Store": b"\0",
        "__MACOSX/三班/._2.py": b"\0",
    }
    found = gathered({"作业.ZIP": zipped(files, on_windows)})
    assert [(file, text.replace("\r", "")) for file, text in found.items()] == [
        ("2 李玕.py", commented),
        ("3 王五/报告.docx", "handed_document"),
        ("4.zip/李雷.txt", RIGHT_C),
        ("10 张三/作业/main.c", RIGHT_C),
    ]
    assert [*gathered(files)] == [*found]


def test_a_bad_file_gets_its_reason_and_spoils_no_other():
    deep = RIGHT_C
    for name in "a.c", *["z.zip"] * 4:
        deep = zipped({name: deep})
    locked = bytearray(zipped({"a.c": RIGHT_C}))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    files = {
        "cut.zip": zipped({"a.c": RIGHT_C})[:-30],
        "deep.zip": deep,
        "empty.c": "",
        "empty.zip": zipped({}),
        "huge.c": " " * 300_000,
        "locked.zip": bytes(locked),
        "notes.txt": "I could not do it.",
        "renamed.cpp": WORD,
        "right.c": RIGHT_C.encode("utf-16"),
        "right.exe": b"MZ",
        "shut.rar": b"Rar!",
    }
    assert gathered(files) == {
        "cut.zip": "handed_damaged",
        "deep.zip/z.zip/z.zip/z.zip/z.zip": "handed_too_deep",
        "empty.c": "",
        "empty.zip": "handed_empty_zip",
        "huge.c": "source_limit",
        "locked.zip/a.c": "handed_locked",
        "notes.txt": "handed_no_program",
        "renamed.cpp": "handed_no_program",
        "right.c": RIGHT_C,
        "shut.rar": "handed_other_archive",
    }


def test_names_are_plain_text_and_none_is_lost():
    files = {"../../a.c": "1", "/a.c": "2", "b\\c\x1b[2J\n.c": "3"}
    assert gathered({"x.zip": zipped(files)}) == {
        "a.c": "1",
        "a.c (2)": "2",
        "b/c\ufffd[2J .c": "3",
    }
    assert [*gathered({"a/" * 2000 + "b.c": ""})] == ["b.c"]
    unpacked_on_linux = "张三.c".encode("gbk").decode(errors="surrogateescape")
    assert [*gathered({unpacked_on_linux: "", "e\u0301.c": ""})] == ["é.c", "张三.c"]


def test_whichever_bytes_of_a_zip_are_damaged_the_next_file_is_read():
    random, sound = Random(0), zipped({"甲/a.c": RIGHT_C, "b.zip": zipped({"b.py": "1"})}, True)
    for _ in range(300):
        damaged = bytearray(sound)
        for _ in range(3):
            damaged[random.randrange(len(sound) - 330, len(sound))] = random.randrange(256)
        try:
            assert gathered({"a.zip": bytes(damaged), "z.c": "last"})["z.c"] == "last"
        except InputError as error:
            assert error.code == "class_size_limit"


def test_past_a_limit_nothing_is_read():
    def refusal(files):
        with pytest.raises(InputError) as raised:
            finish(read_register(files))
        return str(raised.value)

    assert "5,000 files" in refusal(UnreadUpload(f"{n}.c", 1, pytest.fail) for n in range(10**9))
    assert "256 MB" in refusal(
        [UnreadUpload("a.c", 1, pytest.fail), UnreadUpload("b", MOST_BYTES, pytest.fail)]
    )
    swollen = bytearray(zipped({"a.c": ""}))
    at = swollen.index(b"PK\1\2") + 24
    swollen[at : at + 4] = (MOST_BYTES + 1).to_bytes(4, "little")
    half = zipped({f"{n}.h": "" for n in range(MOST_FILES // 2)}, method=zipfile.ZIP_STORED)
    for inner, words in (bytes(swollen), "256 MB"), (half, "5,000 files"):
        data = zipped({"a.zip": inner, "b.zip": inner})
        assert words in refusal([UnreadUpload("c.zip", len(data), lambda d=data: io.BytesIO(d))])
    full = zipped({f"{n}.h": "" for n in range(MOST_FILES)}, method=zipfile.ZIP_STORED)
    assert len(gathered({"full.zip": full})) == MOST_FILES
    assert "no submission" in refusal([UnreadUpload("Thumbs.db", 1, pytest.fail)])


@pytest.mark.parametrize("name", ["=1+1.c", "+a.c", "-2.c", "@A1.c", " =1.c", "＝1.c"])
def test_no_cell_is_a_formula(name):
    report = Report(
        "wrong", Note("stress_wrong"), "-1 2\n", causes=[Cause("axes", Note("kind_axes", 7))]
    )
    report = report._replace(passed=3, tried=9, warnings=[Cause("axes", Note("kind_axes", 2))])
    submission, row = (
        Submission(student=name, file=name, code="", attempts=1, notes=[]),
        row_of(report, 9),
    )
    text = csv_text([(submission, row), (submission, None)], "zh")
    heading, marked, waiting = csv.reader(io.StringIO(text.encode().decode("utf-8-sig")))
    assert text[0] == "\ufeff" and heading[:2] == ["学生", "文件"]
    assert marked[:2] == [f"'{name}"] * 2 and waiting[2:4] == ["尚未批改", ""]
    assert marked[2:10] == ["答案错误", "3", "9", "0", "0.0", "行和列弄反了。", "7", "'-1 2"]
    assert marked[10] == "第 2 行：行和列弄反了。"


def test_every_cause_and_verdict_has_a_group_and_the_largest_lesson_comes_first():
    verdicts = {verdict for part in get_args(ProgramVerdict) for verdict in get_args(part)}
    kinds = {*get_args(CauseKind), *verdicts} - {"suspicious", "compile_error"}
    groups = grouped([[kind] for kind in (*kinds, *["passed"] * 20, *["stale"] * 10)] + [[]])
    assert len(groups) == len(kinds) and groups[-1]["kinds"] == ["passed"]
    assert groups[0]["text"].text().startswith("11 forgot to clear")
