"""The board of the Learn view, which also has an order of the moves."""

from horsepath.board import Board
from horsepath.bridge.setup import setup_of
from horsepath.bridge.wire import Request
from horsepath.lessons.orders import ORDERS
from horsepath.notation.steps import read_steps, require_knight

__all__ = ["ordered_board"]


def ordered_board(request: Request, usual: str) -> Board:
    """The user's board, with the `order` that they chose, or else the preset `usual`."""
    text = request["order"] or usual
    steps = ORDERS.get(text) or require_knight(read_steps(text))
    return setup_of(request).board.replace(steps=steps)
