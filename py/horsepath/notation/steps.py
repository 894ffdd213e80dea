"""Reading a table of moves: by name, as pairs, or out of someone's program.

Programs are not parsed. The patterns know only what C, Java, Pascal and Python have in common.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from horsepath.errors import InputError, Note
from horsepath.notation.text import integer, plain, require_size, split_lines, words
from horsepath.pieces import KNIGHT, MAX_STEPS, NAMED_STEPS, Step, leaper

_COMMENT_OR_STRING = re.compile(
    r"""/\*[\s\S]*?(?:\*/|\Z) | \(\*\s[\s\S]*?(?:\*\)|\Z) | '''[\s\S]*?''' | \"\"\"[\s\S]*?\"\"\"
    | \#if\ 0\b[\s\S]*?(?:\#endif|\#else|\Z) | //.* | \#(?!define).*
    | (?<!\A)"(?:[^"\\\n]|\\.){0,999}"(?:\ ?:)?""",
    re.VERBOSE,
)
_GROUP = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_FIELD_NAME = re.compile(r"""["'.]?\b[A-Za-z_]\w*["']? ?[:=]""")
_NUMBERS = re.compile(r"[-+0-9,;.\s]*")
_ASSIGNMENT = re.compile(
    r"\b(\w+)((?: ?\[[0-9, ]{1,9}\]){1,2})(\.\w+)? *:?= *([-+]? ?[0-9]{1,9})\b(?! *[-+*/.])"
)
_ELEMENT = re.compile(r"[;\n]\s*\w+ ?\[[0-9]+\] *:?=[\w ]*$|\[\]")
_TERM = re.compile(
    r"(?<![\w.>])([A-Za-z_][\w.]*(?:->\w+)?)(?: *([-+])=? *([0-9]{1,3})\b(?![*/.]))?"
)
# What may stand between two offsets: a comma or `][`; or else part of a condition, or a statement.
_TIGHT = re.compile(r" *(?:,|\] ?\[) *")
_LOOSE = re.compile(r"[^;\n]{1,24}|;\s*(?:int )?(?:[\w.]+ *:?= *)?")
_MAX_LISTS = 2000
_MAX_MEGABYTES = 1
_LEAPER = re.compile(r"([0-9]{1,9}) ?[x×*] ?([0-9]{1,9})")


class StepTable(NamedTuple):
    """Pairs in the order in which they are written, from this `line` on."""

    steps: tuple[Step, ...]
    line: int


class _Numbers(NamedTuple):
    """Some numbers that belong together, and where in the code they begin and end."""

    values: list[int]
    begin: int
    end: int


_Tables = tuple[list[StepTable], list[_Numbers]]


def _is_knights(table: StepTable) -> bool:
    """Whether it has all but two of the knight's steps, or else only steps of the knight."""
    hits = len(set(table.steps).intersection(KNIGHT))
    return hits >= len(KNIGHT) - 2 or hits == len(table.steps) > 2


