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

__all__ = ["read_steps", "require_knight", "steps_in", "steps_text"]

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
_TIGHT = re.compile(r" *(?:,|\] ?\[) *")
_LOOSE = re.compile(r"[^;\n]{1,24}|;\s*(?:int )?(?:[\w.]+ *:?= *)?")
_MAX_LISTS = 2000
_MAX_MEGABYTES = 1
_LEAPER = re.compile(r"([0-9]{1,9}) ?[x×*] ?([0-9]{1,9})")


class _Numbers(NamedTuple):
    """Some numbers that belong together, and where in the code they begin and end."""

    values: list[int]
    begin: int
    end: int


class _Source:
    """A program without its comments and strings. Its lines keep their numbers."""

    def __init__(self, text: str) -> None:
        text = "\n".join(split_lines(text))
        self.code = _COMMENT_OR_STRING.sub(lambda match: "\n" * match[0].count("\n"), text)

    def line_of(self, numbers: _Numbers) -> int:
        return self.code.count("\n", 0, numbers.begin) + 1

    def _numbers(self, text: str, begin: int, end: int) -> _Numbers:
        found = _Numbers([], begin, end)
        for word in words(re.sub(r"([-+]) +", r"\1", " ".join(text.split()))):
            is_valid = len(word) < 20 and word.lstrip("+-").isdecimal()
            found.values.append(integer(word, None if is_valid else self.line_of(found)))
        return found

    def lists(self) -> Iterator[_Numbers]:
        """Each innermost bracket that holds two or more whole numbers and is not a subscript."""
        for group in _GROUP.finditer(self.code):
            inside = _FIELD_NAME.sub(" ", group[1])
            lead = self.code[group.start() - 1 : group.start()]
            is_subscript = group[0][0] == "[" and lead.isalnum()
            is_literal = _NUMBERS.fullmatch(inside) and not re.search(r"\.\.|\d\s*[-+]", inside)
            if is_literal and not is_subscript and len(words(inside)) > 1:
                yield self._numbers(inside, *group.span())

    def bare_lists(self) -> Iterator[_Numbers]:
        """Each line or statement as a list, for a text that is nothing but lists."""
        for line in re.finditer(r"[^;\n]+", self.code):
            if len(words(values := line[0].rpartition("=")[2])) > 1:
                yield self._numbers(values, *line.span())

    def follows(self, earlier: _Numbers, later: _Numbers) -> bool:
        """Whether two lists are rows of one table: nothing between them begins anything else."""
        gap = _ELEMENT.sub("", self.code[earlier.end : later.begin][:200])
        return len(gap) < 200 and not re.search(r"[][{}=0-9]", gap)

    def assigned(self) -> Iterator[_Numbers]:
        """The arrays that are filled an element at a time. A table gives each of its columns."""
        tables: dict[tuple[str, str], dict[tuple[int, ...], re.Match[str]]] = {}
        for match in _ASSIGNMENT.finditer(self.code):
            subscripts = (*map(int, re.findall("[0-9]+", match[2])), 0, 0)[:2]
            tables.setdefault((match[1], match[3]), {})[subscripts] = match
        for cells in tables.values():
            rows, cols = ({place[axis] for place in cells} for axis in (0, 1))
            across = int(len(rows) >= len(cols))
            for lane in sorted(cols if across else rows)[:4]:
                column = [cells[place] for place in sorted(cells) if place[across] == lane]
                values = [int(match[4].replace(" ", "")) for match in column]
                yield _Numbers(values, column[0].start(), column[-1].end())

    def offsets(self, loosely: bool) -> Iterator[list[_Numbers]]:
        """For each two variables, what is added to both at once, as in `(i-2, j+1)`.

        `loosely`, they may also stand in one condition, or in two statements in a row.
        """
        terms = [term for term in _TERM.finditer(self.code) if term[2] or not loosely]
        found: dict[tuple[str, str], list[_Numbers]] = {}
        for first, second in pairwise(terms):
            gap = (_LOOSE if loosely else _TIGHT).fullmatch(self.code, first.end(), second.start())
            is_reversed = (second[1], first[1]) in found
            if gap and first[1] != second[1] and (first[2] or second[2]) and not is_reversed:
                values = [int(term[2] + term[3]) if term[2] else 0 for term in (first, second)]
                pair = _Numbers(values, first.start(), second.end())
                found.setdefault((first[1], second[1]), []).append(pair)
        yield from found.values()


