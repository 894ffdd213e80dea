"""Reading what the user types or pastes to describe a board."""

from collections.abc import Sequence
from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.bridge.setup import pieces_text, setup_of, squares_text
from horsepath.bridge.wire import Request
from horsepath.errors import InputError, Note, Words
from horsepath.notation.lists import read_sketch, read_square
from horsepath.notation.steps import read_steps, steps_text
from horsepath.notation.text import integer, plain
from horsepath.setup import Terrain, load_game
from horsepath.work import Work
from horsepath.xiangqi.fen import fen_of
from horsepath.xiangqi.moves import as_wxf
from horsepath.xiangqi.records import has_moves

__all__ = ["fen", "pasted", "size", "square", "steps"]


class Stage(NamedTuple):
    """A position as `fields` of the state, and the `move` that led to it, in WXF and in Chinese."""

    fields: dict[str, str]
    move: Words
    is_horseless: bool


class PastedBoard(NamedTuple):
    """A game has a stage before its first move and after each. A FEN or a grid has just one."""

    stages: list[Stage]
    remarks: Sequence[Note]
    to: str  # the goal, if a grid marks one


def square(request: Request) -> Work[str]:
    """Returns a typed square as the state writes it."""
    setup = setup_of(request)
    typed = yield from read_square(request["text"], setup.convention)
    if request["role"] == "start" and typed != setup.start:
        setup.terrain.board.standing(typed, "start")
        if setup.terrain.lettered.get(typed, "n").lower() != "n":
            raise InputError("start_taken", square=typed)
    return squares_text([setup.board.square(typed, request["role"])])


def size(request: Request) -> str:
    """Returns a typed size as the state writes it."""
    board = Board(*(integer(plain(request[side]).strip() or "0") for side in ("rows", "cols")))
    return f"{board.rows}x{board.cols}"


def steps(request: Request) -> str:
    """Checks typed steps, and returns them as plain pairs."""
    return steps_text(Board(1, 1, steps=read_steps(request["text"])).steps)


def _stage(terrain: Terrain, move: str = "", start: Square | None = None) -> Stage:
    board, horse = terrain.board, terrain.horse()
    start = start or horse or next(terrain.seen_from(None).free_squares(), (0, 0))
    is_custom = terrain.kind == "custom"
    fields = {
        "board": f"{board.rows}x{board.cols}" if is_custom else terrain.kind,
        "holes": squares_text(sorted(board.holes)),
        "pieces": pieces_text(terrain.lettered) or squares_text(sorted(board.pieces)),
        "side": "red" if terrain.red_to_move else "black",
        "from": squares_text([start]),
    }
    return Stage(fields, Words(move and as_wxf(move), move), not (horse or is_custom))


def pasted(request: Request) -> Work[PastedBoard]:
    """Returns the board for a game, a FEN, a grid of marks, or the word "opening"."""
    text = request["text"]
    if text == "opening" or "/" in plain(text[:2000]) or has_moves(text[:5000]):
        terrains, moves, remarks = load_game(text)
        return PastedBoard(list(map(_stage, terrains, ["", *moves])), remarks, "")
    board, start, goal = yield from read_sketch(text)
    board.require_searchable()
    stage = _stage(Terrain(board), start=start)
    return PastedBoard([stage], [], squares_text([goal] if goal else []))


def fen(request: Request) -> str:
    """Returns the position as FEN, with the horse on it."""
    board, start, terrain, *_ = setup_of(request)
    board.require_searchable()
    is_red = terrain.is_red(start)
    pieces = {**terrain.lettered, start: "N" if is_red else "n"}
    fen = fen_of(pieces, board.rows, board.cols, is_red)
    return fen + " - - 0 1" if terrain.kind == "chess" else fen  # chess programs insist on these
