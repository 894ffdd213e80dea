"""Which line printed the wrong part of an output."""

from __future__ import annotations

import re
from itertools import accumulate, zip_longest
from os.path import commonprefix

from horsepath.programs.tracing.log import Trace

__all__ = ["line_of_difference", "surplus_line"]

_WORD = re.compile(r"-?[0-9]+|[^\W0-9_]+")


def line_of_difference(trace: Trace, expected: str, is_layout: bool) -> int | None:
    """Returns the line that printed the first wrong word or, for a layout, the first wrong mark."""
    actual = trace.run.output
    at = len(commonprefix([expected, actual]))
    if is_layout:
        wanted, lines = expected.split("\n"), actual.split("\n")
        pairs = enumerate(zip_longest(wanted, lines, fillvalue=""))
        row = next((n for n, (a, b) in pairs if a.rstrip() != b.rstrip()), 0)
        before = sum(len(line) + 1 for line in lines[:row])
        at = before + len(commonprefix([*wanted[row : row + 1], *lines[row : row + 1]]))
    else:
        words = zip_longest(_WORD.finditer(actual), _WORD.findall(expected))
        at = next((word.start() for word, right in words if word and word[0] != right), len(actual))
    ends = accumulate(len(text) for _, text in trace.printed)
    lines_after = (line for (line, _), end in zip(trace.printed, ends, strict=True) if end > at)
    return next(lines_after, trace.printed[-1][0] if trace.printed else None)


def surplus_line(trace: Trace, expected: str) -> tuple[int, str] | None:
    """Returns the line without whose output all would be right, and the first thing it printed."""
    for line in dict.fromkeys(line for line, _ in trace.printed):
        rest = "".join(text for other, text in trace.printed if other != line)
        first = next((text for other, text in trace.printed if other == line and text.strip()), "")
        if first and rest.split() == expected.split():
            return line, first.strip()
    return None
