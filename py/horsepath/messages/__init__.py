"""The words for every code, in English and Chinese: a JSON file a topic, and the page's in page/.

A template names its values in braces. `{n:move/moves}` picks a form by the number `n`, and
`{n:,}` groups digits. Squares, lists of squares and nested notes are written out in turn.
"""

import json
import re
from collections.abc import Callable, Mapping
from functools import cache
from pkgutil import get_data
from typing import Any

from horsepath.numerals import to_decimal

LANGUAGES = ("en", "zh")
TOPICS = (
    *("routes", "reading", "printouts", "form", "formats", "game", "command"),
    *("tours", "checking"),
    *("statements", "packages"),
    "lessons",
    *("causes", "compiling", "tracing", "fixing", "labs", "watching", "marking", "help"),
)
"""In the order in which they are searched. The page fetches each row with a part of the solver."""

_FIELD = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_LONGEST_QUOTE = 60
_MOST_LISTED = 6


@cache
def table_of(topic: str) -> dict[str, str]:
    """Returns the templates of one topic, by `CODE.LANGUAGE`."""
    return dict(json.loads(get_data(__name__, f"{topic}.json") or b""))


@cache
def template(code: str, lang: str) -> str:
    """Returns the template of `code`, and reads no topic after the one that has it."""
    key = f"{code}.{'zh' if lang == 'zh' else 'en'}"
    for table in map(table_of, TOPICS):
        if key in table:
            return table[key]
    raise KeyError(code)


def word(
    code: str,
    values: Mapping[str, Any],
    line: int | None = None,
    lang: str = "en",
    name: Callable[[tuple[int, int]], str] | None = None,
) -> str:
    """The message `code` in `lang`, led by its line if it has one."""
    chinese = lang == "zh"

    def write(value: Any) -> str:
        if hasattr(value, "zh"):  # a title, which comes in both languages
            return _quotable(value.text(lang))
        if isinstance(value, tuple):
            return name(value) if name else f"({write(value[0])},{write(value[1])})"
        if isinstance(value, list):
            are_clauses = any(hasattr(each, "code") for each in value)
            between = (("; ", "；") if are_clauses else (", ", "、"))[chinese]
            shown = between.join(map(write, value[:_MOST_LISTED]))
            return shown + (" …" if len(value) > _MOST_LISTED else "")
        if isinstance(value, float):
            return f"{value:g}"
        if hasattr(value, "code"):
            return word(value.code, value.values, value.line, lang, name)
        return to_decimal(value) if isinstance(value, int) else _quotable(str(value))

    def fill(field: re.Match[str]) -> str:
        value, form = values[field[1]], field[2]
        if form == ",":
            return f"{value:,}" if value < 10**30 else write(value)
        return form.split("/")[value != 1] if form else write(value)

    text = _FIELD.sub(fill, template(code, lang))
    if line is None:
        return text
    return f"第 {line} 行：{text}" if chinese else f"line {line}: {text}"


def _quotable(text: str) -> str:
    """The user's own text, short and without characters that would steer a terminal."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:_LONGEST_QUOTE])
    return shown + ("…" if len(text) > _LONGEST_QUOTE else "")
