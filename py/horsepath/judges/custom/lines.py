"""The lines of a format's input: from their data to the parts that read them, and back."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from itertools import combinations
from typing import Any

from horsepath.errors import InputError, Note
from horsepath.judges.custom.keys import Spec, check_keys, defaults_of
from horsepath.judges.parts import SPOTS, Field, Listed, Marks, Numbered, Part, Row, roles_of
from horsepath.notation.text import plain, words

NAMES = {
    "start": "x1 y1",
    "goal": "x2 y2",
    "side": "n",
    "rows": "n",
    "cols": "m",
    "last": "n",
    "last row": "n",
    "last col": "m",
    "corner": "n m",
    "moves": "k",
    "length": "n",
    "modulus": "p",
    "leap": "a b",
    "horse": "x y",
    "count": "q",
    "cases": "T",
    "skip": "id",
}
"""What a value can be, and what it is called if the format does not say."""
LISTS = ("holes", "pieces", "goals", "horses", "tour")
MEANINGS = ("free", "holes", "pieces", "start", "goal", "goals", "horses", "budget")
_LENGTHS = ("own", "above", "fixed", "rest")
VALUE: Spec = {"is": tuple(NAMES), "name": "", "min": 0, "max": 0}
LINES: dict[str, Spec] = {
    "values": {"values": [], "named": False, "may_join": False},
    "list": {"list": LISTS, "length": _LENGTHS, "name": "k", "max": 0, "one_line": False},
    "grid": {"grid": {".": "free", "#": "holes"}, "gap": ""},
    "numbering": {"numbering": "grid", "min": 3, "max": 8},
}
"""Each kind of line is known by its first key. Its keys are in the order of its part's fields."""
_KINDS = {Listed: "list", Marks: "grid", Numbered: "numbering"}
# A case has just one list of squares, which all these roles fill.
_FILLS = dict.fromkeys(("horse", "horses", "budget", "tour"), "goals")
_MOST_LISTED = 40  # lines, values on one, or marks
_LARGEST_LIMIT = 10**18


def whole_line(line: Any, where: str) -> tuple[str, Spec]:
    """Returns the kind of a line, and all its keys. A bare list is its "values"."""
    line = {"values": line} if isinstance(line, list) else line
    kinds = [kind for kind in LINES if isinstance(line, Mapping) and kind in line]
    if len(kinds) != 1:
        raise InputError("format_line", key=where, kinds=list(LINES))
    return kinds[0], defaults_of(LINES[kinds[0]]) | dict(line)


def _field(value: Any, where: str, counted: str) -> Field:
    if not isinstance(value, Mapping):
        raise InputError("format_value", key=where)
    check_keys({"is": (role := value.get("is", "")), **value}, VALUE, where, -_LARGEST_LIMIT)
    name, low, high = " ".join(value.get("name", "").split()), value.get("min"), value.get("max")
    name = name or NAMES[role]
    if name.count(" ") != NAMES[role].count(" "):
        raise InputError("format_names", name=name, example=NAMES[role])
    is_spot = role in SPOTS
    least = 1 if low is None else low
    if (is_spot and (low is None) != (high is None)) or (high is not None and least > high):
        raise InputError("format_limits", name=name)
    if least < 0 and not (is_spot or role == "skip"):
        raise InputError("format_value", key=f"{where} min")
    if role == "count" and not counted:
        raise InputError("format_count")
    return Field(name, role, least, high, counted if role == "count" else "")


def _marks(line: Spec, where: str) -> Marks:
    meanings = dict(line["grid"])
    check_keys(meanings, dict.fromkeys(meanings, MEANINGS), where)
    for mark, meaning in meanings.items():
        is_word = isinstance(mark, str) and len(mark) <= 9 and words(plain(mark)) == [mark]
        if not is_word or (meaning == "budget" and not (mark.isascii() and mark.isdecimal())):
            raise InputError("format_mark", mark=mark)
    if "free" not in meanings.values() or line["gap"].strip():
        raise InputError("format_grid")
    return Marks(meanings, line["gap"] or " " * any(len(mark) > 1 for mark in meanings))


def _part(data: Any, where: str, counted: str) -> Part:
    """Returns the part for one line. A count on it is the length of the list of `counted`."""
    kind, line = whole_line(data, where)
    check_keys(line, LINES[kind], where)
    if kind != "list" and len(line[kind]) > _MOST_LISTED:
        raise InputError("format_value", key=where)
    if kind == "values":
        numbered = enumerate(line["values"], 1)
        fields = (_field(value, f"{where}.{at}", counted) for at, value in numbered)
        return Row(*fields, named=line["named"], may_join=line["may_join"])
    if kind == "grid":
        return _marks(line, where)
    if kind == "numbering":
        if not 1 <= line["min"] <= line["max"] <= 50:
            raise InputError("format_limits", name=line["numbering"])
        return Numbered(*line.values())
    if line["length"] == "fixed" and not line["max"]:
        raise InputError("format_value", key=f"{where} max")
    line["name"] = (line["name"].strip() or "k") if line["length"] == "own" else ""
    return Listed(*line.values())


def parts_of(spec: Mapping[str, Any]) -> tuple[list[Part], list[Part]]:
    """Returns the parts that come once, before all cases; and those of each case."""
    parts: dict[str, list[Part]] = {"input": [], "once": []}
    counted = ""  # The last line is taken first, so that a count knows the list that it is for.
    for key, found in parts.items():
        if len(spec[key]) > _MOST_LISTED:
            raise InputError("format_value", key=key)
        for at in range(len(spec[key]), 0, -1):
            part = _part(spec[key][at - 1], f"{key} {at}", counted)
            if isinstance(part, Listed) and part.length == "above":
                if counted:
                    raise InputError("format_count")
                counted = part.role
            elif "count" in roles_of(part):
                counted = ""
            if roles_of(part):
                found.insert(0, part)
    if counted:
        raise InputError("format_count")
    _check_order([*parts["once"], *parts["input"]])
    return (parts["once"], parts["input"]) if parts["input"] else ([], parts["once"])


def _check_order(parts: Sequence[Part]) -> None:
    """Refuses parts that give something twice, or that need the board's size before it is given."""
    every: Counter[str] = Counter()
    for part in parts:
        filled = [_FILLS.get(role, role) for role in roles_of(part)]
        every.update(dict.fromkeys(filled, 1) if isinstance(part, Marks) else filled)
    for role, times in every.items():
        if times > 1 and role not in ("skip", "count", "marks", "free"):
            raise InputError("format_twice", what=Note(f"role_{role}"))
    if ("rows" in every) != ("cols" in every):
        raise InputError("format_half_size")
    for part, later in combinations(parts, 2):
        gives_size = isinstance(later, Row) and {"rows", "cols"} & {*roles_of(later)}
        if gives_size and isinstance(part, Listed | Marks):
            raise InputError("format_size_late")


def line_of(part: Part) -> Any:
    """Returns a line from which `parts_of` makes `part` again, without the keys that are empty."""
    if not isinstance(part, Row):
        keys = LINES[_KINDS[type(part)]]
        return {key: deepcopy(value) for key, value in zip(keys, part, strict=True) if value}
    values = []
    for name, role, low, high, _ in part.fields:
        limits = {"min": low, "max": high} if high is not None else {"min": low} if low != 1 else {}
        values.append({"name": name, "is": role, **limits})
    flags = {key: True for key in ("named", "may_join") if getattr(part, key)}
    return {"values": values, **flags} if flags else values
