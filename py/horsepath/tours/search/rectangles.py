"""Which empty rectangles have a knight's tour from which start, and why the others do not."""

from collections import defaultdict
from itertools import product

from horsepath.board import Board, Square
from horsepath.errors import NoTour

__all__ = ["is_tiny", "rule_out_by_forcing", "rule_out_rectangle"]

_NEAR = 3  # the lanes along an edge in which moves may be forced


def is_tiny(board: Board) -> bool:
    """Whether the board is one of the few on which only a search can tell: up to 3×8, and 4×4."""
    short, long = sorted((board.rows, board.cols))
    return (short == 3 and long <= 8) or long <= 4


def rule_out_rectangle(board: Board, start: Square, end: Square | None, closed: bool) -> None:
    """Raise `NoTour` if the shape of a plain board forbids the tour.

    With a free end, every other start on a board that is not tiny has one. For closed tours that
    is Schwenk's theorem; for open ones the construction in `tiling` is the proof.
    """
    rows, cols = board.rows, board.cols
    if closed and board.area < 3:
        raise NoTour("too_few_squares")
    if min(rows, cols) <= 2 and board.area > 1:
        beside = (start[0], start[1] + (-1 if start[1] else 1))
        if rows > cols:
            beside = (start[0] + (-1 if start[0] else 1), start[1])
        raise NoTour("cut_off", square=beside, squares=[beside])  # every move goes two along
    half = board.area // 2
    own, other = (half, half + board.area % 2) if sum(start) % 2 else (half + board.area % 2, half)
    if closed and own != other:
        raise NoTour("colours_closed", own=own, other=other)
    if own < other:
        raise NoTour("colours", own=own, other=other)
    if end and (sum(start) + sum(end)) % 2 != (own == other):
        code = "end_needs_other_colour" if own == other else "end_needs_same_colour"
        raise NoTour(code, own=own, other=other, end=end)
    for axis, side in enumerate((rows, cols)):
        if side != 4:
            continue
        if closed:
            raise NoTour("lanes_closed", axis=axis)
        for square in filter(None, (start, end)):
            if square[axis] in (1, 2):
                raise NoTour("lanes", axis=axis, square=square)


def rule_out_by_forcing(board: Board, start: Square, end: Square) -> None:
    """Raise `NoTour` if the moves that are forced near the corners cannot be part of a tour.

    On a strip, an end may take a square that the squares at the short side cannot do without.
    """
    lanes = ({*range(_NEAR), *range(side - _NEAR, side)} for side in (board.rows, board.cols))
    near = sorted(product(*lanes))
    linked: defaultdict[Square, set[Square]] = defaultdict(set, {start: {end}, end: {start}})

    def refutation(square: Square) -> NoTour:
        return NoTour("forced_moves", square=square, squares=[s for s in near if linked[s]])

    for square in near * _NEAR:  # The ends are linked, so that the tour is a cycle.
        moves = {each for each in board.moves(square) if len(linked[each]) < 2} | linked[square]
        if len(moves) < 2:
            raise refutation(square)
        for other in moves if len(moves) == 2 else ():
            linked[square].add(other)
            linked[other].add(square)
    before, square = end, start
    while len(linked[square]) == 2:
        before, (square,) = square, linked[square] - {before}
        if square == end:  # The forced moves join the ends, and leave most of the board out.
            raise refutation(end)
