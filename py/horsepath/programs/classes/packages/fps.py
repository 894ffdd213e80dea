"""FPS, the XML that HUSTOJ, Hydro and QDUOJ import.

Where fps.current.dtd and the importers differ, this follows the importers. The DTD wants the memory
limit twice, has no place for the `img` that it declares, and lists all inputs before all outputs,
whereas QDUOJ needs each output after its input.
"""

import re
from html import escape
from xml.etree.ElementTree import indent, tostring

from horsepath.errors import InputError, Note
from horsepath.programs.classes.packages.homework import Homework
from horsepath.programs.classes.packages.markup import (
    base64_of,
    description,
    element,
    html_of,
    paragraphs,
)

__all__ = ["fps_file"]

_PICTURE = "/horsepath/picture.png"  # An importer replaces this with the address of its own copy.
_MARKUP = re.compile(r"<[A-Za-z/!?]|&[#A-Za-z]")
_ROW_BEFORE_THE_LAST = re.compile(r"\S[ \t].*\n.")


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


def _steps(judge: str, has_checker: bool) -> list[Note]:
    """Return what the teacher must do after importing the file."""
    if judge == "qduoj":
        return [Note("qduoj_with_checker" if has_checker else "qduoj_hides")]
    if judge == "hustoj":
        return [Note("hustoj_hides"), *[Note("hustoj_compiles_checker")] * has_checker]
    return [] if judge else [Note("hustoj_hides"), Note("qduoj_hides")]


def fps_file(homework: Homework) -> tuple[bytes, list[Note]]:
    """Return the file, and what the teacher must know to import it."""
    choices, selection, sheet = homework.choices, homework.selection, homework.sheet
    has_checker = _has_checker(homework)
    # HUSTOJ and Hydro read a title as HTML.
    is_html = choices.judge != "qduoj" and _MARKUP.search(sheet.title)
    item = element(
        "item",
        element("title", escape(sheet.title) if is_html else sheet.title),
        element("time_limit", str(homework.seconds), unit="s"),
        element("memory_limit", str(choices.megabytes), unit="mb"),
        element("img", element("src", _PICTURE), element("base64", base64_of(sheet.picture.png))),
        element("description", html_of(description(sheet, _PICTURE))),
        element("input", html_of(paragraphs([*sheet.input, *sheet.limits]))),
        element("output", html_of(paragraphs(sheet.output))),
        element("sample_input", selection.sample.input),
        element("sample_output", selection.sample.output),
    )
    for test in selection.tests:
        item.extend([element("test_input", test.input), element("test_output", test.output)])
    item.extend([element("hint"), element("source", "horsepath")])
    remarks = _steps(choices.judge, has_checker)
    if choices.solution:
        item.append(element("solution", homework.program("solution"), language="C++"))
        remarks += [Note("hydro_shows_solution")] * (choices.judge in ("", "hydro"))
    if has_checker:
        item.append(element("spj", homework.program("fps_checker"), language="C++"))
    about = {"version": "1.2", "url": "https://github.com/zhblue/freeproblemset/"}
    root = element("fps", element("generator", name="horsepath"), item, **about)
    indent(root)
    return tostring(root, "UTF-8", xml_declaration=True), remarks
