"""A tour of an empty rectangle with both sides at least 5, in linear time.

The board is cut into blocks of 5 to 11 squares a side. A block of even area has a closed tour, and
the one odd block, if there is one, a path from the start. Two neighbours are joined by giving up
an edge of each for two edges across their border. Every block joins the one to its left, and those
of the first column the one above, so the joins form a tree and the result is a single tour.

For a given end, the blocks on the tree's way from the start to the end form a chain. Each of those
has a path in place of a closed tour, and passes into the next by one edge of their join.

The joins cut a block's tour into strands, whose moves are the same wherever the block lies. The
whole tour is their bytes in the right order, so it costs one look-up a strand, not one a square.
"""

from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import accumulate, compress, pairwise
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.path import encode_moves
from horsepath.pieces import KNIGHT, Step
from horsepath.tours.graph import graph_of
from horsepath.tours.search.branching import opened, search_path
from horsepath.work import Work, cached, time_to_yield

Edge = tuple[Square, Square]
Join = dict[Square, Square]
"""The two squares of an edge that is given up, each with its new neighbour in the next block."""
Crossing = tuple[int, int, int] | None
"""A move into a block, as (row, col, step); None stands for either end of the tour.

The row or column is negative when it is counted back from the far side, so that both blocks can
name the crossing without knowing each other's size.
"""
Tile = dict[Crossing, tuple[bytes, int, int, Crossing]]
"""For each way into a block: its moves, the direction of the next block, and the way out."""

_MAX_CACHED = 256
_block_tours: dict[object, list[Square]] = {}


class Band(NamedTuple):
    """A row or a column of blocks. `start` is where in it the tour starts, if it does."""

    size: int
    is_first: bool = False
    is_last: bool = False
    start: int | None = None


