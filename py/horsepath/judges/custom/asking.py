"""A format's question: from its keys to a `Question`, and back."""

from collections.abc import Mapping
from typing import Any

from horsepath.errors import InputError
from horsepath.judges.questions import GridStyle, Question, all_questions
from horsepath.judges.questions.spelling import Spelling

QUESTIONS = all_questions()
# The keys of a format that set each option, where they have another name.
_KEYS = {
    "style": GridStyle._fields,
    "first": ("numbered_from", "show"),
    "spelling": Spelling._fields,
    "frame": ("list",),
    "gap": ("item_gap",),
    "anywhere": ("start",),
    "from_corner": ("start",),
    "to_anywhere": ("goal",),
}


def keys_for(question: Question | type[Question]) -> list[str]:
    """Returns the keys of a format that apply to `question`."""
    return [key for option in question.options.split() for key in _KEYS.get(option, [option])]


def _attributes(question: Question | type[Question]) -> list[str]:
    return [option for option in question.options.split() if option not in ("moves", "modulus")]


def is_listed(spec: Mapping[str, Any]) -> bool:
    """Returns whether a format, with all its keys, prints squares as a list, and not as a grid."""
    kind = QUESTIONS[spec["question"]]
    if spec["show"] == "usual" or "show" not in keys_for(kind):
        return not kind.prints_grid
    return bool(spec["show"] == "list")


def question_of(spec: Mapping[str, Any]) -> Question:
    """Returns the question of a format that has all its keys."""
    kind = QUESTIONS[spec["question"]]
    keys, spelling = keys_for(kind), Spelling(spec["square"], spec["link"])
    if "square" in keys and not spelling.is_readable:
        raise InputError("format_spelling")
    for key, field in ("list", "{items}"), ("item", "{item}"):
        if key in keys and spec[key] and spec[key].count(field) != 1:
            raise InputError("format_needs_field", key=key, field=field)
    style = GridStyle(*(spec[key] for key in GridStyle._fields))
    if not (style.gap or style.width or style.indent):  # The numbers would run together.
        style = style._replace(gap="," if style.nested else " ")
    values = {
        **spec,
        "style": style,
        "first": spec["numbered_from"],
        "spelling": spelling if is_listed(spec) else None,
        "frame": spec["list"] or kind.frame,
        "gap": spec["item_gap"],
        "anywhere": spec["start"] == "anywhere",
        "from_corner": spec["start"] == "corner",
        "to_anywhere": spec["goal"] == "anywhere",
    }
    return kind(**{name: values[name] for name in _attributes(kind)})


def keys_of_question(question: Question) -> dict[str, Any]:
    """Returns the keys from which `question_of` makes `question` again."""
    keys: dict[str, Any] = {}
    for option in _attributes(question):
        value, (key, *_) = getattr(question, option), _KEYS.get(option, [option])
        if option in ("style", "spelling"):
            keys |= value._asdict() if value else {}
        elif key in ("start", "goal"):
            is_anywhere = not value if option == "from_corner" else value
            keys |= {key: "anywhere"} if is_anywhere else {}
        elif not (option == "frame" and value == type(question).frame == "{items}"):
            keys[key] = value
    if "numbered_from" in keys and bool(question.spelling) == question.prints_grid:
        keys["show"] = "list" if question.spelling else "grid"
    return keys
