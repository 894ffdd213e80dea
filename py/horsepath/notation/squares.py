"""The ways in which people write a square."""

import re
from typing import Literal, NamedTuple

from horsepath.board import Square

LETTERED = re.compile(r"([A-Z]{1,3}|[a-z]{1,3})([0-9]{1,18})")
"""A square such as e2. Its letters have one case, since Ng3 or Hg2 is a piece and its square."""


def letters(col: int) -> str:
    """A column's name: a to z, then aa, ab and so on."""
    name = ""
    while col >= 0:
        col, letter = divmod(col, 26)
        name, col = chr(ord("a") + letter) + name, col - 1
    return name


class Convention(NamedTuple):
    """How squares are written: as a "pair", in "letters" such as e2, or as one "number".

    `base` is what the first row is called. With `col_first`, a pair gives its column first, a
    number runs down the columns, and the letter names the row.

    >>> Convention(base=1, col_first=True).name((0, 4))
    '(5,1)'
    """

    style: Literal["pair", "letters", "number"] = "pair"
    base: int = 0
    col_first: bool = False
    capitals: bool = False
    letters_from: int = 1
    """The base of a square that is typed in letters in any other style: 0 for xiangqi (ICCS)."""
    apart: bool = False
    """Whether an input has a space between the letter and the number, as in `D 4`."""

    @property
    def lettered(self) -> "Convention":
        """The convention for a square that is typed in letters."""
        return self if self.style == "letters" else Convention("letters", self.letters_from)

    def ordered(self, pair: tuple[int, int]) -> tuple[int, int]:
        """Converts between (row, col) and this convention's order, in either direction."""
        return (pair[1], pair[0]) if self.col_first else pair

    def from_pair(self, first: int, second: int) -> Square:
        return self.ordered((first - self.base, second - self.base))

    def from_letters(self, word: str) -> Square | None:
        """The square that is written as `word`, or None if that is not a letter and a number."""
        if not (match := LETTERED.fullmatch(word)):
            return None
        col = 0
        for letter in match[1].lower():
            col = 26 * col + ord(letter) - ord("a") + 1
        return self.ordered((int(match[2]) - self.base, col - 1))

    def from_number(self, number: int, size: tuple[int, int]) -> Square:
        """The square that has this number on a board of `size`."""
        return self.ordered(divmod(number - self.base, self.ordered(size)[1]))

    def write(self, square: Square, size: tuple[int, int] = (0, 0)) -> str:
        """`square` as a judge's input has it. Only single numbers need the board's `size`."""
        first, second = self.ordered(square)
        if self.style == "number" and all(size):
            return str(first * self.ordered(size)[1] + second + self.base)
        if self.style == "letters" and second >= 0:
            name = f"{letters(second)}{' ' * self.apart}{first + self.base}"
            return name.upper() if self.capitals else name
        return f"{first + self.base} {second + self.base}"

    def name(self, square: Square, size: tuple[int, int] = (0, 0)) -> str:
        """`square` as it stands in a sentence."""
        written = (self._replace(apart=False) if self.apart else self).write(square, size)
        return f"({written.replace(' ', ',')})" if " " in written else written

    def column(self, col: int) -> str:
        """Returns the label of a column."""
        return letters(col) if self.style == "letters" else str(col + self.base)


ALGEBRAIC = Convention("letters", base=1)
ICCS = Convention("letters", base=0)
NUMBERINGS = {"0": Convention(), "1": Convention(base=1), "a1": ALGEBRAIC, "a0": ICCS}
"""The conventions that the page and the command line offer, named after their first square."""
