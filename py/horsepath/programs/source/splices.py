"""Changing a text in many places at once, by positions in the original."""

from collections.abc import Iterable
from typing import NamedTuple


class Splice(NamedTuple):
    """`text` in place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str

    def touches(self, other: "Splice") -> bool:
        """Whether the two overlap or meet."""
        return self.start <= other.end and other.start <= self.end


class Wrap(NamedTuple):
    """Text to put `before` and `after` the characters from `start` up to `end`."""

    start: int
    end: int
    before: str
    after: str = ""


def spliced(text: str, splices: Iterable[Splice], start: int = 0, end: int | None = None) -> str:
    """Returns `text[start:end]` with `splices` made. One that overlaps an earlier one is left out.

    Insertions at one position keep their order.

    >>> spliced("a < b", [Splice(2, 3, "<="), Splice(5, 5, ";")])
    'a <= b;'
    """
    parts, done = [], start
    for splice in sorted(splices, key=lambda each: (each.start, each.end)):
        if splice.start >= done:
            parts += [text[done : splice.start], splice.text]
            done = splice.end
    return "".join(parts) + text[done:end]


def wrapping(wraps: Iterable[Wrap]) -> list[Splice]:
    """Returns the insertions that make `wraps` nest. Of two with one span, the first is outside."""
    outside_in = sorted(wraps, key=lambda each: (each.start, each.start != each.end, -each.end))
    closings = [Splice(wrap.end, wrap.end, wrap.after) for wrap in reversed(outside_in)]
    return closings + [Splice(wrap.start, wrap.start, wrap.before) for wrap in outside_in]


def before_splices(splice: Splice, made: Iterable[Splice]) -> Splice | None:
    """Maps `splice` back to the text as it was before the splices `made`; None if it touches one.

    >>> before_splices(Splice(5, 6, "c"), [Splice(2, 3, "<=")])
    Splice(start=4, end=5, text='c')
    """
    shift = 0
    for old in sorted(made, key=lambda each: (each.start, each.end)):
        begin = old.start + shift
        if begin + len(old.text) <= splice.start:
            shift += len(old.text) - (old.end - old.start)
        elif begin < splice.end:
            return None
        else:
            break
    return Splice(splice.start - shift, splice.end - shift, splice.text)
