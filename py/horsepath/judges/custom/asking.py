"""A format's question: from its keys to a `Question`, and back."""

import re
from collections.abc import Mapping
from typing import Any

from horsepath.errors import InputError
from horsepath.judges.questions import GridStyle, Question, all_questions
from horsepath.judges.questions.spelling import Spelling

__all__ = ["QUESTIONS", "is_listed", "keys_for", "keys_of_question", "question_of"]

QUESTIONS = all_questions()
# The keys of a format that set each option, where they have another name.
_KEYS = {
    "style": ["indent", "gap", "width", "align", "nested"],
    "first": ["numbered_from"],
    "spelling": ["show", "square", "link"],
    "names": ["square", "link"],
    "frame": ["list"],
    "gap": ["item_gap"],
    "anywhere": ["start"],
    "from_corner": ["start"],
    "to_anywhere": ["goal"],
}
_OF_THE_CASE = ("moves", "modulus")
_CELL = re.compile(r"(.*)%(-?)([0-9]*)d", re.DOTALL)


def keys_for(question: Question | type[Question]) -> list[str]:
    """The keys of a format that apply to `question`."""
    return [key for option in question.options.split() for key in _KEYS.get(option, [option])]


def is_listed(spec: Mapping[str, Any]) -> bool:
    """Whether a complete format prints a route or tour as a list, and not as a grid."""
    is_usually_listed = not QUESTIONS[spec["question"]].prints_grid
    return is_usually_listed if spec["show"] == "usual" else bool(spec["show"] == "list")


def _argument(option: str, spec: Mapping[str, Any]) -> Any:
    match option:
        case "style":
            indent, width = spec["indent"].replace("%", "%%"), spec["width"]
            cell = f"{indent}%{'-' * (spec['align'] == 'left')}{width or ''}d"
            gap = "," if spec["nested"] else " "
            return GridStyle(cell, spec["gap"] or ("" if width or indent else gap), spec["nested"])
        case "spelling" | "names":
            spelling = Spelling(spec["square"], spec["link"])
            if not spelling.is_readable:
                raise InputError("format_spelling")
            return spelling if is_listed(spec) or option == "names" else None
        case "anywhere" | "to_anywhere":
            return spec[_KEYS[option][0]] == "anywhere"
        case "from_corner":
            return spec["start"] == "corner"
    return spec[_KEYS.get(option, [option])[0]]


def question_of(spec: Mapping[str, Any]) -> Question:
    """The question of a complete format."""
    kind = QUESTIONS[spec["question"]]
    arguments = {
        "spelling" if option == "names" else option: _argument(option, spec)
        for option in kind.options.split()
        if option not in _OF_THE_CASE and (option != "frame" or spec["list"])
    }
    for key, field in ("list", "{items}"), ("item", "{item}"):
        if key in keys_for(kind) and spec[key] and spec[key].count(field) != 1:
            raise InputError("format_needs_field", key=key, field=field)
    return kind(**arguments)


def keys_of_question(question: Question) -> dict[str, Any]:
    """The keys from which `question_of` makes it again."""
    keys: dict[str, Any] = {}
    for option in (option for option in question.options.split() if option not in _OF_THE_CASE):
        value = getattr(question, "spelling" if option == "names" else option)
        if option == "style" and (cell := _CELL.fullmatch(value.cell)):
            keys |= {"indent": cell[1].replace("%%", "%"), "width": int(cell[3] or 0)}
            keys |= {"align": "left" if cell[2] else "right", "gap": value.gap}
            keys["nested"] = value.nested
        elif option in ("spelling", "names"):
            keys |= value._asdict() if value else {}
            keys |= (
                {} if bool(value) != question.prints_grid else {"show": "list" if value else "grid"}
            )
        elif option in ("anywhere", "to_anywhere", "from_corner"):
            keys |= {_KEYS[option][0]: "anywhere"} if value == (option != "from_corner") else {}
        elif (option, value) != ("frame", "{items}") or "names" in question.options:
            keys[_KEYS.get(option, [option])[0]] = value
    return keys
