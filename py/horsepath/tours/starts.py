"""Which squares a tour can start from."""

from horsepath.board import Board, Square
from horsepath.errors import NoTour
from horsepath.tours.finding import tour_work
from horsepath.tours.open_ended import open_tour
from horsepath.tours.search.rectangles import is_tiny, rule_out_rectangle
from horsepath.work import Work, attempt, part, time_to_yield

__all__ = ["NO", "UNKNOWN", "YES", "tour_starts"]

NO, YES, UNKNOWN = 0, 1, 2
_SECONDS_A_START = 1


def tour_starts(
    board: Board, end: Square | None = None, closed: bool = False, *, only_open: bool = False
) -> Work[bytearray]:
    """`YES`, `NO` or `UNKNOWN` for each square, row after row. Holes and pieces are `NO`."""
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
            elif start == end:
                verdict = NO
            else:
                question = (
                    open_tour(board, start, seconds=None)
                    if only_open
                    else tour_work(board, start, end=end, closed=closed, seconds=None)
                )
                found = yield from part(attempt(question, _SECONDS_A_START), count / board.area)
                verdict = YES if found else UNKNOWN
                shared = YES if found and found.closed and end is None else None
        except NoTour:
            verdict = NO
            shared = NO if closed else None
        verdicts[start[0] * board.cols + start[1]] = verdict
        if time_to_yield():
            yield count / board.area
    return verdicts
