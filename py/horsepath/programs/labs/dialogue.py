"""How one lab program wants to be spoken to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.programs.labs.printouts import Printout, printouts_in

__all__ = ["Dialogue", "typed"]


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
    """What is typed is one of `lines` at a time. Rows and columns are in the order of the start."""

    lines: tuple[str, ...]
    size: Square
    """Its board, or one that it accepts if it reads a size."""
    base: int = 1
    is_transposed: bool = False
    is_mirrored: bool = False
    """With these two, the grid that it prints is turned into the order of the start."""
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
    """Those from which it was seen to finish."""

    def reads(self, *names: str) -> bool:
        """Whether it reads any of these blanks."""
        return any(f"{{{name}}}" in line for name in names for line in self.lines)

    @property
    def reads_start(self) -> bool:
        """Whether the start is typed."""
        return self.reads("row", "square", "SQUARE")

    def text_for(self, cases: Sequence[Case]) -> str:
        """Returns what is typed to ask one case, or two in turn."""
        rounds = zip((self.lines, self.again or ()), cases, strict=False)
        return "".join(
            typed(
                lines,
                (case.board.rows, case.board.cols),
                (case.start[0] + self.base, case.start[1] + self.base),
            )
            for lines, case in rounds
        )

    def tours_in(self, output: str) -> list[Printout]:
        """Returns the tours that it printed, in the order of the start."""
        tours = printouts_in(output.removeprefix(self.prompts))
        return [each.turned(self.is_transposed, self.is_mirrored) for each in tours]

    def other_size_than(self, required: Square | None) -> Note | None:
        """Returns the complaint, if its board is fixed and is not the one that is `required`."""
        if required is None or self.reads("n", "rows") or self.size in (required, required[::-1]):
            return None
        (rows, cols), (want_rows, want_cols) = self.size, required
        return Note(
            "lab_other_size", rows=rows, cols=cols, want_rows=want_rows, want_cols=want_cols
        )

    @property
    def summary(self) -> Note:
        """What was found, in a sentence."""
        rows, cols = self.size
        board = (
            Note("lab_any_board")
            if self.reads("n", "rows")
            else Note("lab_board", rows=rows, cols=cols)
        )
        words = {
            "n": "n",
            "rows": "rows",
            "cols": "cols",
            "row": "row",
            "col": "col",
            "square": "a1",
            "SQUARE": "A1",
        }
        text = " ↵ ".join(line.format(**words) for line in self.lines)
        if not self.lines:
            return Note("lab_reads_nothing", board=board)
        return Note(
            "lab_reads_from" if self.reads("row") else "lab_reads",
            text=text,
            base=self.base,
            board=board,
        )
