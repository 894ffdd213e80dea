"""Reading what the user types or pastes to describe a board."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from horsepath.board import Board
from horsepath.bridge.setup import pieces_text, setup_of, squares_text
from horsepath.bridge.wire import Request
from horsepath.notation.lists import read_sketch, read_square
from horsepath.notation.steps import read_steps, steps_in, steps_text
from horsepath.notation.text import integer, plain
from horsepath.pieces import KNIGHT
from horsepath.setup import Terrain
from horsepath.work import Work
from horsepath.xiangqi.fen import fen_of

__all__ = ["fen", "pasted", "size", "square", "steps", "tables"]


# The fields of a state that describe a board. A FEN or a grid need not name a goal.
PastedBoard = TypedDict(
    "PastedBoard",
    {
        "board": str,
        "holes": str,
        "pieces": str,
        "side": str,
        "from": str,
        "to": NotRequired[str],
        "isHorseless": NotRequired[bool],
    },
)


def square(request: Request) -> Work[str]:
    """A typed square, as the state writes it."""
    setup = setup_of(request)
    typed = yield from read_square(request["text"], setup.convention)
    if request["role"] == "start" and typed != setup.start:
        typed = setup.terrain.for_horse(typed)
    return squares_text([setup.board.square(typed, request["role"])])


def size(request: Request) -> Work[str]:
    """A typed size, as the state writes it."""
    yield None
    board = Board(*(integer(plain(request[side]).strip() or "0") for side in ("rows", "cols")))
    return f"{board.rows}x{board.cols}"


def steps(request: Request) -> Work[str]:
    """Typed steps as plain pairs, once they are known to be sound."""
    yield None
    return steps_text(Board(1, 1, steps=read_steps(request["text"])).steps)


class MoveTable(TypedDict):
    line: int
    order: str


def tables(request: Request) -> Work[list[MoveTable]]:
    """Each order of the knight's moves that a program holds."""
    yield None
    found = steps_in(request["text"], request["first"] != "col")
    sound = [table for table in found if sorted(table.steps) == sorted(KNIGHT)]
    return [{"line": table.line, "order": steps_text(table.steps)} for table in sound]


def pasted(request: Request) -> Work[PastedBoard]:
    """The state for a FEN, for a grid of marks, or for the word "opening"."""
    text = request["text"]
    if text == "opening" or "/" in plain(text[:2000]):
        terrain = Terrain.from_fen(text)
        start = terrain.horse() or next(terrain.seen_from(None).free_squares(), (0, 0))
        return {
            "isHorseless": terrain.horse() is None,
            "board": terrain.kind,
            "holes": "",
            "pieces": pieces_text(terrain.lettered),
            "side": "red" if terrain.red_to_move else "black",
            "from": squares_text([start]),
        }
    board, marked, goal = yield from read_sketch(text)
    board.require_searchable()
    start = marked or next(board.free_squares(), (0, 0))
    sketched: PastedBoard = {
        "board": f"{board.rows}x{board.cols}",
        "holes": squares_text(sorted(board.holes)),
        "pieces": squares_text(sorted(board.pieces)),
        "side": "red",
        "from": squares_text([start]),
    }
    if goal:
        sketched["to"] = squares_text([goal])
    return sketched


def fen(request: Request) -> Work[str]:
    """The position, with the horse on it."""
    yield None
    board, start, terrain, *_ = setup_of(request)
    board.require_searchable()
    is_red = terrain.is_red(start)
    pieces = {**terrain.lettered, start: "N" if is_red else "n"}
    fen = fen_of(pieces, board.rows, board.cols, is_red)
    return fen + " - - 0 1" if terrain.kind == "chess" else fen  # chess programs insist on these
