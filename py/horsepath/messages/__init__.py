"""The words for every code, in English and Chinese side by side, a module a topic.

A template names its values in braces. `{n:move/moves}` picks a form by the number `n`, and
`{n:,}` groups digits. Squares, lists of squares and nested notes are written out in turn.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import Any

from horsepath.numerals import to_decimal

__all__ = ["LANGUAGES", "WORDS", "word"]

LANGUAGES = ("en", "zh")
TOPICS = (
    "printouts",
    "routes",
    "form",
    "formats",
    "statements",
    "game",
    "tours",
    "reading",
    "checking",
    "causes",
    "lessons",
    "command",
    "compiling",
    "packages",
    "marking",
    "watching",
    "tracing",
    "fixing",
    "labs",
    "help",
)


class _Words(Mapping[str, tuple[str, str]]):
    """The topics as one table. A topic is loaded only for a code that no loaded one has."""

    def __getitem__(self, code: str) -> tuple[str, str]:
        for table in self._tables():
            if code in table:
                return table[code]
        raise KeyError(code)

    def __iter__(self) -> Iterator[str]:
        return iter({code: None for table in self._tables() for code in table})

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _tables(self) -> Iterator[dict[str, tuple[str, str]]]:
        names = [f"{__name__}.{topic}" for topic in TOPICS]
        for name in sorted(names, key=lambda name: name not in sys.modules):
            yield import_module(name).WORDS


WORDS = _Words()

_FIELD = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_LONGEST_QUOTE = 60
_MOST_LISTED = 6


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

    text = _FIELD.sub(fill, WORDS[code][chinese])
    if line is None:
        return text
    return f"第 {line} 行：{text}" if chinese else f"line {line}: {text}"


def _quotable(text: str) -> str:
    """The user's own text, short and without characters that would steer a terminal."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:_LONGEST_QUOTE])
    return shown + ("…" if len(text) > _LONGEST_QUOTE else "")
