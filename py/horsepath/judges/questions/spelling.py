"""Lists of squares in any notation: written by a template, and read back by the same one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.notation.squares import Convention, letters
from horsepath.notation.text import plain

TOKEN = re.compile(r"-?[0-9]+|[^\W0-9_]+")
"""A number or a word."""
FIELD = re.compile(r"\{(row|col|number|letter|LETTER)([-+]1)?\}")
_LONGEST_VALUE = 20


def filled(template: str, /, **values: object) -> str:
    """Returns `template` with these values in their braces. Any other brace is only text."""
    return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), template)


def unframed(text: str, frame: str) -> str:
    """Returns `text` without as many words and numbers as `frame` has around its `{items}`."""
    before, _, after = filled(frame, count=0, moves=0).partition("{items}")
    lead, tail = (len(TOKEN.findall(plain(side))) for side in (before, after))
    text = plain(text)
    spans = list(TOKEN.finditer(text)) if lead or tail else []
    if len(spans) < lead + tail:
        return ""
    return text[spans[lead - 1].end() if lead else 0 : spans[-tail].start() if tail else None]


class Spelling(NamedTuple):
    """The template of each `square`, or "" to write it as the input does; and what joins two."""

    square: str = ""
    link: str = " "

    @property
    def is_readable(self) -> bool:
        """Whether different squares are always written differently, so that it can be read back."""
        names = {name.lower() for name, _ in FIELD.findall(self.square)}
        is_whole = "number" in names or ("row" in names and len(names) > 1)
        has_digits = re.search("[0-9]", FIELD.sub("", self.square) + self.link)
        return (is_whole or not self.square) and not has_digits


class Speller:
    """Writes and reads the squares of one board in a spelling.

    >>> speller = Speller(Spelling("{LETTER}{row+1}", "-"), Convention(), Board.chess())
    >>> speller.name((1, 4)), speller.square_at(speller.values("Route: E2-F4"), 2)
    ('E2', (3, 5))
    """

    def __init__(self, spelling: Spelling, convention: Convention, board: Board) -> None:
        self.convention, self.size = convention, (board.rows, board.cols)
        first, second = ("{col}", "{row}") if convention.col_first else ("{row}", "{col}")
        usual = {
            "pair": f"({first},{second})",
            "letters": ("{LETTER}" if convention.capitals else "{letter}") + first,
            "number": "{number}",
        }
        self.template = spelling.square or usual[convention.style]
        self.fields = [(name, int(shift or 0)) for name, shift in FIELD.findall(self.template)]
        self.lettered_axis = int(bool(spelling.square) or not convention.col_first)
        has_no_separator = re.search(r"(row|col)([-+]1)?\}\{(row|col)", self.template)
        number = "[0-9]" if has_no_separator else "-?[0-9]+" if convention.base < 0 else "[0-9]+"
        longest = len(letters(self.size[self.lettered_axis] - 1))
        letter = rf"|(?<![A-Za-z])[A-Za-z]{{1,{longest}}}(?![A-Za-z])"
        self._value = re.compile(number + letter * ("letter}" in self.template.lower()))

    def name(self, square: Square) -> str:
        def field(found: re.Match[str]) -> str:
            name, shift = found[1], int(found[2] or 0)
            if name.lower() == "letter":
                letter = letters(square[self.lettered_axis])
                return letter.upper() if name == "LETTER" else letter
            if name == "number":
                numbered = self.convention._replace(style="number")
                return str(int(numbered.write(square, self.size)) + shift)
            return str(square[name == "col"] + self.convention.base + shift)

        return FIELD.sub(field, self.template)

    def values(self, text: str) -> list[str]:
        """Returns the numbers and letters in `text`, whatever stands between them."""
        return [value[:_LONGEST_VALUE] for value in self._value.findall(plain(text))]

    def square_at(self, values: Sequence[str], at: int) -> Square | None:
        """Returns the square that begins at `values[at]`, on the board or not, if one does."""
        written, axes = values[at : at + len(self.fields)], [0, 0]
        if len(written) < len(self.fields):
            return None
        for (name, shift), value in zip(self.fields, written, strict=True):
            if value.isalpha() != (name.lower() == "letter"):
                return None
            if value.isalpha():
                axes[self.lettered_axis] = (Convention().from_letters(value + "0") or (0, -1))[1]
            elif name == "number":
                axes[:] = self.convention.from_number(int(value) - shift, self.size)
            else:
                axes[name == "col"] = int(value) - shift - self.convention.base
        return axes[0], axes[1]
