"""Writing a homework as FPS, as an ICPC problem package, or as Hydro's own zip.

Each writer returns the file, and what the teacher must know to import it.
"""

import json
import re
from base64 import b64decode
from collections.abc import Mapping
from html import escape
from io import BytesIO
from itertools import chain
from xml.etree.ElementTree import indent, tostring
from zipfile import ZipFile, ZipInfo

from horsepath.errors import InputError, Note
from horsepath.programs.classes.packages import markup
from horsepath.programs.classes.packages.homework import Homework
from horsepath.programs.classes.packages.markup import element, html_of, paragraphs

__all__ = ["fps_file", "hydro_file", "icpc_file"]

_PICTURE = "/horsepath/picture.png"  # An importer replaces this with the address of its own copy.
_MARKUP = re.compile(r"<[A-Za-z/!?]|&[#A-Za-z]")
_ROW_BEFORE_THE_LAST = re.compile(r"\S[ \t].*\n.")
_USUAL_OUTPUT = 8  # megabytes
_UNIX, _PLAIN_FILE = 3, 0o100644 << 16


def _has_checker(homework: Homework) -> bool:
    """Return whether the chosen judge needs a checker. Where judges differ, one must be chosen."""
    judge, problem = homework.choices.judge, homework.problem
    if homework.needs_checker:
        why = Note("many_answers" if problem.question.has_many_answers else "any_spacing")
        if not judge:
            raise InputError("which_judge", why=why)
        if judge == "hydro":
            raise InputError("hydro_drops_checker", why=why)
        return True
    # Only QDUOJ rejects the space that a loop leaves at the end of each row that it prints.
    is_bare = problem.answer == "{answer}" or "\n" in problem.answer
    outputs = (test.output for test in homework.selection.tests)
    has_rows = is_bare and any(map(_ROW_BEFORE_THE_LAST.search, outputs))
    if has_rows and not judge:
        raise InputError("which_judge", why=Note("spaces_end_rows"))
    return has_rows and judge == "qduoj"


def fps_file(homework: Homework) -> tuple[bytes, list[Note]]:
    """Return the XML that HUSTOJ, Hydro and QDUOJ import.

    Where fps.current.dtd and the importers differ, this follows the importers. The DTD wants the
    memory limit twice, has no place for `img`, and lists all inputs before all outputs.
    """
    choices, selection, sheet = homework.choices, homework.selection, homework.sheet
    has_checker = _has_checker(homework)
    # HUSTOJ and Hydro read a title as HTML.
    is_html = choices.judge != "qduoj" and _MARKUP.search(sheet.title)
    reading, writing, *limits = map(paragraphs, sheet.sections.values())
    item = element(
        "item",
        element("title", escape(sheet.title) if is_html else sheet.title),
        element("time_limit", str(homework.seconds), unit="s"),
        element("memory_limit", str(choices.megabytes), unit="mb"),
        element("img", element("src", _PICTURE), element("base64", sheet.picture.base64)),
        element("description", html_of(markup.description(sheet, _PICTURE))),
        element("input", html_of(chain(reading, *limits))),
        element("output", html_of(writing)),
        element("sample_input", selection.sample.input),
        element("sample_output", selection.sample.output),
    )
    for test in selection.tests:
        item.extend([element("test_input", test.input), element("test_output", test.output)])
    item.extend([element("hint"), element("source", "horsepath")])
    if choices.solution:
        item.append(element("solution", homework.program("solution"), language="C++"))
    if has_checker:
        item.append(element("spj", homework.program("fps_checker"), language="C++"))
    about = {"version": "1.2", "url": "https://github.com/zhblue/freeproblemset/"}
    root = element("fps", element("generator", name="horsepath"), item, **about)
    indent(root)
    applies = {
        "hustoj_hides": choices.judge in ("", "hustoj"),
        "hustoj_compiles_checker": choices.judge == "hustoj" and has_checker,
        "qduoj_with_checker" if has_checker else "qduoj_hides": choices.judge in ("", "qduoj"),
        "hydro_shows_solution": choices.judge in ("", "hydro") and choices.solution,
    }
    remarks = [Note(code) for code in applies if applies[code]]
    return tostring(root, "UTF-8", xml_declaration=True), remarks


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
        f"problem_statement/problem.{sheet.lang}.tex": markup.latex(homework, "picture.png"),
        "problem_statement/picture.png": b64decode(sheet.picture.base64),
        "problem_statement/problem.html": markup.page_html(homework),  # DOMjudge reads no LaTeX.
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
    statement = markup.statement(homework.sheet, "file://picture.png")  # Markdown may hold HTML.
    config = _yaml(time=f"{homework.seconds}s", memory=f"{homework.choices.megabytes}m")
    files: dict[str, str | bytes] = {
        "problem.yaml": _yaml(title=homework.sheet.title, hidden=True),
        "problem.md": html_of(statement, "\n\n") + "\n",
        "additional_file/picture.png": b64decode(homework.sheet.picture.base64),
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
