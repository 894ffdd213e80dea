"""The keys of a format, what each may hold, and what it is if it is left out."""

from collections.abc import Collection, Mapping
from typing import Any

from horsepath.errors import InputError
from horsepath.judges.custom.asking import QUESTIONS
from horsepath.judges.problem import Promises
from horsepath.pieces import KNIGHT

__all__ = ["CHOICES", "DEFAULTS", "VERSION", "Spec", "check_choice", "check_key", "check_value"]

Spec = dict[str, Any]

VERSION = 2
# Each key has its default; or a tuple of all its values, of which the first is the default.
_KEYS: Spec = {
    "format": "horsepath-problem",
    "version": VERSION,
    "name": "",
    "question": tuple(QUESTIONS),
    "cases": ("count", "one", "until end", "fixed"),
    "most_cases": 0,
    "end": "",
    "once": [],
    "input": [[{"is": "start"}, {"is": "goal"}]],
    # The board and its squares
    "edges": ("all", "corner", "none"),
    "rows": 8,
    "cols": 8,
    "holes": "",
    "steps": [list(step) for step in KNIGHT],
    "squares": ("pair", "letters", "number"),
    "capitals": False,
    "apart": False,
    "base": (0, 1),
    "first": ("row", "col"),
    "row0": ("top", "bottom"),
    # What the input does not give
    "start": "corner",
    "goal": "corner",
    "moves": 0,
    "modulus": 0,
    "closed": False,
    "takes_open": False,
    "most": 0,
    "accepts": ("any order", "one order", "any layout", "any number"),
    # The output
    "answer": "{answer}",
    "none": "-1",
    "yes": "Yes",
    "no": "No",
    "between": "",
    "any_spacing": False,
    "decimals": 5,
    "show": ("usual", "grid", "list"),
    "square": "",
    "link": " ",
    "list": "",
    "item": "{item}",
    "item_gap": "\n",
    "indent": "",
    "gap": " ",
    "width": 0,
    "align": ("right", "left"),
    "nested": False,
    "numbered_from": (1, 0),
    # The judge's promises, and test data
    **Promises()._asdict(),
    "most_tested": 0,
    "none_tested": True,
    # The statement
    "sample": "",
    "about_input": "",
    "about_output": "",
    "notes": "",
}
CHOICES = {key: value for key, value in _KEYS.items() if isinstance(value, tuple)}
DEFAULTS = _KEYS | {key: choices[0] for key, choices in CHOICES.items()}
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


def check_choice(key: str, value: Any, choices: Collection[Any]) -> None:
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        raise InputError("format_choice", key=key, choices=list(map(str, choices)))


def check_key(key: str, value: Any) -> None:
    """Refuse a key that formats do not have, or a value that it cannot hold."""
    if key not in DEFAULTS:
        raise InputError("format_key", key=key)
    if key in CHOICES:
        check_choice(key, value, CHOICES[key])
    elif key in _WORDS and isinstance(value, Mapping) and set(value) <= {"en", "zh"}:
        for text in value.values():
            check_value(key, text, "")
    elif not (key == "none" and value is None):
        check_value(key, value, DEFAULTS[key])
