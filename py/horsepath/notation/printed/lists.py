"""The lists that a printout holds: of squares, of numbers, of moves, or the log of a search."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Sized
from itertools import accumulate, groupby, pairwise

from horsepath.board import Board, Square
from horsepath.errors import InputError
from horsepath.notation.printed.grids import is_consecutive, weight_of
from horsepath.notation.printed.lines import PrintedLine, Reading
from horsepath.notation.squares import Convention

NumberedSquare = tuple[int | None, Square]
"""A square, with the step number that is written beside it, if any."""
SquaresOfLine = tuple[PrintedLine, list[Square]]
"""A line, and the squares that it names."""

_PAIR = r"[(\[<{] {0,3}(-?[0-9]{1,18}) ?(?:,|\]\[| ) {0,3}(-?[0-9]{1,18}) ?[)\]>}]"
_LETTERED = r"(?<![A-Za-z])(?:[NH]x?(?=[a-z][0-9]))?([A-Za-z]{1,3}[0-9]{1,9})"
_SPELLINGS = re.compile(_PAIR), re.compile(_LETTERED)
_LAST_NUMBER = re.compile(r"(?<![0-9])([0-9]{1,9})[^0-9]*$")
_VISIT = re.compile(r" ?[:=] ?([0-9]{1,9})")
_MAX_ECHOED = 3  # lines of input that may stand just above a list, and look like part of it


def _stretches(
    lines: Sequence[PrintedLine], values: Mapping[int, Sized], enough: int
) -> Iterator[Sequence[PrintedLine]]:
    """Yields each run of consecutive lines that could be one list. `values` are by line number.

    A list's lines are worded alike, though the first and last may have a prompt or a footer. Echoed
    input may stand above it, and further lists below, if `enough` values are left without them.
    """
    groups = groupby(lines, lambda line: bool(values[line.number]))
    for group in (list(grouped) for has_values, grouped in groups if has_values):
        sizes, wordings = [len(values[line.number]) for line in group], Counter[tuple[str, ...]]()
        for line, size in zip(group, sizes, strict=True):
            wordings[_wording_of(line)] += size
        usual = wordings.most_common(1)[0][0]
        alike = [at for at, line in enumerate(group) if _wording_of(line) == usual]
        top, bottom = alike[0], alike[-1] + 1
        echo = group[top].numbers()
        for begin in dict.fromkeys([top, max(top - 1, 0), *range(top, top + _MAX_ECHOED + 1)]):
            for end in dict.fromkeys([bottom, min(bottom + 1, len(group))]):
                stretch, counts = group[begin:end], [0, *accumulate(sizes[begin:end])]
                is_echo = begin == top + 1 < end and group[begin].numbers()[: len(echo)] == echo
                if begin <= top or counts[-1] >= enough or is_echo:
                    yield stretch
                if enough in counts[1:-1]:  # The rest may be a lone figure, or more lists.
                    length = counts.index(enough)
                    is_short = len(stretch[-1].numbers()) < min(2, sizes[begin + length - 1])
                    if counts[-1] >= 2 * enough or (is_short and length == len(stretch) - 1):
                        yield stretch[:length]


def _wording_of(line: PrintedLine) -> tuple[str, ...]:
    """The words of a line, without the letters that name squares."""
    return tuple(dict.fromkeys(w for w in line.words if len(w) > 2 or not w.isascii()))


def _list_reading(lines: Sequence[PrintedLine], squares: list[Square], board: Board) -> Reading:
    if len(squares) > 3 and squares[1:-1:2] == squares[2::2] and not len(squares) % 2:
        squares = [squares[0], *squares[1::2]]  # moves, which name each square twice
    elif lines[0].words and squares[:1] == squares[1:2]:
        squares = squares[1:]  # the start, announced on the list's own line
    # One more row and column, so that a list from the other base is still the best reading.
    near = {(r, c) for r, c in squares if -1 <= r <= board.rows and -1 <= c <= board.cols}
    return Reading("squares", lines, len(near) + (len(squares) == board.free_area), squares=squares)


def _spelt_squares(
    lines: Sequence[PrintedLine], convention: Convention
) -> Iterator[dict[int, list[NumberedSquare]]]:
    """For each spelling, `(1,2)` and `c2`, the squares that each line has, by the line's number."""
    for spelling in _SPELLINGS:
        steps: dict[int, list[NumberedSquare]] = {}
        for line in lines:
            steps[line.number], after = [], 0
            for match in spelling.finditer(line.text):
                before = line.text[max(after, match.start() - 24) : match.start()]
                step = _VISIT.match(line.text, match.end()) or _LAST_NUMBER.search(before)
                after = match.end()
                if spelling.groups == 2:
                    square = convention.from_pair(int(match[1]), int(match[2]))
                else:
                    square = convention.lettered.from_letters(match[1]) or (-1, -1)
                steps[line.number].append((int(step[1]) if step else None, square))
        yield steps


