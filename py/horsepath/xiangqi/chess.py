"""Chess, for the knight: its positions, and its rules in the shape of xiangqi's.

Castling captures nothing, and en passant takes only a pawn, so neither can touch a knight's route.
"""

from __future__ import annotations

from types import MappingProxyType
from typing import ClassVar

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.notation.text import as_text
from horsepath.pieces import KNIGHT
from horsepath.xiangqi.fen import Fen, fen_of
from horsepath.xiangqi.position import with_pieces
from horsepath.xiangqi.rules import DIAGONAL, STRAIGHT, Pieces, Rules, Ways

__all__ = ["CHESS", "ChessPosition"]

_NAMES = {"k": "king", "q": "queen", "r": "rook", "b": "bishop", "n": "knight", "p": "pawn"}
_LINES = {"r": STRAIGHT, "b": DIAGONAL, "q": STRAIGHT + DIAGONAL}


class Chess(Rules):
    """The rules of chess. A knight cannot be blocked, and a pawn captures diagonally."""

    board = Board(8, 8, legs=False)
    title = "game_chess"
    names: ClassVar = _NAMES | {kind.upper(): name for kind, name in _NAMES.items()}

    def _ways(self, letter: str, square: Square, capturing: bool) -> Ways:
        kind, ahead = letter.lower(), 1 if letter.isupper() else -1
        if kind in _LINES:
            return self._lines(square, _LINES[kind])
        if kind != "p":
            return self._leaps(square, KNIGHT if kind == "n" else _LINES["q"])
        if capturing:
            return self._leaps(square, [(ahead, -1), (ahead, 1)])
        most = 2 if square[0] == (1 if letter.isupper() else 6) else 1
        return {t: way for t, way in self._lines(square, [(ahead, 0)]).items() if len(way) < most}


CHESS = Chess()


class ChessPosition:
    """Chess pieces by square, as FEN letters with White in capitals. a1 is (0,0).

    >>> ChessPosition.from_fen("7N/8/8/3q4/8/8/8/8 w - - 0 1").board((7, 7)).moves((7, 7))
    [(6, 5), (5, 6)]
    """

    def __init__(self, pieces: Pieces, white_to_move: bool = True) -> None:
        self.pieces: Pieces = MappingProxyType(CHESS.checked(pieces))
        self.white_to_move = white_to_move

    @classmethod
    def from_fen(cls, text: str) -> ChessPosition:
        """Read a FEN, with or without the fields after the board, or a label before it."""
        fen = Fen.found_in(as_text(text))
        if len(fen.ranks) != 8:
            raise InputError("chess_fen_ranks", count=len(fen.ranks))
        if fen.has_chess_moves:
            raise InputError("chess_fen_moves")
        return cls(fen.pieces(8, "".join(_NAMES), Note(CHESS.title)), fen.capitals_move())

    def fen(self) -> str:
        """The board and the side to move, as FEN."""
        return fen_of(self.pieces, 8, 8, self.white_to_move)

    def board(self, start: Square) -> Board:
        """The board for the knight on `start`: it can capture an enemy, and leaps over all."""
        start = CHESS.board.square(start, "start")
        return with_pieces(CHESS.board, self.pieces, start, self.white_to_move)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ChessPosition) and self.fen() == other.fen()

    def __reduce__(self) -> tuple[type[ChessPosition], tuple[dict[Square, str], bool]]:
        return type(self), (dict(self.pieces), self.white_to_move)

    def __hash__(self) -> int:
        return hash(self.fen())

    def __repr__(self) -> str:
        return f"ChessPosition.from_fen({self.fen()!r})"