class _TableFinder:
    """Finds tables in a text. Its `code` has no comments or strings, but keeps its line numbers."""

    def __init__(self, text: str) -> None:
        text = "\n".join(split_lines(text))
        self.code = _COMMENT_OR_STRING.sub(lambda match: "\n" * match[0].count("\n"), text)
        self.number_count = len(re.findall("[0-9]+", re.sub(r"\w\[\d+\]", "", self.code)))

    def tables(self) -> list[StepTable]:
        """Returns the tables that could be meant: those like the knight's, or else all."""
        lists = list(islice(self._bracketed(), _MAX_LISTS))
        arrays = [array for array in self._assigned() if len(array.values) > 1][:_MAX_LISTS]
        offsets = list(self._offset_tables(_TIGHT))
        if not any(map(_is_knights, offsets)):
            offsets += filter(_is_knights, self._offset_tables(_LOOSE))
        is_bare = not (lists or arrays or offsets or re.search(r"\w ?\(|\{", self.code))
        listed, long_lists = self._row_tables(list(self._bare_lists()) if is_bare else lists)
        arrays, unpaired = long_lists + arrays, []
        for array in arrays:
            if table := self._flat_table(array, is_alone=is_bare and len(arrays) == 1):
                listed.append(table)
            else:
                unpaired.append(array)
        for only_knights in True, False:
            zipped, unpaired = self._zipped(unpaired, only_knights)
            listed += zipped
        if knights := list(filter(_is_knights, listed + offsets)):
            return knights
        if len(unpaired) > 1:
            first, second = (len(array.values) for array in unpaired[:2])
            line = self._line(unpaired[1].begin)
            raise InputError("array_lengths", line, first=first, second=second)
        if unpaired:
            raise InputError("array_count", count=len(arrays))
        if len(listed) > 1:  # Among a program's other data, what repeats a step is no table.
            listed = [table for table in listed if len(set(table.steps)) == len(table.steps)]
        return listed or list(filter(self._fills_text, offsets))

    def _line(self, position: int) -> int:
        return self.code.count("\n", 0, position) + 1

    def _table(self, first: _Numbers, pairs: Iterable[Sequence[int]]) -> StepTable:
        steps = tuple((pair[0], pair[1]) for pair in pairs)
        moving = tuple(step for step in steps if any(step))
        # An array that is indexed from 1, or is longer than it need be, is padded with (0,0).
        is_padded = len(moving) == len(KNIGHT) or (len(moving) == 4 and moving == steps[1:])
        return StepTable(moving if is_padded else steps, self._line(first.begin))

    def _fills_text(self, table: StepTable) -> bool:
        """Whether the text holds little else. A stray call such as `go(1, 1)` is not a table."""
        return self.number_count <= 3 * len(table.steps)

    def _numbers(self, text: str, begin: int, end: int) -> _Numbers:
        line, signed = self._line(begin), re.sub(r"([-+]) +", r"\1", " ".join(text.split()))
        return _Numbers([integer(word, line) for word in words(signed)], begin, end)

    def _bracketed(self) -> Iterator[_Numbers]:
        """Yields each innermost bracket that holds two or more numbers and is not a subscript."""
        for group in _GROUP.finditer(self.code):
            inside = _FIELD_NAME.sub(" ", group[1])
            lead = self.code[group.start() - 1 : group.start()]
            is_subscript = group[0][0] == "[" and lead.isalnum()
            is_literal = _NUMBERS.fullmatch(inside) and not re.search(r"\.\.|\d\s*[-+]", inside)
            if is_literal and not is_subscript and len(words(inside)) > 1:
                yield self._numbers(inside, *group.span())

    def _bare_lists(self) -> Iterator[_Numbers]:
        """Yields each line or statement as a list, for a text that is nothing but lists."""
        for line in islice(re.finditer(r"[^;\n]+", self.code), _MAX_LISTS):
            if len(words(values := line[0].rpartition("=")[2])) > 1:
                yield self._numbers(values, *line.span())

    def _assigned(self) -> Iterator[_Numbers]:
        """Yields the arrays that are filled an element at a time, and each column of a matrix."""
        matrices: dict[tuple[str, str], dict[tuple[int, ...], re.Match[str]]] = {}
        for match in _ASSIGNMENT.finditer(self.code):
            subscripts = (*map(int, re.findall("[0-9]+", match[2])), 0, 0)[:2]
            matrices.setdefault((match[1], match[3]), {})[subscripts] = match
        for cells in matrices.values():
            rows, cols = ({place[axis] for place in cells} for axis in (0, 1))
            short_axis = int(len(rows) >= len(cols))
            for index in sorted(cols if short_axis else rows)[:4]:
                column = [cells[place] for place in sorted(cells) if place[short_axis] == index]
                values = [int(match[4].replace(" ", "")) for match in column]
                yield _Numbers(values, column[0].start(), column[-1].end())

    def _row_tables(self, lists: list[_Numbers]) -> _Tables:
        """Returns the tables that have a row for each move, and the other lists of 3 or more."""
        runs = [lists[:1]] if lists else []
        for earlier, row in pairwise(lists):
            gap = _ELEMENT.sub("", self.code[earlier.end : row.begin][:200])
            is_apart = len(gap) == 200 or re.search(r"[][{}=0-9]", gap)
            if is_apart or len(earlier.values) != len(row.values):
                runs.append([])
            runs[-1].append(row)
        tables, others = [], []
        for run in runs:
            width = len(run[0].values)
            front = self._table(run[0], (row.values for row in run))
            if width == 2:
                tables += [front] if len(run) > 2 or self._fills_text(front) else []
            elif width <= 4 and len(run) >= len(KNIGHT):  # Each row may give the move's leg too.
                back = self._table(run[0], (row.values[-2:] for row in run))
                tables += list(filter(_is_knights, [front, back]))[:1]
            else:
                others += run
        return tables, others

    def _flat_table(self, array: _Numbers, is_alone: bool) -> StepTable | None:
        """Returns the table in an array without inner braces: pairs, or two halves if [2][n]."""
        values, half = array.values, len(array.values) // 2
        before = "".join(self.code[max(array.begin - 30, 0) : array.begin].split())
        shape = re.search(r"\[(\w*)\]\[(\w+)\]=?$", before)
        if len(values) % 2:
            return None
        if shape and shape[1] == "2" != shape[2]:
            return self._table(array, zip(values[:half], values[half:], strict=True))
        table = self._table(array, zip(values[::2], values[1::2], strict=True))
        is_whole = half >= len(KNIGHT) and _is_knights(table)  # dx alone looks like four moves
        return table if is_alone or is_whole or (shape and shape[2] == "2") else None

    def _zipped(self, arrays: list[_Numbers], only_knights: bool) -> _Tables:
        """Returns the tables that two nearby `arrays` make, and the arrays that are left."""
        tables: list[StepTable] = []
        left: list[_Numbers] = []
        for second in arrays:
            for first in (each for each in left[-6:] if len(each.values) == len(second.values)):
                table = self._table(first, zip(first.values, second.values, strict=True))
                if _is_knights(table) or not only_knights:
                    tables.append(table)
                    left.remove(first)
                    break
            else:
                left.append(second)
        return tables, left

    def _offset_tables(self, between: re.Pattern[str]) -> Iterator[StepTable]:
        """Yields the tables that are spelt out as offsets, as in `visit(x + 1, y - 2)`."""
        terms = [term for term in _TERM.finditer(self.code) if term[2] or between is _TIGHT]
        by_variables: dict[tuple[str, str], list[_Numbers]] = {}
        for first, second in pairwise(terms):
            is_pair = between.fullmatch(self.code, first.end(), second.start())
            is_reversed = (second[1], first[1]) in by_variables
            if is_pair and first[1] != second[1] and (first[2] or second[2]) and not is_reversed:
                values = [int(term[2] + term[3]) if term[2] else 0 for term in (first, second)]
                pair = _Numbers(values, first.start(), second.end())
                by_variables.setdefault((first[1], second[1]), []).append(pair)
        for pairs in by_variables.values():
            leaps = [pair for pair in pairs if tuple(pair.values) in KNIGHT]
            if len({tuple(pair.values) for pair in leaps}) == len(KNIGHT):
                pairs = leaps  # The others are the program's own arithmetic.
            # A move is often named twice running: in a test, and in the call that follows.
            pairs = [next(same) for _, same in groupby(pairs, lambda pair: pair.values)]
            rounds = [pairs[at : at + len(KNIGHT)] for at in range(0, len(pairs), len(KNIGHT))]
            tables = [self._table(each[0], (pair.values for pair in each)) for each in rounds[:50]]
            if len(rounds) == 1 or all(set(table.steps) == set(KNIGHT) for table in tables):
                yield from tables
            else:
                yield self._table(pairs[0], dict.fromkeys(tuple(pair.values) for pair in pairs))


