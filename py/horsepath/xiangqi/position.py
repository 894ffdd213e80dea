"""Positions of xiangqi and chess, and the board that a horse sees in one."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from types import MappingProxyType
from typing import ClassVar, NamedTuple, Self

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.notation.text import as_text
from horsepath.xiangqi.fen import OPENING, fen_of, read_fen
from horsepath.xiangqi.moves import as_wxf, chinese_name, horse_moves, wxf_names
from horsepath.xiangqi.rules import CHESS, XIANGQI, Pieces, Rules


def is_red(pieces: Pieces, start: Square, red_to_move: bool) -> bool:
    """Whether a horse on `start` is Red's: by the piece there, or else by the side to move."""
    return pieces[start].isupper() if start in pieces else red_to_move


def with_pieces(board: Board, pieces: Pieces, start: Square, red_to_move: bool) -> Board:
    """Returns `board` for the horse on `start`: all `pieces` block legs; its own are holes too."""
    red, others = is_red(pieces, start, red_to_move), pieces.keys() - {start}
    friends = [square for square in others if pieces[square].isupper() == red]
    return board.replace(holes=[*board.holes, *friends], pieces=[*board.pieces, *others])


class _AnyPosition:
    """What the positions of both games share. In chess, White takes the place of Red."""

    rules: ClassVar[Rules]

    def __init__(self, pieces: Pieces, red_to_move: bool = True) -> None:
        placed = {self.rules.board.square(square, "piece"): each for square, each in pieces.items()}
        for square, letter in placed.items():
            if letter not in self.rules.names:
                code = "foreign_piece" if self.rules is CHESS else "bad_piece"
                raise InputError(code, square=square, letter=letter)
        self.pieces = MappingProxyType(placed)
        self.red_to_move = red_to_move

    def fen(self) -> str:
        """Returns the board and the side to move, as FEN."""
        return fen_of(self.pieces, self.rules.board.rows, self.rules.board.cols, self.red_to_move)

    def is_red(self, start: Square) -> bool:
        """Whether a horse on `start` is Red's: by the piece there, or else by the side to move."""
        return is_red(self.pieces, (start[0], start[1]), self.red_to_move)

    def board(self, start: Square) -> Board:
        """Returns the board for the horse on `start`. The pieces of its own side are holes too."""
        empty = self.rules.board
        return with_pieces(empty, self.pieces, empty.square(start, "start"), self.red_to_move)

    def with_horse(self, start: Square, square: Square) -> Pieces:
        """Returns the pieces once the horse on `start` has gone to `square`."""
        pieces = self.pieces.copy()
        pieces.pop(start, None)
        return pieces | {square: "N" if self.is_red(start) else "n"}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _AnyPosition) and self.fen() == other.fen()

    def __hash__(self) -> int:
        return hash(self.fen())

    def __reduce__(self) -> tuple[type[Self], tuple[Pieces, bool]]:
        return type(self), (dict(self.pieces), self.red_to_move)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.from_fen({self.fen()!r})"


class ChessPosition(_AnyPosition):
    """Chess pieces by square, as FEN letters with White in capitals. a1 is (0,0).

    >>> ChessPosition.from_fen("7N/8/8/3q4/8/8/8/8 w - - 0 1").board((7, 7)).moves((7, 7))
    [(6, 5), (5, 6)]
    """

    rules = CHESS

    def __init__(self, pieces: Pieces, white_to_move: bool = True) -> None:
        super().__init__(pieces, white_to_move)
        self.white_to_move = white_to_move

    @classmethod
    def from_fen(cls, text: str) -> ChessPosition:
        """Reads a FEN, with or without the fields after the board, or a label before it."""
        return cls(*read_fen(as_text(text), CHESS))


class Position(_AnyPosition):
    """Xiangqi pieces by square, as FEN letters with Red in capitals. Red's back rank is row 0.

    >>> Position.opening().board((0, 1)).moves((0, 1))
    [(2, 2), (2, 0)]
    """

    rules = XIANGQI

    @classmethod
    def opening(cls) -> Position:
        """Returns the position in which a game begins."""
        return cls(*read_fen(OPENING, XIANGQI))

    @classmethod
    def from_fen(cls, text: str) -> Position:
        """Reads a FEN, bare or after a label or in a URL, and plays any moves that follow it."""
        return read_game(text).positions[-1]

    def horses(self) -> list[Square]:
        """Returns where the horses stand, those of the side to move first.

        >>> read_game("1. C2=5 h8+7 2. h0g2").positions[-1].horses()
        [(7, 6), (9, 1), (0, 1), (2, 6)]
        """
        found = sorted(square for square, letter in self.pieces.items() if letter in "Nn")
        return sorted(found, key=lambda square: self.is_red(square) != self.red_to_move)

    def move_name(self, start: Square, square: Square, target: Square) -> str:
        """Names a move of the horse that began on `start`, even if that move is not possible."""
        return chinese_name(self.with_horse(start, square), square, target)

    def chinese_moves(self, route: Sequence[Square]) -> list[str]:
        """Names each move along `route`, as in 马八进七. The horse must be able to make it."""
        squares = [XIANGQI.board.square(square, "piece") for square in route]
        pieces = dict(self.pieces)
        for number, (square, target) in enumerate(pairwise(squares), 1):
            pieces.pop(square, None)  # The horse may capture on its way.
            board = with_pieces(XIANGQI.board, pieces, square, self.is_red(squares[0]))
            if objection := board.objection(square, target):
                raise InputError("bad_move", number=number, why=objection)
        return [self.move_name(squares[0], *move) for move in pairwise(squares)]

    def wxf_moves(self, route: Sequence[Square]) -> list[str]:
        """Like `chinese_moves`, in WXF.

        >>> Position.opening().wxf_moves([(0, 7), (2, 6), (1, 4)])
        ['H2+3', 'H3-5']
        """
        return list(map(as_wxf, self.chinese_moves(route)))

    def route_of(self, start: Square, text: str) -> list[Square] | None:
        """Returns the route from `start` in `text`, if that is in Chinese notation or in WXF."""
        route = [XIANGQI.board.square(start, "start")]
        for number, (line, word) in enumerate(horse_moves(as_text(text)), 1):
            at, name = route[-1], as_wxf(word)
            pieces = self.with_horse(route[0], at)
            route += [to for to in XIANGQI.board.moves(at) if name in wxf_names(pieces, at, to)]
            if len(route) == number:
                raise InputError("no_such_chinese_move", line, word=word, number=number, square=at)
        return route if len(route) > 1 else None


class Game(NamedTuple):
    """`positions[n]` is reached after n of the `moves`. The `remarks` say what was skipped."""

    positions: list[Position]
    moves: list[str]
    remarks: list[Note]


def read_game(text: str) -> Game:
    """Reads PGN, a WXF file, DhtmlXQ, or moves that follow a FEN or begin in the opening position.

    Moves are in ICCS, WXF or Chinese notation. An unreadable or illegal one is an `InputError`.

    >>> read_game("1. C2=5 h8+7 2. h0g2").moves
    ['炮二平五', '马８进７', '马二进三']
    """
    from horsepath.xiangqi.records import read_record, replay  # slow to compile its patterns

    record = read_record(as_text(text))
    game = Game([Position(record.pieces, record.red_to_move)], [], record.remarks)
    for name, pieces in replay(record):
        game.moves.append(name)
        game.positions.append(Position(pieces, not game.positions[-1].red_to_move))
    return game
