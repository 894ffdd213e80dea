"""The ways in which a sample's input could be laid out, each with a cost for what is unusual."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, permutations, product
from typing import Any, NamedTuple

from horsepath.judges.custom.keys import Spec
from horsepath.notation.squares import LETTERED
from horsepath.notation.text import Line, words

__all__ = ["Guess", "shapes_of"]

_SIZES = {
    (): 0,
    ("side",): 0,
    ("rows", "cols"): 0,
    ("cols", "rows"): 0.5,
    ("last row", "last col"): 1.5,
    ("last col", "last row"): 2,
    ("last",): 2,
}
_SQUARES = {("start", "goal"): 0, ("start",): 0.5, ("goal",): 0.5, (): 0.5}
_EXTRAS = {(): 0, ("count",): 0, ("moves",): 1.5, ("leap",): 2.5, ("skip",): 3}
_ONE_OF_MANY = 3.5  # a sample that shows one case of an input with many
_MOST_ROWS = 4  # lines of values in a case
_NAME = re.compile(r"([A-Za-z]\w*) ?=")


class Guess(NamedTuple):
    """Some keys of a format, and the `roles` that its input reads."""

    cost: float
    keys: Spec
    roles: frozenset[str] = frozenset()


class _Row(NamedTuple):
    values: list[str]
    names: list[str]

    @property
    def number(self) -> int | None:
        """The line's number, if it holds just one count."""
        is_count = len(self.values) == 1 and re.fullmatch("[0-9]{1,6}", self.values[0])
        return int(self.values[0]) if is_count else None


@cache
def _orders() -> list[tuple[float, tuple[str, ...]]]:
    """Every order of roles that the values of a case may have."""
    orders: dict[tuple[str, ...], float] = {}
    for size, squares, extra in product(_SIZES, _SQUARES, _EXTRAS):
        cost = _SIZES[size] + _SQUARES[squares] + _EXTRAS[extra]
        for late, roles in (0, size + squares), (2, squares + size):
            for at in range(len(roles) + 1):
                orders.setdefault((*roles[:at], *extra, *roles[at:]), cost + late)
    return [(cost, roles) for roles, cost in orders.items()]


def _lines(rows: Sequence[_Row], style: str) -> Iterator[tuple[float, list[Any], set[str]]]:
    """Each way to give the values of `rows` their roles."""
    values = [value for row in rows for value in row.values]
    names = [name for row in rows for name in row.names]
    ends = list(accumulate(len(row.values) for row in rows))
    square = 2 if style == "pair" else 1
    for cost, roles in _orders():
        widths = [{"start": square, "goal": square, "leap": 2}.get(role, 1) for role in roles]
        begins = [0, *accumulate(widths)]
        if begins[-1] != len(values) or not set(ends) <= set(begins):
            continue
        lines: list[list[Spec]] = [[] for _ in rows]
        for role, begin, width in zip(roles, begins, widths, strict=False):
            value = {"is": role}
            if len(names) == len(values) and (width == 2 or role not in ("start", "goal")):
                value["name"] = " ".join(names[begin : begin + width])
            elif role in ("start", "goal") and not {"start", "goal"} <= set(roles):
                value["name"] = "x y"
            lines[sum(end <= begin for end in ends)].append(value)
        is_named = bool(names) and len(names) == len(values)
        yield cost, [{"values": v, "named": True} if is_named else v for v in lines], set(roles)


def _grids(rows: Sequence[_Row], later: Sequence[_Row]) -> Iterator[Guess]:
    """What the marks in `rows` may mean. Those of `later` cases may bring more obstacles."""
    is_spaced = len(rows[0].values) > 1
    marks = Counter(mark for row in rows for mark in (row.values if is_spaced else row.values[0]))
    others = {m for row in later if not is_spaced and row.number is None for m in row.values[0]}
    if not 2 <= len(marks) <= 6 or len({len("".join(row.values)) for row in rows}) > 1 + is_spaced:
        return
    single = sorted((m for m in marks if marks[m] == 1), key=lambda m: m.upper() not in "SKB3")
    common = [mark for mark, _ in marks.most_common(2) if marks[mark] > 1]
    ends = [*permutations(single, 2), *permutations(single, 1), ()][:5]
    for free, chosen, obstacle in product(common, ends, ("holes", "pieces")):
        meanings = dict.fromkeys(
            sorted({*marks, *filter(lambda m: not m.isdigit(), others)}), obstacle
        )
        meanings |= {free: "free", **dict(zip(chosen, ("start", "goal"), strict=False))}
        cost = (
            max(0, len(marks) - 4)
            + (free not in ".0")
            + (obstacle == "pieces")
            + ends.index(chosen) / 2
        )
        line = {"grid": meanings, "gap": " " * is_spaced}
        yield Guess(cost, line, frozenset(meanings.values()))


