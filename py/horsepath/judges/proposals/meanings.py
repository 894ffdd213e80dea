"""What a sample of some shape may mean: its board, its coordinates, its piece and its question."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from horsepath.judges.custom.asking import QUESTIONS
from horsepath.judges.proposals.shapes import Guess
from horsepath.pieces import NAMED_STEPS

__all__ = ["boards_of", "questions_of"]

_SIZES = {"side", "rows", "last", "last row"}
_STEPS = {
    NAMED_STEPS["knight"]: 0,
    NAMED_STEPS["knight+elephant"]: 1.5,
    NAMED_STEPS["rightward"]: 1.5,
    tuple((dc, dr) for dr, dc in NAMED_STEPS["rightward"]): 2,
    ((1, 2), (2, 1)): 2.5,
}
_ONE_VALUE = ("distance", "yes_no", "count", "probability")
_PROPOSED = {name: kind for name, kind in QUESTIONS.items() if kind.rarity is not None}
_LETTERED = re.compile(r"(?<![A-Za-z])([A-Za-z]) ?([0-9]{1,3})(?![0-9])")
_MOST_SEARCHED = 100  # a side, for another piece than the knight


def _sizes_shown(text: str, base: int) -> set[tuple[int, int]]:
    """The smallest board that holds the lettered squares in `text`, if there are any."""
    squares = [
        (int(row) + 1 - base, ord(letter.lower()) - 96) for letter, row in _LETTERED.findall(text)
    ]
    return {(max(row for row, _ in squares), max(col for _, col in squares))} if squares else set()


def _sizes_printed(lines: Sequence[str], base: int) -> set[tuple[int, int]]:
    """The boards that an output would fill, as a grid or as a list of all their squares."""
    text, rows = "\n".join(lines), [len(re.findall("[0-9]+", line)) for line in lines if line]
    numbers = [int(each) + 1 - base for each in re.findall("[0-9]{1,9}", text)] or [0]
    sizes = {(rows.count(rows[-1]), rows[-1])} if rows else set()
    paired = max(numbers[-2::-2], default=0), max(numbers[::-2])
    listed = {
        size for size in _sizes_shown(text, base) or {paired} if size[0] * size[1] <= len(numbers)
    }
    return {size for size in sizes | listed if min(size) >= 3}


def _boards(shape: Guess, text: str, base: int) -> dict[tuple[int, int] | str, float]:
    """Common board sizes, and the smallest that holds the sample, each with its cost."""
    if shape.roles & _SIZES:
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
    """The boards and the bases with which a text of this `shape` could give the output `lines`."""
    has_squares = shape.roles & {"start", "goal", "holes", "pieces", "goals", "last", "last row"}
    has_zero = re.search(r"(?<![0-9])0(?![0-9])", text)
    bases = (0, 1) if has_squares else (int(bool(shape.roles)),)
    for base in (0,) if shape.roles & {"last", "last row"} else bases:  # from 1, that is the size
        boards = _boards(shape, text, base)
        if not shape.roles & {*_SIZES, "goal"}:
            boards |= dict.fromkeys(sorted(_sizes_printed(lines, base)), 0)
        for board, cost in boards.items():
            keys = (
                {"edges": board} if isinstance(board, str) else {"rows": board[0], "cols": board[1]}
            )
            unlikely = base if board == "none" else has_squares and not base and not has_zero
            is_lettered = shape.keys.get("squares") == "letters"  # Few boards have a square a0.
            yield Guess(cost + bool(unlikely) * (3.5 if is_lettered else 1), keys | {"base": base})


def _asked(shape: Guess) -> Iterator[Guess]:
    """The questions that need just what an input of this `shape` gives."""
    ends, has_moves = shape.roles & {"start", "goal"}, "moves" in shape.roles
    for name, kind in _PROPOSED.items():
        cost, keys = kind.rarity or 0, {"question": name}
        if ("moves" in kind.options) != has_moves or (kind.reads == "goals") != (
            "goals" in shape.roles
        ):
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
    if not (ends or has_moves or "goals" in shape.roles):
        yield Guess(1, {"question": "alphabetical-tour", "squares": "letters", "capitals": True})


def questions_of(shape: Guess, board: Guess, numbers_a_case: float) -> Iterator[Guess]:
    """The questions, pieces and axis orders that suit this input, board and size of output."""
    is_large = board.keys.get("rows", 0) > _MOST_SEARCHED or board.keys.get("edges", "all") != "all"
    pieces = {} if is_large or "leap" in shape.roles else _STEPS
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
        for first in ("row", "col") if is_grid and is_named else ("row",):
            moduli = (0, 10**9 + 7) if name in ("count-walks", "count-all-routes") else (0,)
            for modulus in moduli:
                more = {"first": first, "modulus": modulus}
                yield Guess(
                    asked.cost + cost + (first == "col") / 2 + bool(modulus) / 2, keys | more
                )
