"""The board, and the way of naming its squares, that a command's flags describe."""

from argparse import Namespace

from horsepath.board import Board, Square
from horsepath.cli.console import Console, read_text
from horsepath.errors import InputError, Note
from horsepath.notation.lists import read_sketch, read_square, read_squares
from horsepath.notation.squares import LETTERED, NUMBERINGS
from horsepath.notation.text import plain
from horsepath.setup import Setup, Terrain, load_game
from horsepath.work import finish
from horsepath.xiangqi.horse import GOALS, goal_named


def _from_game(arguments: Namespace, console: Console) -> Terrain:
    """Returns the position that `--ply` chooses, and prints the remarks on the game."""
    text = arguments.fen if arguments.game is None else read_text(arguments.game)
    terrains, moves, remarks = load_game(text)
    ply = len(moves) if arguments.ply is None else arguments.ply
    if ply > len(moves):
        raise InputError("game_ply", count=len(moves), ply=ply)
    console.remark(*remarks)
    if moves and arguments.ply is None:
        console.remark(Note("game_position", ply=ply, count=len(moves)))
    return terrains[ply]


def _terrain(
    arguments: Namespace, console: Console, usual: Board | None, is_lettered: bool
) -> Terrain:
    if arguments.fen is not None or arguments.game is not None:
        terrain = _from_game(arguments, console)
    elif arguments.ply is not None:
        raise InputError("usage_missing", what="--game FILE")
    elif arguments.grid:
        terrain = Terrain(finish(read_sketch(read_text(arguments.grid))).board)
    elif arguments.board or not usual:
        terrain = Terrain.named(arguments.board or ("chess" if is_lettered else "xiangqi"))
    else:
        return Terrain(usual)
    return terrain._replace(board=terrain.board.replace(steps=usual.steps)) if usual else terrain


def setup_of(arguments: Namespace, console: Console, usual: Board | None = None) -> Setup:
    """Returns the setup. The default board is `usual`, or chess for a start like e2, or xiangqi.

    The start "horse" is the horse of the position. The default start is (0,0).
    """
    is_lettered = bool(LETTERED.fullmatch(plain(arguments.start or "")))
    terrain = _terrain(arguments, console, usual, is_lettered)
    lettered = "a0" if terrain.kind == "xiangqi" else "a1"
    convention = NUMBERINGS[arguments.numbering or (lettered if is_lettered else "0")]
    convention = convention._replace(letters_from=NUMBERINGS[lettered].base)
    console.naming = convention.name
    start = terrain.horse() if arguments.start == "horse" else None
    if start is None and arguments.start is not None:
        start = finish(read_square(arguments.start, convention))
    holes = finish(read_squares(arguments.holes or "", convention))
    enemies = finish(read_squares(arguments.pieces or "", convention))
    terrain = terrain.changed(holes, enemies, arguments.steps, legs=not arguments.no_legs)
    rises = arguments.row0 == "bottom" if arguments.row0 else terrain.kind != "custom"
    return Setup(terrain.seen_from(start), start or (0, 0), terrain, convention, rises)


def square_of(text: str, setup: Setup) -> Square:
    """Returns the square that an argument names."""
    return finish(read_square(text, setup.convention))


def goal_of(text: str, setup: Setup) -> Square | str:
    """Returns a square, or the name of a goal such as check."""
    if name := goal_named(text):
        return name
    if text.isalpha():
        raise InputError("bad_goal", word=text, names=list(GOALS))
    return square_of(text, setup)
