"""Any problem as plain data: a JSON object, and never any code. docs/formats.md has the language.

`custom_problem` makes a `Problem` of a format, and `printing.format_of` does the opposite.
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note, Words
from horsepath.judges.case import Case
from horsepath.judges.custom.asking import question_of
from horsepath.judges.custom.keys import DEFAULTS, PROBLEM_KEYS, VERSION, Spec, check_key
from horsepath.judges.custom.lines import parts_of
from horsepath.judges.custom.samples import sample_for
from horsepath.judges.custom.version1 import is_version_1, migrated
from horsepath.judges.parts import Listed, Numbered, roles_of
from horsepath.judges.problem import CENTRE, ENDLESS, ONE, Cases, Problem, Promises
from horsepath.notation.lists import squares_in
from horsepath.notation.squares import Convention
from horsepath.notation.text import plain, require_size, words
from horsepath.pieces import leaper
from horsepath.work import finish

__all__ = ["UNNAMED", "custom_problem", "problem_without_sample", "read_format"]

UNNAMED = Words("Custom format", "自定义格式")


def read_format(text: str) -> Spec:
    """The format in a JSON text, in the current version."""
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


def _upgraded(data: Any) -> Spec:
    """A format of any released version in the current one. Its keys are not yet checked."""
    name = DEFAULTS["format"]
    if not isinstance(data, Mapping) or data.get("format", name) != name:
        raise InputError("not_a_format")
    if type(version := data.get("version", VERSION)) is int and version > VERSION:
        raise InputError("format_newer", version=version)
    return migrated(data) if is_version_1(data) else {"version": VERSION, **data}


def _words(value: str | Mapping[str, str], default: Words) -> Words:
    en, zh = (value, value) if isinstance(value, str) else (value.get("en"), value.get("zh"))
    return Words(en or zh or default.en, zh or en or default.zh)


def _cases(spec: Spec) -> Cases:
    kind, most = spec["cases"], spec["most_cases"]
    if kind == "fixed":
        return Cases(kind, most or 1, most or 1)
    sentinel = " ".join(spec["end"].split()) if kind == "until end" else ""
    return ONE if kind == "one" else Cases(kind, 1, most or None, sentinel)


def _squares(spec: Spec, key: str, problem: Problem) -> list[Square]:
    """The squares that a key gives, written as the input would write them."""
    convention, size = problem.convention._replace(apart=False), problem.size or ENDLESS
    lacks_size = convention.style == "number" and not problem.size and spec[key]
    with suppress(InputError):
        squares = finish(squares_in([(1, words(plain(spec[key])))], convention, size))
        is_on_board = all(square in Board(*size) for square in squares)
        if is_on_board and not lacks_size and (key == "holes" or len(squares) == 1):
            return squares
    example = convention.write((problem.origin + 1, problem.origin + 2), size)
    raise InputError("format_square", key=key, word=spec[key], example=example)


def _with_board(problem: Problem, spec: Spec, read: set[str]) -> Problem:
    """Return `problem` with the board and the squares that its input does not give."""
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
    for end in set(problem.question.needs) - read:
        if spec[end] == "anywhere":
            raise InputError("format_anywhere", role=Note(end))
        if spec[end] != "corner" and (end, spec[end]) != ("goal", "far corner"):
            ends[end] = _squares(spec, end, problem)[0]
    return problem._replace(**ends, to_far_corner=spec["goal"] == "far corner" and size != ENDLESS)


def _check_cases(problem: Problem) -> None:
    """Refuse lines that do not suit the way in which the cases are counted."""
    for at, part in enumerate(problem.parts, 1):
        is_whole = isinstance(part, Numbered)
        takes_rest = is_whole or (isinstance(part, Listed) and part.length == "rest")
        is_last = problem.cases == ONE and at == len(problem.parts)
        if (takes_rest and not is_last) or (is_whole and at > 1):
            raise InputError("format_rest")
    is_in_a_case = any("cases" in roles_of(part) for part in problem.layout)
    if is_in_a_case or ("cases" in problem.roles and problem.cases.kind != "count"):
        raise InputError("format_cases")


def _check_edgeless(problem: Problem, read: set[str]) -> None:
    """Refuse a board without edges if the question would refuse a small case on it."""
    home = problem.origin, problem.origin
    holes = [(home[0] + 1, home[1])] if problem.holes or read & {"holes", "pieces"} else []
    board = Board(*ENDLESS, holes=holes, steps=leaper(1, 3) if "leap" in read else problem.steps)
    try:
        problem.question.admit(Case(board, home, home))
    except InputError as error:
        if error.code == "area_limit":
            raise InputError("format_needs_edges") from None


def problem_without_sample(data: Mapping[str, Any]) -> Problem:
    """Like `custom_problem`, but without generating a sample where the format has none."""
    given = _upgraded(data)
    for key, value in given.items():
        check_key(key, value)
    spec = DEFAULTS | given
    if "input" not in given:
        spec["input"] = [[{"is": end} for end in question_of(spec).needs if end not in given]]
    opening, layout = parts_of(spec)
    problem = Problem("custom", UNNAMED, layout, question_of(spec), spec["sample"], opening=opening)
    read = problem.roles
    if (wanted := problem.question.reads) and wanted not in read:
        raise InputError("format_reads", what=Note(f"role_{wanted}"))
    spec |= {end: "corner" for end in ("start", "goal") if end in read}
    promises = Promises(*(spec[key] for key in Promises._fields))
    problem = problem._replace(
        title=_words(spec["name"], UNNAMED),
        question=question_of(spec),
        input=_words(spec["about_input"], Words()),
        output=_words(spec["about_output"], Words()),
        unsettled=_words(spec["notes"], Words()),
        cases=_cases(spec) if layout else ONE,
        rises=spec["row0"] == "bottom",
        answer=spec["answer"] or "{answer}",
        yes=spec["yes"] or DEFAULTS["yes"],
        allows=promises if any(promises) else None,
        **{key: spec[key] for key in PROBLEM_KEYS},
    )
    _check_cases(problem)
    problem = _with_board(problem, spec, read)
    if problem.size == ENDLESS:
        _check_edgeless(problem, read)
    return problem


def custom_problem(data: Mapping[str, Any]) -> Problem:
    """The problem that a format of any version describes, or an `InputError` that names the key.

    >>> from horsepath import solve
    >>> lines = [[{"is": "goal"}, {"name": "k", "is": "moves"}]]
    >>> problem = custom_problem({"question": "count-walks", "cases": "one", "input": lines})
    >>> solve(problem, "3 3 2").output
    '2\\n'
    """
    problem = problem_without_sample(data)
    return problem._replace(sample=sample_for(problem))
