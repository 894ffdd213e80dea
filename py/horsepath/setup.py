"""The board that a user describes, the same for the page and the command line."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise
from types import MappingProxyType
from typing import Literal, NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.notation.exports import as_csv, as_grid, as_json, as_list
from horsepath.notation.lists import read_route
from horsepath.notation.squares import Convention
from horsepath.notation.steps import read_steps
from horsepath.notation.text import integer, plain
from horsepath.pieces import KNIGHT, Piece
from horsepath.routes.shortest import DistanceMap
from horsepath.routes.trips import Trip
from horsepath.work import Work
from horsepath.xiangqi.fen import is_chess_fen
from horsepath.xiangqi.horse import Goal, Horse
from horsepath.xiangqi.moves import as_wxf, iccs_moves
from horsepath.xiangqi.position import ChessPosition, Game, Position, is_red, read_game, with_pieces
from horsepath.xiangqi.rules import CHESS
from horsepath.xiangqi.trips import GameTrip

_SIDES = str.maketrans("×*,", "xxx", " ")


class Terrain(NamedTuple):
    """A board before a horse is chosen. The `board`'s own pieces are enemies of any horse.

    `lettered` are the pieces that have a kind and a colour: FEN letters, with Red in capitals.
    """

    board: Board
    kind: Literal["xiangqi", "chess", "custom"] = "custom"
    lettered: Mapping[Square, str] = MappingProxyType({})
    red_to_move: bool = True

    @classmethod
    def named(cls, word: str) -> Terrain:
        """The empty board that is called "xiangqi" or "chess", or by its size, such as "12x12"."""
        if word.lower() in ("xiangqi", "象棋"):
            return cls(Board.xiangqi(), "xiangqi")
        if word.lower() in ("chess", "国际象棋"):
            return cls(Board.chess(), "chess")
        sides = plain(word).lower().translate(_SIDES).split("x")
        if len(sides) > 2 or not all(side and set(side) <= set("+-.0123456789") for side in sides):
            raise InputError("bad_board", word=word)
        return cls(Board(integer(sides[0]), integer(sides[-1])))

    def changed(
        self,
        holes: Sequence[Square] = (),
        enemies: Sequence[Square] = (),
        steps: str = "",
        legs: bool = True,
    ) -> Terrain:
        """A copy with more holes and enemies. Typed `steps` are blocked as in xiangqi."""
        board = self.board
        mover = Piece(read_steps(steps), eyes=True) if steps else board.mover
        holes, enemies = [*board.holes, *holes], [*board.pieces, *enemies]
        board = board.replace(holes=holes, pieces=enemies, steps=mover, legs=legs and board.legs)
        return self._replace(board=board)

    @property
    def position(self) -> Position | None:
        """The lettered pieces as a position, if the board is one on which xiangqi is played."""
        fits = (self.board.rows, self.board.cols) == (10, 9)
        return Position(self.lettered, self.red_to_move) if fits else None

    def horse(self) -> Square | None:
        """The default horse: the first of the side to move, or else of the other side."""
        horses = sorted(square for square, letter in self.lettered.items() if letter in "Nn")
        return min(horses, key=lambda s: self.is_red(s) != self.red_to_move, default=None)

    def is_red(self, start: Square) -> bool:
        """The colour of the horse on `start`."""
        return is_red(self.lettered, start, self.red_to_move)

    def seen_from(self, start: Square | None) -> Board:
        """The board for the horse on `start`. With no horse, every piece is just in the way."""
        if not self.lettered:
            return self.board
        if start is None:
            return self.board.replace(pieces=[*self.board.pieces, *self.lettered])
        return with_pieces(self.board, self.lettered, start, self.red_to_move)


def load_game(text: str) -> tuple[list[Terrain], list[str], list[Note]]:
    """Reads a xiangqi game, a FEN or the word "opening" into the three parts of a `Game`."""
    if is_chess_fen(text):
        chess = ChessPosition.from_fen(text)
        return [Terrain(CHESS.board, "chess", chess.pieces, chess.white_to_move)], [], []
    game = Game([Position.opening()], [], []) if text == "opening" else read_game(text)
    board = Board.xiangqi()
    terrains = [Terrain(board, "xiangqi", each.pieces, each.red_to_move) for each in game.positions]
    return terrains, game.moves, game.remarks


class Setup(NamedTuple):
    """The `board` that the horse on `start` sees. If it `rises`, row 0 is at the bottom."""

    board: Board
    start: Square
    terrain: Terrain
    convention: Convention
    rises: bool

    def trip(self, goal: Goal, safe: bool = False) -> Trip:
        """The trip to a square or to a named goal, by any moves or by `safe` ones."""
        if not safe and not isinstance(goal, str):
            return Trip(self.board, self.start, goal)
        terrain, board = self.terrain, self.board.lift(self.start)
        if (board.rows, board.cols) not in ((10, 9), (8, 8)):
            raise InputError("needs_a_game")
        game = terrain.position or ChessPosition(terrain.lettered, terrain.red_to_move)
        if not set(board.steps) <= set(KNIGHT):
            raise InputError("needs_a_horse")
        if terrain.board.pieces - {self.start}:
            raise InputError("needs_kinds")
        return GameTrip(Horse(game, self.start, safe=safe, board=board), goal)

    def route_text(self, route: Sequence[Square], notation: str) -> Work[str]:
        """A route as "squares", or as moves in "iccs", "chinese" or "wxf" notation."""
        if notation in ("squares", ""):
            return (yield from as_list(route, self.convention))
        position = self.terrain.position
        if position is None or not set(self.board.steps) <= set(KNIGHT):
            raise InputError("needs_xiangqi")
        if notation == "iccs" or not route:
            return " ".join(iccs_moves(route))
        moves = (position.move_name(route[0], *move) for move in pairwise(route))
        return " ".join(map(as_wxf, moves) if notation == "wxf" else moves)

    def map_text(self, found: DistanceMap, form: str, safe: bool) -> Work[str]:
        """A map in the `form` "json"; or as "csv" or a grid, the same way up as the board."""
        board, cells = found.board, found.cells
        if form == "json":
            facts = {"start": found.start, **({"safe": True} if safe else {})}
            return as_json("map", board, facts, distances=found)
        if form == "csv":
            return as_csv(board, cells, marked=True, up=self.rises)
        return as_grid(board, cells, 0, self.convention, self.rises)

    def read_route(self, text: str) -> Work[list[Square]]:
        """The route that someone typed: as squares, or as moves from the start."""
        position = self.terrain.position
        route = position.route_of(self.start, text) if position else None
        return route or (yield from read_route(text, self.convention, self.start))
