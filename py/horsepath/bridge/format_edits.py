"""One edit of a format in its form.

A format that is refused can still be shown and corrected: what was typed stays in it as it is.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from horsepath.errors import InputError
from horsepath.judges.custom.asking import QUESTIONS, question_of
from horsepath.judges.custom.keys import CHOICES, DEFAULTS, VERSION, Spec, check_key
from horsepath.judges.custom.lines import LINES, NAMES, whole_line

__all__ = ["editable", "edited", "needs_of", "roles_in"]


def editable(data: Mapping[str, Any]) -> Spec:
    """`data` without what no field could show. Every line has all its keys."""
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
            line["values"] = [
                {k: v[k] for k in ("name", "is", "min", "max") if k in v} for v in values
            ]
    return spec


def roles_in(spec: Spec) -> set[str]:
    """What the lines of `spec` read."""
    lines = [*spec["once"], *spec["input"]]
    roles = [value.get("is") for line in lines for value in line.get("values", ())]
    roles += [role for line in lines for role in line.get("grid", {}).values()]
    roles += [line.get("list") for line in lines]
    roles += ["side", "tour"] * any("numbering" in line for line in lines)
    return {role for role in roles if isinstance(role, str)}


def needs_of(question: str) -> tuple[str, ...]:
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
    """Read the goal only if it is needed, and whatever the new question cannot do without."""
    now = spec["question"]
    for line in spec["input"]:
        values = line.get("values", [])
        roles = [value.get("is") for value in values]
        if "goal" in roles and "goal" not in needs_of(now):
            del values[roles.index("goal")]
        elif "start" in roles and "goal" in {*needs_of(now)} - {*needs_of(before), *roles_in(spec)}:
            values.insert(roles.index("start") + 1, {"is": "goal"})
    spec["input"] = [line for line in spec["input"] if line.get("values") != []]
    listed = {"goals": "goals", "horses": "horses", "squares": "tour"}.get(QUESTIONS[now].reads)
    if listed and not {listed, "budget"} & roles_in(spec):
        spec["input"].append(LINES["list"] | {"list": listed})


def _unused(spec: Spec) -> Spec:
    """A new value for a line: a square that the question still lacks, or else a skipped one."""
    needs, read = needs_of((DEFAULTS | spec)["question"]), roles_in(spec)
    return {"is": next((end for end in needs if end not in read), "skip")}


def edited(spec: Spec, action: str, path: str, text: str) -> Spec:
    """`spec` after one `action` at `path`: "set" it, "add" to it, "remove" it or move it "up"."""
    *way, last = (int(step) if step.isdecimal() else step for step in path.split("."))
    holder: Any = spec
    for step in way:
        holder = holder[step]
    if action == "add":
        holder[last].append(_new_line(spec, text) if text else _unused(spec))
    elif action == "remove":
        del holder[last]
    elif action == "up" and isinstance(last, int):
        holder.insert(max(0, last - 1), holder.pop(last))
    elif way[-1:] == ["grid"]:
        others = {mark: meaning for mark, meaning in holder.items() if meaning != last}
        spec[str(way[0])][way[1]]["grid"] = others | dict.fromkeys(text.split(), last)
    elif way:
        _set(holder, last, text, 0 if last in ("min", "max") else holder.get(last, ""))
    else:
        before = (DEFAULTS | spec)["question"]
        _set(spec, last, text, DEFAULTS[path])
        if path == "question":
            _follow_question(spec, before)
    return spec


def _new_line(spec: Spec, kind: str) -> Spec:
    return LINES[kind] | ({"values": [_unused(spec)]} if kind == "values" else {})


def _set(holder: Any, key: str | int, text: str, like: Any) -> None:
    """Put `text` in a field that holds something `like` this. An emptied number is taken out."""
    name = str(holder.get("name"))
    if key == "is" and (name in NAMES.values() or name.count(" ") != NAMES[text].count(" ")):
        holder.pop("name", None)  # it was only the old role's name, or does not fit the new
    holder[key] = _typed(text, like)
    if type(like) is int and not text.strip():
        del holder[key]
