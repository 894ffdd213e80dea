"""The grids of visit numbers that a printout holds, framed and labelled or not."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from horsepath.board import Board
from horsepath.errors import InputError
from horsepath.notation.printed.lines import PrintedCell, PrintedLine, Reading
from horsepath.notation.text import integer, words


class _GridRow(NamedTuple):
    line: PrintedLine
    cells: list[PrintedCell]


def is_consecutive(cells: Sequence[PrintedCell]) -> bool:
    """Whether `cells` count up or down by one, as labels and step numbers do."""
    if len(cells) < 2 or cells[0] is None or cells[1] is None or abs(cells[1] - cells[0]) != 1:
        return False
    step = cells[1] - cells[0]
    return all(a is not None and b == a + step for a, b in pairwise(cells))


def weight_of(grid: Sequence[Sequence[PrintedCell]], board: Board) -> int:
    """How many different visit numbers `grid` holds."""
    return sum(cell is not None and 0 <= cell <= board.area for cell in set(chain(*grid)))


def _rows(lines: Sequence[PrintedLine], with_marks: bool) -> list[_GridRow]:
    """The longest run of each line. Marks such as `*` may be cells, or else part of a frame."""
    rows = []
    for line in lines:
        runs: list[list[PrintedCell]]
        runs = line.runs if with_marks else [[c for c in r if c is not None] for r in line.runs]
        cells = max(runs, key=len, default=[])
        if cells or line.words:
            rows.append(_GridRow(line, cells))
    return rows


def _without_labels(rows: Sequence[_GridRow], cols: int) -> list[_GridRow]:
    """`rows` without a column at either side that only numbers them."""
    for side, rest in (0, slice(1, None)), (-1, slice(-1)):
        is_wide = 2 * sum(len(row.cells) > cols for row in rows) > len(rows)
        labels = [row.cells[side] if row.cells else None for row in rows]
        if is_wide and is_consecutive(labels):
            rows = [row._replace(cells=row.cells[rest]) for row in rows]
    return list(rows)


def _trimmed(rows: Sequence[_GridRow], cols: int) -> list[_GridRow]:
    """`rows` without labels, a prompt that shares the first line, or a footer on the last."""
    rows = _without_labels(rows, cols)
    for at, kept in (0, slice(-cols, None)), (-1, slice(cols)):
        if rows[at].line.words and not all(row.line.words for row in rows):
            rows[at] = rows[at]._replace(cells=rows[at].cells[kept])
    return rows


def _blocks(rows: Sequence[_GridRow], shortest: int) -> Iterator[list[_GridRow]]:
    """The stretches of rows that are long enough, without the lines that number their columns."""
    for is_long, group in groupby(rows, lambda row: len(row.cells) >= shortest):
        if is_long:
            block = list(group)
            inner = [row for row in block if not (is_consecutive(row.cells) and len(row.cells) > 2)]
            yield inner if 2 * len(inner) > len(block) else block


def grid_readings(lines: Sequence[PrintedLine], board: Board) -> Iterator[Reading]:
    """Each grid of the board's own shape. Its rows are in the order in which they were printed."""
    has_marks = any(None in run for line in lines for run in line.runs)
    for with_marks in (False, True)[: 1 + has_marks]:
        for block in _blocks(_rows(lines, with_marks), board.cols):
            # Grids may follow one another without a gap, and a stray row may stand at either end.
            for offset in sorted({0, len(block) % board.rows}):
                for top in range(offset, len(block) - board.rows + 1, board.rows):
                    rows = _trimmed(block[top : top + board.rows], board.cols)
                    if all(len(row.cells) == board.cols for row in rows):
                        grid = [row.cells for row in rows]
                        weight = weight_of(grid, board) + 1
                        yield Reading("grid", [row.line for row in rows], weight, grid)


def misshapen_grid(lines: Sequence[PrintedLine], board: Board) -> Reading | None:
    """The largest thing that looks like a grid, if its shape is not the board's."""
    rows = _rows(lines, with_marks=board.free_area < board.area)
    block = max(_blocks(rows, min(3, board.cols)), key=_size, default=[])
    # A list of squares keeps within the board's coordinates; visit numbers soon pass them.
    highest = max((cell or 0 for row in block for cell in row.cells), default=0)
    if highest <= max(board.rows, board.cols) + 1:
        return None
    block = _trimmed(_with_short_rows(block, rows, board.rows), board.cols)
    error = _shape_error(block, board)
    weight = weight_of([row.cells for row in block], board)
    weight += 1 if 2 * weight >= _size(block) else -1  # many repeats suggest numbered steps
    return Reading("grid", [row.line for row in block], weight, error=error) if error else None


def _size(block: Sequence[_GridRow]) -> int:
    return sum(len(row.cells) for row in block)


def _with_short_rows(block: list[_GridRow], rows: list[_GridRow], height: int) -> list[_GridRow]:
    """`block` extended to `height` by adjacent rows, however short, that have only new numbers."""
    seen = {cell for row in block for cell in row.cells} | {0}
    begin, end = rows.index(block[0]), rows.index(block[-1]) + 1

    def belongs(at: int) -> bool:
        if end - begin >= height or not 0 <= at < len(rows):
            return False
        line, cells = rows[at]
        return bool(cells) and seen.isdisjoint(cells) and len("".join(line.words)) < 2

    while belongs(end):
        end += 1
    while belongs(begin - 1):
        begin -= 1
    return rows[begin:end] if end - begin == height else block


def _shape_error(block: Sequence[_GridRow], board: Board) -> InputError | None:
    if len(block) == 1 and board.rows > 1:
        number, count = block[0].line.number, len(block[0].cells)
        wrong = InputError("number_count", number, count=count, want=board.area)
        return None if count == board.area else wrong
    widths = Counter(len(row.cells) for row in block)
    want = board.cols if board.cols in widths else widths.most_common(1)[0][0]
    for line, cells in block:
        if len(cells) != want:
            values = words(line.text)
            try:
                for word in values if len(values) == want else ():
                    integer(word, line.number)
            except InputError as typo:
                return typo
            return InputError("row_length", line.number, count=len(cells), want=want)
    if want == board.cols and not len(block) % board.rows:
        return None
    shape = {"rows": len(block), "cols": want, "want_rows": board.rows, "want_cols": board.cols}
    return InputError("grid_size", block[0].line.number, **shape)
