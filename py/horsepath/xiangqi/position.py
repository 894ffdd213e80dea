"""Positions of xiangqi and chess, and the board that a horse sees in one."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from types import MappingProxyType
from typing import ClassVar, NamedTuple, Self

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.notation.text import as_text
from horsepath.xiangqi.fen import OPENING, Fen, fen_of
from horsepath.xiangqi.moves import CHARACTERS, HorseNotation, as_wxf
from horsepath.xiangqi.rules import CHESS, XIANGQI, Pieces, Rules

__all__ = [
    "ChessPosition",
    "Game",
    "Position",
    "fits_xiangqi",
    "is_red",
    "read_game",
    "with_pieces",
]

_OTHER_LETTERS = str.maketrans("HEhe", "NBnb")


def fits_xiangqi(size: tuple[int, int] | None) -> bool:
    """Whether `size` is that of the xiangqi board."""
    return size == (10, 9)


def is_red(pieces: Pieces, start: Square, red_to_move: bool) -> bool:
    """The colour of a horse on `start`: that of the piece there, or else the side to move."""
    return pieces[start].isupper() if start in pieces else red_to_move


def with_pieces(board: Board, pieces: Pieces, start: Square, red_to_move: bool) -> Board:
    """`board` as the horse on `start` sees it: all `pieces` block legs; its own are holes too."""
    red, others = is_red(pieces, start, red_to_move), pieces.keys() - {start}
    friends = [square for square in others if pieces[square].isupper() == red]
    return board.replace(holes=[*board.holes, *friends], pieces=[*board.pieces, *others])


class _Position:
    """What the positions of both games share. In chess, White takes the place of Red."""

    rules: ClassVar[Rules]
    _bad_letter: ClassVar[str]
    """The code of the error for a letter that is no piece of this game."""

    def __init__(self, pieces: Pieces, red_to_move: bool = True) -> None:
        placed = {self.rules.board.square(square, "piece"): each for square, each in pieces.items()}
        for square, letter in placed.items():
            if letter not in self.rules.names:
                values = {"square": square, "letter": letter, "game": Note(self.rules.title)}
                raise InputError(self._bad_letter, None, value=repr(letter), **values)
        self.pieces: Pieces = MappingProxyType(placed)
        self.red_to_move = red_to_move

    def fen(self) -> str:
        """The board and the side to move, as FEN."""
        return fen_of(self.pieces, self.rules.board.rows, self.rules.board.cols, self.red_to_move)

    def is_red(self, start: Square) -> bool:
        """The colour of a horse on `start`: that of the piece there, or else the side to move."""
        return is_red(self.pieces, (start[0], start[1]), self.red_to_move)

    def board(self, start: Square) -> Board:
        """The board for the horse on `start`, on which the pieces of its own side are holes too."""
        empty = self.rules.board
        return with_pieces(empty, self.pieces, empty.square(start, "start"), self.red_to_move)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Position) and self.fen() == other.fen()

    def __hash__(self) -> int:
        return hash(self.fen())

    def __reduce__(self) -> tuple[type[Self], tuple[Pieces, bool]]:
        return type(self), (dict(self.pieces), self.red_to_move)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.from_fen({self.fen()!r})"


class ChessPosition(_Position):
    """Chess pieces by square, as FEN letters with White in capitals. a1 is (0,0).

    >>> ChessPosition.from_fen("7N/8/8/3q4/8/8/8/8 w - - 0 1").board((7, 7)).moves((7, 7))
    [(6, 5), (5, 6)]
    """

    rules, _bad_letter = CHESS, "foreign_piece"

    def __init__(self, pieces: Pieces, white_to_move: bool = True) -> None:
        super().__init__(pieces, white_to_move)
        self.white_to_move = white_to_move

    @classmethod
    def from_fen(cls, text: str) -> ChessPosition:
        """Read a FEN, with or without the fields after the board, or a label before it."""
        fen = Fen.found_in(as_text(text))
        if len(fen.ranks) != 8:
            raise InputError("chess_fen_ranks", count=len(fen.ranks))
        if fen.has_chess_moves:
            raise InputError("chess_fen_moves")
        return cls(fen.pieces(8, "kqrbnp", Note(CHESS.title)), fen.capitals_move())


class Position(_Position):
    """Xiangqi pieces by square, as FEN letters with Red in capitals. Red's back rank is row 0.

    >>> opening = Position.opening()
    >>> opening.board((0, 1)).moves((0, 1))
    [(2, 2), (2, 0)]
    """

    rules, _bad_letter = XIANGQI, "bad_piece"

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

    def horses(self) -> list[Square]:
        """Where the horses stand, those of the side to move first."""
        found = sorted(square for square, kind in self.pieces.items() if kind in "Nn")
        return sorted(found, key=lambda square: self.is_red(square) != self.red_to_move)

    def chinese_moves(self, route: Sequence[Square]) -> list[str]:
        """The moves of the horse that follows `route`, such as 马八进七. Each must be possible."""
        squares = [XIANGQI.board.square(square, "piece") for square in route]
        pieces, names = dict(self.pieces), []
        for number, (square, target) in enumerate(pairwise(squares), 1):
            pieces.pop(square, None)  # The horse may capture on its way.
            board = with_pieces(XIANGQI.board, pieces, square, self.is_red(squares[0]))
            if objection := board.objection(square, target):
                raise InputError("bad_move", number=number, why=objection)
            names.append(self.notation(squares[0]).move(square, target))
        return names

    def wxf_moves(self, route: Sequence[Square]) -> list[str]:
        """Like `chinese_moves`, in WXF.

        >>> Position.opening().wxf_moves([(0, 7), (2, 6), (1, 4)])
        ['H2+3', 'H3-5']
        """
        return list(map(as_wxf, self.chinese_moves(route)))

    def route_of(self, start: Square, text: str) -> list[Square] | None:
        """The route from `start` that `text` gives, if it is in Chinese notation or in WXF."""
        return self.notation(start).route(XIANGQI.board.square(start, "start"), as_text(text))

    def notation(self, start: Square) -> HorseNotation:
        """How the moves of the horse on `start` are named, whether or not they are possible."""
        start = XIANGQI.board.square(start, "start")
        red = self.is_red(start)
        others = [s for s in self.horses() if s != start and self.is_red(s) == red]
        return HorseNotation(red, others)

    def character(self, square: Square) -> str:
        """What is written on the piece on `square`."""
        return CHARACTERS[self.pieces[square[0], square[1]]]


def _position_of(fen: Fen) -> Position:
    if len(fen.ranks) != 10:
        raise InputError("fen_ranks", count=len(fen.ranks))
    written = fen.pieces(9, "rnbakcphe", Note(XIANGQI.title))
    pieces = {square: mark.translate(_OTHER_LETTERS) for square, mark in written.items()}
    return Position(pieces, fen.capitals_move())


class Game(NamedTuple):
    """`positions[n]` is reached after n of the `moves`. The `remarks` say what was skipped."""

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
    from horsepath.xiangqi.records import record_of, replay  # slow to compile its patterns

    record = record_of(as_text(text))
    first = _position_of(record.fen)
    game = Game([first], [], record.remarks)
    for name, pieces in replay(record, first.pieces, first.red_to_move):
        game.moves.append(name)
        game.positions.append(Position(pieces, not game.positions[-1].red_to_move))
    return game
