"""The tours in a lab program's output, when not even the board's size is known."""

import re
from itertools import groupby, pairwise
from typing import NamedTuple, Self

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.notation.printed.lines import without_escapes
from horsepath.notation.text import plain
from horsepath.pictures import Picture
from horsepath.programs.checking import OutputCheck
from horsepath.routes.checking import Verdict
from horsepath.tours.checking import check_tour_grid_work, check_tour_work
from horsepath.work import Work

_SMALLEST_SIDE, _SHORTEST_LIST, _FEWEST_SQUARES = 3, 5, 12
_FRAME = re.compile(r"[|\[\],+=─-╿]|-{2,}|-(?![0-9])")
_ROW = re.compile(r"(?:\s+(?:-?[0-9]+|[.*_]))+\s*$")
_SQUARE = re.compile(
    r"[(\[<] *([0-9]+) *[, ] *([0-9]+) *[)\]>]"
    r"|(?<![0-9])([0-9]+), ?([0-9]+)"
    r"|(?<![A-Za-z])([A-Pa-p])([0-9]+)"
)
_COUNT = re.compile(
    r"(?:共|合计|总数|总计|方案数|total|found|count|number of)\D{0,16}([0-9]+)"
    r"(?![0-9]|\.[0-9])(?! *(?:步|次|毫?秒|ms|s\b|steps|moves))",
    re.IGNORECASE,
)
_OF_TOURS = re.compile(
    r"种|解|方案|走法|路径|路线|条|tour|solution|way|path|total *:? *[0-9]", re.IGNORECASE
)


class Printout(NamedTuple):
    """One tour as it was printed: a grid of visit numbers, or else a list of squares from (0,0)."""

    grid: list[list[int]]
    squares: list[Square]

    @property
    def size(self) -> Square:
        if self.grid:
            return len(self.grid), len(self.grid[0])
        return max(row for row, _ in self.squares) + 1, max(col for _, col in self.squares) + 1

    @property
    def board(self) -> Board:
        return Board(*self.size)

    @property
    def start(self) -> Square | None:
        """Where it begins, if that can be told."""
        if not self.grid:
            return self.squares[0]
        cells = {(r, c): n for r, row in enumerate(self.grid) for c, n in enumerate(row)}
        is_from_zero = len(cells) not in cells.values() and [*cells.values()].count(0) == 1
        is_from_zero &= len(cells) - 1 in cells.values() or -1 in cells.values()
        firsts = [square for square, number in cells.items() if number == 1 - is_from_zero]
        return firsts[0] if len(firsts) == 1 else None

    def begins_at(self, square: Square) -> bool:
        """Whether it begins there. A grid without a first step must have its second a move away."""
        squares = {n: (r, c) for r, row in enumerate(self.grid) for c, n in enumerate(row)}
        if self.start or 2 not in squares:
            return square in (self.start, squares.get(1))
        return _is_move(square, squares[2])

    @property
    def is_full(self) -> bool:
        """Whether it has no square left blank, unlike a board that shows a search's progress."""
        numbers = [number for row in self.grid for number in row]
        return not numbers or sum(number <= 0 for number in numbers) <= 1

    def turned(self, is_transposed: bool, is_mirrored: bool) -> Self:
        """Returns it with its rows in reverse order, and then its axes exchanged, as asked."""
        grid = self.grid[::-1] if is_mirrored else self.grid
        if not is_transposed:
            return self._replace(grid=grid)
        columns = [[*column] for column in zip(*grid, strict=True)]
        return self._replace(grid=columns, squares=[(col, row) for row, col in self.squares])

    def checked(self, board: Board, start: Square | None) -> Work[tuple[Verdict, list[Square]]]:
        """Returns the verdict on it, and its squares as far as they can be followed."""
        if not self.grid:
            return (yield from check_tour_work(board, self.squares, start)), self.squares
        if self.size != (board.rows, board.cols):
            return Verdict(False, size_note("grid_size", self.size, (board.rows, board.cols))), []
        return (yield from check_tour_grid_work(board, self.grid, start))

    def drawn(self, board: Board, start: Square | None = None) -> Work[OutputCheck]:
        """Returns the verdict on it, with a picture of the tour up to its first wrong move."""
        verdict, squares = yield from self.checked(board, start)
        followed = squares if verdict.at is None else squares[: verdict.at + 1]
        route = [square for square in followed if square in board]
        fault = verdict.at if verdict.at and verdict.at < len(route) else None
        picture = Picture(board, start, route=route, first=1, is_tour=True, fault=fault)
        return OutputCheck("right" if verdict.ok else "wrong", verdict.note, picture=picture)


