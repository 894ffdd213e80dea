"""The lines of a format's input: from their data to the parts that read them, and back."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

from horsepath.errors import InputError, Note
from horsepath.judges.custom.keys import Spec, check_value
from horsepath.judges.formats.builder import ListRole
from horsepath.judges.formats.fields import Amount, Count, Field, Leap, Size, Skipped, Spot
from horsepath.judges.formats.layout import Listed, Marks, Meaning, Numbered, Part, Row
from horsepath.notation.text import plain, words

__all__ = ["LENGTHS", "LINES", "LISTS", "MEANINGS", "NAMES", "line_of", "parts_of", "whole_line"]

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
LISTS: dict[str, ListRole] = {
    "holes": "holes",
    "pieces": "walls",
    "goals": "goals",
    "horses": "horses",
    "tour": "squares",
}
MEANINGS: dict[str, Meaning] = {
    "free": "free",
    "holes": "holes",
    "pieces": "walls",
    "start": "start",
    "goal": "goal",
    "goals": "goals",
    "horses": "horses",
    "budget": "horse",
}
LENGTHS = ("own", "above", "fixed", "rest")
LINES: dict[str, Spec] = {
    "values": {"values": [], "named": False, "may_join": False},
    "list": {"list": "holes", "length": "own", "name": "k", "max": 0, "one_line": False},
    "grid": {"grid": {".": "free", "#": "holes"}, "gap": ""},
    "numbering": {"numbering": "grid", "min": 3, "max": 8},
}
"""Each kind of line is known by its first key."""
_SIZES: dict[str, tuple[str, bool]] = {
    "side": ("both", False),
    "rows": ("rows", False),
    "cols": ("cols", False),
    "last": ("both", True),
    "last row": ("rows", True),
    "last col": ("cols", True),
}
# A case has just one list of squares, which all these roles fill. Messages call walls "pieces".
_FILLS = {"horse": "goals", "horses": "goals", "squares": "goals", "walls": "pieces"}
_MOST_LISTED = 40  # lines, values on one, or marks
_LARGEST_LIMIT = 10**18


def whole_line(line: Any, where: str) -> tuple[str, Spec]:
    """The kind of a line, and all its keys. A bare list is its "values"."""
    line = {"values": line} if isinstance(line, list) else line
    kinds = [kind for kind in LINES if isinstance(line, Mapping) and kind in line]
    if len(kinds) != 1:
        raise InputError("format_line", key=where, kinds=list(LINES))
    return kinds[0], LINES[kinds[0]] | dict(line)


def _chosen(where: str, value: Any, choices: Sequence[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError("format_choice", key=where, choices=list(choices))
    return value


def _field(value: Any, where: str, counted: ListRole | None) -> Field:
    if not isinstance(value, Mapping):
        raise InputError("format_value", key=where)
    role = _chosen(f"{where} is", value.get("is"), list(NAMES))
    for key, given in value.items():
        if key not in ("is", "name", "min", "max"):
            raise InputError("format_key", key=f"{where} {key}")
        check_value(f"{where} {key}", given, 0 if key in ("min", "max") else "", -_LARGEST_LIMIT)
    name, low, high = " ".join(value.get("name", "").split()), value.get("min"), value.get("max")
    name = name or NAMES[role]
    if name.count(" ") != NAMES[role].count(" "):
        raise InputError("format_names", name=name, example=NAMES[role])
    is_spot = role in ("start", "goal", "corner", "horse")
    least = 1 if low is None else low
    if (is_spot and (low is None) != (high is None)) or (high is not None and least > high):
        raise InputError("format_limits", name=name)
    if is_spot:
        return Spot(role, name, None if low is None or high is None else (low, high))
    if least < 0 and role != "skip":
        raise InputError("format_value", key=f"{where} min")
    if role in _SIZES:
        return Size(name, _SIZES[role][0], least, high, _SIZES[role][1])
    if role in ("count", "cases"):
        if not (of := "cases" if role == "cases" else counted):
            raise InputError("format_count")
        return Count(name, of, least, high)
    return {"leap": Leap, "skip": Skipped}.get(role, Amount)(name, role, least, high)


def _marks(line: Spec, where: str) -> Marks:
    meanings = {}
    for mark, meaning in line["grid"].items():
        meanings[mark] = MEANINGS[_chosen(f"{where} {mark}", meaning, list(MEANINGS))]
        is_word = isinstance(mark, str) and len(mark) <= 9 and words(plain(mark)) == [mark]
        if not is_word or (meaning == "budget" and not (mark.isascii() and mark.isdecimal())):
            raise InputError("format_mark", mark=mark)
    if "free" not in meanings.values() or line["gap"].strip():
        raise InputError("format_grid")
    return Marks(meanings, line["gap"] or " " * any(len(mark) > 1 for mark in meanings))


def _part(kind: str, line: Spec, where: str, counted: ListRole | None) -> Part:
    if kind == "values":
        numbered = enumerate(line["values"], 1)
        fields = [_field(value, f"{where}.{at}", counted) for at, value in numbered]
        return Row(*fields, may_join=line["may_join"], named=line["named"])
    if kind == "grid":
        return _marks(line, where)
    if kind == "numbering":
        if not 1 <= line["min"] <= line["max"] <= 50:
            raise InputError("format_limits", name=line["numbering"])
        return Numbered(line["numbering"], line["min"], line["max"])
    length: Any = _chosen(f"{where} length", line["length"], LENGTHS)
    if length == "fixed" and not line["max"]:
        raise InputError("format_value", key=f"{where} max")
    counter = (line["name"].strip() or "k") if length == "own" else None
    length = "own" if length == "fixed" else length
    return Listed(LISTS[line["list"]], counter, line["max"] or None, line["one_line"], length)


def parts_of(spec: Mapping[str, Any]) -> tuple[list[Part], list[Part]]:
    """The parts that come once, before all cases; and those of each case."""
    parts: dict[str, list[Part]] = {"input": [], "once": []}
    # The lines are taken last first, so that a count knows the list that it is for.
    counted: ListRole | None = None
    for key, found in parts.items():
        if len(spec[key]) > _MOST_LISTED:
            raise InputError("format_value", key=key)
        for at in range(len(spec[key]), 0, -1):
            kind, line = whole_line(spec[key][at - 1], where := f"{key} {at}")
            for name, value in line.items():
                if name not in LINES[kind]:
                    raise InputError("format_key", key=f"{where} {name}")
                check_value(f"{where} {name}", value, LINES[kind][name])
            if kind == "list":
                role = LISTS[_chosen(f"{where} list", line["list"], list(LISTS))]
                if counted and line["length"] == "above":
                    raise InputError("format_count")
                counted = role if line["length"] == "above" else counted
            elif len(line[kind]) > _MOST_LISTED:
                raise InputError("format_value", key=where)
            if (part := _part(kind, line, where, counted)).roles:
                found.insert(0, part)
            if "count" in part.roles:
                counted = None
    if counted:
        raise InputError("format_count")
    _check_order([*parts["once"], *parts["input"]])
    return (parts["once"], parts["input"]) if parts["input"] else ([], parts["once"])


def _check_order(parts: Sequence[Part]) -> None:
    """Refuse parts that give something twice, or that need the board's size before it is given."""
    every: Counter[str] = Counter()
    for part in parts:
        filled = [_FILLS.get(role, role) for role in part.given]
        every.update(dict.fromkeys(filled, 1) if isinstance(part, Marks) else filled)
    for role, times in every.items():
        if times > 1 and role not in ("skip", "count", "free"):
            raise InputError("format_twice", what=Note(f"role_{role}"))
    if ("rows" in every) != ("cols" in every):
        raise InputError("format_half_size")
    for part, later in combinations(parts, 2):
        if isinstance(part, Listed | Marks) and later.fields and {"rows", "cols"} & {*later.given}:
            raise InputError("format_size_late")


