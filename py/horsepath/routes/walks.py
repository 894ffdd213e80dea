"""Counting routes that need not be shortest: of exactly k moves, or of any length."""

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from heapq import heappop, heappush
from itertools import compress
from math import isqrt
from operator import mul

from horsepath.board import Board, Square
from horsepath.errors import InputError
from horsepath.pieces import Step, at_least
from horsepath.routes.shortest import require_route_length
from horsepath.work import Work, finish, next_layer, part, reserve, time_to_yield

_BYTES_PER_SQUARE = 500
_SQUARES_PER_SLICE = 2000
_PRIME = 2**127 - 1


def _product(a: Sequence[int], b: Sequence[int], modulus: int) -> list[int]:
    """Multiplies two polynomials by packing each into one integer (Kronecker substitution)."""
    width = (len(a) * modulus**2).bit_length() // 8 + 1  # bytes, enough for a sum of products

    def packed(numbers: Sequence[int]) -> int:
        return int.from_bytes(b"".join(n.to_bytes(width, "little") for n in numbers), "little")

    data = (packed(a) * packed(b)).to_bytes(width * (len(a) + len(b) - 1), "little")
    fields = (data[at : at + width] for at in range(0, len(data), width))
    return [int.from_bytes(field, "little") % modulus for field in fields]


def _recurrence_of(terms: Sequence[int], modulus: int) -> Work[list[int] | None]:
    """The shortest c with c[0] = 1 for which the sum of c[i]·terms[n-i] is always 0.

    It is Berlekamp and Massey's method, and None if that has to divide by a factor of `modulus`.
    """
    now, before, inverse, gap = [1], [1], 1, 1
    backwards = terms[::-1]
    for n in range(len(terms)):
        if discrepancy := sum(map(mul, now, backwards[len(terms) - 1 - n :])) % modulus:
            scale = discrepancy * inverse % modulus
            updated = now + [0] * (gap + len(before) - len(now))
            for at, coefficient in enumerate(before, gap):
                updated[at] = (updated[at] - scale * coefficient) % modulus
            if 2 * (len(now) - 1) <= n:
                try:
                    before, inverse, gap = now, pow(discrepancy, -1, modulus), 0
                except ValueError:
                    return None
            now = updated
        gap += 1
        yield None
    return now