def _even_sizes(length: int) -> list[int]:
    return [6] * (length // 6 - 1) + [6 + length % 6] if length else []


def bands(side: int, start: int, inset: int = 0) -> tuple[list[Band], int]:
    """Cuts `side` into bands, and says which holds `start`. An odd side's odd band is that one.

    If it can, the odd band begins at least `inset` before the start.
    """
    if side % 2 == 0:
        sizes = _even_sizes(side)
        at = min(start // 6, len(sizes) - 1)
        before = 6 * at
    else:
        size, before = next(
            (size, before)
            for size in (7, 9, 11, 5)
            for before in sorted(
                range(start - start % 2, max(start - size, -1), -2),
                key=lambda before: start - before < inset,
            )
            if before not in (2, 4) and side - before - size not in (2, 4) and before + size <= side
        )
        sizes = [*_even_sizes(before), size, *_even_sizes(side - before - size)]
        at = before // 6
    shared = {size: Band(size) for size in set(sizes)}  # A side may have half a million bands.
    cuts = list(map(shared.__getitem__, sizes))
    cuts[at] = cuts[at]._replace(start=start - before)
    cuts[0] = cuts[0]._replace(is_first=True)
    cuts[-1] = cuts[-1]._replace(is_last=True)
    return cuts, at


def _joins(down: Band, across: Band) -> dict[Step, Join]:
    """Returns the joins of a block, by the direction of the neighbour that each one leads to."""
    h, w = down.size, across.size
    joins = {
        (0, 1): {(1, w - 2): (0, w), (3, w - 1): (2, w + 1)},
        (0, -1): {(0, 0): (1, -2), (2, 1): (3, -1)},
        (1, 0): {(h - 2, 1): (h, 0), (h - 1, 3): (h + 1, 2)},
        (-1, 0): {(0, 0): (-2, 1), (1, 2): (-1, 3)},
    }
    is_joined = [not across.is_last, not across.is_first]
    is_joined += [across.is_first and not down.is_last, across.is_first and not down.is_first]
    return dict(compress(joins.items(), is_joined))


def _block_tour(
    size: tuple[int, int], start: Square | None, end: Square | None, through: list[Edge], seed: int
) -> Work[list[Square]]:
    """Returns a tour of a block that uses the edges `through`. With no `start` it is closed."""

    def search() -> Work[list[Square]]:
        graph = yield from graph_of(Board(*size))
        # The corner is on none of the edges, so none of them has to be the closing move.
        first, ends = start or (0, 0), end and [end]
        return (yield from search_path(graph, first, ends, seed, through, closed=not start))

    return cached(_block_tours, (size, start, end, *through, seed), search(), _MAX_CACHED)


def _tile(
    size: tuple[int, int], path: list[Square], joins: Iterable[Join], start: Square | None
) -> Tile:
    """Cuts `path` at the `joins` into strands, which end just outside the block or end the tour."""
    by_edge = {frozenset(join): join for join in joins}
    strands = [[path[0]]]
    for here, there in pairwise(path):
        if join := by_edge.get(frozenset((here, there))):
            strands[-1].append(join[here])
            strands.append([join[there]])
        strands[-1].append(there)

    def side(square: Square) -> tuple[int, int]:
        return square[0] // size[0], square[1] // size[1]

    def crossing(square: Square, outside: Square, step: int) -> Crossing:
        down, across = side(outside)
        return square[0] - size[0] * (down > 0), square[1] - size[1] * (across > 0), step

    tile: Tile = {}
    for strand in strands + [strand[::-1] for strand in strands]:
        moves = encode_moves(strand, KNIGHT)
        first, last = strand[0], strand[-1]
        way_out = None if side(last) == (0, 0) else crossing(last, last, moves[-1])
        if side(first) != (0, 0):
            tile[crossing(strand[1], first, moves[0])] = moves[1:], *side(last), way_out
        elif first == start:
            tile[None] = moves, *side(last), way_out
    return tile


def block_tile(down: Band, across: Band, seed: int) -> Work[Tile]:
    """Returns the tile where two bands meet, for a block that is not on the chain."""
    size = h, w = down.size, across.size
    joins = list(_joins(down, across).values())
    ports = [(a, b) for a, b in joins]
    start = None if down.start is None or across.start is None else (down.start, across.start)
    if h * w % 2:
        return _tile(size, (yield from _block_tour(size, start, None, ports, seed)), joins, start)
    # One cycle serves every position: it has both ports, and a corner's edges come anyway.
    both = [((1, w - 2), (3, w - 1)), ((h - 2, 1), (h - 1, 3))]
    cycle = yield from _block_tour(size, None, None, both, seed)
    if start:  # Open the cycle at an edge that no join needs.
        at = cycle.index(start)
        neighbours = cycle[at - 1], cycle[(at + 1) % len(cycle)]
        last = next(s for s in neighbours if (start, s) not in ports and (s, start) not in ports)
        return _tile(size, opened(cycle, start, last), joins, start)
    (first, before), (last, after) = joins[0].items()
    return _tile(size, [before, *opened(cycle, first, last), after], joins, None)


class _Link(NamedTuple):
    """A block of the chain, with the directions of the blocks `before` and `after` it.

    The tour leaves it from a square of the local `colour`, or in the last block stops on `end`.
    """

    down: Band
    across: Band
    before: Step | None
    after: Step | None
    colour: int
    end: Square

    def tile(self, seed: int) -> Work[Tile]:
        size, joins = (self.down.size, self.across.size), _joins(self.down, self.across)

        def crossing(way: Step, colour: int) -> list[Square]:
            """The square of that colour in a join, and the one in the next block that it meets."""
            return next([*edge] for edge in joins.pop(way).items() if sum(edge[0]) % 2 == colour)

        start = self.down.start or 0, self.across.start or 0
        first, *behind = crossing(self.before, 1 - self.colour) if self.before else [start]
        last, *ahead = crossing(self.after, self.colour) if self.after else [self.end]
        path = yield from _block_tour(size, first, last, [(a, b) for a, b in joins.values()], seed)
        return _tile(size, [*behind, *path, *ahead], joins.values(), start)


def _chain(
    downs: list[Band], acrosses: list[Band], row: int, col: int, end: Square
) -> Iterator[tuple[int, int, _Link]]:
    """Yields each block on the tree's way from the block at `row`, `col` to the square `end`."""
    tops, lefts = ([0, *accumulate(band.size for band in each)] for each in (downs, acrosses))
    last_row, last_col = bisect(tops, end[0]) - 1, bisect(lefts, end[1]) - 1
    before = None
    while True:
        # Each block after the first has an even area, so all are left on the colour of the end.
        local = end[0] - tops[row], end[1] - lefts[col]
        link = _Link(downs[row], acrosses[col], before, None, sum(local) % 2, local)
        if (row, col) == (last_row, last_col):
            break
        if row == last_row:
            down, across = 0, 1 if col < last_col else -1
        else:
            down, across = (0, -1) if col else (1 if row < last_row else -1, 0)
        yield row, col, link._replace(after=(down, across), end=(0, 0))
        row, col, before = row + down, col + across, (-down, -across)
    yield row, col, link


def tiled_moves(rows: int, cols: int, start: Square, end: Square | None, seed: int) -> Work[bytes]:
    """Returns the moves of a tour from `start`, as steps of `KNIGHT`.

    With a free `end` it is closed if the area is even. With a given one, `NoTour` says only that
    some block of the chain has no path.
    """
    inset = 2 if end else 0  # A start in its block's corner would be in the way of the chain.
    (downs, row), (acrosses, col) = bands(rows, start[0], inset), bands(cols, start[1], inset)
    lines: dict[Band, list[Tile]] = {}
    for down in dict.fromkeys(downs):
        kinds = {}
        for across in dict.fromkeys(acrosses):
            kinds[across] = yield from block_tile(down, across, seed)
        lines[down] = list(map(kinds.__getitem__, acrosses))
    tiles = [lines[down].copy() for down in downs]
    made: dict[_Link, Tile] = {}
    for at_row, at_col, link in _chain(downs, acrosses, row, col, end) if end else ():
        if link not in made:
            made[link] = yield from link.tile(seed)
        tiles[at_row][at_col] = made[link]
        if time_to_yield():
            yield None
    return (yield from _followed(tiles, row, col, rows * cols))


def _followed(tiles: list[list[Tile]], row: int, col: int, area: int) -> Work[bytes]:
    """Follows the strands from the start, which is in `tiles[row][col]`, and joins their moves."""
    joined, crossing = bytearray(), None
    while True:
        for _ in range(10_000):
            moves, down, across, crossing = tiles[row][col][crossing]
            joined += moves
            if crossing is None:
                return bytes(joined)
            row, col = row + down, col + across
        yield len(joined) / area
