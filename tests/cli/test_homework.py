"""Packages for a school's judge. Their C++ shares no code with the solver, so each checks the other."""

import base64
import json
import re
import subprocess
import zlib
from io import BytesIO
from random import Random
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from homework import PROBLEMS, compile_together, selection_of
from horsepath import Board, InputError, solve
from horsepath.judges.case import Case
from horsepath.judges.custom import custom_problem, format_of
from horsepath.judges.custom.asking import QUESTIONS
from horsepath.judges.variants import switched
from horsepath.programs.checking import check_output
from horsepath.programs.classes.packages import Choices, package, package_work
from horsepath.programs.classes.packages.choosing import within_reach
from horsepath.programs.classes.packages.cpp import program
from horsepath.work import finish

CHECKED = [key for key, p in PROBLEMS.items() if p.question.has_many_answers or p.any_spacing]
NASTY = '<b>&amp; ]]> \\input{x} $1 50% #a_b ^~ "q": [md] --'


def made(key, *format, **choices):
    return finish(package_work(PROBLEMS[key], Choices(*format, **choices), selection_of(key)))


def item_of(data):
    return ElementTree.fromstring(data).find("item")


def files_of(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def binary(tmp_path_factory):
    wanted = [(key, role) for key in PROBLEMS for role in ("solution", "validator")]
    wanted += [(key, "fps_checker") for key in [*CHECKED, "cses3217"]]
    return compile_together([*wanted, ("cses1689", "icpc_checker")], tmp_path_factory.mktemp("cpp"))


@pytest.fixture
def run(binary):
    def running(*words, text=""):
        return subprocess.run([binary, *words], input=text.encode(), capture_output=True)

    return running


@pytest.fixture
def accepts(run, tmp_path):
    """As HUSTOJ calls a checker; or as QDUOJ does, which gives it no answer."""

    def checking(key, text, output, answer=None):
        files = {"in": text, "answer": answer, "out": output}
        files = {tmp_path / name: content for name, content in files.items() if content is not None}
        for path, content in files.items():
            path.write_bytes(content.encode())
        status = run(key, "fps_checker", *files).returncode
        assert status in (0, 1)
        return status == 0

    return checking


def test_the_formats_ask_every_question():
    assert {problem.question.name for problem in PROBLEMS.values()} == set(QUESTIONS)


def shipped_solution(data, folder):
    """Compiles the very file that is in the package, as a judge would."""
    source, binary = files_of(data)["submissions/accepted/solution.cpp"], folder / "solution"
    subprocess.run(["g++", "-O2", "-xc++", "-", "-o", binary], input=source, check=True)
    return binary


def is_heavy(key):
    areas = (case.board.area for test in selection_of(key).tests for case in test.cases)
    return sum(area for area in areas if area <= 10**6) > 10**7


def test_the_largest_input_is_among_the_tests_that_the_solution_is_run_on():
    for key in "p1443", "poj1915", "uva10255":
        [largest] = [test for test in selection_of(key).tests if test.kind == "largest"]
        areas = [case.board.area for test in selection_of(key).tests for case in test.cases]
        assert max(case.board.area for case in largest.cases) > 0.9 * max(areas) > 2000


@pytest.mark.parametrize("key", PROBLEMS)
def test_the_packages_own_programs_agree_with_its_tests(key, binary, run, accepts, tmp_path):
    (data, homework, _), solution = made(key, "icpc"), [binary, key, "solution"]
    if is_heavy(key) or key == "p1443":
        solution = [shipped_solution(data, tmp_path)]
    for test in homework.selection.sample, *homework.selection.tests:
        assert run(key, "validator", text=test.input).returncode == 42
        assert run(key, "validator", text=test.input + " ").returncode == 43
        output = subprocess.check_output(solution, input=test.input.encode()).decode()
        if PROBLEMS[key].question.has_many_answers:
            assert check_output(PROBLEMS[key], test.input, output).verdict == "right"
            assert accepts(key, test.input, output, test.output)
            assert accepts(key, test.input, test.output)
        else:
            assert output == test.output


@pytest.mark.parametrize("key", CHECKED)
def test_a_checker_takes_a_spoiled_answer_only_if_the_library_does(key, accepts):
    random, refused = Random(key), 0
    for test in selection_of(key).tests[:3]:
        assert not accepts(key, test.input, "", test.output)
        words = re.split(r"(\w+)", test.output)
        for _ in range(4):
            spoiled, (a, b) = [*words], random.choices(range(1, len(words), 2), k=2)
            spoiled[a], spoiled[b] = words[b], words[a] if a != b else "7"
            text = "".join(spoiled)
            if accepts(key, test.input, text, test.output):
                assert check_output(PROBLEMS[key], test.input, text).verdict in ("right", "layout")
            else:
                refused += 1
    assert refused or key == "lab-tours"  # where one sound tour of the two is enough


def test_any_tour_is_right_and_the_lab_may_prompt_and_count_from_0(accepts):
    ours = solve("lab", "1 1").output
    grid = [line.split() for line in ours.splitlines()]
    mirrored = "\n".join(" ".join(row) for row in zip(*grid, strict=True))
    from_0 = re.sub(r"\d+", lambda number: str(int(number[0]) - 1), mirrored)
    for output in mirrored, from_0, f"请输入起点 (1-8): 1 1\n{mirrored}\n用时 3 ms":
        assert accepts("lab", "1 1\n", output, ours)
    assert not accepts("lab", "1 2\n", ours)
    assert accepts("cses1689", "1 1\n", mirrored) and not accepts("cses1689", "1 1\n", from_0)
    assert not accepts("uva10255", "6 1 1\n", "No Circuit Tour.\n")
    assert accepts("uva10255", "5 1 1\n", "No Circuit Tour.")


def test_listed_routes_may_come_in_any_order_and_layout_but_must_all_come_once(accepts):
    lines = solve("rightward-routes", "").output.splitlines()
    numbered = [f"{n}: {line.replace('->', '-->')}" for n, line in enumerate(lines[::-1], 1)]
    assert accepts("rightward-routes", "\n", "\n".join([*numbered, "total 37"]))
    for wrong in lines[1:], [*lines[1:], lines[1]], [*lines, "0,0->2,1->4,2->6,3"]:
        assert not accepts("rightward-routes", "\n", "\n".join(wrong))


def test_spacing_that_the_first_judge_forgives_is_forgiven(accepts):
    assert accepts("p1443", "3 3 1 1\n", "0 3 2\r\n3 -1 1\r\n2 1 4")
    assert not accepts("p1443", "3 3 1 1\n", "03 2\n3 -1 1\n2 1 4")
    assert accepts("cses3217", "4\n", "0 3 2 5 \n3 4 1 2 \n2 1 4 3 \n5 2 3 2 \n\n")
    assert not accepts("cses3217", "4\n", "0 3 2 5 3 4 1 2\n2 1 4 3\n5 2 3 2\n")


def test_the_icpc_checker_speaks_that_formats_protocol(run, tmp_path):
    test = selection_of("cses1689").tests[0]
    (tmp_path / "in").write_text(test.input)
    (tmp_path / "ans").write_text(test.output)
    call = "cses1689", "icpc_checker", tmp_path / "in", tmp_path / "ans", tmp_path
    assert run(*call, text=test.output).returncode == 42
    assert run(*call, text=test.output.replace("64", "63")).returncode == 43
    assert (tmp_path / "judgemessage.txt").read_text() == "case 1 is wrong\n"


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("pta", "1\n0 0 0 9\n"),
        ("pta", "2\n0 0 0 8\n"),
        ("pta", "1\n0 0  0 08\n"),
        ("p1443", "401 1 1 1\n"),
        ("uva11852", "1 2\n"),
        ("abc239c", "1 1 1 1\n"),
        ("lc2596", "grid = [[0,1,2],[3,4,5],[6,7]]\n"),
        ("lc2596", "grid = [[0,1,2],[3,4,5],[6,7,9]]\n"),
    ],
)
def test_the_validator_refuses_what_the_statement_rules_out(key, text, run):
    assert run(key, "validator", text=text).returncode == 43


