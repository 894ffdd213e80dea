"""A tour of an empty rectangle with both sides at least 5, in linear time.

The board is cut into blocks of 5 to 11 squares a side. A block of even area has a closed tour, and
the one odd block, if there is one, a path from the start. Two neighbours are joined by giving up
an edge of each for two edges across their border. Every block joins the one to its left, and those
of the first column the one above, so the joins form a tree and the result is a single tour.

For a given end, the blocks on the tree's way from the start to the end form a chain. Each of those
has a path in place of a closed tour, and passes into the next by one edge of their join.
"""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate, compress
from typing import NamedTuple

from horsepath.board import Square
from horsepath.pieces import Step
from horsepath.tours.construct.blocks import Tile, block_tour, cut, opened_at, tile_of, weave
from horsepath.work import Work, time_to_yield

__all__ = ["Band", "bands", "tiled_moves"]


class Band(NamedTuple):
    """A row or a column of blocks. `start` is where in it the tour starts, if it does."""

    size: int
    is_first: bool = False
    is_last: bool = False
    start: int | None = None


def _even_sizes(length: int) -> list[int]:
    return [6] * (length // 6 - 1) + [6 + length % 6] if length else []


def bands(side: int, start: int, inset: int = 0) -> tuple[list[Band], int]:
    """Cut `side` into bands, and say which holds `start`. An odd side's odd band is that one.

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


def _joins(down: Band, across: Band) -> dict[Step, dict[Square, Square]]:
    """The detours of a block, by the direction of the neighbour that each one leads to."""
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


def block_tile(down: Band, across: Band, seed: int) -> Work[Tile]:
    """The tile where two bands meet, unless it is on the chain."""
    h, w = down.size, across.size
    joins = list(_joins(down, across).values())
    ports = tuple((a, b) for a, b in joins)
    start = None if down.start is None or across.start is None else (down.start, across.start)
    if h * w % 2:
        path = yield from block_tour(h, w, start, ports, seed)
    else:
        # One cycle serves every position: it has both ports, and a corner's edges come anyway.
        both = ((1, w - 2), (3, w - 1)), ((h - 2, 1), (h - 1, 3))
        cycle = yield from block_tour(h, w, None, both, seed)
        if start is None:
            first, second = ports[0]
            path = opened_at(cycle, first, ())
            path = path if path[-1] == second else [first, *path[:0:-1]]
            path = [joins[0][first], *path, joins[0][second]]
        else:
            path = opened_at(cycle, start, ports)
    return tile_of(h, w, cut(path, joins), start)


def _chain(first: Square, last: Square) -> Iterator[tuple[Square, Step | None]]:
    """The blocks on the tree's way from `first` to `last`, each with the direction of the next."""
    row, col = first
    while (row, col) != last:
        if row == last[0]:
            way = 0, 1 if col < last[1] else -1
        else:
            way = (0, -1) if col else (1 if row < last[0] else -1, 0)
        yield (row, col), way
        row, col = row + way[0], col + way[1]
    yield last, None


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
        h, w, joins = self.down.size, self.across.size, _joins(self.down, self.across)

        def crossing(way: Step, colour: int) -> list[Square]:
            """The square of that colour in a join, and the one in the next block that it meets."""
            return next([*edge] for edge in joins.pop(way).items() if sum(edge[0]) % 2 == colour)

        start = self.down.start or 0, self.across.start or 0
        first, *behind = crossing(self.before, 1 - self.colour) if self.before else [start]
        last, *ahead = crossing(self.after, self.colour) if self.after else [self.end]
        ports = tuple((a, b) for a, b in joins.values())
        path = yield from block_tour(h, w, first, ports, seed, last)
        return tile_of(h, w, cut([*behind, *path, *ahead], joins.values()), start)


def _links(
    downs: list[Band], acrosses: list[Band], start: Square, end: Square
) -> Iterator[tuple[Square, _Link]]:
    """The chain from `start` to `end`, as each block's place and what it must hold."""
    tops, lefts = ([0, *accumulate(band.size for band in each)] for each in (downs, acrosses))
    first, last = ((bisect(tops, row) - 1, bisect(lefts, col) - 1) for row, col in (start, end))
    before = None
    for (row, col), after in _chain(first, last):
        # Each block after the first has an even area, so all are left on the colour of the end.
        local = end[0] - tops[row], end[1] - lefts[col]
        colour, local_end = sum(local) % 2, (0, 0) if after else local
        yield (row, col), _Link(downs[row], acrosses[col], before, after, colour, local_end)
        before = after and (-after[0], -after[1])


def tiled_moves(rows: int, cols: int, start: Square, end: Square | None, seed: int) -> Work[bytes]:
    """The moves of a tour from `start`, as steps of `KNIGHT`.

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
    for (at_row, at_col), link in _links(downs, acrosses, start, end) if end else ():
        if link not in made:
            made[link] = yield from link.tile(seed)
        tiles[at_row][at_col] = made[link]
        if time_to_yield():
            yield None
    return (yield from weave(tiles, row, col, rows * cols - 1))