def _integer_recurrence_of(terms: Sequence[int], steps: int) -> Work[list[int] | None]:
    """Returns the recurrence of exact counts, which holds under every modulus.

    Its roots are at most `steps` in size, which bounds its coefficients. So it can be found modulo
    a power of a prime that is larger still. None means that the prime was an unlucky one.
    """
    modulus = _PRIME ** ((len(terms) // 2 * (steps + 1).bit_length()) // 126 + 2)
    found = (yield from _recurrence_of(terms, modulus)) or [1]
    signed = [c - modulus if 2 * c > modulus else c for c in found]
    for n in range(len(signed) - 1, len(terms)):
        if sum(map(mul, signed, terms[n::-1])):
            return None
        yield None
    return signed


def _far_term(terms: Sequence[int], recurrence: Sequence[int], n: int, modulus: int) -> Work[int]:
    """Term `n` of the sequence that begins with `terms`, by Bostan and Mori's halving of P/Q."""
    size, denominator = len(recurrence), [c % modulus for c in recurrence]
    first_terms = [term % modulus for term in terms[:size]]
    numerator = [*_product(first_terms, denominator, modulus)[: size - 1], 0]
    while n:
        mirrored = [-c % modulus if at % 2 else c for at, c in enumerate(denominator)]
        numerator = [*_product(numerator, mirrored, modulus)[n % 2 :: 2], 0][:size]
        yield None
        denominator, n = _product(denominator, mirrored, modulus)[::2], n // 2
        yield None
    return numerator[0]


def _binomial(n: int, k: int, modulus: int = 0) -> Work[int]:
    """n choose k, as the product of its prime factors, so that nothing is ever divided."""
    reserve(2 * n)
    is_prime = bytearray(2) + b"\1" * (n - 1)
    for p in range(2, isqrt(n) + 1):
        if is_prime[p]:
            is_prime[p * p :: p] = bytes(len(range(p * p, n + 1, p)))
            yield None
    result = 1
    for p in compress(range(n + 1), is_prime):
        power, times = p, 0
        while power <= n:  # Legendre's formula
            times += n // power - k // power - (n - k) // power
            power *= p
        result = result * p**times % modulus if modulus else result * p**times
        if time_to_yield():
            yield p / n
    return result % modulus if modulus else result


def _explored(
    board: Board, starts: Sequence[Square], moves: int
) -> Work[tuple[dict[Square, int], list[list[int]]]]:
    """Numbers the squares within `moves` of a start, and lists where each is entered from."""
    number = {square: at for at, square in enumerate(starts)}
    sources: list[list[int]] = [[] for _ in starts]
    layer = list(starts)
    while layer and moves:
        layer, behind, moves = [], layer, moves - 1
        for square in behind:
            for target in board.moves(square):
                if target not in number:
                    number[target] = len(sources)
                    sources.append([])
                    layer.append(target)
                sources[number[target]].append(number[square])
            if time_to_yield():
                reserve(len(number) * _BYTES_PER_SQUARE)
                yield None
    return number, sources


def walks_among(
    board: Board,
    starts: Iterable[Square],
    goals: Collection[Square] | None,
    moves: int,
    modulus: int = 0,
) -> Work[int]:
    """Counts the walks from any of `starts` to any of `goals`, or with None to anywhere.

    A `modulus` of 0 means none. With n squares in reach, the counts obey a linear recurrence of
    order n (Cayley-Hamilton), so the first 2n determine all others. Under a modulus the cost is
    therefore n² + n·log(moves).
    """
    starts = list(starts)
    number, sources = yield from _explored(board, starts, moves)
    size = len(number)
    ends = [at for square, at in number.items() if goals is None or square in goals]

    def counts(last: int, modulus: int) -> Work[list[int]]:
        """Returns the counts for up to `last` moves; if they are many, only the final ones."""
        ways = [1] * len(starts) + [0] * (size - len(starts))
        totals = deque([sum(map(ways.__getitem__, ends))], maxlen=2 * size + 1)
        for made in range(last):
            ways_to, ways = ways.__getitem__, []
            for at in range(0, size, _SQUARES_PER_SLICE):
                ways += [sum(map(ways_to, each)) for each in sources[at : at + _SQUARES_PER_SLICE]]
                yield made / last
            ways = [each % modulus for each in ways] if modulus else ways
            reserve(size * (_BYTES_PER_SQUARE + max(ways).bit_length() * 2 // 3))
            totals.append(sum(map(ways.__getitem__, ends)))
        return list(totals)

    if not size:
        return 0
    if modulus and moves > 4 * size:
        terms = yield from counts(2 * size, modulus)
        recurrence = yield from _recurrence_of(terms, modulus)
        if not recurrence and moves > size * size // 10:
            terms = yield from counts(2 * size, 0)
            recurrence = yield from _integer_recurrence_of(terms, len(board.steps))
        if recurrence:
            return (yield from _far_term(terms, recurrence, moves, modulus))
    total = (yield from counts(moves, modulus))[-1]
    return total % modulus if modulus else total


def count_walks_work(
    board: Board,
    start: Square,
    goal: Square,
    moves: int | None,
    modulus: int | None = None,
    avoided: Collection[Square] = (),
) -> Work[int]:
    """Counts the walks of exactly so many `moves`, or with None the routes of any length.

    They never land on a `avoided` square, though they may start on one.
    """
    start, goal = board.standing(start, "start"), board.standing(goal, "goal")
    board = board.lift(start).with_holes(avoided)
    modulus = 0 if modulus is None else at_least(1, modulus, "bad_modulus")
    if moves is None:
        ways = yield from _of_any_length(board, start, goal, modulus)
    else:
        total = at_least(0, moves, "bad_move_count")
        ways = yield from _of_one_length(board, start, goal, total, modulus)
    return ways % modulus if modulus else ways


def _of_one_length(
    board: Board, start: Square, goal: Square, total: int, modulus: int
) -> Work[int]:
    if board.area < total:  # The walks soon cover the board, so there is nothing to prune.
        return (yield from walks_among(board, [start], [goal], total, modulus))
    layer, reach = {start: 1}, board.mover.reach

    def useful_moves(square: Square) -> list[Square]:
        gap = max(abs(square[0] - goal[0]), abs(square[1] - goal[1]))
        return board.moves(square) if gap <= reach * (total - made) else []

    for made in range(total):
        after = yield from part(next_layer(layer, useful_moves), made / total)
        if not after:
            return 0
        layer = {square: ways % modulus for square, ways in after.items()} if modulus else after
    return layer.get(goal, 0)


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


def _of_any_length(board: Board, start: Square, goal: Square, modulus: int) -> Work[int]:
    if is_two_stepped(board):
        if not (times := times_of_steps(board, start, goal)):
            return 0
        require_route_length(sum(times))
        return (yield from _binomial(sum(times), times[0], modulus))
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
            reserve(len(ways) * (_BYTES_PER_SQUARE + count.bit_length() // 7))
            yield seen / board.area
    return ways.get(goal, 0)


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
    moves = at_least(0, moves, "bad_move_count")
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
    return finish(count_walks_work(board, start, goal, None, modulus), seconds)
