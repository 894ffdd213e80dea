"""Tells what kind of text was pasted or dropped outside any box, so that the page can place it."""

import re
from typing import Literal

from horsepath.bridge.wire import Request
from horsepath.errors import InputError
from horsepath.notation.lists import read_sketch
from horsepath.notation.steps import steps_in
from horsepath.notation.text import plain
from horsepath.pieces import KNIGHT
from horsepath.work import Work
from horsepath.xiangqi.records import is_game

__all__ = ["kinds"]

PasteKind = Literal["position", "arrays", "program", "text"]

# These tell what was meant, not whether it is valid: a mistake is explained where the text belongs.
_FEN = re.compile(r"(?:[1-9rnbakcpheq]{1,12} ?/ ?){6}", re.IGNORECASE)
_PROGRAM = re.compile(
    r"""\#\s*include\s*[<"] | \bmain\s*\( | \b(?:print|printf|println|input|scanf)\s*\(
    | ^\s*(?:import\s+[\w.]+|from\s+[\w.]+\s+import\b|def\s+\w+\s*\() | \bclass\s+\w+\s*[{:(]""",
    re.VERBOSE | re.MULTILINE,
)
_ARRAY = re.compile(r"=\s*[\[{(][\s\[{(]*[-+]?\s*\d")


def kinds(request: Request) -> Work[list[PasteKind]]:
    """All that the text could be, the likeliest first. "text" is an input, an output or a route."""
    text = plain(request["text"])
    if _PROGRAM.search(text):
        return ["program", "arrays"] if _holds_steps(text) else ["program"]
    if _FEN.search(text) or is_game(text[:5000]):
        return ["position"]
    if _holds_steps(text) or (_ARRAY.search(text) and "-" in text):
        return ["arrays"]
    try:
        yield from read_sketch(text)
    except InputError:
        return ["text"]
    has_size = any(map(str.isdecimal, text))  # as a judge's grid has
    return ["text", "position"] if has_size else ["position", "text"]


def _holds_steps(text: str) -> bool:
    """Whether it lists the knight's moves, with at most two wrong."""
    try:
        return any(len({*KNIGHT} & {*steps}) >= len(KNIGHT) - 2 for steps, _ in steps_in(text))
    except InputError:
        return False
