"""Migrating formats of version 1, which were a short list of switches."""

from collections.abc import Mapping
from typing import Any

from horsepath.judges.custom.keys import DEFAULTS, VERSION, Spec

_SWITCHES: dict[str, tuple[str, ...]] = {
    "size": ("fixed", "n", "rows cols", "cols rows"),
    "start": ("read", "corner"),
    "goal": ("read", "corner", "far corner"),
    "blocked": ("none", "holes", "pieces"),
    "blocked_at": ("end", "beginning"),
}
_KEPT = (
    *("format", "name", "question", "cases", "end", "rows", "cols", "steps", "squares", "base"),
    *("first", "row0", "answer", "none", "gap", "width", "align", "numbered_from"),
)
_WITH_GOAL = ("distance", "route", "count-routes", "count-all-routes")
_WITHOUT_GOAL = ("map", "tour", "first-tour", "warnsdorff-tour", "has-tour", "count-tours")


def is_version_1(data: Mapping[str, Any]) -> bool:
    """Returns whether `data` says that it is, or has no version and uses nothing newer."""
    if "version" in data:
        return type(data["version"]) is int and data["version"] < VERSION
    choices = _SWITCHES | {"question": _WITH_GOAL + _WITHOUT_GOAL}
    is_old = all(key in _KEPT or key in _SWITCHES for key in data)
    return is_old and all(
        data[key] in choices[key] for key in ("question", "start", "goal") if key in data
    )


def migrated(data: Mapping[str, Any]) -> Spec:
    """Returns the format in version 2. Invalid values are kept, so that they can be reported."""
    spec = {key: value for key, value in data.items() if data[key] not in _SWITCHES.get(key, ())}
    old = {key: choices[0] for key, choices in _SWITCHES.items()} | dict(data)
    question = data.get("question", "distance")
    sides = {"n": ["side"], "rows cols": ["rows", "cols"], "cols rows": ["cols", "rows"]}
    sizes = [
        {"name": "n" if side == "side" else side, "is": side}
        for side in sides.get(str(old["size"]), [])
    ]
    ends = ("start", "goal") if question in _WITH_GOAL else ("start",)
    values = [*sizes, *({"is": end} for end in ends if old[end] == "read")]
    lines: list[Any] = [values]
    if old["blocked"] in ("holes", "pieces"):
        at = len(sizes) if old["blocked_at"] == "beginning" else len(values)
        lines = [values[:at], {"list": old["blocked"], "name": "k"}, values[at:]]
    spec |= {"version": VERSION, "input": list(filter(None, lines))}
    spec |= {"goal": "far corner"} if old["goal"] == "far corner" else {}
    if question == "route":
        spec["link"] = spec.pop("gap", "") or " "
    if question == "has-tour":
        spec["yes"] = str(data.get("answer") or "{answer}").replace("{answer}", "Yes")
        spec["no"] = data.get("none", DEFAULTS["none"])
    return spec
