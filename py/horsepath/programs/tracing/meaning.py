"""Judging a table's writes as distances, counts of routes or a tour, to find the first wrong one.

A run `is_whole` if it ended and all of it was logged. If not, a value may still be corrected.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise, product, takewhile
from typing import Literal, NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.programs.tracing.setting import Setting
from horsepath.routes.formula import ruler
from horsepath.routes.shortest import distance_map_work
from horsepath.work import Work, time_to_yield

_SAMPLE, _LEAST_MOVES = 200, 0.6  # writes, and the share of them that must be the piece's moves
_MOST_MAPPED, _MOST_LISTED, _MOST_COUNTED = 2_000_000, 10_000, 3000  # squares


class Write(NamedTuple):
    """Step number `at` of a table gives `square` a whole number."""

    at: int
    square: Square
    value: int


class Wrong(NamedTuple):
    """A write that cannot be right, and why. If a square is `missing`, a write near that one."""

    write: Write
    why: Note
    missing: Square | None = None


class Meaning(NamedTuple):
    """What a table holds. `base` is its value on the square that the search begins on."""

    holds: Literal["distances", "tour", "counts"]
    base: int
    wrong: Wrong | None
    actual: Mapping[Square, int]
    expected: Mapping[Square, int]
    """Empty for a tour, since many are right."""


def _are_mostly_moves(is_move: Sequence[bool]) -> bool:
    """Not all writes need be moves, so that a wrong move or two do not hide what a table holds."""
    sample = is_move[:_SAMPLE]
    return bool(sample) and sum(sample) >= _LEAST_MOVES * len(sample)


def _illegal(source: Square, write: Write, board: Board) -> Wrong | None:
    """Returns what is wrong, if the rules forbid the move from `source` to the square written."""
    if source not in board:
        return None
    if write.square not in board:
        return Wrong(write, Note("wrong_off_board", square=source))
    objection = board.objection(source, write.square)
    return Wrong(write, objection) if objection else None


def as_distances(
    writes: list[Write], setting: Setting, is_answer: bool, is_whole: bool
) -> Work[Meaning | None]:
    """Judges distances from the start, the goal or both. Returns None if these are no distances.

    Right programs write much that looks wrong: distances that are lowered later, or left too large
    where they do not matter; 1 added to everything; any mark for "not yet". So each square is
    judged by its last value. A table that `is_answer` is printed, and so holds distances however
    wrong they are.
    """
    board, start, goal = setting.board, setting.start, setting.goal
    sources, base = _sources(writes, setting)
    if not sources:
        return None
    last = {write.square: write for write in writes}
    as_printed = [last[s].value == value for s, value in setting.printed.items() if s in last]
    if is_answer and as_printed and all(as_printed):
        base = 0
    reached = [write for write in writes if write.value >= 0 and write.square not in sources]
    parents = yield from _parents(reached, sources, base, board)
    if not (is_answer or _are_mostly_moves([write in parents for write in reached])):
        return None
    squares = {*(board.free_squares() if board.area <= _MOST_LISTED else ())}
    squares.update(square for square in last if square in board)
    rights: dict[Square, list[int]] = {square: [] for square in squares}
    for source in sources:
        if not (distance_to := (yield from _distances_from(source, board))):
            return None
        for square, values in rights.items():
            if (distance := distance_to(square)) is not None:
                values.append(base + distance)
            if time_to_yield():
                yield None
    actual = {square: w.value for square, w in last.items() if square in board and w.value >= 0}
    expected = {square: min(values) for square, values in rights.items() if values}
    meaning = Meaning("distances", base, None, actual, expected)
    if goal in actual and sources == [start] and actual[goal] in rights[goal]:
        return meaning
    # A square that is printed rightly is no suspect: another line may have corrected its cell.
    suspects = {s for s in squares if setting.printed.get(s) != expected.get(s, base - 1) - base}
    wrong = [last[s] for s in actual if s in suspects and actual[s] not in rights[s]]
    if goal and goal != start:
        wrong = [w for w in wrong if w.square not in sources or w.at == writes[0].at]
    is_one_pass = all(a.value <= b.value for a, b in pairwise(reached))
    if not (is_whole and (is_one_pass or is_answer or not goal)):
        wrong = [w for w in wrong if all(w.value < right for right in rights[w.square])]
    missing = [s for s in expected if s in suspects and s not in actual and s not in sources]
    if goal:  # a search may stop a layer or two before its end
        far = expected.get(goal if sources == [start] else start or (0, 0), 0)
        missing = [square for square in missing if expected[square] < far - 1 and len(sources) == 1]
    first = min(wrong, default=None)
    if missing and is_whole:
        value, gap = min((expected[square], square) for square in missing)
        if not first or value < min(first.value, expected.get(first.square, 0)):
            near = next((each for each in reached if each.value >= value), (reached or writes)[-1])
            return meaning._replace(wrong=Wrong(near, _should_be(gap, value, base), gap))
    if not first:
        return meaning
    found = Wrong(first, _should_be(first.square, expected.get(first.square), base))
    while parent := parents.get(first):  # the earliest illegal move on the way there is the cause
        found, first = _illegal(parent.square, first, board) or found, parent
    return meaning._replace(wrong=found)


def _should_be(square: Square, value: int | None, base: int) -> Note:
    if value is None:
        return Note("right_unreachable", square=square)
    code = "right_distance_from" if base else "right_distance"
    code = "right_start" if value == base else code
    return Note(code, square=square, moves=value - base, value=value)


def _sources(writes: list[Write], setting: Setting) -> tuple[list[Square], int]:
    """Returns the squares that the search counts from, and the number that it begins with."""
    reached, ends = [write for write in writes if write.value >= 0], setting.ends
    opening = [*takewhile(lambda write: write.square in ends, reached)]
    if opening and (base := opening[0].value) <= 1:
        sources = [*dict.fromkeys(write.square for write in opening if write.value == base)]
    else:  # it leaves its start as it was, at 0
        near = Counter(end for w in reached[:2] for end in ends if setting.is_step(end, w.square))
        sources, base = [end for end, _ in near.most_common(1)], 0
    if len(sources) > 1 and setting.is_step(*sources) and {w.value for w in reached} == {base}:
        sources = sources[:1]  # the goal is a move away, and was given the start's value
    is_possible = setting.board.is_reversible or sources == [setting.start]
    return sources if is_possible else [], base


def _parents(
    writes: list[Write], sources: list[Square], base: int, board: Board
) -> Work[dict[Write, Write]]:
    """Returns for each write an earlier one that is 1 less and a move away; a legal move if any."""
    parents, known = {}, {(source, base): Write(-1, source, base) for source in sources}
    for write in writes:
        row, col = square = write.square
        near = (known.get(((row - dr, col - dc), write.value - 1)) for dr, dc in board.steps)
        if found := [*filter(None, near)]:
            on_board = (each for each in found if each.square in board)
            legal = (each for each in on_board if not board.objection(each.square, square))
            parents[write] = next(legal, found[0])
        known.setdefault((square, write.value), write)
        if time_to_yield():
            yield None
    return parents


def _distances_from(source: Square, board: Board) -> Work[Callable[[Square], int | None] | None]:
    if board.area <= _MOST_MAPPED:
        return (yield from distance_map_work(board, source)).__getitem__
    if not board.is_plain:
        return None
    apart = ruler(board.rows, board.cols)
    return lambda square: apart(*source, *square)


def as_counts(writes: list[Write], setting: Setting, is_whole: bool) -> Meaning | None:
    """Judges counts of routes: from the start to each square, or from each square to the goal."""
    last = {write.square: write for write in writes if write.square in setting.board}
    actual = {square: write.value for square, write in last.items()}
    if not (last and (both := right_counts(setting))):
        return None
    expected = max(both, key=lambda right: sum(0 < v == right[s] for s, v in actual.items()))
    is_forward = expected is both[0]
    end = (setting.goal if is_forward else setting.start) or (0, 0)
    meaning = Meaning("counts", 0, None, actual, expected)
    if not is_whole or actual.get(end) == expected.get(end):
        return meaning
    for square, count in expected.items():
        why = Note("right_routes" if is_forward else "right_routes_on", square=square, count=count)
        # Any number below 1 may stand for a square that no route reaches.
        if square in last and max(actual[square], 0) != count:
            return meaning._replace(wrong=Wrong(last[square], why))
        if square not in last and count and is_forward:
            return meaning._replace(wrong=Wrong(writes[-1], why, square))
    return meaning


def right_counts(setting: Setting) -> list[dict[Square, int]]:
    """Returns the counts from the start and those to the goal, each in topological order."""
    board, start, goal = setting.board, setting.start, setting.goal
    if board.area > _MOST_COUNTED or not (start and goal):
        return []
    squares = product(range(board.rows), range(board.cols))
    onward = {square: board.moves(square) if board.is_free(square) else [] for square in squares}
    backward: dict[Square, list[Square]] = {square: [] for square in onward}
    for square, targets in onward.items():
        for target in targets:
            backward[target].append(square)
    try:
        return [_sums(backward, start), _sums(onward, goal)]
    except CycleError:
        return []


def _sums(sources: dict[Square, list[Square]], first: Square) -> dict[Square, int]:
    counts: dict[Square, int] = {}
    for square in TopologicalSorter(sources).static_order():
        counts[square] = 1 if square == first else sum(counts[each] for each in sources[square])
    return counts


def as_tour(writes: list[Write], setting: Setting, is_whole: bool) -> Work[Meaning | None]:
    """Follows a path as it grows and shrinks. A bad step counts once the program builds on it."""
    board, start = setting.board, setting.start
    root = next((write for write in writes if write.value >= 0), None)
    if root is None or root.value > 2:
        return None
    path, base, rest = [root.square], root.value, writes[writes.index(root) + 1 :]
    if start and setting.is_step(start, root.square):  # the start itself is not numbered
        path, base, rest = [start], base - 1, [root, *rest]
    fault: Wrong | None = None
    suspect: Wrong | None = None
    is_move, shown = [], path
    for write in rest:
        square, depth = write.square, write.value - base
        if 1 < len(path) == board.free_area and not (fault or suspect):
            if square != path[-1] or depth > 0:
                break  # it has a tour and is not going back, so the rest is for printing
            path.pop()
        if suspect and square == suspect.write.square and depth <= 0:
            suspect = None  # tried, and taken back
        if depth == 0 and base:
            path[:] = [square]
        if 0 < depth <= len(path):
            if suspect and write.value == suspect.write.value + 1 and not fault:
                fault, shown = suspect, [*path]
            del path[depth:]
            is_move.append(setting.is_step(path[-1], square))
            if square in path and path[-1] in board:
                earlier = base + path.index(square)
                suspect = Wrong(write, Note("wrong_revisit", square=square, earlier=earlier))
            else:
                suspect = _illegal(path[-1], write, board)
            path.append(square)
        if time_to_yield():
            yield None
    if base < 0 or len(is_move) < 2 or not _are_mostly_moves(is_move):
        return None
    if len(path) == board.free_area:
        fault = fault or suspect
    never_went_back = len(is_move) == len(path) - 1 and writes[-1].square == path[-1]
    if is_whole and never_went_back and len(path) < board.free_area and not (fault or suspect):
        code = "end_stuck" if {*board.moves(path[-1])} <= {*path} else "end_early"
        note = Note(code, square=path[-1], count=len(path), squares=board.free_area)
        fault = Wrong(writes[-1], note)
    return Meaning("tour", base, fault, {square: base + at for at, square in enumerate(shown)}, {})
