"""Xiangqi positions as FEN, and a horse's moves in ICCS and in Chinese notation."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from types import MappingProxyType

from horsepath.board import Board, Square
from horsepath.errors import InputError
from horsepath.notation.squares import ICCS
from horsepath.notation.text import plain

__all__ = ["Position", "iccs_moves"]

_RANKS, _FILES = 10, 9
_KINDS = "rnbakcp"
_OTHER_LETTERS = str.maketrans("HEhe", "NBnb")
_AROUND_A_FEN = dict.fromkeys(map(ord, "\"'[]:=`_"), " ")
_OPENING = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"
_CHARACTERS = "车马相仕帅炮兵车马象士将炮卒"
_SIMPLEST = str.maketrans(
    "馬傌進後一二三四五六七八九１２３４５６７８９", "马马进后" + "123456789" * 2
)
_CHINESE_MOVE = re.compile("(?:马[1-9]|[前中后1-9]马)[进退平][1-9]")
_RED_NUMERALS, _BLACK_NUMERALS = "一二三四五六七八九", "１２３４５６７８９"


class Position:
    """Xiangqi pieces by square, as FEN letters with Red in capitals. Red's back rank is row 0.

    >>> opening = Position.opening()
    >>> opening.board((0, 1)).moves((0, 1))
    [(2, 2), (2, 0)]
    """

    def __init__(self, pieces: Mapping[Square, str], red_to_move: bool = True) -> None:
        empty = Board.xiangqi()
        placed = {empty.square(square, "piece"): kind for square, kind in pieces.items()}
        for kind in placed.values():
            if kind not in set(_KINDS + _KINDS.upper()):
                raise InputError("bad_piece", value=repr(kind))
        self.pieces: Mapping[Square, str] = MappingProxyType(placed)
        self.red_to_move = red_to_move

    @classmethod
    def opening(cls) -> Position:
        """The position in which a game begins."""
        return cls.from_fen(_OPENING)

    @classmethod
    def from_fen(cls, text: str) -> Position:
        """Read a FEN, with or without the fields after the board, or a label before it."""
        spaced = " ".join(plain(text).translate(_AROUND_A_FEN).split())
        fields = spaced.replace("/ ", "/").replace(" /", "/").split()
        at = next((at for at, field in enumerate(fields) if "/" in field), None)
        ranks = [] if at is None else fields[at].strip("/").split("/")
        if at is None or len(ranks) != _RANKS:
            raise InputError("fen_ranks", count=len(ranks))
        pieces = {}
        for number, rank in enumerate(ranks, 1):
            col = 0
            for mark in rank.translate(_OTHER_LETTERS):
                if mark.lower() in _KINDS and mark.isascii():
                    pieces[_RANKS - number, col] = mark
                elif mark not in "123456789":
                    raise InputError("fen_letter", rank=number, mark=mark)
                col += int(mark) if mark.isdigit() else 1
            if col != _FILES:
                raise InputError("fen_width", rank=number, text=rank, count=col)
        side = "".join(fields[at + 1 : at + 2]).lower() or "w"
        if side not in ("w", "r", "b", "-"):
            raise InputError("fen_side", word=side)
        if "moves" in fields[at:-1]:
            raise InputError("fen_moves")
        return cls(pieces, side != "b")

    def fen(self) -> str:
        """The board and the side to move, as FEN."""
        ranks = []
        for row in reversed(range(_RANKS)):
            runs = groupby((self.pieces.get((row, col), "") for col in range(_FILES)), bool)
            ranks.append("".join("".join(run) if full else str(len([*run])) for full, run in runs))
        return f"{'/'.join(ranks)} {'w' if self.red_to_move else 'b'}"

    def is_red(self, start: Square) -> bool:
        """The colour of a horse on `start`: that of the piece there, or else the side to move."""
        return self.pieces[start].isupper() if start in self.pieces else self.red_to_move

    def board(self, start: Square) -> Board:
        """The board for the horse on `start`: all pieces block legs, and its own are holes too."""
        start = Board.xiangqi().square(start, "start")
        red, others = self.is_red(start), self.pieces.keys() - {start}
        friends = [square for square in others if self.pieces[square].isupper() == red]
        return Board(_RANKS, _FILES, holes=friends, pieces=others)

    def chinese_moves(self, route: Sequence[Square]) -> list[str]:
        """The moves of the horse that follows `route`, such as 马八进七.

        Each side counts files from its own right. Horses that share a file are told apart as
        前 and 后, or 中, or by number from the front.
        """
        return [self._chinese_move(route[0], square, target) for square, target in pairwise(route)]

    def _chinese_move(self, start: Square, square: Square, target: Square) -> str:
        red, (row, col) = self.is_red(start), square
        numerals = _RED_NUMERALS[::-1] if red else _BLACK_NUMERALS
        horse = "N" if red else "n"
        others = [s for s, kind in self.pieces.items() if kind == horse and s != start]
        on_file = sorted([row, *(r for r, c in others if c == col)], reverse=red)
        ranks = {2: "前后", 3: "前中后"}.get(len(on_file), _RED_NUMERALS + "十")
        who = "马" + numerals[col] if len(on_file) == 1 else ranks[on_file.index(row)] + "马"
        return who + ("进" if (target[0] > row) == red else "退") + numerals[target[1]]

    def route_of(self, start: Square, text: str) -> list[Square] | None:
        """The route from `start` that `text` gives in Chinese notation, if it is in that."""
        written = _CHINESE_MOVE.findall(plain(text).translate(_SIMPLEST))
        route = [start]
        for number, move in enumerate(written, 1):
            targets = Board.xiangqi().moves(route[-1])
            named = {
                self._chinese_move(start, route[-1], t).translate(_SIMPLEST): t for t in targets
            }
            if move not in named:
                raise InputError("no_such_chinese_move", number=number, square=route[-1])
            route.append(named[move])
        return route if written else None

    def character(self, square: Square) -> str:
        """What is written on the piece on `square`."""
        return _CHARACTERS[(_KINDS.upper() + _KINDS).index(self.pieces[square])]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.fen() == other.fen()

    def __hash__(self) -> int:
        return hash(self.fen())

    def __repr__(self) -> str:
        return f"Position.from_fen({self.fen()!r})"


def iccs_moves(route: Sequence[Square]) -> list[str]:
    """The moves along `route` in ICCS, where a0 is Red's bottom left.

    >>> iccs_moves([(0, 1), (2, 2)])
    ['b0c2']
    """
    return [ICCS.write(a) + ICCS.write(b) for a, b in pairwise(route)]
