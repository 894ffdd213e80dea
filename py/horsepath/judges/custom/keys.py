"""The keys of a format, what each may hold, and what it is if it is left out."""

import re
from collections.abc import Mapping
from typing import Any

from horsepath.errors import InputError
from horsepath.judges.custom.asking import QUESTIONS
from horsepath.judges.problem import Promises
from horsepath.pieces import KNIGHT

Spec = dict[str, Any]

VERSION = 2
# Each key has its default; or a tuple of all its values, of which the first is the default.
KEYS: Spec = {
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
_WORDS = ("name", "about_input", "about_output", "notes")
"""These may be one text, or {"en": ..., "zh": ...}."""
_LONGEST = dict.fromkeys(("sample", "holes", *_WORDS[1:]), 10_000)
_LONGEST_TEXT = 200
_LARGEST = {"width": 20, "decimals": 12}
_LARGEST_NUMBER = 10**40
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def defaults_of(keys: Spec) -> Spec:
    """Returns the default of each key in a table like `KEYS`."""
    return {key: like[0] if isinstance(like, tuple) else like for key, like in keys.items()}


DEFAULTS = defaults_of(KEYS)


def check_keys(data: Mapping[str, Any], keys: Spec = KEYS, where: str = "", least: int = 0) -> None:
    """Refuses a key that is not in `keys`, or a value that it cannot hold. Errors say `where`."""
    for key, value in data.items():
        name = f"{where} {key}".strip()
        if key not in keys:
            raise InputError("format_key", key=name)
        if name in _WORDS and isinstance(value, Mapping) and set(value) <= {"en", "zh"}:
            for text in value.values():
                _check_value(name, text, "", least)
        elif not (name == "none" and value is None):
            _check_value(name, value, keys[key], least)


def _check_value(name: str, value: Any, like: Any, least: int) -> None:
    if isinstance(like, tuple) and not (type(value) is type(like[0]) and value in like):
        raise InputError("format_choice", key=name, choices=list(map(str, like)))
    if type(like) is int and type(value) is not int:
        shown = f'"{value}"' if isinstance(value, str) else str(value)
        raise InputError("format_whole", key=name, value=shown)
    fits = isinstance(like, tuple) or type(value) is type(like)
    if type(value) is int:
        fits &= least <= value <= _LARGEST.get(name, _LARGEST_NUMBER)
    elif isinstance(value, str):  # JSON can hold a lone surrogate, which cannot be printed.
        fits &= len(value) <= _LONGEST.get(name, _LONGEST_TEXT) and not _SURROGATE.search(value)
    if not fits:
        raise InputError("format_value", key=name)
