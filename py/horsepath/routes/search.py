"""Breadth-first search on any board: a queue while the frontier is thin, a wavefront when broad.

The wavefront holds a whole layer in one integer, a bit per square, so a layer costs a few shifts
and masks whatever its size. That wins on open boards and loses in corridors.
"""

from __future__ import annotations

import sys
from array import array
from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate, islice
from operator import xor

from horsepath.board import Board, Square
from horsepath.work import Work

UNREACHABLE = -1
_BATCH = 20_000
_NOT = bytes.maketrans(b"\0\1", b"\1\0")
# By measurement, each of these costs as much as taking one square from the queue.
_BITS_PER_SQUARE = 6000  # one layer of the wavefront, over this many bits
_SWITCH_SHARE = 256  # packing this many squares into bits
_RETURN_SHARE = 64  # unpacking this many, to return to the queue for good
_REVIEW_EVERY = 16  # layers between checks that the wavefront still pays

_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")
_SQUARES_PER_SLICE = 4000
_LIST_SHARE = 16  # once one square in so many is reached, the flags are copied into a list
_MAX_LIST = 5_000_000  # at eight bytes a square
_SHORT_LIMIT = 2**15 - 1  # the greatest distance that two bytes hold


class Lattice:
    """Numbers the squares row by row, with a margin, so that a step needs no test for edges."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.steps = [s for s in board.steps if abs(s[0]) < board.rows and abs(s[1]) < board.cols]
        above = max((abs(dr) for dr, _ in self.steps), default=0)
        beside = max((abs(dc) for _, dc in self.steps), default=0)
        self.width = board.cols + beside  # one row's right margin is the next one's left
        if self.width % 2 == 0:
            self.width += 1  # so that the parity of a square's number is its colour
        self.origin = above * self.width + beside
        self.size = board.rows * self.width + 2 * self.origin

    def index(self, square: Square) -> int:
        return self.origin + square[0] * self.width + square[1]

    def offsets_by_leg(self) -> dict[int, list[int]]:
        """The steps as offsets, grouped by the offset of their leg: 0 for those without one."""
        groups: dict[int, list[int]] = {}
        legs = self.board.mover.legs if self.board.legs else {}
        for dr, dc in self.steps:
            leg = legs.get((dr, dc), (0, 0))
            groups.setdefault(leg[0] * self.width + leg[1], []).append(dr * self.width + dc)
        return groups

    def landings(self) -> Work[bytearray]:
        """A byte per square: 1 where the horse may land."""
        row = b"\1" * self.board.cols + bytes(self.width - self.board.cols)
        flags = bytearray(self.origin) + row * self.board.rows + bytes(self.origin)
        if self.board.hole_mask is None:
            return (yield from self._flag(flags, self.board.holes, 0))
        free = self.board.hole_mask.translate(_NOT)
        for plain, padded in self._lanes():
            flags[padded] = free[plain]
        return flags

    def pieces(self) -> Work[bytearray]:
        """A byte per square: 1 where a piece stands."""
        return (yield from self._flag(bytearray(self.size), self.board.pieces, 1))

    def _flag(self, flags: bytearray, squares: Collection[Square], value: int) -> Work[bytearray]:
        origin, width, remaining = self.origin, self.width, iter(squares)
        for _ in range(0, len(squares), _BATCH):
            for row, col in islice(remaining, _BATCH):
                flags[origin + row * width + col] = value
            yield None
        return flags

    def crop(self, padded: array[int]) -> array[int]:
        """`padded` without its margin."""
        cells = array(padded.typecode, [0]) * self.board.area
        for there, here in self._lanes():
            cells[there] = padded[here]
        return cells

    def _lanes(self) -> Iterator[tuple[slice, slice]]:
        """Each row without and with the margin; or each column, if those are fewer."""
        rows, cols, width = self.board.rows, self.board.cols, self.width
        for lane in range(min(rows, cols)):
            if rows <= cols:
                begin = self.origin + lane * width
                yield slice(lane * cols, (lane + 1) * cols), slice(begin, begin + cols)
            else:
                begin = self.origin + lane
                yield slice(lane, None, cols), slice(begin, begin + rows * width, width)


def as_bits(flags: bytearray) -> int:
    """The integer whose bit i is `flags[i]`."""
    return int(flags.translate(_TO_DIGITS)[::-1], 2)


def shifted(bits: int, offset: int) -> int:
    """`bits` moved up by `offset`, or down if that is negative."""
    if offset == 0:
        return bits  # A shift by 0 would copy the whole integer.
    return bits << offset if offset > 0 else bits >> -offset


def _shifted_by_each(bits: int, offsets: list[int]) -> int:
    result = shifted(bits, offsets[0])
    for offset in offsets[1:]:
        result |= shifted(bits, offset)
    return result


Rule = tuple[int | None, list[int], list[int]]
"""The squares that may move this way (None: all), and two rounds of shifts that make the moves."""


def _first_squares(lattice: Lattice) -> list[int]:
    """For each colour, the square that is its bit 0. Those before it are in the margin."""
    if not all(sum(step) % 2 for step in lattice.steps):
        return [0]
    dr, dc = max(lattice.steps, key=lambda step: (step[0], -step[1]))
    return [0, max(1, dr * lattice.width + dc)]


def _rules(
    lattice: Lattice, vacant: list[int] | None, firsts: list[int], colour: int
) -> list[Rule]:
    """How the squares of one colour move, in bits of the next colour."""
    rules: list[Rule] = []
    first, colours = firsts[colour], len(firsts)

    def shifts(offsets: Iterable[int]) -> list[int]:
        return [(first + offset - firsts[colour - 1]) // colours for offset in offsets]

    if vacant:
        for leg, offsets in lattice.offsets_by_leg().items():
            leg_colour = (colour + leg) % colours
            by = (first + leg - firsts[leg_colour]) // colours
            rules.append((vacant[colour] & shifted(vacant[leg_colour], -by), [0], shifts(offsets)))
        return rules
    sideways: dict[int, tuple[int, ...]] = {}
    for dr, dc in sorted(lattice.steps, reverse=colour == 1):
        sideways[dr] = (*sideways.get(dr, ()), dc)
    for pattern in sorted(set(sideways.values())):  # rows with the same sideways shifts share them
        rows = (dr * lattice.width + pattern[0] for dr in sideways if sideways[dr] == pattern)
        across, down = [(dc - pattern[0]) // colours for dc in pattern], shifts(rows)
        # The second colour undoes the first's moves. In the other order it would lose low bits.
        rules.append((None, down, across) if colour else (None, across, down))
    return rules


class Wavefront:
    """Takes over a search from the queue, and hands back what is left of it.

    Distances are recovered without touching single squares. At layer d, the unseen squares are
    XORed into the plane whose number is the count of d's trailing zeros. Gray code flips exactly
    that bit between d - 1 and d, so in the end the planes spell each distance in Gray code.

    If every step changes colour, a layer lies on one colour. The colours are then packed apart,
    which halves every integer. Their bits are numbered one move apart, so that move needs no shift.
    """

    def __init__(
        self, lattice: Lattice, unseen: bytearray, pieces: bytearray | None, frontier: list[int]
    ) -> None:
        self.size = lattice.size
        self.firsts = firsts = _first_squares(lattice)
        self.colours = colours = len(firsts)
        self.colour = frontier[0] % colours  # of the front
        self.unseen = [as_bits(unseen[first::colours]) for first in firsts]
        self.unseen_before = self.unseen.copy()
        flags = bytearray(self._bit_of(max(frontier)) + 1)
        for square in frontier:
            flags[self._bit_of(square)] = 1
        self.front = as_bits(flags)
        self.planes: list[list[int]] = [[] for _ in range(colours)]
        free = pieces and pieces.translate(_NOT)
        vacant = [as_bits(free[first::colours]) for first in firsts] if free else None
        self.rules = [_rules(lattice, vacant, firsts, colour) for colour in range(colours)]

    def _bit_of(self, square: int) -> int:
        return (square - self.firsts[square % self.colours]) // self.colours

    def _has_seen(self, square: int) -> bool:
        return not self.unseen[square % self.colours] >> self._bit_of(square) & 1

    def advance(self, depth: int, deepest: int, target: int | None) -> Work[int]:
        """Spreads from the layer at `depth` while that pays, and returns the depth reached."""
        front, colour, colours, unseen = self.front, self.colour, self.colours, self.unseen
        for back in range(colours):  # each colour counts its own layers
            own, layer = (colour - back) % colours, (depth - back) // colours
            gray = layer ^ (layer >> 1)
            self.planes[own] = [unseen[own] if gray >> bit & 1 else 0 for bit in range(16)]
        layer_cost = self.size * 2 // colours // _BITS_PER_SQUARE + 4
        total = left = sum(map(int.bit_count, unseen))
        credit = allowance = self.size // _RETURN_SHARE
        while front and depth < deepest:
            reach = 0
            for movable, first, second in self.rules[colour]:
                moved = _shifted_by_each(
                    _shifted_by_each(front if movable is None else front & movable, first), second
                )
                reach = reach | moved if reach else moved
            depth, colour = depth + 1, (colour + 1) % colours
            layer = depth // colours
            self.planes[colour][(layer & -layer).bit_length() - 1] ^= unseen[colour]
            front = reach & unseen[colour]
            unseen[colour] ^= front
            if depth % _REVIEW_EVERY == 0:
                gained = front.bit_count() * _REVIEW_EVERY  # estimated from this one layer
                left = max(left - gained, 0)
                credit = min(allowance, credit + gained - layer_cost * _REVIEW_EVERY)
                if credit < 0 or (target is not None and self._has_seen(target)):
                    break
            yield 1 - left / (total + 1)
        self.front, self.colour = front, colour
        return depth

    def merged_into(self, moves: array[int], depth: int) -> Work[array[int]]:
        """`moves`, of two bytes a square, with the distances found up to `depth` filled in.

        This is a transposition. A plane holds one bit of every square's distance, and `moves`
        wants all the bits of one square together. Masking a plane with 0x0101... leaves every
        eighth square, each alone in a byte. Eight planes, shifted by 0 to 7 and joined, then hold
        the low or the high byte of those squares' distances, and one slice assignment stores them.
        Only the band of rows that the wave has touched is done, so a small room costs little.
        """
        colours, stride = self.colours, 16 * self.colours
        cells = bytearray(moves)
        cells += b"\xff" * stride
        for colour, gray in enumerate(self.planes):
            found = self.unseen_before[colour] ^ self.unseen[colour]
            skipped = max((found & -found).bit_length() - 1, 0)
            found >>= skipped
            size = (found.bit_length() + 7) // 8
            lowest = int.from_bytes(b"\1" * size, "little")
            # From Gray code to binary: each bit is the XOR of those above it.
            band = (plane >> skipped & found for plane in reversed(gray))
            binary = list(accumulate(band, xor))[::-1]
            if colours == 2:  # a colour's distances are all odd or all even
                binary.insert(0, found * ((depth + colour - self.colour) % 2))
            for bit in range(8):  # one bit of every byte of a plane: every eighth square
                found_bytes = (found >> bit & lowest) * 255
                square = self.firsts[colour] + (skipped + bit) * colours
                for half in range(2):
                    byte = 2 * square + (half ^ (sys.byteorder == "big"))
                    where = slice(byte, byte + size * stride, stride)
                    value = int.from_bytes(cells[where], "little") ^ found_bytes  # -1 becomes 0
                    for place, plane in enumerate(binary[8 * half : 8 * half + 8]):
                        if plane:
                            value |= (plane >> bit & lowest) << place
                    cells[where] = value.to_bytes(size, "little")
                    yield None
        return array("h", cells)

    def remainder(self) -> tuple[bytearray, list[int]]:
        """The unseen squares and the frontier, as the queue keeps them."""
        unseen, frontier = bytearray(self.size), []
        digits, at = f"{self.front:b}"[::-1], -1
        while (at := digits.find("1", at + 1)) >= 0:
            frontier.append(self.firsts[self.colour] + at * self.colours)
        for first, bits in zip(self.firsts, self.unseen if frontier else [], strict=False):
            length = len(range(first, self.size, self.colours))
            unseen[first :: self.colours] = f"{bits:0{length}b}"[::-1].encode().translate(_TO_FLAGS)
        return unseen, frontier


def searched_map(board: Board, start: Square, goal: Square | None = None) -> Work[array[int]]:
    """The cells of the map from `start`. With a `goal`, those beyond it may be left unreached."""
    lattice = Lattice(board)
    unseen: bytearray | list[int] = yield from lattice.landings()
    pieces = (yield from lattice.pieces()) if board.pieces else None
    groups = list(lattice.offsets_by_leg().items())
    offsets = [offset for _, group in groups for offset in group]
    # A long strip is too thin for a wavefront, and would soon need four bytes a square.
    may_switch = max(board.rows, board.cols) < 3 * _SHORT_LIMIT
    moves = array("h" if may_switch else "i", [UNREACHABLE]) * lattice.size
    frontier, depth = [lattice.index(start)], 0
    moves[frontier[0]] = unseen[frontier[0]] = 0
    target = lattice.index(goal) if goal else None

    reached, next_pause = 0, _SQUARES_PER_SLICE
    while frontier and (target is None or unseen[target]):
        reached += len(frontier)
        if reached > next_pause:
            next_pause = reached + _SQUARES_PER_SLICE
            yield reached / board.area
            is_broad = len(frontier) * _BITS_PER_SQUARE > lattice.size
            is_paid_for = reached * _SWITCH_SHARE > lattice.size  # by what the queue has cost
            if may_switch and depth < _SHORT_LIMIT and is_broad and is_paid_for:
                may_switch = False
                wave = Wavefront(lattice, bytearray(unseen), pieces, frontier)
                depth = yield from wave.advance(depth, _SHORT_LIMIT, target)
                moves = yield from wave.merged_into(moves, depth)
                unseen, frontier = wave.remainder()
                continue
            is_worth_a_list = lattice.size < min(reached * _LIST_SHARE, _MAX_LIST)
            if is_worth_a_list and isinstance(unseen, bytearray):
                unseen = list(unseen)  # a third quicker to index, now that the copy is paid for
        if depth == _SHORT_LIMIT and moves.typecode == "h":
            moves = array("i", moves)
        depth += 1
        layer = []
        if pieces is None:
            for here in frontier:
                for offset in offsets:
                    if unseen[here + offset]:
                        there = here + offset
                        unseen[there] = 0
                        moves[there] = depth
                        layer.append(there)
        else:
            for here in frontier:
                if pieces[here]:
                    continue  # a capture ends the route
                for leg, group in groups:
                    if not pieces[here + leg]:
                        for offset in group:
                            if unseen[here + offset]:
                                there = here + offset
                                unseen[there], moves[there] = 0, depth
                                layer.append(there)
        frontier = layer
    return lattice.crop(moves)
