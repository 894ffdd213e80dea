"""Guesses at a sample's format: the shape of its input, its board, and its question."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from functools import cache
from itertools import accumulate, permutations, product
from typing import Any, NamedTuple

from horsepath.judges.custom.asking import QUESTIONS
from horsepath.judges.custom.keys import Spec
from horsepath.judges.parts import SIZES
from horsepath.notation.squares import LETTERED
from horsepath.notation.text import Line, words
from horsepath.pieces import NAMED_STEPS

# The less usual a choice is, the more it costs.
_SIZE_COSTS = {
    (): 0,
    ("side",): 0,
    ("rows", "cols"): 0,
    ("cols", "rows"): 0.5,
    ("last row", "last col"): 1.5,
    ("last col", "last row"): 2,
    ("last",): 2,
}
_SQUARE_COSTS = {("start", "goal"): 0, ("start",): 0.5, ("goal",): 0.5, (): 0.5}
_EXTRA_COSTS = {(): 0, ("count",): 0, ("moves",): 1.5, ("leap",): 2.5, ("skip",): 3}
_ONE_OF_MANY = 3.5  # a sample that shows one case of an input with many
_MOST_ROWS = 4  # lines of values in a case
_NAME = re.compile(r"([A-Za-z]\w*) ?=")
_STEP_COSTS = {
    NAMED_STEPS["knight"]: 0,
    NAMED_STEPS["knight+elephant"]: 1.5,
    NAMED_STEPS["rightward"]: 1.5,
    tuple((dc, dr) for dr, dc in NAMED_STEPS["rightward"]): 2,
    ((1, 2), (2, 1)): 2.5,
}
_ONE_VALUE = ("distance", "yes_no", "count", "probability")
_PROPOSED = {name: kind for name, kind in QUESTIONS.items() if kind.rarity is not None}
_LETTERED_IN_TEXT = re.compile(r"(?<![A-Za-z])([A-Za-z]) ?([0-9]{1,3})(?![0-9])")
_MOST_SEARCHED = 100  # a side, for another piece than the knight


class Guess(NamedTuple):
    """Some keys of a format, and the `roles` that its input reads. Unusual ones `cost` more."""

    cost: float
    keys: Spec
    roles: Set[str] = frozenset()


class _SampleLine(NamedTuple):
    values: list[str]
    names: list[str]

    @property
    def number(self) -> int | None:
        """The line's number, if it holds just one count."""
        is_count = len(self.values) == 1 and re.fullmatch("[0-9]{1,6}", self.values[0])
        return int(self.values[0]) if is_count else None


@cache
def _orders() -> list[tuple[float, tuple[str, ...]]]:
    """Returns every order of roles that the values of a case may have, with its cost."""
    orders: dict[tuple[str, ...], float] = {}
    for size, squares, extra in product(_SIZE_COSTS, _SQUARE_COSTS, _EXTRA_COSTS):
        cost = _SIZE_COSTS[size] + _SQUARE_COSTS[squares] + _EXTRA_COSTS[extra]
        for late, roles in (0, size + squares), (2, squares + size):
            for at in range(len(roles) + 1):
                orders.setdefault((*roles[:at], *extra, *roles[at:]), cost + late)
    return [(cost, roles) for roles, cost in orders.items()]


def _lines(rows: Sequence[_SampleLine], style: str) -> Iterator[tuple[float, list[Any], set[str]]]:
    """Yields each way to give the values of `rows` roles: its cost, its lines and those roles."""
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


def _grids(rows: Sequence[_SampleLine], later: Sequence[_SampleLine]) -> Iterator[Guess]:
    """Yields what the marks in `rows` may mean. A mark that is only in `later` is an obstacle."""
    is_spaced = len(rows[0].values) > 1
    marks = Counter(mark for row in rows for mark in (row.values if is_spaced else row.values[0]))
    others = {m for row in later if not is_spaced and row.number is None for m in row.values[0]}
    if not 2 <= len(marks) <= 6 or len({len("".join(row.values)) for row in rows}) > 1 + is_spaced:
        return
    single = sorted((m for m in marks if marks[m] == 1), key=lambda m: m.upper() not in "SKB3")
    common = [mark for mark, _ in marks.most_common(2) if marks[mark] > 1]
    ends = [*permutations(single, 2), *permutations(single, 1), ()][:5]
    every_mark = sorted({*marks, *(mark for mark in others if not mark.isdigit())})
    for free, chosen, obstacle in product(common, ends, ("holes", "pieces")):
        meanings = dict.fromkeys(every_mark, obstacle)
        meanings |= {free: "free", **dict(zip(chosen, ("start", "goal"), strict=False))}
        oddities = max(0, len(marks) - 4) + (free not in ".0") + (obstacle == "pieces")
        line = {"grid": meanings, "gap": " " * is_spaced}
        yield Guess(oddities + ends.index(chosen) / 2, line, set(meanings.values()))


