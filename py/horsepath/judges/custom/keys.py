"""The keys of a format, what each may hold, and what it is if it is left out."""

from collections.abc import Mapping
from typing import Any

from horsepath.errors import InputError
from horsepath.judges.custom.asking import QUESTIONS
from horsepath.pieces import KNIGHT

__all__ = ["CHOICES", "DEFAULTS", "PROBLEM_KEYS", "VERSION", "Spec", "check_key", "check_value"]

Spec = dict[str, Any]

VERSION = 2
CHOICES: dict[str, tuple[Any, ...]] = {
    "question": tuple(QUESTIONS),
    "cases": ("count", "one", "until end", "fixed"),
    "edges": ("all", "corner", "none"),
    "squares": ("pair", "letters", "number"),
    "base": (0, 1),
    "first": ("row", "col"),
    "row0": ("top", "bottom"),
    "show": ("usual", "grid", "list"),
    "accepts": ("any order", "one order", "any layout", "any number"),
    "align": ("right", "left"),
    "numbered_from": (1, 0),
}
DEFAULTS: Spec = {
    "format": "horsepath-problem",
    "version": VERSION,
    "name": "",
    "question": "distance",
    "cases": "count",
    "most_cases": 0,
    "end": "",
    "once": [],
    "input": [[{"is": "start"}, {"is": "goal"}]],
    # The board and its squares
    "edges": "all",
    "rows": 8,
    "cols": 8,
    "holes": "",
    "steps": [list(step) for step in KNIGHT],
    "squares": "pair",
    "capitals": False,
    "apart": False,
    "base": 0,
    "first": "row",
    "row0": "top",
    # What the input does not give
    "start": "corner",
    "goal": "corner",
    "moves": 0,
    "modulus": 0,
    "closed": False,
    "takes_open": False,
    "most": 0,
    "accepts": "any order",
    # The output
    "answer": "{answer}",
    "none": "-1",
    "yes": "Yes",
    "no": "No",
    "between": "",
    "any_spacing": False,
    "decimals": 5,
    "show": "usual",
    "square": "",
    "link": " ",
    "list": "",
    "item": "{item}",
    "item_gap": "\n",
    "indent": "",
    "gap": " ",
    "width": 0,
    "align": "right",
    "nested": False,
    "numbered_from": 1,
    # The judge's promises, and test data
    "distinct": False,
    "unequal_leap": False,
    "most_squares": 0,
    "most_apart": 0,
    "most_tested": 0,
    "none_tested": True,
    # The statement
    "sample": "",
    "about_input": "",
    "about_output": "",
    "notes": "",
}
PROBLEM_KEYS = (
    "none",
    "no",
    "between",
    "any_spacing",
    "moves",
    "modulus",
    "most_tested",
    "none_tested",
)
"""These are fields of `Problem`, with the same values."""
_WORDS = ("name", "about_input", "about_output", "notes")
"""These may be one text, or {"en": ..., "zh": ...}."""
_LONGEST = dict.fromkeys(("sample", "holes", *_WORDS[1:]), 10_000)
_LONGEST_TEXT = 200
_LARGEST = {"width": 20, "decimals": 12}
_LARGEST_NUMBER = 10**40


def check_value(key: str, value: Any, like: Any, least: int = 0) -> None:
    """Refuse a `value` that is not of the kind of `like`, or is too large."""
    name = key.rpartition(" ")[2]
    if type(like) is int:
        most = _LARGEST.get(name, _LARGEST_NUMBER)
        if type(value) is not int:
            shown = f'"{value}"' if isinstance(value, str) else str(value)
            raise InputError("format_whole", key=key, value=shown)
        if not least <= value <= most:
            raise InputError("format_value", key=key)
    elif type(value) is not type(like):
        raise InputError("format_value", key=key)
    elif isinstance(value, str):
        is_text = not any("\ud800" <= letter <= "\udfff" for letter in value[:10_000])
        if not is_text or len(value) > _LONGEST.get(name, _LONGEST_TEXT):
            raise InputError("format_value", key=key)


def check_key(key: str, value: Any) -> None:
    """Refuse a key that formats do not have, or a value that it cannot hold."""
    if key not in DEFAULTS:
        raise InputError("format_key", key=key)
    if key in CHOICES:
        if type(value) is not type(DEFAULTS[key]) or value not in CHOICES[key]:
            raise InputError("format_choice", key=key, choices=list(map(str, CHOICES[key])))
    elif key in _WORDS and isinstance(value, Mapping) and set(value) <= {"en", "zh"}:
        for text in value.values():
            check_value(key, text, "")
    elif not (key == "none" and value is None):
        check_value(key, value, DEFAULTS[key])
