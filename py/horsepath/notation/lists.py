"""Reading the routes and boards that people type."""

import re
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError
from horsepath.notation.pasted import read_pasted
from horsepath.notation.squares import LETTERED, Convention
from horsepath.notation.text import Line, integer, words
from horsepath.work import Work, map_work, time_to_yield

_LABEL = re.compile(r"^[A-Za-z_\u3400-\u9fff ]{2,20}[:=]")
_MOVE_NUMBER = re.compile(r"(?<![^\s,;])[0-9]+(?:(?:\.{1,3}|:)(?= *[(\[A-Za-z])|\)(?= *[A-Za-z]))")
_PIECE_MOVE = re.compile(r"[NH]x?([a-z][0-9]{1,2})[+#!?]*")
_MARKS = {".": "free", "#": "hole", "*": "hole", "X": "piece", "P": "piece"}
_MARKS |= {"K": "start", "S": "start", "N": "start", "H": "goal", "G": "goal", "T": "goal"}


def _values_by_line(text: str) -> Work[list[tuple[int, list[str]]]]:
    """Returns each line's number and values, without labels such as "route:" or "1."."""
    lines = (yield from read_pasted(text, "output")).lines or (yield from read_pasted(text)).lines
    unlabelled = (_MOVE_NUMBER.sub("", _LABEL.sub("", line.text)) for line in lines)
    found = yield from map_work(words, unlabelled)
    return [(line.number, values) for line, values in zip(lines, found, strict=True) if values]


def squares_in(
    values: list[tuple[int, list[str]]], convention: Convention, size: tuple[int, int] = (0, 0)
) -> Work[list[Square]]:
    """Reads squares in `convention` from the `values` of numbered lines."""
    squares: list[Square] = []
    pending: list[int] = []
    for number, line in values:
        for word in line:
            if LETTERED.fullmatch(word) and not pending:
                square = convention.lettered.from_letters(word)
                # Moves such as "b0c2 c2e3" name each square twice.
                squares += [square] if square and squares[-1:] != [square] else []
            elif convention.style == "letters" or _PIECE_MOVE.fullmatch(word):
                raise InputError("not_a_square", number, word=word, example=convention.name((1, 4)))
            elif convention.style == "number":
                squares.append(convention.from_number(integer(word, number), size))
            elif pending:
                squares.append(convention.from_pair(pending.pop(), integer(word, number)))
            else:
                pending.append(integer(word, number))
            if time_to_yield():
                yield None
        if pending and (len(line) > 1 or number == values[-1][0]):
            raise InputError("half_a_square", number, count=len(line))
    return squares


def read_squares(text: str, convention: Convention) -> Work[list[Square]]:
    """Reads a list of squares: as pairs or letters, between arrows, or in nested lists."""
    return (yield from squares_in((yield from _values_by_line(text)), convention))


def read_route(text: str, convention: Convention, start: Square) -> Work[list[Square]]:
    """Like `read_squares`, but moves such as Nf3 or Hg2 go on from `start`."""
    values = yield from _values_by_line(text)
    begun = [start] if values and _PIECE_MOVE.fullmatch(values[0][1][0]) else []
    for _, line in values:
        line[:] = [move[1] if (move := _PIECE_MOVE.fullmatch(word)) else word for word in line]
        if time_to_yield():
            yield None
    squares = yield from squares_in(values, convention)
    return squares if squares[:1] == begun else begun + squares


def read_square(text: str, convention: Convention) -> Work[Square]:
    """Reads exactly one square."""
    try:
        squares = yield from read_squares(text, convention)
    except InputError:
        squares = []
    if len(squares) != 1:
        raise InputError("not_a_square", word=text, example=convention.name((1, 4)))
    return squares[0]


class Sketch(NamedTuple):
    """A board that was drawn in text, with its start and goal if they were marked."""

    board: Board
    start: Square | None
    goal: Square | None


def read_sketch(text: str) -> Work[Sketch]:
    """Reads rows from row 0: `.` is free, `#` a hole, `X` a piece, `K` the start, `H` the goal."""
    lines = (yield from read_pasted(text)).lines
    rows = [Line(line.number, "".join(words(line.text))) for line in lines]
    if rows and rows[0].text.isdecimal():
        rows = rows[1:]  # the size, as judges give it
    if not rows:
        raise InputError("empty")
    found: dict[str, list[Square]] = {role: [] for role in _MARKS.values()}
    for row, (number, marks) in enumerate(rows):
        if len(marks) != len(rows[0].text):
            raise InputError("mark_count", number, count=len(marks), want=len(rows[0].text))
        for match in re.finditer(r"[^.]", marks):
            role = _MARKS.get(match[0].upper())
            if role is None:
                raise InputError("bad_mark", number, mark=match[0], marks=". # X K H")
            if role in ("start", "goal") and found[role]:
                raise InputError("mark_twice", number, mark=match[0])
            found[role].append((row, match.start()))
        yield row / len(rows)
    board = Board(len(rows), len(rows[0].text), holes=found["hole"], pieces=found["piece"])
    return Sketch(board, next(iter(found["start"]), None), next(iter(found["goal"]), None))
