"""Counting walks of far more moves than the board has squares, under any modulus."""

from collections.abc import Collection, Iterable, Sequence
from itertools import compress
from math import isqrt
from operator import mul

from horsepath.board import Board, Square
from horsepath.work import Work, part, reserve, time_to_yield

__all__ = ["binomial", "walks_among"]

_BYTES_PER_SQUARE = 500
_SQUARES_PER_SLICE = 2000


class _Packing:
    """Multiplies many small numbers at once, packed into one integer (Kronecker substitution).

    Each gets a field that is wide enough for a sum of `terms` products.
    """

    def __init__(self, modulus: int, terms: int) -> None:
        self.modulus, self.width = modulus, (terms * modulus**2).bit_length() // 8 + 1

    def packed(self, numbers: Sequence[int]) -> int:
        return int.from_bytes(b"".join(n.to_bytes(self.width, "little") for n in numbers), "little")

    def unpacked(self, packed: int, count: int) -> list[int]:
        width, modulus = self.width, self.modulus
        data = packed.to_bytes(width * count, "little")
        fields = (data[at : at + width] for at in range(0, len(data), width))
        return [int.from_bytes(field, "little") % modulus for field in fields]

    def product(self, a: Sequence[int], b: Sequence[int]) -> list[int]:
        """The product of two polynomials."""
        return self.unpacked(self.packed(a) * self.packed(b), len(a) + len(b) - 1)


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


def _far_term(terms: Sequence[int], recurrence: Sequence[int], n: int, modulus: int) -> Work[int]:
    """Term `n` of the sequence that begins with `terms`, by Bostan and Mori's halving of P/Q."""
    packing, denominator = _Packing(modulus, len(recurrence)), list(recurrence)
    size = len(denominator)
    numerator = [*packing.product(terms[:size], denominator)[: size - 1], 0]
    while n:
        mirrored = [-c % modulus if at % 2 else c for at, c in enumerate(denominator)]
        numerator = [*packing.product(numerator, mirrored)[n % 2 :: 2], 0][:size]
        yield None
        denominator, n = packing.product(denominator, mirrored)[::2], n // 2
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


class _Walks:
    """The number of ways to stand on each square in reach, one move after another."""

    def __init__(self, starts: Iterable[Square], modulus: int) -> None:
        self.modulus = modulus
        self.number = {square: at for at, square in enumerate(starts)}
        self.ways = [1] * len(self.number)
        self.sources: list[list[int]] = [[] for _ in self.number]

    def explore(self, board: Board, moves: int) -> Work[None]:
        """Number the squares within `moves` of a start, and note where each is entered from."""
        layer = list(self.number)
        while layer and moves:
            layer, behind, moves = [], layer, moves - 1
            for square in behind:
                for target in board.moves(square):
                    if target not in self.number:
                        self.number[target] = len(self.sources)
                        self.sources.append([])
                        layer.append(target)
                    self.sources[self.number[target]].append(self.number[square])
                if time_to_yield():
                    reserve(len(self.number) * _BYTES_PER_SQUARE)
                    yield None
        self.ways += [0] * (len(self.number) - len(self.ways))

    def advance(self) -> Work[None]:
        ways_to, after = self.ways.__getitem__, []
        for at in range(0, len(self.sources), _SQUARES_PER_SLICE):
            after += [
                sum(map(ways_to, each)) for each in self.sources[at : at + _SQUARES_PER_SLICE]
            ]
            yield None
        self.ways = [ways % self.modulus for ways in after] if self.modulus else after
        reserve(len(after) * (_BYTES_PER_SQUARE + max(self.ways, default=0).bit_length() // 3))

    def leap(self, moves: int) -> Work[None]:
        """Make many moves at once, by repeatedly squaring the matrix of single moves."""
        size = len(self.ways)
        reserve(size**2 * (60 + self.modulus.bit_length()))
        packing, matrix = _Packing(self.modulus, size), [[0] * size for _ in range(size)]
        for target, sources in enumerate(self.sources):
            for source in sources:
                matrix[source][target] = 1
        while moves:
            rows = list(map(packing.packed, matrix))
            if moves % 2:
                self.ways = packing.unpacked(sum(map(mul, self.ways, rows)), size)
            moves //= 2
            for at, row in enumerate(matrix if moves else ()):
                matrix[at] = packing.unpacked(sum(map(mul, row, rows)), size)
                yield None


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
    walks = _Walks(starts, modulus)
    yield from walks.explore(board, moves)
    size = len(walks.number)
    ends = [at for square, at in walks.number.items() if goals is None or square in goals]

    def arrived() -> int:
        total = sum(map(walks.ways.__getitem__, ends))
        return total % modulus if modulus else total

    if modulus and moves > 4 * size > 0:
        terms = []
        for made in range(2 * size):
            terms.append(arrived())
            yield from part(walks.advance(), made / size / 2)
        if recurrence := (yield from _recurrence_of(terms, modulus)):
            return (yield from _far_term(terms, recurrence, moves, modulus))
        moves -= 2 * size
        if moves.bit_length() * size * (1 + size // 100) < moves:
            yield from walks.leap(moves)
            return arrived()
    for made in range(moves if size else 0):
        yield from part(walks.advance(), made / moves)
    return arrived()