def spelt_readings(
    lines: Sequence[PrintedLine], board: Board, convention: Convention
) -> Iterator[Reading]:
    """Each list of squares that are spelt as `(1,2)` or `c2`, in the order of any step numbers."""
    for steps in _spelt_squares(lines, convention):
        for stretch in _stretches(lines, steps, board.free_area):
            found = [each for line in stretch for each in steps[line.number]]
            if is_consecutive(sorted(step or 0 for step, _ in found)):
                found.sort(key=lambda each: each[0] or 0)
            yield _list_reading(stretch, [square for _, square in found], board)


def bare_readings(
    lines: Sequence[PrintedLine], board: Board, convention: Convention
) -> Iterator[Reading]:
    """Each list of bare numbers: a grid without its line breaks, square numbers, or pairs."""
    numbers = {line.number: line.numbers() for line in lines}
    seen = set()
    for enough in board.free_area, 2 * board.free_area:
        for stretch in _stretches(lines, numbers, enough):
            if stretch and (span := (stretch[0].number, stretch[-1].number)) not in seen:
                seen.add(span)
                values = [value for line in stretch for value in numbers[line.number]]
                yield from _one_per_square(stretch, values, board, convention)
                yield _pairs(stretch, values, board, convention)


def _one_per_square(
    lines: Sequence[PrintedLine], values: list[int], board: Board, convention: Convention
) -> Iterator[Reading]:
    if len(values) == 2 * board.free_area > 4 and is_consecutive(values[::2]):
        values = values[1::2]  # Each follows its own number.
    weight = weight_of([values], board)
    if len(values) == board.area:
        grid = [values[at : at + board.cols] for at in range(0, board.area, board.cols)]
        yield Reading("grid", lines, weight + 1, grid)
    is_closed = len(values) == board.free_area + 1 and values[0] == values[-1]
    if len(values) == board.free_area or is_closed:
        bases = [min(values)] if board.free_area == board.area and min(values) in (0, 1) else [0, 1]
        for base in bases:
            squares = [divmod(value - base, board.cols) for value in values]
            yield Reading("numbers", lines, weight + 1, squares=squares)
        if max(board.rows, board.cols) < 10:  # a row and a column may be run together, as in 23
            squares = [convention.from_pair(*divmod(value, 10)) for value in values]
            yield _list_reading(lines, squares, board)


def _pairs(
    lines: Sequence[PrintedLine], values: list[int], board: Board, convention: Convention
) -> Reading:
    """The squares that `values` give two by two, once any step numbers are taken out."""
    error, is_descending = None, False
    for stride, place in (3, 0), (3, 2), (5, 0):
        steps = values[place::stride]
        if len(steps) > 2 and not len(values) % stride and is_consecutive(steps):
            values = [value for at, value in enumerate(values) if at % stride != place]
            is_descending = steps[0] > steps[1]
            break
    else:
        counts = [(line.number, len(line.numbers())) for line in lines]
        odd = [(number, count) for number, count in counts if count % 2]
        if odd and (len(odd) < len(counts) or len(values) % 2 or odd[0][1] > 1):
            error = InputError("half_a_square", odd[0][0], count=odd[0][1])
    squares = list(map(convention.from_pair, values[::2], values[1::2]))
    reading = _list_reading(lines, squares[:: -1 if is_descending else 1], board)
    return reading._replace(error=error)


