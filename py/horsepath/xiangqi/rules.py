"""How the pieces of xiangqi and chess move and capture, and what makes a move legal.

Every rule of movement has one shape: a piece has a way to a target, and a certain number of pieces
must stand on that way. The way is a chariot's line, a horse's leg or an elephant's eye. It must be
empty, except that a cannon captures over exactly one piece, its screen.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product
from typing import ClassVar, Literal

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.pieces import HORSE, KNIGHT, Piece, Step, leaper

__all__ = ["CHESS", "XIANGQI", "Pieces", "Rules", "after"]

Pieces = Mapping[Square, str]
"""FEN letters by square. Capitals are Red's, or in chess White's."""

Way = tuple[Square, ...]
Ways = dict[Square, Way]
"""A piece's targets on an empty board, each with the points that it passes on its way there."""

Purpose = Literal["move", "capture", "check"]

_STRAIGHT, _DIAGONAL = leaper(0, 1), leaper(1, 1)
_ELEPHANT = Piece(leaper(2, 2), eyes=True)
_CHESS_NAMES = {"k": "king", "q": "queen", "r": "rook", "b": "bishop", "n": "knight", "p": "pawn"}
_CHESS_LINES = {"r": _STRAIGHT, "b": _DIAGONAL, "q": _STRAIGHT + _DIAGONAL}


def after(pieces: Pieces, square: Square, target: Square) -> Pieces:
    """The pieces once the one on `square` has moved to `target`."""
    moved = dict(pieces)
    moved[target] = moved.pop(square)
    return moved


class Rules(ABC):
    """What xiangqi and chess share. Each game defines the ways of its pieces."""

    board: ClassVar[Board]
    title: ClassVar[str]
    """The message that names the game."""
    names: ClassVar[Mapping[str, str]]
    """The message that names each letter."""
    screens: ClassVar[Mapping[str, int]] = {}
    """The letters that capture over other pieces, and over how many."""

    def __init__(self) -> None:
        self.points = tuple(self.board.free_squares())
        self.ways = cache(self._ways)

    @abstractmethod
    def _ways(self, letter: str, square: Square, purpose: Purpose) -> Ways: ...

    def _lines(self, square: Square, directions: Iterable[Step]) -> Ways:
        ways: Ways = {}
        for dr, dc in directions:
            passed: Way = ()
            point = square
            while (point := (point[0] + dr, point[1] + dc)) in self.board:
                ways[point] = passed
                passed += (point,)
        return ways

    def _leaps(self, square: Square, steps: Iterable[Step]) -> Ways:
        """Single steps. If they are those of a `Piece`, each passes its leg."""
        row, col = square
        ways: Ways = {}
        legs = steps.legs if isinstance(steps, Piece) else {}
        for step in steps:
            if (target := (row + step[0], col + step[1])) in self.board:
                leg = legs.get(step)
                ways[target] = ((row + leg[0], col + leg[1]),) if leg else ()
        return ways

    def targets(self, pieces: Pieces, square: Square, purpose: Purpose = "capture") -> list[Square]:
        """The points to which the piece on `square` has an open way, whatever stands on them."""
        screens = 0 if purpose == "move" else self.screens.get(pieces[square], 0)
        ways = self.ways(pieces[square], square, purpose)
        return [target for target, way in ways.items() if len(pieces.keys() & way) == screens]

    def takers(
        self, pieces: Pieces, target: Square, red: bool, purpose: Purpose = "capture"
    ) -> list[Square]:
        """Red's pieces, or Black's, that attack `target`, whether or not they are pinned."""
        return [
            square
            for square, letter in pieces.items()
            if letter.isupper() == red
            and (way := self.ways(letter, square, purpose).get(target)) is not None
            and len(pieces.keys() & way) == self.screens.get(letter, 0)
        ]

    def checkers(self, pieces: Pieces, red: bool) -> list[Square]:
        """The pieces that give check to Red's general, or to Black's. There may be no general."""
        generals = [square for square, letter in pieces.items() if letter == ("K" if red else "k")]
        return [each for at in generals for each in self.takers(pieces, at, not red, "check")]

    def lines_of_check(self, pieces: Pieces, red: bool) -> set[Square]:
        """The only points where a piece that comes or goes can change the `checkers`.

        They are the general's, those of the enemies that aim at it, and those on their ways.
        """
        generals = [square for square, letter in pieces.items() if letter == ("K" if red else "k")]
        points = set(generals)
        for general, (square, letter) in product(generals, pieces.items()):
            if letter.isupper() != red and general in (ways := self.ways(letter, square, "check")):
                points.update(ways[general], [square])
        return points

    def reach(self, pieces: Pieces, square: Square) -> list[Square]:
        """Where the piece on `square` could go if its own general could be left in check."""
        red = pieces[square].isupper()
        enemies = (t for t in self.targets(pieces, square) if t in pieces)
        quiet = [target for target in self.targets(pieces, square, "move") if target not in pieces]
        return quiet + [target for target in enemies if pieces[target].isupper() != red]

    def exposes(self, pieces: Pieces, square: Square, target: Square) -> bool:
        """Whether the move leaves the mover's own general in check, and so is not legal."""
        return bool(self.checkers(after(pieces, square, target), pieces[square].isupper()))

    def moves(self, pieces: Pieces, square: Square) -> list[Square]:
        """The legal moves of the piece on `square`.

        >>> XIANGQI.moves({(0, 4): "K", (9, 3): "k"}, (0, 4))
        [(0, 5), (1, 4)]
        """
        return [t for t in self.reach(pieces, square) if not self.exposes(pieces, square, t)]

    def is_facing(self, pieces: Pieces, checkers: Iterable[Square]) -> bool:
        """Whether the check that `checkers` give is just that of two generals on an open file."""
        return False

    def named(self, pieces: Pieces, square: Square) -> Note:
        """The piece on `square` in words: "the chariot on (5,7)"."""
        return Note("piece_on", kind=Note(self.names[pieces[square]]), square=square)


