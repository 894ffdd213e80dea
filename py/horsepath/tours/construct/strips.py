"""A tour of an empty strip of 3 or 4 rows, in linear time.

A short core that holds the start is searched, with the edges at its corners forced. Each of those
is then replaced by a loop through the next few columns, which has such an edge at its own far
corner, and so on to both ends of the strip.
"""

from horsepath.board import Board, Square
from horsepath.tours.construct.blocks import Tile, block_tour, cut, opened_at, tile_of, weave
from horsepath.tours.graph import graph_of
from horsepath.tours.search.branching import search_path
from horsepath.work import Work

__all__ = ["Core", "core_of", "strip_moves"]

Core = tuple[int, int, int]
"""The extensions to the left of the core, its width, and the extensions to its right."""

_GROWTH = {3: 4, 4: 3}  # the columns that one extension adds, by the number of rows
_NARROWEST_CORE = {3: 9, 4: 6}


def core_of(rows: int, cols: int, col: int) -> Core:
    """Place the core of the strip around the column `col`."""
    growth, narrowest = _GROWTH[rows], _NARROWEST_CORE[rows]
    extensions = max(0, (cols - narrowest) // growth)
    width = cols - extensions * growth
    left = min(extensions, max(0, (col - (width - growth) // 2) // growth))
    return left, width, extensions - left


def _detours(rows: int, width: int) -> list[dict[Square, Square]]:
    """The corner edges on the right of a tile, with the squares of the next that replace them."""
    if rows == 3:
        return [{(0, width - 1): (2, width), (2, width - 2): (1, width)}]
    upper = {(0, width - 1): (1, width + 1), (2, width - 2): (3, width)}
    return [upper, {(3 - r, c): (3 - r2, c2) for (r, c), (r2, c2) in upper.items()}]


def _loops(rows: int) -> Work[list[list[Square]]]:
    """The paths that cover one extension, each from and to the tile on its left."""
    board, loops = Board(rows, _GROWTH[rows]), []
    for detour in _detours(rows, 0):
        (source, first), (sink, last) = detour.items()
        squares = list(board.free_squares())
        if rows == 4:
            # Each loop takes the outer squares of one colour and the inner squares of the other.
            family = (sum(first) + (first[0] in (1, 2))) % 2
            squares = [s for s in squares if (sum(s) + (s[0] in (1, 2))) % 2 == family]
        graph = yield from graph_of(board, squares)
        path = yield from search_path(graph, graph.number[first], [graph.number[last]])
        loops.append([source, *graph.named(path), sink])
    return loops


def _extensions(rows: int, count: int, leftward: bool) -> Work[list[Tile]]:
    """`count` tiles, from the core outwards."""
    if not count:
        return []
    width, loops = _GROWTH[rows], (yield from _loops(rows))
    tiles = []
    for detours in _detours(rows, width), []:
        strands = [strand for loop in loops for strand in cut(loop, detours)]
        if leftward:
            strands = [[(row, width - 1 - col) for row, col in strand] for strand in strands]
        tiles.append(tile_of(rows, width, strands, None))
    return [tiles[0]] * (count - 1) + [tiles[1]]


def strip_moves(rows: int, cols: int, start: Square, closed: bool, seed: int) -> Work[bytes]:
    """The moves of a tour from `start`, as steps of `KNIGHT`. A tiny strip may raise `NoTour`."""
    left, width, right = core_of(rows, cols, start[1])
    start = start[0], start[1] - left * _GROWTH[rows]
    rightward = _detours(rows, width)
    leftward = [
        {(r, width - 1 - c): (r2, width - 1 - c2) for (r, c), (r2, c2) in detour.items()}
        for detour in rightward
    ]
    detours = (leftward if left else []) + (rightward if right else [])
    ports = tuple((a, b) for a, b in detours)
    path = yield from block_tour(rows, width, None if closed else start, ports, seed)
    core = tile_of(
        rows, width, cut(opened_at(path, start, ports) if closed else path, detours), start
    )
    before = yield from _extensions(rows, left, leftward=True)
    after = yield from _extensions(rows, right, leftward=False)
    return (yield from weave([[*before[::-1], core, *after]], 0, left, rows * cols - 1))
