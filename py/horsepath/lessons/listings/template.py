"""The small language that listings are written in. A template is a program, with four additions:

    $name                       a value
    @if name, @if not name      lines that depend on a setting, with @elif, @else and @end
    @use name                   the lines of another template
    push(r, c);  @begin @push   a line to light at those steps

Each comment is written in both languages, as `English | 中文`.
"""

import re
from collections.abc import Iterator, Mapping
from pkgutil import get_data
from typing import NamedTuple

__all__ = ["Line", "expanded"]

_VALUE = re.compile(r"\$(\w+)")
_COMMENT_SIGNS = {"c": "//", "python": "#"}


class Line(NamedTuple):
    """A line of a program, and the steps at which it is lit."""

    text: str
    events: list[str]


def expanded(language: str, name: str, values: Mapping[str, object], lang: str) -> Iterator[Line]:
    """The lines of the template `name`, with comments in `lang`."""
    comment = re.compile(rf"({_COMMENT_SIGNS[language]}) (.+) \| (.+)")
    for line in _chosen(language, name, values):
        code, *events = map(str.rstrip, line.split(" @"))
        code = comment.sub(r"\1 \3" if lang == "zh" else r"\1 \2", code)
        for text in _VALUE.sub(lambda field: str(values[field[1]]), code).split("\n"):
            yield Line(text, events)


def _chosen(language: str, name: str, values: Mapping[str, object]) -> Iterator[str]:
    """The lines that the settings select."""
    source = get_data(__package__, f"{language}/{name}.in") or b""
    branches: list[list[bool]] = []  # for each open @if, the conditions of its branches so far
    for line in source.decode().splitlines():
        is_chosen = all(each[-1] and not any(each[:-1]) for each in branches)
        match line.split():
            case ["@if", *negation, setting]:
                branches.append([bool(values[setting]) != bool(negation)])
            case ["@elif", *negation, setting]:
                branches[-1].append(bool(values[setting]) != bool(negation))
            case ["@else"]:
                branches[-1].append(True)
            case ["@end"]:
                branches.pop()
            case ["@use", other] if is_chosen:
                yield from _chosen(language, other, values)
            case _ if is_chosen:
                yield line
