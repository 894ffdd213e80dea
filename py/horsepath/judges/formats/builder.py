"""Reading the values of one case, part by part, and making a `Case` of them."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import isqrt

from horsepath.board import MAX_SIDE, MAX_SQUARES, Board, Square
from horsepath.errors import InputError, Note
from horsepath.judges.case import Case
from horsepath.judges.formats.cursor import Cursor, InputWord
from horsepath.judges.parts import SIZES, SPOTS, Field, Listed, Marks, Numbered, Part, Row
from horsepath.judges.problem import ENDLESS, Problem
from horsepath.notation.squares import Convention, letters
from horsepath.notation.text import integer, words
from horsepath.pieces import leaper
from horsepath.work import Work, reserve, time_to_yield

_BYTES_A_SQUARE = 200
_empty_board = lru_cache(maxsize=1024)(Board)  # so that many cases share one


class CaseBuilder:
    """The values of one case so far. It takes them from `cursor`, and leaves its warnings there."""

    def __init__(self, problem: Problem, cursor: Cursor) -> None:
        self.problem, self.convention, self.cursor = problem, problem.convention, cursor
        self.rows, self.cols = problem.size or (0, 0)
        self.steps, self.moves, self.modulus = problem.steps, problem.moves, problem.modulus
        self.spots: dict[str, Square] = {}
        self.lines: dict[str, int | None] = {}  # on which each of the spots was read
        self.lists: dict[str, list[Square]] = {}
        self.counts: dict[str, int] = {}  # of each list, and of the "cases"
        self.budgets: list[int] = []
        self.skipped: list[tuple[str, str]] = []
        self.postponed: list[tuple[Field, list[InputWord]]] = []  # squares read before the size

    def copy(self) -> "CaseBuilder":
        """Returns a copy, so that each case can begin with the values that all share."""
        builder = CaseBuilder(self.problem, self.cursor)
        for name, value in vars(self).items() if self.problem.opening else ():
            setattr(builder, name, value.copy() if isinstance(value, dict | list) else value)
        return builder

    def case(self) -> Case:
        """Returns the case. Raises `InputError` if an end is blocked, or it is past our limits."""
        for field, values in self.postponed:
            self.put(field, self._square(field, values), values[0].line)
        problem, lists, spots = self.problem, self.lists, self.spots
        board = _empty_board(self.rows, self.cols, steps=self.steps)
        pieces, horses = lists.get("pieces", []), lists.get("horses", [])
        if holes := [*problem.holes, *lists.get("holes", []), *pieces]:
            board = board.replace(holes=holes, pieces=pieces)
        for role, fixed in ("start", problem.start), ("goal", problem.goal):
            if fixed and role not in spots:
                spots[role] = board.square(fixed, role)
        home = problem.origin, problem.origin
        start = spots.setdefault("start", home)
        far_corner = self.rows - 1, self.cols - 1
        goal = spots.setdefault("goal", far_corner if problem.to_far_corner else home)
        ends = [(role, spots[role]) for role in problem.question.needs]
        for role, square in [*ends, *(("start", horse) for horse in horses)] if holes else ():
            if square in board.holes:
                raise InputError("on_blocked", self.lines.get(role), role=Note(role), square=square)
        listed = lists.get("tour") or lists.get("goals") or horses
        squares = (spots["horse"],) if "horse" in spots else tuple(listed)
        budgets, skipped = tuple(self.budgets), tuple(self.skipped)
        case = Case(board, start, goal, squares, budgets, self.moves, self.modulus, skipped)
        problem.question.admit(case)
        return case

    def least(self, field: Field) -> int:
        """Returns the smallest number that makes sense in `field`, whatever the judge sends."""
        return (field.role in SIZES or field.role == "modulus") - field.offset(self.convention)

    def store(self, field: Field, number: int, line: int | None = None) -> None:
        """Keeps the number that is written in `field`."""
        role, value = field.role, number + field.offset(self.convention)
        if role in SIZES:
            if not 1 <= value <= MAX_SIDE:
                raise InputError("bad_size" if value < 1 else "side_limit", line, value=value)
            vars(self).update(dict.fromkeys(SIZES[role], value))
        elif role in ("count", "cases"):
            if number < 0:
                raise InputError("negative_count", line, value=number)
            self.counts[field.of or role] = number
        elif number < (least := self.least(field)):
            raise InputError("too_small", line, name=field.name, value=number, least=least)
        else:
            setattr(self, "modulus" if role == "modulus" else "moves", value)

    def put(self, field: Field, square: Square, line: int | None = None) -> None:
        """Keeps the square that is written in `field`."""
        if field.role == "corner":
            self.rows, self.cols = square[0] + 1, square[1] + 1
        self.spots["goal" if field.role == "corner" else field.role] = square
        self.lines[field.role] = line

    def read(self, parts: Sequence[Part]) -> Work[None]:
        """Takes the values of `parts` from the cursor."""
        for part in parts:
            match part:
                case Row():
                    self._read_row(part)
                case Listed():
                    yield from self._read_list(part)
                case Marks():
                    yield from self._read_marks(part)
                case Numbered():
                    yield from self._read_numbering(part)

    def read_case(self) -> Work[Case]:
        """Takes one case from the cursor. An error of the whole case gets its first line."""
        problem, line = self.problem, self.cursor.line
        try:
            yield from self.read(problem.layout)
            case = self.case()
        except InputError as error:
            error.line = error.line or line
            raise
        if problem.allows and not problem.allows(case):
            self.cursor.warn(Note("outside_promise", line))
        return case

    def _number(self, value: InputWord, name: str, low: int, high: int | None) -> int:
        """Returns the number in `value`, and warn if the judge would not send it."""
        number = integer(value.word, value.line)
        if number < low:
            self.cursor.warn(Note("below_judge", value.line, name=name, value=number, limit=low))
        elif high is not None and number > high:
            self.cursor.warn(Note("above_judge", value.line, name=name, value=number, limit=high))
        return number

    def _square(self, field: Field, values: list[InputWord]) -> Square:
        """Returns the square that `values` spell. Only a corner or a horse may be off the board."""
        convention, line, low = self.convention, values[0].line, self.convention.base
        size = ENDLESS if field.role in ("corner", "horse") else (self.rows, self.cols)
        if convention.style == "letters":
            return _lettered_square("".join(value.word for value in values), line, convention, size)
        numbers = [integer(value.word, value.line) for value in values]
        if convention.style == "number":
            high = low + size[0] * size[1] - 1
            if not low <= numbers[0] <= high:
                raise InputError("number_off_board", line, value=numbers[0], low=low, high=high)
            return convention.from_number(numbers[0], size)
        axes = zip(values, numbers, field.name.split(), convention.ordered(size), strict=True)
        for value, number, name, side in axes:
            high = low + side - 1
            if not low <= number <= high:
                code = "beyond_reach" if side == MAX_SIDE else "coordinate_off_board"
                if side == MAX_SIDE and not self.problem.origin and number < low:
                    code = "coordinate_too_low"
                raise InputError(code, value.line, name=name, word=value.word, low=low, high=high)
            if field.high is not None:
                self._number(value, name, field.low, field.high)
        return convention.from_pair(*numbers)

    def _read_row(self, row: Row) -> None:
        names = row.names(self.convention)
        values = self.cursor.take(len(names), names, row.may_join)
        self.cursor.is_exact &= row.named or not values[0].name
        for field in row.fields:
            width = len(field.names(self.convention))
            self._read_field(field, values[:width])
            del values[:width]

    def _read_field(self, field: Field, values: list[InputWord]) -> None:
        line = values[0].line
        if field.role == "skip":
            self.skipped.append((field.name, values[0].word))
        elif field.role == "leap":
            named = zip(values, field.name.split(), strict=True)
            a, b = (self._number(value, name, field.low, field.high) for value, name in named)
            if a == b == 0:
                raise InputError("zero_step", line)
            self.steps = leaper(a, b)
        elif field.role not in SPOTS:
            self.store(field, self._number(values[0], field.name, field.low, field.high), line)
        elif (self.rows and self.cols) or field.role == "corner":
            self.put(field, self._square(field, values), line)
        else:
            self.postponed.append((field, values))

    def _read_list(self, part: Listed) -> Work[None]:
        cursor = self.cursor
        if part.counter:
            count = Field(part.counter, "count", 0, part.most or None, part.role)
            self._read_field(count, cursor.take(1, [part.counter]))
        length = None if part.length == "rest" else self.counts.get(part.role, part.most)
        spot, squares = Field("x y", "start"), self.lists.setdefault(part.role, [])
        names = ["x", "y"] if len(spot.names(self.convention)) == 2 else ["square"]
        lines: set[int] = set()
        while cursor.has_more() if length is None else len(squares) < length:
            found = len(squares)
            # A list that is written on one line must fill it, or it would swallow the next line.
            ran_out = part.on_one_line and found > 1 and len(lines) == 1 and not cursor.left_on_line
            if ran_out or not cursor.has_more():
                raise InputError("list_ends_early", cursor.line, count=found, want=length)
            values = cursor.take(len(names), names, may_join=part.on_one_line or length is None)
            lines.add(values[0].line)
            squares.append(self._square(spot, values))
            if time_to_yield():
                reserve(found * _BYTES_A_SQUARE)
                yield None
        if part.on_one_line and length:
            cursor.is_exact &= len(lines) == 1 and not cursor.left_on_line

    def _read_marks(self, part: Marks) -> Work[None]:
        cursor, meanings, rows, cols = self.cursor, part.meanings, self.rows, self.cols
        if rows * cols > MAX_SQUARES:
            raise InputError("area_limit", cursor.line, rows=rows, cols=cols, limit=MAX_SQUARES)
        are_words = any(len(mark) > 1 for mark in meanings)
        for row in range(rows):
            if not cursor.has_more():
                raise InputError("grid_ends_early", cursor.line)
            line = cursor.line
            marks = [v.word for v in cursor.take(cols)] if are_words else cursor.take_marks(cols)
            for col, mark in enumerate(marks):
                role = meanings.get(mark) or meanings.get(mark.upper())
                if role is None:
                    raise InputError("bad_mark", line, mark=mark, marks=" ".join(meanings))
                if role in self.spots:
                    raise InputError("mark_twice", line, mark=mark)
                if role in SPOTS:
                    self.spots[role] = row, col
                elif role == "budget":
                    self.lists.setdefault("horses", []).append((row, col))
                    self.budgets.append(int(mark))
                elif role != "free":
                    self.lists.setdefault(role, []).append((row, col))
            self.lines.setdefault("goal", line)
            reserve(sum(map(len, self.lists.values())) * _BYTES_A_SQUARE)
            yield None
        for mark, role in meanings.items():
            if role in SPOTS and role not in self.spots:
                raise InputError("mark_missing", cursor.line, mark=mark, role=Note(role))

    def _read_numbering(self, part: Numbered) -> Work[None]:
        lines = self.cursor.take_rest()
        pieces = ((line, words(piece)) for line, text in lines for piece in text.split("]"))
        if not (rows := [(line, values) for line, values in pieces if values]):
            raise InputError("empty")
        first_line, first = rows[0]
        if len(rows) == 1 and (side := isqrt(len(first))) ** 2 == len(first):  # one flat list
            rows = [(first_line, first[at : at + side]) for at in range(0, len(first), side)]
        side = self.rows = self.cols = len(rows)
        self.cursor.is_exact &= "[" in lines[0].text
        self._number(InputWord(str(side), first_line), "n", part.low, part.high)
        places: dict[int, Square] = {}
        for row, (line, values) in enumerate(rows):
            if len(values) != side:
                raise InputError("row_length", line, count=len(values), want=side)
            for col, word in enumerate(values):
                number = integer(word, line)
                if not 0 <= number < side * side or number in places:
                    raise InputError("not_a_numbering", line, value=number, last=side * side - 1)
                places[number] = row, col
            yield None
        self.lists["tour"] = [places[number] for number in range(side * side)]


def _lettered_square(word: str, line: int, convention: Convention, size: tuple[int, int]) -> Square:
    if not (square := convention.from_letters(word)):
        raise InputError("not_a_square", line, word=word, example=convention.write((1, 4)))
    (rank, file), (ranks, files) = convention.ordered(square), convention.ordered(size)
    lanes = ["columns", "rows"] if convention.col_first else ["rows", "columns"]
    off_board = partial(InputError, "square_off_board", line, word=word)
    if not 0 <= rank < ranks:
        raise off_board(lanes=Note(lanes[0]), low=convention.base, high=convention.base + ranks - 1)
    if file >= files:
        cased = str.upper if convention.capitals else str.lower
        raise off_board(lanes=Note(lanes[1]), low=cased("a"), high=cased(letters(files - 1)))
    return square
