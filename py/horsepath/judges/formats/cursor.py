"""Taking the values of an input in order, without ever letting a missing one shift the rest.

A line of the format may be spread over several lines of the text, and a line of the text may hold
several lines of the format, but only whole. Anything else means that a value is missing or extra.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from horsepath.errors import InputError, Note
from horsepath.notation.pasted import Pasted
from horsepath.notation.text import Line, words

_NAME = re.compile(r"(?<![A-Za-z0-9])([A-Za-z][A-Za-z0-9]{0,11}) *(?:=(?!>)|:(?= *[-+(\[0-9]))")
_THOUSANDS = re.compile(r"(?<![-+\w,.(\[{])[-+]?[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![\w,.)\]}])")


class InputWord(NamedTuple):
    """A word of the input, its line, and the name that stood before it, as in `x = 2`."""

    word: str
    line: int
    name: str = ""


class Cursor:
    """A position among the values of an input, and the warnings up to there.

    `is_exact` stays true while the text has just the lines that the format describes. If it
    `is_strict`, a line that is split or joined is an error.
    """

    def __init__(self, pasted: Pasted, is_strict: bool = False) -> None:
        self.lines, self._long_lines, self.is_strict = pasted.lines, pasted.long_lines, is_strict
        self.warnings: dict[object, Note] = {}
        self.is_exact = True
        self.line = self.lines[0].number if self.lines else 1
        self._next_line = 0
        self._words: list[str] = []
        self._names: dict[int, str] = {}  # by the place of the word that each stands before
        self._taken = 0
        self._format_lines = 0  # how many lines of the format this line of the text has served
        self._name = ""  # a name whose value is still to come
        self._is_spread: dict[tuple[str, ...], bool] = {}  # for each line of the format

    @classmethod
    def over(cls, texts: Iterable[str]) -> Self:
        """Returns a cursor over lines that a problem has written itself."""
        return cls(Pasted(list(map(Line._make, enumerate(filter(None, texts), 1))), [], {}))

    def warn(self, note: Note) -> None:
        """Keeps a warning, unless it has been given for an earlier line."""
        self.warnings.setdefault((note.code, note.values.get("name")), note)

    def _split(self, text: str) -> None:
        self._words, self._names = self._long_lines.get(text, []), {}
        if self._words:
            return
        if ",0" in text:  # nobody writes the pair (1,0) as 1,000
            text = _THOUSANDS.sub(lambda m: m[0].replace(",", "") if ",0" in m[0] else m[0], text)
        for at, piece in enumerate(_NAME.split(text) if "=" in text or ":" in text else [text]):
            if at % 2:
                self._name = piece.lower()
            elif found := words(piece):
                self._names[len(self._words)], self._name = self._name, ""
                self._words += found

    def _next(self, count: int) -> list[InputWord]:
        places = range(self._taken, self._taken + count)
        self._taken += count
        return [InputWord(self._words[at], self.line, self._names.get(at, "")) for at in places]

    def _note_regrouping(self, line: int) -> None:
        if self.is_strict:
            raise InputError("lines_differ", line)
        self.is_exact = False

    def _join_thousands(self, count: int) -> None:
        """Reads commas as thousands separators if only that gives `count` values."""
        text, separate = self.lines[self._next_line - 1].text, len(self._words)
        if text in self._long_lines or not (number := _THOUSANDS.search(text)):
            return
        joined = _THOUSANDS.sub(lambda match: match[0].replace(",", ""), text)
        found = len(words(_NAME.sub("", joined)))
        if found == count and separate % count:
            self._split(joined)
        elif found < separate and (found == count or (count > 1 and not found % count)):
            meant = number[0].replace(",", "")
            raise InputError("comma_unclear", self.line, word=number[0], meant=meant)

    @property
    def untouched_line(self) -> str | None:
        """The text of the current line, if nothing of it is taken."""
        return None if self._taken else self.lines[self._next_line - 1].text

    def skip_line(self) -> None:
        self._taken = len(self._words)

    def has_more(self) -> bool:
        """Returns whether any value is left, and move on to the line that holds it."""
        while self._taken == len(self._words):
            if self._next_line == len(self.lines):
                return False
            self._split(self.lines[self._next_line].text)
            self.line = self.lines[self._next_line].number
            self._next_line += 1
            self._taken = self._format_lines = 0
        return True

    @property
    def left_on_line(self) -> int:
        """How many values of the current line are not yet taken."""
        return len(self._words) - self._taken

    def take_end_line(self, sentinel: list[str]) -> bool:
        """Takes the next words if they are those of `sentinel`, and returns whether they were."""
        ahead = [word.lower() for word in self._words[self._taken : self._taken + len(sentinel)]]
        return ahead == sentinel and bool(self.take(len(sentinel)))

    def take(
        self, count: int, names: Sequence[str] = (), may_join: bool = False
    ) -> list[InputWord]:
        """Takes the `count` values of one line of the format, which calls them `names`."""
        if not self.has_more():
            raise InputError("ends_early", self.line, wanted=" ".join(names) or count)
        if not self._taken and len(self._words) > count:
            self._join_thousands(count)
        is_spread = self.left_on_line < count
        if is_spread:
            values = self._take_spread(count, names)
        else:
            if len(self._words) > count and not may_join:
                self._note_regrouping(self.line)
            values = self._next(count)
            self._format_lines += 1
        if names and self._is_spread.setdefault(tuple(names), is_spread) != is_spread:
            self.warn(Note("uneven_lines", values[0].line))
        if values[0].name:
            by_name = {value.name: value for value in values}
            if by_name.keys() == {name.lower() for name in names} and len(by_name) == count:
                return [by_name[name.lower()] for name in names]
            self.is_exact = False
        return values

    def _take_spread(self, count: int, names: Sequence[str]) -> list[InputWord]:
        """Takes the values of one line of the format from several whole lines of the text."""
        if self._taken:
            raise self.surplus(count)
        line, found = self.line, len(self._words)
        values: list[InputWord] = []
        while len(values) < count and self.has_more():
            values += self._next(min(len(self._words), count + 1))
        if len(values) != count:
            raise _miscount(line, found, count, names)
        if not all(value.name for value in values):
            self._note_regrouping(line)
        return values

    def surplus(self, count: int = 0) -> InputError:
        """Returns the error for a line that goes on after its values, but not for `count` more."""
        if self._format_lines == 1 or not count:
            return _miscount(self.line, len(self._words), self._taken, ())
        return InputError("line_ends_early", self.line, count=self.left_on_line, want=count)

    def take_marks(self, count: int) -> str:
        """Takes one row of a grid, `count` marks long, with or without spaces between them."""
        begin, found = self._taken, 0
        while found < count and self._taken < len(self._words):
            found += len(self._words[self._taken])
            self._taken += 1
        self._format_lines += 1
        rest = sum(map(len, self._words[self._taken :])) if not begin else 0
        if found != count or rest % count:
            raise InputError("mark_count", self.line, count=found + rest, want=count)
        if begin or rest:
            self._note_regrouping(self.line)
        return "".join(self._words[begin : self._taken])

    def take_rest(self) -> list[Line]:
        """Takes all the lines, for a format that is one nested list."""
        self._next_line, self._words, self._taken = len(self.lines), [], 0
        return [Line(line.number, _NAME.sub("", line.text)) for line in self.lines]


def _miscount(line: int, found: int, want: int, names: Sequence[str]) -> InputError:
    error = InputError("value_count", line, count=found, want=want)
    error.hint = Note("line_should_be", names=" ".join(names)) if names else None
    return error
