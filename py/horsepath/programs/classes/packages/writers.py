"""Writing a homework as FPS, as an ICPC problem package, or as Hydro's own zip.

Each writer returns the file, and what the teacher must know to import it. Nothing in a
statement's text is ever taken for markup.
"""

import json
import re
from base64 import b64decode
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from io import BytesIO
from itertools import chain
from xml.etree.ElementTree import Element, indent, tostring
from zipfile import ZipFile, ZipInfo

from horsepath.errors import InputError, Note
from horsepath.programs.classes.packages.homework import Homework
from horsepath.programs.classes.packages.sheet import Paragraph, Sheet

_PICTURE = "/horsepath/picture.png"  # An importer replaces this with the address of its own copy.
_MARKUP = re.compile(r"<[A-Za-z/!?]|&[#A-Za-z]")
_ROW_BEFORE_THE_LAST = re.compile(r"\S[ \t].*\n.")
_USUAL_OUTPUT = 8  # megabytes
_UNIX, _PLAIN_FILE = 3, 0o100644 << 16
# Judges take $…$ and \(…\) for formulas and [md] for Markdown, unless a tag comes between.
_OPENS_MARKUP = re.compile(r"(\$|\\|\[(?=/?[A-Za-z]))")
_STYLE = (
    "body{max-width:46em;margin:2em auto;padding:0 1em;font:16px/1.6 system-ui,sans-serif}"
    "pre{padding:.6em;background:#f4f1ea;overflow:auto}img{max-width:100%}"
)
_LATEX = {
    **{special: "\\" + special for special in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "`": r"\textasciigrave{}",
    '"': r"\textquotedbl{}",
    "≤": r"$\le$",
    "≥": r"$\ge$",
    "→": r"$\to$",
    "\t": " ",
}
_LIGATURE = re.compile(r"([-'<>,])(?=\1)")
# TeX breaks lines only at spaces, so Chinese is given other places: never before its punctuation.
_BREAK = re.compile(r"([，。；：、！？）]|[\u4e00-\u9fff]{8})(?=[^，。；：、！？）])")
# Kattis's class has no Chinese font. TeX Live has Fandol, and most systems have Noto.
_CHINESE_FONT = r"""\ifplastex\else
\def\UseChineseFont#1{%
  \directlua{luaotfload.add_fallback("chinese", {"#1:mode=node;"})}%
  \setmainfont{Latin Modern Roman}[RawFeature={fallback=chinese}]%
  \setsansfont{Latin Modern Sans}[RawFeature={fallback=chinese}]%
  \setmonofont{Latin Modern Mono}[RawFeature={fallback=chinese}]\normalfont}
\IfFontExistsTF{FandolSong-Regular.otf}{\UseChineseFont{file:FandolSong-Regular.otf}}
  {\IfFontExistsTF{Noto Serif CJK SC}{\UseChineseFont{Noto Serif CJK SC}}{}}
\fi"""


def _element(tag: str, /, *children: str | Element, **attributes: str) -> Element:
    """Returns an element of HTML or XML, whose `children` are texts and other elements."""
    parent = Element(tag, attributes)
    for child in children:
        if isinstance(child, Element):
            parent.append(child)
        elif len(parent):
            parent[-1].tail = (parent[-1].tail or "") + child
        else:
            parent.text = (parent.text or "") + child
    return parent


def _html_of(blocks: Iterable[Element], between: str = "\n") -> str:
    return between.join(tostring(block, "unicode", method="html") for block in blocks)


def _paragraphs(texts: Iterable[Paragraph]) -> Iterator[Element]:
    for text in texts:
        runs: list[str | Element] = []
        for place, run in enumerate(text):
            pieces = enumerate(_OPENS_MARKUP.split(run))
            inert = [_element("span", piece) if at % 2 else piece for at, piece in pieces]
            runs += [_element("code", *inert, style="white-space:pre-wrap")] if place % 2 else inert
        yield _element("p", *runs)


def _description(sheet: Sheet, picture: str) -> list[Element]:
    """Returns the task, and the picture whose address is `picture`."""
    name = Note("picture_name").text(sheet.lang)
    image = _element("img", src=picture, width=str(sheet.picture.width), alt=name)
    return [*_paragraphs(sheet.task), _element("p", image), *_paragraphs([[sheet.picture.caption]])]


def _statement(sheet: Sheet, picture: str) -> Iterator[Element]:
    """Yields the whole statement below its title."""
    yield from _description(sheet, picture)
    for heading, texts in sheet.sections.items():
        yield from [_element("h2", heading), *_paragraphs(texts)]
    for heading, text in sheet.samples.items():
        yield from [_element("h2", heading), _element("pre", _element("code", text))]


def _page_html(homework: Homework) -> str:
    """Returns the whole statement as a page that needs no other file."""
    sheet = homework.sheet
    limits = Note("sheet_limits", seconds=homework.seconds, megabytes=homework.choices.megabytes)
    viewport = _element("meta", name="viewport", content="width=device-width")
    head = _element("head", _element("meta", charset="utf-8"), viewport)
    head.extend([_element("title", sheet.title), _element("style", _STYLE)])
    body = _element("body", _element("h1", sheet.title), _element("p", limits.text(sheet.lang)))
    body.extend(_statement(sheet, f"data:image/png;base64,{sheet.picture.base64}"))
    return f"<!doctype html>\n{_html_of([_element('html', head, body, lang=sheet.lang)])}\n"


def _latex_text(text: str) -> str:
    text = _LIGATURE.sub(r"\1\\hspace{0pt}", "".join(_LATEX.get(each, each) for each in text))
    return _BREAK.sub(r"\1\\hspace{0pt}", text)


def _latex_paragraph(paragraph: Paragraph) -> str:
    pieces = [_latex_text(piece) for piece in paragraph]
    pieces[1::2] = [r"\texttt{" + code.replace("  ", r" \ ") + "}" for code in pieces[1::2]]
    return "".join(pieces)


def _latex(homework: Homework) -> str:
    """Returns the statement for Kattis's class, which adds the sample."""
    sheet, sample = homework.sheet, homework.selection.sample
    blocks = [
        f"%% plainproblemname: {sheet.title}\n\\problemname{{{_latex_text(sheet.title)}}}",
        *map(_latex_paragraph, sheet.task),
        "\\begin{center}\n"
        f"\\includegraphics[width={sheet.picture.width / 800:.2f}\\textwidth]{{picture.png}}\n"
        "\\end{center}",
        _latex_text(sheet.picture.caption),
    ]
    for heading, body in sheet.sections.items():
        blocks += [f"\\section*{{{heading}}}", *map(_latex_paragraph, body)]
    if re.search("[\u3000-\u9fff]", "".join([*blocks, sample.input, sample.output])):
        blocks[0] = f"{_CHINESE_FONT}\n{blocks[0]}\n\\raggedright\\setlength{{\\parskip}}{{0.5em}}"
    return "\n\n".join(blocks) + "\n"


def _has_checker(homework: Homework) -> bool:
    """Returns whether the chosen judge needs a checker. Where judges differ, one must be chosen."""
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
    """Returns the XML that HUSTOJ, Hydro and QDUOJ import.

    Where fps.current.dtd and the importers differ, this follows the importers. The DTD wants the
    memory limit twice, has no place for `img`, and lists all inputs before all outputs.
    """
    choices, selection, sheet = homework.choices, homework.selection, homework.sheet
    has_checker = _has_checker(homework)
    # HUSTOJ and Hydro read a title as HTML.
    is_html = choices.judge != "qduoj" and _MARKUP.search(sheet.title)
    reading, writing, *limits = map(_paragraphs, sheet.sections.values())
    item = _element(
        "item",
        _element("title", escape(sheet.title) if is_html else sheet.title),
        _element("time_limit", str(homework.seconds), unit="s"),
        _element("memory_limit", str(choices.megabytes), unit="mb"),
        _element("img", _element("src", _PICTURE), _element("base64", sheet.picture.base64)),
        _element("description", _html_of(_description(sheet, _PICTURE))),
        _element("input", _html_of(chain(reading, *limits))),
        _element("output", _html_of(writing)),
        _element("sample_input", selection.sample.input),
        _element("sample_output", selection.sample.output),
    )
    for test in selection.tests:
        item.extend([_element("test_input", test.input), _element("test_output", test.output)])
    item.extend([_element("hint"), _element("source", "horsepath")])
    if choices.solution:
        item.append(_element("solution", homework.program("solution"), language="C++"))
    if has_checker:
        item.append(_element("spj", homework.program("fps_checker"), language="C++"))
    about = {"version": "1.2", "url": "https://github.com/zhblue/freeproblemset/"}
    root = _element("fps", _element("generator", name="horsepath"), item, **about)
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
    """Returns a YAML mapping. Each value is written as JSON, which YAML reads too."""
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
    """Returns the legacy version of the package, which both DOMjudge and Kattis import."""
    problem, selection, sheet = homework.problem, homework.selection, homework.sheet
    longest = max(len(test.output.encode()) for test in selection.tests)
    output = max(_USUAL_OUTPUT, 2 + 2 * longest // 2**20)
    limits = {"memory": homework.choices.megabytes, "output": output}
    about = _yaml(name=sheet.title, source="horsepath", limits=limits)
    checking = "validation: custom" if homework.needs_checker else "validator_flags: case_sensitive"
    files: dict[str, str | bytes] = {
        "problem.yaml": f"{about}{checking}\n",
        "domjudge-problem.ini": f"timelimit = {homework.seconds}\n",
        f"problem_statement/problem.{sheet.lang}.tex": _latex(homework),
        "problem_statement/picture.png": b64decode(sheet.picture.base64),
        "problem_statement/problem.html": _page_html(homework),  # DOMjudge reads no LaTeX.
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
    """Returns the zip that Hydro imports as its own. Unlike FPS, it brings the checker along."""
    statement = _statement(homework.sheet, "file://picture.png")  # Markdown may hold HTML.
    config = _yaml(time=f"{homework.seconds}s", memory=f"{homework.choices.megabytes}m")
    files: dict[str, str | bytes] = {
        "problem.yaml": _yaml(title=homework.sheet.title, hidden=True),
        "problem.md": _html_of(statement, "\n\n") + "\n",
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
