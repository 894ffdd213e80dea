"""Judging a table as distances from the start, from the goal, or from both.

Right programs write much that looks wrong: distances that are too large and lowered later, or left
so where they do not matter; 1 added to everything; 0, -1 or a large number for "not yet". So each
square is judged by the value that it ends with.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import pairwise

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.pieces import KNIGHT
from horsepath.programs.tracing.meaning import Meaning, Write, Wrong, follows_mostly, illegal
from horsepath.programs.tracing.setting import Setting
from horsepath.routes.formula import ruler
from horsepath.routes.shortest import distance_map_work
from horsepath.work import Work, time_to_yield

__all__ = ["as_distances"]

_MOST_MAPPED, _MOST_LISTED = 2_000_000, 10_000  # squares

Measure = Callable[[Square], int | None]


def as_distances(
    writes: list[Write],
    setting: Setting,
    printed: Mapping[Square, int],
    *,
    is_answer: bool,
    is_whole: bool,
) -> Work[Meaning | None]:
    """Returns what `writes` mean, or None if they are no distances.

    `printed` is what the output says of each square. A table that `is_answer` is known to hold
    distances, however wrong. Unless the log `is_whole`, a value may still be written or lowered.
    """
    board, (sources, base) = setting.board, _sources(writes, setting)
    if not sources:
        return None
    last = {write.square: write for write in writes}
    is_shown = [last[square].value == value for square, value in printed.items() if square in last]
    base = 0 if is_answer and is_shown and all(is_shown) else base
    claims = [write for write in writes if write.value >= 0 and write.square not in sources]
    parents = yield from _parents(claims, sources, base, setting)
    if not (is_answer or (claims and follows_mostly([claim in parents for claim in claims]))):
        return None
    measures = []
    for source in sources:
        if not (measure := (yield from _measure(board, source))):
            return None
        measures.append(measure)
    squares = (
        board.free_squares() if board.area <= _MOST_LISTED else filter(board.__contains__, last)
    )
    rights: dict[Square, list[int]] = {}
    for square in {*squares, *(each for each in last if each in board)}:
        rights[square] = [base + d for d in (each(square) for each in measures) if d is not None]
        if time_to_yield():
            yield None
    actual = {square: w.value for square, w in last.items() if square in board and w.value >= 0}
    expected = {square: min(values) for square, values in rights.items() if values}
    # The output shows which squares matter: another line may put a wrong cell right.
    matter = {
        s for s in rights if s not in printed or printed[s] != expected.get(s, base - 1) - base
    }
    wrong = [last[s] for s in actual if s in matter and actual[s] not in rights[s]]
    is_goal_right = setting.goal in actual and actual[setting.goal] in rights[setting.goal]
    if setting.goal and sources == [setting.start] and is_goal_right:
        return Meaning("distances", base, None, actual, expected)
    if setting.goal and setting.goal != setting.start:
        wrong = [w for w in wrong if w.square not in sources or w.at == writes[0].at]
    is_one_pass = all(a.value <= b.value for a, b in pairwise(claims))
    if not (is_whole and (is_one_pass or is_answer or not setting.goal)):
        wrong = [w for w in wrong if all(w.value < right for right in rights[w.square])]
    first = min(wrong, default=None)
    missing = [s for s in expected if s not in actual and s not in sources and s in matter]
    if setting.goal:  # a search may stop a layer or two before the goal
        far = expected.get(
            setting.goal if sources == [setting.start] else setting.start or (0, 0), 0
        )
        missing = [square for square in missing if expected[square] < far - 1 and len(sources) == 1]
    gap = min(missing, key=lambda square: (expected[square], square), default=None)
    is_gap_first = gap and (
        not first or expected[gap] < min(first.value, expected.get(first.square, 0))
    )
    found = None
    if gap and is_whole and is_gap_first:
        peer = next(
            (each for each in claims if each.value >= expected[gap]), (claims or writes)[-1]
        )
        found = Wrong(peer, _should_be(gap, expected[gap], base), gap)
    elif first:
        found = _illegal_on_way_to(first, parents, board) or Wrong(
            first, _should_be(first.square, expected.get(first.square), base)
        )
    return Meaning("distances", base, found, actual, expected)


def _should_be(square: Square, value: int | None, base: int) -> Note:
    if value is None:
        return Note("right_unreachable", square=square)
    code = "right_start" if value == base else "right_distance_from" if base else "right_distance"
    return Note(code, square=square, moves=value - base, value=value)


def _sources(writes: list[Write], setting: Setting) -> tuple[list[Square], int]:
    """Returns the squares that the search counts from, and the number that it begins with."""
    reached = [write for write in writes if write.value >= 0]
    opening = next(
        (at for at, w in enumerate(reached) if w.square not in setting.ends), len(reached)
    )
    early = reached[:opening]
    if early and early[0].value <= 1:
        sources = [*dict.fromkeys(w.square for w in early if w.value == early[0].value)]
        base = early[0].value
    else:  # it leaves its start as it was, at 0
        firsts = Counter(
            end for w in reached[:2] for end in setting.ends if setting.is_step(end, w.square)
        )
        sources, base = [end for end, _ in firsts.most_common(1)], 0
    if len(sources) > 1 and setting.is_step(*sources) and {w.value for w in reached} == {base}:
        sources = sources[:1]  # the goal is a move away, and was given the start's value
    is_possible = setting.board.is_reversible or sources == [setting.start]
    return sources if is_possible else [], base


def _parents(
    claims: list[Write], sources: list[Square], base: int, setting: Setting
) -> Work[dict[Write, Write]]:
    """Returns for each claim an earlier one that is 1 less and a step away, legally if it can."""
    board, parents = setting.board, {}
    known = {(source, base): Write(-1, source, base) for source in sources}
    for claim in claims:
        row, col = claim.square
        near = (known.get(((row - dr, col - dc), claim.value - 1)) for dr, dc in board.steps)
        if found := [parent for parent in near if parent]:
            legal = [
                p
                for p in found
                if p.square in board and not board.objection(p.square, claim.square)
            ]
            parents[claim] = (legal or found)[0]
        known.setdefault((claim.square, claim.value), claim)
        if time_to_yield():
            yield None
    return parents


def _illegal_on_way_to(claim: Write, parents: dict[Write, Write], board: Board) -> Wrong | None:
    """Returns the first move that the rules forbid, of those that led to `claim`."""
    found = None
    while parent := parents.get(claim):
        if parent.square in board:
            found = illegal(parent.square, claim, board) or found
        claim = parent
    return found


def _measure(board: Board, source: Square) -> Work[Measure | None]:
    if board.area <= _MOST_MAPPED:
        return (yield from distance_map_work(board, source)).__getitem__
    if not board.is_plain or set(board.steps) != set(KNIGHT):
        return None
    apart = ruler(board.rows, board.cols)
    return lambda square: apart(*source, *square)
