"""What one lab program reads, and how it numbers and prints its board."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.programs.labs.printouts import Printout, printouts_in, size_note

_BLANKS = {name: name for name in ("n", "rows", "cols", "row", "col")}
_BLANKS |= {"square": "a1", "SQUARE": "A1"}


def typed(lines: Sequence[str], size: Square, start: Square) -> str:
    """Returns `lines` with their blanks filled. `start` is as it is typed, with "a" as 1.

    >>> typed(["{n}", "{square}"], (6, 6), (3, 4))
    '6\\nc4\\n'
    """
    square = f"{chr(ord('a') + start[0] - 1)}{start[1]}"
    values = {"n": size[0], "rows": size[0], "cols": size[1], "row": start[0], "col": start[1]}
    return "".join(
        line.format(**values, square=square, SQUARE=square.upper()) + "\n" for line in lines
    )


class Dialogue(NamedTuple):
    """`lines` are templates of what is typed. The start's first coordinate counts as the row."""

    lines: tuple[str, ...]
    size: Square
    """Its board, or one that it accepts if it reads a size."""
    base: int = 1
    is_transposed: bool = False
    is_mirrored: bool = False
    """These two say how its printed grid must be turned to match the start."""
    again: tuple[str, ...] | None = None
    """The lines of a second round, if it has one."""
    lists_all: bool = False
    is_closed: bool = False
    most_side: int = 8
    prompts: str = ""
    """What it prints before it has read all. A prompt may hold an example that is no tour."""
    needs_end: bool = False
    """Whether it reads to the end of its input before it answers."""
    known_starts: tuple[Square, ...] = ()
    """The starts from which it was seen to finish."""

    def reads(self, *names: str) -> bool:
        """Whether it reads any of these blanks."""
        return any(f"{{{name}}}" in line for name in names for line in self.lines)

    @property
    def reads_start(self) -> bool:
        return self.reads("row", "square", "SQUARE")

    @property
    def reads_size(self) -> bool:
        return self.reads("n", "rows")

    def with_fixed_size(self, size: Square) -> "Dialogue":
        """Returns it with a board of this size, unless it reads its size."""
        return self if self.reads_size else self._replace(size=size)

    def text_for(self, cases: Sequence[Case]) -> str:
        """Returns what is typed to ask one case, or two in turn."""
        rounds = zip((self.lines, self.again or ()), cases, strict=False)
        return "".join(
            typed(lines, (board.rows, board.cols), (row + self.base, col + self.base))
            for lines, (board, (row, col), *_) in rounds
        )

    def example(self, lines: Sequence[str]) -> str:
        """Returns what is typed for `lines`, with a start from which it was seen to finish."""
        row, col = next(iter(self.known_starts), (0, 0))
        return typed(lines, self.size, (row + self.base, col + self.base))

    def sizes(self, required: Square | None) -> list[Square]:
        """Returns the boards to test it on."""
        if not self.reads_size:
            return [self.size]
        if required:
            return [required]
        least = self.size[0]
        sizes = [(side, side) for side in range(least, max(self.most_side, least) + 1)]
        if self.reads("rows") and least < self.most_side:
            sizes += [(least, least + 1), (least + 1, least)]
        return sizes[:2] if self.lists_all else sizes

    def starts(self, size: Square, most: int) -> list[Square]:
        """Returns up to `most` squares from all over a board, with the known ones first."""
        squares = [*product(range(size[0]), range(size[1]))]
        spread = [*squares[:: max(1, len(squares) // most) | 1], squares[-1], *squares]
        starts = dict.fromkeys(each for each in (*self.known_starts, *spread) if each in squares)
        return [*starts][:most] if self.reads_start else squares[:1]

    def tours_in(self, output: str) -> list[Printout]:
        """Returns the tours that it printed, turned to match the start."""
        tours = printouts_in(output.removeprefix(self.prompts))
        return [each.turned(self.is_transposed, self.is_mirrored) for each in tours]

    def other_size_than(self, required: Square | None) -> Note | None:
        """Returns the complaint, if its board is fixed and is not the one that is `required`."""
        if required is None or self.reads_size or self.size in (required, required[::-1]):
            return None
        return size_note("lab_other_size", self.size, required)

    @property
    def summary(self) -> Note:
        """What was found, in a sentence."""
        board = Note("lab_board", rows=self.size[0], cols=self.size[1])
        board = Note("lab_any_board") if self.reads_size else board
        if not self.lines:
            return Note("lab_reads_nothing", board=board)
        text = " ↵ ".join(line.format_map(_BLANKS) for line in self.lines)
        code = "lab_reads_from" if self.reads("row") else "lab_reads"
        return Note(code, text=text, base=self.base, board=board)
