"""A program's printout as lines of numbers and words, and a reading of some of them as a tour."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from horsepath.board import Square
from horsepath.errors import InputError
from horsepath.notation.text import plain, require_size, split_lines
from horsepath.work import Work, reserve

PrintedCell = int | None
"""A number, or None for a mark such as `.` or `#` that stands where a number could."""
TourForm = Literal["grid", "squares", "numbers", "table", "log"]
"""Visit numbers by square; squares in visiting order; the squares' own numbers in that order; a
table with a move on each line; or the squares of a search that also undoes moves."""

_ESCAPE = re.compile(r"(?:\x1b|←|\^\[)\[[0-9;?]{0,40}[A-Za-z]|\x1b\][^\x07\n]{0,200}\x07")
_TOKEN = re.compile(
    r"""(?P<number> (?: (?<![^\s(\[,|:=│]) - )? [0-9]{1,18} ) (?: \.0+ )? (?! \.?[0-9] | [OolI]\b )
    | (?P<blank> (?<![^\s|│,]) (?: [.#*_xX■□●×-] | \#\# | XX | \.\. ) (?![^\s|│,]) )
    | (?P<word> [^\W0-9_]+ | [0-9][0-9.]* | : )""",
    re.VERBOSE,
)
_BYTES_PER_LINE, _BYTES_PER_CELL = 400, 120


class PrintedLine(NamedTuple):
    """A line that is not blank. Its `words` and colons split its cells into `runs`."""

    number: int
    text: str
    runs: list[list[PrintedCell]]
    words: tuple[str, ...]

    def numbers(self) -> list[int]:
        """The numbers of the longest run, or of all runs if each is short."""
        longest = max(self.runs, key=len, default=[])
        runs = [longest] if len(longest) > 5 else self.runs
        return [cell for run in runs for cell in run if cell is not None]


class Reading(NamedTuple):
    """One interpretation of some `lines` as a tour: a `grid`, `squares`, or an `error`.

    Its `weight` is how many of the board's squares it accounts for.
    """

    form: TourForm
    lines: Sequence[PrintedLine]
    weight: int
    grid: Sequence[Sequence[PrintedCell]] = ()
    squares: Sequence[Square] = ()
    error: InputError | None = None


def without_escapes(text: str) -> str:
    """`text` without a terminal's colour and cursor codes."""
    return _ESCAPE.sub("", text)


def printed_lines(text: str) -> Work[list[PrintedLine]]:
    """The lines of `text` that hold a number, a mark or a word."""
    require_size(len(text))
    lines, size, count = [], 0, 0
    for number, raw in enumerate(split_lines(without_escapes(text)), 1):
        line = plain(raw).strip()
        runs: list[list[PrintedCell]] = [[]]
        words = []
        for token in _TOKEN.finditer(line):
            if token.lastgroup == "word":
                words.append(token[0])
                runs += [[]] if runs[-1] else []
            else:
                runs[-1].append(int(token["number"]) if token["number"] else None)
            count += 1
            if not count & 4095:
                reserve(size + count * _BYTES_PER_CELL)
                yield None
        if runs[0] or words:
            lines.append(PrintedLine(number, line, [run for run in runs if run], tuple(words)))
            size += _BYTES_PER_LINE
        if not number & 4095:
            yield None
    return lines
