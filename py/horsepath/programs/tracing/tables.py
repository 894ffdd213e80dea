"""All that happened to one table of a program, step by step."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from horsepath.board import Square
from horsepath.programs.tracing.sites import Site

__all__ = ["UNBOUNDED", "Block", "Step", "Table", "Value", "blocks_from", "folded", "with_fills"]

UNBOUNDED = 10**9
"""The side of a table whose size is not known, such as a dict."""

Value = int | float | None
"""None is a cell that has not been set."""


class Block(NamedTuple):
    """A rectangle of cells that are given one value."""

    row: int
    col: int
    rows: int
    cols: int
    value: Value


class Step(NamedTuple):
    """What one line did at once. The first block of `new` is the whole table, not yet set."""

    kind: Literal["new", "fill", "write"]
    site: Site
    time: int
    """Its place in the whole log."""
    blocks: list[Block]
    shown: tuple[Value, ...] = ()
    """The values of the expressions that `site` shows, just before the write."""

    @property
    def cell(self) -> Square:
        """The cell that a write names."""
        return self.blocks[0][:2]

    @property
    def value(self) -> Value:
        """What a write puts there."""
        return self.blocks[0].value


@dataclass
class Table:
    """An array, a vector, a list or a dict. One with a single index is one row, until `folded`."""

    name: str
    suffix: str
    """What follows its two indices: a member, or a third index."""
    steps: list[Step]
    is_flat: bool = False
    row_length: int = 0
    """The cells in each row of a flat table that has been folded."""
    is_queue: bool = False
    """Whether it stands for the squares that were queued or recursed into."""

    @property
    def title(self) -> str:
        """The table as its program would write it."""
        return self.name + (f"[][]{self.suffix}" if self.suffix else "")

    @property
    def sides(self) -> Square:
        """Its rows and columns, when it was last made."""
        made = (step.blocks[0][2:4] for step in reversed(self.steps) if step.kind == "new")
        return next(made, (UNBOUNDED, UNBOUNDED))

    @property
    def writes(self) -> list[Step]:
        """The steps that write one cell."""
        return [step for step in self.steps if step.kind == "write"]

    def steps_before(self, time: int) -> int:
        """Returns how many of its steps were logged before that time."""
        return sum(step.time < time for step in self.steps)

    def written(self, index: Square) -> str:
        """Returns a cell as its program would write it."""
        row, col = index
        if self.is_queue:
            return f"{row * self.row_length + col}" if self.is_flat else f"({row},{col})"
        indices = f"[{row * self.row_length + col}]" if self.is_flat else f"[{row}][{col}]"
        return self.name + indices + self.suffix


def blocks_from(begin: int, cells: int, cols: int, value: Value) -> Iterator[Block]:
    """Yields `cells` in the order of memory: the end of a row, whole rows, the start of a row."""
    while cells:
        row, col = divmod(begin, cols)
        width = min(cells, cols - col)
        rows = cells // cols if width == cols else 1
        yield Block(row, col, rows, width, value)
        begin, cells = begin + rows * width, cells - rows * width


def folded(table: Table, length: int) -> Table:
    """Returns a flat table as rows of that `length`."""

    def fold(step: Step) -> Step:
        first, rest = [], step.blocks
        if step.kind == "new":
            whole, *rest = step.blocks
            first = [whole._replace(rows=-(-whole.cols // length), cols=length)]
        parts = (blocks_from(block.col, block.cols, length, block.value) for block in rest)
        return step._replace(blocks=first + [block for part in parts for block in part])

    return replace(table, steps=list(map(fold, table.steps)), row_length=length)


def _source_of(step: Step) -> tuple[bool, int, bool]:
    """A `memset` and a write are different steps, even on one line."""
    return step.kind == "new", step.site.line, step.site.node.is_statement


def with_fills(table: Table) -> Table:
    """Returns `table` with each loop that fills it as one step.

    Such a loop sweeps along rows or columns with one value, or one more for walls. A search never
    does: the squares that it writes one after another are a move apart.
    """
    steps = []
    for (is_new, *_), group in groupby(table.steps, _source_of):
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