def _blocks(rows: Sequence[_SampleLine], at: int, style: str) -> Iterator[tuple[Guess, int]]:
    """Yields each list or grid that could begin on line `at`, with the line after it."""
    width, count = 2 if style == "pair" else 1, rows[at].number
    for cost, role in (0.5, "holes"), (1, "pieces"), (1, "goals"):
        listed = {"list": role}
        if count is not None and all(len(row.values) == width for row in rows[at + 1 :][:count]):
            yield Guess(cost, listed, {role}), at + 1 + count
        if count and count > 1 and [len(r.values) for r in rows[at + 1 :][:1]] == [width * count]:
            yield Guess(cost, listed | {"one_line": True}, {role}), at + 2
    above = {int(v) for row in rows[:at] for v in row.values if v.isdecimal() and len(v) < 7}
    for height in sorted(height for height in above if 0 < height <= len(rows) - at):
        own = rows[at : at + height]
        if all(len(row.values) == width for row in own):
            for cost, role in (0.5, "holes"), (1, "pieces"), (0.5, "goals"):
                line = {"list": role, "length": "above"}
                yield Guess(cost, line, {role, "count"}), at + height
        if {len(own[0].values), len(own[0].values[0])} & above:
            yield from ((grid, at + height) for grid in _grids(own, rows[at + height :]))


def _cases(
    rows: Sequence[_SampleLine], style: str, count: int | None, lone: float
) -> Iterator[Guess]:
    """Yields the layouts of a case, if `rows` hold `count` cases, or any number for None.

    `lone` is added to the cost if there could be any number, but there is just one.
    """
    widths = [len(row.values) for row in rows]
    for height in range(1, min(_MOST_ROWS, len(rows)) + 1):
        times = count or len(rows) // height
        if widths == widths[:height] * times:
            for cost, lines, roles in _lines(rows[:height], style):
                if "count" not in roles:
                    yield Guess(cost + lone * (not count and times == 1), {"input": lines}, roles)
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


def _framings(
    rows: Sequence[_SampleLine],
) -> Iterator[tuple[Guess, Sequence[_SampleLine], int | None]]:
    """Yields each way to count the cases, with their lines, and their number if it is known."""
    yield Guess(0, {"cases": "one"}), rows, 1
    openings = [((), 0.0), *((size, cost + 1) for size, cost in _SIZE_COSTS.items() if size)]
    for size, cost in openings:
        once, roles = [[{"is": role} for role in size]] if size else [], set(size)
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
            if count := _SampleLine([first[at]], []).number:
                yield Guess(cost, {"cases": "count", "once": [line]}, roles), body, count


def shapes_of(lines: Sequence[Line]) -> Iterator[Guess]:
    """Yields the layouts with the right number of values on each line, whatever those are."""
    rows = [_SampleLine(words(_NAME.sub("", text)), _NAME.findall(text)) for _, text in lines]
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


def _sizes_shown(text: str, base: int) -> set[tuple[int, int]]:
    """Returns the smallest board that holds the lettered squares in `text`, if there are any."""
    if not (squares := _LETTERED_IN_TEXT.findall(text.lower())):
        return set()
    last_letter, last_row = max(squares)[0], max(int(row) for _, row in squares)
    return {(last_row + 1 - base, ord(last_letter) - ord("a") + 1)}


def _sizes_printed(lines: Sequence[str], base: int) -> set[tuple[int, int]]:
    """Returns the boards that an output would fill, as a grid or as a list of all their squares."""
    text, rows = "\n".join(lines), [len(re.findall("[0-9]+", line)) for line in lines if line]
    numbers = [int(each) + 1 - base for each in re.findall("[0-9]{1,9}", text)] or [0]
    sizes = {(rows.count(rows[-1]), rows[-1])} if rows else set()
    paired = max(numbers[-2::-2], default=0), max(numbers[::-2])
    shown = _sizes_shown(text, base) or {paired}
    listed = {size for size in shown if size[0] * size[1] <= len(numbers)}
    return {size for size in sizes | listed if min(size) >= 3}


def _boards(shape: Guess, text: str, base: int) -> dict[tuple[int, int] | str, float]:
    """Returns common board sizes, and the smallest that holds the sample, each with its cost."""
    if shape.roles & SIZES.keys():
        return {"all": 0}
    if shape.keys.get("squares", "letters") != "pair":
        usual: dict[tuple[int, int] | str, float] = {(8, 8): 0, (10, 9): 2, (5, 9): 2, (5, 5): 2}
        usual |= {(6, 6): 2.5, (9, 9): 2.5}
        for rows, cols in _sizes_shown(text, base):
            side = max(rows, cols)
            larger = {(rows, cols): 2, (26, 26): 1.5, (side, side): 0.5}
            usual |= larger.items() if side > 8 else {(side, side): 2.5, (8, 8): 0}.items()
        return usual
    side = max([8 if not text else 2, *map(int, re.findall("[0-9]{1,9}", text))]) + 1 - base
    boards: dict[tuple[int, int] | str, float] = {(side, side): 5, (9, 9): 2.5, (4, 5): 2.5}
    boards |= {(8, 8): 0, "corner": 0.75, "none": 1, (1000, 1000): 1.25, (100, 100): 1.5}
    boards |= {(10, 9): 1.4, (9, 10): 2, (5, 5): 2.5, (5, 9): 2.5, (10, 10): 3}
    # Samples often use the far corner, so a board that ends there is likelier.
    return {b: c / 5 if isinstance(b, tuple) and side == max(b) else c for b, c in boards.items()}


