"""FEN, as xiangqi and chess both write it: ranks from the far side, and then the side to move."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from horsepath.board import Square
from horsepath.errors import InputError, Note
from horsepath.notation.text import plain

__all__ = ["FEN", "OPENING", "Fen", "fen_of", "without_urls"]

OPENING = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"
_RANK, _FIELD_END = r"[^\s/\"'\[\]:=`_]{1,40}", r"(?![^\s_\"'`\]])"
FEN = re.compile(
    rf"(?<![^\s\"'\[\]:=`_])(?:{_RANK}\s{{0,9}}/\s{{0,9}}){{6,40}}{_RANK}/?"
    rf"(?:[ _]+(?!moves)[A-Za-z]+{_FIELD_END})?"  # the side to move
    rf"(?:[ _]+(?:-|[0-9]+){_FIELD_END}){{0,4}}"  # unused fields, and two counts of moves
)
"""The pattern of a FEN among other plain text, even if some of its ranks are wrong."""

_AROUND_A_FEN = dict.fromkeys(map(ord, "\"'[]:=`_"), " ")
_URL = re.compile(r"(?<!\S)\S{0,200}?(?:://|www\.|[?&#]fen=|%2F).*", re.IGNORECASE)
_RANKS = re.compile(r"(?<![\w.])(?:[1-9abcehknpqr]{1,9}/){7,}[1-9abcehknpqr]{1,9}", re.IGNORECASE)
_ONLY_IN_XIANGQI = set("9acehACEH")


class Fen(NamedTuple):
    """The `ranks` of a FEN as they are written, and the `fields` that follow them."""

    ranks: Sequence[str]
    fields: Sequence[str]

    @classmethod
    def found_in(cls, text: str) -> Fen:
        """The FEN in `text`, among any label or quotes or in a URL. It may have no ranks."""
        text = without_urls(plain(text))
        found = FEN.search(text)
        spaced = " ".join(text[found.start() if found else 0 :].translate(_AROUND_A_FEN).split())
        words = spaced.replace("/ ", "/").replace(" /", "/").split()
        at = next((at for at, word in enumerate(words) if "/" in word), None)
        return cls([], []) if at is None else cls(words[at].strip("/").split("/"), words[at + 1 :])

    @property
    def is_chess(self) -> bool:
        """Whether it is meant for chess, and is not a xiangqi FEN that has lost two ranks."""
        return len(self.ranks) == 8 and _ONLY_IN_XIANGQI.isdisjoint("".join(self.ranks))

    @property
    def has_chess_moves(self) -> bool:
        """Whether moves follow, beyond the square for en passant among the usual fields."""
        fields = (field for at, field in enumerate(self.fields) if at != 3)
        return any(re.search("[a-h][1-8]|O-O", field) for field in fields)

    def pieces(self, files: int, kinds: str, game: Note) -> dict[Square, str]:
        """The letters by square. `kinds` are those that the `game` has, in lower case."""
        pieces = {}
        for number, rank in enumerate(self.ranks, 1):
            col = 0
            for mark in rank:
                if mark.lower() in kinds and mark.isascii():
                    pieces[len(self.ranks) - number, col] = mark
                elif mark not in "123456789":
                    raise InputError("fen_letter", rank=number, mark=mark, game=game)
                col += int(mark) if mark.isdigit() else 1
            if col != files:
                raise InputError("fen_width", rank=number, text=rank, count=col, files=files)
        return pieces

    def capitals_move(self) -> bool:
        """Whether Red, or White, is to move."""
        side = "".join(self.fields[:1]).lower() or "w"
        if side not in ("w", "r", "b", "-"):
            raise InputError("fen_side", word=side)
        return side != "b"


def without_urls(text: str) -> str:
    """`text` with each URL that holds a FEN replaced by that FEN and its moves."""
    return _URL.sub(lambda match: _fen_in_url(match[0]) or match[0], text)


def _fen_in_url(url: str) -> str:
    # A FEN is ASCII, and urllib would add to what every visitor downloads.
    url = re.sub("%([2-7][0-9A-Fa-f])", lambda m: chr(int(m[1], 16)), url.replace("+", " "))
    if not (ranks := _RANKS.search(url)):
        return ""
    fields = re.split("[?&#]", url[ranks.end() :].lstrip("/"))[0]
    moves = re.search("[?&#](moves=[^&#]*)", url)
    return f"{'/'.join(ranks[0].split('/')[-10:])} {fields} {moves[1] if moves else ''}"


def fen_of(pieces: Mapping[Square, str], ranks: int, files: int, capitals_move: bool) -> str:
    """The board and the side to move, as FEN."""
    lines = []
    for row in reversed(range(ranks)):
        runs = groupby((pieces.get((row, col), "") for col in range(files)), bool)
        lines.append("".join("".join(run) if full else str(len([*run])) for full, run in runs))
    return f"{'/'.join(lines)} {'w' if capitals_move else 'b'}"
