"""Xiangqi positions as FEN, and which pieces are a horse's friends."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.notation.text import as_text
from horsepath.xiangqi.fen import OPENING, Fen, fen_of
from horsepath.xiangqi.moves import HorseNotation, character_of

__all__ = ["Game", "Position", "fits_xiangqi", "is_red", "read_game", "with_pieces"]

_RANKS, _FILES = 10, 9
_KINDS = "rnbakcp"
_OTHER_LETTERS = str.maketrans("HEhe", "NBnb")


def fits_xiangqi(size: tuple[int, int] | None) -> bool:
    """Whether a board that is known only by its size can be taken for xiangqi's."""
    return size == (_RANKS, _FILES)


def is_red(pieces: Mapping[Square, str], start: Square, red_to_move: bool) -> bool:
    """The colour of a horse on `start`: that of the piece there, or else the side to move."""
    return pieces[start].isupper() if start in pieces else red_to_move


def with_pieces(
    board: Board, pieces: Mapping[Square, str], start: Square, red_to_move: bool
) -> Board:
    """`board` as the horse on `start` sees it: all `pieces` block legs; its own are holes too."""
    red, others = is_red(pieces, start, red_to_move), pieces.keys() - {start}
    friends = [square for square in others if pieces[square].isupper() == red]
    return board.replace(holes=[*board.holes, *friends], pieces=[*board.pieces, *others])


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
        return _position_of(Fen.found_in(OPENING))

    @classmethod
    def from_fen(cls, text: str) -> Position:
        """Read a FEN, bare or after a label or in an address, and play any moves that follow it.

        It is the last position of `read_game`.
        """
        return read_game(text).positions[-1]

    def fen(self) -> str:
        """The board and the side to move, as FEN."""
        return fen_of(self.pieces, _RANKS, _FILES, self.red_to_move)

    def is_red(self, start: Square) -> bool:
        """The colour of a horse on `start`: that of the piece there, or else the side to move."""
        return is_red(self.pieces, (start[0], start[1]), self.red_to_move)

    def board(self, start: Square) -> Board:
        """The board for the horse on `start`: all pieces block legs, and its own are holes too."""
        empty = Board.xiangqi()
        return with_pieces(empty, self.pieces, empty.square(start, "start"), self.red_to_move)

    def horses(self) -> list[Square]:
        """Where the horses stand, those of the side to move first."""
        found = sorted(square for square, kind in self.pieces.items() if kind in "Nn")
        return sorted(found, key=lambda square: self.is_red(square) != self.red_to_move)

    def chinese_moves(self, route: Sequence[Square]) -> list[str]:
        """The moves of the horse that follows `route`, such as 马八进七. Each must be possible."""
        return [self.notation(route[0]).move(*move) for move in self._checked(route)]

    def wxf_moves(self, route: Sequence[Square]) -> list[str]:
        """Like `chinese_moves`, in WXF.

        >>> Position.opening().wxf_moves([(0, 7), (2, 6), (1, 4)])
        ['H2+3', 'H3-5']
        """
        return [self.notation(route[0]).wxf(*move) for move in self._checked(route)]

    def _checked(self, route: Sequence[Square]) -> list[tuple[Square, Square]]:
        """The moves along `route`. The horse may capture on its way."""
        empty, pieces = Board.xiangqi(), dict(self.pieces)
        squares = [empty.square(square, "piece") for square in route]
        for number, (square, target) in enumerate(pairwise(squares), 1):
            pieces.pop(square, None)
            board = with_pieces(empty, pieces, square, self.is_red(squares[0]))
            if objection := board.objection(square, target):
                raise InputError("bad_move", number=number, why=objection)
        return list(pairwise(squares))

    def route_of(self, start: Square, text: str) -> list[Square] | None:
        """The route from `start` that `text` gives, if it is in Chinese notation or in WXF."""
        start = Board.xiangqi().square(start, "start")
        return self.notation(start).route(start, as_text(text))

    def notation(self, start: Square) -> HorseNotation:
        """How the moves of the horse on `start` are named, whether or not they are possible."""
        start = Board.xiangqi().square(start, "start")
        red = self.is_red(start)
        others = [s for s in self.horses() if s != start and self.is_red(s) == red]
        return HorseNotation(red, others)

    def character(self, square: Square) -> str:
        """What is written on the piece on `square`."""
        return character_of(self.pieces[square[0], square[1]])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.fen() == other.fen()

    def __reduce__(self) -> tuple[type[Position], tuple[dict[Square, str], bool]]:
        return type(self), (dict(self.pieces), self.red_to_move)

    def __hash__(self) -> int:
        return hash(self.fen())

    def __repr__(self) -> str:
        return f"Position.from_fen({self.fen()!r})"


def _position_of(fen: Fen) -> Position:
    if len(fen.ranks) != _RANKS:
        raise InputError("fen_ranks", count=len(fen.ranks))
    written = fen.pieces(_FILES, _KINDS + "he", Note("game_xiangqi"))
    pieces = {square: mark.translate(_OTHER_LETTERS) for square, mark in written.items()}
    return Position(pieces, fen.capitals_move())


class Game(NamedTuple):
    """`positions[n]` stands after n of the `moves`. The `remarks` name what was passed over."""

    positions: list[Position]
    moves: list[str]
    remarks: list[Note]


def read_game(text: str) -> Game:
    """Read PGN, a WXF file, DhtmlXQ, or moves that follow a FEN or begin in the opening position.

    Moves are in ICCS, WXF or Chinese notation. An unreadable or illegal one is an `InputError`.

    >>> game = read_game("1. C2=5 h8+7 2. h0g2")
    >>> game.moves, game.positions[3].horses()
    (['炮二平五', '马８进７', '马二进三'], [(7, 6), (9, 1), (0, 1), (2, 6)])
    """
    from horsepath.xiangqi.records import record_of, replay

    record = record_of(as_text(text))
    first = _position_of(record.fen)
    game = Game([first], [], record.remarks)
    for name, pieces in replay(record, first.pieces, first.red_to_move):
        game.moves.append(name)
        game.positions.append(Position(pieces, not game.positions[-1].red_to_move))
    return game
