"""A tour between two given squares of an empty strip of 3, 4 or 5 rows, in linear time.

The ends part the strip into three gaps. Each long gap is shortened, and the short strip is searched
with the moves across one cut in that gap forced to be those of a repeating pattern. The pattern's
strands run side by side without meeting, so repeating each at the cut restores the full length.
"""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.path import encode_moves
from horsepath.pieces import KNIGHT
from horsepath.tours.graph import graph_of
from horsepath.tours.search.branching import search_path
from horsepath.work import Work

__all__ = ["stretched_moves"]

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


class _Cut(NamedTuple):
    """Where `columns` were taken out. Each of the `strands` begins just after the cut."""

    strands: list[list[Square]]
    columns: int

    @classmethod
    def at(cls, col: int, pattern: str, columns: int) -> _Cut:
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


def _shortened(rows: int, cols: int, left: Square, right: Square) -> tuple[list[_Cut], list[int]]:
    """The cuts, and on the short strip the columns of both ends and then its width."""
    outer, inner = _BEYOND_THE_ENDS[rows], _BETWEEN_THE_ENDS[rows][sum(left) % 2]
    shifts = 0, 0, rows * cols % 2  # The colours of an odd board balance one column further on.
    cuts, marks = [], [0]
    gaps = pairwise([0, left[1], right[1], cols])
    for (begin, end), pattern, shift in zip(gaps, (outer, inner, outer), shifts, strict=True):
        columns = max(0, end - begin - 2 * _ROOM) // _PERIOD * _PERIOD
        if columns:
            cuts.append(_Cut.at((marks[-1] + _ROOM) // 2 * 2 + shift, pattern, columns))
        marks.append(marks[-1] + end - begin - columns)
    return cuts, marks[1:]


def stretched_moves(rows: int, cols: int, start: Square, end: Square, seed: int) -> Work[bytes]:
    """The moves of a tour from `start` to `end`, which is not to its left, as steps of `KNIGHT`.

    `NoTour` says only that the short strip has no such tour.
    """
    cuts, (first, last, width) = _shortened(rows, cols, start, end)
    graph = yield from graph_of(Board(rows, width))
    number = graph.number
    links = [(number[a], number[b]) for cut in cuts for a, b in cut.links()]
    for cut in cuts:
        after = {number[square] for square in cut.squares_after(width)}
        for vertex, others in enumerate(graph.ahead):
            others[:] = [other for other in others if (other in after) == (vertex in after)]
    for a, b in links:
        graph.ahead[a].append(b)
        graph.ahead[b].append(a)
    ends = number[start[0], first], [number[end[0], last]]
    path = graph.named((yield from search_path(graph, *ends, seed, links)))
    pieces = [encode_moves(move, KNIGHT) for move in pairwise(path)]
    for cut in cuts:
        for strand, (before, after_cut) in zip(cut.strands, cut.links(), strict=True):
            at = path.index(after_cut)
            repeated = encode_moves(strand if path[at - 1] == before else strand[::-1], KNIGHT)
            pieces[at] = repeated * (cut.columns // cut.period) + pieces[at]
    return b"".join(pieces)
