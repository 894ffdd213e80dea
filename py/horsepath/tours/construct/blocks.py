"""Tours of small blocks, and weaving many of them into one large tour.

A block's tour is cut into strands, each of which continues into a neighbouring block. A strand's
moves are the same wherever its block lies, so the whole tour is their bytes joined in the right
order, and weaving costs one look-up per strand rather than one per square.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from horsepath.board import Board, Square
from horsepath.path import encode_moves
from horsepath.pieces import KNIGHT
from horsepath.tours.graph import graph_of
from horsepath.tours.search.branching import search_path
from horsepath.work import Work

__all__ = ["Tile", "block_tour", "cut", "opened_at", "tile_of", "weave"]

Edge = tuple[Square, Square]

_MAX_CACHED = 256
_cached: dict[tuple[object, ...], list[Square]] = {}
Crossing = tuple[int, int, int] | None
"""A move into a tile, as (row, col, step); None stands for either end of the tour.

The row or column is negative when it is counted back from the far side, so that both tiles can
name the crossing without knowing each other's size.
"""
Tile = dict[Crossing, tuple[bytes, int, int, Crossing]]
"""For each way in: the moves made, the rows and columns of tiles moved by, and the way out."""
Detours = Iterable[Mapping[Square, Square]]
"""Edges to replace. Each maps its two squares to those in the next tile that they join instead."""


def block_tour(
    height: int,
    width: int,
    start: Square | None,
    through: tuple[Edge, ...],
    seed: int,
    end: Square | None = None,
) -> Work[list[Square]]:
    """A tour that uses the edges `through`: closed, or from `start` to `end` or to anywhere."""
    key = height, width, start, through, seed, end
    if key not in _cached:
        graph = yield from graph_of(Board(height, width))
        # A cycle begins off the forced edges, so that none of them has to be the closing move.
        first = start or next(s for s in graph.squares if not any(s in edge for edge in through))
        path = yield from search_path(graph, first, end and [end], seed, through, closed=not start)
        if len(_cached) >= _MAX_CACHED:
            _cached.clear()
        _cached[key] = path
    return _cached[key]


def opened_at(cycle: list[Square], start: Square, keep: tuple[Edge, ...]) -> list[Square]:
    """`cycle` as a path from `start`, in a direction that leaves out none of the edges `keep`."""
    at = cycle.index(start)
    path = cycle[at:] + cycle[:at]
    if (start, path[-1]) in keep or (path[-1], start) in keep:
        return [start, *path[:0:-1]]
    return path


def cut(path: Sequence[Square], detours: Detours) -> list[list[Square]]:
    """The strands that are left of `path` when it takes the `detours`."""
    by_edge = {frozenset(detour): detour for detour in detours}
    strands = [[path[0]]]
    for here, there in pairwise(path):
        if detour := by_edge.get(frozenset((here, there))):
            strands[-1].append(detour[here])
            strands.append([detour[there]])
        strands[-1].append(there)
    return strands


def tile_of(height: int, width: int, strands: list[list[Square]], start: Square | None) -> Tile:
    """The table of a tile whose `strands` begin and end just outside it, or end the tour."""

    def side(square: Square) -> tuple[int, int]:
        return square[0] // height, square[1] // width

    def crossing(square: Square, outside: Square, step: int) -> Crossing:
        down, across = side(outside)
        return square[0] - height * (down > 0), square[1] - width * (across > 0), step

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


def weave(tiles: Sequence[Sequence[Tile]], row: int, col: int, length: int) -> Work[bytes]:
    """The `length` moves of the tour that starts in `tiles[row][col]`, as steps of `KNIGHT`."""
    woven = bytearray()
    crossing: Crossing = None
    while True:
        for _ in range(10_000):
            moves, down, across, crossing = tiles[row][col][crossing]
            woven += moves
            if crossing is None:
                return bytes(woven)
            row += down
            col += across
        yield len(woven) / length
