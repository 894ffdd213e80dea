"""All that happened to one table of a program, step by step."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Literal, NamedTuple, Self

from horsepath.board import Square
from horsepath.programs.tracing.sites import Site

UNBOUNDED = 10**9
"""The side of a table whose size is not known, such as a dict."""

CellValue = int | float | None
"""None is a cell that has not been set."""


class Block(NamedTuple):
    """A rectangle of cells that are given one value."""

    row: int
    col: int
    rows: int
    cols: int
    value: CellValue


class TableStep(NamedTuple):
    """What one line did to a table at once. `time` is its position in the whole log.

    The first block of a `write` is the cell that it names, and that of `new` is the whole table.
    """

    kind: Literal["new", "fill", "write"]
    site: Site
    time: int
    blocks: list[Block]
    shown: tuple[CellValue, ...] = ()
    """The values of the expressions that `site` shows, just before the write."""

    @property
    def cell(self) -> Square:
        return self.blocks[0][:2]

    @property
    def sides(self) -> Square:
        return self.blocks[0][2:4]

    @property
    def value(self) -> CellValue:
        return self.blocks[0].value


@dataclass
class Table:
    """An array, a vector, a list or a dict. One that `is_flat` has a single index."""

    name: str
    suffix: str
    """What follows its two indices: a member, or a third index."""
    steps: list[TableStep]
    sides: Square = (UNBOUNDED, UNBOUNDED)
    """Its rows and columns, when it was last made."""
    first: int = 0
    """How many of its steps belong to earlier cases."""
    is_flat: bool = False
    row_length: int = 0
    """The cells in each row of a flat table that has been `folded`. Until then it is one row."""
    is_queue: bool = False
    """Whether it stands for the squares that were queued or recursed into."""

    @property
    def title(self) -> str:
        return self.name + (f"[][]{self.suffix}" if self.suffix else "")

    @property
    def writes(self) -> list[TableStep]:
        return [step for step in self.steps if step.kind == "write"]

    def since(self, time: int) -> Self:
        """Returns it for the case that begins at that time."""
        return replace(self, first=sum(step.time < time for step in self.steps))

    def cells_written(self) -> list[Square]:
        """Returns the cells that this case writes one at a time, each once, in order."""
        steps = self.steps[self.first :] or self.steps
        return [*dict.fromkeys(step.cell for step in steps if step.kind == "write")]

    def cell_text(self, cell: Square) -> str:
        """Returns a cell as its program would write it."""
        row, col = cell
        if self.is_queue:
            return f"{row * self.row_length + col}" if self.is_flat else f"({row},{col})"
        indices = f"[{row * self.row_length + col}]" if self.is_flat else f"[{row}][{col}]"
        return self.name + indices + self.suffix

    def folded(self, length: int) -> Self:
        """Returns a flat table as rows of that `length`."""
        steps, sides = [], self.sides
        for step in self.steps:
            whole, rest = [], step.blocks
            if step.kind == "new":
                sides = -(-step.sides[1] // length), length
                whole, rest = [Block(0, 0, *sides, None)], rest[1:]
            parts = (blocks_from(block.col, block.cols, length, block.value) for block in rest)
            steps.append(step._replace(blocks=whole + [block for part in parts for block in part]))
        return replace(self, steps=steps, sides=sides, row_length=length)


def blocks_from(begin: int, cells: int, cols: int, value: CellValue) -> Iterator[Block]:
    """Yields `cells` in the order of memory: the end of a row, whole rows, the start of a row."""
    while cells:
        row, col = divmod(begin, cols)
        width = min(cells, cols - col)
        rows = cells // cols if width == cols else 1
        yield Block(row, col, rows, width, value)
        begin, cells = begin + rows * width, cells - rows * width


def with_fills(table: Table) -> Table:
    """Returns `table` with each loop that fills it as one step.

    Such a loop sweeps along rows or columns with one value, or one more for walls. A search never
    does: the squares that it writes one after another are a move apart.
    """

    def source_of(step: TableStep) -> tuple[bool, int, bool]:
        """A `memset` is a whole statement and a write is not, so on one line they stay apart."""
        return step.kind == "new", step.site.line, step.site.node.is_statement

    steps = []
    for (is_new, *_), group in groupby(table.steps, source_of):
        run = [*group]
        blocks = [block for step in run for block in step.blocks]
        adjacent = sum(abs(a.row - b.row) + abs(a.col - b.col) == 1 for a, b in pairwise(blocks))
        is_sweep = 3 <= len(run) <= 2 * adjacent and len({block.value for block in blocks}) <= 2
        if is_new:
            steps.append(run[-1])
        elif is_sweep or any(step.kind == "fill" for step in run):
            steps.append(run[0]._replace(kind="fill", blocks=blocks))
        else:
            steps += run
    return replace(table, steps=steps)
