"""Finding one tour, or a proof that there is none: from a start, or after some moves."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice, product

from horsepath.board import Board, Square
from horsepath.errors import InputError, NoTour
from horsepath.path import Tour
from horsepath.pieces import KNIGHT, whole
from horsepath.tours.construct.strips import stretched_moves, strip_moves
from horsepath.tours.construct.tiling import tiled_moves
from horsepath.tours.graph import checked_ends, graph_of
from horsepath.tours.search.branching import search_path
from horsepath.tours.search.proofs import is_tiny, rule_out_by_forcing, rule_out_rectangle
from horsepath.work import Work, attempt, finish, part, time_to_yield, within

__all__ = [
    "NO",
    "UNKNOWN",
    "YES",
    "completed_tour",
    "exits",
    "losing_move",
    "open_tour",
    "tour",
    "tour_starts",
    "tour_work",
]

NO, YES, UNKNOWN = 0, 1, 2

_MAX_SEARCHED = 150  # Up to this area, searching for a given end is as quick as building.
_BATCH = 50_000
_CIRCUITS_TRIED = 8  # near a corner, every rotation of a circuit may close again
_SECONDS_PER_START = 1


def tour_work(
    board: Board,
    start: Square,
    *,
    end: Square | None = None,
    closed: bool = False,
    seconds: float | None = 10,
    seed: int = 0,
) -> Work[Tour]:
    board, start, end = checked_ends(board, start, end, closed)
    if (checked_seed := whole(seed)) is None:
        raise InputError("bad_seed", value=repr(seed))
    if board.is_plain:
        rule_out_rectangle(board, start, end, closed)
        if is_tiny(board) or (end and board.area <= _MAX_SEARCHED):
            return (yield from _searched(board, start, end, closed, checked_seed))
        if end is None:
            return (yield from _built(board, start, closed, checked_seed))
        rule_out_by_forcing(board, start, end)
        if found := (yield from _built_between(board, start, end, checked_seed)):
            return found
    return (yield from within(_searched(board, start, end, closed, checked_seed), seconds))


def _built(board: Board, start: Square, closed: bool, seed: int) -> Work[Tour]:
    rows, cols = board.rows, board.cols
    if min(rows, cols) >= 5:
        return Tour(board, start, KNIGHT, (yield from tiled_moves(rows, cols, start, None, seed)))
    if rows <= cols:
        return Tour(board, start, KNIGHT, (yield from strip_moves(rows, cols, start, closed, seed)))
    moves = yield from strip_moves(cols, rows, (start[1], start[0]), closed, seed)
    return Tour(board, start, [(dc, dr) for dr, dc in KNIGHT], moves)


def _built_between(board: Board, start: Square, end: Square, seed: int) -> Work[Tour | None]:
    """Build a tour to `end`. Where an end is in the way of a join, turn the board and try again."""
    for is_turned, down, across in product((False, True), (1, -1), (1, -1)):
        order = -1 if is_turned else 1
        rows, cols = (board.rows, board.cols)[::order]
        first, last = (
            (row if down > 0 else rows - 1 - row, col if across > 0 else cols - 1 - col)
            for row, col in (start[::order], end[::order])
        )
        if min(rows, cols) > 5:
            building = tiled_moves(rows, cols, first, last, seed)
        elif rows < cols and first[1] <= last[1]:
            building = stretched_moves(rows, cols, first, last, seed)
        else:
            continue
        with suppress(NoTour):
            flipped = [(dr * down, dc * across) for dr, dc in KNIGHT]
            steps = [(dc, dr) for dr, dc in flipped] if is_turned else flipped
            return Tour(board, start, steps, (yield from building))
    return None


def _searched(
    board: Board, start: Square, end: Square | None, closed: bool, seed: int
) -> Work[Tour]:
    graph = yield from graph_of(board)
    path = yield from search_path(graph, start, end and [end], seed, closed=closed)
    return Tour.through(board, path)


def tour(
    board: Board,
    start: Square,
    *,
    end: Square | None = None,
    closed: bool = False,
    seconds: float | None = 10,
    seed: int = 0,
) -> Tour:
    """A route from `start` that visits every free square once, or `NoTour` with its proof.

    On an empty rectangle the knight's tour is built in linear time, also to a given `end`, and
    `seconds` is ignored. Anything else is searched, and may end in `Undecided`. The same question
    always gets the same tour, and another `seed` another one.

    >>> found = tour(Board.xiangqi(), (0, 0), closed=True)
    >>> len(found), found.closed
    (90, True)
    """
    return finish(tour_work(board, start, end=end, closed=closed, seconds=seconds, seed=seed))


def open_tour(
    board: Board, start: Square, *, seconds: float | None = 10, seed: int = 0
) -> Work[Tour]:
    """A tour whose last square is not one move from `start`, or `NoTour` with its proof."""
    for turn in range(_CIRCUITS_TRIED if board.is_plain else 1):
        found = yield from tour_work(board, start, seconds=seconds, seed=seed + (turn << 32))
        if not found.closed:
            return found
        if board.is_plain and (rotated := (yield from _rotated(found))):
            return rotated
    return (yield from within(_searched_open(found.board, found.start, seed), seconds))


def _rotated(circuit: Tour) -> Work[Tour | None]:
    """Open a closed tour by Pósa's rotation, in linear time. The moves must go both ways.

    Leave the tour at a neighbour of its last square, jump to that square, and walk backwards.
    """
    board, steps, moves, last = circuit.board, circuit.steps, circuit.moves, circuit[-1]
    opposites = bytes(steps.index((-dr, -dc)) for dr, dc in steps)
    backwards = bytes.maketrans(bytes(range(len(steps))), opposites)
    jumps = {
        row * board.cols + col: steps.index((last[0] - row, last[1] - col))
        for row, col in board.moves(last)
    }
    visits = enumerate(circuit.indices(board.cols))
    for begin in range(0, len(circuit), _BATCH):
        for at, place in islice(visits, _BATCH):
            if place in jumps and circuit.start not in board.moves(circuit[at + 1]):
                rest = moves[:at:-1].translate(backwards)
                return Tour(board, circuit.start, steps, moves[:at] + bytes([jumps[place]]) + rest)
        yield begin / len(circuit)
    return None


def _searched_open(board: Board, start: Square, seed: int) -> Work[Tour]:
    graph = yield from graph_of(board)
    closing = {start, *graph.named(graph.behind(graph.number[start]))}
    ends = [square for square in graph.squares if square not in closing]
    try:
        return Tour.through(board, (yield from search_path(graph, start, ends, seed)))
    except NoTour:
        raise NoTour("only_closed") from None


def completed_tour(
    board: Board, begun: Sequence[Square], end: Square | None = None, closed: bool = False
) -> Work[list[Square]]:
    """A whole tour that starts with the legal moves `begun`, or `NoTour`."""
    if len(begun) == 1:
        return list((yield from tour_work(board, begun[0], end=end, closed=closed, seconds=None)))
    board, visited = board.lift(begun[0]), set(begun[:-1])
    graph = yield from graph_of(board, (s for s in board.free_squares() if s not in visited))
    ends = None
    if closed:
        ends = [square for square in graph.squares if begun[0] in board.moves(square)]
        if not ends or len(graph) + len(visited) < 3:
            raise NoTour("no_way_home", square=begun[0])
    elif end is not None:
        if end in visited or (end == begun[-1] and len(graph) > 1):
            raise NoTour("end_used_up", square=end)
        ends = [end]
    return [*begun[:-1], *(yield from search_path(graph, begun[-1], ends))]


def losing_move(
    board: Board, begun: Sequence[Square], end: Square | None = None, closed: bool = False
) -> Work[tuple[int, Square | None]]:
    """The number of the move that made `begun` impossible to finish, and a better move.

    The number is 0 if there was no tour to begin with.
    """
    finishable, lost, better = 0, len(begun), None  # Bisect on the length of the prefix.
    while lost - finishable > 1:
        middle = (finishable + lost) // 2
        try:
            whole = yield from completed_tour(board, begun[:middle], end, closed)
            finishable, better = middle, whole[middle]
        except NoTour:
            lost = middle
    return finishable, better


def exits(board: Board, begun: Sequence[Square]) -> dict[Square, int]:
    """Each move that can come next, with Warnsdorff's number: the moves that it leaves open."""
    board, visited = board.lift(begun[0]), set(begun)

    def open_moves(square: Square) -> list[Square]:
        return [t for t in board.moves(square) if t not in visited and t not in board.pieces]

    return {target: len(open_moves(target)) for target in open_moves(begun[-1])}