class Table(NamedTuple):
    """Pairs in the order in which they are written, from this `line` on."""

    steps: tuple[Step, ...]
    line: int

    @property
    def is_knights(self) -> bool:
        """Whether it has all but two of the knight's steps, or else only steps of the knight."""
        hits = len(set(self.steps).intersection(KNIGHT))
        return hits >= len(KNIGHT) - 2 or hits == len(self.steps) > 2


def _tables_in(text: str) -> list[Table]:
    """The distinct tables that could be meant: those like the knight's, or else all."""
    source = _Source(text)
    lists = list(islice(source.lists(), _MAX_LISTS))
    assigned = [array for array in source.assigned() if len(array.values) > 1][:_MAX_LISTS]
    offsets = list(_offset_tables(source, loosely=False))
    if not any(table.is_knights for table in offsets):
        offsets += [table for table in _offset_tables(source, loosely=True) if table.is_knights]
    is_bare = not (lists or assigned or offsets or re.search(r"\w ?\(|\{", source.code))
    if is_bare:
        lists = list(source.bare_lists())
    arrays = [each for each in lists if len(each.values) > 2] + assigned
    listed, unpaired = _array_tables(source, arrays, is_bare)
    listed += _row_tables(source, lists)
    found = [table for table in listed + offsets if table.is_knights]
    if not found and len(unpaired) > 1:
        first, second = (len(array.values) for array in unpaired[:2])
        raise InputError("array_lengths", source.line_of(unpaired[1]), first=first, second=second)
    if not found and unpaired:
        raise InputError("array_count", count=len(arrays))
    if len(listed) > 1:  # among a program's other data, what repeats a step is no table of moves
        listed = [table for table in listed if len(set(table.steps)) == len(table.steps)]
    found = found or listed or [table for table in offsets if _is_whole_text(table, source)]
    distinct = {table.steps: table for table in sorted(found, key=lambda table: -table.line)}
    return sorted(distinct.values(), key=lambda table: table.line)


def _table(source: _Source, first: _Numbers, pairs: Iterable[Sequence[int]]) -> Table:
    steps = tuple((pair[0], pair[1]) for pair in pairs)
    moving = tuple(step for step in steps if any(step))
    # An array that is indexed from 1, or is longer than it need be, is padded with (0,0).
    is_padded = len(moving) == len(KNIGHT) or (len(moving) == 4 and moving == steps[1:])
    return Table(moving if is_padded else steps, source.line_of(first))


def _is_whole_text(table: Table, source: _Source) -> bool:
    """Whether the text holds little else. A stray call such as `search(1, 1)` is not a table."""
    return len(re.findall("[0-9]+", re.sub(r"\w\[\d+\]", "", source.code))) <= 3 * len(table.steps)


def _row_tables(source: _Source, lists: list[_Numbers]) -> Iterator[Table]:
    """Tables with a row for each move. Before or after it, a row may give the move's leg."""
    runs: list[list[_Numbers]] = []
    for each in lists:
        last = runs[-1][-1] if runs else None
        if last and len(last.values) == len(each.values) and source.follows(last, each):
            runs[-1].append(each)
        else:
            runs.append([each])
    for run in runs:
        table, width = _table(source, run[0], (row.values for row in run)), len(run[0].values)
        is_plausible = width == 2 and (len(run) > 2 or _is_whole_text(table, source))
        if width == 4 and not table.is_knights:
            table = _table(source, run[0], (row.values[2:] for row in run))
        if is_plausible or (width <= 4 and len(run) >= len(KNIGHT) and table.is_knights):
            yield table