def size_note(code: str, size: Square, wanted: Square) -> Note:
    return Note(code, rows=size[0], cols=size[1], want_rows=wanted[0], want_cols=wanted[1])


def printouts_in(output: str) -> list[Printout]:
    """Returns each grid in `output` or, where there is none, each list of squares.

    >>> [each.size for each in printouts_in("Start? 1 4 7 10\\n12 9 2 5\\n3 6 11 8\\n15 ms")]
    [(3, 4)]
    """
    text = plain(without_escapes(output))
    grids = [Printout(grid, []) for grid in _grids(text)]
    return [each for each in grids if each.is_full] or grids[-1:] or _lists(text)


def stated_count(output: str) -> int | None:
    """Returns the number of tours that the last lines of `output` claim there are."""
    for line in reversed(plain(output[-300:]).strip().split("\n")[-3:]):
        if (found := _COUNT.search(line)) and _OF_TOURS.search(line):
            return int(found[1])
    return None


def _is_move(one: Square, other: Square) -> bool:
    return abs((one[0] - other[0]) * (one[1] - other[1])) == 2


def _grids(text: str) -> list[list[list[int]]]:
    rows = []
    for line in text.split("\n"):
        unframed = " " + _FRAME.sub(" ", line).replace(":", ": ").replace("?", "? ")
        if unframed.strip():
            found = _ROW.search(unframed[-400:])
            words = found[0].split() if found else []
            row = [int(word) if word[-1].isdecimal() else -1 for word in words]
            rows.append([] if _is_heading(row) else row)
    grids = []
    for _, group in groupby(rows, len):
        run = _without_row_labels([*group])
        width = len(run[0])
        height = _height(run, width)
        if min(width, height) >= _SMALLEST_SIDE:
            grids += [run[at : at + height] for at in range(0, len(run) - height + 1, height)]
    return [grid for grid in grids if len({number for row in grid for number in row}) > 1]


def _is_heading(row: list[int]) -> bool:
    """Whether `row` counts up by one. No knight moves so, so it labels the columns."""
    return len(row) > 2 and row[0] <= 1 and row == [*range(row[0], row[0] + len(row))]


def _without_row_labels(run: list[list[int]]) -> list[list[int]]:
    """Removes a first or last column that counts up or down by one, since it labels the rows."""
    for edge, rest in (0, slice(1, None)), (-1, slice(None, -1)):
        gaps = {b[edge] - a[edge] for a, b in pairwise(run[:4]) if a}
        run = [row[rest] for row in run] if len(run) > 3 and gaps in ({1}, {-1}) else run
    return run


def _height(run: list[list[int]], width: int) -> int:
    """Returns the height of one grid. Where several touch, it follows from the largest number."""
    largest = max((number for row in run for number in row), default=0)
    height = -(-largest // width) if width else 0
    return height if height and len(run) >= 2 * height else len(run)


def _lists(text: str) -> list[Printout]:
    squares: list[Square] = []
    for a, b, c, d, letter, rank in _SQUARE.findall(text):
        square = ord(letter.lower()) - ord("a") + 1 if letter else int(a or c), int(b or d or rank)
        squares += [square] * (squares[-1:] != [square])  # a move may be given as "from -> to"
    top = min((min(square) for square in squares), default=0)
    runs: list[list[Square]] = []
    for row, col in squares:
        square = row - top, col - top
        run = runs[-1] if runs else []
        is_move = bool(run) and _is_move(run[-1], square)
        is_whole = len({*run}) == len(run) >= _FEWEST_SQUARES
        is_again = run[:1] == [square] and (is_whole or not is_move)
        is_after_example = len(run) == 1 and not is_move  # as a prompt may give
        if not run or is_again or is_after_example:
            runs.append([])
        runs[-1].append(square)
    return [Printout([], run) for run in runs if len(run) >= _SHORTEST_LIST]
