"""The board that the page's state describes, and results kept between calls about it."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from horsepath.board import Square
from horsepath.bridge.wire import Request
from horsepath.errors import InputError
from horsepath.notation.squares import NUMBERINGS
from horsepath.setup import Setup, Terrain
from horsepath.work import Search, Work, cached, done, next_found

T = TypeVar("T")
ESTIMATE_RUNS = 20  # a fixed number, so that a slow phone gets the same estimate, only later
_SQUARE = re.compile(r"([0-9]{1,19}),([0-9]{1,19})([A-Za-z]?)")
_searches: dict[object, tuple[Search[Any], list[Any]]] = {}


def square_of(text: str) -> Square | None:
    """Returns the square that the state writes as "2,5", if there is one."""
    match = _SQUARE.fullmatch(text)
    return (int(match[1]), int(match[2])) if match else None


def squares_text(squares: Iterable[Square]) -> str:
    """Returns squares as the state writes them: "2,5_3,1"."""
    return "_".join([f"{row},{col}" for row, col in squares])


def pieces_text(pieces: Mapping[Square, str]) -> str:
    """Returns pieces as the state writes them: "2,2N_9,4k"."""
    return "_".join([f"{row},{col}{letter}" for (row, col), letter in pieces.items()])


@lru_cache(maxsize=2)
def _terrain(name: str, holes: str, pieces: str, side: str, steps: str, legs: str) -> Terrain:
    lettered = {(int(row), int(col)): kind or "p" for row, col, kind in _SQUARE.findall(pieces)}
    gaps = [(int(row), int(col)) for row, col, _ in _SQUARE.findall(holes)]
    terrain = Terrain.named(name).changed(gaps, steps=steps, legs=legs != "0")
    return terrain._replace(lettered=lettered, red_to_move=side != "black")


def setup_of(request: Request) -> Setup:
    """Reads the state, and has the request's notes name squares as the user does."""
    convention = NUMBERINGS[request["names"] or "0"]
    if request["board"] == "xiangqi":
        convention = convention._replace(letters_from=0)
    request.naming = convention.name
    keys = "board", "holes", "pieces", "side", "steps", "legs"
    terrain = _terrain(*(request[key] for key in keys))
    if (start := square_of(request["from"])) is None:
        raise InputError("bad_square", value=request["from"])
    return Setup(terrain.seen_from(start), start, terrain, convention, request["row0"] == "bottom")


def first_found(key: object, search: Search[T], count: int) -> Work[list[T]]:
    """Returns the first `count` results of a search, or all if there are fewer.

    The last search is kept under its `key`, so that stepping through its results never restarts it.
    """
    search, found = yield from cached(_searches, key, done((search, [])))
    while len(found) < count and (result := (yield from next_found(search))):
        found.append(result)
        yield len(found) / count
    return found[:count]
