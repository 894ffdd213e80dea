"""Breadth-first search with a whole layer in one integer, a bit a square.

A layer then costs a few shifts and masks over the board, whatever its size. That wins on open
boards and loses in corridors, so the search comes here only while it pays.

Distances are recovered without touching single squares. At layer d, the unseen squares are XORed
into plane number (trailing zeros of d). Gray code flips exactly that bit between d - 1 and d, so
in the end the planes spell each square's distance in Gray code.
"""

from __future__ import annotations

import sys
from array import array

from horsepath.routes.lattice import Lattice
from horsepath.work import Work

__all__ = ["Wavefront", "pays"]

# Measured costs, in units of one square taken from the queue.
_BITS_FOR_A_SQUARE = 2500  # a layer over this many bits
_SWITCH_SHARE = 40  # packing and unpacking the board: one for every so many squares
_REVIEW_EVERY = 16

_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


def pays(lattice: Lattice, reached: int, frontier: list[int]) -> bool:
    """Whether the frontier is broad, and the queue has already cost more than switching will."""
    broad = len(frontier) * _BITS_FOR_A_SQUARE > lattice.size
    return broad and reached * _SWITCH_SHARE > lattice.size


def _packed(flags: bytearray) -> int:
    return int(flags.translate(_TO_DIGITS)[::-1], 2)


def _shifted(bits: int, offset: int) -> int:
    return bits << offset if offset > 0 else bits >> -offset if offset else bits


def _smeared(bits: int, offsets: list[int]) -> int:
    result = _shifted(bits, offsets[0])
    for offset in offsets[1:]:
        result |= _shifted(bits, offset)
    return result


class Wavefront:
    """Takes over a search from the queue, and hands back what is left of it."""

    def __init__(
        self, lattice: Lattice, unseen: bytearray, pieces: bytearray | None, frontier: list[int]
    ) -> None:
        self.lattice = lattice
        self.unseen = self.unseen_at_first = _packed(unseen)
        flags = bytearray(lattice.size)
        for square in frontier:
            flags[square] = 1
        self.front = _packed(flags)
        self.planes = [0] * 16
        # Each rule is (squares that may move this way, first offsets, second offsets).
        self.rules: list[tuple[int | None, list[int], list[int]]] = []
        if pieces is None:
            sideways: dict[int, list[int]] = {}
            for dr, dc in sorted(lattice.steps):
                sideways.setdefault(dr, []).append(dc)
            for pattern in sorted({tuple(each) for each in sideways.values()}):
                # Rows that take the same sideways shifts share them.
                rows = [dr for dr, each in sideways.items() if tuple(each) == pattern]
                first = [dc - pattern[0] for dc in pattern]
                self.rules.append((None, first, [dr * lattice.width + pattern[0] for dr in rows]))
        else:
            vacant = _packed(pieces) ^ ((1 << lattice.size) - 1)
            for leg, offsets in lattice.offsets_by_leg().items():
                self.rules.append((vacant & _shifted(vacant, -leg), [0], offsets))

    def advance(self, depth: int, deepest: int, target: int | None) -> Work[int]:
        """Spread from the layer at `depth` for as long as that pays, and return the depth then."""
        front, unseen, planes = self.front, self.unseen, self.planes
        for plane in range(16):
            planes[plane] = unseen if (depth ^ depth >> 1) >> plane & 1 else 0
        layer_cost = self.lattice.size // _BITS_FOR_A_SQUARE + 4
        total = left = unseen.bit_count()
        credit = allowance = self.lattice.size // _SWITCH_SHARE
        while front and depth < deepest:
            depth += 1
            planes[(depth & -depth).bit_length() - 1] ^= unseen
            reach = 0
            for able, first, second in self.rules:
                moved = _smeared(_smeared(front if able is None else front & able, first), second)
                reach = reach | moved if reach else moved
            front = reach & unseen
            unseen ^= front
            if depth % _REVIEW_EVERY == 0:
                before, left = left, unseen.bit_count()
                credit = min(allowance, credit + before - left - layer_cost * _REVIEW_EVERY)
                if credit < 0 or (target is not None and not unseen >> target & 1):
                    break
            yield 1 - left / (total + 1)
        self.front, self.unseen = front, unseen
        return depth

    def merged_into(self, moves: array[int]) -> Work[array[int]]:
        """`moves`, of two bytes a square, with the distances that were found here filled in."""
        size = (self.lattice.size + 7) // 8
        found = self.unseen_at_first ^ self.unseen
        binary = [0] * 17
        for plane in reversed(range(16)):
            binary[plane] = binary[plane + 1] ^ (self.planes[plane] & found)
        lowest = int.from_bytes(b"\1" * size, "little")
        cells = bytearray(moves.tobytes().ljust(16 * size, b"\xff"))
        for bit in range(8):  # one bit of every byte of a plane: every eighth square
            ours = (found >> bit & lowest) * 255
            for half in range(2):
                where = slice(2 * bit + (half if sys.byteorder == "little" else 1 - half), None, 16)
                value = int.from_bytes(cells[where], "little") ^ ours  # -1 becomes 0
                for place, plane in enumerate(binary[8 * half : 8 * half + 8]):
                    if plane:
                        value |= (plane >> bit & lowest) << place
                cells[where] = value.to_bytes(size, "little")
                yield None
        return array("h", cells)

    def remainder(self) -> tuple[bytearray, list[int]]:
        """The unseen squares and the frontier, as the queue keeps them."""
        if not self.front:
            return bytearray(self.lattice.size), []
        digits, frontier, at = f"{self.front:b}"[::-1], [], -1
        while (at := digits.find("1", at + 1)) >= 0:
            frontier.append(at)
        unseen = f"{self.unseen:0{self.lattice.size}b}"[::-1].encode()
        return bytearray(unseen.translate(_TO_FLAGS)), frontier
