"""The orders in which well-known classroom programs try the eight moves, as (rows, columns)."""

from horsepath.notation.steps import read_steps, require_knight
from horsepath.pieces import KNIGHT, Step

LAB_ORDER = (1, 2), (-1, -2), (-2, 1), (2, 1), (2, -1), (1, -2), (-1, 2), (-2, -1)

ORDERS = {
    "clockwise": KNIGHT,
    "lab": LAB_ORDER,
    "course": ((1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)),
    "sorted": tuple(sorted(KNIGHT)),
    "bfs": ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)),
    "dfs-bound": ((2, -1), (1, -2), (-1, -2), (1, 2), (2, 1), (-2, -1), (-2, 1), (-1, 2)),
    "dfs-relax": ((2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2)),
}


def read_order(text: str, first_is_row: bool = True) -> tuple[Step, ...]:
    """Returns the knight's moves in the order of a preset, or of a program's table."""
    return ORDERS.get(text) or require_knight(read_steps(text, first_is_row))
