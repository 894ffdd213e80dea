"""The packages that are zips: the ICPC problem package, and Hydro's own."""

import json
from collections.abc import Mapping
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from horsepath.errors import Note
from horsepath.programs.classes.packages.homework import Homework
from horsepath.programs.classes.packages.latex import latex
from horsepath.programs.classes.packages.markup import hydro_statement, page_html

__all__ = ["hydro_file", "icpc_file"]

_USUAL_OUTPUT = 8  # megabytes
_UNIX, _PLAIN_FILE = 3, 0o100644 << 16


def _yaml(**values: object) -> str:
    """Return a YAML mapping. Each value is written as JSON, which YAML reads too."""
    return "".join(f"{key}: {json.dumps(values[key], ensure_ascii=False)}\n" for key in values)


def _zipped(files: Mapping[str, str | bytes]) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE
            archive.writestr(entry, content)
    return packed.getvalue()


def icpc_file(homework: Homework) -> tuple[bytes, list[Note]]:
    """Return the legacy version of the package, which both DOMjudge and Kattis import."""
    problem, selection, sheet = homework.problem, homework.selection, homework.sheet
    longest = max(len(test.output.encode()) for test in selection.tests)
    output = max(_USUAL_OUTPUT, 2 + 2 * longest // 2**20)
    limits = {"memory": homework.choices.megabytes, "output": output}
    about = _yaml(name=sheet.title, source="horsepath", limits=limits)
    checking = "validation: custom" if homework.needs_checker else "validator_flags: case_sensitive"
    files: dict[str, str | bytes] = {
        "problem.yaml": f"{about}{checking}\n",
        "domjudge-problem.ini": f"timelimit = {homework.seconds}\n",
        f"problem_statement/problem.{sheet.lang}.tex": latex(homework, "picture.png"),
        "problem_statement/picture.png": sheet.picture.png,
        "problem_statement/problem.html": page_html(homework),  # DOMjudge reads no LaTeX.
        "input_validators/validator/validator.cpp": homework.program("validator"),
        "submissions/accepted/solution.cpp": homework.program("solution"),
        "data/sample/1.in": selection.sample.input,
        "data/sample/1.ans": selection.sample.output,
    }
    if homework.needs_checker:
        files["output_validators/checker/checker.cpp"] = homework.program("icpc_checker")
    for number, test in enumerate(selection.tests, 1):
        stem = f"data/secret/{number:03}-{test.kind}"
        files |= {f"{stem}.in": test.input, f"{stem}.ans": test.output}
        if caught := [selection.mistakes[at] for at in test.catches]:
            notes = [Note("catches_lead"), *caught]
            texts = (note.text(sheet.lang, problem.convention.name) for note in notes)
            files[f"{stem}.desc"] = " ".join(texts) + "\n"
    return _zipped(files), [Note("icpc_name")]


def hydro_file(homework: Homework) -> tuple[bytes, list[Note]]:
    """Return the zip that Hydro imports as its own. Unlike FPS, it brings the checker along."""
    config = _yaml(time=f"{homework.seconds}s", memory=f"{homework.choices.megabytes}m")
    files: dict[str, str | bytes] = {
        "problem.yaml": _yaml(title=homework.sheet.title, hidden=True),
        "problem.md": hydro_statement(homework, "file://picture.png"),
        "additional_file/picture.png": homework.sheet.picture.png,
    }
    if homework.needs_checker:
        config += _yaml(checker_type="hustoj", checker="checker.cc")
        files["testdata/checker.cc"] = homework.program("fps_checker")
    if homework.choices.solution:
        files["std/solution.cc"] = homework.program("solution")  # Hydro submits it as the teacher.
    files["testdata/config.yaml"] = config
    for number, test in enumerate(homework.selection.tests, 1):
        files |= {f"testdata/{number}.in": test.input, f"testdata/{number}.out": test.output}
    in_folder = {f"{homework.name}/{name}": content for name, content in files.items()}
    return _zipped(in_folder), [Note("hydro_hides")]
