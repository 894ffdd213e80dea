"""Which square an index of a table, or an item of a queue, stands for.

Programs count from 0 or from 1, keep a margin, put the column first, number ranks from the top,
or lay the rows end to end. Each way is tried, and the one that fits the writes best is taken. The
first write counts for most, since a program that leaves the board must be seen to leave it.
"""

from collections.abc import Iterator
from itertools import islice, pairwise, product
from typing import NamedTuple

from horsepath.board import Square
from horsepath.programs.tracing.log import Trace, Visit
from horsepath.programs.tracing.meaning import Meaning, right_counts
from horsepath.programs.tracing.setting import Setting
from horsepath.programs.tracing.tables import Block, Table, TableStep
from horsepath.work import Work

_SAMPLE, _OPENING = 300, 20  # writes
_MARGINS = range(4)
_LEAST_ON_BOARD, _LEAST_MOVES = 0.6, 0.7  # shares of the writes
_HUGE_SIDE = 10**4  # a side beyond which a program keeps only a part of the board
_LONGEST_ROW = 1100
_MOST_FIELDS = 4  # of an item of a queue


class Placement(NamedTuple):
    """An index is transposed, then shifted, and then its row is counted back from `mirror`."""

    shift: Square = (0, 0)
    is_transposed: bool = False
    mirror: int | None = None

    def square(self, index: Square) -> Square:
        """Returns the square of `index`, which need not be on the board."""
        row, col = index[::-1] if self.is_transposed else index
        row -= self.shift[0]
        return row if self.mirror is None else self.mirror - row, col - self.shift[1]


class Placed(NamedTuple):
    """A table on the board. It `is_anchored` if the start, the goal or the holes confirm that."""

    table: Table
    placement: Placement = Placement()
    is_anchored: bool = False
    fit: float = 0
    meaning: Meaning | None = None

    def cell_text(self, square: Square) -> str:
        """Returns the cell for `square`, as the program would write it."""
        row, col = square
        (down, across), is_transposed, mirror = self.placement
        cell = (row if mirror is None else mirror - row) + down, col + across
        return self.table.cell_text(cell[::-1] if is_transposed else cell)


