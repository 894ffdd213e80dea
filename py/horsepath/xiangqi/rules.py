"""How the pieces of xiangqi and chess move and capture, and what makes a move legal.

A piece reaches a target along a *way*: a chariot's line, a horse's leg or an elephant's eye. The
way must be empty, except that a cannon captures over exactly one piece, its screen.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Literal

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.pieces import HORSE, KNIGHT, Piece, Step, leaper

Pieces = Mapping[Square, str]
"""FEN letters by square. Capitals are Red's, or in chess White's."""
Ways = dict[Square, list[Square]]
"""A piece's targets on an empty board, each with the points that it passes on its way there."""
Purpose = Literal["move", "capture", "check"]
WayFinder = Callable[[str, Square, Purpose], Ways]

_STRAIGHT, _DIAGONAL = leaper(0, 1), leaper(1, 1)
_ELEPHANT = Piece(leaper(2, 2), eyes=True)
_CHESS_LINES = {"r": _STRAIGHT, "b": _DIAGONAL, "q": _STRAIGHT + _DIAGONAL}

# The code of the message that names each piece. Chinese has two names for some, one for each side.
_CHESS_NAMES = {"k": "king", "q": "queen", "r": "rook", "b": "bishop", "n": "knight", "p": "pawn"}
_XIANGQI_NAMES = {
    "r": "chariot",
    "n": "horse",
    "c": "cannon",
    "B": "red_elephant",
    "b": "black_elephant",
    "A": "red_advisor",
    "a": "black_advisor",
    "K": "red_general",
    "k": "black_general",
    "P": "red_soldier",
    "p": "black_soldier",
}


def after(pieces: Pieces, square: Square, target: Square) -> Pieces:
    """Returns the pieces once the one on `square` has moved to `target`."""
    moved = dict(pieces)
    moved[target] = moved.pop(square)
    return moved


def rank_of(letter: str, square: Square) -> int:
    """Returns the rank of `square`, counted from the side of the xiangqi piece `letter`."""
    return square[0] if letter.isupper() else 9 - square[0]


def _lines(square: Square, steps: Iterable[Step], length: int = 9) -> Ways:
    """Returns the ways of a piece that may repeat one of `steps` up to `length` times."""
    ways: Ways = {}
    for dr, dc in steps:
        line = [(square[0] + n * dr, square[1] + n * dc) for n in range(1, length + 1)]
        ways |= {point: line[:at] for at, point in enumerate(line)}
    return ways


def _leaps(square: Square, piece: Piece) -> Ways:
    """Returns the ways of a piece whose every step passes a leg or an eye."""
    row, col = square
    return {(row + dr, col + dc): [(row + r, col + c)] for (dr, dc), (r, c) in piece.legs.items()}


def _xiangqi_ways(letter: str, square: Square, purpose: Purpose) -> Ways:
    match letter.lower():
        case "r" | "c":
            return _lines(square, _STRAIGHT)
        case "n":
            return _leaps(square, HORSE)
        case "b":
            ways = _leaps(square, _ELEPHANT)
            return {target: eye for target, eye in ways.items() if rank_of(letter, target) < 5}
        case "p":
            sideways = [(0, -1), (0, 1)] if rank_of(letter, square) >= 5 else []
            return _lines(square, [(1 if letter.isupper() else -1, 0), *sideways], 1)
        case "k" if purpose == "check":  # Generals may not face each other on an open file.
            return _lines(square, [(1, 0), (-1, 0)])
        case kind:
            ways = _lines(square, _STRAIGHT if kind == "k" else _DIAGONAL, 1)
            return {point: [] for point in ways if rank_of(letter, point) < 3 <= point[1] <= 5}


