"""Checking a tour that someone gives, as a list of squares or as a grid of visit numbers."""

from collections.abc import Sequence, Sized
from itertools import pairwise

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.pieces import whole, whole_pair, whole_pairs
from horsepath.routes.checking import Verdict
from horsepath.work import Work, finish, time_to_yield

NumberedGrid = Sequence[Sequence[int | None]]


def check_tour_work(
    board: Board,
    squares: Sequence[Square],
    start: Square | None = None,
    end: Square | None = None,
    closed: bool = False,
    first: int = 1,
) -> Work[Verdict]:
    """`check_tour` as work. Its messages number the squares from `first`."""
    if not squares:
        return Verdict(False, Note("no_squares"))
    if start is not None and squares[0] != start:
        return Verdict(False, Note("wrong_start", square=squares[0], start=start), 0)
    board = board.lift(squares[0])
    if not board.is_free(squares[0]):
        return Verdict(False, Note("start_not_free", square=squares[0]), 0)
    total = board.free_area
    if total >= 3 and len(squares) == total + 1 and squares[-1] == squares[0]:
        squares, closed = squares[:-1], True  # Many people repeat the start of a closed tour.
    visit = {squares[0]: 0}
    for at, (before, square) in enumerate(pairwise(squares), 1):
        objection = board.objection(before, square)
        if not objection and square in board.pieces:
            objection = Note("lands_on_piece", target=square)
        if objection:
            fault = Note("bad_tour_move", a=first + at - 1, b=first + at, why=objection)
            return Verdict(False, fault, at)
        if visit.setdefault(square, at) != at:
            twice = Note("visited_twice", square=square, a=first + visit[square], b=first + at)
            return Verdict(False, twice, at)
        if time_to_yield():
            yield at / len(squares)
    last = len(squares) - 1
    if len(squares) < total:
        can_go_on = any(t not in visit and board.is_free(t) for t in board.moves(squares[-1]))
        code = "unfinished" if can_go_on else "stuck"
        return Verdict(False, Note(code, count=len(squares), total=total), last)
    if end is not None and squares[-1] != end:
        return Verdict(False, Note("wrong_end", square=squares[-1], end=end), last)
    is_closed = total >= 3 and squares[0] in board.moves(squares[-1])
    if closed and not is_closed:
        return Verdict(False, Note("not_closed", square=squares[-1], start=squares[0]), last)
    return Verdict(True, Note("closed_tour" if is_closed else "open_tour", total=total))


def check_tour_grid_work(
    board: Board,
    grid: NumberedGrid,
    start: Square | None = None,
    end: Square | None = None,
    closed: bool = False,
) -> Work[tuple[Verdict, list[Square]]]:
    """`check_tour_grid` as work. It also returns the squares as far as they could be followed."""
    if not isinstance(grid, Sized) or not all(isinstance(row, Sized) for row in grid):
        raise InputError("not_a_grid")
    if len(grid) != board.rows or any(len(row) != board.cols for row in grid):
        shape = {"rows": len(grid), "cols": max(map(len, grid), default=0)}
        raise InputError("grid_size", **shape, want_rows=board.rows, want_cols=board.cols)
    squares_of: dict[int, list[Square]] = {}
    for row, numbers in enumerate(grid):
        for col, cell in enumerate(numbers):
            number = int(cell) if isinstance(cell, float) and cell.is_integer() else whole(cell)
            if number is None and cell is not None:
                raise InputError("not_a_grid")
            if number is not None and number >= 0:
                squares_of.setdefault(number, []).append((row, col))
        yield None
    first = _first_number(board, squares_of, start)
    squares_of = {number: each for number, each in squares_of.items() if number >= first}
    squares: list[Square] = []
    fault = None
    while squares_of and fault is None:
        number = first + len(squares)
        places = squares_of.pop(number, [])
        if len(places) != 1:
            # Where one number is missing, it is often because another stands in its place.
            repeated = (other for other, each in squares_of.items() if len(each) > 1)
            twice = number if places else min(repeated, default=None)
            if twice is None:
                note = Note("number_missing", number=number)
            else:
                note = Note("number_twice", number=twice, squares=places or squares_of[twice])
            fault = Verdict(False, note, len(squares) if places else max(len(squares) - 1, 0))
        squares += places[:1]
        if time_to_yield():
            yield None
    verdict = yield from check_tour_work(board, squares, start, end, closed, first)
    broke_earlier = verdict.note.code in ("wrong_start", "start_not_free", "bad_tour_move")
    if fault is None:
        return verdict, squares
    is_same_place = verdict.at == fault.at and fault.note.values["number"] < first + len(squares)
    return verdict if broke_earlier and not is_same_place else fault, squares


def _ends(*squares: Square | None) -> list[Square | None]:
    return [None if square is None else whole_pair(square, "bad_square") for square in squares]


def _first_number(board: Board, squares_of: dict[int, list[Square]], start: Square | None) -> int:
    """Whether visits count from 0 or 1. A lone 0 may be the start, or an unvisited square."""
    zeros, ones = squares_of.get(0, []), squares_of.get(1, [])
    if len(zeros) != 1 or zeros[0] in board.holes or start in ones:
        return 1
    if start in zeros:
        return 0
    leads_on = any(board.objection(zeros[0], one) is None for one in ones)
    return 0 if leads_on or not ones else 1


def check_tour(
    board: Board,
    squares: Sequence[Square],
    *,
    start: Square | None = None,
    end: Square | None = None,
    closed: bool = False,
) -> Verdict:
    """Whether `squares` are a tour of `board`, and if not, the first fault.

    >>> check_tour(Board(3, 4), [(0, 0), (1, 2), (0, 0)]).note.text()
    '(0,0) is visited twice, as number 1 and as number 3.'
    """
    start, end = _ends(start, end)
    return finish(check_tour_work(board, whole_pairs(squares, "bad_square"), start, end, closed))


def check_tour_grid(
    board: Board,
    grid: NumberedGrid,
    *,
    start: Square | None = None,
    end: Square | None = None,
    closed: bool = False,
) -> Verdict:
    """Like `check_tour`, for visit numbers from 0 or from 1, with row 0 first.

    A square that was not visited holds None, a negative number, or 0 in a grid from 1.
    """
    start, end = _ends(start, end)
    return finish(check_tour_grid_work(board, grid, start, end, closed))[0]
