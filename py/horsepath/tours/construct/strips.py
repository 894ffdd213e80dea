"""Tours of an empty strip of 3 to 5 rows, in linear time, from the search of a short strip."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.path import encode_moves
from horsepath.pieces import KNIGHT
from horsepath.tours.construct.blocks import Tile, block_tour, cut, opened_at, tile_of, weave
from horsepath.tours.graph import graph_of
from horsepath.tours.search.branching import search_path
from horsepath.work import Work

__all__ = ["stretched_moves", "strip_moves"]

_GROWTH = {3: 4, 4: 3}  # the columns that one extension adds, by the number of rows
_NARROWEST_CORE = {3: 9, 4: 6}
# Each strand is the squares of one period, as row and column, and then the first of the next.
# A tour crosses a gap beyond its ends an even number of times, and the gap between them an odd one.
_BEYOND_THE_ENDS = {
    3: "00 12 24 03 11 23 04, 01 22 14 02 21 13 05",
    4: "00 21 02, 10 31 12, 20 01 22, 30 11 32",
    5: "00 12 04, 01 13 34 42 23 02 10 31 43 22 41 33 21 40 32 11 03 24 05",
}
# The colours that lie before the cut must balance, so there is one for each colour of the left end.
_BETWEEN_THE_ENDS = {
    3: ("00 12 20 01 13 21 02", "04 23 11 03 22 14 06"),
    4: ("30 11 32, 20 01 22, 31 23 04 12 33", "00 21 02, 10 31 12, 01 13 34 22 03"),
    5: ("00 12 33 41 22 03 11 30 42 23 02", "00 12 33 41 22 03 11 32 40 21 02"),
}
_PERIOD = 4  # columns, after which every pattern repeats
_ROOM = 10  # columns that are left on each side of a cut, in which the tour finds its way to it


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
        loops.append([source, *(yield from search_path(graph, first, [last])), sink])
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
    """The moves of a tour of 3 or 4 rows from `start`, as steps of `KNIGHT`.

    A short core that holds the start is searched, with the edges at its corners forced. Each of
    those is then replaced by a loop through the next few columns, which has such an edge at its own
    far corner, and so on to both ends of the strip.
    """
    growth = _GROWTH[rows]
    extensions = max(0, (cols - _NARROWEST_CORE[rows]) // growth)
    width = cols - extensions * growth  # of the core, which is placed around the start
    left = min(extensions, max(0, (start[1] - (width - growth) // 2) // growth))
    right, start = extensions - left, (start[0], start[1] - left * growth)
    rightward = _detours(rows, width)
    leftward = [
        {(r, width - 1 - c): (r2, width - 1 - c2) for (r, c), (r2, c2) in detour.items()}
        for detour in rightward
    ]
    detours = (leftward if left else []) + (rightward if right else [])
    ports = tuple((a, b) for a, b in detours)
    path = yield from block_tour(rows, width, None if closed else start, ports, seed)
    path = opened_at(path, start, ports) if closed else path
    core = tile_of(rows, width, cut(path, detours), start)
    before = yield from _extensions(rows, left, leftward=True)
    after = yield from _extensions(rows, right, leftward=False)
    return (yield from weave([[*before[::-1], core, *after]], 0, left, rows * cols - 1))


class _Splice(NamedTuple):
    """Where `columns` were taken out. Each of the `strands` begins just after the cut."""

    strands: list[list[Square]]
    columns: int

    @classmethod
    def at(cls, col: int, pattern: str, columns: int) -> _Splice:
        strands = (strand.split() for strand in pattern.split(","))
        return cls([[(int(s[0]), col + int(s[1])) for s in strand] for strand in strands], columns)

    @property
    def period(self) -> int:
        return self.strands[0][-1][1] - self.strands[0][0][1]

    def links(self) -> list[tuple[Square, Square]]:
        """The move of each strand across the cut."""
        return [((s[-2][0], s[-2][1] - self.period), s[0]) for s in self.strands]

    def squares_after(self, cols: int) -> set[Square]:
        """The squares on the right of the cut."""
        firsts = (square for strand in self.strands for square in strand[:-1])
        return {(row, col) for row, first in firsts for col in range(first, cols, self.period)}


def _shortened(
    rows: int, cols: int, left: Square, right: Square
) -> tuple[list[_Splice], list[int]]:
    """The splices, and on the short strip the columns of both ends and then its width."""
    outer, inner = _BEYOND_THE_ENDS[rows], _BETWEEN_THE_ENDS[rows][sum(left) % 2]
    shifts = 0, 0, rows * cols % 2  # The colours of an odd board balance one column further on.
    splices, marks = [], [0]
    gaps = pairwise([0, left[1], right[1], cols])
    for (begin, end), pattern, shift in zip(gaps, (outer, inner, outer), shifts, strict=True):
        columns = max(0, end - begin - 2 * _ROOM) // _PERIOD * _PERIOD
        if columns:
            splices.append(_Splice.at((marks[-1] + _ROOM) // 2 * 2 + shift, pattern, columns))
        marks.append(marks[-1] + end - begin - columns)
    return splices, marks[1:]


def stretched_moves(rows: int, cols: int, start: Square, end: Square, seed: int) -> Work[bytes]:
    """The moves of a tour from `start` to `end`, which is not to its left, as steps of `KNIGHT`.

    The ends split the strip into three gaps. Each long gap is shortened, and the short strip is
    searched with the moves across one cut in that gap forced to be those of a repeating pattern.
    The pattern's strands never meet, so repeating each at the cut restores the full length.
    `NoTour` says only that the short strip has no such tour.
    """
    splices, (first, last, width) = _shortened(rows, cols, start, end)
    graph = yield from graph_of(Board(rows, width))
    number = graph.number
    links = [link for splice in splices for link in splice.links()]
    for splice in splices:
        after = {number[square] for square in splice.squares_after(width)}
        for vertex, others in enumerate(graph.ahead):
            others[:] = [other for other in others if (other in after) == (vertex in after)]
    for a, b in links:
        graph.ahead[number[a]].append(number[b])
        graph.ahead[number[b]].append(number[a])
    path = yield from search_path(graph, (start[0], first), [(end[0], last)], seed, links)
    pieces = [encode_moves(move, KNIGHT) for move in pairwise(path)]
    for splice in splices:
        for strand, (before, after_cut) in zip(splice.strands, splice.links(), strict=True):
            at = path.index(after_cut)
            repeated = encode_moves(strand if path[at - 1] == before else strand[::-1], KNIGHT)
            pieces[at] = repeated * (splice.columns // splice.period) + pieces[at]
    return b"".join(pieces)