def placed(table: Table, setting: Setting, usual: Placement | None = None) -> Work[Placed | None]:
    """Returns the placement that fits `table` best, or None if it is no board.

    `usual` is the placement of another table of the same program.
    """
    if table.is_flat:
        if not (length := (yield from _row_length(table.cells_written(), setting))):
            return None
        table = table.folded(length)
    board = setting.board
    side, board_side = min(table.sides), min(board.rows, board.cols)
    if side < min(3, board_side - 1):
        return None
    indices = table.cells_written()
    last = table.writes[-1].cell if indices else (0, 0)
    is_too_few = usual is not None and len(indices) < 3  # so few writes can fit anywhere
    others = () if is_too_few else _placements(indices, last, setting)
    usual = usual or Placement((setting.base * (side > board_side),) * 2)
    sample = indices[:: len(indices) // _SAMPLE + 1]
    best, best_share = Placed(table, usual, fit=-1), 0.0
    for placement in dict.fromkeys([usual, *others]):
        opening = [*map(placement.square, indices[:_SAMPLE])]
        anchor = _anchor(opening, placement.square(last), setting) if indices else 0
        inside = sum(placement.square(index) in board for index in sample)
        share = inside / len(sample) if sample else 1
        oddities = placement.is_transposed, placement.mirror, len(set(placement.shift)) > 1
        # Anchors outweigh staying on the board, and the rest only breaks ties.
        fit = 2 * anchor + share + 0.002 * (placement == usual) - 0.001 * sum(map(bool, oddities))
        is_plain = not any(oddities[1:]) and placement.shift[0] in _MARGINS
        if fit > best.fit and (anchor or is_plain or placement == usual):
            best, best_share = Placed(table, placement, anchor >= 1, fit), share
        yield None
    moves = _share_of_moves(indices[:_OPENING], best.placement, setting)
    could_hold = not table.is_queue and side >= board_side - 1 and best_share >= _LEAST_ON_BOARD
    return best if could_hold or (best.is_anchored and moves > _LEAST_MOVES) else None


def place_counts(cells: dict[Square, int], setting: Setting) -> Placement | None:
    """Returns the placement under which most of a table's final `cells` are right counts."""
    best, best_score = None, 0.0
    for counts, margin, is_transposed in product(right_counts(setting), _MARGINS, (False, True)):
        placement = Placement((margin, margin), is_transposed)
        values = {placement.square(index): value for index, value in cells.items() if value > 0}
        agreeing, outside = len(values.items() & counts.items()), len(values.keys() - counts.keys())
        if (score := agreeing - 2 * outside - margin / 100 - is_transposed / 10) > best_score:
            best, best_score = placement, score
    return best


def _placements(cells: list[Square], last: Square | None, setting: Setting) -> Iterator[Placement]:
    board = setting.board
    mirrors = (None, board.rows - 1) if setting.is_lettered else (None,)
    anchors = [cells[0], last] if cells and last and setting.asks == "count" else cells[:1]
    for is_transposed, mirror in product((False, True), mirrors):
        shifts = [(margin, margin) for margin in _MARGINS]
        shifts += [(0, 1), (1, 0)] if setting.is_lettered else []
        for end, index in product(setting.ends, anchors if mirror is None else ()):
            row, col = index[::-1] if is_transposed else index
            down, across = row - end[0], col - end[1]
            if down == across > 0 or board.rows > _HUGE_SIDE:
                shifts.append((down, across))
        yield from (Placement(shift, is_transposed, mirror) for shift in shifts)


def _anchor(squares: list[Square], last: Square, setting: Setting) -> float:
    """Returns 1 or more if the first `squares` written, or the `last`, are the holes or an end."""
    board, first, ends = setting.board, squares[0], setting.ends
    blocked = board.holes | board.pieces
    if len(blocked) > 1 and blocked == {*islice((s for s in squares if s in board), len(blocked))}:
        return 1.5
    if setting.asks == "count":  # a table is swept, or filled by a recursion from either end
        return (last in ends and last != first) + 0.6 * (first in ends)
    free = [square for square in squares if square not in blocked] or squares
    for end, weight in zip(ends, (1.1, 1), strict=False):
        if end in (first, free[0]):
            return weight + 0.1 * (set(free[:2]) == set(ends))
        if len(free) > 1 and all(setting.is_step(end, square) for square in free[:2]):
            return weight  # a search that does not mark where it begins
    if setting.asks == "tour" and setting.start:
        row, col = setting.start
        if first in ((row - 1, col - 1), (row + 1, col + 1)):
            return 1.05  # a class exercise may read its start from 0 or from 1
    return 0.05 * any(setting.is_step(end, free[0]) for end in ends)


def _share_of_moves(indices: list[Square], placement: Placement, setting: Setting) -> float:
    """Returns the share of `indices` that are an end, or a move from an end or an earlier one.

    A move in either direction counts, since a recursion may go backwards.
    """
    ends, reached = setting.ends, 0
    earlier = [*ends]
    for square in map(placement.square, indices):
        moves = (setting.is_step(e, square) or setting.is_step(square, e) for e in earlier)
        reached += square in ends or any(moves)
        earlier.append(square)
    return reached / max(1, len(indices))


def _row_length(indices: list[Square], setting: Setting) -> Work[int | None]:
    """Returns the row length, if any, with which a flat table's writes are the piece's moves."""
    numbers, board = [col for _, col in indices[:_OPENING]], setting.board
    if len(numbers) < 3 or all(b == a + 1 for a, b in pairwise(numbers)):  # a queue
        return None
    best, best_share = None, _LEAST_MOVES
    # All lengths above the largest number give the same cells, so one of them is enough.
    longest = _LONGEST_ROW if min(numbers) < 0 else min(_LONGEST_ROW, max(numbers) + 2)
    others = range(min(board.rows, board.cols), longest)
    for length in dict.fromkeys([board.cols, board.rows, *others]):
        cells = [divmod(number, length) for number in numbers]
        for placement in _placements(cells, None, setting):
            if _share_of_moves(cells[:2], placement, setting) == 1:
                share = _share_of_moves(cells, placement, setting)
                if share > best_share:
                    best, best_share = length, share
        if best_share == 1:
            break
        yield None
    return best


class TracedQueue(NamedTuple):
    """All that was put into one queue, or passed to one recursive function."""

    name: str
    visits: list[Visit]
    is_recursion: bool

    @property
    def varying(self) -> list[int]:
        """The positions among a visit's values that hold whole numbers, and not always the same."""
        columns = enumerate(zip(*(visit.values for visit in self.visits[:_SAMPLE]), strict=False))
        return [at for at, each in columns if len({*each}) > 1 and {*map(type, each)} == {int}]

    def placed(self, setting: Setting) -> Work[Placed | None]:
        """Returns the queue as a table. A cell's value is the one queued with the square, or 0."""
        best, firsts = None, self.visits[0].values
        varying = self.varying if len(self.visits) > 1 else [*range(len(firsts))]
        for axes in [*pairwise(varying), *((at,) for at in varying)]:
            if best and len(axes) == 1:
                break
            counters = [at for at in varying if at not in axes and firsts[at] in (0, 1)]
            table = Table(self.name, "", [], is_flat=len(axes) == 1, is_queue=True)
            for site, time, values in (v for v in self.visits if len(v.values) > varying[-1]):
                row, col = 0 if table.is_flat else values[axes[0]], values[axes[-1]]
                if isinstance(row, int) and isinstance(col, int):
                    block = Block(row, col, 1, 1, values[counters[0]] if counters else 0)
                    table.steps.append(TableStep("write", site, time, [block]))
            found = yield from placed(table, setting)
            if found and (not best or found.fit > best.fit):
                best = found
        return best


def queues_in(trace: Trace, since: int = 0) -> list[TracedQueue]:
    """Returns the queues from that time on, the longest first.

    A square may be queued in pieces, as in `qx.push(x); qy.push(y)` or `q[tail].x = x; ...`.
    """
    recursive = {call.called_name() for call in trace.tree.recursive_calls}
    pieces = [(visit.site.name, visit) for visit in trace.visits]
    pieces += [piece for table in trace.tables for piece in _appended(table)]
    queues: dict[str, list[Visit]] = {}
    names: list[str] = []  # of the pieces that make up the last visit
    for name, piece in sorted(pieces, key=lambda each: each[1].time):
        if piece.time < since:
            continue
        is_piece = len(piece.values) == 1 and name not in recursive
        if is_piece and names and name not in names and len(names) < _MOST_FIELDS:
            whole = queues[names[0]][-1]
            queues[names[0]][-1] = whole._replace(values=whole.values + piece.values)
            names.append(name)
        else:
            queues.setdefault(name, []).append(piece)
            names = [name] if is_piece else []
    found = (
        TracedQueue(each[0].site.name, each, name in recursive) for name, each in queues.items()
    )
    return sorted(found, key=lambda queue: -len(queue.visits))


def _appended(table: Table) -> Iterator[tuple[str, Visit]]:
    """Yields the writes to an array that is used as a queue: each is one place after the last."""
    if not table.is_flat and table.sides[1] > _MOST_FIELDS:
        return
    writes = table.writes
    places = [step.cell[table.is_flat] for step in writes[:_SAMPLE]]
    gaps = [b - a for a, b in pairwise(places) if a != b]
    is_copied = all(step.site.node.parts[-1].kind != "number_literal" for step in writes[2:_SAMPLE])
    if gaps and gaps.count(1) >= 0.8 * len(gaps) and is_copied:
        for step in writes:
            field = table.title + ("" if table.is_flat else str(step.cell[1]))
            yield field, Visit(step.site, step.time, (step.value,))
