"""Searching a board without edges, through a window that is large enough to give the exact answer.

Such a board is held as one with the largest possible sides. The knight on an empty one has a
formula, but holes or other steps need a search.
"""

from horsepath.board import MAX_SIDE, Board, Square, Window
from horsepath.routes.shortest import Survey, survey_of
from horsepath.work import Work

# The moves of a route can be reordered to stay within a few steps of the straight line between its
# ends (Steinitz's lemma). So a free margin of this many steps holds a way round if there is any.
_MARGIN_STEPS = 8


def is_edgeless(board: Board) -> bool:
    """Whether `board` stands for an infinite plane, or for a quadrant of one."""
    return board.rows == board.cols == MAX_SIDE


def window_within(board: Board, start: Square, moves: int) -> Window:
    """A window that holds every route of up to `moves` moves from `start`."""
    return Window.around([start], moves * board.mover.reach, board)


def first_window(board: Board, start: Square, goal: Square) -> Window:
    """A window that holds some route from `start` to `goal`, if there is one.

    It grows until no obstacle stands in its margin, so obstacles that are far away cost nothing.
    """
    margin, obstacles = _MARGIN_STEPS * board.mover.reach, board.holes | board.pieces
    window, grown = None, Window.around([start, goal], margin, board)
    while grown != window:
        window = grown
        grown = Window.around([start, goal, *filter(window.holds, obstacles)], margin, board)
    return grown


def _survey_in(window: Window, board: Board, start: Square, goal: Square) -> Work[Survey]:
    window.require_searchable()
    local = yield from survey_of(window.cut_from(board), window.local(start), window.local(goal))

    def depth(row: int, col: int) -> int | None:
        return local.depth(*window.local((row, col))) if window.holds((row, col)) else None

    return Survey(board.lift(start), start, [goal], depth)


def survey_on_any_board(board: Board, start: Square, goal: Square) -> Work[Survey]:
    """`survey_of`, also for a board without edges that needs a search."""
    if board.is_plain or not is_edgeless(board):
        return (yield from survey_of(board, start, goal))
    start, goal = board.standing(start, "start"), board.standing(goal, "goal")
    survey = yield from _survey_in(first_window(board, start, goal), board, start, goal)
    if survey.distance is None:
        return survey
    # A route that is no longer than the one found keeps within half that length of the midpoint.
    midpoint = (start[0] + goal[0]) // 2, (start[1] + goal[1]) // 2
    window = window_within(board, midpoint, survey.distance // 2 + 2)
    return (yield from _survey_in(window, board, start, goal))