def _key_of(table: Mapping[str, Any], wanted: Any) -> str:
    return next(key for key, value in table.items() if value == wanted)


def _value_of(field: Field) -> Spec:
    role = _key_of(_SIZES, (field.role, field.is_last)) if isinstance(field, Size) else field.role
    low = None if (field.low, field.high) == (1, None) else field.low
    data = {"name": field.name, "is": role, "min": low, "max": field.high}
    return {key: value for key, value in data.items() if value is not None}


def line_of(part: Part) -> Any:
    """A line from which `parts_of` makes `part` again, without the keys that may be left out."""
    line: Spec
    if isinstance(part, Row):
        values = list(map(_value_of, part.fields))
        if not (part.named or part.may_join):
            return values
        line = {"values": values, "named": part.named, "may_join": part.may_join}
    elif isinstance(part, Marks):
        meanings = {mark: _key_of(MEANINGS, each) for mark, each in part.meanings.items()}
        line = {"grid": meanings, "gap": part.gap}
    elif isinstance(part, Listed):
        length = "fixed" if part.length == "own" and not part.counter else part.length
        line = {"list": _key_of(LISTS, part.role), "length": length, "name": part.counter}
        line |= {"max": part.most, "one_line": part.on_one_line}
    elif isinstance(part, Numbered):
        line = {"numbering": part.name, "min": part.low, "max": part.high}
    else:
        raise InputError("no_format_for", key=type(part).__name__)
    return {key: value for key, value in line.items() if value}
