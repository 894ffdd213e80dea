"""Counting walks of far more moves than the board has squares, under any modulus."""

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from itertools import compress
from math import isqrt
from operator import mul

from horsepath.board import Board, Square
from horsepath.work import Work, reserve, time_to_yield

__all__ = ["binomial", "walks_among"]

_BYTES_PER_SQUARE = 500
_SQUARES_PER_SLICE = 2000
_PRIME = 2**127 - 1


def _product(a: Sequence[int], b: Sequence[int], modulus: int) -> list[int]:
    """Multiply two polynomials by packing each into one integer (Kronecker substitution)."""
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


def binomial(n: int, k: int, modulus: int = 0) -> Work[int]:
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
    """Number the squares within `moves` of a start, and list where each is entered from."""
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
    """Count the walks from any of `starts` to any of `goals`, or with None to anywhere.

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
