"""Counting routes that need not be shortest: of exactly k moves, or of any length."""

from collections.abc import Sequence
from heapq import heappop, heappush

from horsepath.board import Board, Square
from horsepath.errors import InputError
from horsepath.pieces import Step, whole
from horsepath.routes.long_walks import binomial, walks_among
from horsepath.routes.shortest import require_route_length
from horsepath.work import Work, finish, reserve, time_to_yield

__all__ = [
    "count_all_routes",
    "count_all_routes_work",
    "count_walks",
    "count_walks_work",
    "heading_of",
    "is_two_stepped",
    "times_of_steps",
    "walks_between",
]

_BYTES_PER_ENTRY = 200


def _checked_modulus(modulus: int | None) -> int:
    """`modulus` as a valid int, or 0 if it is None."""
    if modulus is not None and (whole(modulus) or 0) < 1:
        raise InputError("bad_modulus", value=repr(modulus))
    return whole(modulus) or 0


def count_walks_work(
    board: Board, start: Square, goal: Square, moves: int, modulus: int | None = None
) -> Work[int]:
    start, goal = board.standing(start, "start"), board.standing(goal, "goal")
    return (yield from walks_between(board.lift(start), start, goal, moves, modulus))


def walks_between(
    board: Board, start: Square, goal: Square, moves: int, modulus: int | None = None
) -> Work[int]:
    """Count walks without checking the ends. The horse can leave a hole, but not land on one."""
    total = whole(moves)
    if total is None or total < 0:
        raise InputError("bad_move_count", value=repr(moves))
    modulus = _checked_modulus(modulus)
    if board.area < total:  # The walks soon cover the board, so there is nothing to prune.
        return (yield from walks_among(board, [start], [goal], total, modulus))
    layer = {start: 1}
    for made in range(total):
        after: dict[Square, int] = {}
        within_reach = board.mover.reach * (total - made)
        for square, ways in layer.items():
            if max(abs(square[0] - goal[0]), abs(square[1] - goal[1])) <= within_reach:
                for target in board.moves(square):
                    after[target] = after.get(target, 0) + ways
            if time_to_yield():
                reserve((len(layer) + len(after)) * (_BYTES_PER_ENTRY + ways.bit_length() // 7))
                yield made / total
        if not after:
            return 0
        layer = {square: ways % modulus for square, ways in after.items()} if modulus else after
    return layer.get(goal, 0) % modulus if modulus else layer.get(goal, 0)


def heading_of(steps: Sequence[Step]) -> Step | None:
    """A direction in which every step advances, or None if the steps can loop.

    If all steps lie in an open half-plane, turning it until it meets a step gives such a
    direction: perpendicular to that step, and tilted a little towards it.
    """
    tilt = 1 + 2 * max(dr * dr + dc * dc for dr, dc in steps)
    for dr, dc in steps:
        x, y = dr - tilt * dc, dc + tilt * dr
        if all(x * a + y * b > 0 for a, b in steps):
            return x, y
    return None


def is_two_stepped(board: Board) -> bool:
    """Whether the piece has just two steps, in different directions, and neither goes back.

    On an empty board the order of its moves is then free: every order stays between the ends.
    """
    if len(board.steps) != 2 or board.holes or board.pieces:
        return False
    (a, b), (c, d) = board.steps
    return a * c >= 0 and b * d >= 0 and a * d != b * c


def times_of_steps(board: Board, start: Square, goal: Square) -> tuple[int, int] | None:
    """How often such a piece makes each of its steps on the way, or None if there is no way."""
    (a, b), (c, d) = board.steps
    down, across = goal[0] - start[0], goal[1] - start[1]
    first, short = divmod(down * d - across * c, a * d - b * c)
    second, over = divmod(across * a - down * b, a * d - b * c)
    return None if short or over or min(first, second) < 0 else (first, second)


def count_all_routes_work(
    board: Board, start: Square, goal: Square, modulus: int | None = None
) -> Work[int]:
    start, goal = board.standing(start, "start"), board.standing(goal, "goal")
    board, modulus = board.lift(start), _checked_modulus(modulus)
    if is_two_stepped(board):
        if not (times := times_of_steps(board, start, goal)):
            return 0
        require_route_length(sum(times))
        return (yield from binomial(sum(times), times[0], modulus))
    board.require_searchable()
    if not (heading := heading_of(board.steps)):
        raise InputError("steps_can_loop")
    x, y = heading
    ways, waiting = {start: 1}, [(x * start[0] + y * start[1], start)]
    finish_line, seen = x * goal[0] + y * goal[1], 0
    while waiting and waiting[0][0] < finish_line:
        _, square = heappop(waiting)  # Every square that leads here is done already.
        count = ways.pop(square) % modulus if modulus else ways.pop(square)
        for target in board.moves(square):
            if target not in ways:
                heappush(waiting, (x * target[0] + y * target[1], target))
            ways[target] = ways.get(target, 0) + count
        seen += 1
        if time_to_yield():
            reserve(len(ways) * (2 * _BYTES_PER_ENTRY + count.bit_length() // 7))
            yield seen / board.area
    return ways.get(goal, 0) % modulus if modulus else ways.get(goal, 0)


def count_walks(
    board: Board,
    start: Square,
    goal: Square,
    moves: int,
    *,
    modulus: int | None = None,
    seconds: float | None = 60,
) -> int:
    """The ways to stand on `goal` after exactly `moves` moves. Squares may repeat.

    With a `modulus`, the time on a small board grows only with the digits of `moves`.

    >>> count_walks(Board.xiangqi(), (0, 0), (7, 7), 10)
    515813
    >>> count_walks(Board.xiangqi(), (0, 0), (7, 7), 10, modulus=1000)
    813
    """
    return finish(count_walks_work(board, start, goal, moves, modulus), seconds)


def count_all_routes(
    board: Board,
    start: Square,
    goal: Square,
    *,
    modulus: int | None = None,
    seconds: float | None = 60,
) -> int:
    """The routes of any length, for steps that cannot loop; otherwise an `InputError`.

    >>> rightward = [(2, 1), (1, 2), (-1, 2), (-2, 1)]
    >>> count_all_routes(Board(5, 9, steps=rightward), (0, 0), (4, 8))
    37
    """
    return finish(count_all_routes_work(board, start, goal, modulus), seconds)
