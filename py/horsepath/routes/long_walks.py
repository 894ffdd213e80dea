"""Counting walks of far more moves than the board has squares, under any modulus."""

from collections.abc import Collection, Iterable, Sequence
from itertools import compress
from math import isqrt
from operator import mul

from horsepath.board import Board, Square
from horsepath.work import Work, part, reserve, time_to_yield

__all__ = ["binomial", "walks_among"]

_BYTES_A_SQUARE = 500
_SQUARES_A_SLICE = 2000


class _Lanes:
    """Packs numbers into one integer, in lanes that hold a sum of `terms` products each."""

    def __init__(self, modulus: int, terms: int) -> None:
        self.modulus, self.width = modulus, (terms * modulus**2).bit_length() // 8 + 1

    def packed(self, numbers: Sequence[int]) -> int:
        return int.from_bytes(b"".join(n.to_bytes(self.width, "little") for n in numbers), "little")

    def unpacked(self, packed: int, count: int) -> list[int]:
        width, modulus = self.width, self.modulus
        data = packed.to_bytes(width * count, "little")
        lanes = (data[at : at + width] for at in range(0, len(data), width))
        return [int.from_bytes(lane, "little") % modulus for lane in lanes]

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
        if miss := sum(map(mul, now, backwards[len(terms) - 1 - n :])) % modulus:
            scale = miss * inverse % modulus
            updated = now + [0] * (gap + len(before) - len(now))
            for at, coefficient in enumerate(before, gap):
                updated[at] = (updated[at] - scale * coefficient) % modulus
            if 2 * (len(now) - 1) <= n:
                try:
                    before, inverse, gap = now, pow(miss, -1, modulus), 0
                except ValueError:
                    return None
            now = updated
        gap += 1
        yield None
    return now


def _far_term(terms: Sequence[int], recurrence: Sequence[int], n: int, modulus: int) -> Work[int]:
    """Term `n` of the sequence that begins with `terms`, by Bostan and Mori's halving of P/Q."""
    lanes, below = _Lanes(modulus, len(recurrence)), list(recurrence)
    above = [*lanes.product(terms[: len(below)], below)[: len(below) - 1], 0]
    while n:
        mirrored = [-c % modulus if at % 2 else c for at, c in enumerate(below)]
        above = [*lanes.product(above, mirrored)[n % 2 :: 2], 0][: len(below)]
        yield None
        below, n = lanes.product(below, mirrored)[::2], n // 2
        yield None
    return above[0]


def _power_applied(
    vector: list[int], matrix: list[list[int]], power: int, modulus: int
) -> Work[list[int]]:
    """`vector` times `matrix` to this `power`, by repeated squaring."""
    size, lanes = len(vector), _Lanes(modulus, len(vector))
    while power:
        rows = list(map(lanes.packed, matrix))
        if power % 2:
            vector = lanes.unpacked(sum(map(mul, vector, rows)), size)
        power //= 2
        for at, row in enumerate(matrix if power else ()):
            matrix[at] = lanes.unpacked(sum(map(mul, row, rows)), size)
            yield None
    return vector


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
    """The ways to stand on each square that is in reach, one move after another."""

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
                    reserve(len(self.number) * _BYTES_A_SQUARE)
                    yield None
        self.ways += [0] * (len(self.number) - len(self.ways))

    def advance(self) -> Work[None]:
        """Make one move."""
        ways_to, after = self.ways.__getitem__, []
        for at in range(0, len(self.sources), _SQUARES_A_SLICE):
            after += [sum(map(ways_to, each)) for each in self.sources[at : at + _SQUARES_A_SLICE]]
            yield None
        self.ways = [ways % self.modulus for ways in after] if self.modulus else after
        reserve(len(after) * (_BYTES_A_SQUARE + max(self.ways, default=0).bit_length() // 3))

    def leap(self, moves: int) -> Work[None]:
        """Make many moves at once, by a power of the matrix of single ones."""
        reserve(len(self.ways) ** 2 * (60 + self.modulus.bit_length()))
        matrix = [[0] * len(self.ways) for _ in self.ways]
        for target, sources in enumerate(self.sources):
            for source in sources:
                matrix[source][target] = 1
        self.ways = yield from _power_applied(self.ways, matrix, moves, self.modulus)


def walks_among(
    board: Board,
    starts: Iterable[Square],
    goals: Collection[Square] | None,
    moves: int,
    modulus: int = 0,
) -> Work[int]:
    """The walks from any of `starts` to any of `goals`, or else to anywhere; 0 is no `modulus`.

    With n squares in reach, the counts obey a linear recurrence of order n (Cayley-Hamilton), so
    the first 2n settle all others. Under a modulus the cost is therefore n² + n·log(moves).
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
