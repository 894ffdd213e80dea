"""Far terms of linear sequences, and large binomials, under any modulus.

Many small numbers are multiplied at once by packing them into one integer, each in a lane that is
too wide for its sums to spill over (Kronecker substitution).
"""

from collections.abc import Sequence
from itertools import compress
from math import isqrt
from operator import mul

from horsepath.work import Work, reserve, time_to_yield

__all__ = ["binomial", "far_term", "power_applied", "recurrence_of"]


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


def recurrence_of(terms: Sequence[int], modulus: int) -> Work[list[int] | None]:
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


def far_term(terms: Sequence[int], recurrence: Sequence[int], n: int, modulus: int) -> Work[int]:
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


def power_applied(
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
