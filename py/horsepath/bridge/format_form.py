"""A format as the fields of a form, and the edits that the form makes.

A format that is refused can still be shown and corrected: what was typed stays in it as it is.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypedDict

from horsepath.errors import InputError, Note
from horsepath.judges.custom.asking import QUESTIONS, is_listed, keys_for, question_of
from horsepath.judges.custom.keys import CHOICES, DEFAULTS, VERSION, Spec, check_key
from horsepath.judges.custom.lines import LENGTHS, LINES, LISTS, MEANINGS, NAMES, whole_line
from horsepath.judges.problem import Promises

__all__ = ["FormatField", "FormatLine", "editable", "edited", "groups_of", "lines_of"]

Choices = Sequence[tuple[str, Note]]

_IMPLIED = {"corner": "goal", "length": "moves"}
_SIZES = {"side", "rows", "last", "last row", "corner"}
_OF_THE_QUESTION = ("moves", "modulus", "closed", "takes_open", "most", "accepts")
_OF_A_LIST = ("square", "link")
_OF_A_GRID = ("indent", "gap", "width", "align", "nested", "numbered_from")
_RARE = ("name", "holes", "row0", "any_spacing", "most_cases", *Promises._fields)
_OF_A_VALUE = ("name", "is", "min", "max")


class FormatField(TypedDict):
    """Its `kind` is "text", "number", "flag" or "choice". A text may have `choices` as hints."""

    path: str
    label: Note
    kind: str
    value: str
    choices: Choices


class FormatLine(TypedDict):
    path: str
    kind: str
    fields: list[FormatField]
    values: list[list[FormatField]]


def _field(path: str, value: Any, like: Any, choices: Choices = (), label: str = "") -> FormatField:
    """The field that shows `value`, and holds something `like` this."""
    key, kind = path.rpartition(".")[2], "text"
    if isinstance(value, dict):
        value = value.get("zh") or value.get("en", "")
    if isinstance(like, bool):
        kind, value = "flag", int(value is True)
    elif choices and key not in ("start", "goal"):
        kind = "choice"
    elif isinstance(like, int):
        kind = "number"
    text = "" if value is None else str(value).replace("\n", "\\n").replace("\t", "\\t")
    note = Note(label or f"key_{key}")
    return {"path": path, "label": note, "kind": kind, "value": text, "choices": choices}


def _choices(prefix: str, names: Iterable[str]) -> Choices:
    return [(name, Note(prefix + name)) for name in names]


def _key_field(spec: Spec, key: str) -> FormatField:
    choices = CHOICES.get(key, ())
    if key in ("start", "goal"):
        choices = ("corner", "far corner") if key == "goal" else ("corner",)
        choices += ("anywhere",) if key in keys_for(QUESTIONS[spec["question"]]) else ()
    if isinstance(DEFAULTS[key], int):
        numbers = [(str(each), Note("as_number", number=each)) for each in choices]
        return _field(key, spec[key], DEFAULTS[key], numbers)
    prefix = {"question": "ask_", "edges": "choice_edges "}.get(key, "choice_")
    return _field(key, spec[key], DEFAULTS[key], _choices(prefix, choices))


def groups_of(given: Spec) -> dict[str, list[FormatField]]:
    """The fields for the keys that apply to the format as it is now, apart from its lines."""
    spec, read = DEFAULTS | given, _roles_in(given)
    question = QUESTIONS[spec["question"]]
    options = keys_for(question)
    ends = {*_needs_of(question.name), *options}
    asked: list[str] = [end for end in ("start", "goal") if end in ends]
    asked += [key for key in _OF_THE_QUESTION if key in options]
    hidden = read | {implied for role, implied in _IMPLIED.items() if role in read}
    if "show" in options:
        hidden.update(_OF_A_GRID if is_listed(spec) else _OF_A_LIST)
    if not spec["closed"]:
        hidden.add("takes_open")
    sized = [] if read & _SIZES else ["edges", *("rows", "cols") * (spec["edges"] == "all")]
    lettering = ["capitals", "apart"] if spec["squares"] == "letters" else []
    cases = {"until end": ["end"], "fixed": ["most_cases"]}.get(spec["cases"], [])
    wording = ["yes", "no"] if question.answer == "yes_no" else ["answer", "none"]
    groups = {
        "question": ["question", *(key for key in asked if key not in hidden)],
        "board": [*sized, "squares", *lettering, "base", "first"],
        "input": ["cases", *cases] if spec["input"] else [],
        "output": [*wording, *(key for key in options if key not in {*asked, *hidden}), "between"],
        "rare": [*(key for key in _RARE if key not in cases), "most_tested", "none_tested"],
    }
    return {group: [_key_field(spec, key) for key in keys] for group, keys in groups.items()}


def _value_fields(path: str, value: Spec) -> list[FormatField]:
    return [
        _field(f"{path}.is", value.get("is"), "", _choices("role_", NAMES)),
        _field(f"{path}.name", value.get("name") or NAMES.get(str(value.get("is"))), ""),
        *(_field(f"{path}.{end}", value.get(end), 0) for end in ("min", "max")),
    ]


def _line_fields(path: str, kind: str, line: Spec) -> Iterator[FormatField]:
    for key, value in line.items():
        if key == "grid":
            for meaning in MEANINGS:
                marks = " ".join(mark for mark, each in value.items() if each == meaning)
                yield _field(f"{path}.grid.{meaning}", marks, "", label=f"role_{meaning}")
        elif key == "list":
            yield _field(f"{path}.list", value, "", _choices("role_", LISTS), "key_is")
        elif key not in ("values", "may_join"):
            choices = _choices("choice_length ", LENGTHS) if key == "length" else []
            yield _field(f"{path}.{key}", value, LINES[kind][key], choices)


def lines_of(spec: Spec, key: str) -> list[FormatLine]:
    """The fields for the lines under `key`, which is "once" or "input"."""
    shown: list[FormatLine] = []
    for at, line in enumerate(spec[key]):
        path, kind = f"{key}.{at}", next(iter(line))
        numbered = enumerate(line.get("values", ()))
        values = [_value_fields(f"{path}.values.{place}", value) for place, value in numbered]
        fields = list(_line_fields(path, kind, line))
        shown.append({"path": path, "kind": kind, "fields": fields, "values": values})
    return shown


def editable(data: Mapping[str, Any]) -> Spec:
    """A copy of `data` with only what a field can show. Every line has all its keys."""
    spec: Spec = {"format": DEFAULTS["format"], "version": VERSION}
    for key, value in data.items():
        try:
            check_key(key, value)
        except InputError:
            is_typed = key in DEFAULTS and key not in CHOICES and type(DEFAULTS[key]) in (int, str)
            if not (is_typed and isinstance(value, int | float | str)):
                continue
        spec.setdefault(key, value)
    for key in "once", "input":
        given, spec[key] = (DEFAULTS | spec)[key], []
        for each in given:
            with suppress(InputError):
                kind, line = whole_line(each, key)
                if type(line[kind]) is type(LINES[kind][kind]):
                    spec[key].append({name: line[name] for name in LINES[kind]})
        for line in (line for line in spec[key] if "values" in line):
            values = (value for value in line["values"] if isinstance(value, dict))
            line["values"] = [{k: v[k] for k in _OF_A_VALUE if k in v} for v in values]
    return spec


def _roles_in(spec: Spec) -> set[str]:
    """What the lines of `spec` read."""
    lines = [*spec["once"], *spec["input"]]
    roles = [value.get("is") for line in lines for value in line.get("values", ())]
    roles += [role for line in lines for role in line.get("grid", {}).values()]
    roles += [line.get("list") for line in lines]
    roles += ["side", "tour"] * any("numbering" in line for line in lines)
    return {role for role in roles if isinstance(role, str)}


def _needs_of(question: str) -> tuple[str, ...]:
    """The ends that `question` cannot do without."""
    return question_of(DEFAULTS | {"question": question}).needs


def _typed(text: str, like: Any) -> Any:
    """What `text` means in a field that holds something `like` this."""
    if isinstance(like, bool):
        return text == "1"
    if isinstance(like, int):
        return int(text) if re.fullmatch(r"\s*-?\d{1,41}\s*", text) else text
    return text.replace("\\n", "\n").replace("\\t", "\t")


def _follow_question(spec: Spec, before: str) -> None:
    """Change the input to suit the new question: add what it needs, and drop a needless goal."""
    now = spec["question"]
    needs_goal, needed_goal = ("goal" in _needs_of(question) for question in (now, before))
    for line in spec["input"]:
        values = line.get("values", [])
        roles = [value.get("is") for value in values]
        if "goal" in roles and not needs_goal:
            del values[roles.index("goal")]
        elif "start" in roles and needs_goal and not (needed_goal or "goal" in _roles_in(spec)):
            values.insert(roles.index("start") + 1, {"is": "goal"})
    spec["input"] = [line for line in spec["input"] if line.get("values") != []]
    listed = QUESTIONS[now].reads
    if listed in LISTS and not {listed, "budget"} & _roles_in(spec):
        spec["input"].append(LINES["list"] | {"list": listed})


def _new_value(spec: Spec) -> Spec:
    """A new value for a line: a square that the question still lacks, or else a skipped one."""
    needs, read = _needs_of((DEFAULTS | spec)["question"]), _roles_in(spec)
    return {"is": next((end for end in needs if end not in read), "skip")}


def edited(spec: Spec, action: str, path: str, text: str) -> Spec:
    """`spec` after one `action` at `path`: "set" it, "add" to it, "remove" it or move it "up"."""
    *parents, last = (int(step) if step.isdecimal() else step for step in path.split("."))
    holder: Any = spec
    for step in parents:
        holder = holder[step]
    if action == "add":
        holder[last].append(_new_line(spec, text) if text else _new_value(spec))
    elif action == "remove":
        del holder[last]
    elif action == "up" and isinstance(last, int):
        holder.insert(max(0, last - 1), holder.pop(last))
    elif parents[-1:] == ["grid"]:
        others = {mark: meaning for mark, meaning in holder.items() if meaning != last}
        spec[str(parents[0])][parents[1]]["grid"] = others | dict.fromkeys(text.split(), last)
    elif parents:
        _set(holder, last, text, 0 if last in ("min", "max") else holder.get(last, ""))
    else:
        before = (DEFAULTS | spec)["question"]
        _set(spec, last, text, DEFAULTS[path])
        if path == "question":
            _follow_question(spec, before)
    return spec


def _new_line(spec: Spec, kind: str) -> Spec:
    return LINES[kind] | ({"values": [_new_value(spec)]} if kind == "values" else {})


def _set(holder: Any, key: str | int, text: str, like: Any) -> None:
    """Put `text` in a field that holds something `like` this. An emptied number is taken out."""
    name = str(holder.get("name"))
    if key == "is" and (name in NAMES.values() or name.count(" ") != NAMES[text].count(" ")):
        holder.pop("name", None)  # it was only the old role's name, or does not fit the new
    holder[key] = _typed(text, like)
    if type(like) is int and not text.strip():
        del holder[key]
