"""A format as the fields of a form."""

from collections.abc import Iterable
from typing import Any, TypedDict

from horsepath.bridge.format_edits import needs_of, roles_in
from horsepath.errors import Note
from horsepath.judges.custom.asking import QUESTIONS, is_listed, keys_for
from horsepath.judges.custom.keys import CHOICES, DEFAULTS, Spec
from horsepath.judges.custom.lines import LENGTHS, LINES, LISTS, MEANINGS, NAMES

__all__ = ["FormatField", "FormatGroup", "FormatLine", "groups_of", "lines_of"]

_SIZES = {"side", "rows", "last", "last row", "corner"}
_OF_THE_QUESTION = ("moves", "modulus", "closed", "takes_open", "most", "accepts")
_OF_A_LIST = ("square", "link")
_OF_A_GRID = ("indent", "gap", "width", "align", "nested", "numbered_from")
_RARE = (
    "holes row0 any_spacing most_cases distinct unequal_leap most_squares most_apart most_tested"
)


class FormatField(TypedDict):
    """Its `kind` is "text", "number", "flag" or "choice". A text may have `choices` as hints."""

    path: str
    label: Note
    kind: str
    value: str
    choices: list[tuple[str, Note]]


class FormatGroup(TypedDict):
    name: str
    fields: list[FormatField]


class FormatLine(TypedDict):
    path: str
    kind: str
    fields: list[FormatField]
    values: list[list[FormatField]]


def _field(
    path: str, value: Any, like: Any, choices: Iterable[tuple[Any, Note]] = ()
) -> FormatField:
    key, offered = path.rpartition(".")[2], [(str(each), label) for each, label in choices]
    kind = "choice" if offered and key not in ("start", "goal") else "text"
    if isinstance(value, dict):
        value = value.get("zh") or value.get("en", "")
    if isinstance(like, bool):
        kind, value = "flag", int(value is True)
    elif kind == "text" and isinstance(like, int):
        kind = "number"
    text = "" if value is None else str(value).replace("\n", "\\n").replace("\t", "\\t")
    return {
        "path": path,
        "label": Note(f"key_{key}"),
        "kind": kind,
        "value": text,
        "choices": offered,
    }


def groups_of(given: Spec) -> list[FormatGroup]:
    """The keys that bear on the format as it stands, apart from its lines."""
    spec, read = DEFAULTS | given, roles_in(given)
    question = QUESTIONS[spec["question"]]
    own = keys_for(question)
    read |= {"goal"} if "corner" in read else {"moves"} if "length" in read else set()
    asked: list[str] = [end for end in ("start", "goal") if end in (*needs_of(question.name), *own)]
    asked += [key for key in _OF_THE_QUESTION if key in own]
    hidden = {*read, *(() if "show" not in own else _OF_A_GRID if is_listed(spec) else _OF_A_LIST)}
    hidden |= set() if spec["closed"] else {"takes_open"}
    sized = [] if read & _SIZES else ["edges", *("rows", "cols") * (spec["edges"] == "all")]
    cases = {"until end": ["end"], "fixed": ["most_cases"]}.get(spec["cases"], [])
    groups = {
        "question": ["question", *(key for key in asked if key not in hidden)],
        "board": [
            *sized,
            "squares",
            *("capitals", "apart") * (spec["squares"] == "letters"),
            "base",
            "first",
        ],
        "input": ["cases", *cases] if spec["input"] else [],
        "output": [
            *(("yes", "no") if question.answer == "yes_no" else ("answer", "none")),
            *(key for key in own if key not in (*asked, *hidden)),
            "between",
        ],
        "rare": ["name", *(key for key in _RARE.split() if key not in cases), "none_tested"],
    }

    def field(key: str) -> FormatField:
        hints = {"start": ["corner"], "goal": ["corner", "far corner"]}.get(key, [])
        options = CHOICES.get(key) or hints + ["anywhere"] * (bool(hints) and key in own)
        prefix = {"question": "ask_", "edges": "choice_edges "}.get(key, "choice_")
        named = [
            (each, Note(prefix + each) if isinstance(each, str) else Note("as_number", number=each))
            for each in options
        ]
        return _field(key, spec[key], DEFAULTS[key], named)

    return [{"name": group, "fields": list(map(field, keys))} for group, keys in groups.items()]


def lines_of(spec: Spec, key: str) -> list[FormatLine]:
    """The lines that stand "once", or those of the "input"."""

    def roles(names: Iterable[str]) -> list[tuple[str, Note]]:
        return [(name, Note(f"role_{name}")) for name in names]

    shown: list[FormatLine] = []
    for at, line in enumerate(spec[key]):
        path, kind = f"{key}.{at}", next(iter(line))
        values, fields = [], []
        for place, value in enumerate(line.get("values", ())):
            own = f"{path}.values.{place}"
            name = value.get("name") or NAMES.get(str(value.get("is")))
            values.append(
                [
                    _field(f"{own}.is", value.get("is"), "", roles(NAMES)),
                    _field(f"{own}.name", name, ""),
                ]
            )
            values[-1] += [_field(f"{own}.{end}", value.get(end), 0) for end in ("min", "max")]
        for meaning in MEANINGS if kind == "grid" else ():
            marks = " ".join(mark for mark, each in line["grid"].items() if each == meaning)
            fields.append(_field(f"{path}.grid.{meaning}", marks, ""))
            fields[-1]["label"] = Note(f"role_{meaning}")
        lengths = [(length, Note(f"choice_length {length}")) for length in LENGTHS]
        for name in (name for name in line if name not in ("values", "grid", "may_join")):
            choices = {"list": roles(LISTS), "length": lengths}.get(name, [])
            fields.append(_field(f"{path}.{name}", line[name], LINES[kind][name], choices))
            fields[-1]["label"] = Note("key_is") if name == "list" else fields[-1]["label"]
        shown.append({"path": path, "kind": kind, "fields": fields, "values": values})
    return shown