def _chess_ways(letter: str, square: Square, purpose: Purpose) -> Ways:
    """Castling captures nothing and en passant only a pawn, so neither affects a knight."""
    kind = letter.lower()
    if kind in _CHESS_LINES:
        return _lines(square, _CHESS_LINES[kind])
    if kind != "p":
        return _lines(square, KNIGHT if kind == "n" else _CHESS_LINES["q"], 1)
    ahead, home = (1, 1) if letter.isupper() else (-1, 6)
    if purpose == "move":
        return _lines(square, [(ahead, 0)], 2 if square[0] == home else 1)
    return _lines(square, [(ahead, -1), (ahead, 1)], 1)


class Rules:
    """The rules of one game. The `names` of its pieces are the codes of messages."""

    def __init__(self, title: Note, board: Board, names: dict[str, str], ways: WayFinder) -> None:
        self.title, self.board = title, board
        self.names = {letter.upper(): name for letter, name in names.items()} | names
        self.points = tuple(board.free_squares())

        def on_the_board(letter: str, square: Square, purpose: Purpose) -> Ways:
            return {to: way for to, way in ways(letter, square, purpose).items() if to in board}

        self._ways = cache(on_the_board)

    def targets(self, pieces: Pieces, square: Square, purpose: Purpose = "capture") -> list[Square]:
        """Returns the points to which the piece on `square` has an open way, whatever is there."""
        screens = pieces[square] in "Cc" and purpose != "move"
        ways = self._ways(pieces[square], square, purpose)
        return [target for target, way in ways.items() if len(pieces.keys() & way) == screens]

    def takers(
        self, pieces: Pieces, target: Square, red: bool, purpose: Purpose = "capture"
    ) -> list[Square]:
        """Returns Red's pieces, or Black's, that attack `target`, even if they are pinned."""
        return [
            square
            for square, letter in pieces.items()
            if letter.isupper() == red
            and (way := self._ways(letter, square, purpose).get(target)) is not None
            and len(pieces.keys() & way) == (letter in "Cc")
        ]

    def checkers(self, pieces: Pieces, red: bool) -> list[Square]:
        """Returns the pieces that give check to Red's general, or to Black's, if it has one."""
        general = "K" if red else "k"
        squares = [square for square, letter in pieces.items() if letter == general]
        return [each for at in squares for each in self.takers(pieces, at, not red, "check")]

    def lines_of_check(self, pieces: Pieces, red: bool) -> set[Square]:
        """Returns the only points where a piece that comes or goes can change the `checkers`."""
        generals = {at for at, letter in pieces.items() if letter == ("K" if red else "k")}
        points = set(generals)
        for square, letter in pieces.items():
            ways = self._ways(letter, square, "check") if letter.isupper() != red else {}
            for general in generals & ways.keys():
                points.update([square], ways[general])
        return points

    def reach(self, pieces: Pieces, square: Square) -> list[Square]:
        """Returns where the piece on `square` could go if its general could be left in check."""
        red = pieces[square].isupper()
        occupied = [target for target in self.targets(pieces, square) if target in pieces]
        empty = [target for target in self.targets(pieces, square, "move") if target not in pieces]
        return empty + [target for target in occupied if pieces[target].isupper() != red]

    def exposes(self, pieces: Pieces, square: Square, target: Square) -> bool:
        """Whether the move leaves the mover's own general in check, and so is not legal."""
        return bool(self.checkers(after(pieces, square, target), pieces[square].isupper()))

    def moves(self, pieces: Pieces, square: Square) -> list[Square]:
        """Returns the targets of the legal moves of the piece on `square`.

        >>> XIANGQI.moves({(0, 4): "K", (9, 3): "k"}, (0, 4))
        [(0, 5), (1, 4)]
        """
        return [to for to in self.reach(pieces, square) if not self.exposes(pieces, square, to)]


XIANGQI = Rules(Note("game_xiangqi"), Board.xiangqi(), _XIANGQI_NAMES, _xiangqi_ways)
CHESS = Rules(Note("game_chess"), Board(8, 8, legs=False), _CHESS_NAMES, _chess_ways)
