"""Judging a table as counts of routes: from the start to each square, or from each to the goal."""

from graphlib import CycleError, TopologicalSorter
from itertools import product

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.programs.tracing.meaning import Meaning, Write, Wrong
from horsepath.programs.tracing.placing import Placement
from horsepath.programs.tracing.setting import Setting

__all__ = ["as_counts", "placement_of_counts"]

_MOST_SQUARES = 3000
_MARGINS = range(4)
# By whether it counts from the start, and whether there is any route.
_WORDS = {
    (True, True): "right_routes",
    (True, False): "right_routes_none",
    (False, True): "right_routes_on",
    (False, False): "right_routes_on_none",
}


def placement_of_counts(cells: dict[Square, int], setting: Setting) -> Placement | None:
    """Returns the placement under which most of a table's final `cells` are right counts."""
    best, best_score = None, 0.0
    for counts, margin, is_transposed in product(_right_counts(setting), _MARGINS, (False, True)):
        placement = Placement((margin, margin), is_transposed)
        placed = {placement.square(index): value for index, value in cells.items()}
        agreeing = sum(
            value > 0 and counts.get(square) == value for square, value in placed.items()
        )
        outside = sum(value > 0 and square not in counts for square, value in placed.items())
        if (score := agreeing - 2 * outside - margin / 100 - is_transposed / 10) > best_score:
            best, best_score = placement, score
    return best


def as_counts(writes: list[Write], setting: Setting, *, is_whole: bool) -> Meaning | None:
    """Returns what `writes` mean. A count may still grow unless the log `is_whole`."""
    last = {write.square: write for write in writes if write.square in setting.board}
    actual = {square: write.value for square, write in last.items()}
    both = _right_counts(setting)
    if not (both and last):
        return None
    expected = max(
        both, key=lambda counts: sum(v > 0 and counts[s] == v for s, v in actual.items())
    )
    is_forward = expected is both[0]
    answer = setting.goal if is_forward else setting.start
    # Any number below 1 may stand for a square that no route reaches.
    wrong = [w for s, w in last.items() if w.value != expected[s] and (w.value > 0 or expected[s])]
    found = None
    if is_whole and actual.get(answer or (0, 0)) != expected.get(answer or (0, 0)):
        order = {square: at for at, square in enumerate(expected)}
        gaps = [s for s, count in expected.items() if count and s not in actual and is_forward]
        square = min([*(w.square for w in wrong), *gaps], key=order.__getitem__, default=None)
        if square:
            code = _WORDS[is_forward, expected[square] > 0]
            why = Note(code, square=square, count=expected[square])
            found = Wrong(last[square], why) if square in last else Wrong(writes[-1], why, square)
    return Meaning("counts", 0, found, actual, expected)


def _right_counts(setting: Setting) -> list[dict[Square, int]]:
    """Returns the counts from the start and those to the goal, each in an order of working out."""
    board, start, goal = setting.board, setting.start, setting.goal
    if board.area > _MOST_SQUARES or not (start and goal):
        return []
    onward = {
        square: _moves(board, square) for square in product(range(board.rows), range(board.cols))
    }
    backward: dict[Square, list[Square]] = {square: [] for square in onward}
    for square, targets in onward.items():
        for target in targets:
            backward[target].append(square)
    try:
        return [_sums(backward, start), _sums(onward, goal)]
    except CycleError:
        return []


def _moves(board: Board, square: Square) -> list[Square]:
    return board.moves(square) if board.is_free(square) else []


def _sums(sources: dict[Square, list[Square]], first: Square) -> dict[Square, int]:
    counts: dict[Square, int] = {}
    for square in TopologicalSorter(sources).static_order():
        counts[square] = 1 if square == first else sum(counts[each] for each in sources[square])
    return counts