def steps_text(steps: Iterable[Step]) -> str:
    """Returns `steps` as pairs, which `read_steps` reads back."""
    return "".join(f"({dr},{dc})" for dr, dc in steps)


def steps_in(text: str, first_is_row: bool = True) -> list[StepTable]:
    """Returns each different table of moves that `text` could mean, as (rows, columns)."""
    require_size(len(text), _MAX_MEGABYTES)
    first_lines: dict[tuple[Step, ...], int] = {}
    for pairs, line in sorted(_TableFinder(plain(text)).tables(), key=lambda table: table.line):
        first_lines.setdefault(pairs if first_is_row else tuple((b, a) for a, b in pairs), line)
    return [StepTable(steps, line) for steps, line in first_lines.items()]


def read_steps(text: str, first_is_row: bool = True) -> tuple[Step, ...]:
    """Returns the steps in `text`, in order and with any repeats.

    It may name a set ("camel", "2x3"), list pairs, or be a program that holds one table of moves.
    `first_is_row` tells how to read each pair, or which of the two arrays is the rows.
    If it holds several, the `InputError` lists them.

    >>> read_steps("int dx[3]={1,-1,2}, dy[3]={2,2,-1};", first_is_row=False)
    ((2, 1), (2, -1), (-1, 2))
    """
    name = plain(text[:99]).strip().lower()
    if name in NAMED_STEPS:
        return NAMED_STEPS[name]
    if match := _LEAPER.fullmatch(name):
        return leaper(int(match[1]), int(match[2]))
    tables = steps_in(text, first_is_row)
    if not tables:
        raise InputError("no_steps")
    if len(tables) > 1:
        each = [Note("table_at", number=line, steps=steps_text(steps)) for steps, line in tables]
        raise InputError("several_tables", tables=each)
    if len(tables[0].steps) > MAX_STEPS:
        raise InputError("step_count", limit=MAX_STEPS)
    return tables[0].steps


def require_knight(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Returns `steps` if they are the knight's eight; otherwise raise an error with each fault."""
    faults = []
    for number, step in enumerate(steps, 1):
        written = steps_text([step])
        if step not in KNIGHT:
            faults.append(Note("step_not_knight", number=number, step=written))
        elif (earlier := steps.index(step) + 1) < number:
            faults.append(Note("step_repeated", number=number, step=written, earlier=earlier))
    faults += [Note("step_missing", step=steps_text([s])) for s in KNIGHT if s not in steps]
    if faults:
        raise InputError("wrong_table", faults=faults)
    return steps
