"""The numbers that a program spells out: as lists, by assignments, or as offsets from a square.

This is no parser. It knows only what C, Java, Pascal and Python share.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from horsepath.notation.text import integer, split_lines, words

__all__ = ["Numbers", "Source"]

_UNUSED = re.compile(
    r"""/\*[\s\S]*?(?:\*/|\Z) | \(\*\s[\s\S]*?(?:\*\)|\Z) | '''[\s\S]*?''' | \"\"\"[\s\S]*?\"\"\"
    | \#if\ 0\b[\s\S]*?(?:\#endif|\#else|\Z) | //.* | \#(?!define).*
    | (?<!\A)"(?:[^"\\\n]|\\.){0,999}"(?:\ ?:)?""",
    re.VERBOSE,
)
_GROUP = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_FIELD_NAME = re.compile(r"""["'.]?\b[A-Za-z_]\w*["']? ?[:=]""")
_NUMBERS = re.compile(r"[-+0-9,;.\s]*")
_ASSIGNMENT = re.compile(
    r"\b(\w+)((?: ?\[[0-9, ]{1,9}\]){1,2})(\.\w+)? *:?= *([-+]? ?[0-9]{1,9})\b(?! *[-+*/.])"
)
_ELEMENT = re.compile(r"[;\n]\s*\w+ ?\[[0-9]+\] *:?=[\w ]*$|\[\]")
_TERM = re.compile(
    r"(?<![\w.>])([A-Za-z_][\w.]*(?:->\w+)?)(?: *([-+])=? *([0-9]{1,3})\b(?![*/.]))?"
)
_TIGHT = re.compile(r" *(?:,|\] ?\[) *")
_LOOSE = re.compile(r"[^;\n]{1,24}|;\s*(?:int )?(?:[\w.]+ *:?= *)?")


class Numbers(NamedTuple):
    """Some numbers that belong together, and where in the code they begin and end."""

    values: list[int]
    begin: int
    end: int


class Source:
    """A program without its comments and strings. Its lines keep their numbers."""

    def __init__(self, text: str) -> None:
        self.code = _UNUSED.sub(lambda m: "\n" * m[0].count("\n"), "\n".join(split_lines(text)))

    def line_of(self, numbers: Numbers) -> int:
        """The line on which the numbers begin."""
        return self.code.count("\n", 0, numbers.begin) + 1

    def before(self, numbers: Numbers) -> str:
        """The code just before the numbers, without its spaces."""
        return "".join(self.code[max(numbers.begin - 30, 0) : numbers.begin].split())

    def _numbers(self, text: str, begin: int, end: int) -> Numbers:
        found = Numbers([], begin, end)
        for word in words(re.sub(r"([-+]) +", r"\1", " ".join(text.split()))):
            is_sound = len(word) < 20 and word.lstrip("+-").isdecimal()
            found.values.append(integer(word, None if is_sound else self.line_of(found)))
        return found

    def lists(self) -> Iterator[Numbers]:
        """Each innermost bracket of two or more whole numbers, named or not, but no subscript."""
        for group in _GROUP.finditer(self.code):
            inside, lead = (
                _FIELD_NAME.sub(" ", group[1]),
                self.code[group.start() - 1 : group.start()],
            )
            is_subscript = group[0][0] == "[" and lead.isalnum()
            is_literal = _NUMBERS.fullmatch(inside) and not re.search(r"\.\.|\d\s*[-+]", inside)
            if is_literal and not is_subscript and len(words(inside)) > 1:
                yield self._numbers(inside, *group.span())

    def bare_lists(self) -> Iterator[Numbers]:
        """Each line or statement as a list, for a text that is nothing but lists."""
        for line in re.finditer(r"[^;\n]+", self.code):
            if len(words(values := line[0].rpartition("=")[2])) > 1:
                yield self._numbers(values, *line.span())

    def follows(self, earlier: Numbers, later: Numbers) -> bool:
        """Whether two lists are rows of one table: nothing between them begins anything else."""
        gap = _ELEMENT.sub("", self.code[earlier.end : later.begin][:200])
        return len(gap) < 200 and not re.search(r"[][{}=0-9]", gap)

    def assigned(self) -> Iterator[Numbers]:
        """The arrays that are filled an element at a time. A table gives each of its columns."""
        tables: dict[tuple[str, str], dict[tuple[int, ...], re.Match[str]]] = {}
        for match in _ASSIGNMENT.finditer(self.code):
            subscripts = (*map(int, re.findall("[0-9]+", match[2])), 0, 0)[:2]
            tables.setdefault((match[1], match[3]), {})[subscripts] = match
        for cells in tables.values():
            rows, cols = ({place[axis] for place in cells} for axis in (0, 1))
            across = int(len(rows) >= len(cols))
            for lane in sorted(cols if across else rows)[:4]:
                column = [cells[place] for place in sorted(cells) if place[across] == lane]
                values = [int(match[4].replace(" ", "")) for match in column]
                yield Numbers(values, column[0].start(), column[-1].end())

    def offsets(self, loosely: bool) -> Iterator[list[Numbers]]:
        """For each two variables, what is added to both at once, as in `(i-2, j+1)`.

        `loosely`, they may also stand in one condition, or in two statements in a row.
        """
        terms = [term for term in _TERM.finditer(self.code) if term[2] or not loosely]
        found: dict[tuple[str, str], list[Numbers]] = {}
        for first, second in pairwise(terms):
            gap = (_LOOSE if loosely else _TIGHT).fullmatch(self.code, first.end(), second.start())
            is_reversed = (second[1], first[1]) in found
            if gap and first[1] != second[1] and (first[2] or second[2]) and not is_reversed:
                values = [int(term[2] + term[3]) if term[2] else 0 for term in (first, second)]
                pair = Numbers(values, first.start(), second.end())
                found.setdefault((first[1], second[1]), []).append(pair)
        yield from found.values()
