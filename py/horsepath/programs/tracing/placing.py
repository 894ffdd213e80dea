"""Which square an index stands for.

Programs count from 0 or from 1, keep a margin, put the column first, number ranks from the top,
or lay the rows end to end. Each way is tried, and the one that fits the writes best is taken. The
first write counts for most, since a program that leaves the board must be seen to leave it.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from horsepath.board import Square
from horsepath.programs.tracing.setting import Setting
from horsepath.programs.tracing.tables import Step, Table, folded
from horsepath.work import Work

__all__ = ["Placed", "Placement", "placed", "written_indices"]

_SAMPLE, _OPENING = 300, 20  # writes
_MARGINS = range(4)
_LEAST_ON_BOARD, _LEAST_LEAPING = 0.6, 0.7
_VAST = 10**4  # a side beyond which a program keeps only a part of the board
_LONGEST_ROW = 1100


class Placement(NamedTuple):
    """An index is exchanged, then shifted, and then counted back from `mirror`, if that is set."""

    shift: Square = (0, 0)
    is_transposed: bool = False
    mirror: int | None = None

    def square(self, index: Square) -> Square:
        """Returns the square of `index`, which need not be on the board."""
        row, col = index[::-1] if self.is_transposed else index
        row -= self.shift[0]
        return row if self.mirror is None else self.mirror - row, col - self.shift[1]

    def index_of(self, square: Square) -> Square:
        """Returns the index that stands for `square`."""
        row = (square[0] if self.mirror is None else self.mirror - square[0]) + self.shift[0]
        col = square[1] + self.shift[1]
        return (col, row) if self.is_transposed else (row, col)


class Placed(NamedTuple):
    """A table on the board. It `is_anchored` if the start or another landmark confirms it."""

    table: Table
    placement: Placement
    is_anchored: bool = False
    fit: float = 0


def written_indices(steps: Sequence[Step]) -> list[Square]:
    """Returns the cells that are written one at a time, each once, in order."""
    return list(dict.fromkeys(step.cell for step in steps if step.kind == "write"))


def placed(
    table: Table, first: int, setting: Setting, usual: Placement | None
) -> Work[Placed | None]:
    """Returns the best place for `table`, by its steps from `first` on; None if it is no board.

    `usual` is how another table of the same program lies.
    """
    if table.is_flat:
        length = yield from _row_length(written_indices(table.steps[first:]), setting)
        if not length:
            return None
        table = folded(table, length)
    indices = written_indices(table.steps[first:] or table.steps)
    last = next((step.cell for step in reversed(table.steps) if step.kind == "write"), None)
    (rows, cols), board = table.sides, setting.board
    if min(rows, cols) < min(3, board.rows - 1, board.cols - 1):
        return None
    is_told = usual is not None and len(indices) < 3  # so few writes can fit anywhere
    has_room = min(rows, cols) > min(board.rows, board.cols)
    usual = usual or Placement((setting.base * has_room,) * 2)
    sample = indices[:: len(indices) // _SAMPLE + 1]
    best, best_share = Placed(table, usual, fit=-1), 0.0
    others = () if is_told else _placements(indices, last, setting)
    for placement in dict.fromkeys([usual, *others]):
        opening = [placement.square(index) for index in indices[:_SAMPLE]]
        anchor = _anchor(opening, placement.square(last), setting) if indices and last else 0
        inside = sum(placement.square(index) in board for index in sample)
        share = inside / len(sample) if sample else 1
        oddities = placement.is_transposed, placement.mirror, len(set(placement.shift)) > 1
        # Landmarks outweigh staying on the board, and the rest only breaks ties.
        fit = 2 * anchor + share + 0.002 * (placement == usual) - 0.001 * sum(map(bool, oddities))
        is_plain = not any(oddities[1:]) and placement.shift[0] in _MARGINS
        if fit > best.fit and (anchor or is_plain or placement == usual):
            best, best_share = Placed(table, placement, anchor >= 1, fit), share
        yield None
    leaps = _leaping(list(map(best.placement.square, indices[:_OPENING])), setting) > _LEAST_LEAPING
    could_hold = not table.is_queue and min(rows, cols) >= min(board.rows, board.cols) - 1
    is_board = (best.is_anchored and leaps) or (could_hold and best_share >= _LEAST_ON_BOARD)
    return best if is_board else None


def _placements(
    indices: list[Square], last: Square | None, setting: Setting
) -> Iterator[Placement]:
    board = setting.board
    mirrors = (None, board.rows - 1) if setting.is_lettered else (None,)
    landmarks = [*indices[:1], *([last] if last and setting.subject == "count" else [])]
    for is_transposed, mirror in product((False, True), mirrors):
        shifts = [(margin, margin) for margin in _MARGINS]
        shifts += [(0, 1), (1, 0)] if setting.is_lettered else []
        unshifted = Placement((0, 0), is_transposed)
        for end, index in product(setting.ends, landmarks if mirror is None else ()):
            row, col = unshifted.square(index)
            down, across = row - end[0], col - end[1]
            if down == across > 0 or board.rows > _VAST:
                shifts.append((down, across))
        yield from (Placement(shift, is_transposed, mirror) for shift in shifts)


def _anchor(squares: list[Square], last: Square, setting: Setting) -> float:
    """Returns how well the first and the last of the written `squares` fit the landmarks."""
    board, first = setting.board, squares[0]
    blocked = board.holes | board.pieces
    if len(blocked) > 1 and blocked == {*islice((s for s in squares if s in board), len(blocked))}:
        return 1.5
    if setting.subject == "count":  # a table is swept, or filled by a recursion from either end
        return (last in setting.ends and last != first) + 0.6 * (first in setting.ends)
    free = [square for square in squares if square not in blocked] or squares
    for end, weight in zip(setting.ends, (1.1, 1), strict=False):
        if end in (first, free[0]):
            return weight + 0.1 * (set(free[:2]) == set(setting.ends))
        if len(free) > 1 and all(setting.is_step(end, square) for square in free[:2]):
            return weight  # a search that does not mark where it begins
    if setting.subject == "tour" and setting.start:
        row, col = setting.start
        if first in ((row - 1, col - 1), (row + 1, col + 1)):
            return 1.05  # a class exercise may read its start from 0 or from 1
    return 0.05 * any(setting.is_step(end, free[0]) for end in setting.ends)


def _leaping(squares: list[Square], setting: Setting) -> float:
    """Returns the share of `squares` that are an end, or a move from an end or an earlier one."""
    ends = setting.ends
    reached = sum(
        square in ends
        or any(setting.are_linked(earlier, square) for earlier in ends + squares[:at])
        for at, square in enumerate(squares)
    )
    return reached / max(1, len(squares))


def _row_length(indices: list[Square], setting: Setting) -> Work[int | None]:
    """Returns the row length, if any, with which a flat table's writes are the piece's moves."""
    numbers, board = [col for _, col in indices[:_OPENING]], setting.board
    if len(numbers) < 3 or numbers == list(range(numbers[0], numbers[0] + len(numbers))):  # a queue
        return None
    best, best_share = None, _LEAST_LEAPING
    for length in dict.fromkeys(
        [board.cols, board.rows, *range(min(board.rows, board.cols), _LONGEST_ROW)]
    ):
        cells = [divmod(number, length) for number in numbers]
        for placement in _placements(cells, None, setting):
            if _leaping(list(map(placement.square, cells[:2])), setting) == 1:
                share = _leaping(list(map(placement.square, cells)), setting)
                if share > best_share:
                    best, best_share = length, share
        if best_share == 1:
            break
        yield None
    return best