@pytest.mark.parametrize(
    ("key", "judge", "has_checker"),
    [
        ("pta", "", False),
        ("pta", "qduoj", False),
        ("cses3217", "qduoj", True),
        ("cses3217", "hustoj", False),
        ("cses3217", "hydro", False),
        ("p1443", "hustoj", True),
        ("lab", "qduoj", True),
    ],
)
def test_fps_holds_what_the_importers_read(key, judge, has_checker):
    data, homework, _ = made(key, "fps", judge, lang="zh")
    item, tests = item_of(data), homework.selection.tests
    assert [element.tag for element in item] == [
        *("title", "time_limit", "memory_limit", "img", "description", "input", "output"),
        *("sample_input", "sample_output", *["test_input", "test_output"] * 5),
        *("hint", "source", *["spj"] * has_checker),
    ]
    assert [each.text for each in item.findall("test_output")] == [test.output for test in tests]
    assert item.findtext("title") == PROBLEMS[key].title.zh
    assert f'<img src="{item.findtext("img/src")}"' in item.findtext("description")
    png = base64.b64decode(item.findtext("img/base64"))
    width, height = (int.from_bytes(png[at : at + 4]) for at in (16, 20))
    assert len(zlib.decompress(png[png.index(b"IDAT") + 4 : -16])) == (width // 2 + 1) * height


def test_a_package_holds_the_solution_only_on_request():
    for format in "fps", "hydro":
        assert b"main(" not in made("pta", format).data
        assert b"main(" in made("pta", format, solution=True).data


def test_hydros_own_zip_brings_its_checker_as_it_was_written():
    files = files_of(made("lab", "hydro", title='"作业"').data)
    assert files["lab/problem.yaml"].decode() == 'title: "\\"作业\\""\nhidden: true\n'
    assert files["lab/testdata/checker.cc"].decode() == program(PROBLEMS["lab"], "fps_checker")
    assert b'checker_type: "hustoj"\nchecker: "checker.cc"' in files["lab/testdata/config.yaml"]
    assert files["lab/testdata/5.out"].decode() == selection_of("lab").tests[4].output
    assert b'src="file://picture.png"' in files["lab/problem.md"]
    assert "lab/additional_file/picture.png" in files


def test_a_format_that_would_fail_right_programs_is_refused_with_the_reason():
    for key, why in ("lab", "Many answers"), ("p1443", "Any spacing"):
        with pytest.raises(InputError, match=f"{why} .* Hydro drops"):
            made(key, "fps", "hydro")
    for key in "lab", "p1443", "cses3217":
        with pytest.raises(InputError, match="Which is yours"):
            made(key, "fps")
    with pytest.raises(InputError, match="at most 3 tests"):
        made("pta", "hydro", seconds=20)
    with pytest.raises(InputError, match="at most 1024 MB"):
        made("pta", "fps", "qduoj", megabytes=2000)
    cramped = {"question": "tour", "rows": 5, "cols": 5, "width": 2, "gap": ""}
    with pytest.raises(InputError, match="run together"):
        package(custom_problem(cramped), Choices("icpc", tests=1))


def test_a_test_catches_just_the_mistakes_that_it_is_said_to():
    problem, selection = PROBLEMS["ccc10j5"], selection_of("ccc10j5")
    places = [at for at, note in enumerate(selection.mistakes) if "missing" in note.code]
    assert len(places) == 8
    for test in selection.tests:
        lame = (
            problem._replace(steps=tuple(set(problem.steps) - {step})) for step in problem.steps
        )
        failed = sum(solve(each, test.input).output != test.output for each in lame)
        assert failed == len(set(places) & set(test.catches))
    assert not package(problem, Choices("fps", seed=0)).homework.selection.missed


def test_the_teachers_text_stays_text():
    wording = {"answer": '"??/ {answer} <&', "yes": "", "cases": "one", "notes": NASTY}
    problem = custom_problem({"version": 2, **wording})
    choices = Choices("fps", "qduoj", tests=2, title=NASTY, note=f"{NASTY}\r\n`x`")
    item = item_of(package(problem, choices).data)
    assert item.findtext("title") == NASTY and item.findtext("test_output").endswith(" <&\n")
    html = re.sub("(<img .*?)>", r"\1/>", item.findtext("description"))
    shown = ["".join(p.itertext()) for p in ElementTree.fromstring(f"<a>{html}</a>")]
    assert shown[:2] == [NASTY, "`x`"] and shown.count(NASTY) == 2 and "[md]" not in html
    for_hustoj = item_of(package(problem, choices._replace(judge="hustoj")).data)
    assert for_hustoj.findtext("title").startswith("&lt;b&gt;&amp;amp;")

    files = files_of(package(problem, choices._replace(format="icpc", judge="")).data)
    assert json.loads(files["problem.yaml"].splitlines()[0].removeprefix(b"name: ")) == NASTY
    latex = files["problem_statement/problem.en.tex"].decode()
    assert latex.count(r"\textbackslash{}input\{x\} \$1 50\% \#a\_b \textasciicircum{}") == 3
    assert b"<b>" not in files["problem_statement/problem.html"]
    with pytest.raises(InputError, match=r"The title holds the character U\+0007"):
        package(problem, choices._replace(title="bell\a"))


def test_a_statement_gives_the_limits_that_only_its_tests_have():
    limits = made("oj4123", "fps").homework.sheet.sections["Limits"][-1][0]
    most = max(c.board.area for test in selection_of("oj4123").tests for c in test.cases)
    assert most <= 25 and re.search(r"at most 2\d squares", limits)
    assert "at most 100 cases" in made("pta", "fps").homework.sheet.sections["Limits"][-1][0]


def test_no_test_needs_more_than_the_backtracking_that_is_asked_for():
    problem = custom_problem({"version": 2, "question": "first-tour", "rows": 6, "cols": 6})
    allows, board = within_reach(problem, []).allows, Board(6, 6)
    kept = [start for start in board.free_squares() if allows(Case(board, start))]
    assert 0 < len(kept) < 36


def test_a_problem_that_reads_nothing_is_packaged_with_its_one_case_as_the_teachers_choice():
    spec = {"question": "first-tour", "rows": 8, "cols": 8, "start": "corner", "input": []}
    problem = custom_problem({"version": 2, **spec})
    [test] = package(problem, Choices("icpc")).homework.selection.tests
    assert test.output == solve(problem, "").output


def test_a_changed_copy_of_a_problem_has_a_true_title_and_tells_of_a_new_sample():
    def made_from(**changes):
        problem = custom_problem(format_of(PROBLEMS["pta"]) | changes)
        _, homework, remarks = package(problem, Choices("hydro", tests=1, seed=0))
        return homework.sheet.title, homework.name, "sample_made_up" in [n.code for n in remarks]

    assert made_from() == ("Number of horse jumps", "numberofhorsejumps", False)
    assert made_from(question="count-routes")[0] == "The number of shortest routes"
    assert made_from(sample="1\n1 2\n")[2] and made_from(rows=5)[2]
    assert re.fullmatch(r"horse\d{4}", made_from(name="第三次作业")[1])


def test_a_statement_follows_a_changed_base():
    sheet = package(
        switched(PROBLEMS["knightjump"], base=0), Choices("fps", tests=1)
    ).homework.sheet
    text = "".join(run for runs in sum(sheet.sections.values(), sheet.task) for run in runs)
    assert "(0,0)" in text and "(1,1)" not in text


def test_the_command_writes_the_same_bytes_for_the_same_seed(horsepath, tmp_path):
    for name, seed, hashing in ("a.zip", 7, "1"), ("b.zip", 7, "2"), ("c.zip", 8, "1"):
        words = "package", "cses1689", name, "--as", "icpc", "--seed", seed, "--tests", 6
        status, output, errors = horsepath(*words, env={"PYTHONHASHSEED": hashing})
        assert status == 0 and "Test 6: " in output and "[1] The two coordinates" in output
        assert f"Wrote {name}: 6 tests" in errors
    a, b, c = ((tmp_path / f"{name}.zip").read_bytes() for name in "abc")
    assert a == b != c
    files = files_of(a)
    assert b"validation: custom" in files["problem.yaml"]
    assert sum(bool(re.fullmatch(r"data/secret/.*\.ans", name)) for name in files) == 6
    assert {"output_validators/checker/checker.cpp", "data/sample/1.in"} < set(files)


@pytest.mark.parametrize("command", ["package pta {}/1.in --as fps --tests 3", "generate lab {}"])
def test_the_default_seed_is_random_and_is_told(command, horsepath, tmp_path):
    said = (horsepath(*command.format(folder).split())[2] for folder in "ab")
    seeds = [re.search(r"--seed (\d+)", errors)[1] for errors in said]
    horsepath(*command.format("c").split(), "--seed", seeds[0])
    a, b, c = ({f.name: f.read_bytes() for f in (tmp_path / name).iterdir()} for name in "abc")
    assert a == c != b


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("pta x", "--as"),
        ("pta x --as fps --tests 0", "from 1 to 100"),
        ("pta x --as icpc --judge hydro", "only fps"),
        ("lab x --as fps --judge hydro --lang zh", "丢掉 checker"),
        ("pta . --as fps", "--force"),
        ("pta . --as fps --force", "not a plain file"),
        ("pta 作业.zip --as icpc --tests 1", "Call it pta.zip"),
    ],
)
def test_the_command_refuses_and_writes_nothing(words, says, called, tmp_path):
    status, output, errors = called("package", *words.split())
    assert (status, output) == (2, "") and says in errors and not list(tmp_path.iterdir())