def _array_tables(
    source: _Source, arrays: list[_Numbers], is_bare: bool
) -> tuple[list[Table], list[_Numbers]]:
    """Tables of two arrays, or of one without inner braces; and the arrays that are left."""
    tables, left = [], []
    for array in arrays:
        if table := _flat_table(source, array, is_alone=is_bare and len(arrays) == 1):
            tables.append(table)
        else:
            left.append(array)
    for must_be_knights in True, False:
        waiting, left = left, []
        for array in waiting:
            for other in left[-6:]:
                if len(other.values) == len(array.values):
                    table = _table(source, other, zip(other.values, array.values, strict=True))
                    may_be_row = len(array.values) <= 4 and len(arrays) >= len(KNIGHT)
                    is_row = may_be_row and source.follows(other, array)  # of a longer table
                    if not is_row and (table.is_knights or not must_be_knights):
                        tables.append(table)
                        left.remove(other)
                        break
            else:
                left.append(array)
    return tables, left


def _flat_table(source: _Source, array: _Numbers, is_alone: bool) -> Table | None:
    """The table in one array without inner braces: as pairs, or as two halves if it is [2][n]."""
    values, half = array.values, len(array.values) // 2
    before = "".join(source.code[max(array.begin - 30, 0) : array.begin].split())
    shape = re.search(r"\[(\w*)\]\[(\w+)\]=?$", before)
    if len(values) % 2:
        return None
    if shape and shape[1] == "2" != shape[2]:
        return _table(source, array, zip(values[:half], values[half:], strict=True))
    table = _table(source, array, zip(values[::2], values[1::2], strict=True))
    is_whole = half >= len(KNIGHT) and table.is_knights  # for dx alone looks like four moves
    return table if is_alone or is_whole or (shape and shape[2] == "2") else None


def _offset_tables(source: _Source, loosely: bool) -> Iterator[Table]:
    """Tables that are spelt out as offsets, as in `visit(x + 1, y - 2)`."""
    for pairs in source.offsets(loosely):
        leaps = [pair for pair in pairs if tuple(pair.values) in KNIGHT]
        if len({tuple(pair.values) for pair in leaps}) == len(KNIGHT):
            pairs = leaps  # the others are the program's own arithmetic
        # A move is often named twice running: in a test, and in the call that follows.
        pairs = [next(same) for _, same in groupby(pairs, lambda pair: pair.values)]
        rounds = [pairs[at : at + len(KNIGHT)] for at in range(0, len(pairs), len(KNIGHT))]
        tables = [_table(source, each[0], (pair.values for pair in each)) for each in rounds[:50]]
        if all(set(table.steps) == set(KNIGHT) for table in tables):
            yield from tables
        else:
            table = _table(source, pairs[0], (pair.values for pair in pairs))
            is_long = len(pairs) > len(KNIGHT)
            yield table._replace(steps=tuple(dict.fromkeys(table.steps))) if is_long else table


def steps_text(steps: Iterable[Step]) -> str:
    """`steps` as pairs, which `read_steps` reads back."""
    return "".join(f"({dr},{dc})" for dr, dc in steps)


def steps_in(text: str, first_is_row: bool = True) -> list[Table]:
    """Each different table of moves that `text` could mean, as (rows, columns)."""
    require_size(len(text), _MAX_MEGABYTES)
    return [
        table._replace(steps=tuple((a, b) if first_is_row else (b, a) for a, b in table.steps))
        for table in _tables_in(plain(text))
    ]


def read_steps(text: str, first_is_row: bool = True) -> tuple[Step, ...]:
    """The steps in `text`, in order and with any repeats.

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
    """Return `steps` if they are the knight's eight; otherwise raise an error with each fault."""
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
