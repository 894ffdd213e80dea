"""Where two outputs first differ, and as much of each around that place as the page can show."""

import re
from itertools import zip_longest
from typing import NamedTuple

from horsepath.bridge.problems import preview
from horsepath.work import Work, time_to_yield

SHOWN_LINES = 60
_SHOWN_COLUMNS = 300
_WORD = re.compile(r"\S+")


class Excerpt(NamedTuple):
    """Part of an output, with the word that differs set apart. Past the end, that is empty."""

    before: str
    word: str
    after: str


def around_difference(expected: str, actual: str) -> Work[tuple[Excerpt, Excerpt] | None]:
    """Each output around its first word that is not the other's; None if there is no such word."""
    for one, other in zip_longest(_WORD.finditer(expected), _WORD.finditer(actual)):
        if not (one and other and one[0] == other[0]):
            return _excerpt(expected, one), _excerpt(actual, other)
        if time_to_yield():
            yield None
    return None


def _excerpt(text: str, word: re.Match[str] | None) -> Excerpt:
    begin = word.start() if word else len(text)
    row, column = text.count("\n", 0, begin), begin - text.rfind("\n", 0, begin) - 1
    top = 0 if row < SHOWN_LINES else row - SHOWN_LINES // 2
    left = 0 if column < _SHOWN_COLUMNS - 20 else column - _SHOWN_COLUMNS // 2
    lines = text.split("\n", top + SHOWN_LINES)[top:]
    lead = "… " * bool(left)
    part = "\n".join(line and lead + line[left:] for line in lines)
    lines = ["…"] * bool(top) + preview(part, SHOWN_LINES, _SHOWN_COLUMNS).split("\n")
    at = sum(len(line) + 1 for line in lines[: row - top + bool(top)]) + len(lead) + column - left
    shown = "\n".join(lines)
    found = _WORD.match(shown, at)
    end = found.end() if found else at
    return Excerpt(shown[:at], shown[at:end], shown[end:])