def repeating_readings(
    lines: Sequence[PrintedLine], board: Board, convention: Convention
) -> Iterator[Reading]:
    """The moves of a table; the tour that a log ends with; or the error that a log is unclear."""
    for entries in _entries(lines, convention):
        entries = [entry for entry in entries if entry[1]]
        if table := _table(entries):
            squares = [table[0][1][0], *(named[-1] for _, named in table)]
            weight = len(set(squares)) + (len(squares) - board.free_area in (0, 1))
            yield Reading("table", [line for line, _ in table], weight, squares=squares)
        elif _is_log(entries, lines, board):
            yield _log_reading(entries, board)


def _entries(lines: Sequence[PrintedLine], convention: Convention) -> Iterator[list[SquaresOfLine]]:
    """The squares of each line, in each way in which they may be written."""
    for steps in _spelt_squares(lines, convention):
        yield [(line, [square for _, square in steps[line.number]]) for line in lines]
    numbered = [(line, line.numbers()) for line in lines]
    for skips_first in True, False:  # A step number may stand before the squares, or after them.
        paired = ((line, each[len(each) % 2 * skips_first :]) for line, each in numbered)
        yield [(line, [*map(convention.from_pair, each[::2], each[1::2])]) for line, each in paired]


def _table(entries: list[SquaresOfLine]) -> list[SquaresOfLine]:
    """The lines that each name the two squares of a move, if each continues the one before."""
    rows = [(line, list(dict.fromkeys(named))) for line, named in entries if len(set(named)) == 2]
    is_chain = all(before[1] == after[0] for (_, before), (_, after) in pairwise(rows))
    return rows if is_chain and len(rows) > max(2, len(entries) // 2) else []


def _is_log(entries: list[SquaresOfLine], lines: Sequence[PrintedLine], board: Board) -> bool:
    """Whether all squares are named, some repeatedly, in what is evidently not a plain list.

    The evidence is other words among the visits, or step numbers that go back.
    """
    named = [square for _, squares in entries for square in squares]
    if len(named) <= board.free_area or sum(map(board.is_free, set(named))) < board.free_area:
        return False
    if len(named) % board.free_area == 0 and len({_wording_of(line) for line, _ in entries}) == 1:
        return False  # These are several tours, one below the other.
    first, last = entries[0][0].number, entries[-1][0].number
    wordings = {_wording_of(line) for line in lines if first < line.number < last}
    steps = [line.numbers()[0] for line, _ in entries[1:] if len(line.numbers()) % 2]
    goes_back = len(steps) == len(entries) - 1 and any(a >= b for a, b in pairwise(steps))
    return len(wordings) > 1 or (goes_back and not is_consecutive(steps))


def _log_reading(entries: list[SquaresOfLine], board: Board) -> Reading:
    """Reads a log. A square that is visited again was undone before, so its last visit counts."""
    lines, squares = [line for line, _ in entries], board.free_area
    visits: dict[Square, None] = {}
    named = [square for _, each in entries for square in each if board.is_free(square)]
    for square in named:
        visits.pop(square, None)
        visits[square] = None
        moves = pairwise(reversed(visits))
        if len(visits) == squares and not any(board.objection(a, b) for b, a in moves):
            return Reading("log", lines, squares + 1, squares=list(visits))
    error = InputError("unclear_log", lines[0].number, count=len(named), want=squares)
    return Reading("log", lines, squares, error=error)