def boards_of(shape: Guess, text: str, lines: Sequence[str]) -> Iterator[Guess]:
    """Yields the boards and bases with which a text of this `shape` could give these `lines`."""
    has_squares = shape.roles & {"start", "goal", "holes", "pieces", "goals", "last", "last row"}
    has_zero = re.search(r"(?<![0-9])0(?![0-9])", text)
    bases = (0, 1) if has_squares else (int(bool(shape.roles)),)
    for base in (0,) if shape.roles & {"last", "last row"} else bases:  # from 1, that is the size
        boards = _boards(shape, text, base)
        if not shape.roles & {*SIZES, "goal"}:
            boards |= dict.fromkeys(sorted(_sizes_printed(lines, base)), 0)
        for board, cost in boards.items():
            keys: Spec = {"edges": board}
            if isinstance(board, tuple):
                keys = {"rows": board[0], "cols": board[1]}
            unlikely = base if board == "none" else has_squares and not base and not has_zero
            is_lettered = shape.keys.get("squares") == "letters"  # Few boards have a square a0.
            yield Guess(cost + bool(unlikely) * (3.5 if is_lettered else 1), keys | {"base": base})


def _asked(shape: Guess) -> Iterator[Guess]:
    """Yields the questions that need exactly what an input of this `shape` gives."""
    ends = shape.roles & {"start", "goal"}
    has_moves, has_goals = "moves" in shape.roles, "goals" in shape.roles
    for name, kind in _PROPOSED.items():
        cost, keys = kind.rarity or 0, {"question": name}
        if ("moves" in kind.options, kind.reads == "goals") != (has_moves, has_goals):
            continue
        if "goal" not in kind().needs:
            if ends == {"start"} or not (ends or kind.reads):
                yield Guess(cost, keys)
            if not ends and name in ("tour", "has-tour", "count-tours"):
                yield Guess(1.5, keys | {"start": "anywhere"})
            continue
        # With one square, the way from the corner to it is the way from it to the corner.
        if "goal" not in ends:
            yield Guess(cost + bool(ends), keys | {"goal": "far corner"})
        if "goal" in ends or (ends and "free" in shape.roles):
            yield Guess(cost, keys)
    if shape.roles == {"side"}:
        yield Guess(2, {"question": "leaper-table", "goal": "far corner"})
    if not (ends or has_moves or has_goals):
        yield Guess(1, {"question": "alphabetical-tour", "squares": "letters", "capitals": True})


def questions_of(shape: Guess, board: Guess, numbers_a_case: float) -> Iterator[Guess]:
    """Yields the questions, pieces and axis orders that suit this input, board and output."""
    is_large = board.keys.get("rows", 0) > _MOST_SEARCHED or board.keys.get("edges", "all") != "all"
    pieces = {} if is_large or "leap" in shape.roles else _STEP_COSTS
    for asked, (steps, cost) in product(_asked(shape), (pieces or {(): 0}).items()):
        name = asked.keys["question"]
        is_one_value = QUESTIONS[name].answer in _ONE_VALUE
        is_forward = 0 < len(steps) < 8
        if numbers_a_case > 8 if is_one_value else numbers_a_case < 2:
            continue
        if cost and QUESTIONS[name].needs_backtracking:
            continue  # The knight's tour is also a tour of any piece that has more steps.
        if name in ("count-all-routes", "routes"):
            cost = cost - 1 if is_forward else cost + 3
        elif is_forward and name not in ("distance", "reachable", "route"):
            continue
        is_local = "goal" in QUESTIONS[name]().needs or "moves" in shape.roles
        if is_large and (asked.keys.get("goal") or not is_local):
            continue
        keys = asked.keys | ({"steps": [list(step) for step in steps]} if steps else {})
        # Where no grid shows which axis is which, the other order is the same board turned over.
        is_grid = "free" in shape.roles or name in ("map", "tour", "first-tour", "tours")
        is_named = shape.keys.get("squares") == "pair" and shape.roles & {"start", "goal"}
        firsts = ("row", "col") if is_grid and is_named else ("row",)
        moduli = (0, 10**9 + 7) if name in ("count-walks", "count-all-routes") else (0,)
        for first, modulus in product(firsts, moduli):
            extra = (first == "col") / 2 + bool(modulus) / 2
            yield Guess(asked.cost + cost + extra, keys | {"first": first, "modulus": modulus})
