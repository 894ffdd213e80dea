"""Any problem as plain data: a JSON object, and never any code. docs/formats.md has the language.

`custom_problem` makes a `Problem` of a format, and `format_of` does the opposite.
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note, Words
from horsepath.judges.case import Case
from horsepath.judges.custom.asking import keys_of_question, question_of
from horsepath.judges.custom.keys import DEFAULTS, VERSION, Spec, check_keys
from horsepath.judges.custom.lines import line_of, parts_of
from horsepath.judges.custom.version1 import is_version_1, migrated
from horsepath.judges.formats.generator import sample_for
from horsepath.judges.parts import Listed, Numbered, roles_of
from horsepath.judges.problem import CENTRE, ENDLESS, ONE, Cases, Problem, Promises
from horsepath.notation.lists import squares_in
from horsepath.notation.squares import Convention
from horsepath.notation.text import plain, require_size, words
from horsepath.pieces import leaper
from horsepath.work import finish

UNNAMED = Words("Custom format", "自定义格式")
# These keys are also fields of `Problem`, with the same values.
_TEMPLATES = "answer", "none", "yes", "no", "between"
_SETTINGS = "any_spacing", "moves", "modulus", "most_tested", "none_tested"
_TEXTS = {"about_input": "input", "about_output": "output", "notes": "unsettled"}
"""The keys that hold a text in both languages, and their fields."""
_ALWAYS_SHOWN = ("format", "version", "question", "cases", "input", "base", "first")


def read_format(text: str) -> Spec:
    """Returns the format in a JSON text, in the current version."""
    require_size(len(text))
    text = re.sub(r"(?m)^ *```\w* *\r?$", "", text.lstrip("\ufeff"))  # a Markdown fence
    try:
        try:
            data = json.loads(text)
        except json.JSONDecodeError:
            data = json.loads(plain(text))  # typed with an input method's quotes and commas
    except json.JSONDecodeError as error:
        raise InputError("format_not_json", error.lineno) from None
    except (RecursionError, ValueError):
        raise InputError("format_not_json") from None
    return _upgraded(data)


def format_text(spec: Mapping[str, Any]) -> str:
    """Returns a format as the text of a file."""
    return json.dumps(spec, ensure_ascii=False, indent=2) + "\n"


def _upgraded(data: Any) -> Spec:
    """Returns a format of any released version in the current one. Its keys are not yet checked."""
    name = DEFAULTS["format"]
    if not isinstance(data, Mapping) or data.get("format", name) != name:
        raise InputError("not_a_format")
    if type(version := data.get("version", VERSION)) is int and version > VERSION:
        raise InputError("format_newer", version=version)
    return migrated(data) if is_version_1(data) else {"version": VERSION, **data}


def _words(value: str | Mapping[str, str], default: Words) -> Words:
    en, zh = (value, value) if isinstance(value, str) else (value.get("en"), value.get("zh"))
    return Words(en or zh or default.en, zh or en or default.zh)


def _text(words: Words) -> str | dict[str, str]:
    return words.en if words.en == words.zh else dict(vars(words))


def _cases(spec: Spec) -> Cases:
    kind, most = spec["cases"], spec["most_cases"]
    if kind == "fixed":
        return Cases(kind, most or 1, most or 1)
    sentinel = " ".join(spec["end"].split()) if kind == "until end" else ""
    return ONE if kind == "one" else Cases(kind, 1, most or None, sentinel)


def _squares(spec: Spec, key: str, problem: Problem) -> list[Square]:
    """Returns the squares that a key gives, written as the input would write them."""
    convention, size = problem.convention._replace(apart=False), problem.size or ENDLESS
    lacks_size = convention.style == "number" and not problem.size and spec[key]
    with suppress(InputError):
        squares = finish(squares_in([(1, words(plain(spec[key])))], convention, size))
        is_on_board = all(square in Board(*size) for square in squares)
        if is_on_board and not lacks_size and (key == "holes" or len(squares) == 1):
            return squares
    example = convention.write((problem.origin + 1, problem.origin + 2), size)
    raise InputError("format_square", key=key, word=spec[key], example=example)


def _with_board(problem: Problem, spec: Spec) -> Problem:
    """Returns `problem` with the board and the squares that its input does not give."""
    read = problem.roles
    is_sized = "rows" in read
    origin = CENTRE if spec["edges"] == "none" and not is_sized else 0
    is_lettered = spec["squares"] == "letters"
    convention = Convention(
        spec["squares"],
        spec["base"] - origin,
        spec["first"] == "col",
        capitals=is_lettered and spec["capitals"],
        apart=is_lettered and spec["apart"],
    )
    board = Board(spec["rows"], spec["cols"], steps=spec["steps"])
    size = None if is_sized else (board.rows, board.cols) if spec["edges"] == "all" else ENDLESS
    if size == ENDLESS and "marks" in read:
        raise InputError("format_needs_edges")
    if spec["squares"] != "pair" and (size == ENDLESS or read & {"corner", "horse"}):
        raise InputError("format_pairs")
    problem = problem._replace(size=size, origin=origin, convention=convention, steps=board.steps)
    ends: dict[str, Any] = {"holes": tuple(_squares(spec, "holes", problem))}
    for end in (end for end in problem.question.needs if end not in read):
        if spec[end] == "anywhere":
            raise InputError("format_anywhere", role=Note(end))
        if spec[end] != "corner" and (end, spec[end]) != ("goal", "far corner"):
            ends[end] = _squares(spec, end, problem)[0]
    return problem._replace(**ends, to_far_corner=spec["goal"] == "far corner" and size != ENDLESS)


def _check_cases(problem: Problem) -> None:
    """Refuses lines that do not suit the way in which the cases are counted."""
    for at, part in enumerate(problem.parts, 1):
        is_whole = isinstance(part, Numbered)
        takes_rest = is_whole or (isinstance(part, Listed) and part.length == "rest")
        is_last = problem.cases == ONE and at == len(problem.parts)
        if (takes_rest and not is_last) or (is_whole and at > 1):
            raise InputError("format_rest")
    is_in_a_case = any("cases" in roles_of(part) for part in problem.layout)
    if is_in_a_case or ("cases" in problem.roles and problem.cases.kind != "count"):
        raise InputError("format_cases")


def _check_edgeless(problem: Problem) -> None:
    """Refuses a board without edges if the question would refuse a small case on it."""
    read, home = problem.roles, (problem.origin, problem.origin)
    holes = [(home[0] + 1, home[1])] if problem.holes or read & {"holes", "pieces"} else []
    board = Board(*ENDLESS, holes=holes, steps=leaper(1, 3) if "leap" in read else problem.steps)
    try:
        problem.question.admit(Case(board, home, home))
    except InputError as error:
        if error.code == "area_limit":
            raise InputError("format_needs_edges") from None


def custom_problem(data: Mapping[str, Any], *, sampled: bool = True) -> Problem:
    """Returns the problem that a format of any version describes. An `InputError` names the key.

    If `sampled`, a sample is generated where the format has none that fits.

    >>> from horsepath import solve
    >>> lines = [[{"is": "goal"}, {"name": "k", "is": "moves"}]]
    >>> problem = custom_problem({"question": "count-walks", "cases": "one", "input": lines})
    >>> solve(problem, "3 3 2").output
    '2\\n'
    """
    given = _upgraded(data)
    check_keys(given)
    spec = DEFAULTS | given
    if "input" not in given:
        spec["input"] = [[{"is": end} for end in question_of(spec).needs if end not in given]]
    opening, layout = parts_of(spec)
    read = {role for part in opening + layout for role in roles_of(part)}
    spec |= {end: "corner" for end in ("start", "goal") if end in read}
    spec |= {key: DEFAULTS[key] for key in ("answer", "yes") if not spec[key]}
    question, promises = question_of(spec), Promises(*(spec[key] for key in Promises._fields))
    if question.reads and question.reads not in read:
        raise InputError("format_reads", what=Note(f"role_{question.reads}"))
    fields = {key: spec[key] for key in _TEMPLATES + _SETTINGS}
    fields |= {field: _words(spec[key], Words()) for key, field in _TEXTS.items()}
    problem = Problem(
        "custom",
        _words(spec["name"], UNNAMED),
        layout,
        question,
        spec["sample"],
        opening=opening,
        cases=_cases(spec) if layout else ONE,
        rises=spec["row0"] == "bottom",
        allows=promises if any(promises) else None,
        **fields,
    )
    _check_cases(problem)
    problem = _with_board(problem, spec)
    if problem.size == ENDLESS:
        _check_edgeless(problem)
    return problem._replace(sample=sample_for(problem)) if sampled else problem


def format_of(problem: Problem) -> Spec:
    """Returns the format that reads and answers as `problem` does, without most default values.

    A catalogue problem's own wording is left out too, since an edit would make it untrue.

    >>> from horsepath import find_problem
    >>> format_of(find_problem("cses3217"))["input"]
    [[{'name': 'n', 'is': 'side', 'min': 4, 'max': 1000}]]
    """
    cases, allows = problem.cases, problem.allows or Promises()
    if not problem.question.name or not isinstance(allows, Promises):
        raise InputError("no_format_for", key=problem.key)
    convention, size = problem.convention._replace(apart=False), problem.size or (0, 0)
    sides = {"rows": size[0], "cols": size[1]} if size not in (ENDLESS, (0, 0)) else {}
    ends = {"start": problem.start, "goal": problem.goal}
    texts = _TEXTS if problem.key == "custom" else {}
    spec = DEFAULTS | {
        "name": "" if problem.title == UNNAMED else _text(problem.title),
        "question": problem.question.name,
        "cases": "one" if cases == ONE else cases.kind,
        "most_cases": 0 if cases == ONE else cases.most or 0,
        "end": cases.sentinel,
        "once": list(map(line_of, problem.opening)),
        "input": list(map(line_of, problem.layout)),
        "edges": "all" if size != ENDLESS else "none" if problem.origin else "corner",
        **sides,
        "holes": ", ".join(convention.write(hole, size) for hole in problem.holes),
        "steps": [list(step) for step in problem.steps],
        "squares": convention.style,
        "capitals": convention.capitals,
        "apart": problem.convention.apart,
        "base": problem.base,
        "first": "col" if convention.col_first else "row",
        "row0": "bottom" if problem.rises else "top",
        "goal": "far corner" if problem.to_far_corner else "corner",
        **{end: convention.write(square, size) for end, square in ends.items() if square},
        **keys_of_question(problem.question),
        **{key: getattr(problem, key) for key in (*_TEMPLATES, *_SETTINGS, "sample")},
        **allows._asdict(),
        **{key: _text(getattr(problem, field)) for key, field in texts.items()},
    }
    shown = {*_ALWAYS_SHOWN, *sides}
    return {key: value for key, value in spec.items() if key in shown or value != DEFAULTS[key]}