def _blocks(rows: Sequence[_Row], at: int, style: str) -> Iterator[tuple[Guess, int]]:
    """A list or a grid that could begin on line `at`, and the line after it."""
    width, count = 2 if style == "pair" else 1, rows[at].number
    for cost, role in (0.5, "holes"), (1, "pieces"), (1, "goals"):
        listed = {"list": role}
        if count is not None and all(len(row.values) == width for row in rows[at + 1 :][:count]):
            yield Guess(cost, listed, frozenset([role])), at + 1 + count
        if count and count > 1 and [len(r.values) for r in rows[at + 1 :][:1]] == [width * count]:
            yield Guess(cost, listed | {"one_line": True}, frozenset([role])), at + 2
    above = {int(v) for row in rows[:at] for v in row.values if v.isdecimal() and len(v) < 7}
    for height in sorted(height for height in above if 0 < height <= len(rows) - at):
        own = rows[at : at + height]
        if all(len(row.values) == width for row in own):
            for cost, role in (0.5, "holes"), (1, "pieces"), (0.5, "goals"):
                line = {"list": role, "length": "above"}
                yield Guess(cost, line, frozenset([role, "count"])), at + height
        if {len(own[0].values), len(own[0].values[0])} & above:
            yield from ((grid, at + height) for grid in _grids(own, rows[at + height :]))


def _cases(rows: Sequence[_Row], style: str, count: int | None, lone: float) -> Iterator[Guess]:
    """The layouts of the first of `count` cases, or of any number, that fill `rows`.

    It costs `lone` if there could be any number, and there is just one.
    """
    widths = [len(row.values) for row in rows]
    for height in range(1, min(_MOST_ROWS, len(rows)) + 1):
        times = count or len(rows) // height
        if widths == widths[:height] * times:
            for cost, lines, roles in _lines(rows[:height], style):
                if "count" not in roles:
                    yield Guess(
                        cost + lone * (not count and times == 1),
                        {"input": lines},
                        frozenset(roles),
                    )
    for at in range(min(_MOST_ROWS, len(rows))):
        for block, end in _blocks(rows, at, style):
            for more in range(min(2, len(rows) - end) + 1):
                if count == 1 and end + more < len(rows):
                    continue
                late = lone * (not count and end + more == len(rows))
                for cost, lines, roles in _lines([*rows[:at], *rows[end : end + more]], style):
                    is_sized = "grid" not in block.keys or roles & {"side", "rows"}
                    if ("count" in roles) == ("count" in block.roles) and is_sized:
                        keys = {"input": [*lines[:at], block.keys, *lines[at:]]}
                        yield Guess(cost + block.cost + late, keys, block.roles | roles)


def _framings(rows: Sequence[_Row]) -> Iterator[tuple[Guess, Sequence[_Row], int | None]]:
    """What may stand around the cases; with their lines, and their number if that is known."""
    yield Guess(0, {"cases": "one"}), rows, 1
    openings = [((), 0.0), *((size, cost + 1) for size, cost in _SIZES.items() if size)]
    for size, cost in openings:
        once, roles = [[{"is": role} for role in size]] if size else [], frozenset(size)
        first, body = rows[0].values, rows[bool(size) :]
        if body and (not size or len(first) == len(size)):
            until = {"cases": "until end", "once": once}
            yield Guess(cost * 2, until, roles), body, None
            end = " ".join(body[-1].values)
            if len(body) > 1 and re.fullmatch(r"(?:(?:0|-1) ?)+|[^0-9]+", end):
                yield Guess(cost * 2 - 0.5, until | {"end": end}, roles), body[:-1], None
            if body[0].number and len(body) > 1:
                yield Guess(cost, {"cases": "count", "once": once}, roles), body[1:], body[0].number
        for at in (0, len(size)) if size and body and len(first) == len(size) + 1 else ():
            line = [*once[0][:at], {"is": "cases"}, *once[0][at:]]
            if count := _Row([first[at]], []).number:
                yield Guess(cost, {"cases": "count", "once": [line]}, roles), body, count


def shapes_of(lines: Sequence[Line]) -> Iterator[Guess]:
    """The layouts with the right number of values on each line. The caller checks the values."""
    rows = [_Row(words(_NAME.sub("", text)), _NAME.findall(text)) for _, text in lines]
    if not (rows := [row for row in rows if row.values]):
        yield Guess(0, {"cases": "one", "input": []})
        return
    lettered = [value for row in rows for value in row.values if LETTERED.fullmatch(value)]
    for style, extra in [("letters", 0)] if lettered else [("pair", 0), ("number", 3)]:
        written = {"squares": style, "capitals": bool(lettered) and lettered[0].isupper()}
        for framing, body, count in _framings(rows):
            lone = 0 if "end" in framing.keys else _ONE_OF_MANY
            for case in _cases(body, style, count, lone):
                if style == "pair" or case.roles & {"start", "goal", "holes", "pieces", "goals"}:
                    keys, roles = framing.keys | case.keys | written, framing.roles | case.roles
                    yield Guess(framing.cost + case.cost + extra, keys, roles)
