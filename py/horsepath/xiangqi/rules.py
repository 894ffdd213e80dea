"""How all seven pieces move and capture, and what makes a move legal.

Every rule of movement has one shape: a piece has a way to a target, and so many pieces must stand
on that way. The way is a chariot's line, a horse's leg or an elephant's eye. It must be empty,
except that a cannon captures over exactly one piece, its screen.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import ClassVar

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.pieces import HORSE, Piece, Step, leaper

__all__ = ["DIAGONAL", "STRAIGHT", "XIANGQI", "Pieces", "Rules", "Ways", "after"]

Pieces = Mapping[Square, str]
"""FEN letters by square. Capitals are Red's, or in chess White's."""

Way = tuple[Square, ...]
Ways = dict[Square, Way]
"""A piece's targets on an empty board, each with the points that it passes on its way there."""

STRAIGHT, DIAGONAL = leaper(0, 1), leaper(1, 1)
_ELEPHANT = Piece(leaper(2, 2), eyes=True)


def after(pieces: Pieces, square: Square, target: Square) -> Pieces:
    """The pieces once the one on `square` has moved to `target`."""
    moved = dict(pieces)
    moved[target] = moved.pop(square)
    return moved


class Rules(ABC):
    """What xiangqi and chess share. A game says which ways its pieces have."""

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
        self.ways_to_check = cache(self._ways_to_check)

    @abstractmethod
    def _ways(self, letter: str, square: Square, capturing: bool) -> Ways: ...

    def checked(self, pieces: Pieces) -> Pieces:
        """A copy of `pieces`, or an `InputError` if one is off the board or of another game."""
        placed = {self.board.square(square, "piece"): kind for square, kind in pieces.items()}
        for square, letter in placed.items():
            if letter not in self.names:
                game = Note(self.title)
                raise InputError("foreign_piece", square=square, letter=letter, game=game)
        return placed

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

    def _open(self, pieces: Pieces, square: Square, capturing: bool) -> Iterator[Square]:
        letter = pieces[square]
        screens = self.screens.get(letter, 0) if capturing else 0
        for target, way in self.ways(letter, square, capturing).items():
            if len(pieces.keys() & way) == screens:
                yield target

    def attacks(self, pieces: Pieces, square: Square) -> Iterator[Square]:
        """The points where the piece on `square` would capture an enemy, its own general aside."""
        return self._open(pieces, square, True)

    def _ways_to_check(self, letter: str, square: Square) -> Ways:
        return self.ways(letter, square, True)

    def _aimed_at_general(self, pieces: Pieces, red: bool) -> Iterator[tuple[Square, Way]]:
        """The enemies that have a way to Red's general, or to Black's, open or not."""
        own = "K" if red else "k"
        for general in [square for square, letter in pieces.items() if letter == own]:
            for square, letter in pieces.items():
                if letter.isupper() != red:
                    way = self.ways_to_check(letter, square).get(general)
                    if way is not None:
                        yield square, way

    def checkers(self, pieces: Pieces, red: bool) -> list[Square]:
        """The pieces that give check to Red's general, or to Black's. There may be no general."""
        return [
            square
            for square, way in self._aimed_at_general(pieces, red)
            if len(pieces.keys() & way) == self.screens.get(pieces[square], 0)
        ]

    def lines_of_check(self, pieces: Pieces, red: bool) -> set[Square]:
        """The only points where a piece that comes or goes can change the `checkers` among these.

        They are the general's, those of the enemies that aim at it, and those on their ways.
        """
        points = {square for square, letter in pieces.items() if letter == ("K" if red else "k")}
        for square, way in self._aimed_at_general(pieces, red):
            points.update(way, [square])
        return points

    def takers(self, pieces: Pieces, target: Square, red: bool) -> list[Square]:
        """Red's pieces, or Black's, that attack `target`, whether or not they are pinned."""
        return [
            square
            for square, letter in pieces.items()
            if letter.isupper() == red
            and (way := self.ways(letter, square, True).get(target)) is not None
            and len(pieces.keys() & way) == self.screens.get(letter, 0)
        ]

    def reach(self, pieces: Pieces, square: Square) -> list[Square]:
        """Where the piece on `square` could go, if its general did not matter."""
        red = pieces[square].isupper()
        enemies = (t for t in self.attacks(pieces, square) if t in pieces)
        quiet = [target for target in self._open(pieces, square, False) if target not in pieces]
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
        """The piece on `square` as a sentence speaks of it: "the chariot on (5,7)"."""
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

    def _ways(self, letter: str, square: Square, capturing: bool) -> Ways:
        red = letter.isupper()

        def rank(point: Square) -> int:
            return point[0] if red else 9 - point[0]

        match letter.lower():
            case "r" | "c":
                return self._lines(square, STRAIGHT)
            case "n":
                return self._leaps(square, HORSE)
            case "b":
                return {t: eye for t, eye in self._leaps(square, _ELEPHANT).items() if rank(t) < 5}
            case "p":
                sideways = [(0, -1), (0, 1)] if rank(square) >= 5 else []
                return self._leaps(square, [(1 if red else -1, 0), *sideways])
            case kind:
                steps = self._leaps(square, STRAIGHT if kind == "k" else DIAGONAL)
                return {t: () for t in steps if rank(t) < 3 and 3 <= t[1] <= 5}

    def _ways_to_check(self, letter: str, square: Square) -> Ways:
        if letter in "Kk":
            return self._lines(square, [(1, 0), (-1, 0)])
        return super()._ways_to_check(letter, square)

    def is_facing(self, pieces: Pieces, checkers: Iterable[Square]) -> bool:
        return all(pieces[square] in "Kk" for square in checkers)


XIANGQI = Xiangqi()
