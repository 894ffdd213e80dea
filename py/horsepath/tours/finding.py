"""Finding one tour, or a proof that there is none: from a start, or after some moves."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product

from horsepath.board import Board, Square
from horsepath.errors import InputError, NoTour
from horsepath.path import Tour
from horsepath.pieces import KNIGHT, whole
from horsepath.tours.construct.strips import strip_moves
from horsepath.tours.construct.tiling import tiled_moves
from horsepath.tours.graph import checked_ends, graph_of
from horsepath.tours.search.branching import search_path
from horsepath.tours.search.proofs import rule_out_by_forcing, rule_out_rectangle
from horsepath.work import Work, attempt, finish, part, time_to_yield, within

_NO, _YES, _UNKNOWN = 0, 1, 2
_MAX_SEARCHED = 150  # Up to this area, a strip or a tour to a given end is simply searched.
_ENDS_TRIED = 8
_SECONDS, _SECONDS_PER_START = 10, 1


def tour_work(
    board: Board,
    start: Square,
    *,
    end: Square | None = None,
    closed: bool = False,
    seconds: float | None = _SECONDS,
    seed: int = 0,
) -> Work[Tour]:
    board, start, end = checked_ends(board, start, end, closed)
    if (checked_seed := whole(seed)) is None:
        raise InputError("bad_seed", value=repr(seed))

    def searched() -> Work[Tour]:
        graph = yield from graph_of(board)
        path = yield from search_path(graph, start, end and [end], checked_seed, closed=closed)
        return Tour.through(board, path)

    if board.is_plain:
        rule_out_rectangle(board, start, end, closed)
        if board.area <= _MAX_SEARCHED and (end or min(board.rows, board.cols) < 5):
            return (yield from searched())
        if end:
            rule_out_by_forcing(board, start, end)
        if found := (yield from _built(board, start, end, closed, checked_seed)):
            return found
    return (yield from within(searched(), seconds))


def _built(
    board: Board, start: Square, end: Square | None, closed: bool, seed: int
) -> Work[Tour | None]:
    """Builds a tour of an empty rectangle. If an end is in the way, it turns the board."""
    for is_turned, down, across in product((False, True), (1, -1), (1, -1)):
        order = -1 if is_turned else 1
        rows, cols = (board.rows, board.cols)[::order]
        first, last = (
            (row if down > 0 else rows - 1 - row, col if across > 0 else cols - 1 - col)
            for row, col in (start[::order], (end or start)[::order])
        )
        if min(rows, cols) >= (6 if end else 5):
            building = tiled_moves(rows, cols, first, end and last, seed)
        elif rows < cols and first[1] <= last[1]:
            building = strip_moves(rows, cols, first, end and last, closed, seed)
        else:
            continue
        with suppress(NoTour):
            flipped = [(dr * down, dc * across) for dr, dc in KNIGHT]
            steps = [(dc, dr) for dr, dc in flipped] if is_turned else flipped
            return Tour(board, start, steps, (yield from building))
    return None


def tour(
    board: Board,
    start: Square,
    *,
    end: Square | None = None,
    closed: bool = False,
    seconds: float | None = _SECONDS,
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


def open_tour(board: Board, start: Square, *, seed: int = 0) -> Work[Tour]:
    """Returns a tour whose last square is not one move from `start`, or raises `NoTour`."""
    found = yield from tour_work(board, start, seed=seed)
    if not found.closed:
        return found
    board, start = found.board, found.start
    if board.is_plain:  # Every second square of the circuit has the colour that an end needs.
        for end in found[1 : 2 * _ENDS_TRIED : 2]:
            if start not in board.moves(end):
                with suppress(NoTour):
                    return (yield from tour_work(board, start, end=end, seed=seed))
    return (yield from within(_searched_open(board, start, seed), _SECONDS))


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
    """Returns for each square 0 if no tour starts there, 1 if one does, 2 if that is undecided."""
    board.require_searchable()
    is_tiny = board.area <= 24  # Only a search can tell which of its starts have a tour.
    may_close = board.area % 2 == 0 and 4 not in (board.rows, board.cols)
    by_rule = board.is_plain and end is None and not (is_tiny or (only_open and may_close))
    verdicts = bytearray(board.area)
    everywhere = None  # A circuit passes through every square, so one verdict can serve them all.
    for count, start in enumerate(board.free_squares()):
        try:
            if by_rule:
                rule_out_rectangle(board, start, None, closed)
                verdict = _YES
            elif everywhere is not None:
                verdict = everywhere
            elif start == end and board.free_area > 1:
                verdict = _NO
            else:
                any_tour = tour_work(board, start, end=end, closed=closed)
                work = open_tour(board, start) if only_open else any_tour
                found = yield from part(attempt(work, _SECONDS_PER_START), count / board.area)
                verdict = _YES if found else _UNKNOWN
                everywhere = _YES if found and found.closed and end is None else None
        except NoTour:
            verdict, everywhere = _NO, _NO if closed else None
        verdicts[start[0] * board.cols + start[1]] = verdict
        if time_to_yield():
            yield count / board.area
    return verdicts
