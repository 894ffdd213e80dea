"""Tours of an empty strip of 3 to 5 rows, in linear time.

The tour's ends split the strip into three gaps. Each long gap is shortened, and the short strip is
searched, with the moves across one cut in that gap forced to be those of a repeating pattern. The
pattern's strands never meet, so repeating each of them at the cut restores the full length.
"""

from itertools import pairwise

from horsepath.board import Board, Square
from horsepath.path import encode_moves
from horsepath.pieces import KNIGHT
from horsepath.tours.graph import graph_of
from horsepath.tours.search.branching import search_path
from horsepath.work import Work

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


class _Cut:
    """The place where `columns` were taken out. Each of the `strands` begins just after it."""

    def __init__(self, col: int, pattern: str, columns: int) -> None:
        strands = (strand.split() for strand in pattern.split(","))
        self.strands = [[(int(r), col + int(c)) for r, c in map(tuple, each)] for each in strands]
        self.period = self.strands[0][-1][1] - self.strands[0][0][1]
        self.repeats = columns // self.period

    def crossing(self, strand: list[Square]) -> tuple[Square, Square]:
        """Returns the move by which `strand` crosses the cut."""
        row, col = strand[-2]
        return (row, col - self.period), strand[0]

    def squares_after(self, cols: int) -> set[Square]:
        """Returns the squares on the right of the cut."""
        firsts = (square for strand in self.strands for square in strand[:-1])
        return {(row, col) for row, first in firsts for col in range(first, cols, self.period)}


def _shortened(rows: int, cols: int, left: Square, right: Square) -> tuple[list[_Cut], list[int]]:
    """Returns the cuts; and, on the short strip, the columns of both ends and then its width."""
    outer, inner = _BEYOND_THE_ENDS[rows], _BETWEEN_THE_ENDS[rows][sum(left) % 2]
    shifts = 0, 0, rows * cols % 2  # The colours of an odd board balance one column further on.
    cuts, marks = [], [0]
    gaps = pairwise([0, left[1], right[1], cols])
    for (begin, end), pattern, shift in zip(gaps, (outer, inner, outer), shifts, strict=True):
        columns = max(0, end - begin - 2 * _ROOM) // _PERIOD * _PERIOD
        if columns:
            cuts.append(_Cut((marks[-1] + _ROOM) // 2 * 2 + shift, pattern, columns))
        marks.append(marks[-1] + end - begin - columns)
    return cuts, marks[1:]


def strip_moves(
    rows: int, cols: int, start: Square, end: Square | None, closed: bool, seed: int
) -> Work[bytes]:
    """Returns the moves of a tour, as steps of `KNIGHT`. The `end` must not be left of `start`.

    `NoTour` says only that the short strip has no such tour.
    """
    cuts, (first, last, width) = _shortened(rows, cols, start, end or start)
    graph = yield from graph_of(Board(rows, width))
    number = graph.number
    for cut in cuts:
        after = {number[square] for square in cut.squares_after(width)}
        for vertex, others in enumerate(graph.ahead):
            others[:] = [other for other in others if (other in after) == (vertex in after)]
    crossings = [cut.crossing(strand) for cut in cuts for strand in cut.strands]
    for a, b in crossings:
        graph.ahead[number[a]].append(number[b])
        graph.ahead[number[b]].append(number[a])
    ends = end and [(end[0], last)]
    path = yield from search_path(graph, (start[0], first), ends, seed, crossings, closed=closed)
    moves = [bytes([move]) for move in encode_moves(path, KNIGHT)]
    for cut in cuts:
        for strand in cut.strands:
            at = path.index(strand[0])
            is_rightward = path[at - 1] == cut.crossing(strand)[0]
            period = encode_moves(strand if is_rightward else strand[::-1], KNIGHT)
            moves[at] = period * cut.repeats + moves[at]
    return b"".join(moves)