class Xiangqi(Rules):
    """Generals that face each other on an open file give check to each other."""

    board = Board.xiangqi()
    title = "game_xiangqi"
    screens: ClassVar = {"C": 1, "c": 1}
    names: ClassVar = {
        **dict.fromkeys("Rr", "chariot"),
        **dict.fromkeys("Nn", "horse"),
        **dict.fromkeys("Cc", "cannon"),
        "B": "red_elephant",
        "b": "black_elephant",
        "A": "red_advisor",
        "a": "black_advisor",
        "K": "red_general",
        "k": "black_general",
        "P": "red_soldier",
        "p": "black_soldier",
    }

    def _ways(self, letter: str, square: Square, purpose: Purpose) -> Ways:
        red = letter.isupper()

        def rank(point: Square) -> int:
            return point[0] if red else 9 - point[0]

        match letter.lower():
            case "r" | "c":
                return self._lines(square, _STRAIGHT)
            case "n":
                return self._leaps(square, HORSE)
            case "b":
                return {t: eye for t, eye in self._leaps(square, _ELEPHANT).items() if rank(t) < 5}
            case "p":
                sideways = [(0, -1), (0, 1)] if rank(square) >= 5 else []
                return self._leaps(square, [(1 if red else -1, 0), *sideways])
            case "k" if purpose == "check":
                return self._lines(square, [(1, 0), (-1, 0)])
            case kind:
                steps = self._leaps(square, _STRAIGHT if kind == "k" else _DIAGONAL)
                return {t: () for t in steps if rank(t) < 3 and 3 <= t[1] <= 5}

    def is_facing(self, pieces: Pieces, checkers: Iterable[Square]) -> bool:
        return all(pieces[square] in "Kk" for square in checkers)


class Chess(Rules):
    """Castling captures nothing and en passant only a pawn, so neither affects a knight."""

    board = Board(8, 8, legs=False)
    title = "game_chess"
    names: ClassVar = _CHESS_NAMES | {kind.upper(): name for kind, name in _CHESS_NAMES.items()}

    def _ways(self, letter: str, square: Square, purpose: Purpose) -> Ways:
        kind, ahead = letter.lower(), 1 if letter.isupper() else -1
        if kind in _CHESS_LINES:
            return self._lines(square, _CHESS_LINES[kind])
        if kind != "p":
            return self._leaps(square, KNIGHT if kind == "n" else _CHESS_LINES["q"])
        if purpose != "move":
            return self._leaps(square, [(ahead, -1), (ahead, 1)])
        most = 2 if square[0] == (1 if letter.isupper() else 6) else 1
        return {t: way for t, way in self._lines(square, [(ahead, 0)]).items() if len(way) < most}


XIANGQI, CHESS = Xiangqi(), Chess()