def tour_starts(
    board: Board, end: Square | None = None, closed: bool = False, *, only_open: bool = False
) -> Work[bytearray]:
    """Whether a tour starts on each square, row after row: `YES`, `NO` or `UNKNOWN`."""
    board.require_searchable()
    verdicts = bytearray(board.area)
    may_close = board.area % 2 == 0 and 4 not in (board.rows, board.cols)
    by_rule = board.is_plain and end is None and not (is_tiny(board) or (only_open and may_close))
    shared = None  # a circuit passes through every square, so one verdict serves them all
    for count, start in enumerate(board.free_squares()):
        try:
            if by_rule:
                rule_out_rectangle(board, start, None, closed)
                verdict = YES
            elif shared is not None:
                verdict = shared
            elif start == end and board.free_area > 1:
                verdict = NO
            else:
                if only_open:
                    question = open_tour(board, start, seconds=None)
                else:
                    question = tour_work(board, start, end=end, closed=closed, seconds=None)
                found = yield from part(attempt(question, _SECONDS_PER_START), count / board.area)
                verdict = YES if found else UNKNOWN
                shared = YES if found and found.closed and end is None else None
        except NoTour:
            verdict = NO
            shared = NO if closed else None
        verdicts[start[0] * board.cols + start[1]] = verdict
        if time_to_yield():
            yield count / board.area
    return verdicts
