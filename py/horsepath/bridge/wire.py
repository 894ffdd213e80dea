"""What crosses between the page and Python, and how.

A NamedTuple or a dataclass crosses as an object, with its fields in camel case. A `Note` crosses as
`Words` do, in both languages. An `array` crosses as a typed array and a `File` as a Blob, without
passing through JSON. An integer that may pass 2^53 must be sent as a decimal string.
"""

from __future__ import annotations

import json
import re
from array import array
from collections.abc import Callable, Generator, Iterable, Sequence
from functools import cache
from itertools import islice
from typing import Any

from horsepath.board import Board, Square
from horsepath.errors import HorsepathError, InputError, Naming, Note, Undecided, Words
from horsepath.path import Path
from horsepath.work import Work


class Request:
    """The arguments of a call. `naming` is how its notes write squares."""

    def __init__(self, arguments: dict[str, Any], data: bytes) -> None:
        self.arguments = arguments
        self.data = data
        self.naming: Naming | None = None
        self.question: dict[str, Any] | None = None
        self.answer: Any = None

    def __getitem__(self, key: str) -> str:
        """An argument as text, empty if it is missing."""
        return str(self.arguments.get(key, ""))

    def ask(self, **question: Any) -> Work[Any]:
        """Puts a question to the page, and waits for its answer."""
        self.question = question
        while self.question is not None:
            yield None
        return self.answer

    def run(self, function: Callable[[Request], Any]) -> Work[Any]:
        """Calls a function of the bridge, which returns either its reply or work that does."""
        reply = function(self)
        return (yield from reply) if isinstance(reply, Generator) else reply


class File:
    """Text or bytes for the page to copy or save."""

    def __init__(self, content: str | bytes) -> None:
        self.content = content.encode(errors="replace") if isinstance(content, str) else content


def in_both_languages(note: Note, naming: Naming | None) -> Words:
    """`note` in both languages."""
    return Words(note.text("en", naming), note.text("zh", naming))


def failure(error: HorsepathError, naming: Naming | None) -> dict[str, Any]:
    """An error as the page shows it."""
    fix = error.fix if isinstance(error, InputError) else None
    return {
        "kind": "undecided" if isinstance(error, Undecided) else "input",
        "code": error.code,
        "line": error.line,
        "text": in_both_languages(error, naming),
        "fix": fix,
        "near": error.values.get("near"),
    }


@cache
def field_names(kind: type) -> dict[str, str]:
    """Returns the page's name for each field of a NamedTuple or dataclass; none for other types."""
    names = getattr(kind, "_fields", None) or getattr(kind, "__dataclass_fields__", ())
    return {name: re.sub("_(.)", lambda match: match[1].upper(), name) for name in names}


def encoded(message: object, naming: Naming | None, attachments: list[Any]) -> str:
    """Returns `message` as JSON, which refers to its buffers by their index in `attachments`."""

    def encode(value: Any) -> object:
        if value is None or isinstance(value, str | int | float):
            return value
        if fields := field_names(value.__class__):
            return {key: encode(getattr(value, name)) for name, key in fields.items()}
        match value:
            case dict():
                return {key: encode(each) for key, each in value.items()}
            case Note():
                return vars(in_both_languages(value, naming))
            case Words():
                return vars(value)
            case File():
                attachments.append(value.content)
                return {"$file": len(attachments) - 1}
            case array():
                attachments.append(value)
                return {"$array": len(attachments) - 1}
        return list(map(encode, value))

    attachments.clear()
    return json.dumps(encode(message))


def place_of(board: Board, square: Square) -> int:
    """A square as the page numbers it, row by row."""
    return square[0] * board.cols + square[1]


def place(board: Board, square: Square | None) -> int | None:
    """The same, or None for what is not a square of the board."""
    return place_of(board, square) if square and square in board else None


def places(board: Board, squares: Iterable[Square]) -> array[int]:
    """Those of `squares` that are on the board, as places."""
    return array("i", [row * board.cols + col for row, col in squares if (row, col) in board])


def trail(board: Board, squares: Sequence[Square]) -> Work[array[int]]:
    """A route of any length as places."""
    if not isinstance(squares, Path):
        return places(board, squares)
    found, indices = array("i"), squares.indices(board.cols)
    while len(found) < len(squares):
        found.extend(islice(indices, 50_000))
        yield len(found) / len(squares)
    return found
