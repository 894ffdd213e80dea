"""Which line printed the wrong part of an output."""

import re
from itertools import accumulate, zip_longest

from horsepath.programs.tracing.log import Trace

__all__ = ["line_of_difference", "surplus_line"]

_WORD = re.compile(r"-?[0-9]+|[^\W0-9_]+")


def line_of_difference(trace: Trace, expected: str, is_layout: bool) -> int | None:
    """Returns the line that printed the first wrong word or, for a layout, the first wrong mark."""
    actual = trace.run.output
    if is_layout:
        at = _first_difference(actual, expected)
    else:
        words = zip_longest(_WORD.finditer(actual), _WORD.findall(expected))
        at = next((word.start() for word, right in words if word and word[0] != right), len(actual))
    ends = accumulate(len(text) for _, text in trace.printed)
    lines_after = (line for (line, _), end in zip(trace.printed, ends, strict=True) if end > at)
    return next(lines_after, trace.printed[-1][0] if trace.printed else None)


def _first_difference(actual: str, expected: str) -> int:
    """Returns where `actual` first differs, other than in spaces at the end of a line."""
    begin = 0
    for line, right in zip_longest(actual.split("\n"), expected.split("\n"), fillvalue=""):
        if line.rstrip() != right.rstrip():
            return begin + next(at for at, (a, b) in enumerate(zip_longest(line, right)) if a != b)
        begin += len(line) + 1
    return 0


def surplus_line(trace: Trace, expected: str) -> tuple[int, str] | None:
    """Returns the line without whose output all would be right, and the first thing it printed."""
    for line in dict.fromkeys(line for line, _ in trace.printed):
        rest = "".join(text for other, text in trace.printed if other != line)
        first = next((text for other, text in trace.printed if other == line and text.strip()), "")
        if first and rest.split() == expected.split():
            return line, first.strip()
    return None
